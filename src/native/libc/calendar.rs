//! `struct tm`: breaking a time down, putting it together, and its text.

use jiff::civil::{self, DateTime, Weekday};
use jiff::fmt::strtime::{BrokenDownTime, Config, PosixCustom};
use jiff::tz::{Dst, Offset, TimeZone};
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

/// A time that is said to be summer time in winter, or the reverse, is read by the clocks of that other season.
fn instant_of(time: DateTime, zone: &TimeZone, is_summer_time: Option<bool>) -> Option<Timestamp> {
    let instant = zone.to_timestamp(time).ok()?;
    let is_meant = |dst: Dst| is_summer_time.is_none_or(|is_summer_time| dst.is_dst() == is_summer_time);
    if is_meant(zone.to_offset_info(instant).dst()) {
        return Some(instant);
    }
    let nearest = zone.preceding(instant).take(2).chain(zone.following(instant).take(1));
    let other_season = nearest.filter(|change| is_meant(change.dst())).last();
    other_season.map_or(Some(instant), |change| change.offset().to_timestamp(time).ok())
}

fn put_together(vm: &mut Vm, fields: Address, zone: &TimeZone) -> Result<i64> {
    let summer_time = Field::IsSummerTime.get(vm, fields)?;
    let is_summer_time = (summer_time >= 0).then_some(summer_time > 0);
    match load(vm, fields)?.and_then(|time| instant_of(time, zone, is_summer_time)) {
        Some(instant) => store(vm, fields, instant, zone).map(|()| instant.as_second()),
        None => errno::fail(vm, Errno::OVERFLOW, -1),
    }
}

/// The conversions that C answers from one field alone, whether or not the others agree with it.
/// Programs list the names of months and weekdays that way.
fn lone_field(vm: &Vm, fields: Address, conversion: char) -> Result<Option<BrokenDownTime>> {
    let get = |field: Field| field.get(vm, fields).map(|value| i16::try_from(value).unwrap_or(i16::MAX));
    let narrow = |value: i16| i8::try_from(value).unwrap_or(i8::MAX);
    let mut lone = BrokenDownTime::default();
    let outcome = match conversion {
        'a' | 'A' | 'u' | 'w' => {
            Weekday::from_sunday_zero_offset(narrow(get(Field::Weekday)?)).map(|day| lone.set_weekday(Some(day)))
        }
        'b' | 'B' | 'h' | 'm' => lone.set_month(Some(narrow(get(Field::Month)?))),
        'C' | 'y' | 'Y' => lone.set_year(Some(get(Field::Year)?)),
        'j' => lone.set_day_of_year(Some(get(Field::DayOfYear)?)),
        _ => return Ok(None),
    };
    Ok(outcome.ok().map(|()| lone))
}

fn zone_name(vm: &Vm, fields: Address) -> Result<String> {
    let name = Address(vm.memory.word(fields.plus(ZONE_FIELD))?);
    Ok(if name.is_null() { String::new() } else { vm.memory.c_text(name)? })
}

/// The text before the first `%` of `format`, the specifier that begins there, and the rest.
fn split_at_specifier(format: &str) -> Option<(&str, &str, &str)> {
    let (text, specifier) = format.split_at(format.find('%')?);
    let after_flags = specifier[1..].trim_start_matches(|next: char| next.is_ascii_digit() || "-_^#:".contains(next));
    let rest = &after_flags[after_flags.chars().next()?.len_utf8()..];
    Some((text, &specifier[..specifier.len() - rest.len()], rest))
}

fn strftime(vm: &mut Vm, buffer: Address, size: usize, format: Address, fields: Address) -> Result<usize> {
    let Some(mut whole) = load(vm, fields)?.map(BrokenDownTime::from) else { return Ok(0) };
    let offset = Offset::from_seconds(vm.memory.word(fields.plus(OFFSET_FIELD))? as i32);
    whole.set_offset(Some(offset.unwrap_or(Offset::UTC)));
    let (config, format) = (Config::new().custom(PosixCustom::new()).lenient(true), vm.memory.c_text(format)?);
    let (mut text, mut rest) = (String::new(), format.as_str());
    while let Some((before, specifier, after)) = split_at_specifier(rest) {
        text += before;
        rest = after;
        match specifier.chars().next_back().unwrap_or_default() {
            'Z' => text += &zone_name(vm, fields)?,
            conversion => {
                let lone = lone_field(vm, fields, conversion)?;
                let converted = lone.as_ref().unwrap_or(&whole).to_string_with_config(&config, specifier);
                text += converted.as_deref().unwrap_or(specifier);
            }
        }
    }
    text += rest;
    if text.len() < size { write_c_string(&mut vm.memory, buffer, text.as_bytes()).map(|()| text.len()) } else { Ok(0) }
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
