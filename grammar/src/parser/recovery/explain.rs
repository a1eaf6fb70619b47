//! Puts syntax errors into the user's terms.

use super::skip::opens_container;
use crate::parser::{Parser, Stuck};
use crate::token::Kind;
use crate::{Diagnostic, Span, keywords};

impl Parser<'_> {
    /// For an error that no repair explains, in the statement from `start`.
    pub(super) fn explain(&self, stuck: &Stuck, start: usize) -> Diagnostic {
        let at = stuck.at;
        if let Some(mistake) = self.out_of_place(stuck, start) {
            return mistake;
        }
        let ends_statement = matches!(self.kind(at), Kind::Semicolon | Kind::OpenBrace | Kind::CloseBrace | Kind::End);
        if ends_statement
            && (stuck.expects(")") || stuck.expects("]"))
            && let Some(open) = self.unclosed(at)
        {
            return self.missing(at, closer(self.kind(open)));
        }
        let (wanted, before) = (self.wanted(stuck), self.shown(at - 1));
        match self.kind(at) {
            Kind::End => self.error_at(at - 1, format!("expected {wanted} after {before}, but the text ends here")),
            Kind::CloseBracket if wanted == "`:`" && self.kind(at - 1) == Kind::Word => self
                .error_at(at - 1, format!("expected `:` and an argument after {before}"))
                .help("if it is an argument itself, put a comma before it"),
            _ if wanted == "`;`" && self.is_in_for_head(at) => self
                .error_at(at, format!("expected `;`, found {}", self.shown(at)))
                .help("a `for` has three parts with `;` between them, or the form `for (id item in items)`"),
            _ if stuck.expects("Word")
                && !stuck.expects("Number")
                && keywords::keyword(self.text(at)).is_some()
                && self.kind(at) != Kind::BasicType =>
            {
                self.error_at(at, format!("{} is a keyword, so it cannot be a name", self.shown(at)))
            }
            _ if at == start => self.error_at(at, format!("expected {wanted}, found {}", self.shown(at))),
            _ => self.error_at(at, format!("expected {wanted} after {before}, found {}", self.shown(at))),
        }
    }

    /// For something that would be right elsewhere.
    fn out_of_place(&self, stuck: &Stuck, start: usize) -> Option<Diagnostic> {
        let (at, container) = (stuck.at, self.container_around(stuck.at));
        let error = |headline: &str| self.error_at(at, headline);
        let is_method = matches!(self.kind(start), Kind::Plus | Kind::Minus) && self.kind(start + 1) == Kind::OpenParen;
        Some(match self.kind(at) {
            _ if is_method && container.is_none() => self
                .error_at(start, "this method is outside any class")
                .help("methods go between `@interface` or `@implementation` and `@end`"),
            _ if self.kind(start) == Kind::MethodSign && self.is_in_method_head(start, at) => {
                error(&format!("unexpected {} in the head of this method", self.shown(at)))
                    .help("a method is declared as in `- (void)moveTo:(int)x speed:(double)speed;`")
            }
            Kind::OpenParen if stuck.expects("MethodSign") && at == start => {
                error("a method starts with `-`, or with `+` if it belongs to the class")
            }
            _ if is_method => self.error_at(start, "a method cannot be defined inside another"),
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

    fn is_in_method_head(&self, sign: usize, at: usize) -> bool {
        self.unclosed(at).is_none() && (sign..at).all(|it| self.kind(it) != Kind::OpenBrace)
    }

    /// Whether `at` is in `[...]` that has no operand before it, and no selector in it.
    fn is_bare_list(&self, at: usize) -> bool {
        self.unclosed(at).is_some_and(|open| {
            self.kind(open) == Kind::OpenBracket && (open..at).any(|it| self.kind(it) == Kind::Comma)
        })
    }

    /// What the grammar would have taken, in a few words.
    fn wanted(&self, stuck: &Stuck) -> String {
        let phrases = [
            ("while", if stuck.expects("if") { "a statement" } else { "`while`" }),
            ("MethodSign", "a method, a property or `@end`"),
            ("Number", if self.kind(stuck.at - 1) == Kind::At { "a literal or a keyword" } else { "a value" }),
            ("BasicType", if stuck.expects("Word") && stuck.expects("*") { "a name" } else { "a type" }),
            ("Word", if stuck.expects(":") && stuck.expects("TypeWord") { "a selector" } else { "a name" }),
        ];
        if let Some((_, phrase)) = phrases.iter().find(|(terminal, _)| stuck.expects(terminal)) {
            return (*phrase).to_owned();
        }
        let closers = ["]", ")", ";", "}", ":", ">", "(", "{", ",", "="];
        let first = closers.into_iter().find(|closer| stuck.expects(closer));
        match first {
            Some("]") if stuck.expects(":") && !stuck.expects("Operator") => "`:` or `]`".to_owned(),
            Some(list_end @ (")" | "}")) if stuck.expects(",") => format!("`,` or `{list_end}`"),
            Some(_) if stuck.expects("CloseBody") => "`,` or `}`".to_owned(),
            Some(punctuation) => format!("`{punctuation}`"),
            None => "something else".to_owned(),
        }
    }

    /// Something of `kind` should stand before `at`.
    pub(super) fn missing(&self, at: usize, kind: Kind) -> Diagnostic {
        let (gap, spelling) = (self.lexemes[at - 1].span.last_byte(), spelling(kind));
        let add = format!("add `{spelling}` after this");
        match (kind, self.unclosed(at), self.container_around(at)) {
            (Kind::AtEnd, _, Some(keyword)) => self.missing_end_of(keyword, at),
            (Kind::OpenBracket, ..) => self.error_at(at, "this message lacks its `[`").here("add `[` before this"),
            (Kind::CloseParen | Kind::CloseBracket, Some(open), _) => {
                Diagnostic::error(gap, format!("missing `{spelling}`"))
                    .here(add)
                    .label(self.lexemes[open].span, format!("this `{}` is never closed", self.text(open)))
            }
            (Kind::Semicolon, None, _) => {
                let headline = format!("expected `;` after this {}", self.sort_of_statement(at));
                // clang only warns about the last field of a struct.
                let report = if self.kind(at) == Kind::CloseBody { Diagnostic::warning } else { Diagnostic::error };
                report(gap, headline).here(add)
            }
            _ => Diagnostic::error(gap, format!("expected `{spelling}` after {}", self.shown(at - 1))).here(add),
        }
    }

    fn missing_end_of(&self, keyword: usize, at: usize) -> Diagnostic {
        let (head, headline) = (self.span(keyword, keyword + 2), "missing `@end`");
        let never_closed = format!("this {} is never closed", self.shown(keyword));
        match self.kind(at) {
            Kind::End => Diagnostic::error(head, headline).here(never_closed),
            _ => self.error_at(at, headline).here("add `@end` before this").label(head, never_closed),
        }
    }

    fn sort_of_statement(&self, end: usize) -> &'static str {
        let start = self.statement_around(end - 1).start;
        match self.classify(start) {
            _ if self.kind(end - 1) == Kind::CloseBody => "declaration",
            Kind::AtProperty => "property",
            Kind::MethodSign
            | Kind::TypeName
            | Kind::BasicType
            | Kind::Storage
            | Kind::Qualifier
            | Kind::Struct
            | Kind::Enum => "declaration",
            kind if opens_container(kind) => "declaration",
            _ => "statement",
        }
    }

    pub(super) fn spare(&self, at: usize) -> Diagnostic {
        match self.kind(at) {
            Kind::CloseParen if self.kind(at - 1) != Kind::Comma => self.error_at(at, "this `)` has no `(`"),
            Kind::CloseBracket => self.error_at(at, "this `]` has no `[`"),
            Kind::AtEnd => self.error_at(at, "this `@end` has no `@interface`, `@implementation` or `@protocol`"),
            _ => self.error_at(at, format!("unexpected {}", self.shown(at))).here("remove this"),
        }
    }

    pub(super) fn mistyped(&self, at: usize, meant: Kind) -> Diagnostic {
        let mistake = self.error_at(at, format!("expected `{}`, found {}", spelling(meant), self.shown(at)));
        match self.unclosed(at).filter(|&open| closer(self.kind(open)) == meant) {
            Some(open) => mistake.label(self.lexemes[open].span, format!("to close this `{}`", self.text(open))),
            None => mistake,
        }
        .here(format!("write `{}` here", spelling(meant)))
    }

    pub(super) fn without_sigil(&self, at: usize) -> Diagnostic {
        let word = self.text(at);
        self.error_at(at, format!("`{word}` needs an `@` in front")).here(format!("write `@{word}`"))
    }

    pub(super) fn error_at(&self, at: usize, headline: impl Into<String>) -> Diagnostic {
        let span = if self.kind(at) == Kind::End { self.lexemes[at].span.last_byte() } else { self.lexemes[at].span };
        Diagnostic::error(span, headline)
    }

    /// The lexeme at `at`, for a sentence.
    fn shown(&self, at: usize) -> String {
        let (text, Span { start, end }) = (self.text(at), self.lexemes[at].span);
        match self.kind(at) {
            Kind::String | Kind::AtString => "a string".to_owned(),
            Kind::ElseIf => "`else if`".to_owned(),
            Kind::End => "nothing".to_owned(),
            Kind::Skipped => "the statement before".to_owned(),
            kind if kind.is_directive() => format!("`@{text}`"),
            _ if end - start == 1 && !spelling(self.kind(at)).is_empty() => format!("`{}`", spelling(self.kind(at))),
            _ => format!("`{text}`"),
        }
    }
}

fn closer(opener: Kind) -> Kind {
    if opener == Kind::OpenParen { Kind::CloseParen } else { Kind::CloseBracket }
}

/// For the punctuation that a repair may put in.
fn spelling(kind: Kind) -> &'static str {
    match kind {
        Kind::Semicolon => ";",
        Kind::Comma => ",",
        Kind::Colon => ":",
        Kind::OpenParen => "(",
        Kind::CloseParen => ")",
        Kind::OpenBracket => "[",
        Kind::CloseBracket => "]",
        Kind::OpenBrace => "{",
        Kind::CloseBrace => "}",
        _ => "",
    }
}
