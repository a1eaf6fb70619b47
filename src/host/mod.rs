//! The one way to the outside world: terminal, clock, environment and files.

mod files;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod platform;
mod system;

use std::io;
use std::time::{Duration, Instant, SystemTime};

pub use files::{FileKind, FileSystem, Metadata, OpenFile, OpenMode};
pub use system::SystemHost;

/// Standard output or standard error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Output,
    Error,
}

/// What a program can reach. Embedders implement it to capture output or deny access.
///
/// Unless told otherwise, a host has no input, an empty environment and no files.
pub trait Host {
    /// Writes to a standard stream. The two must come out in the order in which they were written.
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()>;

    /// Called for `fflush`, and before each call of the interpreter returns.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }

    /// Appends the next line of standard input with its newline, or a part of a long one. Nothing means the end.
    ///
    /// A host that has waited a while may fail with [`io::ErrorKind::Interrupted`]. It is then asked again,
    /// unless the program has been interrupted or has timed out.
    fn read_line(&mut self, _line: &mut Vec<u8>) -> io::Result<()> {
        Ok(())
    }

    /// Whether a standard stream is a terminal. `None` asks about standard input.
    fn is_terminal(&self, _stream: Option<Stream>) -> bool {
        false
    }

    /// The variables that a program starts with. Its own changes stay inside the interpreter.
    fn environment(&self) -> Vec<(String, String)> {
        Vec::new()
    }

    /// With `None`, every use of a path fails with "Permission denied".
    fn files(&self) -> Option<&dyn FileSystem> {
        None
    }

    /// What `NSDate` and `time` read.
    fn wall_clock(&self) -> SystemTime {
        SystemTime::now()
    }

    /// What timers, sleeps and the time limit go by. It never runs backwards.
    fn steady_clock(&self) -> Instant {
        Instant::now()
    }

    /// What C's `clock` reads.
    fn processor_time(&self) -> Duration {
        cpu_time::ProcessTime::try_now().map_or(Duration::ZERO, |time| time.as_duration())
    }

    /// The zone of a program that has not set `TZ`.
    fn time_zone(&self) -> jiff::tz::TimeZone {
        jiff::tz::TimeZone::system()
    }

    /// Called when every thread waits for a time. Afterwards `steady_clock` must be that much later.
    fn sleep(&mut self, duration: Duration) {
        std::thread::sleep(duration);
    }
}
