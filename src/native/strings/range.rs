//! `NSRange`, as natives take and return it.

use std::fmt;

use crate::bytecode::Kind;
use crate::vm::Value;

/// `NSNotFound`.
pub const NOT_FOUND: usize = isize::MAX as usize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Range {
    pub location: usize,
    pub length: usize,
}

impl Range {
    pub const NOT_FOUND: Self = Self { location: NOT_FOUND, length: 0 };

    /// The indices that it covers, if they all lie below `count`.
    #[inline]
    pub fn within(self, count: usize) -> Option<std::ops::Range<usize>> {
        self.location.checked_add(self.length).filter(|&end| end <= count).map(|end| self.location..end)
    }
}

impl From<std::ops::Range<usize>> for Range {
    #[inline]
    fn from(indices: std::ops::Range<usize>) -> Self {
        Self { location: indices.start, length: indices.len() }
    }
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{{{}, {}}}", self.location, self.length)
    }
}

impl Value for Range {
    const KIND: Kind = Kind::Struct(16);

    #[inline(always)]
    fn read(slots: &[u64]) -> Self {
        Self { location: slots[0] as usize, length: slots[1] as usize }
    }

    #[inline(always)]
    fn write(self, slots: &mut [u64]) {
        (slots[0], slots[1]) = (self.location as u64, self.length as u64);
    }
}
