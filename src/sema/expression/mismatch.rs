//! What to say about a value that does not suit the type that is wanted.

use super::{Purpose, Value};
use crate::diagnostics::{Diagnostic, Span};
use crate::sema::Sema;
use crate::sema::tree::ExprKind;
use crate::types::Type;

impl Sema {
    pub(super) fn mismatch(&self, value: &Value, to: &Type, purpose: Purpose) -> Diagnostic {
        let (from, to, span): (_, _, Span) = (&value.ty, to.unqualified(), value.span());
        let error = match purpose {
            Purpose::Initializing => error!(span, "a `{to}` is initialised with a `{from}`"),
            Purpose::Assigning => error!(span, "a `{from}` is assigned to a `{to}`"),
            Purpose::Returning => error!(span, "a `{from}` is returned where the result is a `{to}`"),
            Purpose::Collecting => error!(span, "a collection holds objects, and this is a `{from}`"),
            Purpose::Passing(callee) => error!(span, "`{callee}` takes a `{to}` here, not a `{from}`"),
        };
        let error = error.here(format!("expected `{to}`, found `{from}`"));
        if from.is_retainable() && to.is_arithmetic() {
            return value.hint_unboxing(error);
        }
        match self.advice(value, &to) {
            Some(advice) => error.help(advice),
            None => error,
        }
    }

    fn advice(&self, value: &Value, to: &Type) -> Option<String> {
        let from = &value.ty;
        let is_text = |ty: &Type| ty.pointee().is_some_and(|target| target.is_like(&Type::CHAR));
        if let (ExprKind::Block(_), Some((ours, theirs))) = (&value.expr.kind, from.function().zip(to.function()))
            && to.is_block()
            && ours.result.is_arithmetic()
            && theirs.result.is_arithmetic()
            && !ours.result.is_like(&theirs.result)
        {
            return Some(format!("write its result type after the `^`, as in `^{}`", theirs.result));
        }
        let advice = match (from.pointee(), to.pointee()) {
            _ if from.is_void() => "this gives no value",
            _ if to.is_retainable() && value.is_c_string_literal() => {
                "write `@` before the quotes to make an `NSString`"
            }
            _ if to.is_retainable() && is_text(from) => "make an `NSString` from a C string with `@(...)`",
            _ if to.object().and_then(|it| it.class_name()).is_some_and(|class| class == "NSString")
                && from.is_arithmetic() =>
            {
                "make a string from a number with `stringWithFormat:`"
            }
            _ if to.object().is_some() && from.is_arithmetic() => "make a number object with `@(...)`",
            _ if to.object().is_some() && from.is_record() => "wrap a struct in an `NSValue`",
            _ if is_text(to) && from.object().is_some() => "get the C string of an `NSString` with `UTF8String`",
            _ if to.is_like(&Type::CHAR) && value.is_c_string_literal() => "a character is written in single quotes",
            (_, Some(target)) if target.is_arithmetic() && value.expr.as_bits().is_some() => {
                "a number needs no `*` in its type"
            }
            (_, Some(target)) if target.is_like(from) || target.is_arithmetic() && from.is_arithmetic() => {
                "take its address with `&`, or remove the `*` from the type"
            }
            (Some(target), _) if target.is_like(to) => "read what it points to with `*`",
            (Some(_), None) | (None, Some(_)) if self.uses_arc() && (from.is_retainable() || to.is_retainable()) => {
                return Some(format!("under ARC this needs a bridged cast: `(__bridge {to})`"));
            }
            (Some(ours), Some(theirs))
                if ours.lifetime() != theirs.lifetime() && ours.is_retainable() && theirs.is_retainable() =>
            {
                "the two pointers must agree on ownership, such as `__strong` or `__autoreleasing`"
            }
            _ if is_mutable_kind_of(to, from) => "make one that can be changed with `mutableCopy`",
            (Some(ours), Some(theirs)) if ours.is_const() && !theirs.is_const() => "this drops `const`",
            _ => return None,
        };
        Some(advice.into())
    }
}

/// Whether the one is `NSMutableArray *` and the other `NSArray *`, or their like.
fn is_mutable_kind_of(mutable: &Type, plain: &Type) -> bool {
    let after = |prefix: &str, ty: &Type| Some(ty.object()?.class_name()?.strip_prefix(prefix)?.to_owned());
    after("NSMutable", mutable).is_some_and(|kind| after("NS", plain) == Some(kind))
}
