//! Tests of the code generator: the instructions that it picks, and generated programs.
//!
//! The VM verifies each function before it runs, so these test the verifier's rules as well.
//! `PROPTEST_CASES` and `PROPTEST_RNG_SEED` give a longer or a different run.

mod arithmetic;
mod instructions;
mod model;
mod ownership;

use mobjc::{CapturedOutput, Interpreter, Options, Source};
use proptest::test_runner::{Config, RngSeed, TestCaseError};

fn script(text: &str) -> [Source; 1] {
    [Source::Script { name: "test".into(), bytes: text.into() }]
}

/// What a script prints.
fn run(text: &str) -> Result<String, TestCaseError> {
    let output = CapturedOutput::default();
    let outcome = Interpreter::new(Options::default(), output.clone()).and_then(|mut it| it.run(&script(text)));
    outcome.map_err(|error| TestCaseError::fail(format!("{text}\n{error}")))?;
    Ok(output.standard_output())
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1984), failure_persistence: None, ..Config::default() }
}
