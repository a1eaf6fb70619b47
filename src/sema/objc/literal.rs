//! The literals that begin with `@`.

use mobjc_grammar::ast::{self, Ident};

use crate::bytecode::Constant;
use crate::diagnostics::{Name, Span};
use crate::sema::Sema;
use crate::sema::expression::{Purpose, Value, c_string};
use crate::sema::report::{Outcome, fail};
use crate::sema::tree::{Call, Expr, ExprKind, PlaceKind, Receiver, Target};
use crate::types::{FloatKind, IntKind, Type};

impl Value {
    pub fn string_object(text: &str, span: Span) -> Self {
        Self::constant(Constant::String(text.encode_utf16().collect()), Type::instance_of("NSString"), span)
    }

    pub fn selector(name: &Name, span: Span) -> Self {
        Self::constant(Constant::Selector(name.clone()), Type::SELECTOR, span)
    }
}

impl Sema {
    pub(in crate::sema) fn protocol_object(&mut self, name: &Name, span: Span) -> Outcome<Value> {
        self.require_protocol(&Ident { name: name.clone(), span })?;
        Ok(Value::constant(Constant::Protocol(name.clone()), Type::instance_of("Protocol"), span))
    }

    /// `@1` and `@(expression)`.
    pub(in crate::sema) fn boxed(&mut self, operand: &ast::Expr, span: Span) -> Outcome<Value> {
        let mut value = self.value(operand)?;
        if matches!(operand.without_parens().kind, ast::ExprKind::Character(_, ast::Encoding::Plain)) {
            value = value.converted(&Type::CHAR);
        }
        if let Some(selector) = number_factory(&value.ty) {
            return Ok(factory_call("NSNumber", selector, vec![value.expr], span));
        }
        if value.ty.pointee().is_some_and(|target| target.is_like(&Type::CHAR)) {
            return Ok(factory_call("NSString", "stringWithUTF8String:", vec![value.expr], span));
        }
        if value.ty.is_record() {
            let encoding = self.read(c_string(&value.ty.encode(), span))?.expr;
            let bytes = self.place(PlaceKind::Temporary(value.expr), &value.ty, span).address(span);
            return Ok(factory_call("NSValue", "valueWithBytes:objCType:", vec![bytes, encoding], span));
        }
        let error =
            error!(span, "`@(...)` makes an object from a number, a C string or a struct, not from a `{}`", value.ty);
        fail(if value.ty.is_retainable() { error.help("it is an object already, so remove the `@`") } else { error })
    }

    pub(in crate::sema) fn array_literal(&mut self, elements: &[ast::Expr], span: Span) -> Outcome<Value> {
        let elements = self.each(elements, Self::collection_element)?;
        Ok(Value::of(ExprKind::Array(elements), Type::instance_of("NSArray"), span))
    }

    pub(in crate::sema) fn dictionary_literal(
        &mut self,
        entries: &[(ast::Expr, ast::Expr)],
        span: Span,
    ) -> Outcome<Value> {
        let entries = self.each(entries, |sema, (key, value)| {
            let (key, value) = (sema.collection_element(key), sema.collection_element(value));
            sema.both(key, value)
        })?;
        Ok(Value::of(ExprKind::Dictionary(entries), Type::instance_of("NSDictionary"), span))
    }

    fn collection_element(&mut self, written: &ast::Expr) -> Outcome<Expr> {
        let value = self.value(written)?;
        if value.is_null() && value.ty.is_pointer() {
            let error = error!(written.span, "a collection literal cannot hold `nil`");
            return fail(error.help("remove it, or write `[NSNull null]` for an empty place"));
        }
        if value.ty.is_arithmetic() {
            let error = error!(written.span, "a collection holds objects, and this is a `{}`", value.ty);
            return fail(error.help("make a number object with `@`, as in `@1` or `@(count)`"));
        }
        self.coerce(value, &Type::id(), Purpose::Collecting)
    }
}

/// Whether this is a number, array or dictionary literal of constants, which Apple's clang lets initialise a global.
pub(in crate::sema) fn is_constant_literal(value: &Expr) -> bool {
    match &value.kind {
        ExprKind::Constant(Constant::String(_), _) => true,
        ExprKind::Array(elements) => elements.iter().all(is_constant_literal),
        ExprKind::Dictionary(entries) => {
            entries.iter().all(|(key, value)| is_constant_literal(key) && is_constant_literal(value))
        }
        ExprKind::Call(call) => match (&call.target, &call.arguments[..]) {
            (Target::Method { selector, .. }, [number]) => {
                selector.starts_with("numberWith") && number.as_bits().is_some()
            }
            _ => false,
        },
        _ => false,
    }
}

/// A message to a library class that gives one of its instances.
fn factory_call(class: &str, selector: &str, arguments: Vec<Expr>, span: Span) -> Value {
    let object = Value::constant(Constant::Class(class.into()), Type::class(), span).expr;
    let target = Target::Method {
        receiver: Receiver { object, as_super: None, declared_class: None },
        selector: selector.into(),
        consumes_receiver: false,
    };
    let call = Call { target, arguments, is_variadic: false, returns_retained: false };
    Value::of(ExprKind::Call(Box::new(call)), Type::instance_of(class), span)
}

fn number_factory(ty: &Type) -> Option<&'static str> {
    Some(match (ty.int_kind(), ty.float_kind()) {
        (Some(IntKind::Bool), _) => "numberWithBool:",
        (Some(IntKind::Char | IntKind::SignedChar), _) => "numberWithChar:",
        (Some(IntKind::UnsignedChar), _) => "numberWithUnsignedChar:",
        (Some(IntKind::Short), _) => "numberWithShort:",
        (Some(IntKind::UnsignedShort), _) => "numberWithUnsignedShort:",
        (Some(IntKind::Int), _) => "numberWithInt:",
        (Some(IntKind::UnsignedInt), _) => "numberWithUnsignedInt:",
        (Some(IntKind::Long), _) => "numberWithLong:",
        (Some(IntKind::UnsignedLong), _) => "numberWithUnsignedLong:",
        (Some(IntKind::LongLong), _) => "numberWithLongLong:",
        (Some(IntKind::UnsignedLongLong), _) => "numberWithUnsignedLongLong:",
        (_, Some(FloatKind::Float)) => "numberWithFloat:",
        (_, Some(_)) => "numberWithDouble:",
        (None, None) => return None,
    })
}
