//! Integers, floating types and enumerations, with C's rules for mixing them.

use std::cell::Cell;

use mobjc_grammar::Name;

use super::{Type, TypeKind};

/// In order of rank, each unsigned kind after its signed twin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum IntKind {
    Bool,
    Char,
    SignedChar,
    UnsignedChar,
    Short,
    UnsignedShort,
    Int,
    UnsignedInt,
    Long,
    UnsignedLong,
    LongLong,
    UnsignedLongLong,
}

impl IntKind {
    pub fn size(self) -> u64 {
        match self {
            Self::Bool | Self::Char | Self::SignedChar | Self::UnsignedChar => 1,
            Self::Short | Self::UnsignedShort => 2,
            Self::Int | Self::UnsignedInt => 4,
            Self::Long | Self::UnsignedLong | Self::LongLong | Self::UnsignedLongLong => 8,
        }
    }

    pub fn bits(self) -> u32 {
        self.size() as u32 * 8
    }

    pub fn is_signed(self) -> bool {
        self != self.unsigned()
    }

    pub fn unsigned(self) -> Self {
        match self {
            Self::Char | Self::SignedChar => Self::UnsignedChar,
            Self::Short => Self::UnsignedShort,
            Self::Int => Self::UnsignedInt,
            Self::Long => Self::UnsignedLong,
            Self::LongLong => Self::UnsignedLongLong,
            unsigned => unsigned,
        }
    }

    /// Converts to this kind, and extends the result to 64 bits by its signedness.
    pub fn wrap(self, value: i64) -> i64 {
        let spare = 64 - self.bits();
        match self {
            Self::Bool => i64::from(value != 0),
            _ if self.is_signed() => value << spare >> spare,
            _ => ((value as u64) << spare >> spare) as i64,
        }
    }

    /// The number that these extended bits stand for.
    pub fn value_of(self, bits: i64) -> i128 {
        if self.is_signed() { bits.into() } else { (bits as u64).into() }
    }

    pub fn can_hold(self, value: i128) -> bool {
        self.value_of(self.wrap(value as i64)) == value
    }

    pub fn promoted(self) -> Self {
        self.max(Self::Int)
    }

    /// The kind in which an operator works on these two.
    pub fn common(self, other: Self) -> Self {
        let (low, high) = (self.min(other).promoted(), self.max(other).promoted());
        if !low.is_signed() && low.size() == high.size() { high.unsigned() } else { high }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FloatKind {
    Float,
    Double,
    /// The same format as `double`, but a type of its own.
    LongDouble,
}

impl FloatKind {
    pub fn size(self) -> u64 {
        if self == Self::Float { 4 } else { 8 }
    }
}

#[derive(Debug)]
pub struct Enum {
    pub tag: Option<Name>,
    /// Without a fixed type, this is settled by the enumerators.
    pub underlying: Cell<IntKind>,
    pub is_fixed: bool,
}

impl Type {
    /// The type in which a value is passed where no parameter describes it.
    pub fn promoted_argument(&self) -> Type {
        match self.int_kind() {
            Some(kind) => kind.promoted().into(),
            None if self.is_float() => Type::DOUBLE,
            None => self.clone(),
        }
    }

    /// The usual arithmetic conversions. `None` unless both types are arithmetic.
    pub fn common_arithmetic(&self, other: &Type) -> Option<Type> {
        if !self.is_arithmetic() || !other.is_arithmetic() {
            return None;
        }
        let kind = match (self.int_kind(), other.int_kind()) {
            (Some(left), Some(right)) => TypeKind::Int(left.common(right)),
            _ => TypeKind::Float(self.float_kind().max(other.float_kind())?),
        };
        // An operand's own name for the type (`NSInteger`) reads better in reports.
        let common = Type::from(kind);
        let named = [self, other].into_iter().find(|ty| !matches!(ty.kind, TypeKind::Enum(_)) && ty.is_like(&common));
        Some(named.map_or(common, Type::unqualified))
    }
}
