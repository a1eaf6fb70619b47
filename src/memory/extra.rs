//! What few objects have: the side storage of category properties, and associations.
//!
//! Both hang off the allocation table, so nothing that a program writes can reach them.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Id, Memory, MemoryError};

/// One word of a synthesised category property.
#[derive(Clone, Copy, Debug, Default)]
pub struct SideWord {
    pub bits: u64,
    /// Until it is written, `objc_getAssociatedObject` gives nil and not a boxed zero. It is also
    /// false while the word only mirrors an association.
    pub is_set: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Association {
    pub value: Id,
    pub is_strong: bool,
    /// Whether a category property mirrors it. It is out of date once that property is set.
    pub is_mirrored: bool,
}

#[derive(Default)]
pub struct Extra {
    pub side: Box<[SideWord]>,
    /// By key. Boxed, since few objects have any.
    pub associations: Option<Box<IndexMap<u64, Association, FxBuildHasher>>>,
}

impl Association {
    /// What one takes, with its key, its hash and its place in the map's index.
    pub const HOST_BYTES: usize = size_of::<(u64, Self)>() + 2 * size_of::<usize>();
}

impl Extra {
    pub fn associations(&self) -> impl Iterator<Item = (u64, Association)> {
        self.associations.iter().flat_map(|map| map.iter()).map(|(&key, &association)| (key, association))
    }

    fn bytes(&self) -> usize {
        let associations =
            self.associations.as_deref().map_or(0, |map| size_of_val(map) + map.capacity() * Association::HOST_BYTES);
        size_of::<Self>() + size_of_val(&*self.side) + associations
    }
}

pub(super) struct Extras {
    /// The first is always empty and stands for "none", which spares readers a test.
    all: Vec<Extra>,
    vacant: Vec<u32>,
    /// Tagged pointers have no entry to hold the index.
    of_tagged: FxHashMap<Id, usize>,
}

impl Extras {
    pub fn new() -> Self {
        Self { all: vec![Extra::default()], vacant: Vec::new(), of_tagged: FxHashMap::default() }
    }

    fn add(&mut self) -> usize {
        self.vacant.pop().map(|index| index as usize).unwrap_or_else(|| {
            self.all.push(Extra::default());
            self.all.len() - 1
        })
    }

    pub fn discard(&mut self, index: usize) {
        self.all[index] = Extra::default();
        self.vacant.push(index as u32);
    }

    pub fn bytes(&self) -> u64 {
        let vacant = self.vacant.len() * size_of::<Extra>();
        (self.all.iter().map(Extra::bytes).sum::<usize>() - vacant) as u64
    }

    pub fn side_words(&self) -> impl Iterator<Item = u64> {
        self.all.iter().flat_map(|extra| &extra.side).map(|word| word.bits)
    }
}

impl Memory {
    #[inline(always)]
    fn extra_index(&self, object: Id) -> usize {
        match self.object_entry(object) {
            Some(entry) => entry.index(),
            None => self.tagged_extra_index(object),
        }
    }

    #[cold]
    fn tagged_extra_index(&self, object: Id) -> usize {
        self.extras.of_tagged.get(&object).copied().unwrap_or(0)
    }

    /// Empty for an object that has none, and for what is no object.
    #[inline(always)]
    pub fn extra(&self, object: Id) -> &Extra {
        &self.extras.all[self.extra_index(object)]
    }

    /// `None` for an object that has none.
    #[inline(always)]
    pub fn existing_extra_mut(&mut self, object: Id) -> Option<&mut Extra> {
        let index = self.extra_index(object);
        self.extras.all.get_mut(index).filter(|_| index != 0)
    }

    #[inline]
    pub fn extra_mut(&mut self, object: Id) -> Result<&mut Extra, MemoryError> {
        let mut index = self.extra_index(object);
        if index == 0 {
            if !object.is_tagged() {
                self.object_entry_mut(object)?;
            }
            self.charge(size_of::<Extra>() as u64)?;
            index = self.extras.add();
            match self.object_entry_mut(object) {
                Ok(entry) => entry.set_index(index),
                Err(_) => drop(self.extras.of_tagged.insert(object, index)),
            }
        }
        Ok(&mut self.extras.all[index])
    }

    /// The tagged pointers that have an `Extra`.
    pub fn tagged_with_extras(&self) -> impl Iterator<Item = Id> {
        self.extras.of_tagged.keys().copied()
    }

    /// The side storage that a live, untagged object has so far.
    #[inline(always)]
    pub fn side_words(&mut self, object: Id) -> Option<&mut [SideWord]> {
        let index = self.object_entry(object)?.index();
        Some(&mut self.extras.all.get_mut(index)?.side)
    }

    #[inline(always)]
    pub fn side_word(&mut self, object: Id, slot: u32) -> Option<&mut SideWord> {
        self.side_words(object)?.get_mut(slot as usize)
    }
}
