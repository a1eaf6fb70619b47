//! What a bad pointer points at, or used to.

use super::address::FIRST_OFFSET;
use super::{Address, Contents, Memory};

/// The latest deaths, as handle and shape. The index wraps with its type, at 65,536.
struct Ring {
    deaths: Box<[(u32, u32); 1 << u16::BITS]>,
    next: u16,
}

impl Default for Ring {
    fn default() -> Self {
        Self { deaths: vec![(0, 0); 1 << u16::BITS].try_into().expect("it has that length"), next: 0 }
    }
}

/// Objects have a ring of their own, so that locals cannot crowd them out.
#[derive(Default)]
pub(super) struct Graveyard {
    objects: Ring,
    bytes: Ring,
}

impl Graveyard {
    #[inline(always)]
    pub fn record(&mut self, address: Address, shape: u32, is_object: bool) {
        let ring = if is_object { &mut self.objects } else { &mut self.bytes };
        ring.deaths[usize::from(ring.next)] = (address.handle(), shape);
        ring.next = ring.next.wrapping_add(1);
    }

    fn recall(&self, address: Address) -> Option<Contents> {
        let newest_first = [&self.objects, &self.bytes].into_iter().flat_map(|ring| {
            let (newer, older) = ring.deaths.split_at(ring.next.into());
            newer.iter().rev().chain(older.iter().rev())
        });
        newest_first
            .into_iter()
            .find(|death| death.0 == address.handle() && death.0 != 0)
            .map(|death| Contents::of_shape(death.1))
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Finding {
    /// NULL, or a small offset from it.
    Null,
    /// It came from this allocation, though `offset` may lie outside.
    Live {
        start: Address,
        contents: Contents,
        size: u64,
        offset: i64,
    },
    /// It came from an allocation that was freed; what that held is known if it was recent.
    Dead(Option<Contents>),
    MadeUp,
}

impl Memory {
    /// The live allocation that `address` came from: its start, contents and size.
    pub fn allocation_around(&self, address: Address) -> Option<(Address, Contents, u64)> {
        let entry = self.entries.get(address.slot())?;
        let is_live = !entry.is_vacant() && entry.base.handle() == address.handle();
        is_live.then(|| (entry.base, Contents::of_shape(entry.shape), entry.size.into()))
    }

    pub fn examine(&self, address: Address) -> Finding {
        /// As large as the offsets that real structs and arrays add to NULL.
        const NULL_PAGE: u64 = 1 << 12;
        let live_around = |inside: Address| {
            let (start, contents, size) = self.allocation_around(inside)?;
            Some(Finding::Live { start, contents, size, offset: address.0.wrapping_sub(start.0) as i64 })
        };
        if let Some(live) = live_around(address) {
            return live;
        }
        if address.0.wrapping_add(NULL_PAGE) < 2 * NULL_PAGE {
            return Finding::Null;
        }
        let distance = |base: Address| (address.0 as u32).wrapping_sub(base.0 as u32);
        match (self.graveyard.recall(address), self.entries.get(address.slot())) {
            // A 32-bit index that wraps below zero lands just before the same offset in a later generation.
            (None, Some(entry))
                if distance(entry.base).wrapping_neg().wrapping_sub(1) < NULL_PAGE as u32
                    && let Some(live) = live_around(entry.base) =>
            {
                live
            }
            (Some(contents), _) => Finding::Dead(Some(contents)),
            (None, Some(entry)) if address.slot() != 0 && u64::from(distance(entry.base)) < FIRST_OFFSET => {
                Finding::Dead(None)
            }
            _ => Finding::MadeUp,
        }
    }
}
