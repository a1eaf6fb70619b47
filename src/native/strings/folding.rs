//! `NSStringCompareOptions`, and folding away the differences that they ignore.

use smallvec::SmallVec;
use unicode_normalization::char::{canonical_combining_class, decompose_canonical, decompose_compatible};

use super::Units;

#[derive(Clone, Copy)]
pub(super) struct Options(pub u64);

/// The code points that one code point folds to.
pub(super) type Folded = SmallVec<[u32; 4]>;

impl Options {
    pub const NONE: Self = Self(0);
    pub const CASE: u64 = 1;
    pub const LITERAL: u64 = 2;
    pub const BACKWARDS: u64 = 4;
    pub const ANCHORED: u64 = 8;
    pub const NUMERIC: u64 = 64;
    pub const DIACRITICS: u64 = 128;
    pub const WIDTH: u64 = 256;
    pub const FORCED_ORDERING: u64 = 512;
    pub const REGULAR_EXPRESSION: u64 = 1024;

    #[inline(always)]
    pub fn has(self, any_of: u64) -> bool {
        self.0 & any_of != 0
    }

    /// Unless the comparison is literal, this also decomposes, so that both spellings of `é` are alike.
    #[inline]
    pub fn fold(self, code: u32) -> Folded {
        match (self.fold_simply(code), char::from_u32(code)) {
            (None, Some(character)) => self.fold_by_tables(character),
            (simple, _) => Folded::from_buf_and_len([simple.unwrap_or(code); 4], 1),
        }
    }

    /// The one code point that `code` folds to, if it is ASCII or a Chinese character.
    #[inline(always)]
    pub fn fold_simply(self, code: u32) -> Option<u32> {
        match code {
            0x41..=0x5A if self.has(Self::CASE) => Some(code + 0x20),
            ..0x80 | 0x4E00..=0x9FFF => Some(code),
            _ => None,
        }
    }

    fn fold_by_tables(self, character: char) -> Folded {
        let mut folded = Folded::new();
        let mut emit = |part: char| match part {
            _ if self.has(Self::DIACRITICS) && is_diacritic(part.into()) => {}
            // By way of upper case, so that `ß` meets `ss` and `ς` meets `σ`.
            _ if self.has(Self::CASE) => folded.extend(part.to_uppercase().flat_map(char::to_lowercase).map(u32::from)),
            _ => folded.push(part.into()),
        };
        match character {
            _ if self.has(Self::WIDTH) && is_width_variant(character) => decompose_compatible(character, emit),
            _ if self.has(Self::LITERAL) && !self.has(Self::DIACRITICS) => emit(character),
            _ => decompose_canonical(character, emit),
        }
        folded
    }

    pub fn fold_all(self, units: Units) -> impl Iterator<Item = u32> + Clone {
        units.code_points().flat_map(move |(code, _)| self.fold(code))
    }
}

/// Whether `code` is an accent or the like, which belongs to the letter before it.
#[inline]
pub(super) fn is_diacritic(code: u32) -> bool {
    code >= 0x300 && char::from_u32(code).is_some_and(|character| canonical_combining_class(character) != 0)
}

/// Whether `character` is the full-width or half-width form of another.
fn is_width_variant(character: char) -> bool {
    matches!(character, '\u{3000}' | '\u{FF01}'..='\u{FFEE}')
}
