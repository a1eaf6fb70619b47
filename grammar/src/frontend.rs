//! The door to this crate: files go in, and syntax trees come out.

use std::io;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use crate::ast::Item;
use crate::parser;
use crate::preprocessor::{self, Preprocessor};
use crate::token::{Spellings, Token};
use crate::undo::Mark;
use crate::{Diagnostic, HeaderSet, Library, Name, Severity, SourceMap, Span};

/// How the preprocessor reads headers.
pub trait Files {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>>;

    /// What `__DATE__` and `__TIME__` say.
    fn date_and_time(&mut self) -> (String, String) {
        ("Jan  1 1970".to_owned(), "00:00:00".to_owned())
    }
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

impl UnitKind {
    /// Whether statements may stand at the top level.
    pub fn is_script(self) -> bool {
        matches!(self, Self::Script | Self::Repl)
    }
}

/// Who retains and releases objects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counting {
    /// ARC.
    Automatic,
    Manual,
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

impl Parsed {
    /// Keeps a report, unless there are so many already that nobody would read on.
    pub(crate) fn report(&mut self, diagnostic: Diagnostic) {
        if self.diagnostics.len() < crate::limits::REPORTS {
            self.diagnostics.push(diagnostic);
        }
    }

    /// Keeps a report after which nothing more is read.
    pub(crate) fn abandon(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
        self.is_abandoned = true;
    }
}

/// What the units of a program share: the library, the options, and the files read so far.
pub struct Frontend {
    pub options: Options,
    pub(crate) library: Library,
    pub(crate) sources: SourceMap,
    pub(crate) spellings: Spellings,
    pub(crate) caches: preprocessor::Caches,
    pub(crate) library_roles: parser::LibraryRoles,
}

/// The macros, imports and type names of one translation unit.
pub struct Unit {
    pub(crate) kind: UnitKind,
    pub(crate) counting: Counting,
    pub(crate) preprocessor: preprocessor::State,
    pub(crate) scopes: parser::Scopes,
    before_last_parse: (preprocessor::Checkpoint, Mark),
}

impl Frontend {
    pub fn new(library: Library, options: Options) -> Self {
        let sources = SourceMap::new(library);
        let (spellings, caches, library_roles) = Default::default();
        Self { options, library, sources, spellings, caches, library_roles }
    }

    pub fn sources(&self) -> &SourceMap {
        &self.sources
    }

    /// Adds `source` to `unit`. `path` names it in reports, and its folder is the first place to look for headers.
    pub fn parse(&mut self, unit: &mut Unit, path: &Path, source: &[u8], files: &mut dyn Files) -> Parsed {
        unit.before_last_parse = (unit.preprocessor.checkpoint(), unit.scopes.mark());
        let mut parsed = Parsed::default();
        match Preprocessor::new(self, unit, files, &mut parsed).run(path, source) {
            Ok(tokens) => self.parse_tokens(unit, tokens, &mut parsed),
            Err(diagnostic) => parsed.abandon(*diagnostic),
        }
        parsed.diagnostics.sort_by_key(|diagnostic| diagnostic.labels[0].0.start);
        parsed.is_incomplete |= source.trim_ascii_end().ends_with(b"\\");
        parsed
    }

    /// Adds the definition of a macro to an error that lies in its expansion, which the line itself does not show.
    pub fn point_to_macro(&self, unit: &Unit, error: &mut Diagnostic) {
        let Some(&(place, _)) = error.labels.first().filter(|_| error.severity == Severity::Error) else { return };
        // What is missing after an expansion is reported at its last byte, so the whole word is taken.
        let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
        let before = self.sources.file(place).map_or("", |file| file.line_before(place.start));
        let written = [&before[before.trim_end_matches(is_in_word).len()..], self.sources.text(place)].concat();
        let name = &written[..written.len() - written.trim_start_matches(is_in_word).len()];
        let Some(defined) = self.spellings.find(name).and_then(|name| unit.preprocessor.definition(name)) else {
            return;
        };
        let is_whole_use = written == name || written[name.len()..].starts_with('(') && written.ends_with(')');
        if is_whole_use && defined.end <= place.start {
            error.labels.push((defined, format!("`{name}` is replaced as this says")));
        }
    }

    /// The second half of [`Self::parse`], after preprocessing.
    pub(crate) fn parse_tokens(&mut self, unit: &mut Unit, tokens: Vec<Token>, parsed: &mut Parsed) {
        if let Err(diagnostic) = parser::parse(self, unit, tokens, parsed) {
            parsed.abandon(*diagnostic);
        }
    }
}

impl Unit {
    pub fn new(kind: UnitKind, counting: Counting) -> Self {
        let (preprocessor, scopes, before_last_parse) = Default::default();
        Self { kind, counting, preprocessor, scopes, before_last_parse }
    }

    /// Forgets all that the last [`Frontend::parse`] added, in time proportional to that.
    pub fn undo_last_parse(&mut self) {
        self.preprocessor.restore(self.before_last_parse.0.clone());
        self.scopes.undo_to(self.before_last_parse.1);
    }

    /// The library headers that the unit has imported so far.
    pub fn visible_headers(&self) -> HeaderSet {
        self.preprocessor.settings.visible
    }

    /// Whether `#pragma clang diagnostic ignored` turns off `warning`, such as `-Wformat`, at `span`.
    pub fn ignores(&self, warning: &str, span: Span) -> bool {
        self.preprocessor.ignored_warnings.contains(warning, span)
    }
}
