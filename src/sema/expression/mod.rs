//! Expressions. Each is checked into an [`Operand`], and becomes a [`Value`] when something reads it.

mod access;
mod assignment;
mod atomic;
mod block;
mod builtin;
mod call;
mod cast;
mod conditional;
mod conversion;
mod format;
mod literal;
mod mismatch;
mod name;
mod operand;
mod operator;
mod overload;
mod type_query;

use mobjc_grammar::ast::{self, ExprKind};

pub(super) use assignment::Access;
pub(super) use call::Callee;
use cast::Bridge;
pub(super) use conversion::Purpose;
pub(super) use literal::c_string;
pub(super) use operand::{Guard, Lvalue, Operand, Value};

use super::Sema;
use super::context::Evaluation;
use super::report::{Failure, Outcome, fail};
use super::tree::Expr;
use super::undeclared::Wanted;
use crate::types::{Length, Lifetime, Type};

impl Sema {
    pub(super) fn operand(&mut self, expr: &ast::Expr) -> Outcome<Operand> {
        let span = expr.span;
        let value = match &expr.kind {
            ExprKind::Paren(inner) => return self.operand(inner),
            ExprKind::Name(name) => return self.name(&ast::Ident { name: name.clone(), span }, Wanted::Value),
            ExprKind::String(literal) => return Ok(literal::string(literal, span)),
            ExprKind::Unary(operator, operand) => return self.unary(*operator, operand, span),
            ExprKind::CompoundLiteral(ty, list) => return self.compound_literal(ty, list, span),
            ExprKind::Index(base, index) => return self.index(base, index, span),
            ExprKind::Member(base, name) => return self.member(base, name, span),
            ExprKind::Arrow(base, name) => return self.arrow(base, name, span),
            ExprKind::Generic(control, arms) => return self.generic_selection(control, arms),
            ExprKind::Choose(parts) => {
                let chosen = if self.integer_constant(&parts[0])? != 0 { &parts[1] } else { &parts[2] };
                return self.operand(chosen);
            }
            ExprKind::Encode(ty) => return Ok(c_string(&self.valid_type_name(ty)?.encode(), span)),
            ExprKind::Integer(value, ty) => literal::integer(*value, *ty, span),
            ExprKind::Float(value, ty) => literal::float(*value, *ty, span),
            ExprKind::Character(value, encoding) => literal::character(*value, *encoding, span),
            ExprKind::Bool(value) => Value::integer(u64::from(*value), Type::BOOL.named("BOOL".into(), None), span),
            ExprKind::Binary(first, operations) => self.operator_chain(first, operations)?,
            ExprKind::Assign { operator, target, value } => self.assignment(*operator, target, value, span)?,
            ExprKind::Conditional { arms, otherwise } => self.conditional(arms, otherwise, span)?,
            ExprKind::Comma(parts) => {
                let values = self.each(parts, Self::value)?.into_iter();
                let join = |left: Value, right: Value| Value::new(left.expr.followed_by(right.expr, span), right.ty);
                values.reduce(join).ok_or(Failure::REPORTED)?
            }
            ExprKind::Cast(ty, operand) => self.cast(ty, operand, Bridge::Required, span)?,
            ExprKind::Call(callee, arguments) => self.call(callee, arguments, span)?,
            ExprKind::SizeOf(subject) => self.size_query(subject, span)?,
            ExprKind::AlignOf(subject) => self.alignment_query(subject, span)?,
            ExprKind::OffsetOf(ty, path) => self.offset_query(ty, path, span)?,
            ExprKind::TypesCompatible(left, right) => {
                let same = self.valid_type_name(left)?.is_like(&self.valid_type_name(right)?);
                Value::integer(same.into(), Type::INT, span)
            }
            ExprKind::Statements(block) => self.statement_expression(block, span)?,
            ExprKind::VaArg(list, ty) => self.next_argument(list, ty, span)?,
            ExprKind::LabelAddress(label) => self.label_address(label, span)?,
            ExprKind::Block(literal) => self.block_literal(literal, span),
            ExprKind::Message(message) => self.message(message, span)?,
            ExprKind::ObjcString(text) => Value::string_object(text, span),
            ExprKind::Boxed(operand) => self.boxed(operand, span)?,
            ExprKind::Array(elements) => self.array_literal(elements, span)?,
            ExprKind::Dictionary(entries) => self.dictionary_literal(entries, span)?,
            ExprKind::Selector(selector) => Value::selector(selector, span),
            ExprKind::Protocol(name) => self.protocol_object(name, span)?,
            ExprKind::Invalid => return Err(Failure::REPORTED),
        };
        Ok(Operand::Value(value))
    }

    pub(super) fn value(&mut self, expr: &ast::Expr) -> Outcome<Value> {
        let operand = self.operand(expr)?;
        let mut value = self.read(operand)?;
        value.expr.span = expr.span;
        Ok(value)
    }

    /// An array of objects is passed as it is, since the temporary of an out-parameter would hold only its first.
    pub(super) fn argument_value(&mut self, expr: &ast::Expr) -> Outcome<Value> {
        if matches!(expr.without_parens().kind, ExprKind::Cast(..)) {
            return self.borrowed_value(expr);
        }
        let mut operand = self.operand(expr)?;
        if let Operand::Place(array) = &mut operand
            && let Some(element) = array.ty.element().filter(|element| element.qualifiers.lifetime == Lifetime::Strong)
        {
            array.ty = element.unqualified().array_of(Length::Unknown);
        }
        let Value { expr: value, ty } = self.read(operand)?;
        Ok(Value::new(Expr { span: expr.span, ..value }, ty))
    }

    /// An argument, or an operand of an operator. There a cast may cross between ARC and C without saying `__bridge`.
    pub(super) fn borrowed_value(&mut self, expr: &ast::Expr) -> Outcome<Value> {
        match &expr.without_parens().kind {
            ExprKind::Cast(ty, operand) => {
                let Value { expr: value, ty } = self.cast(ty, operand, Bridge::Implied, expr.span)?;
                Ok(Value::new(Expr { span: expr.span, ..value }, ty))
            }
            _ => self.value(expr),
        }
    }

    /// Something to test against zero.
    pub(super) fn condition(&mut self, expr: &ast::Expr) -> Outcome<Expr> {
        self.warn_of_assignment_as_condition(expr);
        self.value(expr)?.testable()
    }

    /// An integer, promoted. `role` names it in the report if it is something else.
    pub(super) fn integer(&mut self, expr: &ast::Expr, role: &str) -> Outcome<Value> {
        let value = self.value(expr)?;
        if !value.ty.is_integer() {
            return fail(value.hint_unboxing(error!(expr.span, "{role} must be an integer, not `{}`", value.ty)));
        }
        Ok(value.promoted())
    }

    pub(super) fn integer_constant(&mut self, expr: &ast::Expr) -> Outcome<i128> {
        let value = self.evaluated(Evaluation::AtLoadTime, |sema| sema.integer(expr, "this constant"))?;
        let error = || error!(expr.span, "this must be a constant").here("its value is known only at run time").into();
        value.as_integer().ok_or_else(error)
    }

    /// `self = [super init]` and `item = [enumerator nextObject]` are idioms, and parentheses show intent.
    fn warn_of_assignment_as_condition(&mut self, expr: &ast::Expr) {
        let ExprKind::Assign { operator: None, value, .. } = &expr.kind else { return };
        let is_idiom = |selector: &str| selector.starts_with("init") || selector == "nextObject";
        if !matches!(&value.kind, ExprKind::Message(message) if is_idiom(&message.selector.name)) {
            let warning = warning!(expr.span, "this condition assigns instead of comparing");
            self.warn("-Wparentheses", warning.help("write `==` to compare, or add parentheses if you mean to assign"));
        }
    }
}
