//! Which files a program may include: those that its host allows, and those that the options name.

use std::fs::File;
use std::io;
use std::path::Path;

use super::project::read_limited;
use super::{Engine, Options};
use crate::compile::Files;
use crate::host::{Host, OpenMode};

pub(super) struct Headers<'a> {
    host: &'a dyn Host,
    options: &'a Options,
}

impl Engine {
    pub(super) fn headers(&self) -> Headers<'_> {
        Headers { host: &*self.vm.host, options: &self.options }
    }
}

impl Files for Headers<'_> {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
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

    fn date_and_time(&mut self) -> (String, String) {
        let now = jiff::Timestamp::try_from(self.host.wall_clock())
            .unwrap_or_default()
            .to_zoned_datetime(self.host.time_zone());
        (now.strftime("%b %e %Y").to_string(), now.strftime("%T").to_string())
    }
}
