//! Sorts the files below some paths into snapshot tests and the sources of XCTest cases.

use std::path::{Path, PathBuf};

use mobjc::{Error, Project, snapshot};

use crate::cli::arguments::Paths;

pub struct Found {
    /// The programs to compare with their snapshots, by path.
    pub cases: Vec<PathBuf>,
    /// The XCTest cases with the code that they test.
    pub xctest: Option<Project>,
}

pub fn find(Paths { paths, exclude }: &Paths) -> Result<Found, Error> {
    let mut project = Project::find(paths, exclude)?;
    let mut cases = Vec::new();
    for path in paths {
        cases.extend(snapshot::find_cases(path).map_err(|cause| Error::Unreadable { path: path.clone(), cause })?);
    }
    cases.retain(|case| !case.ancestors().any(|path| project.excludes(path)));
    cases.sort();
    cases.dedup();

    let programs: Vec<_> = cases.iter().filter(|case| is_surely_a_program(case)).cloned().collect();
    let is_program = |path: &Path| programs.binary_search_by(|program| program.as_path().cmp(path)).is_ok();
    project.sources.retain(|source| !source.ancestors().any(is_program));
    let mut files = project.sources.iter().chain(&project.headers).chain(&project.prefix_headers);
    Ok(match files.any(|file| imports_xctest(file)) {
        true => Found { cases: programs, xctest: Some(project).filter(|project| !project.sources.is_empty()) },
        false => Found { cases, xctest: None },
    })
}

/// Beside XCTest cases, a plain source without a snapshot is the code under test.
fn is_surely_a_program(case: &Path) -> bool {
    snapshot::has_snapshot(case) || case.extension().is_some_and(|kind| kind != "m" && kind != "c")
}

fn imports_xctest(file: &Path) -> bool {
    let text = std::fs::read(file).unwrap_or_default();
    String::from_utf8_lossy(&text).lines().map(|line| line.trim_start_matches(['\u{feff}', ' ', '\t'])).any(|line| {
        (line.starts_with('#') || line.starts_with("@import")) && (line.contains("XCTest") || line.contains("SenTest"))
    })
}
