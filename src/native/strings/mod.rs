//! Strings and text.

mod object;
mod range;
mod text;
mod units;

pub use object::{
    StringData, constant_string, contents, description, new_mutable_text, new_string, new_text, read, read_both,
    read_description, text,
};
pub use range::{NOT_FOUND, Range};
pub use text::Text;
pub use units::Units;

use crate::vm::Native;

pub const TABLES: &[&[Native]] = &[];
