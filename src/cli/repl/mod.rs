//! The REPL: reads entries, evaluates them and prints their values.

mod commands;
mod editor;
mod piped;
mod reader;

use std::cell::RefCell;
use std::io::IsTerminal;
use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::atomic::Ordering;

use mobjc::{Error, Interpreter, Options, SystemHost};

use self::reader::{EntryReader, Input};
use super::terminal::{complain, print};

/// Shared with the line editor, which asks it for completions.
type Shared = Rc<RefCell<Interpreter>>;

struct Repl {
    interpreter: Shared,
    options: Options,
}

pub fn run(options: Options) -> Result<i32, Error> {
    let interpreter = Rc::new(RefCell::new(Interpreter::new(options.clone(), SystemHost::default())?));
    let mut reader = EntryReader::new(open_input(&interpreter)?, interpreter.clone());
    let mut repl = Repl { interpreter, options };
    while let Some(entry) = reader.next_entry() {
        match reader.input.take_idle_time().map(|idle| repl.interpreter.borrow_mut().catch_up(idle)) {
            Some(Err(Error::Exit(status))) => return Ok(status),
            Some(Err(error)) => complain(error),
            _ => {}
        }
        match repl.respond(entry.trim()) {
            Ok(ControlFlow::Continue(())) => {}
            Ok(ControlFlow::Break(())) => break,
            Err(Error::Exit(status)) => return Ok(status),
            Err(error) => complain(error),
        }
    }
    // Leaving as a program does runs the `atexit` handlers and flushes open files.
    repl.interpreter.borrow_mut().finish(0)
}

/// On a terminal it also greets the user, and makes Ctrl-C stop running code.
fn open_input(interpreter: &Shared) -> Result<Box<dyn Input>, Error> {
    if !std::io::stdin().is_terminal() {
        return Ok(Box::new(piped::Pipe::default()));
    }
    let flag = interpreter.borrow().interrupt_flag();
    ctrlc::set_handler(move || flag.store(true, Ordering::Relaxed)).map_err(|error| Error::Usage(error.to_string()))?;
    print(format_args!("mobjc {}. Type :help for help, and Ctrl-D to leave.\n", env!("CARGO_PKG_VERSION")));
    Ok(Box::new(editor::LineEditor::new(interpreter.clone())?))
}

impl Repl {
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
}
