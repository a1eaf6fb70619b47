//! One row of the allocation table.

use std::ptr::NonNull;

use super::{Address, ClassId};

/// What an allocation that is not an object is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Region {
    /// Read-only: a string literal, or text that the runtime hands out.
    Literal,
    /// Read-only: the name that a `SEL` points at.
    Selector,
    /// Made by `malloc`.
    Heap,
    Local,
    Global,
    /// A buffer that lasts until the pool drains, such as that of `UTF8String`.
    Pooled,
    /// The arguments behind a `va_list`.
    Arguments,
    Function,
    Method,
    Ivar,
    Property,
    /// Nothing: a free slot, or that of NULL.
    Vacant,
}

impl Region {
    const ALL: [Self; 12] = {
        use Region::*;
        [Literal, Selector, Heap, Local, Global, Pooled, Arguments, Function, Method, Ivar, Property, Vacant]
    };
}

/// What an allocation holds. Regions and classes share one number, which inline caches compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents {
    Bytes(Region),
    Object(ClassId),
}

/// The number that stands for the class of a tagged pointer.
pub const TAGGED_SHAPE: u32 = Region::ALL.len() as u32;
pub const FIRST_CLASS: u32 = TAGGED_SHAPE + 1;

impl Contents {
    #[inline(always)]
    pub(super) const fn shape(self) -> u32 {
        match self {
            Self::Bytes(region) => region as u32,
            Self::Object(class) => class.0,
        }
    }

    pub(super) fn of_shape(shape: u32) -> Self {
        Region::ALL.get(shape as usize).map_or(Self::Object(ClassId(shape)), |&region| Self::Bytes(region))
    }
}

/// The count of an object that releases must not free. It is reset before it can run down.
pub(super) const PINNED: i32 = 1 << 30;

pub(super) const DYING: u32 = 1 << 31;
pub(super) const IMMORTAL: u32 = 1 << 30;
/// Some generation of this slot has been stored in a weak variable.
pub(super) const WEAKLY_HELD: u32 = 1 << 29;
/// Host data lies before its bytes.
pub(super) const HOSTS: u32 = 1 << 28;
/// Its host data may hold other objects.
pub(super) const MAY_HOLD: u32 = 1 << 27;
const FLAGS: u32 = DYING | IMMORTAL | WEAKLY_HELD | HOSTS | MAY_HOLD;

pub(super) struct Entry {
    /// The first address. In a vacant slot, that of the next allocation.
    pub base: Address,
    /// Valid for `size` bytes, rounded up to a word.
    pub data: NonNull<u8>,
    pub size: u32,
    pub shape: u32,
    /// Positive for an ordinary object, so that one test admits it to the fast paths. Zero for
    /// what is not an object, and negated where the class overrides `retain` or `release`.
    pub count: i32,
    /// Flags, and an index: an object's `Extra`, what a handle stands for, or the next vacant slot.
    pub marks: u32,
}

impl Entry {
    pub fn vacant(base: Address) -> Self {
        Self { base, data: NonNull::dangling(), size: 0, shape: Region::Vacant as u32, count: 0, marks: 0 }
    }

    /// Makes it vacant, with the first address of its next allocation, and returns the shape that it had.
    #[inline(always)]
    pub fn vacate(&mut self, next: Address) -> u32 {
        (self.base, self.size, self.count, self.marks) = (next, 0, 0, self.marks & WEAKLY_HELD);
        std::mem::replace(&mut self.shape, Region::Vacant as u32)
    }

    #[inline(always)]
    pub fn index(&self) -> usize {
        (self.marks & !FLAGS) as usize
    }

    #[inline(always)]
    pub fn set_index(&mut self, index: usize) {
        self.marks = self.marks & FLAGS | index as u32 & !FLAGS;
    }

    #[inline(always)]
    pub fn has(&self, flag: u32) -> bool {
        self.marks & flag != 0
    }

    #[inline(always)]
    pub fn is_object(&self) -> bool {
        self.shape >= FIRST_CLASS
    }

    #[inline(always)]
    pub fn is_writable(&self) -> bool {
        self.shape > Region::Selector as u32
    }

    pub fn is_vacant(&self) -> bool {
        self.shape == Region::Vacant as u32
    }
}

const _: () = assert!(size_of::<Entry>() <= 32);
