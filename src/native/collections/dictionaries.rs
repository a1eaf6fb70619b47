//! `NSDictionary`: making one, and the concrete classes' primitives.

use super::cluster::Cluster::Dictionaries;
use super::cluster::Mutability::{Immutable, Mutable};
use super::contents::{elements, entries, live_entries, new_array, values_then_keys};
use super::hashed::{all_keys, copy, count, next_batch};
use super::keys::{Probe, remove_all};
use super::misuse::{INVALID_ARGUMENT, Message};
use super::storage::read_objects;
use crate::memory::{Address, Id};
use crate::native::strings;
use crate::runtime::Table;
use crate::vm::{Cmd, Owned, Result, VaList, Vm};

crate::natives! {
    "+[NSDictionary dictionary]" => |vm: &mut Vm, class: Id| Dictionaries.make(vm, class, &[]),
    "+[NSDictionary dictionaryWithObjects:forKeys:count:]" =>
        |vm: &mut Vm, class: Id, values: Address, keys: Address, count: u64| {
            let objects = read_objects(vm, [values, keys], count)?;
            Dictionaries.make(vm, class, &objects)
        },
    "+[NSDictionary dictionaryWithObjectsAndKeys:]" =>
        |vm: &mut Vm, class: Id, Cmd(cmd): Cmd, first: Id, rest: VaList| {
            let objects = from_arguments(vm, Message(class, cmd), first, rest)?;
            Dictionaries.make(vm, class, &objects)
        },
    "-[NSDictionary init]" => |vm: &mut Vm, this: Id| Dictionaries.initialize_empty(vm, this),
    "-[NSMutableDictionary initWithCapacity:]" => |vm: &mut Vm, this: Id| Dictionaries.initialize_empty(vm, this),
    "-[NSDictionary initWithObjects:forKeys:count:]" =>
        |vm: &mut Vm, this: Id, values: Address, keys: Address, count: u64| {
            let objects = read_objects(vm, [values, keys], count)?;
            Dictionaries.initialize_designated(vm, this, &objects)
        },
    "-[NSDictionary initWithObjectsAndKeys:]" => |vm: &mut Vm, this: Id, Cmd(cmd): Cmd, first: Id, rest: VaList| {
        let objects = from_arguments(vm, Message(this, cmd), first, rest)?;
        Dictionaries.initialize(vm, this, &objects)
    },
    "-[NSDictionary initWithObjects:forKeys:]" => initialize_from_arrays,
    "-[NSDictionary initWithDictionary:]" => |vm: &mut Vm, this: Id, source: Id| {
        values_then_keys(vm, source).and_then(|objects| Dictionaries.initialize(vm, this, &objects))
    },
    "-[NSDictionary copyWithZone:]" => |vm: &mut Vm, this: Id| copy(vm, this, Dictionaries, Immutable),
    "-[NSDictionary mutableCopyWithZone:]" => |vm: &mut Vm, this: Id| copy(vm, this, Dictionaries, Mutable),
    "-[NSDictionary allKeys]" => all_keys,
    "-[NSDictionary allValues]" => all_values,
    "_MOBJCKeysAndValues" => |vm: &mut Vm, this: Id| {
        let alternating = entries(vm, this)?.into_iter().map(<[Id; 2]>::from).collect::<Vec<_>>().into_flattened();
        new_array(vm, alternating, Immutable)
    },

    "-[__NSPlaceholderDictionary initWithObjects:forKeys:count:]" =>
        |vm: &mut Vm, this: Id, values: Address, keys: Address, count: u64| {
            let objects = read_objects(vm, [values, keys], count)?;
            Dictionaries.replace_placeholder(vm, this, &objects)
        },
    "-[__NSDictionaryI count]" => count,
    "-[__NSDictionaryM count]" => count,
    "-[__NSDictionaryI objectForKey:]" => object_for_key,
    "-[__NSDictionaryM objectForKey:]" => object_for_key,
    "-[__NSDictionaryI objectForKeyedSubscript:]" => object_for_key,
    "-[__NSDictionaryM objectForKeyedSubscript:]" => object_for_key,
    "-[__NSDictionaryI countByEnumeratingWithState:objects:count:]" => next_batch,
    "-[__NSDictionaryM countByEnumeratingWithState:objects:count:]" => next_batch,
    "-[__NSDictionaryM setObject:forKey:]" => set,
    "-[__NSDictionaryM setObject:forKeyedSubscript:]" => |vm: &mut Vm, this: Id, value: Id, key: Id, cmd: Cmd| {
        if value.is_nil() { remove(vm, this, key, cmd) } else { set(vm, this, value, key, cmd) }
    },
    "-[__NSDictionaryM removeObjectForKey:]" => remove,
    "-[__NSDictionaryM removeAllObjects]" => remove_all,
}

fn from_arguments(vm: &mut Vm, message: Message, first: Id, rest: VaList) -> Result<Vec<Id>> {
    let alternating = vm.objects_until_nil(first, rest)?;
    let (pairs, []) = alternating.as_chunks::<2>() else {
        let detail = "second object of each pair must be non-nil.  \
                      Or, did you forget to nil-terminate your parameter list?";
        return Err(message.refuse(vm, INVALID_ARGUMENT, detail));
    };
    Ok(pairs.iter().map(|[value, _]| value).chain(pairs.iter().map(|[_, key]| key)).copied().collect())
}

fn initialize_from_arrays(vm: &mut Vm, this: Id, values: Id, keys: Id, Cmd(cmd): Cmd) -> Result<Owned> {
    let (values, keys) = (elements(vm, values)?, elements(vm, keys)?);
    if values.len() != keys.len() {
        let detail = format!("count of objects ({}) differs from count of keys ({})", values.len(), keys.len());
        return Err(Message(this, cmd).refuse(vm, INVALID_ARGUMENT, detail));
    }
    Dictionaries.initialize(vm, this, &[values, keys].concat())
}

pub(super) fn all_values(vm: &mut Vm, this: Id) -> Result<Owned> {
    let values = match vm.memory.data::<Table>(this) {
        Some(table) => live_entries(vm, table, 0).map(|(_, entry)| entry.value).collect(),
        None => entries(vm, this)?.into_iter().map(|(_, value)| value).collect(),
    };
    new_array(vm, values, Immutable)
}

#[inline(always)]
fn object_for_key(vm: &mut Vm, this: Id, key: Id) -> Result<Id> {
    if key.is_nil() {
        return Ok(Id::NIL);
    }
    Ok(Probe::new(vm, this, key)?.find(vm)?.map_or(Id::NIL, |(_, entry)| entry.value))
}

#[inline(always)]
fn set(vm: &mut Vm, this: Id, value: Id, key: Id, Cmd(cmd): Cmd) -> Result<()> {
    Message(this, cmd).check_argument(vm, key, "key")?;
    if value.is_nil() {
        let detail = format!("object cannot be nil (key: {})", strings::description(vm, key)?);
        return Err(Message(this, cmd).refuse(vm, INVALID_ARGUMENT, detail));
    }
    Probe::new(vm, this, key)?.set_copying_key(vm, value)
}

fn remove(vm: &mut Vm, this: Id, key: Id, Cmd(cmd): Cmd) -> Result<()> {
    Message(this, cmd).check_argument(vm, key, "key")?;
    Probe::new(vm, this, key)?.remove(vm)
}
