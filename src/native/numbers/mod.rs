//! Boxed numbers and values.

mod boxing;
mod decimal;
mod methods;
mod number;
mod tagging;
mod values;

pub use boxing::{box_value, builtin_number, known_boolean, new_number, number_of, unbox_value};
pub use number::Number;
pub use tagging::{tag, tagged_integer, untag};

use crate::vm::Native;

pub const TABLES: &[&[Native]] = &[methods::NATIVES, values::NATIVES, decimal::NATIVES];
