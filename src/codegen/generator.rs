//! The state of one function's compilation: its code, its stack of registers and its constants.

use rustc_hash::FxHashMap;

use super::Codegen;
use super::assembler::{Assembler, Line};
use super::cleanup::Cleanups;
use super::inline::Inlining;
use super::loops::Hoisted;
use super::stmt::Jumps;
use super::temporaries::Temporaries;
use super::usage::Usage;
use super::variable::Storage;
use crate::bytecode::{self, Constant, ConstantId, Instr, IvarId, IvarName, Label, Reg, Symbol};
use crate::diagnostics::{Diagnostic, Name, Span};
use crate::sema::tree::{Function, Local, Repr};

pub struct Generator<'a, 'c> {
    pub codegen: &'a mut Codegen<'c>,
    pub usage: &'a Usage,
    pub source: &'a Function,
    /// Receives the tables as they grow, and the code at the end.
    pub function: bytecode::Function,
    pub assembler: Assembler,
    /// The source of the instructions being emitted.
    pub span: Span,

    /// The first free register, and the most that were ever in use.
    pub top: usize,
    pub peak: usize,
    /// Where a result waits while cleanups run.
    pub result: Reg,
    /// Where landing pads find the exception. It also stands in as the `dst` of a message that has no result.
    pub exception: Reg,

    pub variables: FxHashMap<Local, Storage>,
    pub cleanups: Cleanups,
    pub temporaries: Temporaries,
    pub jumps: Jumps,
    pub hoisted: Option<Hoisted>,
    pub inlining: Inlining<'a>,

    globals: FxHashMap<Symbol, ConstantId>,
    classes: FxHashMap<Name, ConstantId>,
    ivars: FxHashMap<IvarName, IvarId>,
}

/// The register `count` after `first`. It saturates, since a function with too many is refused anyway.
pub fn nth(first: Reg, count: usize) -> Reg {
    Reg(first.index().saturating_add(count).try_into().unwrap_or(u16::MAX))
}

/// The number of registers that a value fills.
pub fn slots(repr: &Repr) -> usize {
    repr.kind().slots()
}

impl<'a, 'c> Generator<'a, 'c> {
    pub fn new(
        codegen: &'a mut Codegen<'c>,
        usage: &'a Usage,
        source: &'a Function,
        function: bytecode::Function,
    ) -> Self {
        Self {
            codegen,
            usage,
            source,
            function,
            assembler: Assembler::default(),
            span: source.span,
            top: 0,
            peak: 0,
            result: Reg(0),
            exception: Reg(0),
            variables: FxHashMap::default(),
            cleanups: Cleanups::default(),
            temporaries: Temporaries::default(),
            jumps: Jumps::default(),
            hoisted: None,
            inlining: Inlining::default(),
            globals: FxHashMap::default(),
            classes: FxHashMap::default(),
            ivars: FxHashMap::default(),
        }
    }

    pub fn emit(&mut self, instr: Instr) {
        let (pad, origin) = (self.pad_for(instr), self.inlining.open.last().map(|expansion| expansion.id));
        self.assembler.push(Line { instr, span: self.span, origin, pad });
    }

    /// Attributes what `generate` emits to `span`.
    pub fn at<T>(&mut self, span: Span, generate: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.span, span);
        let result = generate(self);
        self.span = outer;
        result
    }

    pub fn error(&mut self, error: Diagnostic) {
        self.codegen.errors.push(error);
    }

    pub fn new_label(&mut self) -> Label {
        self.assembler.new_label()
    }

    pub fn bind(&mut self, label: Label) {
        self.assembler.bind(label);
    }

    pub fn jump(&mut self, target: Label) {
        self.emit(Instr::Jump { target });
    }

    /// Takes `count` registers from the top of the stack.
    pub fn reserve(&mut self, count: usize) -> Reg {
        let first = nth(Reg(0), self.top);
        self.top += count;
        // An instruction names a register even for a value that fills none.
        self.peak = self.peak.max(self.top + usize::from(count == 0));
        first
    }

    pub fn scratch(&mut self) -> Reg {
        self.reserve(1)
    }

    /// Frees the registers that `generate` takes.
    pub fn with_scratch<T>(&mut self, generate: impl FnOnce(&mut Self) -> T) -> T {
        let top = self.top;
        let result = generate(self);
        self.top = top;
        result
    }

    pub fn copy(&mut self, dst: Reg, src: Reg, count: usize) {
        match count {
            _ if dst == src => {}
            0 => {}
            1 => self.emit(Instr::Move { dst, src }),
            _ => self.emit(Instr::MoveMany { dst, src, count: count as u16 }),
        }
    }

    pub fn zero(&mut self, dst: Reg, count: usize) {
        match count {
            0 => {}
            1 => self.emit(Instr::Immediate { dst, bits: 0 }),
            _ => self.emit(Instr::ZeroMany { dst, count: count as u16 }),
        }
    }

    /// The index of a constant that the source mentions.
    pub fn constant_id(&mut self, constant: &Constant) -> ConstantId {
        let fresh = ConstantId(self.function.constants.len() as u32);
        let id = match constant {
            Constant::Global(symbol) => *self.globals.entry(symbol.clone()).or_insert(fresh),
            Constant::Class(name) => *self.classes.entry(name.clone()).or_insert(fresh),
            _ => fresh,
        };
        if id == fresh {
            let linked = self.codegen.constant(constant, self.span);
            self.function.constants.push(linked);
        }
        id
    }

    /// Loads a constant that the compiler has made up.
    pub fn load_generated(&mut self, dst: Reg, constant: Constant) {
        self.emit(Instr::Constant { dst, constant: ConstantId(self.function.constants.len() as u32), offset: 0 });
        self.function.constants.push(constant);
    }

    pub fn ivar_id(&mut self, name: &IvarName) -> IvarId {
        *self.ivars.entry(name.clone()).or_insert_with(|| {
            self.function.ivars.push(name.clone());
            IvarId(self.function.ivars.len() as u32 - 1)
        })
    }

    /// A size as an instruction's operand.
    pub fn byte_count(&mut self, size: u64) -> u32 {
        size.try_into().unwrap_or_else(|_| {
            self.error(Diagnostic::error(self.span, "this is larger than the limit of 4 GiB for a local value"));
            0
        })
    }
}
