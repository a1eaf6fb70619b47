//! Gathers lines into entries.

use std::time::Duration;

use super::Shared;

/// The statements that are complete as they stand and yet may go on: the word that begins each,
/// and the words that can continue it.
const OPEN_ENDED: [(&str, &[&str]); 2] = [("if", &["else"]), ("@try", &["@catch", "@finally"])];

pub(super) enum Line {
    Text(String),
    /// Ctrl-C, which drops what has been typed.
    Cancelled,
    End,
}

/// A terminal or a pipe.
pub(super) trait Input {
    /// `earlier` holds the lines of the entry so far.
    fn read_line(&mut self, earlier: &str) -> Line;

    /// How long the user has kept the program waiting since this was last asked.
    fn take_idle_time(&mut self) -> Option<Duration> {
        None
    }

    fn remember(&mut self, _entry: &str) {}
}

pub(super) struct EntryReader {
    pub input: Box<dyn Input>,
    interpreter: Shared,
    /// A line that was read to see whether an entry goes on.
    peeked: Option<Line>,
}

impl EntryReader {
    pub fn new(input: Box<dyn Input>, interpreter: Shared) -> Self {
        Self { input, interpreter, peeked: None }
    }

    /// `None` at the end of the input.
    pub fn next_entry(&mut self) -> Option<String> {
        let mut entry = String::new();
        loop {
            match self.peeked.take().unwrap_or_else(|| self.input.read_line(&entry)) {
                Line::Text(line) if entry.is_empty() && line.trim().is_empty() => return Some(entry),
                Line::Text(line) => entry += &line,
                Line::Cancelled => {
                    entry.clear();
                    continue;
                }
                Line::End if entry.is_empty() => return None,
                // What is left unfinished is still evaluated, for the error that says why.
                Line::End => break,
            }
            let is_command = entry.trim_start().starts_with(':');
            if is_command || !self.is_incomplete(&entry) && !self.goes_on(&entry) {
                break;
            }
            entry.push('\n');
        }
        self.input.remember(&entry);
        Some(entry)
    }

    fn is_incomplete(&self, text: &str) -> bool {
        self.interpreter.borrow_mut().is_incomplete(text)
    }

    /// Whether the next line belongs to the complete `entry`. It is read only if it could, since the
    /// writer may be waiting for an answer.
    fn goes_on(&mut self, entry: &str) -> bool {
        let begun = OPEN_ENDED.iter().filter(|(opener, _)| entry.contains(opener));
        let words = begun.flat_map(|&(_, words)| words);
        let possible: Vec<_> = words.filter(|word| self.is_incomplete(&format!("{entry}\n{word}"))).collect();
        if possible.is_empty() {
            return false;
        }
        match self.peeked.insert(self.input.read_line(&format!("{entry}\n"))) {
            Line::Text(line) => possible.iter().any(|word| starts_with_word(line, word)),
            Line::Cancelled => true,
            Line::End => false,
        }
    }
}

fn starts_with_word(line: &str, word: &str) -> bool {
    let rest = line.trim_start().strip_prefix(word);
    rest.is_some_and(|rest| !rest.starts_with(|next: char| next.is_alphanumeric() || next == '_'))
}
