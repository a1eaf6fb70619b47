//! Declarators, which derive pointers, arrays, functions and blocks from a base type, and ARC's implied ownership.

use std::rc::Rc;

use mobjc_grammar::ast::{self, Derivation, Ident};

use super::Attributes;
use crate::diagnostics::Span;
use crate::sema::Sema;
use crate::sema::context::Evaluation;
use crate::sema::report::{Failure, Outcome, fail, valid};
use crate::sema::scope::{self, Entity};
use crate::sema::tree::{Local, Place, Stmt, StmtKind};
use crate::types::{FunctionType, Length, Lifetime, Type, TypeKind, VlaId};

/// The largest type, in bytes.
const MAX_SIZE: u64 = 1 << 46;
/// The largest type that holds objects, whose every reference is listed.
const MAX_OWNING_SIZE: u64 = 1 << 27;

/// A few typedefs can spell a type that would take for ever to compare or print.
const MAX_PARTS: usize = 1 << 15;

/// A parameter as a variable of the function that is being defined.
pub(in crate::sema) struct Parameter {
    pub name: Option<Ident>,
    pub ty: Type,
    pub local: Local,
    /// It is written as an array, which makes it a pointer.
    was_array: bool,
}

/// Whether a caller keeps its reference to an argument, or gives it away as `ns_consumed` says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::sema) enum Argument {
    Borrowed,
    Consumed,
}

impl Argument {
    pub fn consumed_if(is_consumed: bool) -> Self {
        if is_consumed { Self::Consumed } else { Self::Borrowed }
    }
}

impl Sema {
    /// A mistake is reported, and gives the error type.
    pub(in crate::sema) fn type_name(&mut self, name: &ast::TypeName) -> Type {
        self.type_of_declarator(&name.specifiers, &name.declarator)
    }

    pub(in crate::sema) fn valid_type_name(&mut self, name: &ast::TypeName) -> Outcome<Type> {
        let ty = self.type_name(name);
        valid(&ty).map(|()| ty)
    }

    pub(in crate::sema) fn type_of_declarator(
        &mut self,
        specifiers: &ast::Specifiers,
        declarator: &ast::Declarator,
    ) -> Type {
        let base = self.specified_type(specifiers);
        self.declared_type(base, specifiers, declarator)
    }

    pub(in crate::sema) fn declared_type(
        &mut self,
        base: Type,
        specifiers: &ast::Specifiers,
        declarator: &ast::Declarator,
    ) -> Type {
        let takes_ownership = base.innermost_element().is_retainable() || matches!(base.kind(), TypeKind::Interface(_));
        let mut ty = self.derived_type(base, &declarator.derivations, declarator.span);
        // In `__weak void (^name)(void)` the qualifier is for the block, as is any on a block's result.
        if ty.innermost_element().is_block() && (!takes_ownership || !declarator.derivations.is_empty()) {
            let lifetime = self.qualify(Type::id(), specifiers.qualifiers, specifiers.span).lifetime();
            ty = ty.with_lifetime(lifetime);
        }
        let attributes = Attributes::of(specifiers, declarator);
        if attributes.has("NSObject") && ty.pointee().is_some() {
            ty = ty.counted_as_object();
        }
        if attributes.has("ns_returns_retained") { returning_retained(ty) } else { ty }
    }

    pub(super) fn derived_type(&mut self, mut ty: Type, derivations: &[Derivation], span: Span) -> Type {
        for derivation in derivations {
            let derived = match derivation {
                Derivation::Pointer(written) => Ok(self.qualify(ty.pointer_to(), *written, span)),
                Derivation::Block(written) => block_type(&ty, span).map(|block| self.qualify(block, *written, span)),
                Derivation::Array(length) => self.array_type(ty, length.as_deref(), span),
                Derivation::Function(written) => {
                    let result = self.result_type(ty, span);
                    // The lengths in a prototype are never computed.
                    let outer = std::mem::take(&mut self.cx.lengths);
                    let parameters = self.parameters(written);
                    self.cx.lengths = outer;
                    Ok(function_type(result, &parameters, written).into())
                }
            };
            ty = self.type_or_error(derived.and_then(|ty| match ty.parts_left(MAX_PARTS) {
                Some(_) => Ok(ty),
                None => fail(error!(span, "this type is past the limit of {MAX_PARTS} parts")),
            }));
        }
        ty
    }

    pub(in crate::sema) fn result_type(&mut self, ty: Type, span: Span) -> Type {
        let result = match ty.kind() {
            TypeKind::Array(..) | TypeKind::Function(_) => {
                fail(error!(span, "a function cannot return `{ty}`").help("return a pointer, or wrap it in a struct"))
            }
            _ => by_pointer(&ty, span).map(|()| ty.unqualified()),
        };
        self.type_or_error(result)
    }

    /// Checks a parameter list in a scope of its own, since a later parameter's type may mention an earlier one.
    pub(in crate::sema) fn parameters(&mut self, written: &ast::Parameters) -> Vec<Parameter> {
        self.scoped(|sema| {
            let parameters = written.list.iter().map(|written| {
                let ty = sema.type_name(written);
                let is_consumed = Attributes::of(&written.specifiers, &written.declarator).has("ns_consumed");
                let name = written.declarator.name.clone();
                let parameter = sema.parameter(name, ty, Argument::consumed_if(is_consumed), written.span);
                sema.bind_parameter(&parameter, sema.cx.bodies.len());
                parameter
            });
            parameters.collect()
        })
    }

    pub(in crate::sema) fn parameter(
        &mut self,
        name: Option<Ident>,
        ty: Type,
        argument: Argument,
        span: Span,
    ) -> Parameter {
        let was_array = ty.is_array();
        let ty = match ty.kind() {
            TypeKind::Void => fail(error!(span, "a parameter cannot have type `void`")),
            TypeKind::Array(..) | TypeKind::Function(_) => Ok(ty.decayed()),
            _ => by_pointer(&ty, span).map(|()| ty),
        };
        let ty = self.type_or_error(ty);
        let ty = self.owning(self.pointing_out(ty));
        let (text, span) = name.as_ref().map_or((Default::default(), span), |name| (name.name.clone(), name.span));
        let mut variable = self.plain_variable(text, &ty, span);
        variable.is_consumed = argument == Argument::Consumed && ty.is_retainable() && self.uses_arc();
        Parameter { name, ty, local: variable.into(), was_array }
    }

    pub(in crate::sema) fn bind_parameter(&mut self, parameter: &Parameter, depth: usize) {
        if let Some(name) = &parameter.name {
            let place = Place::local(&parameter.local, name.span);
            let variable = scope::Variable {
                was_array: parameter.was_array,
                ..scope::Variable::new(place, parameter.ty.clone(), depth)
            };
            self.bind_new(name, Entity::Variable(Rc::new(variable)));
        }
    }

    /// Under ARC a variable owns its object unless it says otherwise. Classes are immortal, so they need no owner.
    pub(in crate::sema) fn owning(&self, ty: Type) -> Type {
        let holder = ty.innermost_element();
        if !self.uses_arc() || !holder.is_retainable() || ty.lifetime() != Lifetime::None {
            return ty;
        }
        let lifetime = if holder.is_class() { Lifetime::Unretained } else { Lifetime::Strong };
        ty.with_lifetime(lifetime)
    }

    /// Under ARC a parameter such as `NSError **` points to an `__autoreleasing` variable.
    fn pointing_out(&self, ty: Type) -> Type {
        match ty.pointee() {
            Some(target) if self.uses_arc() && target.is_retainable() && target.lifetime() == Lifetime::None => {
                let is_input = target.is_const() || target.is_class();
                let lifetime = if is_input { Lifetime::Unretained } else { Lifetime::Autoreleasing };
                target.clone().with_lifetime(lifetime).pointer_to().qualified(ty.qualifiers)
            }
            _ => ty,
        }
    }

    fn array_type(&mut self, element: Type, length: Option<&ast::Expr>, span: Span) -> Outcome<Type> {
        let length = length.map_or(Ok(Length::Unknown), |length| self.array_length(length))?;
        by_pointer(&element, span)?;
        if !element.is_complete() {
            return fail(error!(span, "an array cannot hold `{element}`, whose size is not known"));
        }
        let array = element.array_of(length);
        self.within_size_limit(&array, span).map(|()| array)
    }

    pub(super) fn within_size_limit(&self, ty: &Type, span: Span) -> Outcome<()> {
        let limit = if self.owning(ty.clone()).holds_strong() { MAX_OWNING_SIZE } else { MAX_SIZE };
        if ty.size() > limit {
            fail(error!(span, "this type is larger than the limit of {limit} bytes"))
        } else {
            Ok(())
        }
    }

    fn array_length(&mut self, written: &ast::Expr) -> Outcome<Length> {
        let span = written.span;
        let length = self.evaluated(Evaluation::AtRunTime, |sema| sema.integer(written, "the length of an array"))?;
        match length.as_integer().map(u64::try_from) {
            Some(Ok(length)) => return Ok(Length::Fixed(length)),
            Some(Err(_)) => return fail(error!(span, "an array cannot have a negative length")),
            None if self.at_file_scope() && !self.in_top_level_code() => {
                return fail(error!(span, "outside a function, the length of an array must be a constant"));
            }
            None => {}
        }
        let mut variable = self.plain_variable("length".into(), &Type::SIZE, span);
        variable.global = self.at_file_scope().then(|| self.fresh_symbol("length"));
        let local = Local::from(variable);
        self.cx.lengths.declarations.push(Stmt { kind: StmtKind::Declare(local.clone(), None), span });
        self.cx.lengths.assignments.push(Place::local(&local, span).assign(length.converted(&Type::SIZE).expr, span));
        self.lengths.push(local);
        Ok(Length::Variable(VlaId(self.lengths.len() as u32 - 1)))
    }
}

pub(in crate::sema) fn function_type(
    result: Type,
    parameters: &[Parameter],
    written: &ast::Parameters,
) -> FunctionType {
    FunctionType {
        variadic: written.is_variadic,
        prototyped: written.has_prototype,
        consumed: parameters.iter().map(|parameter| parameter.local.is_consumed).collect(),
        ..FunctionType::new(result, parameters.iter().map(|parameter| parameter.ty.unqualified()).collect())
    }
}

/// Refuses an object declared without its `*`.
pub(in crate::sema) fn by_pointer(ty: &Type, span: Span) -> Outcome<()> {
    match ty.kind() {
        TypeKind::Interface(_) => fail(
            error!(span, "an object of class `{ty}` can only be used through a pointer")
                .help(format!("write `{ty} *`")),
        ),
        _ => Ok(()),
    }
}

fn block_type(function: &Type, span: Span) -> Outcome<Type> {
    match function.kind() {
        TypeKind::Function(function) => Ok(TypeKind::Block(function.clone()).into()),
        TypeKind::Error => Err(Failure::REPORTED),
        _ => fail(error!(span, "a block type needs a parameter list").help("write it as `void (^name)(void)`")),
    }
}

/// Marks a function, or the one that a pointer or block leads to, as `ns_returns_retained`.
pub(super) fn returning_retained(ty: Type) -> Type {
    let Some(function) = ty.function().filter(|function| function.result.is_retainable()) else { return ty };
    let function = Rc::new(FunctionType { returns_retained: true, ..FunctionType::clone(function) });
    let marked = match ty.kind() {
        TypeKind::Block(_) => TypeKind::Block(function).into(),
        TypeKind::Pointer(_) => Type::from(TypeKind::Function(function)).pointer_to(),
        _ => TypeKind::Function(function).into(),
    };
    marked.qualified(ty.qualifiers)
}
