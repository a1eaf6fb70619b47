//! Clocks, calendars and time zones.

use crate::vm::Native;

pub const TABLES: &[&[Native]] = &[];
