//! What follows an object's last release: `-dealloc`, then its ivars, its contents and its associated objects.

use super::{Hook, Result, Vm};
use crate::memory::{ClassId, Ending, Hold, Id, MemoryError, Released, StrongWords};
use crate::runtime::{List, Table};

/// Deaths nested deeper than this wait for the outermost one, so a long chain needs no deep stack.
const MAX_NESTED_DEATHS: u32 = 400;

impl Vm {
    /// Due when `Memory::try_release` has refused.
    #[inline(never)]
    pub(super) fn release_slowly(&mut self, object: Id) -> Result<()> {
        match self.memory.end_life(object, |shape| self.lookups.plain.strong_words(shape)) {
            Ending::Over => Ok(()),
            Ending::Begun(StrongWords(0)) => self.finish_alone(object),
            Ending::Begun(words) => self.finish_plainly(object, words),
            Ending::Unusual => self.release_unusual(object),
        }
    }

    /// For an object with host data or attachments, which mostly takes no other with it.
    #[inline(never)]
    fn finish_alone(&mut self, object: Id) -> Result<()> {
        let memory = &mut self.memory;
        let is_freed = match memory.may_hold_objects(object) {
            true => memory.try_free_holder::<List>(object) || memory.try_free_holder::<Table>(object),
            false => memory.try_free_object(object),
        };
        if is_freed { Ok(()) } else { self.finish_plainly(object, StrongWords(0)) }
    }

    #[inline(never)]
    fn finish_plainly(&mut self, object: Id, words: StrongWords) -> Result<()> {
        self.as_nested_death(object, |vm| vm.destroy(object, words))
    }

    #[inline(never)]
    fn release_unusual(&mut self, object: Id) -> Result<()> {
        if self.memory.counts_by_message(object) { self.send(object, "release", ()) } else { self.count_down(object) }
    }

    /// What `-[NSObject release]` does.
    pub fn count_down(&mut self, object: Id) -> Result<()> {
        match self.memory.release(object) {
            Ok(Released::StillAlive) => Ok(()),
            Ok(Released::Last(class)) => self.as_nested_death(object, |vm| vm.deallocate(object, class)),
            Err(_) => Err(self.not_an_object("releasing", object)),
        }
    }

    #[inline(always)]
    fn as_nested_death(&mut self, object: Id, finish: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        if self.thread.nested_deaths >= MAX_NESTED_DEATHS {
            self.thread.deferred_deaths.push(object);
            return Ok(());
        }
        self.thread.nested_deaths += 1;
        let mut outcome = finish(self);
        if self.thread.nested_deaths == 1 && !self.thread.deferred_deaths.is_empty() {
            outcome = outcome.and_then(|()| self.finish_deferred_deaths());
        }
        self.thread.nested_deaths -= 1;
        outcome
    }

    #[cold]
    fn finish_deferred_deaths(&mut self) -> Result<()> {
        while let Some(object) = self.thread.deferred_deaths.pop() {
            self.deallocate(object, self.memory.class_of(object).ok_or(MemoryError::NotAnObject(object))?)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn deallocate(&mut self, object: Id, class: ClassId) -> Result<()> {
        if self.overrides(class, Hook::Dealloc)? {
            return self.send(object, "dealloc", ());
        }
        self.learn_death(class);
        self.destroy_instance(object, class)
    }

    /// What `-[NSObject dealloc]` and `object_dispose` do.
    pub fn dispose(&mut self, object: Id) -> Result<()> {
        // Tagged pointers, classes and literals outlive any attempt.
        if object.is_tagged() || self.memory.class_of(object).is_some() && self.memory.retain_count(object).is_none() {
            return Ok(());
        }
        let class = self.memory.class_of(object).ok_or_else(|| self.not_an_object("deallocating", object))?;
        self.memory.make_dying(object)?;
        self.destroy_instance(object, class)
    }

    #[inline(always)]
    fn destroy_instance(&mut self, object: Id, class: ClassId) -> Result<()> {
        let words = self.runtime[class].strong_fields.as_words();
        if words.is_none() {
            self.release_scattered_fields(object, class)?;
        }
        self.destroy(object, words.unwrap_or(StrongWords(0)))
    }

    #[inline(always)]
    fn destroy(&mut self, object: Id, mut words: StrongWords) -> Result<()> {
        while let Some(held) = self.memory.release_fields(object, &mut words) {
            self.release_slowly(held)?;
        }
        if self.memory.may_hold_objects(object) {
            self.release_contents(object)?;
        }
        if self.memory.try_free_object(object) { Ok(()) } else { self.free_with_associations(object) }
    }

    #[cold]
    fn release_scattered_fields(&mut self, object: Id, class: ClassId) -> Result<()> {
        let offsets: Vec<_> = self.runtime[class].strong_fields.iter().rev().map(|field| field.offset).collect();
        for offset in offsets {
            let held = self.memory.replace_field(object, offset, 0);
            self.release(Id(held.unwrap_or(0)))?;
        }
        Ok(())
    }

    /// Arrays and dictionaries are most of what dies, so their contents are walked without a call for each.
    #[inline(never)]
    fn release_contents(&mut self, object: Id) -> Result<()> {
        if let Some(list) = self.memory.data_mut::<List>(object).map(std::mem::take) {
            return list.items().iter().try_for_each(|&item| self.release(item));
        }
        if let Some(table) = self.memory.data_mut::<Table>(object).filter(|it| it.policy.is_strong()).map(Table::take) {
            for entry in table.entries() {
                self.release(entry.key)?;
                self.release(entry.value)?;
            }
            return Ok(());
        }
        self.release_visited(object)
    }

    #[inline(never)]
    fn release_visited(&mut self, object: Id) -> Result<()> {
        let mut held = Vec::new();
        if let Some(data) = self.memory.host_data(object) {
            data.visit(&mut |object, hold| held.extend((hold == Hold::Strong).then_some(object)));
        }
        if held.is_empty() {
            return Ok(());
        }
        self.memory.drop_data(object);
        held.into_iter().try_for_each(|object| self.release(object))
    }

    #[inline(never)]
    fn free_with_associations(&mut self, object: Id) -> Result<()> {
        // The dying associations may set new ones.
        while self
            .memory
            .existing_extra_mut(object)
            .is_some_and(|extra| extra.associations.is_some() || !extra.side.is_empty())
        {
            self.remove_associations(object)?;
        }
        self.memory.free(object.address());
        Ok(())
    }
}
