//! The type that a declaration starts from: keywords, a name, a tag or `typeof`, with its qualifiers.

use std::rc::Rc;

use mobjc_grammar::ast::{self, BasicType, Qualifier, TypeSpecifier};

use crate::diagnostics::{Name, Span};
use crate::sema::Sema;
use crate::sema::context::Evaluation;
use crate::sema::report::{Outcome, fail, valid};
use crate::sema::scope::Entity;
use crate::sema::undeclared::Wanted;
use crate::types::{FloatKind, IntKind, Lifetime, ObjectType, Placeholder, Qualifiers, Type, TypeKind};

impl Sema {
    /// A mistake is reported, and gives the error type.
    pub(in crate::sema) fn specified_type(&mut self, specifiers: &ast::Specifiers) -> Type {
        let ty = match &specifiers.ty {
            TypeSpecifier::Basic(basic) => Ok(basic_type(*basic)),
            TypeSpecifier::Named(named) => self.named_type(named),
            TypeSpecifier::Record(record) => self.record_type(record),
            TypeSpecifier::Enum(enumeration) => self.enum_type(enumeration),
            TypeSpecifier::TypeOfExpr(expr) => self.type_of(expr),
            TypeSpecifier::TypeOf(name) | TypeSpecifier::Atomic(name) => Ok(self.type_name(name)),
            TypeSpecifier::Auto => Ok(Type::ERROR),
        };
        let ty = self.type_or_error(ty);
        self.qualify(ty, specifiers.qualifiers, specifiers.span)
    }

    /// The type of an expression before it decays.
    pub(in crate::sema) fn type_of(&mut self, expr: &ast::Expr) -> Outcome<Type> {
        self.evaluated(Evaluation::Never, |sema| {
            let operand = sema.operand(expr)?;
            sema.type_of_operand(operand)
        })
    }

    /// What `__auto_type` stands for in front of this declarator, given the initial value.
    pub(super) fn deduced_type(
        &mut self,
        specifiers: &ast::Specifiers,
        declarator: &ast::Declarator,
        value: &Type,
    ) -> Type {
        let ty = declarator.derivations.iter().fold(value.clone(), |ty, _| ty.target().unwrap_or(ty));
        self.qualify(ty, specifiers.qualifiers, specifiers.span)
    }

    pub(super) fn qualify(&mut self, mut ty: Type, written: ast::Qualifiers, span: Span) -> Type {
        let lifetimes = [
            (Qualifier::Weak, Lifetime::Weak),
            (Qualifier::UnsafeUnretained, Lifetime::Unretained),
            (Qualifier::Autoreleasing, Lifetime::Autoreleasing),
            (Qualifier::Strong, Lifetime::Strong),
        ];
        let lifetime =
            lifetimes.into_iter().find(|&(qualifier, _)| written.has(qualifier)).map(|(_, lifetime)| lifetime);
        let mut lifetime = lifetime.filter(|&lifetime| self.uses_arc() || lifetime == Lifetime::Weak);
        let holder = ty.innermost_element();
        // In `__weak void (^name)(void)` the qualifier is for the block, which the declarator has yet to make.
        if lifetime.is_some() && !holder.is_retainable() && !matches!(holder.kind(), TypeKind::Interface(_)) {
            lifetime = None;
        }
        if written.has(Qualifier::KindOf) {
            ty = self.refine_object(ty, span, |object| object.is_kind_of = true);
        }
        let (is_const, is_volatile) = (written.has(Qualifier::Const), written.has(Qualifier::Volatile));
        ty.qualified(Qualifiers { is_const, is_volatile, lifetime: lifetime.unwrap_or_default() })
    }

    pub(in crate::sema) fn named_type(&mut self, named: &ast::NamedType) -> Outcome<Type> {
        let ty = self.type_called(&named.name)?;
        if named.arguments.is_empty() && named.protocols.is_empty() {
            return Ok(ty);
        }
        self.check_type_arguments(&ty, named)?;
        let arguments = self.each(&named.arguments, |sema, argument| sema.type_argument(argument))?;
        let protocols = self.protocol_names(&named.protocols);
        Ok(self.refine_object(ty, named.name.span, |object| {
            object.protocols.extend(protocols);
            if !arguments.is_empty() {
                object.arguments = arguments;
            }
        }))
    }

    fn type_called(&mut self, name: &ast::Ident) -> Outcome<Type> {
        if let Some((_, ty)) = self.cx.type_parameters.iter().find(|(parameter, _)| *parameter == name.name) {
            return Ok(ty.clone());
        }
        let is_declared = self.find_local(&name.name).or_else(|| self.find_at_file_scope(&name.name)).is_some();
        if !is_declared && let Some(ty) = built_in_type(&name.name) {
            return Ok(ty);
        }
        match self.resolve(name, Wanted::Type)? {
            Entity::Typedef(ty) => Ok(ty),
            Entity::Class(class) => Ok(interface(class)),
            _ => fail(error!(name.span, "`{}` is not a type", name.name)),
        }
    }

    fn type_argument(&mut self, argument: &ast::TypeName) -> Outcome<Type> {
        let ty = self.type_name(argument);
        valid(&ty)?;
        let error = error!(argument.span, "a type argument must be an object type, and `{ty}` is not");
        match ty.kind() {
            TypeKind::Object(_) | TypeKind::Block(_) => Ok(ty.unqualified()),
            TypeKind::Interface(_) => fail(error.help(format!("write `{ty} *`"))),
            _ if ty.is_arithmetic() => fail(error.help("collections hold numbers as `NSNumber *`")),
            _ => fail(error),
        }
    }

    fn refine_object(&mut self, ty: Type, span: Span, refine: impl FnOnce(&mut ObjectType)) -> Type {
        let mut kind = ty.kind().clone();
        match &mut kind {
            TypeKind::Object(object) | TypeKind::Interface(object) => refine(Rc::make_mut(object)),
            TypeKind::Error => {}
            _ => self.report(error!(span, "`{ty}` is not an object type")),
        }
        Type::from(kind).qualified(ty.qualifiers)
    }
}

fn interface(class: Name) -> Type {
    TypeKind::Interface(Rc::new(ObjectType::instance_of(class))).into()
}

fn built_in_type(name: &str) -> Option<Type> {
    Some(match name {
        "id" => Type::id(),
        "Class" => Type::class(),
        "SEL" => Type::SELECTOR,
        "instancetype" => ObjectType { stands_for: Some(Placeholder::Instancetype), ..ObjectType::default() }.into(),
        "Protocol" => interface(name.into()),
        "__builtin_va_list" => Type::CHAR.pointer_to(),
        _ => return None,
    })
}

fn basic_type(basic: BasicType) -> Type {
    match basic {
        BasicType::Void => Type::VOID,
        BasicType::Bool => Type::BOOL,
        BasicType::Char => Type::CHAR,
        BasicType::SignedChar => IntKind::SignedChar.into(),
        BasicType::UnsignedChar => IntKind::UnsignedChar.into(),
        BasicType::Short => IntKind::Short.into(),
        BasicType::UnsignedShort => IntKind::UnsignedShort.into(),
        BasicType::Int => Type::INT,
        BasicType::UnsignedInt => IntKind::UnsignedInt.into(),
        BasicType::Long => Type::LONG,
        BasicType::UnsignedLong => Type::SIZE,
        BasicType::LongLong => IntKind::LongLong.into(),
        BasicType::UnsignedLongLong => IntKind::UnsignedLongLong.into(),
        BasicType::Float => TypeKind::Float(FloatKind::Float).into(),
        BasicType::Double => Type::DOUBLE,
        BasicType::LongDouble => TypeKind::Float(FloatKind::LongDouble).into(),
    }
}
