//! What a table keeps of a key's hash.

/// What an integer is multiplied by for its hash. It is Apple's, since programs print hashes and combine them.
pub const INTEGER_HASH_FACTOR: u64 = 2_654_435_761;
const INVERSE_FACTOR: u64 = 0xCFA4_A56B_0E8B_2F51;
const _: () = assert!(INTEGER_HASH_FACTOR.wrapping_mul(INVERSE_FACTOR) == 1);

/// For an integer's hash, it is the integer again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Digest(pub(super) u32);

impl Digest {
    #[inline(always)]
    pub fn of(hash: u64) -> Self {
        let integer = hash.wrapping_mul(INVERSE_FACTOR);
        Self((integer as u32).wrapping_add(scatter(integer >> 32)))
    }
}

/// Zero stays zero.
#[inline(always)]
pub(super) fn scatter(bits: u64) -> u32 {
    (bits.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) as u32
}
