//! A segment being written: a run of hot instructions that is entered only at its start.

use super::Shapes;
use super::facts::{Fact, Facts};
use super::foresight::Foresight;
use super::place::Place;
use super::versions::{Attempt, Liberties, Start};
use crate::bytecode::{Instr, Label, Reg};
use crate::runtime::Selector;
use crate::vm::dispatch::carry::Carried;
use crate::vm::dispatch::code::OpRef;
use crate::vm::dispatch::cursor::HandlerFn;
use crate::vm::dispatch::handlers::{self, guarded};
use crate::vm::dispatch::site::CallSite;

pub struct Line {
    pub instr: Instr,
    /// The ordinary instruction that it stands for, or the call that it is inlined in.
    pub label: Label,
    pub handler: HandlerFn,
    pub link: Link,
    pub shapes: Shapes,
}

pub enum Link {
    Bits(u64),
    Exit(Start),
    Site(Box<CallSite>),
}

/// What this segment has put in a register. Unlike a `Fact`, it does not pass to the next.
#[derive(Clone, Copy)]
pub enum Content {
    Constant(u64),
    /// The address of an ivar: its object and offset.
    Ivar(Reg, i32),
}

pub struct Segment {
    pub first: Place,
    /// The instruction being rewritten.
    pub place: Place,
    /// The one to go on with.
    pub next: Option<Place>,
    /// As in `Start`, while this is the first instruction.
    pub attempt: Attempt,
    pub facts: Facts,
    pub contents: Vec<(Reg, Content)>,
    pub foresight: Foresight,
    pub liberties: Liberties,
    /// Whether a call or a return may come to the next line even after the segment has been discarded.
    pub is_way_in: bool,
    pub lines: Vec<Line>,
    /// Those whose methods it has taken for granted.
    pub selectors: Vec<Selector>,
}

impl Segment {
    pub fn new(start: &Start, foresight: Foresight, liberties: Liberties) -> Self {
        Self {
            first: start.place.clone(),
            place: start.place.clone(),
            next: None,
            attempt: start.attempt,
            facts: start.facts.clone(),
            contents: Vec::new(),
            foresight,
            liberties,
            is_way_in: start.place.label == Label(0) && !start.place.is_inlined(),
            lines: Vec::new(),
            selectors: Vec::new(),
        }
    }

    /// Leads on to `op`, which assumes less.
    pub fn bridge(&mut self, assumed: &Facts, op: OpRef) {
        self.pay_where(|register| !assumed.holds(register, Fact::Owed));
        self.emit_plain(Instr::Jump { target: self.place.label }, Link::Bits(op.to_bits()));
    }

    pub fn content(&self, register: Reg) -> Option<Content> {
        self.contents.iter().find(|(known, _)| *known == register).map(|&(_, content)| content)
    }

    /// Makes the retains that are owed for these registers.
    pub fn pay_where(&mut self, is_due: impl Fn(Reg) -> bool) {
        let carried = self.facts.carried;
        for register in self.facts.owed().filter(|&register| is_due(register)).collect::<Vec<_>>() {
            self.facts.take(register, Fact::Owed);
            self.emit(Instr::Retain { dst: register, src: register }, guarded::pay_retain, Link::Bits(0));
        }
        self.facts.carried = carried;
    }

    /// Due before anything loud.
    pub fn drop_facts(&mut self) {
        self.pay_where(|_| true);
        self.facts.keep(|_, _| false);
        self.contents.clear();
    }

    /// Due before `instr` is emitted, since an owed retain must be made while its register still has the object.
    pub fn pay_for_written(&mut self, instr: Instr) {
        self.pay_where(|register| instr.written().contains(&register));
    }

    pub fn forget_written(&mut self, instr: Instr) {
        let written = instr.written();
        self.facts.keep(|register, _| !written.contains(&register));
        self.contents.retain(|(register, content)| {
            !written.contains(register) && !matches!(content, Content::Ivar(object, _) if written.contains(object))
        });
    }

    /// A quiet instruction with its ordinary handler.
    pub fn emit_quiet(&mut self, instr: Instr) {
        self.pay_for_written(instr);
        self.forget_written(instr);
        self.emit_plain(instr, Link::Bits(self.place.op().link.get()));
    }

    pub fn emit_jump(&mut self, jump: Instr) {
        self.emit_branch(jump, handlers::select(jump, self.facts.carried));
    }

    pub fn emit_branch(&mut self, jump: Instr, handler: HandlerFn) {
        self.pay_for_written(jump);
        self.forget_written(jump);
        let mut facts = self.facts.clone();
        facts.carried = facts.carried.after(jump);
        let target = self.place.at(jump.target().unwrap_or(self.place.label));
        self.emit(jump, handler, Link::Exit(Start::new(target, facts)));
    }

    /// An instruction that may give up. If it does, it is run again as ordinary code would, with the present facts.
    pub fn emit_guarded(&mut self, instr: Instr, handler: HandlerFn, shapes: Option<Shapes>) {
        let shapes = shapes.unwrap_or_default();
        self.emit_with_exit(instr, handler, shapes, Attempt::Failed { classes: shapes.count() });
    }

    pub fn emit_with_exit(&mut self, instr: Instr, handler: HandlerFn, shapes: Shapes, attempt: Attempt) {
        self.pay_for_written(instr);
        let mut facts = self.facts.clone();
        facts.carried = Carried::default();
        self.push(instr, handler, Link::Exit(Start { place: self.place.clone(), facts, attempt }), shapes);
    }

    fn emit_plain(&mut self, instr: Instr, link: Link) {
        self.emit(instr, handlers::select(instr, self.facts.carried), link);
    }

    pub fn emit(&mut self, instr: Instr, handler: HandlerFn, link: Link) {
        self.push(instr, handler, link, Shapes::default());
    }

    fn push(&mut self, instr: Instr, handler: HandlerFn, link: Link, shapes: Shapes) {
        (self.facts.carried, self.is_way_in) = (self.facts.carried.after(instr), false);
        self.lines.push(Line { instr, label: self.place.outermost().label, handler, link, shapes });
    }
}
