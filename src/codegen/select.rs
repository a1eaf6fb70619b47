//! Choices between two values that are at hand, made without a jump that the processor could mispredict.

use super::generator::Generator;
use super::ownership::Want;
use super::term::Term;
use crate::bytecode::{Instr, Reg};
use crate::sema::tree::{Expr, ExprKind, Holding, Node, StepKind, Stmt, StmtKind};

impl Generator<'_, '_> {
    /// `a < b ? c : d` as one instruction, if it suits.
    pub fn try_select(&mut self, condition: &Expr, then: &Expr, otherwise: &Expr, dst: Reg) -> bool {
        let Some((left, &StepKind::Compare(comparison, scalar, ref right))) = Term::from(condition).split() else {
            return false;
        };
        let (Some(then), Some(otherwise)) = (self.at_hand(then), self.at_hand(otherwise)) else { return false };
        self.with_scratch(|this| {
            let (left, right) = this.settled(|this| (this.left_operand(left, right), this.operand(right, Want::Peek)));
            this.emit(Instr::Select { comparison, scalar, dst, left, right, then, otherwise });
        });
        true
    }

    /// `if (a < b) c = d;` likewise.
    pub fn try_select_assignment(&mut self, condition: &Expr, body: &Stmt) -> bool {
        let value = match &body.kind {
            StmtKind::Scope(stmts) => {
                return matches!(&stmts[..], [only] if self.try_select_assignment(condition, only));
            }
            StmtKind::Expr(expr) => &expr.kind,
            _ => return false,
        };
        let ExprKind::Assign(place, value) = value else { return false };
        self.register_of(place).is_some_and(|dst| {
            self.full_expression(Node::Expr(condition), |this| {
                this.try_select(condition, value, &place.clone().read(), dst)
            })
        })
    }

    /// The register of a plain value that takes no instruction to get.
    fn at_hand(&mut self, expr: &Expr) -> Option<Reg> {
        if self.is_managed(&expr.repr) || expr.repr.is_aggregate() {
            return None;
        }
        let expr = Term::from(expr).as_expr()?;
        match expr.as_place() {
            Some(place) => self.register_of(place).filter(|_| place.holding != Holding::Weak),
            None => self.hoisted_constant(expr),
        }
    }
}
