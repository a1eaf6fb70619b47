//! The part of an object's death that needs no message.

use super::allocation::words_in;
use super::counting::try_release;
use super::entry::{DYING, Entry, IMMORTAL, MAY_HOLD, PINNED, WEAKLY_HELD};
use super::{HostData, Id, Memory};

/// The words of an instance that own an object, a bit for each.
#[derive(Clone, Copy)]
pub struct StrongWords(pub u64);

/// Host data that is so common that its objects are released without a call for each.
pub trait Holder: HostData {
    /// Offers each place that owns an object, for as long as `give_up` says yes. True if that was all that it holds.
    fn give_up_all(&mut self, give_up: impl FnMut(&mut Id) -> bool) -> bool;
}

/// How far a last release has come.
#[must_use]
pub enum Ending {
    /// The object is freed, and all that it held lives on.
    Over,
    /// It is dying, with these words and its attachments still to release.
    Begun(StrongWords),
    /// Nothing has been done.
    Unusual,
}

/// Releases what `words` of the entry's bytes hold, last first, until it comes to one that `try_release` refuses.
#[inline(always)]
fn release_surviving(entries: &mut [Entry], slot: usize, words: &mut StrongWords) -> Option<*mut u64> {
    let start = entries[slot].data.cast::<u64>();
    // An object whose class has been changed may be smaller than that class's instances.
    words.0 &= !u64::MAX.checked_shl(entries[slot].size / 8).unwrap_or(0);
    while let Some(word) = words.0.checked_ilog2() {
        // SAFETY: it lies inside, and buffers are aligned for words.
        let field = unsafe { start.add(word as usize).as_mut() };
        if *field != 0 {
            if !try_release(entries, Id(u64::from_le(*field))) {
                return Some(field);
            }
            *field = 0;
        }
        words.0 &= !(1 << word);
    }
    None
}

impl Memory {
    /// Makes the last release of `object`, if `plain` gives the strong words of its class.
    #[inline(always)]
    pub fn end_life(&mut self, object: Id, plain: impl FnOnce(u32) -> Option<StrongWords>) -> Ending {
        let last = self.entry(object.address()).filter(|entry| entry.count == 1 && !entry.has(DYING | IMMORTAL));
        let Some(mut words) = last.and_then(|entry| plain(entry.shape)) else { return Ending::Unusual };
        let slot = object.address().slot();
        let is_stripped = release_surviving(&mut self.entries, slot, &mut words).is_none();
        let entry = &mut self.entries[slot];
        if is_stripped && entry.marks == 0 {
            let size = words_in(entry.size);
            self.vacate(object.address(), size, true);
            return Ending::Over;
        }
        self.weak_deaths += u64::from(entry.has(WEAKLY_HELD));
        (entry.count, entry.marks) = (PINNED, entry.marks | DYING);
        Ending::Begun(words)
    }

    /// Releases what `words` of `object` hold, last first, and hands over the next that is the VM's to release.
    #[inline(always)]
    pub fn release_fields(&mut self, object: Id, words: &mut StrongWords) -> Option<Id> {
        self.object_entry(object).filter(|_| words.0 != 0)?;
        let field = release_surviving(&mut self.entries, object.address().slot(), words)?;
        words.0 ^= 1 << words.0.ilog2();
        // SAFETY: it lies in the object, which is still there.
        Some(Id(u64::from_le(unsafe { field.replace(0) })))
    }

    /// Frees a dying object if its host data is a `T` whose objects all live on, and it has no other attachments.
    /// Otherwise some of those may have been released, and nil put in their place.
    #[inline(always)]
    pub fn try_free_holder<T: Holder>(&mut self, object: Id) -> bool {
        let Some(holder) = self.data_mut::<T>(object).map(std::ptr::from_mut) else { return false };
        let entries = &mut self.entries[..];
        let give_up = |held: &mut Id| try_release(entries, *held).then(|| *held = Id::NIL).is_some();
        // SAFETY: the data lies outside the table, and counting frees nothing.
        let is_empty = unsafe { (*holder).give_up_all(give_up) };
        let Some(entry) = entries.get_mut(object.address().slot()).filter(|entry| is_empty && entry.index() == 0)
        else {
            return false;
        };
        // SAFETY: its data is a `T`.
        let words = unsafe { entry.give_up_buffer_of::<T>() };
        self.vacate(object.address(), words, true);
        true
    }

    /// Whether the host data of `object` may hold objects.
    #[inline(always)]
    pub fn may_hold_objects(&self, object: Id) -> bool {
        self.entry(object.address()).is_some_and(|entry| entry.has(MAY_HOLD))
    }
}
