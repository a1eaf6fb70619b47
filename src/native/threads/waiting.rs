//! Starting and ending threads, and waiting for one another.

use super::deadline::Deadline;
use crate::memory::{Address, Id};
use crate::native::strings;
use crate::vm::{Cause, Owned, Result, Vm, fault};

crate::natives! {
    "_MOBJCStop" => stop,
    "_MOBJCThreadID" => |vm: &mut Vm| Ok(vm.current_thread().0),
    "_MOBJCStackFullness" => |vm: &mut Vm| Ok(vm.stack_fullness()),
    "_MOBJCSpawn" => spawn,
    "_MOBJCEndThread" => end_thread,
    "_MOBJCYield" => |vm: &mut Vm| vm.yield_now().map(drop),
    "_MOBJCWait" => wait,
    "_MOBJCWaitWhileOthersWork" => |vm: &mut Vm, key: Address| vm.wait_while_others_work(key.0),
    "_MOBJCWake" => |vm: &mut Vm, key: Address, count: usize| Ok(vm.wake(key.0, count)),
    "dispatch_retain" => |vm: &mut Vm, object: Id| vm.retain(object).map(drop),
    "dispatch_release" => |vm: &mut Vm, object: Id| vm.release(object),
}

fn stop(vm: &mut Vm, headline: Id) -> Result<()> {
    Err(fault(strings::text(vm, headline)?))
}

/// Set while an exit is unwinding only the running thread, not the program.
#[derive(Default)]
struct IsThreadEnding(bool);

fn spawn(vm: &mut Vm, body: Id) -> Result<u64> {
    let Owned(body) = vm.copy_block(body)?;
    let thread = vm.spawn(move |vm| match vm.call_block(body, ()) {
        Err(unwind) if !std::mem::take(&mut vm.state::<IsThreadEnding>().0) => Err(unwind),
        Ok(()) | Err(_) => vm.release(body),
    })?;
    Ok(thread.0)
}

fn end_thread(vm: &mut Vm) -> Result<()> {
    vm.state::<IsThreadEnding>().0 = true;
    Err(Cause::Exit(0).into())
}

fn wait(vm: &mut Vm, key: Address, deadline: Deadline, what: Address, name: Address) -> Result<bool> {
    if deadline.has_come(vm) {
        return Ok(false);
    }
    let reason = awaited(vm, what, name)?;
    vm.wait(key.0, deadline.time_left(vm), reason)
}

/// What a deadlock report calls the thing waited for. Both are C strings, and `name` may be NULL.
pub fn awaited(vm: &Vm, what: Address, name: Address) -> Result<String> {
    let what = vm.memory.c_text(what)?;
    Ok(if name.is_null() { what } else { format!("{what} \"{}\"", vm.memory.c_text(name)?) })
}
