//! Sets `__attribute__((...))` aside. It may stand almost anywhere, which the grammar could not bear.

use std::cell::Cell;
use std::num::NonZeroU32;
use std::ops::Range;

use super::{Filter, Lexeme};
use crate::diagnostic::Fallible;
use crate::token::{Kind, Token, split_parenthesized};
use crate::{Diagnostic, Name, Span};

#[derive(Default)]
pub(super) struct Aside {
    pub groups: Vec<AttributeGroup>,
    pub arguments: Vec<Lexeme>,
}

/// The attributes between two lexemes.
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
        let is_standard =
            |word| matches!(word, "fallthrough" | "maybe_unused" | "nodiscard" | "deprecated" | "noreturn");
        let name_length = match [0, 1, 2, 3, 4].map(|distance| self.ahead(distance)) {
            [Kind::OpenBracket, Kind::Word, Kind::Colon, Kind::Colon, Kind::Word] => 4,
            [Kind::OpenBracket, Kind::Word, ..] if is_standard(self.text(self.rest[1])) => 1,
            _ => return false,
        };
        let after_name = &self.rest[1 + name_length..];
        match split_parenthesized(after_name).map_or(after_name, |(_, after)| after) {
            [Token { kind: Kind::CloseBracket, .. }, Token { kind: Kind::CloseBracket, .. }, rest @ ..] => {
                self.rest = rest;
                true
            }
            _ => false,
        }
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
            if self.aside.is_none() {
                break;
            }
            let arguments =
                split_at_commas(split_parenthesized(rest).unwrap_or_default().0).filter(|it| may_be_expression(it));
            let arguments = arguments.map(|argument| self.attribute_argument(argument)).collect::<Fallible<_>>()?;
            self.set_aside(name, arguments, span);
        }
        Ok(())
    }

    /// The lexemes of an argument, ready to be parsed by themselves.
    fn attribute_argument(&mut self, argument: &[Token]) -> Fallible<Vec<Lexeme>> {
        let mark = |kind| Lexeme::new(kind, argument[0].text, argument[0].span);
        let mut lexemes = vec![mark(Kind::ArgumentStart)];
        match argument {
            [Token { kind: Kind::Word, .. }] => lexemes.push(Lexeme { is_settled: true, ..mark(Kind::Word) }),
            _ => lexemes = Filter::new(argument, self.spellings, self.parsed, None, lexemes).run()?,
        }
        lexemes.push(mark(Kind::End));
        Ok(lexemes)
    }

    /// Adds an attribute to the group that the next lexeme will carry.
    fn set_aside(&mut self, name: &str, arguments: Vec<Vec<Lexeme>>, span: Span) {
        let Some(aside) = self.aside.as_deref_mut() else { return };
        let arguments = arguments.into_iter().map(|lexemes| {
            let start = aside.arguments.len();
            aside.arguments.extend(lexemes);
            start..aside.arguments.len()
        });
        let attribute = WrittenAttribute { name: name.into(), arguments: arguments.collect(), span };
        match aside.groups.last_mut().filter(|_| self.attributes.is_some()) {
            Some(group) => group.attributes.push(attribute),
            None => {
                aside.groups.push(AttributeGroup { attributes: vec![attribute], claimed_in: Cell::default() });
                self.attributes = NonZeroU32::new(aside.groups.len() as u32);
            }
        }
    }
}

/// False for `introduced=10.0` and its like.
fn may_be_expression(argument: &[Token]) -> bool {
    !argument.is_empty() && argument.iter().all(|token| token.kind != Kind::Equals)
}

fn split_at_commas(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    let mut depth = 0;
    tokens.split(move |token| {
        depth += token.kind.paren_step();
        depth == 0 && token.kind == Kind::Comma
    })
}
