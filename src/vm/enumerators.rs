//! The `NSEnumerator`s that built-in collections hand out.

use super::enumeration::Enumeration;
use super::{Hook, Owned, Result, Vm};
use crate::memory::{Hold, HostData, Id};
use crate::runtime::List;

pub(super) struct Enumerator {
    walk: Walk,
    /// Keeps a loop's element alive.
    latest: Id,
}

#[derive(Clone, Copy)]
enum Walk {
    /// The collection may still change.
    Unbegun(Id),
    Forwards(Enumeration),
    /// It does not mind changes: removing while walking backwards is an idiom.
    Backwards {
        array: Id,
        remaining: usize,
    },
    Finished,
}

impl HostData for Enumerator {
    fn visit(&self, visit: &mut dyn FnMut(Id, Hold)) {
        let [collection, scratch] = match self.walk {
            Walk::Unbegun(collection) | Walk::Backwards { array: collection, .. } => [collection, Id::NIL],
            Walk::Forwards(state) => state.objects(),
            Walk::Finished => [Id::NIL; 2],
        };
        [collection, scratch, self.latest].into_iter().filter_map(Id::some).for_each(|held| visit(held, Hold::Strong));
    }
}

impl Vm {
    /// For what a for-in loop over `collection` gives.
    pub fn new_enumerator(&mut self, collection: Id) -> Result<Owned> {
        let walk = Walk::Unbegun(self.retain(collection)?);
        self.new_builtin("__NSFastEnumerationEnumerator", Enumerator { walk, latest: Id::NIL })
    }

    pub fn new_reverse_enumerator(&mut self, array: Id) -> Result<Owned> {
        let walk = Walk::Backwards { remaining: self.count_of_array(array)?, array: self.retain(array)? };
        self.new_builtin("__NSArrayReverseEnumerator", Enumerator { walk, latest: Id::NIL })
    }

    #[inline(always)]
    pub fn next_object(&mut self, enumerator: Id) -> Result<Owned> {
        match self.memory.data(enumerator).map_or(Walk::Finished, |it: &Enumerator| it.walk) {
            Walk::Unbegun(collection) => {
                let state = self.start_enumeration(collection)?;
                self.set_walk(enumerator, Walk::Forwards(state));
                self.step_forwards(enumerator, state)
            }
            Walk::Forwards(state) => self.step_forwards(enumerator, state),
            Walk::Backwards { array, remaining } => self.step_backwards(enumerator, array, remaining),
            Walk::Finished => Ok(Owned(Id::NIL)),
        }
    }

    /// Whether a loop over `collection` can take its turns by `next_of_enumerator`.
    pub(super) fn is_plain_enumerator(&self, collection: Id) -> bool {
        self.memory.data::<Enumerator>(collection).is_some()
            && !self.may_have_replaced(Hook::Stepping)
            && !self.may_have_replaced(Hook::Enumeration)
    }

    pub(super) fn next_of_enumerator(&mut self, enumerator: Id) -> Result<Option<Id>> {
        let Owned(element) = self.next_object(enumerator)?;
        let keep = |it: &mut Enumerator| std::mem::replace(&mut it.latest, element);
        let previous = self.memory.data_mut(enumerator).map_or(element, keep);
        self.release(previous).map(|()| element.some())
    }

    #[inline(always)]
    fn step_forwards(&mut self, enumerator: Id, mut state: Enumeration) -> Result<Owned> {
        let evident = self.next_in_list(&mut state).or_else(|| self.next_in_table(&mut state));
        let Some(element) = evident.map_or_else(|| self.next_element(&mut state), |element| Ok(Some(element)))? else {
            self.set_walk(enumerator, Walk::Finished);
            return state.objects().into_iter().try_for_each(|held| self.release(held)).map(|()| Owned(Id::NIL));
        };
        self.set_walk(enumerator, Walk::Forwards(state));
        self.retain(element).map(Owned)
    }

    #[inline(always)]
    fn step_backwards(&mut self, enumerator: Id, array: Id, remaining: usize) -> Result<Owned> {
        let index = remaining.min(self.count_of_array(array)?).checked_sub(1);
        self.set_walk(enumerator, Walk::Backwards { array, remaining: index.unwrap_or(0) });
        let Some(index) = index else { return Ok(Owned(Id::NIL)) };
        match self.plain_items(array).and_then(|items| items.get(index)) {
            Some(&element) => self.retain(element).map(Owned),
            None => self.send(array, "objectAtIndex:", (index,)),
        }
    }

    #[inline(always)]
    fn set_walk(&mut self, enumerator: Id, walk: Walk) {
        if let Some(enumerator) = self.memory.data_mut::<Enumerator>(enumerator) {
            enumerator.walk = walk;
        }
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
