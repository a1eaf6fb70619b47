//! Explains what the lexer could not read, which is mostly punctuation that a word processor or web page has changed.

use crate::token::{Kind, Token};
use crate::{Diagnostic, Span};

/// The error for `token`, if it is a mistake wherever it stands.
pub fn explain(token: Token, text: &str) -> Option<Diagnostic> {
    let error = |headline: &str| Diagnostic::error(token.span, headline);
    Some(match token.kind {
        Kind::BadBytes => error("this text is not UTF-8").help("save the file as UTF-8"),
        Kind::UnclosedQuote => unclosed_quote(token, text),
        Kind::Hash | Kind::HashHash => error("`#` belongs at the start of a line, or in a macro's definition"),
        Kind::Stray => {
            let character = text.chars().next()?;
            let code = format!("U+{:04X}", u32::from(character));
            match ascii_twin(character) {
                Some((twin, name)) => error(&format!("`{character}` ({code}) is {name}, not `{twin}`"))
                    .here(format!("write `{twin}` here"))
                    .help("web pages, word processors and input methods swap such characters in"),
                None if character == '\0' => error("unexpected zero byte")
                    .help("if this is UTF-16 text, save it as UTF-8 or with a byte-order mark"),
                None if character == '`' => {
                    error("unexpected backquote").help("if it is left from Markdown, remove it")
                }
                None if character.is_control() => error(&format!("unexpected control character {code}")),
                None if character.is_ascii() => error(&format!("unexpected `{character}`")),
                None => error(&format!("unexpected character `{character}` ({code})")),
            }
        }
        _ => return None,
    })
}

/// The error for a number that starts a line and belongs to nothing after it.
pub fn line_number(span: Span) -> Diagnostic {
    Diagnostic::error(span, "this looks like a line number that was copied with the code")
        .help("remove the number from the start of each line")
}

/// The error for `&word;`, if that is how a web page's source writes a character.
pub fn html_entity(word: &str, span: Span) -> Option<Diagnostic> {
    let meant = match word {
        "lt" => "`<`",
        "gt" => "`>`",
        "amp" => "`&`",
        "quot" => "`\"`",
        "nbsp" => "a space",
        _ => return None,
    };
    Some(
        Diagnostic::error(span, format!("`&{word};` is HTML for {meant}"))
            .help("the code was copied from a web page's source: replace each `&...;` with its character"),
    )
}

fn unclosed_quote(token: Token, text: &str) -> Diagnostic {
    let is_string = text.trim_start_matches(['L', 'u', 'U', '8']).starts_with('"');
    let (what, quote) = if is_string { ("string", "\"") } else { ("character literal", "'") };
    let error = Diagnostic::error(token.span, format!("this {what} is never closed"))
        .here(format!("it has no closing `{quote}` on this line"));
    let look_alike =
        text.chars().rev().find_map(|found| Some((found, ascii_twin(found).filter(|twin| twin.0 == quote)?.1)));
    match look_alike {
        Some((found, name)) => error.help(format!("`{found}` (U+{:04X}) is {name}, not `{quote}`", u32::from(found))),
        None => error,
    }
}

/// What was meant by a look-alike, and what to call the look-alike.
pub fn ascii_twin(character: char) -> Option<(String, &'static str)> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let (twin, name) = match character {
        '！'..='～' => {
            return Some((char::from_u32(u32::from(character) - FULL_WIDTH_OFFSET)?.into(), "a full-width character"));
        }
        '“' | '”' | '„' | '‟' | '″' | '«' | '»' => ("\"", "a curly quote"),
        '‘' | '’' | '‚' | '′' | '´' => ("'", "a curly quote"),
        '‐'..='―' | '−' => ("-", "a typographic dash"),
        '…' => ("...", "an ellipsis character"),
        '×' | '∗' => ("*", "a mathematical sign"),
        '÷' | '∕' | '⁄' => ("/", "a mathematical sign"),
        '≤' => ("<=", "a mathematical sign"),
        '≥' => (">=", "a mathematical sign"),
        '≠' => ("!=", "a mathematical sign"),
        '→' => ("->", "an arrow character"),
        '\u{37E}' => (";", "a Greek question mark"),
        '。' => (".", "a full-width character"),
        '、' => (",", "a full-width character"),
        '【' => ("[", "a full-width character"),
        '】' => ("]", "a full-width character"),
        '《' | '〈' => ("<", "a full-width character"),
        '》' | '〉' => (">", "a full-width character"),
        _ => return None,
    };
    Some((twin.to_owned(), name))
}
