//! The storage of the built-in arrays. The VM knows it, so that for-in can walk it without a send.

use std::collections::VecDeque;

use crate::memory::{Hold, HostData, Id};

#[derive(Clone, Debug, Default)]
pub struct List {
    /// Each is retained.
    pub items: VecDeque<Id>,
    /// Every change adds to it, so that a loop can tell.
    pub mutations: u64,
}

impl HostData for List {
    fn heap_bytes(&self) -> usize {
        self.items.capacity() * size_of::<Id>()
    }

    fn visit(&self, visit: &mut dyn FnMut(Id, Hold)) {
        self.items.iter().for_each(|&item| visit(item, Hold::Strong));
    }
}
