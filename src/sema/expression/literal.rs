//! C's literals.

use mobjc_grammar::ast::{self, Encoding, FloatType, IntegerType, StringLiteral};

use super::{Lvalue, Operand, Value};
use crate::bytecode::Constant;
use crate::diagnostics::Span;
use crate::sema::Sema;
use crate::sema::report::{Outcome, fail};
use crate::sema::repr::{repr, scalar};
use crate::sema::tree::{Expr, Holding, Place, PlaceKind, Repr};
use crate::types::{FloatKind, IntKind, Length, Type, TypeKind};

pub(super) fn integer(value: u64, ty: IntegerType, span: Span) -> Value {
    let kind = match ty {
        IntegerType::Int => IntKind::Int,
        IntegerType::UnsignedInt => IntKind::UnsignedInt,
        IntegerType::Long => IntKind::Long,
        IntegerType::UnsignedLong => IntKind::UnsignedLong,
        IntegerType::LongLong => IntKind::LongLong,
        IntegerType::UnsignedLongLong => IntKind::UnsignedLongLong,
    };
    Value::integer(value, kind.into(), span)
}

pub(super) fn float(value: f64, ty: FloatType, span: Span) -> Value {
    let ty = Type::from(TypeKind::Float(match ty {
        FloatType::Float => FloatKind::Float,
        FloatType::Double => FloatKind::Double,
        FloatType::LongDouble => FloatKind::LongDouble,
    }));
    Value::new(Expr::float(value, scalar(&ty), span), ty)
}

pub(super) fn character(value: i64, encoding: Encoding, span: Span) -> Value {
    Value::integer(value as u64, wide_character(encoding), span)
}

fn wide_character(encoding: Encoding) -> Type {
    match encoding {
        Encoding::Plain | Encoding::Wide => Type::INT,
        Encoding::Utf16 => IntKind::UnsignedShort.into(),
        Encoding::Utf32 => IntKind::UnsignedInt.into(),
    }
}

/// A string's bytes with its terminator, and the type of its characters.
fn string_bytes(literal: &StringLiteral) -> (Vec<u8>, Type) {
    match literal {
        StringLiteral::Bytes(bytes) => ([bytes, &[0][..]].concat(), Type::CHAR),
        StringLiteral::Wide(encoding, units) => {
            let ty = wide_character(*encoding);
            let bytes =
                units.iter().chain([&0]).flat_map(|unit| unit.to_le_bytes().into_iter().take(ty.size() as usize));
            (bytes.collect(), ty)
        }
    }
}

pub(super) fn string(literal: &StringLiteral, span: Span) -> Operand {
    let (bytes, character) = string_bytes(literal);
    let length = Length::Fixed(bytes.len() as u64 / character.size());
    let ty = character.array_of(length);
    let address = Expr::constant(Constant::Bytes(bytes.into()), Repr::Pointer, span);
    Lvalue::new(Place::new(PlaceKind::Deref(address), repr(&ty), Holding::Plain, span), ty).into()
}

pub(in crate::sema) fn c_string(text: &str, span: Span) -> Operand {
    string(&StringLiteral::Bytes(text.into()), span)
}

impl Sema {
    pub(super) fn compound_literal(
        &mut self,
        ty: &ast::TypeName,
        list: &ast::InitializerList,
        span: Span,
    ) -> Outcome<Operand> {
        let ty = self.valid_type_name(ty)?;
        if ty.is_variable_length() || !ty.is_complete() && !ty.is_array() {
            return fail(error!(span, "a compound literal cannot have type `{ty}`, whose size is not known"));
        }
        let mut ty = self.owning(ty);
        let value = self.braced_initializer(&mut ty, list)?;
        Ok(Lvalue::new(self.place(PlaceKind::Temporary(value), &ty, span), ty).into())
    }
}
