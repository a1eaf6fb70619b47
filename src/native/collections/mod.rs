//! Arrays, dictionaries, sets and their kin.

use crate::vm::Native;

pub const TABLES: &[&[Native]] = &[];
