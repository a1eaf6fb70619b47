//! Tokens to lexemes: all that can be settled without knowing what any name means.
//!
//! Keywords are told from words, which depends on the place: `in` is one only in a `for`, `nullable` only in a method's
//! head, and any keyword may be part of a selector. Attributes are set aside, and some punctuation gets a kind of its own
//! where the grammar could not tell its uses apart by one lookahead.

mod attributes;
mod words;

use std::num::NonZeroU32;

use self::attributes::Aside;
pub(super) use self::attributes::AttributeGroup;
use crate::diagnostic::Fallible;
use crate::token::{Kind, Spellings, Symbol, Token, split_parenthesized};
use crate::{Diagnostic, Frontend, Parsed, Span, limits};

/// A token as the grammar sees it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lexeme {
    pub kind: Kind,
    pub starts_line: bool,
    /// A word that is not to be taken for a type.
    pub is_settled: bool,
    /// In a statement that was repaired by a guess, so that checking its expressions could give false errors.
    pub is_doubtful: bool,
    pub text: Symbol,
    pub span: Span,
    /// The number, from one, of the group of attributes written just before it.
    pub attributes: Option<NonZeroU32>,
}

impl Lexeme {
    pub fn new(kind: Kind, text: Symbol, span: Span) -> Self {
        Self { kind, starts_line: false, is_settled: false, is_doubtful: false, text, span, attributes: None }
    }
}

pub(super) struct Filtered {
    /// The arguments of attributes, then the text itself between [`Kind::End`]s, so that all of it has neighbours.
    pub lexemes: Vec<Lexeme>,
    pub start: usize,
    pub attributes: Vec<AttributeGroup>,
}

pub(super) fn filter(frontend: &mut Frontend, tokens: Vec<Token>, parsed: &mut Parsed) -> Fallible<Filtered> {
    let end_span = tokens.last().map_or(Span::default(), |last| last.span);
    let end = Lexeme::new(Kind::End, frontend.spellings.intern(""), end_span);
    for (_, encoding) in words::COMPLEX_ENCODINGS {
        frontend.spellings.intern(encoding);
    }
    let mut aside = Aside::default();
    let mut lexemes = Vec::with_capacity(tokens.len() + 3);
    lexemes.extend([end; 2]);
    let mut lexemes = Filter::new(&tokens, &frontend.spellings, parsed, Some(&mut aside), lexemes).run()?;
    lexemes.push(end);
    let start = aside.arguments.len() + 2;
    lexemes.splice(..0, aside.arguments);
    Ok(Filtered { lexemes, start, attributes: aside.groups })
}

/// What an open bracket holds.
#[derive(Clone, Copy, PartialEq)]
enum Bracket {
    Paren,
    /// The head of a `for`.
    For,
    /// After `@selector` or `@property`, where there are no keywords.
    Words,
    MethodType,
    Square,
    Brace,
    /// Of a struct, union or enum.
    Body,
}

/// Where we are, outside all brackets.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    File,
    /// Between `@interface`, `@implementation` or `@protocol` and its `@end`.
    Container,
    MethodHead,
    /// After the `=` of a variable in a container, where `-` starts no method.
    Initializer,
    /// In a `@synthesize`, whose `=` starts no initialiser.
    Synthesize,
}

struct Filter<'a> {
    rest: &'a [Token],
    spellings: &'a Spellings,
    parsed: &'a mut Parsed,
    /// `None` inside the argument of an attribute, where more attributes are dropped.
    aside: Option<&'a mut Aside>,
    lexemes: Vec<Lexeme>,
    brackets: Vec<Bracket>,
    place: Place,
    has_seen_bare_try: bool,
    /// What dropped tokens pass on to the next lexeme.
    starts_line: bool,
    attributes: Option<NonZeroU32>,
}

impl<'a> Filter<'a> {
    fn new(
        rest: &'a [Token],
        spellings: &'a Spellings,
        parsed: &'a mut Parsed,
        aside: Option<&'a mut Aside>,
        lexemes: Vec<Lexeme>,
    ) -> Self {
        let (brackets, has_seen_bare_try, starts_line, attributes) = Default::default();
        Self {
            rest,
            spellings,
            parsed,
            aside,
            lexemes,
            brackets,
            place: Place::File,
            has_seen_bare_try,
            starts_line,
            attributes,
        }
    }

    fn run(mut self) -> Fallible<Vec<Lexeme>> {
        while let Some(&token) = self.rest.split_off_first() {
            self.starts_line |= token.starts_line;
            match token.kind {
                Kind::Word => self.word(token)?,
                Kind::At => self.after_at(token),
                Kind::OpenBracket if self.take_standard_attribute() => {}
                Kind::OpenParen | Kind::OpenBracket | Kind::OpenBrace => self.open(token)?,
                Kind::ShiftRight => {
                    let second = token.span.last_byte();
                    self.emit(Kind::HalfShift, token);
                    self.emit(Kind::Greater, Token { span: second, ..token });
                }
                _ => {
                    let kind = self.punctuation(token.kind);
                    self.emit(kind, token);
                }
            }
        }
        Ok(self.lexemes)
    }

    fn emit(&mut self, kind: Kind, token: Token) {
        let (starts_line, attributes) = (std::mem::take(&mut self.starts_line), self.attributes.take());
        self.lexemes.push(Lexeme { starts_line, attributes, ..Lexeme::new(kind, token.text, token.span) });
    }

    /// Reports a mistake, and has the statement around it skipped.
    fn refuse(&mut self, token: Token, diagnostic: Diagnostic) {
        self.parsed.report(diagnostic);
        self.emit(Kind::Poison, token);
    }

    fn text(&self, token: Token) -> &'a str {
        &self.spellings[token.text]
    }

    /// The kind of the lexeme `distance` before the next one.
    fn behind(&self, distance: usize) -> Kind {
        self.lexemes.len().checked_sub(distance).map_or(Kind::End, |at| self.lexemes[at].kind)
    }

    fn ahead(&self, distance: usize) -> Kind {
        self.rest.get(distance).map_or(Kind::End, |token| token.kind)
    }

    /// Takes the parentheses that come next, and gives what is in them.
    fn take_parenthesized(&mut self) -> Option<&'a [Token]> {
        let mut depth = 0;
        // One that is left open ends with its statement, and takes nothing.
        let end = self.rest.iter().position(|token| {
            depth += token.kind.paren_step();
            depth <= 0 || token.kind == Kind::Semicolon
        })?;
        let (inside, _) = split_parenthesized(&self.rest[..=end])?;
        self.rest = &self.rest[end + 1..];
        Some(inside)
    }

    fn open(&mut self, token: Token) -> Fallible {
        if self.brackets.len() == limits::NESTED_BRACKETS {
            return Err(limits::too_many_brackets(token.span).into());
        }
        let in_method_head = self.place == Place::MethodHead && self.brackets.is_empty();
        let bracket = match (token.kind, self.behind(1)) {
            (Kind::OpenParen, Kind::For) => Bracket::For,
            (Kind::OpenParen, Kind::AtSelector | Kind::AtProperty) => Bracket::Words,
            (Kind::OpenParen, _) if in_method_head => Bracket::MethodType,
            (Kind::OpenParen, _) => Bracket::Paren,
            (Kind::OpenBracket, _) => Bracket::Square,
            _ if self.follows_tag() => Bracket::Body,
            _ => Bracket::Brace,
        };
        if bracket == Bracket::Brace && self.place == Place::MethodHead {
            self.place = Place::Container;
            self.brackets.clear();
        }
        self.brackets.push(bracket);
        self.emit(if bracket == Bracket::Body { Kind::OpenBody } else { token.kind }, token);
        Ok(())
    }

    /// Whether the last lexemes are the head of a struct, union or enum.
    fn follows_tag(&self) -> bool {
        let basic_words = self.lexemes.iter().rev().take_while(|lexeme| lexeme.kind == Kind::BasicType).count();
        let name_length = if self.behind(1) == Kind::Word { 1 } else { basic_words };
        matches!(self.behind(name_length + 1), Kind::Struct | Kind::Pack | Kind::Enum | Kind::EnumColon)
    }

    fn punctuation(&mut self, kind: Kind) -> Kind {
        let is_round = |open: &mut Bracket| !matches!(open, Bracket::Square | Bracket::Brace | Bracket::Body);
        let in_container = self.place != Place::File && self.brackets.is_empty();
        match kind {
            Kind::CloseParen => _ = self.brackets.pop_if(is_round),
            Kind::CloseBracket => _ = self.brackets.pop_if(|open| *open == Bracket::Square),
            Kind::CloseBrace => {
                self.close_all_but(&[Bracket::Brace, Bracket::Body]);
                if self.brackets.pop() == Some(Bracket::Body) {
                    return Kind::CloseBody;
                }
            }
            Kind::Semicolon => {
                self.close_all_but(&[Bracket::Brace, Bracket::Body, Bracket::For]);
                if self.place != Place::File && self.brackets.is_empty() {
                    self.place = Place::Container;
                }
            }
            Kind::Equals if in_container && self.place != Place::Synthesize => self.place = Place::Initializer,
            Kind::Plus | Kind::Minus if in_container && self.place != Place::Initializer => {
                self.place = Place::MethodHead;
                return Kind::MethodSign;
            }
            Kind::Colon if self.ahead(0) == Kind::Word => {
                if let (Kind::Enum, Kind::Word) | (_, Kind::Enum) = (self.behind(2), self.behind(1)) {
                    return Kind::EnumColon;
                }
            }
            _ => {}
        }
        kind
    }

    /// Forgets brackets that were left open by mistake, so that the lexemes after them are not misjudged.
    fn close_all_but(&mut self, kept: &[Bracket]) {
        while self.brackets.pop_if(|open| !kept.contains(open)).is_some() {}
    }
}
