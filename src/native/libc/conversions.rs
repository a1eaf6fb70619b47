//! Numbers from text: `strtol`, `strtod` and their kin. `scanf` reads its numbers here too.

use super::ctype::is_space;
use super::errno::{self, Errno};
use crate::memory::Address;
use crate::vm::{Result, Vm};

crate::natives! {
    "strtol" => strtol,
    "strtoll" => strtol,
    "strtoimax" => strtol,
    "strtoul" => strtoul,
    "strtoull" => strtoul,
    "strtoumax" => strtoul,
    "atoi" => |vm: &mut Vm, text: Address| Ok(atol(vm, text)? as i32),
    "atol" => atol,
    "atoll" => atol,
    "strtod" => strtod,
    "strtold" => strtod,
    "strtof" => |vm: &mut Vm, text: Address, end: Address| Ok(strtod(vm, text, end)? as f32),
    "atof" => |vm: &mut Vm, text: Address| strtod(vm, text, Address::NULL),
}

/// The base that stands for 16 after `0x`, 8 after `0`, and otherwise 10.
pub(super) const BASE_BY_PREFIX: u32 = 0;
/// A binary exponent past this gives zero or infinity, whatever the digits.
const LARGEST_EXPONENT: i64 = 100_000;

#[derive(Clone, Copy)]
pub(super) enum Signedness {
    Signed,
    Unsigned,
}

/// A number at the start of some text.
pub(super) struct Prefix<T> {
    pub value: T,
    pub length: usize,
    pub is_out_of_range: bool,
}

fn count(text: &[u8], belongs: impl Fn(&u8) -> bool) -> usize {
    text.iter().take_while(|byte| belongs(byte)).count()
}

fn strip_word<'a>(text: &'a [u8], word: &str) -> Option<&'a [u8]> {
    text.split_at_checked(word.len())
        .filter(|(start, _)| start.eq_ignore_ascii_case(word.as_bytes()))
        .map(|parts| parts.1)
}

/// Whether the sign is a minus, and what follows it.
fn strip_sign(text: &[u8]) -> (bool, &[u8]) {
    match text {
        [sign @ (b'-' | b'+'), rest @ ..] => (*sign == b'-', rest),
        _ => (false, text),
    }
}

/// What follows `0x`, if a hexadecimal digit does.
fn strip_hexadecimal_mark(text: &[u8]) -> Option<&[u8]> {
    strip_word(text, "0x").filter(|rest| rest.first().is_some_and(u8::is_ascii_hexdigit))
}

/// The value is clamped to the type's range.
pub(super) fn integer_prefix(text: &[u8], base: u32, signedness: Signedness) -> Option<Prefix<u64>> {
    let (is_negative, digits) = strip_sign(text);
    let (base, digits) = match (base, strip_hexadecimal_mark(digits)) {
        (BASE_BY_PREFIX | 16, Some(digits)) => (16, digits),
        (BASE_BY_PREFIX, _) => (if digits.starts_with(b"0") { 8 } else { 10 }, digits),
        _ => (base, digits),
    };
    let values = digits.iter().map_while(|&byte| char::from(byte).to_digit(base));
    let (magnitude, used) = values.fold((Some(0_u64), 0), |(total, used), digit| {
        (total.and_then(|total| total.checked_mul(base.into())?.checked_add(digit.into())), used + 1)
    });
    let limit = match signedness {
        Signedness::Signed => i64::MAX as u64 + u64::from(is_negative),
        Signedness::Unsigned => u64::MAX,
    };
    let magnitude = magnitude.filter(|&magnitude| magnitude <= limit);
    let value = magnitude.map_or(limit, |magnitude| if is_negative { magnitude.wrapping_neg() } else { magnitude });
    (used > 0).then(|| Prefix { value, length: text.len() - digits.len() + used, is_out_of_range: magnitude.is_none() })
}

pub(super) fn float_prefix(text: &[u8]) -> Option<Prefix<f64>> {
    let (is_negative, unsigned) = strip_sign(text);
    let words = [("infinity", f64::INFINITY), ("inf", f64::INFINITY), ("nan", f64::NAN)];
    let word = words.into_iter().find_map(|(word, value)| Some((value, strip_word(unsigned, word)?, false)));
    let (magnitude, rest, is_out_of_range) = word.or_else(|| finite_prefix(unsigned))?;
    let value = if is_negative { -magnitude } else { magnitude };
    Some(Prefix { value, length: text.len() - rest.len(), is_out_of_range })
}

/// The value, what follows it, and whether it is too large or too small for a `double`.
fn finite_prefix(text: &[u8]) -> Option<(f64, &[u8], bool)> {
    let hexadecimal = strip_hexadecimal_mark(text);
    let (body, radix, mark) = hexadecimal.map_or((text, 10, "e"), |body| (body, 16, "p"));
    let is_digit = |&byte: &u8| char::from(byte).is_digit(radix);
    let (whole, rest) = body.split_at(count(body, is_digit));
    let (fraction, rest) = rest.strip_prefix(b".").map_or((&[][..], rest), |rest| rest.split_at(count(rest, is_digit)));
    let exponent =
        strip_word(rest, mark).and_then(|after| Some((integer_prefix(after, 10, Signedness::Signed)?, after)));
    let (exponent, rest) = exponent.map_or((0, rest), |(found, after)| (found.value as i64, &after[found.length..]));
    let digits = whole.iter().chain(fraction);
    let value = if hexadecimal.is_some() {
        let values = digits.clone().filter_map(|&digit| char::from(digit).to_digit(16));
        let mantissa = values.fold(0.0, |total, digit| total * 16.0 + f64::from(digit));
        let exponent = exponent.saturating_sub(4 * fraction.len() as i64);
        libm::ldexp(mantissa, exponent.clamp(-LARGEST_EXPONENT, LARGEST_EXPONENT) as i32)
    } else {
        str::from_utf8(&text[..text.len() - rest.len()]).ok()?.parse().ok()?
    };
    Some((value, rest, !value.is_normal() && digits.into_iter().any(|&digit| digit != b'0')))
}

/// Skips white space, reads a number, and sets `*end` and `errno` as C does.
fn convert<T: Default>(
    vm: &mut Vm,
    text: Address,
    end: Address,
    read: impl FnOnce(&[u8]) -> Option<Prefix<T>>,
) -> Result<T> {
    // Measuring the string would make reading a long list of numbers quadratic.
    let rest = vm.memory.rest(text)?;
    let blanks = count(rest, is_space);
    let found = read(&rest[blanks..]);
    let after = text.plus(found.as_ref().map_or(0, |found| blanks + found.length) as u64);
    vm.memory.bytes(after, 1)?;
    if !end.is_null() {
        vm.memory.set_word(end, after.0)?;
    }
    match found {
        Some(Prefix { value, is_out_of_range: true, .. }) => errno::fail(vm, Errno::RANGE, value),
        found => Ok(found.map(|found| found.value).unwrap_or_default()),
    }
}

fn integer(vm: &mut Vm, text: Address, end: Address, base: u32, signedness: Signedness) -> Result<u64> {
    if !matches!(base, BASE_BY_PREFIX | 2..=36) {
        convert::<u64>(vm, text, end, |_| None)?;
        return errno::fail(vm, Errno::INVALID, 0);
    }
    convert(vm, text, end, |text| integer_prefix(text, base, signedness))
}

fn strtol(vm: &mut Vm, text: Address, end: Address, base: u32) -> Result<i64> {
    integer(vm, text, end, base, Signedness::Signed).map(u64::cast_signed)
}

fn strtoul(vm: &mut Vm, text: Address, end: Address, base: u32) -> Result<u64> {
    integer(vm, text, end, base, Signedness::Unsigned)
}

fn atol(vm: &mut Vm, text: Address) -> Result<i64> {
    strtol(vm, text, Address::NULL, 10)
}

fn strtod(vm: &mut Vm, text: Address, end: Address) -> Result<f64> {
    convert(vm, text, end, float_prefix)
}
