//! Reading a string: its length, units, substrings, hash and equality.

use super::exceptions::Call;
use super::object::{self, substring};
use super::{Range, StringData, Units, contents, read, read_both, short};
use crate::memory::{Address, Id};
use crate::vm::{Owned, Result, Unwind, Vm};

crate::natives! {
    "-[NSString length]" => length,
    "-[NSString characterAtIndex:]" => character_at,
    "-[NSString getCharacters:range:]" => get_characters,
    "-[NSString substringFromIndex:]" => substring_from,
    "-[NSString substringToIndex:]" => substring_to,
    "-[NSString substringWithRange:]" => substring_with_range,
    "-[NSString hash]" => hash,
    "-[NSString isEqual:]" => is_equal,
    "-[NSString isEqualToString:]" => is_equal_to_string,
    "-[NSString hasPrefix:]" => has_prefix,
    "-[NSString hasSuffix:]" => has_suffix,
}

#[inline(always)]
fn length(vm: &mut Vm, this: Id) -> Result<usize> {
    let length = vm.memory.data::<StringData>(this).map(|data| data.units().len());
    length.ok_or_else(|| Call::plain(this, "length").abstract_method(vm))
}

#[inline(always)]
fn character_at(vm: &mut Vm, this: Id, index: usize) -> Result<u16> {
    let unit = vm.memory.data::<StringData>(this).and_then(|data| data.units().get(index));
    unit.ok_or_else(|| no_character_at(vm, this, index))
}

#[cold]
fn no_character_at(vm: &mut Vm, this: Id, index: usize) -> Box<Unwind> {
    let call = Call::plain(this, "characterAtIndex:");
    let is_tagged = vm.memory.class_of(this).is_some_and(|class| vm.runtime[class].name == short::CLASS);
    match vm.memory.data::<StringData>(this).map(|data| data.units().len()) {
        None => call.abstract_method(vm),
        Some(length) if is_tagged => call.out_of_bounds(vm, &format!("Index {index}"), length),
        Some(_) => call.out_of_bounds_tersely(vm),
    }
}

fn get_characters(vm: &mut Vm, this: Id, buffer: Address, range: Range) -> Result<()> {
    let indices = Call::plain(this, "getCharacters:range:").indices(vm, range)?;
    let bytes: Vec<u8> = read(vm, this, |units| units.slice(indices).iter().flat_map(u16::to_le_bytes).collect())?;
    Ok(vm.memory.write(buffer, &bytes)?)
}

/// The receiver's length, which `index` must not exceed.
#[inline]
fn length_reaching(vm: &mut Vm, call: Call, index: usize) -> Result<usize> {
    let length = object::length(vm, call.receiver)?;
    if index <= length { Ok(length) } else { Err(call.out_of_bounds(vm, &format!("Index {index}"), length)) }
}

fn substring_from(vm: &mut Vm, this: Id, index: usize) -> Result<Owned> {
    let length = length_reaching(vm, Call::starred(this, "substringFromIndex:"), index)?;
    substring(vm, this, index..length)
}

fn substring_to(vm: &mut Vm, this: Id, index: usize) -> Result<Owned> {
    length_reaching(vm, Call::starred(this, "substringToIndex:"), index)?;
    substring(vm, this, 0..index)
}

fn substring_with_range(vm: &mut Vm, this: Id, range: Range) -> Result<Owned> {
    let indices = Call::plain(this, "substringWithRange:").indices(vm, range)?;
    substring(vm, this, indices)
}

fn hash(vm: &mut Vm, this: Id) -> Result<u64> {
    match vm.memory.data::<StringData>(this) {
        Some(data) => Ok(data.hash()),
        None => Ok(StringData::new(contents(vm, this)?, false).hash()),
    }
}

fn is_equal(vm: &mut Vm, this: Id, other: Id) -> Result<bool> {
    if vm.memory.data::<StringData>(other).is_none() {
        let string_class = vm.builtin_class_object("NSString")?;
        if !vm.send::<bool, _>(other, "isKindOfClass:", (string_class,))? {
            return Ok(false);
        }
    }
    is_equal_to_string(vm, this, other)
}

#[inline]
fn is_equal_to_string(vm: &mut Vm, this: Id, other: Id) -> Result<bool> {
    match (vm.memory.data::<StringData>(this), vm.memory.data::<StringData>(other)) {
        (Some(this), Some(other)) => Ok(this.units() == other.units()),
        _ => is_equal_to_foreign(vm, this, other),
    }
}

#[cold]
fn is_equal_to_foreign(vm: &mut Vm, this: Id, other: Id) -> Result<bool> {
    let string_class = vm.builtin_class("NSString")?;
    let is_string = vm.is_kind_of(other, string_class)? || vm.send(other, "isProxy", ())?;
    Ok(is_string && read_both(vm, this, other, |this, other| this == other)?)
}

/// As on a Mac, no string begins or ends with the empty one.
#[inline(always)]
fn has_affix(vm: &mut Vm, call: Call, affix: Id, start: fn(Units, Units) -> usize) -> Result<bool> {
    call.require(vm, affix)?;
    read_both(vm, call.receiver, affix, |whole, affix| {
        let start = start(whole, affix);
        !affix.is_empty() && whole.slice(start..start + affix.len()) == affix
    })
}

fn has_prefix(vm: &mut Vm, this: Id, prefix: Id) -> Result<bool> {
    has_affix(vm, Call::plain(this, "hasPrefix:"), prefix, |_, _| 0)
}

fn has_suffix(vm: &mut Vm, this: Id, suffix: Id) -> Result<bool> {
    has_affix(vm, Call::plain(this, "hasSuffix:"), suffix, |whole, suffix| whole.len().saturating_sub(suffix.len()))
}
