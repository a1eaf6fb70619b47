//! Casts, and the bridges that carry ownership between ARC and C.

use mobjc_grammar::ast::{self, Qualifier};

use super::Value;
use crate::diagnostics::Span;
use crate::sema::Sema;
use crate::sema::declaration::by_pointer;
use crate::sema::report::{Outcome, fail};
use crate::sema::tree::{Expr, ExprKind, Target};
use crate::types::Type;

/// Whether a cast between ARC and C has to say `__bridge`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bridge {
    Required,
    Implied,
}

impl Sema {
    pub(super) fn cast(
        &mut self,
        written: &ast::TypeName,
        operand: &ast::Expr,
        bridge: Bridge,
        span: Span,
    ) -> Outcome<Value> {
        let to = self.valid_type_name(written);
        let lengths = std::mem::take(&mut self.cx.lengths.assignments);
        let value = self.borrowed_value(operand);
        let (to, value) = self.both(to, value)?;
        if let Some(union) = self.union_holding(&value, &to) {
            return Ok(Value::new(union, to.unqualified()));
        }
        let from = &value.ty;
        let mixes_float_and_pointer = from.is_float() && to.is_pointer() || from.is_pointer() && to.is_float();
        let is_possible = to.is_void()
            || to.is_record() && to.is_like(from)
            || to.is_scalar() && from.is_scalar() && !mixes_float_and_pointer;
        if !is_possible {
            by_pointer(&to, written.span)?;
            return fail(value.hint_unboxing(error!(span, "a `{from}` cannot be cast to `{to}`")));
        }
        let qualifiers = written.specifiers.qualifiers;
        let qualifiers = if bridge == Bridge::Implied && !value.is_c_string_literal() {
            qualifiers.with(Qualifier::Bridge)
        } else {
            qualifiers
        };
        let Value { expr, ty } = self.bridge(value, &to, qualifiers, span)?;
        Ok(Value::new(after(lengths, expr), ty))
    }

    fn bridge(&mut self, value: Value, to: &Type, written: ast::Qualifiers, span: Span) -> Outcome<Value> {
        let from = value.ty.clone();
        let leaves_arc = from.is_retainable() && to.pointee().is_some();
        let enters_arc = from.pointee().is_some() && to.is_retainable();
        if !self.uses_arc() || !leaves_arc && !enters_arc || value.expr.as_bits() == Some(0) {
            return Ok(value.converted(to));
        }
        let wrong_way =
            |used: &str, right: &str| fail(error!(span, "`{used}` goes the other way").help(format!("use `{right}`")));
        match (written.has(Qualifier::BridgeRetained), written.has(Qualifier::BridgeTransfer)) {
            (true, _) if enters_arc => wrong_way("__bridge_retained", "__bridge_transfer"),
            (_, true) if leaves_arc => wrong_way("__bridge_transfer", "__bridge_retained"),
            (true, _) => Ok(Value::of(ExprKind::GiveAway(Box::new(value.expr)), from, span).converted(to)),
            (_, true) => Ok(Value::of(ExprKind::TakeOver(Box::new(value.converted(to).expr)), to.unqualified(), span)),
            _ if written.has(Qualifier::Bridge) || self.cx.in_library || needs_no_bridge(&value, to) => {
                Ok(value.converted(to))
            }
            _ if value.is_c_string_literal() => {
                fail(error!(span, "a cast does not turn a C string into an object").help("write `@` before the quotes"))
            }
            _ => {
                let owning = if leaves_arc { "__bridge_retained" } else { "__bridge_transfer" };
                let error = error!(span, "under ARC, a cast from `{from}` to `{to}` must say who owns the object");
                fail(error.help(format!(
                    "write `(__bridge {to})` to leave ownership as it is, or `({owning} {to})` to move it"
                )))
            }
        }
    }
}

/// Clang knows the ownership rules of Core Foundation's `...Ref` types.
fn needs_no_bridge(value: &Value, to: &Type) -> bool {
    [&value.ty, to].into_iter().any(|ty| ty.is_core_foundation() || ty.is_counted_pointer())
        || value.is_lasting_object()
        || is_borrowed_from_core_foundation(value)
}

/// Whether `value` comes from one of Core Foundation's `Get` functions, and so becomes an object without a cast.
pub(super) fn is_borrowed_from_core_foundation(value: &Value) -> bool {
    let ExprKind::Call(call) = &value.expr.kind else { return false };
    matches!(&call.target, Target::Function(symbol) if symbol.name.starts_with("CF") && symbol.name.contains("Get"))
}

/// `value`, computed after the lengths of the array types that it mentions.
pub(super) fn after(lengths: Vec<Expr>, value: Expr) -> Expr {
    let span = value.span;
    let first = lengths.into_iter().reduce(|earlier, next| earlier.followed_by(next, span));
    match first {
        Some(first) => first.followed_by(value, span),
        None => value,
    }
}
