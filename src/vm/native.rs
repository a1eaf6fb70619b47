//! Built-ins written in Rust: plain typed functions, with the glue derived from their types.
//!
//! A native takes `&mut Vm` and then the parameters of its declaration in `stdlib/`; a method takes
//! `self` first and leaves out `_cmd`, a variadic one takes a `VaList` last. Object parameters are
//! borrowed. An object result is `Owned` if the native gives away a reference, otherwise `Id`.

use super::{Result, Value, Vm};
use crate::bytecode::{Kind, Signature};

/// The most registers that a native's parameters, or its result, can fill.
pub const NATIVE_SLOTS: usize = 16;

pub struct Native {
    /// `strlen`, or `-[NSString length]`.
    pub name: &'static str,
    /// A struct result wider than a register is left in the VM instead.
    pub call: fn(&mut Vm, &[u64; NATIVE_SLOTS]) -> Result<u64>,
    pub shape: &'static Shape,
}

/// A native's Rust types, to be checked against its declaration.
pub struct Shape {
    /// Each with whether it is `Cmd`.
    parameters: &'static [(Kind, bool)],
    result: Kind,
    pub returns_owned: bool,
}

impl Shape {
    pub fn takes_pointer(&self) -> bool {
        self.parameters.iter().any(|&(kind, _)| kind == Kind::Pointer)
    }
}

/// Declares `pub const NATIVES`, a table of `"name" => function` entries.
#[macro_export]
#[doc(hidden)]
macro_rules! natives {
    ($($name:expr => $function:expr),* $(,)?) => {
        pub const NATIVES: &[$crate::vm::Native] = &[$(
            $crate::vm::Native {
                name: $name,
                call: |vm, slots| {
                    const IS_METHOD: bool = $crate::vm::Native::is_method($name);
                    $crate::vm::NativeFunction::invoke(&$function, vm, slots, IS_METHOD)
                },
                shape: $crate::vm::Native::shape_of(&$function),
            }
        ),*];
    };
}

impl Native {
    pub const fn is_method(name: &str) -> bool {
        matches!(name.as_bytes(), [b'-' | b'+', ..])
    }

    pub const fn shape_of<F: NativeFunction<Types>, Types>(_: &F) -> &'static Shape {
        F::SHAPE
    }

    /// Whether the Rust types can stand for those declared. Trailing parameters may be left out.
    pub fn suits(&self, declared: &Signature) -> bool {
        let alike = |rust: Kind, declared: Kind| match (rust, declared) {
            (Kind::Scalar(scalar), other) | (other, Kind::Scalar(scalar)) if scalar.is_float() => {
                other == Kind::Scalar(scalar)
            }
            _ => rust.slots() == declared.slots(),
        };
        let mut expected = declared.parameters.clone();
        if Self::is_method(self.name) {
            expected.remove(1);
        }
        expected.extend(declared.variadic.then_some(Kind::Pointer));
        let mut expected = expected.into_iter();
        let mut taken = self.shape.parameters.iter().filter(|(_, is_cmd)| !is_cmd);
        taken.all(|&(kind, _)| expected.next().is_some_and(|declared| alike(kind, declared)))
            && alike(self.shape.result, declared.result)
            && declared.parameter_slots() < NATIVE_SLOTS
    }
}

pub trait NativeFunction<Types> {
    const SHAPE: &'static Shape;

    fn invoke(&self, vm: &mut Vm, slots: &[u64; NATIVE_SLOTS], is_method: bool) -> Result<u64>;
}

/// Reads the parameter at `next`. Once inlined, every index is a constant.
#[inline(always)]
fn parameter<T: Value>(slots: &[u64], next: &mut usize, is_method: bool) -> T {
    if T::IS_CMD {
        return T::read(&slots[1..]);
    }
    let start = *next + usize::from(is_method && *next == 1);
    *next = start + const { T::KIND.slots() };
    T::read(&slots[start..])
}

#[inline(always)]
fn result<T: Value>(vm: &mut Vm, value: T) -> u64 {
    let mut word = [0];
    value.write(if const { T::KIND.slots() > 1 } { &mut vm.core.wide_result } else { &mut word });
    word[0]
}

macro_rules! arities {
    ($(($($ty:ident),*))*) => {$(
        impl<Function, R: Value, $($ty: Value),*> NativeFunction<(R, $($ty),*)> for Function
        where
            Function: Fn(&mut Vm, $($ty),*) -> Result<R>,
        {
            const SHAPE: &'static Shape =
                &Shape { parameters: &[$(($ty::KIND, $ty::IS_CMD)),*], result: R::KIND, returns_owned: R::IS_OWNED };

            #[inline(always)]
            #[allow(unused_variables, unused_mut)]
            fn invoke(&self, vm: &mut Vm, slots: &[u64; NATIVE_SLOTS], is_method: bool) -> Result<u64> {
                let mut next = 0;
                let value = self(vm, $(parameter::<$ty>(slots, &mut next, is_method)),*)?;
                Ok(result(vm, value))
            }
        }
    )*};
}

arities! {
    () (A) (A, B) (A, B, C) (A, B, C, D) (A, B, C, D, E) (A, B, C, D, E, F) (A, B, C, D, E, F, G) (A, B, C, D, E, F, G, H)
}
