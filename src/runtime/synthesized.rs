//! Properties that categories declare, and where their values live.

use super::{CategoryPropertyId, ClassId, Runtime, Selector};
use crate::bytecode::{Storage, SynthesizableProperty};
use crate::diagnostics::Name;

#[derive(Clone, Debug)]
pub struct CategoryProperty {
    /// The category's class, or its metaclass for a class property.
    pub class: ClassId,
    pub category: Name,
    pub getter: Selector,
    pub setter: Option<Selector>,
    pub declaration: SynthesizableProperty,
    /// Its first word in each object's side storage, chosen on first use.
    first_slot: Option<u32>,
}

impl CategoryProperty {
    pub fn new(
        class: ClassId,
        category: Name,
        (getter, setter): (Selector, Option<Selector>),
        declaration: SynthesizableProperty,
    ) -> Self {
        Self { class, category, getter, setter, declaration, first_slot: None }
    }

    pub fn accessors(&self) -> impl Iterator<Item = Selector> + use<> {
        [Some(self.getter), self.setter].into_iter().flatten()
    }

    /// `None` until some object has needed room for it.
    pub fn first_slot(&self) -> Option<u32> {
        self.first_slot
    }

    /// Which of its words own an object.
    pub fn strong_words(&self) -> Vec<u32> {
        match self.declaration.storage {
            Storage::Strong | Storage::Copy if self.declaration.strong_offsets.is_empty() => vec![0],
            _ => self.declaration.strong_offsets.iter().map(|offset| offset / 8).collect(),
        }
    }
}

impl Runtime {
    pub fn declare_category_property(&mut self, mut property: CategoryProperty) {
        // Declared again alike, as when a category is entered again in the REPL, it keeps its values.
        if let Some(&earlier) = self.accessor_owners.get(&(property.class, property.getter)) {
            let (old, new) = (&self[earlier].declaration, &property.declaration);
            if (old.kind, old.storage, &old.encoding) == (new.kind, new.storage, &new.encoding) {
                property.first_slot = self[earlier].first_slot;
            }
        }
        let (class, accessors, name) = (property.class, property.accessors(), property.declaration.name.clone());
        let id = self.new_category_property(property);
        self.category_properties_by_name.insert((class, name), id);
        self.accessor_owners.extend(accessors.map(|selector| ((class, selector), id)));
    }

    /// The nearest category property of `class` or its ancestors that has this accessor.
    pub fn category_property(&self, class: ClassId, accessor: Selector) -> Option<CategoryPropertyId> {
        self.ancestry(class).find_map(|class| self.accessor_owners.get(&(class, accessor)).copied())
    }

    pub fn category_property_named(&self, class: ClassId, name: &str) -> Option<CategoryPropertyId> {
        self.ancestry(class).find_map(|class| self.category_properties_by_name.get(&(class, name.into())).copied())
    }

    /// The category properties that instances of `class` have.
    pub fn category_properties(&self, class: ClassId) -> impl Iterator<Item = CategoryPropertyId> {
        let all = (0..self.category_properties.len() as u32).map(CategoryPropertyId);
        all.filter(move |&id| self.category_property(class, self[id].getter) == Some(id))
    }

    /// The property's first side slot. Only classes that share instances need distinct slots.
    pub fn side_slot(&mut self, id: CategoryPropertyId) -> u32 {
        if let Some(slot) = self[id].first_slot {
            return slot;
        }
        let class = self[id].class;
        let ancestry: Vec<ClassId> = self.ancestry(class).collect();
        let above = ancestry.iter().map(|&class| self[class].side_slots_end).max().unwrap_or(0);
        let first = above.max(self[class].side_slots_end_below);
        let end = first + self[id].declaration.kind.slots() as u32;
        self[class].side_slots_end = end;
        for ancestor in ancestry {
            self[ancestor].side_slots_end_below = end.max(self[ancestor].side_slots_end_below);
        }
        let strong = self[id].strong_words();
        self[class].strong_side_slots.extend(strong.iter().map(|word| first + word));
        self[id].first_slot = Some(first);
        first
    }

    /// How many side slots an instance of `class` can use so far.
    pub fn side_slots(&self, class: ClassId) -> u32 {
        self.ancestry(class).map(|class| self[class].side_slots_end).max().unwrap_or(0)
    }
}
