//! Warnings about code that is legal, but hardly what was meant. Each is one that clang gives too, and has its flag.

use mobjc_grammar::ast::{self, BinaryOp, ExprKind};

use super::Sema;
use super::expression::Value;
use super::scope::Entity;
use super::tree::{self};
use crate::bytecode::Operator;
use crate::types::Type;

impl Sema {
    pub(super) fn warn_of_unused_comparison(&mut self, expr: &ast::Expr) {
        if let ExprKind::Binary(_, operations) = &expr.kind
            && let [ast::Operation { operator: BinaryOp::Equal, operator_span, .. }] = operations[..]
        {
            let warning = warning!(operator_span, "the result of this comparison is not used");
            self.warn("-Wunused-comparison", warning.help("write `=` to assign"));
        }
    }

    pub(super) fn warn_of_empty_if(&mut self, ast::IfArm { condition, body }: &ast::IfArm) {
        if matches!(body.kind, ast::StmtKind::Empty) && body.span.start == condition.span.end + 1 {
            let warning = warning!(body.span, "this `;` ends the `if`, so what follows always runs");
            self.warn("-Wempty-body", warning.help("remove it"));
        }
    }

    /// An empty loop is an idiom, but not with a block after it.
    pub(super) fn warn_of_empty_loop(&mut self, statement: &ast::Stmt, next: &ast::Stmt) {
        let body = match &statement.kind {
            ast::StmtKind::While { body, .. } => body,
            ast::StmtKind::For(parts) => &parts.body,
            ast::StmtKind::ForIn(parts) => &parts.body,
            _ => return,
        };
        if matches!((&body.kind, &next.kind), (ast::StmtKind::Empty, ast::StmtKind::Block(_))) {
            let warning = warning!(body.span, "this `;` ends the loop, so the block after it is not repeated");
            self.warn("-Wempty-body", warning.help("remove it"));
        }
    }

    /// Looks for `a < b < c`, `a & b == c` and `a == 1 || 2`.
    pub(super) fn warn_of_misleading_operators(&mut self, first: &ast::Expr, operations: &[ast::Operation]) {
        use BinaryOp::*;
        let [ast::Operation { operator, operator_span, operand }, rest @ ..] = operations else { return };
        let (flag, warning) = match (operator, rest) {
            (Less | Greater | LessEqual | GreaterEqual, [next, ..]) => {
                let warning =
                    warning!(next.operator_span, "this compares the 0 or 1 that the comparison before it gives");
                ("-Wparentheses", warning.help("to test a range, write `low < x && x < high`"))
            }
            (BitAnd | BitOr | BitXor, _) if is_comparison(first) != is_comparison(operand) => {
                let spelling = operator.spelling();
                let warning = warning!(*operator_span, "the comparison is made before this `{spelling}`");
                ("-Wparentheses", warning.help(format!("put parentheses around the `{spelling}` and its operands")))
            }
            (Or, _)
                if is_comparison(first)
                    && matches!(operand.kind, ExprKind::Integer(2.., _) | ExprKind::Character(..)) =>
            {
                let warning = warning!(operand.span, "this constant is always true, and so is the whole `||`");
                ("-Wconstant-logical-operand", warning.help("repeat the comparison, as in `x == 1 || x == 2`"))
            }
            _ => return,
        };
        self.warn(flag, warning);
    }

    /// `right` is the right operand of `operator`, which works in the type `working`.
    pub(super) fn warn_of_impossible_operand(&mut self, operator: Operator, working: &Type, right: &Value) {
        let Some((kind, number)) = working.int_kind().zip(right.as_integer()) else { return };
        if matches!(operator, Operator::Div | Operator::Rem) && number == 0 {
            self.warn("-Wdivision-by-zero", warning!(right.span(), "this divisor is always zero"));
        } else if operator == Operator::Shl && number >= kind.bits().into() {
            let warning = warning!(right.span(), "a `{working}` has only {} bits to shift", kind.bits());
            self.warn("-Wshift-count-overflow", warning);
        }
    }

    pub(super) fn warn_of_measured_parameter(&mut self, measured: &ast::Expr) {
        if let ExprKind::Name(name) = &measured.without_parens().kind
            && let Some(Entity::Variable(variable)) = self.find_local(name).map(|binding| &binding.entity)
            && variable.was_array
        {
            let warning = warning!(measured.span, "`{name}` is a parameter, so this is the size of a pointer");
            self.warn("-Wsizeof-array-argument", warning.help("pass the array's length as another argument"));
        }
    }

    pub(super) fn warn_of_returned_local(&mut self, value: &Value, result: &Type) {
        // What a block has captured outlives its call.
        if let ([_function], Some(_)) = (&self.cx.bodies[..], result.pointee())
            && let tree::ExprKind::AddressOf(place) = &value.expr.kind
            && let Some(local) = place.root().as_local().filter(|local| !local.is_shared)
        {
            let warning =
                warning!(value.span(), "this returns the address of `{}`, which ends with the call", local.name);
            self.warn("-Wreturn-stack-address", warning.help("use `malloc`, or have the caller pass the memory in"));
        }
    }
}

/// Whether `expr` is a comparison with no parentheses around it.
fn is_comparison(expr: &ast::Expr) -> bool {
    use BinaryOp::*;
    let ExprKind::Binary(_, operations) = &expr.kind else { return false };
    operations.iter().all(|it| matches!(it.operator, Equal | NotEqual | Less | Greater | LessEqual | GreaterEqual))
}
