//! A bytecode interpreter for Objective-C.

pub mod bytecode;
pub mod codegen;
pub mod compile;
pub mod diagnostics;
pub mod host;
pub mod memory;
pub mod native;
pub mod runtime;
pub mod sema;
pub mod types;
pub mod vm;
