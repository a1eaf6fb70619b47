//! The methods of `NSNumber`.

use super::boxing::{new_number, number_of};
use super::{Number, builtin_number, tagged_integer};
use crate::bytecode::Kind;
use crate::memory::{Address, Id};
use crate::native::objc::encoding::of_scalar;
use crate::native::strings;
use crate::vm::{Owned, Result, Value, Vm};

/// The boxing and unboxing methods for each C type, followed by the other natives.
macro_rules! natives_with_types {
    ($($name:literal, $getter:literal: $ty:ty;)* => $($others:tt)*) => {
        crate::natives! {
            $(
                concat!("+[NSNumber numberWith", $name, ":]") => |vm: &mut Vm, _: Id, value: $ty| new_number(vm, value),
                concat!("-[NSNumber initWith", $name, ":]") => |vm: &mut Vm, this: Id, value: $ty| {
                    vm.release(this).and_then(|()| new_number(vm, value))
                },
                concat!("-[NSNumber ", $getter, "Value]") => unbox::<$ty>,
            )*
            $($others)*
        }
    };
}

natives_with_types! {
    "Bool", "bool": bool;
    "Char", "char": i8;
    "UnsignedChar", "unsignedChar": u8;
    "Short", "short": i16;
    "UnsignedShort", "unsignedShort": u16;
    "Int", "int": i32;
    "UnsignedInt", "unsignedInt": u32;
    "Long", "long": i64;
    "UnsignedLong", "unsignedLong": u64;
    "LongLong", "longLong": i64;
    "UnsignedLongLong", "unsignedLongLong": u64;
    "Integer", "integer": i64;
    "UnsignedInteger", "unsignedInteger": u64;
    "Float", "float": f32;
    "Double", "double": f64;
    =>
    "-[NSNumber compare:]" => compare,
    "-[NSNumber isEqual:]" => is_equal,
    "-[NSNumber isEqualToNumber:]" => is_equal,
    "-[NSNumber isEqualToValue:]" => is_equal,
    "-[NSNumber hash]" => |vm: &mut Vm, this: Id| value_of(vm, this).map(Number::hash),
    "-[NSNumber stringValue]" => describe,
    "-[NSNumber description]" => describe,
    "-[__NSCFNumber objCType]" => number_type,
    "-[__NSCFBoolean objCType]" => number_type,
    "-[__NSCFNumber getValue:]" => get_number,
    "-[__NSCFBoolean getValue:]" => get_number,
}

/// A subclass whose `-objCType` is no number's counts as zero.
#[inline(always)]
fn value_of(vm: &mut Vm, number: Id) -> Result<Number> {
    Ok(number_of(vm, number)?.unwrap_or(Number::Long(0)))
}

#[inline(always)]
fn unbox<T: Value>(vm: &mut Vm, this: Id) -> Result<T> {
    let Kind::Scalar(scalar) = T::KIND else { unreachable!("only scalars are unboxed") };
    let bits = match tagged_integer(this) {
        Some(value) => Number::Long(value).to_bits(scalar),
        None => value_of(vm, this)?.to_bits(scalar),
    };
    Ok(T::read(&[bits]))
}

#[inline(always)]
fn compare(vm: &mut Vm, this: Id, other: Id) -> Result<i64> {
    match (tagged_integer(this), tagged_integer(other)) {
        (Some(left), Some(right)) => Ok(left.cmp(&right) as i64),
        _ => compare_any(vm, this, other),
    }
}

#[inline(never)]
fn compare_any(vm: &mut Vm, this: Id, other: Id) -> Result<i64> {
    let other = match number_of(vm, other)? {
        Some(number) => number,
        None if other.is_nil() => return Ok(1),
        // What is no number does not know the message, and raises.
        None => vm.send::<Address, _>(other, "objCType", ()).map(|_| Number::Long(0))?,
    };
    Ok(value_of(vm, this)?.compare(other) as i64)
}

fn is_equal(vm: &mut Vm, this: Id, other: Id) -> Result<bool> {
    let own = value_of(vm, this)?;
    Ok(number_of(vm, other)?.is_some_and(|other| own.compare(other).is_eq()))
}

fn describe(vm: &mut Vm, this: Id) -> Result<Owned> {
    match tagged_integer(this) {
        Some(integer) => strings::new_string(vm, itoa::Buffer::new().format(integer)),
        None => value_of(vm, this).and_then(|number| strings::new_string(vm, &number.to_string())),
    }
}

/// A concrete number that a program made with `+alloc` has no value.
fn concrete(vm: &Vm, number: Id) -> Number {
    builtin_number(&vm.memory, number).unwrap_or(Number::Long(0))
}

fn number_type(vm: &mut Vm, this: Id) -> Result<Address> {
    vm.c_literal(of_scalar(concrete(vm, this).scalar()))
}

fn get_number(vm: &mut Vm, this: Id, buffer: Address) -> Result<()> {
    let number = concrete(vm, this);
    Ok(vm.memory.write_words(buffer, number.scalar().size().into(), &[number.to_bits(number.scalar())])?)
}
