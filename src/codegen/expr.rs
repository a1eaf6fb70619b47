//! Expressions: the ways to ask for a value, and the operators that choose between values.

use super::arithmetic::Right;
use super::assign::Outcome;
use super::branch::When;
use super::generator::{Generator, nth, slots};
use super::loops::Invariant;
use super::ownership::{Want, peel};
use crate::bytecode::{Comparison, Constant, Instr, Operator, Reg, Scalar};
use crate::sema::tree::{Expr, ExprKind, Node, Place, Repr, Stmt};

impl Generator<'_, '_> {
    /// Evaluates `expr` and says where it is: in `dst`, or in a lower register that must not be changed.
    ///
    /// Unless the value is an aggregate, `dst` is written last, so it may be a variable that `expr` reads.
    pub fn produce(&mut self, expr: &Expr, want: Want, dst: Reg) -> Reg {
        let (top, outer_span) = (self.top, std::mem::replace(&mut self.span, expr.span));
        let is_managed = self.is_managed(&expr.repr);
        let mut register = match (is_managed && self.gives_reference(expr, want), want) {
            (true, Want::Own) => self.compute(expr, Want::Own, dst),
            (true, _) => self.temporary(&expr.repr, |this, dst| this.compute(expr, Want::Own, dst)),
            (false, Want::Own) if is_managed => {
                let spare = self.reserve(slots(&expr.repr));
                let src = self.compute(expr, Want::Peek, spare);
                self.retain(dst, src, &peel(expr).repr);
                dst
            }
            (false, _) => self.compute(expr, if is_managed { want } else { Want::Peek }, dst),
        };
        if register.index() >= top {
            self.copy(dst, register, slots(&expr.repr));
            register = dst;
        }
        (self.top, self.span) = (top, outer_span);
        register
    }

    pub fn evaluate_into(&mut self, expr: &Expr, want: Want, dst: Reg) {
        let src = self.produce(expr, want, dst);
        self.at(expr.span, |this| this.copy(dst, src, slots(&expr.repr)));
    }

    /// Evaluates `expr` wherever is cheapest, taking registers from the stack if it needs to.
    pub fn operand(&mut self, expr: &Expr, want: Want) -> Reg {
        if let Some(register) = self.hoisted_constant(expr) {
            return register;
        }
        let top = self.top;
        let dst = self.reserve(slots(&expr.repr));
        let register = self.produce(expr, want, dst);
        if register != dst {
            self.top = top;
        }
        register
    }

    /// In a loop, the register that holds this number, literal, class or address.
    pub fn hoisted_constant(&mut self, expr: &Expr) -> Option<Reg> {
        self.hoisted.as_ref()?;
        let value = match &expr.kind {
            ExprKind::Bits(bits) if !expr.repr.is_aggregate() => Invariant::Bits(*bits),
            ExprKind::Constant(constant, offset) if !matches!(constant, Constant::Block(_)) => {
                Invariant::Constant(self.constant_id(constant), (*offset).try_into().ok()?)
            }
            _ => return None,
        };
        self.hoist(value)
    }

    /// As `produce`, for a full expression.
    pub fn produce_full(&mut self, expr: &Expr, want: Want, dst: Reg) -> Reg {
        let top = self.top;
        self.full_expression(Node::Expr(expr), |this| {
            let register = this.produce(expr, want, dst);
            if register.index() < top {
                return register;
            }
            this.copy(dst, register, slots(&expr.repr));
            dst
        })
    }

    /// Evaluates a full expression for its effects.
    pub fn discard_full(&mut self, expr: &Expr) {
        self.full_expression(Node::Expr(expr), |this| this.discard(expr));
    }

    fn discard(&mut self, expr: &Expr) {
        let (top, outer_span) = (self.top, std::mem::replace(&mut self.span, expr.span));
        match &expr.kind {
            ExprKind::Bits(_) | ExprKind::Constant(..) => {}
            ExprKind::Assign(place, value) => _ = self.assign(place, value, Outcome::Discarded),
            ExprKind::Update(update) => _ = self.update(update, None),
            ExprKind::Sequence(exprs) => exprs.iter().for_each(|expr| self.discard(expr)),
            ExprKind::Logical(..) => {
                let end = self.new_label();
                self.branch(expr, When::True, end);
                self.bind(end);
            }
            ExprKind::Conditional(arms, otherwise) => self.choose(arms, otherwise, Self::discard),
            ExprKind::Read(place) if place.as_local().is_some() || expr.repr == Repr::Void => {
                Node::Place(place).for_each_child(|child| {
                    if let Node::Expr(pointer) = child {
                        self.discard(pointer);
                    }
                });
            }
            _ => _ = self.operand(expr, Want::Peek),
        }
        (self.top, self.span) = (top, outer_span);
    }

    /// `want` is `Own` exactly if the result must be a reference, which `gives_reference` has agreed to.
    fn compute(&mut self, expr: &Expr, want: Want, dst: Reg) -> Reg {
        match &expr.kind {
            ExprKind::Bits(bits) => self.emit(Instr::Immediate { dst, bits: *bits }),
            ExprKind::Constant(constant, offset) => self.constant(constant, *offset, dst),
            ExprKind::Aggregate(_) | ExprKind::Data(_) => self.build_in_registers(expr, dst),
            ExprKind::Read(place) => return self.read(place, want, dst),
            ExprKind::AddressOf(place) => {
                let address = self.address_of(place);
                return self.materialize(address, dst);
            }
            ExprKind::Assign(place, value) if want == Want::Own => {
                let src = self.assign(place, value, Outcome::Used);
                self.retain(dst, src, &expr.repr);
            }
            ExprKind::Assign(place, value) => return self.assign(place, value, Outcome::Used),
            ExprKind::Update(update) => return self.update(update, Some(dst)),
            ExprKind::Chain(first, _) if std::ptr::eq(peel(expr), &**first) => return self.produce(first, want, dst),
            ExprKind::Chain(..) => return self.chain(expr.into(), dst),
            ExprKind::Not(operand) => {
                let (scalar, left) = (operand.repr.scalar(), self.operand(operand, Want::Peek));
                self.emit(Instr::CompareImm { comparison: Comparison::Eq, scalar, dst, left, bits: 0 });
            }
            ExprKind::Logical(..) => self.truth(expr, dst),
            ExprKind::Conditional(arms, otherwise) => self.conditional(arms, otherwise, want, dst),
            ExprKind::OrElse(first, second) => self.or_else(first, second, want, dst),
            ExprKind::Sequence(exprs) => {
                let Some((last, others)) = exprs.split_last() else { return dst };
                others.iter().for_each(|expr| self.discard(expr));
                return self.produce(last, want, dst);
            }
            ExprKind::Statements(stmts, value) => self.statements(stmts, value.as_deref(), want, dst),
            ExprKind::Call(call) => self.call(call, &expr.repr, dst),
            ExprKind::Block(literal) => self.block_literal(literal, dst),
            ExprKind::Array(elements) => self.array_literal(elements, dst),
            ExprKind::Dictionary(entries) => self.dictionary_literal(entries, dst),
            ExprKind::GiveAway(object) => return self.produce(object, Want::Own, dst),
            // A write-back that is not an argument is only an address.
            ExprKind::TakeOver(pointer) | ExprKind::WriteBack(pointer, _) => {
                return self.produce(pointer, Want::Peek, dst);
            }
            ExprKind::VariadicArguments => return nth(Reg(0), self.function.signature.parameter_slots()),
            ExprKind::NextArgument(list) => return self.next_argument(list, &expr.repr),
            ExprKind::Alloca(size) => {
                let size = self.operand(size, Want::Peek);
                self.emit(Instr::NewLocalSized { dst, size });
            }
        }
        dst
    }

    fn constant(&mut self, constant: &Constant, offset: i64, dst: Reg) {
        let (constant, near) = (self.constant_id(constant), i32::try_from(offset));
        self.emit(Instr::Constant { dst, constant, offset: near.unwrap_or(0) });
        if near.is_err() {
            self.binary(Operator::Add, Scalar::U64, dst, dst, Right::Bits(offset as u64));
        }
    }

    fn conditional(&mut self, arms: &[(Expr, Expr)], otherwise: &Expr, want: Want, dst: Reg) {
        if let [(condition, then)] = arms
            && self.try_select(condition, then, otherwise, dst)
        {
            return;
        }
        self.choose(arms, otherwise, |this, value| this.evaluate_into(value, want, dst));
    }

    fn choose(&mut self, arms: &[(Expr, Expr)], otherwise: &Expr, mut evaluate: impl FnMut(&mut Self, &Expr)) {
        let end = self.new_label();
        for (condition, value) in arms {
            let next = self.new_label();
            self.branch(condition, When::False, next);
            self.settled(|this| evaluate(this, value));
            self.jump(end);
            self.bind(next);
        }
        self.settled(|this| evaluate(this, otherwise));
        self.bind(end);
    }

    fn or_else(&mut self, first: &Expr, second: &Expr, want: Want, dst: Reg) {
        let (result, end) = (self.scratch(), self.new_label());
        self.settled(|this| this.evaluate_into(first, want, result));
        self.jump_if_bits(Comparison::Ne, first.repr.scalar(), result, 0, end);
        self.settled(|this| this.evaluate_into(second, want, result));
        self.bind(end);
        self.copy(dst, result, 1);
    }

    fn statements(&mut self, stmts: &[Stmt], value: Option<&Expr>, want: Want, dst: Reg) {
        self.scoped(|this| {
            this.stmts(stmts, value);
            if let Some(value) = value {
                this.full_expression(Node::Expr(value), |this| this.evaluate_into(value, want, dst));
            }
        });
    }

    /// A `va_list` points at a row of registers' worth of bytes.
    fn next_argument(&mut self, list: &Place, repr: &Repr) -> Reg {
        let (value, spare) = (self.reserve(slots(repr)), self.scratch());
        let location = self.locate(list);
        let pointer = self.load(&location, Want::Peek, spare);
        self.load_plain(pointer.into(), repr, value);
        self.binary(Operator::Add, Scalar::U64, spare, pointer, Right::Bits(slots(repr) as u64 * 8));
        self.store(&location, spare, Want::Peek);
        value
    }
}
