//! What to say about a name that means nothing: a missing import, a slip, a habit from another language.

use mobjc_grammar::ast::Ident;
use mobjc_grammar::library::Meaning;

use super::Sema;
use super::library::note_if_apple_name;
use super::objc::Placement;
use super::report::Failure;
use super::scope::Entity;
use crate::diagnostics::{Diagnostic, Name};

/// What a name was expected to be, for the report when it is nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    Value,
    Function,
    Type,
    Class,
}

impl Sema {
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
        Err(self.undeclared(name, wanted).into())
    }

    fn undeclared(&self, name: &Ident, wanted: Wanted) -> Diagnostic {
        let error = match wanted {
            Wanted::Value => error!(name.span, "`{}` is not declared", name.name),
            Wanted::Function => error!(name.span, "there is no function named `{}`", name.name),
            Wanted::Type => error!(name.span, "unknown type `{}`", name.name),
            Wanted::Class => error!(name.span, "there is no class named `{}`", name.name),
        };
        if let Some(&later) = self.pass.outline.get(&name.name).filter(|later| later.start > name.span.start) {
            let help = match wanted {
                Wanted::Function => "move the function above this, or declare it there with a prototype",
                Wanted::Type => "move its declaration above this; for a class, `@class` and its name will do",
                Wanted::Value | Wanted::Class => "move its declaration above this",
            };
            return error.label(later, "it is declared only here, further down").help(help);
        }
        match self.unimported(&name.name, wanted) {
            Some(header) => error.help(import_hint(header)),
            None => self.explain_absence(error, &name.name, wanted),
        }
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
        if error.help.is_some() { error } else { note_if_apple_name(error, name) }
    }

    /// Advice for the names that people bring from other languages, or use in the wrong place.
    fn hint_for_undeclared(&self, name: &str, wanted: Wanted) -> Option<String> {
        if wanted == Wanted::Type
            && let Some((ty, _)) = self.cx.scopes.iter().chain([&self.file]).find_map(|scope| scope.tags.get(name))
        {
            return Some(format!("write `{ty}`, or give it a name with `typedef`"));
        }
        if let Some(hint) = self.cx.class.as_ref().and_then(|class| self.hint_for_member(class, name, wanted)) {
            return Some(hint);
        }
        let is_protocol = self.classes.declares_protocol(name) || self.library.protocol(name).is_some();
        let hint = match name {
            _ if is_protocol && wanted == Wanted::Value => {
                return Some(format!("it is a protocol: write `@protocol({name})`"));
            }
            _ if is_protocol => return Some(format!("it is a protocol; an object that adopts it is an `id<{name}>`")),
            "print" | "println" | "cout" | "console" | "System" => "text is printed with `NSLog` or `printf`",
            "len" if wanted == Wanted::Function => "ask a string for its `length`, or a collection for its `count`",
            "boolean" | "Bool" => "did you mean `BOOL`?",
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

    /// Advice for a property or method of `class` that is used as if it were a variable or function.
    fn hint_for_member(&self, class: &Name, name: &str, wanted: Wanted) -> Option<String> {
        if wanted == Wanted::Function {
            return self
                .method_starting(class, name)
                .map(|selector| format!("`{selector}` is a method: write `[self {selector}]`"));
        }
        if self.declares_property(class, name) {
            return Some(format!("`{name}` is a property: write `self.{name}`"));
        }
        let property = self.program_property(class, name.strip_prefix('_')?)?;
        let (name, ivar) = (&property.name, name);
        Some(match property.place {
            Placement::Category => format!("a category's property has no ivar: write `self.{name}`"),
            _ => format!("with all its accessors written by hand, it needs `@synthesize {name} = {ivar};`"),
        })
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

pub(super) fn import_hint(header: &str) -> String {
    match header.split_once('/') {
        Some((framework, _)) if framework.starts_with(char::is_uppercase) => {
            format!("add `#import <{framework}/{framework}.h>`")
        }
        _ => format!("add `#include <{header}>`"),
    }
}
