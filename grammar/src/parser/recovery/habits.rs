//! Recognises a piece of another language's syntax in what is otherwise Objective-C, and says how it is written here.

use crate::Diagnostic;
use crate::parser::Parser;
use crate::token::Kind::*;

impl Parser<'_> {
    /// For an error at `at`, in the statement from `start`.
    pub(super) fn foreign_habit(&self, start: usize, at: usize) -> Option<Diagnostic> {
        self.foreign_operator(at)
            .or_else(|| self.foreign_control(start, at))
            .or_else(|| self.foreign_declaration(start, at))
            .or_else(|| self.foreign_literal(at))
    }

    fn foreign_operator(&self, at: usize) -> Option<Diagnostic> {
        let (before, found) = (&**self.text(at - 1), &**self.text(at));
        let touches = self.touches(at - 1);
        let (first, meant) = match (before, found) {
            ("==" | "!=", "=") if touches => (at - 1, before),
            ("<", ">") if touches => (at - 1, "!="),
            ("=", "<") if touches => (at - 1, "<="),
            ("=", ">") if touches => (at - 1, ">="),
            ("?", "?") if touches => (at - 1, "?:"),
            (_, "and") if self.is_unknown(at) => (at, "&&"),
            (_, "or") if self.is_unknown(at) => (at, "||"),
            _ if before == "not" && self.is_unknown(at - 1) => return Some(self.no_such_operator(at - 1, at, "!")),
            _ => return None,
        };
        Some(self.no_such_operator(first, at + 1, meant))
    }

    fn no_such_operator(&self, l: usize, r: usize, meant: &str) -> Diagnostic {
        let headline = format!("there is no operator `{}`", self.joined(l, r));
        Diagnostic::error(self.span(l, r), headline).here(format!("write `{meant}` here"))
    }

    fn foreign_control(&self, start: usize, at: usize) -> Option<Diagnostic> {
        let before = self.kind(at - 1);
        Some(match self.kind(at) {
            Word | Negation | OpenBracket
                if matches!(before, If | ElseIf | While | Switch | For) && !self.closes_later(at) =>
            {
                let keyword = self.shown(at - 1);
                self.error_at(at, format!("what follows {keyword} goes in parentheses")).here("add `(` before this")
            }
            OpenBrace if before == CloseParen => {
                let open = self.unclosed(at - 1).filter(|&open| self.kind(open - 1) == Else)?;
                self.error_at(open - 1, "`else` takes no condition").help("write `else if`, or remove the condition")
            }
            _ if self.text(start) == "foreach" && self.is_unknown(start) && self.kind(start + 1) == OpenParen => {
                self.error_at(start, "`foreach` is not a keyword").help("write `for (id item in items)`")
            }
            Ellipsis if at == start => {
                self.error_at(at, "this `...` stands for code that was left out").help("remove it, or write that code")
            }
            Comma if self.kind(start) == Case && self.unclosed(at).is_none() => {
                self.error_at(at, "a `case` takes one value").help("give each its own label, as in `case 1: case 2:`")
            }
            _ => return None,
        })
    }

    /// Whether the line has a `)` without a partner after `at`, so that only the `(` was forgotten.
    fn closes_later(&self, at: usize) -> bool {
        let mut depth = 0;
        let rest_of_line = self.lexemes[at + 1..].iter().take_while(|lexeme| !lexeme.starts_line);
        rest_of_line.map(|lexeme| lexeme.kind.paren_step()).any(|step| {
            depth += step;
            depth < 0
        })
    }

    fn foreign_declaration(&self, start: usize, at: usize) -> Option<Diagnostic> {
        let starts_with_type = matches!(self.classify(start), BasicType | TypeName);
        let inheritance = (start..=at).find(|&it| matches!(&**self.text(it), "extends" | "implements"));
        Some(match (self.kind(at), self.kind(at - 1)) {
            _ if let Some(word) = inheritance.filter(|&word| {
                self.kind(word - 2) == AtInterface || word >= start + 4 && self.kind(word - 4) == AtInterface
            }) =>
            {
                self.error_at(word, format!("{} is not a keyword", self.shown(word)))
                    .help("a class starts as in `@interface Dog : Animal <Protocol>`")
            }
            (OpenBracket, BasicType | Word | Star)
                if starts_with_type && at <= start + 2 && self.classify(at - 1) != Word =>
            {
                self.error_at(at, "the brackets of an array go after its name")
                    .help("write it as in `int numbers[] = {1, 2};`")
            }
            _ if matches!(&**self.text(start), "private" | "protected" | "public")
                && self.is_unknown(start)
                && matches!(self.classify(start + 1), BasicType | TypeName | Storage) =>
            {
                self.error_at(start, format!("{} is not a keyword", self.shown(start)))
                    .help("remove it; among instance variables, `@private` and `@public` stand on a line of their own")
            }
            (Equals, Word) if starts_with_type && self.is_in_parameters(start, at) => self
                .error_at(at, "a parameter cannot have a default value")
                .help("write a second function that passes the value"),
            _ => return None,
        })
    }

    /// Whether `at` is in the parentheses after the name that the declaration from `start` declares.
    fn is_in_parameters(&self, start: usize, at: usize) -> bool {
        self.unclosed(at)
            .is_some_and(|open| self.kind(open) == OpenParen && (start..open).all(|it| self.kind(it) != Equals))
    }

    fn foreign_literal(&self, at: usize) -> Option<Diagnostic> {
        let before = self.kind(at - 1);
        let brace = (self.resume.get().at..at).rfind(|&it| matches!(self.kind(it), OpenBrace | CloseBrace | Semicolon));
        let before_brace =
            brace.filter(|&it| self.kind(it) == OpenBrace && self.unclosed(at).is_none()).map(|it| self.kind(it - 1));
        let dictionary = "a dictionary is written `@{key: value, key: value}`";
        Some(match (self.kind(at), before_brace) {
            (CloseBracket, _) if before == OpenBracket => {
                self.error_at(at - 1, "square brackets alone send a message").help("an empty array is written `@[]`")
            }
            (Dot, _) if self.kind(at + 1) == Word && matches!(before, Equals | Colon | Case | Return | Operator) => {
                self.error_at(at, "a value cannot start with `.`")
                    .help("an enum's constant is written by its whole name, with no dot")
            }
            (Colon, Some(Equals)) if before == AtString => {
                self.error_at(brace?, "this dictionary lacks its `@`").help(dictionary)
            }
            (Comma | CloseBrace, Some(At)) if before != Colon && before != Comma => {
                self.error_at(at - 1, "this key has no `:` and value").help(dictionary)
            }
            _ => return None,
        })
    }
}
