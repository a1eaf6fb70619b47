//! Small functions of the library whose work takes an instruction or none.

use super::call::{Argument, Invocation, Via};
use super::generator::{Generator, nth, slots};
use super::ownership::{Want, peel};
use crate::bytecode::{Access, Callee, Comparison, Constant, Instr, Reg, Scalar, Symbol, UnaryOperator};
use crate::sema::tree::{Call, Expr, ExprKind, Repr};

/// What a `dispatch_once_t` holds then, as Apple's header has it.
const ONCE_IS_DONE: u64 = u64::MAX;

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

    /// Looks at the token first, so that the block is not made once it has run.
    pub fn try_once(&mut self, call: &Call, function: &Symbol, dst: Reg) -> bool {
        let [token, block] = &call.arguments[..] else { return false };
        if !matches!((&token.kind, &peel(block).kind), (ExprKind::Constant(Constant::Global(_), _), ExprKind::Block(_)))
        {
            return false;
        }
        let (done, state, address) = (self.new_label(), self.scratch(), self.pointee(token));
        self.emit_load(Access::Word, state, address);
        self.jump_if_bits(Comparison::Eq, Scalar::I64, state, ONCE_IS_DONE, done);
        self.settled(|this| {
            let invocation = Invocation::new(Via::Symbol, Callee::Function(function.clone()), &Repr::Void);
            this.invoke(invocation, &[Argument::Pending(token), Argument::Pending(block)], dst);
        });
        self.bind(done);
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
