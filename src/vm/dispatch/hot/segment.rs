//! A segment being written: a run of hot instructions that is entered only at its start.

use super::Shapes;
use super::facts::{Fact, Facts, Value};
use super::foresight::Foresight;
use super::place::Place;
use super::reuse::Content;
use super::versions::{Attempt, Liberties, Start};
use crate::bytecode::{Instr, LINK_REGISTERS, Label, Reg};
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
    /// See `Segment::way_in`.
    pub way_in: Option<Label>,
    pub handler: HandlerFn,
    pub link: Link,
    pub shapes: Shapes,
}

pub enum Link {
    Bits(u64),
    Exit(Start),
    Site(Box<CallSite>),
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
    pub may_inline: bool,
    /// If a call or a return may come to the next line even after the segment has been discarded: where to go then.
    pub way_in: Option<Label>,
    /// The register that the last line only writes, if it could as well be another.
    pub last_result: Option<Reg>,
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
            may_inline: true,
            way_in: Some(start.place.label).filter(|&label| label == Label(0) && !start.place.is_inlined()),
            last_result: None,
            lines: Vec::new(),
            selectors: Vec::new(),
        }
    }

    /// Leads on to `op`, which assumes less.
    pub fn bridge(&mut self, assumed: &Facts, op: OpRef) {
        self.pay_where(|register| !assumed.holds(register, Fact::Owed));
        self.write_where(|register, _| assumed.unwritten(register).is_none());
        self.emit_plain(Instr::Jump { target: self.place.label }, Link::Bits(op.to_bits()));
    }

    /// Makes the retains that are owed for these registers.
    pub fn pay_where(&mut self, is_due: impl Fn(Reg) -> bool) {
        for register in self.facts.owed().filter(|&register| is_due(register)).collect::<Vec<_>>() {
            let src = self.ready_register(register);
            self.facts.take(register, Fact::Owed);
            self.emit_aside(Instr::Retain { dst: src, src }, guarded::pay_retain);
        }
    }

    /// Due before anything loud. Of the unwritten registers, only those that are needed get their value.
    /// What is known from the bits of a register alone is left, for `forget_clobbered`.
    pub fn drop_facts(&mut self, is_needed: impl Fn(Reg) -> bool) {
        self.pay_where(|_| true);
        self.write_where(|register, _| is_needed(register));
        self.facts.drop_unwritten(|_, _| true);
        self.facts.keep(|_, fact| fact.is_lasting());
        self.contents.clear();
    }

    /// Due after anything loud, which is the instruction at `place`.
    pub fn forget_clobbered(&mut self, place: &Place) {
        let (instr, site) = (place.instr(), place.op().instr.site().map(|_| place.op().site()));
        let mut written = instr.written();
        written.end.0 += site.map_or(0, |site| site.signature.result_slots.saturating_sub(1));
        let end = instr.window().map_or(place.code.function.registers, |window| window.0 - LINK_REGISTERS);
        self.facts.keep(|register, _| register.0 < end && !written.contains(&register));
    }

    /// Due before `instr` is emitted, since what has been put off must be done while its register has the old value.
    pub fn pay_for_written(&mut self, instr: Instr) {
        self.pay_where(|register| instr.written().contains(&register));
        self.write_dependants(|source| instr.written().contains(&source), false);
    }

    pub fn forget_written(&mut self, instr: Instr) {
        let written = instr.written();
        (written.start.0..written.end.0).for_each(|index| self.forget_register(Reg(index)));
        self.forget_overwritten(instr);
    }

    pub fn forget_register(&mut self, changed: Reg) {
        self.facts.drop_unwritten(|register, value| register == changed || value.source() == Some(changed));
        self.facts.keep(|register, _| register != changed);
        self.forget_contents_of(changed);
    }

    /// A quiet instruction, which is `ready`, with its ordinary handler.
    pub fn emit_quiet(&mut self, instr: Instr) {
        self.pay_for_written(instr);
        self.forget_written(instr);
        self.emit_plain(instr, Link::Bits(handlers::reciprocal(instr).unwrap_or(self.place.op().link.get())));
    }

    pub fn emit_jump(&mut self, jump: Instr) {
        let jump = self.ready(jump);
        self.emit_branch(jump, handlers::select(jump, self.facts.carried));
    }

    pub fn emit_branch(&mut self, jump: Instr, handler: HandlerFn) {
        let target = self.place.at(jump.target().unwrap_or(self.place.label));
        // Any value that goes along makes for more versions, so only those do that will mostly not be written at all.
        let (known, is_forward) = (self.facts.clone(), target.label > self.place.label);
        let is_rare = self.place.seldom_leads_to(target.label);
        let goes_along = |register, value| {
            is_forward && (is_rare || matches!(value, Value::Copy(_)) || known.is_uncounted(register))
        };
        self.pay_for_written(jump);
        self.write_where(|register, value| {
            target.needs(register) && !goes_along(register, value) && !jump.written().contains(&register)
        });
        self.forget_written(jump);
        let mut facts = self.facts.clone();
        facts.carried = facts.carried.after(jump);
        self.emit(jump, handler, Link::Exit(Start::new(target, facts)));
    }

    /// An instruction that may give up. If it does, it is run again as ordinary code would, with the present facts.
    pub fn emit_guarded(&mut self, instr: Instr, handler: HandlerFn, shapes: Option<Shapes>) {
        let shapes = shapes.unwrap_or_default();
        let earlier = if let Attempt::FailedForBlock { earlier, .. } = self.attempt { earlier + 1 } else { 0 };
        self.emit_with_exit(instr, handler, shapes, Attempt::Failed { cases: shapes.count() + earlier });
    }

    /// Like `emit_guarded`, with what is due before and after.
    pub fn emit_fallible(&mut self, instr: Instr, handler: HandlerFn) {
        let instr = self.ready(instr);
        self.emit_guarded(instr, handler, None);
        self.forget_written(instr);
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

    /// Makes up for what was put off, with a handler that leaves the carry alone.
    pub fn emit_aside(&mut self, instr: Instr, handler: HandlerFn) {
        let carried = self.facts.carried;
        self.emit(instr, handler, Link::Bits(0));
        (self.facts.carried, self.last_result) = (carried, None);
    }

    fn push(&mut self, instr: Instr, handler: HandlerFn, link: Link, shapes: Shapes) {
        let is_updated = matches!(instr, Instr::Insert { .. }) || instr.target().is_some();
        self.last_result =
            Some(instr.written().start).filter(|_| Carried::default().after(instr).count() > 0 && !is_updated);
        self.facts.carried = self.facts.carried.after(instr);
        let (label, way_in) = (self.place.outermost().label, self.way_in.take());
        self.lines.push(Line { instr, label, way_in, handler, link, shapes });
    }
}
