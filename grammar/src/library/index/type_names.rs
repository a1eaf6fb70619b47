//! Finds the library's class and typedef names in its tokens, so that a file can use those of a later one.
//!
//! This is a guess without a grammar. A typedef that it misses still works below its declaration, as in C.

use super::{Rows, Section};
use crate::library::{DeclarationId, Declared, HeaderSet, Meaning};
use crate::token::{Kind, Spellings, Token};

/// An index that holds nothing but these names.
pub fn scan(tokens: &[Token], spellings: &Spellings) -> Rows {
    let (mut rows, mut brace_depth) = (Rows::default(), 0);
    for (position, token) in tokens.iter().enumerate() {
        let rest = &tokens[position + 1..];
        let found = match (token.kind, rest) {
            (Kind::At, [keyword, name, ..]) if matches!(&*spellings[keyword.text], "interface" | "implementation") => {
                Some((name, Meaning::Class))
            }
            (Kind::Word, _) if brace_depth == 0 && spellings[token.text] == "typedef" => {
                typedef_name(rest, spellings).map(|name| (name, Meaning::Typedef(DeclarationId(0))))
            }
            _ => None,
        };
        if let Some((name, item)) = found {
            rows.put(Section::Name.key(&spellings[name.text]), &Declared { item, headers: HeaderSet::ALL });
        }
        brace_depth += token.kind.brace_step();
    }
    rows
}

/// The word before the first `;`, `)` or `[` outside braces, as in `int Name;` and `void (^Name)(int)`.
fn typedef_name<'a>(tokens: &'a [Token], spellings: &Spellings) -> Option<&'a Token> {
    let (mut brace_depth, mut last) = (0, None);
    for (token, next) in tokens.iter().zip(tokens.iter().skip(1)) {
        brace_depth += token.kind.brace_step();
        match token.kind {
            _ if brace_depth > 0 => {}
            Kind::Semicolon | Kind::CloseParen | Kind::OpenBracket => break,
            Kind::OpenParen if matches!(next.kind, Kind::Star | Kind::Caret) => {}
            Kind::OpenParen => return None,
            Kind::Word if spellings[token.text] == "__attribute__" => return None,
            _ => last = (token.kind == Kind::Word).then_some(token),
        }
    }
    last
}
