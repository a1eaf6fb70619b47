//! `[receiver selector:argument]`.

use std::rc::Rc;

use mobjc_grammar::ast::{self, Ident, TypeOrExpr};
use mobjc_grammar::library;

use super::receiver::Addressee;
use super::{Method, Owner, sign};
use crate::bytecode::{Linkage, Symbol};
use crate::diagnostics::{Diagnostic, Name, Span};
use crate::sema::Sema;
use crate::sema::declaration::Attributes;
use crate::sema::expression::{Callee, Value};
use crate::sema::report::{Failure, Outcome, fail};
use crate::sema::tree::{Call, Expr, ExprKind, Target};
use crate::sema::undeclared::{Wanted, import_hint};
use crate::types::{FunctionType, ObjectType, Type};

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
            Some(_) if to.is_class && selector.name == "class" => {}
            Some(class) => {
                let failure = self.only_named(class, "to send it messages", selector.span);
                self.fail_under_arc("-Wreceiver-forward-class", failure)?;
            }
            None => {
                let failure = self.no_such_method(to, selector);
                self.fail_under_arc("-Wobjc-method-access", failure)?;
            }
        }
        Ok(self.any_method(to.is_class, &selector.name, arguments).unwrap_or_else(|| {
            let ty = FunctionType { prototyped: false, ..FunctionType::new(Type::id(), Vec::new()) };
            Rc::new(Method::new(Owner::Class(Name::default()), to.is_class, selector, ty, Attributes::default()))
        }))
    }

    pub(super) fn known_method(&mut self, to: &Addressee, selector: &Name, arguments: &[Value]) -> Option<Rc<Method>> {
        self.declared_method(to, selector)
            .or_else(|| to.is_open.then(|| self.any_method(to.is_class, selector, arguments))?)
    }

    /// Whether a syntax error may have hidden the member, or the class has had a mistake of its own.
    pub(super) fn may_be_hidden(&self, to: &Addressee, name: &str) -> bool {
        let reports = &self.pass.reports;
        let is_damaged = |class: &Name| {
            reports.was_skipped(class) || self.program_ancestry(class).any(|class| reports.was_skipped(&class.name))
        };
        let sender = to.receiver.as_super.as_ref().map(|sender| &sender.class);
        reports.was_skipped(name) || sender.or(to.object.class_name()).is_some_and(is_damaged)
    }

    fn no_such_method(&mut self, to: &Addressee, selector: &Ident) -> Failure {
        let Ident { name, span } = selector;
        if self.may_be_hidden(to, name) {
            return Failure::REPORTED;
        }
        let error = match to.is_open && to.object.class_name().is_none() {
            true => error!(*span, "no class or protocol declares a method `{name}`"),
            false => error!(*span, "`{}` has no method `{}{name}`", to.describe(), sign(to.is_class)),
        };
        let error = self.explain_missing_method(error, to, name);
        if error.help.is_some() || !self.may_suggest() {
            return error.into();
        }
        let candidates = match to.object.class_name() {
            None if to.is_open => self.all_selectors(to.is_class),
            _ => self.selectors_of(&to.object, to.is_class),
        };
        let first_part = |selector: &Name| selector.split(':').next().map(Name::from);
        let namesakes = candidates.iter().filter(|candidate| first_part(candidate) == first_part(name));
        let namesake = namesakes.min_by_key(|candidate| (strsim::osa_distance(candidate, name), *candidate)).cloned();
        match self.nearest(name, || candidates).or(namesake) {
            Some(near) => error.help(format!("did you mean `{near}`?")),
            None => self.point_to_declarer(error, to, name),
        }
        .into()
    }

    /// Adds advice for the usual reasons why a method that exists is not found.
    pub(super) fn explain_missing_method(&mut self, error: Diagnostic, to: &Addressee, selector: &Name) -> Diagnostic {
        let Some(class) = to.object.class_name().cloned() else { return error };
        if self.find_method(&to.object, !to.is_class, selector).is_some() {
            return error.help(match to.is_class {
                true if self
                    .cx
                    .method
                    .as_ref()
                    .is_some_and(|method| method.is_class_method && method.class == class) =>
                {
                    format!("`-{selector}` is for instances, and in a `+` method `self` is the class")
                }
                true => format!("`-{selector}` is for instances: make one with `[{class} new]`"),
                false => format!("`+{selector}` is a class method: send it to `{class}`"),
            });
        }
        let library = self.library;
        let unimported = self.search_classes(&class, |_, class| {
            library.header_name(library.method(library::Owner::Class(&class.name), to.is_class, selector)?.headers)
        });
        if let Some(header) = unimported {
            return error.help(import_hint(header));
        }
        let mutable = class.strip_prefix("NS").map(|rest| format!("NSMutable{rest}"));
        if let Some(mutable) = mutable
            .filter(|mutable| self.find_method(&ObjectType::instance_of(mutable), to.is_class, selector).is_some())
        {
            return error
                .help(format!("an `{class}` cannot be changed: use an `{mutable}`, such as `mutableCopy` gives"));
        }
        match self.root_class(&class).and_then(|root| self.program_class(&root)) {
            Some(root) => error
                .label(root.span, "this class has no superclass")
                .help(format!("declare it as `@interface {} : NSObject`", root.name)),
            None => error,
        }
    }

    fn point_to_declarer(&mut self, error: Diagnostic, to: &Addressee, selector: &Name) -> Diagnostic {
        let declared =
            self.classes.signatures.get(&(to.is_class, selector.clone())).and_then(|methods| methods.first());
        match declared.map(|method| &method.owner) {
            Some(Owner::Class(class)) => {
                error.help(format!("`{class}` has one; if that is what the receiver is, cast it to `{class} *`"))
            }
            Some(Owner::Protocol(protocol)) => {
                error.help(format!("the protocol `{protocol}` has one, but the receiver's type does not adopt it"))
            }
            None if to.object.class_name().is_none_or(|class| self.program_class(class).is_some()) => {
                error.help("declare it in an `@interface` above this")
            }
            None => error.help("if Apple's class has this method, mobjc's library does not"),
        }
    }
}

fn kept_until_pool_drains(object: Expr) -> Expr {
    let target = Target::Function(Symbol { name: "objc_retainAutorelease".into(), linkage: Linkage::Library });
    let (span, arguments) = (object.span, vec![object]);
    let call = Call { target, arguments, is_variadic: false, returns_retained: false, is_getter: false };
    Value::of(ExprKind::Call(Box::new(call)), Type::id(), span).expr
}

pub(super) fn is_manual_counting(selector: &str) -> bool {
    matches!(selector, "retain" | "release" | "autorelease" | "retainCount")
}
