//! A borrowed view of a string's UTF-16 code units, whichever way they are stored.

use std::borrow::Cow;
use std::hash::Hasher;
use std::ops::Range;

use rustc_hash::FxHasher;

#[derive(Clone, Copy, Debug)]
pub enum Units<'a> {
    /// Every byte is below 128.
    Ascii(&'a [u8]),
    /// These may happen to be ASCII too.
    Wide(&'a [u16]),
}

pub(super) fn is_high_surrogate(unit: u16) -> bool {
    unit & 0xFC00 == 0xD800
}

fn is_low_surrogate(unit: u16) -> bool {
    unit & 0xFC00 == 0xDC00
}

impl<'a> Units<'a> {
    pub const EMPTY: Self = Self::Ascii(&[]);

    #[inline(always)]
    pub fn len(self) -> usize {
        match self {
            Self::Ascii(bytes) => bytes.len(),
            Self::Wide(units) => units.len(),
        }
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    #[inline(always)]
    pub fn get(self, index: usize) -> Option<u16> {
        match self {
            Self::Ascii(bytes) => bytes.get(index).map(|&byte| byte.into()),
            Self::Wide(units) => units.get(index).copied(),
        }
    }

    /// Empty if `range` does not lie inside.
    #[inline(always)]
    pub fn slice(self, range: Range<usize>) -> Self {
        match self {
            Self::Ascii(bytes) => Self::Ascii(bytes.get(range).unwrap_or_default()),
            Self::Wide(units) => Self::Wide(units.get(range).unwrap_or_default()),
        }
    }

    #[inline(always)]
    pub fn starting_at(self, start: usize) -> Self {
        self.slice(start..self.len())
    }

    #[inline]
    pub fn iter(self) -> impl DoubleEndedIterator<Item = u16> + Clone + 'a {
        let (bytes, units): (&[u8], &[u16]) = match self {
            Self::Ascii(bytes) => (bytes, &[]),
            Self::Wide(units) => (&[], units),
        };
        bytes.iter().map(|&byte| byte.into()).chain(units.iter().copied())
    }

    /// The code point that starts at `index`, and how many units it fills. A lone surrogate is itself.
    #[inline]
    pub fn code_point_at(self, index: usize) -> Option<(u32, usize)> {
        let first = self.get(index)?;
        Some(match self.get(index + 1).filter(|&second| is_high_surrogate(first) && is_low_surrogate(second)) {
            Some(second) => (0x10000 + (u32::from(first & 0x3FF) << 10 | u32::from(second & 0x3FF)), 2),
            None => (first.into(), 1),
        })
    }

    /// Like `code_point_at`, for the one that ends at `end`.
    #[inline]
    pub fn code_point_before(self, end: usize) -> Option<(u32, usize)> {
        let pair = end.checked_sub(2).and_then(|start| self.code_point_at(start)).filter(|&(_, width)| width == 2);
        pair.or_else(|| Some((self.get(end.checked_sub(1)?)?.into(), 1)))
    }

    /// Each code point, with the units that it fills.
    pub fn code_points(self) -> impl Iterator<Item = (u32, Range<usize>)> + Clone + 'a {
        let mut index = 0;
        std::iter::from_fn(move || {
            let (code, width) = self.code_point_at(index)?;
            index += width;
            Some((code, index - width..index))
        })
    }

    /// Like `code_points`, from the last to the first.
    pub fn code_points_backwards(self) -> impl Iterator<Item = (u32, Range<usize>)> + 'a {
        let mut index = self.len();
        std::iter::from_fn(move || {
            let (code, width) = self.code_point_before(index)?;
            index -= width;
            Some((code, index..index + width))
        })
    }

    /// Lone surrogates come out as U+FFFD, so each character fills as many units as it did.
    pub fn chars(self) -> impl Iterator<Item = char> + Clone + 'a {
        char::decode_utf16(self.iter()).map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER))
    }

    /// The same characters as `chars`.
    pub fn to_str(self) -> Cow<'a, str> {
        match self {
            Self::Ascii(bytes) => str::from_utf8(bytes).unwrap_or_default().into(),
            Self::Wide(units) => String::from_utf16_lossy(units).into(),
        }
    }

    /// Appends UTF-8 in which a lone surrogate keeps its three bytes, for `Text::from_wtf8` to read back.
    #[inline]
    pub fn append_wtf8(self, out: &mut Vec<u8>) {
        if let Self::Ascii(bytes) = self {
            return out.extend_from_slice(bytes);
        }
        for decoded in char::decode_utf16(self.iter()) {
            match decoded.map_err(|error| error.unpaired_surrogate()) {
                Ok(character) => out.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes()),
                Err(unit) => out.extend([0xED, 0x80 | (unit >> 6 & 0x3F) as u8, 0x80 | (unit & 0x3F) as u8]),
            }
        }
    }

    /// The bytes, if every unit is ASCII.
    #[inline]
    pub fn to_ascii(self) -> Option<Cow<'a, [u8]>> {
        match self {
            Self::Ascii(bytes) => Some(bytes.into()),
            Self::Wide(units) => self.is_ascii().then(|| units.iter().map(|&unit| unit as u8).collect()),
        }
    }

    #[inline]
    pub fn is_ascii(self) -> bool {
        match self {
            Self::Ascii(_) => true,
            Self::Wide(units) => units.iter().all(|&unit| unit < 0x80),
        }
    }

    /// Equal units have equal digests, however they are stored.
    pub(super) fn digest(self) -> u32 {
        match self.to_ascii() {
            Some(bytes) => ascii_digest(&bytes),
            None => digest_of(|hasher| self.iter().for_each(|unit| hasher.write_u16(unit))),
        }
    }
}

#[inline(always)]
pub(super) fn ascii_digest(bytes: &[u8]) -> u32 {
    digest_of(|hasher| hasher.write(bytes))
}

#[inline(always)]
fn digest_of(write: impl FnOnce(&mut FxHasher)) -> u32 {
    let mut hasher = FxHasher::default();
    write(&mut hasher);
    let hash = hasher.finish();
    (hash ^ hash >> 32) as u32
}

impl PartialEq for Units<'_> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        match (*self, *other) {
            (Self::Ascii(left), Self::Ascii(right)) => left == right,
            (Self::Wide(left), Self::Wide(right)) => left == right,
            (left, right) => left.len() == right.len() && left.iter().eq(right.iter()),
        }
    }
}
