//! What happens after a syntax error.

use super::Parser;
use crate::diagnostic::Fallible;
use crate::token::{Kind, Token};
use crate::{Diagnostic, Frontend, Parsed, limits, stray};

pub(super) fn tidy(frontend: &mut Frontend, tokens: Vec<Token>, parsed: &mut Parsed) -> Vec<Token> {
    if let Some(mistake) = tokens.iter().find_map(|&token| stray::explain(token, &frontend.spellings[token.text])) {
        parsed.report(mistake);
    }
    tokens
}

impl Parser<'_> {
    pub(super) fn parse_with_recovery(&mut self) -> Fallible {
        while let Some(stuck) = self.attempt(self.lexemes.len()) {
            if let Some(span) = self.too_deep.get() {
                return Err(limits::too_deep(span).into());
            }
            let is_undeclared = |&at: &usize| self.kind(at) == Kind::Word && self.role(at).is_none();
            let mut suspects: Vec<usize> = (stuck.at.saturating_sub(4)..=stuck.at).filter(is_undeclared).collect();
            suspects.retain(|&at| {
                let resume = self.resume.get();
                self.lexemes[at].kind = Kind::TypeName;
                let helps = self.attempt((stuck.at + 3).min(self.lexemes.len())).is_none_or(|it| it.at > stuck.at + 1);
                self.lexemes[at].kind = Kind::Word;
                self.go_back_to(resume);
                helps
            });
            let Some(&unknown_type) = suspects.first() else {
                self.parsed.get_mut().is_incomplete = self.kind(stuck.at) == Kind::End;
                let headline = format!("unexpected `{}`", self.text(stuck.at));
                return Err(Diagnostic::error(self.lexemes[stuck.at].span, headline).into());
            };
            self.lexemes[unknown_type].kind = Kind::TypeName;
        }
        Ok(())
    }
}
