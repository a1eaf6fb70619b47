//! The piece of source that a label points into: one line, cut down if it is long.
//!
//! Handing ariadne a line rather than a file keeps the cost of a report independent of the size of the source.

use std::ops::Range;

use super::{SourceMap, Span};

/// Lines of more bytes than this are cut.
const LONGEST_LINE: usize = 240;
/// How many bytes a cut line keeps before the label.
const LEAD_IN: usize = 60;

#[derive(PartialEq)]
pub(super) struct Excerpt<'a> {
    pub file: &'a str,
    pub line: u32,
    pub text: String,
    /// How much higher a column is in the file than in `text`.
    pub columns_cut: usize,
}

impl<'a> Excerpt<'a> {
    /// The excerpt for `span`, and the characters of it that `span` covers.
    pub fn around(sources: &'a SourceMap, span: Span) -> Option<(Self, Range<usize>)> {
        let file = sources.file(span)?;
        let line = file.line_number(span.start);
        let whole = file.line(line);
        let start = file.line_before(span.start).len();
        let from =
            if whole.len() > LONGEST_LINE { whole.floor_char_boundary(start.saturating_sub(LEAD_IN)) } else { 0 };
        let to = whole.floor_char_boundary(from + LONGEST_LINE);
        let end = whole.floor_char_boundary(start + span.end.saturating_sub(span.start) as usize).min(to);

        let mut text: String = whole[from..to].chars().map(printable).collect();
        if from > 0 {
            text.replace_range(..text.ceil_char_boundary(1), "…");
        }
        text.push(if to < whole.len() { '…' } else { ' ' });
        let first = whole[from..start].chars().count();
        let covered = first..first + whole[start..end].trim_end().chars().count().max(1);
        Some((Self { file: &file.name, line, text, columns_cut: whole[..from].chars().count() }, covered))
    }
}

/// Keeps control characters from the terminal, and from ariadne, which takes some of them for line ends.
fn printable(character: char) -> char {
    match character {
        '\t' => '\t',
        _ if character.is_whitespace() => ' ',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}
