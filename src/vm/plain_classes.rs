//! What is known of the classes whose instances are made and destroyed with no message, in tables that are quick to read.

use super::{Hook, Owned, Result, Vm};
use crate::memory::{ClassId, HostData, Id, Mould, StrongWords};
use crate::runtime::Origin;

/// The library's classes whose instances are made most.
#[derive(Clone, Copy)]
pub enum Frequent {
    ArrayI,
    ArrayM,
    SetI,
    SetM,
    DictionaryI,
    DictionaryM,
    String,
    ShortString,
}

impl Frequent {
    const NAMES: [&str; 8] = [
        "__NSArrayI",
        "__NSArrayM",
        "__NSSetI",
        "__NSSetM",
        "__NSDictionaryI",
        "__NSDictionaryM",
        "__NSCFString",
        "NSTaggedPointerString",
    ];

    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

/// It holds until a hook's method changes, which a change of layout or a class's disposal counts as.
#[derive(Default)]
pub(super) struct PlainClasses {
    /// By metaclass: what `+alloc` makes.
    moulds: Vec<Option<Mould>>,
    /// By class, for those without a `-dealloc` of their own.
    strong_words: Vec<Option<StrongWords>>,
    frequent: [Option<Mould>; Frequent::NAMES.len()],
    /// By `Literal`: whether the message that it stands for can be left out.
    pub literals: [bool; 2],
}

impl PlainClasses {
    pub fn forget(&mut self) {
        self.moulds.clear();
        self.strong_words.clear();
        (self.frequent, self.literals) = Default::default();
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
        let metaclass = self.runtime[id].partner;
        let mould = self.mould_of(id).filter(|_| {
            id == ClassId::below_metaclass(metaclass.0) && self.is_known_to_keep(metaclass, Hook::Allocation)
        });
        put(&mut self.lookups.plain.moulds, metaclass, mould);
    }

    fn mould_of(&self, id: ClassId) -> Option<Mould> {
        let words = u8::try_from(self.runtime[id].instance_size() / 8).ok()?.try_into().ok()?;
        let is_plain = self.has_final_layout(id) && self.is_known_to_keep(id, Hook::Counting);
        is_plain.then_some(Mould { isa: self.runtime[id].object, class: id, words })
    }

    /// An instance whose data is made and filled where it will lie, since to move what was written a moment ago stalls
    /// the processor. The caller charges for its heap bytes.
    #[inline(always)]
    pub fn new_frequent<T: HostData>(
        &mut self,
        class: Frequent,
        make: impl FnOnce() -> T,
        fill: impl FnOnce(&mut T),
    ) -> Result<Owned> {
        let Some(Mould { isa, class, words }) = self.lookups.plain.frequent[class as usize] else {
            let mut data = make();
            fill(&mut data);
            return self.new_frequent_slowly(class, data);
        };
        let (object, data) = self.memory.allocate_hosting(class, isa, 8 * u64::from(words.get()), make)?;
        fill(data);
        Ok(Owned(object))
    }

    #[cold]
    fn new_frequent_slowly(&mut self, class: Frequent, data: impl HostData) -> Result<Owned> {
        let id = self.builtin_class(class.name())?;
        let instance = self.instantiate_hosting(id, data)?;
        self.lookups.plain.frequent[class as usize] = self.mould_of(id);
        Ok(instance)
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
