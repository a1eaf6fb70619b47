//! Bytes, files and the formats that they hold.

use crate::vm::Native;

pub const TABLES: &[&[Native]] = &[];
