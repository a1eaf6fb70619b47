//! Snapshot tests: runs a program with the `mobjc` command, and compares what it does with the files beside it.
//!
//! | File | Holds |
//! |---|---|
//! | `NAME.m`, `NAME.c`, `NAME.mobjc`, or a folder `NAME.prog` | the program |
//! | `NAME.repl` | or else a transcript's input, for the REPL |
//! | `NAME.in` | its standard input |
//! | `NAME.out`, `NAME.err` | its standard output and standard error; none if absent |
//! | `NAME.exit` | its exit status, if that is neither 0 nor given by a `// exit:` comment |

mod addresses;
mod directives;
mod process;

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use similar::TextDiff;
use walkdir::WalkDir;

use crate::interpreter::project::{has_extension, is_hidden};
pub use addresses::number_addresses;
use directives::Directives;
use process::Ran;

/// The most lines of one difference, or of standard error, that are shown.
const MOST_LINES: usize = 80;

/// How cases are run.
#[derive(Clone, Debug)]
pub struct Runner {
    /// The `mobjc` command.
    pub binary: PathBuf,
    /// They come before each case's own.
    pub flags: Vec<OsString>,
    /// For each case.
    pub timeout: Duration,
    /// Whether to record what differs, and not to fail.
    pub update: bool,
}

/// How a case went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    /// It differed, and its snapshot was recorded anew.
    Updated,
    /// With the differences, or what else went wrong.
    Failed(String),
}

/// The programs at or below `path`, by name.
pub fn find_cases(path: &Path) -> io::Result<Vec<PathBuf>> {
    let (mut cases, mut walk) = (Vec::new(), WalkDir::new(path).sort_by_file_name().into_iter());
    while let Some(entry) = walk.next().transpose()? {
        let is_hidden = is_hidden(&entry);
        let (path, is_folder) = (entry.path(), entry.file_type().is_dir());
        let is_case = has_extension(path, if is_folder { &["prog"] } else { &["m", "c", "mobjc", "repl"] });
        if is_case && !is_hidden {
            cases.push(path.strip_prefix(".").unwrap_or(path).components().collect());
        }
        if is_folder && (is_case || is_hidden) {
            walk.skip_current_dir();
        }
    }
    Ok(cases)
}

/// Whether anything has been recorded for `case`.
pub fn has_snapshot(case: &Path) -> bool {
    ["out", "err", "exit"].iter().any(|extension| case.with_extension(extension).exists())
}

fn read_optional(file: &Path) -> io::Result<Option<Vec<u8>>> {
    match std::fs::read(file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        outcome => outcome.map(Some),
    }
}

fn shortened(text: &str) -> String {
    let cut = (text.lines().count() > MOST_LINES).then_some("...");
    text.lines().take(MOST_LINES).chain(cut).collect::<Vec<_>>().join("\n")
}

/// One thing that a program does, and the file that records it.
struct Record {
    title: &'static str,
    file: PathBuf,
    actual: Vec<u8>,
    /// What an absent file stands for.
    default: Vec<u8>,
}

impl Runner {
    /// Runs one of the cases that [`find_cases`] gives.
    pub fn run(&self, case: &Path) -> Verdict {
        self.judge(case).unwrap_or_else(|error| Verdict::Failed(error.to_string()))
    }

    fn judge(&self, case: &Path) -> io::Result<Verdict> {
        let directives = Directives::of(case)?;
        let ran = self.execute(case, &directives)?;
        let errors = String::from_utf8_lossy(&ran.errors);
        let unmet = directives.unmet(ran.status, &errors);
        if !unmet.is_empty() {
            return Ok(Verdict::Failed(format!("{}\n{}", unmet.join("\n"), shortened(&errors))));
        }

        let mut differences = Vec::new();
        for record in self.records(case, &directives, ran) {
            differences.extend(self.compare(&record)?);
        }
        let differences = differences.join("\n");
        Ok(match differences.is_empty() {
            true => Verdict::Passed,
            false if self.update => Verdict::Updated,
            false if has_snapshot(case) => Verdict::Failed(differences),
            false => Verdict::Failed(format!("it has no snapshot yet; `--update` records one\n{differences}")),
        })
    }

    fn records(&self, case: &Path, directives: &Directives, Ran { status, output, errors }: Ran) -> Vec<Record> {
        let record =
            |title, extension, actual, default| Record { title, file: case.with_extension(extension), actual, default };
        let line = |status: i32| format!("{status}\n").into_bytes();
        let mut records = vec![
            record("the exit status", "exit", line(status), line(directives.exit.unwrap_or(0))),
            record("standard output", "out", output, Vec::new()),
        ];
        // Comments that say what standard error holds stand in for a snapshot of it, until one is recorded.
        if self.update || directives.words.is_empty() || case.with_extension("err").exists() {
            records.push(record("standard error", "err", errors, Vec::new()));
        }
        records
    }

    /// How the record differs from its file, which `update` then rewrites.
    fn compare(&self, Record { title, file, actual, default }: &Record) -> io::Result<Option<String>> {
        let expected = read_optional(file)?.unwrap_or_else(|| default.clone());
        let numbered = number_addresses(actual);
        // Git on Windows, and some editors, save a snapshot with other line ends.
        let as_recorded = String::from_utf8_lossy(&expected).trim_start_matches('\u{feff}').replace("\r\n", "\n");
        if [actual, &numbered].into_iter().any(|actual| *actual == expected || actual == as_recorded.as_bytes()) {
            return Ok(None);
        }
        if self.update {
            if numbered == *default { std::fs::remove_file(file) } else { std::fs::write(file, &numbered) }?;
        }
        let actual = String::from_utf8_lossy(&numbered);
        let diff = TextDiff::configure().timeout(Duration::from_secs(1)).diff_lines(as_recorded.as_str(), &*actual);
        let diff = diff.unified_diff().context_radius(2).header(&file.display().to_string(), "actual").to_string();
        Ok(Some(format!("{title} differs:\n{}", shortened(&diff))))
    }
}
