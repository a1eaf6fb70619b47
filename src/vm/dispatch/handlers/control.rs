//! Jumps and returns.

use crate::bytecode::Instr::*;
use crate::bytecode::{Comparison, JumpTable, Scalar};
use crate::vm::Vm;
use crate::vm::dispatch::cursor::{Cursor, Step, handlers};
use crate::vm::dispatch::thread::{Position, Registers};

/// Leaves the frame, and lets `deliver` write the result to the caller's registers.
#[inline(always)]
fn return_with(vm: &mut Vm, at: Cursor, deliver: impl FnOnce(Registers)) -> Step {
    let Position { op, registers } = at.registers.caller();
    deliver(registers.from(op.result_and_window().0));
    vm.thread.depth_left += 1;
    Cursor::new(op, registers, at.fuel).next(vm)
}

/// Only for a `Switch`.
#[inline(always)]
pub(super) fn jump_table<'a>(at: Cursor) -> &'a JumpTable {
    // SAFETY: linking puts the address of the function's table there.
    unsafe { &*std::ptr::with_exposed_provenance(at.link() as usize) }
}

handlers! {
    fn jump(vm, at) {
        at.jump_if(vm, true)
    }

    fn jump_if<const C: usize, const S: usize, const F: usize>(vm, at, JumpIf { left, right, .. }) {
        let [left, right] = at.read::<F, _>([left, right]);
        at.jump_if(vm, Comparison::ALL[C].holds(Scalar::ALL[S], left, right))
    }

    fn jump_unless<const C: usize, const S: usize, const F: usize>(vm, at, JumpUnless { left, right, .. }) {
        let [left, right] = at.read::<F, _>([left, right]);
        at.jump_if(vm, !Comparison::ALL[C].holds(Scalar::ALL[S], left, right))
    }

    fn jump_if_imm<const C: usize, const S: usize, const F: usize>(vm, at, JumpIfImm { left, value, .. }) {
        let [left] = at.read::<F, _>([left]);
        at.jump_if(vm, Comparison::ALL[C].holds(Scalar::ALL[S], left, value as u64))
    }

    fn step_loop<const C: usize, const S: usize, const F: usize>(vm, at, Loop { counter, limit, step, .. }) {
        let (scalar, [old]) = (Scalar::ALL[S], at.read::<F, _>([counter]));
        let stepped = scalar.wrap(old.wrapping_add(step as u64));
        let goes_round = Comparison::ALL[C].holds(scalar, stepped, at.get(limit));
        at.with_result(scalar, counter, stepped).jump_if(vm, goes_round)
    }

    fn switch(vm, at, Switch { src, .. }) {
        let table = jump_table(at);
        match usize::try_from(at.get(src).wrapping_sub(table.low)).ok().and_then(|index| table.targets.get(index)) {
            Some(&label) => at.go_to(vm, at.op.owner.at(label)),
            None => at.next(vm),
        }
    }

    fn return_one<const F: usize>(vm, at, Return { src }) {
        return_with(vm, at, |result| *result.view() = at.read::<F, _>([src]))
    }

    fn return_imm(vm, at, ReturnImm { bits }) {
        return_with(vm, at, |result| result.slice(1)[0] = bits)
    }

    fn return_many<const N: usize>(vm, at, ReturnMany { src, count }) {
        return_with(vm, at, |result| result.copy_few_from::<N>(at.registers.from(src), count.into()))
    }

    fn return_void(vm, at) {
        return_with(vm, at, |_| {})
    }

    /// Follows the call by which Rust entered.
    fn exit(vm, at) {
        at.leave(vm, Step::Exit)
    }

    /// Resolves a name, and runs the instruction again with its real handler.
    #[cold]
    fn resolve(vm, at) {
        at.divert(vm, |vm| vm.resolve(at.op))
    }
}
