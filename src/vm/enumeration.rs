//! For-in loops. A built-in array, dictionary, set or enumerator is walked directly; anything else by
//! `NSFastEnumeration`.

use super::enumerators::Enumerator;
use super::{Hook, Result, Vm};
use crate::bytecode::{FOR_IN_REGISTERS, Layout};
use crate::memory::{Address, ClassId, Id};
use crate::runtime::{List, Table};

const BATCH: u64 = 16;
/// A scratch object holds Apple's `NSFastEnumerationState` and the buffer for one batch.
const STATE: u64 = 8;
const ITEMS_POINTER: u64 = STATE + 8;
const MUTATIONS_POINTER: u64 = STATE + 16;
const BUFFER: u64 = STATE + 64;

/// The registers of one loop.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub(super) struct Enumeration {
    collection: Id,
    next: u64,
    /// The length of the current batch. A whole `List` is one batch; of a `Table`, the keys still to come.
    end: u64,
    mutations: u64,
    /// Nil while the collection is walked directly.
    scratch: Id,
}

const _: () = assert!(size_of::<Enumeration>() == 8 * FOR_IN_REGISTERS as usize);

impl Enumeration {
    /// The collection and the scratch object, which whoever keeps the state must release.
    pub fn objects(&self) -> [Id; 2] {
        [self.collection, self.scratch]
    }

    #[inline(always)]
    pub fn is_by_message(&self) -> bool {
        !self.scratch.is_nil()
    }

    #[inline(always)]
    pub fn next_of(&mut self, items: &[Id]) -> Option<Id> {
        items.get(self.next as usize).copied().inspect(|_| self.next += 1)
    }
}

#[derive(Default)]
struct ScratchClass(Option<ClassId>);

impl Vm {
    #[inline(always)]
    pub(super) fn start_enumeration(&mut self, collection: Id) -> Result<Enumeration> {
        self.start_directly(collection).map_or_else(|| self.start_any_enumeration(collection), Ok)
    }

    /// The count of changes and of elements, for a collection that can be walked directly.
    #[inline(always)]
    fn progress_marks(&self, collection: Id) -> Option<(u64, u64)> {
        if let Some(list) = self.memory.data::<List>(collection) {
            return Some((list.mutations.into(), list.items().len() as u64));
        }
        let table = self.memory.data::<Table>(collection).filter(|table| !table.policy.is_weak())?;
        Some((table.mutations.into(), table.count() as u64))
    }

    /// `None` unless `collection` is nil or a built-in one. It calls nothing.
    #[inline(always)]
    pub(super) fn start_directly(&self, collection: Id) -> Option<Enumeration> {
        let (mutations, end) = match self.progress_marks(collection) {
            Some(marks) => self.built_in_keeps(collection, Hook::Enumeration).then_some(marks)?,
            None => collection.is_nil().then_some((0, 0))?,
        };
        Some(Enumeration { collection, end, mutations, ..Enumeration::default() })
    }

    fn start_any_enumeration(&mut self, collection: Id) -> Result<Enumeration> {
        let mut state = Enumeration { collection, ..Enumeration::default() };
        let class = self.class_of(collection)?;
        match self.progress_marks(collection) {
            Some(start) if !self.overrides(class, Hook::Enumeration)? => (state.mutations, state.end) = start,
            None if self.is_plain_enumerator(collection) => {}
            _ => state.scratch = self.new_scratch()?,
        }
        Ok(state)
    }

    fn new_scratch(&mut self) -> Result<Id> {
        let class = match self.state::<ScratchClass>().0 {
            Some(class) => class,
            None => self.box_class(&Layout { size: (BUFFER + 8 * BATCH) as u32, strong: Vec::new() })?,
        };
        self.state::<ScratchClass>().0 = Some(class);
        self.new_hidden(class)
    }

    #[inline(always)]
    fn unchanged_list(&self, state: &Enumeration) -> Option<&List> {
        let list = self.memory.data::<List>(state.collection);
        list.filter(|list| u64::from(list.mutations) == state.mutations && state.scratch.is_nil())
    }

    #[inline(always)]
    pub(super) fn is_in_unchanged_list(&self, state: &Enumeration) -> bool {
        self.unchanged_list(state).is_some()
    }

    /// The next element of an unchanged `List`, if it has one.
    #[inline(always)]
    pub(super) fn next_in_list(&self, state: &mut Enumeration) -> Option<Id> {
        self.unchanged_list(state).and_then(|list| state.next_of(list.items()))
    }

    /// Due when `next_in_list` and `next_in_table` have no element.
    pub(super) fn next_element(&mut self, state: &mut Enumeration) -> Result<Option<Id>> {
        if state.scratch.is_nil() {
            return match self.memory.data::<List>(state.collection) {
                // As on Apple's systems, the last turn may remove or replace elements.
                Some(list) if state.next >= state.end.max(list.items().len() as u64) => Ok(None),
                Some(list) if u64::from(list.mutations) != state.mutations => {
                    self.report_mutation(state).map(|()| None)
                }
                None if self.memory.data::<Enumerator>(state.collection).is_some() => {
                    self.next_of_enumerator(state.collection)
                }
                None if !state.collection.is_nil() => self.finish_table(state).map(|()| None),
                _ => Ok(None),
            };
        }
        let scratch = state.scratch.address();
        let is_first = state.end == 0;
        if state.next == state.end {
            let arguments = (scratch.plus(STATE), scratch.plus(BUFFER), BATCH);
            state.end = self.send(state.collection, "countByEnumeratingWithState:objects:count:", arguments)?;
            state.next = 0;
            if state.end == 0 {
                return Ok(None);
            }
        }
        let mutations = self.memory.word(Address(self.memory.word(scratch.plus(MUTATIONS_POINTER))?))?;
        if is_first {
            state.mutations = mutations;
        } else if mutations != state.mutations {
            self.report_mutation(state)?;
        }
        let items = Address(self.memory.word(scratch.plus(ITEMS_POINTER))?);
        let element = self.memory.word(items.plus(state.next.wrapping_mul(8)))?;
        state.next += 1;
        Ok(Some(Id(element)))
    }

    /// The next key of an unchanged `Table` that is walked directly, if it has one.
    #[inline(always)]
    pub(super) fn next_in_table(&self, state: &mut Enumeration) -> Option<Id> {
        let table = self.memory.data::<Table>(state.collection);
        let table = table.filter(|table| u64::from(table.mutations) == state.mutations && state.scratch.is_nil())?;
        let (position, key) = table.key_from(state.next as usize)?;
        (state.next, state.end) = (position as u64 + 1, state.end.saturating_sub(1));
        Some(key)
    }

    /// Whether a loop over nil, or over a `Table` that is walked directly, has come to a proper end.
    #[inline(always)]
    pub(super) fn is_through_table(&self, state: &Enumeration) -> bool {
        let is_unchanged = |table: &Table| u64::from(table.mutations) == state.mutations && state.scratch.is_nil();
        state.collection.is_nil() || state.end == 0 && self.memory.data(state.collection).is_some_and(is_unchanged)
    }

    fn finish_table(&mut self, state: &Enumeration) -> Result<()> {
        let Some(table) = self.memory.data::<Table>(state.collection) else {
            return Err(self.not_an_object("enumerating", state.collection));
        };
        let is_finished = state.end == 0 && table.key_from(state.next as usize).is_none();
        if is_finished { Ok(()) } else { self.report_mutation(state) }
    }

    fn report_mutation(&mut self, state: &Enumeration) -> Result<()> {
        self.call_library("objc_enumerationMutation", (state.collection,))
    }
}
