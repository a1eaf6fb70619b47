//! Replaces what the lexer could not read by what was meant, or else by poison.

use crate::diagnostic::Fallible;
use crate::token::{Kind, Spellings, Token};
use crate::{Diagnostic, Parsed, lexer, stray};

const MOST_IN_A_LINE: usize = 4;

pub(super) fn replace(tokens: Vec<Token>, spellings: &mut Spellings, parsed: &mut Parsed) -> Fallible<Vec<Token>> {
    if !tokens.iter().any(|token| token.kind.is_mistake()) {
        return Ok(tokens);
    }
    let (mut rest, mut mended) = (&tokens[..], Vec::with_capacity(tokens.len()));
    // A string that runs over several lines ends in a second quote without a partner.
    let mut is_in_string = false;
    // One of each character is enough for a line.
    let mut reported = Vec::new();
    while let Some(&token) = rest.split_off_first() {
        if token.starts_line {
            reported.clear();
        }
        let Some(mistake) = stray::explain(token, &spellings[token.text]) else {
            is_in_string &= token.kind != Kind::Semicolon;
            mended.push(token);
            continue;
        };
        if let Some(cause) = mended.last().and_then(|before| left_from_copying(before, token)) {
            return Err(cause.into());
        }
        if token.kind == Kind::BadBytes || spellings[token.text].starts_with(char::is_control) {
            return Err(mistake.into());
        }
        if !is_in_string && !reported.contains(&token.text) && reported.len() < MOST_IN_A_LINE {
            reported.push(token.text);
            parsed.report(mistake);
        }
        if let Some(meant) = as_meant(token, spellings) {
            mended.push(meant);
            continue;
        }
        let last = twin(token, spellings).and_then(|quote| take_quoted(&mut rest, &quote, spellings)).unwrap_or(token);
        mended.push(Token { kind: Kind::Poison, ..token });
        if last.kind == Kind::UnclosedQuote {
            let ending = swallowed_ending(&spellings[last.text]);
            is_in_string = ending.is_empty();
            mended.extend(ending.iter().map(|&kind| Token::new(kind, last.text, last.span.last_byte())));
        }
    }
    Ok(mended)
}

/// The token that a look-alike stands for, unless that is a quote.
fn as_meant(token: Token, spellings: &mut Spellings) -> Option<Token> {
    let text = twin(token, spellings)?;
    let kind = lexer::single_token(&text).filter(|&kind| kind != Kind::UnclosedQuote)?;
    Some(Token { kind, text: spellings.intern(&text), ..token })
}

fn twin(token: Token, spellings: &Spellings) -> Option<String> {
    Some(stray::ascii_twin(spellings[token.text].chars().next()?)?.0)
}

/// Takes the text after a curly `quote` up to its partner on the line, which it gives.
fn take_quoted(rest: &mut &[Token], quote: &str, spellings: &Spellings) -> Option<Token> {
    let mut line = rest.iter().take_while(|token| !token.starts_line);
    let end =
        line.position(|&token| token.kind == Kind::UnclosedQuote || twin(token, spellings).as_deref() == Some(quote))?;
    rest.split_off(..=end)?.last().copied()
}

/// The punctuation at the end of a line that an unclosed quote has swallowed.
fn swallowed_ending(line: &str) -> &'static [Kind] {
    let code = line.rsplit_once(" //").map_or(line, |(code, _)| code);
    match code.trim_end().chars().last() {
        Some(';') => &[Kind::Semicolon],
        Some('{') => &[Kind::OpenBrace],
        Some('}') if code.contains(';') && !code.contains('{') => &[Kind::Semicolon, Kind::CloseBrace],
        _ => &[],
    }
}

/// Explains a `#` that comes after `before` because of where the text was copied from.
fn left_from_copying(before: &Token, hash: Token) -> Option<Diagnostic> {
    match before.kind {
        _ if hash.kind != Kind::Hash => None,
        Kind::Less if !hash.after_space => {
            let error = Diagnostic::error(before.span.to(hash.span), "this is one of Xcode's placeholders");
            Some(error.help("replace it, up to the `#>`, with your own code"))
        }
        Kind::Number if before.starts_line => Some(stray::line_number(before.span)),
        _ => None,
    }
}
