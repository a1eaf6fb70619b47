//! The values of number, character and string literals. A mistake is returned as the headline to report.

use std::iter::Peekable;
use std::str::Chars;

use crate::ast::{Encoding, ExprKind, FloatType, IntegerType, StringLiteral};

type Decoded<T> = Result<T, String>;

/// An [`ExprKind::Integer`] or [`ExprKind::Float`].
pub fn number(text: &str) -> Decoded<ExprKind> {
    let (radix, rest) = match text.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &text[2..]),
        [b'0', b'b' | b'B', ..] => (2, &text[2..]),
        [b'0', ..] => (8, text),
        _ => (10, text),
    };
    let (digits, suffix) = rest.split_at(rest.find(|c: char| !c.is_digit(radix.max(10))).unwrap_or(rest.len()));
    if radix != 2 && suffix.starts_with(if radix == 16 { ['.', 'p', 'P'] } else { ['.', 'e', 'E'] }) {
        return float(text).ok_or_else(|| malformed(text));
    }
    if radix == 8 && digits.contains(['8', '9']) {
        return Err(format!("`{text}` starts with 0, which makes it octal, where there is no 8 or 9"));
    }
    let value = u64::from_str_radix(digits, radix).map_err(|error| match error.kind() {
        std::num::IntErrorKind::PosOverflow => "this number is too large for any integer type".to_owned(),
        _ => malformed(text),
    })?;
    use IntegerType::*;
    let candidates: &[IntegerType] = match &*suffix.to_ascii_lowercase() {
        "" if radix == 10 => &[Int, Long],
        "" => &[Int, UnsignedInt, Long, UnsignedLong],
        "l" if radix == 10 => &[Long],
        "l" => &[Long, UnsignedLong],
        "ll" => &[LongLong],
        "u" => &[UnsignedInt, UnsignedLong],
        "ul" | "lu" => &[UnsignedLong],
        "ull" | "llu" => &[UnsignedLongLong],
        "f" => return Err(format!("`{text}` needs a decimal point to be a float: `{digits}.0f`")),
        _ => return Err(malformed(text)),
    };
    let ty = candidates.iter().copied().find(|&ty| value <= largest(ty));
    Ok(ExprKind::Integer(value, ty.unwrap_or(UnsignedLongLong)))
}

fn malformed(text: &str) -> String {
    if text.ends_with(['i', 'j']) && number(text.trim_end_matches(['i', 'j'])).is_ok() {
        return "complex numbers are not supported".to_owned();
    }
    format!("`{text}` is not a valid number")
}

fn largest(ty: IntegerType) -> u64 {
    match ty {
        IntegerType::Int => i32::MAX as u64,
        IntegerType::UnsignedInt => u32::MAX.into(),
        IntegerType::Long | IntegerType::LongLong => i64::MAX as u64,
        IntegerType::UnsignedLong | IntegerType::UnsignedLongLong => u64::MAX,
    }
}

fn float(text: &str) -> Option<ExprKind> {
    let (digits, ty) = match (text.strip_suffix(['f', 'F']), text.strip_suffix(['l', 'L'])) {
        (Some(digits), _) => (digits, FloatType::Float),
        (_, Some(digits)) => (digits, FloatType::LongDouble),
        _ => (text, FloatType::Double),
    };
    let value = match (digits.strip_prefix("0x").or(digits.strip_prefix("0X")), ty) {
        (Some(digits), FloatType::Float) => f64::from(hex_float(digits)? as f32),
        (Some(digits), _) => hex_float(digits)?,
        (None, FloatType::Float) => digits.parse::<f32>().ok()?.into(),
        (None, _) => digits.parse().ok()?,
    };
    Some(ExprKind::Float(value, ty))
}

fn hex_float(text: &str) -> Option<f64> {
    let (digits, exponent) = text.split_once(['p', 'P'])?;
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let mut exponent = i64::from(exponent.parse::<i32>().ok()?) - 4 * fraction.len() as i64;
    let mut mantissa = 0u64;
    for digit in whole.chars().chain(fraction.chars()) {
        let digit = u64::from(digit.to_digit(16)?);
        if mantissa >> 60 == 0 {
            mantissa = mantissa << 4 | digit;
        } else {
            // Digits beyond a double's precision matter only for rounding.
            mantissa |= u64::from(digit != 0);
            exponent += 4;
        }
    }
    // Scaling in two steps reaches subnormal numbers, whose scale alone would be zero.
    let exponent = exponent.clamp(-2000, 2000) as i32;
    Some(mantissa as f64 * 2f64.powi(exponent / 2) * 2f64.powi(exponent - exponent / 2))
}

pub fn character(text: &str) -> Decoded<(i64, Encoding)> {
    let (encoding, body) = split_prefix(text);
    let mut units = Vec::new();
    decode(body, encoding, &mut units)?;
    let value = match (&units[..], encoding) {
        ([], _) => return Err("there is no character between these quotes".to_owned()),
        (_, Encoding::Plain) if !body.is_ascii() => {
            return Err(format!("{text} does not fit in a `char`; write u{text}"));
        }
        (&[unit], Encoding::Plain) => i64::from(unit as i8),

        (_, Encoding::Plain) => i64::from(units.iter().fold(0, |value, unit| value << 8 | unit) as i32),
        (&[unit], Encoding::Wide) => i64::from(unit as i32),
        (&[unit], _) => i64::from(unit),
        _ => return Err(format!("{text} is more than one character")),
    };
    Ok((value, encoding))
}

/// Joins adjacent literals; one with a prefix gives its encoding to all.
pub fn string<'a>(pieces: impl Iterator<Item = &'a str> + Clone) -> Decoded<StringLiteral> {
    let pieces = pieces.map(split_prefix);
    let encoding = pieces.clone().map(|piece| piece.0).find(|&encoding| encoding != Encoding::Plain);
    let mut units = Vec::new();
    for (_, body) in pieces {
        decode(body, encoding.unwrap_or(Encoding::Plain), &mut units)?;
    }
    Ok(match encoding {
        Some(encoding) => StringLiteral::Wide(encoding, units.into()),
        None => StringLiteral::Bytes(units.into_iter().map(|unit| unit as u8).collect()),
    })
}

/// Adjacent literals as text.
pub fn text<'a>(pieces: impl Iterator<Item = &'a str> + Clone) -> Decoded<String> {
    match string(pieces)? {
        StringLiteral::Bytes(bytes) => Ok(String::from_utf8_lossy(&bytes).into_owned()),
        StringLiteral::Wide(..) => Err("a wide string cannot be used here".to_owned()),
    }
}

/// The literal that means `text`.
pub fn quote(text: &str) -> String {
    format!("\"{}\"", escape(text))
}

pub fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"")
}

/// The encoding of a literal and what is between its quotes.
pub fn split_prefix(text: &str) -> (Encoding, &str) {
    let (prefix, rest) = text.split_once(['"', '\'']).unwrap_or_default();
    let encoding = match prefix {
        "u" => Encoding::Utf16,
        "U" => Encoding::Utf32,
        "L" => Encoding::Wide,
        _ => Encoding::Plain,
    };
    (encoding, rest.strip_suffix(['"', '\'']).unwrap_or(rest))
}

fn decode(body: &str, encoding: Encoding, units: &mut Vec<u32>) -> Decoded<()> {
    let largest_unit = match encoding {
        Encoding::Plain => u8::MAX.into(),
        Encoding::Utf16 => u16::MAX.into(),
        Encoding::Utf32 | Encoding::Wide => u32::MAX,
    };
    let mut rest = body.chars().peekable();
    while let Some(first) = rest.next() {
        match (if first == '\\' { escape_sequence(&mut rest)? } else { Escaped::Character(first) }, encoding) {
            (Escaped::Unit(unit), _) if unit <= largest_unit.into() => units.push(unit as u32),
            (Escaped::Unit(_), _) => return Err("an escape sequence here is too large for a character".to_owned()),
            (Escaped::Character(c), Encoding::Plain) => units.extend(c.encode_utf8(&mut [0; 4]).bytes().map(u32::from)),
            (Escaped::Character(c), Encoding::Utf16) => {
                units.extend(c.encode_utf16(&mut [0; 2]).iter().map(|&unit| u32::from(unit)));
            }
            (Escaped::Character(c), _) => units.push(c.into()),
        }
    }
    Ok(())
}

enum Escaped {
    Character(char),
    /// One code unit, given by its number.
    Unit(u64),
}

/// Reads what follows a backslash.
fn escape_sequence(rest: &mut Peekable<Chars>) -> Decoded<Escaped> {
    if let (1.., value) = digits(rest, 8, 3) {
        return Ok(Escaped::Unit(value));
    }
    Ok(Escaped::Character(match rest.next().unwrap_or('\\') {
        'a' => '\x07',
        'b' => '\x08',
        'e' | 'E' => '\x1B',
        'f' => '\x0C',
        'n' => '\n',
        'r' => '\r',
        't' => '\t',
        'v' => '\x0B',
        'x' => match digits(rest, 16, usize::MAX) {
            (0, _) => return Err("`\\x` must be followed by hexadecimal digits".to_owned()),
            (_, value) => return Ok(Escaped::Unit(value)),
        },
        letter @ ('u' | 'U') => {
            let wanted = if letter == 'u' { 4 } else { 8 };
            let (count, value) = digits(rest, 16, wanted);
            let character = char::from_u32(value as u32).filter(|_| count == wanted);
            character.ok_or_else(|| {
                format!("`\\{letter}` must be followed by the {wanted} hexadecimal digits of a character")
            })?
        }
        other => other,
    }))
}

/// Reads at most `most` digits, and gives their count and value.
fn digits(rest: &mut Peekable<Chars>, radix: u32, most: usize) -> (usize, u64) {
    let digits = std::iter::from_fn(|| rest.next_if(|digit| digit.is_digit(radix))?.to_digit(radix)).take(most);
    digits.fold((0, 0u64), |(count, value), digit| {
        (count + 1, value.saturating_mul(radix.into()).saturating_add(digit.into()))
    })
}
