//! `=`, compound assignment, `++` and `--`, and what may stand on their left.

use mobjc_grammar::ast::{self, BinaryOp};

use super::operator::{Meaning, in_bytes, invalid_operands, meaning, right_operand, working_type};
use super::{Guard, Lvalue, Operand, Purpose, Value};
use crate::bytecode::{Operator, Scalar};
use crate::diagnostics::Span;
use crate::sema::Sema;
use crate::sema::report::{Failure, Outcome, fail};
use crate::sema::repr::scalar;
use crate::sema::tree::{Expr, ExprKind, Update};
use crate::types::Type;

/// What an assignment does with its target.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::sema) enum Access {
    Write,
    ReadAndWrite,
}

/// Which value of its target an update gives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Gives {
    Old,
    New,
}

impl Sema {
    pub(super) fn assignment(
        &mut self,
        operator: Option<BinaryOp>,
        target: &ast::Expr,
        value: &ast::Expr,
        span: Span,
    ) -> Outcome<Value> {
        let access = if operator.is_some() { Access::ReadAndWrite } else { Access::Write };
        let target = self.operand(target).and_then(|operand| self.assignable(operand, access, target.span));
        let value = self.value(value);
        let (target, value) = self.both(target, value)?;
        if let Some(operator) = operator {
            return self.update(target, operator, value, Gives::New, span);
        }
        let value = self.coerce(value, &target.ty, Purpose::Assigning)?;
        self.warn_of_doomed_object(&target, &value);
        Ok(Value::new(target.place.assign(value, span), target.ty.unqualified()))
    }

    /// `++` or `--`.
    pub(super) fn step(&mut self, operand: Operand, operator: BinaryOp, gives: Gives, span: Span) -> Outcome<Value> {
        let target = self.assignable(operand, Access::ReadAndWrite, span)?;
        self.update(target, operator, Value::integer(1, Type::INT, span), gives, span)
    }

    pub(super) fn update(
        &mut self,
        target: Lvalue,
        written: BinaryOp,
        value: Value,
        gives: Gives,
        span: Span,
    ) -> Outcome<Value> {
        let Meaning::Compute(operator) = meaning(written) else { return Err(Failure::REPORTED) };
        let value_type = target.value_type();
        let moves_pointer = matches!(operator, Operator::Add | Operator::Sub)
            && value_type.pointee().is_some()
            && value.ty.is_integer();
        let (scalar, operand) = match working_type(operator, &value_type, &value.ty) {
            Some(working) => {
                self.warn_of_impossible_operand(operator, &working, &value);
                (scalar(&working), right_operand(operator, value, &working))
            }
            None if moves_pointer => (Scalar::U64, in_bytes(value, self.stride(&value_type, span)?, span)),
            None => return fail(invalid_operands(written, &Value::new(target.place.read(), value_type), &value, span)),
        };
        let update = Update { place: target.place, operator, scalar, operand, is_postfix: gives == Gives::Old };
        Ok(Value::of(ExprKind::Update(Box::new(update)), target.ty, span).converted(&value_type))
    }

    /// The place that an operand names, if it can be changed.
    pub(in crate::sema) fn assignable(&mut self, operand: Operand, access: Access, span: Span) -> Outcome<Lvalue> {
        let lvalue = match operand {
            Operand::Property(property) => return self.property_place(*property, access),
            Operand::Place(lvalue) => *lvalue,
            Operand::Value(_) | Operand::Function(..) => {
                return fail(error!(span, "this cannot be assigned to").here("it is a value, not a variable"));
            }
        };
        let ty = &lvalue.ty;
        fail(match &lvalue.guard {
            _ if ty.is_array() => {
                error!(span, "an array cannot be assigned to").help("assign its elements, or use `memcpy` or `strcpy`")
            }
            _ if !ty.is_complete() => error!(span, "a `{ty}` cannot be assigned to"),
            _ if ty.is_const() => {
                let error =
                    error!(span, "this is `const`, so it cannot be changed").here(format!("its type is `{ty}`"));
                lvalue.place.as_local().into_iter().fold(error, |error, local| error.label(local.span, "declared here"))
            }
            Guard::None => return Ok(lvalue),
            Guard::Captured(name, declared) => {
                error!(span, "a block cannot change `{name}`, since it has only a copy of it")
                    .label(*declared, "declared here without `__block`")
                    .help(format!("declare `{name}` with `__block` to share it with the block"))
            }
            Guard::Temporary => {
                error!(span, "this field belongs to a temporary copy of the struct, so it cannot be assigned to")
                    .help("copy the struct to a variable, change that, and assign it back")
            }
            Guard::FixedSelf => error!(span, "under ARC, `self` can be assigned only in an initialiser")
                .help("the name of an initialiser is `init`, alone or followed by a capital letter"),
        })
    }

    /// A new object that only a weak or unretained variable holds dies at once.
    fn warn_of_doomed_object(&mut self, target: &Lvalue, value: &Expr) {
        use crate::types::Lifetime::{Unretained, Weak};
        let is_new = matches!(&value.kind, ExprKind::Call(call) if call.returns_retained);
        if is_new && self.uses_arc() && matches!(target.ty.lifetime(), Weak | Unretained) && !target.ty.is_class() {
            let warning = warning!(value.span, "this new object is released straight after the assignment");
            self.warn("-Warc-unsafe-retained-assign", warning.label(target.place.span, "this does not keep it alive"));
        }
    }
}
