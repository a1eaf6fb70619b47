//! The methods that change a concrete `NSMutableArray`. Both ends take constant time.

use std::collections::VecDeque;

use super::arrays::count;
use super::contents::elements;
use super::index_sets::ranges;
use super::misuse::{Message, no_storage};
use super::storage::publish_mutations;
use crate::memory::Id;
use crate::native::strings::Range;
use crate::runtime::List;
use crate::vm::{Cmd, Hook, Result, Vm};

crate::natives! {
    "-[__NSArrayM addObject:]" => add,
    "-[__NSArrayM insertObject:atIndex:]" => insert,
    "-[__NSArrayM replaceObjectAtIndex:withObject:]" =>
        |vm: &mut Vm, array: Id, index: usize, object: Id, Cmd(cmd): Cmd| {
            replace(vm, Message(array, cmd), index, object, false)
        },
    "-[__NSArrayM setObject:atIndexedSubscript:]" => |vm: &mut Vm, array: Id, object: Id, index: usize, Cmd(cmd): Cmd| {
        replace(vm, Message(array, cmd), index, object, true)
    },
    "-[__NSArrayM exchangeObjectAtIndex:withObjectAtIndex:]" => exchange,
    "-[__NSArrayM removeLastObject]" => |vm: &mut Vm, array: Id| {
        change(vm, array, VecDeque::pop_back)?.map_or(Ok(()), |object| vm.release(object))
    },
    "-[__NSArrayM removeObjectAtIndex:]" => remove,
    "-[__NSArrayM removeAllObjects]" => |vm: &mut Vm, array: Id| {
        change(vm, array, std::mem::take).and_then(|removed| release_all(vm, removed))
    },
    "-[__NSArrayM removeObjectsInRange:]" => |vm: &mut Vm, array: Id, range: Range, cmd: Cmd| {
        splice(vm, array, range, Id::NIL, cmd)
    },
    "-[__NSArrayM replaceObjectsInRange:withObjectsFromArray:]" => splice,
    "-[__NSArrayM removeObjectsAtIndexes:]" => remove_at_indexes,
}

#[inline(always)]
fn change<T>(vm: &mut Vm, array: Id, edit: impl FnOnce(&mut VecDeque<Id>) -> T) -> Result<T> {
    try_change(vm, array, edit).ok_or_else(|| no_storage(vm, array))
}

#[inline(always)]
fn try_change<T>(vm: &mut Vm, array: Id, edit: impl FnOnce(&mut VecDeque<Id>) -> T) -> Option<T> {
    let list = vm.memory.data_mut::<List>(array)?;
    list.mutations += 1;
    let (result, mutations) = (edit(&mut list.items), list.mutations);
    publish_mutations(vm, array, mutations);
    Some(result)
}

/// Like `change`, and accounts for the memory that `edit` took.
#[inline(always)]
fn grow<T>(vm: &mut Vm, array: Id, edit: impl FnOnce(&mut VecDeque<Id>) -> T) -> Result<T> {
    let (before, result, after) = change(vm, array, |items| (items.capacity(), edit(items), items.capacity()))?;
    if after > before {
        vm.memory.charge(8 * (after - before) as u64)?;
    }
    Ok(result)
}

fn release_all(vm: &mut Vm, objects: impl IntoIterator<Item = Id>) -> Result<()> {
    objects.into_iter().try_for_each(|object| vm.release(object))
}

/// Apple's goes through `-insertObject:atIndex:`, which programs replace in order to filter out nil.
#[inline(always)]
fn add(vm: &mut Vm, array: Id, object: Id) -> Result<()> {
    let class = vm.class_of(array)?;
    if object.is_nil() || vm.overrides(class, Hook::Insertion)? {
        return add_by_inserting(vm, array, object);
    }
    vm.retain(object)?;
    grow(vm, array, |items| items.push_back(object))
}

/// What `add` does, if the array has room. It calls nothing.
#[inline(always)]
pub fn push_in_place(vm: &mut Vm, array: Id, object: Id) -> Option<()> {
    let items = &vm.memory.data::<List>(array)?.items;
    let is_plain = items.len() < items.capacity() && vm.built_in_keeps(array, Hook::Insertion);
    (is_plain && !object.is_nil() && vm.memory.try_retain(object)).then_some(())?;
    try_change(vm, array, |items| items.push_back(object))
}

#[cold]
fn add_by_inserting(vm: &mut Vm, array: Id, object: Id) -> Result<()> {
    count(vm, array).and_then(|count| vm.send(array, "insertObject:atIndex:", (object, count)))
}

fn insert(vm: &mut Vm, array: Id, object: Id, index: usize, Cmd(cmd): Cmd) -> Result<()> {
    let (message, count) = (Message(array, cmd), count(vm, array)?);
    message.check_argument(vm, object, "object")?;
    if index > count {
        return Err(message.bad_index(vm, index, count));
    }
    grow(vm, array, |items| items.insert(index, object))?;
    vm.retain(object).map(drop)
}

#[inline(always)]
fn replace(vm: &mut Vm, message: Message, index: usize, object: Id, may_append: bool) -> Result<()> {
    message.check_argument(vm, object, "object")?;
    let swap = |items: &mut VecDeque<Id>| {
        let count = items.len();
        items.get_mut(index).map(|item| std::mem::replace(item, object)).ok_or(count)
    };
    match change(vm, message.0, swap)? {
        Ok(old) => vm.retain(object).and_then(|_| vm.release(old)),
        Err(count) if may_append && index == count => add(vm, message.0, object),
        Err(count) => Err(message.bad_index(vm, index, count)),
    }
}

/// What `replace` does, if one tagged number takes the place of another.
#[inline(always)]
pub fn overwrite_number_in_place(vm: &mut Vm, array: Id, index: usize, object: Id) -> Option<()> {
    (object.is_tagged() && vm.memory.data::<List>(array)?.items.get(index)?.is_tagged()).then_some(())?;
    try_change(vm, array, |items| items.get_mut(index).map(|item| *item = object))?
}

#[inline(always)]
pub fn swap_in_place(vm: &mut Vm, array: Id, first: usize, second: usize) -> Option<()> {
    (first.max(second) < vm.memory.data::<List>(array)?.items.len()).then_some(())?;
    try_change(vm, array, |items| items.swap(first, second))
}

fn exchange(vm: &mut Vm, array: Id, first: usize, second: usize, Cmd(cmd): Cmd) -> Result<()> {
    let count = count(vm, array)?;
    let outside = if first < count { second } else { first };
    swap_in_place(vm, array, first, second).ok_or_else(|| Message(array, cmd).bad_index(vm, outside, count))
}

fn remove(vm: &mut Vm, array: Id, index: usize) -> Result<()> {
    if index >= count(vm, array)? {
        // The range's complaint, as on Apple's systems.
        return vm.send(array, "removeObjectsInRange:", (Range { location: index, length: 1 },));
    }
    change(vm, array, |items| items.remove(index))?.map_or(Ok(()), |object| vm.release(object))
}

fn splice(vm: &mut Vm, array: Id, range: Range, source: Id, Cmd(cmd): Cmd) -> Result<()> {
    let added = elements(vm, source)?;
    let indices = count(vm, array).and_then(|count| Message(array, cmd).check_range(vm, range, count))?;
    let removed = grow(vm, array, |items| {
        let removed: Vec<_> = items.drain(indices.clone()).collect();
        // Bring the gap to the ends, where adding is cheap; a rotation moves only the shorter side.
        let behind = if added.is_empty() { 0 } else { items.len() - indices.start };
        items.rotate_right(behind);
        items.extend(&added);
        items.rotate_left(behind);
        removed
    })?;
    added.iter().try_for_each(|&object| vm.retain(object).map(drop))?;
    release_all(vm, removed)
}

fn remove_at_indexes(vm: &mut Vm, array: Id, indexes: Id, Cmd(cmd): Cmd) -> Result<()> {
    let message = Message(array, cmd);
    message.check_argument(vm, indexes, "index set")?;
    let (ranges, count) = (ranges(vm, indexes)?, count(vm, array)?);
    let (Some(first), Some(last)) = (ranges.first(), ranges.last()) else { return Ok(()) };
    if last.end > count {
        return Err(message.bad_index(vm, last.end - 1, count));
    }
    let removed = change(vm, array, |items| {
        let removed: Vec<_> = ranges.iter().flat_map(|range| items.range(range.clone())).copied().collect();
        let kept = ranges.windows(2).flat_map(|pair| pair[0].end..pair[1].start);
        (first.start..).zip(kept).for_each(|(to, from)| items[to] = items[from]);
        items.drain(last.end - removed.len()..last.end);
        removed
    })?;
    release_all(vm, removed)
}
