//! `return`, which also settles the result type of a block that does not state it.

use mobjc_grammar::ast;

use crate::diagnostics::Span;
use crate::sema::Sema;
use crate::sema::context::{Body, BodyKind};
use crate::sema::expression::{Purpose, Value};
use crate::sema::report::{Failure, Outcome, fail};
use crate::sema::tree::{Expr, StmtKind};
use crate::types::Type;

impl Body {
    /// The result type, now that something of type `returned` is returned.
    fn settle_result(&mut self, returned: Type) -> Type {
        // A block that begins with `return nil` takes its type from a later `return`.
        let is_undecided = self.infers_result
            && returned.is_retainable()
            && self.result.as_ref().and_then(Type::pointee).is_some_and(Type::is_void);
        match &self.result {
            Some(result) if !is_undecided => result.clone(),
            _ => {
                self.infers_result = true;
                self.result.insert(returned).clone()
            }
        }
    }
}

impl Sema {
    pub(super) fn return_statement(&mut self, written: Option<&ast::Expr>, span: Span) -> Outcome<StmtKind> {
        let value = written.map(|value| self.value(value)).transpose();
        let is_interactive = self.is_interactive();
        let body = self.cx.bodies.last_mut().ok_or(Failure::REPORTED)?;
        if body.kind == BodyKind::TopLevel && is_interactive {
            return fail(error!(span, "there is no function to return from"));
        }
        let result = body.settle_result(match &value {
            Ok(Some(value)) => value.ty.clone(),
            Ok(None) => Type::VOID,
            Err(_) => Type::ERROR,
        });
        let (kind, is_inferred) = (body.kind, body.infers_result);
        Ok(StmtKind::Return(match value? {
            Some(value) if result.is_void() => Some(self.unwanted_result(value, kind)?),
            Some(Value { expr, ty }) if is_inferred && result.is_integer() && ty.is_float() => {
                let error = error!(expr.span, "this block has returned a `{result}` before, and now returns a `{ty}`");
                return fail(error.help(format!("write its result type after the `^`, as in `^{ty}`")));
            }
            Some(value) => {
                self.warn_of_returned_local(&value, &result);
                Some(self.coerce(value, &result, Purpose::Returning)?)
            }
            None if result.is_void() || result.is_error() => None,
            None if kind == BodyKind::TopLevel => Some(Value::integer(0, Type::INT, span).expr),
            None => return fail(error!(span, "this `return` needs a value of type `{result}`")),
        }))
    }

    fn unwanted_result(&mut self, value: Value, kind: BodyKind) -> Outcome<Expr> {
        if value.ty.is_void() {
            return Ok(value.expr);
        }
        let noun = match kind {
            BodyKind::Block => "block",
            _ if self.cx.method.is_some() => "method",
            _ => "function",
        };
        let error = error!(value.span(), "this {noun} returns `void`, so it cannot return a value");
        fail(error.help(format!("remove the value, or make the result type `{}`", value.ty)))
    }
}
