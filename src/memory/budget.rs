//! Keeping within the memory limit.

use super::entry::Entry;
use super::{Memory, MemoryError};

/// What an allocation with a buffer of `words` counts for.
#[inline(always)]
pub(super) fn cost(words: usize) -> u64 {
    (8 * words + size_of::<Entry>()) as u64
}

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

impl Memory {
    /// A new buffer of `words` counts from now on.
    #[inline(always)]
    pub(super) fn count(&mut self, words: usize) {
        self.budget.used += cost(words);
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
    pub(super) fn make_room(&mut self, bytes: u64) -> Result<(), MemoryError> {
        if self.has_room(bytes) || self.audit(bytes) { Ok(()) } else { Err(MemoryError::OutOfMemory) }
    }

    #[inline(always)]
    pub(super) fn has_room(&self, bytes: u64) -> bool {
        (self.budget.used + self.budget.hosted).saturating_add(bytes) <= self.budget.threshold
    }

    #[cold]
    fn audit(&mut self, wanted: u64) -> bool {
        self.shed_spares_beyond(0);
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
