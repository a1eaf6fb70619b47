//! Conditions, compiled straight to jumps.

use super::arithmetic::Right;
use super::generator::Generator;
use super::inline::Delivery;
use super::loops::Invariant;
use super::ownership::Want;
use super::term::Term;
use crate::bytecode::{Comparison, Instr, Label, Operator, Reg, Scalar};
use crate::sema::tree::{Connective, Expr, ExprKind, Node, Repr, StepKind};

/// The truth of a condition for which a branch is taken.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum When {
    True,
    False,
}

impl From<bool> for When {
    fn from(truth: bool) -> Self {
        if truth { Self::True } else { Self::False }
    }
}

impl When {
    fn opposite(self) -> Self {
        Self::from(self == Self::False)
    }

    /// The comparison of integers that holds if `comparison` has this truth.
    fn applied_to(self, comparison: Comparison) -> Comparison {
        if self == Self::True { comparison } else { comparison.negated() }
    }
}

impl Generator<'_, '_> {
    /// As `branch`, for the whole condition of a statement.
    pub fn branch_full(&mut self, condition: &Expr, when: When, target: Label) {
        self.with_scratch(|this| {
            let truth = this.scratch();
            let is_decided = this.full_expression(Node::Expr(condition), |this| {
                // Temporaries that outlast the operators must go before either path is taken.
                let can_jump = !this.temporaries.are_lasting();
                if can_jump {
                    this.branch(condition, when, target)
                } else {
                    this.truth(condition, truth)
                }
                can_jump
            });
            if !is_decided {
                this.jump_on(truth, when, target);
            }
        });
    }

    /// Sets `dst` to 1 if `condition` holds and to 0 if not.
    pub fn truth(&mut self, condition: &Expr, dst: Reg) {
        let (fails, end) = (self.new_label(), self.new_label());
        self.branch(condition, When::False, fails);
        self.emit(Instr::Immediate { dst, bits: 1 });
        self.jump(end);
        self.bind(fails);
        self.emit(Instr::Immediate { dst, bits: 0 });
        self.bind(end);
    }

    /// Jumps to `target` if the truth of `condition` is `when`, and otherwise goes on.
    pub fn branch(&mut self, condition: &Expr, when: When, target: Label) {
        self.at(condition.span, |this| match &condition.kind {
            ExprKind::Bits(_) | ExprKind::Constant(..) if condition.as_truth().map(When::from) == Some(when) => {
                this.jump(target)
            }
            ExprKind::Bits(_) | ExprKind::Constant(..) => {}
            ExprKind::Not(operand) => this.branch(operand, when.opposite(), target),
            ExprKind::Logical(connective, operands) => {
                let (decisive, end) = (When::from(*connective == Connective::Or), this.new_label());
                let Some((last, others)) = operands.split_last() else { return };
                for operand in others {
                    this.branch(operand, decisive, if decisive == when { target } else { end });
                }
                this.branch(last, when, target);
                this.bind(end);
            }
            _ => this.with_scratch(|this| this.test(condition.into(), condition.repr.scalar(), when, target)),
        });
    }

    fn test(&mut self, mut term: Term, mut scalar: Scalar, mut when: When, target: Label) {
        let is_chain = !matches!(term.first.kind, ExprKind::Not(_) | ExprKind::Logical(..));
        // `(BOOL)x`, `x != 0` and `x == 0` only test `x`.
        while let Some((rest, last)) = term.split() {
            match *last {
                StepKind::Convert(ref from, Repr::Scalar(Scalar::Bool)) => scalar = from.scalar(),
                StepKind::Compare(comparison @ (Comparison::Eq | Comparison::Ne), compared_as, ref right)
                    if right.as_bits() == Some(0) =>
                {
                    (scalar, when) = (compared_as, if comparison == Comparison::Ne { when } else { when.opposite() });
                }
                StepKind::Compare(comparison, scalar, ref right) => {
                    return self.compare(rest, comparison, scalar, right, when, target);
                }
                // Whatever the sign, only the low bits decide whether a power of two divides it.
                StepKind::Binary(Operator::Rem, scalar, ref right)
                    if let Some(divisor) = right.as_bits().filter(|bits| bits.is_power_of_two()) =>
                {
                    let (low_bits, whole) = (self.scratch(), self.settled(|this| this.term_operand(rest)));
                    self.binary(Operator::And, scalar, low_bits, whole, Right::Bits(divisor - 1));
                    return self.jump_on(low_bits, when, target);
                }
                _ => break,
            }
            term = rest;
        }
        match term.as_expr() {
            Some(Expr { kind: ExprKind::Call(call), repr, span })
                if self.at(*span, |this| this.try_inline(call, repr, Delivery::Branch(when, target))) => {}
            Some(logical) if !is_chain => self.branch(logical, when, target),
            _ => self.compare(term, Comparison::Ne, scalar, &Expr::integer(0, scalar, self.span), when, target),
        }
    }

    fn compare(&mut self, left: Term, comparison: Comparison, scalar: Scalar, right: &Expr, when: When, target: Label) {
        if scalar.is_float() {
            let (left, right) = self.settled(|this| (this.left_operand(left, right), this.operand(right, Want::Peek)));
            return self.emit(match when {
                When::True => Instr::JumpIf { comparison, scalar, left, right, target },
                When::False => Instr::JumpUnless { comparison, scalar, left, right, target },
            });
        }
        let comparison = when.applied_to(comparison);
        if let Some(bits) = right.as_bits() {
            let left = self.settled(|this| this.term_operand(left));
            self.jump_if_bits(comparison, scalar, left, bits, target);
        } else if let Some(bits) = left.as_bits() {
            let right = self.settled(|this| this.operand(right, Want::Peek));
            self.jump_if_bits(comparison.swapped(), scalar, right, bits, target);
        } else {
            let (left, right) = self.settled(|this| (this.left_operand(left, right), this.operand(right, Want::Peek)));
            self.emit(Instr::JumpIf { comparison, scalar, left, right, target });
        }
    }

    /// Tests `counter < constant` with the constant in a register, so that it can fuse with the step before.
    pub fn try_branch_on_counter(&mut self, condition: &Expr, counter: Reg, target: Label) -> bool {
        if let Some((left, &StepKind::Compare(comparison, scalar, ref limit))) = Term::from(condition).split()
            && left.as_expr().and_then(Expr::as_place).and_then(|place| self.register_of(place)) == Some(counter)
            && let Some(right) = self.hoisted_constant(limit)
        {
            self.at(condition.span, |this| {
                this.emit(Instr::JumpIf { comparison, scalar, left: counter, right, target })
            });
            return true;
        }
        false
    }

    pub fn jump_if_bits(&mut self, comparison: Comparison, scalar: Scalar, left: Reg, bits: u64, target: Label) {
        let instr = match i32::try_from(bits as i64) {
            Ok(value) if !scalar.is_float() => Instr::JumpIfImm { comparison, scalar, left, value, target },
            _ => {
                let right = self.with_scratch(|this| this.invariant(Invariant::Bits(bits)));
                Instr::JumpIf { comparison, scalar, left, right, target }
            }
        };
        self.emit(instr);
    }

    /// Jumps if the truth of an integer or pointer is `when`.
    pub fn jump_on(&mut self, register: Reg, when: When, target: Label) {
        self.jump_if_bits(when.applied_to(Comparison::Ne), Scalar::U64, register, 0, target);
    }
}
