//! What is known of the classes whose instances are made and destroyed with no message, in tables that are quick to read.

use super::{Hook, Vm};
use crate::memory::{ClassId, Id, Mould, StrongWords};
use crate::runtime::Origin;

/// It holds until a hook's method changes, which a change of layout or a class's disposal counts as.
#[derive(Default)]
pub(super) struct PlainClasses {
    /// By metaclass: what `+alloc` makes.
    moulds: Vec<Option<Mould>>,
    /// By class, for those without a `-dealloc` of their own.
    strong_words: Vec<Option<StrongWords>>,
}

impl PlainClasses {
    pub fn forget(&mut self) {
        self.moulds.clear();
        self.strong_words.clear();
    }

    #[inline(always)]
    pub fn strong_words(&self, shape: u32) -> Option<StrongWords> {
        *self.strong_words.get(shape as usize)?
    }
}

fn put<T>(table: &mut Vec<Option<T>>, class: ClassId, value: Option<T>) {
    table.resize_with(table.len().max(class.0 as usize + 1), || None);
    table[class.0 as usize] = value;
}

impl Vm {
    /// What `+alloc` gives, if that needs no message and no new memory. It calls nothing.
    #[inline(always)]
    pub fn instantiate_quickly(&mut self, class_object: Id) -> Option<Id> {
        let mould = (*self.lookups.plain.moulds.get(self.memory.shape_in_table(class_object)? as usize)?)?;
        if mould.isa == class_object { self.memory.reuse_for_object(mould) } else { None }
    }

    /// Due once `+alloc` has made an instance of `id` without a message.
    pub fn learn_birth(&mut self, id: ClassId) {
        let class = &self.runtime[id];
        let words = u8::try_from(class.instance_size() / 8).ok().and_then(|words| words.try_into().ok());
        let is_plain = self.has_final_layout(id)
            && self.is_known_to_keep(class.partner, Hook::Allocation)
            && self.is_known_to_keep(id, Hook::Counting);
        let mould = words.filter(|_| is_plain).map(|words| Mould { isa: class.object, class: id, words });
        put(&mut self.lookups.plain.moulds, class.partner, mould);
    }

    /// Makes `+alloc` leave room for host data in the instances of `class`.
    #[inline(always)]
    pub fn expect_data(&mut self, class: ClassId) {
        if !std::mem::replace(&mut self.runtime[class].expects_data, true) {
            self.lookups.plain.forget();
        }
    }

    /// Due once an instance of `class` has been found to need no `-dealloc`.
    pub(super) fn learn_death(&mut self, class: ClassId) {
        let words = self.runtime[class].strong_fields.as_words().filter(|_| self.has_final_layout(class));
        put(&mut self.lookups.plain.strong_words, class, words);
    }

    fn has_final_layout(&self, class: ClassId) -> bool {
        !matches!(self.runtime[class].origin, Origin::UnderConstruction | Origin::Disposed)
    }
}
