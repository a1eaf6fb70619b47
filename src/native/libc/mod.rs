//! The C library.

use crate::vm::Native;

pub const TABLES: &[&[Native]] = &[NATIVES];

use crate::memory::Address;
use crate::vm::{Result, Vm};

crate::natives! {
    "strlen" => strlen,
    "abs" => |_: &mut Vm, value: i32| Ok(value.wrapping_abs()),
}

fn strlen(vm: &mut Vm, text: Address) -> Result<usize> {
    Ok(vm.memory.c_string(text)?.len())
}
