//! Reading a number from the start of some text, for `-intValue` and its kin and for `NSScanner`.

use super::{Units, read};
use crate::memory::{Address, Id};
use crate::vm::{Result, Vm};

crate::natives! {
    "-[NSString intValue]" => |vm: &mut Vm, this: Id| {
        integer_value(vm, this).map(|value| value.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
    },
    "-[NSString integerValue]" => integer_value,
    "-[NSString longLongValue]" => integer_value,
    "-[NSString doubleValue]" => double_value,
    "-[NSString floatValue]" => |vm: &mut Vm, this: Id| double_value(vm, this).map(|value| value as f32),
    "-[NSString boolValue]" => bool_value,
    "_MOBJCScanSigned" => |vm: &mut Vm, string: Id, start: usize, result: Address| {
        scan(vm, string, start, result, |units| signed(units).map(|(value, length)| (value as u64, length)))
    },
    "_MOBJCScanUnsigned" => |vm: &mut Vm, string: Id, start: usize, result: Address, radix: u32| {
        scan(vm, string, start, result, |units| unsigned(units, radix.clamp(2, 36)))
    },
    "_MOBJCScanDouble" => |vm: &mut Vm, string: Id, start: usize, result: Address| {
        scan(vm, string, start, result, |units| float(units).map(|(value, length)| (value.to_bits(), length)))
    },
}

/// A value, and how many units spell it.
type Parsed<T> = Option<(T, usize)>;

/// Stores the bits that `parse` finds at `start`, and returns how many units they took: zero for none.
fn scan(vm: &mut Vm, string: Id, start: usize, result: Address, parse: impl Fn(Units) -> Parsed<u64>) -> Result<usize> {
    let Some((bits, length)) = read(vm, string, |units| parse(units.starting_at(start)))? else { return Ok(0) };
    vm.memory.set_word(result, bits)?;
    Ok(length)
}

fn byte_at(units: Units, index: usize) -> Option<u8> {
    units.get(index)?.try_into().ok()
}

fn without_leading_spaces(units: Units) -> Units {
    let is_space = |unit: &u16| char::from_u32((*unit).into()).is_some_and(char::is_whitespace);
    units.starting_at(units.iter().take_while(is_space).count())
}

fn sign_length(units: Units, index: usize) -> usize {
    usize::from(matches!(byte_at(units, index), Some(b'+' | b'-')))
}

/// A run of digits from `start`, and where it ends. A value that is too large saturates.
fn digits(units: Units, start: usize, radix: u32) -> (u64, usize) {
    let (mut value, mut end) = (0_u64, start);
    while let Some(digit) = byte_at(units, end).and_then(|byte| char::from(byte).to_digit(radix)) {
        value = value.saturating_mul(radix.into()).saturating_add(digit.into());
        end += 1;
    }
    (value, end)
}

/// As on a Mac, spaces may follow the sign.
fn signed(units: Units) -> Parsed<i64> {
    let start = match sign_length(units, 0) {
        0 => 0,
        sign => units.len() - without_leading_spaces(units.starting_at(sign)).len(),
    };
    let (magnitude, end) = digits(units, start, 10);
    let value = match byte_at(units, 0) {
        Some(b'-') => 0_i64.saturating_sub_unsigned(magnitude),
        _ => 0_i64.saturating_add_unsigned(magnitude),
    };
    (end > start).then_some((value, end))
}

fn unsigned(units: Units, radix: u32) -> Parsed<u64> {
    let after = |start| Some(digits(units, start, radix)).filter(|&(_, end)| end > start);
    match (byte_at(units, 0), byte_at(units, 1)) {
        (Some(b'0'), Some(b'x' | b'X')) if radix == 16 => after(2).or_else(|| after(0)),
        (Some(b'+'), _) if radix == 10 => after(1),
        _ => after(0),
    }
}

fn float(units: Units) -> Parsed<f64> {
    let (_, mut end) = digits(units, sign_length(units, 0), 10);
    if byte_at(units, end) == Some(b'.') {
        (_, end) = digits(units, end + 1, 10);
    }
    if matches!(byte_at(units, end), Some(b'e' | b'E')) {
        let exponent = end + 1 + sign_length(units, end + 1);
        end = Some(digits(units, exponent, 10).1).filter(|&after| after > exponent).unwrap_or(end);
    }
    Some((units.slice(0..end).to_str().parse().ok()?, end))
}

fn integer_value(vm: &mut Vm, this: Id) -> Result<i64> {
    read(vm, this, |units| signed(without_leading_spaces(units)).map_or(0, |(value, _)| value))
}

fn double_value(vm: &mut Vm, this: Id) -> Result<f64> {
    read(vm, this, |units| float(without_leading_spaces(units)).map_or(0.0, |(value, _)| value))
}

fn bool_value(vm: &mut Vm, this: Id) -> Result<bool> {
    read(vm, this, |units| {
        let units = without_leading_spaces(units);
        matches!(byte_at(units, sign_length(units, 0)), Some(b'Y' | b'y' | b'T' | b't'))
            || signed(units).is_some_and(|(value, _)| value != 0)
    })
}
