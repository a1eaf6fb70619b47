//! The primitives of the root classes, NSObject and NSProxy: life, death and identity.

use super::handles::{class_or_nil, protocol_at, required_class};
use super::protocols;
use crate::memory::{Address, ClassId, Id};
use crate::native::strings::new_string;
use crate::vm::{Hook, Owned, Result, Vm};

crate::natives! {
    "+[NSObject load]" => nothing,
    "+[NSObject initialize]" => nothing,
    "+[NSObject alloc]" => alloc,
    "+[NSObject allocWithZone:]" => instantiate,
    "-[NSObject init]" => itself,
    "-[NSObject dealloc]" => Vm::dispose,
    "-[NSObject finalize]" => nothing,
    "-[NSObject retain]" => retain,
    "-[NSObject release]" => Vm::count_down,
    "-[NSObject autorelease]" => Vm::autorelease,
    "-[NSObject retainCount]" => retain_count,
    "-[NSObject zone]" => zone,
    "-[NSObject allowsWeakReference]" => |vm: &mut Vm, this: Id| Ok(!vm.memory.is_dying(this)),
    "-[NSObject retainWeakReference]" => |vm: &mut Vm, this: Id| {
        Ok(!vm.memory.is_dying(this) && retain(vm, this)? == this)
    },
    "-[NSObject self]" => itself,
    "-[NSObject class]" => class,
    "+[NSObject class]" => itself,
    "-[NSObject superclass]" => superclass,
    "+[NSObject superclass]" => superclass_of_class,
    "-[NSObject isProxy]" => |_: &mut Vm| Ok(false),
    "-[NSObject isKindOfClass:]" => is_kind_of,
    "-[NSObject isMemberOfClass:]" => is_member_of,
    "+[NSObject isSubclassOfClass:]" => is_subclass_of,
    "-[NSObject conformsToProtocol:]" => |vm: &mut Vm, this: Id, protocol: Id| {
        stated_class(vm, this).and_then(|class| conforms(vm, class, protocol))
    },
    "+[NSObject conformsToProtocol:]" => class_conforms,
    "-[NSObject isEqual:]" => is_identical,
    "-[NSObject hash]" => hash,
    "+[NSObject hash]" => hash,
    "-[NSObject description]" => description,
    "+[NSObject description]" => class_description,

    "+[NSProxy initialize]" => nothing,
    "+[NSProxy alloc]" => alloc,
    "+[NSProxy allocWithZone:]" => instantiate,
    "-[NSProxy dealloc]" => Vm::dispose,
    "-[NSProxy finalize]" => nothing,
    "-[NSProxy retain]" => retain,
    "-[NSProxy release]" => Vm::count_down,
    "-[NSProxy autorelease]" => Vm::autorelease,
    "-[NSProxy retainCount]" => retain_count,
    "-[NSProxy zone]" => zone,
    "-[NSProxy self]" => itself,
    "-[NSProxy class]" => class,
    "+[NSProxy class]" => itself,
    "-[NSProxy superclass]" => superclass,
    "+[NSProxy superclass]" => superclass_of_class,
    "-[NSProxy isProxy]" => |vm: &mut Vm, this: Id| Ok(vm.as_class(this).is_none()),
    "+[NSProxy isKindOfClass:]" => is_kind_of,
    "+[NSProxy isMemberOfClass:]" => is_member_of,
    "+[NSProxy isSubclassOfClass:]" => is_subclass_of,
    "+[NSProxy conformsToProtocol:]" => class_conforms,
    "-[NSProxy isEqual:]" => is_identical,
    "-[NSProxy hash]" => hash,
    "-[NSProxy description]" => description,
    "-[NSProxy debugDescription]" => description,
    "+[NSProxy description]" => class_description,

    "_objc_rootRetainCount" => retain_count,
}

fn nothing(_: &mut Vm) -> Result<()> {
    Ok(())
}

fn itself(_: &mut Vm, this: Id) -> Result<Id> {
    Ok(this)
}

#[inline]
fn alloc(vm: &mut Vm, class: Id) -> Result<Owned> {
    let id = required_class(vm, class)?;
    if vm.overrides(vm.runtime.metaclass(&vm.memory, id), Hook::Allocation)? {
        return vm.send(class, "allocWithZone:", (Address::NULL,));
    }
    if vm.runtime[id].expects_data {
        return vm.instantiate_hosting(id, ());
    }
    vm.instantiate(id, 0).inspect(|_| vm.learn_birth(id))
}

fn instantiate(vm: &mut Vm, class: Id) -> Result<Owned> {
    vm.instantiate(required_class(vm, class)?, 0)
}

fn retain(vm: &mut Vm, this: Id) -> Result<Id> {
    vm.memory.retain(this)?;
    Ok(this)
}

fn retain_count(vm: &mut Vm, this: Id) -> Result<u64> {
    Ok(vm.memory.retain_count(this).unwrap_or(if this.is_tagged() { i64::MAX as u64 } else { u64::MAX }))
}

fn zone(vm: &mut Vm) -> Result<Address> {
    vm.call_library("NSDefaultMallocZone", ())
}

fn class(vm: &mut Vm, this: Id) -> Result<Id> {
    vm.class_of(this).map(|class| vm.runtime[class].object)
}

/// What `class` gives, if that takes no call.
#[inline(always)]
pub fn evident_class(vm: &Vm, this: Id) -> Option<Id> {
    vm.known_class_of(this).map(|class| vm.runtime[class].object)
}

/// What `is_kind_of` gives, if that takes no call.
#[inline(always)]
pub fn evident_kinship(vm: &Vm, this: Id, ancestor: Id) -> Option<bool> {
    let isa = vm.known_class_of(this).filter(|&isa| vm.is_known_to_keep(isa, Hook::Class))?;
    Some(descends(vm, isa, ancestor))
}

/// The class that an instance says it has, which `-class` can change. For a class, its metaclass.
#[inline]
pub fn stated_class(vm: &mut Vm, object: Id) -> Result<ClassId> {
    let isa = vm.class_of(object)?;
    if vm.runtime[isa].is_metaclass || !vm.overrides(isa, Hook::Class)? {
        return Ok(isa);
    }
    let stated = vm.send(object, "class", ())?;
    Ok(vm.as_class(stated).unwrap_or(isa))
}

fn superclass(vm: &mut Vm, this: Id) -> Result<Id> {
    stated_class(vm, this).map(|class| class_or_nil(vm, vm.runtime[class].superclass))
}

fn superclass_of_class(vm: &mut Vm, class: Id) -> Result<Id> {
    Ok(class_or_nil(vm, vm.runtime[required_class(vm, class)?].superclass))
}

#[inline(always)]
fn descends(vm: &Vm, class: ClassId, ancestor: Id) -> bool {
    vm.runtime.ancestry(class).any(|class| vm.runtime[class].object == ancestor)
}

fn is_kind_of(vm: &mut Vm, this: Id, ancestor: Id) -> Result<bool> {
    stated_class(vm, this).map(|class| descends(vm, class, ancestor))
}

fn is_member_of(vm: &mut Vm, this: Id, wanted: Id) -> Result<bool> {
    stated_class(vm, this).map(|class| vm.runtime[class].object == wanted)
}

fn is_subclass_of(vm: &mut Vm, class: Id, ancestor: Id) -> Result<bool> {
    Ok(descends(vm, required_class(vm, class)?, ancestor))
}

fn conforms(vm: &mut Vm, class: ClassId, protocol: Id) -> Result<bool> {
    protocol_at(vm, protocol)?.map_or(Ok(false), |protocol| protocols::conforms(vm, class, protocol))
}

fn class_conforms(vm: &mut Vm, class: Id, protocol: Id) -> Result<bool> {
    conforms(vm, required_class(vm, class)?, protocol)
}

fn is_identical(_: &mut Vm, this: Id, other: Id) -> Result<bool> {
    Ok(this == other)
}

fn hash(_: &mut Vm, this: Id) -> Result<u64> {
    Ok(this.0)
}

fn description(vm: &mut Vm, this: Id) -> Result<Owned> {
    let class = stated_class(vm, this)?;
    new_string(vm, &format!("<{}: {this}>", vm.runtime[class].name))
}

fn class_description(vm: &mut Vm, class: Id) -> Result<Owned> {
    let name = vm.runtime[required_class(vm, class)?].name.clone();
    new_string(vm, &name)
}
