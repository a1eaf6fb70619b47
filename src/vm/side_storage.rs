//! The unboxed values of synthesised category properties, which also answer as associated objects.

use super::{Result, Vm};
use crate::bytecode::Storage;
use crate::memory::{Id, Region, SideWord};
use crate::runtime::{CategoryPropertyId, MethodId, MethodSource, Selector};

/// Marks the selector of a getter that some category leaves unwritten, so that other keys are quick to rule out.
pub(super) const UNWRITTEN_GETTER: usize = 1;

impl Vm {
    #[inline]
    pub(super) fn side_bits(&self, object: Id, slot: u32) -> u64 {
        self.memory.extra(object).side.get(slot as usize).map_or(0, |word| word.bits)
    }

    /// Sets a word and returns its old bits.
    pub(super) fn replace_side_word(&mut self, object: Id, slot: u32, word: SideWord) -> Result<u64> {
        let (slot, length) = (slot as usize, self.memory.extra(object).side.len());
        if slot >= length {
            let class = self.class_of(object)?;
            // Room for all that the class uses so far, but not for thousands that this object may never use.
            let wanted = (self.runtime.side_slots(class) as usize).clamp(slot + 1, 2 * slot + 8);
            self.memory.charge((wanted * size_of::<SideWord>()) as u64)?;
            let side = &mut self.memory.extra_mut(object)?.side;
            *side = side.iter().copied().chain(std::iter::repeat(SideWord::default())).take(wanted).collect();
        }
        Ok(std::mem::replace(&mut self.memory.extra_mut(object)?.side[slot], word).bits)
    }

    /// The category property that stands behind the association of `object` under `key`, if any does.
    #[inline]
    pub fn property_under_key(&mut self, object: Id, key: u64) -> Result<Option<CategoryPropertyId>> {
        let getter = Selector(key);
        if self.memory.handle_index(getter.address(), Region::Selector) != Some(UNWRITTEN_GETTER) {
            return Ok(None);
        }
        let class = self.class_of(object)?;
        let property = self.synthesis_candidate(class, getter)?.filter(|&id| self.runtime[id].getter == getter);
        // An accessor that a resolver added, to a subclass too, keeps its own associations.
        let is_added = |vm: &Self, method: MethodId| vm.runtime[method].source == MethodSource::Added;
        let is_overruled =
            property.is_some() && self.lookup(class, getter)?.is_some_and(|method| is_added(self, method));
        Ok(property.filter(|_| !is_overruled))
    }

    /// The property's value as registers would hold it, unless it has never been set. Nothing is retained.
    pub fn stored_value(&self, object: Id, property: CategoryPropertyId) -> Option<Vec<u64>> {
        let holder = self.class_property_owner(property).unwrap_or(object);
        let (first, declaration) = (self.runtime[property].first_slot()?, &self.runtime[property].declaration);
        self.memory.extra(holder).side.get(first as usize).filter(|word| word.is_set)?;
        let words = (first..first + declaration.kind.slots() as u32).map(|slot| self.side_bits(holder, slot));
        let is_weak = declaration.storage == Storage::Weak;
        Some(words.map(|bits| if is_weak { self.memory.load_weak(Id(bits)).0 } else { bits }).collect())
    }

    /// Sets or resets the property's value, retaining or weakening as its type says. Nothing is copied.
    pub fn set_stored_value(&mut self, object: Id, property: CategoryPropertyId, value: Option<&[u64]>) -> Result<()> {
        let holder = self.class_property_owner(property).unwrap_or(object);
        let (first, strong) = (self.runtime.side_slot(property), self.runtime[property].strong_words());
        let declaration = &self.runtime[property].declaration;
        let is_weak = declaration.storage == Storage::Weak;
        for word in 0..declaration.kind.slots() as u32 {
            let mut bits = value.and_then(|words| words.get(word as usize)).copied().unwrap_or(0);
            if is_weak {
                bits = self.memory.make_weak(Id(bits)).0;
            } else if strong.contains(&word) {
                self.retain(Id(bits))?;
            }
            let old = self.replace_side_word(holder, first + word, SideWord { bits, is_set: value.is_some() })?;
            if strong.contains(&word) {
                self.release(Id(old))?;
            }
        }
        Ok(())
    }

    /// Leaves the property's value for its getter to read, but lets an association stand for it until it is next set.
    pub fn defer_to_association(&mut self, holder: Id, property: CategoryPropertyId) -> Result<()> {
        let slot = self.runtime.side_slot(property);
        self.replace_side_word(holder, slot, SideWord { bits: self.side_bits(holder, slot), is_set: false }).map(drop)
    }

    /// Releases the associated objects of `object` and resets its category properties.
    pub fn remove_associations(&mut self, object: Id) -> Result<()> {
        let Some(extra) = self.memory.existing_extra_mut(object) else { return Ok(()) };
        let (side, associations) = (std::mem::take(&mut extra.side), extra.associations.take());
        let mut next = if side.is_empty() { None } else { Some(self.class_of(object)?) };
        while let Some(class) = next {
            for index in 0..self.runtime[class].strong_side_slots.len() {
                let Some(word) = side.get(self.runtime[class].strong_side_slots[index] as usize) else { break };
                self.release(Id(word.bits))?;
            }
            next = self.runtime[class].superclass;
        }
        let strong = associations.iter().flat_map(|map| map.values()).filter(|association| association.is_strong);
        strong.into_iter().try_for_each(|association| self.release(association.value))
    }
}
