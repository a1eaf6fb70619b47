//! How much source is too much. Each limit is refused with the word "limit", and nothing after it is read.

use crate::{Diagnostic, Span};

/// The most bytes that a source file may have.
pub const FILE_BYTES: usize = 64 << 20;
pub const NESTED_BRACKETS: usize = 256;
pub const NESTED_INCLUDES: usize = 200;
pub const TOKENS: usize = 16_000_000;
/// Tokens that the preprocessor may handle on the way, since macros can do endless work that yields nothing.
pub const PREPROCESSOR_WORK: usize = 8 * TOKENS;
pub const SYNTAX_ERRORS: usize = 100;
/// Tokens that may be parsed again on the way to recovering from errors.
pub const REPARSED_TOKENS: usize = 20_000_000;
pub const REPORTS: usize = 1000;

pub fn too_many_brackets(span: Span) -> Diagnostic {
    Diagnostic::error(span, format!("brackets are nested past the limit of {NESTED_BRACKETS}"))
}

pub fn too_deep(span: Span) -> Diagnostic {
    Diagnostic::error(span, format!("this is nested past the limit of {} levels", crate::ast::MAX_DEPTH))
        .help("split it up, with variables or functions for the parts")
}
