//! Statements, and the jumps between them.

use rustc_hash::FxHashMap;

use super::branch::When;
use super::cleanup::{Destination, Scope};
use super::generator::Generator;
use crate::bytecode::{Label, Reg};
use crate::diagnostics::{Diagnostic, Span};
use crate::sema::tree::{Expr, LabelId, Node, Stmt, StmtKind};

/// Where a `break` or `continue` goes.
#[derive(Clone, Copy, Debug)]
pub struct Exit {
    pub label: Label,
    pub scope: Scope,
}

/// A jump to a label whose scope may not be known yet.
struct Goto {
    /// Where the jump goes for now: to the cleanups that it turns out to need.
    stub: Label,
    from: Scope,
    to: LabelId,
    span: Span,
}

#[derive(Default)]
pub struct Jumps {
    pub on_break: Option<Exit>,
    pub on_continue: Option<Exit>,
    /// The exception of the innermost `@catch`.
    pub caught: Option<Reg>,
    labels: FxHashMap<LabelId, (Exit, Span)>,
    gotos: Vec<Goto>,
}

impl Generator<'_, '_> {
    /// A statement in a list, whose declarations outlast it.
    pub fn stmt(&mut self, stmt: &Stmt) {
        self.at(stmt.span, |this| match &stmt.kind {
            StmtKind::Expr(expr) => this.discard_full(expr),
            StmtKind::Declare(local, initializer) => this.declare(local, initializer.as_ref()),
            StmtKind::DeclareArray(local, size) => this.declare_array(local, size),
            StmtKind::Scope(stmts) => this.scope(stmts, stmt.span),
            StmtKind::If(arms, otherwise) => this.if_statement(arms, otherwise.as_deref()),
            StmtKind::Loop(repeat) => this.around_loop(stmt, |this, mark| this.repeat(repeat, mark)),
            StmtKind::ForIn(each) => this.around_loop(stmt, |this, mark| this.for_in(each, mark)),
            StmtKind::Switch(switch) => this.scoped(|this| this.switch(switch)),
            StmtKind::Label(id) => {
                let exit = this.new_exit();
                this.bind(exit.label);
                this.jumps.labels.insert(*id, (exit, stmt.span));
            }
            StmtKind::Goto(id) => {
                let stub = this.way_to(*id);
                this.jump(stub);
            }
            StmtKind::Break => this.take_exit(this.jumps.on_break),
            StmtKind::Continue => this.take_exit(this.jumps.on_continue),
            StmtKind::Return(value) => this.return_value(value.as_ref()),
            StmtKind::Try(attempt) => this.scoped(|this| this.try_statement(attempt)),
            StmtKind::Throw(value) => this.throw(value.as_ref()),
            StmtKind::Synchronized(lock, body) => this.scoped(|this| this.synchronized(lock, body)),
            StmtKind::Pool(body) => this.at(last_character(body.span), |this| {
                this.scoped(|this| {
                    this.at(stmt.span, Self::push_pool);
                    this.stmt(body);
                });
            }),
        });
    }

    /// The statements of a scope, which may end in a `value`.
    pub fn stmts(&mut self, stmts: &[Stmt], value: Option<&Expr>) {
        for (index, stmt) in stmts.iter().enumerate() {
            if !self.try_declare_alias(stmt, stmts[index + 1..].iter().map(Node::Stmt).chain(value.map(Node::Expr))) {
                self.stmt(stmt);
            }
        }
    }

    /// A statement that is a scope of its own.
    pub fn nested(&mut self, stmt: &Stmt) {
        self.scoped(|this| this.stmt(stmt));
    }

    fn scope(&mut self, stmts: &[Stmt], span: Span) {
        self.at(last_character(span), |this| this.scoped(|this| this.stmts(stmts, None)));
    }

    fn if_statement(&mut self, arms: &[(Expr, Stmt)], otherwise: Option<&Stmt>) {
        if let ([(condition, body)], None) = (arms, otherwise)
            && self.try_select_assignment(condition, body)
        {
            return;
        }
        let end = self.new_label();
        for (condition, body) in arms {
            let next = self.new_label();
            self.branch_full(condition, When::False, next);
            self.nested(body);
            self.jump(end);
            self.bind(next);
        }
        if let Some(otherwise) = otherwise {
            self.nested(otherwise);
        }
        self.bind(end);
    }

    /// An exit to a label, still to be placed, in the current scope.
    pub fn new_exit(&mut self) -> Exit {
        Exit { label: self.new_label(), scope: self.cleanups.current }
    }

    fn take_exit(&mut self, exit: Option<Exit>) {
        if let Some(Exit { label, scope }) = exit {
            self.leave(scope, Destination::Label(label));
        }
    }

    /// A label that leads from here to the `goto` label or `case` called `to`.
    pub fn way_to(&mut self, to: LabelId) -> Label {
        let stub = self.new_label();
        self.jumps.gotos.push(Goto { stub, from: self.cleanups.current, to, span: self.span });
        stub
    }

    pub fn resolve_gotos(&mut self) {
        for Goto { stub, from, to, span } in std::mem::take(&mut self.jumps.gotos) {
            self.bind(stub);
            let target = match self.jumps.labels.get(&to) {
                Some(&(exit, _)) if exit.scope == from => exit.label,
                Some(&(exit, _)) if self.cleanups.encloses(exit.scope, from) => {
                    self.shared_exit(from, exit.scope, Destination::Label(exit.label))
                }
                Some(&(_, label)) => {
                    self.error(protected_scope(span, label));
                    stub
                }
                None => {
                    self.error(Diagnostic::error(span, "this jumps into code that is never evaluated"));
                    stub
                }
            };
            self.jump(target);
        }
    }
}

fn protected_scope(jump: Span, label: Span) -> Diagnostic {
    Diagnostic::error(label, "cannot jump to this label, because that skips something that must be cleaned up")
        .label(jump, "the jump starts here")
        .help("put braces around the code that declares an object, a `__block` variable or a variable-length array")
}

/// The closing brace of a scope.
fn last_character(span: Span) -> Span {
    Span { start: span.end.saturating_sub(1).max(span.start), end: span.end }
}
