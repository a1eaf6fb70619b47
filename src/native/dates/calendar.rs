//! Between times and their components, and sums of the two. `None` is a date out of range.

use jiff::civil::Time as TimeOfDay;
use jiff::tz::TimeZone;

use super::days::{self, SECONDS_PER_DAY, SECONDS_PER_HOUR};
use super::fields::{Fields, Unit};
use super::{REFERENCE_SECOND, Time, time_of, timestamp, zones};
use crate::memory::{Address, Id};
use crate::vm::{Owned, Result, Vm};

crate::natives! {
    "_MOBJCFieldsOfTime" => fields_of_time,
    "_MOBJCTimeOfFields" => time_of_fields,
    "_MOBJCAddToTime" => |vm: &mut Vm, calendar: Id, time: Time, unit: u64, amount: i64| {
        reckon(vm, calendar, |calendar| calendar.add(time, Unit::from_flag(unit)?, amount))
    },
    "_MOBJCStartOfUnit" => |vm: &mut Vm, calendar: Id, time: Time, unit: u64| {
        reckon(vm, calendar, |calendar| calendar.start_of(time, Unit::from_flag(unit)?))
    },
}

/// No date in range needs a larger component, and no sum of such overflows.
const LARGEST_COMPONENT: i64 = 1 << 40;
/// About half a million years.
const LARGEST_TIME: Time = (1_u64 << 44) as Time;
const NANOSECONDS_PER_SECOND: f64 = 1e9;

#[derive(Clone)]
pub struct Calendar {
    pub zone: TimeZone,
    pub first_weekday: i64,
    days_in_first_week: i64,
}

impl Calendar {
    pub fn of(vm: &mut Vm, calendar: Id) -> Result<Self> {
        let Owned(zone) = vm.send(calendar, "timeZone", ())?;
        let rules = zones::rules(vm, zone);
        vm.release(zone)?;
        Ok(Self {
            zone: rules?,
            first_weekday: vm.send::<i64, _>(calendar, "firstWeekday", ())?.clamp(1, 7),
            days_in_first_week: vm.send::<i64, _>(calendar, "minimumDaysInFirstWeek", ())?.clamp(1, 7),
        })
    }

    /// The day and the second of the day that a clock on the wall shows.
    fn local(&self, time: Time) -> Option<(i64, i64)> {
        let second = (time.abs() < LARGEST_TIME).then(|| time.floor() as i64 + REFERENCE_SECOND)?;
        let second = second + i64::from(self.zone.to_offset(timestamp(time)).seconds());
        Some((second.div_euclid(SECONDS_PER_DAY), second.rem_euclid(SECONDS_PER_DAY)))
    }

    /// A time that the clocks skip comes out later, and one that they repeat is the first.
    fn at(&self, day: i64, second: i64) -> Option<Time> {
        let date = days::gregorian_date(day + second.div_euclid(SECONDS_PER_DAY));
        let clock = TimeOfDay::midnight() + jiff::SignedDuration::from_secs(second.rem_euclid(SECONDS_PER_DAY));
        let by_rules = date.and_then(|date| self.zone.to_timestamp(date.to_datetime(clock)).ok()).map(time_of);
        // Beyond the years that the rules cover, the nearest offset holds.
        let local = day as Time * SECONDS_PER_DAY as Time + (second - REFERENCE_SECOND) as Time;
        let by_offset = || local - Time::from(self.zone.to_offset(timestamp(local)).seconds());
        Some(by_rules.unwrap_or_else(by_offset)).filter(|time| time.abs() < LARGEST_TIME)
    }

    fn start_of_week(&self, day: i64) -> i64 {
        day - (days::weekday(day) - self.first_weekday).rem_euclid(7)
    }

    /// The first day of the week that counts as the first of a month.
    fn first_week(&self, year: i64, month: i64) -> Option<i64> {
        Some(self.start_of_week(days::number(year, month, self.days_in_first_week)?))
    }

    pub fn fields(&self, time: Time) -> Option<Fields> {
        let (number, second) = self.local(time)?;
        let (year, month, day) = days::civil(number)?;
        let week_year =
            (year - 1..=year + 1).rfind(|&year| self.first_week(year, 1).is_some_and(|day| day <= number))?;
        let week = (number - self.first_week(week_year, 1)?) / 7 + 1;
        Some(Fields(std::array::from_fn(|index| match Unit::from_flag(1 << index) {
            None => Fields::NONE.0[index],
            Some(Unit::Era) => i64::from(year > 0),
            Some(Unit::Year) => year.max(1 - year),
            Some(Unit::Quarter) => (month + 2) / 3,
            Some(Unit::Month) => month,
            Some(Unit::Day) => day,
            Some(Unit::Hour) => second / SECONDS_PER_HOUR,
            Some(Unit::Minute) => second / 60 % 60,
            Some(Unit::Second) => second % 60,
            Some(Unit::Nanosecond) => (fraction(time) * NANOSECONDS_PER_SECOND) as i64,
            Some(Unit::Weekday) => days::weekday(number),
            Some(Unit::WeekdayOrdinal) => (day + 6) / 7,
            Some(Unit::Week | Unit::WeekOfYear) => week,
            Some(Unit::YearForWeekOfYear) => week_year,
            Some(Unit::WeekOfMonth) => self.first_week(year, month).map_or(0, |first| (number - first + 7) / 7),
            Some(Unit::DayOfYear) => days::number(year, 1, 1).map_or(0, |first| number - first + 1),
        })))
    }

    /// The day that `fields` name. A day of the month wins over the other ways to name one.
    fn day(&self, fields: &Fields) -> Option<i64> {
        let get = |unit| fields.get(unit);
        let year = get(Unit::Year).or(get(Unit::YearForWeekOfYear)).unwrap_or(1);
        let year = if get(Unit::Era) == Some(0) { 1 - year } else { year };
        let month = get(Unit::Month).unwrap_or(1);
        let weekday = get(Unit::Weekday).unwrap_or(self.first_weekday);
        let in_week = |first: i64, week: i64| first + 7 * (week - 1) + (weekday - days::weekday(first)).rem_euclid(7);
        if let Some(day) = get(Unit::Day) {
            days::number(year, month, day)
        } else if let Some(week) = get(Unit::WeekOfYear).or(get(Unit::Week)) {
            Some(in_week(self.first_week(get(Unit::YearForWeekOfYear).unwrap_or(year), 1)?, week))
        } else if let Some(ordinal) = get(Unit::WeekdayOrdinal) {
            let is_from_end = i64::from(ordinal < 0);
            Some(in_week(days::number(year, month + is_from_end, 1)?, ordinal + is_from_end))
        } else if let Some(week) = get(Unit::WeekOfMonth) {
            Some(in_week(self.first_week(year, month)?, week))
        } else if let Some(day) = get(Unit::DayOfYear) {
            days::number(year, 1, day)
        } else {
            days::number(year, month, 1)
        }
    }

    pub fn time(&self, fields: &Fields) -> Option<Time> {
        let is_in_range = |unit| fields.get(unit).is_none_or(|value| value.unsigned_abs() < LARGEST_COMPONENT as u64);
        if !Unit::ALL.into_iter().all(is_in_range) {
            return None;
        }
        let [hour, minute, second, nanosecond] =
            [Unit::Hour, Unit::Minute, Unit::Second, Unit::Nanosecond].map(|unit| fields.get(unit).unwrap_or(0));
        let whole = self.at(self.day(fields)?, SECONDS_PER_HOUR * hour + 60 * minute + second)?;
        Some(whole + nanosecond as f64 / NANOSECONDS_PER_SECOND)
    }

    /// Days and longer units keep the time of day; hours and shorter ones are elapsed time.
    fn add(&self, time: Time, unit: Unit, amount: i64) -> Option<Time> {
        let (number, second) = self.local(time)?;
        let elapsed = |seconds: f64| Some(time + amount as f64 * seconds);
        let amount = amount.clamp(-LARGEST_COMPONENT, LARGEST_COMPONENT);
        let add_months = |months: i64| {
            let (year, month, day) = days::civil(number)?;
            let last = days::number(year, month + months + 1, 0);
            days::number(year, month + months, day).map(|day| day.min(last.unwrap_or(day)))
        };
        let day = match unit {
            _ if amount == 0 => return Some(time),
            Unit::Era => return Some(time),
            Unit::Hour => return elapsed(SECONDS_PER_HOUR as f64),
            Unit::Minute => return elapsed(60.0),
            Unit::Second => return elapsed(1.0),
            Unit::Nanosecond => return elapsed(1.0 / NANOSECONDS_PER_SECOND),
            Unit::Year => add_months(12 * amount)?,
            Unit::Quarter => add_months(3 * amount)?,
            Unit::Month => add_months(amount)?,
            Unit::YearForWeekOfYear => {
                let year = self.fields(time)?[unit];
                number - self.first_week(year, 1)? + self.first_week(year + amount, 1)?
            }
            Unit::Week | Unit::WeekOfYear | Unit::WeekOfMonth | Unit::WeekdayOrdinal => number + 7 * amount,
            Unit::Day | Unit::Weekday | Unit::DayOfYear => number + amount,
        };
        Some(self.at(day, second)? + fraction(time))
    }

    fn start_of(&self, time: Time, unit: Unit) -> Option<Time> {
        let (number, second) = self.local(time)?;
        let (year, month, _) = days::civil(number)?;
        let day = match unit {
            Unit::Nanosecond => return Some(time),
            Unit::Second => return Some(time.floor()),
            Unit::Minute => return Some(time.floor() - (second % 60) as f64),
            Unit::Hour => return Some(time.floor() - (second % SECONDS_PER_HOUR) as f64),
            Unit::Day | Unit::Weekday | Unit::WeekdayOrdinal | Unit::DayOfYear => number,
            Unit::Week | Unit::WeekOfYear | Unit::WeekOfMonth => self.start_of_week(number),
            Unit::Month => days::number(year, month, 1)?,
            Unit::Quarter => days::number(year, month - (month - 1) % 3, 1)?,
            Unit::Year => days::number(year, 1, 1)?,
            Unit::YearForWeekOfYear => self.first_week(self.fields(time)?[unit], 1)?,
            Unit::Era => days::number(1, 1, 1).filter(|_| year > 0)?,
        };
        self.at(day, 0)
    }
}

fn fraction(time: Time) -> f64 {
    time - time.floor()
}

fn reckon(vm: &mut Vm, calendar: Id, reckoning: impl FnOnce(Calendar) -> Option<Time>) -> Result<Time> {
    Ok(reckoning(Calendar::of(vm, calendar)?).unwrap_or(f64::NAN))
}

const FIELDS_SIZE: u64 = size_of::<Fields>() as u64;

fn fields_of_time(vm: &mut Vm, calendar: Id, time: Time, result: Address) -> Result<()> {
    let fields = Calendar::of(vm, calendar)?.fields(time).unwrap_or(Fields::NONE);
    Ok(vm.memory.write_words(result, FIELDS_SIZE, &fields.0.map(i64::cast_unsigned))?)
}

fn time_of_fields(vm: &mut Vm, calendar: Id, fields: Address) -> Result<Time> {
    let mut words = Fields::NONE.0.map(i64::cast_unsigned);
    vm.memory.read_words(fields, FIELDS_SIZE, &mut words)?;
    reckon(vm, calendar, |calendar| calendar.time(&Fields(words.map(u64::cast_signed))))
}
