//! Entries from a pipe or file: no prompts, so that a transcript is a snapshot.

use std::io::BufRead;

use super::{Input, Line};

#[derive(Default)]
pub(super) struct Pipe {
    peeked: Option<Line>,
}

impl Input for Pipe {
    fn read_line(&mut self, _: &str) -> Line {
        self.peeked.take().unwrap_or_else(|| {
            let mut line = Vec::new();
            match std::io::stdin().lock().read_until(b'\n', &mut line) {
                Ok(1..) => Line::Text(String::from_utf8_lossy(&line).trim_matches(['\r', '\n', '\u{feff}']).to_owned()),
                _ => Line::End,
            }
        })
    }

    /// Looks ahead only where it must, since the writer may be waiting for an answer.
    fn continues(&mut self, entry: &str) -> bool {
        let starts_with = |text: &str, word: &str| {
            text.trim_start()
                .strip_prefix(word)
                .is_some_and(|rest| !rest.starts_with(|next: char| next.is_alphanumeric() || next == '_'))
        };
        if !starts_with(entry, "if") && !starts_with(entry, "@try") {
            return false;
        }
        let next = self.read_line(entry);
        let goes_on = matches!(&next, Line::Text(line) if ["else", "@catch", "@finally"].iter().any(|word| starts_with(line, word)));
        self.peeked = Some(next);
        goes_on
    }
}
