//! The five ways to call, and how each finds its cache entry and passes its arguments.

use std::hint::unreachable_unchecked;

use crate::bytecode::Instr::*;
use crate::bytecode::{Callee, Reg};
use crate::vm::Vm;
use crate::vm::blocks::INVOKE_OFFSET;
use crate::vm::dispatch::code::OpRef;
use crate::vm::dispatch::cursor::Cursor;
use crate::vm::dispatch::thread::Registers;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Direct,
    Pointer,
    Block,
    Send,
    Super,
}

impl Form {
    pub const ALL: [Self; 5] = [Self::Direct, Self::Pointer, Self::Block, Self::Send, Self::Super];

    pub fn of(call: OpRef) -> Self {
        match (call.instr, call.callee()) {
            (Send { .. }, Callee::Super { .. }) => Self::Super,
            (Send { .. }, _) => Self::Send,
            (CallBlock { .. }, _) => Self::Block,
            (CallPointer { .. }, _) => Self::Pointer,
            _ => Self::Direct,
        }
    }

    /// The register of the first argument, and that of the receiver, block or function.
    #[inline(always)]
    fn operands(self, call: OpRef) -> (Reg, Reg) {
        match (self, call.instr) {
            (Self::Direct, Call { argument, .. } | CallPointer { argument, .. }) => (argument, argument),
            (Self::Pointer, CallPointer { argument, callee, .. }) => (argument, callee),
            (Self::Block, CallBlock { argument, block, .. }) => (argument, block),
            (Self::Send | Self::Super, Send { argument, receiver, .. }) => (argument, receiver),
            // SAFETY: a call gets handlers of its own form; an adapter's `CallPointer` is `Direct`.
            _ => unsafe { unreachable_unchecked() },
        }
    }

    /// What the site's cache is keyed by. A call that is bound to go wrong gets a key that no callee has.
    #[inline(always)]
    pub fn key(self, vm: &Vm, at: Cursor) -> u64 {
        let subject = at.object(self.operands(at.op).1);
        match self {
            Self::Direct => 0,
            Self::Pointer => subject.0,
            Self::Block => vm.memory.field_word(subject, INVOKE_OFFSET as u32).unwrap_or(0),
            Self::Send => vm.memory.shape(subject).into(),
            Self::Super => subject.is_nil().into(),
        }
    }

    /// Like `key`, but `None` for a tagged or dead receiver, so that what follows need not look it up again.
    #[inline(always)]
    pub fn usual_key(self, vm: &Vm, at: Cursor) -> Option<u64> {
        match self {
            Self::Send => vm.memory.shape_in_table(at.object(self.operands(at.op).1)).map(u64::from),
            _ => Some(self.key(vm, at)),
        }
    }

    #[inline(always)]
    pub fn has_key(self, vm: &Vm, at: Cursor, key: u64) -> bool {
        match self {
            Self::Direct => true,
            Self::Super => self.key(vm, at) == 0,
            Self::Send => vm.memory.has_shape(at.object(self.operands(at.op).1), key as u32),
            Self::Block => vm.memory.field_word(at.object(self.operands(at.op).1), INVOKE_OFFSET as u32) == Some(key),
            Self::Pointer => self.key(vm, at) == key,
        }
    }

    #[inline(always)]
    pub fn first_argument(self, at: Cursor) -> u64 {
        at.get(self.operands(at.op).0)
    }

    /// Writes the arguments that the instruction itself passes, and returns the window.
    #[inline(always)]
    pub fn fill_window(self, at: Cursor) -> Registers {
        let (argument, subject) = self.operands(at.op);
        let (argument, subject) = (at.get(argument), at.get(subject));
        let window = at.window();
        match self {
            Self::Direct | Self::Pointer => *window.view() = argument,
            Self::Block => *window.view() = [subject, argument],
            Self::Send | Self::Super => *window.view() = [subject, at.op.site().selector.0, argument],
        }
        window
    }
}
