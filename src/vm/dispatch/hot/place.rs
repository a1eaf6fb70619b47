//! A place in a function, or in a call that it has inlined.
//!
//! An inlined call has no frame. Its registers are renamed to where the frame would lie, but for the receiver and
//! first argument: unless it changes those, it reads them where its caller has them.

use std::rc::Rc;

use crate::bytecode::{Callee, Instr, Label, Live, Reg};
use crate::vm::dispatch::code::{Code, OpRef, Role};

/// The registers beyond a function's own that its inlined calls may use.
pub const INLINE_ROOM: usize = 96;
const DEEPEST: usize = 4;
const LONGEST: usize = 240;
/// For a function that is inlined in itself, where each call that it makes multiplies the code.
const LONGEST_RECURSIVE: usize = 60;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Place {
    pub code: Code,
    pub label: Label,
    inlined: Option<Rc<Inlined>>,
}

/// Its registers are those of the outermost function.
#[derive(PartialEq, Eq, Hash)]
pub struct Inlined {
    pub call: Place,
    pub dst: Reg,
    pub window: Reg,
    /// What the call instruction itself passes.
    pub passed: Vec<Passed>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Passed {
    /// Where the caller has it.
    pub source: Reg,
    /// Where the callee's frame would have it.
    pub slot: Reg,
    /// Whether it must go there at once, since the callee writes that register.
    pub is_copied: bool,
}

impl Place {
    pub fn new(code: Code, label: Label) -> Self {
        Self { code, label, inlined: None }
    }

    pub fn at(&self, label: Label) -> Self {
        Self { label, ..self.clone() }
    }

    pub fn after(&self, count: u32) -> Self {
        self.at(self.label.after(count))
    }

    /// The ordinary instruction.
    pub fn op(&self) -> OpRef {
        self.code.at(self.label)
    }

    /// Its instruction, in the registers of the outermost function.
    pub fn instr(&self) -> Instr {
        self.op().instr.renamed(|_, register| self.rename(register))
    }

    pub fn rename(&self, register: Reg) -> Reg {
        let Some(inlined) = &self.inlined else { return register };
        let slot = Reg(inlined.window.0 + register.0);
        inlined.passed.iter().find(|it| it.slot == slot && !it.is_copied).map_or(slot, |it| it.source)
    }

    /// Whether what `register` holds on the way here may be read.
    pub fn needs(&self, register: Reg) -> bool {
        self.is_among(self.code.liveness_at(self.label).before, register)
    }

    /// Likewise for what it holds once the instruction has run, or thrown.
    pub fn needs_afterwards(&self, register: Reg) -> bool {
        self.is_among(self.code.liveness_at(self.label).after, register)
    }

    /// `live` has the registers of this function by its own numbers.
    fn is_among(&self, live: Live, register: Reg) -> bool {
        let is_live = |own: u16| own < self.code.function.registers && live.contains(Reg(own));
        let Some(inlined) = &self.inlined else { return is_live(register.0) };
        let aliases = inlined.passed.iter().filter(|it| it.source == register && !it.is_copied).map(|it| it.slot);
        aliases.chain([register]).filter_map(|slot| slot.0.checked_sub(inlined.window.0)).any(is_live)
            || inlined.call.needs_afterwards(register)
    }

    /// See `Turns::jumps_over`.
    pub fn jumps_over(&self, eighths: u32) -> bool {
        self.code.turns_at(self.label).jumps_over(eighths)
    }

    /// Whether its instruction is a branch that seldom leads to `target`.
    pub fn seldom_leads_to(&self, target: Label) -> bool {
        if self.op().instr.target() == Some(target) { !self.jumps_over(1) } else { self.jumps_over(7) }
    }

    /// How many registers its instruction passes, if that is a call.
    pub fn parameters(&self) -> u16 {
        self.op().instr.site().map_or(0, |_| self.op().site().signature.parameter_slots)
    }

    /// Whether its instruction lies in a loop and calls a parameter, as that of `-enumerateObjectsUsingBlock:` does.
    pub fn calls_steady_block(&self) -> bool {
        let (Instr::CallBlock { block, .. }, function) = (self.op().instr, &self.code.function) else { return false };
        let goes_round = |later: &Instr| later.target().is_some_and(|target| target <= self.label);
        block.index() < function.signature.parameter_slots()
            && function.code[self.label.index()..].iter().take(LONGEST).any(goes_round)
    }

    /// Whether its instruction is a send whose receiver is the same class every time.
    pub fn sends_to_class(&self) -> bool {
        matches!(self.op().callee(), Callee::ClassMessage(_))
    }

    /// If its instruction may jump back: how many it would run again.
    pub fn loop_length(&self) -> Option<usize> {
        Some(self.label.index().checked_sub(self.op().instr.target()?.index())? + 1)
    }

    pub fn inlined(&self) -> Option<&Inlined> {
        self.inlined.as_deref()
    }

    pub fn is_inlined(&self) -> bool {
        self.inlined.is_some()
    }

    /// It, and then the calls that it lies in.
    fn outward(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |place| Some(&place.inlined()?.call))
    }

    pub fn outermost(&self) -> &Self {
        self.outward().last().unwrap_or(self)
    }

    /// The start of `callee`, inlined in the call that is here. `None` if it does not suit.
    pub fn enter(&self, callee: Code) -> Option<Self> {
        let function = &callee.function;
        let (dst, window, sources) = match self.instr() {
            Instr::Call { dst, window, argument, .. } | Instr::CallPointer { dst, window, argument, .. } => {
                (dst, window, vec![Some(argument)])
            }
            Instr::CallBlock { dst, window, argument, block, .. } => (dst, window, vec![Some(block), Some(argument)]),
            Instr::Send { dst, window, argument, receiver, .. } => {
                (dst, window, vec![Some(receiver), None, Some(argument)])
            }
            _ => return None,
        };
        let room = usize::from(self.outermost().code.function.registers) + INLINE_ROOM;
        let is_small = function.code.len() <= if self.outermost().code == callee { LONGEST_RECURSIVE } else { LONGEST }
            && window.index() + usize::from(function.registers) <= room.min(u16::MAX.into());
        let is_shallow = self.outward().count() <= DEEPEST
            && !self.outward().any(|place| place.is_inlined() && place.code == callee);
        // A loop is faster in its own frame, and could not be interrupted without one.
        if !is_small || !is_shallow || callee.role == Role::Glue || function.has_loop() {
            return None;
        }
        let mut passed = Vec::new();
        for (index, source) in (0..).zip(sources).take(function.signature.parameter_slots()) {
            let (own, slot) = (Reg(index), Reg(window.0 + index));
            let is_copied = function.code.iter().any(|instr| instr.written().contains(&own));
            passed.extend(source.map(|source| Passed { source, slot, is_copied }));
        }
        let inlined = Inlined { call: self.clone(), dst, window, passed };
        Some(Self { code: callee, label: Label(0), inlined: Some(Rc::new(inlined)) })
    }

    /// The outermost inlined call, and this place as it is once that call has a frame.
    pub fn split_outermost(&self) -> Option<(&Inlined, Self)> {
        let inlined = self.inlined()?;
        match inlined.call.split_outermost() {
            None => Some((inlined, Self::new(self.code, self.label))),
            Some((outermost, call)) => {
                let moved = |register: Reg| outermost.moved(register);
                let passed =
                    inlined.passed.iter().map(|it| Passed { source: moved(it.source), slot: moved(it.slot), ..*it });
                let (dst, window, passed) = (moved(inlined.dst), moved(inlined.window), passed.collect());
                Some((
                    outermost,
                    Self { inlined: Some(Rc::new(Inlined { call, dst, window, passed })), ..self.clone() },
                ))
            }
        }
    }
}

impl Inlined {
    /// What the callee itself calls `register`, which is one that it can name.
    fn moved(&self, register: Reg) -> Reg {
        let slot = self.passed.iter().find(|it| it.source == register && !it.is_copied).map_or(register, |it| it.slot);
        Reg(slot.0 - self.window.0)
    }
}
