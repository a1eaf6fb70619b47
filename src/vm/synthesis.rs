//! Automatic accessors for the properties of categories: the runtime's last try.

use super::accessors::{Home, Stored};
use super::dispatch::{OpRef, Role};
use super::lookup::Outcome;
use super::routine::Routine;
use super::{Asker, Hook, Result, Vm, fault};
use crate::memory::{ClassId, Id};
use crate::runtime::{CategoryPropertyId, Method, MethodId, MethodSource, Selector};

impl Vm {
    /// The category property whose accessor `selector` would be for instances of `class`.
    pub(super) fn synthesis_candidate(
        &mut self,
        class: ClassId,
        selector: Selector,
    ) -> Result<Option<CategoryPropertyId>> {
        let property = self.runtime.category_property(class, selector).filter(|_| self.settings.synthesis);
        let Some(property) = property else { return Ok(None) };
        let applies =
            self.existing_accessor(property, selector).is_some() || self.written_accessor(property)?.is_none();
        Ok(applies.then_some(property))
    }

    fn existing_accessor(&self, property: CategoryPropertyId, selector: Selector) -> Option<MethodId> {
        let method = self.runtime[self.runtime[property].class].loaded_method(selector);
        method.filter(|&method| self.runtime[method].is_synthesized())
    }

    /// An accessor that the category's class or an ancestor implements, which rules synthesis out.
    fn written_accessor(&mut self, property: CategoryPropertyId) -> Result<Option<MethodId>> {
        let class = self.runtime[property].class;
        self.runtime[property].accessors().find_map(|selector| self.lookup(class, selector).transpose()).transpose()
    }

    /// Settles that instances of `class` use the synthesised accessor.
    pub(super) fn synthesize_for(
        &mut self,
        class: ClassId,
        property: CategoryPropertyId,
        selector: Selector,
    ) -> Result<MethodId> {
        let method = self.synthesize(property, selector)?;
        self.trace_step(selector, |vm| format!("category property: {}", vm.method_origin(method)));
        self.remember(class, selector, Outcome::Found(method));
        // Sites that were sending it to forwarding can now go straight to the accessor.
        self.lookups.note_change();
        if self.overrides(class, Hook::Forwarding)? {
            let sites =
                self.lookups.by_selector.get_mut(&selector).map(|cache| std::mem::take(&mut cache.filled_sites));
            sites.into_iter().flatten().for_each(OpRef::empty_site);
        }
        Ok(method)
    }

    /// Adds both accessors to the category's class, unless they are there, and returns that of `selector`.
    pub(super) fn synthesize(&mut self, id: CategoryPropertyId, selector: Selector) -> Result<MethodId> {
        if let Some(method) = self.existing_accessor(id, selector) {
            return Ok(method);
        }
        let slot = self.runtime.side_slot(id);
        let property = self.runtime[id].clone();
        let (class, declaration) = (property.class, &property.declaration);
        let home = Home::Side { slot, owner: self.class_property_owner(id) };
        let stored = Stored {
            home,
            kind: declaration.kind,
            storage: declaration.storage,
            returns_retained: declaration.returns_retained,
            strong_words: property.strong_words(),
        };

        for accessor in property.accessors() {
            let (title, encoding) = (self.runtime.method_title(class, accessor), &declaration.encoding);
            // The numbers in an encoding are the size of all the arguments, and the offset of each.
            let (function, encoding) = match accessor == property.getter {
                true => (stored.getter(&title), format!("{encoding}16@0:8")),
                false => (stored.setter(&title), format!("v{}@0:8{encoding}16", 16 + declaration.kind.size().max(4))),
            };
            let imp = self.new_routine(Routine::Compiled(function, Role::Library))?;
            let source = MethodSource::Synthesized;
            self.add_method(Method { class, selector: accessor, imp, encoding: encoding.into(), source })?;
        }
        self.existing_accessor(id, selector).ok_or_else(|| fault("internal error: an accessor was not synthesised"))
    }

    /// The class that holds the one value of a class property.
    pub fn class_property_owner(&self, property: CategoryPropertyId) -> Option<Id> {
        let class = &self.runtime[self.runtime[property].class];
        class.is_metaclass.then(|| self.runtime[class.partner].object)
    }

    /// For key-value coding: the property of this name, if `receiver` reads it with a synthesised getter.
    pub fn synthesized_property_named(&mut self, receiver: Id, name: &str) -> Result<Option<CategoryPropertyId>> {
        let class = self.class_of(receiver)?;
        let Some(property) = self.runtime.category_property_named(class, name) else { return Ok(None) };
        let getter = self.runtime[property].getter;
        self.find_method(class, getter, Asker::Receiver(receiver))?;
        Ok(self.existing_accessor(property, getter).map(|_| property))
    }

    /// For the report of an unrecognized selector that is a category property's accessor.
    pub(super) fn why_not_synthesized(&mut self, class: ClassId, selector: Selector) -> Result<Option<String>> {
        let Some(id) = self.runtime.category_property(class, selector) else { return Ok(None) };
        let name = self.runtime[id].declaration.name.clone();
        Ok(Some(match self.written_accessor(id)? {
            Some(method) => {
                let title = self.runtime.method_title(self.runtime[method].class, self.runtime[method].selector);
                format!(
                    "the category property `{name}` is not synthesised, since {title} is written by hand; write both accessors or neither"
                )
            }
            None if self.settings.synthesis => return Ok(None),
            None => format!("the category property `{name}` has no accessors, since `--no-synthesis` is on"),
        }))
    }
}
