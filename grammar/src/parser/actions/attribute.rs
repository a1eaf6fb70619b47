//! Hands the attributes that the filter set aside to the nodes that they belong to.

use std::ops::Range;

use crate::ast::{Attribute, Expr};
use crate::parser::Parser;

impl Parser<'_> {
    /// The attributes written just before the lexemes at `places`, unless a smaller node has claimed them already.
    pub fn claim(&self, places: impl IntoIterator<Item = usize>) -> Vec<Attribute> {
        let groups = places.into_iter().filter_map(|at| self.lexemes.get(at)?.attributes);
        let groups = groups.map(|number| &self.attributes[number.get() as usize - 1]);
        let unclaimed = groups.filter(|group| group.claimed_in.replace(self.attempt) != self.attempt);
        let attributes = unclaimed.flat_map(|group| &group.attributes).map(|written| Attribute {
            name: written.name.clone(),
            arguments: written.arguments.iter().filter_map(|argument| self.argument(argument.clone())).collect(),
            span: written.span,
        });
        attributes.collect()
    }

    /// Each attribute has a syntax of its own, so what is no expression is no mistake either.
    fn argument(&self, lexemes: Range<usize>) -> Option<Expr> {
        let (depths, reported) = (self.depths.take(), self.parsed.borrow().diagnostics.len());
        let argument = self.run_grammar(lexemes).ok().flatten();
        self.depths.replace(depths);
        let mistakes = self.parsed.borrow_mut().diagnostics.split_off(reported);
        argument.filter(|_| mistakes.is_empty())
    }
}
