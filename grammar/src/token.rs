//! Tokens, and the table that holds each spelling once.

use indexmap::IndexSet;
use logos::Logos;
use rustc_hash::FxBuildHasher;

use crate::keywords::DIRECTIVES;
use crate::lexer::{block_comment, line_comment, quoted, rest_of_word};
use crate::{Name, Span};

/// The lexer makes the kinds that have a pattern. The rest are told apart later, for the grammar.
#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Kind {
    #[regex(r"[ \t\x0B\x0C]+")]
    #[token("//", line_comment)]
    Space,
    #[token("\n")] Newline,
    #[token("/*", block_comment)] Comment,
    /// An identifier or keyword. For the grammar, an identifier that is not a type.
    #[regex(r"[A-Za-z_$]", rest_of_word)] Word,
    #[regex(r"\.?[0-9]([0-9A-Za-z_.]|[eEpP][+-])*")] Number,
    #[regex(r"[LuU]?'", |lexer| quoted(lexer, b'\''))] Character,
    #[regex(r#"([LuU]|u8)?""#, |lexer| quoted(lexer, b'"'))] String,

    #[token("(")] OpenParen,
    #[token(")")] CloseParen,
    #[token("[")] #[token("<:")] OpenBracket,
    #[token("]")] #[token(":>")] CloseBracket,
    #[token("{")] #[token("<%")] OpenBrace,
    #[token("}")] #[token("%>")] CloseBrace,
    #[token(";")] Semicolon,
    #[token(",")] Comma,
    #[token(":")] Colon,
    #[token("?")] Question,
    #[token(".")] Dot,
    #[token("->")] Arrow,
    #[token("...")] Ellipsis,
    #[token("@")] At,
    #[token("#")] #[token("%:")] Hash,
    #[token("##")] #[token("%:%:")] HashHash,
    #[token("=")] Equals,
    #[regex(r"([-+*/%&|^]|<<|>>)=")] CompoundAssign,
    #[regex(r"\+\+|--")] Step,
    #[regex(r"[!~]")] Negation,
    #[token("+")] Plus,
    #[token("-")] Minus,
    #[token("*")] Star,
    #[token("&")] Ampersand,
    #[token("&&")] AndAnd,
    #[token("^")] Caret,
    #[token("<")] Less,
    #[token(">")] Greater,
    #[token(">>")] ShiftRight,
    /// The binary operators that have no second use.
    #[regex(r"[/%|]|<<|[<>=!]=|\|\|")] Operator,
    /// Written out, or as a universal character name.
    #[regex(r"[^\x00-\x7F]|\\u[0-9A-Fa-f]{4}|\\U[0-9A-Fa-f]{8}")] NonAscii,

    // Mistakes, which count only if they reach the parser.
    Stray, BadBytes, UnclosedQuote, UnclosedComment,
    /// Follows `struct` or `union` under `#pragma pack`, and spells the alignment.
    Pack,

    // Keywords.
    BasicType, Qualifier, Storage, Struct, Enum, TypeOf, AutoType, AtomicOf, AlignAs, StaticAssert,
    If, Else, ElseIf, Switch, Case, Default, While, Do, For, In, Goto, Break, Continue, Return,
    SizeOf, AlignOf, Generic, VaArg, OffsetOf, TypesCompatible, Choose, Bool,
    AtInterface, AtImplementation, AtProtocol, AtForwardProtocol, AtProtocolOf, AtEnd, AtClass, AtAlias,
    AtProperty, AtSynthesize, AtDynamic, AtVisibility, AtRequirement, AtSelector, AtEncode,
    AtTry, AtCatch, AtFinally, AtThrow, AtSynchronized, AtAutoreleasePool, AtString,

    TypeName,
    /// The `{` of a struct, union or enum.
    OpenBody,
    CloseBody,
    /// The first half of `>>`, which may close two lists of type arguments. A `>` follows.
    HalfShift,
    /// The `-` or `+` that starts a method.
    MethodSign,
    /// Starts the argument of an attribute, which is parsed by itself.
    ArgumentStart,
    /// The `:` before an enum's underlying type.
    EnumColon,
    /// The `(` before the parameter names of a K&R definition.
    OpenOldStyle,
    /// A mistake that has been reported. No rule accepts it, so the statement around it is skipped.
    Poison,
    /// Stands for a statement or declaration that was skipped.
    Skipped,
    End,
}

impl Kind {
    /// Whether it is wrong wherever it stands, once the preprocessor is done.
    pub fn is_mistake(self) -> bool {
        matches!(self, Self::Stray | Self::BadBytes | Self::UnclosedQuote | Self::Hash | Self::HashHash)
    }

    /// Whether it is `@` and a word.
    pub fn is_directive(self) -> bool {
        matches!(self, Self::AtForwardProtocol | Self::AtProtocolOf) || DIRECTIVES.iter().any(|&(_, kind)| kind == self)
    }

    /// How much deeper in parentheses the text is after it.
    pub fn paren_step(self) -> i32 {
        i32::from(self == Self::OpenParen) - i32::from(self == Self::CloseParen)
    }

    /// How much deeper in braces the text is after it.
    pub fn brace_step(self) -> i32 {
        match self {
            Self::OpenBrace | Self::OpenBody => 1,
            Self::CloseBrace | Self::CloseBody => -1,
            _ => 0,
        }
    }
}

/// A spelling in [`Spellings`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol(u32);

impl Symbol {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Default)]
pub struct Spellings(IndexSet<Name, FxBuildHasher>);

impl Spellings {
    pub fn intern(&mut self, text: &str) -> Symbol {
        Symbol(self.0.get_index_of(text).unwrap_or_else(|| self.0.insert_full(text.into()).0) as u32)
    }

    /// The symbol of a text that has been lexed.
    pub fn find(&self, text: &str) -> Option<Symbol> {
        self.0.get_index_of(text).map(|index| Symbol(index as u32))
    }
}

impl std::ops::Index<Symbol> for Spellings {
    type Output = Name;

    fn index(&self, symbol: Symbol) -> &Name {
        &self.0[symbol.index()]
    }
}

/// A token as the preprocessor sees it.
#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub after_space: bool,
    pub starts_line: bool,
    /// It named a macro inside that macro's own expansion, so it is never expanded.
    pub is_inert: bool,
    pub text: Symbol,
    /// For a token from a macro's body, the place where the macro is used.
    pub span: Span,
}

impl Token {
    pub fn new(kind: Kind, text: Symbol, span: Span) -> Self {
        Self { kind, after_space: false, starts_line: false, is_inert: false, text, span }
    }
}

/// What is inside the parentheses that `tokens` start with, and what is after them.
pub fn split_parenthesized(tokens: &[Token]) -> Option<(&[Token], &[Token])> {
    let mut depth = 0;
    let close = tokens.iter().position(|token| {
        depth += token.kind.paren_step();
        depth <= 0
    });
    close.filter(|&close| close > 0).map(|close| (&tokens[1..close], &tokens[close + 1..]))
}
