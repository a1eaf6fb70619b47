//! Turning C values into `NSNumber`s and `NSValue`s, and back.

use super::Number;
use super::tagging::{tag, untag};
use super::values::{ValueType, new_value, size_of_value};
use crate::bytecode::Scalar;
use crate::memory::{HostData, Id, Memory};
use crate::native::objc::encoding::{scalar_named, unqualified};
use crate::vm::{Owned, Result, Vm};

impl HostData for Number {}

#[derive(Default)]
struct Booleans([Id; 2]);

#[inline(always)]
pub fn new_number(vm: &mut Vm, number: impl Into<Number>) -> Result<Owned> {
    let number = number.into();
    match tag(number) {
        Some(object) => Ok(Owned(object)),
        None => new_untagged(vm, number),
    }
}

#[inline(never)]
fn new_untagged(vm: &mut Vm, number: Number) -> Result<Owned> {
    let Number::Bool(value) = number else { return vm.new_builtin("__NSCFNumber", number) };
    if let Some(known) = vm.state::<Booleans>().0[usize::from(value)].some() {
        return Ok(Owned(known));
    }
    let Owned(object) = vm.new_builtin("__NSCFBoolean", number)?;
    vm.memory.make_immortal(object);
    vm.state::<Booleans>().0[usize::from(value)] = object;
    Ok(Owned(object))
}

/// `@YES` or `@NO`, once it has been made.
#[inline(always)]
pub fn known_boolean(vm: &Vm, value: bool) -> Option<Id> {
    vm.recent_state::<Booleans>()?.0[usize::from(value)].some()
}

/// The value of a number that `new_number` made.
#[inline(always)]
pub fn builtin_number(memory: &Memory, object: Id) -> Option<Number> {
    untag(object).or_else(|| memory.data::<Number>(object).copied())
}

/// The value of any `NSNumber`, or `None` for nil and for other objects.
#[inline(always)]
pub fn number_of(vm: &mut Vm, object: Id) -> Result<Option<Number>> {
    match builtin_number(&vm.memory, object) {
        None if !object.is_nil() => subclass_number(vm, object),
        known => Ok(known),
    }
}

/// Asks a subclass through its primitives.
#[cold]
fn subclass_number(vm: &mut Vm, object: Id) -> Result<Option<Number>> {
    let class = vm.builtin_class("NSNumber")?;
    if !vm.is_kind_of(object, class)? {
        return Ok(None);
    }
    let encoding = vm.send(object, "objCType", ())?;
    let Some(scalar) = scalar_named(&vm.memory.c_text(encoding)?) else { return Ok(None) };
    Ok(Some(Number::from_bits(scalar, value_words(vm, object, 8)?[0])))
}

/// What `-getValue:` writes, in room for `size` bytes.
fn value_words(vm: &mut Vm, value: Id, size: u64) -> Result<Vec<u64>> {
    vm.with_local(size.next_multiple_of(8), |vm, buffer| {
        vm.send::<(), _>(value, "getValue:", (buffer,))?;
        Ok(vm.memory.words(buffer).collect())
    })
}

/// The object for a value in registers: an object is itself, a number an `NSNumber`, all else an `NSValue`.
pub fn box_value(vm: &mut Vm, encoding: &str, words: &[u64]) -> Result<Owned> {
    let (encoding, first) = (unqualified(encoding), words.first().copied().unwrap_or(0));
    if encoding.starts_with(['@', '#']) {
        return vm.retain(Id(first)).map(Owned);
    }
    if let Some(scalar) = scalar_named(encoding) {
        return new_number(vm, Number::from_bits(scalar, first));
    }
    new_value(vm, encoding, words.iter().flat_map(|word| word.to_le_bytes()))
}

/// The registers for `object` as a value of `encoding`. Nil gives zeros, and an object is not retained.
/// What is no number is asked for `-intValue` and the like, so a string will do.
pub fn unbox_value(vm: &mut Vm, object: Id, encoding: &str) -> Result<Vec<u64>> {
    let encoding = unqualified(encoding);
    if encoding.starts_with(['@', '#']) {
        return Ok(vec![object.0]);
    }
    if let Some(scalar) = scalar_named(encoding) {
        let number = match builtin_number(&vm.memory, object) {
            Some(number) => number,
            None if scalar == Scalar::Bool => Number::Bool(vm.send(object, "boolValue", ())?),
            None if scalar.is_float() => Number::Double(vm.send(object, "doubleValue", ())?),
            None => Number::Long(vm.send(object, "longLongValue", ())?),
        };
        return Ok(vec![number.to_bits(scalar)]);
    }
    let (size, held) = (ValueType::named(vm, encoding.as_bytes())?.size, size_of_value(vm, object)?);
    let mut words = value_words(vm, object, size.max(held))?;
    words.truncate(size.div_ceil(8) as usize);
    Ok(words)
}
