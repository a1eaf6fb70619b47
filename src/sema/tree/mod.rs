//! The typed tree: what a checked program means, with no C types left in it.
//!
//! Names are resolved, conversions are explicit, and a type has shrunk to a [`Repr`]. What follows
//! from the tree by rule is left to the code generator: retains and releases, what a block captures,
//! and whether a variable lives in registers, in memory or in a box.
//!
//! Build operators with the methods in `build`, which fold constants and keep long chains flat.

mod build;
mod definition;
mod expr;
mod stmt;
mod value;
mod walk;

pub use definition::*;
pub use expr::*;
pub use stmt::*;
pub use value::*;
pub use walk::Node;

pub use crate::types::BitField;
