//! Calls and sends: one handler for each form of call and kind of callee.

use std::hint::unreachable_unchecked;

use super::specialise;
use crate::bytecode::Instr::*;
use crate::bytecode::{Callee, Reg};
use crate::memory::Id;
use crate::vm::blocks::INVOKE_OFFSET;
use crate::vm::dispatch::code::OpRef;
use crate::vm::dispatch::cursor::{Cursor, HandlerFn, Step, handlers};
use crate::vm::dispatch::site::{Finish, Target};
use crate::vm::dispatch::thread::Registers;
use crate::vm::{Result, Vm};

/// What a native costs, so that a loop of slow ones still sees the clock soon.
const NATIVE_FUEL: i64 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Direct,
    Pointer,
    Block,
    Send,
    Super,
}

impl Form {
    const ALL: [Self; 5] = [Self::Direct, Self::Pointer, Self::Block, Self::Send, Self::Super];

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
    fn key(self, vm: &Vm, at: Cursor) -> u64 {
        let subject = at.object(self.operands(at.op).1);
        match self {
            Self::Direct => 0,
            Self::Pointer => subject.0,
            Self::Block => vm.memory.word(subject.address().plus(INVOKE_OFFSET)).unwrap_or(0),
            Self::Send => vm.memory.shape(subject).into(),
            Self::Super => subject.is_nil().into(),
        }
    }

    #[inline(always)]
    fn is_hit(self, vm: &Vm, at: Cursor) -> bool {
        match self {
            Self::Direct => true,
            Self::Super => self.key(vm, at) == 0,
            _ => self.key(vm, at) == at.op.site().current.get().key,
        }
    }

    /// Writes the arguments that the instruction itself passes, and returns the window.
    #[inline(always)]
    fn fill_window(self, at: Cursor) -> Registers {
        let (argument, subject) = self.operands(at.op);
        let (argument, subject) = (at.get(argument), at.get(subject));
        let window = at.registers.from(at.op.result_and_window().1);
        match self {
            Self::Direct | Self::Pointer => *window.view() = argument,
            Self::Block => *window.view() = [subject, argument],
            Self::Send | Self::Super => *window.view() = [subject, at.op.site().selector.0, argument],
        }
        window
    }
}

pub fn select(form: Form, target: Target) -> HandlerFn {
    specialise!(F = form, [0 1 2 3, 4], match target {
        Target::Compiled { .. } => compiled::<F>,
        Target::Native(_, finish) if finish != Finish::Wide => specialise!(R = finish, [0 1, 2], native::<F, R>),
        _ => general::<F>,
    })
}

pub fn select_polymorphic(form: Form) -> HandlerFn {
    specialise!(F = form, [0 1 2 3, 4], polymorphic::<F>)
}

/// Makes the filled `window` the frame of a callee, if there is room for it.
#[inline(always)]
fn push_frame(vm: &mut Vm, at: Cursor, window: Registers, registers: u16) -> bool {
    let has_room = vm.thread.has_room(window, registers.into());
    if has_room {
        window.link_to(at.op);
        vm.thread.depth_left -= 1;
    }
    has_room
}

#[inline(always)]
fn enter(vm: &mut Vm, at: Cursor, form: Form, entry: OpRef, registers: u16) -> Step {
    let window = at.registers.from(at.op.result_and_window().1);
    if !vm.thread.has_room(window, registers.into()) {
        return at.hand_to(vm, miss);
    }
    form.fill_window(at);
    push_frame(vm, at, window, registers);
    Cursor { registers: window, ..at }.go_to(vm, entry)
}

/// Calls any target from the call at `at`, and leaves `Thread::at` where to go on.
fn call_any(vm: &mut Vm, at: Cursor, form: Form, target: Target) -> Result<()> {
    let (signature, window) = (at.op.site().signature, form.fill_window(at));
    let (mut words, parameters) = (Vm::window_for(signature), signature.parameter_slots.into());
    words[..parameters].copy_from_slice(window.slice(parameters));
    match vm.settle(target, signature, &mut words)? {
        Some(Target::Compiled { entry, registers }) if push_frame(vm, at, window, registers) => {
            window.slice(parameters).copy_from_slice(&words[..parameters]);
            Cursor { op: entry, registers: window, ..at }.save(vm);
            return Ok(());
        }
        Some(target) => vm.call_target(target, signature, &mut words)?,
        None => {}
    }
    let results = signature.result_slots.into();
    at.registers.from(at.op.result_and_window().0).slice(results).copy_from_slice(&words[..results]);
    at.advanced().save(vm);
    Ok(())
}

handlers! {
    fn compiled<const F: usize>(vm, at) {
        if !Form::ALL[F].is_hit(vm, at) {
            return at.hand_to(vm, miss);
        }
        // SAFETY: `select` chose this handler for the site's current target.
        let Target::Compiled { entry, registers } = at.op.site().current.get().target else { unsafe { unreachable_unchecked() } };
        enter(vm, at, Form::ALL[F], entry, registers)
    }

    fn native<const F: usize, const FINISH: usize>(vm, at) {
        if !Form::ALL[F].is_hit(vm, at) {
            return at.hand_to(vm, miss);
        }
        // SAFETY: `select` chose this handler for the site's current target.
        let Target::Native(native, _) = at.op.site().current.get().target else { unsafe { unreachable_unchecked() } };
        let window = Form::ALL[F].fill_window(at);
        at.save(vm);
        let at = Cursor { fuel: at.fuel - NATIVE_FUEL, ..at };
        match (native.call)(vm, window.view()) {
            Ok(_) if FINISH == Finish::Discard as usize => at.next(vm),
            Ok(bits) => {
                at.set(at.op.result_and_window().0, bits);
                if FINISH == Finish::Retain as usize { at.retain_and_next(vm, Id(bits)) } else { at.next(vm) }
            }
            Err(unwind) => at.fail(vm, unwind.leaving_native(native.name)),
        }
    }

    #[inline(never)]
    fn general<const F: usize>(vm, at) {
        if !Form::ALL[F].is_hit(vm, at) {
            return at.hand_to(vm, miss);
        }
        at.divert(vm, |vm| call_any(vm, at, Form::ALL[F], at.op.site().current.get().target))
    }

    fn polymorphic<const F: usize>(vm, at) {
        let site = at.op.site();
        match site.find(Form::ALL[F].key(vm, at)) {
            Some(cached) => match cached.target {
                Target::Compiled { entry, registers } if !cached.is_shortcut => enter(vm, at, Form::ALL[F], entry, registers),
                _ => {
                    site.current.set(*cached);
                    at.hand_to(vm, cached.handler)
                }
            },
            None => at.hand_to(vm, miss),
        }
    }

    /// For a message to nil, a callee that is not cached, and a frame that needs a new segment.
    #[inline(never)]
    fn miss(vm, at) {
        match at.op.instr {
            Send { dst, receiver, .. } if at.get(receiver) == 0 => match at.op.site().signature.result_slots {
                _ if vm.tracer.is_some() => at.hand_to(vm, send_to_nil),
                0 => at.next(vm),
                1 => at.set_and_next(vm, dst, 0),
                _ => at.hand_to(vm, send_to_nil),
            },
            _ => at.hand_to(vm, find_callee),
        }
    }

    #[inline(never)]
    fn send_to_nil(vm, at, Send { dst, .. }) {
        at.registers.from(dst).slice(at.op.site().signature.result_slots.into()).fill(0);
        at.divert(vm, |vm| vm.trace_send(Id::NIL, None, at.op.site().selector).map(|()| at.advanced().save(vm)))
    }

    #[cold]
    #[inline(never)]
    fn find_callee(vm, at) {
        at.divert(vm, |vm| match at.op.site().bound_target() {
            Some(target) => call_any(vm, at, Form::Direct, target),
            None => vm.fill_site(at).and_then(|target| call_any(vm, at, Form::of(at.op), target)),
        })
    }
}
