//! The lives of objects and locals: allocation and counting.

use super::{Hook, Owned, Result, Vm};
use crate::memory::{Address, ClassId, HostData, Id, Memory, MemoryError, Region};
use crate::runtime::Origin;

impl Vm {
    /// A zeroed instance, with no message sent: what `class_createInstance` does.
    #[inline]
    pub fn instantiate(&mut self, class: ClassId, extra_bytes: u64) -> Result<Owned> {
        self.new_instance(class, |memory, isa, size| {
            memory.allocate_object(class, isa, size.saturating_add(extra_bytes))
        })
    }

    #[inline(always)]
    fn new_instance(
        &mut self,
        class: ClassId,
        allocate: impl FnOnce(&mut Memory, Id, u64) -> std::result::Result<Id, MemoryError>,
    ) -> Result<Owned> {
        let counts_by_message = self.overrides(class, Hook::Counting)?;
        let object = allocate(&mut self.memory, self.runtime[class].object, self.runtime[class].instance_size())?;
        if counts_by_message {
            self.count_by_message(object);
        }
        Ok(Owned(object))
    }

    /// An instance of the library's class `name` that holds `data`.
    #[inline(always)]
    pub fn new_builtin(&mut self, name: &'static str, data: impl HostData) -> Result<Owned> {
        let class = self.builtin_class(name)?;
        self.instantiate_hosting(class, data)
    }

    #[inline(always)]
    pub fn instantiate_hosting(&mut self, class: ClassId, data: impl HostData) -> Result<Owned> {
        self.memory.charge(data.heap_bytes() as u64)?;
        self.new_instance(class, |memory, isa, size| Ok(memory.allocate_hosting(class, isa, size, || data)?.0))
    }

    /// What `object_setClass` does.
    pub fn set_class(&mut self, object: Id, class: ClassId) -> Result<()> {
        self.trace_change(class, None, |vm| {
            format!("the isa of {} becomes {}", vm.brief(object), vm.runtime[class].name)
        });
        if self.runtime[class].origin != Origin::Library && self.memory.host_data(object).is_some() {
            self.distrust_built_ins();
        }
        if self.as_class(object).is_some() {
            // Hot code takes the metaclass of a named class for granted.
            self.forget_lookups();
        }
        self.memory.set_class(object, class)?;
        self.memory.set_word(object.address(), self.runtime[class].object.0)?;
        if self.overrides(class, Hook::Counting)? {
            self.count_by_message(object);
        }
        Ok(())
    }

    #[cold]
    pub(super) fn count_by_message(&mut self, object: Id) {
        self.stop_owing_retains();
        self.memory.count_by_message(object);
    }

    /// Retains `object`, which may be nil, and returns it.
    #[inline(always)]
    pub fn retain(&mut self, object: Id) -> Result<Id> {
        if !self.memory.try_retain(object) {
            self.retain_slowly(object)?;
        }
        Ok(object)
    }

    #[inline(always)]
    pub fn retain_all(&mut self, objects: &[Id]) -> Result<()> {
        for &object in objects {
            self.retain(object)?;
        }
        Ok(())
    }

    #[cold]
    pub(super) fn retain_slowly(&mut self, object: Id) -> Result<()> {
        if self.memory.counts_by_message(object) {
            return self.send::<Id, _>(object, "retain", ()).map(drop);
        }
        self.memory.retain(object).map_err(|_| self.not_an_object("retaining", object))
    }

    #[inline(always)]
    pub fn release(&mut self, object: Id) -> Result<()> {
        if self.memory.try_release(object) { Ok(()) } else { self.release_slowly(object) }
    }

    #[inline(always)]
    pub(super) fn new_local(&mut self, region: Region, size: u64) -> Result<Address> {
        let local = self.memory.allocate(region, size)?;
        self.thread.locals.push(local);
        Ok(local)
    }

    /// The common case of `new_local`, which calls nothing.
    #[inline(always)]
    pub(super) fn try_new_local(&mut self, size: u32) -> Option<Address> {
        let locals = &mut self.thread.locals;
        let local = (locals.len() < locals.capacity()).then(|| self.memory.reuse_for_local(size))??;
        locals.push(local);
        Some(local)
    }

    /// Does as much of `free_locals` as takes no call, and says whether that was all.
    #[inline(always)]
    pub(super) fn try_free_locals(&mut self, mark: u64) -> bool {
        while let Some(&local) = self.thread.locals.last().filter(|_| self.thread.locals.len() as u64 > mark) {
            if !self.memory.try_free_local(local) {
                return false;
            }
            self.thread.locals.pop();
        }
        true
    }

    pub(super) fn free_locals(&mut self, mark: u64) {
        while self.thread.locals.len() as u64 > mark
            && let Some(local) = self.thread.locals.pop()
        {
            self.memory.free(local);
        }
    }

    /// Runs `body` with the address of `size` zero bytes, as for a `BOOL *stop`.
    pub fn with_local<T>(&mut self, size: u64, body: impl FnOnce(&mut Self, Address) -> Result<T>) -> Result<T> {
        let local = self.memory.allocate(Region::Local, size)?;
        let outcome = body(self, local);
        self.memory.free(local);
        outcome
    }
}
