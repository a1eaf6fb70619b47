//! The arithmetic of `#if`: 64-bit integers, in which every word that is left after expansion is zero.

use super::{Fallible, Preprocessor};
use crate::ast::{BinaryOp, ExprKind, MAX_DEPTH};
use crate::token::{Kind, Spellings, Token};
use crate::{Diagnostic, Span, limits, literal};

impl Preprocessor<'_> {
    pub(super) fn condition(&mut self, operands: &[Token], span: Span) -> Fallible<bool> {
        self.in_condition = true;
        let tokens = self.expand_alone(operands.to_vec())?;
        self.in_condition = false;
        let mut evaluator = Evaluator { rest: &tokens, spellings: &self.frontend.spellings, span, depth: 0 };
        let outcome = evaluator.conditional(true).and_then(|value| match evaluator.rest {
            [] => Ok(value.is_true()),
            _ => Err(evaluator.expected("an operator")),
        });
        Ok(outcome.unwrap_or_else(|diagnostic| {
            self.report(*diagnostic);
            false
        }))
    }

    /// Reads the operand of `defined`, and gives `1` or `0`.
    pub(super) fn defined_operator(&mut self, operator: Token) -> Fallible<Token> {
        let mut name = self.next_unexpanded()?;
        if name.is_some_and(|open| open.kind == Kind::OpenParen) {
            name = self.next_unexpanded()?;
            if self.next_unexpanded()?.is_none_or(|close| close.kind != Kind::CloseParen) {
                name = None;
            }
        }
        let name = name.filter(|name| name.kind == Kind::Word);
        if name.is_none() {
            self.report(Diagnostic::error(operator.span, "expected `defined NAME` or `defined(NAME)`"));
        }
        let is_defined = name.is_some_and(|name| self.find_macro(name.text).is_some());
        Ok(self.make(Kind::Number, if is_defined { "1" } else { "0" }, operator.span))
    }
}

#[derive(Clone, Copy)]
struct Value {
    bits: u64,
    is_unsigned: bool,
}

impl Value {
    fn signed(value: impl Into<i64>) -> Self {
        Self { bits: value.into() as u64, is_unsigned: false }
    }

    fn is_true(self) -> bool {
        self.bits != 0
    }

    /// `None` for a division by zero.
    fn apply(self, operator: BinaryOp, other: Self) -> Option<Self> {
        use BinaryOp::*;
        let is_unsigned = self.is_unsigned || (other.is_unsigned && !matches!(operator, ShiftLeft | ShiftRight));
        let widen = |value: Self| if is_unsigned { i128::from(value.bits) } else { i128::from(value.bits as i64) };
        let (a, b) = (widen(self), widen(other));
        let number = |result: i128| Some(Self { bits: result as u64, is_unsigned });
        let truth = |result: bool| Some(Self::signed(result));
        match operator {
            Multiply => number(a.wrapping_mul(b)),
            Divide => number(a.checked_div(b)?),
            Remainder => number(a.checked_rem(b)?),
            Add => number(a + b),
            Subtract => number(a - b),
            ShiftLeft => number(a << other.bits.min(64)),
            ShiftRight => number(a >> other.bits.min(64)),
            BitAnd => number(a & b),
            BitXor => number(a ^ b),
            BitOr => number(a | b),
            Less => truth(a < b),
            Greater => truth(a > b),
            LessEqual => truth(a <= b),
            GreaterEqual => truth(a >= b),
            Equal => truth(a == b),
            NotEqual => truth(a != b),
            And => truth(a != 0 && b != 0),
            Or => truth(a != 0 || b != 0),
        }
    }
}

/// Each method takes `is_live`, which is false in an operand that `&&`, `||` or `?:` leaves out.
struct Evaluator<'a> {
    rest: &'a [Token],
    spellings: &'a Spellings,
    span: Span,
    depth: u32,
}

impl<'a> Evaluator<'a> {
    fn next_text(&self) -> &'a str {
        self.rest.first().map_or("", |token| &self.spellings[token.text])
    }

    fn take(&mut self, text: &str) -> bool {
        self.next_text() == text && self.rest.split_off_first().is_some()
    }

    fn expected(&self, what: &str) -> Box<Diagnostic> {
        let span = self.rest.first().map_or(self.span.last_byte(), |token| token.span);
        Diagnostic::error(span, format!("expected {what} in this condition")).into()
    }

    fn nested(&mut self, evaluate: impl FnOnce(&mut Self) -> Fallible<Value>) -> Fallible<Value> {
        if self.depth == MAX_DEPTH {
            return Err(limits::too_deep(self.span).into());
        }
        self.depth += 1;
        let value = evaluate(self);
        self.depth -= 1;
        value
    }

    fn conditional(&mut self, is_live: bool) -> Fallible<Value> {
        let condition = self.binary(0, is_live)?;
        if !self.take("?") {
            return Ok(condition);
        }
        let then = self.nested(|this| this.conditional(is_live && condition.is_true()))?;
        if !self.take(":") {
            return Err(self.expected("`:`"));
        }
        let otherwise = self.nested(|this| this.conditional(is_live && !condition.is_true()))?;
        let bits = if condition.is_true() { then.bits } else { otherwise.bits };
        Ok(Value { bits, is_unsigned: then.is_unsigned || otherwise.is_unsigned })
    }

    fn binary(&mut self, above: u8, is_live: bool) -> Fallible<Value> {
        let mut left = self.unary(is_live)?;
        while let Some(operator) = BinaryOp::spelled(self.next_text()).filter(|operator| operator.precedence() > above)
        {
            self.rest = &self.rest[1..];
            let is_decided = operator == if left.is_true() { BinaryOp::Or } else { BinaryOp::And };
            let right = self.binary(operator.precedence(), is_live && !is_decided)?;
            left = match left.apply(operator, right) {
                None if is_live => {
                    return Err(Diagnostic::error(self.span, "division by zero in this condition").into());
                }
                result => result.unwrap_or(left),
            };
        }
        Ok(left)
    }

    fn unary(&mut self, is_live: bool) -> Fallible<Value> {
        let text = self.next_text();
        let Some(&token) = self.rest.split_off_first() else { return Err(self.expected("a value")) };
        let mistake = |headline: String| Box::new(Diagnostic::error(token.span, headline));
        match token.kind {
            Kind::Plus | Kind::Minus | Kind::Negation => {
                let value = self.nested(|this| this.unary(is_live))?;
                Ok(match text {
                    "-" => Value { bits: value.bits.wrapping_neg(), ..value },
                    "~" => Value { bits: !value.bits, ..value },
                    "!" => Value::signed(!value.is_true()),
                    _ => value,
                })
            }
            Kind::OpenParen => {
                let value = self.nested(|this| this.conditional(is_live))?;
                if self.take(")") { Ok(value) } else { Err(self.expected("`)`")) }
            }
            Kind::Word if self.next_text() == "(" => Err(mistake(format!("the macro `{text}` is not defined"))),
            Kind::Word => Ok(Value::signed(text == "__objc_yes")),
            Kind::Character => Ok(Value::signed(literal::character(text).map_err(mistake)?.0)),
            Kind::Number => match literal::number(text).map_err(mistake)? {
                ExprKind::Integer(bits, _) => {
                    Ok(Value { bits, is_unsigned: text.contains(['u', 'U']) || bits >> 63 == 1 })
                }
                _ => Err(mistake("`#if` works only with integers".to_owned())),
            },
            _ => Err(mistake(format!("expected a value in this condition, found `{text}`"))),
        }
    }
}
