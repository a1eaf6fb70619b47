//! Making and freeing allocations.

use std::num::NonZeroU8;

use super::budget::cost;
use super::entry::{Entry, HOSTS, WEAKLY_HELD};
use super::recycling::MOST_AHEAD;
use super::{Address, ClassId, Contents, Id, MAX_ALLOCATION, Memory, MemoryError, Place, Region};

/// What `malloc` leaves of the limit, so that a program can still say that it got NULL.
const HEAP_HEADROOM: u64 = 64 << 10;

/// All that it takes to make a small instance of a class.
#[derive(Clone, Copy)]
pub struct Mould {
    pub isa: Id,
    pub class: ClassId,
    pub words: NonZeroU8,
}

#[inline(always)]
pub(super) fn words_in(size: u32) -> usize {
    (size as usize + 7) >> 3
}

/// # Safety
/// `entry` has at least one word.
#[inline(always)]
pub(super) unsafe fn begin_life(entry: &mut Entry, isa: Id) -> Id {
    entry.count = 1;
    // SAFETY: the caller's promise, and buffers are aligned for words.
    unsafe { entry.data.cast::<u64>().write(isa.0.to_le()) };
    Id(entry.base.0)
}

impl Memory {
    /// `size` zero bytes.
    #[inline(always)]
    pub fn allocate(&mut self, region: Region, size: u64) -> Result<Address, MemoryError> {
        if region == Region::Heap {
            self.make_room(size.saturating_add(HEAP_HEADROOM))?;
        }
        self.allocate_shape(Contents::Bytes(region), size, 0).map(|entry| entry.base)
    }

    /// Like `allocate`, if a dead allocation's bytes are at hand. It calls nothing.
    #[inline(always)]
    pub fn reuse_for_local(&mut self, size: u32) -> Option<Address> {
        let slot = self.take_spare(words_in(size))?;
        Some(self.occupy(slot, Contents::Bytes(Region::Local), size).base)
    }

    /// Like `free`, for a small local or `va_list`. It calls nothing.
    #[inline(always)]
    pub fn try_free_local(&mut self, address: Address) -> bool {
        let is_local = |entry: &&Entry| entry.shape == Region::Local as u32 || entry.shape == Region::Arguments as u32;
        let Some(entry) = self.entry(address).filter(is_local) else { return false };
        self.try_make_spare(address, words_in(entry.size), false)
    }

    /// A copy of `bytes`, at a higher address than any so far.
    pub fn allocate_lasting(&mut self, region: Region, bytes: &[u8]) -> Result<Address, MemoryError> {
        let address = self.with_rising_addresses(|memory| memory.allocate(region, bytes.len() as u64))?;
        self.entries[address.slot()].bytes_mut().copy_from_slice(bytes);
        Ok(address)
    }

    /// An opaque pointer that stands for `index`.
    pub fn allocate_handle(&mut self, region: Region, index: usize) -> Result<Address, MemoryError> {
        let address = self.allocate(region, 0)?;
        self.set_handle_index(address, index);
        Ok(address)
    }

    /// A zeroed object with one reference. `size` covers at least the `isa`.
    #[inline(always)]
    pub fn allocate_object(&mut self, class: ClassId, isa: Id, size: u64) -> Result<Id, MemoryError> {
        self.allocate_with_header(class, isa, size, [])
    }

    /// Like `allocate_object`, if a dead object's bytes are at hand. It calls nothing.
    #[inline(always)]
    pub fn reuse_for_object(&mut self, mould: Mould) -> Option<Id> {
        let slot = self.take_spare(mould.words.get().into())?;
        let entry = self.occupy(slot, Contents::Object(mould.class), 8 * u32::from(mould.words.get()));
        // SAFETY: a word was asked for.
        Some(unsafe { begin_life(entry, mould.isa) })
    }

    /// Like `allocate_object`, with these words after the `isa` if there is room for them.
    #[inline(always)]
    pub fn allocate_with_header<const N: usize>(
        &mut self,
        class: ClassId,
        isa: Id,
        size: u64,
        header: [u64; N],
    ) -> Result<Id, MemoryError> {
        let entry = self.allocate_shape(Contents::Object(class), size.max(8), 0)?;
        if let Some([_, words @ ..]) = entry.bytes_mut().as_chunks_mut().0.get_mut(..=N) {
            words.iter_mut().zip(header).for_each(|(bytes, word)| *bytes = word.to_le_bytes());
        }
        // SAFETY: a word was asked for.
        Ok(unsafe { begin_life(entry, isa) })
    }

    /// A copy of `words` that stands for `index`.
    #[inline(always)]
    pub fn allocate_words(&mut self, region: Region, index: usize, words: &[u64]) -> Result<Address, MemoryError> {
        let entry = self.allocate_shape(Contents::Bytes(region), size_of_val(words) as u64, 0)?;
        entry.set_index(index);
        // SAFETY: that many were asked for.
        unsafe { Place(entry.data.as_ptr()).write_words(words) };
        Ok(entry.base)
    }

    /// The buffer has `more_words` beyond what `size` needs.
    #[inline(always)]
    pub(super) fn allocate_shape(
        &mut self,
        contents: Contents,
        size: u64,
        more_words: usize,
    ) -> Result<&mut Entry, MemoryError> {
        if size > MAX_ALLOCATION {
            return Err(MemoryError::OutOfMemory);
        }
        let words = words_in(size as u32) + more_words;
        let slot = match self.take_spare(words) {
            Some(slot) => slot,
            None => self.fill(words)?,
        };
        Ok(self.occupy(slot, contents, size as u32))
    }

    #[inline(always)]
    fn occupy(&mut self, slot: usize, contents: Contents, size: u32) -> &mut Entry {
        self.vacancies.allocations += 1;
        // SAFETY: vacancies list only slots of the table, which never shrinks.
        let entry = unsafe { self.entries.get_unchecked_mut(slot) };
        (entry.size, entry.shape) = (size, contents.shape());
        entry.marks &= WEAKLY_HELD;
        entry
    }

    /// A vacant slot with a new buffer of `words` zero words. It makes some spare ones too.
    #[inline(never)]
    fn fill(&mut self, words: usize) -> Result<usize, MemoryError> {
        self.make_room(cost(words))?;
        let first = self.new_slot(words).ok_or(MemoryError::OutOfMemory)?;
        let wanted = self.spares_wanted(words);
        if wanted > 0 && self.has_room(wanted as u64 * cost(words)) {
            let (mut slots, mut count) = ([0; MOST_AHEAD], 0);
            while count < wanted
                && let Some(slot) = self.new_slot(words)
            {
                (slots[count], count) = (slot, count + 1);
            }
            self.add_spares(&slots[..count], words);
        }
        Ok(first)
    }

    #[inline(always)]
    fn new_slot(&mut self, words: usize) -> Option<usize> {
        let slot = self.take_vacant()?;
        self.entries[slot].data = self.buffers.take(words)?;
        self.count(words);
        Some(slot)
    }

    /// Turns a `malloc` block into an object with one reference, if it is one.
    pub fn construct_object(&mut self, block: Address, class: ClassId) -> Option<Id> {
        let entry = self.entry_mut(block).filter(|entry| entry.shape == Region::Heap as u32)?;
        (entry.shape, entry.count) = (class.0, 1);
        Some(Id(block.0))
    }

    /// Undoes `construct_object`.
    pub fn deconstruct_object(&mut self, object: Id) {
        self.drop_data(object);
        let Ok(entry) = self.object_entry_mut(object) else { return };
        let extra = entry.index();
        (entry.shape, entry.count, entry.marks) = (Region::Heap as u32, 0, entry.marks & (WEAKLY_HELD | HOSTS));
        if extra != 0 {
            self.extras.discard(extra);
        }
    }

    /// C's `free`.
    pub fn free_heap(&mut self, address: Address) -> Result<(), MemoryError> {
        self.handle_index(address, Region::Heap).ok_or(MemoryError::InvalidFree(address))?;
        self.free(address);
        Ok(())
    }

    /// Frees the allocation that starts at `address`, if there is one. Globals stay, since linked
    /// code points straight at their bytes.
    #[inline(always)]
    pub fn free(&mut self, address: Address) {
        let Some(entry) = self.entry_mut(address) else { return };
        if entry.is_object() || entry.has(HOSTS) {
            self.free_with_attachments(address);
        } else if !entry.is_vacant() && entry.shape != Region::Global as u32 {
            let words = words_in(entry.size);
            self.vacate(address, words, false);
        }
    }

    #[inline(never)]
    fn free_with_attachments(&mut self, address: Address) {
        let entry = &mut self.entries[address.slot()];
        let (words, is_object) = (entry.give_up_buffer(), entry.is_object());
        let extra = if is_object { entry.index() } else { 0 };
        self.vacate(address, words, is_object);
        if extra != 0 {
            self.extras.discard(extra);
        }
    }

    /// Frees a live object, unless it has side storage or associations. What it holds is not released.
    #[inline(always)]
    pub fn try_free_object(&mut self, object: Id) -> bool {
        let plain = self.object_entry_mut(object).ok().filter(|entry| entry.index() == 0);
        plain.map(Entry::give_up_buffer).map(|words| self.vacate(object.address(), words, true)).is_some()
    }
}

impl Drop for Memory {
    fn drop(&mut self) {
        for entry in self.entries.iter_mut().filter(|entry| !entry.is_vacant()) {
            let words = entry.give_up_buffer();
            // SAFETY: a live entry owns its buffer.
            unsafe { self.buffers.give_back(entry.data, words) };
        }
    }
}
