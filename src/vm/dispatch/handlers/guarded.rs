//! Hot code's jumps and reference counting.

use super::control::jump_table;
use super::specialise;
use crate::bytecode::Instr::*;
use crate::bytecode::{Access, Instr, Reg, Scalar};
use crate::vm::Vm;
use crate::vm::dispatch::carry::Carried;
use crate::vm::dispatch::code::OpRef;
use crate::vm::dispatch::cursor::{Cursor, HandlerFn, Step, handlers};
use crate::vm::dispatch::pins::Way;
use crate::vm::enumeration::Enumeration;

pub fn select_switch(src: Reg, carried: Carried) -> HandlerFn {
    specialise!(switch::<F>, F = (carried, [src]) => {1})
}

pub fn select_retain(instr: Instr) -> HandlerFn {
    match instr {
        Retain { .. } => retain,
        LoadWeak { .. } => load_weak,
        CopyBlock { .. } => copy_block,
        _ => unreachable!("only these are asked for"),
    }
}

/// For the write of a register that was put off. `None` if the ordinary handler leaves the carry alone too.
pub fn select_write(instr: Instr, carried: Carried) -> Option<HandlerFn> {
    Some(match instr {
        Move { src, .. } => specialise!(write_copy::<F>, F = (carried, [src]) => {1, 2}),
        Immediate { .. } => write_constant,
        BinaryImm { .. } => write_offset,
        _ => return None,
    })
}

/// A jump through this is predicted, so the processor need not wait for the index to know the next instruction.
static FIRST_CASES: [HandlerFn; 32] = {
    macro_rules! cases {
        ($($index:literal)*) => { [$(case::<$index>),*] };
    }
    cases!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31)
};

impl Cursor {
    /// Only for a `Switch` with that many cases.
    #[inline(always)]
    fn take_case(self, vm: &mut Vm, index: usize) -> Step {
        Self { op: self.op.after(1 + index), ..self }.jump_if(vm, true)
    }

    #[inline(always)]
    pub(super) fn go_on_if(self, vm: &mut Vm, holds: bool) -> Step {
        if holds { self.next(vm) } else { self.give_up(vm) }
    }

    /// Takes the exit of a specialised instruction, which has changed nothing.
    #[inline(always)]
    pub(super) fn give_up(self, vm: &mut Vm) -> Step {
        std::hint::cold_path();
        // SAFETY: every instruction that can give up is linked to its exit.
        Self::new(unsafe { OpRef::from_bits(self.link()) }, self.registers, self.fuel).run(vm)
    }
}

handlers! {
    /// Where an exit leads until its code is made.
    #[cold]
    fn stub(vm, at) {
        Cursor { op: vm.follow_exit(at.op, at.registers), ..at }.run(vm)
    }

    #[cold]
    fn discarded(vm, at) {
        Cursor { op: vm.core.hot.way_out(at.op), ..at }.run(vm)
    }

    /// It is followed by a `Jump` for each entry of its table, and one for any other value.
    fn switch<const F: usize>(vm, at, Switch { src, .. }) {
        let (table, [value]) = (jump_table(at), at.read::<F, _>([src]));
        let index = value.wrapping_sub(table.low).min(table.targets.len() as u64);
        match FIRST_CASES.get(index as usize) {
            Some(&case) => at.hand_to(vm, case),
            None => at.take_case(vm, index as usize),
        }
    }

    fn case<const INDEX: usize>(vm, at) {
        at.take_case(vm, INDEX)
    }

    fn start_for_in(vm, at, ForInStart { state, collection }) {
        let Some(enumeration) = vm.start_directly(at.object(collection)) else { return at.give_up(vm) };
        *at.registers.from(state).view() = enumeration;
        at.emptied().next(vm)
    }

    /// Pins the array of a loop, unless it has changed.
    fn resume_for_in(vm, at, Expect { src: state, .. }) {
        // The loop's first register has the array, whose class has been checked at its start.
        let is_pinned = vm.is_in_unchanged_list(at.registers.from(state).view())
            && at.items(vm, Way::Pointer, (state, at.get(state))).is_some();
        at.go_on_if(vm, is_pinned)
    }

    /// Whatever could change the array would also have ended its pin.
    fn for_in_next(vm, at, ForInNext { dst, state, .. }) {
        let items = at.items(vm, Way::Pinned, (state, at.get(state))).unwrap_or_default();
        match at.registers.from(state).view::<Enumeration>().next_of(items) {
            Some(element) => at.with_result(Scalar::U64, dst, element.0).jump_if(vm, true),
            None => at.set_and_next(vm, dst, 0),
        }
    }

    /// Where it does not jump, `finish_table` follows.
    fn next_key(vm, at, ForInNext { dst, state, .. }) {
        match vm.next_in_table(at.registers.from(state).view()) {
            Some(key) => at.with_result(Scalar::U64, dst, key.0).jump_if(vm, true),
            None => at.set_and_next(vm, dst, 0),
        }
    }

    fn finish_table(vm, at, Expect { src: state, .. }) {
        let is_through = vm.is_through_table(at.registers.from(state).view());
        at.go_on_if(vm, is_through)
    }

    fn new_local(vm, at, NewLocal { dst, size }) {
        match vm.try_new_local(size) {
            Some(local) => at.set_and_next(vm, dst, local.0),
            None => at.give_up(vm),
        }
    }

    fn free_locals(vm, at, FreeLocals { mark }) {
        let is_done = vm.try_free_locals(at.get(mark));
        at.emptied().go_on_if(vm, is_done)
    }

    fn nothing(vm, at) {
        at.next(vm)
    }

    fn write_copy<const F: usize>(vm, at, Move { dst, src }) {
        at.set(dst, at.read::<F, _>([src])[0]);
        at.next(vm)
    }

    fn write_constant(vm, at, Immediate { dst, bits }) {
        at.set(dst, bits);
        at.next(vm)
    }

    fn write_offset(vm, at, BinaryImm { dst, left, bits, .. }) {
        at.set(dst, at.get(left).wrapping_add(bits));
        at.next(vm)
    }

    fn expect(vm, at, Expect { src, bits }) {
        at.go_on_if(vm, at.get(src) == bits)
    }

    fn expect_other(vm, at, Expect { src, bits }) {
        at.go_on_if(vm, at.get(src) != bits)
    }

    fn pay_retain(vm, at, Retain { src, .. }) {
        vm.memory.pay_retain(at.object(src));
        at.next(vm)
    }

    fn retain(vm, at, Retain { dst, src }) {
        at.take(vm, Access::Strong, dst, at.get(src))
    }

    fn owe_retain(vm, at, Retain { dst, src }) {
        at.take(vm, Access::Owned, dst, at.get(src))
    }

    fn load_weak(vm, at, LoadWeak { dst, src }) {
        at.take(vm, Access::Weak, dst, at.get(src))
    }

    fn copy_block(vm, at, CopyBlock { dst, src }) {
        if vm.class_of_copy(at.object(src)).is_some() { at.give_up(vm) } else { at.take(vm, Access::Strong, dst, at.get(src)) }
    }

    fn release(vm, at, Release { src }) {
        let lives_on = vm.memory.try_release(at.object(src));
        at.go_on_if(vm, lives_on)
    }

    fn assign(vm, at, Assign { dst, src }) {
        if vm.memory.try_release(at.object(dst)) { at.set_and_next(vm, dst, at.get(src)) } else { at.give_up(vm) }
    }
}
