//! The small mistakes that recovery knows: how each is mended, and how it is reported.

use std::ops::Range;

use super::explain::{closer, spelling};
use super::skip::opens_container;
use crate::Diagnostic;
use crate::parser::filter::Lexeme;
use crate::parser::{Parser, without_sigil};
use crate::token::Kind;

/// Each has the location of the lexeme at fault, or of the one before which something is missing.
#[derive(Clone, Copy)]
pub(super) enum Slip {
    /// No slip, but a K&R definition, whose `(` cannot be told from a prototype's when it is read.
    OldStyleParameters(usize),
    /// Undeclared words, from the first to the last, are meant as types. Sema reports them, with what they resemble.
    UnknownTypes(usize, usize),
    /// The name of a type is used for something else, which sema reports if it is wrong.
    TypeAsName(usize),
    ImplicitInt(usize),
    SemicolonAtLineEnd(usize),
    Missing(usize, Kind),
    Spare(usize),
    /// One piece of punctuation stands for another.
    Mistyped(usize, Kind),
    Misspelt(usize, &'static str, Kind),
    MissingSigil(usize, Kind),
    /// With the end of its arguments.
    UnknownMacro(usize, usize),
}

impl Slip {
    /// Whether mending it may well give another program than the one that was meant.
    pub fn is_doubtful(self) -> bool {
        matches!(self, Self::Missing(_, kind) if kind != Kind::AtEnd)
            || matches!(self, Self::Spare(_) | Self::Mistyped(..))
    }

    /// Whether it is believed even if another error follows in the same statement.
    pub fn is_common(self) -> bool {
        use Slip::*;
        matches!(
            self,
            OldStyleParameters(_) | UnknownTypes(..) | SemicolonAtLineEnd(_) | ImplicitInt(_) | Missing(_, Kind::AtEnd)
        )
    }
}

impl Parser<'_> {
    /// The lexemes to take out to mend `slip`, and those to put in their place.
    pub(super) fn edit(&self, slip: Slip) -> (Range<usize>, Vec<Lexeme>) {
        let insert = |at: usize, lexeme: Lexeme| (at..at, vec![lexeme]);
        let change = |at: usize, kind: Kind| (at..at + 1, vec![Lexeme { kind, is_settled: true, ..self.lexemes[at] }]);
        let spelled =
            |word: &str, lexeme: Lexeme| Lexeme { text: self.spellings.find(word).unwrap_or(lexeme.text), ..lexeme };
        match slip {
            Slip::OldStyleParameters(at) => change(at, Kind::OpenOldStyle),
            Slip::UnknownTypes(first, last) => {
                let mut mended = self.lexemes[first..=last].to_vec();
                self.unknown_types(first, last).into_iter().for_each(|at| mended[at - first].kind = Kind::TypeName);
                (first..last + 1, mended)
            }
            Slip::TypeAsName(at) => change(at, Kind::Word),
            Slip::Mistyped(at, kind) | Slip::MissingSigil(at, kind) => change(at, kind),
            Slip::Misspelt(at, word, kind) => (at..at + 1, vec![spelled(word, Lexeme { kind, ..self.lexemes[at] })]),
            Slip::ImplicitInt(at) => {
                let (name, mut next) = (self.lexemes[at], self.lexemes[at + 1]);
                if self.is_old_style(at + 1) {
                    next.kind = Kind::OpenOldStyle;
                }
                (at..at + 2, vec![spelled("int", Lexeme { kind: Kind::BasicType, ..name }), name, next])
            }
            Slip::SemicolonAtLineEnd(at) => insert(at, self.made_up(Kind::Semicolon, at)),
            Slip::Missing(at, kind) => insert(at, self.made_up(kind, at)),
            Slip::Spare(at) => (at..at + 1, Vec::new()),
            Slip::UnknownMacro(at, end) => (at..end, Vec::new()),
        }
    }

    /// `None` for what is no mistake, or is sema's to report.
    pub(super) fn describe(&self, slip: Slip) -> Option<Diagnostic> {
        let error = |at: usize, headline: String| Diagnostic::error(self.lexemes[at].span, headline);
        Some(match slip {
            Slip::OldStyleParameters(_) | Slip::UnknownTypes(..) | Slip::TypeAsName(_) => return None,
            Slip::ImplicitInt(at) => Diagnostic::warning(
                self.lexemes[at].span,
                format!("`{}` has no type, so it is taken as `int`", self.text(at)),
            ),
            Slip::SemicolonAtLineEnd(at) => self.missing(at, Kind::Semicolon),
            Slip::Missing(at, kind) => self.missing(at, kind),
            Slip::Spare(at) => self.spare(at),
            Slip::Mistyped(at, meant) => self.mistyped(at, meant),
            Slip::Misspelt(at, meant, _) => {
                error(at, format!("`{}` is not a keyword", self.text(at))).help(format!("did you mean `{meant}`?"))
            }
            Slip::MissingSigil(at, _) => without_sigil(self.text(at), self.lexemes[at].span),
            Slip::UnknownMacro(at, _) => error(at, format!("`{}` is not defined", self.text(at)))
                .help("if it is a macro, import its header, or define it with `-D`"),
        })
    }

    /// Something of `kind` should stand before `at`.
    pub(super) fn missing(&self, at: usize, kind: Kind) -> Diagnostic {
        let (gap, spelling) = (self.lexemes[at - 1].span.last_byte(), spelling(kind));
        let add = format!("add `{spelling}` after this");
        match (kind, self.unclosed(at), self.container_around(at)) {
            (Kind::AtEnd, _, Some(keyword)) => self.missing_end_of(keyword, at),
            (Kind::OpenBracket, ..) => self.error_at(at, "this message lacks its `[`").here("add `[` before this"),
            (Kind::CloseParen | Kind::CloseBracket, Some(open), _) => {
                Diagnostic::error(gap, format!("missing `{spelling}`"))
                    .here(add)
                    .label(self.lexemes[open].span, format!("this `{}` is never closed", self.text(open)))
            }
            (Kind::Colon, Some(_), _) if self.text(at - 1) == "alloc" => {
                self.error_at(at, "each message needs brackets of its own").help("write it as in `[[Name alloc] init]`")
            }
            (Kind::Semicolon, None, _) => {
                let headline = format!("expected `;` after this {}", self.sort_of_statement(at));
                // clang only warns about the last field of a struct.
                let report = if self.kind(at) == Kind::CloseBody { Diagnostic::warning } else { Diagnostic::error };
                report(gap, headline).here(add)
            }
            _ => Diagnostic::error(gap, format!("expected `{spelling}` after {}", self.shown(at - 1))).here(add),
        }
    }

    fn missing_end_of(&self, keyword: usize, at: usize) -> Diagnostic {
        let (head, headline) = (self.span(keyword, keyword + 2), "missing `@end`");
        let never_closed = format!("this {} is never closed", self.shown(keyword));
        match self.kind(at) {
            Kind::End => Diagnostic::error(head, headline).here(never_closed),
            _ => self.error_at(at, headline).here("add `@end` before this").label(head, never_closed),
        }
    }

    fn sort_of_statement(&self, end: usize) -> &'static str {
        let start = self.statement_around(end - 1).start;
        match self.classify(start) {
            _ if self.kind(end - 1) == Kind::CloseBody => "declaration",
            Kind::AtProperty => "property",
            Kind::AtSynthesize | Kind::AtDynamic => "line",
            Kind::MethodSign
            | Kind::TypeName
            | Kind::BasicType
            | Kind::Storage
            | Kind::Qualifier
            | Kind::Struct
            | Kind::Enum => "declaration",
            kind if opens_container(kind) => "declaration",
            _ => "statement",
        }
    }

    fn spare(&self, at: usize) -> Diagnostic {
        match self.kind(at) {
            Kind::CloseParen if self.kind(at - 1) != Kind::Comma => self.error_at(at, "this `)` has no `(`"),
            Kind::CloseBracket => self.error_at(at, "this `]` has no `[`"),
            Kind::AtEnd => self.error_at(at, "this `@end` has no `@interface`, `@implementation` or `@protocol`"),
            _ => self.error_at(at, format!("unexpected {}", self.shown(at))).here("remove this"),
        }
    }

    fn mistyped(&self, at: usize, meant: Kind) -> Diagnostic {
        let mistake = self.error_at(at, format!("expected `{}`, found {}", spelling(meant), self.shown(at)));
        match self.unclosed(at).filter(|&open| closer(self.kind(open)) == meant) {
            Some(open) => mistake.label(self.lexemes[open].span, format!("to close this `{}`", self.text(open))),
            None => mistake,
        }
        .here(format!("write `{}` here", spelling(meant)))
    }
}
