//! Why code stops before its end.

use super::dispatch::OpRef;
use crate::diagnostics::{Frame, Name};
use crate::memory::{Id, MemoryError};

/// Boxed, so that a result fits in two machine registers.
pub type Result<T> = std::result::Result<T, Box<Unwind>>;

#[derive(Debug)]
pub enum Cause {
    /// A thrown object. Only this can be caught.
    Exception(Id),
    Fault {
        headline: String,
        notes: Vec<String>,
    },
    /// A fault that is yet to be put into words.
    Memory(MemoryError),
    Exit(i32),
    /// Ctrl-C, or an embedder's request.
    Interrupted,
}

/// Whether some frame will catch an exception. If none will, nothing unwinds, as on a Mac.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Prospect {
    Unknown,
    Caught,
    Uncaught,
}

#[derive(Debug)]
pub struct Unwind {
    pub cause: Cause,
    /// The instructions in progress where it began, innermost first.
    pub(super) trail: Option<Vec<OpRef>>,
    /// The built-in in which it began.
    pub(super) native: Option<Name>,
    pub(super) prospect: Prospect,
    /// For a deadlock: what each thread waits for, and where.
    pub waiting: Vec<(String, Vec<Frame>)>,
}

impl From<Cause> for Box<Unwind> {
    #[cold]
    fn from(cause: Cause) -> Self {
        Box::new(Unwind { cause, trail: None, native: None, prospect: Prospect::Unknown, waiting: Vec::new() })
    }
}

impl From<MemoryError> for Box<Unwind> {
    #[cold]
    fn from(error: MemoryError) -> Self {
        Cause::Memory(error).into()
    }
}

/// A fault: it stops the program and cannot be caught. Begin `headline` with words from `docs/errors.md`.
#[cold]
pub fn fault(headline: impl Into<String>) -> Box<Unwind> {
    Cause::Fault { headline: headline.into(), notes: Vec::new() }.into()
}

impl Unwind {
    /// Adds an explanation to a fault.
    pub fn note(mut self: Box<Self>, note: impl Into<String>) -> Box<Self> {
        if let Cause::Fault { notes, .. } = &mut self.cause {
            notes.push(note.into());
        }
        self
    }

    #[cold]
    pub(super) fn leaving_native(mut self: Box<Self>, name: &'static str) -> Box<Self> {
        if self.trail.is_none() {
            self.native.get_or_insert(Name::new_static(name));
        }
        self
    }
}
