//! Visiting the tree. A walk stays in one function: the body of a block is not a child of its literal.

use super::{Element, Expr, ExprKind, Place, PlaceKind, Step, StepKind, Stmt, StmtKind, Target};

#[derive(Clone, Copy, Debug)]
pub enum Node<'a> {
    Expr(&'a Expr),
    Place(&'a Place),
    Stmt(&'a Stmt),
}

type Test<'a, 't> = &'t mut dyn FnMut(Node<'a>) -> bool;

impl<'a> Node<'a> {
    /// Whether `test` holds for this node or any below it.
    pub fn contains(self, test: Test<'a, '_>) -> bool {
        test(self) || self.any_child(&mut |child| child.contains(test))
    }

    pub fn for_each_child(self, mut visit: impl FnMut(Self)) {
        self.any_child(&mut |child| {
            visit(child);
            false
        });
    }

    /// Tests the children in source order, until one passes.
    pub fn any_child(self, test: Test<'a, '_>) -> bool {
        match self {
            Self::Expr(expr) => any_in_expr(expr, test),
            Self::Place(place) => any_in_place(place, test),
            Self::Stmt(stmt) => any_in_stmt(stmt, test),
        }
    }
}

impl Step {
    pub fn operand(&self) -> Option<&Expr> {
        match &self.kind {
            StepKind::Binary(.., right) | StepKind::Compare(.., right) | StepKind::Offset(right, _) => Some(right),
            StepKind::Unary(..) | StepKind::Convert(..) => None,
        }
    }
}

fn any_expr<'a>(exprs: impl IntoIterator<Item = &'a Expr>, test: Test<'a, '_>) -> bool {
    exprs.into_iter().any(|expr| test(Node::Expr(expr)))
}

fn any_stmt<'a>(stmts: impl IntoIterator<Item = &'a Stmt>, test: Test<'a, '_>) -> bool {
    stmts.into_iter().any(|stmt| test(Node::Stmt(stmt)))
}

fn any_in_expr<'a>(expr: &'a Expr, test: Test<'a, '_>) -> bool {
    use ExprKind::*;
    let both = |(first, second): &'a (Expr, Expr)| [first, second];
    match &expr.kind {
        Bits(_) | Constant(..) | Data(_) | Block(_) | VariadicArguments => false,
        Aggregate(parts) => any_expr(parts.iter().map(|part| &part.value), test),
        Read(place) | AddressOf(place) | NextArgument(place) => test(Node::Place(place)),
        Assign(place, value) => test(Node::Place(place)) || test(Node::Expr(value)),
        Update(update) => test(Node::Place(&update.place)) || test(Node::Expr(&update.operand)),
        Chain(first, steps) => test(Node::Expr(first)) || any_expr(steps.iter().filter_map(Step::operand), test),
        Not(inner) | GiveAway(inner) | TakeOver(inner) | WriteBack(inner, _) | Alloca(inner) => test(Node::Expr(inner)),
        Logical(_, exprs) | Sequence(exprs) | Array(exprs) => any_expr(exprs, test),
        Conditional(arms, otherwise) => any_expr(arms.iter().flat_map(both).chain([&**otherwise]), test),
        OrElse(first, second) => any_expr([&**first, second], test),
        Statements(stmts, value) => any_stmt(stmts, test) || any_expr(value.as_deref(), test),
        Dictionary(entries) => any_expr(entries.iter().flat_map(both), test),
        Call(call) => {
            let callee = match &call.target {
                Target::Function(_) => None,
                Target::Pointer(callee) | Target::Block(callee) => Some(callee),
                Target::Method { receiver, .. } => Some(&receiver.object),
            };
            any_expr(callee.into_iter().chain(&call.arguments), test)
        }
    }
}

fn any_in_place<'a>(place: &'a Place, test: Test<'a, '_>) -> bool {
    match &place.kind {
        PlaceKind::Local(_) | PlaceKind::Global(_) => false,
        PlaceKind::Deref(expr) | PlaceKind::Ivar(expr, _) | PlaceKind::Temporary(expr) => test(Node::Expr(expr)),
        PlaceKind::Member(base, _) => test(Node::Place(base)),
        PlaceKind::Accessors(accessors) => {
            test(Node::Expr(&accessors.receiver.object)) || any_expr(&accessors.index, test)
        }
    }
}

fn any_in_stmt<'a>(stmt: &'a Stmt, test: Test<'a, '_>) -> bool {
    use StmtKind::*;
    match &stmt.kind {
        Label(_) | Goto(_) | Break | Continue => false,
        Expr(expr) | DeclareArray(_, expr) => test(Node::Expr(expr)),
        Declare(_, expr) | Return(expr) | Throw(expr) => any_expr(expr, test),
        Scope(stmts) => any_stmt(stmts, test),
        If(arms, otherwise) => {
            arms.iter().any(|(condition, body)| test(Node::Expr(condition)) || test(Node::Stmt(body)))
                || any_stmt(otherwise.as_deref(), test)
        }
        Loop(repeat) => any_expr(repeat.condition.iter().chain(&repeat.step), test) || test(Node::Stmt(&repeat.body)),
        ForIn(each) => {
            matches!(&each.element, Element::Existing(place) if test(Node::Place(place)))
                || test(Node::Expr(&each.collection))
                || test(Node::Stmt(&each.body))
        }
        Switch(switch) => test(Node::Expr(&switch.value)) || test(Node::Stmt(&switch.body)),
        Try(attempt) => {
            let catches = attempt.catches.iter().map(|catch| &catch.body);
            any_stmt([&attempt.body].into_iter().chain(catches).chain(&attempt.finally), test)
        }
        Synchronized(lock, body) => test(Node::Expr(lock)) || test(Node::Stmt(body)),
        Pool(body) => test(Node::Stmt(body)),
    }
}
