//! The common cases of lookups and literals, whose keys need no message.
//!
//! Each gives `None`, and changes nothing, where a `Probe` has to decide. The lookups call nothing.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::keys::is_constant;
use super::storage::try_edit;
use crate::memory::Id;
use crate::native::numbers::{Number, tagged_integer};
use crate::native::strings::{StringData, evident_equality};
use crate::runtime::{Digest, Draft, Entry, Table};
use crate::vm::{Hook, Vm};

/// For a small integer, a string that is short or has been hashed before, or an object that equals only itself.
#[inline(always)]
fn known_digest(vm: &Vm, key: Id) -> Option<Digest> {
    let digest = match tagged_integer(key) {
        Some(integer) => Digest::of(Number::Long(integer).hash()),
        None if let Some(string) = vm.memory.data::<StringData>(key) => Digest::of(string.quick_hash()?),
        None => return vm.is_known_to_keep(vm.memory.class_of(key)?, Hook::Identity).then(|| Digest::of(key.0)),
    };
    vm.built_in_keeps(key, Hook::Equality).then_some(digest)
}

/// Whether a dictionary can keep `key` itself.
#[inline(always)]
fn needs_no_copy(vm: &Vm, key: Id) -> bool {
    is_constant(vm, key) && vm.built_in_keeps(key, Hook::Copying)
}

/// What `Probe::find` gives, if the table has a key that is plainly equal or nothing like it.
#[inline(always)]
fn known_entry(vm: &Vm, table: &Table, key: Id, digest: Digest) -> Option<Option<(usize, Entry)>> {
    let Some(found @ (_, Entry { key: held, .. })) = table.candidate(digest, None) else { return Some(None) };
    let is_equal = held == key
        || match tagged_integer(key) {
            None => evident_equality(vm, key, held)?,
            integer => integer == tagged_integer(held),
        };
    is_equal.then_some(Some(found))
}

#[inline(always)]
pub fn known_value(vm: &Vm, dictionary: Id, key: Id) -> Option<Id> {
    let table = vm.memory.data::<Table>(dictionary)?;
    if !key.is_tagged()
        && !vm.may_have_replaced(Hook::Equality)
        && let Some(value) = table.value_by_identity(key)
    {
        return Some(value);
    }
    Some(known_entry(vm, table, key, known_digest(vm, key)?)?.map_or(Id::NIL, |(_, entry)| entry.value))
}

#[inline(always)]
pub fn known_membership(vm: &Vm, set: Id, object: Id) -> Option<bool> {
    known_entry(vm, vm.memory.data(set)?, object, known_digest(vm, object)?).map(|found| found.is_some())
}

/// What `-setObject:forKey:` does, if no value dies and the table has room.
#[inline(always)]
pub fn set_known_key(vm: &mut Vm, dictionary: Id, key: Id, value: Id) -> Option<()> {
    let digest = known_digest(vm, key).filter(|_| !value.is_nil())?;
    let table = vm.memory.data(dictionary)?;
    if let Some((position, old)) = known_entry(vm, table, key, digest)? {
        vm.memory.try_exchange(old.value, value).then_some(())?;
        return vm.memory.data_mut::<Table>(dictionary).map(|table| _ = table.replace_value(position, value));
    }
    let fits = !table.is_full() && needs_no_copy(vm, key);
    (fits && vm.memory.try_retain_both(key, value)).then_some(())?;
    push_in_place(vm, dictionary, Entry { key, value, digest })
}

/// What `-addObject:` does, if the set has room.
#[inline(always)]
pub fn add_known_member(vm: &mut Vm, set: Id, key: Id) -> Option<()> {
    let (digest, table) = (known_digest(vm, key)?, vm.memory.data::<Table>(set)?);
    if known_entry(vm, table, key, digest)?.is_some() {
        return Some(());
    }
    (!table.is_full() && vm.memory.try_retain(key)).then_some(())?;
    push_in_place(vm, set, Entry { key, value: Id::NIL, digest })
}

#[inline(always)]
fn push_in_place(vm: &mut Vm, owner: Id, entry: Entry) -> Option<()> {
    try_edit(
        vm,
        owner,
        #[inline(always)]
        |table: &mut Table| (table.push_in_place(entry), table.mutations),
    )
}

/// The drafts of recent literals whose keys never die, so need no retain. A literal mostly has the same keys each time.
#[derive(Default)]
struct RecentLiterals([Draft; 32]);

/// The draft of a small dictionary whose keys are immortal and plainly differ. The values are not retained.
#[inline(always)]
pub(super) fn draft_of_literal(vm: &mut Vm, keys: &[Id], values: &[Id]) -> Option<Draft> {
    let are_plain = !vm.may_have_replaced(Hook::Equality) && !vm.may_have_replaced(Hook::Copying);
    let first = keys.first().filter(|_| are_plain)?;
    let RecentLiterals(recent) = vm.state();
    let index = (FxBuildHasher.hash_one(first) as usize).wrapping_add(keys.len()) % recent.len();
    recent[index].with_values(keys, values).or_else(|| learn_literal(vm, index, keys)?.with_values(keys, values))
}

fn learn_literal<'a>(vm: &'a mut Vm, index: usize, keys: &[Id]) -> Option<&'a Draft> {
    let is_lasting = |key: Id| needs_no_copy(vm, key) && vm.memory.retain_count(key).is_none();
    let draft = Draft::of(keys.iter().map(|&key| Some((key, known_digest(vm, key).filter(|_| is_lasting(key))?))))?;
    let recent = &mut vm.state::<RecentLiterals>().0[index];
    *recent = draft;
    Some(recent)
}
