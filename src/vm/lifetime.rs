//! The lives of objects and locals: allocation, counting, pools and death.

use super::{Hook, Owned, Result, Vm};
use crate::memory::{Address, ClassId, Contents, Hold, HostData, Id, Memory, MemoryError, Region, Released};
use crate::runtime::Origin;

/// Deaths nested deeper than this wait for the outermost one, so a long chain needs no deep stack.
const MAX_NESTED_DEATHS: u32 = 400;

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
            self.memory.count_by_message(object);
        }
        Ok(Owned(object))
    }

    /// What `+alloc` gives, if that needs no message and no new memory. It calls nothing.
    #[inline(always)]
    pub fn instantiate_quickly(&mut self, class_object: Id) -> Option<Id> {
        let metaclass = self.memory.class_of(class_object)?;
        let id = self.runtime[metaclass].partner;
        let class = &self.runtime[id];
        let is_plain = class.object == class_object
            && class.origin != Origin::Disposed
            && self.is_known_to_keep(metaclass, Hook::Allocation)
            && self.is_known_to_keep(id, Hook::Counting);
        let size = u32::try_from(class.instance_size()).ok().filter(|_| is_plain)?;
        self.memory.reuse_for_object(id, class_object, size)
    }

    /// An instance of the library's class `name` that holds `data`.
    #[inline]
    pub fn new_builtin(&mut self, name: &'static str, data: impl HostData) -> Result<Owned> {
        let class = self.builtin_class(name)?;
        self.instantiate_hosting(class, data)
    }

    #[inline]
    pub fn instantiate_hosting(&mut self, class: ClassId, data: impl HostData) -> Result<Owned> {
        self.new_instance(class, |memory, isa, size| memory.allocate_hosting(class, isa, size, data))
    }

    /// What `object_setClass` does.
    pub fn set_class(&mut self, object: Id, class: ClassId) -> Result<()> {
        self.trace_change(class, None, |vm| {
            format!("the isa of {} becomes {}", vm.brief(object), vm.runtime[class].name)
        });
        if self.runtime[class].origin != Origin::Library && self.memory.host_data(object).is_some() {
            self.distrust_built_ins();
        }
        self.memory.set_class(object, class)?;
        self.memory.set_word(object.address(), self.runtime[class].object.0)?;
        if self.overrides(class, Hook::Counting)? {
            self.memory.count_by_message(object);
        }
        Ok(())
    }

    /// Retains `object`, which may be nil, and returns it.
    #[inline(always)]
    pub fn retain(&mut self, object: Id) -> Result<Id> {
        if !self.memory.try_retain(object) {
            self.retain_slowly(object)?;
        }
        Ok(object)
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
        let mut fields = self.runtime[class].strong_fields.len();
        while let Some(field) = fields.checked_sub(1).and_then(|last| self.runtime[class].strong_fields.get(last)) {
            fields -= 1;
            let held = self.memory.replace_fields(object, field.offset, [0]).unwrap_or(0);
            if held != 0 {
                self.release(Id(held))?;
            }
        }
        if self.memory.has_attachments(object) {
            self.release_attachments(object)?;
        }
        self.memory.free(object.address());
        Ok(())
    }

    #[inline(never)]
    fn release_attachments(&mut self, object: Id) -> Result<()> {
        let mut outcome = Ok(());
        if let Some(mut taken) = self.memory.take_data(object) {
            taken.data().visit(&mut |held, hold| {
                if hold == Hold::Strong && !self.memory.try_release(held) && outcome.is_ok() {
                    outcome = self.release_slowly(held);
                }
            });
        }
        outcome?;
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

    /// Runs `body`, then gives up one reference to `object`: at once, or to the pool if `body` fails.
    #[inline]
    pub fn consuming<T>(&mut self, object: Id, body: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        match body(self) {
            Ok(value) => self.release(object).map(|()| value),
            Err(unwind) => self.autorelease(object).and(Err(unwind)),
        }
    }

    /// Hands one reference over to the innermost pool, and returns the object.
    #[inline]
    pub fn autorelease(&mut self, object: Id) -> Result<Id> {
        if !object.is_nil() && !object.is_tagged() {
            self.add_to_pool(object.address())?;
        }
        Ok(object)
    }

    /// Keeps `object` alive until the pool drains. A loop that asks again and again does not fill the pool.
    #[inline]
    pub fn keep_until_drained(&mut self, object: Id) -> Result<()> {
        if self.thread.pool.iter().rev().take(4).any(|&pooled| pooled == object.address()) {
            return Ok(());
        }
        self.retain(object).and_then(|object| self.autorelease(object)).map(drop)
    }

    /// A copy of `bytes` that lasts until the pool drains, for inner pointers such as `UTF8String`.
    pub fn pooled_bytes(&mut self, bytes: &[u8]) -> Result<Address> {
        let buffer = self.memory.allocate(Region::Pooled, bytes.len() as u64)?;
        self.memory.write(buffer, bytes)?;
        self.add_to_pool(buffer).map(|()| buffer)
    }

    #[inline]
    fn add_to_pool(&mut self, pointer: Address) -> Result<()> {
        let pool = &mut self.thread.pool;
        if pool.len() == pool.capacity() {
            let more = pool.len().max(64);
            self.memory.reserve(8 * more as u64)?;
            pool.reserve_exact(more);
        }
        pool.push(pointer);
        Ok(())
    }

    /// Begins a pool, and returns its mark.
    #[inline]
    pub fn push_pool(&self) -> u64 {
        self.thread.pool.len() as u64
    }

    /// What this thread's pools hold, oldest first.
    pub fn pooled(&self) -> &[Address] {
        &self.thread.pool
    }

    /// Drains the pool at `mark`, and any inside it.
    #[inline]
    pub fn pop_pool(&mut self, mark: u64) -> Result<()> {
        while self.thread.pool.len() as u64 > mark {
            let Some(pointer) = self.thread.pool.pop() else { break };
            match self.memory.allocation_at(pointer) {
                Some((Contents::Bytes(Region::Pooled), _)) => self.memory.free(pointer),
                _ => self.release(Id(pointer.0))?,
            }
        }
        Ok(())
    }

    /// Runs `body` in a pool of its own, which an exception leaves undrained.
    pub fn in_pool<T>(&mut self, body: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let mark = self.push_pool();
        let value = body(self)?;
        self.pop_pool(mark).map(|()| value)
    }

    #[inline(always)]
    pub(super) fn new_local(&mut self, region: Region, size: u64) -> Result<Address> {
        let local = self.memory.allocate(region, size)?;
        self.thread.locals.push(local);
        Ok(local)
    }

    #[inline]
    pub(super) fn free_locals(&mut self, mark: u64) {
        while self.thread.locals.len() as u64 > mark {
            self.thread.locals.pop().into_iter().for_each(|local| self.memory.free(local));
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
