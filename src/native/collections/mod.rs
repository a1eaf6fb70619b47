//! Arrays, dictionaries, sets and their kin.
//!
//! An array keeps a `runtime::List`, and everything hashed a `Table`. The natives here are the
//! primitives and the hot paths; the other methods are in `stdlib/src/collections`.

mod cluster;
mod contents;
mod keys;
mod table;

pub use cluster::Mutability;
pub use contents::{adopt_array, elements, entries, new_array, new_dictionary, new_set};
pub use keys::{are_equal, hash_of};

use crate::vm::Native;

pub const TABLES: &[&[Native]] = &[];
