//! What `-reverseObjectEnumerator` gives. It does not mind changes: removing while walking backwards is an idiom.

use super::{Hook, Owned, Result, Vm};
use crate::memory::{Hold, HostData, Id};
use crate::runtime::List;

pub(super) struct ReverseWalk {
    array: Id,
    remaining: usize,
    /// Keeps a loop's element alive.
    latest: Id,
}

impl HostData for ReverseWalk {
    fn visit(&self, visit: &mut dyn FnMut(Id, Hold)) {
        [self.array, self.latest].into_iter().filter_map(Id::some).for_each(|held| visit(held, Hold::Strong));
    }
}

impl ReverseWalk {
    /// The next index into an array that now has `count` elements.
    #[inline(always)]
    fn step(&mut self, count: usize) -> Option<usize> {
        let index = self.remaining.min(count).checked_sub(1);
        self.remaining = index.unwrap_or(0);
        index
    }
}

impl Vm {
    pub fn new_reverse_walk(&mut self, array: Id) -> Result<Owned> {
        let (remaining, array) = (self.count_of_array(array)?, self.retain(array)?);
        self.new_builtin("__NSArrayReverseEnumerator", ReverseWalk { array, remaining, latest: Id::NIL })
    }

    /// What `-nextObject` does.
    #[inline(always)]
    pub fn step_backwards(&mut self, enumerator: Id) -> Result<Owned> {
        let array = self.memory.data(enumerator).map_or(Id::NIL, |walk: &ReverseWalk| walk.array);
        let count = self.count_of_array(array)?;
        let index = self.memory.data_mut(enumerator).and_then(|walk: &mut ReverseWalk| walk.step(count));
        let Some(index) = index else { return Ok(Owned(Id::NIL)) };
        match self.plain_items(array).and_then(|items| items.get(index)) {
            Some(&element) => self.retain(element).map(Owned),
            None => self.send(array, "objectAtIndex:", (index,)),
        }
    }

    /// Whether a loop over `collection` can take its turns by `next_backwards`.
    pub(super) fn is_plain_reverse_walk(&self, collection: Id) -> bool {
        self.memory.data::<ReverseWalk>(collection).is_some()
            && !self.may_have_replaced(Hook::Stepping)
            && !self.may_have_replaced(Hook::Enumeration)
    }

    #[inline(always)]
    pub(super) fn next_backwards(&mut self, enumerator: Id) -> Result<Option<Id>> {
        let Owned(element) = self.step_backwards(enumerator)?;
        let keep = |walk: &mut ReverseWalk| std::mem::replace(&mut walk.latest, element);
        let previous = self.memory.data_mut(enumerator).map_or(element, keep);
        self.release(previous).map(|()| element.some())
    }

    #[inline(always)]
    fn count_of_array(&mut self, array: Id) -> Result<usize> {
        self.plain_items(array).map(<[Id]>::len).map_or_else(|| self.send(array, "count", ()), Ok)
    }

    #[inline(always)]
    fn plain_items(&self, array: Id) -> Option<&[Id]> {
        self.memory.data(array).filter(|_| !self.may_have_replaced(Hook::Stepping)).map(List::items)
    }
}
