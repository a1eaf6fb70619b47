//! The names that could come next in a half-typed REPL entry.

use mobjc_grammar::ast::Side;

use super::Sema;
use super::scope::Entity;
use crate::diagnostics::Name;
use crate::types::{ObjectType, Type};

impl Sema {
    /// Everything that the entries so far, or the headers that they import, declare at file scope.
    pub fn visible_names(&self) -> Vec<Name> {
        let is_visible =
            |name: &&str| self.library.name(name).is_some_and(|found| found.headers.intersects(self.visible));
        let library = self.library.names().filter(is_visible).map(Name::from);
        self.file.names.iter().map(|(name, _)| name.clone()).chain(library).collect()
    }

    /// What can follow a dot or an arrow on a value of this type.
    pub fn member_names(&mut self, ty: &Type) -> Vec<Name> {
        match (ty.object(), ty.pointee().unwrap_or(ty).record().and_then(|record| record.body())) {
            (Some(object), _) => self.properties_of(object, Side::Instance),
            (None, Some(body)) => body.member_names().cloned().collect(),
            (None, None) => Vec::new(),
        }
    }

    /// The messages that a value of this type can be sent.
    pub fn selector_names(&mut self, ty: &Type) -> Vec<Name> {
        match ty.object() {
            Some(object) if object.class_name().is_some() || !object.protocols.is_empty() => {
                self.selectors_of(object, Side::Instance)
            }
            Some(_) => self.all_selectors(Side::class_if(ty.is_class())),
            None => Vec::new(),
        }
    }

    /// The class properties or class methods of `class`, or `None` if that is not the name of a class.
    pub fn class_side_names(&mut self, class: &str, is_dot: bool) -> Option<Vec<Name>> {
        let Entity::Class(class) = self.find(class)? else { return None };
        let object = ObjectType::instance_of(class);
        Some(if is_dot { self.properties_of(&object, Side::Class) } else { self.selectors_of(&object, Side::Class) })
    }
}
