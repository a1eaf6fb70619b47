//! The allocation table.
//!
//! Its room is a power of two, so that any address finds some entry by a mask, with no test. The
//! entries beyond those in use are zero, which matches no address and costs no memory until written.

use std::alloc::{Layout, alloc_zeroed, dealloc, handle_alloc_error};
use std::ops::{Deref, DerefMut};

use super::Address;
use super::address::{MAX_SLOTS, SLOT_SHIFT};
use super::entry::Entry;

const FIRST_ROOM: usize = 1 << 10;
/// Big steps leave few old copies behind.
const GROWTH: usize = 8;
const ENTRY_SHIFT: u32 = size_of::<Entry>().ilog2();
const _: () = assert!(size_of::<Entry>().is_power_of_two());

/// As a slice, the entries in use.
pub(super) struct Table {
    first: *mut Entry,
    /// The offset of the last entry that there is room for, which is also the mask.
    last_offset: usize,
    length: usize,
}

impl Table {
    pub fn new(null: Entry) -> Self {
        let mut table = Self::with_room(FIRST_ROOM).unwrap_or_else(|| handle_alloc_error(Layout::new::<Entry>()));
        table.push(null);
        table
    }

    fn with_room(room: usize) -> Option<Self> {
        // SAFETY: the layout is not empty.
        let first = unsafe { alloc_zeroed(Layout::array::<Entry>(room).ok()?) }.cast::<Entry>();
        let mut table =
            (!first.is_null()).then(|| Self { first, last_offset: (room - 1) << ENTRY_SHIFT, length: 0 })?;
        // The highest addresses land here. Measured from a base of zero, their offsets would wrap.
        *table.probe_mut(Address(u64::MAX)) = Entry::vacant(Address::first_in(room - 1));
        Some(table)
    }

    fn room(&self) -> usize {
        (self.last_offset >> ENTRY_SHIFT) + 1
    }

    /// `None` if the table can grow no more.
    pub fn push(&mut self, entry: Entry) -> Option<()> {
        if self.length == self.room() {
            let mut larger = Self::with_room(Some(GROWTH * self.length).filter(|&room| room <= MAX_SLOTS)?)?;
            // SAFETY: it has more room.
            unsafe { larger.first.copy_from_nonoverlapping(self.first, self.length) };
            larger.length = self.length;
            *self = larger;
        }
        // SAFETY: there is room for one more.
        unsafe { self.first.add(self.length).write(entry) };
        self.length += 1;
        Some(())
    }

    #[inline(always)]
    fn place_of(&self, address: Address) -> *mut Entry {
        self.first.wrapping_byte_add((address.0 >> (SLOT_SHIFT - ENTRY_SHIFT)) as usize & self.last_offset)
    }

    /// The entry of the slot of `address`, or else one whose bounds do not hold it.
    #[inline(always)]
    pub fn probe(&self, address: Address) -> &Entry {
        // SAFETY: the mask keeps it in the table, and zero is a valid entry.
        unsafe { &*self.place_of(address) }
    }

    #[inline(always)]
    pub fn probe_mut(&mut self, address: Address) -> &mut Entry {
        // SAFETY: as for `probe`, and the borrow is unique.
        unsafe { &mut *self.place_of(address) }
    }
}

const _: () = assert!((MAX_SLOTS / FIRST_ROOM).ilog2().is_multiple_of(GROWTH.ilog2()));

impl Deref for Table {
    type Target = [Entry];

    #[inline(always)]
    fn deref(&self) -> &[Entry] {
        // SAFETY: `push` has written that many.
        unsafe { std::slice::from_raw_parts(self.first, self.length) }
    }
}

impl DerefMut for Table {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Entry] {
        // SAFETY: as for `deref`, and the borrow is unique.
        unsafe { std::slice::from_raw_parts_mut(self.first, self.length) }
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        // SAFETY: `with_room` allocated it with this layout.
        unsafe { dealloc(self.first.cast(), Layout::array::<Entry>(self.room()).unwrap_unchecked()) }
    }
}
