//! Hot code: copies of a function's instructions, specialised by what has happened in it so far.
//!
//! Ordinary code checks everything at every instruction: the receiver's class, the pointer's allocation,
//! and a retain and a release for each object that passes through. Hot code remembers `Facts` from one
//! instruction to the next, and leaves out the work that they make needless.
//!
//! | To see | Read |
//! |---|---|
//! | what can be known about a register | `facts` |
//! | what an instruction does, going by its inline cache | `plan` |
//! | a run of instructions rewritten | `rewriting`, into a `segment` |
//! | checks, retains and calls dropped | `reaching`, `retains`, `inlining` |
//! | moves, repeated loads and arithmetic on constants dropped | `deferral`, `reuse`, `folding` |
//! | which facts are worth having | `foresight` |
//! | where the result is kept | `versions` |
//!
//! A function turns hot when the fuel runs out in it, or hot code calls it. It is copied a segment at a time, as
//! jumps are taken, and a place gets a version for each set of facts that reaches it, up to a limit. So a loop
//! makes its checks in the first round and has a version without them for the rest. (This is Chevalier-Boisvert
//! and Feeley's lazy basic block versioning.) Both kinds of code use the same frame.
//!
//! For `sum += node.next.value`, where `node` has been used just before:
//!
//! | Ordinary code | Hot code |
//! |---|---|
//! | `Send r5 node next`: check the class, load, retain | load through the pin of `node`; the retain is owed |
//! | `Send r6 r5 value`: check the class, load | check the class of the carried `r5`, load |
//! | `Binary Add sum sum r6` | add the carried `r6` |
//! | `Release r5` | nothing, since it cancels the debt |
//!
//! # Soundness
//! A specialised instruction is *quiet*: it either does all its work without running other code or freeing an object,
//! or does nothing and takes its exit. Any other is *loud*. Before that, and when the fuel runs out, owed retains
//! are made and the unwritten registers that are still live get their values. Only the facts that rest on nothing but
//! a register's bits outlast a loud instruction.

mod deferral;
mod facts;
mod folding;
mod foresight;
mod inlining;
mod place;
mod plan;
mod reaching;
mod retains;
mod reuse;
mod rewriting;
mod segment;
mod shapes;
mod versions;

pub(super) use place::INLINE_ROOM;
pub(super) use shapes::Shapes;
pub(super) use versions::Versions;

use self::facts::Facts;
use self::place::Place;
use self::versions::{Attempt, Exit, Start};
use super::code::{Code, OpRef, Role};
use super::site::Target;
use super::thread::Registers;
use crate::bytecode::Instr;
use crate::memory::Id;
use crate::runtime::Selector;
use crate::vm::Vm;
use crate::vm::blocks::INVOKE_OFFSET;

/// How many blocks get their own version of a loop that calls them.
const MOST_BLOCKS: usize = 12;

impl Vm {
    /// Moves the running thread from ordinary code to the hot version of it, and its caller's later calls too.
    pub(super) fn warm_up(&mut self) {
        let (at, code) = (self.thread.at, self.thread.at.op.owner);
        self.core.hot.wait_less();
        if at.op.is_hot() || !self.may_heat(code) {
            return;
        }
        let (entrance, call) = (self.core.hot.entrance(code), at.registers.caller().op);
        if !call.is_hot() && !self.thread.is_outside(call) {
            call.site().redirect(code, entrance);
        }
        self.thread.at.op = self.core.hot.version(Start::new(Place::new(code, at.op.label), Facts::default()));
    }

    /// Moves the running thread, which has just jumped, to where it relies on no facts. An inlined call has no such place.
    pub(super) fn try_drop_facts(&mut self) -> bool {
        let at = self.thread.at;
        match self.core.hot.start_of(at.op).cloned() {
            Some(start) if start.place.is_inlined() => return false,
            Some(start) => self.thread.at.op = self.return_to_ordinary(&start, at.registers),
            None => {}
        }
        true
    }

    /// `target` as hot code calls it: if it is a method, for receivers of the class `shape`.
    pub(super) fn heated(&mut self, target: Target, shape: Option<u32>) -> Target {
        let Target::Compiled { entry, registers } = target else { return target };
        if !self.may_heat(entry.owner) {
            return target;
        }
        let hot = &mut self.core.hot;
        let entry = match shape {
            Some(shape) => hot.entrance_for(entry.owner, shape),
            None => hot.entrance(entry.owner),
        };
        Target::Compiled { entry, registers }
    }

    /// Where to go on from the stub of an exit. The first time it is ordinary code, whose caches learn from the case.
    #[inline(never)]
    pub(super) fn follow_exit(&mut self, stub: OpRef, registers: Registers) -> OpRef {
        let Exit { mut start, source, was_taken } = self.core.hot.take_exit(stub);
        if !was_taken && !start.place.is_inlined() {
            return self.return_to_ordinary(&start, registers);
        }
        let read = |register| Id(start.facts.read(register, registers));
        start.attempt = match (start.attempt, start.place.instr()) {
            (Attempt::Failed { cases }, Instr::Send { receiver, .. }) if read(receiver).is_nil() => {
                Attempt::FailedForNil { cases }
            }
            (Attempt::Failed { cases }, Instr::CallBlock { block, .. }) if start.place.calls_steady_block() => {
                let function =
                    self.memory.field_word(read(block), INVOKE_OFFSET as u32).filter(|_| cases < MOST_BLOCKS);
                Attempt::FailedForBlock { function: function.unwrap_or(0), earlier: cases }
            }
            (attempt, _) => attempt,
        };
        let version = self.core.hot.version(start);
        source.link.set(version.to_bits());
        version
    }

    pub(in crate::vm) fn stop_owing_retains(&mut self) {
        self.core.hot.restrict(|liberties| liberties.owing_retains = false);
    }

    pub(in crate::vm) fn stop_inlining_into_library(&mut self) {
        self.core.hot.restrict(|liberties| liberties.inlining_into_library = false);
    }

    pub(in crate::vm) fn discard_hot_code(&mut self) {
        self.core.hot.discard();
    }

    pub(in crate::vm) fn discard_hot_code_about(&mut self, selector: Selector) {
        if self.core.hot.assumed.contains(&selector) {
            self.discard_hot_code();
        }
    }

    fn may_heat(&self, code: Code) -> bool {
        code.role != Role::Glue && self.tracer.is_none() && self.core.hot.has_waited()
    }

    fn return_to_ordinary(&mut self, start: &Start, registers: Registers) -> OpRef {
        start.facts.unwritten.iter().for_each(|&(dst, _)| registers.set(dst, start.facts.read(dst, registers)));
        start.facts.owed().for_each(|register| self.memory.pay_retain(Id(registers.get(register))));
        start.place.op()
    }
}
