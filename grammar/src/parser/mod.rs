//! Tokens to a syntax tree.
//!
//! The filter turns the preprocessor's tokens into lexemes, settling all that their neighbours can tell. Whether a word
//! names a type is decided only when the grammar asks for it (`names.rs`), since that depends on the declarations before
//! it. After a syntax error the lexemes are mended, and the item around the error is parsed again (`recovery`).

mod actions;
mod filter;
mod names;
mod recovery;
mod tidy;

lalrpop_util::lalrpop_mod!(
    #[allow(clippy::all)]
    objective_c,
    "/parser/objective_c.rs"
);

use std::cell::{Cell, RefCell};
use std::ops::Range;

use lalrpop_util::ParseError;

use self::filter::{AttributeGroup, Filtered, Lexeme};
use self::names::Names;
pub(crate) use self::names::{LibraryRoles, Scopes};
use crate::ast::Expr;
use crate::diagnostic::Fallible;
use crate::token::{Kind, Spellings, Token};
use crate::undo::Mark;
use crate::{Diagnostic, Frontend, Name, Parsed, Span, Unit, UnitKind};

/// Adds the items that `tokens` spell to `parsed`.
pub(crate) fn parse(frontend: &mut Frontend, unit: &mut Unit, tokens: Vec<Token>, parsed: &mut Parsed) -> Fallible {
    let tokens = tidy::tidy(frontend, tokens, parsed)?;
    for word in recovery::MISSPELT.iter().chain(&["int"]) {
        frontend.spellings.intern(word);
    }
    let Filtered { lexemes, start, attributes } = filter::filter(frontend, tokens, parsed)?;
    let resume = Checkpoint::new(start, unit.scopes.mark(), parsed);
    let mut parser = Parser {
        kind: unit.kind,
        lexemes,
        attributes,
        spellings: &frontend.spellings,
        names: RefCell::new(Names::new(unit, frontend.library, &mut frontend.library_roles, &frontend.spellings)),
        parsed: RefCell::new(parsed),
        resume: Cell::new(resume),
        attempt: 0,
        depths: RefCell::default(),
        halt: Cell::new(None),
        work: 0,
    };
    parser.parse_with_recovery()
}

/// What the grammar's actions work with. They share it with the stream of lexemes, hence the cells.
struct Parser<'a> {
    kind: UnitKind,
    lexemes: Vec<Lexeme>,
    attributes: Vec<AttributeGroup>,
    spellings: &'a Spellings,
    names: RefCell<Names<'a>>,
    parsed: RefCell<&'a mut Parsed>,
    /// The end of the last whole item.
    resume: Cell<Checkpoint>,
    /// How often the grammar has been started.
    attempt: u32,
    /// Where each finished node that has no parent yet starts, and how deep it is.
    depths: RefCell<Vec<(usize, u32)>>,
    halt: Cell<Option<Halt>>,
    /// How many lexemes all attempts have read.
    work: usize,
}

/// Why an action ends the stream of lexemes early.
#[derive(Clone, Copy)]
enum Halt {
    TooDeep(Span),
    /// A loop's variable hid the type at this location, which was looked ahead at before the loop was seen to end.
    TypeAfterLoop(usize),
}

/// A place between two items, and how much had been made by then.
#[derive(Clone, Copy)]
struct Checkpoint {
    at: usize,
    scopes: Mark,
    items: usize,
    diagnostics: usize,
    is_abandoned: bool,
}

impl Checkpoint {
    fn new(at: usize, scopes: Mark, parsed: &Parsed) -> Self {
        Self {
            at,
            scopes,
            items: parsed.items.len(),
            diagnostics: parsed.diagnostics.len(),
            is_abandoned: parsed.is_abandoned,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Parse,
    /// To see how far the grammar gets. Nothing is kept.
    Trial,
}

/// A lexeme that no rule accepts.
struct Stuck {
    at: usize,
    /// The terminals that would have done, as the grammar writes them.
    expected: Vec<String>,
}

impl Parser<'_> {
    /// Parses from the end of the last whole item up to `end`, and takes back what an unfinished item has added.
    fn attempt(&mut self, end: usize, purpose: Purpose) -> Option<Stuck> {
        self.attempt += 1;
        let (resume, at_error) = (self.resume.get(), std::mem::take(&mut self.names.get_mut().at_error));
        let stuck = self.run_grammar(resume.at..end).err();
        self.work += stuck.as_ref().map_or(end, |stuck| stuck.at).saturating_sub(resume.at);
        let names = self.names.get_mut();
        names.at_error = if purpose == Purpose::Trial { at_error } else { names.since(self.resume.get().scopes) };
        self.go_back_to(if purpose == Purpose::Trial { resume } else { self.resume.get() });
        stuck
    }

    fn run_grammar(&self, range: Range<usize>) -> Result<Option<Expr>, Stuck> {
        let lexemes = range.clone().take_while(|_| self.halt.get().is_none());
        let lexemes = lexemes.map(|at| (at, self.classify(at), at + 1));
        objective_c::StartParser::new().parse(self, lexemes).map_err(|error| match error {
            ParseError::UnrecognizedToken { token: (at, ..), expected } => Stuck { at, expected },
            _ => Stuck { at: range.end, expected: Vec::new() },
        })
    }

    fn go_back_to(&mut self, checkpoint: Checkpoint) {
        self.resume.set(checkpoint);
        self.names.get_mut().go_back_to(checkpoint.scopes);
        self.depths.get_mut().clear();
        let parsed = self.parsed.get_mut();
        parsed.items.truncate(checkpoint.items);
        parsed.diagnostics.truncate(checkpoint.diagnostics);
        parsed.is_abandoned = checkpoint.is_abandoned;
    }

    /// Keeps all that has been made so far, whatever becomes of the lexemes from `at` on.
    fn commit(&self, at: usize) {
        self.resume.set(Checkpoint::new(at, self.names.borrow().mark(), &self.parsed.borrow()));
    }

    /// The kind of the lexeme at `at`; there is an `End` on either side of the text.
    fn kind(&self, at: usize) -> Kind {
        self.lexemes.get(at).map_or(Kind::End, |lexeme| lexeme.kind)
    }

    fn text(&self, at: usize) -> &Name {
        &self.spellings[self.lexemes[at].text]
    }

    /// The span of the lexemes from `l` up to `r`.
    fn span(&self, l: usize, r: usize) -> Span {
        self.lexemes[l].span.to(self.lexemes[r - 1].span)
    }

    fn report(&self, diagnostic: Diagnostic) {
        self.parsed.borrow_mut().report(diagnostic);
    }
}

fn without_sigil(word: &str, span: Span) -> Diagnostic {
    Diagnostic::error(span, format!("`{word}` needs an `@` in front")).here(format!("write `@{word}`"))
}
