//! The slips that could have caused a syntax error, and how each is reported.

use std::ops::Range;

use super::skip::opens_container;
use crate::keywords::{self, DIRECTIVES, Keyword};
use crate::parser::names::Role;
use crate::parser::{Parser, Stuck};
use crate::token::Kind::{self, *};
use crate::{Diagnostic, UnitKind, closest};

/// The keywords that are looked for behind an unknown word. Sema suggests types itself.
pub const MISSPELT: [&str; 14] = [
    "return", "while", "else", "switch", "case", "for", "if", "goto", "struct", "enum", "typedef", "static", "const",
    "unsigned",
];

/// How far before the error a slip is looked for.
const LOOK_BACK: usize = 16;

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
        matches!(self, Self::Missing(_, kind) if kind != AtEnd) || matches!(self, Self::Spare(_) | Self::Mistyped(..))
    }

    pub fn is_common(self) -> bool {
        use Slip::*;
        matches!(
            self,
            OldStyleParameters(_) | UnknownTypes(..) | SemicolonAtLineEnd(_) | ImplicitInt(_) | Missing(_, AtEnd)
        )
    }
}

impl Parser<'_> {
    /// The likeliest first.
    pub(super) fn suspects(&self, stuck: &Stuck, statement: &Range<usize>) -> Vec<Slip> {
        let (at, first) = (stuck.at, self.resume.get().at);
        // A keyword such as `@property` starts a statement of its own, though the one before it may be at fault.
        let start =
            if statement.start == at && at > first { self.statement_around(at - 1).start } else { statement.start };
        let nearby = || (start.max(at.saturating_sub(LOOK_BACK))..=at).rev();
        let unknown_words = || nearby().filter(|&word| self.is_unknown(word));
        let mut slips = Vec::new();
        if self.is_old_style(at - 1) {
            slips.push(Slip::OldStyleParameters(at - 1));
        }
        slips.extend(self.missing_end(at, statement.start));
        slips.extend(unknown_words().chain([start]).filter_map(|word| self.missing_sigil(word)));
        let name = (start..=at).find(|&it| !matches!(self.kind(it), Storage | Qualifier));
        slips.extend(name.filter(|&name| self.lacks_type(name)).map(Slip::ImplicitInt));
        let ends_line = |&it: &usize| it > start && (self.lexemes[it].starts_line || self.kind(it) == End);
        slips.extend(nearby().find(ends_line).map(Slip::SemicolonAtLineEnd));
        slips.extend(unknown_words().chain([start]).filter_map(|word| self.misspelt(word)));
        slips
            .extend(nearby().filter(|&word| self.may_be_unknown_type(word)).map(|word| Slip::UnknownTypes(word, word)));
        let mut declaring = (start..statement.end).take(LOOK_BACK * 4).filter(|&word| self.precedes_declarator(word));
        slips.extend(declaring.next().zip(declaring.last()).map(|(first, last)| Slip::UnknownTypes(first, last)));
        slips.extend(
            nearby()
                .take(3)
                .filter(|&word| self.classify(word) == TypeName && self.kind(word) == Word)
                .map(Slip::TypeAsName),
        );
        slips.extend(unknown_words().filter_map(|word| self.unknown_macro(word)));
        slips.extend(self.punctuation_slips(at));
        let opens_operand =
            |&it: &usize| it == start || matches!(self.kind(it - 1), Equals | Return | OpenParen | Colon | Comma);
        slips.extend(
            (start..at).rev().filter(opens_operand).take(LOOK_BACK / 2).map(|it| Slip::Missing(it, OpenBracket)),
        );
        slips
    }

    fn punctuation_slips(&self, at: usize) -> Vec<Slip> {
        let found = self.kind(at);
        let closer = self.unclosed(at).map(|open| if self.kind(open) == OpenParen { CloseParen } else { CloseBracket });
        let mut slips = Vec::from_iter(closer.map(|closer| Slip::Missing(at, closer)));
        match found {
            CloseParen | CloseBracket => {
                slips.extend(closer.filter(|&it| it != found).map(|it| Slip::Mistyped(at, it)))
            }
            Semicolon => slips.extend([Colon, Comma].map(|meant| Slip::Mistyped(at, meant))),
            Colon | Comma => slips.push(Slip::Mistyped(at, Semicolon)),
            _ => {}
        }
        if matches!(self.kind(at - 1), Comma | Dot) && self.lexemes[at].starts_line && closer.is_none() {
            slips.push(Slip::Mistyped(at - 1, Semicolon));
        }
        if matches!(found, CloseParen | CloseBracket | Comma | Semicolon | At | AtEnd) {
            slips.push(Slip::Spare(at));
        }
        // Outside brackets, a comma would join any two statements as well.
        let separators = if closer.is_some() { [Colon, Comma, Semicolon] } else { [Semicolon, Comma, Colon] };
        // A colon would make a selector of `- void bark`, and a superclass of the line after `@implementation Dog`.
        let misleads =
            self.kind(at - 2) == MethodSign || opens_container(self.kind(at - 2)) && self.lexemes[at].starts_line;
        let separators = separators.into_iter().filter(|&it| it != Colon || !misleads);
        slips.extend(separators.map(|separator| Slip::Missing(at, separator)));
        if matches!(self.kind(at - 1), Word | If | ElseIf | While | For | Switch) {
            slips.push(Slip::Missing(at, OpenParen));
        }
        slips
    }

    pub(super) fn is_unknown(&self, at: usize) -> bool {
        self.kind(at) == Word && self.role(at).is_none() && !matches!(&**self.text(at), "self" | "super")
    }

    fn may_be_unknown_type(&self, at: usize) -> bool {
        let is_misjudged =
            || self.classify(at) == Word && self.role(at) == Some(Role::Type) && self.kind(at - 1) == Word;
        self.is_unknown(at) && !is_like_ivar(self.text(at)) && self.kind(at - 1) != Dot || is_misjudged()
    }

    fn precedes_declarator(&self, at: usize) -> bool {
        self.may_be_unknown_type(at)
            && !matches!(self.kind(at - 1), Star | Word | BasicType | OpenBracket)
            && matches!(self.kind(at + 1), Star | Word)
    }

    pub(super) fn unknown_types(&self, first: usize, last: usize) -> Vec<usize> {
        (first..=last).filter(|&at| at == first || self.precedes_declarator(at)).collect()
    }

    /// Whether the word at `at` would be the name in a declaration that has no type.
    fn lacks_type(&self, at: usize) -> bool {
        let is_function = || {
            let close = (at..at + LOOK_BACK * 4).find(|&it| self.kind(it) == CloseParen);
            let is_script = matches!(self.kind, UnitKind::Script | UnitKind::Repl);
            let has_body = close.is_some_and(|close| self.kind(close + 1) == OpenBrace)
                || !is_script
                    && self.is_old_style(at + 1)
                    && close.is_some_and(|close| self.classify(close + 1) != Word);
            has_body && at == self.resume.get().at && self.misspelt(at).is_none()
        };
        self.kind(at) == Word
            && (matches!(self.kind(at - 1), Storage | Qualifier) || self.kind(at + 1) == OpenParen && is_function())
    }

    /// Whether the lexeme at `open` starts bare names in parentheses, with no `;` after them.
    pub(super) fn is_old_style(&self, open: usize) -> bool {
        let mut after_names = (open + 1..).step_by(2).take_while(|&it| self.classify(it) == Word).map(|it| it + 1);
        let close = after_names.find(|&it| self.kind(it) != Comma).filter(|&it| self.kind(it) == CloseParen);
        self.kind(open) == OpenParen && close.is_some_and(|close| self.kind(close + 1) != Semicolon)
    }

    fn missing_end(&self, at: usize, statement: usize) -> Option<Slip> {
        self.container_around(at)?;
        let next = (at..).map(|it| self.kind(it)).find(|&kind| opens_container(kind) || matches!(kind, AtEnd | End))?;
        (next != AtEnd).then(|| Slip::Missing(if self.kind(at) == next { at } else { statement }, AtEnd))
    }

    fn missing_sigil(&self, at: usize) -> Option<Slip> {
        let directive = DIRECTIVES.iter().find(|directive| directive.0 == self.text(at))?;
        self.is_unknown(at).then_some(Slip::MissingSigil(at, directive.1))
    }

    fn misspelt(&self, at: usize) -> Option<Slip> {
        let word = self.is_unknown(at).then(|| self.text(at))?;
        if matches!(&**word, "elif" | "elsif" | "elseif") {
            return Some(Slip::Misspelt(at, "else if", ElseIf));
        }
        let meant = closest(word, MISSPELT)?;
        let kind = match keywords::keyword(meant)? {
            Keyword::Token(kind) => kind,
            Keyword::Qualifier(_) => Qualifier,
            Keyword::Basic(_) => BasicType,
            _ => Storage,
        };
        Some(Slip::Misspelt(at, meant, kind))
    }

    fn unknown_macro(&self, at: usize) -> Option<Slip> {
        let word = self.text(at);
        let is_alone = self.lexemes[at].starts_line && self.lexemes[at + 1].starts_line;
        if !is_alone && !word.contains('_') || is_like_ivar(word) {
            return None;
        }
        let close = || {
            (at + 2..at + LOOK_BACK * 4).find(|&it| self.kind(it) == CloseParen && self.unclosed(it) == Some(at + 1))
        };
        Some(Slip::UnknownMacro(at, if self.kind(at + 1) == OpenParen { close()? + 1 } else { at + 1 }))
    }

    /// `None` for what is no mistake, or is sema's to report.
    pub(super) fn describe(&self, slip: Slip) -> Option<Diagnostic> {
        let error = |at: usize, headline: std::string::String| Diagnostic::error(self.lexemes[at].span, headline);
        Some(match slip {
            Slip::OldStyleParameters(_) | Slip::UnknownTypes(..) | Slip::TypeAsName(_) => return None,
            Slip::ImplicitInt(at) => Diagnostic::warning(
                self.lexemes[at].span,
                format!("`{}` has no type, so it is taken as `int`", self.text(at)),
            ),
            Slip::SemicolonAtLineEnd(at) => self.missing(at, Semicolon),
            Slip::Missing(at, kind) => self.missing(at, kind),
            Slip::Spare(at) => self.spare(at),
            Slip::Mistyped(at, meant) => self.mistyped(at, meant),
            Slip::Misspelt(at, meant, _) => {
                error(at, format!("`{}` is not a keyword", self.text(at))).help(format!("did you mean `{meant}`?"))
            }
            Slip::MissingSigil(at, _) => self.without_sigil(at),
            Slip::UnknownMacro(at, _) => error(at, format!("`{}` is not defined", self.text(at)))
                .help("if it is a macro, import its header, or define it with `-D`"),
        })
    }
}

fn is_like_ivar(word: &str) -> bool {
    word.strip_prefix('_').is_some_and(|rest| rest.starts_with(char::is_lowercase))
}
