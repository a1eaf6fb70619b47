//! The shortest edit between two arrays.

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::contents::elements;
use crate::memory::Id;
use crate::native::strings::Range;
use crate::vm::{Result, Vm};

crate::natives! {
    "_MOBJCDiffNumbers" => diff,
}

/// The arrays hold a small number for each distinct element. Those are tagged, so equal ones are identical.
fn diff(vm: &mut Vm, old: Id, new: Id, removes: Id, inserts: Id) -> Result<()> {
    let (old, new) = (elements(vm, old)?, elements(vm, new)?);
    for edit in capture_diff_slices(Algorithm::Myers, &old, &new).iter().filter(|edit| edit.tag() != DiffTag::Equal) {
        vm.send::<(), _>(removes, "addIndexesInRange:", (Range::from(edit.old_range()),))?;
        vm.send::<(), _>(inserts, "addIndexesInRange:", (Range::from(edit.new_range()),))?;
    }
    Ok(())
}
