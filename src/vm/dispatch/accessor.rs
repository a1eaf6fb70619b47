//! Recognises the methods that are nothing but accessors, synthesised or written by hand.

use super::handlers::shortcuts::{Direction, Shortcut};
use crate::bytecode::{Access, Instr, Ownership, Reg};
use crate::memory::Address;
use crate::vm::assembler::{ARGUMENT, SELF};
use crate::vm::routine::Routine;
use crate::vm::{Result, SignatureId, Vm, adapter};

fn struct_words(size: u32) -> Option<u32> {
    Some(size / 8).filter(|words| size.is_multiple_of(8) && Shortcut::STRUCT_WORDS.contains(words))
}

fn recognise(code: &[Instr]) -> Option<Shortcut> {
    use Instr::*;
    let returns = |dst: Reg| matches!(code[1], Return { src } | ReturnMany { src, .. } if src == dst);
    let [first, Return { .. } | ReturnMany { .. } | ReturnVoid {}] = *code else { return None };
    Some(match (first, code[1] == ReturnVoid {}) {
        (Load { access, dst, address: SELF, .. } | LoadIvar { access, dst, object: SELF, .. }, _) if returns(dst) => {
            Shortcut::Ivar(Direction::Get, access)
        }
        (LoadSide { access, dst, object: SELF, .. }, _) if returns(dst) => Shortcut::Side(Direction::Get, access),
        (LoadBytes { dst, address: SELF, size, .. }, _) if returns(dst) => Shortcut::GetWords(struct_words(size)?),
        (Store { access, src: ARGUMENT, address: SELF, .. }, true)
        | (StoreIvar { access, src: ARGUMENT, object: SELF, .. }, true) => Shortcut::Ivar(Direction::Set, access),
        (StoreSide { access, src: ARGUMENT, object: SELF, .. }, true) => Shortcut::Side(Direction::Set, access),
        (StoreBytes { src: ARGUMENT, address: SELF, size, .. }, true) => Shortcut::SetWords(struct_words(size)?),
        _ => return None,
    })
}

impl Vm {
    /// How a site of these types does without a frame what the method at `imp` does, with the offset or slot.
    pub(super) fn shortcut(&mut self, imp: Address, signature: SignatureId) -> Result<Option<(Shortcut, u32)>> {
        use Instr::*;
        let Routine::Linked(code) = self.routine(imp)? else { return Ok(None) };
        let (site, function) = (self.signature(signature), &code.function);
        let fits = adapter::fits(&site, &function.signature) && adapter::result_kind_fits(&site, &function.signature);
        let Some(mut shortcut) = recognise(&function.code).filter(|_| fits) else { return Ok(None) };
        let result_words = match shortcut {
            Shortcut::GetWords(words) => words,
            Shortcut::Ivar(Direction::Get, _) | Shortcut::Side(Direction::Get, _) => 1,
            _ => 0,
        };
        match (site.ownership == Ownership::Owned, function.signature.ownership == Ownership::Owned, &mut shortcut) {
            _ if result_words != u32::from(signature.result_slots) => return Ok(None),
            (true, false, Shortcut::Ivar(_, access @ Access::Word) | Shortcut::Side(_, access @ Access::Word)) => {
                *access = Access::Strong
            }
            (wants, gives, _) if wants != gives => return Ok(None),
            _ => {}
        }
        let field = match function.code[0] {
            Load { offset, .. } | Store { offset, .. } | LoadBytes { offset, .. } | StoreBytes { offset, .. } => {
                offset as u32
            }
            LoadIvar { ivar, offset, .. } | StoreIvar { ivar, offset, .. } => {
                self.ivar_offset(&function.ivars[ivar.index()], code.role)?.wrapping_add_signed(offset)
            }
            LoadSide { slot, .. } | StoreSide { slot, .. } => slot,
            _ => return Ok(None),
        };
        Ok(Some((shortcut, field)))
    }
}
