//! Assignment, initialisation and the operators that update a place.
//!
//! As in clang, the right side is evaluated before the place, but after the receiver of a setter.

use super::address::Base;
use super::arithmetic::Right;
use super::generator::{Generator, slots};
use super::loops::Invariant;
use super::ownership::{Want, may_contain, peel};
use super::place::{Location, Spot};
use super::term::{Term, keeps_bits};
use crate::bytecode::{Instr, Operator, Reg, Scalar};
use crate::sema::tree::{Expr, ExprKind, Holding, Node, Place, PlaceKind, Repr, StepKind, Update};

/// Whether anything reads the value of an assignment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Used,
    Discarded,
}

/// What a place holds before it is initialised.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Before {
    Zeros,
    Anything,
}

impl Generator<'_, '_> {
    /// Says where the assigned value is, if that is used.
    pub fn assign(&mut self, place: &Place, value: &Expr, outcome: Outcome) -> Reg {
        let is_used = outcome == Outcome::Used;
        if let PlaceKind::Accessors(accessors) = &place.kind {
            let messages = self.messages(accessors, Some(value));
            let src = self.operand(value, Want::Keep);
            self.send_setter(messages, &place.repr, src);
            return src;
        }
        let mut want = self.want_for(&place.repr, place.holding);
        let variable = self.register_of(place);
        if let Some(dst) = variable {
            let is_plain = want == Want::Peek && place.holding != Holding::Weak;
            if is_plain && !may_build_on(place, value) {
                self.evaluate_into(value, want, dst);
                return dst;
            }
            if place.holding == Holding::Strong && self.try_reinitialize(dst, value) {
                return dst;
            }
        } else if !is_used && want == Want::Peek && self.try_assign_in_memory(place, value) {
            return self.result;
        } else if peel(value).repr == Repr::Object && !self.gives_reference(value, Want::Peek) {
            // A store to memory can retain by itself.
            want = Want::Peek;
        }

        let top = self.top;
        let mut src = match narrowed(place, value).filter(|_| !is_used && variable.is_none()) {
            Some(wide) => self.term_operand(wide),
            None => self.operand(value, want),
        };
        if src.index() < top && slots(&place.repr) == 1 {
            src = self.detach(src, [Node::Place(place)]);
        }
        let protection = if want == Want::Own { self.protect(src, &place.repr) } else { Vec::new() };
        let location = self.locate(place);
        self.withdraw_cleanups(&protection);
        self.at(place.span, |this| this.store(&location, src, want));
        if is_used { self.as_stored(&location, src) } else { src }
    }

    /// Assigns a large struct without passing it through registers, if that can be done.
    fn try_assign_in_memory(&mut self, place: &Place, value: &Expr) -> bool {
        if !self.is_bulky(place) {
            return false;
        }
        if let Some(source) = value.as_place().filter(|source| self.is_bulky(source)) {
            let from = self.address_of(source);
            let from = self.pointer_to(from);
            let from = self.detach(from, [Node::Place(place)]);
            let to = self.address_of(place);
            self.copy_bytes(to, from, place.repr.size());
        } else if value.is_constant() {
            let location = self.locate(place);
            self.initialize(&location, value, Before::Anything);
        } else if matches!(value.kind, ExprKind::Aggregate(_)) {
            // The parts may read the place, so they are put together elsewhere.
            self.scoped(|this| {
                this.push_memory_mark();
                let from = this.spill(value);
                let (from, to) = (this.pointer_to(from), this.address_of(place));
                this.copy_bytes(to, from, place.repr.size());
            });
        } else {
            return false;
        }
        true
    }

    /// Gives `location` its first value.
    pub fn initialize(&mut self, location: &Location, value: &Expr, before: Before) {
        let want = self.want_for(location.repr, location.holding);
        let source = value.as_place().filter(|source| want == Want::Peek && self.is_bulky(source));
        self.with_scratch(|this| match (location.spot, &value.kind, source) {
            (Spot::Memory(_), ExprKind::Bits(0), _) if before == Before::Zeros => {}
            (Spot::Memory(address), ExprKind::Aggregate(_) | ExprKind::Data(_), _) => {
                this.build_in_memory(value, address, before);
            }
            (Spot::Memory(to), _, Some(source)) => {
                let from = this.address_of(source);
                let from = this.pointer_to(from);
                this.copy_bytes(to, from, value.repr.size());
            }
            (Spot::Whole(dst), ..) if matches!(location.holding, Holding::Plain | Holding::Strong) => {
                this.evaluate_into(value, want, dst);
            }
            _ => {
                let src = this.operand(value, want);
                this.overwrite(location, src);
            }
        });
    }

    /// The value that `location` has after `src` is stored, which a bit-field may have cut.
    fn as_stored(&mut self, location: &Location, src: Reg) -> Reg {
        let Some(field) = location.bits else { return src };
        let (dst, signed) = (self.scratch(), location.repr.scalar().is_signed());
        self.emit(Instr::Extract { signed, dst, src, shift: 0, width: field.width });
        dst
    }

    /// Says where the result is, if there is a `dst` to want it.
    pub fn update(&mut self, update: &Update, dst: Option<Reg>) -> Reg {
        let Update { ref place, operator, scalar, ref operand, is_postfix } = *update;
        let (location, right) = if let PlaceKind::Accessors(accessors) = &place.kind {
            let spot = Spot::Accessors(self.messages(accessors, Some(operand)));
            let location = Location { spot, repr: &place.repr, holding: Holding::Plain, bits: None };
            (location, self.right_operand(operator, scalar, operand))
        } else {
            let right = match self.right_operand(operator, scalar, operand) {
                Right::Register(register) => Right::Register(self.detach(register, [Node::Place(place)])),
                other => other,
            };
            (self.locate(place), right)
        };

        if dst.is_none() && self.at(place.span, |this| this.try_add_in_memory(update, &location, right)) {
            return self.result;
        }
        let (loaded, spare) = (self.scratch(), self.scratch());
        let mut old = self.at(place.span, |this| this.load(&location, Want::Peek, loaded));
        let new = if let Spot::Whole(variable) = location.spot { variable } else { spare };
        if is_postfix && let Some(dst) = dst.filter(|_| old == new) {
            // In `i = i++`, `dst` is the variable itself.
            let saved = if dst == old { loaded } else { dst };
            self.copy(saved, old, 1);
            old = saved;
        }
        let own = place.repr.scalar();
        let left = self.convert(own, scalar, spare, old);
        let is_cut_by_store = dst.is_none() && matches!(location.spot, Spot::Memory(_)) && is_truncation(scalar, own);
        if keeps_bits(scalar, own) || is_cut_by_store {
            self.binary(operator, scalar, new, left, right);
        } else {
            self.binary(operator, scalar, spare, left, right);
            self.convert(scalar, own, new, spare);
        }
        self.at(place.span, |this| this.overwrite(&location, new));
        match dst {
            Some(_) if !is_postfix => self.as_stored(&location, new),
            _ => old,
        }
    }

    /// Does `+=` or `-=` with one check of the address rather than two, if there is an instruction for that.
    fn try_add_in_memory(
        &mut self,
        &Update { operator, scalar, .. }: &Update,
        location: &Location,
        right: Right,
    ) -> bool {
        let (Spot::Memory(address), None, Operator::Add | Operator::Sub) = (location.spot, location.bits, operator)
        else {
            return false;
        };
        // A global needs no check.
        if location.repr.scalar() != scalar || matches!(address.base, Base::Global(_)) {
            return false;
        }
        let src = match right {
            Right::Register(register) => register,
            Right::Bits(bits) => self.invariant(Invariant::Bits(bits)),
            Right::Product(left, factor) => {
                let product = self.scratch();
                self.binary(Operator::Mul, scalar, product, left, Right::Register(factor));
                product
            }
            Right::Scaled(..) => return false,
        };
        self.emit_add_to(operator == Operator::Sub, scalar, src, address);
        true
    }
}

/// Whether evaluating the aggregate `value` straight into `place` might read what it has just written.
fn may_build_on(place: &Place, value: &Expr) -> bool {
    let variable = place.root().as_local();
    place.repr.is_aggregate()
        && value.as_place().is_none()
        && may_contain([Node::Expr(value)], |node| matches!(node, Node::Place(other) if other.as_local() == variable))
}

fn is_truncation(from: Scalar, to: Scalar) -> bool {
    !from.is_float() && !to.is_float() && to != Scalar::Bool && to.size() <= from.size()
}

/// `value` without a last conversion that storing it in `place` would do anyway.
fn narrowed<'a>(place: &Place, value: &'a Expr) -> Option<Term<'a>> {
    match Term::from(value).split()? {
        (wide, StepKind::Convert(from, to)) if *to == place.repr && is_truncation(from.scalar(), to.scalar()) => {
            Some(wide)
        }
        _ => None,
    }
}
