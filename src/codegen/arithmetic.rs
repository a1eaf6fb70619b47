//! Chains of operators, with constants as immediates and products fused into sums.

use super::generator::Generator;
use super::loops::Invariant;
use super::ownership::Want;
use super::term::{Term, keeps_bits};
use crate::bytecode::{Instr, Operator, Reg, Scalar};
use crate::sema::tree::{Expr, Node, Step, StepKind};

/// An evaluated right operand.
#[derive(Clone, Copy, Debug)]
pub enum Right {
    Bits(u64),
    Register(Reg),
    /// Still to be multiplied. Only for `+` and `-`, as is the next.
    Product(Reg, Reg),
    Scaled(Reg, i32),
}

fn is_commutative(operator: Operator) -> bool {
    matches!(operator, Operator::Add | Operator::Mul | Operator::And | Operator::Or | Operator::Xor)
}

impl Generator<'_, '_> {
    /// The register that holds `term`, which may be a variable's own.
    pub fn term_operand(&mut self, term: Term) -> Reg {
        match term.as_expr() {
            Some(expr) => self.operand(expr, Want::Peek),
            None => {
                let dst = self.scratch();
                self.with_scratch(|this| this.chain(term, dst))
            }
        }
    }

    /// As `term_operand`, for a value that must survive the evaluation of `later`.
    pub fn left_operand(&mut self, term: Term, later: &Expr) -> Reg {
        let top = self.top;
        let register = self.term_operand(term);
        if register.index() >= top { register } else { self.detach(register, [Node::Expr(later)]) }
    }

    /// Evaluates `term` into `dst`, unless it has no steps and lies in some register already.
    pub fn chain(&mut self, term: Term, dst: Reg) -> Reg {
        let Some(first_step) = term.steps.first() else { return self.produce(term.first, Want::Peek, dst) };
        let partial = self.scratch();
        let target = |next: usize| if next == term.steps.len() { dst } else { partial };
        let mut next = 0;
        let mut left = if self.try_swapped_step(term.first, first_step, target(1)) {
            next = 1;
            target(1)
        } else {
            self.hoisted_constant(term.first).unwrap_or_else(|| self.produce(term.first, Want::Peek, partial))
        };
        while let Some(step) = term.steps.get(next) {
            next += 1;
            if term.is_idle(next - 1) {
                continue;
            }
            let top = self.top;
            if let Some(right) = step.operand().filter(|_| left != partial) {
                left = self.detach_into(partial, left, [Node::Expr(right)]);
            }
            if let Some(following) = term.steps.get(next)
                && self.try_multiply_add(left, step, following, target(next + 1))
            {
                next += 1;
            } else {
                self.at(step.span, |this| this.step(left, &step.kind, target(next)));
            }
            left = target(next);
            self.top = top;
        }
        left
    }

    /// `constant operator right`, as `right operator constant`, if that is the same.
    fn try_swapped_step(&mut self, first: &Expr, step: &Step, dst: Reg) -> bool {
        let Some(bits) = first.as_bits() else { return false };
        self.with_scratch(|this| match step.kind {
            StepKind::Binary(operator, scalar, ref right) if is_commutative(operator) => {
                let left = this.operand(right, Want::Peek);
                this.emit(Instr::BinaryImm { operator, scalar, dst, left, bits });
                true
            }
            StepKind::Compare(comparison, scalar, ref right) => {
                let left = this.operand(right, Want::Peek);
                this.emit(Instr::CompareImm { comparison: comparison.swapped(), scalar, dst, left, bits });
                true
            }
            _ => false,
        })
    }

    /// `left * factor + addend` as one instruction, if these steps are that and it saves one.
    fn try_multiply_add(&mut self, left: Reg, step: &Step, following: &Step, dst: Reg) -> bool {
        let StepKind::Binary(Operator::Mul, scalar, ref factor) = step.kind else { return false };
        let StepKind::Binary(Operator::Add, sum_scalar, ref addend) = following.kind else { return false };
        let mut needs_load = |operand: &Expr| operand.as_bits().is_some() && self.hoisted_constant(operand).is_none();
        if scalar != sum_scalar || needs_load(factor) || needs_load(addend) {
            return false;
        }
        let left = self.detach(left, [Node::Expr(addend)]);
        let right = self.left_operand(factor.into(), addend);
        let addend = self.operand(addend, Want::Peek);
        self.emit(Instr::MulAdd { subtract: false, scalar, dst, addend, left, right });
        true
    }

    fn step(&mut self, left: Reg, step: &StepKind, dst: Reg) {
        match *step {
            StepKind::Binary(operator, scalar, ref right) => {
                let right = self.right_operand(operator, scalar, right);
                self.binary(operator, scalar, dst, left, right);
            }
            StepKind::Compare(comparison, scalar, ref right) => {
                let instr = match right.as_bits() {
                    Some(bits) => Instr::CompareImm { comparison, scalar, dst, left, bits },
                    None => Instr::Compare { comparison, scalar, dst, left, right: self.operand(right, Want::Peek) },
                };
                self.emit(instr);
            }
            StepKind::Unary(operator, scalar) => self.emit(Instr::Unary { operator, scalar, dst, src: left }),
            StepKind::Convert(ref from, ref to) => {
                self.emit(Instr::Convert { from: from.scalar(), to: to.scalar(), dst, src: left });
            }
            StepKind::Offset(ref index, scale) => {
                let bytes = match index.as_bits() {
                    Some(index) => Right::Bits(index.wrapping_mul(scale as u64)),
                    None => {
                        let index = self.operand(index, Want::Peek);
                        self.scaled(index, scale)
                    }
                };
                self.binary(Operator::Add, Scalar::U64, dst, left, bytes);
            }
        }
    }

    fn scaled(&mut self, index: Reg, scale: i64) -> Right {
        match i32::try_from(scale) {
            Ok(1) => Right::Register(index),
            Ok(scale) if scale != i32::MIN => Right::Scaled(index, scale),
            _ => Right::Product(index, self.invariant(Invariant::Bits(scale as u64))),
        }
    }

    pub fn right_operand(&mut self, operator: Operator, scalar: Scalar, right: &Expr) -> Right {
        let term = Term::from(right);
        if let Some(bits) = term.as_bits() {
            return Right::Bits(bits);
        }
        let is_sum = matches!(operator, Operator::Add | Operator::Sub);
        let is_wide = matches!(scalar, Scalar::I64 | Scalar::U64);
        let product = if is_wide {
            term.as_product(Scalar::I64).or(term.as_product(Scalar::U64))
        } else {
            term.as_product(scalar)
        };
        let Some((left, factor)) = product.filter(|_| is_sum) else { return Right::Register(self.term_operand(term)) };
        let (constant, variable) = match left.as_bits() {
            Some(bits) => (Some(bits), Term::from(factor)),
            None => (factor.as_bits(), left),
        };
        match constant {
            Some(scale) if is_wide => {
                let index = self.term_operand(variable);
                self.scaled(index, scale as i64)
            }
            Some(bits) => match self.hoist(Invariant::Bits(bits)) {
                Some(factor) => Right::Product(self.term_operand(variable), factor),
                None => Right::Register(self.term_operand(term)),
            },
            None => Right::Product(self.left_operand(left, factor), self.operand(factor, Want::Peek)),
        }
    }

    pub fn binary(&mut self, operator: Operator, scalar: Scalar, dst: Reg, left: Reg, right: Right) {
        let subtract = operator == Operator::Sub;
        self.emit(match right {
            Right::Register(right) => Instr::Binary { operator, scalar, dst, left, right },
            Right::Product(first, right) => Instr::MulAdd { subtract, scalar, dst, addend: left, left: first, right },
            Right::Scaled(index, scale) => {
                Instr::AddScaled { dst, address: left, index, scale: if subtract { -scale } else { scale } }
            }
            Right::Bits(bits) => {
                let is_shift = matches!(scalar, Scalar::U32 | Scalar::U64) && bits.is_power_of_two();
                let (operator, bits) = match operator {
                    Operator::Div if is_shift => (Operator::Shr, bits.trailing_zeros().into()),
                    Operator::Rem if is_shift => (Operator::And, bits - 1),
                    _ => (operator, bits),
                };
                Instr::BinaryImm { operator, scalar, dst, left, bits }
            }
        });
    }

    /// Converts `src` into `dst`, or leaves it where it is if its bits would not change.
    pub fn convert(&mut self, from: Scalar, to: Scalar, dst: Reg, src: Reg) -> Reg {
        if keeps_bits(from, to) {
            return src;
        }
        self.emit(Instr::Convert { from, to, dst, src });
        dst
    }
}
