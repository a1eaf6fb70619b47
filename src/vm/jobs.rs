//! One piece of work, such as a program or a REPL entry: its time limit, and what is left if it stops early.

use std::sync::atomic::Ordering;
use std::time::Instant;

use super::{Cause, Result, ThreadId, Unwind, Vm, fault};

#[derive(Default)]
pub(super) struct Job {
    number: u64,
    deadline: Option<Instant>,
    /// The threads that a failure stopped in the middle of their work.
    cut_short: Vec<ThreadId>,
    /// What the calls in progress held when the program called `exit`.
    pub words_at_exit: Vec<u64>,
}

impl Vm {
    /// Starts the time limit afresh, and clears what a failure left behind.
    pub fn begin_job(&mut self) {
        self.job.deadline = self.settings.timeout.and_then(|timeout| self.host.steady_clock().checked_add(timeout));
        self.settings.interrupt.store(false, Ordering::Relaxed);
        self.job.number += 1;
        self.job.words_at_exit.clear();
        self.free_locals(0);
    }

    /// Rises by one with each program, entry or stage of a test.
    pub fn job_number(&self) -> u64 {
        self.job.number
    }

    pub fn note_failure(&mut self, thread: ThreadId) {
        self.job.cut_short.push(thread);
    }

    /// Frees the queues and locks that failed threads still hold, since a fault runs no clean-up.
    pub fn recover(&mut self) -> Result<()> {
        let threads = std::mem::take(&mut self.job.cut_short);
        threads.into_iter().try_for_each(|thread| self.call_library("_MOBJCAbandonWork", (thread.0,)))
    }

    /// Ends the program. What its calls in progress hold stays reachable, so that it is not taken for a leak.
    pub fn exit(&mut self, status: i32) -> Box<Unwind> {
        self.job.words_at_exit = self.register_words();
        Cause::Exit(status).into()
    }

    /// Fails if the time is up or the user has interrupted. A built-in that can run for long calls it now and then.
    pub fn check_for_stop(&mut self) -> Result<()> {
        if self.settings.interrupt.load(Ordering::Relaxed) {
            self.settings.interrupt.store(false, Ordering::Relaxed);
            return Err(Cause::Interrupted.into());
        }
        match (self.job.deadline, self.settings.timeout) {
            (Some(deadline), Some(timeout)) if self.host.steady_clock() >= deadline => {
                Err(fault(format!("timed out after {} s", timeout.as_secs_f64()))
                    .note("`--timeout SECONDS` sets the limit"))
            }
            _ => Ok(()),
        }
    }
}
