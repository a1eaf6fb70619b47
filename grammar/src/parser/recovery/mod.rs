//! What happens after a syntax error.
//!
//! First the error is compared with the mistakes that many people make (`habits.rs`, `confusions.rs`, `foreign.rs`). Most
//! others are one slip away from a valid program, so small repairs are tried, and the one that lets the grammar get
//! furthest says what the mistake was (`repair.rs`). When none helps, the error is described by what was expected
//! (`explain.rs`), and its statement is skipped (`skip.rs`). Either way the item is then parsed again from its start,
//! which keeps the name scopes right.

mod confusions;
mod explain;
mod foreign;
mod habits;
mod misplaced;
mod repair;
mod skip;
mod slip;
mod suspects;

pub(super) use self::suspects::MISSPELT;
use super::filter::Lexeme;
use super::{Halt, Parser, Purpose, Stuck};
use crate::ast::Item;
use crate::diagnostic::Fallible;
use crate::token::Kind;
use crate::{Diagnostic, Severity, UnitKind, limits};

impl Parser<'_> {
    pub(super) fn parse_with_recovery(&mut self) -> Fallible {
        let work_limit = self.lexemes.len() + limits::REPARSED_TOKENS;
        loop {
            let stuck = self.attempt(self.lexemes.len(), Purpose::Parse);
            match (self.halt.take(), stuck) {
                (Some(Halt::TooDeep(span)), _) => return Err(limits::too_deep(span).into()),
                (Some(Halt::TypeAfterLoop(at)), _) => self.lexemes[at].kind = Kind::TypeName,
                (None, Some(stuck)) => self.recover(&stuck)?,
                (None, None) => return Ok(()),
            }
            let errors = self.parsed.get_mut().diagnostics.iter().filter(|it| it.severity == Severity::Error).count();
            if errors > limits::SYNTAX_ERRORS || self.work > work_limit {
                let span = self.lexemes[self.lexemes.len() - 1].span;
                return Err(Diagnostic::error(span, "the errors are past the limit, so the rest is not read").into());
            }
        }
    }

    fn recover(&mut self, stuck: &Stuck) -> Fallible {
        if self.kind(stuck.at) == Kind::End {
            if self.kind == UnitKind::Repl && self.end_entry(stuck) {
                return Ok(());
            }
            self.parsed.get_mut().is_incomplete = true;
        }
        let statement = self.statement_around(stuck.at);
        let is_reported =
            statement.clone().any(|at| self.kind(at) == Kind::Poison) || self.kind(stuck.at) == Kind::Skipped;
        if !is_reported {
            let (start, at) = (statement.start, stuck.at);
            let known = self
                .method_without_class(start)
                .or_else(|| self.foreign_habit(start, at))
                .or_else(|| self.confusion(start, at));
            if known.is_none() {
                self.refuse_foreign(start, at)?;
                if self.repair(stuck, &statement) {
                    return Ok(());
                }
            }
            let mistake = known.unwrap_or_else(|| self.explain(stuck, start));
            if self.kind(stuck.at) == Kind::End {
                return Err(mistake.into());
            }
            self.keep(mistake);
        }
        self.skip(stuck.at);
        Ok(())
    }

    /// Reports something that parsing the item again will not find again.
    fn keep(&self, diagnostic: Diagnostic) {
        self.report(diagnostic);
        self.commit(self.resume.get().at);
    }

    /// Adds the semicolon that a REPL entry may leave out, unless a body is more likely to follow on the next line.
    fn end_entry(&mut self, stuck: &Stuck) -> bool {
        let before = self.resume.get();
        self.lexemes.insert(stuck.at, self.made_up(Kind::Semicolon, stuck.at));
        let is_whole = self.attempt(self.lexemes.len(), Purpose::Parse).is_none();
        let awaits_body = match self.parsed.get_mut().items.last() {
            Some(last @ Item::Declaration(_)) => last.is_prototype(),
            _ => stuck.expects("{"),
        };
        self.go_back_to(before);
        if !is_whole || awaits_body {
            self.lexemes.remove(stuck.at);
            return false;
        }
        self.parsed.get_mut().ends_without_semicolon = true;
        true
    }

    /// Whether the lexeme at `at` has the next one straight after it.
    fn touches(&self, at: usize) -> bool {
        self.lexemes.get(at + 1).is_some_and(|next| next.span.start == self.lexemes[at].span.end)
    }

    /// A lexeme to put before the one at `at`.
    fn made_up(&self, kind: Kind, at: usize) -> Lexeme {
        let before = self.lexemes[at - 1];
        let is_start = self.kind(at - 1) == Kind::End;
        let span = if is_start { self.lexemes[at].span } else { before.span.last_byte() };
        Lexeme { is_doubtful: before.is_doubtful, ..Lexeme::new(kind, before.text, span) }
    }
}

impl Stuck {
    fn expects(&self, terminal: &str) -> bool {
        self.expected.iter().any(|expected| expected.trim_matches('"') == terminal)
    }
}
