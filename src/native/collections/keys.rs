//! Finding, adding and removing the keys of a `Table`, by `-hash` and `-isEqual:`.
//!
//! Built-in strings and numbers are hashed and compared here, unless the program has replaced
//! those methods. Other keys are sent messages, which may do anything, even change the table.

use super::cluster::publish_mutations;
use super::table::{Entry, Table};
use crate::memory::{Hold, HostData, Id, Memory};
use crate::native::numbers::builtin_number;
use crate::vm::{Hook, Owned, Result, Unwind, Vm};

/// How often a search starts again because comparing keys changed the table.
const MAX_RESTARTS: u32 = 8;

#[inline(always)]
pub(super) fn is_pristine(vm: &mut Vm, object: Id, hook: Hook) -> Result<bool> {
    let class = vm.class_of(object)?;
    Ok(!vm.overrides(class, hook)?)
}

#[inline(always)]
fn builtin_hash(memory: &Memory, object: Id) -> Option<u64> {
    builtin_number(memory, object).map(|number| number.hash())
}

#[inline(always)]
fn builtin_equal(memory: &Memory, left: Id, right: Id) -> Option<bool> {
    Some(builtin_number(memory, left)?.compare(builtin_number(memory, right)?).is_eq())
}

/// `[object hash]`.
#[inline]
pub fn hash_of(vm: &mut Vm, object: Id) -> Result<u64> {
    match builtin_hash(&vm.memory, object) {
        Some(hash) if is_pristine(vm, object, Hook::Equality)? => Ok(hash),
        _ => vm.send(object, "hash", ()),
    }
}

/// `sought == held || [sought isEqual:held]`, where `held` is a collection's element.
#[inline]
pub fn are_equal(vm: &mut Vm, sought: Id, held: Id) -> Result<bool> {
    if sought == held {
        return Ok(true);
    }
    match builtin_equal(&vm.memory, sought, held) {
        Some(answer) if is_pristine(vm, sought, Hook::Equality)? => Ok(answer),
        _ => ask_if_equal(vm, sought, held),
    }
}

#[inline(never)]
fn ask_if_equal(vm: &mut Vm, sought: Id, held: Id) -> Result<bool> {
    vm.retain(held)?;
    let answer = vm.send(sought, "isEqual:", (held,));
    vm.release(held).and(answer)
}

/// The error for a collection that has no storage: it was never initialised, or has died in a call-back.
#[cold]
pub(super) fn no_storage(vm: &mut Vm, collection: Id) -> Box<Unwind> {
    match vm.class_of(collection) {
        Ok(class) => {
            let reason = format!("*** method sent to an uninitialized {} object", vm.runtime[class].name);
            vm.raise("NSInvalidArgumentException", reason)
        }
        Err(dead) => dead,
    }
}

/// Applies `read` to the storage of a built-in collection.
#[inline(always)]
pub(super) fn with<Storage: HostData, T>(
    vm: &mut Vm,
    collection: Id,
    read: impl FnOnce(&mut Storage) -> T,
) -> Result<T> {
    match vm.memory.data_mut(collection) {
        Some(storage) => Ok(read(storage)),
        None => Err(no_storage(vm, collection)),
    }
}

#[inline(always)]
fn change<T>(vm: &mut Vm, owner: Id, edit: impl FnOnce(&mut Table) -> T) -> Result<T> {
    let (result, mutations) = with(vm, owner, |table: &mut Table| (edit(table), table.mutations))?;
    publish_mutations(vm, owner, mutations.into());
    Ok(result)
}

/// A key with its hash, to be looked for in one table.
#[derive(Clone, Copy)]
pub(super) struct Probe {
    owner: Id,
    key: Id,
    hash: u64,
}

impl Probe {
    #[inline(always)]
    pub fn new(vm: &mut Vm, owner: Id, key: Id) -> Result<Self> {
        Ok(Self { owner, key, hash: hash_of(vm, key)? })
    }

    /// Respects a table that compares by identity.
    pub fn by_policy(vm: &mut Vm, owner: Id, key: Id) -> Result<Self> {
        match with(vm, owner, |table: &mut Table| table.policy.compares_by_identity)? {
            true => Ok(Self { owner, key, hash: key.0 }),
            false => Self::new(vm, owner, key),
        }
    }

    /// The entry with an equal key, and its position, which holds until the program next runs.
    #[inline(always)]
    pub fn find(self, vm: &mut Vm) -> Result<Option<(usize, Entry)>> {
        match with(vm, self.owner, |table: &mut Table| table.candidate(self.hash, None))? {
            Some((_, entry)) if entry.key != self.key => self.find_by_comparing(vm),
            settled => Ok(settled),
        }
    }

    #[inline(never)]
    fn find_by_comparing(self, vm: &mut Vm) -> Result<Option<(usize, Entry)>> {
        let (mut after, mut restarts) = (None, 0);
        while restarts < MAX_RESTARTS {
            let look = |table: &mut Table| (table.candidate(self.hash, after), table.mutations, table.policy);
            let (Some((position, entry)), mutations, policy) = with(vm, self.owner, look)? else { break };
            let held = loaded(&vm.memory, entry.key, policy.keys);
            let is_match = !held.is_nil() && are_equal(vm, self.key, held)?;
            match with(vm, self.owner, look)? {
                (_, now, _) if now != mutations => (after, restarts) = (None, restarts + 1),
                (current, ..) if is_match => return Ok(current),
                _ => after = Some(position),
            }
        }
        Ok(None)
    }

    /// Adds an entry for a key that `find` missed. The table takes over the holds on both objects.
    #[inline]
    pub fn add(self, vm: &mut Vm, key: Id, value: Id) -> Result<()> {
        let growth = with(vm, self.owner, |table: &mut Table| table.growth())?;
        if growth != 0 {
            vm.memory.charge(growth)?;
        }
        change(vm, self.owner, |table| table.push(Entry { key, value, hash: self.hash }))
    }

    /// What `-setObject:forKey:` does for a dictionary.
    #[inline(always)]
    pub fn set_copying_key(self, vm: &mut Vm, value: Id) -> Result<()> {
        vm.retain(value)?;
        match self.find(vm)? {
            Some((position, _)) => {
                let old = with(vm, self.owner, |table: &mut Table| table.replace_value(position, value))?;
                vm.release(old)
            }
            None => {
                let Owned(key) = copy_of(vm, self.key)?;
                self.add(vm, key, value)
            }
        }
    }

    /// What `-addObject:` does for a set.
    #[inline]
    pub fn add_member(self, vm: &mut Vm) -> Result<()> {
        if self.find(vm)?.is_none() {
            vm.retain(self.key)?;
            self.add(vm, self.key, Id::NIL)?;
        }
        Ok(())
    }

    pub fn remove(self, vm: &mut Vm) -> Result<()> {
        self.find(vm)?.map_or(Ok(()), |(position, _)| remove_at(vm, self.owner, position))
    }
}

pub(super) fn remove_at(vm: &mut Vm, owner: Id, position: usize) -> Result<()> {
    let (entry, policy) = change(vm, owner, |table| (table.remove(position), table.policy))?;
    let_go(vm, entry.key, policy.keys)?;
    let_go(vm, entry.value, policy.values)
}

pub(super) fn remove_all(vm: &mut Vm, owner: Id) -> Result<()> {
    let old = change(vm, owner, Table::take)?;
    old.entries().try_for_each(|entry| {
        let_go(vm, entry.key, old.policy.keys)?;
        let_go(vm, entry.value, old.policy.values)
    })
}

#[inline]
pub(super) fn copy_of(vm: &mut Vm, key: Id) -> Result<Owned> {
    if key.is_tagged() && is_pristine(vm, key, Hook::Copying)? {
        return vm.retain(key).map(Owned);
    }
    vm.send(key, "copyWithZone:", (0u64,))
}

/// The object behind stored bits: nil for a weak one that has died.
#[inline(always)]
pub(super) fn loaded(memory: &Memory, stored: Id, hold: Option<Hold>) -> Id {
    if hold == Some(Hold::Weak) { memory.load_weak(stored) } else { stored }
}

#[inline(always)]
pub(super) fn let_go(vm: &mut Vm, stored: Id, hold: Option<Hold>) -> Result<()> {
    if hold == Some(Hold::Strong) { vm.release(stored) } else { Ok(()) }
}
