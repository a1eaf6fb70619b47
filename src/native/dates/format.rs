//! Writing a date by a pattern.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::calendar::Calendar;
use super::fields::{Fields, Unit};
use super::pattern::{self, Field, Piece};
use super::{Time, timestamp, zones};
use crate::memory::Id;
use crate::native::strings;
use crate::natives;
use crate::vm::{Owned, Result, Vm};

natives! {
    "_MOBJCFormatTime" => format_time,
}

/// Half a microsecond. Without it a time such as x.123, which has no exact binary form, could show as x.122.
const ROUNDING: Time = 5e-7;

fn format_time(vm: &mut Vm, formatter: Id, calendar: Id, pattern: Id, time: Time) -> Result<Owned> {
    let (calendar, time) = (Calendar::of(vm, calendar)?, time + ROUNDING);
    let Some(fields) = calendar.fields(time) else { return strings::new_string(vm, "") };
    let mut text = String::new();
    for piece in pattern::pieces(&strings::text(vm, pattern)?) {
        match piece {
            Piece::Literal(character) => text.push(character),
            Piece::Field(field) if field.is_zone() => text += &zone(field, &calendar.zone, timestamp(time)),
            Piece::Field(field) if field.is_numeric() => text += &digits(field, &fields, &calendar),
            Piece::Field(field) => text += &name(vm, formatter, field, &fields)?.unwrap_or_default(),
        }
    }
    strings::new_string(vm, &text)
}

fn name(vm: &mut Vm, formatter: Id, field: Field, fields: &Fields) -> Result<Option<String>> {
    let (names, index) = match field.symbols().zip(field.unit()) {
        Some((property, unit)) => (pattern::symbols(vm, formatter, property)?, fields[unit] - field.first_value()),
        None if field.letter == 'a' => (pattern::half_days(vm, formatter)?, fields[Unit::Hour] / 12),
        None => return Ok(None),
    };
    Ok(names.into_iter().nth(index as usize))
}

fn digits(field: Field, fields: &Fields, calendar: &Calendar) -> String {
    let value = field.unit().map_or(0, |unit| fields[unit]);
    let value = match field.letter {
        'y' | 'Y' if field.width == 2 => value % 100,
        'h' => (value + 11) % 12 + 1,
        'K' => value % 12,
        'k' => (value + 23) % 24 + 1,
        'e' | 'c' => (value - calendar.first_weekday).rem_euclid(7) + 1,
        // A Mac keeps milliseconds and no more.
        'S' => {
            return format!("{:03}", value / 1_000_000)
                .chars()
                .chain(std::iter::repeat('0'))
                .take(field.width)
                .collect();
        }
        _ => value,
    };
    let digits = value.to_string();
    "0".repeat(field.width.saturating_sub(digits.len())) + &digits
}

fn zone(field: Field, zone: &TimeZone, moment: Timestamp) -> String {
    let offset = zone.to_offset(moment);
    match (field.letter, field.width) {
        ('z' | 'v', width) => zones::display_name(zone, moment, width >= 4),
        ('V', _) => zones::identifier(zone),
        ('O', width) | ('Z', width @ 4) => zones::gmt_offset(offset, width >= 4),
        ('X', _) | ('Z', 5..) if offset.is_zero() => "Z".to_owned(),
        ('X' | 'x', 1) if offset.seconds() % 3600 == 0 => zones::iso_offset(offset, "")[..3].to_owned(),
        ('X' | 'x', 3) | (_, 5..) => zones::iso_offset(offset, ":"),
        _ => zones::iso_offset(offset, ""),
    }
}
