//! Key-value coding and observing. Collection operators and mutable proxies are in `stdlib/src/keyvalue`.

mod accessor;
mod changes;
mod coding;
mod key;
mod mutator;
mod notifying;
mod observation;

pub use observation::observers;

use crate::vm::Native;

pub const TABLES: &[&[Native]] = &[coding::NATIVES, observation::NATIVES, changes::NATIVES];
