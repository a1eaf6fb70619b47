//! What a test program's comments say about it.

use std::io;
use std::path::Path;

#[derive(Default)]
pub(super) struct Directives {
    /// `// flags: ...`
    pub flags: Vec<String>,
    /// `// exit: N`
    pub exit: Option<i32>,
    /// What standard error must hold: each `// stderr: words`, and the place of each `// <- here`.
    pub words: Vec<String>,
}

impl Directives {
    pub fn of(case: &Path) -> io::Result<Self> {
        let source = if case.is_dir() { case.join("main.m") } else { case.to_owned() };
        let bytes = super::read_optional(&source)?.unwrap_or_default();
        let invalid = |line: &str| io::Error::other(format!("cannot make sense of `{line}`"));
        let mut directives = Self::default();
        let (text, name) = (String::from_utf8_lossy(&bytes), source.file_name().unwrap_or_default().display());
        for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim_end)) {
            match line.strip_prefix("// ").and_then(|comment| comment.split_once(": ")) {
                Some(("flags", flags)) => directives.flags.extend(shlex::split(flags).ok_or_else(|| invalid(line))?),
                Some(("exit", status)) => directives.exit = Some(status.trim().parse().map_err(|_| invalid(line))?),
                Some(("stderr", words)) => directives.words.push(words.to_owned()),
                _ if line.ends_with("// <- here") => directives.words.push(format!("{name}:{number}:")),
                _ => {}
            }
        }
        Ok(directives)
    }

    /// How a run with this status and standard error falls short.
    pub fn unmet(&self, status: i32, errors: &str) -> Vec<String> {
        // A report quotes the source, so the comments themselves must not count as a match.
        let lines = errors.lines().filter_map(|line| line.split("// stderr: ").next());
        let report = lines.collect::<Vec<_>>().join("\n").to_lowercase();
        let missing = self.words.iter().filter(|words| !report.contains(&words.to_lowercase()));
        let wanted = self.exit.filter(|&wanted| wanted != status);
        let wrong_status = wanted.map(|wanted| format!("the exit status is {status}, but a comment says {wanted}"));
        missing.map(|words| format!("standard error lacks `{words}`")).chain(wrong_status).collect()
    }
}
