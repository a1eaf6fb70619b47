//! Constructors for expressions and places.
//!
//! They fold what is constant, so [`Expr::as_bits`] is the value of a constant expression, and they
//! extend a chain instead of nesting it, so ten thousand terms make a tree two levels deep.

use super::{Connective, Expr, ExprKind, Holding, Local, Place, PlaceKind, Repr, Step, StepKind, Stmt, StmtKind};
use crate::bytecode::{Comparison, Constant, Operator, Scalar, UnaryOperator};
use crate::diagnostics::Span;

impl Expr {
    pub fn new(kind: ExprKind, repr: Repr, span: Span) -> Self {
        Self { kind, repr, span }
    }

    /// An integer, cut to the width of `scalar`.
    pub fn integer(value: u64, scalar: Scalar, span: Span) -> Self {
        Self::new(ExprKind::Bits(scalar.wrap(value)), Repr::Scalar(scalar), span)
    }

    pub fn float(value: f64, scalar: Scalar, span: Span) -> Self {
        Self::new(ExprKind::Bits(scalar.float_bits(value)), Repr::Scalar(scalar), span)
    }

    pub fn constant(constant: Constant, repr: Repr, span: Span) -> Self {
        Self::new(ExprKind::Constant(constant, 0), repr, span)
    }

    pub fn as_bits(&self) -> Option<u64> {
        match self.kind {
            ExprKind::Bits(bits) => Some(bits),
            _ => None,
        }
    }

    /// Whether it holds as a condition, if that is known already.
    pub fn as_truth(&self) -> Option<bool> {
        match self.kind {
            ExprKind::Bits(bits) => Some(self.repr.scalar().convert(Scalar::Bool, bits) != 0),
            ExprKind::Constant(..) => Some(true),
            _ => None,
        }
    }

    /// Whether it can initialise a global. A block counts, so the caller must know that it captures nothing.
    pub fn is_constant(&self) -> bool {
        match &self.kind {
            ExprKind::Bits(_) | ExprKind::Constant(..) | ExprKind::Data(_) | ExprKind::Block(_) => true,
            ExprKind::Aggregate(parts) => parts.iter().all(|part| part.value.is_constant()),
            _ => false,
        }
    }

    /// The place that it reads, if that is all it does.
    pub fn as_place(&self) -> Option<&Place> {
        match &self.kind {
            ExprKind::Read(place) => Some(place),
            _ => None,
        }
    }

    /// Both operands have been converted to the promoted type `scalar`, except for a shift's count.
    pub fn binary(self, operator: Operator, scalar: Scalar, right: Self, span: Span) -> Self {
        let operands = self.as_bits().zip(right.as_bits());
        match operands.and_then(|(left, right)| operator.apply(scalar, left, right)) {
            Some(bits) => Self::new(ExprKind::Bits(bits), Repr::Scalar(scalar), span),
            None => self.then(StepKind::Binary(operator, scalar, right), Repr::Scalar(scalar), span),
        }
    }

    /// Gives an `int`. Pointers and objects compare as `U64` and need no conversion.
    pub fn compare(self, comparison: Comparison, scalar: Scalar, right: Self, span: Span) -> Self {
        match self.as_bits().zip(right.as_bits()) {
            Some((left, right)) => Self::truth(comparison.holds(scalar, left, right), span),
            None => self.then(StepKind::Compare(comparison, scalar, right), Repr::INT, span),
        }
    }

    /// The operand has been promoted.
    pub fn unary(self, operator: UnaryOperator, span: Span) -> Self {
        let (repr, scalar) = (self.repr.clone(), self.repr.scalar());
        match self.as_bits() {
            Some(bits) => Self::new(ExprKind::Bits(operator.apply(scalar, bits)), repr, span),
            None => self.then(StepKind::Unary(operator, scalar), repr, span),
        }
    }

    /// Any conversion between numbers, pointers, objects and blocks (as by `__bridge`), or to `void`.
    pub fn convert(mut self, to: Repr) -> Self {
        let span = self.span;
        if self.repr == to || to.is_aggregate() {
            return self;
        }
        let (from_scalar, to_scalar) = (self.repr.scalar(), to.scalar());
        match &mut self.kind {
            _ if to == Repr::Void => Self::new(ExprKind::Statements(vec![self.into()], None), to, span),
            ExprKind::Bits(bits) => Self::new(ExprKind::Bits(from_scalar.convert(to_scalar, *bits)), to, span),
            ExprKind::Constant(..) if to_scalar == Scalar::Bool => Self::integer(1, to_scalar, span),
            ExprKind::Constant(..) if matches!(to_scalar, Scalar::I64 | Scalar::U64) => Self { repr: to, ..self },
            ExprKind::Block(_) if to.is_retainable() => Self { repr: to, ..self },
            _ => {
                let step = StepKind::Convert(self.repr.clone(), to.clone());
                self.then(step, to, span)
            }
        }
    }

    /// `pointer + index`, for an integer of any type and elements of `scale` bytes. A negative scale subtracts.
    pub fn offset(self, index: Self, scale: i64, span: Span) -> Self {
        match (index.as_bits().map(|index| (index as i64).wrapping_mul(scale)), self.kind) {
            (Some(bytes), ExprKind::Bits(bits)) => {
                Self::new(ExprKind::Bits(bits.wrapping_add_signed(bytes)), Repr::Pointer, span)
            }
            (Some(bytes), ExprKind::Constant(constant, offset)) => {
                Self::new(ExprKind::Constant(constant, offset.wrapping_add(bytes)), Repr::Pointer, span)
            }
            (_, kind) => Self { kind, ..self }.then(StepKind::Offset(index, scale), Repr::Pointer, span),
        }
    }

    /// `!self`
    pub fn negated(self, span: Span) -> Self {
        match self.as_truth() {
            Some(holds) => Self::truth(!holds, span),
            None => Self::new(ExprKind::Not(Box::new(self)), Repr::INT, span),
        }
    }

    /// `self && right` or `self || right`.
    pub fn logical(self, connective: Connective, right: Self, span: Span) -> Self {
        let decisive = connective == Connective::Or;
        let operands = match (self.as_truth(), right.as_truth(), self.kind) {
            (Some(left), ..) if left == decisive => return Self::truth(left, span),
            (Some(_), Some(right), _) => return Self::truth(right, span),
            (.., ExprKind::Logical(inner, mut operands)) if inner == connective => {
                operands.push(right);
                operands
            }
            (.., kind) => vec![Self { kind, ..self }, right],
        };
        Self::new(ExprKind::Logical(connective, operands), Repr::INT, span)
    }

    /// `a ? b : c ? d : otherwise`, with every value converted to the type of `otherwise`.
    pub fn conditional(arms: Vec<(Self, Self)>, mut otherwise: Self, span: Span) -> Self {
        let mut undecided = Vec::new();
        for (condition, value) in arms {
            match condition.as_truth() {
                Some(true) => {
                    otherwise = value;
                    break;
                }
                Some(false) => {}
                None => undecided.push((condition, value)),
            }
        }
        if undecided.is_empty() {
            return otherwise;
        }
        let repr = otherwise.repr.clone();
        Self::new(ExprKind::Conditional(undecided, Box::new(otherwise)), repr, span)
    }

    /// `self ?: otherwise`, both converted to one type.
    pub fn or_else(self, otherwise: Self, span: Span) -> Self {
        let repr = otherwise.repr.clone();
        match self.as_truth() {
            Some(true) => self,
            Some(false) => otherwise,
            None => Self::new(ExprKind::OrElse(Box::new(self), Box::new(otherwise)), repr, span),
        }
    }

    /// `self, next`
    pub fn followed_by(self, next: Self, span: Span) -> Self {
        let repr = next.repr.clone();
        let mut sequence = match self.kind {
            ExprKind::Bits(_) => return next,
            ExprKind::Sequence(sequence) => sequence,
            _ => vec![self],
        };
        sequence.push(next);
        Self::new(ExprKind::Sequence(sequence), repr, span)
    }

    fn truth(holds: bool, span: Span) -> Self {
        Self::integer(holds.into(), Scalar::I32, span)
    }

    fn then(self, kind: StepKind, repr: Repr, span: Span) -> Self {
        let (first, mut steps) = match self.kind {
            ExprKind::Chain(first, steps) => (first, steps),
            _ => (Box::new(self), Vec::with_capacity(1)),
        };
        steps.push(Step { kind, span });
        Self::new(ExprKind::Chain(first, steps), repr, span)
    }
}

impl From<Expr> for Stmt {
    fn from(expr: Expr) -> Self {
        Self { span: expr.span, kind: StmtKind::Expr(expr) }
    }
}

impl Place {
    pub fn new(kind: PlaceKind, repr: Repr, holding: Holding, span: Span) -> Self {
        Self { kind, repr, holding, bits: None, span }
    }

    pub fn local(local: &Local, span: Span) -> Self {
        let holding = if local.repr.is_aggregate() { Holding::Plain } else { local.holding };
        Self::new(PlaceKind::Local(local.clone()), local.repr.clone(), holding, span)
    }

    pub fn as_local(&self) -> Option<&Local> {
        match &self.kind {
            PlaceKind::Local(local) => Some(local),
            _ => None,
        }
    }

    /// The whole that it is a member of, or else itself.
    pub fn root(&self) -> &Self {
        match &self.kind {
            PlaceKind::Member(base, _) => base.root(),
            _ => self,
        }
    }

    pub fn read(self) -> Expr {
        let (repr, span) = (self.repr.clone(), self.span);
        match self.kind {
            PlaceKind::Temporary(value) if self.holding == Holding::Plain => value,
            _ => Expr::new(ExprKind::Read(Box::new(self)), repr, span),
        }
    }

    pub fn assign(self, value: Expr, span: Span) -> Expr {
        let repr = self.repr.clone();
        Expr::new(ExprKind::Assign(Box::new(self), Box::new(value)), repr, span)
    }

    /// `&self`. It folds for globals, and for the members of a constant pointer, as `offsetof` needs.
    pub fn address(self, span: Span) -> Expr {
        match self.kind {
            PlaceKind::Global(symbol) => Expr::constant(Constant::Global(symbol), Repr::Pointer, span),
            PlaceKind::Deref(pointer) => pointer.convert(Repr::Pointer),
            PlaceKind::Member(base, 0) => base.address(span),
            PlaceKind::Member(base, offset) => {
                base.address(span).offset(Expr::integer(offset, Scalar::I64, span), 1, span)
            }
            _ => Expr::new(ExprKind::AddressOf(Box::new(self)), Repr::Pointer, span),
        }
    }
}
