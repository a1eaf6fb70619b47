//! Writing a date by a pattern.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::calendar::Calendar;
use super::fields::{Fields, NANOSECONDS_PER_MILLISECOND};
use super::pattern::{self, FULL, Field, Piece};
use super::zone_names::{self, Length};
use super::{Time, symbols, timestamp};
use crate::memory::Id;
use crate::native::strings;
use crate::vm::{Owned, Result, Vm};

crate::natives! {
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
            Piece::Field(field) => symbols::write(vm, formatter, field, &fields, &mut text)?,
        }
    }
    strings::new_string(vm, &text)
}

fn digits(field: Field, fields: &Fields, calendar: &Calendar) -> String {
    let value = field.unit().map_or(0, |unit| fields[unit]);
    let value = match field.letter {
        'y' | 'Y' if field.width == 2 => value % 100,
        'h' => (value + 11) % 12 + 1,
        'K' => value % 12,
        'k' => (value + 23) % 24 + 1,
        'e' | 'c' => (value - calendar.first_weekday).rem_euclid(7) + 1,
        'S' => return fraction(value, field.width),
        _ => value,
    };
    let digits = value.to_string();
    "0".repeat(field.width.saturating_sub(digits.len())) + &digits
}

/// A Mac keeps milliseconds and no more.
fn fraction(nanoseconds: i64, width: usize) -> String {
    let milliseconds = format!("{:03}", nanoseconds / NANOSECONDS_PER_MILLISECOND);
    milliseconds.chars().chain(std::iter::repeat('0')).take(width).collect()
}

fn zone(field: Field, zone: &TimeZone, moment: Timestamp) -> String {
    let offset = zone.to_offset(moment);
    let length = if field.width >= FULL { Length::Long } else { Length::Short };
    match (field.letter, field.width) {
        ('z' | 'v', _) => zone_names::display_name(zone, moment, length),
        ('V', _) => zone_names::identifier(zone),
        ('O', _) | ('Z', FULL) => zone_names::gmt_offset(offset, length),
        ('X', _) | ('Z', 5..) if offset.is_zero() => "Z".to_owned(),
        ('X' | 'x', 1) => zone_names::shortest_iso_offset(offset),
        ('X' | 'x', 3) | (_, 5..) => zone_names::iso_offset(offset, ":"),
        _ => zone_names::iso_offset(offset, ""),
    }
}
