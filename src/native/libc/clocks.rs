//! Clocks and sleeping.

use std::time::{Duration, Instant, SystemTime};

use crate::vm::{Result, Vm};

const REAL_TIME: u32 = 0;
const PROCESS_TIME: u32 = 12;
const THREAD_TIME: u32 = 16;

/// What the steady clock reads at first. Programs take a reading of zero for "never".
const UPTIME_AT_START: Duration = Duration::from_secs(1000);

crate::natives! {
    "clock_gettime_nsec_np" => |vm: &mut Vm, clock: u32| Ok(read(vm, clock).as_nanos() as u64),
    "_MOBJCSleep" => sleep,
}

#[derive(Default)]
struct FirstReading(Option<Instant>);

pub(super) fn since_1970(time: SystemTime) -> Duration {
    time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()
}

fn read(vm: &mut Vm, clock: u32) -> Duration {
    match clock {
        REAL_TIME => since_1970(vm.host.wall_clock()),
        PROCESS_TIME | THREAD_TIME => vm.host.processor_time(),
        _ => {
            let now = vm.host.steady_clock();
            UPTIME_AT_START + now.duration_since(*vm.state::<FirstReading>().0.get_or_insert(now))
        }
    }
}

fn sleep(vm: &mut Vm, seconds: u32, nanoseconds: u32) -> Result<()> {
    vm.sleep(Duration::new(seconds.into(), nanoseconds))
}
