//! `NSRange`, as natives take and return it.

use std::fmt;

use crate::bytecode::Kind;
use crate::vm::{Result, Value, Vm};

crate::natives! {
    "NSMakeRange" => |_: &mut Vm, location: usize, length: usize| -> Result<Range> { Ok(Range { location, length }) },
}

/// `NSNotFound`.
pub const NOT_FOUND: usize = isize::MAX as usize;

/// A range that is known to lie inside what it indexes.
pub type Indices = std::ops::Range<usize>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Range {
    pub location: usize,
    pub length: usize,
}

impl Range {
    pub const NOT_FOUND: Self = Self { location: NOT_FOUND, length: 0 };

    /// The indices that it covers, if they all lie below `count`.
    #[inline]
    pub fn within(self, count: usize) -> Option<Indices> {
        self.location.checked_add(self.length).filter(|&end| end <= count).map(|end| self.location..end)
    }
}

impl From<Indices> for Range {
    #[inline]
    fn from(indices: Indices) -> Self {
        Self { location: indices.start, length: indices.len() }
    }
}

impl From<Option<Indices>> for Range {
    #[inline]
    fn from(found: Option<Indices>) -> Self {
        found.map_or(Self::NOT_FOUND, Self::from)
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
