//! The storage of the built-in arrays. The VM knows it, so that for-in and hot code can read it without a send.
//!
//! Unlike in a `VecDeque` the elements are always one slice, and a few need no allocation. Both ends still take
//! constant time, since there can be room before the first.

use std::ops::Range;

use smallvec::SmallVec;

use crate::memory::{Hold, Holder, HostData, Id};

/// As many as fit beside the object.
const IN_LINE: usize = 5;
/// Keeps tiny lists from moving their elements at every step.
const LEAST_ROOM: usize = 4;

#[derive(Clone, Debug, Default)]
pub struct List {
    /// The elements are those from `start` on. Each is retained.
    cells: SmallVec<[Id; IN_LINE]>,
    start: u32,
    /// Every change adds to it, so that a loop can tell.
    pub mutations: u32,
}

impl From<Vec<Id>> for List {
    #[inline]
    fn from(items: Vec<Id>) -> Self {
        Self { cells: items.into(), ..Self::default() }
    }
}

impl List {
    /// An empty one that has had this many changes.
    pub fn after(mutations: u32) -> Self {
        Self { mutations, ..Self::default() }
    }

    #[inline(always)]
    pub fn items(&self) -> &[Id] {
        &self.cells.as_slice()[self.start as usize..]
    }

    #[inline(always)]
    pub fn items_mut(&mut self) -> &mut [Id] {
        &mut self.cells.as_mut_slice()[self.start as usize..]
    }

    /// What `fill` will allocate.
    #[inline(always)]
    pub fn heap_bytes_for(items: &[Id]) -> usize {
        if items.len() <= IN_LINE { 0 } else { size_of_val(items) }
    }

    /// Gives a new list its elements.
    #[inline(always)]
    pub fn fill(&mut self, items: &[Id]) {
        if items.len() <= IN_LINE {
            items.iter().for_each(|&item| self.cells.push(item));
        } else {
            self.cells = SmallVec::from_slice(items);
        }
    }

    /// Whether `push` needs no memory.
    #[inline(always)]
    pub fn has_room(&self) -> bool {
        self.cells.len() < self.cells.capacity()
    }

    #[inline(always)]
    pub fn push(&mut self, item: Id) {
        if !self.has_room() {
            self.make_room_at_back(1);
        }
        self.cells.push(item);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Id> {
        self.items().last().copied().inspect(|_| self.cells.truncate(self.cells.len() - 1))
    }

    #[inline(always)]
    pub fn can_shift(&self) -> bool {
        !self.items().is_empty() && self.start < u32::MAX
    }

    /// Removes the first element, if `can_shift`.
    #[inline(always)]
    pub fn shift(&mut self) {
        self.start += u32::from(self.can_shift());
    }

    /// Puts `added` in the place of `range`, which must lie inside, by moving the shorter side.
    pub fn splice(&mut self, range: Range<usize>, added: &[Id]) {
        let (length, growth) = (self.items().len(), added.len().saturating_sub(range.len()));
        let is_near_front = range.start < length - range.end && self.cells.len() + growth < i32::MAX as usize;
        if is_near_front {
            self.make_room_at_front(growth);
            let (old, new) = (self.start as usize, self.start as usize + range.len() - added.len());
            self.cells.copy_within(old..old + range.start, new);
            self.start = new as u32;
        } else {
            self.make_room_at_back(growth);
            let (start, end) = (self.start as usize, self.cells.len());
            self.cells.resize(end + growth, Id::NIL);
            self.cells.copy_within(start + range.end..end, start + range.start + added.len());
            self.cells.truncate(end + added.len() - range.len());
        }
        self.items_mut()[range.start..][..added.len()].copy_from_slice(added);
    }

    fn make_room_at_front(&mut self, count: usize) {
        if (self.start as usize) < count {
            let more = count + self.items().len() / 2 + LEAST_ROOM;
            self.cells.insert_many(0, std::iter::repeat_n(Id::NIL, more));
            self.start += more as u32;
        }
    }

    #[inline(never)]
    fn make_room_at_back(&mut self, count: usize) {
        let is_full = self.cells.capacity() - self.cells.len() < count;
        if is_full && self.start as usize >= self.items().len() + 2 * LEAST_ROOM {
            self.cells.drain(..std::mem::take(&mut self.start) as usize);
        }
        self.cells.reserve(if is_full { count.max(LEAST_ROOM) } else { count });
    }
}

impl Holder for List {
    #[inline(always)]
    fn give_up_all(&mut self, give_up: impl FnMut(&mut Id) -> bool) -> bool {
        self.items_mut().iter_mut().all(give_up)
    }
}

impl HostData for List {
    #[inline]
    fn heap_bytes(&self) -> usize {
        if self.cells.spilled() { self.cells.capacity() * size_of::<Id>() } else { 0 }
    }

    fn visit(&self, visit: &mut dyn FnMut(Id, Hold)) {
        self.items().iter().for_each(|&item| visit(item, Hold::Strong));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #[test]
        fn it_behaves_as_a_vector(edits in proptest::collection::vec((0..5, 0..40usize, 0..3usize, 0..4u64), 0..300)) {
            let (mut list, mut model) = (List::default(), Vec::new());
            for (serial, (edit, start, removed, added)) in (0..).step_by(4).zip(edits) {
                match edit {
                    0 => assert_eq!(list.pop(), model.pop()),
                    1 => {
                        list.shift();
                        model.drain(..model.len().min(1));
                    }
                    2 => {
                        list.push(Id(serial));
                        model.push(Id(serial));
                    }
                    _ => {
                        let range = start.min(model.len())..(start + removed).min(model.len());
                        let added: Vec<_> = (serial..serial + added).map(Id).collect();
                        list.splice(range.clone(), &added);
                        model.splice(range, added);
                    }
                }
                assert_eq!(list.items(), model);
            }
        }
    }

    #[test]
    fn a_queue_reuses_its_memory() {
        let mut list = List::from(vec![Id(1); 100]);
        for _ in 0..100_000 {
            list.push(Id(2));
            list.shift();
        }
        assert!(list.heap_bytes() <= 4 * 100 * size_of::<Id>() + 1024);
    }
}
