//! Describes a syntax error by what was expected, in the user's terms rather than the grammar's.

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

    pub(super) fn error_at(&self, at: usize, headline: impl Into<String>) -> Diagnostic {
        let span = if self.kind(at) == Kind::End { self.lexemes[at].span.last_byte() } else { self.lexemes[at].span };
        Diagnostic::error(span, headline)
    }

    /// The lexeme at `at`, for a sentence.
    pub(super) fn shown(&self, at: usize) -> String {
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

pub(super) fn closer(opener: Kind) -> Kind {
    if opener == Kind::OpenParen { Kind::CloseParen } else { Kind::CloseBracket }
}

/// For the punctuation that a repair may put in.
pub(super) fn spelling(kind: Kind) -> &'static str {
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
