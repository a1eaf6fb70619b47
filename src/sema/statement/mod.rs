//! Statements.

mod flow;
mod jumps;
mod objc;
mod switch;

use mobjc_grammar::ast;

pub(super) use jumps::Jumps;

use super::Sema;
use super::context::BodyKind;
use super::expression::{Purpose, Value};
use super::report::{Failure, Outcome, fail};
use super::tree::{Expr, Loop, Stmt, StmtKind};
use crate::diagnostics::Span;
use crate::types::Type;
use jumps::Enclosure;

impl Sema {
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
            ast::StmtKind::While { condition, body } => self.loop_statement(Some(condition), None, body, true),
            ast::StmtKind::DoWhile { body, condition } => self.loop_statement(Some(condition), None, body, false),
            ast::StmtKind::For(parts) => self.scoped(|sema| {
                let mut statements = Vec::new();
                sema.check_statement(&parts.start, &mut statements);
                let kind = sema.loop_statement(parts.condition.as_ref(), parts.step.as_ref(), &parts.body, true)?;
                statements.push(Stmt { kind, span });
                Ok(StmtKind::Scope(statements))
            }),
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
        self.scoped(|sema| {
            block.statements.iter().for_each(|statement| sema.check_statement(statement, &mut statements))
        });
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
        if let ([ast::IfArm { condition, body }], None) = (arms, otherwise)
            && matches!(body.kind, ast::StmtKind::Empty)
            && body.span.start == condition.span.end + 1
        {
            self.warn(
                "-Wempty-body",
                warning!(body.span, "this `;` ends the `if`, so what follows always runs").help("remove it"),
            );
        }
        let arms = self.each(arms, |sema, arm| {
            let condition = sema.condition(&arm.condition);
            let body = sema.substatement(&arm.body);
            Ok((condition?, body))
        });
        let otherwise = otherwise.map(|otherwise| Box::new(self.substatement(otherwise)));
        Ok(StmtKind::If(arms?, otherwise))
    }

    fn loop_statement(
        &mut self,
        condition: Option<&ast::Expr>,
        step: Option<&ast::Expr>,
        body: &ast::Stmt,
        tests_first: bool,
    ) -> Outcome<StmtKind> {
        let condition = condition.map(|condition| self.condition(condition)).transpose();
        let step = step.map(|step| self.value(step).map(|step| step.expr)).transpose();
        let body = self.enclosed(Enclosure::Loop, |sema| sema.substatement(body)).0;
        let (condition, step) = self.both(condition, step)?;
        Ok(StmtKind::Loop(Box::new(Loop { condition, step, body, tests_first })))
    }

    fn return_statement(&mut self, written: Option<&ast::Expr>, span: Span) -> Outcome<StmtKind> {
        let value = written.map(|value| self.value(value)).transpose();
        let is_interactive = self.is_interactive();
        let body = self.cx.bodies.last_mut().ok_or(Failure::REPORTED)?;
        if body.kind == BodyKind::TopLevel && is_interactive {
            return fail(error!(span, "there is no function to return from"));
        }
        let own_type =
            value.as_ref().map_or(Type::ERROR, |value| value.as_ref().map_or(Type::VOID, |value| value.ty.clone()));
        // A block that begins with `return nil` takes its type from a later `return`.
        let is_undecided = body.infers_result
            && own_type.is_retainable()
            && body.result.as_ref().and_then(Type::pointee).is_some_and(Type::is_void);
        if body.result.is_none() || is_undecided {
            body.infers_result = true;
            body.result = Some(own_type);
        }
        let (kind, result) = (body.kind, body.result.clone().unwrap_or(Type::VOID));
        if let Ok(Some(value)) = &value
            && body.infers_result
            && result.is_integer()
            && value.ty.is_float()
        {
            let error =
                error!(value.span(), "this block has returned a `{result}` before, and now returns a `{}`", value.ty);
            return fail(error.help(format!("write its result type after the `^`, as in `^{}`", value.ty)));
        }
        Ok(StmtKind::Return(match value? {
            Some(value) if result.is_void() => Some(self.unwanted_result(value, kind)?),
            Some(value) => Some(self.coerce(value, &result, Purpose::Returning)?),
            None if result.is_void() || result.is_error() => None,
            None if kind == BodyKind::TopLevel => Some(Value::integer(0, Type::INT, span).expr),
            None => return fail(error!(span, "this `return` needs a value of type `{result}`")),
        }))
    }

    fn unwanted_result(&mut self, value: Value, kind: BodyKind) -> Outcome<Expr> {
        if value.ty.is_void() {
            return Ok(value.expr);
        }
        let noun = match kind {
            BodyKind::Block => "block",
            _ if self.cx.method.is_some() => "method",
            _ => "function",
        };
        let error = error!(value.span(), "this {noun} returns `void`, so it cannot return a value");
        fail(error.help(format!("remove the value, or make the result type `{}`", value.ty)))
    }

    fn warn_of_unused_comparison(&mut self, expr: &ast::Expr) {
        if let ast::ExprKind::Binary(_, operations) = &expr.kind
            && let [ast::Operation { operator: ast::BinaryOp::Equal, operator_span, .. }] = operations[..]
        {
            let warning = warning!(operator_span, "the result of this comparison is not used");
            self.warn("-Wunused-comparison", warning.help("write `=` to assign"));
        }
    }
}
