//! Objective-C text to a syntax tree.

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
pub use frontend::{Files, Frontend, Options, Parsed, Unit, UnitKind};
pub use highlight::{TokenClass, highlight};
pub use library::{HeaderSet, Library};
pub use source::{Location, SourceFile, SourceMap};
pub use span::Span;
pub use suggest::closest;

/// An identifier or selector. Cheap to clone.
pub type Name = smol_str::SmolStr;
