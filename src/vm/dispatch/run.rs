//! The way in from Rust: entering a function, the loop around the handlers, and unwinding.

use super::code::{Code, OpRef};
use super::cursor::Step;
use super::hot::INLINE_ROOM;
use super::site::{Finish, Target};
use super::thread::{LINK, Position, Registers, SLACK};
use crate::bytecode::Reg;
use crate::memory::Id;
use crate::vm::faults::stack_overflow;
use crate::vm::unwind::Prospect;
use crate::vm::{Cause, Native, Result, SignatureId, Unwind, Value, Vm, fault};

/// The documented limit on calls from built-ins, with a few to spare for `main` and the library.
const MAX_CALLBACKS: u32 = 2_000 + 16;

const FEW_WORDS: usize = 5;
const _: () = assert!(FEW_WORDS <= SLACK);

/// A frame that Rust has made. After a failure it must not be used again.
pub(in crate::vm) struct HostFrame<'a> {
    vm: &'a mut Vm,
    code: Code,
    registers: Registers,
    depth_left: u32,
}

impl HostFrame<'_> {
    /// Gives the registers that hold the result.
    #[inline(always)]
    fn run(&mut self) -> Result<Registers> {
        self.run_from(self.code.way_in())
    }

    #[inline(always)]
    fn run_from(&mut self, op: OpRef) -> Result<Registers> {
        let thread = &mut self.vm.thread;
        (thread.at, thread.depth_left) = (Position { op, registers: self.registers }, self.depth_left);
        self.vm.core.fuel -= 1;
        self.vm.run().map(|()| self.vm.thread.at.registers)
    }

    #[inline(always)]
    pub fn call<R: Value>(&mut self, fill_window: impl FnOnce(&mut [u64])) -> Result<R> {
        fill_window(self.registers.slice(SLACK));
        self.run().map(|result| R::read(result.slice(SLACK)))
    }
}

impl Vm {
    /// How near the running thread is to a stack overflow, from 0 to 1.
    pub fn stack_fullness(&self) -> f64 {
        let (depth, callbacks) = (f64::from(self.thread.depth()), f64::from(self.thread.callbacks));
        (depth / (depth + f64::from(self.thread.depth_left))).max(callbacks / f64::from(MAX_CALLBACKS)).min(1.0)
    }

    /// Runs `body` as one level of a recursion in Rust that a program can drive, within the limit.
    #[inline(always)]
    pub fn nested<T>(&mut self, body: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let thread = &mut self.thread;
        // Deaths and new segments take a level too, but not from the program's allowance.
        if thread.callbacks >= MAX_CALLBACKS + thread.nested_deaths + thread.segments_in_use as u32 {
            return Err(stack_overflow("more than 2,000 nested call-backs from built-ins"));
        }
        thread.callbacks += 1;
        let outcome = body(self);
        self.thread.callbacks -= 1;
        outcome
    }

    /// Calls `target`, which was made for `signature`. `window` is as large as `window_for` makes it.
    #[inline(always)]
    pub(in crate::vm) fn call_target(
        &mut self,
        target: Target,
        signature: SignatureId,
        window: &mut [u64],
    ) -> Result<()> {
        match (target, window.first_chunk_mut()) {
            (Target::Compiled { entry, registers }, Some(few))
                if usize::from(signature.parameter_slots) <= FEW_WORDS && signature.result_slots <= 1 =>
            {
                self.call_with_few_words(entry, registers, few)
            }
            _ => self.call_any_target(target, signature, window),
        }
    }

    /// The commonest kind of call, which copies a fixed number of words.
    #[inline(never)]
    fn call_with_few_words(&mut self, entry: OpRef, registers: u16, window: &mut [u64; FEW_WORDS]) -> Result<()> {
        self.nested(|vm| {
            vm.enter(entry, registers, |frame| {
                copy_words(frame.registers.slice(FEW_WORDS), window);
                window[0] = frame.run()?.get(Reg(0));
                Ok(())
            })
        })
    }

    #[inline(never)]
    fn call_any_target(&mut self, target: Target, signature: SignatureId, window: &mut [u64]) -> Result<()> {
        self.nested(|vm| match target {
            Target::Compiled { entry, registers } => vm.enter(entry, signature.room(registers), |frame| {
                copy_words(frame.registers.slice(signature.parameter_slots.into()), window);
                let result = frame.run()?.slice(signature.result_slots.into());
                copy_words(&mut window[..result.len()], result);
                Ok(())
            }),
            Target::Native(finish, native) => vm.call_native(native, finish, window),
            Target::Dispatch(_) => match vm.settle(target, signature, window)? {
                Some(settled) => vm.call_settled(settled, signature, window),
                None => Ok(()),
            },
        })
    }

    #[inline(never)]
    fn call_settled(&mut self, target: Target, signature: SignatureId, window: &mut [u64]) -> Result<()> {
        self.thread.callbacks -= 1;
        let outcome = self.call_target(target, signature, window);
        self.thread.callbacks += 1;
        outcome
    }

    #[inline(always)]
    pub(super) fn call_native(&mut self, native: &'static Native, finish: Finish, window: &mut [u64]) -> Result<()> {
        let arguments = window.first_chunk_mut().ok_or_else(|| fault("internal error: a window is too small"))?;
        arguments[0] = (native.call)(self, arguments).map_err(|unwind| unwind.leaving_native(native.name))?;
        match finish {
            Finish::Retain => drop(self.retain(Id(arguments[0]))?),
            Finish::Wide => *arguments = self.core.wide_result,
            Finish::Discard | Finish::Word => {}
        }
        Ok(())
    }

    /// Finishes an inlined call whose frame, of this many `registers`, needs a new segment.
    pub(super) fn finish_elsewhere(&mut self, inside: Position, registers: u16, result: Registers) -> Result<()> {
        let signature = self.intern(&inside.op.owner.function.signature)?;
        self.nested(|vm| {
            vm.enter(inside.op, signature.room(registers), |frame| {
                frame.registers.copy_from(inside.registers, usize::from(registers) + INLINE_ROOM);
                result.copy_from(frame.run_from(inside.op)?, signature.result_slots.into());
                Ok(())
            })
        })
    }

    /// Makes a frame for the function at `entry`, for `body` to run it in as often as it likes.
    #[inline(always)]
    pub(in crate::vm) fn enter<T>(
        &mut self,
        entry: OpRef,
        registers: u16,
        body: impl FnOnce(&mut HostFrame) -> Result<T>,
    ) -> Result<T> {
        let thread = &mut self.thread;
        let (outer, limit, segments_in_use, depth_left) =
            (thread.at, thread.limit, thread.segments_in_use, thread.depth_left);
        let needed = usize::from(registers);
        let mut frame = outer.registers.above(usize::from(outer.op.owner.function.registers) + SLACK + LINK);
        if !thread.has_room(frame, needed) {
            if depth_left == 0 {
                return Err(stack_overflow("more than 200,000 nested calls"));
            }
            let segment = thread.next_segment(&mut self.memory, needed);
            frame = segment.map_err(|error| match segments_in_use {
                0 => error.into(),
                _ => stack_overflow("the nested calls do not fit in the memory limit"),
            })?;
        }
        // The result goes to the first register of the frame itself.
        frame.link_to(self.core.entry.first(), frame);
        thread.entries.push(outer);

        let outcome =
            body(&mut HostFrame { vm: self, code: entry.owner, registers: frame, depth_left: depth_left - 1 });

        let thread = &mut self.thread;
        thread.entries.pop();
        (thread.at, thread.limit, thread.segments_in_use, thread.depth_left) =
            (outer, limit, segments_in_use, depth_left);
        outcome
    }

    #[inline(always)]
    fn run(&mut self) -> Result<()> {
        loop {
            if self.core.fuel < 0 {
                self.take_breath()?;
            }
            let Position { op, registers } = self.thread.at;
            match op.handler.get()(self, op, registers, self.core.fuel, self.core.carry) {
                Step::Resume => {}
                Step::Exit => return Ok(()),
                Step::Failed => self.core.failure.take().map_or(Ok(()), |unwind| self.unwind(unwind))?,
            }
        }
    }

    #[cold]
    fn take_breath(&mut self) -> Result<()> {
        if !self.try_drop_facts() {
            self.core.fuel = 0;
            return Ok(());
        }
        match self.tick() {
            Ok(()) => self.warm_up(),
            Err(unwind) => self.unwind(unwind)?,
        }
        Ok(())
    }

    /// Moves to the nearest landing pad, or gives `unwind` back if Rust's frames come first.
    #[cold]
    fn unwind(&mut self, mut unwind: Box<Unwind>) -> Result<()> {
        self.locate(&mut unwind);
        let (Cause::Exception(exception), Prospect::Caught) = (&unwind.cause, unwind.prospect) else {
            return Err(unwind);
        };
        let thread = &mut self.thread;
        while !thread.is_outside(thread.at.op) {
            let Position { op, registers } = thread.at;
            if let Some(handler) = op.handler() {
                registers.set(handler.exception, exception.0);
                thread.at.op = op.owner.at(handler.pad);
                if handler.catches {
                    unwind.prospect = Prospect::Unknown;
                }
                self.keep_for_rethrow(unwind);
                return Ok(());
            }
            (thread.at, thread.depth_left) = (registers.caller(), thread.depth_left + 1);
        }
        Err(unwind)
    }
}

/// Fills `to`. Calls have so few words that a loop beats `memcpy`, and volatile keeps it one.
#[inline(always)]
pub(super) fn copy_words(to: &mut [u64], from: &[u64]) {
    for (to, &from) in to.iter_mut().zip(from) {
        // SAFETY: `to` is a reference.
        unsafe { std::ptr::write_volatile(to, from) };
    }
}
