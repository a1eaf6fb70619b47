//! A string's own storage: ASCII bytes while that is all it holds, inline when they are few, else UTF-16.

use std::cmp::Ordering;
use std::ops::Range;

use super::Units;

const INLINE_CAPACITY: usize = 32;
const FIRST_CAPACITY: usize = 128;

#[derive(Clone, Debug)]
pub struct Text(Storage);

#[derive(Clone, Debug)]
enum Storage {
    Inline(ShortText),
    Ascii(Vec<u8>),
    Wide(Vec<u16>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct ShortText {
    length: u8,
    /// Zero beyond `length`, so that two are compared without a loop.
    bytes: [u8; INLINE_CAPACITY],
}

impl ShortText {
    #[inline(always)]
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[..INLINE_CAPACITY.min(self.length.into())]
    }

    #[inline(always)]
    pub fn order(&self, other: &Self) -> Ordering {
        let (own, others) = (self.bytes.as_chunks().0, other.bytes.as_chunks().0);
        match own.iter().zip(others).find(|(own, others)| own != others) {
            Some((&own, &others)) => u64::from_be_bytes(own).cmp(&u64::from_be_bytes(others)),
            None => self.length.cmp(&other.length),
        }
    }
}

impl Default for Text {
    #[inline(always)]
    fn default() -> Self {
        Self(Storage::Inline(ShortText::default()))
    }
}

impl From<Units<'_>> for Text {
    #[inline]
    fn from(units: Units) -> Self {
        let mut text = Self::default();
        text.append(units);
        text
    }
}

impl From<&str> for Text {
    #[inline]
    fn from(text: &str) -> Self {
        match text.is_ascii() {
            true => Units::Ascii(text.as_bytes()).into(),
            false => Self(Storage::Wide(text.encode_utf16().collect())),
        }
    }
}

impl FromIterator<char> for Text {
    fn from_iter<I: IntoIterator<Item = char>>(characters: I) -> Self {
        String::from_iter(characters).as_str().into()
    }
}

impl Text {
    /// Reads UTF-8 that may hold surrogates. Any other stray byte counts as Latin-1.
    #[inline]
    pub fn from_wtf8(bytes: &[u8]) -> Self {
        if bytes.is_ascii() { Units::Ascii(bytes).into() } else { Self(Storage::Wide(widen_wtf8(bytes))) }
    }

    /// Makes an empty text the two joined, with no room to spare.
    #[inline(always)]
    pub(super) fn set_joined(&mut self, head: Units, tail: Units) {
        match (head, tail) {
            (Units::Ascii(head), Units::Ascii(tail)) if head.len() + tail.len() > INLINE_CAPACITY => {
                self.0 = Storage::Ascii([head, tail].concat());
            }
            _ => {
                self.append(head);
                self.append(tail);
            }
        }
    }

    /// False, with nothing changed, unless the text is stored as ASCII.
    #[inline(always)]
    pub(super) fn change_ascii(&mut self, change: impl FnOnce(&mut [u8])) -> bool {
        match &mut self.0 {
            Storage::Inline(short) => change(&mut short.bytes[..INLINE_CAPACITY.min(short.length.into())]),
            Storage::Ascii(bytes) => change(bytes),
            Storage::Wide(_) => return false,
        }
        true
    }

    #[inline(always)]
    pub fn units(&self) -> Units<'_> {
        match &self.0 {
            Storage::Inline(short) => Units::Ascii(short.as_bytes()),
            Storage::Ascii(bytes) => Units::Ascii(bytes),
            Storage::Wide(units) => Units::Wide(units),
        }
    }

    #[inline]
    pub fn heap_bytes(&self) -> usize {
        match &self.0 {
            Storage::Inline(_) => 0,
            Storage::Ascii(bytes) => bytes.capacity(),
            Storage::Wide(units) => 2 * units.capacity(),
        }
    }

    #[inline(always)]
    pub fn append(&mut self, more: Units) {
        match (&mut self.0, more) {
            (Storage::Ascii(bytes), Units::Ascii(more)) => {
                // With the room that `append_in_place` needs.
                bytes.reserve(more.len() + INLINE_CAPACITY);
                bytes.extend_from_slice(more);
            }
            (Storage::Inline(ShortText { length, bytes }), Units::Ascii(more))
                if usize::from(*length) + more.len() <= INLINE_CAPACITY =>
            {
                copy_few(&mut bytes[usize::from(*length)..][..more.len()], more);
                *length += more.len() as u8;
            }
            _ => self.append_slowly(more),
        }
    }

    /// Appends a short text where there is room for the longest such, since a copy of fixed size needs no call.
    #[inline(always)]
    pub(super) fn append_in_place(&mut self, more: ShortText) -> Option<()> {
        let bytes = match &mut self.0 {
            Storage::Ascii(bytes) => bytes,
            Storage::Inline(ShortText { length, bytes }) => {
                let more = more.as_bytes();
                copy_few(bytes.get_mut(usize::from(*length)..usize::from(*length) + more.len())?, more);
                *length += more.len() as u8;
                return Some(());
            }
            Storage::Wide(_) => return None,
        };
        let end = bytes.len() + usize::from(more.length);
        if bytes.capacity() - bytes.len() < INLINE_CAPACITY {
            return None;
        }
        bytes.extend_from_slice(&more.bytes);
        bytes.truncate(end);
        Some(())
    }

    #[inline(always)]
    pub(super) fn as_short(&self) -> Option<&ShortText> {
        if let Storage::Inline(short) = &self.0 { Some(short) } else { None }
    }

    #[inline(never)]
    fn append_slowly(&mut self, more: Units) {
        if let Storage::Wide(units) = &mut self.0 {
            return match more {
                Units::Wide(more) => units.extend_from_slice(more),
                Units::Ascii(more) => units.extend(more.iter().copied().map(u16::from)),
            };
        }
        match (self.units(), more) {
            (Units::Ascii([]), Units::Ascii(more)) => self.0 = Storage::Ascii(more.to_vec()),
            (Units::Ascii(own), Units::Ascii(more)) => {
                // What has been appended to will be again.
                let mut bytes = Vec::with_capacity((own.len() + more.len()).max(FIRST_CAPACITY));
                [own, more].iter().for_each(|part| bytes.extend_from_slice(part));
                self.0 = Storage::Ascii(bytes);
            }
            (own, _) => match more.to_ascii() {
                Some(bytes) => self.append(Units::Ascii(&bytes)),
                None => self.0 = Storage::Wide(own.iter().chain(more.iter()).collect()),
            },
        }
    }

    /// A copy of `original` with each of `edits`, which are in order and do not overlap, made to it.
    pub fn edited<'a>(original: Units, edits: impl IntoIterator<Item = (Range<usize>, Units<'a>)>) -> Self {
        let (mut text, mut copied) = (Self::default(), 0);
        for (range, replacement) in edits {
            text.append(original.slice(copied..range.start));
            text.append(replacement);
            copied = range.end;
        }
        text.append(original.starting_at(copied));
        text
    }

    /// `range` must lie inside.
    pub fn replace(&mut self, range: Range<usize>, with: Units) {
        match (&mut self.0, with.to_ascii()) {
            (Storage::Ascii(bytes), Some(with)) => drop(bytes.splice(range, with.iter().copied())),
            (Storage::Wide(units), _) => drop(units.splice(range, with.iter())),
            _ => *self = Self::edited(self.units(), [(range, with)]),
        }
    }
}

/// Copies up to `INLINE_CAPACITY` bytes with no call: as two runs of a fixed size, which may overlap.
#[inline(always)]
fn copy_few(to: &mut [u8], from: &[u8]) {
    #[inline(always)]
    fn both_ends<const N: usize>(to: &mut [u8], from: &[u8]) -> Option<()> {
        *to.first_chunk_mut::<N>()? = *from.first_chunk()?;
        *to.last_chunk_mut::<N>()? = *from.last_chunk()?;
        Some(())
    }
    match from.len() {
        ..2 => both_ends::<1>(to, from),
        2..4 => both_ends::<2>(to, from),
        4..8 => both_ends::<4>(to, from),
        8..16 => both_ends::<8>(to, from),
        _ => both_ends::<{ INLINE_CAPACITY / 2 }>(to, from),
    };
}

fn widen_wtf8(mut rest: &[u8]) -> Vec<u16> {
    let mut units = Vec::with_capacity(rest.len());
    while let Some(chunk) = rest.utf8_chunks().next() {
        units.extend(chunk.valid().encode_utf16());
        let (unit, width) = match rest[chunk.valid().len()..] {
            [0xED, high @ 0xA0..=0xBF, low @ 0x80..=0xBF, ..] => {
                (0xD000 | u16::from(high & 0x3F) << 6 | u16::from(low & 0x3F), 3)
            }
            [stray, ..] => (stray.into(), 1),
            [] => break,
        };
        units.push(unit);
        rest = &rest[chunk.valid().len() + width..];
    }
    units
}
