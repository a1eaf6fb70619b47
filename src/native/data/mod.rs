//! Bytes, files and the formats that they hold.

mod buffer;

pub use buffer::{bytes_of, new_data};

use crate::vm::Native;

pub const TABLES: &[&[Native]] = &[];
