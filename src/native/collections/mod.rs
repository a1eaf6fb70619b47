//! Arrays, dictionaries, sets and their kin.
//!
//! An array keeps a `runtime::List`, and everything hashed a `runtime::Table`. The natives here are the
//! primitives and the hot paths; the other methods are in `stdlib/src/collections`.

mod array_editing;
mod arrays;
mod cluster;
mod contents;
mod description;
mod dictionaries;
mod difference;
mod hashed;
mod index_sets;
mod keys;
mod known_keys;
mod misuse;
mod pointer_tables;
mod sets;
mod sorting;
mod storage;

pub use array_editing::{pop_in_place, push_in_place, replace_in_place, shift_in_place, swap_in_place};
pub use cluster::{Mutability, literal};
pub use contents::{adopt_array, elements, entries, new_array, new_dictionary, new_set};
pub use keys::{are_equal, hash_of};
pub use known_keys::{add_known_member, known_membership, known_value, set_known_key};

use crate::vm::Native;

pub const TABLES: &[&[Native]] = &[
    arrays::NATIVES,
    array_editing::NATIVES,
    dictionaries::NATIVES,
    sets::NATIVES,
    sorting::NATIVES,
    difference::NATIVES,
    pointer_tables::NATIVES,
    index_sets::NATIVES,
    misuse::NATIVES,
    description::NATIVES,
];
