//! One value of each of any number of types, found in a few instructions.

use std::any::{Any, TypeId};
use std::hash::BuildHasher;
use std::ptr::NonNull;

use rustc_hash::{FxBuildHasher, FxHashMap};

const RECENT: usize = 512;

pub struct Singletons {
    /// Each came from a `Box` of its type.
    all: FxHashMap<TypeId, NonNull<dyn Any>>,
    /// Some of them, at an index that is a constant for each type.
    recent: [Option<(TypeId, NonNull<()>)>; RECENT],
}

impl Default for Singletons {
    fn default() -> Self {
        Self { all: FxHashMap::default(), recent: [None; RECENT] }
    }
}

#[inline(always)]
fn index<T: 'static>() -> usize {
    FxBuildHasher.hash_one(TypeId::of::<T>()) as usize % RECENT
}

impl Singletons {
    #[inline(always)]
    pub fn get<T: Default + 'static>(&mut self) -> &mut T {
        let mut value = self.find_recent().unwrap_or_else(|| self.fetch());
        // SAFETY: it is owned, and the borrow of `self` is unique.
        unsafe { value.as_mut() }
    }

    /// `None` if it would have to be fetched.
    #[inline(always)]
    pub fn recent<T: 'static>(&self) -> Option<&T> {
        // SAFETY: it is owned, and `self` is borrowed.
        self.find_recent().map(|value| unsafe { value.as_ref() })
    }

    #[inline(always)]
    fn find_recent<T: 'static>(&self) -> Option<NonNull<T>> {
        self.recent[index::<T>()].filter(|(ty, _)| *ty == TypeId::of::<T>()).map(|(_, value)| value.cast())
    }

    #[cold]
    fn fetch<T: Default + 'static>(&mut self) -> NonNull<T> {
        let new = || NonNull::from(Box::leak(Box::new(T::default()) as Box<dyn Any>));
        let value = self.all.entry(TypeId::of::<T>()).or_insert_with(new).cast();
        self.recent[index::<T>()] = Some((TypeId::of::<T>(), value));
        value.cast()
    }
}

impl Drop for Singletons {
    fn drop(&mut self) {
        // SAFETY: `fetch` leaked each once.
        self.all.values().for_each(|value| drop(unsafe { Box::from_raw(value.as_ptr()) }));
    }
}
