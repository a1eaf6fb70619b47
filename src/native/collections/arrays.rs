//! `NSArray`: making one, the concrete classes' primitives, and searching.

use smallvec::SmallVec;

use super::cluster::Cluster::Arrays;
use super::cluster::Mutability::{self, Immutable, Mutable};
use super::contents::{elements, new_array};
use super::keys::{are_equal, evident_position};
use super::misuse::Message;
use super::storage::{EnumerationState, read_objects, with, write_objects};
use crate::memory::{Address, Id};
use crate::native::strings::{self, NOT_FOUND, Range, StringData, Text};
use crate::runtime::List;
use crate::vm::{Cmd, Hook, Owned, Result, VaList, Vm};

crate::natives! {
    "+[NSArray array]" => |vm: &mut Vm, class: Id| Arrays.make(vm, class, &[]),
    "+[NSArray arrayWithObjects:count:]" => |vm: &mut Vm, class: Id, objects: Address, count: u64| {
        let objects = read_objects(vm, [objects], count)?;
        Arrays.make(vm, class, &objects)
    },
    "+[NSArray arrayWithObjects:]" => |vm: &mut Vm, class: Id, first: Id, rest: VaList| {
        vm.objects_until_nil(first, rest).and_then(|objects| Arrays.make(vm, class, &objects))
    },
    "-[NSArray init]" => |vm: &mut Vm, array: Id| Arrays.initialize_empty(vm, array),
    "-[NSMutableArray initWithCapacity:]" => |vm: &mut Vm, array: Id| Arrays.initialize_empty(vm, array),
    "-[NSArray initWithObjects:count:]" => |vm: &mut Vm, array: Id, objects: Address, count: u64| {
        let objects = read_objects(vm, [objects], count)?;
        Arrays.initialize_designated(vm, array, &objects)
    },
    "-[NSArray initWithObjects:]" => |vm: &mut Vm, array: Id, first: Id, rest: VaList| {
        vm.objects_until_nil(first, rest).and_then(|objects| Arrays.initialize(vm, array, &objects))
    },
    "-[NSArray initWithArray:]" => |vm: &mut Vm, array: Id, source: Id| {
        elements(vm, source).and_then(|objects| Arrays.initialize(vm, array, &objects))
    },
    "-[NSArray copyWithZone:]" => |vm: &mut Vm, array: Id| copy(vm, array, Immutable),
    "-[NSArray mutableCopyWithZone:]" => |vm: &mut Vm, array: Id| copy(vm, array, Mutable),
    "-[NSArray arrayByAddingObjectsFromArray:]" => |vm: &mut Vm, array: Id, other: Id| {
        let objects = [elements(vm, array)?, elements(vm, other)?].concat();
        new_array(vm, objects, Immutable)
    },
    "-[NSArray subarrayWithRange:]" => |vm: &mut Vm, array: Id, Cmd(cmd): Cmd, range: Range| {
        try_copy_few(vm, array, |items| part_of(items, range), Immutable).unwrap_or_else(|| {
            slice(vm, Message(array, cmd), range).and_then(|objects| new_array(vm, objects, Immutable))
        })
    },
    "-[NSArray getObjects:range:]" => |vm: &mut Vm, array: Id, Cmd(cmd): Cmd, buffer: Address, range: Range| {
        slice(vm, Message(array, cmd), range).and_then(|objects| write_objects(vm, buffer, &objects))
    },
    "-[NSArray firstObject]" => |vm: &mut Vm, array: Id| match count_of(vm, array)? {
        0 => Ok(Id::NIL),
        _ => object_of(vm, array, 0),
    },
    "-[NSArray lastObject]" => |vm: &mut Vm, array: Id| {
        count_of(vm, array)?.checked_sub(1).map_or(Ok(Id::NIL), |last| object_of(vm, array, last))
    },
    "-[NSArray indexOfObject:inRange:]" => |vm: &mut Vm, array: Id, Cmd(cmd): Cmd, sought: Id, range: Range| {
        let items = vm.memory.data::<List>(array).and_then(|list| part_of(list.items(), range));
        if let Some(found) = items.and_then(|items| evident_position(vm, sought, items)) {
            return Ok(found.map_or(NOT_FOUND, |offset| range.location + offset));
        }
        search(vm, Message(array, cmd), range, |vm, held| Ok(!sought.is_nil() && are_equal(vm, sought, held)?))
    },
    "-[NSArray indexOfObjectIdenticalTo:inRange:]" => search_by_identity,
    "-[NSArray componentsJoinedByString:]" => join,
    "-[NSArray reverseObjectEnumerator]" => Vm::new_reverse_enumerator,
    "-[__NSArrayReverseEnumerator nextObject]" => Vm::next_object,
    "-[__NSFastEnumerationEnumerator nextObject]" => Vm::next_object,
    "_MOBJCEnumeratorOf" => Vm::new_enumerator,

    "-[__NSPlaceholderArray initWithObjects:count:]" => |vm: &mut Vm, this: Id, objects: Address, count: u64| {
        let objects = read_objects(vm, [objects], count)?;
        Arrays.replace_placeholder(vm, this, &objects)
    },
    "-[__NSArrayI count]" => count,
    "-[__NSArrayM count]" => count,
    "-[__NSArrayI objectAtIndex:]" => object_at,
    "-[__NSArrayM objectAtIndex:]" => object_at,
    "-[__NSArrayI objectAtIndexedSubscript:]" => object_at,
    "-[__NSArrayM objectAtIndexedSubscript:]" => object_at,
    "-[__NSArrayI countByEnumeratingWithState:objects:count:]" => next_batch,
    "-[__NSArrayM countByEnumeratingWithState:objects:count:]" => next_batch,
}

#[inline(always)]
pub(super) fn count(vm: &mut Vm, array: Id) -> Result<usize> {
    with(vm, array, |list: &mut List| list.items().len())
}

#[inline(always)]
fn object_at(vm: &mut Vm, array: Id, index: usize, Cmd(cmd): Cmd) -> Result<Id> {
    let found = with(vm, array, |list: &mut List| list.items().get(index).copied().ok_or(list.items().len()))?;
    found.map_err(|count| Message(array, cmd).bad_index(vm, index, count))
}

#[inline(always)]
fn part_of(items: &[Id], range: Range) -> Option<&[Id]> {
    items.get(range.location..)?.get(..range.length)
}

fn copy(vm: &mut Vm, array: Id, mutability: Mutability) -> Result<Owned> {
    try_copy_few(vm, array, |items| Some(items), mutability)
        .unwrap_or_else(|| elements(vm, array).and_then(|objects| new_array(vm, objects, mutability)))
}

/// An array of the `part` of a built-in one, if that is so short that it needs no memory on the way.
#[inline(always)]
fn try_copy_few(
    vm: &mut Vm,
    array: Id,
    part: impl FnOnce(&[Id]) -> Option<&[Id]>,
    mutability: Mutability,
) -> Option<Result<Owned>> {
    let (items, mut few) = (part(vm.memory.data::<List>(array)?.items())?, [Id::NIL; 16]);
    let few = few.get_mut(..items.len())?;
    few.copy_from_slice(items);
    Some(Arrays.build(vm, mutability, few))
}

fn next_batch(vm: &mut Vm, array: Id, state: Address, buffer: Address, room: usize) -> Result<usize> {
    let state = EnumerationState(state);
    let start = state.position(vm)?;
    let batch: SmallVec<[Id; 16]> =
        with(vm, array, |list: &mut List| list.items().iter().skip(start).take(room).copied().collect())?;
    state.deliver(vm, array, buffer, &batch, start + batch.len())
}

/// The count of any array.
#[inline(always)]
fn count_of(vm: &mut Vm, array: Id) -> Result<usize> {
    match vm.memory.data::<List>(array) {
        Some(list) => Ok(list.items().len()),
        None => vm.send(array, "count", ()),
    }
}

/// An element of any array.
#[inline(always)]
fn object_of(vm: &mut Vm, array: Id, index: usize) -> Result<Id> {
    match vm.memory.data::<List>(array).and_then(|list| list.items().get(index)) {
        Some(&object) => Ok(object),
        None => ask_for_object(vm, array, index),
    }
}

#[cold]
fn ask_for_object(vm: &mut Vm, array: Id, index: usize) -> Result<Id> {
    vm.send(array, "objectAtIndex:", (index,))
}

fn checked_indices(vm: &mut Vm, message: Message, range: Range) -> Result<std::ops::Range<usize>> {
    count_of(vm, message.0).and_then(|count| message.check_range(vm, range, count))
}

fn slice(vm: &mut Vm, message: Message, range: Range) -> Result<Vec<Id>> {
    let indices = checked_indices(vm, message, range)?;
    vm.memory.charge((indices.len() as u64).saturating_mul(8))?;
    indices.map(|index| object_of(vm, message.0, index)).collect()
}

fn search(vm: &mut Vm, message: Message, range: Range, test: impl Fn(&mut Vm, Id) -> Result<bool>) -> Result<usize> {
    for index in checked_indices(vm, message, range)? {
        let held = object_of(vm, message.0, index)?;
        if test(vm, held)? {
            return Ok(index);
        }
    }
    Ok(NOT_FOUND)
}

fn search_by_identity(vm: &mut Vm, array: Id, sought: Id, range: Range, Cmd(cmd): Cmd) -> Result<usize> {
    let indices = checked_indices(vm, Message(array, cmd), range)?;
    let Some(list) = vm.memory.data::<List>(array) else {
        return search(vm, Message(array, cmd), range, |_, held| Ok(held == sought));
    };
    Ok(list.items()[indices]
        .iter()
        .position(|&held| held == sought)
        .map_or(NOT_FOUND, |offset| range.location + offset))
}

/// The common case of `join`: built-in strings that describe themselves, and a result that is no threat to memory.
#[inline(always)]
fn try_join_strings(vm: &Vm, array: Id, separator: Id, joined: &mut Text) -> Option<()> {
    const LARGEST: usize = 1 << 16;
    let units = |string| vm.memory.data::<StringData>(string).map(StringData::units);
    let (items, separator) = (vm.memory.data::<List>(array)?.items(), units(separator)?);
    (!vm.may_have_replaced(Hook::Description)).then_some(())?;
    for (index, &item) in items.iter().enumerate() {
        if index > 0 {
            joined.append(separator);
        }
        joined.append(units(item).filter(|_| joined.heap_bytes() < LARGEST)?);
    }
    Some(())
}

fn join(vm: &mut Vm, array: Id, separator: Id) -> Result<Owned> {
    let mut joined = Text::default();
    if try_join_strings(vm, array, separator, &mut joined).is_some() {
        return strings::take_text(vm, &mut joined);
    }
    let (separator, mut joined) = (strings::contents(vm, separator)?, Text::default());
    for index in 0..count_of(vm, array)? {
        let (object, bytes) = (object_of(vm, array, index)?, joined.heap_bytes());
        if index > 0 {
            joined.append(separator.units());
        }
        strings::read_description(vm, object, |units| joined.append(units))?;
        if joined.heap_bytes() > bytes {
            vm.memory.charge(joined.heap_bytes() as u64)?;
        }
    }
    strings::new_text(vm, joined)
}
