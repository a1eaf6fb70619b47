//! The pieces of source that labels point into: single lines, cut down if they are long.

use std::ops::Range;

use super::{SourceMap, Span};

/// Lines of more bytes than this are cut.
const LONGEST_LINE: usize = 240;
/// How many bytes a cut line keeps before the label.
const LEAD_IN: usize = 60;

pub(super) struct Excerpt<'a> {
    pub file: &'a str,
    pub line: u32,
    /// Where the label starts, in the whole line.
    pub column: usize,
    pub text: String,
    /// The characters of `text` that the label is about.
    pub covered: Range<usize>,
}

impl<'a> Excerpt<'a> {
    pub fn around(sources: &'a SourceMap, span: Span) -> Option<Self> {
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
        Some(Self { file: &file.name, line, column: whole[..start].chars().count() + 1, text, covered })
    }

    /// Whether both can be shown: a long line can be cut in only one way.
    pub fn goes_with(&self, other: &Self) -> bool {
        (self.file, self.line) != (other.file, other.line) || self.text == other.text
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
