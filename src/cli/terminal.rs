//! Printing that never panics, and colour where it is wanted.

use std::fmt::Display;
use std::io::{IsTerminal, Write};

pub const RED: &str = "31";
pub const GREEN: &str = "32";
pub const YELLOW: &str = "33";
pub const MAGENTA: &str = "35";
pub const CYAN: &str = "36";
pub const DIM: &str = "2";

pub fn has_colour(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// `text` in `colour`, if standard output shows colours.
pub fn paint(colour: &str, text: impl Display) -> String {
    if has_colour(&std::io::stdout()) { format!("\x1b[{colour}m{text}\x1b[0m") } else { text.to_string() }
}

/// Unlike `print!`, it takes a closed pipe quietly.
pub fn print(text: impl Display) {
    let mut output = std::io::stdout().lock();
    let _ = write!(output, "{text}").and_then(|()| output.flush());
}

pub fn complain(text: impl Display) {
    let _ = writeln!(std::io::stderr(), "{text}");
}
