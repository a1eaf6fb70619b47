//! Instructions that touch nothing but registers.

use super::length;
use crate::bytecode::Instr::*;
use crate::bytecode::{Comparison, Instr, Operator, Scalar, UnaryOperator};
use crate::vm::dispatch::cursor::handlers;
use crate::vm::fault;

/// For a division or remainder by a positive integer: 2⁶⁴ over the divisor, to multiply by instead.
pub fn reciprocal(instr: Instr) -> Option<u64> {
    let BinaryImm { operator: Operator::Div | Operator::Rem, scalar, bits, .. } = instr else { return None };
    (!scalar.is_float() && bits as i64 > 0).then(|| u64::MAX / bits)
}

#[inline(always)]
pub(super) fn multiply_and_add(operator: Operator, scalar: Scalar, addend: u64, left: u64, right: u64) -> Option<u64> {
    operator.apply(scalar, addend, Operator::Mul.apply(scalar, left, right)?)
}

handlers! {
    fn move_one(vm, at, Move { dst, src }) {
        at.set_and_next(vm, dst, at.get(src))
    }

    fn move_many<const N: usize>(vm, at, MoveMany { dst, src, count }) {
        at.registers.from(dst).copy_from(at.registers.from(src), length::<N>(count));
        at.next(vm)
    }

    fn zero_many<const N: usize>(vm, at, ZeroMany { dst, count }) {
        at.registers.from(dst).slice(length::<N>(count)).fill(0);
        at.next(vm)
    }

    fn immediate(vm, at, Immediate { dst, bits }) {
        at.set_and_next(vm, dst, bits)
    }

    fn constant(vm, at, Constant { dst, .. }) {
        at.set_and_next(vm, dst, at.link())
    }

    fn binary<const O: usize, const S: usize>(vm, at, Binary { dst, left, right, .. }) {
        match Operator::ALL[O].apply(Scalar::ALL[S], at.get(left), at.get(right)) {
            Some(bits) => at.set_and_next(vm, dst, bits),
            None => at.hand_to(vm, division_by_zero),
        }
    }

    fn binary_imm<const O: usize, const S: usize>(vm, at, BinaryImm { dst, left, bits, .. }) {
        match Operator::ALL[O].apply(Scalar::ALL[S], at.get(left), bits) {
            Some(bits) => at.set_and_next(vm, dst, bits),
            None => at.hand_to(vm, division_by_zero),
        }
    }

    /// Registers are extended, so a dividend without its top bit divides alike in every integer type.
    fn divide_by_constant<const O: usize>(vm, at, BinaryImm { dst, left, bits: divisor, .. }) {
        let dividend = at.get(left);
        if (dividend as i64) < 0 {
            return at.hand_to(vm, divide_in_full);
        }
        // The estimate is right, or one short.
        let estimate = ((u128::from(dividend) * u128::from(at.link())) >> 64) as u64;
        let rest = dividend - estimate * divisor;
        let result = match Operator::ALL[O] {
            Operator::Div => estimate + u64::from(rest >= divisor),
            _ => rest.min(rest.wrapping_sub(divisor)),
        };
        at.set_and_next(vm, dst, result)
    }

    #[inline(never)]
    fn divide_in_full(vm, at, BinaryImm { operator, scalar, dst, left, bits }) {
        at.set_and_next(vm, dst, operator.apply(scalar, at.get(left), bits).unwrap_or(0))
    }

    #[cold]
    #[inline(never)]
    fn division_by_zero(vm, at) {
        at.fail(vm, fault("division by zero"))
    }

    fn mul_add<const O: usize, const S: usize>(vm, at, MulAdd { dst, addend, left, right, .. }) {
        let sum = multiply_and_add(Operator::ALL[O], Scalar::ALL[S], at.get(addend), at.get(left), at.get(right));
        at.set_and_next(vm, dst, sum.unwrap_or(0))
    }

    fn unary<const O: usize, const S: usize>(vm, at, Unary { dst, src, .. }) {
        at.set_and_next(vm, dst, UnaryOperator::ALL[O].apply(Scalar::ALL[S], at.get(src)))
    }

    fn convert<const FROM: usize, const TO: usize>(vm, at, Convert { dst, src, .. }) {
        at.set_and_next(vm, dst, Scalar::ALL[FROM].convert(Scalar::ALL[TO], at.get(src)))
    }

    fn compare<const C: usize, const S: usize>(vm, at, Compare { dst, left, right, .. }) {
        at.set_and_next(vm, dst, Comparison::ALL[C].holds(Scalar::ALL[S], at.get(left), at.get(right)).into())
    }

    fn compare_imm<const C: usize, const S: usize>(vm, at, CompareImm { dst, left, bits, .. }) {
        at.set_and_next(vm, dst, Comparison::ALL[C].holds(Scalar::ALL[S], at.get(left), bits).into())
    }

    fn select<const C: usize, const S: usize>(vm, at, Select { dst, left, right, then, otherwise, .. }) {
        let holds = Comparison::ALL[C].holds(Scalar::ALL[S], at.get(left), at.get(right));
        at.set_and_next(vm, dst, std::hint::select_unpredictable(holds, at.get(then), at.get(otherwise)))
    }

    fn add_scaled(vm, at, AddScaled { dst, address, index, scale }) {
        at.set_and_next(vm, dst, at.get(address).wrapping_add(at.get(index).wrapping_mul(scale as u64)))
    }

    fn extract<const SIGNED: usize>(vm, at, Extract { dst, src, shift, width, .. }) {
        let (at_top, unused) = (at.get(src) << (64 - shift - width), 64 - width);
        at.set_and_next(vm, dst, if SIGNED == 1 { (at_top as i64 >> unused) as u64 } else { at_top >> unused })
    }

    fn insert(vm, at, Insert { dst, src, shift, width }) {
        let mask = u64::MAX >> (64 - width) << shift;
        at.set_and_next(vm, dst, at.get(dst) & !mask | at.get(src) << shift & mask)
    }
}
