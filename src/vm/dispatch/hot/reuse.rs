//! Finds a value in the register that it has been put in before, so that it is not loaded or computed again.

use super::Shapes;
use super::facts::Value;
use super::plan::pointer_of;
use super::segment::Segment;
use crate::bytecode::{Access, Instr, Reg};
use crate::vm::dispatch::handlers::quick::QuickMethod;

const MOST_CONTENTS: usize = 32;
/// Stands for an operand that does not matter.
pub const NOWHERE: Reg = Reg(u16::MAX);

/// What this segment has really put in a register. Unlike a `Fact`, it does not pass to the next, and it stays
/// true while the register should hold some other value that is still unwritten.
#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Constant(u64),
    Computed(Instr),
    /// With the classes that its object was checked for.
    Loaded(Instr, Option<Shapes>),
    /// Likewise for a method that changes nothing, with its receiver and argument.
    Answered(&'static QuickMethod, [Reg; 2], Shapes),
}

impl Content {
    /// `None` unless the result of `instr` depends on nothing but the registers that it names.
    pub fn computed_by(instr: Instr) -> Option<Self> {
        use Instr::*;
        let is_pure = matches!(instr, Binary { .. } | BinaryImm { .. } | MulAdd { .. } | Unary { .. })
            || matches!(instr, Convert { .. } | AddScaled { .. });
        is_pure.then(|| Self::Computed(instr.writing_to(NOWHERE)))
    }

    /// The register that a load or store leaves with the value of its place, and that value.
    pub fn accessed_by(instr: Instr, shapes: Option<Shapes>) -> Option<(Reg, Self)> {
        use Instr::*;
        let (dst, word) = (NOWHERE, Access::Word);
        let plain = |access| if matches!(access, Access::Strong | Access::Owned) { word } else { access };
        let (holder, load) = match instr {
            Load { access, dst: holder, address, offset } if access != Access::Weak => {
                (holder, Load { access: plain(access), dst, address, offset })
            }
            LoadIndexed { access, dst: holder, address, index, scale, offset } if access != Access::Weak => {
                (holder, LoadIndexed { access: plain(access), dst, address, index, scale, offset })
            }
            Store { access, src, address, offset } if plain(access) == word => {
                (src, Load { access: word, dst, address, offset })
            }
            LoadSide { access, dst: holder, object, slot } | StoreSide { access, src: holder, object, slot }
                if plain(access) == word =>
            {
                (holder, LoadSide { access: word, dst, object, slot })
            }
            _ => return None,
        };
        Some((holder, Self::Loaded(load, shapes)))
    }

    fn depends_on(self, register: Reg) -> bool {
        match self {
            Self::Constant(_) => false,
            Self::Computed(instr) | Self::Loaded(instr, _) => instr.names(register),
            Self::Answered(_, operands, _) => operands.contains(&register),
        }
    }
}

impl Segment {
    pub fn written_constant(&self, register: Reg) -> Option<u64> {
        self.contents.iter().find_map(|&(holder, content)| match content {
            Content::Constant(bits) if holder == register => Some(bits),
            _ => None,
        })
    }

    /// Gives `dst` the `wanted` value, if some register has it.
    pub fn try_reuse(&mut self, dst: Reg, wanted: Content) -> bool {
        self.pay_where(|register| register == dst);
        let is_match = |content| match (content, wanted) {
            (Content::Loaded(load, _), Content::Loaded(sought, shapes)) if load == sought && content != wanted => {
                shapes.is_none() || pointer_of(load).and_then(|object| self.facts.shapes(object)) == shapes
            }
            _ => content == wanted,
        };
        let is_usable = |holder| holder == dst || self.facts.unwritten(holder).is_none();
        let found = self.contents.iter().rfind(|&&(holder, content)| is_match(content) && is_usable(holder)).copied();
        found.map(|(holder, _)| self.defer(dst, Value::Copy(holder))).is_some()
    }

    /// Due once the instruction that made `content` has been emitted.
    pub fn remember(&mut self, holder: Reg, content: Content) {
        if !content.depends_on(holder) {
            self.contents.drain(..self.contents.len().saturating_sub(MOST_CONTENTS));
            self.contents.push((holder, content));
        }
    }

    pub fn forget_contents_of(&mut self, register: Reg) {
        self.contents.retain(|&(holder, content)| holder != register && !content.depends_on(register));
    }

    pub fn move_contents(&mut self, from: Reg, to: Reg) {
        self.contents.iter_mut().filter(|(holder, _)| *holder == from).for_each(|(holder, _)| *holder = to);
    }

    /// Due after a method that changes something.
    pub fn forget_memory(&mut self) {
        self.contents.retain(|(_, content)| matches!(content, Content::Constant(_) | Content::Computed(_)));
    }

    /// Forgets the loads whose place `instr` may write.
    pub fn forget_overwritten(&mut self, instr: Instr) {
        use Instr::*;
        let facts = &self.facts;
        let is_kept = |load: Instr| match (instr, load) {
            (StoreSide { slot, .. }, LoadSide { slot: other, .. }) => slot != other,
            (StoreSide { .. }, _) | (_, LoadSide { .. }) => true,
            (Expect { .. } | Release { .. } | PushPool { .. }, _) => true,
            _ if !instr.written().is_empty() || instr.target().is_some() => true,
            // Pointers may overlap in any way, but two objects are the same or apart.
            _ => field_of(instr).zip(field_of(load)).is_some_and(|((first, written), (second, read))| {
                let is_object = |register| facts.unwritten(register).is_none() && facts.shapes(register).is_some();
                let are_aligned = first == second || is_object(first) && is_object(second);
                are_aligned && (written.end <= read.start || read.end <= written.start)
            }),
        };
        self.contents.retain(|&(_, content)| !matches!(content, Content::Loaded(load, _) if !is_kept(load)));
    }
}

/// The pointer of an access at a fixed offset, and the bytes that it reaches.
fn field_of(instr: Instr) -> Option<(Reg, std::ops::Range<i64>)> {
    let (address, offset, size) = match instr {
        Instr::Load { access, address, offset, .. } | Instr::Store { access, address, offset, .. } => {
            (address, offset, access.size())
        }
        Instr::AddTo { scalar, address, offset, .. } => (address, offset, scalar.size()),
        Instr::StoreBytes { address, offset, size, .. } => (address, offset, size),
        _ => return None,
    };
    Some((address, i64::from(offset)..i64::from(offset) + i64::from(size)))
}
