//! What the grammar's rules build. `l` and `r` are the locations of a rule's first lexeme and of the one after its last.

// The grammar boxes big nodes, since the parser moves its biggest kind of symbol on every step.
#![allow(clippy::vec_box)]

mod attribute;
mod declaration;
mod expression;
mod objc;
mod specifier;
mod statement;

pub(super) use self::declaration::*;
pub(super) use self::expression::*;
pub(super) use self::objc::*;
pub(super) use self::specifier::*;
pub(super) use self::statement::*;
use super::{Halt, Parser};
use crate::Name;
use crate::ast::{Ident, MAX_DEPTH};

pub fn pushed<T>(mut list: Vec<T>, last: T) -> Vec<T> {
    list.push(last);
    list
}

pub fn unboxed<T>(list: Vec<Box<T>>) -> Vec<T> {
    list.into_iter().map(|element| *element).collect()
}

impl Parser<'_> {
    pub fn ident(&self, at: usize) -> Ident {
        Ident { name: self.text(at).clone(), span: self.lexemes[at].span }
    }

    pub fn nameless(&self, at: usize) -> Ident {
        Ident { name: Name::default(), span: self.lexemes[at].span }
    }

    pub fn joined(&self, l: usize, r: usize) -> Name {
        (l..r).map(|at| &**self.text(at)).collect()
    }

    /// Counts a node that starts at `l` as the parent of all finished since, and says whether it is within the limit.
    fn nest(&self, l: usize) -> bool {
        let mut depths = self.depths.borrow_mut();
        let mut depth = 1;
        while let Some((_, child)) = depths.pop_if(|(start, _)| *start >= l) {
            depth = depth.max(child + 1);
        }
        depths.push((l, depth));
        if depth > MAX_DEPTH && self.halt.get().is_none() {
            self.halt.set(Some(Halt::TooDeep(self.lexemes[l].span)));
        }
        depth <= MAX_DEPTH
    }
}
