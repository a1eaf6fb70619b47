//! Sorting. It is always stable, and survives a comparator that contradicts itself.

use std::cmp::Ordering;

use super::cluster::Mutability;
use super::contents::{elements, new_array};
use super::keys::is_pristine;
use crate::memory::Id;
use crate::native::merge_sort::merge_sort;
use crate::native::numbers::{builtin_number, tagged_integer};
use crate::native::strings::{StringData, Units};
use crate::vm::{Hook, Owned, Result, Vm};

crate::natives! {
    "_MOBJCSortedByKeys" => sorted_by_keys,
}

#[derive(Clone, Copy)]
struct Item {
    key: Id,
    object: Id,
}

/// `keys` must not change meanwhile. `sends_compare` promises that `comparator` only sends `-compare:`.
fn sorted_by_keys(
    vm: &mut Vm,
    objects: Id,
    keys: Id,
    comparator: Id,
    sends_compare: bool,
    is_ascending: bool,
) -> Result<Owned> {
    let pairs = elements(vm, keys)?.into_iter().zip(elements(vm, objects)?);
    let mut items: Vec<_> = pairs.map(|(key, object)| Item { key, object }).collect();
    if items.len() > 1 && !(sends_compare && sort_without_sending(vm, &mut items, is_ascending)?) {
        vm.prepare_block::<i64, (Id, Id)>(comparator)?.repeatedly(vm, |compare| {
            merge_sort(&mut items, &mut Vec::new(), &mut |left, right| {
                compare((left.key, right.key)).map(|order| if is_ascending { order > 0 } else { order < 0 })
            })
        })?;
    }
    new_array(vm, items.iter().map(|item| item.object).collect(), Mutability::Immutable)
}

/// Sorts built-in numbers, or built-in ASCII strings. False if the keys are anything else.
fn sort_without_sending(vm: &mut Vm, items: &mut [Item], is_ascending: bool) -> Result<bool> {
    for item in items.iter() {
        if !is_pristine(vm, item.key, Hook::Comparison)? {
            return Ok(false);
        }
    }
    let ascii = |key| match vm.memory.data::<StringData>(key)?.units() {
        Units::Ascii(bytes) => Some(bytes),
        Units::Wide(_) => None,
    };
    Ok(sort_by(items, is_ascending, tagged_integer, |left, right| left.cmp(&right))
        || sort_by(items, is_ascending, |key| builtin_number(&vm.memory, key), |left, right| left.compare(right))
        || sort_by(items, is_ascending, ascii, |left, right| left.cmp(right)))
}

/// False if some key has no `value`.
fn sort_by<T: Copy>(
    items: &mut [Item],
    is_ascending: bool,
    value: impl Fn(Id) -> Option<T>,
    compare: impl Fn(T, T) -> Ordering,
) -> bool {
    let valued: Option<Vec<_>> = items.iter().map(|&item| Some((value(item.key)?, item))).collect();
    let Some(mut valued) = valued else { return false };
    valued.sort_by(|left, right| if is_ascending { compare(left.0, right.0) } else { compare(right.0, left.0) });
    items.iter_mut().zip(valued).for_each(|(item, sorted)| *item = sorted.1);
    true
}
