//! `qsort`. It is stable, and a comparator that contradicts itself only spoils the order.

use crate::memory::{Address, Id};
use crate::native::merge_sort::merge_sort;
use crate::vm::{Result, Vm};

crate::natives! {
    "qsort" => |vm: &mut Vm, base: Address, count: u64, size: u64, compare: Address| {
        let compare = vm.prepare_function(compare)?;
        sort(vm, base, count, size, |vm, order| compare.repeatedly(vm, |compare| arrange(order, compare)))
    },
    "qsort_b" => |vm: &mut Vm, base: Address, count: u64, size: u64, compare: Id| {
        let compare = vm.prepare_block(compare)?;
        sort(vm, base, count, size, |vm, order| compare.repeatedly(vm, |compare| arrange(order, compare)))
    },
    "qsort_r" => |vm: &mut Vm, base: Address, count: u64, size: u64, context: Address, compare: Address| {
        let compare = vm.prepare_function(compare)?;
        sort(vm, base, count, size, |vm, order| {
            compare.repeatedly(vm, |compare| arrange(order, |(left, right)| compare((context, left, right))))
        })
    },
}

fn arrange(order: &mut [Address], mut compare: impl FnMut((Address, Address)) -> Result<i32>) -> Result<()> {
    merge_sort(order, &mut Vec::new(), &mut |left, right| Ok(compare((left, right))? > 0))
}

/// Sorts the elements' addresses, and then moves each element once.
fn sort(
    vm: &mut Vm,
    base: Address,
    count: u64,
    size: u64,
    sort_addresses: impl FnOnce(&mut Vm, &mut [Address]) -> Result<()>,
) -> Result<()> {
    let total = vm.memory.bytes_mut(base, count.saturating_mul(size))?.len();
    if total == 0 {
        return Ok(());
    }
    // The merge needs room for half of the addresses again.
    vm.memory.charge(total as u64 + size_of::<Address>() as u64 * count * 3 / 2)?;
    let mut order: Vec<_> = (0..count).map(|index| base.plus(index * size)).collect();
    sort_addresses(vm, &mut order)?;
    let mut sorted = Vec::with_capacity(total);
    for element in order {
        sorted.extend_from_slice(vm.memory.bytes(element, size)?);
    }
    Ok(vm.memory.write(base, &sorted)?)
}
