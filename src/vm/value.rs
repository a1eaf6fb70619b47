//! Rust values in registers.

use crate::bytecode::{Kind, Scalar};
use crate::memory::{Address, Id};
use crate::runtime::Selector;

/// An object with a reference that its holder must release, autorelease or hand on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Owned(pub Id);

/// A native method's `_cmd`. It may stand anywhere in the parameter list.
#[derive(Clone, Copy, Debug)]
pub struct Cmd(pub Selector);

/// A Rust type that can cross a call. Implement it for a struct with `Kind::Struct`.
pub trait Value: Sized + 'static {
    const KIND: Kind;
    const IS_OWNED: bool = false;
    const IS_CMD: bool = false;

    fn read(slots: &[u64]) -> Self;
    fn write(self, slots: &mut [u64]);
}

macro_rules! one_slot {
    ($($ty:ty: $kind:expr, $read:expr, $write:expr $(, $flag:ident)?;)*) => {$(
        impl Value for $ty {
            const KIND: Kind = $kind;
            $(const $flag: bool = true;)?

            #[inline(always)]
            fn read(slots: &[u64]) -> Self {
                const READ: fn(u64) -> $ty = $read;
                READ(slots[0])
            }

            #[inline(always)]
            fn write(self, slots: &mut [u64]) {
                const WRITE: fn($ty) -> u64 = $write;
                slots[0] = WRITE(self);
            }
        }
    )*};
}

macro_rules! integers {
    ($($ty:ty: $scalar:ident),*) => {
        one_slot! { $($ty: Kind::Scalar(Scalar::$scalar), |bits| bits as _, |value| value as _;)* }
    };
}

integers!(i8: I8, u8: U8, i16: I16, u16: U16, i32: I32, u32: U32, i64: I64, u64: U64, isize: I64, usize: U64);

one_slot! {
    bool: Kind::Scalar(Scalar::Bool), |bits| bits != 0, u64::from;
    f32: Kind::Scalar(Scalar::F32), |bits| f32::from_bits(bits as u32), |value| value.to_bits().into();
    f64: Kind::Scalar(Scalar::F64), f64::from_bits, f64::to_bits;
    Address: Kind::Pointer, Address, |address| address.0;
    Selector: Kind::Pointer, Selector, |selector| selector.0;
    Id: Kind::Object, Id, |object| object.0;
    Owned: Kind::Object, |bits| Owned(Id(bits)), |owned| owned.0.0, IS_OWNED;
    Cmd: Kind::Pointer, |bits| Cmd(Selector(bits)), |cmd| cmd.0.0, IS_CMD;
}

impl Value for () {
    const KIND: Kind = Kind::Void;

    fn read(_: &[u64]) -> Self {}

    fn write(self, _: &mut [u64]) {}
}

/// A tuple of values to pass.
pub trait Arguments: 'static {
    const KINDS: &[Kind];

    fn write(self, slots: &mut [u64]);
}

macro_rules! tuples {
    ($(($($name:ident),*))*) => {$(
        impl<$($name: Value),*> Arguments for ($($name,)*) {
            const KINDS: &[Kind] = &[$($name::KIND),*];

            #[inline(always)]
            #[allow(non_snake_case, unused_variables, unused_mut, unused_assignments)]
            fn write(self, mut slots: &mut [u64]) {
                let ($($name,)*) = self;
                $(
                    $name.write(slots);
                    slots = &mut slots[const { $name::KIND.slots() }..];
                )*
            }
        }
    )*};
}

tuples!(()(A)(A, B)(A, B, C)(A, B, C, D)(A, B, C, D, E)(A, B, C, D, E, F)(A, B, C, D, E, F, G));
