//! `qsort`. It is stable, and a comparator that contradicts itself only spoils the order.

use crate::memory::{Address, Id};
use crate::vm::{Result, Vm};

crate::natives! {
    "qsort" => |vm: &mut Vm, base: Address, count: u64, size: u64, compare: Address| {
        sort(vm, base, count, size, |vm, left, right| vm.call(compare, (left, right)))
    },
    "qsort_b" => |vm: &mut Vm, base: Address, count: u64, size: u64, compare: Id| {
        sort(vm, base, count, size, |vm, left, right| vm.call_block(compare, (left, right)))
    },
    "qsort_r" => |vm: &mut Vm, base: Address, count: u64, size: u64, context: Address, compare: Address| {
        sort(vm, base, count, size, |vm, left, right| vm.call(compare, (context, left, right)))
    },
}

/// Sorts the elements' addresses, and then moves each element once.
fn sort(
    vm: &mut Vm,
    base: Address,
    count: u64,
    size: u64,
    mut compare: impl FnMut(&mut Vm, Address, Address) -> Result<i32>,
) -> Result<()> {
    let total = vm.memory.bytes_mut(base, count.saturating_mul(size))?.len();
    if total == 0 {
        return Ok(());
    }
    vm.memory.charge(total as u64 + 12 * count)?;
    let mut order: Vec<_> = (0..count).map(|index| base.plus(index * size)).collect();
    merge_sort(&mut order, &mut Vec::new(), &mut |left, right| Ok(compare(vm, left, right)? > 0))?;
    let mut sorted = Vec::with_capacity(total);
    for element in order {
        sorted.extend_from_slice(vm.memory.bytes(element, size)?);
    }
    Ok(vm.memory.write(base, &sorted)?)
}

fn merge_sort(
    items: &mut [Address],
    spare: &mut Vec<Address>,
    is_after: &mut impl FnMut(Address, Address) -> Result<bool>,
) -> Result<()> {
    let middle = items.len() / 2;
    if middle == 0 {
        return Ok(());
    }
    merge_sort(&mut items[..middle], spare, is_after)?;
    merge_sort(&mut items[middle..], spare, is_after)?;
    spare.clear();
    spare.extend_from_slice(&items[..middle]);
    let (mut left, mut right) = (0, middle);
    while left < middle {
        let takes_right = right < items.len() && is_after(spare[left], items[right])?;
        items[left + right - middle] = if takes_right { items[right] } else { spare[left] };
        *(if takes_right { &mut right } else { &mut left }) += 1;
    }
    Ok(())
}
