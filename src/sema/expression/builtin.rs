//! The compiler's own functions. Those that need no special treatment are ordinary functions of the library.

use mobjc_grammar::ast::{self, FloatType, Ident};

use super::{Access, Lvalue, Operand, Purpose, Value, literal};
use crate::diagnostics::Span;
use crate::sema::Sema;
use crate::sema::context::Evaluation;
use crate::sema::report::{Outcome, counted, fail};
use crate::sema::scope::Entity;
use crate::sema::tree::{ExprKind, Place, PlaceKind};
use crate::types::Type;

impl Sema {
    /// `None` if `name` is not a built-in.
    pub(super) fn built_in(&mut self, name: &Ident, arguments: &[ast::Expr], span: Span) -> Option<Outcome<Value>> {
        if let Some(outcome) = self.atomic_built_in(name, arguments, span) {
            return Some(outcome);
        }
        let short = name.name.strip_prefix("__builtin_").or((name.name == "alloca").then_some("alloca"))?;
        let float = |value, ty| Ok(literal::float(value, ty, span));
        Some(match short {
            "va_start" => self.start_arguments(name, arguments, span),
            "va_end" => exactly(name, arguments).and_then(|[list]| Ok(self.value(list)?.converted(&Type::VOID))),
            "va_copy" => exactly(name, arguments)
                .and_then(|[to, from]| Ok(self.assignment(None, to, from, span)?.converted(&Type::VOID))),
            "expect" => exactly(name, arguments).and_then(|[value, _]| self.argument(name, value, &Type::LONG)),
            "assume" | "prefetch" => Ok(Value::void(span)),
            "return_address" => Ok(Value::integer(0, Type::SIZE, span).converted(&Type::VOID.pointer_to())),
            "constant_p" => exactly(name, arguments).and_then(|[value]| {
                let value = self.evaluated(Evaluation::Never, |sema| sema.value(value))?;
                Ok(Value::integer(value.expr.is_constant().into(), Type::INT, span))
            }),
            "alloca" => exactly(name, arguments).and_then(|[size]| {
                let size = self.argument(name, size, &Type::SIZE)?;
                Ok(Value::of(ExprKind::Alloca(Box::new(size.expr)), Type::VOID.pointer_to(), span))
            }),
            "inf" | "huge_val" => float(f64::INFINITY, FloatType::Double),
            "inff" | "huge_valf" => float(f64::INFINITY, FloatType::Float),
            "infl" | "huge_vall" => float(f64::INFINITY, FloatType::LongDouble),
            "nan" | "nanl" => float(f64::NAN, FloatType::Double),
            "nanf" => float(f64::NAN, FloatType::Float),
            "unreachable" | "trap" | "debugtrap" => self.call_library("abort", Vec::new(), span),
            _ if short.ends_with("_overflow") => self.checked_arithmetic(name, arguments, span),
            _ => {
                let target =
                    [name.name.as_str(), short].into_iter().find(|target| self.library.name(target).is_some())?;
                self.each(arguments, Self::value).and_then(|arguments| self.call_library(target, arguments, span))
            }
        })
    }

    /// Calls a function of the library, whether or not the program has imported it.
    pub(super) fn call_library(&mut self, name: &str, arguments: Vec<Value>, span: Span) -> Outcome<Value> {
        match self.import(name) {
            Some(Entity::Function(function)) => {
                function.traits.require_available(name, span)?;
                self.call_operand(&name.into(), Operand::Function(function, span), arguments, span)
            }
            _ => fail(error!(span, "there is no function named `{name}`")),
        }
    }

    fn argument(&mut self, callee: &Ident, argument: &ast::Expr, ty: &Type) -> Outcome<Value> {
        let value = self.value(argument)?;
        Ok(Value::new(self.coerce(value, ty, Purpose::Passing(&callee.name))?, ty.clone()))
    }

    fn start_arguments(&mut self, name: &Ident, arguments: &[ast::Expr], span: Span) -> Outcome<Value> {
        if !self.cx.bodies.last().is_some_and(|body| body.is_variadic) {
            return fail(error!(span, "`va_start` can only be used in a function whose parameters end with `...`"));
        }
        let [list] = exactly(name, arguments.get(..1).unwrap_or_default())?;
        let start = Value::of(ExprKind::VariadicArguments, Type::CHAR.pointer_to(), span);
        Ok(Value::new(self.argument_list(list)?.assign(start.expr, span), start.ty).converted(&Type::VOID))
    }

    pub(super) fn next_argument(&mut self, list: &ast::Expr, ty: &ast::TypeName, span: Span) -> Outcome<Value> {
        let (list, ty) = (self.argument_list(list)?, self.valid_type_name(ty)?.unqualified());
        if !ty.is_complete() || ty.is_variable_length() {
            return fail(error!(span, "an argument cannot have type `{ty}`"));
        }
        let value = Value::of(ExprKind::NextArgument(Box::new(list)), ty.promoted_argument(), span).converted(&ty);
        if !ty.is_array() {
            return Ok(value);
        }
        self.read(Lvalue::new(self.place(PlaceKind::Temporary(value.expr), &ty, span), ty).into())
    }

    fn argument_list(&mut self, list: &ast::Expr) -> Outcome<Place> {
        let operand = self.operand(list)?;
        match self.assignable(operand, Access::ReadAndWrite, list.span)? {
            Lvalue { place, ty, .. } if ty.is_like(&Type::CHAR.pointer_to()) => Ok(place),
            Lvalue { ty, .. } => fail(error!(list.span, "this must be a `va_list`, not a `{ty}`")),
        }
    }

    /// `__builtin_add_overflow` and its kin all go to one function, with the types spelt out as arguments.
    fn checked_arithmetic(&mut self, name: &Ident, arguments: &[ast::Expr], span: Span) -> Outcome<Value> {
        let [left, right, result] = exactly(name, arguments)?;
        let operators = [("add", b'+'), ("sub", b'-'), ("mul", b'*')];
        let Some((_, operator)) = operators.into_iter().find(|(word, _)| name.name.contains(word)) else {
            return fail(error!(name.span, "there is no function named `{}`", name.name));
        };
        let operands = [self.integer(left, "an operand")?, self.integer(right, "an operand")?];
        let result = self.value(result)?;
        let Some(kind) = result.ty.pointee().and_then(Type::int_kind) else {
            return fail(error!(result.span(), "this must point to an integer"));
        };
        let number = |number: u64| Value::integer(number, Type::INT, span);
        let mut arguments = vec![number(operator.into())];
        for operand in operands {
            let is_signed = operand.ty.int_kind().is_some_and(|kind| kind.is_signed());
            arguments.extend([operand.converted(&Type::SIZE), number(is_signed.into())]);
        }
        arguments.extend([result, number(kind.size()), number(kind.is_signed().into())]);
        self.call_library("__builtin_checked_arithmetic", arguments, span)
    }
}

fn exactly<'a, const N: usize>(name: &Ident, arguments: &'a [ast::Expr]) -> Outcome<&'a [ast::Expr; N]> {
    arguments.try_into().map_err(|_| error!(name.span, "`{}` takes {}", name.name, counted(N, "argument")).into())
}
