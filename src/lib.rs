//! A bytecode interpreter for Objective-C.

pub mod bytecode;
pub mod codegen;
pub mod compile;
pub mod diagnostics;
pub mod sema;
pub mod types;
