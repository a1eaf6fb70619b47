//! Members of a struct in registers that share a register with others, or straddle two.

use super::generator::{Generator, nth, slots};
use crate::bytecode::{Instr, Reg};
use crate::sema::tree::{BitField, Repr};

const REGISTER_BITS: u64 = 64;

/// A run of bits in a row of registers.
#[derive(Clone, Copy)]
pub struct Bits {
    first: Reg,
    start: u64,
    width: u64,
}

impl Bits {
    /// Those of the member at the byte `offset` of the struct that begins at `first`.
    pub fn of_member(first: Reg, offset: u64, repr: &Repr, field: Option<BitField>) -> Self {
        let (shift, width) = field.map_or((0, repr.size() * 8), |field| (field.shift.into(), field.width.into()));
        Self { first, start: offset * 8 + shift, width }
    }

    /// As many bits, from the bottom of `first`.
    fn unpacked_in(self, first: Reg) -> Self {
        Self { first, start: 0, ..self }
    }

    /// The register that has bit number `index`, and how far up.
    fn locate(self, index: u64) -> (Reg, u64) {
        let bit = self.start + index;
        (nth(self.first, (bit / REGISTER_BITS) as usize), bit % REGISTER_BITS)
    }
}

impl Generator<'_, '_> {
    pub fn unpack(&mut self, member: Bits, repr: &Repr, dst: Reg) {
        let (signed, width, (src, shift)) = (repr.scalar().is_signed(), member.width, member.locate(0));
        if width > 0 && shift + width <= REGISTER_BITS {
            return self.emit(Instr::Extract { signed, dst, src, shift: shift as u8, width: width as u8 });
        }
        let gathered = self.reserve(slots(repr));
        self.zero(gathered, slots(repr));
        self.move_bits(member.unpacked_in(gathered), member);
        if signed {
            self.emit(Instr::Extract { signed, dst: gathered, src: gathered, shift: 0, width: width as u8 });
        }
        self.copy(dst, gathered, slots(repr));
    }

    pub fn pack(&mut self, member: Bits, src: Reg) {
        self.move_bits(member, member.unpacked_in(src));
    }

    /// Copies in pieces that each lie in one register on both sides.
    fn move_bits(&mut self, to: Bits, from: Bits) {
        let (spare, mut done) = (self.scratch(), 0);
        while done < from.width {
            let ((dst, dst_shift), (mut src, src_shift)) = (to.locate(done), from.locate(done));
            let count = (from.width - done).min(REGISTER_BITS - dst_shift.max(src_shift));
            let width = count as u8;
            if src_shift > 0 {
                self.emit(Instr::Extract { signed: false, dst: spare, src, shift: src_shift as u8, width });
                src = spare;
            }
            self.emit(Instr::Insert { dst, src, shift: dst_shift as u8, width });
            done += count;
        }
    }
}
