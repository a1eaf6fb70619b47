//! Boxed numbers and values.

use crate::vm::Native;

pub const TABLES: &[&[Native]] = &[];
