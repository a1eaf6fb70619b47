//! Making and freeing allocations, within the memory limit.

use super::entry::{Entry, HOSTS, MAY_HOLD, WEAKLY_HELD};
use super::{Address, ClassId, Contents, Id, MAX_ALLOCATION, Memory, MemoryError, Region};

/// What an allocation with a buffer of `words` counts for.
#[inline(always)]
fn cost(words: usize) -> u64 {
    (8 * words + size_of::<Entry>()) as u64
}

/// What `malloc` leaves of the limit, so that a program can still say that it got NULL.
const HEAP_HEADROOM: u64 = 64 << 10;

pub(super) struct Budget {
    limit: u64,
    /// The bytes of live and spare allocations with their entries, and those set aside by `reserve`.
    used: u64,
    /// At least the bytes of host data: `charge` adds to it, and only an audit brings it down.
    hosted: u64,
    /// What `used + hosted` may reach before the next audit.
    threshold: u64,
}

impl Budget {
    pub fn new(limit: u64) -> Self {
        Self { limit, used: 0, hosted: 0, threshold: limit }
    }
}

#[inline(always)]
pub(super) fn words_in(size: u32) -> usize {
    (size as usize + 7) >> 3
}

/// `entry` has at least one word.
#[inline(always)]
pub(super) fn begin_life(entry: &mut Entry, isa: Id) -> Id {
    entry.count = 1;
    // SAFETY: as above, and buffers are aligned for words.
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
        self.allocate_shape(Contents::Object(class), size.max(8), 0).map(|entry| begin_life(entry, isa))
    }

    /// Like `allocate_object`, if a dead object's bytes are at hand. It calls nothing.
    #[inline(always)]
    pub fn reuse_for_object(&mut self, class: ClassId, isa: Id, size: u32) -> Option<Id> {
        let size = size.max(8);
        let slot = self.take_spare(words_in(size))?;
        Some(begin_life(self.occupy(slot, Contents::Object(class), size), isa))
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
        self.budget.used += cost(words);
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

    /// The buffer of `words` is given back, and no longer counts.
    #[inline(always)]
    pub(super) fn uncount(&mut self, words: usize) {
        self.budget.used -= cost(words);
    }

    /// Accounts for `bytes` of host data that are about to be allocated. Nothing is given back by
    /// hand: when the total looks too large, an audit asks every `HostData` for its true size.
    #[inline]
    pub fn charge(&mut self, bytes: u64) -> Result<(), MemoryError> {
        self.make_room(bytes)?;
        self.budget.hosted += bytes;
        Ok(())
    }

    /// Sets `bytes` of the limit aside for the interpreter's own use, until `unreserve`.
    pub fn reserve(&mut self, bytes: u64) -> Result<(), MemoryError> {
        self.make_room(bytes)?;
        self.budget.used += bytes;
        Ok(())
    }

    pub fn unreserve(&mut self, bytes: u64) {
        self.budget.used -= bytes;
    }

    pub fn limit(&self) -> u64 {
        self.budget.limit
    }

    pub(super) fn used(&self) -> u64 {
        self.budget.used
    }

    #[inline(always)]
    fn make_room(&mut self, bytes: u64) -> Result<(), MemoryError> {
        if self.has_room(bytes) || self.audit(bytes) { Ok(()) } else { Err(MemoryError::OutOfMemory) }
    }

    #[inline(always)]
    fn has_room(&self, bytes: u64) -> bool {
        (self.budget.used + self.budget.hosted).saturating_add(bytes) <= self.budget.threshold
    }

    #[cold]
    fn audit(&mut self, wanted: u64) -> bool {
        self.shed_spares();
        let budget = &mut self.budget;
        if budget.used.saturating_add(wanted) > budget.limit {
            return false;
        }
        let on_heap = self.entries.iter().filter_map(Entry::host_data).map(|data| data.heap_bytes() as u64);
        budget.hosted = self.extras.bytes() + on_heap.sum::<u64>();
        let total = (budget.used + budget.hosted).saturating_add(wanted);
        // A little headroom keeps a program that lives near its limit from being audited at every step.
        budget.threshold = budget.limit.max(total.min(budget.limit).saturating_add(total.min(budget.limit) / 32));
        total <= budget.limit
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
