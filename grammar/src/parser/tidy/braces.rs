//! Finds the brace that is missing or spare.
//!
//! Counting tells only that there is one, somewhere before the next `@end` or the end of the file. Which one it is shows
//! in the indentation, which is looked at only then.

use std::ops::Range;

use crate::diagnostic::Fallible;
use crate::token::{Kind, Token};
use crate::{Diagnostic, Frontend, Parsed, Span, limits};

/// After this many, the text is too far from a program for indentation to mean anything.
const MOST_MENDED: usize = 10;

pub(super) fn balance(tokens: &mut Vec<Token>, frontend: &Frontend, parsed: &mut Parsed) -> Fallible {
    let mut mended = 0;
    while let Some((stretch, is_open)) = first_unbalanced(tokens, frontend)? {
        parsed.is_incomplete |= is_open && stretch.end == tokens.len();
        let text = Text { tokens: &tokens[stretch.clone()], frontend };
        let (mistake, mend) = if is_open { text.unclosed() } else { text.unopened() };
        mended += 1;
        match mend {
            Some(_) if mended == MOST_MENDED => return Err(mistake.into()),
            Some(Mend::Insert(at, kind)) => {
                let before = tokens[stretch.start + at - 1];
                tokens.insert(stretch.start + at, Token::new(kind, before.text, before.span.last_byte()));
            }
            Some(Mend::Remove(at)) => _ = tokens.remove(stretch.start + at),
            None => return Err(mistake.into()),
        }
        parsed.report(mistake);
    }
    Ok(())
}

/// The first stretch between two class keywords whose braces do not match, and whether it has too few closing ones.
fn first_unbalanced(tokens: &[Token], frontend: &Frontend) -> Fallible<Option<(Range<usize>, bool)>> {
    let is_class_keyword =
        |word: &Token| matches!(&*frontend.spellings[word.text], "end" | "interface" | "implementation");
    let (mut start, mut depth) = (0, 0);
    for (at, token) in tokens.iter().enumerate() {
        match token.kind {
            Kind::OpenBrace if depth == limits::NESTED_BRACKETS => {
                return Err(limits::too_many_brackets(token.span).into());
            }
            Kind::OpenBrace => depth += 1,
            Kind::CloseBrace if depth == 0 => return Ok(Some((start..at + 1, false))),
            Kind::CloseBrace => depth -= 1,
            Kind::At if tokens.get(at + 1).is_some_and(is_class_keyword) => match depth {
                0 => start = at,
                _ => return Ok(Some((start..at, true))),
            },
            _ => {}
        }
    }
    Ok((depth > 0).then_some((start..tokens.len(), true)))
}

enum Mend {
    Insert(usize, Kind),
    Remove(usize),
}

struct Text<'a> {
    tokens: &'a [Token],
    frontend: &'a Frontend,
}

#[derive(Clone, Copy)]
struct Open {
    span: Span,
    /// Of the line on which its statement starts.
    indent: usize,
    /// Of the line that it stands in itself.
    own_indent: usize,
    /// Of the first line in it that is indented further.
    inner_indent: Option<usize>,
}

impl Text<'_> {
    fn unclosed(&self) -> (Diagnostic, Option<Mend>) {
        let never_closed = |open: Span| Diagnostic::error(open, "this `{` is never closed");
        let mend = |open: Span, at: usize, label: &str| {
            (
                never_closed(open).label(self.tokens[at - 1].span.last_byte(), label),
                Some(Mend::Insert(at, Kind::CloseBrace)),
            )
        };
        let found = self.find(|at, indent, open| match self.tokens[at].kind {
            Kind::CloseBrace => indent < open.indent,
            Kind::Minus | Kind::Plus if indent == 0 && open.indent == 0 => true,
            // Deleting the `}` before it leaves some space.
            _ if matches!((self.text(at), self.text(at + 1)), ("else", _) | ("@", "catch" | "finally")) => {
                open.inner_indent.is_some_and(|inner| indent < inner)
            }
            _ => indent <= open.indent && open.inner_indent.is_some() && !self.is_label(at),
        });
        let by_indentation = "by the indentation, its `}` belongs after this";
        let crossing = self.first_crossing().filter(|&(open, _)| self.tokens[open].kind == Kind::OpenBrace);
        match (crossing, found) {
            (Some((open, at)), _) if found.ok().is_none_or(|found| found.0 > at) => {
                mend(self.tokens[open].span, at, "its `}` belongs after this")
            }
            (_, Ok((at, open))) => mend(open.span, at, by_indentation),
            (_, Err(Some(open))) if open.inner_indent.is_some() => mend(open.span, self.tokens.len(), by_indentation),
            (_, Err(open)) => (never_closed(open.map_or(self.tokens[0].span, |open| open.span)), None),
        }
    }

    fn unopened(&self) -> (Diagnostic, Option<Mend>) {
        let found = self.find(|at, indent, open| self.tokens[at].kind == Kind::CloseBrace && indent > open.own_indent);
        let at = found.map_or(self.tokens.len() - 1, |found| found.0);
        let unopened = |at: usize| Diagnostic::error(self.tokens[at].span, "this `}` has no `{`");
        let crossing = self
            .first_crossing()
            .map(|(_, close)| close)
            .filter(|&it| it < at && self.tokens[it].kind == Kind::CloseBrace);
        let mistake = unopened(crossing.unwrap_or(at));
        if crossing.is_some() || !self.tokens[at].starts_line && at > 0 && self.tokens[at - 1].kind != Kind::CloseBrace
        {
            return (mistake, None);
        }
        match self.line_without_brace(at) {
            Some(after) => {
                let end = self.tokens[after - 1].span.last_byte();
                (
                    mistake.label(end, "by the indentation, its `{` belongs after this"),
                    Some(Mend::Insert(after, Kind::OpenBrace)),
                )
            }
            None => (mistake, Some(Mend::Remove(at))),
        }
    }

    /// The first opening bracket that meets a closing one of another shape, or the `;` after its initialiser.
    fn first_crossing(&self) -> Option<(usize, usize)> {
        let mut open_brackets = Vec::new();
        self.tokens.iter().enumerate().find_map(|(at, token)| {
            let is_initializer =
                |open: usize| open > 0 && matches!(self.tokens[open - 1].kind, Kind::Equals | Kind::At);
            let is_brace = |open: usize| self.tokens[open].kind == Kind::OpenBrace;
            let crossed = match token.kind {
                Kind::OpenParen | Kind::OpenBracket | Kind::OpenBrace => {
                    open_brackets.push(at);
                    None
                }
                Kind::CloseParen | Kind::CloseBracket => open_brackets.pop().filter(|&open| is_brace(open)),
                Kind::CloseBrace => open_brackets.pop().filter(|&open| !is_brace(open)),
                Kind::Semicolon => open_brackets.last().copied().filter(|&open| is_brace(open) && is_initializer(open)),
                _ => None,
            };
            Some((crossed?, at))
        })
    }

    /// The first start of a line that `is_odd`, given its indentation and the brace that it is in. Otherwise the
    /// innermost brace that is open at the end.
    fn find(&self, is_odd: impl Fn(usize, usize, Open) -> bool) -> Result<(usize, Open), Option<Open>> {
        let mut open_braces: Vec<Open> = Vec::new();
        let (mut own_indent, mut statement_indent) = (0, 0);
        for (at, token) in self.tokens.iter().enumerate() {
            if token.starts_line {
                own_indent = self.indent(at);
                if let Some(open) = open_braces.last_mut() {
                    if is_odd(at, own_indent, *open) {
                        return Ok((at, *open));
                    }
                    open.inner_indent = open.inner_indent.or((own_indent > open.indent).then_some(own_indent));
                }
                let continues = at > 0 && !self.ends_statement(at - 1);
                statement_indent = if continues { statement_indent.min(own_indent) } else { own_indent };
            }
            match token.kind {
                Kind::OpenBrace => {
                    open_braces.push(Open {
                        span: token.span,
                        indent: statement_indent,
                        own_indent,
                        inner_indent: None,
                    });
                }
                Kind::CloseBrace => _ = open_braces.pop(),
                _ => {}
            }
        }
        Err(open_braces.pop())
    }

    /// The end of the line that the `}` at `close` lines up with, if a `{` could stand there.
    fn line_without_brace(&self, close: usize) -> Option<usize> {
        let indent = self.indent(close);
        let mut line_starts = (0..close).rev().filter(|&at| self.tokens[at].starts_line);
        let head = line_starts.find(|&at| self.indent(at) <= indent && !self.is_label(at))?;
        let next_line = (head + 1..=close).find(|&at| self.tokens[at].starts_line)?;
        (!self.ends_statement(next_line - 1)).then_some(next_line)
    }

    fn ends_statement(&self, at: usize) -> bool {
        matches!(self.tokens[at].kind, Kind::Semicolon | Kind::OpenBrace | Kind::CloseBrace | Kind::Colon)
    }

    /// Labels and `@private` are commonly not indented.
    fn is_label(&self, at: usize) -> bool {
        matches!(
            (self.text(at), self.text(at + 1)),
            ("case", _) | (_, ":") | ("@", "private" | "protected" | "public" | "package")
        )
    }

    fn text(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| &self.frontend.spellings[token.text])
    }

    fn indent(&self, at: usize) -> usize {
        const TAB_WIDTH: usize = 4;
        let span = self.tokens[at].span;
        let line = self.frontend.sources.file(span).map_or("", |file| file.line_before(span.start));
        line.chars().take_while(|it| it.is_whitespace()).map(|space| if space == '\t' { TAB_WIDTH } else { 1 }).sum()
    }
}
