//! What an `NSNumber` holds, and how such values convert, compare, hash and print.

use std::cmp::Ordering;
use std::fmt;

use crate::bytecode::Scalar;
use crate::runtime::INTEGER_HASH_FACTOR;

/// As on Apple's systems, an unsigned value is kept in the next wider signed type if there is one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    Bool(bool),
    Char(i8),
    Short(i16),
    Int(i32),
    Long(i64),
    /// Above `i64::MAX`.
    Unsigned(u64),
    Float(f32),
    Double(f64),
}

macro_rules! conversions {
    ($($ty:ty => $variant:ident),*) => {$(
        impl From<$ty> for Number {
            #[inline(always)]
            fn from(value: $ty) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

conversions!(bool => Bool, i8 => Char, u8 => Short, i16 => Short, u16 => Int, i32 => Int, u32 => Long, i64 => Long);
conversions!(f32 => Float, f64 => Double);

impl From<u64> for Number {
    #[inline(always)]
    fn from(value: u64) -> Self {
        i64::try_from(value).map_or(Self::Unsigned(value), Self::Long)
    }
}

impl Number {
    /// The value of a register of type `scalar`.
    pub fn from_bits(scalar: Scalar, bits: u64) -> Self {
        match scalar {
            Scalar::Bool => (bits as u8 != 0).into(),
            Scalar::I8 => (bits as i8).into(),
            Scalar::U8 => (bits as u8).into(),
            Scalar::I16 => (bits as i16).into(),
            Scalar::U16 => (bits as u16).into(),
            Scalar::I32 => (bits as i32).into(),
            Scalar::U32 => (bits as u32).into(),
            Scalar::I64 => (bits as i64).into(),
            Scalar::U64 => bits.into(),
            Scalar::F32 => f32::from_bits(bits as u32).into(),
            Scalar::F64 => f64::from_bits(bits).into(),
        }
    }

    /// Converts it to `scalar`, as a register holds that type.
    #[inline(always)]
    pub fn to_bits(self, scalar: Scalar) -> u64 {
        match scalar {
            Scalar::Bool => self.as_bool().into(),
            Scalar::I8 => self.as_i64() as i8 as u64,
            Scalar::U8 => (self.as_i64() as u8).into(),
            Scalar::I16 => self.as_i64() as i16 as u64,
            Scalar::U16 => (self.as_i64() as u16).into(),
            Scalar::I32 => self.as_i64() as i32 as u64,
            Scalar::U32 => (self.as_i64() as u32).into(),
            Scalar::I64 => self.as_i64() as u64,
            Scalar::U64 => self.as_u64(),
            Scalar::F32 => (self.as_f64() as f32).to_bits().into(),
            Scalar::F64 => self.as_f64().to_bits(),
        }
    }

    /// The type that `-objCType` names.
    pub fn scalar(self) -> Scalar {
        match self {
            Self::Bool(_) | Self::Char(_) => Scalar::I8,
            Self::Short(_) => Scalar::I16,
            Self::Int(_) => Scalar::I32,
            Self::Long(_) => Scalar::I64,
            Self::Unsigned(_) => Scalar::U64,
            Self::Float(_) => Scalar::F32,
            Self::Double(_) => Scalar::F64,
        }
    }

    #[inline(always)]
    pub fn is_float(self) -> bool {
        matches!(self, Self::Float(_) | Self::Double(_))
    }

    #[inline(always)]
    pub fn as_bool(self) -> bool {
        if self.is_float() { self.as_f64() != 0.0 } else { self.as_i64() != 0 }
    }

    #[inline(always)]
    pub fn as_i64(self) -> i64 {
        match self {
            Self::Bool(value) => value.into(),
            Self::Char(value) => value.into(),
            Self::Short(value) => value.into(),
            Self::Int(value) => value.into(),
            Self::Long(value) => value,
            Self::Unsigned(value) => value as i64,
            Self::Float(value) => value as i64,
            Self::Double(value) => value as i64,
        }
    }

    #[inline(always)]
    pub fn as_u64(self) -> u64 {
        if self.is_float() && self.as_f64() > 0.0 { self.as_f64() as u64 } else { self.as_i64() as u64 }
    }

    #[inline(always)]
    pub fn as_f64(self) -> f64 {
        match self {
            Self::Unsigned(value) => value as f64,
            Self::Float(value) => value.into(),
            Self::Double(value) => value,
            _ => self.as_i64() as f64,
        }
    }

    /// The whole part, exact for every integer.
    #[inline(always)]
    fn whole(self) -> i128 {
        match self {
            Self::Unsigned(value) => value.into(),
            Self::Float(_) | Self::Double(_) => self.as_f64() as i128,
            _ => self.as_i64().into(),
        }
    }

    /// A total order by exact value. NaN equals itself, and lies just below zero.
    #[inline]
    pub fn compare(self, other: Self) -> Ordering {
        if !self.is_float() && !other.is_float() {
            return self.whole().cmp(&other.whole());
        }
        let (left, right) = (self.as_f64(), other.as_f64());
        let rank = |value: f64| if value.is_nan() { 1 } else { 2 * u8::from(value >= 0.0) };
        match left.partial_cmp(&right) {
            // A large integer may have been rounded onto the other.
            Some(Ordering::Equal) => self.whole().cmp(&other.whole()),
            Some(order) => order,
            None => rank(left).cmp(&rank(right)),
        }
    }

    /// The same for equal numbers of any type.
    #[inline]
    pub fn hash(self) -> u64 {
        if !self.is_float() {
            return (self.whole().unsigned_abs() as u64).wrapping_mul(INTEGER_HASH_FACTOR);
        }
        let value = self.as_f64().abs();
        match value as u64 {
            whole if whole as f64 == value => whole.wrapping_mul(INTEGER_HASH_FACTOR),
            _ if value.is_nan() => 0,
            _ => value.to_bits(),
        }
    }
}

/// As `-description` prints it.
impl fmt::Display for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Float(value) => write_significant(formatter, value.into(), 7),
            Self::Double(value) => write_significant(formatter, value, 16),
            _ => self.whole().fmt(formatter),
        }
    }
}

/// C's `%.*g`.
fn write_significant(formatter: &mut fmt::Formatter, value: f64, digits: usize) -> fmt::Result {
    let scientific = format!("{value:.*e}", digits - 1);
    let Some((mantissa, exponent)) = scientific.split_once('e') else {
        return formatter.write_str(&scientific.to_lowercase());
    };
    let trimmed = |text: &str| match text.contains('.') {
        true => text.trim_end_matches('0').trim_end_matches('.').to_owned(),
        false => text.to_owned(),
    };
    match exponent.parse::<isize>().unwrap_or(0) {
        exponent if exponent < -4 || exponent >= digits as isize => {
            write!(formatter, "{}e{exponent:+03}", trimmed(mantissa))
        }
        exponent => formatter.write_str(&trimmed(&format!("{value:.*}", (digits as isize - 1 - exponent) as usize))),
    }
}
