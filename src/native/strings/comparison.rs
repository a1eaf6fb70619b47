//! Ordering strings: by code point, with options, or as a dictionary of English would.

use std::cmp::Ordering;
use std::iter::Peekable;

use super::exceptions::Call;
use super::folding::{Options, is_diacritic};
use super::object::substring;
use super::units::is_high_surrogate;
use super::{Range, Units, read_both};
use crate::memory::Id;
use crate::vm::{Owned, Result, Vm};

crate::natives! {
    "-[NSString compare:]" => |vm: &mut Vm, this: Id, other: Id| compare_whole(vm, this, other, 0),
    "-[NSString caseInsensitiveCompare:]" => |vm: &mut Vm, this: Id, other: Id| compare_whole(vm, this, other, Options::CASE),
    "-[NSString compare:options:]" => compare_whole,
    "-[NSString compare:options:range:locale:]" => compare_range,
    "-[NSString commonPrefixWithString:options:]" => common_prefix,
}

/// ASCII's spaces, punctuation and symbols in the order of Unicode's collation, which has them before digits.
const COLLATED_SYMBOLS: &[u8] = b"\t\n\x0B\x0C\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$";

/// Added to a weight, it puts that after every code point.
const AFTER_ALL: u32 = char::MAX as u32 + 1;

#[inline]
fn compare_whole(vm: &mut Vm, this: Id, other: Id, options: u64) -> Result<isize> {
    read_both(vm, this, other, |left, right| compare(left, right, Options(options)) as isize)
}

fn compare_range(vm: &mut Vm, this: Id, other: Id, options: u64, range: Range, locale: Id) -> Result<isize> {
    let indices = Call::starred(this, "compare:options:range:locale:").indices(vm, range)?;
    let order = if locale.is_nil() { compare } else { collate };
    read_both(vm, this, other, |left, right| order(left.slice(indices), right, Options(options)) as isize)
}

#[inline]
fn compare(left: Units, right: Units, options: Options) -> Ordering {
    match (left, right) {
        (Units::Ascii(left), Units::Ascii(right)) if !options.has(Options::CASE | Options::NUMERIC) => left.cmp(right),
        (Units::Ascii(left), Units::Ascii(right)) if options.0 == Options::CASE => {
            left.iter().map(u8::to_ascii_lowercase).cmp(right.iter().map(u8::to_ascii_lowercase))
        }
        _ => compare_folded(left, right, options),
    }
}

#[inline(never)]
fn compare_folded(left: Units, right: Units, options: Options) -> Ordering {
    let (left, right) = without_common_start(left, right, options);
    // Strings compare by UTF-16 unit, which puts the astral planes before U+E000.
    let weight = |code| if (0xE000..0x10000).contains(&code) { code + AFTER_ALL } else { code };
    let order = compare_weights(options.fold_all(left), options.fold_all(right), options, weight);
    order.then_with(|| forced_order(left, right, options))
}

/// Leaves out what the two begin with alike, short of a surrogate or a number that may go on differently.
fn without_common_start<'a>(left: Units<'a>, right: Units<'a>, options: Options) -> (Units<'a>, Units<'a>) {
    let common = left.iter().zip(right.iter()).take_while(|(left, right)| left == right).count();
    let is_open = |&unit: &u16| is_high_surrogate(unit) || options.has(Options::NUMERIC) && is_digit(&unit.into());
    let start = common - left.slice(0..common).iter().rev().take_while(is_open).count();
    (left.starting_at(start), right.starting_at(start))
}

fn forced_order(left: Units, right: Units, options: Options) -> Ordering {
    if options.has(Options::FORCED_ORDERING) { left.iter().cmp(right.iter()) } else { Ordering::Equal }
}

/// Letters decide, then accents, then case, with lower case first.
fn collate(left: Units, right: Units, options: Options) -> Ordering {
    let (left, right) = without_common_start(left, right, options);
    let weight = |code: u32| match COLLATED_SYMBOLS.iter().position(|&symbol| u32::from(symbol) == code) {
        Some(rank) => rank as u32,
        None => code + COLLATED_SYMBOLS.len() as u32,
    };
    let level = |ignored: u64| {
        let folding = Options((options.0 | ignored) & !Options::LITERAL);
        let marked_last = |code: u32| match char::from_u32(code) {
            _ if is_diacritic(code) => code + 2 * AFTER_ALL,
            Some(character) if character.is_uppercase() => code + AFTER_ALL,
            _ => weight(code),
        };
        compare_weights(folding.fold_all(left), folding.fold_all(right), options, marked_last)
    };
    level(Options::CASE | Options::DIACRITICS | Options::WIDTH)
        .then_with(|| level(Options::CASE | Options::WIDTH))
        .then_with(|| level(if options.has(Options::FORCED_ORDERING) { 0 } else { Options::WIDTH }))
        .then_with(|| forced_order(right, left, options))
}

fn compare_weights<Codes: Iterator<Item = u32>>(
    left: Codes,
    right: Codes,
    options: Options,
    weight: impl Fn(u32) -> u32,
) -> Ordering {
    let (mut left, mut right) = (left.peekable(), right.peekable());
    loop {
        let order = match (left.peek(), right.peek()) {
            (None, None) => return Ordering::Equal,
            (Some(first), Some(second)) if options.has(Options::NUMERIC) && is_digit(first) && is_digit(second) => {
                take_number(&mut left).cmp(&take_number(&mut right))
            }
            _ => left.next().map(&weight).cmp(&right.next().map(&weight)),
        };
        if order.is_ne() {
            return order;
        }
    }
}

fn is_digit(code: &u32) -> bool {
    u8::try_from(*code).is_ok_and(|byte| byte.is_ascii_digit())
}

/// A run of digits, in a form that orders by value however long it is.
fn take_number(codes: &mut Peekable<impl Iterator<Item = u32>>) -> (usize, Vec<u32>) {
    let digits: Vec<u32> =
        std::iter::from_fn(|| codes.next_if(is_digit)).skip_while(|&digit| digit == u32::from('0')).collect();
    (digits.len(), digits)
}

fn common_prefix(vm: &mut Vm, this: Id, other: Id, options: u64) -> Result<Owned> {
    let options = Options(options);
    let end = read_both(vm, this, other, |own, other| {
        let mut theirs = options.fold_all(other);
        let mut is_shared = |code| options.fold(code).into_iter().all(|part| theirs.next() == Some(part));
        own.code_points().find(|&(code, _)| !is_shared(code)).map_or(own.len(), |(_, indices)| indices.start)
    })?;
    substring(vm, this, 0..end)
}
