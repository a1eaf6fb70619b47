//! Works in the constants that inlining has brought to an instruction.

use super::facts::Value;
use super::segment::Segment;
use crate::bytecode::{Comparison, Instr, Operator, Reg};

impl Segment {
    pub fn constant(&self, register: Reg) -> Option<u64> {
        match self.facts.unwritten(register) {
            Some(Value::Constant(bits)) => Some(bits),
            Some(Value::Offset(..)) => None,
            _ => self.written_constant(self.facts.origin(register)),
        }
    }

    /// An instruction with the same effect, which reads as few registers as may be.
    pub fn folded(&self, instr: Instr) -> Instr {
        self.simpler(instr).map_or(instr, |simpler| self.folded(simpler))
    }

    fn simpler(&self, instr: Instr) -> Option<Instr> {
        use Instr::*;
        let small = |register| i32::try_from(self.constant(register)? as i64).ok();
        Some(match instr {
            Convert { from, to, dst, src } => Immediate { dst, bits: from.convert(to, self.constant(src)?) },
            Unary { operator, scalar, dst, src } => {
                Immediate { dst, bits: operator.apply(scalar, self.constant(src)?) }
            }
            BinaryImm { operator, scalar, dst, left, bits } => {
                Immediate { dst, bits: operator.apply(scalar, self.constant(left)?, bits)? }
            }
            CompareImm { comparison, scalar, dst, left, bits } => {
                Immediate { dst, bits: comparison.holds(scalar, self.constant(left)?, bits).into() }
            }
            Binary { operator, scalar, dst, left, right } => match self.constant(right) {
                Some(0) if matches!(operator, Operator::Div | Operator::Rem) => return None,
                Some(bits) => BinaryImm { operator, scalar, dst, left, bits },
                None if commutes(operator) && !scalar.is_float() => {
                    BinaryImm { operator, scalar, dst, left: right, bits: self.constant(left)? }
                }
                None => return None,
            },
            Compare { comparison, scalar, dst, left, right } => {
                CompareImm { comparison, scalar, dst, left, bits: self.constant(right)? }
            }
            JumpIf { comparison, scalar, left, right, target } if !scalar.is_float() => match small(right) {
                Some(value) => JumpIfImm { comparison, scalar, left, value, target },
                None => {
                    JumpIfImm { comparison: comparison.swapped(), scalar, left: right, value: small(left)?, target }
                }
            },
            _ => return None,
        })
    }

    /// Whether a test against a constant jumps, if that is known.
    pub fn outcome(&self, test: Instr) -> Option<bool> {
        let Instr::JumpIfImm { comparison, scalar, left, value, .. } = test else { return None };
        if let Some(bits) = self.constant(left) {
            return Some(comparison.holds(scalar, bits, value as u64));
        }
        let tests_for_nil = value == 0 && matches!(comparison, Comparison::Eq | Comparison::Ne);
        self.facts.shapes(left).filter(|_| tests_for_nil).map(|_| comparison == Comparison::Ne)
    }
}

fn commutes(operator: Operator) -> bool {
    matches!(operator, Operator::Add | Operator::Mul | Operator::And | Operator::Or | Operator::Xor)
}
