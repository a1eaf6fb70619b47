//! Reaching the host data of a built-in collection, and showing it to `NSFastEnumeration`.

use smallvec::SmallVec;

use super::misuse::no_storage;
use crate::memory::{Address, HostData, Id};
use crate::vm::{Result, Vm};

/// Applies `read` to the storage of a built-in collection.
#[inline(always)]
pub fn with<Storage: HostData, T>(vm: &mut Vm, collection: Id, read: impl FnOnce(&mut Storage) -> T) -> Result<T> {
    match vm.memory.data_mut(collection) {
        Some(storage) => Ok(read(storage)),
        None => Err(no_storage(vm, collection)),
    }
}

/// Every mutable collection's first ivar mirrors its count of changes, for `NSFastEnumeration` to point at.
const MUTATIONS_OFFSET: usize = 8;

/// Applies `edit` to the storage of a built-in collection, and publishes the count of changes that it gives.
#[inline(always)]
pub fn try_edit<Storage: HostData, T>(
    vm: &mut Vm,
    collection: Id,
    edit: impl FnOnce(&mut Storage) -> (T, u32),
) -> Option<T> {
    let (storage, bytes) = vm.memory.data_and_bytes(collection)?;
    let (result, mutations) = edit(storage);
    // An immutable collection has no such ivar, and changes only while it is being filled.
    if let Some(ivar) = bytes.get_mut(MUTATIONS_OFFSET..).and_then(<[u8]>::first_chunk_mut) {
        *ivar = u64::from(mutations).to_le_bytes();
    }
    Some(result)
}

/// The objects of a literal, or of a call like one.
pub type Objects = SmallVec<[Id; 16]>;

/// The objects in some C arrays, each of `count`.
#[inline(always)]
pub fn read_objects<const N: usize>(vm: &Vm, buffers: [Address; N], count: u64) -> Result<Objects> {
    let mut objects = Objects::new();
    for buffer in buffers {
        let bytes = vm.memory.bytes(buffer, count.saturating_mul(8))?;
        objects.extend(bytes.as_chunks().0.iter().map(|&word| Id(u64::from_le_bytes(word))));
    }
    Ok(objects)
}

pub fn write_objects(vm: &mut Vm, buffer: Address, objects: &[Id]) -> Result<()> {
    let cells = vm.memory.bytes_mut(buffer, size_of_val(objects) as u64)?.as_chunks_mut().0;
    cells.iter_mut().zip(objects).for_each(|(cell, object)| *cell = object.0.to_le_bytes());
    Ok(())
}

/// An `NSFastEnumerationState`.
#[derive(Clone, Copy)]
pub struct EnumerationState(pub Address);

impl EnumerationState {
    const ITEMS: u64 = 8;
    const MUTATIONS: u64 = 16;
    const EXTRA: u64 = 24;

    /// Where the last batch ended.
    pub fn position(self, vm: &Vm) -> Result<usize> {
        Ok(vm.memory.word(self.0)? as usize)
    }

    /// Hands `batch` over in `buffer`, and returns its length.
    pub fn deliver(self, vm: &mut Vm, collection: Id, buffer: Address, batch: &[Id], next: usize) -> Result<usize> {
        let ivar = collection.address().plus(MUTATIONS_OFFSET as u64);
        let mutations = if vm.memory.word(ivar).is_ok() { ivar } else { self.0.plus(Self::EXTRA) };
        write_objects(vm, buffer, batch)?;
        vm.memory.set_word(self.0, next as u64)?;
        vm.memory.set_word(self.0.plus(Self::ITEMS), buffer.0)?;
        vm.memory.set_word(self.0.plus(Self::MUTATIONS), mutations.0)?;
        Ok(batch.len())
    }
}
