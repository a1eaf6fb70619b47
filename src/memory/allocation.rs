//! Making and freeing allocations.

use super::budget::cost;
use super::entry::{Entry, HOSTS, MAY_HOLD, WEAKLY_HELD};
use super::{Address, ClassId, Contents, Id, MAX_ALLOCATION, Memory, MemoryError, Region};

/// What `malloc` leaves of the limit, so that a program can still say that it got NULL.
const HEAP_HEADROOM: u64 = 64 << 10;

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
        let entry = self.allocate_shape(Contents::Object(class), size.max(8), 0)?;
        // SAFETY: a word was asked for.
        Ok(unsafe { begin_life(entry, isa) })
    }

    /// Like `allocate_object`, if a dead object's bytes are at hand. It calls nothing.
    #[inline(always)]
    pub fn reuse_for_object(&mut self, class: ClassId, isa: Id, size: u32) -> Option<Id> {
        let size = size.max(8);
        let slot = self.take_spare(words_in(size))?;
        // SAFETY: a word was asked for.
        Some(unsafe { begin_life(self.occupy(slot, Contents::Object(class), size), isa) })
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

    /// A vacant slot with a new buffer of `words` zero words.
    #[inline(never)]
    fn fill(&mut self, words: usize) -> Result<usize, MemoryError> {
        self.make_room(cost(words))?;
        let slot = self.take_vacant().ok_or(MemoryError::OutOfMemory)?;
        self.entries[slot].data = self.buffers.take(words).ok_or(MemoryError::OutOfMemory)?;
        self.count(words);
        Ok(slot)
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
        if entry.is_vacant() || entry.shape == Region::Global as u32 {
            return;
        }
        let (words, extra) = (entry.give_up_buffer(), if entry.is_object() { entry.index() } else { 0 });
        self.vacate(address, words);
        if extra != 0 {
            self.extras.discard(extra);
        }
    }

    /// Frees a live object, unless its host data may hold objects, or it has side storage or associations.
    #[inline(always)]
    pub fn try_free_object(&mut self, object: Id) -> bool {
        let plain = self.object_entry_mut(object).ok().filter(|entry| !entry.has(MAY_HOLD) && entry.index() == 0);
        plain.map(Entry::give_up_buffer).map(|words| self.vacate(object.address(), words)).is_some()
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
