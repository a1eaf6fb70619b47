//! Replaces what the lexer could not read by what was meant, or else by poison.

use crate::diagnostic::Fallible;
use crate::token::{Kind, Spellings, Token};
use crate::{Parsed, lexer, stray};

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
        if token.kind == Kind::BadBytes || spellings[token.text].starts_with(char::is_control) {
            return Err(mistake.into());
        }
        if !is_in_string && !reported.contains(&token.text) && reported.len() < MOST_IN_A_LINE {
            reported.push(token.text);
            parsed.report(mistake);
        }
        let twin = twin(token, spellings);
        if let Some((kind, text)) = twin.as_deref().and_then(|twin| Some((lexer::single_token(twin)?, twin)))
            && kind != Kind::UnclosedQuote
        {
            mended.push(Token { kind, text: spellings.intern(text), ..token });
            continue;
        }
        let last = twin.and_then(|quote| take_quoted(&mut rest, &quote, spellings)).unwrap_or(token);
        mended.push(Token { kind: Kind::Poison, ..token });
        if last.kind == Kind::UnclosedQuote {
            let ending = swallowed_ending(&spellings[last.text]);
            is_in_string = ending.is_none();
            mended.extend(ending.map(|kind| Token::new(kind, last.text, last.span.last_byte())));
        }
    }
    Ok(mended)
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

/// The `;` or `{` at the end of a line that an unclosed quote has swallowed.
fn swallowed_ending(line: &str) -> Option<Kind> {
    let before_comment = line.rsplit_once(" //").map_or(line, |(code, _)| code);
    match before_comment.trim_end().chars().last()? {
        ';' => Some(Kind::Semicolon),
        '{' => Some(Kind::OpenBrace),
        _ => None,
    }
}
