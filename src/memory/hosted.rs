//! The Rust side of built-in objects, such as a string's text.
//!
//! It lies in the object's own buffer, just before the bytes that a program can reach.

use std::any::{Any, TypeId};
use std::hash::BuildHasher;
use std::mem::MaybeUninit;

use rustc_hash::FxBuildHasher;

use super::allocation::{begin_life, words_in};
use super::entry::{Entry, HOSTS, MAY_HOLD};
use super::{ClassId, Contents, Id, Memory, MemoryError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    /// Released when the holder dies.
    Strong,
    /// Bits from `Memory::make_weak`.
    Weak,
}

/// Up to 56 bytes of it are stored in line.
pub trait HostData: Any {
    /// What it has on the host's heap, for `--max-memory`.
    fn heap_bytes(&self) -> usize {
        0
    }

    /// Whether `visit` is sure to name nothing, which makes its object's death quicker.
    fn is_leaf() -> bool
    where
        Self: Sized,
    {
        false
    }

    /// Names every object that it holds.
    fn visit(&self, _visit: &mut dyn FnMut(Id, Hold)) {}
}

/// What is left where host data has been taken out.
impl HostData for () {}

impl<T: HostData> HostData for Box<T> {
    fn heap_bytes(&self) -> usize {
        size_of::<T>() + T::heap_bytes(self)
    }

    fn visit(&self, visit: &mut dyn FnMut(Id, Hold)) {
        T::visit(self, visit);
    }
}

type Payload = MaybeUninit<[u64; 7]>;

const fn fits_in_line<T>() -> bool {
    size_of::<T>() <= size_of::<Payload>() && align_of::<T>() <= align_of::<Payload>()
}

/// A word that tells types apart as surely as a hash of that size can. A whole `TypeId` is slow to compare.
#[derive(Clone, Copy, PartialEq)]
pub struct TypeTag(u64);

impl TypeTag {
    #[inline(always)]
    pub fn of<T: Any>() -> Self {
        Self(FxBuildHasher.hash_one(TypeId::of::<T>()))
    }
}

/// Host data of any type. Unlike a `Box<dyn Any>`, it is told apart without a call.
#[repr(C)]
struct Hosted {
    /// A `T` if that fits, and otherwise a `Box<T>`.
    payload: Payload,
    as_data: fn(*mut Payload) -> *mut dyn HostData,
    ty: TypeTag,
}

pub(super) const HOSTED_WORDS: usize = size_of::<Hosted>() / 8;
const _: () = assert!(size_of::<Hosted>().is_multiple_of(8) && align_of::<Hosted>() <= 8);

impl Hosted {
    /// # Safety
    /// `this` has room for a `Hosted`, and holds none that needs dropping.
    #[inline(always)]
    unsafe fn write<T: HostData>(this: *mut Self, data: T) {
        #[inline(always)]
        unsafe fn holding<Stored: HostData>(this: *mut Hosted, stored: Stored, ty: TypeTag) {
            // SAFETY: the caller's promise, and it has chosen a type that fits.
            unsafe {
                (&raw mut (*this).payload).cast::<Stored>().write(stored);
                (*this).as_data = |payload| payload.cast::<Stored>();
                (*this).ty = ty;
            }
        }
        let ty = TypeTag::of::<T>();
        // SAFETY: as above.
        unsafe { if fits_in_line::<T>() { holding(this, data, ty) } else { holding(this, Box::new(data), ty) } }
    }

    /// # Safety
    /// `this` points at a `Hosted`.
    #[inline(always)]
    unsafe fn downcast<T: HostData>(this: *mut Self) -> Option<*mut T> {
        // SAFETY: the caller's promise, and `ty` says what `write` stored.
        unsafe { ((*this).ty == TypeTag::of::<T>()).then(|| Self::contents(this)) }
    }

    /// # Safety
    /// `this` points at a `Hosted` that was written with a `T`.
    #[inline(always)]
    unsafe fn contents<T: HostData>(this: *mut Self) -> *mut T {
        // SAFETY: the caller's promise.
        unsafe {
            let payload = &raw mut (*this).payload;
            std::hint::assert_unchecked(!payload.is_null());
            if fits_in_line::<T>() { payload.cast() } else { &raw mut **payload.cast::<Box<T>>() }
        }
    }
}

impl Drop for Hosted {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: `write` made the two together.
        unsafe { (self.as_data)(&raw mut self.payload).drop_in_place() }
    }
}

impl Entry {
    #[inline(always)]
    fn hosted(&self) -> Option<*mut Hosted> {
        self.has(HOSTS).then(|| self.data.as_ptr().cast::<Hosted>().wrapping_sub(1))
    }

    pub(super) fn host_data(&self) -> Option<&dyn HostData> {
        // SAFETY: the flag says that one lies there.
        self.hosted().map(|hosted| unsafe { &*((*hosted).as_data)(&raw mut (*hosted).payload) })
    }

    /// # Safety
    /// `data` is the start of a buffer that has `HOSTED_WORDS` more than the entry's size.
    #[inline(always)]
    unsafe fn begin_hosting<T: HostData>(&mut self, data: T) {
        // SAFETY: the caller's promise.
        unsafe {
            Hosted::write(self.data.cast().as_ptr(), data);
            self.data = self.data.add(size_of::<Hosted>());
        }
        self.marks |= if T::is_leaf() { HOSTS } else { HOSTS | MAY_HOLD };
    }

    /// Drops any host data, leaves `data` at the start of the buffer, and returns the buffer's words.
    /// The entry's bytes must not be used again.
    #[inline(always)]
    pub(super) fn give_up_buffer(&mut self) -> usize {
        let Some(hosted) = self.hosted() else { return words_in(self.size) };
        // SAFETY: the flag says that one lies there.
        unsafe {
            hosted.drop_in_place();
            self.stop_hosting()
        }
    }

    /// Like `give_up_buffer`, with no call.
    ///
    /// # Safety
    /// It has host data, which is a `T`.
    #[inline(always)]
    pub(super) unsafe fn give_up_buffer_of<T: HostData>(&mut self) -> usize {
        const { assert!(fits_in_line::<T>()) };
        // SAFETY: the caller's promise.
        unsafe {
            Hosted::contents::<T>(self.data.cast::<Hosted>().sub(1).as_ptr()).drop_in_place();
            self.stop_hosting()
        }
    }

    /// # Safety
    /// It had host data, which has been dropped.
    #[inline(always)]
    unsafe fn stop_hosting(&mut self) -> usize {
        self.marks &= !HOSTS;
        // SAFETY: the caller's promise.
        self.data = unsafe { self.data.sub(size_of::<Hosted>()) };
        words_in(self.size) + HOSTED_WORDS
    }
}

impl Memory {
    /// Like `allocate_object` and then `set_data`, but the caller charges for the data.
    #[inline(always)]
    pub fn allocate_hosting<T: HostData>(
        &mut self,
        class: ClassId,
        isa: Id,
        size: u64,
        make: impl FnOnce() -> T,
    ) -> Result<(Id, &mut T), MemoryError> {
        let entry = self.allocate_shape(Contents::Object(class), size.max(8), HOSTED_WORDS)?;
        // SAFETY: room for both was just asked for, and the data is a `T`.
        unsafe {
            let hosted = entry.data.cast().as_ptr();
            entry.begin_hosting(make());
            Ok((begin_life(entry, isa), &mut *Hosted::contents(hosted)))
        }
    }

    /// The host data of `object`, if it is alive and has a `T`.
    #[inline(always)]
    pub fn data<T: HostData>(&self, object: Id) -> Option<&T> {
        // SAFETY: the entry owns it, and `self` is borrowed.
        unsafe { Some(&*Hosted::downcast(self.entry(object.address())?.hosted()?)?) }
    }

    #[inline(always)]
    pub fn data_mut<T: HostData>(&mut self, object: Id) -> Option<&mut T> {
        // SAFETY: the entry owns it, and the borrow of `self` is unique.
        unsafe { Some(&mut *Hosted::downcast(self.entry(object.address())?.hosted()?)?) }
    }

    /// Like `data_mut`, with the object's own bytes.
    #[inline(always)]
    pub fn data_and_bytes<T: HostData>(&mut self, object: Id) -> Option<(&mut T, &mut [u8])> {
        let entry = self.entry_mut(object.address())?;
        // SAFETY: as for `data_mut`, and the two lie side by side.
        Some((unsafe { &mut *Hosted::downcast(entry.hosted()?)? }, entry.bytes_mut()))
    }

    pub fn host_data(&self, object: Id) -> Option<&dyn HostData> {
        self.entry(object.address())?.host_data()
    }

    /// Objects that the data held are not released.
    pub fn drop_data(&mut self, object: Id) {
        if let Some(hosted) = self.entry(object.address()).and_then(Entry::hosted) {
            // SAFETY: the entry owns it, and the borrow of `self` is unique.
            unsafe {
                hosted.drop_in_place();
                Hosted::write(hosted, ());
            }
        }
    }

    /// Gives `object` its host data and charges for it. Objects that earlier data held are not released.
    #[inline]
    pub fn set_data<T: HostData>(&mut self, object: Id, data: T) -> Result<(), MemoryError> {
        self.charge(data.heap_bytes() as u64)?;
        let hosted = self.empty_place_for_data(object)?;
        // SAFETY: the entry owns it, and what lies there needs no dropping.
        unsafe { Hosted::write(hosted, data) };
        Ok(())
    }

    fn empty_place_for_data(&mut self, object: Id) -> Result<*mut Hosted, MemoryError> {
        let entry = self.object_entry_mut(object)?;
        let words = words_in(entry.size);
        entry.marks |= MAY_HOLD;
        if let Some(hosted) = entry.hosted() {
            self.drop_data(object);
            return Ok(hosted);
        }
        self.reserve(size_of::<Hosted>() as u64)?;
        let larger = self.buffers.take(words + HOSTED_WORDS).ok_or(MemoryError::OutOfMemory)?;
        let entry = &mut self.entries[object.address().slot()];
        let old = std::mem::replace(&mut entry.data, larger);
        // SAFETY: the new buffer has room for both parts, and only the entry knew the old one.
        unsafe {
            entry.begin_hosting(());
            entry.data.copy_from_nonoverlapping(old, 8 * words);
            self.buffers.give_back(old, words);
        }
        Ok(larger.cast().as_ptr())
    }
}
