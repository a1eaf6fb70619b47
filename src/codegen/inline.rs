//! Compiles the body of a small function in the place of a call to it.
//!
//! A parameter that the body never changes is just another name for its argument's register. Each instruction
//! remembers which call it came from, so that backtraces still show the function.

use rustc_hash::FxHashMap;

use super::aggregate::REGISTER_LIMIT;
use super::generator::{Generator, slots};
use super::ownership::{Want, is_counted};
use super::stmt::Exit;
use super::usage::{Usage, spilled_value};
use crate::bytecode::{InlinedCall, InlinedId, Label, Reg, Symbol};
use crate::sema::tree::*;

/// The most nodes that an inlined function may have.
const SIZE_LIMIT: usize = 96;
/// The most nodes that one function may take in.
const GROWTH_LIMIT: usize = 4096;

pub struct Candidate<'t> {
    function: &'t Function,
    usage: Usage,
    pub size: usize,
    /// Whether it has no objects to release, so that it can jump away from any point.
    is_plain: bool,
}

/// The functions of a unit that are worth inlining.
pub type Candidates<'t> = FxHashMap<&'t Symbol, Candidate<'t>>;

/// What becomes of an inlined function's result.
#[derive(Clone, Copy)]
pub enum Delivery {
    Into(Reg),
    /// A jump to the label if its truth is as given.
    Branch(bool, Label),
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

pub fn find_candidates(definitions: &[FunctionDefinition]) -> Candidates<'_> {
    definitions.iter().filter_map(|it| Some((&it.symbol, Candidate::of(it)?))).collect()
}

impl<'t> Candidate<'t> {
    fn of(FunctionDefinition { function, symbol, .. }: &'t FunctionDefinition) -> Option<Self> {
        let mut locals: Vec<&Local> = function.parameters.iter().collect();
        let (mut size, mut has_objects) = (0, false);
        let is_unfit = function.body.iter().any(|stmt| {
            Node::Stmt(stmt).contains(&mut |node| {
                match node {
                    Node::Stmt(Stmt { kind: StmtKind::Declare(local, _), .. }) => locals.push(local),
                    Node::Expr(expr) => has_objects |= is_counted(&expr.repr),
                    _ => {}
                }
                size += 1;
                size > SIZE_LIMIT || needs_own_frame(node) || calls(node, symbol)
            })
        });
        if is_unfit || function.is_variadic || function.returns_retained || !function.statics.is_empty() {
            return None;
        }
        let usage = Usage::of(function, &|_| false);
        let is_simple = |local: &&Local| {
            let is_aligned = local.repr.strong_offsets().iter().all(|offset| offset % 8 == 0);
            !usage.facts(local).is_addressed && !local.is_consumed && local.repr.size() <= REGISTER_LIMIT && is_aligned
        };
        let is_plain = !has_objects && !locals.iter().any(|local| is_counted(&local.repr));
        locals.iter().all(is_simple).then_some(Self { function, usage, size, is_plain })
    }
}

fn calls(node: Node, function: &Symbol) -> bool {
    matches!(node, Node::Expr(Expr { kind: ExprKind::Call(call), .. })
        if matches!(&call.target, Target::Function(callee) if callee == function))
}

/// Anything but straight-line code and `if`, and whatever makes memory that lasts until the function returns.
fn needs_own_frame(node: Node) -> bool {
    match node {
        Node::Stmt(stmt) => !matches!(
            stmt.kind,
            StmtKind::Expr(_) | StmtKind::Declare(..) | StmtKind::Scope(_) | StmtKind::If(..) | StmtKind::Return(_)
        ),
        Node::Expr(expr) => {
            spilled_value(expr).is_some() || matches!(expr.kind, ExprKind::Block(_) | ExprKind::Alloca(_))
        }
        Node::Place(_) => false,
    }
}

impl<'a> Generator<'a, '_> {
    pub fn candidate(&self, call: &Call) -> Option<&'a Candidate<'a>> {
        let Target::Function(symbol) = &call.target else { return None };
        self.codegen.candidates?.get(symbol)
    }

    /// Expands `call` and says so, if its callee suits.
    pub fn inline(&mut self, call: &Call, result: &Repr, delivery: Delivery) -> bool {
        let Some(callee) = self.candidate(call).filter(|callee| self.can_inline(callee, call, result, delivery)) else {
            return false;
        };
        self.inlining.growth += callee.size;
        let top = self.top;
        let registers = match delivery {
            Delivery::Into(_) => self.pass_arguments(callee, &call.arguments),
            Delivery::Branch(..) => self.settled(|this| this.pass_arguments(callee, &call.arguments)),
        };

        let (function, id) = (callee.function, InlinedId(self.function.inlined.len() as u32));
        let caller = self.inlining.open.last().map(|outer| outer.id);
        self.function.inlined.push(InlinedCall { function: function.name.clone(), span: self.span, caller });
        let (end, usage) = (self.new_exit(), std::mem::replace(&mut self.usage, &callee.usage));
        self.inlining.open.push(Expansion { id, function, delivery, end });
        self.at(function.span, |this| {
            function.parameters.iter().zip(registers).for_each(|(local, register)| this.adopt(local, register));
            this.stmts(&function.body, None);
        });
        self.at(function.end, |this| this.return_value(None));
        self.inlining.open.pop();
        (self.usage, self.top, self.cleanups.current) = (usage, top, end.scope);
        self.bind(end.label);
        true
    }

    fn can_inline(&self, callee: &Candidate, call: &Call, result: &Repr, delivery: Delivery) -> bool {
        let function = callee.function;
        let mut callers = self.inlining.open.iter().map(|open| open.function).chain([self.source]);
        self.inlining.growth + callee.size <= GROWTH_LIMIT
            && !callers.any(|caller| std::ptr::eq(caller, function))
            && *result == function.result
            && call.arguments.iter().map(|it| &it.repr).eq(function.parameters.iter().map(|it| &it.repr))
            && !call.arguments.iter().any(|argument| matches!(argument.kind, ExprKind::WriteBack(..)))
            && (matches!(delivery, Delivery::Into(_)) || callee.is_plain)
    }

    /// Gives each parameter a register, which is its own only if the callee changes it.
    fn pass_arguments(&mut self, callee: &Candidate, arguments: &[Expr]) -> Vec<Reg> {
        let pass = |(index, parameter): (usize, &Local)| {
            let top = self.top;
            let register =
                self.early_operand(&arguments[index], Want::Keep, arguments[index + 1..].iter().map(Node::Expr));
            let is_changed = callee.usage.facts(parameter).is_assigned || parameter.holding == Holding::Weak;
            if register.index() >= top || !is_changed {
                return register;
            }
            let own = self.reserve(slots(&parameter.repr));
            self.copy(own, register, slots(&parameter.repr));
            own
        };
        callee.function.parameters.iter().enumerate().map(pass).collect()
    }

    /// A `return` from the innermost expansion.
    pub fn deliver(&mut self, Expansion { function, delivery, end, .. }: Expansion, value: Option<&Expr>) {
        let count = slots(&function.result);
        let moved = value.and_then(|value| self.dying_variable(value, end.scope));
        match (delivery, value) {
            (Delivery::Into(dst), _) if let Some(src) = moved => self.copy(dst, src, 1),
            (Delivery::Branch(when, target), Some(value)) => self.branch_full(value, when, target),
            (Delivery::Branch(false, target), None) => self.jump(target),
            (Delivery::Branch(true, _), None) => {}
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
