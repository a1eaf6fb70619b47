//! The C library, as Apple's behaves. What is neither hot nor needs the host is in `stdlib/src/libc`.

pub mod errno;
pub mod format;
mod heap;
mod string;

use crate::vm::Native;

pub const TABLES: &[&[Native]] = &[heap::NATIVES, string::NATIVES, errno::NATIVES];
