//! Numbers that fit in the 63 bits of a tagged pointer, and so need no allocation.
//!
//! An odd payload is a double between about 1e-77 and 1e77, which needs only nine bits of exponent.
//! An even one has a type in its low four bits and a signed value in the 59 above.

use super::Number;
use crate::memory::Id;

const TYPE_BITS: u32 = 4;
const CHAR: u64 = 0;
const SHORT: u64 = 2;
const INT: u64 = 4;
const LONG: u64 = 6;
const FLOAT: u64 = 8;
/// A double that a float holds exactly: zero and the infinities have no other tagged form.
const NARROWED_DOUBLE: u64 = 10;

/// The least exponent of a tagged double, where it lies once the sign is rotated to the bottom.
const EXPONENT_BIAS: u64 = 768 << 53;

#[inline(always)]
pub fn tag(number: Number) -> Option<Id> {
    let (kind, value) = match number {
        Number::Char(value) => (CHAR, value.into()),
        Number::Short(value) => (SHORT, value.into()),
        Number::Int(value) => (INT, value.into()),
        Number::Long(value) if value << (TYPE_BITS + 1) >> (TYPE_BITS + 1) == value => (LONG, value),
        Number::Float(value) => (FLOAT, value.to_bits().into()),
        Number::Double(value) => {
            let squeezed = value.to_bits().rotate_left(1).wrapping_sub(EXPONENT_BIAS);
            if squeezed < 1 << 62 {
                return Some(Id::tagged(squeezed << 1 | 1));
            }
            let narrowed = Some(value as f32).filter(|&narrowed| f64::from(narrowed) == value)?;
            (NARROWED_DOUBLE, narrowed.to_bits().into())
        }
        _ => return None,
    };
    Some(Id::tagged((value as u64) << TYPE_BITS | kind))
}

#[inline(always)]
pub fn untag(object: Id) -> Option<Number> {
    let payload = object.tagged_payload()?;
    if payload & 1 != 0 {
        return Some(Number::Double(f64::from_bits(((payload >> 1) + EXPONENT_BIAS).rotate_right(1))));
    }
    let value = signed_value(payload);
    Some(match payload % (1 << TYPE_BITS) {
        CHAR => Number::Char(value as i8),
        SHORT => Number::Short(value as i16),
        INT => Number::Int(value as i32),
        FLOAT => Number::Float(f32::from_bits(value as u32)),
        NARROWED_DOUBLE => Number::Double(f32::from_bits(value as u32).into()),
        _ => Number::Long(value),
    })
}

/// The value of a tagged integer of any width: the commonest case, in a few instructions.
#[inline(always)]
pub fn tagged_integer(object: Id) -> Option<i64> {
    object.tagged_payload().filter(|payload| payload & (FLOAT | 1) == 0).map(signed_value)
}

#[inline(always)]
fn signed_value(payload: u64) -> i64 {
    (payload as i64) << 1 >> (TYPE_BITS + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #[test]
        fn a_tagged_number_keeps_its_type_and_value(bits: u64, shift in 0..64) {
            let integer = bits as i64 >> shift;
            for number in [Number::Long(integer), Number::Int(integer as i32), Number::Double(f64::from_bits(bits))] {
                if let Some(object) = tag(number) {
                    assert_eq!(untag(object), Some(number));
                    assert_eq!(tagged_integer(object), (!number.is_float()).then(|| number.as_i64()));
                }
            }
        }
    }

    #[test]
    fn everyday_doubles_need_no_allocation() {
        for value in [0.0, -0.0, 0.1, -1.0 / 3.0, 6.02e23, 1e-70, f64::INFINITY] {
            let restored = tag(Number::Double(value)).and_then(untag).map(|number| number.as_f64().to_bits());
            assert_eq!(restored, Some(value.to_bits()));
        }
    }
}
