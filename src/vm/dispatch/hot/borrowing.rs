//! Drops pairs of retains and releases that have nothing loud between them.

use super::facts::Fact;
use super::segment::Segment;
use crate::bytecode::{Instr, Reg};
use crate::vm::dispatch::handlers::guarded;

impl Segment {
    /// Whether to put off a retain of what `register` holds after the present instruction.
    pub fn should_borrow(&mut self, register: Reg) -> bool {
        let next = self.next.clone().or_else(|| Some(self.place.inlined()?.call.after(1)));
        self.may_borrow && next.is_some_and(|next| self.foresight.is_released(&next, register))
    }

    pub fn copy_register(&mut self, dst: Reg, src: Reg) {
        if dst == src {
            return;
        }
        self.emit_quiet(Instr::Move { dst, src });
        self.share_facts(dst, src);
        // Either register can stand for the object, so choose the one that is released.
        if self.facts.holds(src, Fact::Borrowed) && self.should_borrow(dst) {
            self.pass_loan(dst, src);
        }
    }

    /// A `Retain`, or an instruction that mostly does no more.
    pub fn retain(&mut self, instr: Instr) {
        match instr {
            Instr::Retain { dst, src } if self.should_borrow(dst) => {
                // Even to itself: a discarded segment must not be taken up again past a retain that was never made.
                self.emit_quiet(Instr::Move { dst, src });
                self.share_facts(dst, src);
                self.facts.learn(dst, Fact::Borrowed);
            }
            _ => {
                self.emit_guarded(instr, guarded::select_retain(instr), None);
                self.forget_written(instr);
            }
        }
    }

    pub fn release(&mut self, src: Reg) {
        if self.is_free_to_drop(src) {
            return;
        }
        match self.has_nothing_to_lose() {
            true => self.rewrite_loud(),
            false => self.emit_guarded(Instr::Release { src }, guarded::release, None),
        }
    }

    pub fn assign(&mut self, dst: Reg, src: Reg) {
        if dst == src || self.has_nothing_to_lose() {
            return self.rewrite_loud();
        }
        if self.is_free_to_drop(dst) {
            self.emit_quiet(Instr::Move { dst, src });
        } else {
            self.emit_guarded(Instr::Assign { dst, src }, guarded::assign, None);
            self.forget_written(Instr::Assign { dst, src });
        }
        self.share_facts(dst, src);
        self.pass_loan(dst, src);
    }

    fn has_nothing_to_lose(&self) -> bool {
        self.facts.are_expendable() && !self.place.is_inlined()
    }

    /// Whether a release of `register` can be left out. If so, it counts as made.
    fn is_free_to_drop(&mut self, register: Reg) -> bool {
        self.facts.take(register, Fact::Borrowed) || self.facts.holds(register, Fact::Uncounted)
    }

    fn pass_loan(&mut self, dst: Reg, src: Reg) {
        if self.facts.take(src, Fact::Borrowed) {
            self.facts.learn(dst, Fact::Borrowed);
        }
    }

    fn share_facts(&mut self, dst: Reg, src: Reg) {
        if let Some(shapes) = self.facts.shapes(src) {
            self.facts.learn(dst, Fact::Shaped(shapes));
        }
        if self.facts.holds(src, Fact::Uncounted) {
            self.facts.learn(dst, Fact::Uncounted);
        }
    }
}
