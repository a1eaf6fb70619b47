//! Statements.

mod flow;
mod jumps;
mod objc;
mod returns;
mod switch;

use mobjc_grammar::ast;

pub(super) use jumps::Jumps;

use super::Sema;
use super::report::{Failure, Outcome};
use super::tree::{Loop, Stmt, StmtKind};
use crate::diagnostics::Span;

use jumps::Enclosure;

impl Sema {
    pub(super) fn check_statements(&mut self, statements: &[ast::Stmt], out: &mut Vec<Stmt>) {
        statements.array_windows().for_each(|[first, next]| self.warn_of_empty_loop(first, next));
        statements.iter().for_each(|statement| self.check_statement(statement, out));
    }

    /// Adds what a statement means to `out`. One with a mistake adds nothing.
    pub(super) fn check_statement(&mut self, statement: &ast::Stmt, out: &mut Vec<Stmt>) {
        self.with_lengths(out, |sema, out| {
            let kind = match &statement.kind {
                ast::StmtKind::Empty => return,
                ast::StmtKind::Declaration(declaration) => return sema.declare(declaration, out),
                ast::StmtKind::StaticAssert(assertion) => {
                    sema.static_assert(assertion).map(|()| StmtKind::Scope(Vec::new()))
                }
                _ => sema.statement_kind(statement),
            };
            out.extend(sema.recover(kind).map(|kind| Stmt { kind, span: statement.span }));
        });
    }

    /// Runs a check that adds to `out`, and puts the hidden variables of its array types before what it added.
    pub(super) fn with_lengths<T>(
        &mut self,
        out: &mut Vec<Stmt>,
        check: impl FnOnce(&mut Self, &mut Vec<Stmt>) -> T,
    ) -> T {
        let (start, outer) = (out.len(), std::mem::take(&mut self.cx.lengths));
        let result = check(self, out);
        let lengths = std::mem::replace(&mut self.cx.lengths, outer);
        out.splice(start..start, lengths.declarations);
        result
    }

    fn statement_kind(&mut self, statement: &ast::Stmt) -> Outcome<StmtKind> {
        let span = statement.span;
        match &statement.kind {
            ast::StmtKind::Expr(expr) => {
                self.warn_of_unused_comparison(expr);
                Ok(StmtKind::Expr(self.value(expr)?.expr))
            }
            ast::StmtKind::Block(block) => Ok(self.block(block).kind),
            ast::StmtKind::If { arms, otherwise } => self.if_statement(arms, otherwise.as_deref()),
            ast::StmtKind::While { condition, body } => {
                self.loop_statement(Some(condition), None, body).map(StmtKind::Loop)
            }
            ast::StmtKind::DoWhile { body, condition } => {
                let tested_first = self.loop_statement(Some(condition), None, body)?;
                Ok(StmtKind::Loop(Box::new(Loop { tests_first: false, ..*tested_first })))
            }
            ast::StmtKind::For(parts) => self.scoped(|sema| sema.for_statement(parts, span)),
            ast::StmtKind::ForIn(parts) => self.scoped(|sema| sema.for_in(parts, span)),
            ast::StmtKind::Switch { value, body } => self.switch(value, body),
            ast::StmtKind::Case { first, last } => self.case(first, last.as_deref(), span),
            ast::StmtKind::Default => self.default_case(span),
            ast::StmtKind::Label(name) => self.label(name),
            ast::StmtKind::Goto(name) => self.goto(name),
            ast::StmtKind::ComputedGoto(address) => self.computed_goto(address),
            ast::StmtKind::Break => self.break_statement(span),
            ast::StmtKind::Continue => self.continue_statement(span),
            ast::StmtKind::Return(value) => self.return_statement(value.as_ref(), span),
            ast::StmtKind::Try(parts) => self.try_statement(parts),
            ast::StmtKind::Throw(value) => self.throw(value.as_ref(), span),
            ast::StmtKind::Synchronized { lock, body } => self.synchronized(lock, body),
            ast::StmtKind::AutoreleasePool(body) => {
                Ok(StmtKind::Pool(Box::new(self.protected_block(body, "`@autoreleasepool`"))))
            }
            ast::StmtKind::Invalid
            | ast::StmtKind::Empty
            | ast::StmtKind::Declaration(_)
            | ast::StmtKind::StaticAssert(_) => {
                self.open_jumps()?.is_unknown = true;
                Err(Failure::REPORTED)
            }
        }
    }

    fn block(&mut self, block: &ast::Block) -> Stmt {
        let mut statements = Vec::new();
        self.scoped(|sema| sema.check_statements(&block.statements, &mut statements));
        Stmt { kind: StmtKind::Scope(statements), span: block.span }
    }

    /// The body of an `if` or a loop.
    fn substatement(&mut self, statement: &ast::Stmt) -> Stmt {
        let mut statements = Vec::new();
        self.scoped(|sema| sema.check_statement(statement, &mut statements));
        match <[Stmt; 1]>::try_from(statements) {
            Ok([only]) if !matches!(only.kind, StmtKind::Declare(..) | StmtKind::Label(_)) => only,
            Ok(one) => Stmt { kind: StmtKind::Scope(one.into()), span: statement.span },
            Err(statements) => Stmt { kind: StmtKind::Scope(statements), span: statement.span },
        }
    }

    fn if_statement(&mut self, arms: &[ast::IfArm], otherwise: Option<&ast::Stmt>) -> Outcome<StmtKind> {
        if let ([only], None) = (arms, otherwise) {
            self.warn_of_empty_if(only);
        }
        let arms = self.each(arms, |sema, arm| {
            let condition = sema.condition(&arm.condition);
            let body = sema.substatement(&arm.body);
            Ok((condition?, body))
        });
        let otherwise = otherwise.map(|otherwise| Box::new(self.substatement(otherwise)));
        Ok(StmtKind::If(arms?, otherwise))
    }

    fn for_statement(&mut self, parts: &ast::For, span: Span) -> Outcome<StmtKind> {
        let mut statements = Vec::new();
        self.check_statement(&parts.start, &mut statements);
        let repeated = self.loop_statement(parts.condition.as_ref(), parts.step.as_ref(), &parts.body)?;
        statements.push(Stmt { kind: StmtKind::Loop(repeated), span });
        Ok(StmtKind::Scope(statements))
    }

    fn loop_statement(
        &mut self,
        condition: Option<&ast::Expr>,
        step: Option<&ast::Expr>,
        body: &ast::Stmt,
    ) -> Outcome<Box<Loop>> {
        let condition = condition.map(|condition| self.condition(condition)).transpose();
        let step = step.map(|step| self.value(step).map(|step| step.expr)).transpose();
        let body = self.enclosed(Enclosure::Loop, |sema| sema.substatement(body)).0;
        let (condition, step) = self.both(condition, step)?;
        Ok(Box::new(Loop { condition, step, body, tests_first: true }))
    }
}
