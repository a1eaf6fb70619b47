//! Which files a program may include: those that its host allows, and those that the options name.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::LazyLock;

use fancy_regex::Regex;
use rustc_hash::FxHashSet;

use super::Options;
use super::project::read_limited;
use crate::compile::Files;
use crate::host::{Host, OpenMode};

/// The headers that would hold the classes, categories and protocols typed so far. An article's listing
/// gives the text of `Dog.h` and then imports it, so each reads as empty unless there is such a file.
#[derive(Default)]
pub(super) struct Pasted(FxHashSet<String>);

impl Pasted {
    pub fn note(&mut self, entry: &str) {
        static DECLARATION: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"@(?:interface|protocol)\s+(\w+)(?:\s*\(\s*(\w*)\s*\))?").expect("the pattern is valid")
        });
        self.0.extend(DECLARATION.captures_iter(entry).flatten().map(|found| match found.get(2) {
            Some(category) => format!("{}+{}.h", &found[1], category.as_str()),
            None => format!("{}.h", &found[1]),
        }));
    }
}

pub(super) struct Headers<'a> {
    pub pasted: &'a Pasted,
    pub host: &'a dyn Host,
    pub options: &'a Options,
}

impl Headers<'_> {
    fn read_file(&self, path: &Path) -> io::Result<Vec<u8>> {
        let mut named = self.options.program_headers.iter().chain(&self.options.prefix_headers);
        match self.host.files() {
            Some(files) => {
                let mode = OpenMode { read: true, ..OpenMode::default() };
                read_limited(files.open(&files.working_directory()?.join(path), mode)?)
            }
            None if named.any(|header| header == path) => read_limited(File::open(path)?),
            None => Err(io::ErrorKind::NotFound.into()),
        }
    }
}

impl Files for Headers<'_> {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let was_pasted = path.to_str().is_some_and(|name| self.pasted.0.contains(name));
        self.read_file(path).or_else(|error| if was_pasted { Ok(Vec::new()) } else { Err(error) })
    }

    fn date_and_time(&mut self) -> (String, String) {
        let now = jiff::Timestamp::try_from(self.host.wall_clock())
            .unwrap_or_default()
            .to_zoned_datetime(self.host.time_zone());
        (now.strftime("%b %e %Y").to_string(), now.strftime("%T").to_string())
    }
}
