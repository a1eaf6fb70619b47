//! `mobjc test`: finds snapshot tests and XCTest cases, and runs them.

mod junit;
mod summary;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use mobjc::snapshot::{self, Runner, Verdict};
use mobjc::{Error, Options, Project, TestOutcome};

use super::arguments::{Flags, TestArguments};
use super::terminal::complain;
use summary::{Finished, Status, Summary};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);

pub fn run(arguments: &TestArguments, flags: &Flags) -> Result<i32, Error> {
    let (paths, timeout) = (&arguments.paths, flags.timeout.unwrap_or(DEFAULT_TIMEOUT));
    let is_wanted = |name: &str| arguments.filter.as_ref().is_none_or(|filter| name.contains(filter));
    let mut project = Project::find(&paths.paths, &paths.exclude)?;
    let mut cases = Vec::new();
    for path in &paths.paths {
        cases.extend(snapshot::find_cases(path).map_err(|cause| Error::Unreadable { path: path.clone(), cause })?);
    }
    cases.retain(|case| !case.ancestors().any(|path| project.excludes(path)));
    cases.sort();
    cases.dedup();

    // Beside XCTest cases, a plain source without a snapshot is the code under test.
    let is_program = |case: &PathBuf| {
        snapshot::has_snapshot(case) || case.extension().is_some_and(|kind| kind != "m" && kind != "c")
    };
    let programs: Vec<PathBuf> = cases.iter().filter(|case| is_program(case)).cloned().collect();
    let is_part_of_program = |file: &PathBuf| {
        file.ancestors().any(|above| programs.binary_search_by(|case| case.as_path().cmp(above)).is_ok())
    };
    project.sources.retain(|source| !is_part_of_program(source));
    let has_xctest = [&project.sources, &project.headers, &project.prefix_headers]
        .into_iter()
        .flatten()
        .any(|file| imports_xctest(file));
    if has_xctest {
        cases = programs.clone();
    }
    cases.retain(|case| is_wanted(&case.to_string_lossy()));

    let mut summary = Summary::new(cases.len());
    let binary = std::env::current_exe().map_err(|cause| Error::Unreadable { path: "mobjc".into(), cause })?;
    let runner = Runner { binary, flags: flags.for_child(), timeout, update: arguments.update };
    let jobs = arguments.jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from);
    run_snapshots(&runner, &cases, jobs, &mut summary);
    if has_xctest && !project.sources.is_empty() {
        let arguments = vec![common_folder(&paths.paths).to_string_lossy().into_owned()];
        run_xctest(
            &project,
            Options { timeout: Some(timeout), arguments, ..flags.options() },
            &is_wanted,
            &mut summary,
        )?;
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

fn imports_xctest(file: &Path) -> bool {
    let text = std::fs::read(file).unwrap_or_default();
    String::from_utf8_lossy(&text).lines().map(|line| line.trim_start_matches(['\u{feff}', ' ', '\t'])).any(|line| {
        (line.starts_with('#') || line.starts_with("@import")) && (line.contains("XCTest") || line.contains("SenTest"))
    })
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
