//! Types as a programmer writes them, for reports.
//!
//! C declarators read inside out, so each level wraps the text that the levels above it have built.

use std::fmt;

use super::{FloatKind, FunctionType, IntKind, Length, Lifetime, ObjectBase, ObjectType, Placeholder, Type, TypeKind};

impl fmt::Display for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.declare(""))
    }
}

impl Type {
    /// The text that declares `inner`, a name or a partial declarator, with this type.
    pub fn declare(&self, inner: &str) -> String {
        let qualifiers = self.qualifier_words();
        let named = |name: &str| join(&join(&qualifiers, name), inner);
        let starred = |star: char| format!("{star}{}", join(&qualifiers, inner));
        if let Some(alias) = self.alias() {
            return named(alias);
        }
        match &self.kind {
            TypeKind::Error => named("?"),
            TypeKind::Void => named("void"),
            TypeKind::Int(kind) => named(kind.spelling()),
            TypeKind::Float(FloatKind::Float) => named("float"),
            TypeKind::Float(FloatKind::Double) => named("double"),
            TypeKind::Float(FloatKind::LongDouble) => named("long double"),
            TypeKind::Selector => named("SEL"),
            TypeKind::Enum(enumeration) => named(&tagged("enum", enumeration.tag.as_deref())),
            TypeKind::Record(record) => {
                named(&tagged(if record.is_union { "union" } else { "struct" }, record.tag.as_deref()))
            }
            TypeKind::Object(object) if object.class_name().is_some() => join(&object.to_string(), &starred('*')),
            TypeKind::Object(object) | TypeKind::Interface(object) => named(&object.to_string()),
            TypeKind::Pointer(pointee) if pointee.alias.is_none() && (pointee.is_array() || pointee.is_function()) => {
                pointee.declare(&format!("({})", starred('*')))
            }
            TypeKind::Pointer(pointee) => pointee.declare(&starred('*')),
            TypeKind::Block(function) => function.declare(&format!("({})", starred('^'))),
            TypeKind::Function(function) => function.declare(inner),
            TypeKind::Array(element, Length::Fixed(length)) => element.declare(&format!("{inner}[{length}]")),
            TypeKind::Array(element, _) => element.declare(&format!("{inner}[]")),
        }
    }

    /// `__strong` is left out, as programmers leave it out.
    fn qualifier_words(&self) -> String {
        let lifetime = match self.qualifiers.lifetime {
            Lifetime::None | Lifetime::Strong => "",
            Lifetime::Weak => "__weak",
            Lifetime::Autoreleasing => "__autoreleasing",
            Lifetime::Unretained => "__unsafe_unretained",
        };
        let constant = if self.qualifiers.is_const { "const" } else { "" };
        let volatile = if self.qualifiers.is_volatile { "volatile" } else { "" };
        join(&join(constant, volatile), lifetime)
    }
}

impl FunctionType {
    fn declare(&self, inner: &str) -> String {
        let mut parameters: Vec<_> = self.parameters.iter().map(Type::to_string).collect();
        if self.variadic {
            parameters.push("...".into());
        } else if parameters.is_empty() && self.prototyped {
            parameters.push("void".into());
        }
        self.result.declare(&format!("{inner}({})", parameters.join(", ")))
    }
}

impl fmt::Display for ObjectType {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_kind_of {
            formatter.write_str("__kindof ")?;
        }
        formatter.write_str(match &self.base {
            ObjectBase::Id if self.stands_for == Some(Placeholder::Instancetype) => "instancetype",
            ObjectBase::Id => "id",
            ObjectBase::Class => "Class",
            ObjectBase::Instance(name) => name,
        })?;
        if !self.arguments.is_empty() {
            write!(formatter, "<{}>", self.arguments.iter().map(Type::to_string).collect::<Vec<_>>().join(", "))?;
        }
        if !self.protocols.is_empty() {
            write!(formatter, "<{}>", self.protocols.join(", "))?;
        }
        Ok(())
    }
}

impl IntKind {
    fn spelling(self) -> &'static str {
        match self {
            Self::Bool => "bool",
            Self::Char => "char",
            Self::SignedChar => "signed char",
            Self::UnsignedChar => "unsigned char",
            Self::Short => "short",
            Self::UnsignedShort => "unsigned short",
            Self::Int => "int",
            Self::UnsignedInt => "unsigned int",
            Self::Long => "long",
            Self::UnsignedLong => "unsigned long",
            Self::LongLong => "long long",
            Self::UnsignedLongLong => "unsigned long long",
        }
    }
}

fn tagged(keyword: &str, tag: Option<&str>) -> String {
    join(keyword, tag.unwrap_or("(unnamed)"))
}

fn join(left: &str, right: &str) -> String {
    let space = if left.is_empty() || right.is_empty() || right.starts_with('[') { "" } else { " " };
    format!("{left}{space}{right}")
}
