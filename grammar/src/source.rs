//! Source files, and the way back from a [`Span`] to a file, line and column.

use std::fmt;
use std::sync::OnceLock;

use crate::{Library, Span};

/// Decoded text whose lines end in `\n`, and its place in the address space of spans.
#[derive(Debug)]
pub struct SourceFile {
    pub name: String,
    pub text: String,
    pub start: u32,
    line_starts: OnceLock<Vec<u32>>,
}

/// A place as people name it; lines and columns count from one, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location<'a> {
    pub file: &'a str,
    pub line: u32,
    pub column: u32,
}

impl fmt::Display for Location<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

impl SourceFile {
    pub(crate) fn new(name: String, text: String, start: u32) -> Self {
        Self { name, text, start, line_starts: OnceLock::new() }
    }

    /// The position of the end of the text.
    pub fn end(&self) -> u32 {
        self.start + self.text.len() as u32
    }

    fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            let breaks = self.text.match_indices('\n').map(|(offset, _)| offset as u32 + 1);
            std::iter::once(0).chain(breaks).collect()
        })
    }

    /// The number of the line that holds `position`.
    pub fn line_number(&self, position: u32) -> u32 {
        self.line_starts().partition_point(|&start| start <= position.saturating_sub(self.start)) as u32
    }

    /// The text of a line without its end; empty past the last line.
    pub fn line(&self, number: u32) -> &str {
        let start_of = |index: u32| self.line_starts().get(index as usize).map(|&start| start as usize);
        let start = start_of(number.saturating_sub(1)).unwrap_or(self.text.len());
        &self.text[start..start_of(number.max(1)).map_or(self.text.len(), |next| next - 1)]
    }

    /// The part of its line that comes before `position`.
    pub fn line_before(&self, position: u32) -> &str {
        let start = self.line_starts()[self.line_number(position) as usize - 1] as usize;
        &self.text[start..self.text.floor_char_boundary(position.saturating_sub(self.start) as usize)]
    }

    /// The text of `span`, as far as it lies in this file.
    pub fn slice(&self, span: Span) -> &str {
        let offset = |position: u32| self.text.floor_char_boundary(position.saturating_sub(self.start) as usize);
        &self.text[offset(span.start)..offset(span.end.max(span.start))]
    }
}

/// Every file that has been loaded. The library's files are unpacked only when a span points into them.
pub struct SourceMap {
    library: Library,
    library_files: OnceLock<Vec<SourceFile>>,
    files: Vec<SourceFile>,
    next_start: u32,
}

impl SourceMap {
    pub fn new(library: Library) -> Self {
        Self { library, library_files: OnceLock::new(), files: Vec::new(), next_start: Span::LIBRARY_END }
    }

    /// For the library's own files, while it is indexed.
    pub(crate) fn for_library() -> Self {
        Self { next_start: 1, ..Self::new(Library::EMPTY) }
    }

    /// Adds decoded text; `None` when the address space is full.
    pub fn add(&mut self, name: String, text: String) -> Option<&SourceFile> {
        let start = self.next_start;
        self.next_start = start.checked_add(u32::try_from(text.len() + 2).ok()?)?;
        self.files.push(SourceFile::new(name, text, start));
        self.files.last()
    }

    /// The files that were added, in order.
    pub fn files(&self) -> &[SourceFile] {
        &self.files
    }

    /// The file in which `span` starts; `None` for the default span, which points nowhere.
    pub fn file(&self, span: Span) -> Option<&SourceFile> {
        let files = match span.start < Span::LIBRARY_END && self.next_start >= Span::LIBRARY_END {
            true => self.library_files.get_or_init(|| self.library.source_files()),
            false => &self.files,
        };
        files[..files.partition_point(|file| file.start <= span.start)].last()
    }

    pub fn locate(&self, span: Span) -> Option<Location<'_>> {
        let file = self.file(span)?;
        let column = file.line_before(span.start).chars().count() as u32 + 1;
        Some(Location { file: &file.name, line: file.line_number(span.start), column })
    }

    /// The source text of `span`.
    pub fn text(&self, span: Span) -> &str {
        self.file(span).map_or("", |file| file.slice(span))
    }
}
