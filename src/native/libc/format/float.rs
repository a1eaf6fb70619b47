//! The digits of `%f`, `%e`, `%g` and `%a`, exactly rounded.

use std::io::Write;

/// Past this many digits every `double` has only zeros.
const EXACT_DIGITS: usize = 1100;
const FRACTION_BITS: u32 = 52;

/// Appends `value`, which is not negative, in the lower-case `style`.
pub(super) fn push_magnitude(value: f64, style: u8, precision: Option<usize>, alternate: bool, out: &mut Vec<u8>) {
    if !value.is_finite() {
        return out.extend_from_slice(if value.is_nan() { b"nan" } else { b"inf" });
    }
    let (begin, digits) = (out.len(), precision.unwrap_or(6));
    let exponent = match style {
        b'f' => {
            push_fixed(value, digits, out);
            None
        }
        b'e' => Some(push_mantissa(value, digits, out)),
        b'g' => push_shorter(value, digits.max(1), out),
        _ => Some(push_hexadecimal(value, precision, out)),
    };
    match (out[begin..].contains(&b'.'), alternate) {
        (false, true) => out.push(b'.'),
        (true, false) if style == b'g' => {
            while out.pop_if(|digit| *digit == b'0').is_some() {}
            out.pop_if(|last| *last == b'.');
        }
        _ => {}
    }
    match exponent {
        Some(exponent) if style == b'a' => push(format_args!("p{exponent:+}"), out),
        Some(exponent) => push(format_args!("e{exponent:+03}"), out),
        None => {}
    }
}

fn push(text: std::fmt::Arguments, out: &mut Vec<u8>) {
    out.write_fmt(text).expect("writing to a vector cannot fail");
}

fn push_zeros(count: usize, out: &mut Vec<u8>) {
    out.resize(out.len() + count, b'0');
}

/// `value` times ten to the `precision`, rounded to even, if integers can compute that exactly. Everyday numbers can.
fn scaled(value: f64, precision: usize) -> Option<u64> {
    let (fraction, exponent) = libm::frexp(value);
    let mantissa = (fraction * (2_u64 << FRACTION_BITS) as f64) as u64;
    let shift = u32::try_from(FRACTION_BITS as i32 + 1 - exponent).ok().filter(|shift| (1..128).contains(shift))?;
    let product = u128::from(mantissa) * u128::from(10_u64.checked_pow(precision.try_into().ok()?)?);
    let is_odd = product >> shift & 1;
    ((product + (1 << (shift - 1)) - 1 + is_odd) >> shift).try_into().ok()
}

fn push_fixed(value: f64, precision: usize, out: &mut Vec<u8>) {
    if let Some(mut rest) = scaled(value, precision) {
        let begin = out.len();
        while rest > 0 || out.len() - begin <= precision {
            out.push(b'0' + (rest % 10) as u8);
            rest /= 10;
        }
        out[begin..].reverse();
        if precision > 0 {
            out.insert(out.len() - precision, b'.');
        }
        return;
    }
    push(format_args!("{value:.*}", precision.min(EXACT_DIGITS)), out);
    push_zeros(precision.saturating_sub(EXACT_DIGITS), out);
}

/// Appends `d.ddd` and returns the exponent that goes with it.
fn push_mantissa(value: f64, precision: usize, out: &mut Vec<u8>) -> i32 {
    push(format_args!("{value:.*e}", precision.min(EXACT_DIGITS)), out);
    let mark = memchr::memrchr(b'e', out).unwrap_or(0);
    let exponent = str::from_utf8(&out[mark + 1..]).ok().and_then(|digits| digits.parse().ok());
    out.truncate(mark);
    push_zeros(precision.saturating_sub(EXACT_DIGITS), out);
    exponent.unwrap_or(0)
}

/// The choice that `%g` makes between the other two.
fn push_shorter(value: f64, significant: usize, out: &mut Vec<u8>) -> Option<i32> {
    let begin = out.len();
    let exponent = push_mantissa(value, significant - 1, out);
    let Some(precision) = (significant - 1).checked_add_signed(-exponent as isize).filter(|_| exponent >= -4) else {
        return Some(exponent);
    };
    out.truncate(begin);
    push_fixed(value, precision, out);
    None
}

/// Appends `0x1.hhh` and returns the binary exponent.
fn push_hexadecimal(value: f64, precision: Option<usize>, out: &mut Vec<u8>) -> i32 {
    let (fraction, exponent) = libm::frexp(value);
    let mantissa = libm::ldexp(fraction, FRACTION_BITS as i32 + 1) as u64;
    let needed = FRACTION_BITS.saturating_sub(mantissa.trailing_zeros()).div_ceil(4) as usize;
    let digits = precision.map_or(needed, |precision| precision.min(needed));
    let rounded = libm::ldexp(fraction, 4 * digits as i32 + 1).round_ties_even() as u64;
    let begin = out.len();
    push(format_args!("0x{rounded:x}"), out);
    push_zeros(precision.unwrap_or(digits) - digits, out);
    if out.len() > begin + "0x1".len() {
        out.insert(begin + "0x1".len(), b'.');
    }
    if value == 0.0 { 0 } else { exponent - 1 }
}

#[cfg(test)]
mod tests {
    proptest::proptest! {
        #[test]
        fn fixed_digits_are_exact(numerator: u64, bits in 0..64_u32, exponent in -90..20, precision in 0..22_usize) {
            let value = libm::ldexp((numerator >> bits) as f64, exponent);
            let mut out = Vec::new();
            super::push_fixed(value, precision, &mut out);
            assert_eq!(String::from_utf8_lossy(&out), format!("{value:.precision$}"));
        }
    }
}
