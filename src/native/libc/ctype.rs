//! `<ctype.h>`, for ASCII, and `<wctype.h>`.

use crate::vm::{Result, Vm};

crate::natives! {
    "isalnum" => |_: &mut Vm, code: i32| is(code, u8::is_ascii_alphanumeric),
    "isalpha" => |_: &mut Vm, code: i32| is(code, u8::is_ascii_alphabetic),
    "isascii" => |_: &mut Vm, code: i32| is(code, u8::is_ascii),
    "isblank" => |_: &mut Vm, code: i32| is(code, |byte| matches!(byte, b' ' | b'\t')),
    "iscntrl" => |_: &mut Vm, code: i32| is(code, u8::is_ascii_control),
    "isdigit" => |_: &mut Vm, code: i32| is(code, u8::is_ascii_digit),
    "isgraph" => |_: &mut Vm, code: i32| is(code, u8::is_ascii_graphic),
    "ishexnumber" => |_: &mut Vm, code: i32| is(code, u8::is_ascii_hexdigit),
    "islower" => |_: &mut Vm, code: i32| is(code, u8::is_ascii_lowercase),
    "isnumber" => |_: &mut Vm, code: i32| is(code, u8::is_ascii_digit),
    "isprint" => |_: &mut Vm, code: i32| is(code, |byte| matches!(byte, b' '..=b'~')),
    "ispunct" => |_: &mut Vm, code: i32| is(code, u8::is_ascii_punctuation),
    "isspace" => |_: &mut Vm, code: i32| is(code, is_space),
    "isupper" => |_: &mut Vm, code: i32| is(code, u8::is_ascii_uppercase),
    "isxdigit" => |_: &mut Vm, code: i32| is(code, u8::is_ascii_hexdigit),
    "digittoint" => |_: &mut Vm, code: u32| Ok(char::from_u32(code).and_then(|digit| digit.to_digit(16)).unwrap_or(0)),
    "toascii" => |_: &mut Vm, code: i32| Ok(code & 0x7f),
    "tolower" => |_: &mut Vm, code: i32| Ok(u8::try_from(code).map_or(code, |byte| byte.to_ascii_lowercase().into())),
    "toupper" => |_: &mut Vm, code: i32| Ok(u8::try_from(code).map_or(code, |byte| byte.to_ascii_uppercase().into())),
    "iswalnum" => |_: &mut Vm, code: u32| is_wide(code, char::is_alphanumeric),
    "iswalpha" => |_: &mut Vm, code: u32| is_wide(code, char::is_alphabetic),
    "iswlower" => |_: &mut Vm, code: u32| is_wide(code, char::is_lowercase),
    "iswspace" => |_: &mut Vm, code: u32| is_wide(code, char::is_whitespace),
    "iswupper" => |_: &mut Vm, code: u32| is_wide(code, char::is_uppercase),
    "iswdigit" => |_: &mut Vm, code: i32| is(code, u8::is_ascii_digit),
    "towlower" => |_: &mut Vm, code: u32| recase(code, char::to_lowercase),
    "towupper" => |_: &mut Vm, code: u32| recase(code, char::to_uppercase),
}

fn is_wide(code: u32, class: fn(char) -> bool) -> Result<i32> {
    Ok(char::from_u32(code).is_some_and(class).into())
}

/// A character whose other case is several, such as `ß`, stays as it is.
fn recase<Other: ExactSizeIterator<Item = char>>(code: u32, case: fn(char) -> Other) -> Result<u32> {
    let other = char::from_u32(code).map(case).filter(|other| other.len() == 1);
    Ok(other.and_then(|mut other| other.next()).map_or(code, u32::from))
}

#[inline(always)]
fn is(code: i32, class: impl Fn(&u8) -> bool) -> Result<i32> {
    Ok(u8::try_from(code).is_ok_and(|byte| class(&byte)).into())
}

/// Unlike Rust's, C's white space includes the vertical tab.
pub(super) fn is_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}
