//! Counting by hand: pool objects, bridging, weak variables, and the functions that ARC would call.

use super::log::log_line;
use crate::memory::{Address, HostData, Id};
use crate::vm::{Owned, Result, Vm};

crate::natives! {
    "-[NSAutoreleasePool init]" => |vm: &mut Vm, this: Id| {
        let mark = Mark(Some(vm.push_pool()));
        vm.memory.set_data(this, mark)?;
        Ok(this)
    },
    "-[NSAutoreleasePool drain]" => |vm: &mut Vm, this: Id| end_pool(vm, this).and_then(|()| vm.release(this)),
    "-[NSAutoreleasePool dealloc]" => |vm: &mut Vm, this: Id| end_pool(vm, this).and_then(|()| vm.dispose(this)),
    "-[NSAutoreleasePool addObject:]" => add_to_pool,
    "+[NSAutoreleasePool addObject:]" => add_to_pool,
    "_objc_autoreleasePoolPrint" => print_pools,
    // A token is never NULL.
    "objc_autoreleasePoolPush" => |vm: &mut Vm| Ok(Address(vm.push_pool() + 1)),
    "objc_autoreleasePoolPop" => |vm: &mut Vm, token: Address| vm.pop_pool(token.0.wrapping_sub(1)),

    "objc_retain" => Vm::retain,
    "objc_release" => Vm::release,
    "objc_autorelease" => Vm::autorelease,
    "objc_retainAutorelease" => retain_autorelease,
    "objc_retainAutoreleaseReturnValue" => retain_autorelease,
    "objc_retainAutoreleasedReturnValue" => Vm::retain,
    "objc_autoreleaseReturnValue" => Vm::autorelease,
    "objc_storeStrong" => store_strong,
    "objc_loadWeak" => |vm: &mut Vm, variable: Address| {
        let object = load_weak(vm, variable)?;
        vm.retain(object).map(Owned)
    },
    "objc_storeWeak" => store_weak,
    "objc_initWeak" => store_weak,

    "CFBridgingRetain" => Vm::retain,
    "CFBridgingRelease" => |_: &mut Vm, object: Id| Ok(Owned(object)),
}

/// Where a pool object's pool begins, until it is drained.
struct Mark(Option<u64>);

impl HostData for Mark {}

/// Drains a pool object's pool, unless that has been done.
fn end_pool(vm: &mut Vm, pool: Id) -> Result<()> {
    let mark = vm.memory.data_mut::<Mark>(pool).and_then(|mark| mark.0.take());
    mark.map_or(Ok(()), |mark| vm.pop_pool(mark))
}

fn retain_autorelease(vm: &mut Vm, object: Id) -> Result<Id> {
    vm.retain(object).and_then(|held| vm.autorelease(held))
}

fn add_to_pool(vm: &mut Vm, _: Id, object: Id) -> Result<()> {
    vm.autorelease(object).map(drop)
}

fn print_pools(vm: &mut Vm) -> Result<()> {
    const RULE: &str = "##############";
    let describe =
        |&pointer: &Address| Some(format!("{pointer}  {}\n", vm.runtime[vm.memory.class_of(Id(pointer.0))?].name));
    let lines: Vec<_> = vm.pooled().iter().filter_map(describe).collect();
    let heading = format!("AUTORELEASE POOLS for thread {:#x}", vm.current_thread().0);
    log_line(vm, &format!("{RULE}\n{heading}\n{} releases pending.\n{}{RULE}", lines.len(), lines.concat()))
}

pub fn store_strong(vm: &mut Vm, variable: Address, object: Id) -> Result<()> {
    let old = Id(vm.memory.word(variable)?);
    vm.retain(object)?;
    vm.memory.set_word(variable, object.0)?;
    vm.release(old)
}

pub fn load_weak(vm: &Vm, variable: Address) -> Result<Id> {
    Ok(vm.memory.load_weak(Id(vm.memory.word(variable)?)))
}

pub fn store_weak(vm: &mut Vm, variable: Address, object: Id) -> Result<Id> {
    let weak = vm.memory.make_weak(object);
    vm.memory.set_word(variable, weak.0)?;
    Ok(weak)
}
