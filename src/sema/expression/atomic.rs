//! The `__sync_` and `__atomic_` built-ins. Threads switch only at calls and loops, so plain reads and writes will do,
//! once every operand has been evaluated.

use mobjc_grammar::ast::{self, BinaryOp, Ident};

use super::assignment::Gives;
use super::{Access, Lvalue, Purpose, Value};
use crate::diagnostics::Span;
use crate::sema::Sema;
use crate::sema::report::{Outcome, counted, fail};
use crate::sema::tree::{Expr, ExprKind, Local, Place, Stmt, StmtKind};
use crate::types::Type;

#[derive(Clone, Copy)]
enum Operation {
    Fence,
    Load,
    Store,
    Clear,
    Exchange,
    Update {
        operator: BinaryOp,
        gives: Gives,
    },
    /// Gives the old value.
    CompareAndSwap,
    /// Gives whether it has swapped.
    TestAndSwap,
    /// Its expected value comes through a pointer, which on failure receives the real one.
    CompareExchange,
}

impl Operation {
    fn named(name: &str) -> Option<Self> {
        let name = name.strip_prefix("__sync_").or_else(|| name.strip_prefix("__atomic_"))?;
        Some(match name {
            "synchronize" | "thread_fence" | "signal_fence" => Self::Fence,
            "load_n" => Self::Load,
            "store_n" => Self::Store,
            "lock_release" | "clear" => Self::Clear,
            "lock_test_and_set" | "swap" | "exchange_n" => Self::Exchange,
            "bool_compare_and_swap" => Self::TestAndSwap,
            "val_compare_and_swap" => Self::CompareAndSwap,
            "compare_exchange_n" => Self::CompareExchange,
            _ if !name.contains("fetch") => return None,
            _ => {
                use BinaryOp::*;
                let operators = [("add", Add), ("sub", Subtract), ("or", BitOr), ("xor", BitXor), ("and", BitAnd)];
                let (_, operator) =
                    operators.into_iter().find(|(word, _)| name.split('_').any(|part| part == *word))?;
                Self::Update { operator, gives: if name.starts_with("fetch") { Gives::Old } else { Gives::New } }
            }
        })
    }

    /// Any arguments after these only say how memory is ordered.
    fn operands(self) -> usize {
        match self {
            Self::Fence => 0,
            Self::Load | Self::Clear => 1,
            Self::Store | Self::Exchange | Self::Update { .. } => 2,
            Self::CompareAndSwap | Self::TestAndSwap | Self::CompareExchange => 3,
        }
    }
}

impl Sema {
    /// `None` if `name` is not one of these built-ins.
    pub(super) fn atomic_built_in(
        &mut self,
        name: &Ident,
        arguments: &[ast::Expr],
        span: Span,
    ) -> Option<Outcome<Value>> {
        let operation = Operation::named(&name.name)?;
        let Some(arguments) = arguments.get(..operation.operands()) else {
            let wanted = counted(operation.operands(), "argument");
            return Some(fail(error!(name.span, "`{}` takes {wanted}", name.name)));
        };
        let mut statements = Vec::new();
        let operands =
            self.each(arguments, |sema, argument| sema.value(argument).map(|value| sema.held(value, &mut statements)));
        let result = operands.and_then(|operands| self.atomic(operation, &operands, &mut statements, span));
        Some(
            result
                .map(|Value { expr, ty }| Value::of(ExprKind::Statements(statements, Some(Box::new(expr))), ty, span)),
        )
    }

    fn atomic(&mut self, operation: Operation, operands: &[Value], out: &mut Vec<Stmt>, span: Span) -> Outcome<Value> {
        let [pointer, rest @ ..] = operands else { return Ok(Value::void(span)) };
        let target = self.dereference(pointer.clone(), span)?;
        let old = self.read(target.into())?;
        let old = self.held(old, out);
        let value = rest.last().cloned().unwrap_or_else(|| Value::integer(0, Type::INT, span));
        let (expected, on_failure) = match operation {
            Operation::Fence | Operation::Load => return Ok(old),
            Operation::Store | Operation::Clear | Operation::Exchange => {
                out.push(self.store_through(pointer, value, span)?.into());
                return Ok(old);
            }
            Operation::Update { operator, gives } => {
                let target = self.target_of(pointer, span)?;
                return self.update(target, operator, value, gives, span);
            }
            Operation::CompareAndSwap | Operation::TestAndSwap => (rest[0].clone(), Value::void(span).expr),
            Operation::CompareExchange => {
                let expected = self.target_of(&rest[0], span)?;
                (self.read(expected.into())?, self.store_through(&rest[0], old.clone(), span)?)
            }
        };
        let expected = Value::new(self.coerce(expected, &old.ty, Purpose::Assigning)?, old.ty.clone());
        let is_equal = self.binary(BinaryOp::Equal, old.clone(), expected, span)?.converted(&Type::BOOL);
        let is_equal = self.held(is_equal, out);
        let on_success = (is_equal.expr.clone(), self.store_through(pointer, value, span)?.into());
        out.push(Stmt { kind: StmtKind::If(vec![on_success], Some(Box::new(on_failure.into()))), span });
        Ok(if matches!(operation, Operation::CompareAndSwap) { old } else { is_equal })
    }

    /// Computes `value` into a hidden variable, so that it can be mentioned more than once.
    fn held(&self, value: Value, out: &mut Vec<Stmt>) -> Value {
        if value.expr.as_bits().is_some() || value.ty.is_void() {
            return value;
        }
        let span = value.span();
        let local = Local::from(self.plain_variable("operand".into(), &self.owning(value.ty.clone()), span));
        out.push(Stmt { kind: StmtKind::Declare(local.clone(), Some(value.expr)), span });
        Value::new(Place::local(&local, span).read(), value.ty)
    }

    fn target_of(&mut self, pointer: &Value, span: Span) -> Outcome<Lvalue> {
        let target = self.dereference(pointer.clone(), span)?;
        self.assignable(target.into(), Access::ReadAndWrite, span)
    }

    fn store_through(&mut self, pointer: &Value, value: Value, span: Span) -> Outcome<Expr> {
        let target = self.target_of(pointer, span)?;
        Ok(target.place.assign(self.coerce(value, &target.ty, Purpose::Assigning)?, span))
    }
}
