//! `object.name` and `object[index]`, which become a getter or a setter once it is known how they are used.

use std::rc::Rc;

use mobjc_grammar::ast::{Ident, Side, default_setter};

use super::receiver::Addressee;
use super::{Method, Property};
use crate::diagnostics::{Name, Span};
use crate::sema::Sema;
use crate::sema::expression::{Access, Lvalue, Operand, Purpose, Value};
use crate::sema::report::{Failure, Outcome, fail, valid};
use crate::sema::repr::repr;
use crate::sema::tree::{Accessors, Holding, Place, PlaceKind};
use crate::types::{ObjectBase, Type};

pub(in crate::sema) struct PropertyAccess {
    to: Addressee,
    member: Member,
    getter: Name,
    setter: Name,
    span: Span,
}

enum Member {
    /// Any method without arguments can follow a dot, so there need not be a property.
    Named(Ident, Option<Rc<Property>>),
    Element(Value),
}

impl PropertyAccess {
    fn index(&self) -> Option<&Value> {
        if let Member::Element(index) = &self.member { Some(index) } else { None }
    }
}

impl Sema {
    pub(in crate::sema) fn dot_syntax(&mut self, to: Addressee, name: &Ident, span: Span) -> Operand {
        let property = self.find_property(&to.object, to.side, &name.name);
        let (getter, setter) = match &property {
            Some(property) => (property.getter.selector.clone(), property.setter_name.clone()),
            None => (name.name.clone(), default_setter(&name.name)),
        };
        Operand::Property(Box::new(PropertyAccess {
            to,
            member: Member::Named(name.clone(), property),
            getter,
            setter,
            span,
        }))
    }

    pub(in crate::sema) fn subscript(&mut self, object: Value, index: Value, span: Span) -> Outcome<Operand> {
        let (getter, setter) = if index.ty.is_integer() {
            ("objectAtIndexedSubscript:", "setObject:atIndexedSubscript:")
        } else if index.ty.is_retainable() || index.is_null() {
            ("objectForKeyedSubscript:", "setObject:forKeyedSubscript:")
        } else {
            let error =
                error!(index.span(), "a subscript on an object must be an integer or an object, not a `{}`", index.ty);
            return fail(if index.is_c_string_literal() {
                error.help("write `@` before the quotes to make an `NSString`")
            } else {
                error
            });
        };
        let (to, member) = (self.receiver(object)?, Member::Element(index));
        Ok(Operand::Property(Box::new(PropertyAccess {
            to,
            member,
            getter: getter.into(),
            setter: setter.into(),
            span,
        })))
    }

    pub(in crate::sema) fn read_property(&mut self, access: PropertyAccess) -> Outcome<Value> {
        let getter = self.getter(&access)?;
        let (place, arguments, declared) = match access.member {
            Member::Named(name, property) => (name.span, Vec::new(), property),
            Member::Element(index) => (access.span, vec![index], None),
        };
        let mut value = self.send(access.to, &getter, place, arguments, access.span)?;
        let is_vague = value.ty.object().is_some_and(|object| object.base == ObjectBase::Id);
        if let Some(property) =
            declared.filter(|property| is_vague && property.ty.is_retainable() && !property.ty.has_placeholder())
        {
            value = value.converted(&property.ty);
        }
        Ok(value)
    }

    /// The property as something to assign to.
    pub(in crate::sema) fn property_place(&mut self, access: PropertyAccess, needed: Access) -> Outcome<Lvalue> {
        let setter = self.accessor_named(&access, &access.setter).ok_or_else(|| self.no_setter(&access))?;
        setter.traits.require_available(&setter.selector, access.span)?;
        let getter = (needed == Access::ReadAndWrite).then(|| self.getter(&access)).transpose()?;
        let mut parameters = self.signature_for(&access.to, &setter).parameters.into_iter();
        let ty = parameters.next().unwrap_or(Type::ERROR);
        valid(&ty)?;
        let index = match (access.member, parameters.next()) {
            (Member::Element(index), Some(wanted)) => {
                Some(self.coerce(index, &wanted, Purpose::Passing(&setter.selector))?)
            }
            _ => None,
        };
        let accessors = Accessors {
            receiver: access.to.receiver,
            index,
            getter: access.getter,
            getter_returns_retained: getter.is_some_and(|getter| getter.ty.returns_retained),
            setter: access.setter,
        };
        Ok(Lvalue::new(
            Place::new(PlaceKind::Accessors(Box::new(accessors)), repr(&ty), Holding::Plain, access.span),
            ty,
        ))
    }

    fn getter(&mut self, access: &PropertyAccess) -> Outcome<Rc<Method>> {
        self.accessor_named(access, &access.getter).ok_or_else(|| self.no_getter(access))
    }

    /// On a plain `id` only subscripts are guessed at, as in clang.
    fn accessor_named(&mut self, access: &PropertyAccess, selector: &Name) -> Option<Rc<Method>> {
        let to = &access.to;
        match access.index().is_some() || to.object.is_kind_of || to.side == Side::Class {
            true => self.known_method(to, selector, &[]),
            false => self.declared_method(to, selector),
        }
    }

    fn no_getter(&mut self, access: &PropertyAccess) -> Failure {
        let to = &access.to;
        if let Some(class) = to.object.class_name().filter(|class| self.class(class).is_none()) {
            return self.only_named(class, "to use its properties", access.span);
        }
        match &access.member {
            Member::Named(name, _) if self.may_be_hidden(to, &name.name) => Failure::REPORTED,
            Member::Named(name, _) => self.no_such_property(to, name).into(),
            Member::Element(index) => {
                let (kind, other) = match index.ty.is_integer() {
                    true => ("a number", "objectForKeyedSubscript:"),
                    false => ("an object", "objectAtIndexedSubscript:"),
                };
                let error = error!(access.span, "a `{}` cannot be subscripted with {kind}", to.describe());
                let help = match self.declared_method(to, &other.into()) {
                    Some(_) if index.ty.is_integer() => {
                        "its keys are objects: make one from a number with `@(...)`".to_owned()
                    }
                    Some(_) => "its index is a plain integer".to_owned(),
                    None if self.declared_method(to, &"characterAtIndex:".into()).is_some() => {
                        "use `characterAtIndex:`".to_owned()
                    }
                    None => format!("it would need the method `{}`", access.getter),
                };
                error.help(help).into()
            }
        }
    }

    fn no_setter(&mut self, access: &PropertyAccess) -> Failure {
        if let Err(failure) = self.getter(access) {
            return failure;
        }
        let (to, class) = (&access.to, access.to.describe());
        let error = match &access.member {
            _ if self.may_be_hidden(to, &access.setter) => return Failure::REPORTED,
            Member::Element(_) => error!(access.span, "the elements of a `{class}` cannot be assigned to"),
            Member::Named(name, None) => {
                error!(
                    name.span,
                    "`{}` cannot be assigned to, since `{class}` has no method `{}`", name.name, access.setter
                )
            }
            Member::Named(name, Some(property)) => {
                let error = error!(name.span, "the property `{}` of `{class}` is `readonly`", name.name);
                if !property.span.is_library() {
                    let help = "inside the class, assign to its ivar, or declare it `readwrite` in an extension";
                    return error.label(property.span, "declared here").help(help).into();
                }
                error
            }
        };
        self.explain_missing_method(error, to, &access.setter).into()
    }
}
