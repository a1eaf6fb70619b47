//! Questions about types: `sizeof`, `_Alignof`, `offsetof` and `_Generic`.

use mobjc_grammar::ast::{self, Designator, TypeOrExpr};

use super::cast::after;
use super::{Operand, Value};
use crate::bytecode::{Operator, Scalar};
use crate::diagnostics::Span;
use crate::sema::Sema;
use crate::sema::report::{Outcome, fail};
use crate::sema::tree::Expr;
use crate::types::{Length, Type, TypeKind};

impl Sema {
    pub(super) fn size_query(&mut self, subject: &TypeOrExpr, span: Span) -> Outcome<Value> {
        let ty = self.measurable_type(subject, span)?;
        if let TypeOrExpr::Expr(expr) = subject {
            self.warn_of_measured_parameter(expr);
        }
        let lengths = std::mem::take(&mut self.cx.lengths.assignments);
        Ok(Value::new(after(lengths, self.size_of(&ty, span)), Type::SIZE))
    }

    pub(super) fn alignment_query(&mut self, subject: &TypeOrExpr, span: Span) -> Outcome<Value> {
        Ok(Value::integer(self.measurable_type(subject, span)?.align(), Type::SIZE, span))
    }

    fn measurable_type(&mut self, subject: &TypeOrExpr, span: Span) -> Outcome<Type> {
        let ty = match subject {
            TypeOrExpr::Type(name) => self.valid_type_name(name)?,
            TypeOrExpr::Expr(expr) => self.type_of(expr)?,
        };
        match ty.kind() {
            TypeKind::Interface(_) => {
                fail(error!(span, "the size of a `{ty}` is known only at run time").help("use `class_getInstanceSize`"))
            }
            TypeKind::Array(..) | TypeKind::Record(_) if !ty.is_complete() => {
                fail(error!(span, "the size of `{ty}` is not known"))
            }
            _ => Ok(ty),
        }
    }

    /// The size in bytes, which for a variable-length array is computed from its hidden variables.
    pub(in crate::sema) fn size_of(&self, ty: &Type, span: Span) -> Expr {
        let number = |number| Expr::integer(number, Scalar::U64, span);
        let (element, length) = match ty.kind() {
            TypeKind::Array(element, Length::Variable(id)) => {
                (element, self.local_place(&self.lengths[id.0 as usize], span).read())
            }
            TypeKind::Array(element, Length::Fixed(length)) if element.is_variable_length() => {
                (element, number(*length))
            }
            _ => return number(ty.size()),
        };
        length.binary(Operator::Mul, Scalar::U64, self.size_of(element, span), span)
    }

    pub(super) fn offset_query(&mut self, ty: &ast::TypeName, path: &[Designator], span: Span) -> Outcome<Value> {
        let mut ty = self.valid_type_name(ty)?;
        let mut offset = Expr::integer(0, Scalar::U64, span);
        for step in path {
            let distance;
            (distance, ty) = match (step, ty.element()) {
                (Designator::Field(name), _) => {
                    let field = self.field_of(&ty, name)?;
                    (Expr::integer(field.offset, Scalar::U64, span), field.ty)
                }
                (Designator::Index(index), Some(element)) => {
                    let index = self.integer(index, "an index")?.converted(&Type::SIZE).expr;
                    (index.binary(Operator::Mul, Scalar::U64, self.size_of(element, span), span), element.clone())
                }
                _ => return fail(error!(span, "a `{ty}` has no elements")),
            };
            offset = offset.binary(Operator::Add, Scalar::U64, distance, span);
        }
        Ok(Value::new(offset, Type::SIZE))
    }

    pub(super) fn generic_selection(&mut self, control: &ast::Expr, arms: &[ast::GenericArm]) -> Outcome<Operand> {
        let ty = self.type_of(control)?.decayed();
        let types = self.each(arms, |sema, arm| arm.ty.as_ref().map(|name| sema.valid_type_name(name)).transpose())?;
        let matching = types.iter().position(|arm| arm.as_ref().is_some_and(|arm| arm.is_compatible(&ty)));
        match matching.or_else(|| types.iter().position(Option::is_none)) {
            Some(chosen) => self.operand(&arms[chosen].value),
            None => fail(error!(control.span, "this `_Generic` has no case for `{ty}`, and no `default`")),
        }
    }
}
