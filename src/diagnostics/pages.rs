//! What ariadne is given in place of files: a page for each, with only the lines that a report shows.
//!
//! A report so costs the same wherever it points. Ariadne numbers the lines of a page from one and cannot be told
//! otherwise, so the true numbers are put in afterwards.

use std::fmt;
use std::ops::Range;

use ariadne::{Cache, Source};
use indexmap::IndexMap;

use super::excerpt::Excerpt;

/// Ariadne knows a page by its index. The first is that of the first excerpt.
pub(super) struct Pages<'a>(Vec<Page<'a>>);

struct Page<'a> {
    /// One excerpt for each line that is shown, in order, with its offset in `source`.
    lines: Vec<(&'a Excerpt<'a>, usize)>,
    /// The excerpt whose place heads the page.
    heading: &'a Excerpt<'a>,
    source: Source,
}

impl<'a> Page<'a> {
    fn new(mut excerpts: Vec<&'a Excerpt<'a>>) -> Self {
        let heading = excerpts[0];
        excerpts.sort_by_key(|excerpt| excerpt.line);
        excerpts.dedup_by_key(|excerpt| excerpt.line);
        let (mut text, mut lines) = (String::new(), Vec::<(&Excerpt, usize)>::new());
        for excerpt in excerpts {
            // Ariadne draws a gap of any length alike.
            if let Some((above, _)) = lines.last() {
                text += if excerpt.line == above.line + 1 { "\n" } else { "\n\n" };
            }
            lines.push((excerpt, text.chars().count()));
            text += &excerpt.text;
        }
        Self { lines, heading, source: Source::from(text) }
    }
}

impl<'a> Pages<'a> {
    pub fn new(excerpts: impl Iterator<Item = &'a Excerpt<'a>>) -> Self {
        let mut by_file = IndexMap::<_, Vec<_>>::new();
        excerpts.for_each(|excerpt| by_file.entry(excerpt.file).or_default().push(excerpt));
        Self(by_file.into_values().map(Page::new).collect())
    }

    /// The page and the characters that the label of `excerpt` covers.
    pub fn place(&self, excerpt: &Excerpt) -> (usize, Range<usize>) {
        let page = self.0.iter().position(|page| page.heading.file == excerpt.file).unwrap_or_default();
        let start = self.0[page].lines.iter().find(|(shown, _)| shown.line == excerpt.line).map_or(0, |line| line.1);
        (page, start + excerpt.covered.start..start + excerpt.covered.end)
    }

    /// Puts the true places and line numbers into the frame that ariadne has drawn around these pages.
    pub fn renumber(&self, frame: &str) -> String {
        let numbers = || self.0.iter().flat_map(|page| &page.lines).map(|(excerpt, _)| excerpt.line);
        let drawn_width = self.0.iter().map(|page| digits(page.source.lines().len())).max().unwrap_or_default();
        let width = numbers().map(|number| digits(number as usize)).max().unwrap_or_default();
        let (mut numbers, mut headings) = (numbers(), self.0.iter().map(|page| page.heading));
        let widen = |filler: &str| filler.repeat(width.saturating_sub(drawn_width));
        let lines = frame.lines().map(|line| {
            let (margin, rest) = line.split_at(line.find(['╭', '├', '│', '╯']).unwrap_or_default());
            // A colour code, which ends in `m`, may stand before the number.
            let before_number = margin.trim_end_matches(|letter: char| letter == ' ' || letter.is_ascii_digit());
            match rest.chars().next() {
                Some('╭' | '├') if let Some(Excerpt { file, line: number, column, .. }) = headings.next() => {
                    let drawn = line.split(' ').find(|word| word.starts_with(':')).unwrap_or_default();
                    widen(" ") + &line.replacen(drawn, &format!("{file}:{number}:{column}"), 1)
                }
                Some('╯') => line.replacen('─', &(widen("─") + "─"), 1),
                _ if !margin[before_number.len()..].trim().is_empty()
                    && let Some(number) = numbers.next() =>
                {
                    let indent = if before_number.is_empty() { " " } else { before_number };
                    format!("{indent}{number:width$} {rest}")
                }
                _ => widen(" ") + line,
            }
        });
        lines.map(|line| line + "\n").collect()
    }
}

fn digits(number: usize) -> usize {
    number.to_string().len()
}

impl Cache<usize> for Pages<'_> {
    type Storage = String;

    fn fetch(&mut self, index: &usize) -> Result<&Source, impl fmt::Debug> {
        self.0.get(*index).map(|page| &page.source).ok_or("no such page")
    }

    /// The name is put in with the numbers.
    fn display<'a>(&self, _: &'a usize) -> Option<impl fmt::Display + 'a> {
        Some("")
    }
}
