//! Keys and key paths, interned so that each is read and split once.

use rustc_hash::FxHashMap;

use crate::diagnostics::Name;
use crate::memory::Id;
use crate::native::objc::name_in;
use crate::native::strings::new_string;
use crate::runtime::Selector;
use crate::vm::{Owned, Result, Vm};

/// Roughly what a key's entries in `Keys` take on the host.
const KEY_SIZE: u64 = 96;

/// The one immortal string that stands for its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(Id);

#[derive(Default)]
struct Keys {
    by_name: FxHashMap<Name, Key>,
    /// By the strings that can neither die nor change: literals, and the keys themselves.
    by_string: FxHashMap<Id, Key>,
    /// What `split` has answered.
    parts: FxHashMap<Key, (Key, Option<Key>)>,
}

impl Key {
    pub const FIRST: Self = Self(Id::NIL);
    pub const LAST: Self = Self(Id(u64::MAX));

    #[inline]
    pub fn of(vm: &mut Vm, string: Id) -> Result<Self> {
        if let Some(&key) = vm.state::<Keys>().by_string.get(&string) {
            return Ok(key);
        }
        let key = name_in(vm, string).and_then(|name| Self::named(vm, name))?;
        if vm.memory.retain_count(string).is_none() {
            vm.state::<Keys>().by_string.insert(string, key);
        }
        Ok(key)
    }

    pub fn named(vm: &mut Vm, name: Name) -> Result<Self> {
        if let Some(&key) = vm.state::<Keys>().by_name.get(&name) {
            return Ok(key);
        }
        vm.memory.reserve(KEY_SIZE + name.len() as u64)?;
        let Owned(string) = new_string(vm, &name)?;
        vm.memory.make_immortal(string);
        let (keys, key) = (vm.state::<Keys>(), Self(string));
        keys.by_name.insert(name, key);
        keys.by_string.insert(string, key);
        Ok(key)
    }

    pub fn name(self, vm: &mut Vm) -> Result<Name> {
        name_in(vm, self.0)
    }

    #[inline]
    pub fn string(self) -> Id {
        self.0
    }

    /// The name as it stands inside a selector: `Title` in `setTitle:`.
    pub fn capitalized(self, vm: &mut Vm) -> Result<String> {
        let mut name = self.name(vm)?.to_string();
        name.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        Ok(name)
    }

    /// The selector that `pattern` gives with the capitalised name in place of each `%`.
    pub fn selector(self, vm: &mut Vm, pattern: &str) -> Result<Selector> {
        let name = pattern.replace('%', &self.capitalized(vm)?);
        vm.selector(&name)
    }

    /// The first key of a path, and the path after it.
    #[inline]
    pub fn split(self, vm: &mut Vm) -> Result<(Self, Option<Self>)> {
        if let Some(&parts) = vm.state::<Keys>().parts.get(&self) {
            return Ok(parts);
        }
        let parts = match self.name(vm)?.split_once('.') {
            Some((first, rest)) => (Self::named(vm, first.into())?, Some(Self::named(vm, rest.into())?)),
            None => (self, None),
        };
        vm.state::<Keys>().parts.insert(self, parts);
        Ok(parts)
    }
}
