//! ARC inside expressions: which of them give a reference, and how long their consumers need one.

use super::cleanup::{Cleanup, Scope};
use super::generator::{Generator, nth, slots};
use super::usage::assigned_place;
use crate::bytecode::{Instr, Reg};
use crate::sema::tree::*;

/// After looking at this many nodes, assume the worst of an expression.
const SEARCH_LIMIT: usize = 256;

/// How long the consumer of an object needs it to live.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Want {
    /// It is used at once, before anything can release it.
    Peek,
    /// To the end of the full expression, whatever the calls in it do.
    Keep,
    /// The consumer takes a reference.
    Own,
}

/// Whether `call` gives a class, which is immortal.
pub fn is_class(call: &Call) -> bool {
    matches!(&call.target, Target::Method { selector, .. } if selector == "class")
}

pub fn is_counted(repr: &Repr) -> bool {
    repr.is_retainable() || !repr.strong_offsets().is_empty()
}

/// `expr` without casts between objects and blocks, which ownership passes through.
pub fn peel(expr: &Expr) -> &Expr {
    let is_cast = |step: &Step| matches!(&step.kind, StepKind::Convert(_, to) if to.is_retainable());
    match &expr.kind {
        ExprKind::Chain(first, steps) if first.repr.is_retainable() && steps.iter().all(is_cast) => first,
        _ => expr,
    }
}

/// Whether a search that gives up on large trees finds what `is_wanted`.
pub fn may_contain<'a>(nodes: impl IntoIterator<Item = Node<'a>>, mut is_wanted: impl FnMut(Node) -> bool) -> bool {
    let mut visited = 0;
    nodes.into_iter().any(|node| {
        node.contains(&mut |node| {
            visited += 1;
            visited > SEARCH_LIMIT || is_wanted(node)
        })
    })
}

impl Generator<'_, '_> {
    /// Whether ARC counts the references in a value of this kind.
    pub fn is_managed(&self, repr: &Repr) -> bool {
        self.source.uses_arc && is_counted(repr)
    }

    /// Makes the current scope the owner of the value in the registers from `first`.
    pub fn release_later(&mut self, first: Reg, repr: &Repr) {
        if repr.is_retainable() {
            self.push_cleanup(Cleanup::Release(first));
        }
        for offset in repr.strong_offsets().iter().rev() {
            self.push_cleanup(Cleanup::Release(nth(first, *offset as usize / 8)));
        }
    }

    /// Has an exception release the owned value in `first`, until the scopes that this gives are withdrawn.
    pub fn protect(&mut self, first: Reg, repr: &Repr) -> Vec<Scope> {
        let outer = self.cleanups.current;
        if self.is_managed(repr) {
            self.release_later(first, repr);
        }
        self.cleanups.inside(outer).collect()
    }

    /// Puts a copy of `src` that has references of its own in `dst`.
    pub fn retain(&mut self, dst: Reg, src: Reg, repr: &Repr) {
        match repr {
            // Manual code may have passed a block that is still on its stack.
            Repr::Block => self.emit(Instr::CopyBlock { dst, src }),
            Repr::Aggregate(aggregate) => {
                self.copy(dst, src, slots(repr));
                for offset in &aggregate.strong_offsets {
                    let field = nth(dst, *offset as usize / 8);
                    self.emit(Instr::Retain { dst: field, src: field });
                }
            }
            _ => self.emit(Instr::Retain { dst, src }),
        }
    }

    /// Whether the best way to meet `want` for this managed expression gives a reference.
    pub fn gives_reference(&self, expr: &Expr, want: Want) -> bool {
        let is_simple = |arm: &Expr| {
            matches!(arm.kind, ExprKind::Bits(_) | ExprKind::Constant(..) | ExprKind::Read(_))
                && !self.gives_reference(arm, want)
        };
        match &expr.kind {
            ExprKind::Call(call) if is_class(call) => want == Want::Own,
            ExprKind::Call(_) | ExprKind::TakeOver(_) | ExprKind::Statements(..) => true,
            ExprKind::Aggregate(_) | ExprKind::Array(_) | ExprKind::Dictionary(_) => true,
            ExprKind::Block(block) if self.usage.captures(block).is_some() => true,
            // These are immortal, so a reference costs nothing.
            ExprKind::Bits(_) | ExprKind::Constant(..) | ExprKind::Block(_) => want == Want::Own,
            ExprKind::Assign(..) => want != Want::Peek,
            ExprKind::Read(place) => match want {
                _ if place.holding == Holding::Weak || matches!(place.kind, PlaceKind::Accessors(_)) => true,
                Want::Peek => false,
                Want::Keep => {
                    (place.holding == Holding::Strong || place.repr.is_aggregate()) && !self.is_private(place)
                }
                Want::Own => true,
            },
            ExprKind::Conditional(arms, otherwise) => {
                want == Want::Own || !(arms.iter().all(|(_, value)| is_simple(value)) && is_simple(otherwise))
            }
            ExprKind::OrElse(first, second) => want == Want::Own || !(is_simple(first) && is_simple(second)),
            ExprKind::Sequence(exprs) => exprs.last().is_some_and(|last| self.gives_reference(last, want)),
            ExprKind::Chain(first, _) if std::ptr::eq(peel(expr), &**first) => {
                // What receives an `id` will only retain it, which is not enough for a block on the stack.
                let must_copy = first.repr == Repr::Block && want != Want::Peek;
                must_copy || self.gives_reference(first, want)
            }
            _ => false,
        }
    }

    /// Evaluates an object into a register that keeps it to the end of the current scope.
    pub fn hold(&mut self, expr: &Expr) -> Reg {
        if let Some(register) = self.unchanging(expr) {
            return register;
        }
        let dst = self.scratch();
        self.full_expression(Node::Expr(expr), |this| this.evaluate_into(expr, Want::Own, dst));
        if self.is_managed(&expr.repr) {
            self.release_later(dst, &expr.repr);
        }
        dst
    }

    /// Whether evaluating `later` may assign to the variable that has `register`.
    pub fn may_overwrite<'e>(&self, register: Reg, later: impl IntoIterator<Item = Node<'e>>) -> bool {
        !self.temporaries.contain(register)
            && may_contain(later, |node| {
                let Some(variable) = assigned_place(node).map(Place::root) else { return false };
                self.variable_register(variable)
                    .is_some_and(|first| (first..nth(first, slots(&variable.repr))).contains(&register))
            })
    }

    /// Copies `register` to `spare` if `later` may change it. Clang evaluates from left to right, and so must we.
    pub fn detach_into<'e>(&mut self, spare: Reg, register: Reg, later: impl IntoIterator<Item = Node<'e>>) -> Reg {
        if !self.may_overwrite(register, later) {
            return register;
        }
        self.copy(spare, register, 1);
        spare
    }

    pub fn detach<'e>(&mut self, register: Reg, later: impl IntoIterator<Item = Node<'e>>) -> Reg {
        let spare = self.scratch();
        let detached = self.detach_into(spare, register, later);
        self.top -= usize::from(detached != spare);
        detached
    }
}
