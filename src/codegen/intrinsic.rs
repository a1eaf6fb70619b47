//! Small functions of the library whose work takes an instruction or none.

use super::generator::{Generator, nth, slots};
use super::ownership::Want;
use crate::bytecode::{Instr, Reg, UnaryOperator};
use crate::sema::tree::{Expr, Repr};

impl Generator<'_, '_> {
    /// Does the work of the library's function `name` in line, if it is one of these.
    pub fn try_intrinsic(&mut self, name: &str, arguments: &[Expr], result: &Repr, dst: Reg) -> bool {
        let (operator, is_for_floats) = match name {
            "abs" | "labs" | "llabs" => (UnaryOperator::Abs, false),
            "sqrt" | "sqrtf" => (UnaryOperator::Sqrt, true),
            "fabs" | "fabsf" => (UnaryOperator::Abs, true),
            "floor" | "floorf" => (UnaryOperator::Floor, true),
            "ceil" | "ceilf" => (UnaryOperator::Ceil, true),
            "NSMakeRange" | "CGPointMake" | "CGSizeMake" | "CGRectMake" | "CGVectorMake" | "NSMakePoint"
            | "NSMakeSize" | "NSMakeRect" => return self.try_make_struct(arguments, result, dst),
            _ => return false,
        };
        let ([argument], &Repr::Scalar(scalar)) = (arguments, result) else { return false };
        if scalar.is_float() != is_for_floats || scalar.size() < 4 || argument.repr != *result {
            return false;
        }
        let src = self.operand(argument, Want::Peek);
        self.emit(Instr::Unary { operator, scalar, dst, src });
        true
    }

    fn try_make_struct(&mut self, members: &[Expr], result: &Repr, dst: Reg) -> bool {
        let fits = members.len() == slots(result) && members.iter().all(|member| member.repr.size() == 8);
        for (index, member) in members.iter().enumerate().filter(|_| fits) {
            self.evaluate_into(member, Want::Peek, nth(dst, index));
        }
        fits
    }
}
