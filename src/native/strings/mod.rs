//! Strings and text.
//!
//! Every method is written once, on `NSString` or `NSMutableString`, and reaches its receiver through
//! `object`, so that it also serves a subclass that has only the primitives. The methods that merely
//! pass on defaults, and the classes built on strings, are in `stdlib/src/strings`.

mod access;
mod character_set;
mod codec;
mod comparison;
mod creation;
mod editing;
mod encoding;
mod encoding_names;
mod exceptions;
mod folding;
mod formats;
mod numeric;
mod object;
mod range;
mod regex;
mod search;
mod segments;
mod short;
mod text;
mod transforms;
mod units;

pub use object::{
    StringData, append_in_place, constant_string, contents, copy_by_retaining, description, evident_affix,
    evident_equality, evident_order, new_mutable_text, new_string, new_text, read, read_both, read_description,
    take_text, text,
};
pub use range::{Indices, NOT_FOUND, Range};
pub use text::Text;
pub use units::Units;

use crate::vm::Native;

pub const TABLES: &[&[Native]] = &[
    access::NATIVES,
    character_set::NATIVES,
    comparison::NATIVES,
    creation::NATIVES,
    editing::NATIVES,
    encoding::NATIVES,
    encoding_names::NATIVES,
    numeric::NATIVES,
    range::NATIVES,
    regex::NATIVES,
    search::NATIVES,
    segments::NATIVES,
    transforms::NATIVES,
];
