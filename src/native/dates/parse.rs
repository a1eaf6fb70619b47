//! Reading a date by a pattern.

use super::calendar::Calendar;
use super::fields::{Fields, NANOSECONDS_PER_MILLISECOND, Unit};
use super::pattern::{self, Field, Piece};
use super::{Time, symbols, zone_names};
use crate::memory::Id;
use crate::native::strings;
use crate::vm::{Result, Vm};

crate::natives! {
    "_MOBJCParseTime" => parse_time,
}

/// What a pattern leaves out is taken from the start of this year, unless the formatter has a default date.
const DEFAULT_YEAR: i64 = 2000;
const DEFAULT_CENTURY_START: i64 = 1950;

struct Parser<'text> {
    rest: &'text str,
    calendar: Calendar,
    fields: Fields,
    is_afternoon: bool,
    has_twelve_hour_clock: bool,
    /// The first of the hundred years that two digits can mean.
    century_start: i64,
    is_lenient: bool,
}

/// NaN if `text` does not fit the pattern.
fn parse_time(vm: &mut Vm, formatter: Id, calendar: Id, pattern: Id, text: Id, allows_more: bool) -> Result<Time> {
    let (pieces, text) = (pattern::pieces(&strings::text(vm, pattern)?), strings::text(vm, text)?);
    let calendar = Calendar::of(vm, calendar)?;
    let defaults = fields_of_setting(vm, formatter, "defaultDate", &calendar)?;
    let century = fields_of_setting(vm, formatter, "twoDigitStartDate", &calendar)?;
    let mut parser = Parser {
        rest: &text,
        calendar,
        fields: Fields::NONE,
        is_afternoon: false,
        has_twelve_hour_clock: false,
        century_start: century.map_or(DEFAULT_CENTURY_START, |fields| fields[Unit::Year]),
        is_lenient: vm.send(formatter, "isLenient", ())?,
    };
    for (index, &piece) in pieces.iter().enumerate() {
        let abuts = matches!(pieces.get(index + 1), Some(Piece::Field(next)) if next.is_numeric());
        let outcome = match piece {
            Piece::Literal(character) => parser.literal(character),
            Piece::Field(field) if field.is_zone() => parser.zone(),
            Piece::Field(field) if field.is_numeric() => parser.number(field, abuts),
            Piece::Field(field) => {
                let found = symbols::read(vm, formatter, field, parser.rest.trim_start())?;
                found.map(|(index, rest)| parser.take_name(field, index, rest))
            }
        };
        if outcome.is_none() {
            return Ok(f64::NAN);
        }
    }
    let is_whole = allows_more || parser.rest.trim().is_empty();
    Ok(parser.finish(defaults).filter(|_| is_whole).unwrap_or(f64::NAN))
}

fn fields_of_setting(
    vm: &mut Vm,
    formatter: Id,
    property: &'static str,
    calendar: &Calendar,
) -> Result<Option<Fields>> {
    vm.in_pool(|vm| {
        let date: Id = vm.send(formatter, property, ())?;
        Ok(calendar.fields(vm.send(date, "timeIntervalSinceReferenceDate", ())?).filter(|_| !date.is_nil()))
    })
}

impl<'text> Parser<'text> {
    fn literal(&mut self, expected: char) -> Option<()> {
        let rest = self.rest.trim_start();
        let is_separator = |character: char| matches!(character, '-' | '/' | '.');
        self.rest = match expected {
            _ if expected.is_whitespace() => rest,
            _ if is_separator(expected) => rest.strip_prefix(is_separator)?,
            _ => rest.strip_prefix(expected).or(self.is_lenient.then_some(rest))?,
        };
        Some(())
    }

    fn zone(&mut self) -> Option<()> {
        (self.calendar.zone, self.rest) = zone_names::read(self.rest.trim_start())?;
        Some(())
    }

    /// A field that `abuts` another number has only its width to end it.
    fn number(&mut self, field: Field, abuts: bool) -> Option<()> {
        let rest = self.rest.trim_start();
        let count =
            rest.bytes().take(if abuts { field.width } else { usize::MAX }).take_while(u8::is_ascii_digit).count();
        let (digits, rest) = rest.split_at(count);
        let value = match field.letter {
            'S' if count > 0 => format!("{digits:0<3.3}").parse::<i64>().ok()? * NANOSECONDS_PER_MILLISECOND,
            _ => digits.parse::<i32>().ok()?.into(),
        };
        self.has_twelve_hour_clock |= matches!(field.letter, 'h' | 'K');
        self.fields[field.unit()?] = match field.letter {
            'y' | 'Y' if field.width <= 2 && count == 2 => {
                self.century_start + (value - self.century_start).rem_euclid(100)
            }
            'h' | 'K' if value > 12 && !self.is_lenient => return None,
            'h' if value == 12 => 0,
            'k' if value == 24 => 0,
            'e' | 'c' => (value + self.calendar.first_weekday - 2).rem_euclid(7) + 1,
            _ => value,
        };
        self.rest = rest;
        Some(())
    }

    fn take_name(&mut self, field: Field, index: usize, rest: &'text str) {
        match field.unit() {
            Some(unit) => self.fields[unit] = index as i64 + field.first_value(),
            None => self.is_afternoon = index == 1,
        }
        self.rest = rest;
    }

    /// `None` if there is no such date.
    fn finish(self, defaults: Option<Fields>) -> Option<Time> {
        let mut read = self.fields;
        if self.is_afternoon && (self.has_twelve_hour_clock || read.get(Unit::Hour).is_none()) {
            read[Unit::Hour] = read.get(Unit::Hour).unwrap_or(0) + 12;
        }
        let mut fields = read;
        let has_any = |units: &[Unit]| units.iter().any(|&unit| read.get(unit).is_some());
        if !has_any(&[Unit::Year, Unit::YearForWeekOfYear]) {
            fields[Unit::Year] = defaults.map_or(DEFAULT_YEAR, |defaults| defaults[Unit::Year]);
        }
        if let Some(defaults) = defaults {
            let has_other_day = has_any(&[Unit::WeekOfYear, Unit::WeekOfMonth, Unit::WeekdayOrdinal, Unit::DayOfYear]);
            let units = [Unit::Day, Unit::Month, Unit::Hour, Unit::Minute, Unit::Second];
            for &unit in &units[usize::from(has_other_day)..] {
                fields[unit] = read.get(unit).unwrap_or(defaults[unit]);
            }
        }
        let time = self.calendar.time(&fields)?;
        // A date such as 30 February comes back as another.
        let actual = self.calendar.fields(time)?;
        let checked = [Unit::Month, Unit::Day, Unit::DayOfYear, Unit::Hour, Unit::Minute, Unit::Second];
        let exists = checked.into_iter().all(|unit| read.get(unit).is_none_or(|value| value == actual[unit]));
        (exists || self.is_lenient).then_some(time)
    }
}
