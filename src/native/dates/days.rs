//! Days as numbers, counted from 1 January 1970. As on a Mac, dates before 15 October 1582 are Julian.

use jiff::Span;
use jiff::civil::{Date, date};

const EPOCH: Date = date(1970, 1, 1);
const FIRST_GREGORIAN_DAY: i64 = -141_427;
/// 1 March of the year 0. Counted from March, a leap day is the last of its year.
const JULIAN_EPOCH: i64 = -719_470;
const DAYS_IN_FOUR_YEARS: i64 = 1461;
/// The Gregorian calendar repeats itself after this, which is how it reaches past jiff's year 9999.
const DAYS_IN_400_YEARS: i64 = 146_097;
const LAST_YEAR: u64 = 1_000_000;
pub const SECONDS_PER_HOUR: i64 = 3600;
pub const SECONDS_PER_DAY: i64 = 24 * SECONDS_PER_HOUR;

pub fn gregorian_date(day: i64) -> Option<Date> {
    EPOCH.checked_add(Span::new().try_days(day).ok()?).ok()
}

/// The year, in which 0 is 1 BC, the month and the day of the month.
pub fn civil(day: i64) -> Option<(i64, i64, i64)> {
    if day >= FIRST_GREGORIAN_DAY {
        let date = gregorian_date(day % DAYS_IN_400_YEARS)?;
        return Some((i64::from(date.year()) + day / DAYS_IN_400_YEARS * 400, date.month().into(), date.day().into()));
    }
    // From March on, the lengths of the months repeat every five months, which have 153 days.
    let quarter_days = 4 * (day - JULIAN_EPOCH) + 3;
    let since_march = quarter_days.rem_euclid(DAYS_IN_FOUR_YEARS) / 4;
    let month = (5 * since_march + 2) / 153;
    let year = quarter_days.div_euclid(DAYS_IN_FOUR_YEARS) + (month + 2) / 12;
    Some((year, (month + 2) % 12 + 1, since_march - (153 * month + 2) / 5 + 1))
}

/// The inverse of `civil`. A month or a day that is out of range carries over.
pub fn number(year: i64, month: i64, day: i64) -> Option<i64> {
    let (year, month) = (year + (month - 1).div_euclid(12), (month - 1).rem_euclid(12) + 1);
    let first = Date::new((year % 400) as i16, month as i8, 1).ok().filter(|_| year.unsigned_abs() <= LAST_YEAR)?;
    let gregorian = first.duration_since(EPOCH).as_secs() / SECONDS_PER_DAY + year / 400 * DAYS_IN_400_YEARS + day - 1;
    if gregorian >= FIRST_GREGORIAN_DAY {
        return Some(gregorian);
    }
    let (year, month) = (year - i64::from(month < 3), (month + 9) % 12);
    Some(JULIAN_EPOCH + (year * DAYS_IN_FOUR_YEARS).div_euclid(4) + (153 * month + 2) / 5 + day - 1)
}

/// From 1 for Sunday.
pub fn weekday(day: i64) -> i64 {
    (day + 4).rem_euclid(7) + 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_reform_skips_ten_days() {
        assert_eq!(civil(FIRST_GREGORIAN_DAY), Some((1582, 10, 15)));
        assert_eq!(civil(FIRST_GREGORIAN_DAY - 1), Some((1582, 10, 4)));
    }

    #[test]
    fn numbers_and_dates_correspond() {
        for day in (-8_000_000..8_000_000).step_by(367) {
            assert_eq!(civil(day).and_then(|(year, month, day)| number(year, month, day)), Some(day));
        }
    }
}
