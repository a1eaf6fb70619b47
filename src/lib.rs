//! A bytecode interpreter for Objective-C. [`Interpreter`] is the one way in.
//!
//! ```
//! use mobjc::{CapturedOutput, Interpreter, Options, Value};
//!
//! let output = CapturedOutput::default();
//! let mut interpreter = Interpreter::new(Options::default(), output.clone())?;
//! interpreter.evaluate("int twice(int n) { puts(\"working\"); return 2 * n; }")?;
//! assert_eq!(interpreter.call("twice", &[21.into()])?, Value::Int(42));
//! assert_eq!(output.standard_output(), "working\n");
//! # Ok::<(), mobjc::Error>(())
//! ```

// The stages are public for the project's own tests. They are no part of the stable interface.
#[doc(hidden)]
pub mod bytecode;
#[doc(hidden)]
pub mod codegen;
#[doc(hidden)]
pub mod compile;
#[doc(hidden)]
pub mod diagnostics;
pub mod host;
mod interpreter;
#[doc(hidden)]
pub mod memory;
#[doc(hidden)]
pub mod native;
#[doc(hidden)]
pub mod runtime;
#[doc(hidden)]
pub mod sema;
pub mod snapshot;
#[doc(hidden)]
pub mod types;
#[doc(hidden)]
pub mod vm;
mod watch;

#[cfg(doctest)]
#[doc = include_str!("../docs/embedding.md")]
struct EmbeddingPage;

pub use compile::Source;
pub use host::{FileKind, FileSystem, Host, Metadata, OpenFile, OpenMode, Stream, SystemHost};
pub use interpreter::{
    CapturedOutput, Completions, Error, Interpreter, Object, Options, Project, TestCase, TestOutcome, Value,
};
pub use watch::GraphFormat;
