//! What names mean. A name is looked for in the open scopes, then at file scope, then in the library.

use std::rc::Rc;

use mobjc_grammar::ast::Ident;
use mobjc_grammar::library::Meaning;

use super::Sema;
use super::declaration::Traits;
use super::report::Failure;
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
}

#[derive(Clone)]
pub(super) struct Variable {
    pub place: Place,
    pub ty: Type,
    /// For a local, how many bodies were open at its declaration. Deeper ones capture it.
    pub depth: usize,
    /// The value of a `const` variable, if it is known before the program runs.
    pub known: Option<Rc<Expr>>,
}

impl Variable {
    pub fn local(&self) -> Option<&Local> {
        self.place.as_local()
    }
}

/// What a name was expected to be, for the report when it is nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    Value,
    Function,
    Type,
    Class,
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

    /// Looks a name up, and explains if it is not there.
    pub(super) fn resolve(&mut self, name: &Ident, wanted: Wanted) -> Result<Entity, Failure> {
        if let Some(entity) = self.find(&name.name) {
            return Ok(entity);
        }
        let unimported = self.unimported(&name.name, wanted);
        // Which C header brings in which other differs from system to system, so a missing one is forgiven.
        if let Some(header) = unimported.filter(|header| !header.starts_with(char::is_uppercase))
            && let Some(entity) = self.import(&name.name)
        {
            if self.pass.reports.is_news(&name.name) {
                let warning = warning!(name.span, "`{}` is used without its header", name.name);
                self.warn("-Wimplicit-function-declaration", warning.help(import_hint(header)));
            }
            return Ok(entity);
        }
        if !self.pass.reports.is_news(&name.name) {
            return Err(Failure::REPORTED);
        }
        let error = match wanted {
            Wanted::Value => error!(name.span, "`{}` is not declared", name.name),
            Wanted::Function => error!(name.span, "there is no function named `{}`", name.name),
            Wanted::Type => error!(name.span, "unknown type `{}`", name.name),
            Wanted::Class => error!(name.span, "there is no class named `{}`", name.name),
        };
        Err(match unimported {
            Some(header) => error.help(import_hint(header)),
            None => self.explain_absence(error, &name.name, wanted),
        }
        .into())
    }

    /// The header that would declare `name`.
    fn unimported(&self, name: &str, wanted: Wanted) -> Option<&'static str> {
        let declared = self.library.name(name)?;
        let fits = match declared.item {
            Meaning::Function(_) => wanted == Wanted::Function,
            Meaning::Variable(_) | Meaning::Enumerator(_) => wanted == Wanted::Value,
            Meaning::Typedef(_) => wanted == Wanted::Type,
            Meaning::Class => true,
        };
        self.library.header_name(declared.headers).filter(|_| fits)
    }

    fn explain_absence(&self, error: Diagnostic, name: &str, wanted: Wanted) -> Diagnostic {
        if let Some(hint) = self.hint_for_undeclared(name, wanted) {
            return error.help(hint);
        }
        let error = self.suggest(error, name, || self.names_in_scope(wanted));
        if error.help.is_some() { error } else { super::library::note_if_apple_name(error, name) }
    }

    /// Advice for the names that people bring from other languages, or use in the wrong place.
    fn hint_for_undeclared(&self, name: &str, wanted: Wanted) -> Option<String> {
        if wanted == Wanted::Type
            && let Some((ty, _)) = self.cx.scopes.iter().chain([&self.file]).find_map(|scope| scope.tags.get(name))
        {
            return Some(format!("write `{ty}`, or give it a name with `typedef`"));
        }
        if wanted == Wanted::Value && self.cx.class.as_ref().is_some_and(|class| self.declares_property(class, name)) {
            return Some(format!("`{name}` is a property: write `self.{name}`"));
        }
        let hint = match name {
            "self" | "super" | "_cmd" => "it exists only inside a method",
            "this" => "the receiver of a method is called `self`",
            "null" | "None" | "nullptr" => "write `nil` for no object, or `NULL` for no pointer",
            "True" | "Yes" | "yes" => "did you mean `YES`?",
            "False" | "No" | "no" => "did you mean `NO`?",
            "String" | "string" if wanted != Wanted::Value => "did you mean `NSString *`?",
            "var" | "let" | "val" if wanted == Wanted::Type => "write the variable's type, or `__auto_type`",
            "bool" | "true" | "false" => "add `#include <stdbool.h>`",
            "NULL" => "add `#include <stddef.h>`",
            "nil" | "YES" | "NO" => "add `#import <Foundation/Foundation.h>`",
            _ => return None,
        };
        Some(hint.into())
    }

    fn names_in_scope(&self, wanted: Wanted) -> Vec<Name> {
        let wants_type = matches!(wanted, Wanted::Type | Wanted::Class);
        let declared = self.cx.scopes.iter().chain([&self.file]).flat_map(|scope| scope.names.iter());
        let declared = declared.filter(|(_, binding)| match binding.entity {
            Entity::Class(_) => true,
            Entity::Typedef(_) => wants_type,
            _ => !wants_type,
        });
        let library = self.library.names().filter(|name| {
            self.library.name(name).and_then(|found| found.visible_in(self.visible())).is_some_and(|meaning| {
                match meaning {
                    Meaning::Class => true,
                    Meaning::Typedef(_) => wants_type,
                    Meaning::Function(_) => wanted == Wanted::Function,
                    Meaning::Variable(_) | Meaning::Enumerator(_) => wanted == Wanted::Value,
                }
            })
        });
        let keywords = ["int", "char", "float", "double", "long", "short", "void", "unsigned", "instancetype"];
        let keywords = keywords.into_iter().filter(|_| wanted == Wanted::Type);
        let ivars = self.cx.class.iter().filter(|_| !wants_type).flat_map(|class| self.ivar_names(class));
        declared.map(|(name, _)| name.clone()).chain(library.chain(keywords).map(Name::from)).chain(ivars).collect()
    }
}

pub(super) fn redefinition(name: &Ident, earlier: Span) -> Diagnostic {
    error!(name.span, "`{}` is defined twice", name.name)
        .here("defined again here")
        .label(earlier, "first defined here")
}

pub(super) fn import_hint(header: &str) -> String {
    match header.split_once('/') {
        Some((framework, _)) if framework.starts_with(char::is_uppercase) => {
            format!("add `#import <{framework}/{framework}.h>`")
        }
        _ => format!("add `#include <{header}>`"),
    }
}
