//! The REPL: reads entries, evaluates them and prints their values.

mod commands;
mod editor;
mod piped;

use std::cell::RefCell;
use std::io::IsTerminal;
use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use mobjc::{Error, Interpreter, Options, SystemHost};

use super::terminal::{complain, print};

/// Shared with the line editor, which asks it for completions.
type Shared = Rc<RefCell<Interpreter>>;

enum Line {
    Text(String),
    /// Ctrl-C, which drops what has been typed.
    Cancelled,
    End,
}

/// A terminal or a pipe.
trait Input {
    /// `earlier` holds the lines of the entry so far.
    fn read_line(&mut self, earlier: &str) -> Line;

    /// How long the user has kept the program waiting since this was last asked.
    fn take_idle_time(&mut self) -> Option<Duration> {
        None
    }

    /// Whether the next line belongs to `entry`, although that is complete as it stands.
    fn continues(&mut self, _entry: &str) -> bool {
        false
    }

    fn remember(&mut self, _entry: &str) {}
}

struct Repl {
    interpreter: Shared,
    options: Options,
}

pub fn run(options: Options) -> Result<i32, Error> {
    let interpreter = Rc::new(RefCell::new(Interpreter::new(options.clone(), SystemHost::default())?));
    let mut input: Box<dyn Input> = if std::io::stdin().is_terminal() {
        let flag = interpreter.borrow().interrupt_flag();
        ctrlc::set_handler(move || flag.store(true, Ordering::Relaxed))
            .map_err(|error| Error::Usage(error.to_string()))?;
        print(format_args!("mobjc {}. Type :help for help, and Ctrl-D to leave.\n", env!("CARGO_PKG_VERSION")));
        Box::new(editor::LineEditor::new(interpreter.clone())?)
    } else {
        Box::new(piped::Pipe::default())
    };
    let mut repl = Repl { interpreter, options };
    loop {
        let Some(entry) = repl.read_entry(&mut *input) else { return repl.finish(0) };
        input.remember(&entry);
        match input.take_idle_time().map(|idle| repl.interpreter.borrow_mut().catch_up(idle)) {
            Some(Err(Error::Exit(status))) => return Ok(status),
            Some(Err(error)) => complain(error),
            _ => {}
        }
        match repl.respond(entry.trim()) {
            Ok(ControlFlow::Continue(())) => {}
            Ok(ControlFlow::Break(())) => return repl.finish(0),
            Err(Error::Exit(status)) => return Ok(status),
            Err(error) => complain(error),
        }
    }
}

impl Repl {
    /// `None` at the end of the input.
    fn read_entry(&self, input: &mut dyn Input) -> Option<String> {
        let mut entry = String::new();
        loop {
            match input.read_line(&entry) {
                Line::Text(line) if entry.is_empty() && line.trim().is_empty() => return Some(entry),
                Line::Text(line) => entry += &line,
                Line::Cancelled => {
                    entry.clear();
                    continue;
                }
                // What is left unfinished is still evaluated, for the error that says why.
                Line::End => return Some(entry).filter(|entry| !entry.is_empty()),
            }
            let is_command = entry.trim_start().starts_with(':');
            if is_command || !self.interpreter.borrow_mut().is_incomplete(&entry) && !input.continues(&entry) {
                return Some(entry);
            }
            entry.push('\n');
        }
    }

    fn respond(&mut self, entry: &str) -> Result<ControlFlow<()>, Error> {
        match entry.strip_prefix(':') {
            Some(command) => self.command(command),
            None if entry.is_empty() => Ok(ControlFlow::Continue(())),
            None => self.evaluate(entry).map(ControlFlow::Continue),
        }
    }

    fn evaluate(&self, entry: &str) -> Result<(), Error> {
        self.interpreter.borrow_mut().evaluate_to_text(entry)?.inspect(|value| print(format_args!("{value}\n")));
        Ok(())
    }

    /// Leaves as a program does, so that `atexit` handlers run and open files are flushed.
    fn finish(&self, status: i32) -> Result<i32, Error> {
        self.interpreter.borrow_mut().finish(status)
    }
}
