//! What every class that keeps a `Table` does alike.

use smallvec::SmallVec;

use super::cluster::{Cluster, Mutability};
use super::contents::{elements, live_entries, new_array, values_then_keys};
use super::storage::{EnumerationState, with};
use crate::memory::{Address, Hold, HostData, Id};
use crate::runtime::Table;
use crate::vm::{Owned, Result, Vm};

#[inline(always)]
pub fn count(vm: &mut Vm, owner: Id) -> Result<usize> {
    with(vm, owner, |table: &mut Table| table.count())
}

pub fn all_keys(vm: &mut Vm, owner: Id) -> Result<Owned> {
    elements(vm, owner).and_then(|keys| new_array(vm, keys, Mutability::Immutable))
}

pub fn first_key(vm: &mut Vm, owner: Id) -> Result<Id> {
    let table = vm.memory.data::<Table>(owner);
    Ok(table.and_then(|table| live_entries(vm, table, 0).next()).map_or(Id::NIL, |(_, entry)| entry.key))
}

pub fn next_batch(vm: &mut Vm, owner: Id, state: Address, buffer: Address, room: usize) -> Result<usize> {
    let state = EnumerationState(state);
    let (mut next, mut batch) = (state.position(vm)?, SmallVec::<[Id; 16]>::new());
    let Some(table) = vm.memory.data::<Table>(owner) else { return count(vm, owner) };
    for (position, entry) in live_entries(vm, table, next).take(room) {
        batch.push(entry.key);
        next = position + 1;
    }
    if table.policy.keys == Some(Hold::Weak) {
        // The loop's body must not be able to kill a key that it has yet to meet.
        batch.iter().try_for_each(|&key| vm.retain(key).and_then(|key| vm.autorelease(key)).map(drop))?;
    }
    state.deliver(vm, owner, buffer, &batch, next)
}

/// The table of `owner`, if it has one, with holds of its own. No key is hashed or copied again.
pub fn duplicate(vm: &mut Vm, owner: Id) -> Result<Option<Table>> {
    let Some(mut table) = vm.memory.data::<Table>(owner).cloned() else { return Ok(None) };
    table.mutations = 0;
    let mut outcome = Ok(());
    table.visit(&mut |object, hold| {
        if hold == Hold::Strong && outcome.is_ok() {
            outcome = vm.retain(object).map(drop);
        }
    });
    outcome.map(|()| Some(table))
}

/// A concrete copy of any dictionary or set.
pub fn copy(vm: &mut Vm, source: Id, cluster: Cluster, mutability: Mutability) -> Result<Owned> {
    if let Some(table) = duplicate(vm, source)? {
        return cluster.instantiate(vm, mutability, table);
    }
    let objects = if cluster == Cluster::Dictionaries { values_then_keys(vm, source) } else { elements(vm, source) };
    cluster.build(vm, mutability, &objects?)
}
