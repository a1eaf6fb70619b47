//! Finds functions that can run off their end without returning a value, and accessors that can never get there.
//!
//! The analysis errs on the side of silence: a `switch` is taken to cover every value, as one over an enum does.

use rustc_hash::FxHashSet;

use crate::bytecode::Symbol;
use crate::diagnostics::Span;
use crate::sema::Sema;
use crate::sema::tree::{Expr, ExprKind, Function, Local, Node, Place, PlaceKind, Receiver, Stmt, StmtKind, Target};
use crate::types::Type;

impl Sema {
    pub(in crate::sema) fn warn_of_missing_return(&mut self, name: &str, result: &Type, body: &[Stmt], end: Span) {
        if self.cx.in_library || result.is_void() || result.is_error() {
            return;
        }
        if (Flow { dead_ends: &self.dead_ends, breaks: false, continues: false }).through_all(body, true) {
            let warning = warning!(end, "`{name}` can end without returning a value");
            self.warn("-Wreturn-type", warning.here(format!("a `{result}` should be returned before this")));
        }
    }

    /// Looks only at the first statement, which is where `self.name = name` stands in `setName:`.
    pub(in crate::sema) fn warn_of_endless_recursion(&mut self, selector: &str, method: &Function) {
        let first = match method.body.first().map(|first| &first.kind) {
            Some(StmtKind::Expr(expr) | StmtKind::Return(Some(expr)) | StmtKind::Declare(_, Some(expr))) => Some(expr),
            Some(StmtKind::If(arms, _)) => arms.first().map(|(condition, _)| condition),
            _ => None,
        };
        if let Some(span) = first.and_then(|first| certain_message(Node::Expr(first), &method.parameters[0], selector))
        {
            let warning = warning!(span, "this sends `{selector}` to `self` from inside `{selector}`, without end");
            self.warn("-Winfinite-recursion", warning.help("inside an accessor, use the ivar, as in `_name`"));
        }
    }
}

/// Where `node` sends `wanted` to `receiver` whatever happens.
fn certain_message(node: Node, receiver: &Local, wanted: &str) -> Option<Span> {
    let Node::Expr(expr) = node else { return None };
    let message = match &expr.kind {
        ExprKind::Conditional(..) | ExprKind::Logical(..) | ExprKind::OrElse(..) => return None,
        ExprKind::Call(call) if let Target::Method { receiver, selector, .. } = &call.target => {
            Some((receiver, selector))
        }
        ExprKind::Assign(place, _) if let PlaceKind::Accessors(to) = &place.kind => Some((&to.receiver, &to.setter)),
        _ => None,
    };
    let is_self =
        |to: &Receiver| to.as_super.is_none() && to.object.as_place().and_then(Place::as_local) == Some(receiver);
    let mut found = message.filter(|(to, selector)| *selector == wanted && is_self(to)).map(|_| expr.span);
    node.for_each_child(|child| found = found.or_else(|| certain_message(child, receiver, wanted)));
    found
}

struct Flow<'a> {
    dead_ends: &'a FxHashSet<Symbol>,
    /// Whether a `break` or `continue` has been reached in the innermost statement that it would affect.
    breaks: bool,
    continues: bool,
}

impl Flow<'_> {
    /// Whether the position after the statements can be reached, given whether the one before them can.
    fn through_all(&mut self, statements: &[Stmt], is_reached: bool) -> bool {
        statements.iter().fold(is_reached, |is_reached, statement| self.through(statement, is_reached))
    }

    fn through(&mut self, statement: &Stmt, is_reached: bool) -> bool {
        match &statement.kind {
            StmtKind::Expr(expr) => is_reached && !self.never_finishes(expr),
            StmtKind::Declare(..) | StmtKind::DeclareArray(..) => is_reached,
            StmtKind::Label(_) => true,
            StmtKind::Scope(statements) => self.through_all(statements, is_reached),
            StmtKind::Synchronized(_, body) | StmtKind::Pool(body) => self.through(body, is_reached),
            StmtKind::Return(_) | StmtKind::Throw(_) | StmtKind::Goto(_) => false,
            StmtKind::Break => {
                self.breaks |= is_reached;
                false
            }
            StmtKind::Continue => {
                self.continues |= is_reached;
                false
            }
            StmtKind::If(arms, otherwise) => {
                let (mut is_open, mut ends) = (is_reached, false);
                for (condition, body) in arms {
                    ends |= self.through(body, is_open && condition.as_truth() != Some(false));
                    is_open &= condition.as_truth() != Some(true);
                }
                otherwise.as_ref().map_or(is_open, |otherwise| self.through(otherwise, is_open)) || ends
            }
            StmtKind::Loop(parts) => {
                let mut inner = Flow { breaks: false, continues: false, ..*self };
                let ends = inner.through(&parts.body, is_reached);
                let is_tested = ends || inner.continues || is_reached && parts.tests_first;
                inner.breaks
                    || is_tested && parts.condition.as_ref().is_some_and(|condition| condition.as_truth() != Some(true))
            }
            StmtKind::ForIn(_) => is_reached,
            StmtKind::Switch(switch) => {
                let mut inner = Flow { breaks: false, ..*self };
                let ends = inner.through(&switch.body, false) || inner.breaks;
                self.continues = inner.continues;
                ends && is_reached
            }
            StmtKind::Try(parts) => {
                let bodies = parts.catches.iter().map(|catch| &catch.body).chain([&parts.body]);
                let ends = bodies.fold(false, |ends, body| self.through(body, is_reached) | ends);
                parts.finally.as_ref().map_or(ends, |finally| self.through(finally, ends))
            }
        }
    }

    fn never_finishes(&self, expr: &Expr) -> bool {
        match &expr.kind {
            ExprKind::Call(call) => match &call.target {
                Target::Function(symbol) => self.dead_ends.contains(symbol) || symbol.name.starts_with("__assert"),
                Target::Method { selector, .. } => {
                    matches!(selector.split(':').next(), Some("raise" | "doesNotRecognizeSelector"))
                }
                Target::Pointer(_) | Target::Block(_) => false,
            },
            ExprKind::Sequence(parts) => parts.iter().any(|part| self.never_finishes(part)),
            ExprKind::Statements(statements, value) => {
                !Flow { ..*self }.through_all(statements, true)
                    || value.as_ref().is_some_and(|value| self.never_finishes(value))
            }
            _ => false,
        }
    }
}
