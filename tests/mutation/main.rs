//! Test programs with random mistakes in them must be compiled or refused, and never panic. Whatever compiles has been
//! through the verifier. `MUTATIONS=100 cargo test --test mutation` tries that many versions of each program.

mod mutate;

use std::panic::catch_unwind;
use std::path::Path;

use mobjc::snapshot::find_cases;
use mobjc::{CapturedOutput, Error, Interpreter, Options, Source};

/// Bigger programs take longer and find no more.
const LARGEST_PROGRAM: usize = 8_000;

#[test]
fn mutated_programs_are_compiled_or_refused() {
    let mutations = std::env::var("MUTATIONS").map_or(2, |count| count.parse().expect("a number"));
    let mut failures = Vec::new();
    for path in find_cases(Path::new("tests/programs")).expect("the test programs are there") {
        let Some(original) = std::fs::read_to_string(&path).ok().filter(|it| it.len() < LARGEST_PROGRAM) else {
            continue;
        };
        for seed in 0..mutations {
            let mutated = mutate::mutate(&original, &mut fastrand::Rng::with_seed(seed << 32 | original.len() as u64));
            if catch_unwind(|| check(&path, &mutated)).is_err() {
                failures.push(format!("--- {}, seed {seed}\n{mutated}", path.display()));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn check(path: &Path, text: &str) {
    let mut interpreter = Interpreter::new(Options::default(), CapturedOutput::default()).expect("an interpreter");
    let outcome = interpreter.check(&[Source::File { path: path.to_owned(), bytes: text.into() }]);
    assert!(matches!(outcome, Ok(()) | Err(Error::Source { .. })), "{outcome:?}");
}
