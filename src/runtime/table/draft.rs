//! The entries of a small table that is yet to be made, as for a literal.

use super::{Digest, LARGEST_WITHOUT_BUCKETS, Slot, Table};
use crate::memory::Id;

#[derive(Default)]
pub struct Draft(Box<[Slot]>);

impl Draft {
    /// `None` if a key is missing, two have one digest, or there are too many.
    pub fn of(keys: impl ExactSizeIterator<Item = Option<(Id, Digest)>>) -> Option<Self> {
        (keys.len() <= LARGEST_WITHOUT_BUCKETS).then_some(())?;
        let slots: Box<[_]> =
            keys.map(|key| key.map(|(key, digest)| Slot { key, digest, ..Slot::default() })).collect::<Option<_>>()?;
        let is_first =
            |(position, slot): (usize, &Slot)| slots[..position].iter().all(|earlier| earlier.digest != slot.digest);
        slots.iter().enumerate().all(is_first).then_some(Self(slots))
    }

    #[inline(always)]
    pub fn heap_bytes(&self) -> usize {
        size_of_val(&*self.0)
    }

    /// A copy with other values, if its keys are just these.
    #[inline(always)]
    pub fn with_values(&self, keys: &[Id], values: &[Id]) -> Option<Self> {
        let has_keys = self.0.len() == keys.len() && self.0.iter().zip(keys).all(|(slot, &key)| slot.key == key);
        has_keys.then(|| Self(self.0.iter().zip(values).map(|(&slot, &value)| Slot { value, ..slot }).collect()))
    }
}

impl From<Draft> for Table {
    #[inline(always)]
    fn from(Draft(slots): Draft) -> Self {
        let count = slots.len() as u32;
        Self { slots, end: count, count, ..Self::default() }
    }
}
