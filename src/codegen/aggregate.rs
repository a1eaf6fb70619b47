//! Building, copying and destroying structs and arrays.

use super::address::{Address, Base};
use super::arithmetic::Right;
use super::assign::Before;
use super::cleanup::Cleanup;
use super::generator::{Generator, nth, slots};
use super::loops::Invariant;
use super::ownership::Want;
use super::place::{Location, Spot};
use crate::bytecode::{Access, Comparison, Constant, Instr, Operator, Reg, Scalar};
use crate::sema::tree::{Expr, ExprKind, Node, Part, Place, PlaceKind};

/// An aggregate of more bytes than this is kept in memory.
pub const REGISTER_LIMIT: u64 = 128;
/// An initialiser with this many numbers and nothing else is copied from constant data.
const IMAGE_THRESHOLD: usize = 4;
/// Constant data may have this many bytes for each number; with more it would be mostly zeros.
const IMAGE_DENSITY: u64 = 32;
/// More references than this are released by a loop.
const UNROLL_LIMIT: usize = 8;

impl Generator<'_, '_> {
    /// Whether `place` is too large for registers, and so has an address.
    pub fn is_bulky(&self, place: &Place) -> bool {
        place.repr.size() > REGISTER_LIMIT
            && !matches!(place.root().kind, PlaceKind::Temporary(_) | PlaceKind::Accessors(_))
            && self.variable_register(place.root()).is_none()
    }

    pub fn copy_bytes(&mut self, to: Address, from: Reg, size: u64) {
        let (to, size) = (self.pointer_to(to), self.byte_count(size));
        self.emit(Instr::CopyBytes { to, from, size });
    }

    pub fn zero_bytes(&mut self, address: Address, size: u64) {
        self.with_scratch(|this| {
            let (address, size) = (this.pointer_to(address), this.byte_count(size));
            this.emit(Instr::ZeroBytes { address, size });
        });
    }

    pub fn build_in_registers(&mut self, value: &Expr, dst: Reg) {
        let (count, size) = (slots(&value.repr), value.repr.size());
        match &value.kind {
            ExprKind::Aggregate(parts) => {
                if !covers(parts, count as u64 * 8) {
                    self.zero(dst, count);
                }
                self.build_parts(parts, Spot::Whole(dst), Before::Anything);
            }
            _ => {
                self.zero(dst, count);
                let bytes = self.codegen.image(value).bytes;
                for (index, word) in bytes.chunks(8).take(size.div_ceil(8) as usize).enumerate() {
                    let bits = word.iter().rfold(0, |bits, &byte| bits << 8 | u64::from(byte));
                    self.emit(Instr::Immediate { dst: nth(dst, index), bits });
                }
            }
        }
    }

    pub fn build_in_memory(&mut self, value: &Expr, address: Address, mut before: Before) {
        let size = value.repr.size();
        let parts = match &value.kind {
            ExprKind::Aggregate(parts) => Some(parts.as_slice()),
            _ => None,
        };
        let owns = self.is_managed(&value.repr);
        if before == Before::Anything && (owns || !parts.is_some_and(|parts| covers(parts, size))) {
            self.zero_bytes(address, size);
            before = Before::Zeros;
        }
        let is_dense = |count: usize| count >= IMAGE_THRESHOLD && count as u64 * IMAGE_DENSITY >= size;
        if let Some(parts) = parts.filter(|_| !count_numbers(value).is_some_and(is_dense)) {
            // An exception releases the members that it finds.
            let scope = self.cleanups.current;
            if owns {
                self.push_cleanup(Cleanup::ReleaseMemory(address, value.repr.strong_offsets().into()));
            }
            self.build_parts(parts, Spot::Memory(address), before);
            self.cleanups.current = scope;
            return;
        }
        let mut bytes = self.codegen.image(value).bytes;
        if before == Before::Anything {
            bytes.resize(size as usize, 0);
        }
        let (from, length) = (self.scratch(), bytes.len() as u64);
        bytes.push(0);
        self.load_generated(from, Constant::Bytes(bytes.into()));
        self.copy_bytes(address, from, length);
    }

    fn build_parts(&mut self, parts: &[Part], whole: Spot, before: Before) {
        let (mut written, scope) = (0, self.cleanups.current);
        for Part { offset, bits, holding, value } in parts {
            // Designators can go back to a member that has been written.
            let before = if *offset >= written { before } else { Before::Anything };
            self.full_expression(Node::Expr(value), |this| {
                let spot = this.member(whole, *offset, &value.repr, *bits);
                let location = Location { spot, repr: &value.repr, holding: *holding, bits: *bits };
                this.at(value.span, |this| this.initialize(&location, value, before));
            });
            written = written.max(offset + value.repr.size());
            if let Spot::Whole(first) = whole
                && self.want_for(&value.repr, *holding) == Want::Own
            {
                self.protect(nth(first, *offset as usize / 8), &value.repr);
            }
        }
        self.cleanups.current = scope;
    }

    /// Releases the references at `offsets` in that order, or many evenly spaced ones in a loop from the end.
    pub fn release_memory(&mut self, address: Address, offsets: &[u64]) {
        let mut rising = offsets.to_vec();
        rising.sort_unstable();
        if let [first, second, ..] = *rising
            && offsets.len() > UNROLL_LIMIT
            && let Ok(scale) = i32::try_from(second - first)
            && rising.windows(2).all(|pair| pair[1] - pair[0] == second - first)
        {
            let (index, start) = (self.scratch(), self.displaced(address, first as i64));
            self.emit(Instr::Immediate { dst: index, bits: offsets.len() as u64 });
            let start = self.pointer_to(start);
            return self.release_elements(start, index, scale);
        }
        let nil = self.invariant(Invariant::Bits(0));
        for &offset in offsets {
            let reference = self.displaced(address, offset as i64);
            self.emit_store(Access::Owned, nil, reference);
        }
    }

    pub fn release_array(&mut self, address: Reg, size: Reg) {
        let count = self.scratch();
        self.binary(Operator::Div, Scalar::U64, count, size, Right::Bits(8));
        self.release_elements(address, count, 8);
    }

    /// Counts `count` down to zero.
    fn release_elements(&mut self, pointer: Reg, count: Reg, scale: i32) {
        let (nil, top, test) = (self.invariant(Invariant::Bits(0)), self.new_label(), self.new_label());
        self.jump(test);
        self.bind(top);
        self.emit_store(Access::Owned, nil, Base::Indexed { pointer, index: count, scale }.into());
        self.bind(test);
        let (comparison, scalar) = (Comparison::Ge, Scalar::I64);
        self.emit(Instr::Loop { comparison, scalar, counter: count, limit: nil, step: -1, target: top });
    }
}

/// Whether `parts` write every one of `size` bytes.
fn covers(parts: &[Part], size: u64) -> bool {
    let next = |end, part: &Part| (part.offset == end && part.bits.is_none()).then(|| end + part.value.repr.size());
    parts.iter().try_fold(0, next) == Some(size)
}

/// How many numbers an initialiser has, if it has nothing else.
fn count_numbers(value: &Expr) -> Option<usize> {
    match &value.kind {
        ExprKind::Bits(_) => Some(1),
        ExprKind::Data(bytes) => Some(bytes.len()),
        ExprKind::Aggregate(parts) => parts.iter().map(|part| count_numbers(&part.value)).sum(),
        _ => None,
    }
}
