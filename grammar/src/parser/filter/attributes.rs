//! Sets `__attribute__((...))` aside. It may stand almost anywhere, which the grammar could not bear.

use std::cell::Cell;
use std::num::NonZeroU32;
use std::ops::Range;

use super::{Filter, Lexeme};
use crate::diagnostic::Fallible;
use crate::token::{Kind, Token};
use crate::{Diagnostic, Name, Span};

#[derive(Default)]
pub(super) struct Aside {
    pub groups: Vec<AttributeGroup>,
    pub arguments: Vec<Lexeme>,
}

/// The attributes between two lexemes.
#[derive(Default)]
pub(in crate::parser) struct AttributeGroup {
    pub attributes: Vec<WrittenAttribute>,
    /// The attempt at parsing in which a node last took them.
    pub claimed_in: Cell<u32>,
}

pub(in crate::parser) struct WrittenAttribute {
    pub name: Name,
    /// Where the lexemes of each are.
    pub arguments: Vec<Range<usize>>,
    pub span: Span,
}

impl Filter<'_> {
    /// Takes the rest of `[[fallthrough]]` and its kin, which have no effect at run time and cannot be messages.
    pub(super) fn take_standard_attribute(&mut self) -> bool {
        let kinds = [Kind::OpenBracket, Kind::Word, Kind::CloseBracket, Kind::CloseBracket];
        let is_standard =
            |word| matches!(word, "fallthrough" | "maybe_unused" | "nodiscard" | "deprecated" | "noreturn");
        let is_attribute = self.rest.iter().map(|token| token.kind).take(kinds.len()).eq(kinds);
        is_attribute && is_standard(self.text(self.rest[1])) && self.rest.split_off(..kinds.len()).is_some()
    }

    pub(super) fn attribute(&mut self, keyword: Token) -> Fallible {
        let Some((list, [])) = self.take_parenthesized().and_then(split_parenthesized) else {
            let headline = "`__attribute__` needs double parentheses, as in `__attribute__((unused))`";
            self.refuse(keyword, Diagnostic::error(keyword.span, headline));
            return Ok(());
        };
        for written in split_at_commas(list) {
            let Some((&name, rest)) = written.split_first() else { continue };
            let (name, span) = (self.text(name).trim_matches('_'), name.span.to(rest.last().unwrap_or(&name).span));
            if matches!(name, "vector_size" | "ext_vector_type" | "neon_vector_type") {
                return Err(Diagnostic::error(span, "SIMD vectors are not supported").into());
            }
            let Some(aside) = self.aside.as_deref_mut() else { break };
            let mut arguments = Vec::new();
            for argument in split_at_commas(split_parenthesized(rest).unwrap_or_default().0) {
                if argument.is_empty() || argument.iter().any(|token| token.kind == Kind::Equals) {
                    continue;
                }
                let mark = |kind| Lexeme::new(kind, keyword.text, span);
                let mut lexemes = vec![mark(Kind::ArgumentStart)];
                match argument {
                    [word @ Token { kind: Kind::Word, .. }] => {
                        lexemes.push(Lexeme { is_settled: true, ..Lexeme::new(Kind::Word, word.text, word.span) });
                    }
                    _ => lexemes = Filter::new(argument, self.spellings, self.parsed, None, lexemes).run()?,
                }
                let start = aside.arguments.len();
                aside.arguments.extend(lexemes.into_iter().chain([mark(Kind::End)]));
                arguments.push(start..aside.arguments.len());
            }
            if self.attributes.is_none() {
                aside.groups.push(AttributeGroup::default());
                self.attributes = NonZeroU32::new(aside.groups.len() as u32);
            }
            if let Some(group) = aside.groups.last_mut() {
                group.attributes.push(WrittenAttribute { name: name.into(), arguments, span });
            }
        }
        Ok(())
    }
}

fn depth_change(token: &Token) -> isize {
    isize::from(token.kind == Kind::OpenParen) - isize::from(token.kind == Kind::CloseParen)
}

/// What is inside the parentheses that `tokens` start with, and what is after them.
pub(super) fn split_parenthesized(tokens: &[Token]) -> Option<(&[Token], &[Token])> {
    let mut depth = 0;
    let mut statement = tokens.iter().take_while(|token| token.kind != Kind::Semicolon);
    let close = statement.position(|token| {
        depth += depth_change(token);
        depth <= 0
    });
    close.filter(|&close| close > 0).map(|close| (&tokens[1..close], &tokens[close + 1..]))
}

fn split_at_commas(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    let mut depth = 0;
    tokens.split(move |token| {
        depth += depth_change(token);
        depth == 0 && token.kind == Kind::Comma
    })
}
