//! `NSDecimal`: up to 128 bits of digits, times a power of ten between -128 and 127.

use std::num::NonZeroU64;

use bigdecimal::num_bigint::{BigInt, Sign};
use bigdecimal::{BigDecimal, RoundingMode, ToPrimitive, Zero};

use crate::memory::{Address, Id};
use crate::native::strings;
use crate::vm::{Owned, Result, Vm};

/// The most digits that always fit in a mantissa.
const PRECISION: NonZeroU64 = NonZeroU64::new(38).unwrap();
const NO_SCALE: i64 = i16::MAX as i64;

/// `NSRoundingMode`.
const ROUND_PLAIN: u64 = 0;
const ROUND_DOWN: u64 = 1;
const ROUND_UP: u64 = 2;
const ROUND_BANKERS: u64 = 3;

/// The bit-fields before the mantissa.
const LENGTH_SHIFT: u32 = 8;
const IS_NEGATIVE: u32 = 1 << 12;
const IS_COMPACT: u32 = 1 << 13;

/// `NSCalculationError`.
#[derive(Clone, Copy)]
enum Problem {
    None,
    LossOfPrecision,
    Underflow,
    Overflow,
    DivideByZero,
}

/// `None` is "not a number".
type Decimal = Option<BigDecimal>;

crate::natives! {
    "NSDecimalAdd" => |vm: &mut Vm, result: Address, left: Address, right: Address, mode: u64| {
        combine(vm, result, left, right, mode, |left, right| Some(left + right))
    },
    "NSDecimalSubtract" => |vm: &mut Vm, result: Address, left: Address, right: Address, mode: u64| {
        combine(vm, result, left, right, mode, |left, right| Some(left - right))
    },
    "NSDecimalMultiply" => |vm: &mut Vm, result: Address, left: Address, right: Address, mode: u64| {
        combine(vm, result, left, right, mode, |left, right| Some(left * right))
    },
    "NSDecimalDivide" => |vm: &mut Vm, result: Address, left: Address, right: Address, mode: u64| {
        combine(vm, result, left, right, mode, quotient)
    },
    "NSDecimalMultiplyByPowerOf10" => |vm: &mut Vm, result: Address, number: Address, power: i16, mode: u64| {
        let factor = BigDecimal::new(1.into(), -i64::from(power));
        combine(vm, result, number, number, mode, |number, _| Some(number * factor))
    },
    "NSDecimalRound" => |vm: &mut Vm, result: Address, number: Address, scale: i64, mode: u64| {
        let round = |number: BigDecimal| match scale {
            _ if scale == NO_SCALE || scale >= number.fractional_digit_count() => number,
            _ => number.with_scale_round(scale.max(-NO_SCALE), rounding(mode)),
        };
        read(vm, number).and_then(|number| write(vm, result, number.map(round), mode)).map(drop)
    },
    "NSDecimalCompact" => |vm: &mut Vm, number: Address| {
        read(vm, number).and_then(|value| write(vm, number, value, ROUND_PLAIN)).map(drop)
    },
    "NSDecimalCompare" => |vm: &mut Vm, left: Address, right: Address| {
        Ok(read(vm, left)?.cmp(&read(vm, right)?) as i64)
    },
    "_MOBJCDecimalText" => describe,
    "_MOBJCDecimalParse" => |vm: &mut Vm, result: Address, string: Id| {
        strings::text(vm, string).and_then(|text| write(vm, result, parse(&text), ROUND_PLAIN)).map(drop)
    },
}

fn rounding(mode: u64) -> RoundingMode {
    match mode {
        ROUND_DOWN => RoundingMode::Floor,
        ROUND_UP => RoundingMode::Ceiling,
        ROUND_BANKERS => RoundingMode::HalfEven,
        _ => RoundingMode::HalfUp,
    }
}

/// Four bytes of fields come before the mantissa, whose length counts 16-bit digits. NaN has a sign and no digits.
fn read(vm: &Vm, address: Address) -> Result<Decimal> {
    let mut words = [0; 3];
    vm.memory.read_words(address, 4, &mut words[..1])?;
    vm.memory.read_words(address.plus(4), 16, &mut words[1..])?;
    let (fields, mantissa) = (words[0] as u32, u128::from(words[1]) | u128::from(words[2]) << 64);
    let (length, is_negative) = ((fields >> LENGTH_SHIFT & 0xF).min(8), fields & IS_NEGATIVE != 0);
    let mantissa = BigInt::from(mantissa & u128::MAX.unbounded_shr(128 - 16 * length));
    let number = BigDecimal::new(if is_negative { -mantissa } else { mantissa }, -i64::from(fields as i8));
    Ok((length > 0 || !is_negative).then_some(number))
}

/// `number` without trailing zeros, and rounded if its digits do not fit in a mantissa.
fn fitted(number: &BigDecimal, mode: RoundingMode) -> BigDecimal {
    let number = number.normalized();
    if number.as_bigint_and_scale().0.bits() <= 128 {
        number
    } else {
        number.with_precision_round(PRECISION, mode).normalized()
    }
}

/// Apple's is cut short whatever the rounding mode, and the loss is not reported.
fn quotient(left: BigDecimal, right: BigDecimal) -> Decimal {
    (!right.is_zero()).then(|| fitted(&(left / right), RoundingMode::Down))
}

/// The fields and the mantissa, if the exponent can be brought into range.
fn packed(number: &BigDecimal) -> std::result::Result<(u32, u128), Problem> {
    let (digits, scale) = number.as_bigint_and_scale();
    let exponent = i8::try_from((-scale).min(i8::MAX.into())).map_err(|_| Problem::Underflow)?;
    let padding = u32::try_from(-scale - i64::from(exponent)).ok().and_then(|zeros| 10u128.checked_pow(zeros));
    let mantissa =
        padding.and_then(|factor| digits.magnitude().to_u128()?.checked_mul(factor)).ok_or(Problem::Overflow)?;
    let length = (128 - mantissa.leading_zeros()).div_ceil(16);
    let sign = if digits.sign() == Sign::Minus { IS_NEGATIVE } else { 0 };
    Ok((u32::from(exponent as u8) | length << LENGTH_SHIFT | sign | IS_COMPACT, mantissa))
}

fn write(vm: &mut Vm, address: Address, number: Decimal, mode: u64) -> Result<Problem> {
    let outcome = number.ok_or(Problem::Overflow).and_then(|exact| {
        let rounded = fitted(&exact, rounding(mode));
        Ok((packed(&rounded)?, if rounded == exact { Problem::None } else { Problem::LossOfPrecision }))
    });
    let ((fields, mantissa), problem) = outcome.unwrap_or_else(|problem| ((IS_NEGATIVE, 0), problem));
    vm.memory.write(address, &[&fields.to_le_bytes()[..], &mantissa.to_le_bytes()].concat())?;
    Ok(problem)
}

/// `operation` gives `None` for a division by zero.
fn combine(
    vm: &mut Vm,
    result: Address,
    left: Address,
    right: Address,
    mode: u64,
    operation: impl FnOnce(BigDecimal, BigDecimal) -> Decimal,
) -> Result<u64> {
    let value = read(vm, left)?.zip(read(vm, right)?).map(|(left, right)| operation(left, right));
    let divides_by_zero = value == Some(None);
    let problem = write(vm, result, value.flatten(), mode)?;
    Ok(if divides_by_zero { Problem::DivideByZero } else { problem } as u64)
}

fn describe(vm: &mut Vm, number: Address) -> Result<Owned> {
    let text = read(vm, number)?.map_or_else(|| "NaN".into(), |number| number.normalized().to_plain_string());
    strings::new_string(vm, &text)
}

/// The number that `text` begins with.
fn parse(text: &str) -> Decimal {
    let text = text.trim_start();
    let run = |start: usize, most: usize, set: &[u8]| {
        start + text.bytes().skip(start).take(most).take_while(|byte| set.contains(byte)).count()
    };
    let digits = |start| run(start, usize::MAX, b"0123456789");
    let end = digits(run(digits(run(0, 1, b"+-")), 1, b"."));
    let mantissa: BigDecimal = text[..end].parse().ok()?;
    let start = run(end, 1, b"eE");
    let power = text[start..digits(run(start, 1, b"+-"))].parse::<i32>().ok().filter(|_| start > end).unwrap_or(0);
    let (digits, scale) = mantissa.into_bigint_and_scale();
    Some(BigDecimal::new(digits, scale - i64::from(power)))
}
