//! Text to and from bytes, in the encodings that `NSStringEncoding` numbers.

use unicode_normalization::UnicodeNormalization;

use super::encoding_names::label_of;
use super::{Text, Units};

pub(super) const UTF8: u64 = 4;
pub(super) const BYTE_ORDER_MARK: u32 = 0xFEFF;

/// Whether a character that an encoding lacks may be replaced.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Loss {
    Allowed,
    Refused,
}

impl Loss {
    pub fn allowed_if(is_lossy: bool) -> Self {
        if is_lossy { Self::Allowed } else { Self::Refused }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Encoding {
    Utf8,
    /// Each byte is the code point of its number, up to this one.
    Direct(u8),
    /// ASCII, with octal and `\u` escapes for the rest.
    Escaped,
    /// UTF-16 or UTF-32. With no stated order, a mark gives it.
    Wide {
        width: usize,
        is_big_endian: Option<bool>,
    },
    Table(&'static encoding_rs::Encoding),
}

impl Encoding {
    #[inline]
    pub fn numbered(number: u64) -> Option<Self> {
        if number == UTF8 {
            return Some(Self::Utf8);
        }
        let wide = |width, is_big_endian| Self::Wide { width, is_big_endian };
        Some(match label_of(number)? {
            "us-ascii" => Self::Direct(0x7F),
            "iso-8859-1" => Self::Direct(0xFF),
            "x-non-lossy-ascii" => Self::Escaped,
            "utf-16" => wide(2, None),
            "utf-16be" => wide(2, Some(true)),
            "utf-16le" => wide(2, Some(false)),
            "utf-32" => wide(4, None),
            "utf-32be" => wide(4, Some(true)),
            "utf-32le" => wide(4, Some(false)),
            label => Self::Table(encoding_rs::Encoding::for_label(label.as_bytes())?),
        })
    }

    /// Appends `code`. False if this encoding lacks it.
    fn push(self, code: u32, out: &mut Vec<u8>) -> bool {
        let mut push_wide = |value: u32, width, is_big_endian| match is_big_endian {
            Some(true) => out.extend(&value.to_be_bytes()[4 - width..]),
            _ => out.extend(&value.to_le_bytes()[..width]),
        };
        match (self, char::from_u32(code)) {
            (Self::Wide { width: 2, is_big_endian }, Some(character)) => {
                character.encode_utf16(&mut [0; 2]).iter().for_each(|&unit| push_wide(unit.into(), 2, is_big_endian));
            }
            (Self::Wide { width, is_big_endian }, _) => push_wide(code, width, is_big_endian),
            (Self::Utf8, Some(character)) => out.extend(character.encode_utf8(&mut [0; 4]).bytes()),
            (Self::Direct(last), _) if code <= last.into() => out.push(code as u8),
            (Self::Escaped, Some('\\')) => out.extend(br"\\"),
            (Self::Escaped, Some(..='\x7F')) => out.push(code as u8),
            (Self::Escaped, Some(..='\u{FF}')) => out.extend(format!("\\{code:03o}").bytes()),
            (Self::Escaped, Some(character)) => {
                character
                    .encode_utf16(&mut [0; 2])
                    .iter()
                    .for_each(|unit| out.extend(format!("\\u{unit:04x}").bytes()));
            }
            (Self::Table(table), Some(character)) => match table.encode(character.encode_utf8(&mut [0; 4])) {
                (bytes, _, false) => out.extend(bytes.iter()),
                _ => return false,
            },
            _ => return false,
        }
        true
    }

    /// Like `push`, but a lossy conversion drops an accent, or else writes a question mark.
    pub fn push_or_approximate(self, code: u32, loss: Loss, out: &mut Vec<u8>) -> bool {
        let base = || char::from_u32(code).and_then(|character| character.nfkd().next());
        self.push(code, out)
            || loss == Loss::Allowed
                && (base().is_some_and(|base| self.push(base.into(), out)) || self.push('?'.into(), out))
    }
}

/// `None` if the encoding is unknown or lacks a character. No byte-order mark is written.
pub(super) fn encode(units: Units, number: u64, loss: Loss) -> Option<Vec<u8>> {
    let (encoding, mut out) = (Encoding::numbered(number)?, Vec::with_capacity(units.len() + 1));
    match (encoding, units) {
        (Encoding::Utf8 | Encoding::Direct(_), Units::Ascii(bytes)) => out.extend_from_slice(bytes),
        _ => units.code_points().all(|(code, _)| encoding.push_or_approximate(code, loss, &mut out)).then_some(())?,
    }
    Some(out)
}

/// `None` if the encoding is unknown or the bytes are malformed.
pub(super) fn decode(bytes: &[u8], number: u64) -> Option<Text> {
    Some(match Encoding::numbered(number)? {
        Encoding::Utf8 if bytes.is_ascii() => Units::Ascii(bytes).into(),
        Encoding::Utf8 => str::from_utf8(bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes)).ok()?.into(),
        // A Mac takes high bytes for Latin-1 even when it is told ASCII.
        Encoding::Direct(_) => bytes.iter().map(|&byte| char::from(byte)).collect(),
        Encoding::Escaped => Units::Wide(&unescape(bytes)?).into(),
        Encoding::Wide { width, is_big_endian } => decode_wide(bytes, width, is_big_endian)?,
        Encoding::Table(table) => (*table.decode_without_bom_handling_and_without_replacement(bytes)?).into(),
    })
}

fn decode_wide(bytes: &[u8], width: usize, is_big_endian: Option<bool>) -> Option<Text> {
    let value = |chunk: &[u8], is_big_endian| {
        let shift_in = |value: u32, &byte: &u8| value << 8 | u32::from(byte);
        if is_big_endian { chunk.iter().fold(0, shift_in) } else { chunk.iter().rfold(0, shift_in) }
    };
    let has_mark = |order: &bool| bytes.get(..width).is_some_and(|first| value(first, *order) == BYTE_ORDER_MARK);
    let (is_big_endian, bytes) = match (is_big_endian, [false, true].into_iter().find(has_mark)) {
        (None, Some(marked)) => (marked, &bytes[width..]),
        (stated, _) => (stated.unwrap_or(true), bytes),
    };
    let values = bytes.chunks_exact(width).map(|chunk| value(chunk, is_big_endian));
    match width {
        2 => Some(Units::Wide(&values.map(|unit| unit as u16).collect::<Vec<_>>()).into()),
        _ => values.map(char::from_u32).collect(),
    }
}

fn unescape(mut rest: &[u8]) -> Option<Vec<u16>> {
    let number = |digits: &[u8], radix| u16::from_str_radix(str::from_utf8(digits).ok()?, radix).ok();
    let mut units = Vec::new();
    loop {
        let (unit, width) = match rest {
            [] => return Some(units),
            [b'\\', b'\\', ..] => (b'\\'.into(), 2),
            [b'\\', b'u' | b'U', ..] => (number(rest.get(2..6)?, 16)?, 6),
            [b'\\', ..] => (number(rest.get(1..4)?, 8)?, 4),
            [byte, ..] => (byte.is_ascii().then_some(*byte)?.into(), 1),
        };
        units.push(unit);
        rest = &rest[width..];
    }
}
