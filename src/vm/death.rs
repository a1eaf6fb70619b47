//! What follows an object's last release: `-dealloc`, then its ivars, its contents and its associated objects.

use super::{Hook, Result, Vm};
use crate::memory::{ClassId, Hold, Id, MemoryError, Released};
use crate::runtime::{List, Table};

/// Deaths nested deeper than this wait for the outermost one, so a long chain needs no deep stack.
const MAX_NESTED_DEATHS: u32 = 400;

impl Vm {
    #[inline(never)]
    pub(super) fn release_slowly(&mut self, object: Id) -> Result<()> {
        match self.memory.try_release_last(object) {
            Some(class) => self.die(object, class),
            None => self.release_unusual(object),
        }
    }

    #[cold]
    fn release_unusual(&mut self, object: Id) -> Result<()> {
        if self.memory.counts_by_message(object) { self.send(object, "release", ()) } else { self.count_down(object) }
    }

    /// What `-[NSObject release]` does.
    pub fn count_down(&mut self, object: Id) -> Result<()> {
        match self.memory.release(object) {
            Ok(Released::StillAlive) => Ok(()),
            Ok(Released::Last(class)) => self.die(object, class),
            Err(_) => Err(self.not_an_object("releasing", object)),
        }
    }

    #[inline(always)]
    fn die(&mut self, object: Id, class: ClassId) -> Result<()> {
        if self.thread.nested_deaths >= MAX_NESTED_DEATHS {
            self.thread.deferred_deaths.push(object);
            return Ok(());
        }
        self.thread.nested_deaths += 1;
        let mut outcome = self.deallocate(object, class);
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
        if self.overrides(class, Hook::Dealloc)? { self.send_dealloc(object) } else { self.destroy(object, class) }
    }

    #[inline(never)]
    fn send_dealloc(&mut self, object: Id) -> Result<()> {
        self.send(object, "dealloc", ())
    }

    /// What `-[NSObject dealloc]` and `object_dispose` do.
    pub fn dispose(&mut self, object: Id) -> Result<()> {
        // Tagged pointers, classes and literals outlive any attempt.
        if object.is_tagged() || self.memory.class_of(object).is_some() && self.memory.retain_count(object).is_none() {
            return Ok(());
        }
        let class = self.memory.class_of(object).ok_or_else(|| self.not_an_object("deallocating", object))?;
        self.memory.make_dying(object)?;
        self.destroy(object, class)
    }

    #[inline(always)]
    fn destroy(&mut self, object: Id, class: ClassId) -> Result<()> {
        match self.runtime[class].strong_fields.compact_offsets() {
            Some(offsets) => self.release_fields(object, offsets)?,
            None => self.release_scattered_fields(object, class)?,
        }
        if !self.memory.try_free_object(object) {
            self.release_attachments(object)?;
            self.memory.free(object.address());
        }
        Ok(())
    }

    #[inline(always)]
    fn release_fields(&mut self, object: Id, offsets: impl Iterator<Item = u32>) -> Result<()> {
        for offset in offsets {
            if let Some(held @ 1..) = self.memory.replace_fields(object, offset, [0]) {
                self.release(Id(held))?;
            }
        }
        Ok(())
    }

    #[cold]
    fn release_scattered_fields(&mut self, object: Id, class: ClassId) -> Result<()> {
        let offsets: Vec<_> = self.runtime[class].strong_fields.iter().rev().map(|field| field.offset).collect();
        self.release_fields(object, offsets.into_iter())
    }

    /// Arrays and dictionaries are most of what dies, so their contents are walked without a call for each.
    #[inline(always)]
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
    fn release_attachments(&mut self, object: Id) -> Result<()> {
        self.release_contents(object)?;
        // The dying associations may set new ones.
        while self
            .memory
            .existing_extra_mut(object)
            .is_some_and(|extra| extra.associations.is_some() || !extra.side.is_empty())
        {
            self.remove_associations(object)?;
        }
        Ok(())
    }
}
