//! How other built-ins make collections and read them, whatever their class.

use super::cluster::{Cluster, Mutability};
use super::keys::{Probe, loaded};
use crate::memory::Id;
use crate::runtime::{Entry, List, Policy, Table};
use crate::vm::{Owned, Result, Vm};

/// An array that retains each of `items`.
#[inline]
pub fn new_array(vm: &mut Vm, items: Vec<Id>, mutability: Mutability) -> Result<Owned> {
    vm.retain_all(&items)?;
    adopt_array(vm, items, mutability)
}

/// An array that takes over one reference to each of `items`.
#[inline]
pub fn adopt_array(vm: &mut Vm, items: Vec<Id>, mutability: Mutability) -> Result<Owned> {
    Cluster::Arrays.instantiate(vm, mutability, List::from(items))
}

/// A dictionary that copies each key and retains each value. Of equal keys, the last one's value stays.
pub fn new_dictionary(vm: &mut Vm, pairs: impl IntoIterator<Item = (Id, Id)>, mutability: Mutability) -> Result<Owned> {
    let dictionary = Cluster::Dictionaries.instantiate(vm, mutability, Table::default())?;
    for (key, value) in pairs {
        Probe::new(vm, dictionary.0, key)?.set_copying_key(vm, value)?;
    }
    Ok(dictionary)
}

/// A set that retains each of `members`.
pub fn new_set(vm: &mut Vm, members: impl IntoIterator<Item = Id>, mutability: Mutability) -> Result<Owned> {
    let set = Cluster::Sets.instantiate(vm, mutability, Table::default())?;
    for member in members {
        Probe::new(vm, set.0, member)?.add_member(vm)?;
    }
    Ok(set)
}

/// What a for-in loop over `collection` would give; none for nil. They are not retained.
pub fn elements(vm: &mut Vm, collection: Id) -> Result<Vec<Id>> {
    if let Some(list) = vm.memory.data::<List>(collection) {
        return Ok(list.items().to_vec());
    }
    if let Some(table) = vm.memory.data::<Table>(collection) {
        return Ok(from_each_entry(vm, table, |entry| entry.key));
    }
    if collection.is_nil() {
        return Ok(Vec::new());
    }
    let array = vm.call_library("_MOBJCCollect", (collection,))?;
    vm.nested(|vm| elements(vm, array))
}

/// The keys and values of `dictionary`; none for nil. They are not retained.
pub fn entries(vm: &mut Vm, dictionary: Id) -> Result<Vec<(Id, Id)>> {
    if let Some(table) = vm.memory.data::<Table>(dictionary) {
        return Ok(from_each_entry(vm, table, |entry| (entry.key, entry.value)));
    }
    let keys = elements(vm, dictionary)?;
    keys.into_iter().map(|key| Ok((key, vm.send(dictionary, "objectForKey:", (key,))?))).collect()
}

/// Allocates once, which `collect` cannot do for an iterator that skips.
#[inline]
fn from_each_entry<T>(vm: &Vm, table: &Table, part: impl Fn(Entry) -> T) -> Vec<T> {
    let mut parts = Vec::with_capacity(table.count());
    parts.extend(live_entries(vm, table, 0).map(|(_, entry)| part(entry)));
    parts
}

/// The contents of `dictionary` as `Cluster::Dictionaries` takes them.
pub(super) fn values_then_keys(vm: &mut Vm, dictionary: Id) -> Result<Vec<Id>> {
    let (keys, values): (Vec<_>, Vec<_>) = entries(vm, dictionary)?.into_iter().unzip();
    Ok([values, keys].concat())
}

/// Whether no weak key or value of the entry has died.
#[inline]
pub(super) fn is_live(vm: &Vm, policy: Policy, entry: Entry) -> bool {
    loaded(&vm.memory, entry.key, policy.keys) == entry.key
        && loaded(&vm.memory, entry.value, policy.values) == entry.value
}

#[inline]
pub(super) fn live_entries(vm: &Vm, table: &Table, start: usize) -> impl Iterator<Item = (usize, Entry)> {
    table.entries_from(start).filter(|&(_, entry)| is_live(vm, table.policy, entry))
}
