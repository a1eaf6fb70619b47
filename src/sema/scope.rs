//! What names mean. A name is looked for in the open scopes, then at file scope, then in the library.

use std::rc::Rc;

use mobjc_grammar::ast::Ident;

use super::Sema;
use super::declaration::Traits;
use super::table::{Table, Undo};
use super::tree::{Expr, Local, Place};
use crate::bytecode::Symbol;
use crate::diagnostics::{Diagnostic, Name, Span};
use crate::types::Type;

#[derive(Default)]
pub(super) struct Namespace {
    pub names: Table<Name, Binding>,
    /// Structs, unions and enums.
    pub tags: Table<Name, (Type, Span)>,
}

impl Namespace {
    pub fn mark(&mut self) {
        self.names.mark();
        self.tags.mark();
    }

    pub fn roll_back(&mut self) {
        self.names.roll_back();
        self.tags.roll_back();
    }
}

#[derive(Clone)]
pub(super) struct Binding {
    pub entity: Entity,
    pub span: Span,
}

#[derive(Clone)]
pub(super) enum Entity {
    Typedef(Type),
    /// The class of this name, which differs from the binding's for a `@compatibility_alias`.
    Class(Name),
    Enumerator(i64, Type),
    Function(Rc<Function>),
    Variable(Rc<Variable>),
}

pub(super) struct Function {
    pub symbol: Symbol,
    pub ty: Type,
    pub traits: Traits,
    /// The other `overloadable` functions of its name.
    pub overloads: Vec<Rc<Function>>,
}

#[derive(Clone)]
pub(super) struct Variable {
    pub place: Place,
    pub ty: Type,
    /// For a local, how many bodies were open at its declaration. Deeper ones capture it.
    pub depth: usize,
    /// The value of a `const` variable, if it is known before the program runs.
    pub known: Option<Rc<Expr>>,
    /// Each thread has a copy, and the place holds only the initial value.
    pub is_thread_local: bool,
    /// A parameter that is written as an array.
    pub was_array: bool,
}

impl Variable {
    pub fn new(place: Place, ty: Type, depth: usize) -> Self {
        Self { place, ty, depth, known: None, is_thread_local: false, was_array: false }
    }
    pub fn local(&self) -> Option<&Local> {
        self.place.as_local()
    }
}

impl Sema {
    /// The namespace that declarations go to.
    pub(super) fn innermost(&mut self) -> &mut Namespace {
        match self.cx.scopes.last_mut() {
            Some(scope) => scope,
            None if self.cx.in_library => &mut self.imported.namespace,
            None => &mut self.file,
        }
    }

    pub(super) fn at_file_scope(&self) -> bool {
        self.cx.scopes.is_empty()
    }

    pub(super) fn bind(&mut self, name: &Ident, entity: Entity) {
        self.innermost().names.insert(name.name.clone(), Binding { entity, span: name.span });
    }

    /// Binds a name that must be new in its scope.
    pub(super) fn bind_new(&mut self, name: &Ident, entity: Entity) {
        if let Some(earlier) = self.rival(&name.name) {
            self.report(redefinition(name, earlier.span));
        }
        self.bind(name, entity);
    }

    /// The declaration that a new one of this name has to agree with.
    pub(super) fn rival(&mut self, name: &str) -> Option<Binding> {
        if self.may_redefine() { None } else { self.innermost().names.get(name).cloned() }
    }

    /// The REPL lets an entry replace anything, and a library declaration may be read twice if it refers to itself.
    pub(super) fn may_redefine(&self) -> bool {
        self.at_file_scope() && (self.is_interactive() || self.cx.in_library)
    }

    pub(super) fn find_local(&self, name: &str) -> Option<&Binding> {
        self.cx.scopes.iter().rev().find_map(|scope| scope.names.get(name))
    }

    pub(super) fn find_at_file_scope(&self, name: &str) -> Option<&Binding> {
        if self.cx.in_library { None } else { self.file.names.get(name) }
    }

    pub(super) fn find(&mut self, name: &str) -> Option<Entity> {
        match self.find_local(name).or_else(|| self.find_at_file_scope(name)) {
            Some(binding) => Some(binding.entity.clone()),
            None => self.import_visible(name),
        }
    }
}

pub(super) fn redefinition(name: &Ident, earlier: Span) -> Diagnostic {
    error!(name.span, "`{}` is defined twice", name.name)
        .here("defined again here")
        .label(earlier, "first defined here")
}
