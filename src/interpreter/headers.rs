//! Which files a program may include: those that its host allows, and those that the options name.

use std::fs::File;
use std::io;
use std::path::Path;

use super::project::read_limited;
use super::{Engine, Options};
use crate::compile::Files;
use crate::host::{FileSystem, OpenMode};

pub(super) struct Headers<'a> {
    files: Option<&'a dyn FileSystem>,
    options: &'a Options,
}

impl Engine {
    pub(super) fn headers(&self) -> Headers<'_> {
        Headers { files: self.vm.host.files(), options: &self.options }
    }
}

impl Files for Headers<'_> {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let mut named = self.options.program_headers.iter().chain(&self.options.prefix_headers);
        match self.files {
            Some(files) => {
                let mode = OpenMode { read: true, ..OpenMode::default() };
                read_limited(files.open(&files.working_directory()?.join(path), mode)?)
            }
            None if named.any(|header| header == path) => read_limited(File::open(path)?),
            None => Err(io::ErrorKind::NotFound.into()),
        }
    }
}
