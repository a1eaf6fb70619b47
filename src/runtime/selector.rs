//! Selectors. A `SEL` is the address of its name, and equal names share one.

use rustc_hash::FxHashMap;

use super::Runtime;
use crate::diagnostics::Name;
use crate::memory::{Address, Memory, MemoryError, Region};

/// Roughly what a selector takes on the host, beside its name.
const SELECTOR_BYTES: u64 = 128;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Selector(pub u64);

impl Selector {
    pub const fn address(self) -> Address {
        Address(self.0)
    }
}

#[derive(Default)]
pub(super) struct Selectors {
    by_name: FxHashMap<Name, Selector>,
    names: FxHashMap<Selector, Name>,
}

impl Runtime {
    pub fn register_selector(&mut self, memory: &mut Memory, name: &str) -> Result<Selector, MemoryError> {
        if let Some(selector) = self.existing_selector(name) {
            return Ok(selector);
        }
        memory.reserve(SELECTOR_BYTES + name.len() as u64)?;
        let selector = Selector(memory.allocate_lasting(Region::Selector, &[name.as_bytes(), &[0]].concat())?.0);
        let name = Name::new(name);
        self.selectors.by_name.insert(name.clone(), selector);
        self.selectors.names.insert(selector, name);
        Ok(selector)
    }

    pub fn existing_selector(&self, name: &str) -> Option<Selector> {
        self.selectors.by_name.get(name).copied()
    }

    pub fn is_selector(&self, selector: Selector) -> bool {
        self.selectors.names.contains_key(&selector)
    }

    /// As `sel_getName` gives it, also for what is no selector.
    pub fn selector_name(&self, selector: Selector) -> Name {
        self.selectors.names.get(&selector).cloned().unwrap_or(Name::new_static("<null selector>"))
    }
}
