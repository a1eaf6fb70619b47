//! Whatever compiles runs to its end or to a fault, with no files and little time and memory.

#![no_main]

mod mutator;

use std::io;
use std::time::Duration;

use libfuzzer_sys::Corpus;
use mobjc::{Error, Host, Interpreter, Options, Source, Stream};

/// Discards the output. Like any host that does not say otherwise, it has no files.
struct Silent;

impl Host for Silent {
    fn write(&mut self, _: Stream, _: &[u8]) -> io::Result<()> {
        Ok(())
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| -> Corpus {
    let options = Options { max_memory: 64 << 20, timeout: Some(Duration::from_millis(100)), ..Options::default() };
    let mut interpreter = Interpreter::new(options, Silent).expect("an interpreter");
    match interpreter.run(&[Source::Script { name: "fuzz".to_owned(), bytes: bytes.to_vec() }]) {
        Err(Error::Source { .. }) => Corpus::Reject,
        Err(Error::Failure { headline, report }) if headline.starts_with("internal error") => panic!("{report}"),
        _ => Corpus::Keep,
    }
});
