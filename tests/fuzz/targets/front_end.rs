//! Any bytes are compiled or refused, as a script and as a REPL entry.

#![no_main]

mod mutator;

use mobjc::{CapturedOutput, Error, Interpreter, Options, Source};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut interpreter = Interpreter::new(Options::default(), CapturedOutput::default()).expect("an interpreter");
    let outcome = interpreter.check(&[Source::Script { name: "fuzz".to_owned(), bytes: bytes.to_vec() }]);
    assert!(matches!(outcome, Ok(()) | Err(Error::Source { .. })), "{outcome:?}");
    interpreter.is_incomplete(&String::from_utf8_lossy(bytes));
});
