//! Tells keywords from other words, with and without `@`.

use super::{Bracket, Filter, Place};
use crate::ast::Qualifier;
use crate::diagnostic::Fallible;
use crate::keywords::{self, DIRECTIVES, Keyword};
use crate::parser::without_sigil;
use crate::token::{Kind, Symbol, Token};
use crate::{Diagnostic, closest};

/// Libraries name these types in `@encode` just to refuse them, which should not make them unusable.
pub(super) const COMPLEX_ENCODINGS: [(&str, &str); 3] = [("float", "\"jf\""), ("double", "\"jd\""), ("long", "\"jD\"")];

impl Filter<'_> {
    pub(super) fn word(&mut self, token: Token) -> Fallible {
        let kind = match self.keyword(token) {
            None => self.exception_word(token).unwrap_or(Kind::Word),
            Some(Keyword::Token(Kind::If)) if self.behind(1) == Kind::Else => {
                self.lexemes.pop();
                Kind::ElseIf
            }
            Some(Keyword::Token(kind)) => kind,
            Some(Keyword::Basic(_)) => Kind::BasicType,
            Some(Keyword::Qualifier(Qualifier::Atomic)) if self.ahead(0) == Kind::OpenParen => Kind::AtomicOf,
            Some(Keyword::Qualifier(_)) => Kind::Qualifier,
            Some(Keyword::Storage(_) | Keyword::Inline | Keyword::ThreadLocal | Keyword::NoReturn) => Kind::Storage,
            Some(Keyword::Available) => self.availability(),
            Some(Keyword::Attribute) => return self.attribute(token),
            Some(Keyword::Ignored) => return Ok(()),
            Some(Keyword::Asm) if self.names_symbol() && self.take_parenthesized().is_some() => return Ok(()),
            Some(Keyword::Asm) => return Err(Diagnostic::error(token.span, "inline assembly is not supported").into()),
            Some(Keyword::Unsupported(feature)) => {
                return Err(Diagnostic::error(token.span, format!("{feature} are not supported")).into());
            }
        };
        self.emit(kind, token);
        Ok(())
    }

    /// Reports a `try`, `catch` or `finally` that lacks its `@`. No repair of one alone would make the statement whole.
    fn exception_word(&mut self, token: Token) -> Option<Kind> {
        let kind = match (self.behind(1), self.ahead(0), self.text(token)) {
            (Kind::Semicolon | Kind::OpenBrace | Kind::CloseBrace | Kind::End, Kind::OpenBrace, "try") => Kind::AtTry,
            (Kind::CloseBrace, Kind::OpenParen, "catch") if self.has_seen_bare_try => Kind::AtCatch,
            (Kind::CloseBrace, Kind::OpenBrace, "finally") => Kind::AtFinally,
            _ => return None,
        };
        self.has_seen_bare_try |= kind == Kind::AtTry;
        self.parsed.report(without_sigil(self.text(token), token.span));
        Some(kind)
    }

    /// What `token` is here, if it is more than a name.
    fn keyword(&self, token: Token) -> Option<Keyword> {
        let (text, bracket) = (self.text(token), self.brackets.last());
        let (before, after) = (self.behind(1), self.ahead(0));
        let Some(keyword) = keywords::keyword(text) else {
            return match (bracket, before) {
                (Some(Bracket::MethodType), Kind::OpenParen | Kind::Qualifier) => keywords::method_keyword(text),
                (Some(Bracket::For), Kind::Word | Kind::CloseParen | Kind::CloseBracket) if text == "in" => {
                    let is_name = matches!(after, Kind::Equals | Kind::Semicolon)
                        || self.rest.first().is_some_and(|next| next.text == token.text);
                    (!is_name).then_some(Keyword::Token(Kind::In))
                }
                _ => None,
            };
        };
        let is_selector = match bracket {
            _ if matches!(keyword, Keyword::Attribute | Keyword::Token(Kind::Bool)) => false,
            Some(Bracket::Square) => before != Kind::OpenBracket && matches!(after, Kind::Colon | Kind::CloseBracket),
            Some(bracket) => *bracket == Bracket::Words,
            None => self.place == Place::MethodHead,
        };
        (!is_selector).then_some(keyword)
    }

    /// Whether an `asm` here gives a declaration its linker name, which is harmless.
    fn names_symbol(&self) -> bool {
        self.behind(1) == Kind::Word
            || self.brackets.is_empty() && matches!(self.behind(1), Kind::CloseParen | Kind::CloseBracket)
    }

    /// Everything is available, so the list of systems is dropped.
    fn availability(&mut self) -> Kind {
        if self.take_parenthesized().is_some() { Kind::Bool } else { Kind::Word }
    }

    pub(super) fn after_at(&mut self, at: Token) {
        let next = self.rest.first().filter(|next| match next.kind {
            Kind::Word => keywords::keyword(self.text(**next)) != Some(Keyword::Token(Kind::Bool)),
            kind => kind == Kind::String,
        });
        let Some(&next) = next else { return self.emit(Kind::At, at) };
        self.rest = &self.rest[1..];
        let (word, token) = (self.text(next), Token { span: at.span.to(next.span), ..next });
        if word == "encode"
            && let Some(text) = self.complex_encoding()
        {
            return self.emit(Kind::String, Token { text, ..token });
        }
        let kind = match DIRECTIVES.iter().find(|directive| directive.0 == word).map(|directive| directive.1) {
            _ if next.kind == Kind::String => Kind::AtString,
            _ if word == "available" => self.availability(),
            Some(Kind::AtProtocol) if self.ahead(0) == Kind::OpenParen => Kind::AtProtocolOf,
            Some(Kind::AtProtocol) if matches!(self.ahead(1), Kind::Semicolon | Kind::Comma) => Kind::AtForwardProtocol,
            Some(kind) => kind,
            None => self.unknown_directive(token),
        };
        match kind {
            Kind::AtEnd => self.place = Place::File,
            Kind::AtInterface | Kind::AtImplementation | Kind::AtProtocol => self.place = Place::Container,
            Kind::AtSynthesize if self.place != Place::File => self.place = Place::Synthesize,
            Kind::AtProperty if self.place != Place::File => self.place = Place::Container,
            _ => {}
        }
        self.emit(kind, token);
    }

    /// Takes `(_Complex float)` and the like, and gives the literal of its encoding.
    fn complex_encoding(&mut self) -> Option<Symbol> {
        let [_, complex, part, ..] = *self.rest else { return None };
        let found = COMPLEX_ENCODINGS.iter().find(|it| (self.text(complex), self.text(part)) == ("_Complex", it.0))?;
        self.take_parenthesized()?;
        self.spellings.find(found.1)
    }

    /// Reports it, and gives the kind that was probably meant.
    fn unknown_directive(&mut self, token: Token) -> Kind {
        let word = self.text(token);
        let meant = closest(word, DIRECTIVES.map(|directive| directive.0));
        let help = match meant {
            Some(meant) => format!("did you mean `@{meant}`?"),
            None if self.ahead(0) == Kind::OpenParen => format!("if `{word}` is a macro, import its header"),
            None => format!("to box a value, write `@({word})`"),
        };
        self.parsed.report(Diagnostic::error(token.span, format!("`@{word}` is not a keyword")).help(help));
        DIRECTIVES.iter().find(|directive| Some(directive.0) == meant).map_or(Kind::Poison, |directive| directive.1)
    }
}
