//! The `object_` functions: making, copying and destroying instances, and reaching their ivars.

use super::counting::{load_weak, store_strong, store_weak};
use super::handles::{Handle, class_at, class_or_nil, handle_or_null, name_at, required_class};
use super::{associations, class_pairs, ivars};
use crate::bytecode::{Access, Storage};
use crate::memory::{Address, Id};
use crate::runtime::IvarId;
use crate::vm::{Owned, Result, Vm, fault};

crate::natives! {
    "object_getClass" => get_class,
    "object_setClass" => set_class,
    "object_isClass" => |vm: &mut Vm, object: Id| Ok(vm.as_class(object).is_some()),
    "object_getClassName" => |vm: &mut Vm, object: Id| {
        get_class(vm, object).and_then(|class| super::classes::name(vm, class))
    },
    "object_getIndexedIvars" => indexed_ivars,
    "class_createInstance" => create,
    "NSAllocateObject" => create,
    "class_createInstanceFromZone" => create,
    "object_copy" => copy,
    "object_copyFromZone" => copy,
    "object_dispose" => |vm: &mut Vm, object: Id| dispose(vm, object).map(|()| Id::NIL),
    "NSDeallocateObject" => dispose,
    "objc_constructInstance" => construct,
    "objc_destructInstance" => destruct,
    "_MOBJCDestructIvars" => release_ivars,

    "object_getIvar" => |vm: &mut Vm, object: Id, ivar: Address| get_ivar(vm, object, IvarId::at(vm, ivar)?),
    "object_setIvar" => |vm: &mut Vm, object: Id, ivar: Address, value: Id| {
        set_ivar(vm, object, IvarId::at(vm, ivar)?, value, Storage::Assign)
    },
    "object_setIvarWithStrongDefault" => |vm: &mut Vm, object: Id, ivar: Address, value: Id| {
        set_ivar(vm, object, IvarId::at(vm, ivar)?, value, Storage::Strong)
    },
    "object_getInstanceVariable" => get_named_ivar,
    "object_setInstanceVariable" => |vm: &mut Vm, object: Id, name: Address, value: Id| {
        set_named_ivar(vm, object, name, value, Storage::Assign)
    },
    "object_setInstanceVariableWithStrongDefault" => |vm: &mut Vm, object: Id, name: Address, value: Id| {
        set_named_ivar(vm, object, name, value, Storage::Strong)
    },
}

fn has_no_memory(object: Id) -> bool {
    object.is_nil() || object.is_tagged()
}

fn get_class(vm: &mut Vm, object: Id) -> Result<Id> {
    let class = object.some().map(|object| vm.class_of(object)).transpose()?;
    Ok(class_or_nil(vm, class))
}

fn set_class(vm: &mut Vm, object: Id, class: Id) -> Result<Id> {
    let old = get_class(vm, object)?;
    if !object.is_nil() && old != class {
        associations::change_class(vm, object, required_class(vm, class)?)?;
    }
    Ok(old)
}

fn indexed_ivars(vm: &mut Vm, object: Id) -> Result<Address> {
    match vm.as_class(object) {
        Some(class) => Ok(class_pairs::extra_bytes(vm, class)),
        None if has_no_memory(object) => Ok(Address::NULL),
        None => vm.class_of(object).map(|class| object.address().plus(vm.runtime[class].instance_size())),
    }
}

fn create(vm: &mut Vm, class: Id, extra_bytes: u64) -> Result<Owned> {
    class_at(vm, class)?.map_or(Ok(Owned(Id::NIL)), |class| vm.instantiate(class, extra_bytes))
}

fn copy(vm: &mut Vm, object: Id, extra_bytes: u64) -> Result<Owned> {
    if has_no_memory(object) {
        return Ok(Owned(object));
    }
    let class = vm.class_of(object)?;
    let Owned(copy) = vm.instantiate(class, extra_bytes)?;
    vm.memory.copy(copy.address(), object.address(), vm.runtime[class].instance_size() + extra_bytes)?;
    for field in vm.runtime[class].strong_fields.clone().iter() {
        vm.retain(Id(vm.memory.word(copy.address().plus(field.offset.into()))?))?;
    }
    Ok(Owned(copy))
}

fn dispose(vm: &mut Vm, object: Id) -> Result<()> {
    if object.is_nil() { Ok(()) } else { vm.dispose(object) }
}

fn release_ivars(vm: &mut Vm, object: Id) -> Result<()> {
    let class = vm.class_of(object)?;
    let fields = vm.runtime[class].strong_fields.clone();
    fields.iter().rev().try_for_each(|field| store_strong(vm, object.address().plus(field.offset.into()), Id::NIL))
}

fn construct(vm: &mut Vm, class: Id, bytes: Address) -> Result<Id> {
    let Some(class) = class_at(vm, class)?.filter(|_| !bytes.is_null()) else { return Ok(Id::NIL) };
    vm.memory.bytes_mut(bytes, vm.runtime[class].instance_size())?;
    let object = vm.memory.construct_object(bytes, class);
    let object = object
        .ok_or_else(|| fault("invalid pointer: an object can be constructed only at the start of a `malloc` block"))?;
    vm.set_class(object, class).map(|()| object)
}

/// Everything of a death but the freeing, which is left to `free`.
fn destruct(vm: &mut Vm, object: Id) -> Result<Address> {
    if !has_no_memory(object) && vm.memory.retain_count(object).is_some() {
        vm.memory.make_dying(object)?;
        release_ivars(vm, object)?;
        vm.remove_associations(object)?;
        vm.memory.deconstruct_object(object);
    }
    Ok(object.address())
}

/// Where `object` keeps `ivar`, and the ivar's width. Programs pass small integers off as objects.
fn locate(vm: &Vm, object: Id, ivar: IvarId) -> (Address, Access) {
    let access = match vm.runtime[ivar].definition.size {
        1 => Access::U8,
        2 => Access::U16,
        4 => Access::U32,
        _ => Access::Word,
    };
    (object.address().plus(vm.runtime[ivar].offset.into()), access)
}

pub fn get_ivar(vm: &mut Vm, object: Id, ivar: Option<IvarId>) -> Result<Id> {
    let Some(ivar) = ivar.filter(|_| !has_no_memory(object)) else { return Ok(Id::NIL) };
    let (variable, access) = locate(vm, object, ivar);
    match vm.runtime[ivar].definition.storage {
        Storage::Weak => load_weak(vm, variable),
        _ => Ok(Id(vm.memory.load(access, variable)?)),
    }
}

/// `unmanaged` says how to treat an ivar whose class does not use ARC.
pub fn set_ivar(vm: &mut Vm, object: Id, ivar: Option<IvarId>, value: Id, unmanaged: Storage) -> Result<()> {
    let Some(ivar) = ivar.filter(|_| !has_no_memory(object)) else { return Ok(()) };
    let (variable, access) = locate(vm, object, ivar);
    let is_managed = unmanaged == Storage::Assign || vm.runtime[vm.runtime[ivar].class].has_managed_ivars;
    match if is_managed { vm.runtime[ivar].definition.storage } else { unmanaged } {
        Storage::Strong | Storage::Copy => store_strong(vm, variable, value),
        Storage::Weak => store_weak(vm, variable, value).map(drop),
        Storage::Assign => Ok(vm.memory.store(access, variable, value.0).map(drop)?),
    }
}

fn named_ivar(vm: &mut Vm, object: Id, name: Address) -> Result<Option<IvarId>> {
    let Some(name) = name_at(vm, name)?.filter(|_| !has_no_memory(object)) else { return Ok(None) };
    vm.class_of(object).map(|class| ivars::find(vm, class, &name))
}

fn get_named_ivar(vm: &mut Vm, object: Id, name: Address, out: Address) -> Result<Address> {
    let ivar = named_ivar(vm, object, name)?;
    if !out.is_null() {
        let value = get_ivar(vm, object, ivar)?;
        // Programs hand in the address of an `int` for an `int` ivar, which a Mac overruns unnoticed.
        let room = vm.memory.rest(out)?.len().min(8);
        vm.memory.write_words(out, room as u64, &[value.0])?;
    }
    handle_or_null(vm, ivar)
}

fn set_named_ivar(vm: &mut Vm, object: Id, name: Address, value: Id, unmanaged: Storage) -> Result<Address> {
    let ivar = named_ivar(vm, object, name)?;
    set_ivar(vm, object, ivar, value, unmanaged)?;
    handle_or_null(vm, ivar)
}
