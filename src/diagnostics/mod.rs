//! Errors and faults as data, and their one renderer.

pub use mobjc_grammar::{Diagnostic, Name, Severity, Span};
