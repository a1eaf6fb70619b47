//! Keys and key paths, interned so that each is read and split once.

use rustc_hash::FxHashMap;

use crate::diagnostics::Name;
use crate::memory::Id;
use crate::native::objc::name_in;
use crate::native::strings::new_string;
use crate::runtime::Selector;
use crate::vm::{Owned, Result, Vm};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(u32);

struct Entry {
    name: Name,
    /// Immortal.
    string: Id,
    /// Filled in by `split`.
    parts: Option<(Key, Option<Key>)>,
}

#[derive(Default)]
struct Keys {
    entries: Vec<Entry>,
    by_name: FxHashMap<Name, Key>,
    /// By the strings that can neither die nor change: literals, and those in `entries`.
    by_string: FxHashMap<Id, Key>,
}

impl Key {
    pub const FIRST: Self = Self(0);
    pub const LAST: Self = Self(u32::MAX);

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
        vm.memory.reserve((2 * size_of::<Entry>() + name.len()) as u64)?;
        let Owned(string) = new_string(vm, &name)?;
        vm.memory.make_immortal(string);
        let keys = vm.state::<Keys>();
        let key = Self(keys.entries.len() as u32);
        keys.by_name.insert(name.clone(), key);
        keys.by_string.insert(string, key);
        keys.entries.push(Entry { name, string, parts: None });
        Ok(key)
    }

    #[inline]
    fn entry(self, vm: &mut Vm) -> &mut Entry {
        &mut vm.state::<Keys>().entries[self.0 as usize]
    }

    pub fn name(self, vm: &mut Vm) -> Name {
        self.entry(vm).name.clone()
    }

    #[inline]
    pub fn string(self, vm: &mut Vm) -> Id {
        self.entry(vm).string
    }

    /// The name as it stands inside a selector: `Title` in `setTitle:`.
    pub fn capitalized(self, vm: &mut Vm) -> String {
        let mut name = self.name(vm).to_string();
        name.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        name
    }

    /// The selector that `pattern` gives with the capitalised name in place of each `%`.
    pub fn selector(self, vm: &mut Vm, pattern: &str) -> Result<Selector> {
        let name = pattern.replace('%', &self.capitalized(vm));
        vm.selector(&name)
    }

    /// The first key of a path, and the path after it.
    #[inline]
    pub fn split(self, vm: &mut Vm) -> Result<(Self, Option<Self>)> {
        if let Some(parts) = self.entry(vm).parts {
            return Ok(parts);
        }
        let parts = match self.name(vm).split_once('.') {
            Some((first, rest)) => (Self::named(vm, first.into())?, Some(Self::named(vm, rest.into())?)),
            None => (self, None),
        };
        Ok(*self.entry(vm).parts.insert(parts))
    }
}
