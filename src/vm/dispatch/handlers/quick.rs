//! Sends that do the common case of a hot built-in method in line, with no call.

use std::marker::PhantomData;

use super::calls::{CallNative, Entrances, Hit, finish_native, found};
use super::form::Form;
use crate::bytecode::Instr::Send;
use crate::bytecode::Reg;
use crate::memory::Id;
use crate::vm::Vm;
use crate::vm::dispatch::cursor::{Cursor, Step};
use crate::vm::dispatch::site::{CachedRef, Finish};

/// The common case of a built-in method.
pub trait Quick {
    /// Gives what the native would, or else changes nothing. It runs inside a handler, so it must
    /// inline whole and lend no local to a call; it cannot fail, or send a message.
    fn attempt(vm: &mut Vm, this: Id, arguments: [u64; 2]) -> Option<u64>;
}

/// The handlers for a `Quick`: by `Finish`, for a plain send and for one to `super`.
pub struct QuickMethod([[Entrances; 3]; 2]);

impl QuickMethod {
    pub const fn of<Q: Quick>() -> Self {
        const fn by_finish<Q: Quick, const F: usize>() -> [Entrances; 3] {
            [
                Entrances::to::<F, Attempt<Q, F, 0>>(),
                Entrances::to::<F, Attempt<Q, F, 1>>(),
                Entrances::to::<F, Attempt<Q, F, 2>>(),
            ]
        }
        Self([by_finish::<Q, { Form::Send as usize }>(), by_finish::<Q, { Form::Super as usize }>()])
    }

    pub(in crate::vm::dispatch) fn entrances(&self, form: Form, finish: Finish) -> Option<Entrances> {
        self.0[usize::from(form == Form::Super)].get(finish as usize).copied()
    }
}

struct Attempt<Q, const F: usize, const FINISH: usize>(PhantomData<Q>);

impl<Q: Quick, const F: usize, const FINISH: usize> Hit for Attempt<Q, F, FINISH> {
    #[inline(always)]
    fn run(vm: &mut Vm, at: Cursor, cached: CachedRef) -> Step {
        // SAFETY: only sends get these handlers.
        let Send { receiver, argument, .. } = at.op.instr else { unsafe { std::hint::unreachable_unchecked() } };
        match Q::attempt(vm, at.object(receiver), [at.get(argument), at.window().get(Reg(3))]) {
            Some(bits) => finish_native::<FINISH>(vm, at, bits),
            None => found::<CallNative<F, FINISH>>(vm, at.op, at.registers, at.fuel, cached),
        }
    }
}
