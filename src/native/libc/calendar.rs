//! `struct tm`: breaking a time down, putting it together, and its text.

use jiff::civil::{self, DateTime};
use jiff::fmt::strtime::{BrokenDownTime, Config, PosixCustom};
use jiff::tz::{Offset, TimeZone};
use jiff::{SignedDuration, Timestamp};

use super::errno::{self, Errno};
use super::process::time_zone;
use super::string::write_c_string;
use crate::bytecode::Access;
use crate::memory::Address;
use crate::vm::{Result, Vm};

/// Where `tm_gmtoff` and `tm_zone` lie, after nine `int`s.
const OFFSET_FIELD: u64 = 40;
const ZONE_FIELD: u64 = 48;

crate::natives! {
    "gmtime_r" => |vm: &mut Vm, time: Address, result: Address| break_down(vm, time, result, &TimeZone::UTC),
    "localtime_r" => |vm: &mut Vm, time: Address, result: Address| {
        let zone = time_zone(vm);
        break_down(vm, time, result, &zone)
    },
    "timegm" => |vm: &mut Vm, fields: Address| put_together(vm, fields, &TimeZone::UTC),
    "mktime" => |vm: &mut Vm, fields: Address| {
        let zone = time_zone(vm);
        put_together(vm, fields, &zone)
    },
    "strftime" => strftime,
    "strptime" => strptime,
}

/// The `int`s of a `struct tm`, in order.
#[derive(Clone, Copy)]
enum Field {
    Second,
    Minute,
    Hour,
    Day,
    Month,
    Year,
    Weekday,
    DayOfYear,
    IsSummerTime,
}

impl Field {
    /// How far the field lies below the number that people use.
    fn bias(self) -> i64 {
        match self {
            Self::Year => 1900,
            Self::Month | Self::DayOfYear => 1,
            _ => 0,
        }
    }

    fn get(self, vm: &Vm, fields: Address) -> Result<i64> {
        Ok(vm.memory.load(Access::I32, fields.plus(4 * self as u64))?.cast_signed() + self.bias())
    }

    fn set(self, vm: &mut Vm, fields: Address, value: impl Into<i64>) -> Result<()> {
        vm.memory.store(Access::I32, fields.plus(4 * self as u64), (value.into() - self.bias()).cast_unsigned())?;
        Ok(())
    }
}

fn store_date(vm: &mut Vm, fields: Address, date: civil::Date) -> Result<()> {
    Field::Year.set(vm, fields, date.year())?;
    Field::Month.set(vm, fields, date.month())?;
    Field::Day.set(vm, fields, date.day())?;
    Field::Weekday.set(vm, fields, date.weekday().to_sunday_zero_offset())?;
    Field::DayOfYear.set(vm, fields, date.day_of_year())
}

fn store(vm: &mut Vm, fields: Address, instant: Timestamp, zone: &TimeZone) -> Result<()> {
    let (time, rules) = (zone.to_datetime(instant), zone.to_offset_info(instant));
    store_date(vm, fields, time.date())?;
    Field::Hour.set(vm, fields, time.hour())?;
    Field::Minute.set(vm, fields, time.minute())?;
    Field::Second.set(vm, fields, time.second())?;
    Field::IsSummerTime.set(vm, fields, rules.dst().is_dst())?;
    let name = vm.c_literal(rules.abbreviation())?;
    vm.memory.set_word(fields.plus(OFFSET_FIELD), i64::from(rules.offset().seconds()).cast_unsigned())?;
    Ok(vm.memory.set_word(fields.plus(ZONE_FIELD), name.0)?)
}

/// A field that is out of its range carries into the next. `None` beyond the year 9999.
fn load(vm: &Vm, fields: Address) -> Result<Option<DateTime>> {
    let get = |field: Field| field.get(vm, fields);
    let months = get(Field::Year)? * 12 + get(Field::Month)? - 1;
    let seconds =
        (((get(Field::Day)? - 1) * 24 + get(Field::Hour)?) * 60 + get(Field::Minute)?) * 60 + get(Field::Second)?;
    let year = i16::try_from(months.div_euclid(12)).ok();
    let first = year.and_then(|year| DateTime::new(year, months.rem_euclid(12) as i8 + 1, 1, 0, 0, 0, 0).ok());
    Ok(first.and_then(|first| first.checked_add(SignedDuration::from_secs(seconds)).ok()))
}

fn break_down(vm: &mut Vm, time: Address, result: Address, zone: &TimeZone) -> Result<Address> {
    match Timestamp::from_second(vm.memory.word(time)?.cast_signed()) {
        Ok(instant) => store(vm, result, instant, zone).map(|()| result),
        Err(_) => errno::fail(vm, Errno::OVERFLOW, Address::NULL),
    }
}

fn put_together(vm: &mut Vm, fields: Address, zone: &TimeZone) -> Result<i64> {
    match load(vm, fields)?.and_then(|time| zone.to_timestamp(time).ok()) {
        Some(instant) => store(vm, fields, instant, zone).map(|()| instant.as_second()),
        None => errno::fail(vm, Errno::OVERFLOW, -1),
    }
}

fn strftime(vm: &mut Vm, buffer: Address, size: usize, format: Address, fields: Address) -> Result<usize> {
    let Some(time) = load(vm, fields)? else { return Ok(0) };
    let offset = Offset::from_seconds(vm.memory.word(fields.plus(OFFSET_FIELD))? as i32).unwrap_or(Offset::UTC);
    let zone = Address(vm.memory.word(fields.plus(ZONE_FIELD))?);
    let zone = if zone.is_null() { String::new() } else { vm.memory.c_text(zone)? };
    // The fields name their zone, which the formatter would have to look up.
    let format: Vec<_> = vm.memory.c_text(format)?.split("%%").map(|part| part.replace("%Z", &zone)).collect();
    let mut broken_down = BrokenDownTime::from(time);
    broken_down.set_offset(Some(offset));
    let config = Config::new().custom(PosixCustom::new()).lenient(true);
    match broken_down.to_string_with_config(&config, format.join("%%")) {
        Ok(text) if text.len() < size => write_c_string(&mut vm.memory, buffer, text.as_bytes()).map(|()| text.len()),
        _ => Ok(0),
    }
}

fn strptime(vm: &mut Vm, text: Address, format: Address, fields: Address) -> Result<Address> {
    let Ok((found, length)) = BrokenDownTime::parse_prefix(vm.memory.c_string(format)?, vm.memory.c_string(text)?)
    else {
        return Ok(Address::NULL);
    };
    let small = [
        (Field::Month, found.month()),
        (Field::Day, found.day()),
        (Field::Hour, found.hour()),
        (Field::Minute, found.minute()),
        (Field::Second, found.second()),
    ];
    let values = small.into_iter().map(|(field, value)| (field, value.map(i16::from)));
    for (field, value) in values.chain([(Field::Year, found.year())]) {
        value.map_or(Ok(()), |value| field.set(vm, fields, value))?;
    }
    if let Ok(date) = found.to_date() {
        store_date(vm, fields, date)?;
    }
    if let Some(offset) = found.offset() {
        vm.memory.set_word(fields.plus(OFFSET_FIELD), i64::from(offset.seconds()).cast_unsigned())?;
    }
    Ok(text.plus(length as u64))
}
