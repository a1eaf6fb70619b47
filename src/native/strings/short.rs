//! Short strings, which a Mac packs into the pointer itself.
//!
//! Programs come to rely on that unawares: equal ones are the same object, and none ever dies. So here they
//! are shared and immortal, up to a number that keeps their memory small. Later ones are ordinary objects.

use rustc_hash::FxHashMap;

use super::Units;
use super::object::new_instance;
use crate::memory::Id;
use crate::vm::{Frequent, Owned, Result, Vm};

pub(super) const CLASS: &str = Frequent::ShortString.name();

const LONGEST: usize = 9;
const MOST_SHARED: usize = 14_000;

#[derive(Default)]
struct Shared(FxHashMap<Key, Id>);

/// All of a short string, in pieces that may overlap, so that reading them takes no loop.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Key {
    ends: u64,
    length_and_middle: u64,
}

#[inline(always)]
pub(super) fn key(units: Units) -> Option<Key> {
    let Units::Ascii(bytes) = units else { return None };
    let ends = match (bytes.first_chunk(), bytes.last_chunk(), bytes) {
        _ if bytes.len() > LONGEST => return None,
        (Some(&first), Some(&last), _) => {
            u64::from(u32::from_le_bytes(first)) << 32 | u64::from(u32::from_le_bytes(last))
        }
        (.., &[first, ..]) => u64::from(first) << 8 | u64::from(bytes[bytes.len() - 1]),
        _ => 0,
    };
    let middle = bytes.get(bytes.len() / 2).copied().unwrap_or(0);
    Some(Key { ends, length_and_middle: (bytes.len() as u64) << 8 | u64::from(middle) })
}

#[inline(always)]
pub(super) fn string(vm: &mut Vm, key: Key, units: Units) -> Result<Owned> {
    match shared(vm, key) {
        Some(string) => Ok(string),
        None => new_string(vm, key, units),
    }
}

#[inline(always)]
pub(super) fn shared(vm: &mut Vm, key: Key) -> Option<Owned> {
    vm.state::<Shared>().0.get(&key).copied().map(Owned)
}

fn new_string(vm: &mut Vm, key: Key, units: Units) -> Result<Owned> {
    let has_room = vm.state::<Shared>().0.len() < MOST_SHARED;
    let Owned(string) = new_instance(vm, Frequent::ShortString, units)?;
    if has_room {
        vm.memory.make_immortal(string);
        vm.state::<Shared>().0.insert(key, string);
    }
    Ok(Owned(string))
}
