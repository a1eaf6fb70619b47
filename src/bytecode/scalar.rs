//! Scalar types and their arithmetic, written once for the constant folder and the VM.

/// Declares an enum with `ALL`, so that the VM can make one handler for each variant.
macro_rules! listed {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub enum $name { $($(#[$variant_doc])* $variant),* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),*];
        }
    };
}

listed! {
    /// An arithmetic type. Pointers compute as `U64`.
    Scalar { I32, U32, I64, U64, F32, F64, Bool, I8, U8, I16, U16 }
}

listed! {
    /// A binary operator. Floating types have only the first four.
    Operator { Add, Sub, Mul, Div, Rem, And, Or, Xor, Shl, Shr }
}

listed! {
    Comparison { Eq, Ne, Lt, Le, Gt, Ge }
}

listed! {
    /// A unary operator. `Not` is `~`; `Sqrt`, `Floor` and `Ceil` are for floating types.
    UnaryOperator { Neg, Not, Sqrt, Abs, Floor, Ceil }
}

listed! {
    /// How a load or store moves one value between memory and a register.
    Access {
        I8, U8, I16, U16, I32, U32,
        /// Eight plain bytes.
        Word,
        /// A load retains. A store retains the new object and releases the old one.
        Strong,
        /// As `Strong`, but a store takes over the register's reference and retains nothing.
        Owned,
        /// A load gives the object retained, or nil. A store is `MakeWeak` and a plain store.
        Weak,
    }
}

impl Scalar {
    #[inline(always)]
    pub const fn size(self) -> u32 {
        match self {
            Self::Bool | Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::I32 | Self::U32 | Self::F32 => 4,
            Self::I64 | Self::U64 | Self::F64 => 8,
        }
    }

    #[inline(always)]
    pub const fn is_float(self) -> bool {
        matches!(self, Self::F32 | Self::F64)
    }

    #[inline(always)]
    pub const fn is_signed(self) -> bool {
        matches!(self, Self::I8 | Self::I16 | Self::I32 | Self::I64)
    }

    #[inline(always)]
    pub const fn access(self) -> Access {
        match self {
            Self::I8 => Access::I8,
            Self::Bool | Self::U8 => Access::U8,
            Self::I16 => Access::I16,
            Self::U16 => Access::U16,
            Self::I32 => Access::I32,
            Self::U32 | Self::F32 => Access::U32,
            Self::I64 | Self::U64 | Self::F64 => Access::Word,
        }
    }

    /// Cuts `bits` to this type's width and extends them to a whole register.
    #[inline(always)]
    pub const fn wrap(self, bits: u64) -> u64 {
        self.access().extend(bits)
    }

    /// The value of a floating register. Widening a `float` is exact.
    #[inline(always)]
    pub fn to_float(self, bits: u64) -> f64 {
        if self == Self::F32 { f32::from_bits(bits as u32).into() } else { f64::from_bits(bits) }
    }

    /// The register that holds `value` rounded to this floating type.
    #[inline(always)]
    pub fn float_bits(self, value: f64) -> u64 {
        if self == Self::F32 { (value as f32).to_bits().into() } else { value.to_bits() }
    }

    /// C's conversion of a value of this type. Floats saturate, as on arm64.
    #[inline(always)]
    pub fn convert(self, to: Self, bits: u64) -> u64 {
        if self.is_float() {
            let value = self.to_float(bits);
            return match to {
                Self::Bool => (value != 0.0).into(),
                Self::F32 | Self::F64 => to.float_bits(value),
                Self::I64 => value as i64 as u64,
                Self::U64 => value as u64,
                Self::U32 => (value as u32).into(),
                _ => to.wrap(value as i32 as u64),
            };
        }
        match (to, self == Self::U64) {
            (Self::Bool, _) => (bits != 0).into(),
            (Self::F32, true) => (bits as f32).to_bits().into(),
            (Self::F32, false) => (bits as i64 as f32).to_bits().into(),
            (Self::F64, true) => (bits as f64).to_bits(),
            (Self::F64, false) => (bits as i64 as f64).to_bits(),
            _ => to.wrap(bits),
        }
    }
}

impl Access {
    #[inline(always)]
    pub const fn counts_references(self) -> bool {
        matches!(self, Self::Strong | Self::Owned | Self::Weak)
    }

    #[inline(always)]
    pub const fn size(self) -> u32 {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::I32 | Self::U32 => 4,
            _ => 8,
        }
    }

    /// Extends the low bytes of `bits` to a whole register.
    #[inline(always)]
    pub const fn extend(self, bits: u64) -> u64 {
        match self {
            Self::I8 => bits as i8 as u64,
            Self::U8 => bits as u8 as u64,
            Self::I16 => bits as i16 as u64,
            Self::U16 => bits as u16 as u64,
            Self::I32 => bits as i32 as u64,
            Self::U32 => bits as u32 as u64,
            _ => bits,
        }
    }
}

impl Operator {
    /// Computes in `scalar`, a promoted type. `None` is an integer division by zero.
    #[inline(always)]
    pub fn apply(self, scalar: Scalar, left: u64, right: u64) -> Option<u64> {
        if scalar.is_float() {
            // A double is wide enough that rounding twice still gives the exact `float` result.
            let (left, right) = (scalar.to_float(left), scalar.to_float(right));
            return Some(scalar.float_bits(match self {
                Self::Add => left + right,
                Self::Sub => left - right,
                Self::Mul => left * right,
                _ => left / right,
            }));
        }
        let signed = scalar.is_signed();
        let shift = right as u32 & (scalar.size() * 8 - 1);
        Some(scalar.wrap(match self {
            Self::Add => left.wrapping_add(right),
            Self::Sub => left.wrapping_sub(right),
            Self::Mul => left.wrapping_mul(right),
            Self::Div | Self::Rem if right == 0 => return None,
            Self::Div if signed => (left as i64).wrapping_div(right as i64) as u64,
            Self::Rem if signed => (left as i64).wrapping_rem(right as i64) as u64,
            Self::Div => left / right,
            Self::Rem => left % right,
            Self::And => left & right,
            Self::Or => left | right,
            Self::Xor => left ^ right,
            Self::Shl => left << shift,
            Self::Shr if signed => (left as i64 >> shift) as u64,
            Self::Shr => left >> shift,
        }))
    }
}

impl UnaryOperator {
    #[inline(always)]
    pub fn apply(self, scalar: Scalar, bits: u64) -> u64 {
        if !scalar.is_float() {
            return scalar.wrap(match self {
                Self::Not => !bits,
                Self::Abs => (bits as i64).unsigned_abs(),
                _ => bits.wrapping_neg(),
            });
        }
        let value = scalar.to_float(bits);
        scalar.float_bits(match self {
            Self::Neg | Self::Not => -value,
            Self::Sqrt => value.sqrt(),
            Self::Abs => value.abs(),
            Self::Floor => value.floor(),
            Self::Ceil => value.ceil(),
        })
    }
}

impl Comparison {
    #[inline(always)]
    pub fn holds(self, scalar: Scalar, left: u64, right: u64) -> bool {
        match scalar {
            Scalar::F32 | Scalar::F64 => self.between(scalar.to_float(left), scalar.to_float(right)),
            Scalar::U64 => self.between(left, right),
            _ => self.between(left as i64, right as i64),
        }
    }

    #[inline(always)]
    fn between<T: PartialOrd>(self, left: T, right: T) -> bool {
        match self {
            Self::Eq => left == right,
            Self::Ne => left != right,
            Self::Lt => left < right,
            Self::Le => left <= right,
            Self::Gt => left > right,
            Self::Ge => left >= right,
        }
    }

    /// The opposite test. With a NaN both may be false, so floats need `JumpUnless`.
    pub const fn negated(self) -> Self {
        match self {
            Self::Eq => Self::Ne,
            Self::Ne => Self::Eq,
            Self::Lt => Self::Ge,
            Self::Le => Self::Gt,
            Self::Gt => Self::Le,
            Self::Ge => Self::Lt,
        }
    }

    /// The same test with its operands exchanged.
    pub const fn swapped(self) -> Self {
        match self {
            Self::Lt => Self::Gt,
            Self::Le => Self::Ge,
            Self::Gt => Self::Lt,
            Self::Ge => Self::Le,
            same => same,
        }
    }
}
