//! Errors and warnings as data.

use crate::Span;

/// Fails with an error after which reading on would only give false ones.
pub(crate) type Fallible<T = ()> = Result<T, Box<Diagnostic>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

/// One report about the source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub headline: String,
    /// The first label is the place of the mistake; the others give context.
    pub labels: Vec<(Span, String)>,
    pub help: Option<String>,
}

impl Diagnostic {
    pub fn error(span: Span, headline: impl Into<String>) -> Self {
        Self { severity: Severity::Error, headline: headline.into(), labels: vec![(span, String::new())], help: None }
    }

    pub fn warning(span: Span, headline: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(span, headline) }
    }

    /// Sets the text under the place of the mistake.
    pub fn here(mut self, text: impl Into<String>) -> Self {
        self.labels[0].1 = text.into();
        self
    }

    pub fn label(mut self, span: Span, text: impl Into<String>) -> Self {
        self.labels.push((span, text.into()));
        self
    }

    pub fn help(mut self, text: impl Into<String>) -> Self {
        self.help = Some(text.into());
        self
    }
}
