//! Instructions that touch nothing but registers.

use super::{F64, specialise, widest};
use crate::bytecode::Instr::*;
use crate::bytecode::{Comparison, Instr, Operator, Scalar, UnaryOperator};
use crate::vm::dispatch::carry::{Carried, UNFED};
use crate::vm::dispatch::cursor::{HandlerFn, handlers};
use crate::vm::fault;

/// For a division or remainder by a positive integer: 2⁶⁴ over the divisor, to multiply by instead.
pub fn reciprocal(instr: Instr) -> Option<u64> {
    let BinaryImm { operator: Operator::Div | Operator::Rem, scalar, bits, .. } = instr else { return None };
    (!scalar.is_float() && bits as i64 > 0).then(|| u64::MAX / bits)
}

pub(super) fn select(instr: Instr, carried: Carried) -> HandlerFn {
    match instr {
        Move { src, .. } => specialise!(move_one::<F>, F = (carried, [src]) => {1, 2}),
        MoveMany { count, .. } => specialise!(move_many::<N>, N = count => lengths),
        ZeroMany { count, .. } => specialise!(zero_many::<N>, N = count => lengths),
        Immediate { .. } => immediate,
        Constant { .. } => constant,

        Binary { operator, scalar: Scalar::F64, left, right, .. } => specialise!(
            binary::<O, F64, F>,
            O = operator => float_operators,
            F = (carried, [left, right]) => two_doubles
        ),
        Binary { operator, scalar, left, right, .. } => specialise!(
            binary::<O, S, F>,
            O = operator => operators,
            S = scalar => promoted_but_double,
            F = (carried, [left, right]) => {0x10, 0x01}
        ),
        BinaryImm { operator, scalar: Scalar::F64, left, .. } => {
            specialise!(binary_imm::<O, F64, F>, O = operator => float_operators, F = (carried, [left]) => {2, 1})
        }
        BinaryImm { operator, left, .. } if reciprocal(instr).is_some() => specialise!(
            divide_by_constant::<O, F>,
            O = operator => [Operator::Div; Operator::Rem],
            F = (carried, [left]) => {1}
        ),
        BinaryImm { operator, scalar, left, .. } => specialise!(
            binary_imm::<O, S, F>,
            O = operator => operators,
            S = scalar => promoted_but_double,
            F = (carried, [left]) => {1}
        ),
        MulAdd { subtract, scalar: Scalar::F64, addend, left, right, .. } => specialise!(
            mul_add::<O, F64, F>,
            O = subtract => flags,
            F = (carried, [addend, left, right]) => three_doubles
        ),
        MulAdd { subtract, scalar, addend, left, right, .. } => specialise!(
            mul_add::<O, S, F>,
            O = subtract => flags,
            S = scalar => promoted_but_double,
            F = (carried, [addend, left, right]) => {0x010, 0x001, 0x100}
        ),
        Unary { operator, scalar: Scalar::F64, src, .. } => {
            specialise!(unary::<O, F64, F>, O = operator => unary_operators, F = (carried, [src]) => {2, 1})
        }
        Unary { operator, scalar, .. } => {
            specialise!(unary::<O, S, UNFED>, O = operator => unary_operators, S = scalar => promoted_but_double)
        }
        Convert { from: Scalar::F64, to, src, .. } => {
            specialise!(convert::<F64, TO, F>, TO = to => scalars, F = (carried, [src]) => {2})
        }
        Convert { from, to, src, .. } => specialise!(
            convert::<FROM, TO, F>,
            FROM = widest(from) => widest_but_double,
            TO = to => scalars,
            F = (carried, [src]) => {1}
        ),

        Compare { comparison, scalar, .. } => {
            specialise!(compare::<C, S>, C = comparison => comparisons, S = widest(scalar) => widest)
        }
        CompareImm { comparison, scalar, .. } => {
            specialise!(compare_imm::<C, S>, C = comparison => comparisons, S = widest(scalar) => widest)
        }
        Select { comparison, scalar, left, right, .. } => specialise!(
            choose::<C, S, F>,
            C = comparison => comparisons,
            S = widest(scalar) => widest,
            F = (carried, [left, right]) => {0x10, 0x01}
        ),
        AddScaled { address, index, .. } => specialise!(
            add_scaled::<F>,
            F = (carried, [address, index]) => {0x10, 0x01}
        ),
        Extract { signed, .. } => specialise!(extract::<S>, S = signed => flags),
        Insert { .. } => insert,
        _ => unreachable!("`handlers::select` passes on only these"),
    }
}

handlers! {
    fn move_one<const F: usize>(vm, at, Move { dst, src }) {
        let [bits] = at.read::<F, _>([src]);
        at.set_and_next(vm, dst, bits)
    }

    fn move_many<const N: usize>(vm, at, MoveMany { dst, src, count }) {
        at.registers.from(dst).copy_few_from::<N>(at.registers.from(src), count.into());
        at.next(vm)
    }

    fn zero_many<const N: usize>(vm, at, ZeroMany { dst, count }) {
        at.registers.from(dst).slice(if N == 0 { count.into() } else { N }).fill(0);
        at.next(vm)
    }

    fn immediate(vm, at, Immediate { dst, bits }) {
        at.set_and_next(vm, dst, bits)
    }

    fn constant(vm, at, Constant { dst, .. }) {
        at.set_and_next(vm, dst, at.link())
    }

    fn binary<const O: usize, const S: usize, const F: usize>(vm, at, Binary { dst, left, right, .. }) {
        let [left, right] = at.read::<F, _>([left, right]);
        match Operator::ALL[O].apply(Scalar::ALL[S], left, right) {
            Some(bits) => at.with_result(Scalar::ALL[S], dst, bits).next(vm),
            None => at.hand_to(vm, division_by_zero),
        }
    }

    fn binary_imm<const O: usize, const S: usize, const F: usize>(vm, at, BinaryImm { dst, left, bits, .. }) {
        let [left] = at.read::<F, _>([left]);
        match Operator::ALL[O].apply(Scalar::ALL[S], left, bits) {
            Some(bits) => at.with_result(Scalar::ALL[S], dst, bits).next(vm),
            None => at.hand_to(vm, division_by_zero),
        }
    }

    /// Registers are extended, so a dividend without its top bit divides alike in every integer type.
    fn divide_by_constant<const O: usize, const F: usize>(vm, at, BinaryImm { dst, left, bits: divisor, .. }) {
        let [dividend] = at.read::<F, _>([left]);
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

    fn mul_add<const O: usize, const S: usize, const F: usize>(vm, at, MulAdd { dst, addend, left, right, .. }) {
        let (scalar, [addend, left, right]) = (Scalar::ALL[S], at.read::<F, _>([addend, left, right]));
        let product = Operator::Mul.apply(scalar, left, right).unwrap_or(0);
        at.with_result(scalar, dst, Operator::ALL[O].apply(scalar, addend, product).unwrap_or(0)).next(vm)
    }

    fn unary<const O: usize, const S: usize, const F: usize>(vm, at, Unary { dst, src, .. }) {
        let [operand] = at.read::<F, _>([src]);
        at.with_result(Scalar::ALL[S], dst, UnaryOperator::ALL[O].apply(Scalar::ALL[S], operand)).next(vm)
    }

    fn convert<const FROM: usize, const TO: usize, const F: usize>(vm, at, Convert { dst, src, .. }) {
        let [value] = at.read::<F, _>([src]);
        at.with_result(Scalar::ALL[TO], dst, Scalar::ALL[FROM].convert(Scalar::ALL[TO], value)).next(vm)
    }

    fn compare<const C: usize, const S: usize>(vm, at, Compare { dst, left, right, .. }) {
        at.set_and_next(vm, dst, Comparison::ALL[C].holds(Scalar::ALL[S], at.get(left), at.get(right)).into())
    }

    fn compare_imm<const C: usize, const S: usize>(vm, at, CompareImm { dst, left, bits, .. }) {
        at.set_and_next(vm, dst, Comparison::ALL[C].holds(Scalar::ALL[S], at.get(left), bits).into())
    }

    fn choose<const C: usize, const S: usize, const F: usize>(vm, at, Select { dst, left, right, then, otherwise, .. }) {
        let [left, right] = at.read::<F, _>([left, right]);
        let holds = Comparison::ALL[C].holds(Scalar::ALL[S], left, right);
        at.set_and_next(vm, dst, std::hint::select_unpredictable(holds, at.get(then), at.get(otherwise)))
    }

    fn add_scaled<const F: usize>(vm, at, AddScaled { dst, address, index, scale }) {
        let [address, index] = at.read::<F, _>([address, index]);
        at.set_and_next(vm, dst, address.wrapping_add(index.wrapping_mul(scale as u64)))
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
