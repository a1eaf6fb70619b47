//! Positions in source text.

use serde::{Deserialize, Serialize};

/// A range of bytes in the one address space that all loaded files share.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}
