//! Calendars, time zones and date patterns. The classes are in `stdlib/src/dates`, which declares these natives.

mod calendar;
mod days;
mod fields;
mod format;
mod parse;
mod pattern;
mod symbols;
mod zone_names;
mod zones;

use std::time::UNIX_EPOCH;

use jiff::Timestamp;

use crate::vm::{Native, Result, Vm};

pub const TABLES: &[&[Native]] = &[NATIVES, calendar::NATIVES, format::NATIVES, parse::NATIVES, zones::NATIVES];

crate::natives! {
    "CFAbsoluteTimeGetCurrent" => now,
}

/// Seconds since the start of 2001, as an `NSDate` counts.
type Time = f64;

/// The start of 2001 in Unix time.
const REFERENCE_SECOND: i64 = 978_307_200;

fn now(vm: &mut Vm) -> Result<Time> {
    let since_1970 = vm.host.wall_clock().duration_since(UNIX_EPOCH).unwrap_or_default();
    Ok(since_1970.as_secs_f64() - REFERENCE_SECOND as f64)
}

/// The whole second in which `time` lies, or the nearest that there is.
fn timestamp(time: Time) -> Timestamp {
    let nearest = if time < 0.0 { Timestamp::MIN } else { Timestamp::MAX };
    Timestamp::from_second((time.floor() as i64).saturating_add(REFERENCE_SECOND)).unwrap_or(nearest)
}

fn time_of(timestamp: Timestamp) -> Time {
    (timestamp.as_second() - REFERENCE_SECOND) as f64
}
