//! Which words name types. C cannot be parsed without knowing: `a * b;` is a declaration if `a` is a type.

use rustc_hash::FxHashMap;

use super::{Halt, Parser};
use crate::ast::Ident;
use crate::library::Meaning;
use crate::token::{Kind, Spellings, Symbol};
use crate::undo::{Mark, UndoMap};
use crate::{HeaderSet, Library, Unit, UnitKind};

const FOUNDATION: &str = "Foundation/Foundation.h";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Type,
    Value,
    /// Protocols have a name space of their own.
    Protocol,
}

/// The names that a unit has declared, keyed also by whether they are protocols.
pub(crate) type Scopes = UndoMap<(Symbol, bool), Role>;

/// What the library has said about each word so far, and in which headers.
pub(crate) type LibraryRoles = FxHashMap<Symbol, Option<(HeaderSet, Role)>>;

pub(super) struct Names<'a> {
    scopes: &'a mut Scopes,
    library: Library,
    library_roles: &'a mut LibraryRoles,
    visible: HeaderSet,
    spellings: &'a Spellings,
    knows_objects: bool,
    /// Those of the `@interface` being read. They are no scope, since what it declares in C outlives it.
    type_parameters: Vec<Symbol>,
    /// Those of the function, method or block whose body comes next.
    parameters: Vec<Symbol>,
    /// The local names at the place of a syntax error, kept while it is explained.
    pub at_error: FxHashMap<Symbol, Role>,
}

impl<'a> Names<'a> {
    pub fn new(unit: &'a mut Unit, library: Library, roles: &'a mut LibraryRoles, spellings: &'a Spellings) -> Self {
        let visible = unit.visible_headers();
        let has_runtime = || library.name("IMP").is_some_and(|found| found.headers.intersects(visible));
        Self {
            knows_objects: unit.kind != UnitKind::C || has_runtime(),
            scopes: &mut unit.scopes,
            library,
            library_roles: roles,
            visible,
            spellings,
            type_parameters: Vec::new(),
            parameters: Vec::new(),
            at_error: FxHashMap::default(),
        }
    }

    pub fn mark(&self) -> Mark {
        self.scopes.mark()
    }

    /// The names that have been declared since `mark`, and are still in scope.
    pub fn since(&self, mark: Mark) -> FxHashMap<Symbol, Role> {
        let declared = self.scopes.since(mark).filter(|(_, role)| **role != Role::Protocol);
        let type_parameters = self.type_parameters.iter().map(|&name| (name, Role::Type));
        declared.map(|(&(name, _), &role)| (name, role)).chain(type_parameters).collect()
    }

    pub fn go_back_to(&mut self, mark: Mark) {
        self.scopes.undo_to(mark);
        self.type_parameters.clear();
        self.parameters.clear();
    }

    pub fn declare(&mut self, name: &str, role: Role) {
        if let Some(symbol) = self.spellings.find(name) {
            self.scopes.set((symbol, role == Role::Protocol), role);
        }
    }

    /// `None` for a word that is not declared, or only as an ivar.
    pub fn role(&mut self, word: Symbol) -> Option<Role> {
        if self.type_parameters.contains(&word) {
            return Some(Role::Type);
        }
        if let Some(&role) = self.at_error.get(&word).or_else(|| self.scopes.get(&(word, false))) {
            return Some(role);
        }
        let text = &*self.spellings[word];
        if text == "__builtin_va_list" || self.knows_objects && matches!(text, "id" | "Class" | "SEL" | "instancetype")
        {
            return Some(Role::Type);
        }
        let look_up = || {
            let found = self.library.name(text)?;
            let is_type = matches!(found.item, Meaning::Typedef(_) | Meaning::Class);
            Some((found.headers, if is_type { Role::Type } else { Role::Value }))
        };
        let (headers, role) = (*self.library_roles.entry(word).or_insert_with(look_up))?;
        headers.intersects(self.visible).then_some(role)
    }

    /// Whether a lone name in angle brackets is a protocol rather than a type argument.
    pub fn is_protocol(&mut self, name: &str) -> bool {
        let Some(word) = self.spellings.find(name) else { return false };
        let is_declared = || self.scopes.get(&(word, true)).is_some() || self.library.protocol(name).is_some();
        !self.type_parameters.contains(&word) && (is_declared() || self.role(word) != Some(Role::Type))
    }

    /// The header that would make `word` a macro.
    pub fn header_to_import(&self, word: &str) -> Option<&'static str> {
        let headers = self.library.macro_definition(word)?.headers;
        let foundation =
            self.library.header(FOUNDATION).is_some_and(|all| all.intersects(headers) && self.knows_objects);
        let header = if foundation { Some(FOUNDATION) } else { self.library.header_name(headers) };
        header.filter(|_| !headers.intersects(self.visible))
    }

    pub fn set_type_parameters<'n>(&mut self, names: impl Iterator<Item = &'n Ident>) {
        self.type_parameters = names.filter_map(|name| self.spellings.find(&name.name)).collect();
    }

    pub fn set_parameters<'n>(&mut self, names: impl Iterator<Item = &'n Ident>) {
        self.parameters.clear();
        self.parameters.extend(names.filter_map(|name| self.spellings.find(&name.name)));
    }
}

impl Parser<'_> {
    pub(super) fn enter_scope(&self) -> Mark {
        let names = &mut *self.names.borrow_mut();
        let mark = names.mark();
        names.parameters.drain(..).for_each(|parameter| names.scopes.set((parameter, false), Role::Value));
        mark
    }

    pub(super) fn leave_scope<T>(&self, mark: Mark, contents: T) -> T {
        self.names.borrow_mut().scopes.undo_to(mark);
        contents
    }

    /// Unlike a block, a loop is known to have ended only when the lexeme at `next` has been classified.
    pub(super) fn leave_loop<T>(&self, mark: Mark, contents: T, next: usize) -> T {
        let was_word = self.classify(next) == Kind::Word;
        let contents = self.leave_scope(mark, contents);
        if was_word && self.classify(next) == Kind::TypeName && self.halt.get().is_none() {
            self.halt.set(Some(Halt::TypeAfterLoop(next)));
        }
        contents
    }

    pub(super) fn role(&self, at: usize) -> Option<Role> {
        self.names.borrow_mut().role(self.lexemes[at].text)
    }

    /// What the grammar is to take the lexeme at `at` for.
    pub(super) fn classify(&self, at: usize) -> Kind {
        if self.kind(at) != Kind::Word || self.lexemes[at].is_settled || !self.may_be_type(at) {
            return self.kind(at);
        }
        match self.role(at) {
            Some(Role::Type) => Kind::TypeName,
            None if self.looks_like_pointer_declaration(at) => Kind::TypeName,
            _ => Kind::Word,
        }
    }

    /// False where the name of a type is used for something else, as in `NSString *id`, `user.id` and `NSDate.date`.
    fn may_be_type(&self, at: usize) -> bool {
        let before = (0..at).rev().map(|earlier| self.kind(earlier)).find(|&kind| kind != Kind::Qualifier);
        match (before.unwrap_or(Kind::End), self.kind(at + 1)) {
            (_, Kind::Dot | Kind::Arrow | Kind::Equals | Kind::Semicolon)
            | (Kind::Star | Kind::Dot | Kind::Arrow | Kind::Struct | Kind::Pack | Kind::Enum, _)
            | (Kind::Caret, Kind::CloseParen | Kind::OpenBracket) => false,
            // On a new line it more likely follows the head of a class, or a forgotten semicolon.
            (Kind::Word | Kind::TypeName | Kind::BasicType | Kind::Greater | Kind::CloseBody, _) => {
                self.lexemes[at].starts_line
            }
            _ => true,
        }
    }

    /// `Strng *name;` would parse as a product, and then both of its names would be reported as undeclared.
    fn looks_like_pointer_declaration(&self, at: usize) -> bool {
        let ahead: [Kind; 5] = std::array::from_fn(|distance| self.kind(at + 1 + distance));
        matches!(ahead, [Kind::Star, Kind::Word, Kind::Semicolon, ..])
            && ahead[3..] != [Kind::CloseBrace, Kind::CloseParen]
            && matches!(self.kind(at - 1), Kind::Semicolon | Kind::OpenBrace | Kind::CloseBrace | Kind::End)
            && self.text(at).starts_with(char::is_uppercase)
    }
}
