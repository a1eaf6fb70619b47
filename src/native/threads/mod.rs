//! What queues, threads and locks need from the scheduler.

use crate::vm::Native;

pub const TABLES: &[&[Native]] = &[];
