//! Deadlines. They are read off the scheduler's clock, so they fall in the same order on every run.

use std::time::Duration;

use crate::bytecode::{Kind, Scalar};
use crate::vm::{Result, Value, Vm};

crate::natives! {
    "dispatch_time" => dispatch_time,
    "_MOBJCCountTurn" => count_turn,
}

/// A little more than a light turn of a run loop takes. Its instructions alone would count for a tenth of that.
const TURN: Duration = Duration::from_micros(2);

/// A `dispatch_time_t`: nanoseconds on the scheduler's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Deadline(pub u64);

impl Deadline {
    pub const NOW: Self = Self(0);
    pub const FOREVER: Self = Self(u64::MAX);
    /// The clock starts here, which leaves room for times in the past.
    const START: u64 = 1 << 40;

    fn now(vm: &Vm) -> Self {
        Self(Self::START.saturating_add(vm.scheduler_time().as_nanos() as u64))
    }

    /// `None` if it never comes.
    pub fn time_left(self, vm: &Vm) -> Option<Duration> {
        (self != Self::FOREVER).then(|| Duration::from_nanos(self.0.saturating_sub(Self::now(vm).0)))
    }

    pub fn has_come(self, vm: &Vm) -> bool {
        self <= Self::now(vm)
    }
}

impl Value for Deadline {
    const KIND: Kind = Kind::Scalar(Scalar::U64);

    fn read(slots: &[u64]) -> Self {
        Self(slots[0])
    }

    fn write(self, slots: &mut [u64]) {
        slots[0] = self.0;
    }
}

fn dispatch_time(vm: &mut Vm, when: Deadline, delta: i64) -> Result<Deadline> {
    let base = if when == Deadline::NOW { Deadline::now(vm) } else { when };
    let time = base.0.saturating_add_signed(delta).max(1);
    Ok(if when == Deadline::FOREVER || time > i64::MAX as u64 { Deadline::FOREVER } else { Deadline(time) })
}

fn count_turn(vm: &mut Vm) -> Result<()> {
    vm.pass_time(TURN);
    Ok(())
}
