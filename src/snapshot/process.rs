//! Runs one case in a process of its own, in its own folder, so that reports name it by a relative path.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc;

use super::Runner;
use super::directives::Directives;
use crate::interpreter::project::has_extension;

const MOST_OUTPUT: u64 = 64 << 20;

pub(super) struct Ran {
    pub status: i32,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
}

fn read_in_background(stream: Option<impl Read + Send + 'static>) -> mpsc::Receiver<io::Result<Vec<u8>>> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut bytes = Vec::new();
        let outcome = match stream.map_or(Ok(0), |stream| stream.take(MOST_OUTPUT).read_to_end(&mut bytes)) {
            Ok(length) if length as u64 == MOST_OUTPUT => Err(io::Error::other("it printed past the limit of 64 MiB")),
            outcome => outcome.map(|_| bytes),
        };
        // Nobody listens any more if the case has been given up.
        let _ = sender.send(outcome);
    });
    receiver
}

impl Runner {
    pub(super) fn execute(&self, case: &Path, directives: &Directives) -> io::Result<Ran> {
        let is_transcript = has_extension(case, &["repl"]);
        let input = if is_transcript { case.to_owned() } else { case.with_extension("in") };
        let mut command = Command::new(&self.binary);
        command.args(&self.flags).args(&directives.flags);
        if !is_transcript {
            command.arg("run").arg(Path::new(".").join(case.file_name().unwrap_or_default()));
        }
        command.current_dir(case.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new(".")));
        command.stdin(if input.exists() { File::open(input)?.into() } else { Stdio::null() });
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;

        let streams = [read_in_background(child.stdout.take()), read_in_background(child.stderr.take())];
        let hung = |_| {
            io::Error::other(format!("timed out after {} s; `--timeout` sets the limit", self.timeout.as_secs_f64()))
        };
        let collect = |stream: &mpsc::Receiver<_>| stream.recv_timeout(self.timeout).map_err(hung)?;
        let collected = collect(&streams[0]).and_then(|output| Ok((output, collect(&streams[1])?)));
        if collected.is_err() {
            child.kill()?;
        }
        let (status, (output, errors)) = (child.wait()?, collected?);
        let status = status.code().ok_or_else(|| io::Error::other(format!("it ended with {status}")))?;
        Ok(Ran { status, output, errors })
    }
}
