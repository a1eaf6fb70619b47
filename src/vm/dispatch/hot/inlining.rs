//! Runs a small callee in its caller's segment, without a frame until it comes to something loud.

use super::facts::{Fact, Facts, Value};
use super::plan::{Guard, subject_of};
use super::segment::{Link, Segment};
use super::versions::{Attempt, Start};
use crate::bytecode::{Instr, Reg};
use crate::vm::Native;
use crate::vm::assembler::SELECTOR;
use crate::vm::dispatch::code::{Code, Role};
use crate::vm::dispatch::handlers::calls;

impl Segment {
    pub fn inline(&mut self, callee: Code, guard: Guard) {
        if let (Guard::Block(function), Some(block)) = (guard, subject_of(self.place.instr()))
            && self.place.calls_steady_block()
        {
            // Even a block that is not inlined must be told from the others, which may be.
            self.guard(block, guard);
            self.facts.learn(self.facts.origin(block), Fact::Invokes(function));
            return self.inline(callee, Guard::None);
        }
        let is_into_library = self.place.outermost().code.role == Role::Library && callee.role == Role::Program;
        let entry = self.place.enter(callee).filter(|_| self.liberties.inlining_into_library || !is_into_library);
        let Some(entry) = entry.filter(|entry| self.may_inline && self.foresight.returns(entry)) else {
            return self.rewrite_loud();
        };
        let passed = entry.inlined().iter().flat_map(|inlined| inlined.passed.clone()).collect::<Vec<_>>();
        passed.iter().filter(|it| it.is_copied).for_each(|it| self.copy_register(it.slot, it.source));
        if let Some(subject) = subject_of(self.place.instr()) {
            let is_parameter = !matches!(guard, Guard::Equals(_));
            self.guard(if is_parameter { entry.rename(Reg(0)) } else { subject }, guard);
        }
        if matches!(self.place.instr(), Instr::Send { .. }) && entry.needs(entry.rename(SELECTOR)) {
            self.defer(entry.rename(SELECTOR), Value::Constant(self.place.op().site().selector.0));
        }
        self.next = Some(entry);
    }

    /// Calls a native that only reads, so that no fact is lost. If it fails, ordinary code calls it again.
    pub fn read_natively(&mut self, call: Instr, native: &'static Native) {
        let Instr::Call { dst, window, argument, .. } = self.ready(call) else { return self.rewrite_loud() };
        // The call writes its first argument to the window, unless it is there already.
        let first = Instr::Immediate { dst: window, bits: 0 };
        if argument != window {
            self.write_dependants(|source| source == window, true);
            self.pay_for_written(first);
            self.forget_written(first);
        }
        let call =
            Instr::CallNative { dst, window, argument, native: std::ptr::from_ref(native).expose_provenance() as u64 };
        self.emit_guarded(call, calls::read_natively, None);
        self.forget_written(call);
    }

    /// Gives the outermost inlined call its frame, and goes on with it in the callee's own code. No facts may be left.
    pub fn make_frame(&mut self) {
        let place = self.place.clone();
        let Some((inlined, inside)) = place.split_outermost() else { return };
        let uncopied = inlined.passed.iter().filter(|it| !it.is_copied && it.slot != it.source);
        uncopied.for_each(|it| self.emit_quiet(Instr::Move { dst: it.slot, src: it.source }));

        let registers = inside.outermost().code.function.registers;
        // Calls that were inlined further in get their frames at once too.
        let attempt = if inside.is_inlined() { Attempt::RuledOut } else { self.attempt };
        let (dst, window) = (inlined.dst, inlined.window);
        let call = Instr::MakeFrame { dst, window, registers };
        self.emit(call, calls::make_frame, Link::Exit(Start { place: inside, facts: Facts::default(), attempt }));
        self.next = Some(inlined.call.after(1));
    }
}
