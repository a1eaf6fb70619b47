//! Tries each suspected slip, and mends the one that explains the most.

use std::ops::Range;

use super::slip::Slip;
use crate::parser::filter::Lexeme;
use crate::parser::names::Role;
use crate::parser::{Parser, Purpose, Stuck};
use crate::token::Kind;

/// How far past an error a repair has to carry the grammar at most.
const LONGEST_TRIAL: usize = 60;
/// How far into the next statement a trial goes, to tell repairs apart.
const RUN_OUT: usize = 4;

impl Parser<'_> {
    /// Says whether a repair was found.
    pub(super) fn repair(&mut self, stuck: &Stuck, statement: &Range<usize>) -> bool {
        let ends_trial = |&at: &usize| {
            self.is_landmark(at) || matches!(self.kind(at), Kind::Semicolon | Kind::OpenBrace | Kind::CloseBrace)
        };
        let goal = (stuck.at..stuck.at + LONGEST_TRIAL).find(ends_trial).unwrap_or(stuck.at + LONGEST_TRIAL);
        let horizon = (goal + RUN_OUT).min(self.lexemes.len());
        let mut best = None;
        for slip in self.suspects(stuck, statement) {
            let reached = self.try_out(slip, horizon);
            let is_enough =
                reached > goal.max(stuck.at + 1) || reached == horizon || reached > stuck.at + 1 && slip.is_common();
            if is_enough && best.is_none_or(|(_, furthest)| reached > furthest) {
                best = Some((slip, reached));
            }
            if reached == horizon {
                break;
            }
        }
        let Some((slip, _)) = best else { return false };
        if let Slip::UnknownTypes(first, last) = slip {
            for at in self.unknown_types(first, last) {
                self.names.borrow_mut().declare(self.text(at), Role::Type);
            }
        }
        match self.describe(slip) {
            Some(mistake) => self.keep(mistake),
            None => self.commit(self.resume.get().at),
        }
        if slip.is_doubtful() {
            let end = goal.min(self.lexemes.len());
            self.lexemes[statement.start.min(end)..end].iter_mut().for_each(|lexeme| lexeme.is_doubtful = true);
        }
        let (range, mended) = self.edit(slip);
        self.replace(range, &mended);
        true
    }

    /// How far towards `horizon` the grammar gets with `slip` mended.
    fn try_out(&mut self, slip: Slip, horizon: usize) -> usize {
        let (range, mended) = self.edit(slip);
        let (removed, added) = (range.len(), mended.len());
        let original = self.replace(range.clone(), &mended);
        let end = (horizon.max(range.end) + added - removed).min(self.lexemes.len());
        let reached = self.attempt(end, Purpose::Trial).map_or(end, |stuck| stuck.at);
        self.replace(range.start..range.start + added, &original);
        let is_halted = self.halt.take().is_some();
        if is_halted { 0 } else { (reached + removed).saturating_sub(added).min(horizon) }
    }

    /// Gives back what was there.
    pub(super) fn replace(&mut self, range: Range<usize>, with: &[Lexeme]) -> Vec<Lexeme> {
        // Moving this many lexemes costs about as much as parsing one.
        const MOVES_PER_PARSE: usize = 64;
        if range.len() != with.len() {
            self.work += (self.lexemes.len() - range.end) / MOVES_PER_PARSE;
        }
        self.lexemes.splice(range, with.iter().copied()).collect()
    }
}
