//! Blocks as objects, and as the implementations of methods.

use rustc_hash::FxHashMap;

use crate::memory::{Address, Id};
use crate::vm::{Owned, Result, Vm};

/// Roughly what an IMP's code takes on the host. It stays, since a call may be in progress when its block is removed.
const IMPLEMENTATION_SIZE: u64 = 1024;

crate::natives! {
    "-[NSBlock copy]" => Vm::copy_block,
    "-[NSBlock copyWithZone:]" => Vm::copy_block,
    "-[NSBlock invoke]" => |vm: &mut Vm, block: Id| vm.call_block::<(), _>(block, ()),
    "_Block_copy" => |vm: &mut Vm, block: Id| vm.copy_block(block).map(|Owned(copy)| copy),
    "_Block_release" => Vm::release,
    "imp_implementationWithBlock" => new_implementation,
    "imp_getBlock" => |vm: &mut Vm, imp: Address| {
        Ok(vm.state::<Implementations>().0.get(&imp).copied().unwrap_or(Id::NIL))
    },
    "imp_removeBlock" => |vm: &mut Vm, imp: Address| {
        vm.state::<Implementations>().0.remove(&imp).map_or(Ok(false), |block| vm.release(block).map(|()| true))
    },
}

/// The block that each IMP calls and owns.
#[derive(Default)]
struct Implementations(FxHashMap<Address, Id>);

fn new_implementation(vm: &mut Vm, block: Id) -> Result<Address> {
    vm.memory.reserve(IMPLEMENTATION_SIZE)?;
    let Owned(copy) = vm.copy_block(block)?;
    let imp = vm.imp_for_block(copy)?;
    vm.state::<Implementations>().0.insert(imp, copy);
    Ok(imp)
}
