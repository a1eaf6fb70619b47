//! Strings and text.

use crate::vm::Native;

pub const TABLES: &[&[Native]] = &[];

use crate::memory::Id;
use crate::vm::{Owned, Result, Vm, fault};

pub fn constant_string(_: &mut Vm, _: &[u16]) -> Result<Id> {
    Err(fault("strings are not provided"))
}

pub fn new_string(_: &mut Vm, _: &str) -> Result<Owned> {
    Err(fault("strings are not provided"))
}

pub fn text(_: &mut Vm, _: Id) -> Result<String> {
    Err(fault("strings are not provided"))
}
