//! Finding, reading and writing places: in registers, in memory, or behind a getter and setter.

use super::address::{Address, Base};
use super::assign::Before;
use super::generator::{Generator, nth, slots};
use super::ownership::Want;
use super::packed::Bits;
use super::property::Messages;
use super::variable::Storage;
use crate::bytecode::{Access, Constant, Instr, Reg};
use crate::diagnostics::Diagnostic;
use crate::sema::tree::{BitField, Expr, Holding, Place, PlaceKind, Repr};

/// A place whose operands have been evaluated.
#[derive(Clone)]
pub struct Location<'a> {
    pub spot: Spot<'a>,
    pub repr: &'a Repr,
    pub holding: Holding,
    pub bits: Option<BitField>,
}

/// Where the value of a place is.
#[derive(Clone, Copy)]
pub enum Spot<'a> {
    /// Registers that hold the value just as an expression would.
    Whole(Reg),
    /// At a byte offset in the struct that the registers hold.
    Packed(Reg, u64),
    Memory(Address),
    Accessors(Messages<'a>),
}

impl Generator<'_, '_> {
    pub fn locate<'p>(&mut self, place: &'p Place) -> Location<'p> {
        let spot = self.at(place.span, |this| match &place.kind {
            PlaceKind::Local(local) => this.spot_of(local),
            PlaceKind::Global(symbol) => {
                Spot::Memory(Base::Global(this.constant_id(&Constant::Global(symbol.clone()))).into())
            }
            PlaceKind::Deref(pointer) => Spot::Memory(this.pointee(pointer)),
            PlaceKind::Member(base, offset) => {
                let whole = this.locate(base).spot;
                this.member(whole, *offset, &place.repr, place.bits)
            }
            PlaceKind::Ivar(object, name) => {
                let object = this.operand(object, Want::Peek);
                Spot::Memory(Base::Ivar(object, this.ivar_id(name)).into())
            }
            PlaceKind::Temporary(value) => {
                let first = this.reserve(slots(&value.repr));
                this.evaluate_into(value, Want::Peek, first);
                Spot::Whole(first)
            }
            PlaceKind::Accessors(accessors) => Spot::Accessors(this.messages(accessors, None)),
        });
        Location { spot, repr: &place.repr, holding: place.holding, bits: place.bits }
    }

    pub fn member<'p>(&mut self, whole: Spot<'p>, offset: u64, repr: &Repr, bits: Option<BitField>) -> Spot<'p> {
        if bits.is_some_and(|field| field.shift + field.width > 64) {
            self.error(Diagnostic::error(self.span, "this packed bit-field spans more than the limit of 8 bytes"));
        }
        match whole {
            Spot::Memory(address) => Spot::Memory(self.displaced(address, offset as i64)),
            Spot::Whole(first) => in_registers(first, offset, repr, bits),
            Spot::Packed(first, start) => in_registers(first, start + offset, repr, bits),
            Spot::Accessors(_) => whole,
        }
    }

    /// The first register of the variable that `place` is, if it lives in registers.
    pub fn variable_register(&self, place: &Place) -> Option<Reg> {
        match self.variables.get(place.as_local()?)? {
            Storage::Registers(first) => Some(*first),
            _ => None,
        }
    }

    /// The registers that are `place` and nothing else, if there are any.
    pub fn register_of(&self, place: &Place) -> Option<Reg> {
        let PlaceKind::Member(base, offset) = &place.kind else { return self.variable_register(place) };
        match in_registers(self.register_of(base)?, *offset, &place.repr, place.bits) {
            Spot::Whole(register) => Some(register),
            _ => None,
        }
    }

    pub fn address_of(&mut self, place: &Place) -> Address {
        match &place.kind {
            PlaceKind::Temporary(value) => self.spill(value),
            PlaceKind::Member(base, offset) => {
                let whole = self.address_of(base);
                self.displaced(whole, *offset as i64)
            }
            _ => match self.locate(place).spot {
                Spot::Memory(address) => address,
                _ => self.spill(&place.clone().read()),
            },
        }
    }

    /// Gives a value memory of its own, which borrows the objects in it from the full expression.
    pub fn spill(&mut self, value: &Expr) -> Address {
        let early = self.hoisted.as_ref().and_then(|hoisted| hoisted.memory_for(value));
        let dst = early.unwrap_or_else(|| self.new_memory(value.repr.size()));
        self.with_scratch(|this| {
            if this.is_managed(&value.repr) {
                let src = this.operand(value, Want::Keep);
                this.store_plain(dst.into(), &value.repr, src);
            } else {
                let spot = Spot::Memory(dst.into());
                let location = Location { spot, repr: &value.repr, holding: Holding::Plain, bits: None };
                this.initialize(&location, value, if early.is_none() { Before::Zeros } else { Before::Anything });
            }
        });
        dst.into()
    }

    pub fn read(&mut self, place: &Place, want: Want, dst: Reg) -> Reg {
        let location = self.locate(place);
        let src = self.load(&location, want, dst);
        if place.holding == Holding::Weak && !self.source.uses_arc {
            self.emit(Instr::Autorelease { src });
        }
        src
    }

    /// Says where the value is: in `dst`, or still in its own register. It is owned if `want` is `Own`,
    /// as it always is when it comes from a weak place or, under ARC, a getter.
    pub fn load(&mut self, location: &Location, want: Want, dst: Reg) -> Reg {
        let Location { repr, holding, bits, .. } = *location;
        let src = match location.spot {
            Spot::Accessors(messages) => {
                self.send_getter(messages, repr, dst);
                return dst;
            }
            Spot::Memory(address) if holding == Holding::Weak || want == Want::Own && *repr == Repr::Object => {
                self.emit_load(if holding == Holding::Weak { Access::Weak } else { Access::Strong }, dst, address);
                return dst;
            }
            Spot::Memory(address) => {
                match bits {
                    Some(BitField { shift, width, unit }) => {
                        self.load_bytes(address, unit.into(), dst);
                        self.emit(Instr::Extract { signed: repr.scalar().is_signed(), dst, src: dst, shift, width });
                    }
                    None => self.load_plain(address, repr, dst),
                }
                dst
            }
            Spot::Whole(register) => register,
            Spot::Packed(first, offset) => {
                self.unpack(Bits::of_member(first, offset, repr, bits), repr, dst);
                dst
            }
        };
        match (holding, want) {
            (Holding::Weak, _) => self.emit(Instr::LoadWeak { dst, src }),
            (_, Want::Own) => self.retain(dst, src, repr),
            _ => return src,
        }
        dst
    }

    /// What a store to a place of this kind would best be given.
    pub fn want_for(&self, repr: &Repr, holding: Holding) -> Want {
        let owns = matches!(holding, Holding::Strong | Holding::Autoreleasing) || repr.is_aggregate();
        if owns && self.is_managed(repr) { Want::Own } else { Want::Peek }
    }

    /// Replaces the value at `location` with `src`, which was evaluated with the want `given`.
    pub fn store(&mut self, location: &Location, mut src: Reg, given: Want) {
        let Location { spot, repr, holding, .. } = *location;
        if let Spot::Accessors(messages) = spot {
            return self.send_setter(messages, repr, src);
        }
        let owns = self.want_for(repr, holding) == Want::Own;
        if owns && given != Want::Own {
            if let (Spot::Memory(address), Repr::Object, Holding::Strong) = (spot, repr, holding) {
                return self.emit_store(Access::Strong, src, address);
            }
            let owned = self.reserve(slots(repr));
            self.retain(owned, src, repr);
            src = owned;
        }
        match (spot, holding) {
            (Spot::Whole(dst), Holding::Strong) if owns => self.emit(Instr::Assign { dst, src }),
            (Spot::Memory(address), Holding::Strong) if owns => self.emit_store(Access::Owned, src, address),
            _ if owns && repr.is_aggregate() => self.scoped(|this| {
                let old = this.reserve(slots(repr));
                let current = this.load(location, Want::Peek, old);
                this.copy(old, current, slots(repr));
                this.overwrite(location, src);
                this.release_later(old, repr);
            }),
            _ => self.overwrite(location, src),
        }
    }

    /// Stores `src`, evaluated as `want_for` says, without releasing what was there.
    pub fn overwrite(&mut self, location: &Location, src: Reg) {
        let Location { spot, repr, holding, bits } = *location;
        if holding == Holding::Autoreleasing && self.is_managed(repr) {
            self.emit(Instr::Autorelease { src });
        }
        match (spot, bits) {
            (Spot::Accessors(messages), _) => self.send_setter(messages, repr, src),
            (Spot::Whole(dst), _) if holding == Holding::Weak => self.emit(Instr::MakeWeak { dst, src }),
            (Spot::Whole(dst), _) => self.copy(dst, src, slots(repr)),
            (Spot::Packed(first, offset), _) => self.pack(Bits::of_member(first, offset, repr, bits), src),
            (Spot::Memory(address), _) if holding == Holding::Weak => self.emit_store(Access::Weak, src, address),
            (Spot::Memory(address), Some(BitField { shift, width, unit })) => {
                let dst = self.scratch();
                self.load_bytes(address, unit.into(), dst);
                self.emit(Instr::Insert { dst, src, shift, width });
                self.store_bytes(address, unit.into(), dst);
            }
            (Spot::Memory(address), None) => self.store_plain(address, repr, src),
        }
    }
}

fn in_registers(first: Reg, offset: u64, repr: &Repr, bits: Option<BitField>) -> Spot<'static> {
    if bits.is_none() && offset.is_multiple_of(8) && repr.size().is_multiple_of(8) {
        Spot::Whole(nth(first, offset as usize / 8))
    } else {
        Spot::Packed(first, offset)
    }
}
