//! The REPL's colon commands.

use std::ops::ControlFlow;
use std::time::Instant;

use mobjc::{Error, Interpreter, SystemHost};

use super::Repl;
use crate::cli::terminal::print;

pub(super) struct Command {
    pub name: &'static str,
    /// Empty if it takes none.
    argument: &'static str,
    summary: &'static str,
    run: fn(&mut Repl, &str) -> Result<(), Error>,
}

const QUIT: &str = "quit";

pub(super) const COMMANDS: &[Command] = &[
    Command { name: "help", argument: "", summary: "Show this help", run: help },
    Command { name: "load", argument: "FILE", summary: "Evaluate a file", run: load },
    Command { name: "reset", argument: "", summary: "Forget everything", run: reset },
    Command { name: QUIT, argument: "", summary: "Leave, as Ctrl-D does", run: |_, _| Ok(()) },
    Command {
        name: "type",
        argument: "EXPR",
        summary: "Show an expression's type, without running it",
        run: |repl, expression| repl.interpreter.borrow_mut().type_of(expression).map(|ty| print(ty + "\n")),
    },
    Command {
        name: "class",
        argument: "NAME",
        summary: "Show a class's superclasses, ivars, properties and methods",
        run: |repl, name| repl.interpreter.borrow_mut().describe_class(name).map(print),
    },
    Command {
        name: "inspect",
        argument: "EXPR",
        summary: "Show an object's real isa, ivars, associated objects and observers",
        run: |repl, expression| repl.interpreter.borrow_mut().inspect(expression).map(print),
    },
    Command {
        name: "disasm",
        argument: "WHAT",
        summary: "Show the bytecode of a function, of -[Class selector], or of some code",
        run: |repl, subject| repl.interpreter.borrow_mut().disassemble_entry(subject).map(print),
    },
    Command {
        name: "trace",
        argument: "on|off",
        summary: "Explain each message; `:trace on Dog,set*` selects some",
        run: trace,
    },
    Command { name: "time", argument: "EXPR", summary: "Evaluate, and show how long it took", run: time },
];

impl Repl {
    /// `text` follows the colon. The first command that its first word begins is meant.
    pub(super) fn command(&mut self, text: &str) -> Result<ControlFlow<()>, Error> {
        let (name, argument) =
            text.split_once(char::is_whitespace).map_or((text, ""), |(name, rest)| (name, rest.trim()));
        let command = COMMANDS.iter().find(|command| command.name.starts_with(name));
        let command = command.ok_or_else(|| Error::Usage(format!("there is no command :{name}; :help lists them")))?;
        if argument.is_empty() != command.argument.is_empty() {
            return Err(Error::Usage(format!("write `{}`", command.usage())));
        }
        (command.run)(self, argument)?;
        Ok(if command.name == QUIT { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    }
}

impl Command {
    fn usage(&self) -> String {
        format!(":{} {}", self.name, self.argument).trim_end().to_owned()
    }
}

fn help(_: &mut Repl, _: &str) -> Result<(), Error> {
    print("Type declarations, statements, directives or expressions. An expression without a semicolon\n");
    print("prints its value. Tab completes, and Ctrl-C stops running code or clears the entry.\n\n");
    COMMANDS.iter().for_each(|command| print(format_args!("  {:15}{}\n", command.usage(), command.summary)));
    Ok(())
}

fn load(repl: &mut Repl, file: &str) -> Result<(), Error> {
    // Completion, and a file dropped on the terminal, quote a name as a shell would.
    let unquoted = shlex::split(file).filter(|words| words.len() == 1 && !std::path::Path::new(file).exists());
    repl.interpreter.borrow_mut().load(unquoted.as_ref().map_or(file, |words| &words[0]))
}

fn reset(repl: &mut Repl, _: &str) -> Result<(), Error> {
    let mut fresh = Interpreter::new(repl.options.clone(), SystemHost::default())?;
    fresh.set_interrupt_flag(repl.interpreter.borrow().interrupt_flag());
    repl.interpreter.replace(fresh).finish(0).map(drop)
}

fn trace(repl: &mut Repl, argument: &str) -> Result<(), Error> {
    let pattern = match argument.split_once(' ').unwrap_or((argument, "")) {
        ("on", pattern) => Some(pattern),
        ("off", "") => None,
        _ => return Err(Error::Usage("write `:trace on`, `:trace on PATTERN` or `:trace off`".to_owned())),
    };
    repl.interpreter.borrow_mut().set_trace(pattern)
}

fn time(repl: &mut Repl, entry: &str) -> Result<(), Error> {
    let start = Instant::now();
    repl.evaluate(entry)?;
    print(format_args!("took {:.3} ms\n", start.elapsed().as_secs_f64() * 1000.0));
    Ok(())
}
