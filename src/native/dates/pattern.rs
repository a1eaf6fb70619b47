//! Date patterns, as Unicode's LDML defines them.

use super::fields::Unit;

/// The widths that ask for "Jan" and for "January".
pub const ABBREVIATED: usize = 3;
pub const FULL: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Literal(char),
    Field(Field),
}

/// A run of one letter, such as `MMM`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    pub letter: char,
    pub width: usize,
}

pub fn pieces(pattern: &str) -> Vec<Piece> {
    let (mut pieces, mut is_quoted, mut characters) = (Vec::new(), false, pattern.chars().peekable());
    while let Some(character) = characters.next() {
        if character == '\'' && characters.next_if_eq(&'\'').is_none() {
            is_quoted = !is_quoted;
        } else if is_quoted || !character.is_ascii_alphabetic() {
            pieces.push(Piece::Literal(character));
        } else {
            let width = 1 + std::iter::from_fn(|| characters.next_if_eq(&character)).count();
            pieces.push(Piece::Field(Field { letter: character, width }));
        }
    }
    pieces
}

impl Field {
    pub fn unit(self) -> Option<Unit> {
        Some(match self.letter {
            'G' => Unit::Era,
            'y' | 'u' => Unit::Year,
            'Y' => Unit::YearForWeekOfYear,
            'Q' | 'q' => Unit::Quarter,
            'M' | 'L' => Unit::Month,
            'w' => Unit::WeekOfYear,
            'W' => Unit::WeekOfMonth,
            'd' => Unit::Day,
            'D' => Unit::DayOfYear,
            'F' => Unit::WeekdayOrdinal,
            'E' | 'e' | 'c' => Unit::Weekday,
            'H' | 'h' | 'K' | 'k' => Unit::Hour,
            'm' => Unit::Minute,
            's' => Unit::Second,
            'S' => Unit::Nanosecond,
            _ => return None,
        })
    }

    pub fn is_zone(self) -> bool {
        "zZOvVXx".contains(self.letter)
    }

    /// Whether it says "AM" or "PM".
    pub fn is_half_day(self) -> bool {
        self.letter == 'a'
    }

    /// The formatter's property that names this field's values, unless it is written in digits.
    pub fn symbols(self) -> Option<&'static str> {
        Some(match (self.letter, self.width) {
            ('G', 4) => "longEraSymbols",
            ('G', _) => "eraSymbols",
            ('Q' | 'q', 3) => "shortQuarterSymbols",
            ('Q' | 'q', 4..) => "quarterSymbols",
            ('M', 3) => "shortMonthSymbols",
            ('M', 4) => "monthSymbols",
            ('L', 3) => "shortStandaloneMonthSymbols",
            ('L', 4) => "standaloneMonthSymbols",
            ('M' | 'L', 5..) => "veryShortMonthSymbols",
            ('E' | 'e' | 'c', 4) => "weekdaySymbols",
            ('E' | 'e' | 'c', 5) => "veryShortWeekdaySymbols",
            ('E', _) | ('e' | 'c', 3..) => "shortWeekdaySymbols",
            _ => return None,
        })
    }

    /// The value that the first of its symbols stands for.
    pub fn first_value(self) -> i64 {
        i64::from(self.letter != 'G')
    }

    pub fn is_numeric(self) -> bool {
        self.unit().is_some() && self.symbols().is_none()
    }
}
