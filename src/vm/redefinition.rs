//! Classes and categories that are entered again in the REPL.

use super::Vm;
use crate::bytecode::{ClassDefinition, Module};
use crate::diagnostics::{Diagnostic, Name};
use crate::memory::{ClassId, Contents};
use crate::runtime::{MethodSource, Origin};

impl Vm {
    pub(super) fn has_same_ivars(&self, class: ClassId, definition: &ClassDefinition) -> bool {
        let loaded = self.runtime[class].ivars.values().map(|&ivar| &self.runtime[ivar].definition);
        let (old, new) = (loaded.map(|ivar| (&ivar.name, &ivar.encoding, ivar.storage)), definition.ivars.iter());
        old.eq(new.map(|ivar| (&ivar.name, &ivar.encoding, ivar.storage)))
    }

    /// Why `module` cannot replace the classes that it defines again, if it cannot.
    pub fn redefinition_conflict(&self, module: &Module) -> Option<Diagnostic> {
        module.classes.iter().find_map(|definition| {
            let class = *self.runtime.program_classes.get(&definition.name)?;
            let superclass = self.runtime[class].superclass.map(|superclass| &self.runtime[superclass].name);
            let changed = match superclass == definition.superclass.as_ref() {
                true if self.has_same_ivars(class, definition) => return None,
                true => "ivars",
                false => "superclass",
            };
            let dependants = self.dependants_of(class)?;
            let headline = format!("the {changed} of `{}` cannot change while it has {dependants}", definition.name);
            let help = "add the property in a category, or start afresh with `:reset`";
            Some(Diagnostic::error(definition.span, headline).help(help))
        })
    }

    /// What relies on the layout of `class`, if anything does.
    fn dependants_of(&self, class: ClassId) -> Option<&'static str> {
        if self.memory.allocations().any(|(_, contents)| contents == Contents::Object(class)) {
            return Some("instances");
        }
        let is_subclass = |id: ClassId| self.runtime[id].superclass == Some(class) && !self.runtime[id].is_metaclass;
        self.runtime.class_ids().any(is_subclass).then_some("subclasses")
    }

    /// Takes away what an earlier form of this class or category brought.
    pub(super) fn unload(&mut self, class: ClassId, category: Option<&Name>) {
        let source = MethodSource::of(category);
        for side in [class, self.runtime[class].partner] {
            self.runtime.detach_methods(side, &source);
            self.runtime.detach_methods(side, &MethodSource::Synthesized);
            let mut properties = std::mem::take(&mut self.runtime[side].properties);
            let is_library = self.runtime[side].origin == Origin::Library;
            properties.retain(|&property| {
                self.runtime[property].category.as_ref() != category || is_library && category.is_none()
            });
            self.runtime[side].properties = properties;
        }
        self.forget_lookups();
    }
}
