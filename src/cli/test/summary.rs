//! Tells how the tests are going, and how they went.

use std::io::IsTerminal;
use std::time::Duration;

use crate::cli::terminal::{GREEN, RED, YELLOW, complain, paint, print};

/// Goes to the start of the line, and erases it.
const CLEAR_LINE: &str = "\r\x1b[K";

pub enum Status {
    Passed,
    Updated,
    Skipped(String),
    Failed(String),
}

pub struct Finished {
    /// The folder of a program, or the class of a method.
    pub suite: String,
    pub name: String,
    pub status: Status,
    pub time: Duration,
}

pub struct Summary {
    pub tests: Vec<Finished>,
    expected: usize,
    shows_progress: bool,
}

impl Summary {
    pub fn new(expected: usize) -> Self {
        Self { tests: Vec::new(), expected, shows_progress: std::io::stdout().is_terminal() }
    }

    pub fn expect(&mut self, more: usize) {
        self.expected += more;
    }

    pub fn add(&mut self, test: Finished) {
        self.tests.push(test);
        if self.shows_progress {
            print(format_args!("{CLEAR_LINE}{} of {} tests", self.tests.len(), self.expected));
        }
    }

    /// Makes way for other output.
    pub fn clear_progress(&self) {
        if self.shows_progress {
            print(CLEAR_LINE);
        }
    }

    /// Prints the results in order, and returns the exit status.
    pub fn finish(self) -> i32 {
        self.clear_progress();
        if self.tests.is_empty() {
            complain("Error: found no test: no program to compare with a snapshot, and no XCTestCase method");
            return 1;
        }
        let (mut passed, mut updated, mut skipped, mut failed) = (0, 0, 0, 0);
        for Finished { name, status, .. } in &self.tests {
            let (count, line) = match status {
                Status::Passed => (&mut passed, format!("{} {name}", paint(GREEN, "ok     "))),
                Status::Updated => (&mut updated, format!("{} {name}", paint(YELLOW, "updated"))),
                Status::Skipped(reason) => (&mut skipped, format!("{} {name}: {reason}", paint(YELLOW, "skipped"))),
                Status::Failed(_) => (&mut failed, format!("{} {name}", paint(RED, "FAILED "))),
            };
            *count += 1;
            print(line + "\n");
        }
        for Finished { name, status, .. } in &self.tests {
            if let Status::Failed(why) = status {
                print(format_args!("\n{}\n{}", paint(RED, format_args!("---- {name} ----")), coloured_diff(why)));
            }
        }
        let others = [(skipped, "skipped"), (updated, "updated")]
            .map(|(count, word)| if count > 0 { format!(", {count} {word}") } else { String::new() });
        print(format_args!("\n{passed} passed, {failed} failed{}\n", others.concat()));
        i32::from(failed > 0)
    }
}

fn coloured_diff(text: &str) -> String {
    let coloured = text.lines().map(|line| match line.chars().next() {
        Some('-') => paint(RED, line) + "\n",
        Some('+') => paint(GREEN, line) + "\n",
        _ => format!("{line}\n"),
    });
    coloured.collect()
}
