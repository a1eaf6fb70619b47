//! `[receiver selector:argument]`.

use std::rc::Rc;

use mobjc_grammar::ast::{self, Ident, Side, TypeOrExpr};

use super::receiver::Addressee;
use super::{Method, Owner};
use crate::bytecode::{Linkage, Symbol};
use crate::diagnostics::{Name, Span};
use crate::sema::Sema;
use crate::sema::declaration::Attributes;
use crate::sema::expression::{Callee, Value};
use crate::sema::report::{Outcome, fail};
use crate::sema::tree::{Call, Expr, ExprKind, Target};
use crate::sema::undeclared::Wanted;
use crate::types::{FunctionType, Type};

impl Sema {
    pub(in crate::sema) fn message(&mut self, message: &ast::Message, span: Span) -> Outcome<Value> {
        let to = self.addressee(&message.receiver);
        let arguments = self.each(&message.arguments, Self::argument_value);
        let (to, arguments) = self.both(to, arguments)?;
        let method = self.method_for(&to, &message.selector, &arguments)?;
        self.send(to, &method, message.selector.span, arguments, span)
    }

    fn addressee(&mut self, written: &TypeOrExpr) -> Outcome<Addressee> {
        match written {
            TypeOrExpr::Expr(expr) => self.named_receiver(expr).unwrap_or_else(|| {
                let value = match &expr.kind {
                    ast::ExprKind::Name(name) => {
                        let wanted = if name.starts_with(char::is_uppercase) { Wanted::Class } else { Wanted::Value };
                        self.name(&Ident { name: name.clone(), span: expr.span }, wanted)
                            .and_then(|operand| self.read(operand))?
                    }
                    _ => self.borrowed_value(expr)?,
                };
                self.receiver(value)
            }),
            TypeOrExpr::Type(name) => {
                let ty = self.valid_type_name(name)?;
                match ty.interface().or(ty.object()) {
                    Some(object) => self.class_receiver(object.clone(), name.span),
                    None => fail(error!(name.span, "`{ty}` is not a class, so it cannot receive messages")),
                }
            }
        }
    }

    /// Sends `method`, whose name is written at `place`.
    pub(super) fn send(
        &mut self,
        mut to: Addressee,
        method: &Method,
        place: Span,
        arguments: Vec<Value>,
        span: Span,
    ) -> Outcome<Value> {
        self.check_may_send(&to, method, place)?;
        let ty = self.signature_for(&to, method);
        let consumes_receiver = method.consumes_receiver && self.uses_arc();
        if method.traits.returns_inner_pointer && self.uses_arc() && to.receiver.as_super.is_none() {
            to.receiver.object = kept_until_pool_drains(to.receiver.object);
        }
        let target = Target::Method { receiver: to.receiver, selector: method.selector.clone(), consumes_receiver };
        let declared = Some(method.span).filter(|span| !span.is_library());
        self.finish_call(
            target,
            &Callee { name: &method.selector, ty: &ty, traits: &method.traits, declared },
            arguments,
            span,
        )
    }

    fn check_may_send(&mut self, to: &Addressee, method: &Method, span: Span) -> Outcome<()> {
        let selector = &method.selector;
        if self.cx.in_library {
            return Ok(());
        }
        if self.uses_arc() && (is_manual_counting(selector) || selector == "dealloc") {
            let reason = match selector.as_str() {
                "dealloc" if to.receiver.as_super.is_some() => "ARC calls it at the end of every `dealloc`",
                _ => "ARC does the counting",
            };
            let error = error!(span, "`{selector}` cannot be sent under ARC");
            return fail(error.help(format!("remove it, since {reason}, or count by hand with `-fno-objc-arc`")));
        }
        let is_own = matches!(&method.owner, Owner::Class(class) if self.cx.class.as_ref() == Some(class));
        if is_own { Ok(()) } else { method.traits.require_available(selector, span) }
    }

    /// The declaration to send a message by. Without ARC a missing one is guessed, with a warning.
    fn method_for(&mut self, to: &Addressee, selector: &Ident, arguments: &[Value]) -> Outcome<Rc<Method>> {
        if let Some(method) = self.known_method(to, &selector.name, arguments) {
            return Ok(method);
        }
        match to.object.class_name().filter(|class| self.class(class).is_none()) {
            // Any class answers `class`.
            Some(_) if to.side == Side::Class && selector.name == "class" => {}
            Some(class) => {
                let failure = self.only_named(class, "to send it messages", selector.span);
                self.fail_under_arc("-Wreceiver-forward-class", failure)?;
            }
            None => {
                let failure = self.no_such_method(to, selector);
                self.fail_under_arc("-Wobjc-method-access", failure)?;
            }
        }
        Ok(self.any_method(to.side, &selector.name, arguments).unwrap_or_else(|| {
            let ty = FunctionType { prototyped: false, ..FunctionType::new(Type::id(), Vec::new()) };
            Rc::new(Method::new(Owner::Class(Name::default()), to.side, selector, ty, Attributes::default()))
        }))
    }

    pub(super) fn known_method(&mut self, to: &Addressee, selector: &Name, arguments: &[Value]) -> Option<Rc<Method>> {
        self.declared_method(to, selector)
            .or_else(|| to.is_open.then(|| self.any_method(to.side, selector, arguments))?)
    }
}

fn kept_until_pool_drains(object: Expr) -> Expr {
    let target = Target::Function(Symbol { name: "objc_retainAutorelease".into(), linkage: Linkage::Library });
    let (span, arguments) = (object.span, vec![object]);
    let call = Call { target, arguments, is_variadic: false, returns_retained: false };
    Value::of(ExprKind::Call(Box::new(call)), Type::id(), span).expr
}

pub(super) fn is_manual_counting(selector: &str) -> bool {
    matches!(selector, "retain" | "release" | "autorelease" | "retainCount")
}
