//! Lists the slips that could have caused a syntax error.

use std::ops::Range;

use super::explain::closer;
use super::skip::opens_container;
use super::slip::Slip;
use crate::closest;
use crate::keywords::{self, DIRECTIVES, Keyword};
use crate::parser::names::Role;
use crate::parser::{Parser, Stuck};
use crate::token::Kind::*;

/// The keywords that are looked for behind an unknown word. Sema suggests types itself.
pub const MISSPELT: [&str; 14] = [
    "return", "while", "else", "switch", "case", "for", "if", "goto", "struct", "enum", "typedef", "static", "const",
    "unsigned",
];

/// How far before the error a slip is looked for.
const LOOK_BACK: usize = 16;
/// How far a list of parameters or arguments is followed.
const LOOK_AHEAD: usize = 64;

impl Parser<'_> {
    /// The likeliest first.
    pub(super) fn suspects(&self, stuck: &Stuck, statement: &Range<usize>) -> Vec<Slip> {
        let at = stuck.at;
        // An error at the start of a statement may be the fault of the one before.
        let is_at_start = statement.start == at && at > self.resume.get().at;
        let start = if is_at_start { self.statement_around(at - 1).start } else { statement.start };
        let nearby = || (start.max(at.saturating_sub(LOOK_BACK))..=at).rev();
        let unknown_words = || nearby().chain([start]).filter(|&word| self.is_unknown(word));
        let name = (start..=at).find(|&it| !matches!(self.kind(it), Storage | Qualifier));
        let line_end = nearby().find(|&it| it > start && (self.lexemes[it].starts_line || self.kind(it) == End));

        let mut slips = Vec::from_iter(self.is_old_style(at - 1).then_some(Slip::OldStyleParameters(at - 1)));
        slips.extend(self.missing_end(at, statement.start));
        slips.extend(unknown_words().filter_map(|word| self.missing_sigil(word)));
        slips.extend(name.filter(|&name| self.lacks_type(name)).map(Slip::ImplicitInt));
        slips.extend(line_end.map(Slip::SemicolonAtLineEnd));
        slips.extend(unknown_words().filter_map(|word| self.misspelt(word)));
        slips.extend(self.misjudged_words(start..statement.end, at));
        slips.extend(unknown_words().filter_map(|word| self.unknown_macro(word)));
        slips.extend(self.punctuation_slips(at));
        slips.extend(self.unopened_messages(start, at));
        slips
    }

    /// Words near `at` that may be types though they were not taken for any, and the other way round.
    fn misjudged_words(&self, statement: Range<usize>, at: usize) -> Vec<Slip> {
        let nearby = (statement.start.max(at.saturating_sub(LOOK_BACK))..=at).rev();
        let one_by_one = nearby.clone().filter(|&word| self.may_be_unknown_type(word)).map(|word| (word, word));
        let mut declaring = statement.take(LOOK_AHEAD).filter(|&word| self.precedes_declarator(word));
        let all_at_once = declaring.next().zip(declaring.last());
        let types = one_by_one.chain(all_at_once).map(|(first, last)| Slip::UnknownTypes(first, last));
        let names = nearby.take(3).filter(|&word| self.kind(word) == Word && self.classify(word) == TypeName);
        types.chain(names.map(Slip::TypeAsName)).collect()
    }

    /// A `[` may be missing wherever an operand starts.
    fn unopened_messages(&self, start: usize, at: usize) -> impl Iterator<Item = Slip> {
        let starts_operand =
            move |&it: &usize| it == start || matches!(self.kind(it - 1), Equals | Return | OpenParen | Colon | Comma);
        (start..at).rev().filter(starts_operand).take(LOOK_BACK / 2).map(|it| Slip::Missing(it, OpenBracket))
    }

    fn punctuation_slips(&self, at: usize) -> Vec<Slip> {
        let found = self.kind(at);
        let closer = self.unclosed(at).map(|open| closer(self.kind(open)));
        let mut slips = Vec::from_iter(closer.map(|closer| Slip::Missing(at, closer)));
        match found {
            CloseParen | CloseBracket => {
                slips.extend(closer.filter(|&it| it != found).map(|it| Slip::Mistyped(at, it)))
            }
            Semicolon => slips.extend([Colon, Comma].map(|meant| Slip::Mistyped(at, meant))),
            Colon if matches!(self.kind(at - 1), AtRequirement | AtVisibility) => slips.push(Slip::Spare(at)),
            Colon | Comma => slips.push(Slip::Mistyped(at, Semicolon)),
            _ => {}
        }
        if matches!(self.kind(at - 1), Comma | Dot) && self.lexemes[at].starts_line && closer.is_none() {
            slips.push(Slip::Mistyped(at - 1, Semicolon));
        }
        if matches!(found, CloseParen | CloseBracket | Comma | Semicolon | At | AtEnd) {
            slips.push(Slip::Spare(at));
        }
        slips.extend(self.missing_separators(at));
        if matches!(self.kind(at - 1), Word | If | ElseIf | While | For | Switch) {
            slips.push(Slip::Missing(at, OpenParen));
        }
        slips
    }

    fn missing_separators(&self, at: usize) -> impl Iterator<Item = Slip> {
        // Outside brackets, a comma would join any two statements as well.
        let separators =
            if self.unclosed(at).is_some() { [Colon, Comma, Semicolon] } else { [Semicolon, Comma, Colon] };
        // A colon would make a selector of `- void bark`, and a superclass of the line after `@implementation Dog`.
        let misleads =
            self.kind(at - 2) == MethodSign || opens_container(self.kind(at - 2)) && self.lexemes[at].starts_line;
        separators.into_iter().filter(move |&it| it != Colon || !misleads).map(move |it| Slip::Missing(at, it))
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
        self.kind(at) == Word && (matches!(self.kind(at - 1), Storage | Qualifier) || self.starts_definition(at))
    }

    /// Whether an item starts with the word at `at`, parameters, and a body or K&R declarations.
    fn starts_definition(&self, at: usize) -> bool {
        if at != self.resume.get().at || self.kind(at + 1) != OpenParen || self.misspelt(at).is_some() {
            return false;
        }
        let Some(close) = (at..at + LOOK_AHEAD).find(|&it| self.kind(it) == CloseParen) else { return false };
        // In a script, a declaration after `f(a)` more likely means a forgotten semicolon.
        self.kind(close + 1) == OpenBrace
            || !self.kind.is_script() && self.is_old_style(at + 1) && self.classify(close + 1) != Word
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
        let close =
            || (at + 2..at + LOOK_AHEAD).find(|&it| self.kind(it) == CloseParen && self.unclosed(it) == Some(at + 1));
        Some(Slip::UnknownMacro(at, if self.kind(at + 1) == OpenParen { close()? + 1 } else { at + 1 }))
    }
}

fn is_like_ivar(word: &str) -> bool {
    word.strip_prefix('_').is_some_and(|rest| rest.starts_with(char::is_lowercase))
}
