//! The pieces of source that labels point into: single lines, cut down if they are long.
//!
//! Ariadne is handed these among blank lines rather than whole files, so that a report costs little however big they are.

use std::fmt;
use std::ops::Range;

use ariadne::{Cache, Source};

use super::{SourceMap, Span};

/// Lines of more bytes than this are cut.
const LONGEST_LINE: usize = 240;
/// How many bytes a cut line keeps before the label.
const LEAD_IN: usize = 60;

pub(super) struct Excerpt<'a> {
    pub file: &'a str,
    pub line: u32,
    text: String,
    /// How much higher a column is in the file than in `text`.
    pub columns_cut: usize,
    /// The characters of `text` that the label is about.
    covered: Range<usize>,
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
        Some(Self { file: &file.name, line, text, columns_cut: whole[..from].chars().count(), covered })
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

/// The files of one report, which ariadne knows by their index.
pub(super) struct Pages<'a>(Vec<(&'a str, Source)>);

impl<'a> Pages<'a> {
    pub fn new(excerpts: &[&Excerpt<'a>]) -> Self {
        let mut pages: Vec<(&str, Source)> = Vec::new();
        for file in excerpts.iter().map(|excerpt| excerpt.file) {
            if pages.iter().any(|page| page.0 == file) {
                continue;
            }
            let mut lines: Vec<_> = excerpts.iter().filter(|excerpt| excerpt.file == file).collect();
            lines.sort_by_key(|excerpt| excerpt.line);
            lines.dedup_by_key(|excerpt| excerpt.line);
            let (mut text, mut line) = (String::new(), 1);
            for excerpt in lines {
                text += &"\n".repeat((excerpt.line - line) as usize);
                text += &excerpt.text;
                line = excerpt.line;
            }
            pages.push((file, Source::from(text)));
        }
        Self(pages)
    }

    /// The page and the characters that the label of `excerpt` covers.
    pub fn place(&self, excerpt: &Excerpt) -> (usize, Range<usize>) {
        let page = self.0.iter().position(|page| page.0 == excerpt.file).unwrap_or_default();
        let line_start = self.0[page].1.line(excerpt.line as usize - 1).map_or(0, |line| line.offset());
        (page, line_start + excerpt.covered.start..line_start + excerpt.covered.end)
    }
}

impl Cache<usize> for Pages<'_> {
    type Storage = String;

    fn fetch(&mut self, index: &usize) -> Result<&Source, impl fmt::Debug> {
        self.0.get(*index).map(|(_, source)| source).ok_or("no such page")
    }

    fn display<'a>(&self, index: &'a usize) -> Option<impl fmt::Display + 'a> {
        self.0.get(*index).map(|(file, _)| (*file).to_owned())
    }
}
