//! Reference counts and weak references.

use super::entry::{DYING, Entry, IMMORTAL, PINNED, WEAKLY_HELD};
use super::{ClassId, Id, Memory, MemoryError};

/// What a release left to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Released {
    StillAlive,
    /// That was the last reference. The object is now dying, and the VM must deallocate it.
    Last(ClassId),
}

/// Counting leaves small integers alone, as `performSelector:` may pass one off as an object.
fn is_uncounted(object: Id) -> bool {
    object.is_tagged() || object.address().slot() == 0
}

/// The count of `object`, if it is at least `least`. These take the bare table, which spares loading it again.
#[inline(always)]
fn count_from(entries: &mut [Entry], object: Id, least: i32) -> Option<&mut i32> {
    let entry = entries.get_mut(object.address().slot())?;
    (entry.base == object.address() && entry.count >= least).then_some(&mut entry.count)
}

#[inline(always)]
fn try_count(entries: &mut [Entry], object: Id, least: i32, change: i32) -> bool {
    let Some(count) = count_from(entries, object, least) else {
        std::hint::cold_path();
        return object.is_tagged();
    };
    *count = count.wrapping_add(change);
    true
}

#[inline(always)]
fn try_retain(entries: &mut [Entry], object: Id) -> bool {
    try_count(entries, object, 1, 1)
}

#[inline(always)]
pub(super) fn try_release(entries: &mut [Entry], object: Id) -> bool {
    try_count(entries, object, 2, -1)
}

impl Memory {
    /// Retains nil, a tagged pointer or an ordinary object. For anything else it does nothing and says so.
    #[inline(always)]
    pub fn try_retain(&mut self, object: Id) -> bool {
        try_retain(&mut self.entries, object)
    }

    /// Whether `try_retain` would work.
    #[inline(always)]
    pub fn is_plainly_counted(&self, object: Id) -> bool {
        self.entry(object.address()).map_or(object.is_tagged(), |entry| entry.count > 0)
    }

    /// Makes a retain that is owed. If the object was dead by then, its next use will say so.
    #[inline(always)]
    pub fn pay_retain(&mut self, object: Id) {
        self.try_retain(object);
    }

    /// Like `try_retain`; it also leaves the last reference alone.
    #[inline(always)]
    pub fn try_release(&mut self, object: Id) -> bool {
        try_release(&mut self.entries, object)
    }

    /// Does `try_retain` for both, or for neither.
    #[inline(always)]
    pub fn try_retain_both(&mut self, first: Id, second: Id) -> bool {
        self.try_retain(first)
            && (self.try_retain(second) || {
                self.try_release(first);
                false
            })
    }

    /// Does both `try_release(old)` and `try_retain(new)`, or neither.
    #[inline(always)]
    pub fn try_exchange(&mut self, old: Id, new: Id) -> bool {
        let entries = &mut self.entries[..];
        if !try_retain(entries, new) {
            return false;
        }
        old.is_nil() || try_release(entries, old) || {
            try_release(entries, new);
            false
        }
    }

    /// If `object` is an ordinary one with a single reference, takes that and returns the class of the dying object.
    #[inline(always)]
    pub fn try_release_last(&mut self, object: Id) -> Option<ClassId> {
        let entry = self.entry_mut(object.address())?;
        if entry.count != 1 || entry.has(DYING | IMMORTAL) {
            return None;
        }
        (entry.count, entry.marks) = (PINNED, entry.marks | DYING);
        let (class, is_weakly_held) = (ClassId(entry.shape), entry.has(WEAKLY_HELD));
        self.weak_deaths += u64::from(is_weakly_held);
        Some(class)
    }

    /// What `-[NSObject retain]` does.
    pub fn retain(&mut self, object: Id) -> Result<(), MemoryError> {
        if !is_uncounted(object) {
            let entry = self.object_entry_mut(object)?;
            entry.count = entry.count.saturating_add(entry.count.signum());
        }
        Ok(())
    }

    /// What `-[NSObject release]` does, short of deallocating.
    #[inline(always)]
    pub fn release(&mut self, object: Id) -> Result<Released, MemoryError> {
        if is_uncounted(object) {
            self.entries[0].count = PINNED;
            return Ok(Released::StillAlive);
        }
        let entry = self.object_entry_mut(object)?;
        if entry.count.unsigned_abs() > 1 {
            entry.count -= entry.count.signum();
            return Ok(Released::StillAlive);
        }
        entry.count = if entry.has(DYING | IMMORTAL) { PINNED } else { 1 };
        Ok(self.try_release_last(object).map_or(Released::StillAlive, Released::Last))
    }

    /// `None` for an immortal object.
    pub fn retain_count(&self, object: Id) -> Option<u64> {
        let entry = self.object_entry(object).filter(|entry| !entry.has(IMMORTAL))?;
        Some(if entry.has(DYING) { 1 } else { entry.count.unsigned_abs().into() })
    }

    pub fn make_immortal(&mut self, object: Id) {
        if let Ok(entry) = self.object_entry_mut(object) {
            (entry.count, entry.marks) = (PINNED, entry.marks | IMMORTAL);
        }
    }

    /// Marks an object that is being destroyed without a last release.
    pub fn make_dying(&mut self, object: Id) -> Result<(), MemoryError> {
        self.weak_deaths += u64::from(self.object_entry(object).is_some_and(|entry| entry.has(WEAKLY_HELD)));
        self.object_entry_mut(object).map(|entry| (entry.count, entry.marks) = (PINNED, entry.marks | DYING))
    }

    /// Rises whenever a weak reference may have become nil.
    pub fn weak_deaths(&self) -> u64 {
        self.weak_deaths
    }

    pub fn is_dying(&self, object: Id) -> bool {
        self.object_entry(object).is_some_and(|entry| entry.has(DYING))
    }

    /// Sends the object's retains and releases off the fast paths, since its class overrides them.
    pub fn count_by_message(&mut self, object: Id) {
        if let Ok(entry) = self.object_entry_mut(object) {
            entry.count = -entry.count.saturating_abs();
        }
    }

    #[inline(always)]
    pub fn counts_by_message(&self, object: Id) -> bool {
        self.object_entry(object).is_some_and(|entry| entry.count < 0)
    }

    /// The bits for a weak variable to keep: the pointer itself, or nil if the object is dying.
    #[inline(always)]
    pub fn make_weak(&mut self, object: Id) -> Id {
        match self.object_entry_mut(object) {
            Ok(entry) if entry.has(DYING) => return Id::NIL,
            Ok(entry) => entry.marks |= WEAKLY_HELD,
            Err(_) => {}
        }
        object
    }

    /// The object of a weak variable, not retained, or nil once it has begun to die.
    #[inline(always)]
    pub fn load_weak(&self, weak: Id) -> Id {
        let is_alive = self.object_entry(weak).is_some_and(|entry| !entry.has(DYING));
        if is_alive || weak.is_tagged() { weak } else { Id::NIL }
    }
}
