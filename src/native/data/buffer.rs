//! The storage of `NSData`. It lies in program memory, since `bytes` and `mutableBytes` point into it.

use crate::memory::{Address, HostData, Id, Region};
use crate::vm::{Owned, Result, Vm};

#[derive(Clone, Copy, Default)]
struct Buffer {
    start: Address,
    length: u64,
}

impl HostData for Buffer {}

/// An immutable `NSData` with a copy of `bytes`.
pub fn new_data(vm: &mut Vm, bytes: &[u8]) -> Result<Owned> {
    let length = bytes.len() as u64;
    let start = vm.memory.allocate(Region::Heap, length)?;
    vm.memory.write(start, bytes)?;
    vm.new_builtin("NSConcreteData", Buffer { start, length })
}

/// A copy of the contents of any `NSData`; nothing for nil.
pub fn bytes_of(vm: &mut Vm, data: Id) -> Result<Vec<u8>> {
    let Buffer { start, length } = match vm.memory.data::<Buffer>(data) {
        Some(&buffer) => buffer,
        None => Buffer { start: vm.send(data, "bytes", ())?, length: vm.send(data, "length", ())? },
    };
    Ok(vm.memory.bytes(start, length)?.to_vec())
}
