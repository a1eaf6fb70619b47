//! Threads as deterministic coroutines, and the regular look at the clock.
//!
//! One thread runs at a time, until it waits, ends or uses up its turn. The main thread resumes the
//! others whenever it cannot go on itself. Who wakes when is decided by a clock of the scheduler's
//! own, which only work and sleep advance, so that every run takes the same order; the host's clock
//! merely makes sure that nobody wakes early.

use std::collections::{BTreeMap, VecDeque};
use std::time::{Duration, Instant};

use rustc_hash::{FxHashMap, FxHashSet};

use super::dispatch::{Fiber, FiberStack, Role, Thread};
use super::exceptions::frames;
use super::{Result, Unwind, Vm, fault};

const TICKS_PER_TURN: u32 = 16;
/// About what one tank of fuel takes to burn.
const TICK: Duration = Duration::from_micros(4);
/// A turn that ends in the library is given less fuel than this to get out, and the clock this much for it.
const GRACE_FUEL: u32 = 97;
const GRACE_TICK: Duration = Duration::from_nanos(125);
/// The longest sleep between two looks at the interrupt flag.
const NAP: Duration = Duration::from_millis(20);
/// Longer waits are as good as endless, and would overflow the clocks.
const LONGEST_WAIT: Duration = Duration::from_secs(1 << 31);
const MAX_THREADS: usize = 16_384;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ThreadId(pub u64);

impl ThreadId {
    pub const MAIN: Self = Self(1);
}

/// The time, and a serial number that keeps equal times in order.
type Alarm = (Duration, u64);

struct Wait {
    key: u64,
    alarm: Option<Alarm>,
    /// For the deadlock report.
    reason: String,
}

#[derive(Default)]
pub(super) struct Scheduler {
    ready: VecDeque<ThreadId>,
    /// Every thread but the running one. The main thread has no fiber.
    parked: FxHashMap<ThreadId, (Thread, Option<Fiber>)>,
    waits: BTreeMap<ThreadId, Wait>,
    waiters: FxHashMap<u64, VecDeque<ThreadId>>,
    /// Each with the host's time before which it must not ring.
    alarms: BTreeMap<Alarm, (ThreadId, Instant)>,
    timed_out: FxHashSet<ThreadId>,
    /// The thread whose wait ends when nothing else is left to happen.
    idler: Option<ThreadId>,
    spare_stacks: Vec<FiberStack>,
    now: Duration,
    serial: u64,
    spawned: u64,
    ticks_this_turn: u32,
}

impl Scheduler {
    fn time_out(&mut self, thread: ThreadId) {
        self.end_wait(thread);
        self.timed_out.insert(thread);
        self.ready.push_back(thread);
    }

    fn end_wait(&mut self, thread: ThreadId) {
        let Some(wait) = self.waits.remove(&thread) else { return };
        wait.alarm.and_then(|alarm| self.alarms.remove(&alarm));
        if let Some(waiters) = self.waiters.get_mut(&wait.key) {
            waiters.iter().position(|&waiter| waiter == thread).and_then(|index| waiters.remove(index));
            if waiters.is_empty() {
                self.waiters.remove(&wait.key);
            }
        }
    }
}

impl Vm {
    pub fn current_thread(&self) -> ThreadId {
        self.thread.id
    }

    /// The scheduler's clock. Deadlines that must keep their order are measured on it.
    pub fn scheduler_time(&self) -> Duration {
        self.scheduler.now
    }

    /// Starts a thread, which first runs when this one waits or has had its turn. `body` runs in a pool.
    pub fn spawn(&mut self, body: impl FnOnce(&mut Vm) -> Result<()> + 'static) -> Result<ThreadId> {
        let scheduler = &mut self.scheduler;
        let stack =
            scheduler.spare_stacks.pop().or_else(FiberStack::new).filter(|_| scheduler.parked.len() < MAX_THREADS);
        let stack =
            stack.ok_or_else(|| fault(format!("out of memory: past the limit of {MAX_THREADS} threads at once")))?;
        scheduler.spawned += 1;
        let id = ThreadId(ThreadId::MAIN.0 + scheduler.spawned);
        let fiber = Fiber::new(stack, |vm| {
            vm.in_pool(body).map_err(|mut unwind| {
                vm.locate(&mut unwind);
                unwind
            })
        });
        scheduler.parked.insert(id, (self.core.new_thread(id), Some(fiber)));
        scheduler.ready.push_back(id);
        Ok(id)
    }

    /// Lets the others run until `wake(key)` or the timeout, and tells whether it was woken.
    /// Library code is never preempted, so it can test a condition and then wait without a race.
    /// `reason` completes "waits for" in a deadlock report.
    pub fn wait(&mut self, key: u64, timeout: Option<Duration>, reason: impl Into<String>) -> Result<bool> {
        let (id, scheduler) = (self.thread.id, &mut self.scheduler);
        let alarm = timeout.filter(|&timeout| timeout < LONGEST_WAIT).map(|timeout| {
            scheduler.serial += 1;
            let alarm = (scheduler.now + timeout, scheduler.serial);
            scheduler.alarms.insert(alarm, (id, self.host.steady_clock() + timeout));
            alarm
        });
        scheduler.waits.insert(id, Wait { key, alarm, reason: reason.into() });
        scheduler.waiters.entry(key).or_default().push_back(id);
        self.switch()?;
        Ok(!self.scheduler.timed_out.remove(&id))
    }

    /// Like `wait`, but gives up when no other thread can go on, where that would be a deadlock.
    pub fn wait_while_others_work(&mut self, key: u64) -> Result<bool> {
        self.scheduler.idler = Some(self.thread.id);
        let outcome = self.wait(key, None, "the other threads");
        self.scheduler.idler = None;
        outcome
    }

    pub fn sleep(&mut self, duration: Duration) -> Result<()> {
        // No address is this small, so nobody wakes the key.
        self.wait(self.thread.id.0, Some(duration.min(LONGEST_WAIT / 2)), "its sleep to end").map(drop)
    }

    /// Wakes up to `count` of the threads that wait for `key`, longest waiting first, and says how many.
    pub fn wake(&mut self, key: u64, count: usize) -> usize {
        let scheduler = &mut self.scheduler;
        let woken: Vec<_> = scheduler.waiters.get(&key).into_iter().flatten().take(count).copied().collect();
        woken.iter().for_each(|&thread| scheduler.end_wait(thread));
        scheduler.ready.extend(&woken);
        woken.len()
    }

    /// Gives every ready thread a turn, and tells whether there was any.
    pub fn yield_now(&mut self) -> Result<bool> {
        // A thread that polls does little else that would move the clock.
        self.scheduler.now += TICK;
        self.ring_alarms()?;
        if self.scheduler.ready.is_empty() {
            return Ok(false);
        }
        self.scheduler.ready.push_back(self.thread.id);
        self.switch().map(|()| true)
    }

    fn switch(&mut self) -> Result<()> {
        self.hide_unfinished_classes();
        let outcome = if self.suspend() { Ok(()) } else { self.run_others() };
        self.scheduler.ticks_this_turn = 0;
        if outcome.is_err() {
            self.scheduler.end_wait(ThreadId::MAIN);
            self.scheduler.timed_out.remove(&ThreadId::MAIN);
            self.scheduler.ready.retain(|&thread| thread != ThreadId::MAIN);
        }
        outcome
    }

    /// Runs on the main thread until it is its turn again. What stops another thread stops the program.
    fn run_others(&mut self) -> Result<()> {
        loop {
            let id = self.next_ready()?;
            let Some((thread, Some(mut fiber))) = self.scheduler.parked.remove(&id) else { return Ok(()) };
            let main = std::mem::replace(&mut self.thread, thread);
            self.scheduler.parked.insert(ThreadId::MAIN, (main, None));
            self.scheduler.ticks_this_turn = 0;
            let outcome = fiber.resume(self);
            let Some((main, _)) = self.scheduler.parked.remove(&ThreadId::MAIN) else { return Ok(()) };
            let mut thread = std::mem::replace(&mut self.thread, main);
            let Some(outcome) = outcome else {
                self.scheduler.parked.insert(id, (thread, Some(fiber)));
                continue;
            };
            thread.shed_segments(&mut self.memory);
            self.memory.unreserve(8 * thread.pool.capacity() as u64);
            self.scheduler.spare_stacks.push(fiber.into_stack());
            outcome.inspect_err(|_| self.note_failure(id))?;
        }
    }

    fn next_ready(&mut self) -> Result<ThreadId> {
        loop {
            self.check_for_stop()?;
            if let Some(id) = self.scheduler.ready.pop_front() {
                return Ok(id);
            }
            let Some((&(time, _), _)) = self.scheduler.alarms.first_key_value() else {
                let idler = self.scheduler.idler.ok_or_else(|| self.deadlock())?;
                self.scheduler.time_out(idler);
                continue;
            };
            self.scheduler.now = time.max(self.scheduler.now);
            self.ring_alarms()?;
        }
    }

    fn ring_alarms(&mut self) -> Result<()> {
        while let Some((&(time, _), &(thread, earliest))) = self.scheduler.alarms.first_key_value()
            && time <= self.scheduler.now
        {
            self.await_host_time(earliest)?;
            self.scheduler.time_out(thread);
        }
        Ok(())
    }

    /// Holds every thread until the host's clock has caught up with the scheduler's.
    pub fn await_host_time(&mut self, time: Instant) -> Result<()> {
        while let Some(left) = time.checked_duration_since(self.host.steady_clock()).filter(|left| !left.is_zero()) {
            self.check_for_stop()?;
            // Whatever fails here fails again at the program's next write, which can report it.
            let _ = self.host.flush();
            self.host.sleep(left.min(NAP));
        }
        Ok(())
    }

    fn deadlock(&self) -> Box<Unwind> {
        let mut deadlock = fault("deadlock: every queue and thread is waiting");
        for (id, wait) in &self.scheduler.waits {
            let thread = self.scheduler.parked.get(id).map_or(&self.thread, |(thread, _)| thread);
            let name = if *id == ThreadId::MAIN { "the main thread".to_owned() } else { format!("thread {}", id.0) };
            let backtrace = frames(thread.calls());
            // An idle worker has none of the program's code under way, and is no part of the knot.
            if thread.calls().any(|op| op.code().role == Role::Program) {
                deadlock.waiting.push((format!("{name} waits for {}", wait.reason), backtrace));
            }
        }
        deadlock
    }

    /// Counts time that burns no fuel, as at the REPL's prompt.
    pub fn pass_time(&mut self, duration: Duration) {
        self.scheduler.now += duration.min(LONGEST_WAIT);
    }

    /// Runs whenever the fuel has run out.
    #[cold]
    pub(super) fn tick(&mut self) -> Result<()> {
        self.core.refuel();
        self.check_for_stop()?;
        if self.memory.wants_sweep() {
            let registers = self.register_words();
            self.memory.sweep(&registers);
        }
        let scheduler = &mut self.scheduler;
        scheduler.now += TICK;
        scheduler.ticks_this_turn += 1;
        if scheduler.ticks_this_turn < TICKS_PER_TURN || scheduler.parked.is_empty() {
            return Ok(());
        }
        if self.thread.calls().next().is_some_and(|op| op.code().role == Role::Program) {
            scheduler.ticks_this_turn = 0;
            return self.yield_now().map(drop);
        }
        // Try again soon, at a distance that differs each time, or a loop could always be in the library.
        self.core.fuel = i64::from(scheduler.ticks_this_turn % GRACE_FUEL);
        scheduler.now -= TICK - GRACE_TICK;
        self.stop_inlining_into_library();
        Ok(())
    }

    /// The contents of every thread's registers, pools and locals list: the roots that memory does not hold.
    pub fn register_words(&self) -> Vec<u64> {
        let threads = self.scheduler.parked.values().map(|(thread, _)| thread).chain([&self.thread]);
        threads
            .flat_map(|thread| thread.words().chain(thread.pool.iter().chain(&thread.locals).map(|held| held.0)))
            .chain(self.job.words_at_exit.iter().copied())
            .collect()
    }
}
