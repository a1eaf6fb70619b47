//! The one way to the outside world: terminal, clock, environment and files.

use std::io::{self, BufRead, BufWriter, IsTerminal, Stdout, Write};
use std::time::{Duration, Instant, SystemTime};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Output,
    Error,
}

/// What a program can reach. Embedders implement it to capture output or deny access.
pub trait Host {
    /// Writes to a standard stream. The two must come out in the order in which they were written.
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()>;

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }

    /// Appends the next line of standard input, with its newline. Nothing means the end.
    fn read_line(&mut self, _line: &mut Vec<u8>) -> io::Result<()> {
        Ok(())
    }

    fn wall_clock(&self) -> SystemTime {
        SystemTime::now()
    }

    fn steady_clock(&self) -> Instant {
        Instant::now()
    }

    fn sleep(&mut self, duration: Duration) {
        std::thread::sleep(duration);
    }
}

/// The process's own streams and files.
pub struct SystemHost {
    output: BufWriter<Stdout>,
    output_is_terminal: bool,
}

impl Default for SystemHost {
    fn default() -> Self {
        Self { output: BufWriter::new(io::stdout()), output_is_terminal: io::stdout().is_terminal() }
    }
}

impl Host for SystemHost {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        if stream == Stream::Error {
            self.flush()?;
            return io::stderr().write_all(bytes);
        }
        self.output.write_all(bytes)?;
        if self.output_is_terminal && bytes.contains(&b'\n') { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }

    fn read_line(&mut self, line: &mut Vec<u8>) -> io::Result<()> {
        // A prompt must show before the program waits for its answer.
        self.flush()?;
        io::stdin().lock().read_until(b'\n', line).map(drop)
    }
}
