//! Short strings, which a Mac packs into the pointer itself.
//!
//! Programs come to rely on that unawares: equal ones are the same object, and none ever dies. So here they
//! are shared and immortal, up to a number that keeps their memory small. Later ones are ordinary objects.

use rustc_hash::FxHashMap;

use super::Units;
use super::object::new_instance;
use crate::memory::Id;
use crate::vm::{Owned, Result, Vm};

pub(super) const CLASS: &str = "NSTaggedPointerString";

const LONGEST: usize = 9;
const MOST_SHARED: usize = 14_000;

#[derive(Default)]
struct Shared(FxHashMap<u64, Id>);

/// All of a short string in one word: a one, then seven bits for each character.
#[inline(always)]
pub(super) fn key(units: Units) -> Option<u64> {
    match units {
        Units::Ascii(bytes) if bytes.len() <= LONGEST => {
            Some(bytes.iter().fold(1, |key, &byte| key << 7 | u64::from(byte)))
        }
        _ => None,
    }
}

#[inline]
pub(super) fn string(vm: &mut Vm, key: u64, units: Units) -> Result<Owned> {
    let Shared(shared) = vm.state();
    if let Some(&string) = shared.get(&key) {
        return Ok(Owned(string));
    }
    let has_room = shared.len() < MOST_SHARED;
    let Owned(string) = new_instance(vm, CLASS, units)?;
    if has_room {
        vm.memory.make_immortal(string);
        vm.state::<Shared>().0.insert(key, string);
    }
    Ok(Owned(string))
}
