//! Who receives a message, and which declaration of the method that implies.

use std::rc::Rc;

use mobjc_grammar::ast::{self, Ident, Side};

use super::implementation::have_same_shape;
use super::subtyping::argument_for;
use super::{Method, Owner};
use crate::bytecode::Constant;
use crate::diagnostics::{Name, Span};
use crate::sema::Sema;
use crate::sema::context::Evaluation;
use crate::sema::expression::Value;
use crate::sema::report::{Outcome, fail};
use crate::sema::scope::Entity;
use crate::sema::tree::{Place, Receiver, Super};
use crate::types::{FunctionType, ObjectBase, ObjectType, Placeholder, Type};

/// The receiver of a message, with what its static type says.
pub(in crate::sema) struct Addressee {
    pub receiver: Receiver,
    /// Where to look for methods. For a class, the type of its instances.
    pub object: ObjectType,
    pub side: Side,
    /// Whether it may be of any class, so that any declared method will do.
    pub is_open: bool,
    /// What `instancetype` means.
    instance: ObjectType,
}

impl Addressee {
    fn new(value: Value, object: ObjectType, side: Side) -> Self {
        let is_open = object.is_kind_of || object.class_name().is_none() && object.protocols.is_empty();
        Self {
            receiver: Receiver { object: value.expr, as_super: None, declared_class: object.class_name().cloned() },
            instance: object.clone(),
            object,
            side,
            is_open,
        }
    }

    /// As a report names it.
    pub fn describe(&self) -> String {
        match self.object.class_name() {
            Some(class) if self.object.protocols.is_empty() => class.to_string(),
            _ => self.object.to_string(),
        }
    }
}

impl Sema {
    /// The `self` of the current method, whatever else has taken its name.
    pub(super) fn current_self(&mut self, span: Span) -> Option<Value> {
        let method = self.cx.method.as_ref()?;
        if self.cx.evaluation != Evaluation::Never {
            self.cx.bodies.iter_mut().skip(1).for_each(|block| block.captures = true);
        }
        Some(Value::new(Place::local(&method.receiver, span).read(), method.receiver_type.clone()))
    }

    /// The receiver that `expr` is, if it is `super` or the name of a class.
    pub(in crate::sema) fn named_receiver(&mut self, expr: &ast::Expr) -> Option<Outcome<Addressee>> {
        let ast::ExprKind::Name(name) = &expr.kind else { return None };
        if name == "super" && self.find_local(name).is_none() {
            return self.super_receiver(expr.span);
        }
        let object = match self.find(name)? {
            Entity::Class(class) => ObjectType::instance_of(class),
            Entity::Typedef(ty) => ty.interface()?.clone(),
            _ => return None,
        };
        let is_ivar = matches!(self.own_ivar(&Ident { name: name.clone(), span: expr.span }), Some(Ok(_)));
        (!is_ivar).then(|| self.class_receiver(object, expr.span))
    }

    fn super_receiver(&mut self, span: Span) -> Option<Outcome<Addressee>> {
        let value = self.current_self(span)?;
        let (class, is_class_method) =
            self.cx.method.as_ref().map(|method| (method.class.clone(), method.is_class_method))?;
        let Some(superclass) =
            self.class(&class)?.superclass.as_ref().map(|superclass| superclass.substituted(&|_| None))
        else {
            let error = error!(span, "`{class}` has no superclass, so there is no `super`");
            return Some(fail(error.help(format!("declare it as `@interface {class} : NSObject`"))));
        };
        let mut addressee = Addressee::new(value, superclass, Side::class_if(is_class_method));
        addressee.instance = ObjectType::instance_of(class.clone());
        addressee.receiver.as_super = Some(Super { class, is_class_method });
        Some(Ok(addressee))
    }

    pub(super) fn class_receiver(&mut self, object: ObjectType, span: Span) -> Outcome<Addressee> {
        let Some(class) = object.class_name() else {
            return fail(error!(span, "`{object}` is not a class, so it cannot receive messages"));
        };
        self.note_class_use(class, span);
        Ok(Addressee::new(Value::constant(Constant::Class(class.clone()), Type::class(), span), object, Side::Class))
    }

    pub(in crate::sema) fn receiver(&mut self, value: Value) -> Outcome<Addressee> {
        let Some(object) = value.ty.object().cloned() else { return self.unusual_receiver(value) };
        if object.base != ObjectBase::Class {
            return Ok(Addressee::new(value, object, Side::Instance));
        }
        // As in clang, a `Class` inside a method is first taken for the class of that method.
        let method = self.cx.method.as_ref().filter(|_| object.protocols.is_empty());
        let is_self =
            method.is_some_and(|method| value.expr.as_place().and_then(Place::as_local) == Some(&method.receiver));
        let base = method.map(|method| ObjectBase::Instance(method.class.clone())).unwrap_or_default();
        let mut addressee = Addressee::new(value, ObjectType { base, ..object }, Side::Class);
        if !is_self {
            addressee.is_open = true;
            addressee.instance = ObjectType::default();
        }
        Ok(addressee)
    }

    fn unusual_receiver(&mut self, value: Value) -> Outcome<Addressee> {
        let ty = &value.ty;
        if !ty.is_block() && !value.is_null() {
            let error = error!(value.span(), "a `{ty}` is not an object, so it cannot receive messages");
            if value.is_c_string_literal() {
                return fail(error.help("write `@` before the quotes to make an `NSString`"));
            } else if ty.is_arithmetic() {
                return fail(error.help("make a number object with `@(...)`"));
            } else if self.uses_arc() || !ty.is_pointer() {
                return fail(error);
            }
            self.warn("-Wreceiver-expr", error);
        }
        Ok(Addressee::new(value.converted(&Type::id()), ObjectType::default(), Side::Instance))
    }

    /// The method that the receiver's own type declares.
    pub(super) fn declared_method(&mut self, to: &Addressee, selector: &Name) -> Option<Rc<Method>> {
        self.find_method(&to.object, to.side, selector).or_else(|| {
            // A class is an instance of its root class, and whatever adopts a protocol is in practice an `NSObject`.
            let root = match to.object.class_name() {
                Some(class) => (to.side == Side::Class).then(|| self.root_class(class))??,
                None if to.is_open => return None,
                None => "NSObject".into(),
            };
            // An `id<P>` may be a class.
            let may_be_class = to.object.class_name().is_none();
            self.find_method(&ObjectType::instance_of(root), Side::Instance, selector)
                .or_else(|| may_be_class.then(|| self.find_method(&to.object, Side::Class, selector))?)
        })
    }

    /// The method to assume for a receiver of any class. `arguments` decide between rivals.
    pub(super) fn any_method(&mut self, side: Side, selector: &Name, arguments: &[Value]) -> Option<Rc<Method>> {
        let mut rivals = self.methods_named(side, selector);
        if rivals.is_empty() {
            rivals = self.methods_named(side.other(), selector);
        }
        // Where rivals disagree, clang takes the first to be declared, or under ARC refuses to choose.
        if !self.uses_arc() {
            rivals.sort_by_key(|method| !method.span.is_library());
        }
        let suits = |method: &&Rc<Method>| {
            let mut pairs = arguments.iter().zip(&method.ty.parameters);
            pairs.all(|(argument, parameter)| {
                argument.ty.is_float() == parameter.is_float() && self.can_coerce(argument, parameter)
            })
        };
        let chosen = rivals.iter().find(suits).or(rivals.first())?;
        let mut method = Method::clone(chosen);
        method.traits.is_unavailable = false;
        // Which of them will answer is not known, so the result may be any of theirs.
        let differs =
            |rival: &Rc<Method>| have_same_shape(rival, chosen) && !rival.ty.result.is_like(&chosen.ty.result);
        if chosen.ty.result.object().is_some() && rivals.iter().any(differs) {
            method.ty.result = ObjectType { is_kind_of: true, ..ObjectType::default() }.into();
        }
        Some(Rc::new(method))
    }

    /// The types of `method` when it is sent to this receiver.
    pub(super) fn signature_for(&mut self, to: &Addressee, method: &Method) -> FunctionType {
        if !method.ty.has_placeholder() {
            return method.ty.clone();
        }
        let arguments = match &method.owner {
            Owner::Class(class) if self.class(class).is_some_and(|class| !class.type_parameters.is_empty()) => {
                self.type_arguments_for(&to.object, class)
            }
            _ => Vec::new(),
        };
        let is_about_class = to.side == Side::Class && method.side == Side::Instance;
        let mut ty = method.ty.substituted(&|placeholder| match placeholder {
            Placeholder::Instancetype if is_about_class => None,
            Placeholder::Instancetype => Some(ObjectType { stands_for: None, ..to.instance.clone() }.into()),
            parameter => argument_for(parameter, &arguments),
        });
        // Without an argument, a parameter's bound says only what the result is at least.
        let is_parameter =
            matches!(method.ty.result.object().and_then(|result| result.stands_for), Some(Placeholder::Parameter(_)));
        if let Some(bound) =
            ty.result.object().filter(|bound| is_parameter && arguments.is_empty() && bound.class_name().is_some())
        {
            ty.result = ObjectType { is_kind_of: true, ..bound.clone() }.into();
        }
        ty
    }
}
