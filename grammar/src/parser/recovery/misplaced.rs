//! Recognises syntax that would be right in another place, and says where it belongs.

use crate::Diagnostic;
use crate::parser::names::Role;
use crate::parser::{Parser, Stuck};
use crate::token::Kind;

impl Parser<'_> {
    /// For an error in the statement from `start`.
    pub(super) fn out_of_place(&self, stuck: &Stuck, start: usize) -> Option<Diagnostic> {
        let (at, container) = (stuck.at, self.container_around(stuck.at));
        let error = |headline: &str| self.error_at(at, headline);
        Some(match self.kind(at) {
            _ if self.kind(start) == Kind::MethodSign && self.is_in_method_head(start, at) => {
                error(&format!("unexpected {} in the head of this method", self.shown(at)))
                    .help("a method is declared as in `- (void)moveTo:(int)x speed:(double)speed;`")
            }
            Kind::OpenParen if stuck.expects("MethodSign") && at == start => {
                error("a method starts with `-`, or with `+` if it belongs to the class")
            }
            _ if self.starts_like_method(start) => self.error_at(start, "a method cannot be defined inside another"),
            _ if at == start && stuck.expects("MethodSign") && self.kind(at) != Kind::OpenBrace => {
                error("this is inside a class, but outside any method").help("statements go in a method's body")
            }
            _ if stuck.expects("@catch") && !stuck.expects(";") => {
                self.error_at(at - 1, "a `@try` needs a `@catch` or a `@finally` after it")
            }
            Kind::Else | Kind::ElseIf if stuck.expects("if") => error("this `else` has no `if`")
                .help("an `if` covers one statement, so look for missing braces, or for a `;` after its condition"),
            Kind::AtCatch | Kind::AtFinally => error(&format!("this {} has no `@try`", self.shown(at))),
            Kind::AtProperty if container.is_none() || stuck.expects("Visibility") => {
                error("a property belongs in an `@interface`, after any braces")
            }
            Kind::AtSynthesize | Kind::AtDynamic if container.is_none() => {
                error(&format!("{} belongs in an `@implementation`", self.shown(at)))
            }
            Kind::AtVisibility => error(&format!("{} belongs among the instance variables, in braces", self.shown(at))),
            Kind::Equals if stuck.expects("Operator") => {
                error("the left side of this `=` cannot be assigned to").help("to compare, write `==`")
            }
            Kind::Equals if stuck.expects(";") && !stuck.expects("Number") && !stuck.expects("OpenOldStyle") => {
                error("a field, instance variable or property cannot have an initial value")
                    .help("set it after it is created, such as in `-init`")
            }
            Kind::OpenBrace if self.kind(at - 1) == Kind::Equals => {
                error("a list in braces can only start a new variable")
                    .help("put its type in front, as in `(CGPoint){1, 2}`, or write `@{...}` for a dictionary")
            }
            Kind::Comma | Kind::CloseBracket if stuck.expects("TypeWord") && self.is_bare_list(at) => self
                .error_at(self.unclosed(at)?, "square brackets alone send a message")
                .help("an array is written `@[a, b]`"),
            _ => return None,
        })
    }

    /// Asked before any repair, since `- (void)run` with a `;` after it would pass for a negated cast.
    pub(super) fn method_without_class(&self, start: usize) -> Option<Diagnostic> {
        let help = "methods go between `@interface` or `@implementation` and `@end`";
        (self.starts_like_method(start) && self.container_around(start).is_none())
            .then(|| self.error_at(start, "this method is outside any class").help(help))
    }

    fn starts_like_method(&self, at: usize) -> bool {
        matches!(self.kind(at), Kind::Plus | Kind::Minus)
            && self.kind(at + 1) == Kind::OpenParen
            && self.kind(at + 2) != Kind::Number
            && self.role(at + 2) != Some(Role::Value)
    }

    fn is_in_method_head(&self, sign: usize, at: usize) -> bool {
        self.unclosed(at).is_none() && (sign..at).all(|it| self.kind(it) != Kind::OpenBrace)
    }

    /// Whether `at` is in square brackets with a comma in them.
    fn is_bare_list(&self, at: usize) -> bool {
        self.unclosed(at).is_some_and(|open| {
            self.kind(open) == Kind::OpenBracket && (open..at).any(|it| self.kind(it) == Kind::Comma)
        })
    }
}
