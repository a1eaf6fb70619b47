//! A view of the beginning of a chain, so that patterns can be matched from its last step backwards.

use crate::bytecode::{Operator, Scalar};
use crate::sema::tree::{Expr, ExprKind, Repr, Step, StepKind};

/// `first` with `steps` applied. It never ends in a conversion that leaves the register as it is.
#[derive(Clone, Copy, Debug)]
pub struct Term<'a> {
    pub first: &'a Expr,
    pub steps: &'a [Step],
}

impl<'a> From<&'a Expr> for Term<'a> {
    fn from(expr: &'a Expr) -> Self {
        match &expr.kind {
            ExprKind::Chain(first, steps) => Self::new(first, steps),
            _ => Self::new(expr, &[]),
        }
    }
}

impl<'a> Term<'a> {
    fn new(first: &'a Expr, steps: &'a [Step]) -> Self {
        let length = (0..steps.len()).rfind(|&index| !Self { first, steps }.is_idle(index)).map_or(0, |last| last + 1);
        Self { first, steps: &steps[..length] }
    }

    /// Whether the step at `index` needs no instruction.
    pub fn is_idle(self, index: usize) -> bool {
        match &self.steps[index].kind {
            StepKind::Convert(_, Repr::Scalar(Scalar::Bool)) => match index.checked_sub(1) {
                Some(previous) => matches!(self.steps[previous].kind, StepKind::Compare(..)),
                None => matches!(self.first.kind, ExprKind::Not(_) | ExprKind::Logical(..)),
            },
            StepKind::Convert(from, to) => keeps_bits(from.scalar(), to.scalar()),
            StepKind::Offset(index, scale) => *scale == 1 && index.as_bits() == Some(0),
            _ => false,
        }
    }

    /// What comes before the last step, and that step.
    pub fn split(self) -> Option<(Self, &'a StepKind)> {
        let (last, rest) = self.steps.split_last()?;
        Some((Self::new(self.first, rest), &last.kind))
    }

    /// The expression, if no step is left.
    pub fn as_expr(self) -> Option<&'a Expr> {
        self.steps.is_empty().then_some(self.first)
    }

    pub fn as_bits(self) -> Option<u64> {
        self.as_expr()?.as_bits()
    }

    /// The factors, if it is a product in `scalar`.
    pub fn as_product(self, scalar: Scalar) -> Option<(Self, &'a Expr)> {
        match self.split()? {
            (left, StepKind::Binary(Operator::Mul, computed_in, right)) if *computed_in == scalar => {
                Some((left, right))
            }
            _ => None,
        }
    }
}

/// Whether a register holds every value the same way before and after this conversion.
pub fn keeps_bits(from: Scalar, to: Scalar) -> bool {
    if from == to || from.is_float() || to.is_float() || to == Scalar::Bool {
        return from == to;
    }
    to.size() == 8 || from == Scalar::Bool || to.size() > from.size() && (to.is_signed() || !from.is_signed())
}

/// The amount that `operator` with `bits` adds, where wrapping round would be a mistake in the program.
pub fn increment(operator: Operator, scalar: Scalar, bits: u64) -> Option<i64> {
    match (operator, scalar) {
        (Operator::Add, Scalar::I32 | Scalar::I64 | Scalar::U64) => Some(bits as i64),
        (Operator::Sub, Scalar::I32 | Scalar::I64 | Scalar::U64) => Some((bits as i64).wrapping_neg()),
        _ => None,
    }
}
