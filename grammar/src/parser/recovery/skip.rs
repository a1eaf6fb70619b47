//! Finds the statement around a lexeme by its punctuation alone, and skips it.

use std::ops::Range;

use crate::Name;
use crate::parser::Parser;
use crate::parser::names::Role;
use crate::token::Kind::{self, *};

impl Parser<'_> {
    /// Replaces the statement around `at` by a `Skipped`. Where that is what the grammar refused, as inside an
    /// initialiser's braces, the next statement outwards is taken.
    pub(super) fn skip(&mut self, at: usize) {
        let Range { mut start, mut end } = self.statement_around(at);
        if self.kind(start) == Skipped && end == start + 1 {
            start = self.statement_start(self.step_back(start));
            end = self.statement_end(start, at.max(end - 1));
        }
        let names = self.possibly_declared(start..end);
        let parsed = self.parsed.get_mut();
        parsed.skipped_names.extend(names);
        // Without a class or one of its members, checking the rest would give errors at every use.
        parsed.is_abandoned |=
            opens_container(self.lexemes[start].kind) || matches!(self.lexemes[start].kind, MethodSign | AtProperty);
        self.commit(self.resume.get().at);
        let mut skipped = self.lexemes[start];
        (skipped.kind, skipped.span) = (Skipped, self.span(start, end.max(start + 1)));
        self.replace(start..end, &[skipped]);
    }

    /// The new names that `statement` may have been meant to declare. Each line is judged by how it starts.
    fn possibly_declared(&self, statement: Range<usize>) -> Vec<Name> {
        let (mut names, mut may_declare, mut in_brackets) = (Vec::new(), false, 0);
        for at in statement.clone() {
            if at == statement.start || self.lexemes[at].starts_line {
                in_brackets = 0;
                may_declare = match self.kind(at) {
                    OpenBracket | Return | If | Else | ElseIf | While => false,
                    Word => self.role(at) != Some(Role::Value),
                    _ => true,
                };
            }
            match self.kind(at) {
                OpenBracket => in_brackets += 1,
                CloseBracket => in_brackets -= 1,
                Word | TypeName if may_declare && in_brackets <= 0 && self.role(at) != Some(Role::Type) => {
                    names.push(self.text(at).clone())
                }
                _ => {}
            }
        }
        names
    }

    /// The innermost statement, declaration or member that the lexeme at `at` is in, or cuts short.
    pub(super) fn statement_around(&self, at: usize) -> Range<usize> {
        let cuts_short = matches!(self.kind(at), CloseBrace | CloseBody | End)
            || self.is_landmark(at) && !self.follows_statement(at);
        let start = self.statement_start(if cuts_short { self.step_back(at) } else { at });
        start..self.statement_end(start, at)
    }

    fn statement_start(&self, mut at: usize) -> usize {
        while at > self.resume.get().at && !self.is_landmark(at) && !self.follows_statement(at) {
            at = self.step_back(at);
        }
        at
    }

    /// Goes back one lexeme, or one pair of braces, but not into the items that are done.
    fn step_back(&self, at: usize) -> usize {
        let (first, mut depth) = (self.resume.get().at, 0);
        let outside_braces = |&earlier: &usize| {
            depth -= self.kind(earlier).brace_step();
            depth <= 0
        };
        (first..at).rfind(outside_braces).unwrap_or(first)
    }

    /// The end of the statement from `start`, which reaches at least as far as `inside`.
    fn statement_end(&self, start: usize, inside: usize) -> usize {
        let last = self.lexemes.len() - 1;
        if opens_container(self.kind(start)) {
            let end = (start + 1..last).find(|&at| self.kind(at) == AtEnd || opens_container(self.kind(at)));
            return end.map_or(last, |end| end + usize::from(self.kind(end) == AtEnd));
        }
        let mut depth = 0;
        for at in start..last {
            let kind = self.kind(at);
            let continues = matches!(kind, Else | ElseIf | AtCatch | AtFinally);
            let is_next = at > inside && self.follows_statement(at) && !continues;
            if depth == 0 && at > start && (is_next || at >= inside && (self.is_landmark(at) || kind.brace_step() < 0))
            {
                return at;
            }
            depth = (depth + kind.brace_step()).max(0);
        }
        last
    }

    /// Whether the lexeme at `at` starts something, whatever comes before it.
    pub(super) fn is_landmark(&self, at: usize) -> bool {
        opens_container(self.kind(at))
            || matches!(
                self.kind(at),
                MethodSign | AtProperty | AtSynthesize | AtDynamic | AtRequirement | AtVisibility | AtEnd | End
            )
    }

    fn follows_statement(&self, at: usize) -> bool {
        match self.kind(at - 1) {
            OpenBrace | OpenBody | Skipped | AtEnd | AtRequirement | AtVisibility | End => true,
            Semicolon => !self.is_in_for_head(at - 1),
            // It may end a block literal or an initialiser instead.
            CloseBrace => {
                !matches!(self.kind(at), CloseParen | CloseBracket | Comma | Semicolon | Dot | OpenParen)
                    && (self.lexemes[at].starts_line || self.kind(at + 1) != Colon)
            }
            _ => false,
        }
    }

    pub(super) fn is_in_for_head(&self, at: usize) -> bool {
        let is_for = |open: usize| self.kind(open) == OpenParen && self.kind(open - 1) == For;
        let semicolon_before = || self.unclosed_or_end(at).filter(|&end| self.kind(end) == Semicolon);
        self.unclosed_or_end(at).is_some_and(is_for)
            || semicolon_before().and_then(|end| self.unclosed_or_end(end)).is_some_and(is_for)
    }

    /// The innermost `(` or `[` of its statement that is open at `at`.
    pub(super) fn unclosed(&self, at: usize) -> Option<usize> {
        let mut found = self.unclosed_or_end(at)?;
        while self.kind(found) == Semicolon && self.is_in_for_head(found) {
            found = self.unclosed_or_end(found)?;
        }
        matches!(self.kind(found), OpenParen | OpenBracket).then_some(found)
    }

    /// Going back from `at` over whole brackets, the first opening bracket or semicolon.
    fn unclosed_or_end(&self, at: usize) -> Option<usize> {
        let mut depth = 0;
        (self.resume.get().at..at).rev().find(|&earlier| {
            match self.kind(earlier) {
                CloseParen | CloseBracket | CloseBrace | CloseBody => depth += 1,
                OpenParen | OpenBracket | OpenBrace | OpenBody | Semicolon if depth == 0 => return true,
                OpenParen | OpenBracket | OpenBrace | OpenBody => depth -= 1,
                _ => {}
            }
            false
        })
    }

    /// The keyword of the container that `at` is in.
    pub(super) fn container_around(&self, at: usize) -> Option<usize> {
        let nearest = (self.resume.get().at..at).rfind(|&it| opens_container(self.kind(it)) || self.kind(it) == AtEnd);
        nearest.filter(|&keyword| self.kind(keyword) != AtEnd)
    }
}

pub(super) fn opens_container(kind: Kind) -> bool {
    matches!(kind, AtInterface | AtImplementation | AtProtocol)
}
