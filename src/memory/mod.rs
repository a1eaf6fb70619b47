//! Allocations, checked pointers and reference counts.
//!
//! Every variable in memory, `malloc` block and object is an allocation of its own, with one entry
//! in a table (see `address` for how a pointer finds it). Nothing here sends a message: when a
//! count runs out, the VM is told and does the rest.

#![allow(unsafe_code)]

mod access;
mod address;
mod allocation;
mod budget;
mod buffers;
mod counting;
mod ending;
mod entry;
mod extent;
mod extra;
mod graveyard;
mod hosted;
mod recycling;
mod singletons;

pub use access::Place;
pub use address::{Address, ClassId, Id, MAX_ALLOCATION};
pub use allocation::Mould;
pub use buffers::SMALL_WORDS;
pub use counting::Released;
pub use ending::{Ending, Holder, StrongWords};
pub use entry::{Contents, FIRST_CLASS, Region, TAGGED_SHAPE};
pub use extent::Extent;
pub use extra::{Association, Extra, SideWord};
pub use graveyard::Finding;
pub use hosted::{Hold, HostData, TypeTag};
pub use singletons::Singletons;

use entry::{Entry, IMMORTAL, PINNED};

/// Why an operation on memory was refused. `Memory::examine` finds out more.
#[derive(Clone, Copy, Debug)]
pub enum MemoryError {
    Read {
        address: Address,
        size: u64,
    },
    Write {
        address: Address,
        size: u64,
    },
    /// It is not a live object.
    NotAnObject(Id),
    /// It is not the start of a live `malloc` block.
    InvalidFree(Address),
    OutOfMemory,
}

pub struct Memory {
    entries: Vec<Entry>,
    buffers: buffers::Buffers,
    extras: extra::Extras,
    vacancies: recycling::Vacancies,
    graveyard: graveyard::Graveyard,
    budget: budget::Budget,
    weak_deaths: u64,
}

impl Memory {
    pub fn new(limit: u64) -> Self {
        // Nil counts like an immortal object, so that retain and release need no test for it.
        let null = Entry { count: PINNED, marks: IMMORTAL, ..Entry::vacant(Address::NULL) };
        Self {
            entries: vec![null],
            buffers: buffers::Buffers::default(),
            extras: extra::Extras::new(),
            vacancies: recycling::Vacancies::default(),
            graveyard: graveyard::Graveyard::default(),
            budget: budget::Budget::new(limit),
            weak_deaths: 0,
        }
    }

    /// The entry whose allocation starts exactly at `address`.
    #[inline(always)]
    fn entry(&self, address: Address) -> Option<&Entry> {
        self.entries.get(address.slot()).filter(|entry| entry.base == address)
    }

    #[inline(always)]
    fn entry_mut(&mut self, address: Address) -> Option<&mut Entry> {
        self.entries.get_mut(address.slot()).filter(|entry| entry.base == address)
    }

    #[inline(always)]
    fn object_entry(&self, object: Id) -> Option<&Entry> {
        self.entry(object.address()).filter(|entry| entry.is_object())
    }

    #[inline(always)]
    fn object_entry_mut(&mut self, object: Id) -> Result<&mut Entry, MemoryError> {
        self.entry_mut(object.address()).filter(|entry| entry.is_object()).ok_or(MemoryError::NotAnObject(object))
    }

    /// The number that an inline cache compares: the class, or a lower one for anything else.
    #[inline(always)]
    pub fn shape(&self, object: Id) -> u32 {
        self.shape_in_table(object).unwrap_or(if object.is_tagged() { TAGGED_SHAPE } else { Region::Vacant as u32 })
    }

    #[inline(always)]
    pub fn shape_in_table(&self, object: Id) -> Option<u32> {
        self.entry(object.address()).map(|entry| entry.shape)
    }

    #[inline(always)]
    pub fn has_shape(&self, object: Id, shape: u32) -> bool {
        match self.entries.get(object.address().slot()) {
            Some(entry) => entry.base == object.address() && entry.shape == shape,
            None => {
                std::hint::cold_path();
                object.is_tagged() && shape == TAGGED_SHAPE
            }
        }
    }

    /// The class of a live, untagged object.
    #[inline(always)]
    pub fn class_of(&self, object: Id) -> Option<ClassId> {
        self.object_entry(object).map(|entry| ClassId(entry.shape))
    }

    pub fn set_class(&mut self, object: Id, class: ClassId) -> Result<(), MemoryError> {
        self.object_entry_mut(object).map(|entry| entry.shape = class.0)
    }

    /// What the allocation that starts at `address` holds, and its size.
    pub fn allocation_at(&self, address: Address) -> Option<(Contents, u64)> {
        let entry = self.entry(address).filter(|entry| !entry.is_vacant())?;
        Some((Contents::of_shape(entry.shape), entry.size.into()))
    }

    /// The index that `address` stands for, if it starts an allocation in `region`.
    #[inline(always)]
    pub fn handle_index(&self, address: Address, region: Region) -> Option<usize> {
        self.entry(address).filter(|entry| entry.shape == region as u32).map(Entry::index)
    }

    /// Like `handle_index`, for any address that came from the allocation. Also gives its offset there.
    #[inline(always)]
    pub fn handle_around(&self, address: Address, region: Region) -> Option<(usize, u64)> {
        let entry = self.entries.get(address.slot())?;
        let is_match = entry.shape == region as u32 && entry.base.handle() == address.handle();
        is_match.then(|| (entry.index(), address.0.wrapping_sub(entry.base.0)))
    }

    /// Makes the allocation at `address`, which is no object, stand for `index`.
    pub fn set_handle_index(&mut self, address: Address, index: usize) {
        if let Some(entry) = self.entry_mut(address).filter(|entry| !entry.is_object() && !entry.is_vacant()) {
            entry.set_index(index);
        }
    }

    /// Every live allocation.
    pub fn allocations(&self) -> impl Iterator<Item = (Address, Contents)> {
        let live = self.entries.iter().filter(|entry| !entry.is_vacant());
        live.map(|entry| (entry.base, Contents::of_shape(entry.shape)))
    }
}
