//! `mobjc test`: runs snapshot tests and XCTest cases.

mod discovery;
mod junit;
mod summary;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use mobjc::snapshot::{Runner, Verdict};
use mobjc::{Error, Options, Project, TestOutcome};

use super::arguments::{Flags, TestArguments};
use super::terminal::complain;
use discovery::Found;
use summary::{Finished, Status, Summary};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);

pub fn run(arguments: &TestArguments, flags: &Flags) -> Result<i32, Error> {
    let (paths, timeout) = (&arguments.paths, flags.timeout.unwrap_or(DEFAULT_TIMEOUT));
    let is_wanted = |name: &str| arguments.filter.as_ref().is_none_or(|filter| name.contains(filter));
    let Found { mut cases, xctest } = discovery::find(paths)?;
    cases.retain(|case| is_wanted(&case.to_string_lossy()));

    let mut summary = Summary::new(cases.len());
    let binary = std::env::current_exe().map_err(|cause| Error::Unreadable { path: "mobjc".into(), cause })?;
    let runner = Runner { binary, flags: flags.for_child(), timeout, update: arguments.update };
    let jobs = arguments.jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from);
    run_snapshots(&runner, &cases, jobs, &mut summary);
    if let Some(project) = xctest {
        let arguments = vec![common_folder(&paths.paths).to_string_lossy().into_owned()];
        let options = Options { timeout: Some(timeout), arguments, ..flags.options() };
        run_xctest(&project, options, &is_wanted, &mut summary)?;
    }

    if let Some(filter) = arguments.filter.as_ref().filter(|_| summary.tests.is_empty()) {
        complain(format_args!("Error: found no test whose name holds `{filter}`"));
        return Ok(1);
    }
    if let Some(file) = &arguments.junit {
        junit::write(file, &summary.tests)
            .map_err(|cause| Error::Usage(format!("cannot write {}: {cause}", file.display())))?;
    }
    Ok(summary.finish())
}

/// The tests' bundle, where their resources are found.
fn common_folder(paths: &[PathBuf]) -> PathBuf {
    let paths: Vec<_> = paths.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let mut candidates = paths.iter().take(1).flat_map(|path| path.ancestors());
    candidates
        .find(|folder| folder.is_dir() && paths.iter().all(|path| path.starts_with(folder)))
        .unwrap_or(Path::new("."))
        .to_owned()
}

fn run_snapshots(runner: &Runner, cases: &[PathBuf], jobs: usize, summary: &mut Summary) {
    let (next, (sender, receiver)) = (AtomicUsize::new(0), mpsc::channel());
    let run_next = || {
        let (case, start) = (cases.get(next.fetch_add(1, Ordering::Relaxed))?, Instant::now());
        let status = match runner.run(case) {
            Verdict::Passed => Status::Passed,
            Verdict::Updated => Status::Updated,
            Verdict::Failed(why) => Status::Failed(why),
        };
        let suite = case.parent().unwrap_or(case).display().to_string();
        Some(Finished { suite, name: case.display().to_string(), status, time: start.elapsed() })
    };
    std::thread::scope(|scope| {
        for sender in std::iter::repeat_n(sender, jobs.min(cases.len())) {
            scope.spawn(move || std::iter::from_fn(run_next).try_for_each(|finished| sender.send(finished)));
        }
        receiver.into_iter().for_each(|finished| summary.add(finished));
    });
    summary.tests.sort_by(|a, b| (&a.suite, &a.name).cmp(&(&b.suite, &b.name)));
}

fn run_xctest(
    project: &Project,
    mut options: Options,
    is_wanted: &dyn Fn(&str) -> bool,
    summary: &mut Summary,
) -> Result<(), Error> {
    project.configure(&mut options);
    let interpreter = super::lasting_interpreter(options)?;
    let mut tests = interpreter.load_tests(&project.read()?)?;
    let title = |test: &mobjc::TestCase| format!("-[{} {}]", test.class, test.method);
    // `xcodebuild` names a test `Class/method`.
    tests.retain(|test| is_wanted(&title(test)) || is_wanted(&format!("{}/{}", test.class, test.method)));
    summary.expect(tests.len());
    for class in tests.chunk_by(|a, b| a.class == b.class) {
        for (index, test) in class.iter().enumerate() {
            let start = Instant::now();
            summary.clear_progress();
            let status = match interpreter.run_test(test, index == 0, index + 1 == class.len())? {
                TestOutcome { failures, .. } if !failures.is_empty() => Status::Failed(failures.join("\n")),
                TestOutcome { skipped: Some(reason), .. } => Status::Skipped(reason),
                TestOutcome { .. } => Status::Passed,
            };
            summary.add(Finished { suite: test.class.clone(), name: title(test), status, time: start.elapsed() });
        }
    }
    interpreter.finish(0).map(drop)
}
