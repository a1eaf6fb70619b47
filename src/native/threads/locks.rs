//! The one lock behind `@synchronized`, `NSLock`, mutexes and the rest. Any address can name one.
//!
//! Unlocking only wakes a waiter, so a busy thread can lock again without a switch. A waiter that
//! has lost the lock that way gets it reserved the next time, and so never starves.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::deadline::Deadline;
use super::waiting::awaited;
use crate::memory::{Address, Id};
use crate::vm::{Result, ThreadId, Vm};

const OBJC_SYNC_SUCCESS: i32 = 0;
const OBJC_SYNC_NOT_OWNING_THREAD_ERROR: i32 = -1;

crate::natives! {
    "_MOBJCLock" => lock,
    "_MOBJCUnlock" => |vm: &mut Vm, key: Address| Ok(unlock(vm, key.0)),
    "_MOBJCBreakLock" => break_lock,
    "_MOBJCAbandonLocks" => abandon_locks,
    "_MOBJCLockOwner" => owner,
    "objc_sync_enter" => |vm: &mut Vm, object: Id| synchronize(vm, object, Deadline::FOREVER).map(|_| OBJC_SYNC_SUCCESS),
    "objc_sync_try_enter" => |vm: &mut Vm, object: Id| synchronize(vm, object, Deadline::NOW),
    "objc_sync_exit" => sync_exit,
}

struct Lock {
    /// `None` while it is reserved for a thread that has waited.
    owner: Option<ThreadId>,
    depth: u64,
    /// The job in which it was taken.
    job: u64,
    has_starving_waiter: bool,
}

/// Only the locks that are held or reserved.
#[derive(Default)]
struct Locks(FxHashMap<u64, Lock>);

impl Lock {
    /// Who keeps it from `waiter`, as a deadlock report puts it.
    fn holder(&self, waiter: ThreadId) -> String {
        match self.owner {
            Some(owner) if owner == waiter => "it holds itself".to_owned(),
            Some(ThreadId::MAIN) => "the main thread holds".to_owned(),
            Some(owner) => format!("thread {} holds", owner.0),
            None => "another thread holds".to_owned(),
        }
    }
}

/// False if the deadline comes first. `describe` names the lock for a deadlock report.
fn acquire(
    vm: &mut Vm,
    key: u64,
    is_recursive: bool,
    deadline: Deadline,
    describe: impl Fn(&mut Vm) -> Result<String>,
) -> Result<bool> {
    let (thread, job) = (vm.current_thread(), vm.job_number());
    let taken = || Lock { owner: Some(thread), depth: 1, job, has_starving_waiter: false };
    let mut has_waited = false;
    loop {
        let lock = match vm.state::<Locks>().0.entry(key) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                entry.insert(taken());
                return Ok(true);
            }
        };
        match lock.owner {
            None if has_waited => {
                *lock = taken();
                return Ok(true);
            }
            Some(owner) if owner == thread && is_recursive => {
                lock.depth += 1;
                return Ok(true);
            }
            _ => lock.has_starving_waiter |= has_waited,
        }
        let holder = lock.holder(thread);
        if deadline.has_come(vm) {
            return Ok(false);
        }
        let reason = format!("{}, which {holder}", describe(vm)?);
        if !vm.wait(key, deadline.time_left(vm), reason)? {
            return Ok(false);
        }
        has_waited = true;
    }
}

fn lock(
    vm: &mut Vm,
    key: Address,
    is_recursive: bool,
    deadline: Deadline,
    what: Address,
    name: Address,
) -> Result<bool> {
    vm.memory.bytes(key, 1)?;
    acquire(vm, key.0, is_recursive, deadline, |vm| awaited(vm, what, name))
}

fn unlock(vm: &mut Vm, key: u64) -> bool {
    let thread = vm.current_thread();
    let lock = vm.state::<Locks>().0.get_mut(&key);
    let Some(lock) = lock.filter(|lock| lock.owner == Some(thread)) else { return false };
    lock.depth -= 1;
    if lock.depth == 0 {
        pass_on(vm, key);
    }
    true
}

fn pass_on(vm: &mut Vm, key: u64) {
    let has_waiter = vm.wake(key, 1) > 0;
    let Entry::Occupied(mut entry) = vm.state::<Locks>().0.entry(key) else { return };
    if has_waiter && entry.get().has_starving_waiter {
        entry.get_mut().owner = None;
    } else {
        entry.remove();
    }
}

fn break_lock(vm: &mut Vm, key: Address) -> Result<()> {
    if owner(vm, key)? != 0 {
        pass_on(vm, key.0);
    }
    Ok(())
}

/// Frees the locks of a thread that the last job's failure stopped. The main thread keeps those from before.
fn abandon_locks(vm: &mut Vm, thread: u64) -> Result<()> {
    let (thread, job) = (ThreadId(thread), vm.job_number());
    let is_abandoned = |lock: &Lock| lock.owner == Some(thread) && (thread != ThreadId::MAIN || lock.job + 1 == job);
    let keys: Vec<_> =
        vm.state::<Locks>().0.iter().filter(|(_, lock)| is_abandoned(lock)).map(|(&key, _)| key).collect();
    keys.into_iter().for_each(|key| pass_on(vm, key));
    Ok(())
}

/// Zero for none.
fn owner(vm: &mut Vm, key: Address) -> Result<u64> {
    Ok(vm.state::<Locks>().0.get(&key.0).and_then(|lock| lock.owner).map_or(0, |owner| owner.0))
}

fn synchronize(vm: &mut Vm, object: Id, deadline: Deadline) -> Result<bool> {
    let describe = |vm: &mut Vm| {
        let class = vm.class_of(object)?;
        Ok(format!("@synchronized on <{}: {object}>", vm.runtime[class].name))
    };
    Ok(object.is_nil() || acquire(vm, object.0, true, deadline, describe)?)
}

fn sync_exit(vm: &mut Vm, object: Id) -> Result<i32> {
    Ok(if object.is_nil() || unlock(vm, object.0) { OBJC_SYNC_SUCCESS } else { OBJC_SYNC_NOT_OWNING_THREAD_ERROR })
}
