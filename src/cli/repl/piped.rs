//! Entries from a pipe or file: no prompts, so that a transcript is a snapshot.

use std::io::BufRead;

use super::reader::{Input, Line};

pub(super) struct Pipe;

impl Input for Pipe {
    fn read_line(&mut self, _: &str) -> Line {
        let mut line = Vec::new();
        match std::io::stdin().lock().read_until(b'\n', &mut line) {
            Ok(1..) => Line::Text(String::from_utf8_lossy(&line).trim_matches(['\r', '\n', '\u{feff}']).to_owned()),
            _ => Line::End,
        }
    }
}
