//! Entries from a pipe or file: no prompts, so that a transcript is a snapshot.

use std::collections::VecDeque;
use std::io::BufRead;

use super::reader::{Input, Line};

#[derive(Default)]
pub(super) struct Pipe {
    /// The lines that have been read ahead, because carriage returns alone end them.
    waiting: VecDeque<String>,
}

impl Input for Pipe {
    fn read_line(&mut self, _: &str) -> Line {
        let mut bytes = Vec::new();
        if self.waiting.is_empty() && matches!(std::io::stdin().lock().read_until(b'\n', &mut bytes), Ok(1..)) {
            let text = String::from_utf8_lossy(&bytes);
            self.waiting.extend(text.trim_matches(['\r', '\n', '\u{feff}']).split('\r').map(str::to_owned));
        }
        self.waiting.pop_front().map_or(Line::End, Line::Text)
    }
}
