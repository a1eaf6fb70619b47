//! The door to this crate: files go in, and syntax trees come out.

use std::io;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use crate::ast::Item;
use crate::{Diagnostic, HeaderSet, Library, Name, SourceMap, Span};

/// How the preprocessor reads headers.
pub trait Files {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>>;
}

/// What the command line says about preprocessing.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// `-I`
    pub include_folders: Vec<PathBuf>,
    /// `-D`, each `NAME` or `NAME=VALUE`.
    pub defines: Vec<String>,
    /// `-include`
    pub prefix_headers: Vec<PathBuf>,
    /// Every header in the program's folders, to be found by base name as a last resort.
    pub program_headers: Vec<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnitKind {
    /// A `.c` file: `id`, `SEL` and `Class` are ordinary words, and `__OBJC__` is not defined.
    C,
    ObjectiveC,
    /// Has Foundation imported, and statements at the top level.
    Script,
    /// A script that grows entry by entry, whose last statement needs no semicolon.
    Repl,
}

/// The result of parsing a file or a REPL entry.
#[derive(Debug, Default)]
pub struct Parsed {
    /// Fit to be checked even after syntax errors, unless `is_abandoned`.
    pub items: Vec<Item>,
    /// Errors and warnings, in source order.
    pub diagnostics: Vec<Diagnostic>,
    /// The text ends inside a bracket, comment, `#if`, class or expression, so a REPL should ask for more.
    pub is_incomplete: bool,
    /// A header is missing or a limit was passed, so checking the items would only give false errors.
    pub is_abandoned: bool,
    /// A REPL entry whose last semicolon was left out.
    pub ends_without_semicolon: bool,
    /// The words in text that was skipped after a syntax error. That one of them is undeclared is no news.
    pub skipped_names: FxHashSet<Name>,
}

/// What the units of a program share: the library, the options, and the files read so far.
pub struct Frontend {
    pub options: Options,
    sources: SourceMap,
}

/// The macros, imports and type names of one translation unit.
pub struct Unit {
    visible: HeaderSet,
}

impl Frontend {
    pub fn new(library: Library, options: Options) -> Self {
        Self { options, sources: SourceMap::new(library) }
    }

    pub fn sources(&self) -> &SourceMap {
        &self.sources
    }

    /// Adds `source` to `unit`. `path` names it in reports, and its folder is the first place to look for headers.
    pub fn parse(&mut self, _unit: &mut Unit, _path: &Path, _source: &[u8], _files: &mut dyn Files) -> Parsed {
        Parsed::default()
    }
}

impl Unit {
    pub fn new(_kind: UnitKind, _uses_arc: bool) -> Self {
        Self { visible: HeaderSet::default() }
    }

    /// Forgets all that the last [`Frontend::parse`] added, in time proportional to that.
    pub fn undo_last_parse(&mut self) {}

    /// The library headers that the unit has imported so far.
    pub fn visible_headers(&self) -> HeaderSet {
        self.visible
    }

    /// Whether `#pragma clang diagnostic ignored` turns off `warning`, such as `-Wformat`, at `span`.
    pub fn ignores(&self, _warning: &str, _span: Span) -> bool {
        false
    }
}
