//! Finding, adding and removing the keys of a `Table`, by `-hash` and `-isEqual:`.
//!
//! Built-in strings and numbers are hashed and compared here, unless the program has replaced
//! those methods. Other keys are sent messages, which may do anything, even change the table.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::misuse::no_storage;
use super::storage::{try_edit, with};
use crate::memory::{Hold, Id, Memory};
use crate::native::numbers::{Number, builtin_number, tagged_integer};
use crate::native::strings::StringData;
use crate::runtime::{Digest, Entry, Table};
use crate::vm::{Hook, Owned, Result, Vm};

/// How often a search starts again because comparing keys changed the table.
const MAX_RESTARTS: u32 = 8;
const LARGEST_TEMPLATE: usize = 32;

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

/// The hash of a small integer or of a string that has been hashed before, if no message could change the answer.
#[inline(always)]
fn known_hash(vm: &Vm, key: Id) -> Option<u64> {
    let hash = match tagged_integer(key) {
        Some(integer) => Number::Long(integer).hash(),
        None => vm.memory.data::<StringData>(key)?.known_hash()?,
    };
    vm.built_in_keeps(key, Hook::Equality).then_some(hash)
}

/// Whether a copy of `key` is `key`, unless the program says otherwise.
#[inline(always)]
fn is_constant(vm: &Vm, key: Id) -> bool {
    key.is_tagged() || vm.memory.data::<StringData>(key).is_some_and(|string| !string.is_mutable)
}

/// The table of a typical dictionary literal, whose keys need no message and plainly differ. Nothing is retained.
fn table_of_constant_keys(vm: &Vm, keys: &[Id], values: &[Id]) -> Option<Table> {
    keys.first()?;
    let mut table = Table::with_capacity(keys.len());
    for (&key, &value) in keys.iter().zip(values) {
        let digest = Digest::of(known_hash(vm, key)?);
        let is_kept = is_constant(vm, key) && vm.built_in_keeps(key, Hook::Copying);
        (is_kept && table.candidate(digest, None).is_none()).then(|| table.push(Entry { key, value, digest }))?;
    }
    table.mutations = 0;
    Some(table)
}

/// The tables of recent literals whose keys never die. A literal mostly has the same keys each time.
#[derive(Default)]
struct Templates([Table; 32]);

/// Like `table_of_constant_keys`, and everything in it is retained.
#[inline(always)]
pub(super) fn table_of_literal(vm: &mut Vm, keys: &[Id], values: &[Id]) -> Result<Option<Table>> {
    let Some(first) = keys.first() else { return Ok(None) };
    let are_plain = !vm.may_have_replaced(Hook::Equality) && !vm.may_have_replaced(Hook::Copying);
    let Templates(templates) = vm.state();
    let index = (FxBuildHasher.hash_one(first) as usize).wrapping_add(keys.len()) % templates.len();
    let table = match templates[index].with_values(keys, values) {
        Some(table) if are_plain => table,
        _ => {
            let Some(table) = table_of_constant_keys(vm, keys, values) else { return Ok(None) };
            if keys.len() <= LARGEST_TEMPLATE && keys.iter().all(|&key| vm.memory.retain_count(key).is_none()) {
                vm.state::<Templates>().0[index] = table.clone();
            }
            keys.iter().try_for_each(|&key| vm.retain(key).map(drop))?;
            table
        }
    };
    values.iter().try_for_each(|&value| vm.retain(value).map(drop))?;
    Ok(Some(table))
}

/// What `Probe::find` gives, if the hash is known and the table has that very object or nothing like it.
/// It calls nothing.
#[inline(always)]
fn known_entry(vm: &Vm, owner: Id, key: Id) -> Option<Option<(usize, Entry)>> {
    let digest = Digest::of(known_hash(vm, key)?);
    Some(vm.memory.data::<Table>(owner)?.candidate(digest, None))
        .filter(|found| found.is_none_or(|(_, entry)| entry.key == key))
}

#[inline(always)]
pub fn known_value(vm: &Vm, dictionary: Id, key: Id) -> Option<Id> {
    Some(known_entry(vm, dictionary, key)?.map_or(Id::NIL, |(_, entry)| entry.value))
}

#[inline(always)]
pub fn known_membership(vm: &Vm, set: Id, object: Id) -> Option<bool> {
    known_entry(vm, set, object).map(|found| found.is_some())
}

/// Stores `value` under a key that the dictionary has, if the old value lives on.
#[inline(always)]
pub fn replace_known_value(vm: &mut Vm, dictionary: Id, key: Id, value: Id) -> Option<()> {
    let (position, old) = known_entry(vm, dictionary, key)??;
    (!value.is_nil() && vm.memory.try_exchange(old.value, value)).then_some(())?;
    vm.memory.data_mut::<Table>(dictionary)?.replace_value(position, value);
    Some(())
}

/// `[object hash]`.
pub fn hash_of(vm: &mut Vm, object: Id) -> Result<u64> {
    Probe::new(vm, Id::NIL, object).map(|probe| probe.hash)
}

#[inline(never)]
fn ask_for_hash(vm: &mut Vm, object: Id) -> Result<u64> {
    vm.send(object, "hash", ())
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
    #[inline(always)]
    pub fn add(self, vm: &mut Vm, key: Id, value: Id) -> Result<()> {
        let growth = with(vm, self.owner, |table: &mut Table| table.growth())?;
        if growth != 0 {
            vm.memory.charge(growth)?;
        }
        change(vm, self.owner, |table| table.push(Entry { key, value, digest: Digest::of(self.hash) }))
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
