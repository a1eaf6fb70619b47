//! Runs of `double` arithmetic, in which each result is handed to the next instruction in a machine register.
//!
//! Reading a float back from the frame takes several times as long as the arithmetic. Every result is
//! still stored, and every instruction keeps a handler that reads the frame, so a jump can land anywhere.

use super::arithmetic::multiply_and_add;
use super::specialise;
use crate::bytecode::Instr::{self, *};
use crate::bytecode::Scalar::F64;
use crate::bytecode::{Operator, Reg, UnaryOperator};
use crate::vm::Vm;
use crate::vm::dispatch::code::OpRef;
use crate::vm::dispatch::cursor::{Cursor, HandlerFn, Step};
use crate::vm::dispatch::thread::Registers;

/// Without tail calls a chain is a recursion, so it is cut at every multiple of this.
const LONGEST: usize = 64;

const BINARY: usize = 0;
const BINARY_IMM: usize = 1;
const MUL_ADD: usize = 2;
const UNARY: usize = 3;

/// A handler that is also given the previous result.
type FedFn = fn(&mut Vm, OpRef, Registers, i64, f64) -> Step;

struct Link {
    kind: usize,
    operator: usize,
    dst: Reg,
    sources: [Option<Reg>; 3],
}

impl Link {
    fn of(instr: Instr) -> Option<Self> {
        let (kind, operator, dst, sources) = match instr {
            Binary { operator, scalar: F64, dst, left, right } => {
                (BINARY, operator as usize, dst, [Some(left), Some(right), None])
            }
            BinaryImm { operator, scalar: F64, dst, left, .. } => {
                (BINARY_IMM, operator as usize, dst, [Some(left), None, None])
            }
            MulAdd { subtract, scalar: F64, dst, addend, left, right } => {
                (MUL_ADD, subtract.into(), dst, [left, right, addend].map(Some))
            }
            Unary { operator, scalar: F64, dst, src } => (UNARY, operator as usize, dst, [Some(src), None, None]),
            _ => return None,
        };
        (operator < 4).then_some(Self { kind, operator, dst, sources })
    }
}

/// The instruction after `index`, and a bit for each of its sources that is the result of the one at `index`.
fn fed_by(code: &[Instr], index: usize) -> Option<(Link, usize)> {
    let (result, next) = (Link::of(code[index])?.dst, Link::of(*code.get(index + 1)?)?);
    let fed = next.sources.iter().rfold(0, |bits, &source| bits << 1 | usize::from(source == Some(result)));
    (fed != 0 && !(index + 1).is_multiple_of(LONGEST)).then_some((next, fed))
}

/// If the instruction at `index` feeds the next: its handler, and for its `link` the one that the next is fed through.
pub fn select(code: &[Instr], index: usize) -> Option<(HandlerFn, u64)> {
    let ((next, fed), this) = (fed_by(code, index)?, Link::of(code[index])?);
    let first: HandlerFn = specialise!(K = this.kind, integer, specialise!(O = this.operator, integer, first::<K, O>));
    macro_rules! fed {
        ($kind:ident, $operators:tt, $masks:tt) => {
            specialise!(
                O = next.operator,
                $operators,
                specialise!(
                    F = fed,
                    $masks,
                    match fed_by(code, index + 1) {
                        Some(_) => step::<$kind, O, F, true> as FedFn,
                        None => step::<$kind, O, F, false>,
                    }
                )
            )
        };
    }
    // The last mask is also the one for any other, which merely reads the frame.
    let following = match next.kind {
        BINARY => fed!(BINARY, integer, [1 2 3, 0]),
        BINARY_IMM => fed!(BINARY_IMM, integer, [1, 0]),
        MUL_ADD => fed!(MUL_ADD, [0, 1], [1 2 3 4, 0]),
        _ => fed!(UNARY, integer, [1, 0]),
    };
    Some((first, following as usize as u64))
}

fn first<const KIND: usize, const O: usize>(vm: &mut Vm, op: OpRef, registers: Registers, fuel: i64) -> Step {
    step::<KIND, O, 0, true>(vm, op, registers, fuel, 0.0)
}

#[inline(always)]
fn step<const KIND: usize, const O: usize, const FED: usize, const FEEDS: bool>(
    vm: &mut Vm,
    op: OpRef,
    registers: Registers,
    fuel: i64,
    previous: f64,
) -> Step {
    let at = Cursor { op, registers, fuel };
    let source =
        |position: usize, register| if FED >> position & 1 == 1 { previous.to_bits() } else { at.get(register) };
    let (dst, bits) = match (KIND, op.instr) {
        (BINARY, Binary { dst, left, right, .. }) => {
            (dst, Operator::ALL[O].apply(F64, source(0, left), source(1, right)))
        }
        (BINARY_IMM, BinaryImm { dst, left, bits, .. }) => (dst, Operator::ALL[O].apply(F64, source(0, left), bits)),
        (MUL_ADD, MulAdd { dst, addend, left, right, .. }) => {
            (dst, multiply_and_add(Operator::ALL[O], F64, source(2, addend), source(0, left), source(1, right)))
        }
        (UNARY, Unary { dst, src, .. }) => (dst, Some(UnaryOperator::ALL[O].apply(F64, source(0, src)))),
        // SAFETY: `select` chose the kind from the instruction.
        _ => unsafe { std::hint::unreachable_unchecked() },
    };
    let bits = bits.unwrap_or(0);
    at.set(dst, bits);
    if !FEEDS {
        return at.next(vm);
    }
    // SAFETY: `select` gave the link for every instruction that feeds the next.
    let following = unsafe { std::mem::transmute::<usize, FedFn>(at.link() as usize) };
    following(vm, op.following(), registers, fuel, f64::from_bits(bits))
}
