//! Time zones: their rules, and their names in American English.

use jiff::Timestamp;
use jiff::tz::{self, Offset, TimeZone};

use super::{Time, time_of, timestamp};
use crate::memory::{HostData, Id};
use crate::native::strings::{self, new_string};
use crate::natives;
use crate::vm::{Owned, Result, Vm};

natives! {
    "_MOBJCZoneNamed" => |vm: &mut Vm, name: Id| strings::text(vm, name).and_then(|name| new_zone(vm, named(&name))),
    "_MOBJCZoneWithOffset" => |vm: &mut Vm, seconds: i64| new_zone(vm, fixed(seconds)),
    "_MOBJCSystemZone" => system_zone,
    "_MOBJCZoneName" => |vm: &mut Vm, zone: Id| rules(vm, zone).and_then(|zone| new_string(vm, &identifier(&zone))),
    "_MOBJCZoneAbbreviation" => |vm: &mut Vm, zone: Id, time: Time| {
        rules(vm, zone).and_then(|zone| new_string(vm, &display_name(&zone, timestamp(time), false)))
    },
    "_MOBJCZoneOffset" => |vm: &mut Vm, zone: Id, time: Time| {
        Ok(i64::from(rules(vm, zone)?.to_offset(timestamp(time)).seconds()))
    },
    "_MOBJCZoneDaylightSaving" => daylight_saving,
    "_MOBJCZoneTransitionAfter" => |vm: &mut Vm, zone: Id, time: Time| {
        Ok(rules(vm, zone)?.following(timestamp(time)).next().map_or(f64::NAN, |change| time_of(change.timestamp())))
    },
    "_MOBJCZoneNames" => known_names,
    "_MOBJCZoneAbbreviations" => |vm: &mut Vm| {
        new_string(vm, &ABBREVIATIONS.map(|(abbreviation, zone, _)| format!("{abbreviation} {zone}")).join(" "))
    },
}

/// Each with its zone, and its long name. Those that an American does not use have no long name, and are
/// understood but never written.
const ABBREVIATIONS: [(&str, &str, &str); 30] = [
    ("GMT", "GMT", "Greenwich Mean Time"),
    ("UTC", "UTC", "Coordinated Universal Time"),
    ("AST", "America/Halifax", "Atlantic Standard Time"),
    ("ADT", "America/Halifax", "Atlantic Daylight Time"),
    ("EST", "America/New_York", "Eastern Standard Time"),
    ("EDT", "America/New_York", "Eastern Daylight Time"),
    ("CST", "America/Chicago", "Central Standard Time"),
    ("CDT", "America/Chicago", "Central Daylight Time"),
    ("MST", "America/Phoenix", "Mountain Standard Time"),
    ("MDT", "America/Denver", "Mountain Daylight Time"),
    ("PST", "America/Los_Angeles", "Pacific Standard Time"),
    ("PDT", "America/Los_Angeles", "Pacific Daylight Time"),
    ("AKST", "America/Juneau", "Alaska Standard Time"),
    ("AKDT", "America/Juneau", "Alaska Daylight Time"),
    ("HST", "Pacific/Honolulu", "Hawaii-Aleutian Standard Time"),
    ("BRT", "America/Sao_Paulo", ""),
    ("BST", "Europe/London", ""),
    ("WET", "Europe/Lisbon", ""),
    ("CET", "Europe/Paris", ""),
    ("CEST", "Europe/Paris", ""),
    ("EET", "Europe/Athens", ""),
    ("EEST", "Europe/Athens", ""),
    ("MSK", "Europe/Moscow", ""),
    ("IST", "Asia/Kolkata", ""),
    ("HKT", "Asia/Hong_Kong", ""),
    ("SGT", "Asia/Singapore", ""),
    ("JST", "Asia/Tokyo", ""),
    ("KST", "Asia/Seoul", ""),
    ("NZST", "Pacific/Auckland", ""),
    ("NZDT", "Pacific/Auckland", ""),
];

const LARGEST_OFFSET: u64 = 18 * 3600;

struct Rules(TimeZone);

impl HostData for Rules {}

fn new_zone(vm: &mut Vm, rules: Option<TimeZone>) -> Result<Owned> {
    rules.map_or(Ok(Owned(Id::NIL)), |rules| vm.new_builtin("__NSTimeZone", Rules(rules)))
}

fn system_zone(vm: &mut Vm) -> Result<Owned> {
    let rules = crate::native::libc::time_zone(vm);
    new_zone(vm, Some(rules))
}

pub fn rules(vm: &mut Vm, zone: Id) -> Result<TimeZone> {
    match vm.memory.data::<Rules>(zone) {
        Some(Rules(rules)) => Ok(rules.clone()),
        None => Err(vm.raise("NSInvalidArgumentException", "a time zone must come from one of NSTimeZone's methods")),
    }
}

fn fixed(seconds: i64) -> Option<TimeZone> {
    Offset::from_seconds((seconds.unsigned_abs() <= LARGEST_OFFSET).then_some(seconds as i32)?)
        .ok()
        .map(TimeZone::fixed)
}

fn named(name: &str) -> Option<TimeZone> {
    match read_offset(name) {
        Some((zone, "")) if name.starts_with(['G', 'U']) => Some(zone),
        _ => TimeZone::get(name).or_else(|_| TimeZone::get(abbreviated(name).unwrap_or_default())).ok(),
    }
}

fn abbreviated(name: &str) -> Option<&'static str> {
    ABBREVIATIONS.iter().find(|known| known.0 == name).map(|known| known.1)
}

/// Reads "Z", "+0800", "GMT" or "UTC-5:30", and gives the rest of the text too.
fn read_offset(text: &str) -> Option<(TimeZone, &str)> {
    let after_prefix = ["GMT", "UTC", "Z"].iter().find_map(|prefix| text.strip_prefix(prefix));
    let signed = after_prefix.unwrap_or(text);
    let Some(unsigned) = signed.strip_prefix(['+', '-']) else { return Some((TimeZone::UTC, after_prefix?)) };
    let (digits, rest) = unsigned.split_at(unsigned.bytes().take_while(u8::is_ascii_digit).count().min(4));
    let (hours, minutes, rest) = match rest.strip_prefix(':').and_then(|rest| rest.split_at_checked(2)) {
        Some((minutes, rest)) => (digits, minutes, rest),
        None if digits.len() > 2 => (&digits[..digits.len() - 2], &digits[digits.len() - 2..], rest),
        None => (digits, "0", rest),
    };
    let minutes = minutes.parse::<u8>().ok().filter(|&minutes| minutes < 60)?;
    let seconds = 3600 * hours.parse::<i64>().ok()? + 60 * i64::from(minutes);
    Some((fixed(if signed.starts_with('-') { -seconds } else { seconds })?, rest))
}

/// Reads a zone in any form that a pattern writes, and gives the rest of the text too.
pub fn read(text: &str) -> Option<(TimeZone, &str)> {
    let american = ABBREVIATIONS.iter().filter(|known| !known.2.is_empty()).find_map(|&(short, zone, long)| {
        let rest = text.strip_prefix(long).or(text.strip_prefix(short))?;
        let zone = TimeZone::get(zone).ok()?;
        // "PST" is the same offset even in summer.
        let offset = [0.0, 1.6e7].map(|time| zone.to_offset_info(timestamp(time)));
        let offset = offset.iter().find(|info| info.abbreviation() == short)?.offset();
        Some((TimeZone::fixed(offset), rest))
    });
    let (name, rest) =
        text.split_at(text.find(|c: char| !c.is_alphabetic() && !"/_".contains(c)).unwrap_or(text.len()));
    let named = || Some((named(name)?, rest));
    read_offset(text).filter(|_| !name.contains('/')).or(american).or_else(named)
}

pub fn identifier(zone: &TimeZone) -> String {
    match zone.iana_name() {
        Some("UTC" | "Etc/UTC") => "GMT".to_owned(),
        Some(name) => name.to_owned(),
        None => format!("GMT{}", iso_offset(zone.to_offset(Timestamp::UNIX_EPOCH), "")),
    }
}

/// The sign, hours and minutes.
fn parts(offset: Offset) -> (char, i32, i32) {
    let minutes = offset.seconds().abs() / 60;
    (if offset.is_negative() { '-' } else { '+' }, minutes / 60, minutes % 60)
}

pub fn iso_offset(offset: Offset, separator: &str) -> String {
    let (sign, hours, minutes) = parts(offset);
    format!("{sign}{hours:02}{separator}{minutes:02}")
}

/// "GMT+8", or "GMT+08:00" if it is long.
pub fn gmt_offset(offset: Offset, is_long: bool) -> String {
    match parts(offset) {
        (_, 0, 0) => "GMT".to_owned(),
        _ if is_long => format!("GMT{}", iso_offset(offset, ":")),
        (sign, hours, 0) => format!("GMT{sign}{hours}"),
        (sign, hours, minutes) => format!("GMT{sign}{hours}:{minutes:02}"),
    }
}

pub fn display_name(zone: &TimeZone, moment: Timestamp, is_long: bool) -> String {
    let info = zone.to_offset_info(moment);
    let abbreviation = if info.abbreviation() == "UTC" { "GMT" } else { info.abbreviation() };
    // China and the Philippines have a CST and a PST too.
    let is_american = |known: &&(&str, &str, &str)| !known.2.is_empty() && !info.offset().is_positive();
    match ABBREVIATIONS.iter().find(|known| known.0 == abbreviation).filter(is_american) {
        Some(&(short, _, long)) => if is_long { long } else { short }.to_owned(),
        None => gmt_offset(info.offset(), is_long),
    }
}

fn daylight_saving(vm: &mut Vm, zone: Id, time: Time) -> Result<f64> {
    let (zone, moment) = (rules(vm, zone)?, timestamp(time));
    let info = zone.to_offset_info(moment);
    let standard = zone.preceding(moment).find(|change| change.dst().is_std()).filter(|_| info.dst().is_dst());
    Ok(standard.map_or(0.0, |standard| f64::from(info.offset().seconds() - standard.offset().seconds())))
}

fn known_names(vm: &mut Vm) -> Result<Owned> {
    const REGIONS: [&str; 10] =
        ["Africa", "America", "Antarctica", "Arctic", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific"];
    let names = tz::db().available().map(|name| name.as_str().to_owned());
    let is_place = |name: &String| name.split_once('/').is_some_and(|(region, _)| REGIONS.contains(&region));
    let mut names: Vec<_> = names.filter(is_place).chain(["GMT".to_owned()]).collect();
    names.sort();
    new_string(vm, &names.join(" "))
}
