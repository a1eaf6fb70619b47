//! Writes the small functions that the VM makes for itself: accessors and adapters.

use std::rc::Rc;

use crate::bytecode::{Callee, Function, Instr, Kind, LINK_REGISTERS, Label, Reg, Signature, Site, SiteId};
use crate::diagnostics::{Name, Span};

/// `self` and the first argument of a method, with `_cmd` between them.
pub(super) const SELF: Reg = Reg(0);
pub(super) const SELECTOR: Reg = Reg(1);
pub(super) const ARGUMENT: Reg = Reg(2);

/// The register `distance` places after `first`.
pub(super) fn after(first: Reg, distance: usize) -> Reg {
    Reg(first.0.saturating_add(distance as u16))
}

pub(super) struct Assembler {
    pub function: Function,
}

impl Assembler {
    pub fn new(name: impl Into<Name>, signature: Signature) -> Self {
        Self { function: Function::new(name.into(), Span::default(), signature) }
    }

    /// The first of `count` new registers; at least one, so that it can always be named.
    pub fn registers(&mut self, count: usize) -> Reg {
        let first = Reg(self.function.registers);
        self.function.registers = after(first, count.max(1)).0;
        first
    }

    /// The window for a call, above every register so far.
    pub fn window(&mut self, slots: usize) -> Reg {
        self.registers(LINK_REGISTERS.into());
        self.registers(slots)
    }

    pub fn here(&self) -> Label {
        Label(self.function.code.len() as u32)
    }

    pub fn emit(&mut self, instr: Instr) {
        self.function.code.push(instr);
        self.function.spans.push(Span::default());
    }

    pub fn site(&mut self, callee: Callee, signature: Signature) -> SiteId {
        self.function.sites.push(Site { callee, signature });
        SiteId(self.function.sites.len() as u32 - 1)
    }

    pub fn copy(&mut self, dst: Reg, src: Reg, count: usize) {
        match count {
            0 => {}
            1 => self.emit(Instr::Move { dst, src }),
            _ => self.emit(Instr::MoveMany { dst, src, count: count as u16 }),
        }
    }

    pub fn zero(&mut self, dst: Reg, count: usize) {
        if count > 0 {
            self.emit(Instr::ZeroMany { dst, count: count as u16 });
        }
    }

    /// Returns the result from `src`.
    pub fn ret(&mut self, src: Reg) {
        match self.function.signature.result.slots() {
            0 => self.emit(Instr::ReturnVoid {}),
            1 => self.emit(Instr::Return { src }),
            count => self.emit(Instr::ReturnMany { src, count: count as u16 }),
        }
    }

    pub fn finish(self) -> Rc<Function> {
        Rc::new(self.function)
    }
}

/// The signature of a method with these explicit parameters.
pub(super) fn method_signature(parameters: &[Kind], result: Kind) -> Signature {
    Signature::new([&[Kind::Object, Kind::Pointer], parameters].concat(), result)
}
