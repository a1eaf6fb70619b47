//! Finds the files of a program as they lie on disk.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use glob::Pattern;
use indexmap::{IndexMap, IndexSet};
use mobjc_grammar::FILE_BYTES;
use walkdir::{DirEntry, WalkDir};

use super::{Error, Options};
use crate::compile::Source;

/// The files that some paths stand for. A folder means everything below it that is not hidden.
#[derive(Clone, Debug, Default)]
pub struct Project {
    /// Translation units, in the order of the paths and then by name.
    pub sources: Vec<PathBuf>,
    /// The `.h` files, which can be imported by their base name.
    pub headers: Vec<PathBuf>,
    /// The `.pch` files.
    pub prefix_headers: Vec<PathBuf>,
    excluded: Vec<Pattern>,
}

pub(crate) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|extension| extensions.iter().any(|known| extension == *known))
}

/// What is named is never hidden.
pub(crate) fn is_hidden(entry: &DirEntry) -> bool {
    entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".")
}

/// The headers in the folders of those `paths` that are files.
fn headers_beside(paths: &[PathBuf]) -> impl Iterator<Item = PathBuf> {
    let folders: IndexSet<_> = paths.iter().filter(|path| path.is_file()).filter_map(|path| path.parent()).collect();
    let entries = folders.into_iter().flat_map(|folder| Path::new(".").join(folder).read_dir()).flatten().flatten();
    entries.map(|entry| entry.path()).filter(|file| has_extension(file, &["h"]))
}

fn unreadable(path: &Path, cause: io::Error) -> Error {
    Error::Unreadable { path: path.to_owned(), cause }
}

impl Project {
    /// Each of `excluded` is a path or a pattern, such as `*Networking*`, for a path or a name.
    pub fn find(paths: &[PathBuf], excluded: &[String]) -> Result<Self, Error> {
        let pattern = |text: &String| {
            Pattern::new(text.trim_start_matches("./").trim_end_matches('/'))
                .map_err(|error| Error::Usage(format!("`{text}`: {error}")))
        };
        let mut project = Self { excluded: excluded.iter().map(pattern).collect::<Result<_, _>>()?, ..Self::default() };

        let mut found = Vec::new();
        for path in paths {
            found.extend(project.files_at(path)?);
        }
        if paths.len() > 1 {
            // The folder of a file that is named is one of the program's too.
            found.extend(headers_beside(paths));
        }

        // By real path, since a file that is reached twice is still one translation unit.
        let mut files = IndexMap::new();
        for file in found.iter().map(|path| path.strip_prefix(".").unwrap_or(path)) {
            files.entry(file.canonicalize().unwrap_or_else(|_| file.to_owned())).or_insert_with(|| file.to_owned());
        }
        for file in files.into_values() {
            match file.extension().and_then(|extension| extension.to_str()) {
                Some("h") => project.headers.push(file),
                Some("pch") => project.prefix_headers.push(file),
                _ => project.sources.push(file),
            }
        }
        Ok(project)
    }

    /// The file at `path`, whatever its name, or the sources and headers below it.
    fn files_at(&self, path: &Path) -> Result<Vec<PathBuf>, Error> {
        let (mut files, walk) = (Vec::new(), WalkDir::new(path).sort_by_file_name().into_iter());
        for entry in walk.filter_entry(|entry| !is_hidden(entry) && !self.excludes(entry.path())) {
            let entry = entry.map_err(|error| {
                let at = error.path().unwrap_or(path).to_owned();
                unreadable(&at, error.into_io_error().unwrap_or_else(|| io::Error::other("the links form a circle")))
            })?;
            let is_wanted = entry.depth() == 0 || has_extension(entry.path(), &["m", "c", "mobjc", "h", "pch"]);
            if is_wanted && !entry.path().is_dir() {
                files.push(entry.into_path());
            }
        }
        Ok(files)
    }

    /// Whether an exclusion matches `path`, or its last part or parts.
    pub fn excludes(&self, path: &Path) -> bool {
        let mut endings =
            (0..path.components().count()).map(|skipped| path.components().skip(skipped).collect::<PathBuf>());
        !self.excluded.is_empty()
            && endings.any(|ending| self.excluded.iter().any(|pattern| pattern.matches_path(&ending)))
    }

    /// Lets `options` find the project's headers, and its prefix header if it has just one and none was named.
    pub fn configure(&self, options: &mut Options) {
        options.program_headers.extend_from_slice(&self.headers);
        if options.prefix_headers.is_empty() && self.prefix_headers.len() == 1 {
            options.prefix_headers.clone_from(&self.prefix_headers);
        }
    }

    /// The contents of the sources.
    pub fn read(&self) -> Result<Vec<Source>, Error> {
        self.sources.iter().map(|path| Ok(Source::File { bytes: read_source(path)?, path: path.clone() })).collect()
    }
}

/// Reads one byte more than a source may have, which is enough for the front end to refuse it.
pub(super) fn read_limited(file: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(crate) fn read_source(path: &Path) -> Result<Vec<u8>, Error> {
    File::open(path).and_then(read_limited).map_err(|cause| unreadable(path, cause))
}
