//! Sends that do the common case of a hot built-in method in line, with no call.

use std::marker::PhantomData;

use super::calls::{CallNative, Entrances, Hit, finish_native, found};
use super::form::Form;
use crate::bytecode::Instr::Send;
use crate::bytecode::Reg;
use crate::memory::Id;
use crate::vm::Vm;
use crate::vm::dispatch::carry::{Carried, Carry, UNFED};
use crate::vm::dispatch::code::OpRef;
use crate::vm::dispatch::cursor::{Cursor, HandlerFn, Step};
use crate::vm::dispatch::site::{CachedRef, Finish};
use crate::vm::dispatch::thread::Registers;

/// What a `Quick` does. Hot code keeps its pins by this, so it must be the whole truth; none may free or move an object.
/// The order matters: hot code asks whether an effect is less than `Instantiating`, or at least `Reading`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    /// It may add elements to a `List` or remove them.
    Resizing,
    /// It may put other elements in the places of a `List`'s.
    Rearranging,
    /// It may count references, or change host data other than a `List`.
    Changing,
    /// It gives a new instance of its receiver.
    Instantiating,
    /// It only reads. So do those that follow.
    Reading,
    /// It gives a tagged number.
    Tagging,
    /// It gives its receiver.
    Identity,
    /// It gives the count of a `List`.
    Count,
    /// It gives the element of a `List` at its argument.
    Element,
}

/// The common case of a built-in method.
pub trait Quick {
    const EFFECT: Effect;

    /// Gives what the native would, or else changes nothing. It runs inside a handler, so it must
    /// inline whole and lend no local to a call; it cannot fail, or send a message.
    fn attempt(vm: &mut Vm, this: Id, arguments: [u64; 2]) -> Option<u64>;
}

/// How hot code makes sure of the receiver.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::vm::dispatch) enum Check {
    None,
    Tagged,
    Shape,
    Shapes,
}

/// Where it is in the window.
pub(in crate::vm::dispatch) const SECOND_ARGUMENT: Reg = Reg(3);

const FEEDINGS: [usize; 3] = [0x10, 0x01, UNFED];

/// The handlers for a `Quick`.
pub struct QuickMethod {
    pub(in crate::vm::dispatch) effect: Effect,
    /// By `Finish`, for a plain send and for one to `super`.
    entrances: [[Entrances; 3]; 2],
    /// By `Check`, and by whether the receiver, the argument or neither is carried.
    hot: [[HandlerFn; 3]; 4],
}

/// Methods of one `Quick` share their handlers.
impl PartialEq for QuickMethod {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl QuickMethod {
    pub const fn of<Q: Quick>() -> Self {
        const fn by_finish<Q: Quick, const F: usize>() -> [Entrances; 3] {
            [
                Entrances::to::<F, Attempt<Q, F, 0>>(),
                Entrances::to::<F, Attempt<Q, F, 1>>(),
                Entrances::to::<F, Attempt<Q, F, 2>>(),
            ]
        }
        const fn by_feeding<Q: Quick, const CHECK: usize>() -> [HandlerFn; 3] {
            [hot::<Q, CHECK, { FEEDINGS[0] }>, hot::<Q, CHECK, { FEEDINGS[1] }>, hot::<Q, CHECK, { FEEDINGS[2] }>]
        }
        Self {
            effect: Q::EFFECT,
            entrances: [by_finish::<Q, { Form::Send as usize }>(), by_finish::<Q, { Form::Super as usize }>()],
            hot: [by_feeding::<Q, 0>(), by_feeding::<Q, 1>(), by_feeding::<Q, 2>(), by_feeding::<Q, 3>()],
        }
    }

    pub(in crate::vm::dispatch) fn entrances(&self, form: Form, finish: Finish) -> Option<Entrances> {
        self.entrances[usize::from(form == Form::Super)].get(finish as usize).copied()
    }

    pub(in crate::vm::dispatch) fn hot_handler(&self, check: Check, operands: [Reg; 2], carried: Carried) -> HandlerFn {
        let feeding = carried.feeding(&operands, &FEEDINGS);
        self.hot[check as usize][FEEDINGS.iter().take_while(|&&listed| listed != feeding).count()]
    }
}

/// What a `Quick` would be given by the send at `at`.
pub(in crate::vm::dispatch) fn arguments_at(at: Cursor) -> [u64; 2] {
    let Send { argument, .. } = at.op.instr else { return [0; 2] };
    [at.get(argument), at.window().get(SECOND_ARGUMENT)]
}

/// Only for a send.
#[inline(always)]
fn attempt<Q: Quick, const F: usize>(
    vm: &mut Vm,
    at: Cursor,
    is_expected: impl FnOnce(&Vm, Id) -> bool,
) -> Option<u64> {
    // SAFETY: as above.
    let Send { receiver, argument, .. } = at.op.instr else { unsafe { std::hint::unreachable_unchecked() } };
    let [this, argument] = at.read::<F, _>([receiver, argument]);
    let this = Some(Id(this)).filter(|&this| is_expected(vm, this))?;
    Q::attempt(vm, this, [argument, at.window().get(SECOND_ARGUMENT)])
}

fn hot<Q: Quick, const CHECK: usize, const F: usize>(
    vm: &mut Vm,
    op: OpRef,
    registers: Registers,
    fuel: i64,
    carry: Carry,
) -> Step {
    let at = Cursor { op, registers, fuel, carry };
    let is_expected = |vm: &Vm, this: Id| match [Check::None, Check::Tagged, Check::Shape, Check::Shapes][CHECK] {
        Check::None => true,
        Check::Tagged => this.is_tagged(),
        Check::Shape => vm.memory.shape_in_table(this) == Some(op.shapes.lowest),
        Check::Shapes => vm.memory.shape_in_table(this).is_some_and(|shape| op.shapes.contains(shape)),
    };
    match attempt::<Q, F>(vm, at, is_expected) {
        Some(bits) => at.set_and_next(vm, op.result_and_window().0, bits),
        None => at.give_up(vm),
    }
}

struct Attempt<Q, const F: usize, const FINISH: usize>(PhantomData<Q>);

impl<Q: Quick, const F: usize, const FINISH: usize> Hit for Attempt<Q, F, FINISH> {
    #[inline(always)]
    fn run(vm: &mut Vm, at: Cursor, cached: CachedRef) -> Step {
        match attempt::<Q, UNFED>(vm, at, |_, _| true) {
            Some(bits) => finish_native::<FINISH>(vm, at, bits),
            None => found::<CallNative<F, FINISH>>(vm, at.op, at.registers, at.fuel, cached),
        }
    }
}
