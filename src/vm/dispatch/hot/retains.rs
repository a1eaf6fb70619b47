//! Drops pairs of retains and releases that have nothing loud between them.

use super::facts::Fact;
use super::segment::Segment;
use crate::bytecode::{Access, Instr, Reg};
use crate::vm::dispatch::handlers::guarded;

/// What an instruction does to `Fact::Owed`.
pub enum Debt {
    Made(Reg),
    Paid(Reg),
    Unchanged,
}

impl Segment {
    pub fn can_owe(&self) -> bool {
        self.liberties.owing_retains && self.facts.have_room()
    }

    /// Whether what `register` holds after the present instruction may be released.
    pub fn is_released(&mut self, register: Reg) -> bool {
        let next = self.next.clone().or_else(|| Some(self.place.inlined()?.call.after(1)));
        next.is_some_and(|next| self.foresight.is_released(&next, register))
    }

    fn should_owe(&mut self, register: Reg) -> bool {
        self.can_owe() && self.is_released(register)
    }

    /// Changes a load or store to owe its retain, or to make one that is owed.
    pub fn move_retain(&mut self, instr: &mut Instr) -> Debt {
        use Instr::*;
        let (access, changed, debt) = match instr {
            Load { access, dst, .. } | LoadIndexed { access, dst, .. } | LoadSide { access, dst, .. } => match access {
                // A dead object must be noticed, either by its next use or here.
                Access::Strong | Access::Owned if self.should_owe(*dst) => {
                    (access, if self.is_followed(*dst) { Access::Word } else { Access::Owned }, Debt::Made(*dst))
                }
                Access::Owned => (access, Access::Strong, Debt::Unchanged),
                _ => return Debt::Unchanged,
            },
            Store { access, src, .. } | StoreIndexed { access, src, .. } | StoreSide { access, src, .. } => {
                match (*access, self.facts.holds(*src, Fact::Owed)) {
                    (Access::Owned, true) => (access, Access::Strong, Debt::Paid(*src)),
                    (Access::Strong, false) if self.should_owe(*src) => (access, Access::Owned, Debt::Made(*src)),
                    _ => return Debt::Unchanged,
                }
            }
            _ => return Debt::Unchanged,
        };
        *access = changed;
        debt
    }

    /// Due once the instruction that `move_retain` changed has been emitted.
    pub fn record(&mut self, debt: Debt) {
        match debt {
            Debt::Made(register) => self.facts.learn(register, Fact::Owed),
            Debt::Paid(register) => _ = self.facts.take(register, Fact::Owed),
            Debt::Unchanged => {}
        }
    }

    fn is_known_alive(&self, register: Reg) -> bool {
        self.facts.shapes(register).is_some() || self.facts.is_uncounted(register)
    }

    pub fn copy_register(&mut self, dst: Reg, src: Reg) {
        self.copy_value(dst, src);
        // Either register can stand for the object, so choose the one that is released.
        if self.facts.holds(src, Fact::Owed) && self.should_owe(dst) {
            self.pass_debt(dst, src);
        }
    }

    /// A `Retain`, or an instruction that mostly does no more.
    pub fn retain(&mut self, instr: Instr) {
        match instr {
            Instr::Retain { dst, src } if self.should_owe(dst) => {
                if self.is_known_alive(src) || self.is_followed(dst) {
                    self.pay_where(|register| register == dst);
                    self.copy_value(dst, src);
                } else {
                    self.emit_fallible(instr, guarded::owe_retain);
                }
                self.facts.learn(dst, Fact::Owed);
            }
            _ => self.emit_fallible(instr, guarded::select_retain(instr)),
        }
    }

    pub fn release(&mut self, src: Reg) {
        if self.is_free_to_drop(src) {
            return;
        }
        match self.has_nothing_to_lose() {
            true => self.rewrite_loud(),
            false => self.emit_fallible(Instr::Release { src }, guarded::release),
        }
    }

    pub fn assign(&mut self, dst: Reg, src: Reg) {
        if dst == src || self.has_nothing_to_lose() {
            return self.rewrite_loud();
        }
        if !self.is_free_to_drop(dst) {
            let (shapes, is_uncounted) = (self.facts.shapes(src), self.facts.is_uncounted(src));
            self.emit_fallible(Instr::Assign { dst, src }, guarded::assign);
            let shared = shapes.map(Fact::Shaped).into_iter().chain(is_uncounted.then_some(Fact::Uncounted));
            shared.for_each(|fact| self.facts.learn(dst, fact));
        } else if !self.try_redirect_result(dst, src) {
            self.copy_value(dst, src);
        }
        self.pass_debt(dst, src);
    }

    pub fn has_nothing_to_lose(&self) -> bool {
        self.facts.are_expendable() && !self.place.is_inlined()
    }

    /// Whether a release of `register` can be left out. If so, it counts as made. Any copy's debt will do.
    fn is_free_to_drop(&mut self, register: Reg) -> bool {
        let is_copy = |&other: &Reg| self.facts.origin(other) == self.facts.origin(register);
        let debtor = self.facts.owed().filter(is_copy).min_by_key(|&other| other != register);
        debtor.is_some_and(|debtor| self.facts.take(debtor, Fact::Owed)) || self.facts.is_uncounted(register)
    }

    fn pass_debt(&mut self, dst: Reg, src: Reg) {
        if self.facts.take(src, Fact::Owed) {
            self.facts.learn(dst, Fact::Owed);
        }
    }
}
