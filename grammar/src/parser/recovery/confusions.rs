//! Recognises the parts of Objective-C's own syntax that beginners mix up, and shows the right form.

use crate::Diagnostic;
use crate::parser::Parser;
use crate::token::Kind::*;

impl Parser<'_> {
    /// For an error at `at`, in the statement from `start`.
    pub(super) fn confusion(&self, start: usize, at: usize) -> Option<Diagnostic> {
        self.confused_message(at).or_else(|| self.confused_member(start, at)).or_else(|| self.confused_text(at))
    }

    fn confused_message(&self, at: usize) -> Option<Diagnostic> {
        let open = self.unclosed(at).filter(|&open| self.kind(open) == OpenBracket && self.kind(open - 1) != At)?;
        Some(match (self.kind(at - 2), self.kind(at - 1), self.kind(at)) {
            (Comma, Word, Colon) => {
                self.error_at(at - 2, "the parts of a message have no comma between them").here("remove this")
            }
            (Dot, Word, CloseBracket) if at == open + 4 => {
                Diagnostic::error(self.span(open, at + 1), "this message has no selector").help(format!(
                    "write `{}` without brackets, or `[{} {}]`",
                    self.joined(open + 1, at),
                    self.text(open + 1),
                    self.text(at - 1)
                ))
            }
            _ => return None,
        })
    }

    fn confused_member(&self, start: usize, at: usize) -> Option<Diagnostic> {
        Some(match (self.kind(start), self.kind(at)) {
            (AtProperty, CloseParen) if self.kind(at - 1) == Caret => self
                .error_at(at, "the name of a block property goes after the `^`")
                .help("write it as in `@property (copy) void (^handler)(int);`"),
            (AtProperty, OpenParen) if self.kind(at - 1) == CloseParen => self
                .error_at(at, "the type of a property has no parentheses around it")
                .help("write it as in `@property (copy) NSString *name;`"),
            (MethodSign, Word) if self.kind(at - 1) == Caret => self
                .error_at(at, "the name of a block parameter goes after its type")
                .help("write it as in `- (void)run:(void (^)(int))handler;`"),
            (AtInterface, Comma) if at == start + 4 && self.kind(start + 2) == Colon => self
                .error_at(at, "a class has only one superclass")
                .help("protocols go in angle brackets, as in `@interface Dog : Animal <Pet>`"),
            _ => return None,
        })
    }

    fn confused_text(&self, at: usize) -> Option<Diagnostic> {
        Some(match (self.kind(at - 1), self.kind(at), self.kind(at + 1)) {
            (String | AtString, Word, String) if self.touches(at - 1) && self.touches(at) => {
                let quote = self.lexemes[at - 1].span.last_byte();
                Diagnostic::error(quote, "this quote ends the string")
                    .help("inside a string, a quote is written `\\\"`")
            }
            (Star, Operator, _) if self.touches(at - 1) && self.text(at) == "/" => {
                Diagnostic::error(self.span(at - 1, at + 1), "this `*/` has no `/*`")
                    .help("comments do not nest: the first `*/` ends them all")
            }
            _ => return None,
        })
    }
}
