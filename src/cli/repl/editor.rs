//! Entries from a terminal: editing, history, highlighting and completion.

use std::borrow::Cow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use mobjc::Error;
use mobjc_grammar::{TokenClass, highlight};
use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context, Editor};

use super::Shared;
use super::commands::COMMANDS;
use super::reader::{Input, Line};
use crate::cli::terminal::{CYAN, DIM, GREEN, MAGENTA, YELLOW, complain, paint, print};

const HISTORY_ENTRIES: usize = 10_000;

pub(super) struct LineEditor {
    editor: Editor<Assistant, DefaultHistory>,
    history_file: Option<PathBuf>,
    idle: Duration,
}

impl LineEditor {
    pub fn new(interpreter: Shared) -> Result<Self, Error> {
        let config = Config::builder().completion_type(CompletionType::List).max_history_size(HISTORY_ENTRIES);
        let editor = config.and_then(|config| Editor::with_config(config.build()));
        let mut editor = editor.map_err(|error| Error::Usage(format!("cannot use the terminal: {error}")))?;
        editor.set_helper(Some(Assistant { interpreter, earlier: String::new() }));

        let chosen = std::env::var_os("MOBJC_HISTORY").map(PathBuf::from);
        let mut history_file = chosen.or_else(|| Some(std::env::home_dir()?.join(".mobjc_history")));
        if let Some(file) = history_file.as_ref().filter(|file| file.exists())
            && let Err(error) = editor.load_history(file)
        {
            complain(format_args!("Warning: cannot read {}, so no history is kept: {error}", file.display()));
            history_file = None;
        }
        Ok(Self { editor, history_file, idle: Duration::ZERO })
    }
}

impl Input for LineEditor {
    fn read_line(&mut self, earlier: &str) -> Line {
        if let Some(assistant) = self.editor.helper_mut() {
            earlier.clone_into(&mut assistant.earlier);
        }
        // The prompt erases its row. A row of spaces wraps to a new one only after output that lacks a line end.
        if let Some((columns, _)) = self.editor.dimensions() {
            print(format_args!("{}\r", " ".repeat(columns.into())));
        }
        let start = Instant::now();
        let line = self.editor.readline(if earlier.is_empty() { "mobjc> " } else { "  ...> " });
        self.idle += start.elapsed();
        match line {
            Ok(line) => Line::Text(line),
            Err(ReadlineError::Interrupted) => Line::Cancelled,
            Err(_) => Line::End,
        }
    }

    fn take_idle_time(&mut self) -> Option<Duration> {
        Some(std::mem::take(&mut self.idle))
    }

    /// Saves at once, so that nothing is lost however the REPL ends.
    fn remember(&mut self, entry: &str) {
        let added = self.editor.add_history_entry(entry);
        if let Some(file) = &self.history_file
            && let Err(error) = added.and_then(|_| self.editor.append_history(file))
        {
            complain(format_args!("Warning: cannot write {}, so no history is kept: {error}", file.display()));
            self.history_file = None;
        }
    }
}

struct Assistant {
    interpreter: Shared,
    /// The lines of the entry before the one being edited.
    earlier: String,
}

impl rustyline::Helper for Assistant {}

impl rustyline::validate::Validator for Assistant {}

impl rustyline::hint::Hinter for Assistant {
    type Hint = String;
}

impl Completer for Assistant {
    type Candidate = Pair;

    fn complete(&self, line: &str, position: usize, _: &Context) -> rustyline::Result<(usize, Vec<Pair>)> {
        let pair = |word: String| Pair { display: word.clone(), replacement: word };
        let text = &line[..position];
        if text.starts_with(":load ") {
            return FilenameCompleter::new().complete_path(line, position);
        }
        if let Some(typed) = text.strip_prefix(':').filter(|typed| !typed.contains(' ')) {
            let names = COMMANDS.iter().map(|command| command.name).filter(|name| name.starts_with(typed));
            return Ok((1, names.map(|name| pair(name.to_owned())).collect()));
        }
        if text.rsplit('\n').next().is_some_and(|last| last.trim().is_empty()) {
            return Ok((position, vec![pair("    ".to_owned())]));
        }
        let completions = self.interpreter.borrow_mut().complete(&format!("{}{text}", self.earlier));
        Ok((completions.start - self.earlier.len(), completions.words.into_iter().map(pair).collect()))
    }
}

impl Highlighter for Assistant {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        let (mut painted, mut done) = (String::new(), 0);
        for (range, class) in highlight(line) {
            let colour = match class {
                TokenClass::Keyword => MAGENTA,
                TokenClass::Text => GREEN,
                TokenClass::Number => CYAN,
                TokenClass::Comment => DIM,
                TokenClass::Directive => YELLOW,
            };
            painted += &line[done..range.start];
            done = range.end;
            painted += &paint(colour, &line[range]);
        }
        (painted + &line[done..]).into()
    }

    fn highlight_char(&self, _: &str, _: usize, kind: CmdKind) -> bool {
        kind != CmdKind::MoveCursor
    }
}
