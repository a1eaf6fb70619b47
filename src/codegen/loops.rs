//! Loops. The test is at the bottom, and what every round would repeat is done once, before the outermost.

use rustc_hash::FxHashMap;

use super::assembler::Position;
use super::branch::When;
use super::cleanup::Cleanup;
use super::generator::{Generator, nth};
use super::ownership::Want;
use super::stmt::Exit;
use super::usage::{spilled_value, written_place};
use crate::bytecode::{ConstantId, FOR_IN_REGISTERS, Instr, Reg};
use crate::sema::tree::{Element, Expr, ExprKind, ForIn, Loop, Node, Place, Stmt, StmtKind};

/// The most constants that are kept in registers.
const CONSTANT_LIMIT: usize = 48;
/// A guess at how many nodes of an inlined function there are to each constant.
const NODES_PER_CONSTANT: usize = 4;
/// A condition of more nodes is jumped to, rather than copied before the first round.
const COPY_LIMIT: usize = 24;

/// A value that a loop can keep in a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Invariant {
    Bits(u64),
    Constant(ConstantId, i32),
}

impl Invariant {
    fn load(self, dst: Reg) -> Instr {
        match self {
            Self::Bits(bits) => Instr::Immediate { dst, bits },
            Self::Constant(constant, offset) => Instr::Constant { dst, constant, offset },
        }
    }
}

/// The constants to load before the outermost loop, or at the start of a function that has a `goto`.
pub struct Hoisted {
    position: Position,
    first: Reg,
    capacity: usize,
    registers: FxHashMap<Invariant, Reg>,
    loads: Vec<Instr>,
    loop_depth: usize,
    /// The address of each compound literal, which has the same memory in every round.
    memory: FxHashMap<*const Expr, Reg>,
}

impl Hoisted {
    pub fn memory_for(&self, value: &Expr) -> Option<Reg> {
        self.memory.get(&std::ptr::from_ref(value)).copied()
    }
}

impl Generator<'_, '_> {
    /// Unless that is done already, allocates the memory of the variables in `stmts` and makes room for constants.
    pub fn begin_hoisting(&mut self, stmts: &[Stmt]) -> bool {
        if self.hoisted.is_some() {
            return false;
        }
        let (mut capacity, mut memory) = (1, FxHashMap::default());
        for stmt in stmts {
            Node::Stmt(stmt).contains(&mut |node| {
                match node {
                    Node::Stmt(stmt) => self.allocate_early(stmt),
                    Node::Expr(Expr { kind: ExprKind::Call(call), .. }) => {
                        capacity += self.candidate(call).map_or(0, |callee| callee.size / NODES_PER_CONSTANT);
                    }
                    Node::Expr(expr) if let Some(value) = spilled_value(expr) => {
                        memory.insert(std::ptr::from_ref(value), self.new_memory(value.repr.size()));
                    }
                    Node::Expr(expr) => capacity += usize::from(expr.as_truth().is_some()),
                    Node::Place(_) => {}
                }
                false
            });
        }
        let capacity = capacity.min(CONSTANT_LIMIT);
        let (position, first) = (self.assembler.position(), self.reserve(capacity));
        let (registers, loads) = Default::default();
        self.hoisted = Some(Hoisted { position, first, capacity, registers, loads, loop_depth: 0, memory });
        true
    }

    pub fn end_hoisting(&mut self) {
        if let Some(hoisted) = self.hoisted.take() {
            self.assembler.insert(hoisted.position, hoisted.loads, self.span);
        }
    }

    /// The register that has held `value` since before the loop, if this is in one and there is room.
    pub fn hoist(&mut self, value: Invariant) -> Option<Reg> {
        let hoisted = self.hoisted.as_mut().filter(|hoisted| hoisted.loop_depth > 0)?;
        if !hoisted.registers.contains_key(&value) && hoisted.loads.len() < hoisted.capacity {
            let register = nth(hoisted.first, hoisted.loads.len());
            hoisted.loads.push(value.load(register));
            hoisted.registers.insert(value, register);
        }
        hoisted.registers.get(&value).copied()
    }

    /// A register that holds `value` and must not be changed.
    pub fn invariant(&mut self, value: Invariant) -> Reg {
        self.hoist(value).unwrap_or_else(|| {
            let dst = self.scratch();
            self.emit(value.load(dst));
            dst
        })
    }

    /// `generate` is given the mark down to which each round frees memory, if rounds make any.
    pub fn around_loop(&mut self, stmt: &Stmt, generate: impl FnOnce(&mut Self, Option<Reg>)) {
        // Macros wrap their statements in `do ... while (0)`, which is no loop.
        let runs_once = matches!(&stmt.kind, StmtKind::Loop(repeat)
            if repeat.condition.as_ref().and_then(Expr::as_truth) == Some(false));
        if runs_once {
            return self.scoped(|this| generate(this, None));
        }
        self.scoped(|this| {
            let is_outermost = this.begin_hoisting(std::slice::from_ref(stmt));
            let frees = this.usage.allocates(stmt) && !this.usage.is_unstructured(this.source);
            let mark = frees.then(|| this.scratch());
            mark.into_iter().for_each(|dst| this.emit(Instr::MarkLocals { dst }));
            this.hoisted.iter_mut().for_each(|hoisted| hoisted.loop_depth += 1);
            generate(this, mark);
            this.hoisted.iter_mut().for_each(|hoisted| hoisted.loop_depth -= 1);
            if is_outermost {
                this.end_hoisting();
            }
        });
    }

    /// Runs `generate` as a loop's body, and places the label for `continue` after it.
    fn round(&mut self, end: Exit, mark: Option<Reg>, generate: impl FnOnce(&mut Self)) {
        let next = self.new_exit();
        let outer = (self.jumps.on_break.replace(end), self.jumps.on_continue.replace(next));
        self.scoped(generate);
        (self.jumps.on_break, self.jumps.on_continue) = outer;
        self.bind(next.label);
        mark.into_iter().for_each(|mark| self.emit(Instr::FreeLocals { mark }));
    }

    pub fn repeat(&mut self, repeat: &Loop, mark: Option<Reg>) {
        let (top, test, end) = (self.new_label(), self.new_label(), self.new_exit());
        match repeat.condition.as_ref().filter(|_| repeat.tests_first) {
            Some(condition) if is_worth_copying(condition) => self.branch_full(condition, When::False, end.label),
            Some(_) => self.jump(test),
            None => {}
        }
        self.bind(top);
        self.round(end, mark, |this| this.stmt(&repeat.body));
        if let Some(step) = &repeat.step {
            self.discard_full(step);
        }
        self.bind(test);
        match &repeat.condition {
            Some(condition) => {
                let counter = last_written(repeat).and_then(|place| self.register_of(place));
                if !counter.is_some_and(|counter| self.try_branch_on_counter(condition, counter, top)) {
                    self.branch_full(condition, When::True, top);
                }
            }
            None => self.jump(top),
        }
        self.bind(end.label);
    }

    pub fn for_in(&mut self, each: &ForIn, mark: Option<Reg>) {
        let collection = self.hold(&each.collection);
        let state = self.reserve(FOR_IN_REGISTERS.into());
        self.at(each.collection.span, |this| this.emit(Instr::ForInStart { state, collection }));
        // The last of its registers may own an object.
        self.push_cleanup(Cleanup::Release(nth(state, usize::from(FOR_IN_REGISTERS) - 1)));
        let element = self.scratch();
        let (top, test, end) = (self.new_label(), self.new_label(), self.new_exit());
        self.jump(test);
        self.bind(top);
        self.round(end, mark, |this| {
            match &each.element {
                Element::Declared(local) => this.adopt(local, element),
                Element::Existing(place) => this.assign_element(place, element),
            }
            this.stmt(&each.body);
        });
        self.bind(test);
        self.at(each.collection.span, |this| this.emit(Instr::ForInNext { dst: element, state, target: top }));
        if let Element::Existing(place) = &each.element {
            self.assign_element(place, element);
        }
        self.bind(end.label);
    }

    fn assign_element(&mut self, place: &Place, element: Reg) {
        self.full_expression(Node::Place(place), |this| {
            let location = this.locate(place);
            this.store(&location, element, Want::Peek);
        });
    }
}

fn is_worth_copying(condition: &Expr) -> bool {
    let mut size = 0;
    !Node::Expr(condition).contains(&mut |node| {
        size += 1;
        size > COPY_LIMIT || matches!(node, Node::Stmt(_) | Node::Expr(Expr { kind: ExprKind::Block(_), .. }))
    })
}

/// What a round changes last, which is the counter if the loop has one.
fn last_written(repeat: &Loop) -> Option<&Place> {
    let last = match (&repeat.step, &repeat.body.kind) {
        (Some(Expr { kind: ExprKind::Sequence(steps), .. }), _) => steps.last()?,
        (Some(step), _) | (None, StmtKind::Expr(step)) => step,
        (None, StmtKind::Scope(stmts)) => match &stmts.last()?.kind {
            StmtKind::Expr(expr) => expr,
            _ => return None,
        },
        _ => return None,
    };
    written_place(last)
}
