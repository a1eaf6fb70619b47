//! From a type to the little that the typed tree keeps of it.

use super::Sema;
use super::tree::{self, Holding, Place, PlaceKind, Repr};
use crate::bytecode::Scalar;
use crate::diagnostics::{Name, Span};
use crate::types::{FloatKind, IntKind, Lifetime, Type, TypeKind};

pub(super) fn repr(ty: &Type) -> Repr {
    match ty.kind() {
        TypeKind::Error | TypeKind::Void | TypeKind::Interface(_) | TypeKind::Function(_) => Repr::Void,
        TypeKind::Int(_) | TypeKind::Enum(_) | TypeKind::Float(_) => Repr::Scalar(scalar(ty)),
        TypeKind::Pointer(_) | TypeKind::Selector => Repr::Pointer,
        TypeKind::Object(_) => Repr::Object,
        TypeKind::Block(_) => Repr::Block,
        TypeKind::Array(..) | TypeKind::Record(_) => Repr::aggregate(ty.size(), ty.release_order()),
    }
}

/// What a type computes as. Anything but a number is an address.
pub(super) fn scalar(ty: &Type) -> Scalar {
    match (ty.int_kind(), ty.float_kind()) {
        (Some(IntKind::Bool), _) => Scalar::Bool,
        (Some(IntKind::Char | IntKind::SignedChar), _) => Scalar::I8,
        (Some(IntKind::UnsignedChar), _) => Scalar::U8,
        (Some(IntKind::Short), _) => Scalar::I16,
        (Some(IntKind::UnsignedShort), _) => Scalar::U16,
        (Some(IntKind::Int), _) => Scalar::I32,
        (Some(IntKind::UnsignedInt), _) => Scalar::U32,
        (Some(IntKind::Long | IntKind::LongLong), _) => Scalar::I64,
        (_, Some(FloatKind::Float)) => Scalar::F32,
        (_, Some(_)) => Scalar::F64,
        _ => Scalar::U64,
    }
}

/// The offsets of a type's strong references, as the runtime's definitions hold them.
pub(super) fn strong_offsets(ty: &Type) -> Vec<u32> {
    ty.strong_offsets().into_iter().filter_map(|offset| offset.try_into().ok()).collect()
}

impl Sema {
    /// Manual code ignores the ownership that the library's headers state for ARC.
    pub(super) fn holding(&self, ty: &Type) -> Holding {
        match ty.qualifiers.lifetime {
            Lifetime::Weak => Holding::Weak,
            Lifetime::Strong if self.uses_arc() => Holding::Strong,
            Lifetime::Autoreleasing if self.uses_arc() => Holding::Autoreleasing,
            _ => Holding::Plain,
        }
    }

    pub(super) fn place(&self, kind: PlaceKind, ty: &Type, span: Span) -> Place {
        Place::new(kind, repr(ty), self.holding(ty), span)
    }

    /// A local variable with no attributes.
    pub(super) fn plain_variable(&self, name: Name, ty: &Type, span: Span) -> tree::Variable {
        let holder = if ty.is_variable_length() { ty.innermost_element() } else { ty };
        tree::Variable::new(name, span, repr(ty), self.holding(holder))
    }
}
