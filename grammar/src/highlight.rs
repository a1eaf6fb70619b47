//! Sorts the pieces of a text for colouring. The text may be unfinished or wrong.

use std::ops::Range;

use logos::Logos;

use crate::keywords;
use crate::token::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenClass {
    Keyword,
    /// A string or character literal.
    Text,
    Number,
    Comment,
    /// `#import` and its kind.
    Directive,
}

/// The pieces of `text` that deserve a colour, in order.
pub fn highlight(text: &str) -> Vec<(Range<usize>, TokenClass)> {
    let mut pieces = Vec::new();
    let mut sigil = None;
    for (lexed, mut range) in Kind::lexer(text).spanned() {
        let Some(spelling) = text.get(range.clone()) else { continue };
        let prefix = std::mem::replace(&mut sigil, lexed.ok().filter(|kind| matches!(kind, Kind::At | Kind::Hash)));
        let class = match (lexed, prefix) {
            _ if spelling.starts_with("//") || spelling.starts_with("/*") => TokenClass::Comment,
            _ if spelling.contains(['"', '\'']) => TokenClass::Text,
            (Ok(Kind::Number), _) => TokenClass::Number,
            (Ok(Kind::Word), Some(Kind::Hash)) => TokenClass::Directive,
            (Ok(Kind::Word), _) if prefix.is_some() || is_special(spelling) => TokenClass::Keyword,
            _ => continue,
        };
        range.start -= usize::from(prefix.is_some());
        pieces.push((range, class));
    }
    pieces
}

fn is_special(word: &str) -> bool {
    keywords::keyword(word).is_some()
        || matches!(word, "self" | "super" | "nil" | "Nil" | "NULL" | "YES" | "NO" | "id" | "instancetype" | "BOOL")
}

#[cfg(test)]
mod tests {
    use super::{TokenClass::*, highlight};

    #[test]
    fn sorts_an_unfinished_line() {
        let text = "#if 1 // é\nreturn @[self, x, @\"open";
        let pieces: Vec<_> = highlight(text).into_iter().map(|(range, class)| (&text[range], class)).collect();
        let expected = [
            ("#if", Directive),
            ("1", Number),
            ("// é", Comment),
            ("return", Keyword),
            ("self", Keyword),
            ("@\"open", Text),
        ];
        assert_eq!(pieces, expected);
    }
}
