//! Pointers.
//!
//! ```text
//!  63   62 ......... 38   37 ..... 32   31 ........ 0
//!  tag  slot              generation    offset
//! ```
//!
//! The slot selects an entry of the allocation table. The entry holds the allocation's first
//! address, so one subtraction and one comparison check the generation and the bounds together.

use std::fmt;

const SLOT_SHIFT: u32 = 38;
const GENERATION_SHIFT: u32 = 32;
const GENERATIONS: u64 = 1 << (SLOT_SHIFT - GENERATION_SHIFT);
const TAG: u64 = 1 << 63;
/// Offsets start above this, so that stepping back from an allocation stays in its generation.
pub(super) const FIRST_OFFSET: u64 = 1 << 27;

pub(super) const MAX_SLOTS: usize = 1 << (63 - SLOT_SHIFT);
/// The size of the largest allocation.
pub const MAX_ALLOCATION: u64 = (1 << GENERATION_SHIFT) - 2 * FIRST_OFFSET;

/// A C pointer: any 64 bits, checked when used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Address(pub u64);

/// An object pointer, likewise unchecked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Id(pub u64);

/// A class or metaclass in the runtime's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClassId(pub u32);

impl ClassId {
    /// A metaclass is numbered straight after its class.
    pub const fn below_metaclass(metaclass: u32) -> Self {
        Self(metaclass - 1)
    }
}

impl Address {
    pub const NULL: Self = Self(0);

    pub const fn is_null(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub const fn plus(self, bytes: u64) -> Self {
        Self(self.0.wrapping_add(bytes))
    }

    /// Whether it looks like a pointer into an allocation of ordinary size, and not like some other number.
    pub fn is_plausible(self) -> bool {
        (1..MAX_SLOTS).contains(&self.slot()) && (self.0.wrapping_sub(Self::first_in(self.slot()).0) as u32) < 1 << 20
    }

    /// With the tag bit included, so that a tagged pointer lies beyond the table.
    #[inline(always)]
    pub(super) const fn slot(self) -> usize {
        (self.0 >> SLOT_SHIFT) as usize
    }

    /// The slot and generation, which name one allocation.
    #[inline(always)]
    pub(super) const fn handle(self) -> u32 {
        (self.0 >> GENERATION_SHIFT) as u32
    }

    /// The offset is scattered, since programs hash the low bits of an address.
    pub(super) const fn first_in(slot: usize) -> Self {
        Self((slot as u64) << SLOT_SHIFT | FIRST_OFFSET | ((slot as u64 * 48) % FIRST_OFFSET))
    }

    /// The same place in the slot's next generation, if it has one.
    #[inline(always)]
    pub(super) fn next_generation(self) -> Option<Self> {
        let next = self.plus(1 << GENERATION_SHIFT);
        (!u64::from(next.handle()).is_multiple_of(GENERATIONS)).then_some(next)
    }
}

impl Id {
    pub const NIL: Self = Self(0);

    pub const fn is_nil(self) -> bool {
        self.0 == 0
    }

    /// `None` for nil.
    pub fn some(self) -> Option<Self> {
        (!self.is_nil()).then_some(self)
    }

    /// An immortal `NSNumber` that is nothing but its 63 bits.
    pub const fn tagged(payload: u64) -> Self {
        Self(TAG | payload)
    }

    #[inline(always)]
    pub const fn tagged_payload(self) -> Option<u64> {
        if self.is_tagged() { Some(self.0 & !TAG) } else { None }
    }

    #[inline(always)]
    pub const fn is_tagged(self) -> bool {
        self.0 & TAG != 0
    }

    #[inline(always)]
    pub const fn address(self) -> Address {
        Address(self.0)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:#x}", self.0)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.address().fmt(formatter)
    }
}
