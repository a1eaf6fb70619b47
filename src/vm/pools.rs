//! Autorelease pools.

use super::{Result, Vm};
use crate::memory::{Address, Contents, Id, Region};

/// How many of the latest entries `keep_until_drained` looks at.
const RECENT: usize = 4;
const LEAST_GROWTH: usize = 64;

impl Vm {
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
        if self.thread.pool.iter().rev().take(RECENT).any(|&pooled| pooled == object.address()) {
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
            let more = pool.len().max(LEAST_GROWTH);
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
}
