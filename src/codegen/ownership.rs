//! ARC inside expressions: who owns a value, and when temporaries are released.
//!
//! A call overwrites every register above its window, so an owned temporary cannot wait on top of
//! the stack. Each full expression sets registers aside for them before it starts.
//!
//! A temporary made under `&&`, `||` or `?:` may not exist on every path. If a getter gave it to a test,
//! so that something else owns it too, it is released as soon as the test is made. Otherwise its death
//! could be noticed, and the expression's temporaries are *lasting*: their registers start as nil and
//! are all released at the end.

use super::cleanup::{Cleanup, Scope};
use super::generator::{Generator, nth, slots};
use super::usage::assigned_place;
use crate::bytecode::{Instr, Reg};
use crate::diagnostics::Diagnostic;
use crate::sema::tree::*;

/// The most registers that one expression sets aside.
const TEMPORARY_LIMIT: usize = 16384;
/// After looking at this many nodes, assume the worst of an expression.
const SEARCH_LIMIT: usize = 256;

/// How long the consumer of an object needs it to live.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Want {
    /// It is used at once, before anything can release it.
    Peek,
    /// To the end of the full expression, whatever the calls in it do.
    Keep,
    /// The consumer takes a reference.
    Own,
}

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
    scope: Scope,
}

impl Temporaries {
    pub fn are_lasting(&self) -> bool {
        self.lasting.is_some()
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
enum Path {
    Always,
    InTest,
    InArm,
}

impl Demand {
    /// `is_consumed` says that the value of `node` goes straight to an owner.
    fn add(&mut self, node: Node, path: Path, is_consumed: bool) {
        let Node::Expr(expr) = node else {
            return node.for_each_child(|child| self.add(child, path, false));
        };
        if is_counted(&expr.repr) && !matches!(expr.kind, ExprKind::Bits(_) | ExprKind::Constant(..)) {
            self.registers += slots(&expr.repr);
        }
        match &expr.kind {
            // Their parts are full expressions of their own.
            ExprKind::Statements(..) | ExprKind::Aggregate(_) | ExprKind::Array(_) | ExprKind::Dictionary(_) => {}
            ExprKind::Conditional(arms, otherwise) => {
                for (condition, value) in arms {
                    self.add(Node::Expr(condition), Path::InTest, false);
                    self.add(Node::Expr(value), Path::InArm, true);
                }
                self.add(Node::Expr(otherwise), Path::InArm, true);
            }
            ExprKind::OrElse(..) => node.for_each_child(|child| self.add(child, Path::InArm, true)),
            ExprKind::Logical(..) => node.for_each_child(|child| self.add(child, Path::InTest, false)),
            ExprKind::Assign(place, _) => {
                node.for_each_child(|child| self.add(child, path, place.holding == Holding::Strong));
            }
            ExprKind::Call(call) => {
                let has_other_owner =
                    is_class(call) || path == Path::InTest && call.is_getter && !call.returns_retained;
                self.is_lasting |=
                    path != Path::Always && !is_consumed && !has_other_owner && expr.repr.is_retainable();
                let mut is_consumed = matches!(call.target, Target::Method { consumes_receiver: true, .. });
                node.for_each_child(|child| self.add(child, path, std::mem::take(&mut is_consumed)));
            }
            _ => node.for_each_child(|child| self.add(child, path, false)),
        }
    }
}

/// Whether `call` gives a class, which is immortal.
fn is_class(call: &Call) -> bool {
    matches!(&call.target, Target::Method { selector, .. } if selector == "class")
}

pub fn is_counted(repr: &Repr) -> bool {
    repr.is_retainable() || !repr.strong_offsets().is_empty()
}

/// `expr` without casts between objects and blocks, which ownership passes through.
pub fn peel(expr: &Expr) -> &Expr {
    let is_cast = |step: &Step| matches!(&step.kind, StepKind::Convert(_, to) if to.is_retainable());
    match &expr.kind {
        ExprKind::Chain(first, steps) if first.repr.is_retainable() && steps.iter().all(is_cast) => first,
        _ => expr,
    }
}

/// Whether a search that gives up on large trees finds what `is_wanted`.
pub fn may_contain<'a>(nodes: impl IntoIterator<Item = Node<'a>>, mut is_wanted: impl FnMut(Node) -> bool) -> bool {
    let mut visited = 0;
    nodes.into_iter().any(|node| {
        node.contains(&mut |node| {
            visited += 1;
            visited > SEARCH_LIMIT || is_wanted(node)
        })
    })
}

impl Generator<'_, '_> {
    /// Whether ARC counts the references in a value of this kind.
    pub fn is_managed(&self, repr: &Repr) -> bool {
        self.source.uses_arc && is_counted(repr)
    }

    /// Runs `generate`, which evaluates `node`, and then releases the temporaries.
    pub fn full_expression<T>(&mut self, node: Node, generate: impl FnOnce(&mut Self) -> T) -> T {
        let mut demand = Demand::default();
        if self.source.uses_arc {
            demand.add(node, Path::Always, false);
        }
        let (outer, count) = (self.temporaries, demand.registers.min(TEMPORARY_LIMIT));
        let result = self.scoped(|this| {
            let next = this.top;
            this.top += count;
            this.temporaries = Temporaries { start: next, next, end: this.top, lasting: None };
            this.peak = this.peak.max(this.top);
            if !demand.is_lasting {
                return generate(this);
            }
            let (position, first) = (this.assembler.position(), this.reserve(count));
            this.push_cleanup(Cleanup::ReleaseMany(Vec::new()));
            this.temporaries.lasting = Some(Lasting { first, count: 0, scope: this.cleanups.current });
            let result = generate(this);
            let count = this.temporaries.lasting.map_or(0, |lasting| lasting.count as u16);
            this.assembler.insert(position, (count > 0).then_some(Instr::ZeroMany { dst: first, count }), this.span);
            result
        });
        self.temporaries = outer;
        result
    }

    /// Runs `generate` and releases the temporaries that it made, so that paths can part or meet.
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
            lasting.count += 1;
            let Lasting { first, count, scope } = *lasting;
            self.check_room(count, TEMPORARY_LIMIT);
            let register = nth(first, count - 1);
            let src = generate(self, register);
            self.copy(register, src, 1);
            self.cleanups.also_release(scope, register);
            return register;
        }
        let (register, count) = (nth(Reg(0), self.temporaries.next), slots(repr));
        self.temporaries.next += count;
        self.check_room(self.temporaries.next, self.temporaries.end);
        let src = generate(self, register);
        self.copy(register, src, count);
        self.release_later(register, repr);
        register
    }

    fn check_room(&mut self, needed: usize, available: usize) {
        if needed > available && self.codegen.errors.is_empty() {
            let headline = format!("this expression is past the limit of {TEMPORARY_LIMIT} temporary objects");
            self.error(Diagnostic::error(self.span, headline));
        }
    }

    /// Makes the current scope the owner of the value in the registers from `first`.
    pub fn release_later(&mut self, first: Reg, repr: &Repr) {
        if repr.is_retainable() {
            self.push_cleanup(Cleanup::Release(first));
        }
        for offset in repr.strong_offsets().iter().rev() {
            self.push_cleanup(Cleanup::Release(nth(first, *offset as usize / 8)));
        }
    }

    /// Has an exception release the owned value in `first`, until the scopes that this gives are withdrawn.
    pub fn protect(&mut self, first: Reg, repr: &Repr) -> Vec<Scope> {
        let outer = self.cleanups.current;
        if self.is_managed(repr) {
            self.release_later(first, repr);
        }
        self.cleanups.inside(outer).collect()
    }

    /// Puts a copy of `src` that has references of its own in `dst`.
    pub fn retain(&mut self, dst: Reg, src: Reg, repr: &Repr) {
        match repr {
            // Manual code may have passed a block that is still on its stack.
            Repr::Block => self.emit(Instr::CopyBlock { dst, src }),
            Repr::Aggregate(aggregate) => {
                self.copy(dst, src, slots(repr));
                for offset in &aggregate.strong_offsets {
                    let field = nth(dst, *offset as usize / 8);
                    self.emit(Instr::Retain { dst: field, src: field });
                }
            }
            _ => self.emit(Instr::Retain { dst, src }),
        }
    }

    /// Whether the best way to meet `want` for this managed expression gives a reference.
    pub fn gives_reference(&self, expr: &Expr, want: Want) -> bool {
        let is_simple = |arm: &Expr| {
            matches!(arm.kind, ExprKind::Bits(_) | ExprKind::Constant(..) | ExprKind::Read(_))
                && !self.gives_reference(arm, want)
        };
        match &expr.kind {
            ExprKind::Call(call) if is_class(call) => want == Want::Own,
            ExprKind::Call(_) | ExprKind::TakeOver(_) | ExprKind::Statements(..) => true,
            ExprKind::Aggregate(_) | ExprKind::Array(_) | ExprKind::Dictionary(_) => true,
            ExprKind::Block(block) if self.usage.captures(block).is_some() => true,
            // These are immortal, so a reference costs nothing.
            ExprKind::Bits(_) | ExprKind::Constant(..) | ExprKind::Block(_) => want == Want::Own,
            ExprKind::Assign(..) => want != Want::Peek,
            ExprKind::Read(place) => match want {
                _ if place.holding == Holding::Weak || matches!(place.kind, PlaceKind::Accessors(_)) => true,
                Want::Peek => false,
                Want::Keep => {
                    (place.holding == Holding::Strong || place.repr.is_aggregate()) && !self.is_private(place)
                }
                Want::Own => true,
            },
            ExprKind::Conditional(arms, otherwise) => {
                want == Want::Own || !(arms.iter().all(|(_, value)| is_simple(value)) && is_simple(otherwise))
            }
            ExprKind::OrElse(first, second) => want == Want::Own || !(is_simple(first) && is_simple(second)),
            ExprKind::Sequence(exprs) => exprs.last().is_some_and(|last| self.gives_reference(last, want)),
            ExprKind::Chain(first, _) if std::ptr::eq(peel(expr), &**first) => {
                // What receives an `id` will only retain it, which is not enough for a block on the stack.
                let must_copy = first.repr == Repr::Block && want != Want::Peek;
                must_copy || self.gives_reference(first, want)
            }
            _ => false,
        }
    }

    /// Evaluates an object into a register that keeps it to the end of the current scope.
    pub fn hold(&mut self, expr: &Expr) -> Reg {
        if let Some(register) = self.unchanging(expr) {
            return register;
        }
        let dst = self.scratch();
        self.full_expression(Node::Expr(expr), |this| this.evaluate_into(expr, Want::Own, dst));
        if self.is_managed(&expr.repr) {
            self.release_later(dst, &expr.repr);
        }
        dst
    }

    /// Whether evaluating `later` may assign to the variable that has `register`.
    pub fn may_overwrite<'e>(&self, register: Reg, later: impl IntoIterator<Item = Node<'e>>) -> bool {
        let is_temporary = (self.temporaries.start..self.temporaries.end).contains(&register.index());
        !is_temporary
            && may_contain(later, |node| {
                let Some(variable) = assigned_place(node).map(Place::root) else { return false };
                self.variable_register(variable)
                    .is_some_and(|first| (first..nth(first, slots(&variable.repr))).contains(&register))
            })
    }

    /// Copies `register` to `spare` if `later` may change it. Clang evaluates from left to right, and so must we.
    pub fn detach_into<'e>(&mut self, spare: Reg, register: Reg, later: impl IntoIterator<Item = Node<'e>>) -> Reg {
        if !self.may_overwrite(register, later) {
            return register;
        }
        self.copy(spare, register, 1);
        spare
    }

    pub fn detach<'e>(&mut self, register: Reg, later: impl IntoIterator<Item = Node<'e>>) -> Reg {
        let spare = self.scratch();
        let detached = self.detach_into(spare, register, later);
        self.top -= usize::from(detached != spare);
        detached
    }
}
