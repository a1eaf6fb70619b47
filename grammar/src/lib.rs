//! Objective-C text to a syntax tree.

pub mod ast;
pub mod diagnostic;
mod frontend;
pub mod library;
mod source;
pub mod span;

pub use diagnostic::{Diagnostic, Severity};
pub use frontend::{Files, Frontend, Options, Parsed, Unit, UnitKind};
pub use library::{HeaderSet, Library};
pub use source::{FileId, Location, SourceFile, SourceMap};
pub use span::Span;

/// An identifier or selector. Cheap to clone.
pub type Name = smol_str::SmolStr;
