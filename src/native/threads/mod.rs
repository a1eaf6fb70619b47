//! What queues, threads and locks need from the scheduler. They themselves are in `stdlib/src`,
//! where `threads/primitives.m` declares these natives.

mod deadline;
mod locks;
mod timeline;
mod waiting;

use crate::vm::Native;

pub const TABLES: &[&[Native]] = &[deadline::NATIVES, locks::NATIVES, timeline::NATIVES, waiting::NATIVES];
