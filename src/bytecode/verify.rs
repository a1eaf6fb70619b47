//! Proves that a function stays inside its own registers, code and tables.
//!
//! The VM reads operands without bounds checks, and relies on this for every function that it links.

use super::{BLOCK_HEADER_SIZE, BOX_VALUE_OFFSET, FOR_IN_REGISTERS, LINK_REGISTERS};
use super::{Callee, Function, Instr, Label, Layout, Operand, Operator, Reg, Scalar, SiteId};

/// Why a function was refused. It always means a bug in the code generator.
#[derive(Debug)]
pub struct Malformed(pub String);

type Check = Result<(), &'static str>;

fn require(holds: bool, problem: &'static str) -> Check {
    if holds { Ok(()) } else { Err(problem) }
}

/// Verifies `function`. The functions of its blocks are verified on their own.
pub fn verify(function: &Function) -> Result<(), Malformed> {
    let mut verifier = Verifier { function, used_sites: vec![false; function.sites.len()] };
    verifier.tables().map_err(|problem| Malformed(format!("{}: {problem}", function.name)))?;
    function.code.iter().enumerate().try_for_each(|(index, &instr)| {
        let checked = verifier.instruction(instr);
        checked.map_err(|problem| Malformed(format!("{}, {index} {instr:?}: {problem}", function.name)))
    })
}

struct Verifier<'a> {
    function: &'a Function,
    used_sites: Vec<bool>,
}

impl Verifier<'_> {
    fn tables(&self) -> Check {
        let function = self.function;
        require(function.code.last().is_some_and(|last| last.is_terminator()), "runs off its end")?;
        require(function.spans.len() == function.code.len(), "needs one span for each instruction")?;
        self.registers(Reg(0), function.signature.incoming_slots())?;
        function.tables.iter().flat_map(|table| &table.targets).try_for_each(|&label| self.label(label))?;
        require(function.handlers.is_sorted_by(|a, b| a.end <= b.start), "handlers overlap")?;
        for handler in &function.handlers {
            self.label(handler.pad)?;
            self.registers(handler.exception, 1)?;
        }
        function.blocks.iter().try_for_each(|block| layout(&block.layout, BLOCK_HEADER_SIZE))?;
        function.boxes.iter().try_for_each(|shape| layout(shape, BOX_VALUE_OFFSET))
    }

    fn registers(&self, first: Reg, count: usize) -> Check {
        require(first.index() + count <= self.function.registers.into(), "register out of range")
    }

    fn label(&self, label: Label) -> Check {
        require(label.index() < self.function.code.len(), "label out of range")
    }

    fn operand(&self, operand: Operand) -> Check {
        let function = self.function;
        let (index, limit) = match operand {
            Operand::Reg(register) => return self.registers(register, 1),
            Operand::Label(label) => return self.label(label),
            Operand::Constant(id) => (id.index(), function.constants.len()),
            Operand::Site(id) => (id.index(), function.sites.len()),
            Operand::Ivar(id) => (id.index(), function.ivars.len()),
            Operand::Block(id) => (id.index(), function.blocks.len()),
            Operand::Box(id) => (id.index(), function.boxes.len()),
            Operand::Table(id) => (id.index(), function.tables.len()),
            Operand::Inlined(id) => (id.index(), function.inlined.len()),
            _ => return Ok(()),
        };
        require(index < limit, "index out of range")
    }

    fn instruction(&mut self, instr: Instr) -> Check {
        use Instr::*;
        let mut operands = Ok(());
        instr.for_each_operand(|_, operand| operands = operands.and_then(|()| self.operand(operand)));
        operands?;

        let function = self.function;
        let returns = |count| require(function.signature.result.slots() == count, "returns the wrong size");
        match instr {
            MoveMany { dst, src, count } => self.registers(dst.max(src), count.into()),
            ZeroMany { dst, count } | NewCollection { objects: dst, count, .. } => self.registers(dst, count.into()),
            LoadBytes { dst: first, size, .. } | StoreBytes { src: first, size, .. } => {
                self.registers(first, size.div_ceil(8) as usize)
            }
            Binary { operator, scalar, .. } | BinaryImm { operator, scalar, .. } => {
                let is_for_floats = matches!(operator, Operator::Add | Operator::Sub | Operator::Mul | Operator::Div);
                require(is_promoted(scalar) && (is_for_floats || !scalar.is_float()), "wrong type")
            }
            Unary { scalar, .. }
            | MulAdd { scalar, .. }
            | AddTo { scalar, .. }
            | AddToIndexed { scalar, .. }
            | AddToIvar { scalar, .. } => require(is_promoted(scalar), "wrong type"),
            Loop { scalar, .. } => require(is_promoted(scalar) && !scalar.is_float(), "wrong type"),
            JumpIfImm { scalar, .. } => require(!scalar.is_float(), "wrong type"),
            JumpUnless { scalar, .. } => require(scalar.is_float(), "wrong type"),
            Extract { shift, width, .. } | Insert { shift, width, .. } => {
                require(width > 0 && shift.saturating_add(width) <= 64, "bits out of range")
            }
            LoadGlobal { global, .. } | StoreGlobal { global, .. } => {
                require(matches!(function.constants[global.index()], super::Constant::Global(_)), "not a global")
            }
            PackArguments { src, first, .. } => {
                let packed = function.signature.parameters.get(first.into()..).ok_or("parameter out of range")?;
                self.registers(src, packed.iter().map(|kind| kind.slots()).sum())
            }
            ForInStart { state, .. } | ForInNext { state, .. } => self.registers(state, FOR_IN_REGISTERS.into()),
            Call { dst, window, site, .. } => self.call(dst, window, site, 0, |c| matches!(c, Callee::Function(_))),
            CallPointer { dst, window, site, .. } => self.call(dst, window, site, 0, |c| matches!(c, Callee::Indirect)),
            CallBlock { dst, window, site, .. } => self.call(dst, window, site, 1, |c| matches!(c, Callee::Indirect)),
            Send { dst, window, site, .. } => {
                self.call(dst, window, site, 2, |c| !matches!(c, Callee::Function(_) | Callee::Indirect))
            }
            Return { .. } | ReturnImm { .. } => returns(1),
            ReturnMany { src, count } => returns(count.into()).and(self.registers(src, count.into())),
            ReturnVoid {} => returns(0),
            Expect { .. } | MakeFrame { .. } | CallNative { .. } => Err("only for hot code"),
            _ => Ok(()),
        }
    }

    fn call(&mut self, dst: Reg, window: Reg, id: SiteId, implicit: usize, suits: fn(&Callee) -> bool) -> Check {
        let site = &self.function.sites[id.index()];
        require(!std::mem::replace(&mut self.used_sites[id.index()], true), "site used twice")?;
        require(suits(&site.callee), "wrong kind of site")?;
        require(window.0 >= LINK_REGISTERS, "no registers for the return link")?;
        require(site.signature.parameter_slots() >= implicit, "implicit parameters missing")?;
        self.registers(window, site.signature.parameter_slots())?;
        self.registers(dst, site.signature.result.slots())
    }
}

fn is_promoted(scalar: Scalar) -> bool {
    scalar.size() >= 4
}

fn layout(layout: &Layout, header: u32) -> Check {
    let mut offsets = layout.strong.iter().map(|field| field.offset);
    let inside = offsets.all(|offset| offset >= header && offset.saturating_add(8) <= layout.size);
    require(layout.size >= header && inside, "field outside its layout")
}
