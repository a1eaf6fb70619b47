//! Entries from a terminal: editing, history, highlighting and completion.

use std::borrow::Cow;
use std::path::PathBuf;

use mobjc::Error;
use mobjc_grammar::{TokenClass, highlight};
use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context, Editor};

use super::commands::COMMANDS;
use super::{Input, Line, Shared};
use crate::cli::terminal::{CYAN, DIM, GREEN, MAGENTA, YELLOW, complain, paint};

const HISTORY_ENTRIES: usize = 10_000;

pub(super) struct LineEditor {
    editor: Editor<Assistant, DefaultHistory>,
    history_file: Option<PathBuf>,
}

impl LineEditor {
    pub fn new(interpreter: Shared) -> Result<Self, Error> {
        let config = Config::builder().completion_type(CompletionType::List).max_history_size(HISTORY_ENTRIES);
        let editor = config.and_then(|config| Editor::with_config(config.build()));
        let mut editor = editor.map_err(|error| Error::Usage(format!("cannot use the terminal: {error}")))?;
        editor.set_helper(Some(Assistant { interpreter }));

        let chosen = std::env::var_os("MOBJC_HISTORY").map(PathBuf::from);
        let mut history_file = chosen.or_else(|| Some(std::env::home_dir()?.join(".mobjc_history")));
        if let Some(file) = history_file.as_ref().filter(|file| file.exists())
            && let Err(error) = editor.load_history(file)
        {
            complain(format_args!("Warning: cannot read {}, so no history is kept: {error}", file.display()));
            history_file = None;
        }
        Ok(Self { editor, history_file })
    }
}

impl Input for LineEditor {
    fn read_line(&mut self, is_continuation: bool) -> Line {
        match self.editor.readline(if is_continuation { "  ...> " } else { "mobjc> " }) {
            Ok(line) => Line::Text(line),
            Err(ReadlineError::Interrupted) => Line::Cancelled,
            Err(_) => Line::End,
        }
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
        let completions = self.interpreter.borrow_mut().complete(text);
        Ok((completions.start, completions.words.into_iter().map(pair).collect()))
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
