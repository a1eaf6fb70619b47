//! Typed tree to bytecode.
//!
//! `usage` first finds out how each variable is used. A `Generator` then makes one pass over each
//! function, and `tidy` straightens the jumps that it leaves. Three ideas carry the pass:
//!
//! - Registers are a stack. Variables lie at the bottom, then intermediate values, then the window of
//!   the call being prepared. An expression is told where its value is wanted and writes that
//!   register last, so `x = y - x` needs no copy.
//! - An object is asked for with a `Want`, which says how long it must live. Retains and releases
//!   appear only where that differs from what the expression gives anyway (`ownership`, `temporaries`).
//! - What must happen on leaving a scope forms a tree of cleanups, which `break`, `goto`, `return`
//!   and exceptions all climb (`cleanup`).
//!
//! Small functions and methods are compiled again wherever they are called (`candidate`, `inline`).
//! A method named `try_...` emits a special case and says so, or else leaves the work to the general one.

mod address;
mod aggregate;
mod arithmetic;
mod assembler;
mod assign;
mod block;
mod branch;
mod call;
mod candidate;
mod cleanup;
mod data;
mod exception;
mod expr;
mod function;
mod fuse;
mod generator;
mod inline;
mod intrinsic;
mod linker;
mod literal;
mod loops;
mod ownership;
mod packed;
mod place;
mod property;
mod select;
mod stmt;
mod switch;
mod temporaries;
mod term;
mod tidy;
mod unit;
mod usage;
mod variable;
mod write_back;

pub use linker::Linker;
pub use unit::{Codegen, TopLevel};
