//! Block literals: the layout of what they capture, and the code on both sides of it.

use std::rc::Rc;

use super::Codegen;
use super::address::{Address, Base};
use super::function::Role;
use super::generator::{Generator, slots};
use super::ownership::Want;
use super::place::Location;
use super::usage::{Captures, Usage};
use super::variable::Storage;
use crate::bytecode::{Access, BLOCK_HEADER_SIZE, BlockDefinition, BlockId, Constant, Instr, Layout, Reg, StrongField};
use crate::diagnostics::Diagnostic;
use crate::sema::tree::{BlockLiteral, Holding, Local, Repr};

/// The most bytes that a block can capture.
const CAPTURE_LIMIT: u64 = 1 << 30;

/// What a block captures.
#[derive(Default)]
pub struct Environment {
    captures: Vec<Capture>,
    /// The bytes that they take after the header.
    size: u32,
}

struct Capture {
    local: Local,
    offset: u32,
    uses: u32,
    /// Whether a heap block has a reference to the variable's object or box.
    is_strong: bool,
}

/// The references in a variable at `offset`, given whether it is one itself.
pub fn strong_fields(local: &Local, offset: u32, is_strong: bool) -> Vec<StrongField> {
    let offsets = if is_strong && !local.repr.is_aggregate() { &[0] } else { local.repr.strong_offsets() };
    let field = |inner: &u64| StrongField { offset: offset.saturating_add(*inner as u32), name: local.name.clone() };
    // An object's fields are released last first.
    offsets.iter().rev().map(field).collect()
}

impl Codegen<'_> {
    pub(super) fn block(
        &mut self,
        literal: &BlockLiteral,
        usage: &Usage,
        environment: &Environment,
    ) -> Rc<BlockDefinition> {
        let strong = environment.captures.iter().flat_map(|Capture { local, offset, is_strong, .. }| {
            let shared = local.is_shared.then(|| vec![StrongField { offset: *offset, name: local.name.clone() }]);
            shared.unwrap_or_else(|| strong_fields(local, *offset, *is_strong))
        });
        let layout = Layout { size: BLOCK_HEADER_SIZE + environment.size, strong: strong.collect() };
        let function = Rc::new(self.generate(&literal.function, usage, Role::Block(environment)));
        Rc::new(BlockDefinition { function, layout, encoding: literal.encoding.clone() })
    }
}

impl Generator<'_, '_> {
    pub fn block_literal(&mut self, literal: &Rc<BlockLiteral>, dst: Reg) {
        let Some(captures) = self.usage.captures(literal) else {
            let block = self.codegen.block(literal, self.usage, &Environment::default());
            return self.load_generated(dst, Constant::Block(block));
        };
        let environment = self.lay_out(captures);
        let block = BlockId(self.function.blocks.len() as u32);
        self.function.blocks.push(self.codegen.block(literal, self.usage, &environment));

        // In `b = ^{ b(); }`, the variable is read after the block is made.
        let reads_dst = captures.keys().any(|local| {
            matches!(self.variables.get(local), Some(Storage::Registers(first))
                if (first.index()..first.index() + slots(&local.repr)).contains(&dst.index()))
        });
        let made = if reads_dst { self.scratch() } else { dst };
        self.emit(match self.source.uses_arc {
            true => Instr::NewBlock { dst: made, block },
            false => Instr::NewStackBlock { dst: made, block },
        });
        for capture in &environment.captures {
            let address = Address { base: Base::Pointer(made), offset: capture.offset as i32 };
            self.with_scratch(|this| this.store_capture(capture, address));
        }
        self.copy(dst, made, 1);
    }

    /// Like clang, puts the most aligned first, so that there are no gaps.
    fn lay_out(&mut self, captures: &Captures) -> Environment {
        let size_of = |local: &Local| match local.repr {
            _ if local.is_shared => 8,
            Repr::Aggregate(_) => local.repr.size().next_multiple_of(8),
            _ => local.repr.size(),
        };
        let mut ordered: Vec<_> = captures.iter().collect();
        ordered.sort_by_key(|(local, _)| (std::cmp::Reverse(size_of(local).clamp(1, 8)), size_of(local) == 0));
        let mut environment = Environment::default();
        for (local, &uses) in ordered {
            if u64::from(environment.size).saturating_add(size_of(local)) > CAPTURE_LIMIT {
                self.error(Diagnostic::error(self.span, "this block captures more than the limit of 1 GiB"));
                break;
            }
            // Without ARC, copying a block retains every object that it has captured.
            let is_strong = local.repr.is_retainable() && (local.holding == Holding::Strong || !self.source.uses_arc);
            let offset = BLOCK_HEADER_SIZE + environment.size;
            environment.captures.push(Capture { local: local.clone(), offset, uses, is_strong });
            environment.size += size_of(local) as u32;
        }
        environment
    }

    fn store_capture(&mut self, capture: &Capture, address: Address) {
        let (local, owns) = (&capture.local, self.source.uses_arc);
        if let Some(&Storage::Boxed(shared)) = self.variables.get(local) {
            return self.emit_store(if owns { Access::Strong } else { Access::Word }, shared, address);
        }
        // A weak variable is copied as it is.
        let variable = Location { holding: Holding::Plain, ..self.location_of(local) };
        let spare = self.reserve(slots(&local.repr));
        if owns && capture.is_strong && local.repr == Repr::Object {
            let src = self.load(&variable, Want::Peek, spare);
            return self.emit_store(Access::Strong, src, address);
        }
        let retains = self.is_managed(&local.repr) && (capture.is_strong || local.repr.is_aggregate());
        let src = self.load(&variable, if retains { Want::Own } else { Want::Peek }, spare);
        self.store_plain(address, &local.repr, src);
    }

    /// Makes the captures of the running block its variables. Those that it uses much go to registers.
    pub fn open_environment(&mut self, environment: &Environment) {
        for Capture { local, offset, uses, .. } in &environment.captures {
            let address = Address { base: Base::Pointer(Reg(0)), offset: *offset as i32 };
            let storage = if local.is_shared {
                let shared = self.scratch();
                self.emit_load(Access::Word, shared, address);
                Storage::Boxed(shared)
            } else if *uses > 1 && !local.repr.is_aggregate() && !self.usage.facts(local).is_addressed {
                let register = self.scratch();
                self.load_plain(address, &local.repr, register);
                Storage::Registers(register)
            } else {
                Storage::Captured(address.offset)
            };
            self.variables.insert(local.clone(), storage);
        }
    }
}
