//! Calls of functions, function pointers and blocks, and the checking of arguments that messages share.

use mobjc_grammar::ast;

use super::{Operand, Purpose, Value};
use crate::bytecode::Linkage;
use crate::diagnostics::{Name, Span};
use crate::sema::Sema;
use crate::sema::context::Evaluation;
use crate::sema::declaration::Traits;
use crate::sema::report::{Outcome, counted, fail, valid};
use crate::sema::scope::Function;
use crate::sema::tree::{Call, Expr, ExprKind, Target};
use crate::sema::undeclared::Wanted;
use crate::types::{FunctionType, Type};

/// What arguments are checked against.
pub(in crate::sema) struct Callee<'a> {
    pub name: &'a Name,
    pub ty: &'a FunctionType,
    pub traits: &'a Traits,
    /// Where the program declares it.
    pub declared: Option<Span>,
}

impl Callee<'_> {
    fn check_count(&self, given: usize, span: Span) -> Outcome<()> {
        let Self { name, ty, declared, .. } = self;
        let wanted = ty.parameters.len();
        if given == wanted || given > wanted && (ty.variadic || !ty.prototyped) {
            return Ok(());
        }
        let (least, verb) = (if ty.variadic { "at least " } else { "" }, if given == 1 { "is" } else { "are" });
        let error = error!(span, "`{name}` takes {least}{}, but {given} {verb} given", counted(wanted, "argument"));
        fail(match declared {
            Some(declared) => error.label(*declared, "declared here"),
            None => error,
        })
    }
}

impl Sema {
    pub(super) fn call(&mut self, callee: &ast::Expr, arguments: &[ast::Expr], span: Span) -> Outcome<Value> {
        let (name, operand) = match &callee.without_parens().kind {
            ast::ExprKind::Name(name) => {
                let name = ast::Ident { name: name.clone(), span: callee.span };
                if let Some(built_in) = self.built_in(&name, arguments, span) {
                    return built_in;
                }
                (name.name.clone(), self.name(&name, Wanted::Function))
            }
            ast::ExprKind::Member(_, name) | ast::ExprKind::Arrow(_, name) => (name.name.clone(), self.operand(callee)),
            _ => ("the function".into(), self.operand(callee)),
        };
        let arguments = self.each(arguments, Self::argument_value);
        let (operand, arguments) = self.both(operand, arguments)?;
        let operand = match operand {
            Operand::Function(latest, place) if !latest.overloads.is_empty() => {
                Operand::Function(self.choose_overload(&name, &latest, &arguments, span)?, place)
            }
            other => other,
        };
        self.call_operand(&name, operand, arguments, span)
    }

    pub(super) fn call_operand(
        &mut self,
        name: &Name,
        operand: Operand,
        arguments: Vec<Value>,
        span: Span,
    ) -> Outcome<Value> {
        let is_property = matches!(operand, Operand::Property(_));
        let declared = if let Operand::Function(function, _) = &operand { Some(function.clone()) } else { None };
        if self.cx.evaluation == Evaluation::AtLoadTime
            && let Some(value) = declared.as_ref().and_then(|function| folded(function, &arguments, span))
        {
            return Ok(value);
        }
        let function = self.read(operand)?;
        let Some(mut ty) = function.ty.function().cloned() else {
            let error = error!(span, "a `{}` cannot be called", function.ty);
            return fail(if is_property {
                error.help(format!("leave out the `()`, or write `[receiver {name}]`"))
            } else {
                error
            });
        };
        let is_send = declared.is_some() && (name.starts_with("objc_msgSend") || name == "method_invoke");
        let is_imp = function.ty.alias().is_some_and(|alias| alias == "IMP");
        // These take on the signature of whichever method they reach.
        if (is_send || is_imp) && ty.parameters.len() <= 2 {
            let result = if is_send || ty.result.is_void() { Type::id() } else { ty.result.clone() };
            ty = FunctionType { prototyped: false, ..FunctionType::new(result, Vec::new()) }.into();
        }
        let target = match &declared {
            Some(declared) if !is_send => Target::Function(declared.symbol.clone()),
            _ if function.ty.is_block() => Target::Block(function.expr),
            _ => Target::Pointer(function.expr),
        };
        let traits = declared.as_ref().map(|declared| declared.traits.clone()).unwrap_or_default();
        if let Some(declared) = declared.as_ref().filter(|_| traits.never_returns || is_known_dead_end(name)) {
            self.dead_ends.insert(declared.symbol.clone());
        }
        let declared = declared.and_then(|_| self.find_at_file_scope(name)).map(|binding| binding.span);
        self.finish_call(target, &Callee { name, ty: &ty, traits: &traits, declared }, arguments, span)
    }

    pub(in crate::sema) fn finish_call(
        &mut self,
        target: Target,
        callee: &Callee,
        arguments: Vec<Value>,
        span: Span,
    ) -> Outcome<Value> {
        let ty = callee.ty;
        callee.check_count(arguments.len(), span)?;
        if ty.variadic {
            self.check_format(callee, &arguments);
            self.check_sentinel(callee, &arguments[ty.parameters.len()..], span);
        }
        let arguments = self.each(arguments.into_iter().enumerate(), |sema, (position, argument)| {
            let Some(parameter) = ty.parameters.get(position) else { return extra_argument(argument) };
            let argument = sema.coerce(argument, parameter, Purpose::Passing(callee.name))?;
            let (repr, span) = (argument.repr.clone(), argument.span);
            let is_given_away = ty.consumes(position) && sema.uses_arc();
            Ok(if is_given_away { Expr::new(ExprKind::GiveAway(Box::new(argument)), repr, span) } else { argument })
        })?;
        valid(&ty.result)?;
        if ty.result.is_record() && !ty.result.is_complete() {
            return fail(error!(span, "`{}` returns a `{}`, which is not defined", callee.name, ty.result));
        }
        let call = Call {
            target,
            arguments,
            is_variadic: ty.variadic || !ty.prototyped,
            returns_retained: ty.returns_retained,
        };
        Ok(Value::of(ExprKind::Call(Box::new(call)), ty.result.unqualified(), span))
    }

    fn check_sentinel(&mut self, callee: &Callee, extra: &[Value], span: Span) {
        let is_ended = extra.last().is_none_or(|last| last.expr.as_bits() == Some(0));
        if callee.traits.needs_sentinel && !is_ended {
            let warning = warning!(span, "the arguments of `{}` must end with `nil`", callee.name);
            self.warn("-Wsentinel", warning.help("add `, nil` after the last one"));
        }
    }
}

/// The value of a call that clang can work out in a constant expression.
fn folded(function: &Function, arguments: &[Value], span: Span) -> Option<Value> {
    let (ty, [argument]) = (function.ty.function().filter(|_| function.symbol.linkage == Linkage::Library)?, arguments)
    else {
        return None;
    };
    let kind = ty.parameters.first()?.int_kind();
    let bits = || Some(kind?.unsigned().wrap(argument.as_integer()? as i64) as u64);
    let value = match function.symbol.name.trim_start_matches("__builtin_").trim_end_matches('l') {
        "strlen" => argument.as_c_string_literal()?.iter().position(|&byte| byte == 0)? as u32,
        "popcount" => bits()?.count_ones(),
        "ctz" => bits()?.trailing_zeros(),
        "clz" => bits()?.leading_zeros() - (u64::BITS - kind?.bits()),
        _ => return None,
    };
    Some(Value::integer(value.into(), ty.result.clone(), span))
}

/// An argument that no parameter describes gets C's default promotions.
fn extra_argument(argument: Value) -> Outcome<Expr> {
    if argument.ty.is_void() {
        return fail(error!(argument.span(), "this argument has no value"));
    }
    let passed = argument.ty.promoted_argument();
    Ok(argument.converted(&passed).expr)
}

/// The C library's functions that never return, however they are declared.
fn is_known_dead_end(name: &str) -> bool {
    matches!(
        name,
        "abort" | "exit" | "_Exit" | "_exit" | "longjmp" | "pthread_exit" | "dispatch_main" | "objc_exception_throw"
    )
}
