//! Walks ordinary code and writes a segment for it, each instruction by its plan.

use super::Shapes;
use super::facts::{Fact, Facts, Value};
use super::place::Place;
use super::plan::{Plan, pointer_of, subject_of};
use super::reuse::Content;
use super::segment::{Link, Segment};
use super::versions::{Attempt, Start};
use crate::bytecode::{Access, FOR_IN_REGISTERS, Instr, Operator, Reg};
use crate::vm::dispatch::carry::Carried;
use crate::vm::dispatch::handlers::{self, Walked, guarded};
use crate::vm::dispatch::site::CallSite;

/// The most ordinary instructions that one segment covers.
const LONGEST: usize = 160;
/// How many hot instructions the rounds of an unrolled loop may fill.
const UNROLLED: usize = 16;
/// A run of up to this many registers is treated as so many single ones.
const SHORT_RUN: u16 = 4;

impl Segment {
    pub fn rewrite_all(&mut self) {
        let plan = self.plan();
        match self.attempt {
            Attempt::First => self.rewrite(plan),
            Attempt::Failed { cases } if plan.class_count() > cases => self.rewrite(plan),
            // What looked like a last release may be none, once the retains that are owed have been made.
            Attempt::Failed { .. } if plan.may_release() && self.facts.owed().next().is_some() => {
                self.pay_where(|_| true);
                self.rewrite(plan);
            }
            Attempt::FailedForNil { cases } => self.send_to_nil(Attempt::Failed { cases }),
            Attempt::FailedForBlock { function, .. } => {
                let block = subject_of(self.place.instr()).map(|block| self.facts.origin(block));
                block.into_iter().for_each(|block| self.facts.learn(block, Fact::Invokes(function)));
                self.rewrite(self.plan());
            }
            _ => self.rewrite(Plan::Loud),
        }
        self.attempt = Attempt::First;
        for _ in 0..LONGEST {
            let Some(next) = self.next.clone() else { return };
            // What follows a loop may never be reached from this version of it.
            if self.place.loop_length().is_some() && !self.unrolls_to(&next) {
                break;
            }
            self.place = next;
            match self.plan() {
                Plan::Unseen => break,
                plan => self.rewrite(plan),
            }
        }
        self.jump_to_next();
    }

    /// For a function that has used up its room: just enough to get out of an inlined call.
    pub fn rewrite_one(&mut self) {
        self.rewrite(Plan::Loud);
        self.jump_to_next();
    }

    fn jump_to_next(&mut self) {
        if let Some(next) = self.next.take() {
            self.place = next;
            self.emit_jump(Instr::Jump { target: self.place.label });
        }
    }

    fn plan(&self) -> Plan {
        Plan::of(&self.place, &self.facts)
    }

    fn rewrite(&mut self, plan: Plan) {
        let (instr, length) = (self.place.instr(), self.lines.len());
        self.next = (!instr.is_terminator()).then(|| self.place.after(1));
        if matches!(instr, Instr::Send { .. }) && !matches!(plan, Plan::Unseen | Plan::Loud) {
            self.selectors.push(self.place.op().site().selector);
        }
        match plan {
            Plan::Unseen | Plan::Loud => self.rewrite_loud(),
            Plan::Quiet(instr) => self.rewrite_quiet(instr),
            Plan::Access(access, shapes) => self.access(access, Some(shapes)),
            Plan::Quick(method, finish, shapes) => self.quick_send(instr, shapes, method, finish),
            Plan::Reading(native) => self.read_natively(instr, native),
            Plan::Expanded(guard) => {
                subject_of(instr).into_iter().for_each(|receiver| self.guard(receiver, guard));
                self.next = Some(self.place.after(2));
            }
            Plan::Call(callee, guard) => self.inline(callee, guard),
            Plan::Return(delivery) => {
                delivery.into_iter().for_each(|instr| self.rewrite_quiet(instr));
                self.next = self.place.inlined().map(|inlined| inlined.call.after(1));
            }
        }
        let is_call_left_out = self.lines.len() == length && (instr.site().is_some() || instr.is_return());
        // Discarded code needs a line at which to leave, or it could run a later call and so skip this one.
        if is_call_left_out && self.way_in.is_some() && !self.next.as_ref().is_some_and(Place::is_inlined) {
            self.emit(Instr::Expect { src: Reg(0), bits: 0 }, guarded::nothing, Link::Bits(0));
        }
    }

    /// Expects a receiver of nil, and leaves any other to the attempt `otherwise`.
    fn send_to_nil(&mut self, otherwise: Attempt) {
        let Instr::Send { dst, receiver, .. } = self.place.instr() else { return self.rewrite(Plan::Loud) };
        let check = self.ready(Instr::Expect { src: receiver, bits: 0 });
        self.emit_with_exit(check, guarded::expect, Shapes::default(), otherwise);
        self.facts.learn(receiver, Fact::Uncounted);
        self.next = Some(self.place.after(1));
        match self.place.op().site().signature.result_slots {
            0 => {}
            1 => self.rewrite_computation(Instr::Immediate { dst, bits: 0 }),
            count => self.rewrite_computation(Instr::ZeroMany { dst, count }),
        }
    }

    fn rewrite_quiet(&mut self, instr: Instr) {
        use Instr::*;
        let follows_send = self.lines.last().is_some_and(|line| matches!(line.link, Link::Site(_)));
        let instr = self.folded(instr);
        match instr {
            SkipInlined { .. } if follows_send => {
                self.emit_jump(instr);
                self.way_in = Some(self.place.label.after(1));
            }
            Jump { target } | SkipInlined { target, .. } => self.next = Some(self.place.at(target)),
            JumpIfImm { target, .. } if let Some(is_taken) = self.outcome(instr) => {
                self.next = Some(if is_taken { self.place.at(target) } else { self.place.after(1) });
            }
            Switch { src, table } => {
                let (src, place) = (self.ready_register(src), self.place.clone());
                // Nothing may come between the jumps.
                self.write_where(|register, _| place.needs_afterwards(register));
                let (handler, link) = (guarded::select_switch(src, self.facts.carried), place.op().link.get());
                self.emit(Switch { src, table }, handler, Link::Bits(link));
                let cases = place.code.function.tables[table.index()].targets.iter().copied();
                cases.chain(self.next.take().map(|next| next.label)).for_each(|target| self.emit_jump(Jump { target }));
            }
            ForInStart { .. } => self.emit_fallible(instr, guarded::start_for_in),
            ForInNext { state, .. } if handlers::walked_by(self.place.op()) == Walked::Tables => {
                self.ready(instr);
                self.emit_branch(instr, guarded::next_key);
                self.emit_guarded(Expect { src: state, bits: 0 }, guarded::finish_table, None);
                self.facts.learn(Reg(state.0 + FOR_IN_REGISTERS - 1), Fact::Uncounted);
            }
            // A pin that the loop's body would drop costs more than it saves.
            ForInNext { state, target, .. }
                if self.has_nothing_to_lose() && !self.foresight.is_followed(&self.place.at(target), state) =>
            {
                self.rewrite_loud();
            }
            ForInNext { state, .. } => {
                self.ready(instr);
                self.resume_for_in(state);
                self.emit_branch(instr, guarded::for_in_next);
            }
            NewLocal { .. } => self.emit_fallible(instr, guarded::new_local),
            FreeLocals { .. } => {
                self.forget_bare_memory();
                self.emit_fallible(instr, guarded::free_locals);
            }
            Move { dst, src } if self.try_redirect_result(dst, src) => {}
            Move { dst, src } => self.copy_register(dst, src),
            LoadGlobal { access, dst, global, offset } if access.counts_references() => {
                self.emit_quiet(LoadGlobal { access: Access::Word, dst, global, offset });
                self.retain(if access == Access::Weak { LoadWeak { dst, src: dst } } else { Retain { dst, src: dst } });
            }
            Retain { .. } | CopyBlock { .. } | LoadWeak { .. } => self.retain(instr),
            Release { src } => self.release(src),
            Assign { dst, src } => self.assign(dst, src),
            _ if pointer_of(instr).is_some() => self.access(instr, None),
            _ if instr.target().is_some() => self.rewrite_branch(instr),
            _ => self.rewrite_computation(instr),
        }
    }

    /// The likely way is made the straight one, and a short loop is unrolled, since nothing after a taken jump can
    /// be decoded until its link has been loaded.
    fn rewrite_branch(&mut self, branch: Instr) {
        let Some(target) = branch.target().map(|target| self.place.at(target)) else { return };
        let is_followed = match self.place.loop_length() {
            Some(length) => self.lines.len() + length < UNROLLED && self.unrolls_to(&target),
            None => self.place.jumps_over(4),
        };
        match branch.opposite(self.place.label.after(1)).filter(|_| is_followed) {
            Some(way_out) => {
                self.emit_jump(way_out);
                self.next = Some(target);
            }
            None => self.emit_jump(branch),
        }
    }

    /// Only a loop's own version is unrolled, or each exit from a round would lead to new rounds with new exits.
    fn unrolls_to(&self, top: &Place) -> bool {
        *top == self.first && self.lines.len() <= UNROLLED
    }

    fn rewrite_computation(&mut self, instr: Instr) {
        use Instr::*;
        let link = self.place.op().link.get();
        match instr {
            Immediate { dst, bits } => {
                self.defer(dst, Value::Constant(bits));
                if bits == 0 && self.is_released(dst) {
                    self.facts.learn(dst, Fact::Uncounted);
                }
            }
            Constant { dst, .. } => self.defer(dst, Value::Constant(link)),
            IvarAddress { dst, object, .. } if let Ok(offset) = i32::try_from(link as i64) => {
                let object = self.ready_register(object);
                self.defer(dst, Value::Offset(object, offset));
            }
            MoveMany { dst, src, count } if count <= SHORT_RUN && dst.0.abs_diff(src.0) >= count => {
                (0..count).for_each(|index| self.copy_value(Reg(dst.0 + index), Reg(src.0 + index)));
            }
            ZeroMany { dst, count } => {
                if count > SHORT_RUN {
                    self.emit_quiet(instr);
                }
                for register in (dst.0..dst.0 + count).take(LONGEST).map(Reg) {
                    if count <= SHORT_RUN {
                        self.defer(register, Value::Constant(0));
                    }
                    self.facts.learn(register, Fact::Uncounted);
                }
            }
            _ => self.compute(instr),
        }
    }

    fn compute(&mut self, instr: Instr) {
        let instr = self.ready(instr);
        let (dst, content) = (instr.written().start, Content::computed_by(instr));
        if content.is_some_and(|content| self.try_reuse(dst, content)) {
            return;
        }
        if let Instr::Binary { operator: Operator::Div | Operator::Rem, scalar, right, .. } = instr
            && self.place.is_inlined()
            && !scalar.is_float()
        {
            self.guard_against_zero(right);
        }
        self.emit_quiet(instr);
        content.into_iter().for_each(|content| self.remember(dst, content));
    }

    /// Drops all facts, and does just what ordinary code does.
    pub fn rewrite_loud(&mut self) {
        let (place, op) = (self.place.clone(), self.place.op());
        if place.is_inlined() {
            self.drop_facts(|register| place.needs(register));
            self.make_frame();
        } else if op.is_unresolved() {
            // Once resolved it runs again, perhaps as ordinary code.
            self.drop_facts(|register| place.needs(register));
            self.emit(op.instr, handlers::initial(op.instr), Link::Bits(0));
        } else {
            // What it runs may overwrite the registers of inlined calls.
            let instr = self.ready_below(op.instr, Reg(place.code.function.registers));
            self.drop_facts(|register| place.needs(register) && place.needs_afterwards(register));
            let link = match instr.target() {
                Some(target) => Link::Exit(Start::new(place.at(target), Facts::default())),
                None if instr.site().is_some() => {
                    Link::Site(Box::new(CallSite::new(op.site().selector, op.site().signature)))
                }
                None => Link::Bits(op.link.get()),
            };
            let is_loop = matches!(instr, Instr::ForInNext { .. });
            self.emit(
                instr,
                if is_loop { op.handler.get() } else { handlers::select(instr, self.facts.carried) },
                link,
            );
        }
        self.forget_clobbered(place.outermost());
        (self.facts.carried, self.last_result) = (Carried::default(), None);
        self.way_in = self.next.as_ref().map(|next| next.label);
    }
}
