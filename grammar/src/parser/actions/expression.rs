//! Builds expressions.

use std::iter::Peekable;

use super::unboxed;
use crate::ast::*;
use crate::parser::Parser;
use crate::token::Kind;
use crate::{Diagnostic, Span, literal};

impl Parser<'_> {
    pub fn expr(&self, l: usize, kind: ExprKind, r: usize) -> Expr {
        let is_sound = self.nest(l) && !self.lexemes[r - 1].is_doubtful;
        Expr { kind: if is_sound { kind } else { ExprKind::Invalid }, span: self.span(l, r) }
    }

    pub fn comma(&self, l: usize, first: Expr, mut rest: Vec<Expr>, r: usize) -> Expr {
        rest.insert(0, first);
        self.expr(l, ExprKind::Comma(rest), r)
    }

    pub fn operation(&self, l: usize, r: usize, operand: Expr) -> Operation {
        let operator = BinaryOp::spelled(self.text(l)).expect("the grammar takes only operators");
        Operation { operator, operator_span: self.span(l, r), operand }
    }

    pub fn binary(&self, l: usize, first: Expr, operations: Vec<Operation>) -> Expr {
        self.nest(l);
        match &operations[..] {
            [only] => Expr { span: first.span.to(only.operand.span), kind: ExprKind::Binary(first.into(), operations) },
            _ => group(first, &mut operations.into_iter().peekable(), 0),
        }
    }

    pub fn prefix(&self, l: usize, operand: Expr, r: usize) -> Expr {
        let operator = match &**self.text(l) {
            "+" => UnaryOp::Plus,
            "-" => UnaryOp::Negate,
            "!" => UnaryOp::Not,
            "~" => UnaryOp::Complement,
            "*" => UnaryOp::Dereference,
            "&" => UnaryOp::AddressOf,
            "++" => UnaryOp::PreIncrement,
            _ => UnaryOp::PreDecrement,
        };
        self.expr(l, ExprKind::Unary(operator, operand.into()), r)
    }

    pub fn postfix(&self, operand: Expr, step: usize) -> ExprKind {
        let operator = if self.text(step) == "++" { UnaryOp::PostIncrement } else { UnaryOp::PostDecrement };
        ExprKind::Unary(operator, operand.into())
    }

    pub fn constant(&self, at: usize) -> ExprKind {
        let text = self.text(at);
        // Up to four characters make a code, such as `'TEXT'`.
        if let Some(word) = text.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\''))
            && word.len() > size_of::<i32>()
            && word.is_ascii()
            && !word.contains('\\')
        {
            let warning = Diagnostic::warning(self.lexemes[at].span, "single quotes make a number, not a string");
            self.report(warning.help(format!("write `\"{word}\"`, or `@\"{word}\"` for an `NSString`")));
        }
        let value = match self.kind(at) {
            Kind::Number => literal::number(text),
            Kind::Character => literal::character(text).map(|(value, encoding)| ExprKind::Character(value, encoding)),
            _ => Ok(ExprKind::Bool(text != "__objc_no")),
        };
        self.decoded(value, self.lexemes[at].span)
    }

    pub fn string(&self, l: usize, r: usize) -> ExprKind {
        self.decoded(literal::string((l..r).map(|at| &**self.text(at))).map(ExprKind::String), self.span(l, r))
    }

    pub fn objc_string(&self, l: usize, r: usize) -> ExprKind {
        if (l..r).any(|at| self.text(at).replace("\\\\", "").contains("\\(")) {
            let warning = Diagnostic::warning(self.span(l, r), "`\\(` means no more than `(` in a string");
            self.report(warning.help("a value is put in with `%@` in a format; a backslash itself is written `\\\\`"));
        }
        self.decoded(literal::text((l..r).map(|at| &**self.text(at))).map(ExprKind::ObjcString), self.span(l, r))
    }

    fn decoded(&self, value: Result<ExprKind, String>, span: Span) -> ExprKind {
        value.unwrap_or_else(|headline| {
            self.report(Diagnostic::error(span, headline));
            ExprKind::Invalid
        })
    }

    pub fn offset_of(&self, ty: Box<TypeName>, field: Ident, rest: Vec<Box<Designator>>) -> ExprKind {
        let mut path = unboxed(rest);
        if path.iter().any(|step| matches!(step, Designator::Range(..))) {
            return self.decoded(Err("`offsetof` cannot take a range".to_owned()), field.span);
        }
        path.insert(0, Designator::Field(field));
        ExprKind::OffsetOf(ty, path)
    }

    /// A block literal whose body is still to come.
    pub fn block_head(
        &self,
        l: usize,
        result: Option<TypeName>,
        parameters: Parameters,
        r: usize,
    ) -> Box<BlockLiteral> {
        self.expect_body(&parameters);
        Box::new(BlockLiteral { result, parameters, attributes: self.claim([l + 1, r]), body: Block::default() })
    }

    /// In `^int (int a)` the parameters have been read as part of the type.
    pub fn typed_block_head(&self, l: usize, mut ty: TypeName, r: usize) -> Box<BlockLiteral> {
        let parameters = match ty.declarator.derivations.pop_if(|last| matches!(last, Derivation::Function(_))) {
            Some(Derivation::Function(parameters)) => parameters,
            _ => Parameters::default(),
        };
        let attributes = std::mem::take(&mut ty.declarator.attributes);
        Box::new(BlockLiteral { attributes, ..*self.block_head(l, Some(ty), parameters, r) })
    }
}

/// Applies to `left` the operations that bind tighter than `above`, with one node for each run of equal precedence.
fn group(mut left: Expr, rest: &mut Peekable<std::vec::IntoIter<Operation>>, above: u8) -> Expr {
    while let Some(level) = rest.peek().map(|next| next.operator.precedence()).filter(|&level| level > above) {
        let (mut run, mut span) = (Vec::new(), left.span);
        while let Some(operation) = rest.next_if(|next| next.operator.precedence() == level) {
            let operand = group(operation.operand, rest, level);
            span = span.to(operand.span);
            run.push(Operation { operand, ..operation });
        }
        left = Expr { kind: ExprKind::Binary(left.into(), run), span };
    }
    left
}

pub fn message(receiver: TypeOrExpr, selector: Ident, arguments: Vec<Expr>) -> ExprKind {
    ExprKind::Message(Box::new(Message { receiver, selector, arguments }))
}

pub fn keyword_message(receiver: TypeOrExpr, parts: Vec<Box<(Ident, Expr)>>, variadic: Vec<Expr>) -> ExprKind {
    let (selector, mut arguments) = split_parts(parts);
    arguments.extend(variadic);
    message(receiver, selector, arguments)
}

/// The selector that one or more parts spell, and what follows each colon.
pub fn split_parts<T>(parts: Vec<Box<(Ident, T)>>) -> (Ident, Vec<T>) {
    let name = parts.iter().flat_map(|part| [&*part.0.name, ":"]).collect();
    (Ident { name, span: parts[0].0.span }, parts.into_iter().map(|part| part.1).collect())
}
