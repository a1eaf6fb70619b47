//! The library as the outermost scope. A declaration is unpacked and checked when it is first mentioned.

mod bodies;
mod members;

use std::rc::Rc;

use mobjc_grammar::HeaderSet;
use mobjc_grammar::library::{DeclarationId, Meaning};
use rustc_hash::{FxHashMap, FxHashSet};

pub use bodies::LibrarySema;
pub(super) use members::ImportedMembers;

use super::Sema;
use super::context::Context;
use super::scope::{Entity, Namespace};
use super::tree::GlobalDefinition;
use crate::diagnostics::{Diagnostic, Name, Span};
use crate::types::{Record, Type};

/// The beginnings of the names in Apple's frameworks.
const APPLE_PREFIXES: [&str; 12] = ["NS", "UI", "CG", "CF", "CA", "AV", "CL", "MK", "SK", "WK", "kCF", "dispatch_"];

/// What has been checked of the library so far.
#[derive(Default)]
pub(super) struct Imported {
    pub namespace: Namespace,
    pub records: Vec<Rc<Record>>,
    pub globals: FxHashMap<Name, GlobalDefinition>,
    /// Whether a variable's initialiser is wanted, and not just its type.
    pub defines_globals: bool,
    pub members: ImportedMembers,
    /// The tags whose declarations have been begun. One may mention its tag before it gives the body.
    open_tags: FxHashSet<Name>,
}

impl Sema {
    /// The headers whose declarations can be seen from here.
    pub(super) fn visible(&self) -> HeaderSet {
        if self.cx.in_library { HeaderSet::ALL } else { self.visible }
    }

    /// Checks a piece of the library, which sees nothing of the program.
    fn in_library<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.cx, Context { in_library: true, ..Context::default() });
        let result = check(self);
        self.cx = outer;
        result
    }

    pub(super) fn import_visible(&mut self, name: &str) -> Option<Entity> {
        let meaning = self.library.name(name)?.visible_in(self.visible())?;
        self.import_meaning(name, meaning)
    }

    /// What the library means by `name`, whether or not its header has been imported.
    pub(super) fn import(&mut self, name: &str) -> Option<Entity> {
        self.import_meaning(name, self.library.name(name)?.item)
    }

    fn import_meaning(&mut self, name: &str, meaning: Meaning) -> Option<Entity> {
        let (Meaning::Typedef(id) | Meaning::Function(id) | Meaning::Variable(id) | Meaning::Enumerator(id)) = meaning
        else {
            return Some(Entity::Class(name.into()));
        };
        if self.imported.namespace.names.get(name).is_none() {
            self.import_declaration(id);
        }
        self.imported.namespace.names.get(name).map(|binding| binding.entity.clone())
    }

    pub(super) fn import_tag(&mut self, tag: &str) -> Option<(Type, Span)> {
        if let Some(declared) = self.library.tag(tag) {
            let id = declared.visible_in(self.visible())?;
            if self.imported.namespace.tags.get(tag).is_none() && self.imported.open_tags.insert(tag.into()) {
                self.import_declaration(id);
            }
        }
        self.imported.namespace.tags.get(tag).cloned()
    }

    fn import_declaration(&mut self, id: DeclarationId) {
        if let Some(declaration) = self.library.declaration(id) {
            self.in_library(|sema| sema.declare(&declaration, &mut Vec::new()));
        }
    }
}

/// Says so, if an unknown name looks like one from a part of Apple's frameworks that the library lacks.
pub(super) fn note_if_apple_name(error: Diagnostic, name: &str) -> Diagnostic {
    let has_prefix = |prefix: &&str| {
        name.strip_prefix(prefix).is_some_and(|rest| prefix.ends_with('_') || rest.starts_with(char::is_uppercase))
    };
    match APPLE_PREFIXES.iter().any(has_prefix) {
        true => error.help("if this is from one of Apple's frameworks, mobjc's library does not have it"),
        false => error,
    }
}
