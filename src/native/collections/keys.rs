//! Finding, adding and removing the keys of a `Table`, by `-hash` and `-isEqual:`.
//!
//! Built-in strings and numbers are hashed and compared here, unless the program has replaced
//! those methods. Other keys are sent messages, which may do anything, even change the table.

use super::misuse::no_storage;
use super::storage::{try_edit, with};
use crate::memory::{Hold, Id, Memory};
use crate::native::numbers::{builtin_number, tagged_integer};
use crate::native::strings::StringData;
use crate::runtime::{Digest, Entry, Table};
use crate::vm::{Hook, Owned, Result, Vm};

/// How often a search starts again because comparing keys changed the table.
const MAX_RESTARTS: u32 = 8;

/// Only for a built-in string or number.
#[inline(always)]
pub(super) fn is_pristine(vm: &mut Vm, object: Id, hook: Hook) -> Result<bool> {
    Ok(vm.built_in_keeps(object, hook) || !vm.class_of(object).and_then(|class| vm.overrides(class, hook))?)
}

#[inline(always)]
fn builtin_hash(memory: &Memory, object: Id) -> Option<u64> {
    match memory.data::<StringData>(object) {
        Some(string) => Some(string.hash()),
        None => builtin_number(memory, object).map(|number| number.hash()),
    }
}

#[inline(always)]
fn builtin_equal(memory: &Memory, left: Id, right: Id) -> Option<bool> {
    if let (Some(left), Some(right)) = (tagged_integer(left), tagged_integer(right)) {
        return Some(left == right);
    }
    match memory.data::<StringData>(left) {
        Some(left) => Some(left.units() == memory.data::<StringData>(right)?.units()),
        None => Some(builtin_number(memory, left)?.compare(builtin_number(memory, right)?).is_eq()),
    }
}

/// Whether a copy of `key` is `key`, unless the program says otherwise.
#[inline(always)]
pub(super) fn is_constant(vm: &Vm, key: Id) -> bool {
    key.is_tagged() || vm.memory.data::<StringData>(key).is_some_and(|string| !string.is_mutable)
}

/// `[object hash]`.
pub fn hash_of(vm: &mut Vm, object: Id) -> Result<u64> {
    Probe::new(vm, Id::NIL, object).map(|probe| probe.hash)
}

#[inline(never)]
fn ask_for_hash(vm: &mut Vm, object: Id) -> Result<u64> {
    if has_only_identity(vm, object)? { Ok(object.0) } else { vm.send(object, "hash", ()) }
}

/// Whether it has the root class's `-hash` and `-isEqual:`.
#[inline(always)]
fn has_only_identity(vm: &mut Vm, object: Id) -> Result<bool> {
    let Some(class) = vm.memory.class_of(object) else { return Ok(false) };
    Ok(!vm.overrides(vm.runtime.visible(class), Hook::Identity)?)
}

/// `sought == held || [sought isEqual:held]`, where `held` is a collection's element.
#[inline(never)]
pub fn are_equal(vm: &mut Vm, sought: Id, held: Id) -> Result<bool> {
    if sought == held {
        return Ok(true);
    }
    match builtin_equal(&vm.memory, sought, held) {
        Some(answer) if is_pristine(vm, sought, Hook::Equality)? => Ok(answer),
        _ => ask_if_equal(vm, sought, held),
    }
}

/// Where `are_equal` first holds among `items`, unless it would take a message to tell.
pub(super) fn evident_position(vm: &Vm, sought: Id, items: &[Id]) -> Option<Option<usize>> {
    if vm.memory.class_of(sought).is_some_and(|class| vm.is_known_to_keep(class, Hook::Identity)) {
        return Some(items.iter().position(|&held| held == sought));
    }
    vm.built_in_keeps(sought, Hook::Equality).then_some(())?;
    for (index, &held) in items.iter().enumerate() {
        if held == sought || builtin_equal(&vm.memory, sought, held)? {
            return Some(Some(index));
        }
    }
    Some(None)
}

#[inline(never)]
fn ask_if_equal(vm: &mut Vm, sought: Id, held: Id) -> Result<bool> {
    if has_only_identity(vm, sought)? {
        return Ok(false);
    }
    vm.retain(held)?;
    let answer = vm.send(sought, "isEqual:", (held,));
    vm.release(held).and(answer)
}

#[inline(always)]
pub(super) fn change<T>(vm: &mut Vm, owner: Id, edit: impl FnOnce(&mut Table) -> T) -> Result<T> {
    try_edit(vm, owner, |table: &mut Table| (edit(table), table.mutations)).ok_or_else(|| no_storage(vm, owner))
}

/// A key with its hash, to be looked for in one table.
#[derive(Clone, Copy)]
pub(super) struct Probe {
    owner: Id,
    key: Id,
    hash: u64,
    equality: Equality,
}

/// Who says whether a key equals another. A whole word, since padding makes a `Probe` slow to pass.
#[derive(Clone, Copy, PartialEq)]
#[repr(u64)]
enum Equality {
    Builtin,
    Asked,
}

impl Probe {
    #[inline(always)]
    pub fn new(vm: &mut Vm, owner: Id, key: Id) -> Result<Self> {
        match builtin_hash(&vm.memory, key) {
            Some(hash) if is_pristine(vm, key, Hook::Equality)? => {
                Ok(Self { owner, key, hash, equality: Equality::Builtin })
            }
            _ => Ok(Self { owner, key, hash: ask_for_hash(vm, key)?, equality: Equality::Asked }),
        }
    }

    /// Respects a table that compares by identity.
    pub fn by_policy(vm: &mut Vm, owner: Id, key: Id) -> Result<Self> {
        match with(vm, owner, |table: &mut Table| table.policy.compares_by_identity)? {
            true => Ok(Self { owner, key, hash: key.0, equality: Equality::Asked }),
            false => Self::new(vm, owner, key),
        }
    }

    /// The entry with an equal key, and its position, which holds until the program next runs.
    #[inline(always)]
    pub fn find(self, vm: &mut Vm) -> Result<Option<(usize, Entry)>> {
        match with(vm, self.owner, |table: &mut Table| table.candidate(Digest::of(self.hash), None))? {
            Some((_, entry)) if !self.is_surely(&vm.memory, entry.key) => self.find_by_comparing(vm),
            settled => Ok(settled),
        }
    }

    #[inline(always)]
    fn is_surely(self, memory: &Memory, held: Id) -> bool {
        held == self.key || self.equality == Equality::Builtin && builtin_equal(memory, self.key, held) == Some(true)
    }

    #[inline(never)]
    fn find_by_comparing(self, vm: &mut Vm) -> Result<Option<(usize, Entry)>> {
        let (mut after, mut restarts) = (None, 0);
        while restarts < MAX_RESTARTS {
            let look =
                |table: &mut Table| (table.candidate(Digest::of(self.hash), after), table.mutations, table.policy);
            let (Some((position, entry)), mutations, policy) = with(vm, self.owner, look)? else { break };
            let held = loaded(&vm.memory, entry.key, policy.keys);
            let is_match = match self.equality {
                _ if held.is_nil() => false,
                Equality::Builtin => are_equal(vm, self.key, held)?,
                Equality::Asked => held == self.key || ask_if_equal(vm, self.key, held)?,
            };
            match with(vm, self.owner, |table: &mut Table| (table.value_at(position), table.mutations))? {
                (_, now) if now != mutations => (after, restarts) = (None, restarts + 1),
                (value, _) if is_match => return Ok(Some((position, Entry { value, ..entry }))),
                _ => after = Some(position),
            }
        }
        Ok(None)
    }

    /// Adds an entry for a key that `find` missed. The table takes over the holds on both objects.
    #[inline(always)]
    pub fn add(self, vm: &mut Vm, key: Id, value: Id) -> Result<()> {
        let growth = with(vm, self.owner, |table: &mut Table| table.growth())?;
        if growth != 0 {
            vm.memory.charge(growth)?;
        }
        change(vm, self.owner, |table| {
            table.has_had_asked_keys |= self.equality == Equality::Asked;
            table.push(Entry { key, value, digest: Digest::of(self.hash) });
        })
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

    /// Like `set_copying_key`, but an equal key keeps its value.
    pub fn add_copying_key(self, vm: &mut Vm, value: Id) -> Result<()> {
        if self.find(vm)?.is_some() {
            return Ok(());
        }
        let (value, Owned(key)) = (vm.retain(value)?, copy_of(vm, self.key)?);
        self.add(vm, key, value)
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
    if is_constant(vm, key) && is_pristine(vm, key, Hook::Copying)? {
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
