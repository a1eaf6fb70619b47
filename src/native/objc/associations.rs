//! Associated objects. Under the getter of a synthesised category property, they are that property's value.

use crate::memory::{Association, Id};
use crate::native::numbers::{box_value, unbox_value};
use crate::runtime::CategoryPropertyId;
use crate::vm::{Owned, Result, Vm};

/// The bits of an `objc_AssociationPolicy`.
const RETAINS: u64 = 1;
const COPIES: u64 = 2;
/// Roughly what one association takes on the host.
const ASSOCIATION_SIZE: u64 = 48;

crate::natives! {
    "objc_getAssociatedObject" => get,
    "objc_setAssociatedObject" => set,
    "objc_removeAssociatedObjects" => Vm::remove_associations,
}

#[inline]
fn get(vm: &mut Vm, object: Id, key: u64) -> Result<Id> {
    if let Some(found) = vm.memory.extra(object).associations.as_ref().and_then(|all| all.get(&key)) {
        return Ok(found.value);
    }
    let property = if object.is_nil() { None } else { vm.property_under_key(object, key)? };
    property.map_or(Ok(Id::NIL), |property| boxed_property(vm, object, property))
}

#[cold]
fn boxed_property(vm: &mut Vm, object: Id, property: CategoryPropertyId) -> Result<Id> {
    let Some(words) = vm.stored_value(object, property) else { return Ok(Id::NIL) };
    let encoding = vm.runtime[property].declaration.encoding.clone();
    if encoding.starts_with('@') {
        return Ok(Id(words[0]));
    }
    let Owned(boxed) = box_value(vm, &encoding, &words)?;
    vm.autorelease(boxed)
}

#[inline]
fn set(vm: &mut Vm, object: Id, key: u64, value: Id, policy: u64) -> Result<()> {
    if object.is_nil() && value.is_nil() {
        return Ok(());
    }
    let is_strong = policy & RETAINS != 0;
    let value = match is_strong {
        true if policy & COPIES != 0 => vm.send::<Owned, _>(value, "copy", ())?.0,
        true => vm.retain(value)?,
        false => value,
    };
    let new = Association { value, is_strong };
    let dropped = match vm.property_under_key(object, key)? {
        Some(property) => set_property(vm, object, property, value).map(|()| Some(new))?,
        None => replace(vm, object, key, new)?,
    };
    dropped.filter(|dropped| dropped.is_strong).map_or(Ok(()), |dropped| vm.release(dropped.value))
}

#[inline]
fn replace(vm: &mut Vm, object: Id, key: u64, new: Association) -> Result<Option<Association>> {
    if new.value.is_nil() {
        return Ok(vm
            .memory
            .existing_extra_mut(object)
            .and_then(|extra| extra.associations.as_mut()?.swap_remove(&key)));
    }
    let old = vm.memory.extra_mut(object)?.associations.get_or_insert_default().insert(key, new);
    if old.is_none() {
        vm.memory.charge(ASSOCIATION_SIZE)?;
    }
    Ok(old)
}

#[cold]
fn set_property(vm: &mut Vm, object: Id, property: CategoryPropertyId, value: Id) -> Result<()> {
    let encoding = vm.runtime[property].declaration.encoding.clone();
    let words = value.some().map(|value| unbox_value(vm, value, &encoding)).transpose()?;
    vm.set_stored_value(object, property, words.as_deref())
}
