//! Runs every program under `tests/programs` and `examples` against its snapshot.
//! To record one, run `mobjc test --update` on it, and read the result.

use std::path::Path;
use std::time::Duration;

use libtest_mimic::{Arguments, Trial};
use mobjc::snapshot::{Runner, Verdict, find_cases};

fn main() -> std::io::Result<()> {
    let binary = env!("CARGO_BIN_EXE_mobjc").into();
    let runner = Runner { binary, flags: Vec::new(), timeout: Duration::from_secs(300), update: false };
    let mut cases = find_cases(Path::new("tests/programs"))?;
    // The other sources there are parts of a library, whose XCTest cases have a test of their own.
    cases.extend(
        find_cases(Path::new("examples"))?.into_iter().filter(|case| case.parent() == Some("examples".as_ref())),
    );
    let trials = cases.into_iter().map(|case| {
        let runner = runner.clone();
        Trial::test(case.display().to_string(), move || match runner.run(&case) {
            Verdict::Failed(why) => Err(why.into()),
            Verdict::Passed | Verdict::Updated => Ok(()),
        })
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit()
}
