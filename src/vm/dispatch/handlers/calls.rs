//! Calls and sends. What follows a cache hit is written once for each kind of callee, as a `Hit`.

use std::hint::unreachable_unchecked;

use super::form::Form;
use super::specialise;
use crate::bytecode::Instr::{self, MakeFrame, Send};
use crate::memory::Id;
use crate::runtime::Selector;
use crate::vm::assembler::SELECTOR;
use crate::vm::dispatch::carry::Carry;
use crate::vm::dispatch::code::OpRef;
use crate::vm::dispatch::cursor::{Cursor, HandlerFn, Step, handlers};
use crate::vm::dispatch::run::copy_words;
use crate::vm::dispatch::site::{CachedRef, Finish, Target};
use crate::vm::dispatch::thread::{Position, Registers};
use crate::vm::dispatcher::Dispatcher;
use crate::vm::{Native, Result, Vm};

/// What a native costs, so that a loop of slow ones still sees the clock soon.
const NATIVE_FUEL: i64 = 4;

pub trait Hit {
    fn run(vm: &mut Vm, at: Cursor, cached: CachedRef) -> Step;
}

/// Defines `Hit`s, as `handlers!` does handlers.
macro_rules! hits {
    ($(
        $(#[$attribute:meta])*
        $name:ident <$(const $generic:ident),*> ($vm:ident, $at:ident, $cached:pat $(, $pattern:pat)?) $body:block
    )*) => {$(
        $(#[$attribute])*
        pub(super) struct $name<$(const $generic: usize),*>;

        impl<$(const $generic: usize),*> $crate::vm::dispatch::handlers::calls::Hit for $name<$($generic),*> {
            #[inline(always)]
            fn run(
                $vm: &mut $crate::vm::Vm,
                $at: $crate::vm::dispatch::cursor::Cursor,
                $cached: $crate::vm::dispatch::site::CachedRef,
            ) -> $crate::vm::dispatch::cursor::Step {
                // SAFETY: a site gets only the hits that suit its instruction.
                $(let $pattern = $at.op.instr else { unsafe { std::hint::unreachable_unchecked() } };)?
                $body
            }
        }
    )*};
}

pub(super) use hits;

/// The ways to reach a `Hit`.
#[derive(Clone, Copy)]
pub struct Entrances {
    /// The handler of a site that has no other callee. It checks the key.
    pub alone: HandlerFn,
    /// The handler of a site whose several callees all have this `Hit`.
    pub among_its_like: HandlerFn,
    /// For the entry that `polymorphic` has found.
    found: fn(&mut Vm, OpRef, Registers, i64, CachedRef) -> Step,
}

impl Entrances {
    pub const NONE: Self = Self {
        alone: miss,
        among_its_like: miss,
        found: |vm, op, registers, fuel, _| miss(vm, op, registers, fuel, Carry::NONE),
    };

    pub(super) const fn to<const F: usize, H: Hit>() -> Self {
        Self { alone: alone::<F, H>, among_its_like: among_its_like::<F, H>, found: found::<H> }
    }

    /// A wrong "no", which the compiler is free to give, costs only speed.
    pub fn is_like(self, other: Self) -> bool {
        std::ptr::fn_addr_eq(self.among_its_like, other.among_its_like)
    }
}

fn alone<const F: usize, H: Hit>(vm: &mut Vm, op: OpRef, registers: Registers, fuel: i64, _: Carry) -> Step {
    let (at, cached) = (Cursor::new(op, registers, fuel), op.site().current());
    if Form::ALL[F].has_key(vm, at, cached.get().key) { H::run(vm, at, cached) } else { at.hand_to(vm, miss) }
}

fn among_its_like<const F: usize, H: Hit>(vm: &mut Vm, op: OpRef, registers: Registers, fuel: i64, _: Carry) -> Step {
    let at = Cursor::new(op, registers, fuel);
    match Form::ALL[F].usual_key(vm, at).and_then(|key| op.site().find(key)) {
        Some(cached) => H::run(vm, at, cached),
        None => at.hand_to(vm, polymorphic::<F>),
    }
}

#[inline(never)]
pub(super) fn found<H: Hit>(vm: &mut Vm, op: OpRef, registers: Registers, fuel: i64, cached: CachedRef) -> Step {
    H::run(vm, Cursor::new(op, registers, fuel), cached)
}

pub fn select(form: Form, target: Target) -> Entrances {
    specialise!(match target {
            Target::Compiled { .. } => Entrances::to::<F, Enter<F>>(),
            Target::Native(finish, _) => {
                specialise!(
                    Entrances::to::<F, CallNative<F, R>>(),
                    R = finish => [Finish::Discard, Finish::Word, Finish::Wide; Finish::Retain]
                )
            }
            Target::Dispatch(Dispatcher::Message) if matches!(form, Form::Direct | Form::Pointer) => {
                Entrances::to::<F, SendMessage<F>>()
            }
            _ => Entrances::to::<F, CallAny<F>>(),
        }, F = form => forms)
}

/// Only for a send that a `SkipInlined` follows.
pub fn select_inlined(form: Form) -> Entrances {
    specialise!(Entrances::to::<F, EnterInlined>(), F = form => [Form::Send; Form::Super])
}

pub fn select_polymorphic(form: Form) -> HandlerFn {
    specialise!(polymorphic::<F>, F = form => forms)
}

/// Makes `window`, which has room, the frame of a callee.
#[inline(always)]
fn push_frame(vm: &mut Vm, at: Cursor, window: Registers) {
    vm.thread.depth_left -= 1;
    window.link_to(at.op, at.registers);
}

/// Delivers a native's result as `Finish` says.
#[inline(always)]
pub(super) fn finish_native<const FINISH: usize>(vm: &mut Vm, at: Cursor, bits: u64) -> Step {
    if FINISH == Finish::Wide as usize {
        let result = at.registers.from(at.op.result_and_window().0).slice(at.op.site().signature.result_slots.into());
        copy_words(result, &vm.core.wide_result);
    } else if FINISH != Finish::Discard as usize {
        at.set(at.op.result_and_window().0, bits);
    }
    if FINISH == Finish::Retain as usize { at.retain_and_next(vm, Id(bits)) } else { at.next(vm) }
}

/// Calls any target from the call at `at`, and leaves `Thread::at` where to go on.
#[inline(never)]
fn call_any(vm: &mut Vm, at: Cursor, form: Form, target: Target) -> Result<()> {
    let (signature, window) = (at.op.site().signature, form.fill_window(at));
    let (mut words, parameters) = (Vm::window_for(signature), signature.parameter_slots.into());
    copy_words(&mut words[..parameters], window.slice(parameters));
    match vm.settle(target, signature, &mut words)? {
        Some(Target::Compiled { entry, registers }) if vm.thread.has_room(window, registers.into()) => {
            push_frame(vm, at, window);
            copy_words(window.slice(parameters), &words);
            Cursor { op: entry, registers: window, ..at }.save(vm);
            return Ok(());
        }
        // As from a filled cache, this is no call-back.
        Some(Target::Native(finish, native)) => vm.call_native(native, finish, &mut words)?,
        Some(target) => vm.call_target(target, signature, &mut words)?,
        None => {}
    }
    copy_words(at.registers.from(at.op.result_and_window().0).slice(signature.result_slots.into()), &words);
    at.advanced().save(vm);
    Ok(())
}

hits! {
    Enter<const F>(vm, at, cached) {
        // SAFETY: `select` chose this for the entry's target.
        let Target::Compiled { entry, registers } = cached.get().target else { unsafe { unreachable_unchecked() } };
        let window = at.window();
        if !vm.thread.has_room(window, registers.into()) {
            return at.hand_to(vm, find_callee);
        }
        Form::ALL[F].fill_window(at);
        push_frame(vm, at, window);
        Cursor { registers: window, ..at }.go_to(vm, entry)
    }

    EnterInlined<>(vm, at, _) {
        at.advanced().next(vm)
    }

    CallNative<const F, const FINISH>(vm, at, cached) {
        // SAFETY: `select` chose this for the entry's target.
        let Target::Native(_, native) = cached.get().target else { unsafe { unreachable_unchecked() } };
        let window = Form::ALL[F].fill_window(at);
        at.save(vm);
        let at = Cursor { fuel: at.fuel - NATIVE_FUEL, ..at };
        match (native.call)(vm, window.view()) {
            Ok(bits) => finish_native::<FINISH>(vm, at, bits),
            Err(unwind) => at.fail(vm, unwind.leaving_native(native.name)),
        }
    }

    /// `objc_msgSend`, which mostly finds a method that it has met before.
    SendMessage<const F>(vm, at, cached) {
        let window = at.window();
        let (receiver, selector) = (Id(Form::ALL[F].first_argument(at)), Selector(window.get(SELECTOR)));
        match vm.known_target(receiver, selector, at.op.site().signature).filter(|_| vm.tracer.is_none()) {
            Some(Target::Compiled { entry, registers }) if vm.thread.has_room(window, registers.into()) => {
                push_frame(vm, at, Form::ALL[F].fill_window(at));
                Cursor { registers: window, ..at }.go_to(vm, entry.owner.way_in())
            }
            _ => found::<CallAny<F>>(vm, at.op, at.registers, at.fuel, cached),
        }
    }

    CallAny<const F>(vm, at, cached) {
        at.divert(vm, |vm| call_any(vm, at, Form::ALL[F], cached.get().target))
    }
}

handlers! {
    #[inline(never)]
    fn polymorphic<const F: usize>(vm, at) {
        match at.op.site().find(Form::ALL[F].key(vm, at)) {
            Some(cached) => (cached.get().entrances.found)(vm, at.op, at.registers, at.fuel, cached),
            None => at.emptied().hand_to(vm, miss),
        }
    }

    fn read_natively(vm, at, Instr::CallNative { dst, window, argument, native }) {
        // SAFETY: hot code puts the address of a static `Native` there.
        let native: &Native = unsafe { &*std::ptr::with_exposed_provenance(native as usize) };
        at.set(window, at.get(argument));
        let at = Cursor { fuel: at.fuel - NATIVE_FUEL, ..at.emptied() };
        match (native.call)(vm, at.registers.from(window).view()).ok() {
            Some(bits) => at.set_and_next(vm, dst, bits),
            None => at.give_up(vm),
        }
    }

    fn make_frame(vm, at, MakeFrame { registers, .. }) {
        let window = at.window();
        if !vm.thread.has_room(window, registers.into()) {
            return at.emptied().hand_to(vm, make_frame_elsewhere);
        }
        push_frame(vm, at, window);
        Cursor { registers: window, ..at.emptied() }.jump_if(vm, true)
    }

    #[cold]
    #[inline(never)]
    fn make_frame_elsewhere(vm, at, MakeFrame { dst, registers, .. }) {
        // SAFETY: it is linked to where the callee goes on.
        let inside = Position { op: unsafe { OpRef::from_bits(at.link()) }, registers: at.window() };
        at.divert(vm, |vm| vm.finish_elsewhere(inside, registers, at.registers.from(dst)).map(|()| at.advanced().save(vm)))
    }

    /// For a message to nil, and a callee that is not cached.
    #[cold]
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

    /// Also for a frame that needs a new segment.
    #[cold]
    #[inline(never)]
    fn find_callee(vm, at) {
        at.divert(vm, |vm| match at.op.site().bound_target() {
            Some(target) => call_any(vm, at, Form::Direct, target),
            None => vm.fill_site(at).and_then(|target| call_any(vm, at, Form::of(at.op), target)),
        })
    }
}
