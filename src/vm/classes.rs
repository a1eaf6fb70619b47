//! Builds the runtime's classes from their definitions, the library's on first use.

use super::accessors::{Home, Stored};
use super::dispatch::Role;
use super::faults::{from_library, library_bug};
use super::routine::Routine;
use super::{Result, Vm, fault};
use crate::bytecode::{Accessor, Body, ClassDefinition, PropertyDefinition};
use crate::diagnostics::Name;
use crate::memory::{Address, ClassId, MemoryError};
use crate::runtime::{Origin, Property, PropertyId, Selector};

impl Vm {
    /// The program's class of this name, or else the library's.
    pub fn class_named(&mut self, name: &str) -> Result<Option<ClassId>> {
        match self.runtime.program_classes.get(name) {
            Some(&class) => Ok(Some(class)),
            None => self.library_class(name),
        }
    }

    pub fn library_class(&mut self, name: &str) -> Result<Option<ClassId>> {
        if let Some(&class) = self.runtime.library_classes.get(name) {
            return Ok(Some(class));
        }
        let Some(definition) = from_library(self.library.class(name))? else { return Ok(None) };
        let superclass = definition.superclass.as_ref().map(|name| self.required_library_class(name)).transpose()?;
        let class = self.build_class(&definition, superclass, Origin::Library)?;
        self.runtime[class].protocols = definition.members.protocols;
        self.runtime.library_classes.insert(definition.name, class);
        Ok(Some(class))
    }

    pub(super) fn required_library_class(&mut self, name: &str) -> Result<ClassId> {
        self.library_class(name)?.ok_or_else(|| library_bug(format!("there is no class `{name}`")))
    }

    pub(super) fn build_class(
        &mut self,
        definition: &ClassDefinition,
        superclass: Option<ClassId>,
        origin: Origin,
    ) -> Result<ClassId> {
        let class = self.runtime.new_class_pair(&mut self.memory, definition.name.clone(), superclass, origin)?;
        self.lay_out(class, definition)?;
        Ok(class)
    }

    pub(super) fn lay_out(&mut self, class: ClassId, definition: &ClassDefinition) -> Result<()> {
        self.runtime[class].span = definition.span;
        self.runtime.clear_ivars(class);
        for ivar in &definition.ivars {
            self.runtime.add_ivar(class, ivar.clone()).ok_or(MemoryError::OutOfMemory)?;
        }
        Ok(())
    }

    /// The IMP for a method of `class`, which is a metaclass for a class method.
    pub(super) fn method_imp(&mut self, class: ClassId, selector: Selector, body: Body) -> Result<Address> {
        let title = self.runtime.method_title(class, selector);
        let routine = match body {
            Body::Compiled(function) => return self.new_function(function),
            Body::Native(signature) => self.native_routine(&title, signature)?,
            Body::Getter(accessor) => {
                Routine::Compiled(self.ivar_home(class, &accessor)?.getter(&title), Role::Library)
            }
            Body::Setter(accessor) => {
                Routine::Compiled(self.ivar_home(class, &accessor)?.setter(&title), Role::Library)
            }
        };
        self.new_routine(routine)
    }

    fn ivar_home(&self, class: ClassId, accessor: &Accessor) -> Result<Stored> {
        let offset =
            self.runtime.find_ivar(class, &accessor.ivar).and_then(|ivar| self.runtime[ivar].offset.try_into().ok());
        let offset =
            offset.ok_or_else(|| fault(format!("the ivar `{}` is out of its accessor's reach", accessor.ivar)))?;
        Ok(Stored {
            home: Home::Ivar { offset },
            kind: accessor.kind,
            storage: accessor.storage,
            returns_retained: false,
            strong_words: Vec::new(),
        })
    }

    pub(super) fn new_property(&mut self, definition: PropertyDefinition, category: Option<Name>) -> PropertyId {
        self.runtime.new_property(Property { name: definition.name, attributes: definition.attributes, category })
    }

    /// The property of `class` itself that has this name.
    pub fn own_property(&mut self, class: ClassId, name: &str) -> Result<Option<PropertyId>> {
        self.fetch_properties(class)?;
        let mut declared = self.runtime[class].properties.iter().rev();
        let added = self.runtime[class].added_properties.get(name);
        Ok(added.or_else(|| declared.find(|&&property| self.runtime[property].name == name)).copied())
    }

    /// The properties of `class` itself, or the class properties of a metaclass, as `class_copyPropertyList` orders them.
    pub fn property_list(&mut self, class: ClassId) -> Result<Vec<PropertyId>> {
        self.fetch_properties(class)?;
        let class = &self.runtime[class];
        Ok(class.properties.iter().chain(class.added_properties.values()).rev().copied().collect())
    }

    fn fetch_properties(&mut self, id: ClassId) -> Result<()> {
        let class = &mut self.runtime[id];
        if class.origin == Origin::Library && !std::mem::replace(&mut class.has_library_properties, true) {
            let is_metaclass = class.is_metaclass;
            let fetched = from_library(self.library.properties(&class.name))?.into_iter().rev();
            let own = fetched.filter(|property| property.is_class_property == is_metaclass);
            let own: Vec<_> = own.map(|property| self.new_property(property, None)).collect();
            self.runtime[id].properties.splice(0..0, own);
        }
        Ok(())
    }
}
