//! When C takes two types for the same.

use std::rc::Rc;

use super::{FunctionType, Length, Type, TypeKind};

impl Type {
    /// C's "compatible", leaving aside the outermost qualifiers.
    pub fn is_like(&self, other: &Type) -> bool {
        use TypeKind::*;
        match (&self.kind, &other.kind) {
            (Error, _) | (_, Error) | (Void, Void) | (Selector, Selector) => true,
            (Enum(left), Enum(right)) => Rc::ptr_eq(left, right),
            (Int(_) | Enum(_), Int(_) | Enum(_)) => self.int_kind() == other.int_kind(),
            (Float(left), Float(right)) => left == right,
            (Pointer(left), Pointer(right)) => left.is_compatible(right),
            (Block(left), Block(right)) | (Function(left), Function(right)) => left.is_compatible(right),
            (Object(left), Object(right)) | (Interface(left), Interface(right)) => left.base == right.base,
            (Array(left, Length::Fixed(m)), Array(right, Length::Fixed(n))) => m == n && left.is_compatible(right),
            (Array(left, _), Array(right, _)) => left.is_compatible(right),
            // The program and the library may each have declared the same opaque struct.
            (Record(left), Record(right)) => {
                Rc::ptr_eq(left, right) || left.tag == right.tag && left.body().is_none() && right.body().is_none()
            }
            _ => false,
        }
    }

    pub fn is_compatible(&self, other: &Type) -> bool {
        let (left, right) = (self.qualifiers, other.qualifiers);
        left.is_const == right.is_const && left.is_volatile == right.is_volatile && self.is_like(other)
    }
}

impl FunctionType {
    pub fn is_compatible(&self, other: &FunctionType) -> bool {
        let same_parameters = || {
            self.variadic == other.variadic
                && self.parameters.len() == other.parameters.len()
                && self.parameters.iter().zip(&other.parameters).all(|(left, right)| left.is_like(right))
        };
        self.result.is_like(&other.result) && (!self.prototyped || !other.prototyped || same_parameters())
    }
}
