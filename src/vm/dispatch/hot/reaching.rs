//! Rewrites loads, stores and the sends that need no call, so that a pointer or receiver is checked only once.

use super::Shapes;
use super::facts::{Fact, Value};
use super::plan::{Guard, access_of, pointer_of};
use super::retains::Debt;
use super::reuse::{Content, NOWHERE};
use super::segment::Segment;
use crate::bytecode::{Access, FOR_IN_REGISTERS, Instr, Reg};
use crate::memory::{ClassId, TAGGED_SHAPE};
use crate::vm::assembler::ARGUMENT;
use crate::vm::dispatch::cursor::HandlerFn;
use crate::vm::dispatch::handlers::quick::{Check, Effect, QuickMethod, SECOND_ARGUMENT};
use crate::vm::dispatch::handlers::{guarded, pinned};
use crate::vm::dispatch::pins::{Pins, View, Way};
use crate::vm::dispatch::site::Finish;

impl Segment {
    /// Checks the receiver, block or function pointer of a call that is then not made.
    pub fn guard(&mut self, subject: Reg, guard: Guard) {
        if let Guard::Shapes(shapes) = guard
            && self.is_sure_of(subject, shapes)
        {
            return self.facts.learn(self.facts.origin(subject), Fact::Shaped(shapes));
        }
        let subject = self.ready_register(subject);
        match guard {
            Guard::None => {}
            Guard::NotNil => self.guard_against_zero(subject),
            Guard::Shapes(shapes) => {
                let way = if shapes.count() > 1 { Way::AnyInstance } else { Way::Instance };
                let handler = pinned::select_guard(way, subject, self.facts.carried);
                self.emit_reaching(expecting(subject), handler, subject, (View::Writable, way), Some(shapes));
            }
            Guard::Block(bits) => {
                let way = self.way_to(subject, View::Readable, None);
                let (check, handler) = (
                    Instr::Expect { src: subject, bits },
                    pinned::select_block_guard(way, subject, self.facts.carried),
                );
                self.emit_reaching(check, handler, subject, (View::Readable, way), None);
            }
            Guard::Equals(bits) => self.emit_guarded(Instr::Expect { src: subject, bits }, guarded::expect, None),
        }
    }

    /// Whether the receiver of the present send needs no check.
    fn is_sure_of(&self, receiver: Reg, shapes: Shapes) -> bool {
        self.facts.shapes(receiver) == Some(shapes) || self.place.sends_to_class() && shapes.count() == 1
    }

    pub fn guard_against_zero(&mut self, register: Reg) {
        if self.facts.shapes(register).is_none() {
            self.emit_guarded(expecting(register), guarded::expect_other, None);
        }
    }

    /// Due before locals are freed: forgets the pins and loads that are not surely an object's.
    pub fn forget_bare_memory(&mut self) {
        let known = self.facts.clone();
        self.facts.keep(|register, fact| {
            !matches!(fact, Fact::Pinned(View::Readable | View::Writable)) || known.shapes(register).is_some()
        });
        self.forget_memory();
    }

    /// Pins the array of the for-in loop at `state`.
    pub fn resume_for_in(&mut self, state: Reg) {
        if !self.facts.holds(state, Fact::Pinned(View::Enumerated)) {
            self.emit_reaching(expecting(state), guarded::resume_for_in, state, (View::Enumerated, Way::Pointer), None);
        }
        self.facts.learn(Reg(state.0 + FOR_IN_REGISTERS - 1), Fact::Uncounted);
    }

    /// A load or store, whose pointer must be an instance of one of `shapes` if they are given.
    pub fn access(&mut self, instr: Instr, shapes: Option<Shapes>) {
        use Instr::*;
        let mut instr = if shapes.is_none() { self.through_object(instr) } else { instr };
        let debt = self.move_retain(&mut instr);
        let instr = self.ready(instr);
        let Some(pointer) = pointer_of(instr) else { return self.rewrite_loud() };
        let (counts, content) =
            (access_of(instr).is_some_and(Access::counts_references), Content::accessed_by(instr, shapes));
        let is_plain_load = !counts && !instr.written().is_empty();
        if is_plain_load && content.is_some_and(|(dst, content)| self.try_reuse(dst, content)) {
            return self.record(debt);
        }
        let view = match instr {
            LoadSide { .. } | StoreSide { .. } => View::Side,
            Load { .. } | LoadIndexed { .. } | LoadBytes { .. } if shapes.is_none() => View::Readable,
            _ => View::Writable,
        };
        let way = self.way_to(pointer, view, shapes);
        let needs_exit = shapes.is_some() || counts || self.place.is_inlined();
        let is_worth_pinning = way == Way::Pinned || !instr.written().contains(&pointer) && self.is_followed(pointer);
        match pinned::select(instr, way, self.facts.carried).filter(|_| needs_exit || is_worth_pinning) {
            Some(handler) => self.emit_reaching(instr, handler, pointer, (view, way), shapes),
            None if needs_exit => return self.rewrite_loud(),
            None => self.emit_quiet(instr),
        }
        self.record(debt);
        content.into_iter().for_each(|(holder, content)| self.remember(holder, content));
    }

    /// An element of an array ivar is reached from the object, whose pin can serve again.
    fn through_object(&self, mut instr: Instr) -> Instr {
        use Instr::*;
        if let LoadIndexed { address, offset, .. }
        | StoreIndexed { address, offset, .. }
        | AddToIndexed { address, offset, .. } = &mut instr
            && let Some(Value::Offset(object, start)) = self.facts.unwritten(*address)
            && let Some(sum) = offset.checked_add(start)
        {
            (*address, *offset) = (object, sum);
        }
        instr
    }

    pub fn quick_send(&mut self, send: Instr, shapes: Shapes, method: &'static QuickMethod, finish: Finish) {
        let is_partly_tagged = shapes.contains(TAGGED_SHAPE) && shapes.count() > 1;
        if is_partly_tagged || finish == Finish::Retain && !self.can_owe() {
            return self.rewrite_loud();
        }
        let Instr::Send { dst, receiver, .. } = send else { return };
        let is_sure = self.is_sure_of(receiver, shapes);
        if is_sure && method.effect == Effect::Identity && finish != Finish::Discard {
            self.pay_where(|register| register == dst && finish == Finish::Retain);
            self.copy_value(dst, receiver);
            return self.record(if finish == Finish::Retain { Debt::Made(dst) } else { Debt::Unchanged });
        }
        let send @ Instr::Send { dst, receiver, argument, .. } = self.ready_for(method, send, finish, is_sure) else {
            return;
        };
        let operands = [receiver, if self.place.parameters() > ARGUMENT.0 { argument } else { NOWHERE }];
        let is_repeatable = method.effect >= Effect::Reading && self.place.parameters() <= SECOND_ARGUMENT.0;
        let answer =
            (is_repeatable && finish != Finish::Discard).then_some(Content::Answered(method, operands, shapes));
        if !answer.is_some_and(|answer| self.try_reuse(dst, answer)) {
            match method.effect {
                Effect::Count | Effect::Element => {
                    let way = self.way_to(receiver, View::Items, Some(shapes));
                    let handler = pinned::select_for_array(method.effect, way, operands, self.facts.carried);
                    self.emit_reaching(send, handler, receiver, (View::Items, way), Some(shapes));
                }
                _ => self.attempt(send, operands, shapes, method, is_sure),
            }
            answer.into_iter().for_each(|answer| self.remember(dst, answer));
        }
        match method.effect {
            Effect::Tagging => {
                self.facts.learn(dst, Fact::Uncounted);
                self.facts.learn(self.facts.origin(dst), Fact::Shaped(Shapes::only(TAGGED_SHAPE)));
            }
            Effect::Instantiating if shapes.count() == 1 && finish == Finish::Word => {
                self.facts.learn(dst, Fact::Shaped(Shapes::only(ClassId::below_metaclass(shapes.lowest).0)));
            }
            _ if finish == Finish::Retain => self.facts.learn(dst, Fact::Owed),
            _ => {}
        }
    }

    /// Like `ready`, for a send that makes no call and so has no use for a real window.
    fn ready_for(&mut self, method: &QuickMethod, mut send: Instr, finish: Finish, is_sure: bool) -> Instr {
        if let Instr::Send { dst, window, receiver, argument, .. } = &mut send {
            // A result that nobody wants goes to the window, which a call would have overwritten anyway.
            *dst = if finish == Finish::Discard { *window } else { *dst };
            *receiver = if is_sure && method.effect == Effect::Tagging { *argument } else { *receiver };
            if self.place.parameters() > SECOND_ARGUMENT.0 {
                let second = self.facts.origin(Reg(window.0 + SECOND_ARGUMENT.0));
                *window = second.0.checked_sub(SECOND_ARGUMENT.0).map_or(*window, Reg);
            }
        }
        self.ready(send)
    }

    fn attempt(&mut self, send: Instr, operands: [Reg; 2], shapes: Shapes, method: &QuickMethod, is_sure: bool) {
        let fed = if operands[0] == operands[1] { [NOWHERE, operands[1]] } else { operands };
        let check = match shapes {
            _ if is_sure => Check::None,
            _ if shapes == Shapes::only(TAGGED_SHAPE) => Check::Tagged,
            _ if shapes.count() == 1 => Check::Shape,
            _ => Check::Shapes,
        };
        self.emit_guarded(send, method.hot_handler(check, fed, self.facts.carried), Some(shapes));
        if !is_sure {
            self.facts.learn(operands[0], Fact::Shaped(shapes));
        }
        self.forget_written(send);
        if method.effect < Effect::Instantiating {
            self.forget_memory();
        }
        self.facts.keep(|_, fact| match fact {
            Fact::Pinned(View::Items) => method.effect != Effect::Resizing,
            Fact::Pinned(View::Enumerated) => !matches!(method.effect, Effect::Resizing | Effect::Rearranging),
            _ => true,
        });
    }

    fn way_to(&mut self, register: Reg, view: View, shapes: Option<Shapes>) -> Way {
        let is_pinned = self.facts.holds(register, Fact::Pinned(view))
            || view == View::Readable && self.facts.holds(register, Fact::Pinned(View::Writable));
        match shapes {
            _ if is_pinned && shapes.is_none_or(|shapes| self.facts.shapes(register) == Some(shapes)) => Way::Pinned,
            None => Way::Pointer,
            Some(shapes) if shapes.count() > 1 => Way::AnyInstance,
            Some(_) if self.is_followed(register) => Way::Instance,
            Some(_) => Way::InstanceOnce,
        }
    }

    pub fn is_followed(&mut self, register: Reg) -> bool {
        let next = self.place.after(1);
        self.facts.with_dependants(register).into_iter().any(|register| self.foresight.is_followed(&next, register))
    }

    fn emit_reaching(
        &mut self,
        instr: Instr,
        handler: HandlerFn,
        register: Reg,
        (view, way): (View, Way),
        shapes: Option<Shapes>,
    ) {
        if way.pins() {
            // The handler may overwrite the pin and then give up.
            self.facts
                .keep(|other, fact| !matches!(fact, Fact::Pinned(_)) || Pins::index(other) != Pins::index(register));
        }
        self.emit_guarded(instr, handler, shapes);
        if way.pins() {
            self.facts.learn(register, Fact::Pinned(view));
        }
        shapes.into_iter().for_each(|shapes| self.facts.learn(register, Fact::Shaped(shapes)));
        self.forget_written(instr);
    }
}

fn expecting(register: Reg) -> Instr {
    Instr::Expect { src: register, bits: 0 }
}
