//! The owned objects that a full expression makes on its way, and releases at its end.
//!
//! A call overwrites every register above its window, so a temporary cannot wait on top of the stack.
//! Each full expression sets registers aside for them before it starts.
//!
//! A temporary made under `&&`, `||` or `?:` may not exist on every path. If the program could notice its
//! death, the expression's temporaries are *lasting*: their registers start as nil and are all released
//! at the end. Otherwise each is released before the paths meet.

use super::cleanup::{Cleanup, Scope};
use super::generator::{Generator, nth, slots};
use super::ownership::{is_class, is_counted};
use crate::bytecode::{Instr, Reg};
use crate::diagnostics::Diagnostic;
use crate::sema::tree::*;

/// The most registers that one expression sets aside.
const TEMPORARY_LIMIT: usize = 16384;

/// The registers set aside by the current full expression.
#[derive(Clone, Copy, Default)]
pub struct Temporaries {
    start: usize,
    next: usize,
    end: usize,
    lasting: Option<Lasting>,
}

#[derive(Clone, Copy)]
struct Lasting {
    first: Reg,
    count: usize,
    /// That of the cleanup which releases them.
    scope: Scope,
}

impl Temporaries {
    pub fn are_lasting(&self) -> bool {
        self.lasting.is_some()
    }

    pub fn contain(&self, register: Reg) -> bool {
        (self.start..self.end).contains(&register.index())
    }
}

/// An upper bound on the temporaries of a full expression.
#[derive(Default)]
struct Demand {
    registers: usize,
    is_lasting: bool,
}

/// Whether every path through a full expression evaluates one of its parts.
#[derive(Clone, Copy, PartialEq)]
enum Reached {
    Always,
    Sometimes,
}

/// What becomes of a part's value.
#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Used,
    /// It goes straight to an owner, and so is no temporary.
    Consumed,
}

impl Demand {
    fn add(&mut self, node: Node, reached: Reached, fate: Fate) {
        let Node::Expr(expr) = node else { return self.add_children(node, reached, Fate::Used) };
        if is_counted(&expr.repr) && !matches!(expr.kind, ExprKind::Bits(_) | ExprKind::Constant(..)) {
            self.registers += slots(&expr.repr);
        }
        match &expr.kind {
            // Their parts are full expressions of their own.
            ExprKind::Statements(..) | ExprKind::Aggregate(_) | ExprKind::Array(_) | ExprKind::Dictionary(_) => {}
            ExprKind::Conditional(arms, otherwise) => {
                for (condition, value) in arms {
                    self.add(Node::Expr(condition), Reached::Sometimes, Fate::Used);
                    self.add(Node::Expr(value), Reached::Sometimes, Fate::Consumed);
                }
                self.add(Node::Expr(otherwise), Reached::Sometimes, Fate::Consumed);
            }
            ExprKind::OrElse(..) => self.add_children(node, Reached::Sometimes, Fate::Consumed),
            ExprKind::Logical(..) => self.add_children(node, Reached::Sometimes, Fate::Used),
            ExprKind::Assign(place, _) if place.holding == Holding::Strong => {
                self.add_children(node, reached, Fate::Consumed);
            }
            ExprKind::Call(call) => {
                let can_die = expr.repr.is_retainable() && !is_class(call);
                self.is_lasting |= can_die && reached == Reached::Sometimes && fate == Fate::Used;
                // The first child is the receiver.
                let mut fate = match call.target {
                    Target::Method { consumes_receiver: true, .. } => Fate::Consumed,
                    _ => Fate::Used,
                };
                node.for_each_child(|child| self.add(child, reached, std::mem::replace(&mut fate, Fate::Used)));
            }
            _ => self.add_children(node, reached, Fate::Used),
        }
    }

    fn add_children(&mut self, node: Node, reached: Reached, fate: Fate) {
        node.for_each_child(|child| self.add(child, reached, fate));
    }
}

impl Generator<'_, '_> {
    /// Runs `generate`, which evaluates `node`, and then releases the temporaries.
    pub fn full_expression<T>(&mut self, node: Node, generate: impl FnOnce(&mut Self) -> T) -> T {
        let mut demand = Demand::default();
        if self.source.uses_arc {
            demand.add(node, Reached::Always, Fate::Used);
        }
        let (outer, count) = (self.temporaries, demand.registers.min(TEMPORARY_LIMIT));
        let result = self.scoped(|this| {
            let next = this.top;
            this.top += count;
            this.temporaries = Temporaries { start: next, next, end: this.top, lasting: None };
            this.peak = this.peak.max(this.top);
            // A chain that is too long to keep them all reuses its registers from one test to the next.
            let is_lasting = demand.is_lasting && demand.registers <= TEMPORARY_LIMIT;
            if is_lasting { this.with_lasting_temporaries(count, generate) } else { generate(this) }
        });
        self.temporaries = outer;
        result
    }

    fn with_lasting_temporaries<T>(&mut self, most: usize, generate: impl FnOnce(&mut Self) -> T) -> T {
        let (position, first) = (self.assembler.position(), self.reserve(most));
        self.push_cleanup(Cleanup::ReleaseMany(Vec::new()));
        self.temporaries.lasting = Some(Lasting { first, count: 0, scope: self.cleanups.current });
        let result = generate(self);
        let count = self.temporaries.lasting.map_or(0, |lasting| lasting.count as u16);
        self.assembler.insert(position, (count > 0).then_some(Instr::ZeroMany { dst: first, count }), self.span);
        result
    }

    /// Runs `generate` and releases the temporaries that it made, unless they are lasting, so that paths can part or meet.
    pub fn settled<T>(&mut self, generate: impl FnOnce(&mut Self) -> T) -> T {
        let (scope, next) = (self.cleanups.current, self.temporaries.next);
        let result = generate(self);
        self.close(scope);
        self.temporaries.next = next;
        result
    }

    /// Has `generate` put an owned value in the register it is given, and releases that later.
    pub fn temporary(&mut self, repr: &Repr, generate: impl FnOnce(&mut Self, Reg) -> Reg) -> Reg {
        if let Some(lasting) = self.temporaries.lasting.as_mut().filter(|_| repr.is_retainable()) {
            let (register, scope) = (nth(lasting.first, lasting.count), lasting.scope);
            lasting.count += 1;
            let src = generate(self, register);
            self.copy(register, src, 1);
            self.cleanups.also_release(scope, register);
            return register;
        }
        let (register, count) = (nth(Reg(0), self.temporaries.next), slots(repr));
        self.temporaries.next += count;
        if self.temporaries.next > self.temporaries.end && self.codegen.errors.is_empty() {
            let headline = format!("this expression is past the limit of {TEMPORARY_LIMIT} temporary objects");
            self.error(Diagnostic::error(self.span, headline));
        }
        let src = generate(self, register);
        self.copy(register, src, count);
        self.release_later(register, repr);
        register
    }
}
