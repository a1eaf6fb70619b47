//! `qsort`. It is stable, and a comparator that contradicts itself only spoils the order.

use crate::memory::{Address, Id};
use crate::native::merge_sort::merge_sort;
use crate::vm::{Result, Vm};

crate::natives! {
    "qsort" => |vm: &mut Vm, base: Address, count: u64, size: u64, compare: Address| {
        let compare = vm.prepare_function(compare)?;
        sort(vm, base, count, size, |vm, left, right| compare(vm, (left, right)))
    },
    "qsort_b" => |vm: &mut Vm, base: Address, count: u64, size: u64, compare: Id| {
        let compare = vm.prepare_block(compare)?;
        sort(vm, base, count, size, |vm, left, right| compare.call(vm, (left, right)))
    },
    "qsort_r" => |vm: &mut Vm, base: Address, count: u64, size: u64, context: Address, compare: Address| {
        let compare = vm.prepare_function(compare)?;
        sort(vm, base, count, size, |vm, left, right| compare(vm, (context, left, right)))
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
    // The merge needs room for half of the addresses again.
    vm.memory.charge(total as u64 + size_of::<Address>() as u64 * count * 3 / 2)?;
    let mut order: Vec<_> = (0..count).map(|index| base.plus(index * size)).collect();
    merge_sort(&mut order, &mut Vec::new(), &mut |left, right| Ok(compare(vm, left, right)? > 0))?;
    let mut sorted = Vec::with_capacity(total);
    for element in order {
        sorted.extend_from_slice(vm.memory.bytes(element, size)?);
    }
    Ok(vm.memory.write(base, &sorted)?)
}
