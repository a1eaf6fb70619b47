//! Boxed numbers and values.

mod boxing;
mod decimal;
mod methods;
mod number;
mod tagging;

pub use boxing::{Boxed, box_value, builtin_number, new_number, new_value, number_of, unbox_value};
pub use number::Number;
pub use tagging::{tag, tagged_integer, untag};

use crate::vm::Native;

pub const TABLES: &[&[Native]] = &[methods::NATIVES, decimal::NATIVES];
