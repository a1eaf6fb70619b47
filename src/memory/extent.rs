//! Runs of host memory that have been looked up once, for several accesses.

use super::entry::Entry;
use super::{Address, Id, Memory, Place};

/// Like a `Place`, it must be used before anything is freed or resized.
#[derive(Clone, Copy)]
pub struct Extent {
    pub start: *mut u8,
    /// In bytes, or in elements if it was made of a slice.
    pub size: u64,
}

impl Extent {
    #[inline(always)]
    pub fn of<T>(elements: &mut [T]) -> Self {
        Self { start: elements.as_mut_ptr().cast(), size: elements.len() as u64 }
    }

    /// # Safety
    /// It was made of a slice of `T`, which is still there and not borrowed.
    #[inline(always)]
    pub unsafe fn slice<'a, T>(self) -> &'a mut [T] {
        // SAFETY: the caller's promise.
        unsafe { std::slice::from_raw_parts_mut(self.start.cast(), self.size as usize) }
    }

    /// The `size` bytes at `offset`, if they lie inside.
    #[inline(always)]
    pub fn place(self, offset: u64, size: u32) -> Option<Place> {
        (offset.checked_add(size.into())? <= self.size).then(|| self.at(offset))
    }

    /// Like `place`, and quicker, since the sum cannot wrap.
    #[inline(always)]
    pub fn field(self, offset: u32, size: u32) -> Option<Place> {
        self.place(offset.into(), size)
    }

    /// Element `index` of an array that fills it.
    #[inline(always)]
    pub fn element(self, index: u64, size: u32) -> Option<Place> {
        (index < self.size / u64::from(size)).then(|| self.at(index * u64::from(size)))
    }

    #[inline(always)]
    fn at(self, offset: u64) -> Place {
        Place(self.start.wrapping_add(offset as usize))
    }
}

impl Entry {
    #[inline(always)]
    fn extent_from(&self, address: Address) -> Option<Extent> {
        let offset = address.0.wrapping_sub(self.base.0);
        let size = u64::from(self.size).checked_sub(offset)?;
        Some(Extent { start: self.data.as_ptr().wrapping_add(offset as usize), size })
    }
}

impl Memory {
    /// The bytes from `address` to the end of its allocation.
    #[inline(always)]
    pub fn readable_from(&self, address: Address) -> Option<Extent> {
        self.entries.get(address.slot())?.extent_from(address)
    }

    #[inline(always)]
    pub fn writable_from(&mut self, address: Address) -> Option<Extent> {
        self.entries.get(address.slot()).filter(|entry| entry.is_writable())?.extent_from(address)
    }

    /// The bytes of a live object. Beside a test of its shape, it costs no second lookup.
    #[inline(always)]
    pub fn extent_of(&mut self, object: Id) -> Option<Extent> {
        self.entry(object.address()).map(|entry| Extent { start: entry.data.as_ptr(), size: entry.size.into() })
    }
}
