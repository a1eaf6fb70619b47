//! Reading and writing the names of time zones, in American English.

use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};

use super::days::SECONDS_PER_HOUR;
use super::{Time, timestamp};

const LARGEST_OFFSET: i64 = 18 * SECONDS_PER_HOUR;
/// A time in January 2001 and one in July.
const WINTER_AND_SUMMER: [Time; 2] = [0.0, 1.6e7];

/// The abbreviations that an American uses, each with its zone and its long name.
const AMERICAN: [(&str, &str, &str); 15] = [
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
];

/// Those that are understood but never written, each with its zone.
const FOREIGN: [(&str, &str); 15] = [
    ("BRT", "America/Sao_Paulo"),
    ("BST", "Europe/London"),
    ("WET", "Europe/Lisbon"),
    ("CET", "Europe/Paris"),
    ("CEST", "Europe/Paris"),
    ("EET", "Europe/Athens"),
    ("EEST", "Europe/Athens"),
    ("MSK", "Europe/Moscow"),
    ("IST", "Asia/Kolkata"),
    ("HKT", "Asia/Hong_Kong"),
    ("SGT", "Asia/Singapore"),
    ("JST", "Asia/Tokyo"),
    ("KST", "Asia/Seoul"),
    ("NZST", "Pacific/Auckland"),
    ("NZDT", "Pacific/Auckland"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Length {
    /// "PST", or "GMT+8".
    Short,
    /// "Pacific Standard Time", or "GMT+08:00".
    Long,
}

/// Each with its zone.
pub fn abbreviations() -> impl Iterator<Item = (&'static str, &'static str)> {
    AMERICAN.into_iter().map(|(short, zone, _)| (short, zone)).chain(FOREIGN)
}

pub fn fixed(seconds: i64) -> Option<TimeZone> {
    let seconds = (-LARGEST_OFFSET..=LARGEST_OFFSET).contains(&seconds).then_some(seconds as i32)?;
    Offset::from_seconds(seconds).ok().map(TimeZone::fixed)
}

/// The zone of "Asia/Tokyo", "JST" or "GMT+9".
pub fn named(name: &str) -> Option<TimeZone> {
    let abbreviated = || TimeZone::get(abbreviations().find(|&(short, _)| short == name)?.1).ok();
    match read_offset(name) {
        Some((zone, "")) if name.starts_with(['G', 'U']) => Some(zone),
        _ => TimeZone::get(name).ok().or_else(abbreviated),
    }
}

/// Reads a zone in any form that a pattern writes. Like the other readers, it gives the rest of the text too.
pub fn read(text: &str) -> Option<(TimeZone, &str)> {
    let end = text.find(|next: char| !next.is_alphabetic() && !"/_".contains(next));
    let (name, rest) = text.split_at(end.unwrap_or(text.len()));
    let offset = read_offset(text).filter(|_| !name.contains('/'));
    offset.or_else(|| read_american(text)).or_else(|| Some((named(name)?, rest)))
}

/// Reads "Z", "+0800", "GMT" or "UTC-5:30".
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
    let seconds = SECONDS_PER_HOUR * hours.parse::<i64>().ok()? + 60 * i64::from(minutes);
    Some((fixed(if signed.starts_with('-') { -seconds } else { seconds })?, rest))
}

/// Reads "PST" or "Pacific Standard Time", which is the same offset even in summer.
fn read_american(text: &str) -> Option<(TimeZone, &str)> {
    AMERICAN.into_iter().find_map(|(short, zone, long)| {
        let rest = text.strip_prefix(long).or(text.strip_prefix(short))?;
        let zone = TimeZone::get(zone).ok()?;
        let seasons = WINTER_AND_SUMMER.map(|time| zone.to_offset_info(timestamp(time)));
        let offset = seasons.iter().find(|season| season.abbreviation() == short)?.offset();
        Some((TimeZone::fixed(offset), rest))
    })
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

/// "+08", or "+0530" where the minutes matter.
pub fn shortest_iso_offset(offset: Offset) -> String {
    match parts(offset) {
        (sign, hours, 0) => format!("{sign}{hours:02}"),
        _ => iso_offset(offset, ""),
    }
}

pub fn gmt_offset(offset: Offset, length: Length) -> String {
    match parts(offset) {
        (_, 0, 0) => "GMT".to_owned(),
        _ if length == Length::Long => format!("GMT{}", iso_offset(offset, ":")),
        (sign, hours, 0) => format!("GMT{sign}{hours}"),
        (sign, hours, minutes) => format!("GMT{sign}{hours}:{minutes:02}"),
    }
}

pub fn display_name(zone: &TimeZone, moment: Timestamp, length: Length) -> String {
    let info = zone.to_offset_info(moment);
    let abbreviation = if info.abbreviation() == "UTC" { "GMT" } else { info.abbreviation() };
    let known = AMERICAN.into_iter().find(|&(short, ..)| short == abbreviation);
    // China and the Philippines have a CST and a PST too.
    match (known.filter(|_| !info.offset().is_positive()), length) {
        (Some((short, ..)), Length::Short) => short.to_owned(),
        (Some((.., long)), Length::Long) => long.to_owned(),
        (None, _) => gmt_offset(info.offset(), length),
    }
}
