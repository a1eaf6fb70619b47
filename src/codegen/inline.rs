//! Compiles the body of a small function or method in the place of a call to it.
//!
//! A parameter that the body never changes is just another name for its argument's register. Each instruction
//! remembers which call it came from, so that backtraces still show the function.
//!
//! A message is still sent, with the likely method's body after it. The VM goes on into that body only if lookup
//! finds the very same method, so nil receivers, subclasses, categories and swizzling work as ever.

use super::branch::When;
use super::candidate::Candidate;
use super::function::signature;
use super::generator::{Generator, slots};
use super::ownership::Want;
use super::stmt::Exit;
use crate::bytecode::{InlinedCall, InlinedId, Instr, Label, Reg, Signature};
use crate::sema::tree::*;

/// The most nodes that one function may take in.
const GROWTH_LIMIT: usize = 4096;

/// What becomes of an inlined function's result.
#[derive(Clone, Copy)]
pub enum Delivery {
    Into(Reg),
    /// A jump to the label if its truth is as given.
    Branch(When, Label),
}

#[derive(Clone, Copy)]
pub struct Expansion<'a> {
    pub id: InlinedId,
    function: &'a Function,
    delivery: Delivery,
    end: Exit,
}

#[derive(Default)]
pub struct Inlining<'a> {
    /// The calls being expanded, innermost last.
    pub open: Vec<Expansion<'a>>,
    growth: usize,
}

impl<'a> Generator<'a, '_> {
    pub fn candidate(&self, call: &Call) -> Option<&'a Candidate<'a>> {
        self.codegen.candidates?.for_call(call)
    }

    pub fn likely_method(&self, receiver: &Receiver, selector: &str) -> Option<&'a Candidate<'a>> {
        self.codegen.candidates?.for_message(receiver, selector)
    }

    /// Expands the call of a function and says so, if the callee suits.
    pub fn try_inline(&mut self, call: &Call, result: &Repr, delivery: Delivery) -> bool {
        let suits = |callee: &&Candidate| {
            let Function { parameters, result: own_result, .. } = callee.function;
            matches!(call.target, Target::Function(_))
                && result == own_result
                && call.arguments.iter().map(|it| &it.repr).eq(parameters.iter().map(|it| &it.repr))
                && !call.arguments.iter().any(|argument| matches!(argument.kind, ExprKind::WriteBack(..)))
                && (matches!(delivery, Delivery::Into(_)) || callee.is_plain)
                && self.is_worth_inlining(callee)
        };
        let Some(callee) = self.candidate(call).filter(suits) else { return false };
        self.with_scratch(|this| {
            let arguments = match delivery {
                Delivery::Into(_) => this.evaluate_arguments(&call.arguments),
                Delivery::Branch(..) => this.settled(|this| this.evaluate_arguments(&call.arguments)),
            };
            let end = this.new_exit();
            this.expand(callee, &arguments, delivery, end);
        });
        true
    }

    /// Puts the body of `method` after the send that was just emitted. `arguments` begin with the receiver and selector.
    pub fn inline_method(&mut self, method: &'a Candidate, site: &Signature, arguments: &[Reg], dst: Reg) {
        if *site == signature(method.function) && self.is_worth_inlining(method) {
            let end = self.new_exit();
            self.emit(Instr::SkipInlined { call: self.next_inlined_id(), target: end.label });
            self.expand(method, arguments, Delivery::Into(dst), end);
        }
    }

    fn is_worth_inlining(&self, callee: &Candidate) -> bool {
        let mut callers = self.inlining.open.iter().map(|open| open.function).chain([self.source]);
        let runs_once = self.source.name == "main" && self.hoisted.is_none();
        !runs_once
            && self.inlining.growth + callee.size <= GROWTH_LIMIT
            && !callers.any(|caller| std::ptr::eq(caller, callee.function))
    }

    fn evaluate_arguments(&mut self, arguments: &[Expr]) -> Vec<Reg> {
        let later = |index: usize| arguments[index + 1..].iter().map(Node::Expr);
        arguments.iter().enumerate().map(|(index, it)| self.early_operand(it, Want::Keep, later(index))).collect()
    }

    fn next_inlined_id(&self) -> InlinedId {
        InlinedId(self.function.inlined.len() as u32)
    }

    fn expand(&mut self, callee: &'a Candidate, arguments: &[Reg], delivery: Delivery, end: Exit) {
        let (function, id) = (callee.function, self.next_inlined_id());
        let caller = self.inlining.open.last().map(|outer| outer.id);
        let call = InlinedCall { function: function.name.clone(), definition: function.span, span: self.span, caller };
        self.function.inlined.push(call);
        self.inlining.growth += callee.size;
        self.inlining.open.push(Expansion { id, function, delivery, end });
        let usage = std::mem::replace(&mut self.usage, &callee.usage);
        self.at(function.span, |this| {
            function
                .parameters
                .iter()
                .zip(arguments)
                .for_each(|(local, &argument)| this.bind_parameter(local, argument));
            this.stmts(&function.body, None);
        });
        self.at(function.end, |this| this.return_value(None));
        self.inlining.open.pop();
        (self.usage, self.cleanups.current) = (usage, end.scope);
        self.bind(end.label);
    }

    /// A parameter has a register of its own only if the callee changes it.
    fn bind_parameter(&mut self, parameter: &Local, argument: Reg) {
        let is_changed = self.usage.facts(parameter).is_assigned || parameter.holding == Holding::Weak;
        let register = if is_changed { self.reserve(slots(&parameter.repr)) } else { argument };
        self.copy(register, argument, slots(&parameter.repr));
        self.adopt(parameter, register);
    }

    /// A `return` from the innermost expansion.
    pub fn deliver(&mut self, Expansion { function, delivery, end, .. }: Expansion, value: Option<&Expr>) {
        let count = slots(&function.result);
        let moved = value.and_then(|value| self.dying_variable(value, end.scope));
        match (delivery, value) {
            (Delivery::Into(dst), _) if let Some(src) = moved => self.copy(dst, src, 1),
            (Delivery::Branch(when, target), Some(value)) => self.branch_full(value, when, target),
            (Delivery::Branch(When::False, target), None) => self.jump(target),
            (Delivery::Branch(When::True, _), None) => {}
            (Delivery::Into(_), Some(value)) if count == 0 => self.discard_full(value),
            (Delivery::Into(dst), Some(value)) => {
                let src = self.produce_full(value, Want::Own, dst);
                self.copy(dst, src, count);
            }
            (Delivery::Into(dst), None) => self.zero(dst, count),
        }
        self.run_cleanups_except(end.scope, moved);
        self.jump(end.label);
    }
}
