//! `a ? b : c`, and the type that its two sides have in common.

use mobjc_grammar::ast;

use super::Value;
use crate::diagnostics::{Diagnostic, Span};
use crate::sema::Sema;
use crate::sema::report::{Outcome, fail};
use crate::sema::repr::repr;
use crate::sema::tree::Expr;
use crate::types::Type;

impl Sema {
    /// A chain nests to the right, so it is typed from its end. Arms stay in one flat list until their type changes.
    pub(super) fn conditional(
        &mut self,
        arms: &[ast::ConditionalArm],
        otherwise: &ast::Expr,
        span: Span,
    ) -> Outcome<Value> {
        let arms = self.each(arms, |sema, arm| {
            let (condition, value) = (sema.value(&arm.condition), arm.value.as_ref().map(|value| sema.value(value)));
            sema.both(condition, value.transpose())
        });
        let otherwise = self.value(otherwise);
        let (arms, mut result) = self.both(arms, otherwise)?;
        let mut pending = Vec::new();
        let close = |pending: &mut Vec<(Expr, Expr)>, last: Expr| {
            Expr::conditional(pending.drain(..).rev().collect(), last, span)
        };
        for (condition, value) in arms.into_iter().rev() {
            let rest_is_null = pending.is_empty() && result.is_null();
            let ty = self.common_type(value.as_ref().unwrap_or(&condition), &result, rest_is_null, span)?;
            if value.is_none() || repr(&ty) != result.expr.repr {
                result.expr = close(&mut pending, result.expr);
            }
            result = result.converted(&ty);
            match value {
                Some(value) => pending.push((condition.testable()?, value.converted(&ty).expr)),
                // The idiom `!block ?: block()`.
                None if ty.is_void() => pending.push((condition.testable()?, Value::void(span).expr)),
                None => {
                    let first = Value::new(condition.converted(&ty).testable()?, ty);
                    result.expr = first.expr.or_else(result.expr, span);
                }
            }
        }
        Ok(Value::new(close(&mut pending, result.expr), result.ty))
    }

    fn common_type(&mut self, first: &Value, second: &Value, second_is_null: bool, span: Span) -> Outcome<Type> {
        let (ours, theirs) = (&first.ty, &second.ty);
        if let Some(ty) = ours.common_arithmetic(theirs) {
            return Ok(ty);
        }
        let is_untyped = |ty: &Type| ty.pointee().is_some_and(Type::is_void);
        Ok(match (ours.pointee(), theirs.pointee()) {
            _ if ours.is_void() || theirs.is_void() => Type::VOID,
            _ if ours.is_pointer() && second_is_null => ours.clone(),
            _ if theirs.is_pointer() && first.is_null() => theirs.clone(),
            _ if ours.is_block() && ours.is_like(theirs) => ours.clone(),
            _ if ours.is_retainable() && theirs.is_retainable() => self.common_object_type(ours, theirs),
            // The name matters, since it says whether ARC knows the pointer for an object.
            _ if ours.is_core_foundation() && ours.alias() == theirs.alias() => ours.clone(),
            (Some(left), Some(right)) => {
                let is_alike = left.is_like(right);
                if !is_alike && !left.is_void() && !right.is_void() {
                    self.warn("-Wpointer-type-mismatch", mismatch(first, second, span));
                }
                if is_alike { left.clone() } else { Type::VOID }
                    .qualified(left.qualifiers)
                    .qualified(right.qualifiers)
                    .pointer_to()
            }
            _ if ours.is_like(theirs) => ours.clone(),
            _ if self.uses_arc() && (ours.is_retainable() || theirs.is_retainable()) => {
                return fail(mismatch(first, second, span));
            }
            _ if ours.is_pointer() && is_untyped(theirs) => theirs.clone(),
            _ if theirs.is_pointer() && is_untyped(ours) => ours.clone(),
            _ if ours.is_pointer() && theirs.is_integer() || ours.is_integer() && theirs.is_pointer() => {
                self.warn("-Wconditional-type-mismatch", mismatch(first, second, span));
                if ours.is_pointer() { ours.clone() } else { theirs.clone() }
            }
            _ => return fail(mismatch(first, second, span)),
        })
    }
}

fn mismatch(first: &Value, second: &Value, span: Span) -> Diagnostic {
    error!(span, "the two sides of `?:` have different types, `{}` and `{}`", first.ty, second.ty)
}
