//! `NSSet`: making one, and the concrete classes' primitives.

use super::cluster::Cluster::Sets;
use super::cluster::Mutability::{Immutable, Mutable};
use super::contents::elements;
use super::hashed::{all_keys, copy, count, first_key, next_batch};
use super::keys::{Probe, remove_all};
use super::misuse::Message;
use super::storage::read_objects;
use crate::memory::{Address, Id};
use crate::vm::{Cmd, Result, VaList, Vm};

crate::natives! {
    "+[NSSet set]" => |vm: &mut Vm, class: Id| Sets.make(vm, class, &[]),
    "+[NSSet setWithObjects:]" => |vm: &mut Vm, class: Id, first: Id, rest: VaList| {
        vm.objects_until_nil(first, rest).and_then(|objects| Sets.make(vm, class, &objects))
    },
    "-[NSSet init]" => |vm: &mut Vm, set: Id| Sets.initialize_empty(vm, set),
    "-[NSMutableSet initWithCapacity:]" => |vm: &mut Vm, set: Id| Sets.initialize_empty(vm, set),
    "-[NSSet initWithObjects:count:]" => |vm: &mut Vm, set: Id, objects: Address, count: u64| {
        let objects = read_objects(vm, [objects], count)?;
        Sets.initialize_designated(vm, set, &objects)
    },
    "-[NSSet initWithObjects:]" => |vm: &mut Vm, set: Id, first: Id, rest: VaList| {
        vm.objects_until_nil(first, rest).and_then(|objects| Sets.initialize(vm, set, &objects))
    },
    "-[NSSet initWithArray:]" => |vm: &mut Vm, set: Id, source: Id| {
        elements(vm, source).and_then(|objects| Sets.initialize(vm, set, &objects))
    },
    "-[NSSet copyWithZone:]" => |vm: &mut Vm, set: Id| copy(vm, set, Sets, Immutable),
    "-[NSSet mutableCopyWithZone:]" => |vm: &mut Vm, set: Id| copy(vm, set, Sets, Mutable),
    "-[NSSet allObjects]" => all_keys,

    "-[__NSPlaceholderSet initWithObjects:count:]" => |vm: &mut Vm, this: Id, objects: Address, count: u64| {
        let objects = read_objects(vm, [objects], count)?;
        Sets.replace_placeholder(vm, this, &objects)
    },
    "-[__NSSetI count]" => count,
    "-[__NSSetM count]" => count,
    "-[__NSSetI member:]" => member,
    "-[__NSSetM member:]" => member,
    "-[__NSSetI containsObject:]" => contains,
    "-[__NSSetM containsObject:]" => contains,
    "-[__NSSetI anyObject]" => first_key,
    "-[__NSSetM anyObject]" => first_key,
    "-[__NSSetI countByEnumeratingWithState:objects:count:]" => next_batch,
    "-[__NSSetM countByEnumeratingWithState:objects:count:]" => next_batch,
    "-[__NSSetM addObject:]" => |vm: &mut Vm, set: Id, object: Id, Cmd(cmd): Cmd| {
        Message(set, cmd).check_argument(vm, object, "object")?;
        Probe::new(vm, set, object)?.add_member(vm)
    },
    "-[__NSSetM removeObject:]" => |vm: &mut Vm, set: Id, object: Id, Cmd(cmd): Cmd| {
        Message(set, cmd).check_argument(vm, object, "object")?;
        Probe::new(vm, set, object)?.remove(vm)
    },
    "-[__NSSetM removeAllObjects]" => remove_all,
}

fn member(vm: &mut Vm, set: Id, object: Id) -> Result<Id> {
    if object.is_nil() {
        return Ok(Id::NIL);
    }
    Ok(Probe::new(vm, set, object)?.find(vm)?.map_or(Id::NIL, |(_, entry)| entry.key))
}

fn contains(vm: &mut Vm, set: Id, object: Id) -> Result<bool> {
    member(vm, set, object).map(|member| !member.is_nil())
}
