//! Writes the bytecode of synthesised accessors, for ivars and for category properties alike.

use std::rc::Rc;

use super::assembler::{ARGUMENT, Assembler, SELF, after, method_signature};
use crate::bytecode::{Access, Callee, Function, Instr, Kind, Ownership, Reg, Signature, Storage};
use crate::memory::Id;

/// Where a property keeps its value.
#[derive(Clone, Copy)]
pub(super) enum Home {
    Ivar {
        offset: i32,
    },
    /// Side storage: that of the receiver, or of `owner` for a class property.
    Side {
        slot: u32,
        owner: Option<Id>,
    },
}

pub(super) struct Stored {
    pub home: Home,
    pub kind: Kind,
    pub storage: Storage,
    pub returns_retained: bool,
    /// The words of a struct in side storage that own an object.
    pub strong_words: Vec<u32>,
}

impl Stored {
    fn plain_access(&self) -> Access {
        match (self.kind, self.home) {
            (Kind::Scalar(scalar), Home::Ivar { .. }) => scalar.access(),
            _ => Access::Word,
        }
    }

    fn holder(&self, code: &mut Assembler) -> Reg {
        let Home::Side { owner: Some(class), .. } = self.home else { return SELF };
        let holder = code.registers(1);
        code.emit(Instr::Immediate { dst: holder, bits: class.0 });
        holder
    }

    /// Each word with its access: `whole` for a single value, and `Strong` for an object in a struct.
    fn words(&self, whole: Access) -> impl Iterator<Item = (u32, Access)> {
        (0..self.kind.slots() as u32).map(move |word| match self.kind {
            Kind::Struct(_) if self.strong_words.contains(&word) => (word, Access::Strong),
            Kind::Struct(_) => (word, Access::Word),
            _ => (word, whole),
        })
    }

    /// A strong getter returns its object unowned, so that manual callers see no retain.
    pub fn getter(&self, name: &str) -> Rc<Function> {
        let (ownership, access) = match (self.returns_retained, self.storage) {
            (true, Storage::Weak) => (Ownership::Retained, Access::Weak),
            (true, _) => (Ownership::Retained, Access::Strong),
            (false, Storage::Weak) => (Ownership::Owned, Access::Weak),
            (false, _) => (Ownership::Unowned, self.plain_access()),
        };
        let mut code = Assembler::new(name, Signature { ownership, ..method_signature(&[], self.kind) });
        let object = self.holder(&mut code);
        let dst = code.registers(self.kind.slots());
        match (self.home, self.kind) {
            (Home::Ivar { offset }, Kind::Struct(size)) => {
                code.emit(Instr::LoadBytes { dst, address: object, offset, size })
            }
            (Home::Ivar { offset }, _) => code.emit(Instr::Load { access, dst, address: object, offset }),
            (Home::Side { slot, .. }, _) => self.words(access).for_each(|(word, access)| {
                code.emit(Instr::LoadSide { access, dst: after(dst, word as usize), object, slot: slot + word });
            }),
        }
        code.ret(dst);
        code.finish()
    }

    pub fn setter(&self, name: &str) -> Rc<Function> {
        let mut code = Assembler::new(name, method_signature(&[self.kind], Kind::Void));
        let (src, object) = (ARGUMENT, self.holder(&mut code));
        let access = match self.storage {
            Storage::Assign => self.plain_access(),
            Storage::Strong => Access::Strong,
            Storage::Weak => Access::Weak,
            Storage::Copy => {
                let copy = Signature { ownership: Ownership::Retained, ..method_signature(&[], Kind::Object) };
                let (window, site) = (code.window(3), code.site(Callee::Message("copy".into()), copy));
                code.emit(Instr::Send { dst: src, window, argument: src, receiver: src, site });
                Access::Owned
            }
        };
        match (self.home, self.kind) {
            (Home::Ivar { offset }, Kind::Struct(size)) => {
                code.emit(Instr::StoreBytes { src, address: object, offset, size })
            }
            (Home::Ivar { offset }, _) => code.emit(Instr::Store { access, src, address: object, offset }),
            (Home::Side { slot, .. }, _) => self.words(access).for_each(|(word, access)| {
                code.emit(Instr::StoreSide { access, src: after(src, word as usize), object, slot: slot + word });
            }),
        }
        code.ret(src);
        code.finish()
    }
}
