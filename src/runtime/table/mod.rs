//! The hash table behind dictionaries, sets, map tables and hash tables. It keeps insertion order.
//!
//! Entries lie in order in one array, chained by bucket; a small table has no buckets, and is searched whole.
//! Removal leaves a hole, and holes are squeezed out once they are the majority. The table knows
//! hashes only: comparing keys may run the program, so its user walks the chains from outside.

mod digest;
mod draft;
mod policy;

pub use digest::{Digest, INTEGER_HASH_FACTOR};
pub use draft::Draft;
pub use policy::Policy;

use self::digest::scatter;
use crate::memory::{Hold, Holder, HostData, Id};

/// The index of a slot, plus one. Zero ends a chain.
type Link = u32;

const MIN_CAPACITY: usize = 4;
const LARGEST_WITHOUT_BUCKETS: usize = 8;
/// A bucket is small, and a second step along a chain is a mispredicted branch and mostly a cache miss.
const BUCKETS_PER_SLOT: usize = 2;

#[derive(Clone, Copy, Debug, Default)]
pub struct Entry {
    pub key: Id,
    pub value: Id,
    pub digest: Digest,
}

#[derive(Clone, Copy, Debug, Default)]
struct Slot {
    key: Id,
    value: Id,
    digest: Digest,
    /// The next entry of this entry's chain, or `HOLE`.
    next: Link,
}

impl Slot {
    #[inline(always)]
    fn entry(&self) -> Entry {
        Entry { key: self.key, value: self.value, digest: self.digest }
    }
}

const HOLE: Link = Link::MAX;

#[derive(Clone, Debug, Default)]
pub struct Table {
    slots: Box<[Slot]>,
    /// The first entry of each bucket's chain. There are a power of two, or none.
    heads: Box<[Link]>,
    /// All entries lie in `start..end`, and neither end is a hole.
    start: u32,
    end: u32,
    count: u32,
    pub mutations: u32,
    pub policy: Policy,
    /// Whether some key was hashed by a message, and so could answer differently next time.
    pub has_had_asked_keys: bool,
}

impl Table {
    pub fn new(policy: Policy) -> Self {
        Self { policy, ..Self::default() }
    }

    #[inline]
    pub fn with_capacity(count: usize) -> Self {
        let mut table = Self::default();
        if count > 0 {
            table.allocate(if count > LARGEST_WITHOUT_BUCKETS { count.next_power_of_two() } else { count });
        }
        table
    }

    fn allocate(&mut self, capacity: usize) {
        self.slots = vec![Slot::default(); capacity].into();
        self.heads = vec![0; if capacity > LARGEST_WITHOUT_BUCKETS { BUCKETS_PER_SLOT * capacity } else { 0 }].into();
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.count as usize
    }

    /// Neighbouring integer keys get neighbouring buckets, which spares collisions and cache misses.
    /// The bits that do not fit choose an offset, so any other hash is scattered, however poor it is.
    #[inline(always)]
    fn bucket(&self, Digest(digest): Digest) -> usize {
        let length = self.heads.len() as u64;
        let offset = (u64::from(scatter(u64::from(digest) & length.wrapping_neg())) * length) >> 32;
        (u64::from(digest).wrapping_add(offset) & length.wrapping_sub(1)) as usize
    }

    /// The first entry with this digest, or the next after the one at `after`, and its position.
    #[inline(always)]
    pub fn candidate(&self, digest: Digest, after: Option<usize>) -> Option<(usize, Entry)> {
        if self.heads.is_empty() {
            let mut slots = self.slots.get(..self.end as usize)?.iter().enumerate().skip(after.map_or(0, |it| it + 1));
            let found = slots.find(|(_, slot)| slot.digest == digest && slot.next != HOLE);
            return found.map(|(position, slot)| (position, slot.entry()));
        }
        let mut link = match after {
            None => *self.heads.get(self.bucket(digest))?,
            Some(position) => self.slots.get(position)?.next,
        };
        loop {
            let position = (link as usize).wrapping_sub(1);
            let slot = self.slots.get(position)?;
            if slot.digest == digest {
                return Some((position, slot.entry()));
            }
            link = slot.next;
        }
    }

    /// The value under that very key, if the table is small enough to look without a digest.
    #[inline(always)]
    pub fn value_by_identity(&self, key: Id) -> Option<Id> {
        let slots =
            self.slots.get(..self.end as usize).filter(|_| self.heads.is_empty() && !self.has_had_asked_keys)?;
        slots.iter().find(|slot| slot.key == key && slot.next != HOLE).map(|slot| slot.value)
    }

    /// The entries at `position` and after it, each with its position.
    #[inline]
    pub fn entries_from(&self, position: usize) -> impl Iterator<Item = (usize, Entry)> {
        let start = position.max(self.start as usize);
        let slots = self.slots.get(start..self.end as usize).unwrap_or_default();
        (start..).zip(slots).filter(|(_, slot)| slot.next != HOLE).map(|(position, slot)| (position, slot.entry()))
    }

    /// The first of them, in fewer instructions.
    #[inline(always)]
    pub fn key_from(&self, position: usize) -> Option<(usize, Id)> {
        let mut position = position.max(self.start as usize);
        loop {
            let slot = self.slots.get(position).filter(|_| position < self.end as usize)?;
            if slot.next != HOLE {
                return Some((position, slot.key));
            }
            position += 1;
        }
    }

    #[inline]
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.entries_from(0).map(|(_, entry)| entry)
    }

    /// The bytes that the next `push` will allocate.
    #[inline(always)]
    pub fn growth(&self) -> u64 {
        if self.is_full() {
            (roomy_capacity(self.count()) * (size_of::<Slot>() + BUCKETS_PER_SLOT * size_of::<Link>())) as u64
        } else {
            0
        }
    }

    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.end as usize == self.slots.len()
    }

    /// Replaces the entries, leaving room for as many again, and returns the bytes that it allocated.
    pub fn refill(&mut self, entries: &[Entry]) -> u64 {
        self.take();
        self.rebuild(roomy_capacity(entries.len()));
        entries.iter().for_each(|&entry| self.append(entry));
        self.heap_bytes() as u64
    }

    /// Adds an entry whose key is not there yet.
    #[inline(always)]
    pub fn push(&mut self, entry: Entry) {
        if self.is_full() {
            self.rebuild(roomy_capacity(self.count()));
        }
        self.push_in_place(entry);
    }

    /// Like `push`, for a table that is not full.
    #[inline(always)]
    pub fn push_in_place(&mut self, entry: Entry) {
        self.append(entry);
        self.note_change();
    }

    #[inline(always)]
    fn append(&mut self, Entry { key, value, digest }: Entry) {
        let (bucket, position) = (self.bucket(digest), self.end as usize);
        self.end += 1;
        self.count += 1;
        let next = self.heads.get_mut(bucket).map_or(0, |head| std::mem::replace(head, self.end));
        self.slots[position] = Slot { key, value, digest, next };
    }

    #[inline(always)]
    pub fn value_at(&self, position: usize) -> Id {
        self.slots.get(position).map_or(Id::NIL, |slot| slot.value)
    }

    /// Returns the old value. Loops do not count it as a change, since no key comes or goes.
    #[inline(always)]
    pub fn replace_value(&mut self, position: usize, value: Id) -> Id {
        self.slots.get_mut(position).map_or(Id::NIL, |slot| std::mem::replace(&mut slot.value, value))
    }

    pub fn remove(&mut self, position: usize) -> Entry {
        let slot = self.slots[position];
        let (bucket, own_link) = (self.bucket(slot.digest), position as Link + 1);
        match self.heads.get_mut(bucket) {
            None => {}
            Some(head) if *head == own_link => *head = slot.next,
            Some(&mut mut link) => {
                while self.slots[link as usize - 1].next != own_link {
                    link = self.slots[link as usize - 1].next;
                }
                self.slots[link as usize - 1].next = slot.next;
            }
        }
        self.slots[position].next = HOLE;
        self.count -= 1;
        self.trim_holes();
        self.note_change();
        slot.entry()
    }

    fn trim_holes(&mut self) {
        while self.start < self.end && self.slots[self.end as usize - 1].next == HOLE {
            self.end -= 1;
        }
        while self.start < self.end && self.slots[self.start as usize].next == HOLE {
            self.start += 1;
        }
        if self.slots.len() > 16 * MIN_CAPACITY && self.count() < self.slots.len() / 8 {
            self.rebuild(roomy_capacity(self.count()));
        }
    }

    /// Empties the table, and returns one that has its entries.
    pub fn take(&mut self) -> Self {
        let (mutations, has_had_asked_keys) = (self.mutations.wrapping_add(1), self.has_had_asked_keys);
        let empty = Self { mutations, has_had_asked_keys, ..Self::new(self.policy) };
        std::mem::replace(self, empty)
    }

    #[inline(always)]
    fn note_change(&mut self) {
        self.mutations = self.mutations.wrapping_add(1);
    }

    #[inline(never)]
    fn rebuild(&mut self, capacity: usize) {
        let old = self.take();
        self.allocate(capacity);
        old.entries().for_each(|entry| self.append(entry));
    }
}

/// With room for as many again.
fn roomy_capacity(count: usize) -> usize {
    (2 * count).next_power_of_two().max(MIN_CAPACITY)
}

impl Holder for Table {
    #[inline(always)]
    fn give_up_all(&mut self, mut give_up: impl FnMut(&mut Id) -> bool) -> bool {
        let mut slots = self.slots.iter_mut().take(self.end as usize);
        self.policy.is_strong()
            && slots.all(|slot| slot.next == HOLE || give_up(&mut slot.key) && give_up(&mut slot.value))
    }
}

impl HostData for Table {
    #[inline]
    fn heap_bytes(&self) -> usize {
        size_of_val(&*self.slots) + size_of_val(&*self.heads)
    }

    fn visit(&self, visit: &mut dyn FnMut(Id, Hold)) {
        for entry in self.entries() {
            for (object, hold) in [(entry.key, self.policy.keys), (entry.value, self.policy.values)] {
                if let Some(hold) = hold.filter(|_| !object.is_nil()) {
                    visit(object, hold);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn position_of(table: &Table, key: Id, digest: Digest) -> Option<usize> {
        std::iter::successors(table.candidate(digest, None), |&(position, _)| table.candidate(digest, Some(position)))
            .find_map(|(position, entry)| (entry.key == key).then_some(position))
    }

    #[test]
    fn poor_hashes_are_spread_over_the_buckets() {
        let table = Table::with_capacity(4096);
        let hashes: [fn(u64) -> u64; 5] = [
            |index| index,
            |index| index << 12,
            |index| index << 40,
            |index| (index as f64 + 0.5).to_bits(),
            |index| index * 4096 * INTEGER_HASH_FACTOR,
        ];
        for hash in hashes {
            let buckets: std::collections::BTreeSet<_> =
                (0..4096).map(|index| table.bucket(Digest::of(hash(index)))).collect();
            assert!(buckets.len() > 1500, "only {} buckets are used", buckets.len());
        }
    }

    proptest::proptest! {
        #[test]
        fn it_behaves_as_an_ordered_list(toggled in proptest::collection::vec(1..150u64, 0..600)) {
            let (mut table, mut model) = (Table::default(), Vec::new());
            for key in toggled.into_iter().chain(1..150).map(Id) {
                let digest = Digest::of(key.0 % 50);
                match position_of(&table, key, digest) {
                    Some(position) => {
                        assert_eq!(table.remove(position).key, key);
                        model.retain(|&other| other != key);
                    }
                    None => {
                        table.push(Entry { key, value: key, digest });
                        model.push(key);
                    }
                }
                assert_eq!(table.count(), model.len());
            }
            assert_eq!(table.entries().map(|entry| entry.key).collect::<Vec<_>>(), model);
        }
    }
}
