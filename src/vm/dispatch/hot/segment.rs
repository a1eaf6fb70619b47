//! A segment being written: a run of hot instructions that is entered only at its start.

use super::Shapes;
use super::facts::{Fact, Facts};
use super::foresight::Foresight;
use super::place::Place;
use super::versions::Start;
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
    /// The instruction being rewritten.
    pub place: Place,
    /// The one to go on with.
    pub next: Option<Place>,
    /// As in `Start`, while this is the first instruction.
    pub failed: Option<usize>,
    pub facts: Facts,
    pub contents: Vec<(Reg, Content)>,
    pub foresight: Foresight,
    pub may_borrow: bool,
    pub lines: Vec<Line>,
    /// Those whose methods it has taken for granted.
    pub selectors: Vec<Selector>,
}

impl Segment {
    pub fn new(start: &Start, foresight: Foresight, may_borrow: bool) -> Self {
        let (Start { place, facts, failed }, (contents, lines, selectors)) = (start.clone(), Default::default());
        Self { place, next: None, failed, facts, contents, foresight, may_borrow, lines, selectors }
    }

    /// Leads on to `op`, which assumes less.
    pub fn bridge(&mut self, assumed: &Facts, op: OpRef) {
        self.repay_where(|register| !assumed.holds(register, Fact::Borrowed));
        self.emit_plain(Instr::Jump { target: self.place.label }, Link::Bits(op.to_bits()));
    }

    pub fn content(&self, register: Reg) -> Option<Content> {
        self.contents.iter().find(|(known, _)| *known == register).map(|&(_, content)| content)
    }

    /// Makes the retains that were put off for these registers.
    pub fn repay_where(&mut self, is_due: impl Fn(Reg) -> bool) {
        let carried = self.facts.carried;
        for register in self.facts.borrowed().filter(|&register| is_due(register)).collect::<Vec<_>>() {
            self.facts.take(register, Fact::Borrowed);
            self.emit(Instr::Retain { dst: register, src: register }, guarded::repay, Link::Bits(0));
        }
        self.facts.carried = carried;
    }

    /// Due before anything loud.
    pub fn drop_facts(&mut self) {
        self.repay_where(|_| true);
        self.facts.keep(|_, _| false);
        self.contents.clear();
    }

    /// Due before `instr` is emitted, since a borrowed object must be retained while its register still has it.
    pub fn repay_written(&mut self, instr: Instr) {
        self.repay_where(|register| instr.written().contains(&register));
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
        self.repay_written(instr);
        self.forget_written(instr);
        self.emit_plain(instr, Link::Bits(self.place.op().link.get()));
    }

    pub fn emit_jump(&mut self, jump: Instr) {
        self.emit_branch(jump, handlers::select(jump, self.facts.carried));
    }

    pub fn emit_branch(&mut self, jump: Instr, handler: HandlerFn) {
        self.repay_written(jump);
        self.forget_written(jump);
        let mut facts = self.facts.clone();
        facts.carried = facts.carried.after(jump);
        let target = self.place.at(jump.target().unwrap_or(self.place.label));
        self.emit(jump, handler, Link::Exit(Start::new(target, facts)));
    }

    /// An instruction that may give up. If it does, it is run again as ordinary code would, with the present facts.
    pub fn emit_guarded(&mut self, instr: Instr, handler: HandlerFn, shapes: Option<Shapes>) {
        self.repay_written(instr);
        let (shapes, mut facts) = (shapes.unwrap_or_default(), self.facts.clone());
        facts.carried = Carried::default();
        let exit = Start { place: self.place.clone(), facts, failed: Some(shapes.count()) };
        self.push(instr, handler, Link::Exit(exit), shapes);
    }

    fn emit_plain(&mut self, instr: Instr, link: Link) {
        self.emit(instr, handlers::select(instr, self.facts.carried), link);
    }

    pub fn emit(&mut self, instr: Instr, handler: HandlerFn, link: Link) {
        self.push(instr, handler, link, Shapes::default());
    }

    fn push(&mut self, instr: Instr, handler: HandlerFn, link: Link, shapes: Shapes) {
        self.facts.carried = self.facts.carried.after(instr);
        self.lines.push(Line { instr, label: self.place.outermost().label, handler, link, shapes });
    }
}
