//! What every handler is made of.
//!
//! A handler's fast path calls nothing, so it needs no host frame. Anything else is a tail call to a
//! cold function that finishes the instruction and returns to the loop.

use std::mem::MaybeUninit;

use super::carry::Carry;
use super::code::OpRef;
use super::thread::{Position, Registers};
use crate::bytecode::{Access, Instr, Operator, Reg, Scalar};
use crate::memory::{Address, Id};
use crate::vm::{Result, Unwind, Vm};

/// The arguments stay in machine registers from one handler to the next.
pub(super) type HandlerFn = fn(&mut Vm, OpRef, Registers, i64, Carry) -> Step;

/// Why the handlers returned to the loop.
#[derive(Clone, Copy, PartialEq, Eq)]
#[must_use]
pub(super) enum Step {
    /// Go on from `Thread::at`.
    Resume,
    /// The function that Rust called has returned.
    Exit,
    Failed,
}

#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub op: OpRef,
    pub registers: Registers,
    pub fuel: i64,
    pub carry: Carry,
}

/// Defines handlers. The pattern names the operands of the one instruction that a handler is linked to.
macro_rules! handlers {
    ($(
        $(#[$attribute:meta])*
        fn $name:ident $(<$(const $generic:ident: $ty:ty),*>)? ($vm:ident, $at:ident $(, $pattern:pat)?) $body:block
    )*) => {$(
        $(#[$attribute])*
        pub(in crate::vm::dispatch) fn $name $(<$(const $generic: $ty),*>)? (
            $vm: &mut $crate::vm::Vm,
            op: $crate::vm::dispatch::code::OpRef,
            registers: $crate::vm::dispatch::thread::Registers,
            fuel: i64,
            carry: $crate::vm::dispatch::carry::Carry,
        ) -> $crate::vm::dispatch::cursor::Step {
            let $at = $crate::vm::dispatch::cursor::Cursor { op, registers, fuel, carry };
            // SAFETY: `handlers::select` gives a handler only to the instruction of its pattern.
            $(let $pattern = op.instr else { unsafe { std::hint::unreachable_unchecked() } };)?
            $body
        }
    )*};
}

/// Defines handlers whose bodies may call anything and use `?`. The body is kept out of line, since
/// a handler with locals on the host stack could not make its tail call.
macro_rules! fallible_handlers {
    ($(
        $(#[$attribute:meta])*
        fn $name:ident ($vm:ident, $at:ident, $pattern:pat) $body:block
    )*) => {$(
        $crate::vm::dispatch::cursor::handlers! {
            $(#[$attribute])*
            fn $name(vm, at) {
                #[inline(never)]
                fn body(
                    $vm: &mut $crate::vm::Vm,
                    op: $crate::vm::dispatch::code::OpRef,
                    registers: $crate::vm::dispatch::thread::Registers,
                ) -> $crate::vm::Result<()> {
                    let $at = $crate::vm::dispatch::cursor::Cursor::new(op, registers, 0);
                    // SAFETY: `handlers::select` gives a handler only to the instruction of its pattern.
                    let $pattern = op.instr else { unsafe { std::hint::unreachable_unchecked() } };
                    $at.save($vm);
                    $body;
                    Ok(())
                }
                let at = at.emptied();
                match body(vm, at.op, at.registers) {
                    Ok(()) => at.next(vm),
                    Err(unwind) => at.fail(vm, unwind),
                }
            }
        }
    )*};
}

pub(super) use {fallible_handlers, handlers};

impl Cursor {
    #[inline(always)]
    pub fn new(op: OpRef, registers: Registers, fuel: i64) -> Self {
        Self { op, registers, fuel, carry: Carry::NONE }
    }

    /// Without the carry, whose machine registers a handler then has for itself.
    #[inline(always)]
    pub fn emptied(self) -> Self {
        Self { carry: Carry::NONE, ..self }
    }

    /// The values of `operands`, each from where `F` says; see `carry`.
    #[inline(always)]
    pub fn read<const F: usize, const N: usize>(self, operands: [Reg; N]) -> [u64; N] {
        let mut values = [0; N];
        for position in 0..N {
            values[position] = self.carry.operand(F, position, N).unwrap_or_else(|| self.get(operands[position]));
            debug_assert_eq!(values[position], self.get(operands[position]));
        }
        values
    }

    /// Writes a result of the type `scalar`, and carries it.
    #[inline(always)]
    pub fn with_result(mut self, scalar: Scalar, dst: Reg, bits: u64) -> Self {
        self.set(dst, bits);
        match scalar {
            Scalar::F64 => self.carry.float = MaybeUninit::new(f64::from_bits(bits)),
            _ => self.carry.word = MaybeUninit::new(bits),
        }
        self
    }

    #[inline(always)]
    pub fn get(self, register: Reg) -> u64 {
        self.registers.get(register)
    }

    #[inline(always)]
    pub fn object(self, register: Reg) -> Id {
        Id(self.get(register))
    }

    #[inline(always)]
    pub fn address(self, register: Reg, offset: i32) -> Address {
        Address(self.get(register)).plus(offset as u64)
    }

    #[inline(always)]
    pub fn set(self, register: Reg, bits: u64) {
        self.registers.set(register, bits);
    }

    /// Only for a call instruction.
    #[inline(always)]
    pub fn window(self) -> Registers {
        self.registers.from(self.op.result_and_window().1)
    }

    #[inline(always)]
    pub fn link(self) -> u64 {
        self.op.link.get()
    }

    /// Due before anything that can fail, or call the program.
    #[inline(always)]
    pub fn save(self, vm: &mut Vm) {
        vm.thread.at = Position { op: self.op, registers: self.registers };
    }

    /// Returns to the loop.
    #[inline(always)]
    pub fn leave(self, vm: &mut Vm, step: Step) -> Step {
        self.save(vm);
        (vm.core.fuel, vm.core.carry) = (self.fuel, self.carry);
        step
    }

    /// Lets another handler finish this instruction.
    #[inline(always)]
    pub fn hand_to(self, vm: &mut Vm, handler: HandlerFn) -> Step {
        handler(vm, self.op, self.registers, self.fuel, self.carry)
    }

    /// Runs the instruction at the cursor.
    #[inline(always)]
    pub fn run(self, vm: &mut Vm) -> Step {
        if cfg!(tail_calls) { self.hand_to(vm, self.op.handler.get()) } else { self.leave(vm, Step::Resume) }
    }

    #[inline(always)]
    pub fn advanced(self) -> Self {
        Self { op: self.op.following(), ..self }
    }

    #[inline(always)]
    pub fn next(self, vm: &mut Vm) -> Step {
        self.advanced().run(vm)
    }

    #[inline(always)]
    pub fn set_and_next(self, vm: &mut Vm, dst: Reg, bits: u64) -> Step {
        self.with_result(Scalar::U64, dst, bits).next(vm)
    }

    /// Goes on at `op`, for one unit of fuel.
    #[inline(always)]
    pub fn go_to(self, vm: &mut Vm, op: OpRef) -> Step {
        let at = Self { op, fuel: self.fuel.wrapping_sub(1), ..self };
        if at.fuel < 0 { at.hand_to(vm, out_of_fuel) } else { at.run(vm) }
    }

    /// Takes the instruction's jump, or goes on.
    #[inline(always)]
    pub fn jump_if(self, vm: &mut Vm, is_taken: bool) -> Step {
        // SAFETY: linking puts the target of every jump there.
        if is_taken { self.go_to(vm, unsafe { OpRef::from_bits(self.link()) }) } else { self.next(vm) }
    }

    #[inline(always)]
    pub fn fail(self, vm: &mut Vm, unwind: Box<Unwind>) -> Step {
        failed(vm, self.op, self.registers, self.fuel, unwind)
    }

    /// Runs `body`, which leaves `Thread::at` where to go on, and returns to the loop.
    #[inline(always)]
    pub fn divert(self, vm: &mut Vm, body: impl FnOnce(&mut Vm) -> Result<()>) -> Step {
        self.save(vm);
        match body(vm) {
            Ok(()) => {
                vm.core.fuel = self.fuel - 1;
                Step::Resume
            }
            Err(unwind) => self.fail(vm, unwind),
        }
    }

    #[inline(always)]
    pub fn retain_and_next(self, vm: &mut Vm, object: Id) -> Step {
        if vm.memory.try_retain(object) {
            return self.emptied().next(vm);
        }
        count_slowly(vm, self.op, self.registers, self.fuel, object, Id::NIL)
    }

    #[inline(always)]
    pub fn release_and_next(self, vm: &mut Vm, object: Id) -> Step {
        if vm.memory.try_release(object) {
            return self.emptied().next(vm);
        }
        release_slowly(vm, self.op, self.registers, self.fuel, object)
    }

    /// Finishes a load that has read `bits`.
    #[inline(always)]
    pub fn loaded(self, vm: &mut Vm, access: Access, dst: Reg, bits: u64) -> Step {
        let bits = if access == Access::Weak { vm.memory.load_weak(Id(bits)).0 } else { bits };
        let at = self.with_result(Scalar::U64, dst, bits);
        if access.counts_references() { at.retain_and_next(vm, Id(bits)) } else { at.next(vm) }
    }

    /// The bits that a store of `src` writes.
    #[inline(always)]
    pub fn to_store(self, vm: &mut Vm, access: Access, src: Reg) -> u64 {
        if access == Access::Weak { vm.memory.make_weak(self.object(src)).0 } else { self.get(src) }
    }

    /// Finishes a store that has put `new` in the place of `old`.
    #[inline(always)]
    pub fn stored(self, vm: &mut Vm, access: Access, new: u64, old: u64) -> Step {
        match access {
            Access::Strong if !vm.memory.try_retain(Id(new)) => {
                count_slowly(vm, self.op, self.registers, self.fuel, Id(new), Id(old))
            }
            Access::Strong | Access::Owned => self.release_and_next(vm, Id(old)),
            _ => self.next(vm),
        }
    }

    #[inline(always)]
    pub fn load(self, vm: &mut Vm, access: Access, dst: Reg, address: Address) -> Step {
        match vm.memory.load(access, address) {
            Ok(bits) => self.loaded(vm, access, dst, bits),
            Err(_) => refused::<false>(vm, self.op, self.registers, self.fuel, address, access.size().into()),
        }
    }

    #[inline(always)]
    pub fn store(self, vm: &mut Vm, access: Access, src: Reg, address: Address) -> Step {
        let new = self.to_store(vm, access, src);
        match vm.memory.store(access, address, new) {
            Ok(old) => self.stored(vm, access, new, old),
            Err(_) => refused::<true>(vm, self.op, self.registers, self.fuel, address, access.size().into()),
        }
    }

    /// `*address operator= src`, for an operator that cannot fail.
    #[inline(always)]
    pub fn update(self, vm: &mut Vm, operator: Operator, scalar: Scalar, src: Reg, address: Address) -> Step {
        match vm.memory.update(scalar, address, operator, self.get(src)) {
            Ok(()) => self.next(vm),
            Err(_) => refused::<true>(vm, self.op, self.registers, self.fuel, address, scalar.size().into()),
        }
    }
}

handlers! {
    #[cold]
    #[inline(never)]
    fn out_of_fuel(vm, at) {
        // Opaque, or the optimiser would move the constant into the callers and spoil their tail calls.
        at.leave(vm, std::hint::black_box(Step::Resume))
    }
}

#[cold]
#[inline(never)]
fn failed(vm: &mut Vm, op: OpRef, registers: Registers, fuel: i64, unwind: Box<Unwind>) -> Step {
    vm.core.failure = Some(unwind);
    Cursor::new(op, registers, fuel).leave(vm, std::hint::black_box(Step::Failed))
}

#[cold]
#[inline(never)]
fn refused<const IS_WRITE: bool>(
    vm: &mut Vm,
    op: OpRef,
    registers: Registers,
    fuel: i64,
    address: Address,
    size: u64,
) -> Step {
    use Instr::*;
    let origin = match op.instr {
        Load { address, .. }
        | Store { address, .. }
        | AddTo { address, .. }
        | LoadIndexed { address, .. }
        | StoreIndexed { address, .. }
        | AddToIndexed { address, .. }
        | LoadIvar { object: address, .. }
        | StoreIvar { object: address, .. }
        | AddToIvar { object: address, .. } => Address(registers.get(address)),
        _ => address,
    };
    let unwind = vm.bad_access(if IS_WRITE { "writing" } else { "reading" }, origin, address, size);
    failed(vm, op, registers, fuel, unwind)
}

#[cold]
#[inline(never)]
fn count_slowly(vm: &mut Vm, op: OpRef, registers: Registers, fuel: i64, retained: Id, released: Id) -> Step {
    let at = Cursor::new(op, registers, fuel);
    at.divert(vm, |vm| {
        vm.retain_slowly(retained)?;
        vm.release(released).map(|()| at.advanced().save(vm))
    })
}

#[inline(never)]
fn release_slowly(vm: &mut Vm, op: OpRef, registers: Registers, fuel: i64, object: Id) -> Step {
    let at = Cursor::new(op, registers, fuel);
    at.save(vm);
    match vm.release_slowly(object) {
        Ok(()) => at.next(vm),
        Err(unwind) => at.fail(vm, unwind),
    }
}
