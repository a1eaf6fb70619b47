//! The preprocessor: obeys directives and expands macros.
//!
//! Tokens come from a stack of open files, and ahead of those from a stack of macro expansions. Reading from a file
//! obeys any directive on the way (`directive.rs`). A word that names a macro is replaced by pushing the macro's body,
//! with its arguments filled in, as a new expansion, which is then read like any other (`expand.rs`).

mod builtin;
mod condition;
mod directive;
mod expand;
mod include;
mod macros;
mod pragma;
mod predefined;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use self::directive::Conditional;
use self::expand::Expansion;
use self::include::{Inclusion, LexedFile};
use self::macros::{BuiltInMacro, Macro};
use self::pragma::{IgnoredWarnings, Pragmas};
use crate::diagnostic::Fallible;
use crate::token::{Kind, Symbol, Token};
use crate::undo::{Mark, UndoMap};
use crate::{Counting, Diagnostic, Files, Frontend, HeaderSet, Parsed, Span, UnitKind, limits};

/// What all units share, so that it is worked out once.
#[derive(Default)]
pub(crate) struct Caches {
    headers: FxHashMap<PathBuf, Arc<LexedFile>>,
    macros: FxHashMap<Symbol, Option<BuiltInMacro>>,
}

/// What one unit has defined and included.
#[derive(Default)]
pub(crate) struct State {
    /// `None` after `#undef`, which must also hide a macro of the library.
    macros: UndoMap<Symbol, Option<Arc<Macro>>>,
    included: UndoMap<PathBuf, Inclusion>,
    pub settings: Settings,
    pub ignored_warnings: IgnoredWarnings,
    /// While the library is indexed: the place of each `#import`, and the file that it names.
    pub library_imports: Option<Vec<(Span, PathBuf)>>,
}

/// The part of a [`State`] that is small enough to save by copying.
#[derive(Clone, Default)]
pub(crate) struct Settings {
    pub visible: HeaderSet,
    has_started: bool,
    counter: u64,
    pragmas: Pragmas,
}

#[derive(Clone, Default)]
pub(crate) struct Checkpoint {
    macros: Mark,
    included: Mark,
    settings: Settings,
}

impl State {
    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { macros: self.macros.mark(), included: self.included.mark(), settings: self.settings.clone() }
    }

    pub fn restore(&mut self, Checkpoint { macros, included, settings }: Checkpoint) {
        self.macros.undo_to(macros);
        self.included.undo_to(included);
        self.settings = settings;
    }

    /// Where the unit itself defines a macro, from its name to the end of its body.
    pub fn definition(&self, name: Symbol) -> Option<Span> {
        Some(self.macros.get(&name)?.as_ref()?.span)
    }

    /// The name and place of every definition that each macro still defined has had, the current one last.
    pub fn definitions(&self) -> impl Iterator<Item = (Symbol, Span)> {
        let defined = self.macros.history().filter(|(name, _)| matches!(self.macros.get(name), Some(Some(_))));
        defined.filter_map(|(&name, definition)| Some((name, definition.as_ref()?.span)))
    }
}

struct OpenFile {
    file: Arc<LexedFile>,
    next: usize,
    conditionals: Vec<Conditional>,
    /// What `#line` makes `__LINE__` and `__FILE__` say.
    line_shift: i64,
    presumed_name: Option<String>,
}

pub(crate) struct Preprocessor<'a> {
    frontend: &'a mut Frontend,
    state: &'a mut State,
    files: &'a mut dyn Files,
    parsed: &'a mut Parsed,
    kind: UnitKind,
    counting: Counting,
    open_files: Vec<OpenFile>,
    expansions: Vec<Expansion>,
    /// Indexed by symbol: whether that macro is among the expansions.
    is_expanding: Vec<bool>,
    /// A token that was read to see whether it is `(`.
    unread: Option<Token>,
    /// How many macro arguments are being expanded, one inside the other.
    argument_depth: usize,
    in_condition: bool,
    work: usize,
}

impl<'a> Preprocessor<'a> {
    pub fn new(
        frontend: &'a mut Frontend,
        unit: &'a mut crate::Unit,
        files: &'a mut dyn Files,
        parsed: &'a mut Parsed,
    ) -> Self {
        Self {
            frontend,
            state: &mut unit.preprocessor,
            files,
            parsed,
            kind: unit.kind,
            counting: unit.counting,
            open_files: Vec::new(),
            expansions: Vec::new(),
            is_expanding: Vec::new(),
            unread: None,
            argument_depth: 0,
            in_condition: false,
            work: 0,
        }
    }

    /// The tokens of `source` and all that it includes.
    pub fn run(mut self, path: &Path, source: &[u8]) -> Fallible<Vec<Token>> {
        let file = self.load(path, source)?;
        let mut output = Vec::with_capacity(file.tokens.len() + 1);
        self.open(file);
        if !std::mem::replace(&mut self.state.settings.has_started, true) {
            self.open_prelude()?;
        }
        while let Some(token) = self.next_expanded()? {
            let is_word = token.kind == Kind::Word;
            if is_word && self.text(token) == "import" && output.pop_if(|at: &mut Token| at.kind == Kind::At).is_some()
            {
                self.import_module(token)?;
                continue;
            }
            if output.len() >= limits::TOKENS {
                return Err(too_many_tokens(token.span));
            }
            output.push(token);
            if let Some(pack) = self.state.settings.pragmas.pack
                && matches!(self.text(token), "struct" | "union")
            {
                output.push(Token::new(Kind::Pack, pack, token.span));
            }
        }
        Ok(output)
    }

    /// Puts what the command line and the kind of unit ask for ahead of the source.
    fn open_prelude(&mut self) -> Fallible {
        if self.kind.is_script() {
            for header in ["Foundation/Foundation.h", "objc/runtime.h", "objc/message.h"] {
                self.show_library_header(header);
            }
        }
        let options = &self.frontend.options;
        let defines = options.defines.iter().map(|define| {
            let (name, value) = define.split_once('=').unwrap_or((define, "1"));
            format!("#define {name} {}\n", value.replace('\n', " "))
        });
        let imports = options.prefix_headers.iter().map(|header| format!("#import \"{}\"\n", header.display()));
        let prelude: String = defines.chain(imports).collect();
        if !prelude.is_empty() {
            let file = self.load(Path::new("<command line>"), prelude.as_bytes())?;
            self.open(file);
        }
        Ok(())
    }

    fn text(&self, token: Token) -> &str {
        &self.frontend.spellings[token.text]
    }

    fn make(&mut self, kind: Kind, text: &str, span: Span) -> Token {
        Token::new(kind, self.frontend.spellings.intern(text), span)
    }

    /// The tokens as they were written, with one space wherever there was any.
    fn spell(&self, tokens: &[Token]) -> String {
        let pieces = tokens.iter().flat_map(|&token| [if token.after_space { " " } else { "" }, self.text(token)]);
        pieces.skip(1).collect()
    }

    fn report(&mut self, diagnostic: Diagnostic) {
        self.parsed.report(diagnostic);
    }

    /// Reports that the text ends before something is closed.
    fn ends_early(&mut self, diagnostic: Diagnostic) -> Box<Diagnostic> {
        self.parsed.is_incomplete = self.open_files.len() <= 1;
        diagnostic.into()
    }

    fn charge(&mut self, tokens: usize, span: Span) -> Fallible {
        self.work += tokens;
        if self.work > limits::PREPROCESSOR_WORK { Err(too_many_tokens(span)) } else { Ok(()) }
    }
}

fn too_many_tokens(span: Span) -> Box<Diagnostic> {
    let millions = limits::TOKENS / 1_000_000;
    Diagnostic::error(span, format!("the source expands past the limit of {millions} million tokens")).into()
}
