//! Objective-C text to a syntax tree.
//!
//! [`Frontend::parse`] decodes a file (`text`), splits it into tokens (`lexer`), obeys its directives and expands its
//! macros (`preprocessor`), and builds the [`ast`] (`parser`). The standard library goes the same way once, when mobjc
//! is built, and is then looked up in an index ([`library`]).

pub mod ast;
pub mod diagnostic;
mod frontend;
mod highlight;
mod keywords;
mod lexer;
pub mod library;
mod limits;
mod literal;
mod parser;
mod preprocessor;
mod source;
pub mod span;
mod stray;
mod suggest;
mod text;
mod token;
mod undo;

pub use diagnostic::{Diagnostic, Severity};
pub use frontend::{Counting, Files, Frontend, Options, Parsed, Unit, UnitKind};
pub use highlight::{TokenClass, highlight};
pub use library::{HeaderSet, Library};
pub use limits::FILE_BYTES;
pub use source::{Location, SourceFile, SourceMap};
pub use span::Span;
pub use suggest::closest;

/// An identifier or selector. Cheap to clone.
pub type Name = smol_str::SmolStr;
