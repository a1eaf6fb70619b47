//! Errors and faults as data, and their one renderer.

mod backtrace;
mod excerpt;
mod pages;
mod render;

pub use mobjc_grammar::{Diagnostic, Name, Severity, SourceMap, Span, closest};
pub use render::{render_diagnostic, render_failure};

/// What stopped a running program: a fault or an uncaught exception.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub headline: String,
    pub notes: Vec<String>,
    /// Innermost first.
    pub backtrace: Vec<Frame>,
}

/// One call in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub function: Name,
    /// What it was doing; the default span for a native.
    pub span: Span,
}
