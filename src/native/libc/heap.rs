//! `malloc` and its family. Past the memory limit they return NULL.

use super::errno::{self, Errno};
use crate::memory::{Address, Contents, MemoryError, Region};
use crate::vm::{Result, Vm};

/// Apple's allocator rounds sizes up to this.
const QUANTUM: u64 = 16;

crate::natives! {
    "malloc" => malloc,
    "calloc" => |vm: &mut Vm, count: u64, size: u64| malloc(vm, count.saturating_mul(size)),
    "realloc" => realloc,
    "free" => free,
    "malloc_size" => malloc_size,
    "malloc_good_size" => |_: &mut Vm, size: u64| Ok(good_size(size)),
}

pub(super) fn malloc(vm: &mut Vm, size: u64) -> Result<Address> {
    vm.memory.allocate(Region::Heap, size).or_else(|_| errno::fail(vm, Errno::NO_MEMORY, Address::NULL))
}

/// A heap block that holds `text` as a C string, or NULL.
pub(super) fn duplicate(vm: &mut Vm, text: &[u8]) -> Result<Address> {
    let block = malloc(vm, text.len() as u64 + 1)?;
    if !block.is_null() {
        vm.memory.write(block, text)?;
    }
    Ok(block)
}

pub(super) fn free(vm: &mut Vm, block: Address) -> Result<()> {
    if !block.is_null() {
        vm.memory.free_heap(block)?;
    }
    Ok(())
}

/// The block always moves, so that a pointer kept from before is caught at once.
pub(super) fn realloc(vm: &mut Vm, block: Address, size: u64) -> Result<Address> {
    let old_size = match vm.memory.allocation_at(block) {
        _ if block.is_null() => 0,
        Some((Contents::Bytes(Region::Heap), size)) => size,
        _ => return Err(MemoryError::InvalidFree(block).into()),
    };
    let moved = malloc(vm, size)?;
    if !moved.is_null() {
        vm.memory.copy(moved, block, old_size.min(size))?;
        free(vm, block)?;
    }
    Ok(moved)
}

fn good_size(size: u64) -> u64 {
    size.max(1).checked_next_multiple_of(QUANTUM).unwrap_or(size)
}

fn malloc_size(vm: &mut Vm, block: Address) -> Result<u64> {
    Ok(match vm.memory.allocation_at(block) {
        Some((Contents::Bytes(Region::Heap) | Contents::Object(_), size)) => good_size(size),
        _ => 0,
    })
}
