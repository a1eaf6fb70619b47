//! A thread's registers and frames.
//!
//! A callee's frame begins at its caller's argument window. Below it lie the caller's frame address
//! and the call instruction, which says where the result goes. The stack grows by segments, so that
//! a frame never moves.

use std::collections::VecDeque;
use std::ptr::NonNull;

use super::code::OpRef;
use super::fiber::Suspender;
use super::hot::INLINE_ROOM;
use crate::bytecode::{Instr, LINK_REGISTERS, Reg};
use crate::memory::{Address, Id, Memory, MemoryError};
use crate::vm::native::NATIVE_SLOTS;
use crate::vm::{ThreadId, Unwind};

/// The documented limit on nested calls, with a few to spare for `main` and the library.
const MAX_DEPTH: u32 = 200_000 + 16;
/// The registers above a frame that a call may touch, since a native reads a whole window.
pub(super) const SLACK: usize = NATIVE_SLOTS;
/// What a segment keeps free beyond its last frame: for natives, and for inlined calls and the frames that they turn into.
const MARGIN: usize = 2 * (SLACK + INLINE_ROOM);
const FIRST_SEGMENT: usize = 1 << 14;
/// There may be thousands of other threads, and few of them call deep.
const FIRST_SEGMENT_OFF_MAIN: usize = 1 << 10;
const LARGEST_SEGMENT: usize = 1 << 22;

/// The first register of a frame.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Registers(*mut u64);

impl Registers {
    #[inline(always)]
    pub fn get(self, register: Reg) -> u64 {
        // SAFETY: see the module's soundness.
        unsafe { self.0.add(register.index()).read() }
    }

    #[inline(always)]
    pub fn set(self, register: Reg, bits: u64) {
        // SAFETY: see the module's soundness.
        unsafe { self.0.add(register.index()).write(bits) }
    }

    #[inline(always)]
    pub fn above(self, count: usize) -> Self {
        Self(self.0.wrapping_add(count))
    }

    #[inline(always)]
    pub fn from(self, register: Reg) -> Self {
        self.above(register.index())
    }

    /// Use it before anything else touches these registers.
    #[inline(always)]
    pub fn slice<'a>(self, count: usize) -> &'a mut [u64] {
        // SAFETY: see the module's soundness.
        unsafe { std::slice::from_raw_parts_mut(self.0, count) }
    }

    /// They stay as they are while their frame's instruction runs.
    #[inline(always)]
    pub fn objects<'a>(self, count: usize) -> &'a [Id] {
        // SAFETY: see the module's soundness; an `Id` is a word.
        unsafe { std::slice::from_raw_parts(self.0.cast(), count) }
    }

    /// The registers as a `T` made of words, on the same terms.
    #[inline(always)]
    pub fn view<'a, T: Copy>(self) -> &'a mut T {
        // SAFETY: see the module's soundness.
        unsafe { &mut *self.0.cast() }
    }

    #[inline(always)]
    pub fn copy_from(self, source: Self, count: usize) {
        // SAFETY: see the module's soundness. The ranges may overlap.
        unsafe { self.0.copy_from(source.0, count) }
    }

    /// Like `copy_from`. If `N` is the count and not 0, it goes a word at a time, since a wider load of words that
    /// were just stored stalls the processor.
    #[inline(always)]
    pub fn copy_few_from<const N: usize>(self, source: Self, count: usize) {
        if N == 0 {
            return self.copy_from(source, count);
        }
        // SAFETY: see the module's soundness. Volatile keeps the loads apart.
        *self.view::<[u64; N]>() = std::array::from_fn(|index| unsafe { source.0.add(index).read_volatile() });
    }

    #[inline(always)]
    pub fn link_to(self, call: OpRef, caller: Self) {
        // SAFETY: the verifier has seen that a window has its link registers.
        unsafe { self.0.cast::<Link>().sub(1).write(Link { caller, call }) }
    }

    /// The call that made this frame.
    #[inline(always)]
    pub fn caller(self) -> Position {
        // SAFETY: `link_to` wrote it when the frame was entered, and it lies outside the frame.
        let Link { caller, call } = unsafe { self.0.cast::<Link>().sub(1).read() };
        Position { op: call, registers: caller }
    }
}

/// What lies below a frame.
#[repr(C, align(8))]
struct Link {
    caller: Registers,
    call: OpRef,
}

pub(super) const LINK: usize = LINK_REGISTERS as usize;
const _: () = assert!(size_of::<Link>() <= 8 * LINK);

impl OpRef {
    /// Only for a call instruction.
    #[inline(always)]
    pub(super) fn result_and_window(self) -> (Reg, Reg) {
        use Instr::*;
        let (Call { dst, window, .. }
        | CallPointer { dst, window, .. }
        | CallBlock { dst, window, .. }
        | Send { dst, window, .. }
        | MakeFrame { dst, window, .. }) = self.instr
        else {
            // SAFETY: as above.
            unsafe { std::hint::unreachable_unchecked() }
        };
        (dst, window)
    }
}

/// An instruction in progress.
#[derive(Clone, Copy)]
pub(super) struct Position {
    pub op: OpRef,
    pub registers: Registers,
}

struct Segment(NonNull<[u64]>);

impl Drop for Segment {
    fn drop(&mut self) {
        // SAFETY: it came from `Box::leak`.
        drop(unsafe { Box::from_raw(self.0.as_ptr()) });
    }
}

pub struct Thread {
    pub id: ThreadId,
    /// Up to date whenever anything but a handler's fast path runs.
    pub(super) at: Position,
    /// No frame's registers may reach past this.
    pub(super) limit: Registers,
    pub(super) depth_left: u32,
    segments: Vec<Segment>,
    pub(super) segments_in_use: usize,
    /// Where the thread was at each call from Rust that is in progress.
    pub(super) entries: Vec<Position>,
    /// The call instruction of the entry code, where a thread rests outside any function.
    outside: OpRef,
    pub(super) callbacks: u32,
    /// `None` for the main thread.
    pub(super) suspender: Option<Suspender>,

    pub locals: Vec<Address>,
    /// What all its autorelease pools hold; a pool is an index.
    pub pool: Vec<Address>,
    pub nested_deaths: u32,
    pub deferred_deaths: Vec<Id>,
    /// The latest exceptions that reached a landing pad, which may throw them onward.
    pub landed: VecDeque<Box<Unwind>>,
}

impl Thread {
    pub(super) fn new(id: ThreadId, outside: OpRef) -> Self {
        let nowhere = Registers(std::ptr::null_mut());
        Self {
            id,
            at: Position { op: outside, registers: nowhere },
            limit: nowhere,
            depth_left: MAX_DEPTH,
            segments: Vec::new(),
            segments_in_use: 0,
            entries: Vec::new(),
            outside,
            callbacks: 0,
            suspender: None,
            locals: Vec::new(),
            pool: Vec::new(),
            nested_deaths: 0,
            deferred_deaths: Vec::new(),
            landed: VecDeque::new(),
        }
    }

    #[inline(always)]
    pub(super) fn has_room(&self, frame: Registers, registers: usize) -> bool {
        frame.above(registers) <= self.limit && self.depth_left > 0
    }

    /// Moves on to a segment with room for `registers`, and returns where its first frame goes.
    #[cold]
    pub(super) fn next_segment(&mut self, memory: &mut Memory, registers: usize) -> Result<Registers, MemoryError> {
        let (index, needed) = (self.segments_in_use, LINK + registers + MARGIN);
        if self.segments.get(index).is_none_or(|segment| segment.0.len() < needed) {
            self.shed_segments(memory);
            let first = if self.id == ThreadId::MAIN { FIRST_SEGMENT } else { FIRST_SEGMENT_OFF_MAIN };
            let length =
                (first << (2 * index).min(16)).min(LARGEST_SEGMENT).min(memory.limit() as usize / 64).max(needed);
            memory.reserve(8 * length as u64)?;
            self.segments.push(Segment(NonNull::from(Box::leak(vec![0; length].into_boxed_slice()))));
        }
        let segment = self.segments[index].0;
        let start = Registers(segment.as_ptr().cast());
        (self.segments_in_use, self.limit) = (index + 1, start.above(segment.len() - MARGIN));
        Ok(start.above(LINK))
    }

    /// Frees the segments that are not in use.
    pub fn shed_segments(&mut self, memory: &mut Memory) {
        self.segments.drain(self.segments_in_use..).for_each(|segment| memory.unreserve(8 * segment.0.len() as u64));
    }

    /// How many calls are in progress.
    pub fn depth(&self) -> u32 {
        MAX_DEPTH - self.depth_left
    }

    pub(super) fn is_outside(&self, op: OpRef) -> bool {
        op == self.outside
    }

    /// Every frame, innermost first.
    fn positions(&self) -> impl Iterator<Item = Position> {
        let (mut next, mut entries) = (self.at, self.entries.iter().rev());
        std::iter::from_fn(move || {
            while self.is_outside(next.op) || next.op == self.outside.following() {
                next = *entries.next()?;
            }
            let caller = next.registers.caller();
            Some(std::mem::replace(&mut next, caller))
        })
    }

    /// The instructions in progress, innermost first.
    pub fn calls(&self) -> impl Iterator<Item = OpRef> {
        self.positions().map(|position| position.op)
    }

    /// The contents of every register in use.
    pub fn words(&self) -> impl Iterator<Item = u64> {
        self.positions().flat_map(|at| at.registers.slice(at.op.owner.function.registers.into()).to_vec())
    }
}
