//! `NSMapTable` and `NSHashTable`: tables that may hold weakly or not at all, and compare by identity.

use super::contents::{is_live, live_entries};
use super::dictionaries::all_values;
use super::hashed::{self, all_keys, duplicate, first_key, next_batch};
use super::keys::{Probe, change, copy_of, let_go, loaded, remove_all};
use super::storage::with;
use crate::memory::{Hold, Id};
use crate::runtime::{Policy, Table};
use crate::vm::{Result, Vm};

/// The fields of `NSPointerFunctionsOptions`.
const MEMORY: u64 = 0xFF;
const PERSONALITY: u64 = 0xFF00;
const COPY_IN: u64 = 1 << 16;
const STRONG_MEMORY: u64 = 0;
const ZEROING_WEAK_MEMORY: u64 = 1;
const WEAK_MEMORY: u64 = 5;
const OBJECT_PERSONALITY: u64 = 0;
const OBJECT_POINTER_PERSONALITY: u64 = 2 << 8;

crate::natives! {
    "_MOBJCTableSetUp" => |vm: &mut Vm, owner: Id, keys: u64, values: u64| {
        Ok(vm.memory.set_data(owner, Table::new(policy(keys, values)))?)
    },
    "_MOBJCTableCopy" => |vm: &mut Vm, owner: Id, source: Id| {
        let table = duplicate(vm, source)?.unwrap_or_default();
        Ok(vm.memory.set_data(owner, table)?)
    },
    "NSAllMapTableValues" => all_values,

    "-[NSMapTable count]" => count,
    "-[NSMapTable objectForKey:]" => value,
    "-[NSMapTable setObject:forKey:]" => |vm: &mut Vm, owner: Id, value: Id, key: Id| match (key.some(), value.some()) {
        (Some(_), Some(_)) => insert(vm, owner, key, value),
        _ => remove(vm, owner, key),
    },
    "-[NSMapTable removeObjectForKey:]" => remove,
    "-[NSMapTable removeAllObjects]" => remove_all,
    "-[NSMapTable countByEnumeratingWithState:objects:count:]" => next_batch,
    "NSMapGet" => value,
    "NSMapInsert" => insert,
    "NSMapInsertKnownAbsent" => insert,
    "NSMapRemove" => remove,
    "_MOBJCTableKey" => member,

    "-[NSHashTable count]" => count,
    "-[NSHashTable member:]" => member,
    "-[NSHashTable anyObject]" => first_key,
    "-[NSHashTable allObjects]" => all_keys,
    "-[NSHashTable addObject:]" => |vm: &mut Vm, owner: Id, object: Id| {
        object.some().map_or(Ok(()), |object| insert(vm, owner, object, Id::NIL))
    },
    "-[NSHashTable removeObject:]" => remove,
    "-[NSHashTable removeAllObjects]" => remove_all,
    "-[NSHashTable countByEnumeratingWithState:objects:count:]" => next_batch,
    "NSHashGet" => member,
    "NSHashInsert" => insert_member,
    "NSHashInsertKnownAbsent" => insert_member,
    "NSHashRemove" => remove,
}

fn insert_member(vm: &mut Vm, owner: Id, member: Id) -> Result<()> {
    insert(vm, owner, member, Id::NIL)
}

fn policy(keys: u64, values: u64) -> Policy {
    let hold = |options: u64| match (options & MEMORY, options & PERSONALITY) {
        (STRONG_MEMORY, OBJECT_PERSONALITY | OBJECT_POINTER_PERSONALITY) => Some(Hold::Strong),
        (WEAK_MEMORY | ZEROING_WEAK_MEMORY, _) => Some(Hold::Weak),
        _ => None,
    };
    let copies = |options: u64| options & COPY_IN != 0 && hold(options) == Some(Hold::Strong);
    Policy {
        keys: hold(keys),
        values: hold(values),
        copies_keys: copies(keys),
        copies_values: copies(values),
        compares_by_identity: keys & PERSONALITY != OBJECT_PERSONALITY,
    }
}

fn policy_of(vm: &mut Vm, owner: Id) -> Result<Policy> {
    with(vm, owner, |table: &mut Table| table.policy)
}

fn count(vm: &mut Vm, owner: Id) -> Result<usize> {
    match vm.memory.data::<Table>(owner) {
        Some(table) if table.policy.is_weak() => Ok(live_entries(vm, table, 0).count()),
        _ => hashed::count(vm, owner),
    }
}

fn member(vm: &mut Vm, owner: Id, key: Id) -> Result<Id> {
    Ok(Probe::by_policy(vm, owner, key)?.find(vm)?.map_or(Id::NIL, |(_, entry)| entry.key))
}

fn value(vm: &mut Vm, owner: Id, key: Id) -> Result<Id> {
    let (hold, found) = (policy_of(vm, owner)?.values, Probe::by_policy(vm, owner, key)?.find(vm)?);
    Ok(found.map_or(Id::NIL, |(_, entry)| loaded(&vm.memory, entry.value, hold)))
}

fn remove(vm: &mut Vm, owner: Id, key: Id) -> Result<()> {
    Probe::by_policy(vm, owner, key)?.remove(vm)
}

fn insert(vm: &mut Vm, owner: Id, key: Id, value: Id) -> Result<()> {
    let (policy, probe) = (policy_of(vm, owner)?, Probe::by_policy(vm, owner, key)?);
    let value = take_hold(vm, value, policy.values, policy.copies_values)?;
    if let Some((position, _)) = probe.find(vm)? {
        let old = with(vm, owner, |table: &mut Table| table.replace_value(position, value))?;
        return let_go(vm, old, policy.values);
    }
    let key = take_hold(vm, key, policy.keys, policy.copies_keys)?;
    probe.add(vm, key, value)?;
    if policy.is_weak() { sweep_if_full(vm, owner) } else { Ok(()) }
}

fn take_hold(vm: &mut Vm, object: Id, hold: Option<Hold>, copies: bool) -> Result<Id> {
    match hold {
        Some(Hold::Strong) if copies => copy_of(vm, object).map(|copy| copy.0),
        Some(Hold::Strong) => vm.retain(object),
        Some(Hold::Weak) => {
            // A dying object is kept as well: it reads as dead, where nil would not.
            vm.memory.make_weak(object);
            Ok(object)
        }
        None => Ok(object),
    }
}

/// Drops the entries whose weak key or value has died, rather than let the table grow for them.
fn sweep_if_full(vm: &mut Vm, owner: Id) -> Result<()> {
    let Some(table) = vm.memory.data::<Table>(owner).filter(|table| table.growth() != 0) else { return Ok(()) };
    let policy = table.policy;
    let (live, dead): (Vec<_>, Vec<_>) = table.entries().partition(|&entry| is_live(vm, policy, entry));
    let bytes = change(vm, owner, |table| table.refill(&live))?;
    vm.memory.charge(bytes)?;
    dead.into_iter()
        .try_for_each(|entry| let_go(vm, entry.key, policy.keys).and(let_go(vm, entry.value, policy.values)))
}
