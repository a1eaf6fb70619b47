//! Linked code: instructions with their handlers.

use std::cell::{Cell, OnceCell};
use std::ops::Deref;
use std::ptr::NonNull;
use std::rc::Rc;

use super::cursor::HandlerFn;
use super::hot::Shapes;
use super::site::{CallSite, Target};
use super::turns::Turns;
use crate::bytecode::{Function, Handler, Instr, Label, Liveness};
use crate::diagnostics::Span;

/// Whose code it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Program,
    /// It is never preempted, and its class names mean the library's classes.
    Library,
    /// Written by the VM, and left out of backtraces.
    Glue,
}

/// The handler comes first, so that going to an instruction is one jump through its address.
#[repr(C)]
pub struct Op {
    pub(super) handler: Cell<HandlerFn>,
    /// What linking has worked out for the handler: a jump's target, a call's site, an offset.
    pub(super) link: Cell<u64>,
    pub(super) instr: Instr,
    pub(super) owner: Code,
    /// Its index in the function, or in hot code that of the instruction which it stands for.
    pub(super) label: Label,
    /// In hot code, the receivers that it is made for.
    pub(super) shapes: Shapes,
}

impl Op {
    pub(super) fn new(owner: Code, instr: Instr, label: Label, handler: HandlerFn) -> Self {
        Self { handler: Cell::new(handler), link: Cell::new(0), instr, owner, label, shapes: Shapes::default() }
    }
}

pub(super) fn leak_ops(ops: impl Iterator<Item = Op>) -> NonNull<[Op]> {
    NonNull::from(Box::leak(ops.collect::<Box<[Op]>>()))
}

/// # Safety
/// They came from `leak_ops`, and are not used again.
pub(super) unsafe fn free_ops(ops: NonNull<[Op]>) {
    // SAFETY: the caller's promise.
    drop(unsafe { Box::from_raw(ops.as_ptr()) });
}

pub struct Linked {
    pub function: Rc<Function>,
    pub role: Role,
    pub(super) ops: NonNull<[Op]>,
    pub(super) sites: Box<[CallSite]>,
    /// Where its hot code begins, if it has any.
    pub(super) entrance: Cell<Option<OpRef>>,
    liveness: OnceCell<Vec<Liveness>>,
    turns: Box<[Turns]>,
}

/// A linked function. It lives as long as its VM.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Code(NonNull<Linked>);

/// An instruction of a linked function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OpRef(NonNull<Op>);

impl Deref for Code {
    type Target = Linked;

    #[inline(always)]
    fn deref(&self) -> &Linked {
        // SAFETY: linked code is freed only with the VM.
        unsafe { self.0.as_ref() }
    }
}

impl Deref for OpRef {
    type Target = Op;

    #[inline(always)]
    fn deref(&self) -> &Op {
        // SAFETY: linked code is freed only with the VM.
        unsafe { self.0.as_ref() }
    }
}

impl Code {
    /// `function` must be verified. Its instructions start with the handlers that `handler` picks.
    pub(super) fn new(
        function: Rc<Function>,
        role: Role,
        sites: Box<[CallSite]>,
        handler: fn(Instr) -> HandlerFn,
    ) -> Self {
        let ops = NonNull::slice_from_raw_parts(NonNull::dangling(), 0);
        let turns = function.code.iter().map(|_| Turns::default()).collect();
        let linked = Linked { function, role, ops, sites, entrance: Cell::new(None), liveness: OnceCell::new(), turns };
        let owner = Self(NonNull::from(Box::leak(Box::new(linked))));
        let op = |(index, &instr)| Op::new(owner, instr, Label(index), handler(instr));
        let ops = leak_ops((0..).zip(&owner.function.code).map(op));
        // SAFETY: nothing borrows the new code at this point.
        unsafe { (*owner.0.as_ptr()).ops = ops };
        owner
    }

    /// # Safety
    /// Neither this code nor any of its instructions is used again.
    pub(super) unsafe fn free(self) {
        // SAFETY: `new` leaked both.
        unsafe {
            free_ops(self.ops);
            drop(Box::from_raw(self.0.as_ptr()));
        }
    }

    pub(super) fn at(self, label: Label) -> OpRef {
        assert!(label.index() < self.ops.len());
        // SAFETY: just checked.
        OpRef(unsafe { self.ops.cast().add(label.index()) })
    }

    pub(super) fn turns_at(&self, label: Label) -> &Turns {
        &self.turns[label.index()]
    }

    pub(super) fn liveness_at(self, label: Label) -> Liveness {
        self.liveness.get_or_init(|| self.function.liveness())[label.index()]
    }

    #[inline(always)]
    pub(super) fn first(self) -> OpRef {
        OpRef::first_in(self.ops)
    }

    /// The best place to enter it.
    #[inline(always)]
    pub(super) fn way_in(self) -> OpRef {
        self.entrance.get().unwrap_or(self.first())
    }

    pub fn target(self) -> Target {
        Target::Compiled { entry: self.first(), registers: self.function.registers }
    }
}

impl OpRef {
    /// `ops` are linked, and not empty.
    #[inline(always)]
    pub(super) fn first_in(ops: NonNull<[Op]>) -> Self {
        Self(ops.cast())
    }

    pub(super) fn all_in(ops: NonNull<[Op]>) -> impl Iterator<Item = Self> {
        (0..ops.len()).map(move |index| Self::first_in(ops).after(index))
    }

    pub fn code(self) -> Code {
        self.owner
    }

    /// Only for an instruction that is no terminator; the verifier has seen that one follows.
    #[inline(always)]
    pub(super) fn following(self) -> Self {
        self.after(1)
    }

    /// Only where that many instructions follow.
    #[inline(always)]
    pub(super) fn after(self, count: usize) -> Self {
        // SAFETY: as above.
        Self(unsafe { self.0.add(count) })
    }

    pub(super) fn is_hot(self) -> bool {
        self != self.owner.at(self.label)
    }

    pub fn label(self) -> Label {
        self.label
    }

    pub fn span(self) -> Span {
        self.owner.function.spans[self.label().index()]
    }

    /// Where an exception goes from here.
    pub fn handler(self) -> Option<Handler> {
        self.owner.function.handler_at(self.label()).copied()
    }

    pub(super) fn to_bits(self) -> u64 {
        self.0.as_ptr().expose_provenance() as u64
    }

    /// # Safety
    /// `bits` came from `to_bits`.
    #[inline(always)]
    pub(super) unsafe fn from_bits(bits: u64) -> Self {
        // SAFETY: the caller's promise.
        Self(unsafe { NonNull::new_unchecked(std::ptr::with_exposed_provenance_mut(bits as usize)) })
    }
}
