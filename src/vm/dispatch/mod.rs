//! The interpreter's core: threaded code, frames and inline caches.
//!
//! Linking gives each instruction the address of a handler made for its types. A handler does its
//! work and tail-calls the next one. Rust does not promise tail calls, so where the build has not
//! been shown to make them, a handler returns to the loop in `run` instead. Code that runs often
//! is copied with fewer checks (`hot`).
//!
//! # Soundness
//! Nothing here checks a register, label or table index. That rests on three facts: `link` accepts
//! only verified functions; a frame is entered only if its registers and `SLACK` more fit in the
//! stack; and linked code is freed only with the VM. The types that rely on them can be made only
//! in this module.

#![allow(unsafe_code)]

mod accessor;
mod carry;
mod code;
mod cursor;
mod fiber;
mod handlers;
mod hot;
mod link;
mod pins;
mod run;
mod site;
mod thread;
mod turns;

pub(super) use code::{Code, OpRef, Role};
pub(super) use fiber::{Fiber, FiberStack};
pub use handlers::quick::{Effect, Quick, QuickMethod};
pub(super) use site::{Finish, Target};
pub(super) use thread::Thread;

use super::native::NATIVE_SLOTS;
use super::{ThreadId, Unwind};

/// Jumps and calls between two looks at the clock, the interrupt flag and the other threads.
const FUEL: i64 = 2048;

pub(super) struct Core {
    pub fuel: i64,
    refuels: u32,
    /// Kept here while the handlers return to the loop.
    carry: carry::Carry,
    /// Why a handler returned `Step::Failed`.
    failure: Option<Box<Unwind>>,
    /// Where a native leaves a struct result.
    pub wide_result: [u64; NATIVE_SLOTS],
    /// The caller of every function that Rust calls.
    entry: Code,
    linked: Vec<Code>,
    /// The program's instructions that have resolved a name which the REPL may define again.
    resolved: Vec<OpRef>,
    hot: hot::Versions,
    pins: pins::Pins,
}

impl Core {
    pub fn new() -> Self {
        let entry = link::entry_code();
        Self {
            fuel: FUEL,
            refuels: 0,
            carry: carry::Carry::NONE,
            failure: None,
            wide_result: [0; _],
            entry,
            linked: vec![entry],
            resolved: Vec::new(),
            hot: hot::Versions::default(),
            pins: pins::Pins::EMPTY,
        }
    }

    /// The amount varies a little, or it would always run out in the same part of a loop.
    pub fn refuel(&mut self) {
        const VARIATION: u32 = 61;
        self.refuels = self.refuels.wrapping_add(1);
        self.fuel = FUEL - i64::from(VARIATION / 2) + i64::from(self.refuels % VARIATION);
    }

    pub fn new_thread(&self, id: ThreadId) -> Thread {
        Thread::new(id, self.entry.first())
    }
}

impl Drop for Core {
    fn drop(&mut self) {
        // SAFETY: each is listed once, and the VM that could run it is going.
        self.linked.drain(..).for_each(|code| unsafe { code.free() });
    }
}
