//! Key-value coding and observing.

use crate::vm::Native;

pub const TABLES: &[&[Native]] = &[];
