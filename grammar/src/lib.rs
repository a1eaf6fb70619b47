//! Objective-C text to a syntax tree.

pub mod ast;
pub mod diagnostic;
pub mod span;

pub use diagnostic::{Diagnostic, Severity};
pub use span::Span;

/// An identifier or selector. Cheap to clone.
pub type Name = smol_str::SmolStr;
