//! Blocks in Apple's layout, and the boxes of `__block` variables.
//!
//! Each literal gets a hidden class that lists its captures as ivars, so a block dies like any object.

use std::rc::Rc;

use super::assembler::{ARGUMENT, Assembler, SELF, after, method_signature};
use super::dispatch::Role;
use super::routine::Routine;
use super::{Owned, Result, Vm, fault};
use crate::bytecode::{BLOCK_HEADER_SIZE, BlockDefinition, Callee, Instr, Kind, Layout, Signature};
use crate::memory::{Address, ClassId, Id, Region};
use crate::runtime::BlockHeader;

/// Where a block keeps its function.
pub(super) const INVOKE_OFFSET: u64 = 16;

const ONE_REFERENCE: u64 = 2;
const NEEDS_FREE: u64 = 1 << 24;
const HAS_COPY_DISPOSE: u64 = 1 << 25;
const IS_GLOBAL: u64 = 1 << 28;
const HAS_SIGNATURE: u64 = 1 << 30;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum BlockKind {
    Global,
    Stack,
    Heap,
}

impl Vm {
    /// The hidden class of the blocks that `definition` makes.
    pub(super) fn block_class(&mut self, definition: &BlockDefinition, kind: BlockKind) -> Result<ClassId> {
        let has_helpers = !definition.layout.strong.is_empty();
        let encoding =
            self.memory.allocate_lasting(Region::Literal, &[definition.encoding.as_bytes(), &[0]].concat())?;
        let helpers: &[u64] = if has_helpers { &[0, 0] } else { &[] };
        let descriptor = [&[0, definition.layout.size.into()], helpers, &[encoding.0, 0]].concat();
        let descriptor: Vec<u8> = descriptor.into_iter().flat_map(u64::to_le_bytes).collect();
        let header = BlockHeader {
            flags: HAS_SIGNATURE | if has_helpers { HAS_COPY_DISPOSE } else { 0 },
            invoke: self.new_function(definition.function.clone())?,
            descriptor: self.memory.allocate_lasting(Region::Global, &descriptor)?,
            copy_class: None,
        };
        let class = |vm: &mut Self, name, flags, copy_class| -> Result<ClassId> {
            let shown_as = vm.builtin_class(name)?;
            let class = vm.runtime.new_hidden_class(definition.function.name.clone(), shown_as, &definition.layout);
            vm.runtime[class].span = definition.function.span;
            vm.runtime[class].block = Some(BlockHeader { flags: header.flags | flags, copy_class, ..header });
            Ok(class)
        };
        if kind == BlockKind::Global {
            return class(self, "__NSGlobalBlock__", IS_GLOBAL, None);
        }
        let heap = class(self, "__NSMallocBlock__", NEEDS_FREE | ONE_REFERENCE, None)?;
        if kind == BlockKind::Heap { Ok(heap) } else { class(self, "__NSStackBlock__", 0, Some(heap)) }
    }

    pub(super) fn box_class(&mut self, layout: &Layout) -> Result<ClassId> {
        let shown_as = self.builtin_class("NSObject")?;
        let class = self.runtime.new_hidden_class("__block variable".into(), shown_as, layout);
        // No program sees a box, so what it does to NSObject must not reach it.
        (self.runtime[class].superclass, self.runtime[class].is_initialized) = (None, true);
        Ok(class)
    }

    /// An owned block or box, with its header filled in.
    #[inline(always)]
    pub(super) fn new_hidden(&mut self, id: ClassId) -> Result<Id> {
        let class = &self.runtime[id];
        let header = class.block.map_or([0; 3], |header| [header.flags, header.invoke.0, header.descriptor.0]);
        Ok(self.memory.allocate_with_header(id, class.object, class.instance_size(), header)?)
    }

    /// `None` unless `block` is on the stack.
    #[inline(always)]
    pub(super) fn class_of_copy(&self, block: Id) -> Option<ClassId> {
        self.runtime[self.memory.class_of(block)?].block?.copy_class
    }

    /// What `Block_copy` does. Any other object is just retained.
    pub fn copy_block(&mut self, block: Id) -> Result<Owned> {
        let Some(class) = self.class_of_copy(block) else { return self.retain(block).map(Owned) };
        let copy = self.new_hidden(class)?;
        let header = u64::from(BLOCK_HEADER_SIZE);
        let captures = self.runtime[class].instance_size() - header;
        self.memory.copy(copy.address().plus(header), block.address().plus(header), captures)?;
        for index in 0..self.runtime[class].strong_fields.len() {
            let field = copy.address().plus(self.runtime[class].strong_fields[index].offset.into());
            let Owned(held) = self.nested(|vm| vm.copy_block(Id(vm.memory.word(field)?)))?;
            self.memory.set_word(field, held.0)?;
        }
        Ok(Owned(copy))
    }

    /// The function of `block`.
    #[inline]
    pub fn block_function(&self, block: Id) -> Result<Address> {
        self.memory.word(block.address().plus(INVOKE_OFFSET)).map(Address).map_err(|_| match block.is_nil() {
            true => {
                fault("null pointer: calling a nil block").note("unlike a message to nil, this needs an `if` first")
            }
            false if self.memory.class_of(block).is_some() || block.is_tagged() => {
                fault(format!("invalid pointer: calling {block}, an object that is no block"))
            }
            false => self.not_an_object("calling", block),
        })
    }

    /// An IMP that calls `block` with `self` and the arguments. The caller keeps the block alive.
    pub fn imp_for_block(&mut self, block: Id) -> Result<Address> {
        let invoke = self.block_function(block)?;
        let callee = self.signature_of(invoke)?.ok_or_else(|| self.not_a_function(invoke))?;
        let mut site = Signature::new([Kind::Object; 2], callee.result);
        site.parameters.extend(callee.parameters.iter().skip(2));
        site.ownership = callee.ownership;
        let signature = Signature { ownership: site.ownership, ..method_signature(&site.parameters[2..], site.result) };

        let mut code = Assembler::new("imp_implementationWithBlock", signature);
        let (holder, dst) = (code.registers(1), code.registers(site.result.slots()));
        let window = code.window(site.parameter_slots());
        code.copy(after(window, 2), ARGUMENT, site.parameter_slots() - 2);
        code.emit(Instr::Immediate { dst: holder, bits: block.0 });
        let site = code.site(Callee::Indirect, site);
        code.emit(Instr::CallBlock { dst, window, argument: SELF, block: holder, site });
        code.ret(dst);
        self.new_routine(Routine::Compiled(code.finish(), Role::Glue))
    }

    pub(super) fn global_block(&mut self, definition: &Rc<BlockDefinition>) -> Result<Id> {
        let class = self.block_class(definition, BlockKind::Global)?;
        let block = self.new_hidden(class)?;
        self.memory.make_immortal(block);
        Ok(block)
    }
}
