//! Associated objects. Under the getter of a synthesised category property, they are that property's value.

use crate::bytecode::{Kind, Storage, SynthesizableProperty};
use crate::memory::{Association, ClassId, Id};
use crate::native::numbers::{box_value, unbox_value};
use crate::runtime::CategoryPropertyId;
use crate::vm::{Owned, Result, Vm};

/// The bits of an `objc_AssociationPolicy`.
const RETAINS: u64 = 1;
const COPIES: u64 = 2;

crate::natives! {
    "objc_getAssociatedObject" => get,
    "objc_setAssociatedObject" => set,
    "objc_removeAssociatedObjects" => Vm::remove_associations,
}

#[inline]
fn association(vm: &Vm, object: Id, key: u64) -> Option<Association> {
    vm.memory.extra(object).associations.as_ref()?.get(&key).copied()
}

#[inline]
fn get(vm: &mut Vm, object: Id, key: u64) -> Result<Id> {
    let found = association(vm, object, key);
    let may_be_property = found.is_none_or(|found| found.is_mirrored) && !object.is_nil();
    if may_be_property && let Some(property) = vm.property_under_key(object, key)? {
        return boxed_property(vm, object, property);
    }
    Ok(found.map_or(Id::NIL, |found| found.value))
}

#[cold]
fn boxed_property(vm: &mut Vm, object: Id, property: CategoryPropertyId) -> Result<Id> {
    let Some(words) = vm.stored_value(object, property) else {
        let holder = vm.class_property_owner(property).unwrap_or(object);
        return Ok(association(vm, holder, vm.runtime[property].getter.0).map_or(Id::NIL, |found| found.value));
    };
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
    let new = Association { value, is_strong, is_mirrored: false };
    match vm.property_under_key(object, key)? {
        Some(property) => set_property(vm, object, property, new),
        None => replace(vm, object, key, new).and_then(|old| discard(vm, old)),
    }
}

#[inline]
fn discard(vm: &mut Vm, dropped: Option<Association>) -> Result<()> {
    dropped.filter(|dropped| dropped.is_strong).map_or(Ok(()), |dropped| vm.release(dropped.value))
}

#[inline]
fn replace(vm: &mut Vm, object: Id, key: u64, new: Association) -> Result<Option<Association>> {
    if new.value.is_nil() {
        let extra = vm.memory.existing_extra_mut(object);
        return Ok(extra.and_then(|extra| extra.associations.as_mut()?.swap_remove(&key)));
    }
    let old = vm.memory.extra_mut(object)?.associations.get_or_insert_default().insert(key, new);
    if old.is_none() {
        vm.memory.charge(Association::HOST_BYTES as u64)?;
    }
    Ok(old)
}

/// A property that does not own objects cannot keep a retained one as it came, so that stays an association,
/// which the property mirrors. Accessors written in a subclass may then keep anything under the key.
#[cold]
fn set_property(vm: &mut Vm, object: Id, property: CategoryPropertyId, new: Association) -> Result<()> {
    let (holder, key) = (vm.class_property_owner(property).unwrap_or(object), vm.runtime[property].getter.0);
    let SynthesizableProperty { encoding, storage, kind, .. } = vm.runtime[property].declaration.clone();
    let is_readable = !new.value.is_nil() && (encoding.starts_with(['@', '#']) || is_box(vm, new.value, kind)?);
    let words = is_readable.then(|| unbox_value(vm, new.value, &encoding)).transpose()?;
    vm.set_stored_value(object, property, words.as_deref())?;
    let is_kept = !is_readable || new.is_strong && matches!(storage, Storage::Assign | Storage::Weak);
    if is_kept {
        vm.defer_to_association(holder, property)?;
    }
    let value = if is_kept { new.value } else { Id::NIL };
    let old = replace(vm, holder, key, Association { value, is_mirrored: true, ..new })?;
    discard(vm, old)?;
    discard(vm, (!is_kept).then_some(new))
}

/// Whether `object` holds a C value of this kind. A string will do for a number.
fn is_box(vm: &mut Vm, object: Id, kind: Kind) -> Result<bool> {
    let mut is_a = |name| vm.builtin_class(name).and_then(|class| vm.is_kind_of(object, class));
    match kind {
        Kind::Scalar(_) => Ok(is_a("NSNumber")? || is_a("NSString")?),
        _ => is_a("NSValue"),
    }
}

/// Changes the class of `object`. Unrelated classes use the same side slots, so the value of a category
/// property that the new class lacks becomes a plain association, and the reverse. One that it does not own is reset.
pub(super) fn change_class(vm: &mut Vm, object: Id, class: ClassId) -> Result<()> {
    let extra = vm.memory.extra(object);
    if extra.side.is_empty() && extra.associations.is_none() {
        return vm.set_class(object, class);
    }
    let old_class = vm.class_of(object)?;
    let [old, new] = [old_class, class].map(|class| vm.runtime.category_properties(class).collect::<Vec<_>>());
    let mut moved = Vec::new();
    for &property in old.iter().filter(|id| !new.contains(id)).chain(new.iter().filter(|id| !old.contains(id))) {
        let key = vm.runtime[property].getter.0;
        let (value, storage) = (get(vm, object, key)?, vm.runtime[property].declaration.storage);
        let is_unowned = vm.runtime[property].declaration.kind == Kind::Object && storage == Storage::Assign;
        if !value.is_nil() && !is_unowned && storage != Storage::Weak {
            moved.push((key, vm.retain(value)?));
        }
        set(vm, object, key, Id::NIL, RETAINS)?;
    }
    vm.set_class(object, class)?;
    moved.into_iter().try_for_each(|(key, value)| vm.consuming(value, |vm| set(vm, object, key, value, RETAINS)))
}
