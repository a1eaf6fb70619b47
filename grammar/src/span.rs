//! Positions in source text.

use serde::{Deserialize, Serialize};

/// A range of bytes in the one address space that all loaded files share.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// The library's files lie below this position, and the user's from here on.
    pub const LIBRARY_END: u32 = 1 << 24;

    /// Whether this is in the library, or nowhere, rather than in the user's own code.
    pub fn is_library(self) -> bool {
        self.start < Self::LIBRARY_END
    }

    /// The smallest span that covers both.
    pub fn to(self, other: Span) -> Span {
        Span { start: self.start.min(other.start), end: self.end.max(other.end) }
    }

    /// The first byte, such as the opening brace of a block.
    pub fn first_byte(self) -> Span {
        Span { start: self.start, end: self.end.min(self.start + 1) }
    }

    /// The last byte, such as the closing brace of a block.
    pub fn last_byte(self) -> Span {
        Span { start: self.end.saturating_sub(1).max(self.start), end: self.end }
    }
}
