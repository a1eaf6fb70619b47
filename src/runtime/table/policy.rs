//! How a table treats its keys and values.

use crate::memory::Hold;

/// `None` is no hold at all, as for plain pointers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Policy {
    pub keys: Option<Hold>,
    pub values: Option<Hold>,
    pub copies_keys: bool,
    pub copies_values: bool,
    pub compares_by_identity: bool,
}

impl Default for Policy {
    fn default() -> Self {
        Self {
            keys: Some(Hold::Strong),
            values: Some(Hold::Strong),
            copies_keys: false,
            copies_values: false,
            compares_by_identity: false,
        }
    }
}

impl Policy {
    #[inline(always)]
    pub fn is_strong(self) -> bool {
        self.keys == Some(Hold::Strong) && self.values == Some(Hold::Strong)
    }

    #[inline(always)]
    pub fn is_weak(self) -> bool {
        self.keys == Some(Hold::Weak) || self.values == Some(Hold::Weak)
    }
}
