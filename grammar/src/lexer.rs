//! Text to tokens.
//!
//! The lexer reports nothing: what it cannot read becomes a token of its own kind, since an apostrophe is no mistake in
//! `#pragma mark` or under `#if 0`.

use std::borrow::Cow;

use logos::{Lexer, Logos};

use crate::Span;
use crate::token::{Kind, Spellings, Token};

/// Splits `text`, which lies at position `start` and has undecodable bytes at the offsets `bad_bytes`.
pub fn lex(text: &str, start: u32, mut bad_bytes: &[usize], spellings: &mut Spellings) -> Vec<Token> {
    let (joined, splices) = join_lines(text);
    let original = |offset: usize| match splices.partition_point(|splice| splice.at <= offset) {
        0 => offset,
        count => offset + splices[count - 1].removed_so_far,
    };
    let mut lexer = Kind::lexer(&joined);
    if joined.starts_with("#!") {
        line_comment(&mut lexer);
    }
    let mut tokens = Vec::with_capacity(text.len() / 6);
    let (mut after_space, mut starts_line) = (false, true);
    while let Some(lexed) = lexer.next() {
        let mut kind = match lexed {
            Ok(Kind::NonAscii) => non_ascii(&mut lexer),
            Ok(kind) => kind,
            Err(()) if lexer.slice().starts_with("/*") => Kind::UnclosedComment,
            Err(()) if lexer.slice().contains(['"', '\'']) => Kind::UnclosedQuote,
            Err(()) => Kind::Stray,
        };
        if matches!(kind, Kind::Space | Kind::Comment | Kind::Newline) {
            after_space = true;
            starts_line |= kind == Kind::Newline;
            continue;
        }
        let (from, to) = (original(lexer.span().start), original(lexer.span().end - 1) + 1);
        if !bad_bytes.is_empty() {
            bad_bytes = &bad_bytes[bad_bytes.partition_point(|&offset| offset < from)..];
            if kind != Kind::UnclosedComment && bad_bytes.first().is_some_and(|&offset| offset < to) {
                kind = Kind::BadBytes;
            }
        }
        let span = Span { start: start + from as u32, end: start + to as u32 };
        let text = match lexer.slice() {
            word if kind == Kind::Word && word.contains('\\') => {
                spellings.intern(&characters(word).map(|(_, character)| character).collect::<String>())
            }
            text => spellings.intern(text),
        };
        tokens.push(Token { after_space, starts_line, ..Token::new(kind, text, span) });
        (after_space, starts_line) = (false, false);
    }
    tokens
}

/// The kind of `text`, if it is exactly one token.
pub fn single_token(text: &str) -> Option<Kind> {
    match lex(text, 0, &[], &mut Spellings::default())[..] {
        [token] if token.span.end as usize == text.len() && token.span.start == 0 => Some(token.kind),
        _ => None,
    }
}

/// A backslash and line end that were taken out.
struct Splice {
    /// The offset in the joined text.
    at: usize,
    removed_so_far: usize,
}

/// Joins lines that end in a backslash, even if spaces trail it.
fn join_lines(text: &str) -> (Cow<'_, str>, Vec<Splice>) {
    let (mut joined, mut splices, mut copied) = (String::new(), Vec::new(), 0);
    for (backslash, _) in text.match_indices('\\') {
        if let Some(rest) = text[backslash + 1..].trim_start_matches([' ', '\t', '\u{A0}']).strip_prefix('\n') {
            joined += &text[copied..backslash];
            copied = text.len() - rest.len();
            splices.push(Splice { at: joined.len(), removed_so_far: copied - joined.len() });
        }
    }
    (if splices.is_empty() { text.into() } else { (joined + &text[copied..]).into() }, splices)
}

fn non_ascii(lexer: &mut Lexer<Kind>) -> Kind {
    let Some((_, character)) = characters(lexer.slice()).next() else { return Kind::Stray };
    let is_invisible =
        matches!(character, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{FEFF}');
    if character.is_whitespace() || is_invisible {
        Kind::Space
    } else if unicode_ident::is_xid_start(character) || is_emoji(character) {
        rest_of_word(lexer);
        Kind::Word
    } else {
        Kind::Stray
    }
}

fn is_emoji(character: char) -> bool {
    matches!(character, '\u{2600}'..='\u{27BF}' | '\u{1F300}'..='\u{1FAFF}')
}

pub fn rest_of_word(lexer: &mut Lexer<Kind>) {
    let rest = lexer.remainder();
    let ascii = rest.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$')).count();
    let continues = |character| unicode_ident::is_xid_continue(character) || character == '$' || is_emoji(character);
    let is_done = rest.as_bytes().get(ascii).is_none_or(|&next| next.is_ascii() && next != b'\\');
    let lengths = characters(rest).take_while(|&(_, character)| continues(character)).map(|(length, _)| length);
    lexer.bump(if is_done { ascii } else { lengths.sum() });
}

/// The characters of `text`, each with its length there. `\u00E9` and `\U000000E9` count as `é`.
fn characters(mut text: &str) -> impl Iterator<Item = (usize, char)> {
    std::iter::from_fn(move || {
        let plain = text.chars().next()?;
        let (length, character) = universal_character(text).unwrap_or((plain.len_utf8(), plain));
        text = &text[length..];
        Some((length, character))
    })
}

fn universal_character(text: &str) -> Option<(usize, char)> {
    let digits = match text.split_at_checked(2)? {
        ("\\u", rest) => rest.get(..4)?,
        ("\\U", rest) => rest.get(..8)?,
        _ => return None,
    };
    let character = char::from_u32(u32::from_str_radix(digits, 16).ok()?).filter(|character| !character.is_ascii())?;
    Some((2 + digits.len(), character))
}

pub fn line_comment(lexer: &mut Lexer<Kind>) {
    lexer.bump(lexer.remainder().find('\n').unwrap_or(lexer.remainder().len()));
}

/// Takes the rest of a comment, and says whether it is closed.
pub fn block_comment(lexer: &mut Lexer<Kind>) -> bool {
    let end = lexer.remainder().find("*/");
    lexer.bump(end.map_or(lexer.remainder().len(), |end| end + 2));
    end.is_some()
}

/// Takes the rest of a literal, and says whether it is closed on its line.
pub fn quoted(lexer: &mut Lexer<Kind>, quote: u8) -> bool {
    let rest = lexer.remainder().as_bytes();
    let mut is_escaped = false;
    let end = rest.iter().position(|&byte| {
        let ends = byte == b'\n' || (byte == quote && !is_escaped);
        is_escaped = byte == b'\\' && !is_escaped;
        ends
    });
    let is_closed = end.is_some_and(|end| rest[end] == quote);
    lexer.bump(end.unwrap_or(rest.len()) + usize::from(is_closed));
    is_closed
}
