//! Reusing slots without letting a stale pointer become valid again.
//!
//! A freed slot is reused at once, while it is still in the cache, under its next generation. When
//! its generations run out it rests until a million more allocations have been made. A slot that a
//! weak variable may still name rests until a sweep of all memory finds no such name.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::address::MAX_SLOTS;
use super::buffers::{SMALL_WORDS, clear};
use super::entry::{Entry, FIRST_CLASS, WEAKLY_HELD};
use super::{Address, Memory};

/// Rather than grow, the table takes back the spare slots of a size that has more than this.
const MANY_SPARES: u32 = 1 << 15;
/// It looks for those once in this many new slots.
const SLOTS_BETWEEN_LOOKS: usize = 1 << 12;
pub(super) const MOST_AHEAD: usize = 32;
const RESTING_ALLOCATIONS: u64 = 1 << 20;

/// Vacant slots, linked through their entries. Slot 0 is NULL's, so it ends a list.
#[derive(Clone, Copy, Default)]
struct Slots {
    first: u32,
    length: u32,
}

impl Slots {
    #[inline(always)]
    fn push(&mut self, entry: &mut Entry, slot: usize) {
        entry.set_index(self.first as usize);
        (self.first, self.length) = (slot as u32, self.length + 1);
    }

    #[inline(always)]
    fn pop(&mut self, entries: &[Entry]) -> Option<usize> {
        let slot = self.first as usize;
        (slot != 0).then(|| {
            // SAFETY: lists hold only slots of the table, which never shrinks.
            (self.first, self.length) = (unsafe { entries.get_unchecked(slot) }.index() as u32, self.length - 1);
            slot
        })
    }
}

#[derive(Default)]
pub(super) struct Vacancies {
    /// Slots that still have a buffer, by its words.
    spare: [Slots; SMALL_WORDS + 1],
    bare: Slots,
    /// Each with the value of `allocations` from which it may be used.
    resting: VecDeque<(u64, u32)>,
    awaiting_sweep: Vec<u32>,
    /// How many of those the last sweep had to keep.
    survivors: usize,
    pub allocations: u64,
    only_new_slots: bool,
}

impl Memory {
    /// Whatever `allocate` makes lies above everything made before.
    pub fn with_rising_addresses<T>(&mut self, allocate: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.set_rising_addresses(true);
        let result = allocate(self);
        self.set_rising_addresses(before);
        result
    }

    /// Returns the previous setting.
    pub fn set_rising_addresses(&mut self, rising: bool) -> bool {
        std::mem::replace(&mut self.vacancies.only_new_slots, rising)
    }

    /// A vacant slot whose buffer is `words` zero words.
    #[inline(always)]
    pub(super) fn take_spare(&mut self, words: usize) -> Option<usize> {
        if self.vacancies.only_new_slots {
            return None;
        }
        let slot = self.vacancies.spare.get_mut(words)?.pop(&self.entries)?;
        // SAFETY: a spare slot is in the table, and owns a buffer of its list's size.
        unsafe { clear(self.entries.get_unchecked(slot).data, words) };
        Some(slot)
    }

    /// Lists vacant slots with buffers of `words` as spare, the first to be taken first.
    pub(super) fn add_spares(&mut self, slots: &[usize], words: usize) {
        slots.iter().rev().for_each(|&slot| self.vacancies.spare[words].push(&mut self.entries[slot], slot));
    }

    /// How many spare slots of `words` are worth making ahead, so that most allocations find one.
    pub(super) fn spares_wanted(&self, words: usize) -> usize {
        if words > SMALL_WORDS || self.vacancies.only_new_slots { 0 } else { (self.entries.len() >> 8).min(MOST_AHEAD) }
    }

    /// A vacant slot without a buffer.
    #[inline(always)]
    pub(super) fn take_vacant(&mut self) -> Option<usize> {
        if self.entries.len().is_multiple_of(SLOTS_BETWEEN_LOOKS) && self.vacancies.bare.length == 0 {
            self.shed_spares_beyond(MANY_SPARES);
        }
        let Vacancies { bare, resting, allocations, only_new_slots, .. } = &mut self.vacancies;
        if !*only_new_slots {
            let rested = || resting.pop_front_if(|(ready, _)| ready <= allocations).map(|(_, slot)| slot as usize);
            if let Some(slot) = bare.pop(&self.entries).or_else(rested) {
                return Some(slot);
            }
        }
        let slot = self.entries.len();
        // Big steps leave few old copies behind, and room that is not yet used costs nothing.
        let more = if slot < self.entries.capacity() { 0 } else { (7 * slot).min(MAX_SLOTS - slot) };
        (slot < MAX_SLOTS && self.entries.try_reserve_exact(more).is_ok()).then(|| {
            self.entries.push(Entry::vacant(Address::first_in(slot)));
            slot
        })
    }

    /// Takes back the slot of the live allocation at `address`, and its buffer of `words`.
    #[inline(always)]
    pub(super) fn vacate(&mut self, address: Address, words: usize, is_object: bool) {
        if !self.try_make_spare(address, words, is_object) {
            self.recycle_bare(address, words);
        }
    }

    /// Does `vacate`, if the slot can keep its buffer. It calls nothing.
    #[inline(always)]
    pub(super) fn try_make_spare(&mut self, address: Address, words: usize, is_object: bool) -> bool {
        let (Some(next), Some(spare), Some(entry)) =
            (address.next_generation(), self.vacancies.spare.get_mut(words), self.entries.get_mut(address.slot()))
        else {
            return false;
        };
        let shape = entry.vacate(next);
        spare.push(entry, address.slot());
        self.graveyard.record(address, shape, is_object);
        true
    }

    /// Gives back the buffers of the spare slots, but for so many of each size.
    #[cold]
    pub(super) fn shed_spares_beyond(&mut self, kept: u32) {
        for words in 0..=SMALL_WORDS {
            while self.vacancies.spare[words].length > kept
                && let Some(slot) = self.vacancies.spare[words].pop(&self.entries)
            {
                self.give_back_buffer(slot, words);
                self.vacancies.bare.push(&mut self.entries[slot], slot);
            }
        }
    }

    fn give_back_buffer(&mut self, vacant: usize, words: usize) {
        // SAFETY: the entry's size is zero by now, so nothing reaches the buffer.
        unsafe { self.buffers.give_back(self.entries[vacant].data, words) };
        self.uncount(words);
    }

    #[inline(never)]
    fn recycle_bare(&mut self, address: Address, words: usize) {
        let (slot, next) = (address.slot(), address.next_generation());
        let shape = self.entries[slot].vacate(next.unwrap_or(Address::first_in(slot)));
        self.graveyard.record(address, shape, shape >= FIRST_CLASS);
        self.give_back_buffer(slot, words);
        let entry = &mut self.entries[slot];
        match next {
            Some(_) => self.vacancies.bare.push(entry, slot),
            None if entry.has(WEAKLY_HELD) => self.vacancies.awaiting_sweep.push(slot as u32),
            None => self.put_to_rest(slot),
        }
    }

    fn put_to_rest(&mut self, slot: usize) {
        self.vacancies.resting.push_back((self.vacancies.allocations + RESTING_ALLOCATIONS, slot as u32));
    }

    /// Whether enough slots are waiting to pay for a sweep.
    pub fn wants_sweep(&self) -> bool {
        let waiting = self.vacancies.awaiting_sweep.len() - self.vacancies.survivors;
        waiting >= 4096 && waiting as u64 >= self.used() / 512
    }

    /// Lets go of the waiting slots that no word of memory, host data or `registers` names.
    pub fn sweep(&mut self, registers: &[u64]) {
        let waiting = std::mem::take(&mut self.vacancies.awaiting_sweep);
        let mut unnamed: FxHashSet<usize> = waiting.iter().map(|&slot| slot as usize).collect();
        let mut see = |word: u64| {
            unnamed.remove(&Address(word).slot());
        };
        registers.iter().copied().chain(self.entries.iter().flat_map(Entry::words)).for_each(&mut see);
        self.extras.side_words().for_each(&mut see);
        self.entries.iter().filter_map(Entry::host_data).for_each(|data| data.visit(&mut |object, _| see(object.0)));
        for slot in waiting {
            if unnamed.contains(&(slot as usize)) {
                self.entries[slot as usize].marks = 0;
                self.put_to_rest(slot as usize);
            } else {
                self.vacancies.awaiting_sweep.push(slot);
            }
        }
        self.vacancies.survivors = self.vacancies.awaiting_sweep.len();
    }
}
