//! Recognises source in a neighbouring language, without its imports, or damaged by copying. One error that says so is
//! worth more than one for each line.

use crate::diagnostic::Fallible;
use crate::parser::{Parser, without_sigil};
use crate::token::Kind::*;
use crate::{Diagnostic, stray};

impl Parser<'_> {
    /// Looks at the statement from `start`, up to the error at `stuck`.
    pub(super) fn refuse_foreign(&self, start: usize, stuck: usize) -> Fallible {
        let mistake = self
            .foreign_start(start)
            .or_else(|| self.left_from_web_page(start, stuck))
            .or_else(|| (start..=stuck).find_map(|at| self.cpp(at, stuck).or_else(|| self.unimported_macro(at))));
        mistake.map_or(Ok(()), |mistake| Err(mistake.into()))
    }

    fn foreign_start(&self, at: usize) -> Option<Diagnostic> {
        let word = self.is_unknown(at).then(|| &**self.text(at))?;
        let swift = || {
            let headline = format!("`{word}` is Swift, and mobjc runs Objective-C");
            self.error_at(at, headline).help("a declaration starts with its type, as in `int count = 0;`")
        };
        Some(match (word, self.kind(at + 1), self.kind(at + 2)) {
            ("let" | "var", Word, Equals | Colon) | ("func", Word, OpenParen) => swift(),
            ("import" | "include", Word | Less | String, _) => self
                .error_at(at, format!("`{word}` needs a `#` in front"))
                .help("a header is imported as in `#import <Foundation/Foundation.h>`"),
            ("interface" | "implementation" | "protocol", Word, _) => without_sigil(word, self.lexemes[at].span),
            _ => return None,
        })
    }

    fn left_from_web_page(&self, start: usize, stuck: usize) -> Option<Diagnostic> {
        let number = |at: usize| {
            self.text(at).trim_end_matches('.').parse::<u64>().ok().filter(|_| self.lexemes[at].starts_line)
        };
        let next_line = (start + 1..self.lexemes.len()).find(|&at| self.lexemes[at].starts_line);
        if stuck == start + 1
            && number(start)
                .zip(next_line.and_then(number))
                .is_some_and(|(this, next)| next.checked_sub(this) == Some(1))
        {
            return Some(stray::line_number(self.lexemes[start].span));
        }
        let is_entity =
            |&at: &usize| self.kind(at - 1) == Ampersand && self.is_unknown(at) && self.kind(at + 1) == Semicolon;
        (start..=stuck + 1)
            .filter(is_entity)
            .find_map(|at| stray::html_entity(self.text(at), self.span(at - 1, at + 2)))
    }

    fn unimported_macro(&self, at: usize) -> Option<Diagnostic> {
        let word = Some(at).filter(|&at| self.is_unknown(at) && self.kind(at - 1) != Dot).map(|at| self.text(at))?;
        let header = self.names.borrow().header_to_import(word)?;
        Some(self.error_at(at, format!("`{word}` is not defined")).help(format!("add `#import <{header}>`")))
    }

    fn cpp(&self, at: usize, stuck: usize) -> Option<Diagnostic> {
        let word = if self.is_unknown(at) && self.kind(at - 1) != Dot { &**self.text(at) } else { "" };

        let (construct, help) = match (word, self.kind(at), self.kind(at + 1), self.kind(at + 2)) {
            ("class", _, Word, OpenBrace | Colon | Semicolon) => (word, "a class is declared with `@interface`"),
            ("new", _, Word | BasicType, _) if at + 1 == stuck && self.kind(at - 1) != CloseParen => {
                (word, "an object is made with `[[Name alloc] init]`, and memory with `malloc`")
            }
            ("delete", _, Word | OpenBracket, _) if at + 2 >= stuck => {
                (word, "objects are released for you, and memory with `free`")
            }
            ("namespace" | "using" | "virtual" | "constexpr", _, Word | BasicType, _)
            | ("template" | "static_cast" | "dynamic_cast" | "reinterpret_cast" | "const_cast", _, Less, _) => {
                (word, "")
            }
            ("public" | "private" | "protected", _, Colon, _) if at == stuck => (word, ""),
            (_, Colon, Colon, Word) if self.touches(at) && at + 1 >= stuck => ("::", ""),
            (_, Storage, String, _) => ("extern \"C\"", "guard it with `#ifdef __cplusplus`"),
            (_, Ampersand, Word, Comma | CloseParen | Equals) if at == stuck => {
                ("&", "pass a pointer instead of a reference")
            }
            _ => return None,
        };
        let mistake = self.error_at(at, "C++ is not supported").here(format!("this `{construct}` is C++"));
        Some(if help.is_empty() { mistake } else { mistake.help(help) })
    }
}
