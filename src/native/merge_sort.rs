//! The stable sort behind every call that takes the program's comparator.

use crate::vm::Result;

/// A run this long is worth one comparison to see if it is in order already.
const LONG_RUN: usize = 16;

/// The standard library's sorts cannot fail midway, and may panic on an inconsistent order.
/// As with Apple's, the earlier item is always the first argument, so a comparator may answer just YES or NO.
pub fn merge_sort<Item: Copy>(
    items: &mut [Item],
    spare: &mut Vec<Item>,
    belongs_after: &mut impl FnMut(Item, Item) -> Result<bool>,
) -> Result<()> {
    let middle = items.len() / 2;
    if middle == 0 {
        return Ok(());
    }
    merge_sort(&mut items[..middle], spare, belongs_after)?;
    merge_sort(&mut items[middle..], spare, belongs_after)?;
    if items.len() >= LONG_RUN && !belongs_after(items[middle - 1], items[middle])? {
        return Ok(());
    }
    spare.clear();
    spare.extend_from_slice(&items[..middle]);
    let (mut left, mut right) = (0, middle);
    while left < middle && right < items.len() {
        let takes_right = belongs_after(spare[left], items[right])?;
        items[left + right - middle] = std::hint::select_unpredictable(takes_right, items[right], spare[left]);
        (left, right) = (left + usize::from(!takes_right), right + usize::from(takes_right));
    }
    items[left + right - middle..right].copy_from_slice(&spare[left..]);
    Ok(())
}
