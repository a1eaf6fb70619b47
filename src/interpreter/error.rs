//! Why the interpreter could not do what it was asked.

use std::path::PathBuf;
use std::{fmt, io};

/// Its `Display` is the whole report, as the command line prints it.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// A file could not be read.
    Unreadable { path: PathBuf, cause: io::Error },
    /// The source has mistakes, and nothing of it ran.
    Source { headlines: Vec<String>, report: String },
    /// A fault or an uncaught exception stopped the code. The interpreter can still be used.
    Failure { headline: String, report: String },
    /// The code called `exit`.
    Exit(i32),
    /// The flag from [`Interpreter::interrupt_flag`](crate::Interpreter::interrupt_flag) was set.
    Interrupted,
    /// The request makes no sense, such as a call of a function that does not exist.
    Usage(String),
}

impl Error {
    /// The status with which the command line exits.
    pub fn exit_status(&self) -> i32 {
        match self {
            Self::Usage(_) => 2,
            Self::Source { .. } => 65,
            Self::Unreadable { .. } => 66,
            Self::Failure { .. } => 70,
            Self::Exit(status) => *status,
            Self::Interrupted => 130,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unreadable { path, cause } => write!(formatter, "Error: cannot read {}: {cause}", path.display()),
            Self::Source { report, .. } | Self::Failure { report, .. } => formatter.write_str(report.trim_end()),
            Self::Exit(status) => write!(formatter, "the program exited with status {status}"),
            Self::Interrupted => formatter.write_str("interrupted"),
            Self::Usage(problem) => write!(formatter, "Error: {problem}"),
        }
    }
}

impl std::error::Error for Error {}
