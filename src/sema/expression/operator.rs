//! Unary and binary operators, on numbers and on pointers.

use mobjc_grammar::ast::{self, BinaryOp, UnaryOp};

use super::assignment::Gives;
use super::{Operand, Value};
use crate::bytecode::{Comparison, Operator, Scalar, UnaryOperator};
use crate::diagnostics::{Diagnostic, Span};
use crate::sema::Sema;
use crate::sema::report::{Failure, Outcome, fail};
use crate::sema::repr::scalar;
use crate::sema::tree::{Connective, Expr, ExprKind};
use crate::types::Type;

/// The three sorts of binary operator.
pub(super) enum Meaning {
    Compute(Operator),
    Compare(Comparison),
    Connect(Connective),
}

pub(super) fn meaning(operator: BinaryOp) -> Meaning {
    use Meaning::*;
    match operator {
        BinaryOp::Multiply => Compute(Operator::Mul),
        BinaryOp::Divide => Compute(Operator::Div),
        BinaryOp::Remainder => Compute(Operator::Rem),
        BinaryOp::Add => Compute(Operator::Add),
        BinaryOp::Subtract => Compute(Operator::Sub),
        BinaryOp::ShiftLeft => Compute(Operator::Shl),
        BinaryOp::ShiftRight => Compute(Operator::Shr),
        BinaryOp::BitAnd => Compute(Operator::And),
        BinaryOp::BitXor => Compute(Operator::Xor),
        BinaryOp::BitOr => Compute(Operator::Or),
        BinaryOp::Less => Compare(Comparison::Lt),
        BinaryOp::Greater => Compare(Comparison::Gt),
        BinaryOp::LessEqual => Compare(Comparison::Le),
        BinaryOp::GreaterEqual => Compare(Comparison::Ge),
        BinaryOp::Equal => Compare(Comparison::Eq),
        BinaryOp::NotEqual => Compare(Comparison::Ne),
        BinaryOp::And => Connect(Connective::And),
        BinaryOp::Or => Connect(Connective::Or),
    }
}

/// The type in which `operator` works on two numbers, if it can.
pub(super) fn working_type(operator: Operator, left: &Type, right: &Type) -> Option<Type> {
    let are_integers = left.is_integer() && right.is_integer();
    match operator {
        Operator::Add | Operator::Sub | Operator::Mul | Operator::Div => left.common_arithmetic(right),
        Operator::Shl | Operator::Shr => left.common_arithmetic(left).filter(|_| are_integers),
        _ => left.common_arithmetic(right).filter(|_| are_integers),
    }
}

/// The right operand as the instruction wants it. A shift's count keeps its own type.
pub(super) fn right_operand(operator: Operator, right: Value, working: &Type) -> Expr {
    if matches!(operator, Operator::Shl | Operator::Shr) {
        right.promoted().expr
    } else {
        right.converted(working).expr
    }
}

impl Sema {
    pub(super) fn unary(&mut self, operator: UnaryOp, written: &ast::Expr, span: Span) -> Outcome<Operand> {
        let operand = self.operand(written)?;
        let value = match operator {
            UnaryOp::Dereference => {
                let pointer = self.read(operand)?;
                return self.dereference(pointer, span).map(Operand::from);
            }
            UnaryOp::AddressOf => self.address_of(operand, span)?,
            UnaryOp::PreIncrement => self.step(operand, BinaryOp::Add, Gives::New, span)?,
            UnaryOp::PreDecrement => self.step(operand, BinaryOp::Subtract, Gives::New, span)?,
            UnaryOp::PostIncrement => self.step(operand, BinaryOp::Add, Gives::Old, span)?,
            UnaryOp::PostDecrement => self.step(operand, BinaryOp::Subtract, Gives::Old, span)?,
            UnaryOp::Not => Value::new(self.read(operand)?.testable()?.negated(span), Type::INT),
            UnaryOp::Plus => arithmetic_unary("+", None, self.read(operand)?, span)?,
            UnaryOp::Negate => arithmetic_unary("-", Some(UnaryOperator::Neg), self.read(operand)?, span)?,
            UnaryOp::Complement => arithmetic_unary("~", Some(UnaryOperator::Not), self.read(operand)?, span)?,
        };
        Ok(Operand::Value(value))
    }

    pub(super) fn operator_chain(&mut self, first: &ast::Expr, operations: &[ast::Operation]) -> Outcome<Value> {
        self.warn_of_misleading_operators(first, operations);
        let mut result = self.borrowed_value(first);
        for operation in operations {
            let right = self.borrowed_value(&operation.operand);
            result = self.both(result, right).and_then(|(left, right)| {
                if matches!(meaning(operation.operator), Meaning::Compare(_)) && !left.is_null() && !right.is_null() {
                    self.warn_of_comparison_with_literal([first, &operation.operand]);
                }
                let span = first.span.to(operation.operand.span);
                self.binary(operation.operator, left, right, span)
            });
        }
        result
    }

    pub(super) fn binary(&mut self, written: BinaryOp, left: Value, right: Value, span: Span) -> Outcome<Value> {
        let operator = match meaning(written) {
            Meaning::Connect(connective) => {
                return Ok(Value::new(left.testable()?.logical(connective, right.testable()?, span), Type::INT));
            }
            Meaning::Compare(comparison) => return self.comparison(comparison, written, left, right, span),
            Meaning::Compute(operator) => operator,
        };
        if let Some(ty) = working_type(operator, &left.ty, &right.ty) {
            self.warn_of_impossible_operand(operator, &ty, &right);
            let right = right_operand(operator, right, &ty);
            return Ok(Value::new(arithmetic(left.converted(&ty).expr, operator, scalar(&ty), right, span), ty));
        }
        match (operator, left.ty.pointee(), right.ty.pointee()) {
            (Operator::Add | Operator::Sub, Some(_), _) if right.ty.is_integer() => {
                self.offset(left, operator, right, span)
            }
            (Operator::Add, _, Some(_)) if left.ty.is_integer() => self.offset(right, operator, left, span),
            (Operator::Sub, Some(ours), Some(theirs)) if ours.is_like(theirs) => {
                let size = self.stride(&left.ty, span)?.converted(&Type::LONG).expr;
                let (left, right) = (left.converted(&Type::LONG).expr, right.converted(&Type::LONG).expr);
                let bytes = left.binary(Operator::Sub, Scalar::I64, right, span);
                let count = if matches!(size.as_bits(), Some(0 | 1)) {
                    bytes
                } else {
                    bytes.binary(Operator::Div, Scalar::I64, size, span)
                };
                Ok(Value::new(count, Type::LONG))
            }
            _ => fail(invalid_operands(written, &left, &right, span)),
        }
    }

    fn offset(&mut self, pointer: Value, operator: Operator, index: Value, span: Span) -> Outcome<Value> {
        let stride = self.stride(&pointer.ty, span)?;
        let (index, scale) = match stride.expr.as_bits() {
            Some(size) => (index.expr, size as i64),
            None => (in_bytes(index, stride, span), 1),
        };
        let scale = if operator == Operator::Sub { -scale } else { scale };
        Ok(Value::new(pointer.expr.offset(index, scale, span), pointer.ty))
    }

    /// How many bytes a pointer moves for each element.
    pub(super) fn stride(&mut self, pointer: &Type, span: Span) -> Outcome<Value> {
        let element = pointer.pointee().ok_or(Failure::REPORTED)?;
        if !element.is_complete() && !element.is_void() && !element.is_function() {
            return fail(error!(span, "a pointer to `{element}` cannot be moved, since the size of that is not known"));
        }
        Ok(Value::new(self.size_of(element, span), Type::SIZE))
    }

    fn comparison(
        &mut self,
        comparison: Comparison,
        written: BinaryOp,
        left: Value,
        right: Value,
        span: Span,
    ) -> Outcome<Value> {
        if let Some(ty) = left.ty.common_arithmetic(&right.ty) {
            let (left, right) = (left.converted(&ty).expr, right.converted(&ty).expr);
            return Ok(Value::new(left.compare(comparison, scalar(&ty), right, span), Type::INT));
        }
        let is_address = |value: &Value| value.ty.is_pointer() || value.ty.is_integer();
        if !is_address(&left) || !is_address(&right) {
            return fail(invalid_operands(written, &left, &right, span));
        }
        for (pointer, other) in [(&left, &right), (&right, &left)] {
            self.check_comparison_with_number(pointer, other, span)?;
        }
        Ok(Value::new(left.expr.compare(comparison, Scalar::U64, right.expr, span), Type::INT))
    }

    fn check_comparison_with_number(&mut self, pointer: &Value, other: &Value, span: Span) -> Outcome<()> {
        if other.ty.is_integer() && !other.is_null() && !pointer.is_null() {
            let headline = format!("this compares the address in a `{}` with a number", pointer.ty);
            if self.uses_arc() && pointer.ty.is_retainable() {
                return fail(pointer.hint_unboxing(Diagnostic::error(span, headline)));
            }
            self.warn("-Wpointer-integer-compare", Diagnostic::warning(span, headline));
        }
        Ok(())
    }

    fn warn_of_comparison_with_literal(&mut self, operands: [&ast::Expr; 2]) {
        use ast::ExprKind::*;
        let mut literals = operands.into_iter().filter_map(|operand| match &operand.kind {
            ObjcString(_) => Some((operand.span, "-Wobjc-string-compare", "isEqualToString:")),
            String(_) => Some((operand.span, "-Wstring-compare", "strcmp")),
            // There is only one `@YES`, and one `@NO`.
            Boxed(inner) if matches!(inner.kind, Bool(_)) => None,
            Boxed(_) | Array(_) | Dictionary(_) => Some((operand.span, "-Wobjc-literal-compare", "isEqual:")),
            _ => None,
        });
        let Some((span, flag, remedy)) = literals.next() else { return };
        let warning = warning!(span, "this compares the address of a literal, not its contents");
        self.warn(flag, warning.help(format!("use `{remedy}`")));
    }
}

/// `index` elements of `stride` bytes.
pub(super) fn in_bytes(index: Value, stride: Value, span: Span) -> Expr {
    let index = index.converted(&Type::SIZE).expr;
    if stride.expr.as_bits() == Some(1) { index } else { index.binary(Operator::Mul, Scalar::U64, stride.expr, span) }
}

/// An address that was cast to an integer stays a constant when a constant is added.
fn arithmetic(left: Expr, operator: Operator, scalar: Scalar, right: Expr, span: Span) -> Expr {
    match (&left.kind, operator, right.as_bits()) {
        (ExprKind::Constant(..), Operator::Add | Operator::Sub, Some(_)) => {
            let repr = left.repr.clone();
            left.offset(right, if operator == Operator::Add { 1 } else { -1 }, span).convert(repr)
        }
        _ => left.binary(operator, scalar, right, span),
    }
}

fn arithmetic_unary(spelling: &str, operator: Option<UnaryOperator>, operand: Value, span: Span) -> Outcome<Value> {
    if !(operand.ty.is_integer() || operand.ty.is_float() && operator != Some(UnaryOperator::Not)) {
        return fail(operand.hint_unboxing(error!(span, "`{spelling}` cannot be applied to a `{}`", operand.ty)));
    }
    let Value { expr, ty } = operand.promoted();
    Ok(Value::new(if let Some(operator) = operator { expr.unary(operator, span) } else { expr }, ty))
}

pub(super) fn invalid_operands(operator: BinaryOp, left: &Value, right: &Value, span: Span) -> Diagnostic {
    let error = error!(span, "`{}` cannot be applied to `{}` and `{}`", operator.spelling(), left.ty, right.ty);
    let is_string = |value: &Value| value.is_instance_of("NSString") || value.is_instance_of("NSMutableString");
    match operator {
        BinaryOp::Add if is_string(left) || is_string(right) => {
            error.help("join strings with `stringByAppendingString:` or `stringWithFormat:`")
        }
        BinaryOp::Remainder if left.ty.is_arithmetic() && right.ty.is_arithmetic() => {
            error.help("`%` is for integers; for floating-point numbers use `fmod`")
        }
        BinaryOp::Equal | BinaryOp::NotEqual if left.ty.is_record() => error.help("compare structs field by field"),
        _ => left.hint_unboxing(right.hint_unboxing(error)),
    }
}
