//! The methods that change a concrete `NSMutableArray`. Both ends take constant time.

use super::arrays::count;
use super::contents::elements;
use super::index_sets::ranges;
use super::misuse::{Message, no_storage};
use super::storage::try_edit;
use crate::memory::{HostData, Id};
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
        change(vm, array, List::pop)?.map_or(Ok(()), |object| vm.release(object))
    },
    "-[__NSArrayM removeObjectAtIndex:]" => remove,
    "-[__NSArrayM removeAllObjects]" => |vm: &mut Vm, array: Id| {
        let emptied = |list: &mut List| std::mem::replace(list, List::after(list.mutations));
        change(vm, array, emptied).and_then(|removed| release_all(vm, removed.items()))
    },
    "-[__NSArrayM removeObjectsInRange:]" => |vm: &mut Vm, array: Id, range: Range, cmd: Cmd| {
        splice(vm, array, range, Id::NIL, cmd)
    },
    "-[__NSArrayM replaceObjectsInRange:withObjectsFromArray:]" => splice,
    "-[__NSArrayM removeObjectsAtIndexes:]" => remove_at_indexes,
}

#[inline(always)]
fn change<T>(vm: &mut Vm, array: Id, edit: impl FnOnce(&mut List) -> T) -> Result<T> {
    try_change(vm, array, edit).ok_or_else(|| no_storage(vm, array))
}

#[inline(always)]
fn try_change<T>(vm: &mut Vm, array: Id, edit: impl FnOnce(&mut List) -> T) -> Option<T> {
    try_edit(vm, array, |list: &mut List| {
        list.mutations = list.mutations.wrapping_add(1);
        (edit(list), list.mutations)
    })
}

/// Like `change`, and accounts for the memory that `edit` took.
#[inline(always)]
fn grow<T>(vm: &mut Vm, array: Id, edit: impl FnOnce(&mut List) -> T) -> Result<T> {
    let (before, result, after) = change(vm, array, |list| (list.heap_bytes(), edit(list), list.heap_bytes()))?;
    if after > before {
        vm.memory.charge((after - before) as u64)?;
    }
    Ok(result)
}

fn release_all(vm: &mut Vm, objects: &[Id]) -> Result<()> {
    objects.iter().try_for_each(|&object| vm.release(object))
}

/// Apple's goes through `-insertObject:atIndex:`, which programs replace in order to filter out nil.
#[inline(always)]
fn add(vm: &mut Vm, array: Id, object: Id) -> Result<()> {
    let class = vm.class_of(array)?;
    if object.is_nil() || vm.overrides(class, Hook::Insertion)? {
        return add_by_inserting(vm, array, object);
    }
    vm.retain(object)?;
    grow(vm, array, |list| list.push(object))
}

/// What `add` does, if the array has room. It calls nothing.
#[inline(always)]
pub fn push_in_place(vm: &mut Vm, array: Id, object: Id) -> Option<()> {
    (!object.is_nil() && vm.built_in_keeps(array, Hook::Insertion) && vm.memory.try_retain(object)).then_some(())?;
    let push = |list: &mut List| {
        let pushed = list.has_room().then(|| list.push(object));
        list.mutations = list.mutations.wrapping_add(1);
        (pushed, list.mutations)
    };
    try_edit(vm, array, push).flatten().or_else(|| {
        vm.memory.try_release(object);
        None
    })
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
    grow(vm, array, |list| list.splice(index..index, &[object]))?;
    vm.retain(object).map(drop)
}

#[inline(always)]
fn replace(vm: &mut Vm, message: Message, index: usize, object: Id, may_append: bool) -> Result<()> {
    message.check_argument(vm, object, "object")?;
    let swap = |list: &mut List| {
        let count = list.items().len();
        list.items_mut().get_mut(index).map(|item| std::mem::replace(item, object)).ok_or(count)
    };
    match change(vm, message.0, swap)? {
        Ok(old) => vm.retain(object).and_then(|_| vm.release(old)),
        Err(count) if may_append && index == count => add(vm, message.0, object),
        Err(count) => Err(message.bad_index(vm, index, count)),
    }
}

/// What `replace` does, if the old element lives on.
#[inline(always)]
pub fn replace_in_place(vm: &mut Vm, array: Id, index: usize, object: Id) -> Option<()> {
    let old = *vm.memory.data::<List>(array)?.items().get(index)?;
    (!object.is_nil() && vm.memory.try_exchange(old, object)).then_some(())?;
    try_change(vm, array, |list| list.items_mut().get_mut(index).map(|item| *item = object))?
}

/// Removes the first element, if it lives on.
#[inline(always)]
pub fn shift_in_place(vm: &mut Vm, array: Id) -> Option<()> {
    let first = *vm.memory.data::<List>(array).filter(|list| list.can_shift())?.items().first()?;
    vm.memory.try_release(first).then(|| try_change(vm, array, List::shift))?
}

/// Removes the last element, if it lives on.
#[inline(always)]
pub fn pop_in_place(vm: &mut Vm, array: Id) -> Option<()> {
    let last = *vm.memory.data::<List>(array)?.items().last()?;
    vm.memory.try_release(last).then(|| try_change(vm, array, |list| _ = list.pop()))?
}

#[inline(always)]
pub fn swap_in_place(vm: &mut Vm, array: Id, first: usize, second: usize) -> Option<()> {
    (first.max(second) < vm.memory.data::<List>(array)?.items().len()).then_some(())?;
    try_change(vm, array, |list| list.items_mut().swap(first, second))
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
    let removed = change(vm, array, |list| (list.items()[index], list.splice(index..index + 1, &[])).0)?;
    vm.release(removed)
}

fn splice(vm: &mut Vm, array: Id, range: Range, source: Id, Cmd(cmd): Cmd) -> Result<()> {
    let added = elements(vm, source)?;
    let indices = count(vm, array).and_then(|count| Message(array, cmd).check_range(vm, range, count))?;
    let removed = grow(vm, array, |list| (list.items()[indices.clone()].to_vec(), list.splice(indices, &added)).0)?;
    vm.retain_all(&added)?;
    release_all(vm, &removed)
}

fn remove_at_indexes(vm: &mut Vm, array: Id, indexes: Id, Cmd(cmd): Cmd) -> Result<()> {
    let message = Message(array, cmd);
    message.check_argument(vm, indexes, "index set")?;
    let (ranges, count) = (ranges(vm, indexes)?, count(vm, array)?);
    let (Some(first), Some(last)) = (ranges.first(), ranges.last()) else { return Ok(()) };
    if last.end > count {
        return Err(message.bad_index(vm, last.end - 1, count));
    }
    let removed = change(vm, array, |list| {
        let items = list.items();
        let removed: Vec<_> = ranges.iter().flat_map(|range| &items[range.clone()]).copied().collect();
        let kept: Vec<_> = ranges.windows(2).flat_map(|pair| &items[pair[0].end..pair[1].start]).copied().collect();
        list.splice(first.start..last.end, &kept);
        removed
    })?;
    release_all(vm, &removed)
}
