//! Block literals and statement expressions: the expressions that hold statements.

use std::rc::Rc;

use mobjc_grammar::ast;

use super::Value;
use crate::diagnostics::{Name, Span};
use crate::sema::Sema;
use crate::sema::context::{Body, BodyKind, Evaluation};
use crate::sema::declaration::{Attributes, Definition, function_type};
use crate::sema::report::{Failure, Outcome, fail};
use crate::sema::tree::{BlockLiteral, ExprKind};
use crate::types::{Type, TypeKind};

impl Sema {
    pub(super) fn block_literal(&mut self, literal: &ast::BlockLiteral, span: Span) -> Value {
        let result = literal.result.as_ref().map(|result| {
            let ty = self.type_name(result);
            self.result_type(ty, result.span)
        });
        let outer_lengths = std::mem::take(&mut self.cx.lengths);
        let parameters = self.parameters(&literal.parameters);
        let lengths = std::mem::replace(&mut self.cx.lengths, outer_lengths);
        let mut ty = function_type(Type::VOID, &parameters, &literal.parameters);
        ty.prototyped = true;
        ty.returns_retained = Attributes::list(&literal.attributes).has("ns_returns_retained");

        let (name, func) = self.block_names();
        let state = Body { is_variadic: ty.variadic, ..Body::new(BodyKind::Block, func, result) };
        let caret = span.first_byte();
        let (returns_retained, body) = (ty.returns_retained, &literal.body);
        let (function, state) =
            self.check_body(Definition { name, span: caret, state, parameters, lengths, returns_retained, body });
        if state.captures && self.cx.evaluation == Evaluation::AtLoadTime {
            self.report(error!(span, "a block that initialises a static variable cannot capture local variables"));
        }
        ty.result = state.result.unwrap_or(Type::VOID);
        let literal = BlockLiteral { function, encoding: ty.encode_block().into() };
        Value::of(ExprKind::Block(Rc::new(literal)), TypeKind::Block(Rc::new(ty)).into(), span)
    }

    /// What backtraces and `__func__` call the next block.
    fn block_names(&mut self) -> (Name, Name) {
        let Some(function) = self.cx.bodies.first_mut() else { return ("block".into(), "block_invoke".into()) };
        function.blocks += 1;
        let number = if function.blocks == 1 { String::new() } else { format!("_{}", function.blocks) };
        (format!("block in {}", function.name).into(), format!("{}_block_invoke{number}", function.name).into())
    }

    pub(super) fn statement_expression(&mut self, block: &ast::Block, span: Span) -> Outcome<Value> {
        if self.cx.bodies.is_empty() {
            return fail(error!(span, "a statement expression can only be used inside a function"));
        }
        let last = block.statements.iter().rposition(|statement| !matches!(statement.kind, ast::StmtKind::Empty));
        let (before, result) = match last.map(|last| (last, &block.statements[last].kind)) {
            Some((last, ast::StmtKind::Expr(result))) => (&block.statements[..last], Some(result)),
            Some((_, ast::StmtKind::Invalid)) => return Err(Failure::REPORTED),
            _ => (&block.statements[..], None),
        };
        let mut statements = Vec::new();
        let result = self.scoped(|sema| {
            sema.protect(span, "a statement expression");
            before.iter().for_each(|statement| sema.check_statement(statement, &mut statements));
            result.map(|result| sema.with_lengths(&mut statements, |sema, _| sema.value(result))).transpose()
        })?;
        let (value, ty) = result.map_or((None, Type::VOID), |value| (Some(Box::new(value.expr)), value.ty));
        Ok(Value::of(ExprKind::Statements(statements, value), ty, span))
    }
}
