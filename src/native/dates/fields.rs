//! The components of a date.

use std::ops::{Index, IndexMut};

/// Each is numbered by its bit in an `NSCalendarUnit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Era = 1,
    Year,
    Month,
    Day,
    Hour,
    Minute,
    Second,
    Week,
    Weekday,
    WeekdayOrdinal,
    Quarter,
    WeekOfMonth,
    WeekOfYear,
    YearForWeekOfYear,
    Nanosecond,
    DayOfYear,
}

impl Unit {
    #[rustfmt::skip]
    pub const ALL: [Self; 16] = [
        Self::Era, Self::Year, Self::Month, Self::Day, Self::Hour, Self::Minute, Self::Second, Self::Week,
        Self::Weekday, Self::WeekdayOrdinal, Self::Quarter, Self::WeekOfMonth, Self::WeekOfYear,
        Self::YearForWeekOfYear, Self::Nanosecond, Self::DayOfYear,
    ];

    pub fn from_flag(flag: u64) -> Option<Self> {
        Self::ALL.into_iter().find(|&unit| flag == 1 << unit as u32)
    }
}

pub const NANOSECONDS_PER_MILLISECOND: i64 = 1_000_000;

/// `NSDateComponentUndefined`.
const UNDEFINED: i64 = i64::MAX;

/// Laid out as `_MOBJCDateFields`.
#[derive(Clone, Copy, Debug)]
pub struct Fields(pub [i64; Unit::ALL.len() + 1]);

impl Fields {
    pub const NONE: Self = Self([UNDEFINED; _]);

    pub fn get(&self, unit: Unit) -> Option<i64> {
        Some(self[unit]).filter(|&value| value != UNDEFINED)
    }
}

impl Index<Unit> for Fields {
    type Output = i64;

    fn index(&self, unit: Unit) -> &i64 {
        &self.0[unit as usize]
    }
}

impl IndexMut<Unit> for Fields {
    fn index_mut(&mut self, unit: Unit) -> &mut i64 {
        &mut self.0[unit as usize]
    }
}
