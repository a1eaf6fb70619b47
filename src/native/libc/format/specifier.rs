//! Takes a `printf` format apart. A specifier is `%[position$][flags][width][.precision][size]conversion`.

use std::ops::Range;

#[derive(Clone, Copy, Default)]
pub(super) struct Flags {
    pub left: bool,
    pub zero: bool,
    pub alternate: bool,
    /// A plus or a space.
    pub positive_sign: Option<u8>,
}

/// A width or a precision.
#[derive(Clone, Copy)]
pub(super) enum Count {
    Absent,
    Given(i32),
    /// A `*`, perhaps with a position.
    Argument(Option<u32>),
}

/// Some text to copy, and the specifier after it.
pub(super) struct Piece {
    pub literal: Range<usize>,
    pub specifier: Option<Specifier>,
}

/// A specifier that the format's end cuts short is left out.
#[inline(always)]
pub(super) fn pieces(format: &[u8]) -> impl Iterator<Item = Piece> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = format.get(start..).filter(|rest| !rest.is_empty())?;
        let literal = start..start + rest.iter().position(|&byte| byte == b'%').unwrap_or(rest.len());
        let specifier = Specifier::parse(format, literal.end);
        start = specifier.as_ref().map_or(format.len(), |specifier| specifier.span.end);
        Some(Piece { literal, specifier })
    })
}

pub(super) struct Specifier {
    /// Where it is in the format, from the `%` on.
    pub span: Range<usize>,
    /// Whether it has nothing before its size.
    pub is_plain: bool,
    /// Counted from zero.
    pub position: Option<u32>,
    pub flags: Flags,
    pub width: Count,
    pub precision: Count,
    /// Of an integer argument, in bytes.
    pub size: u8,
    pub conversion: u8,
}

impl Specifier {
    /// `None` if `format` ends before the conversion.
    #[inline(always)]
    fn parse(format: &[u8], percent: usize) -> Option<Self> {
        let mut rest = format.get(percent + 1..)?;
        let (mut position, mut flags, mut width, mut precision) =
            (None, Flags::default(), Count::Absent, Count::Absent);
        // Most go straight on to a letter or `@`.
        let is_plain = *rest.first()? >= b'@';
        if !is_plain {
            (position, flags) = (take_position(&mut rest), take_flags(&mut rest));
            width = take_count(&mut rest).unwrap_or(Count::Absent);
            if take(&mut rest, b'.') {
                precision = take_count(&mut rest).unwrap_or(Count::Given(0));
            }
        }
        let size = take_size(&mut rest);
        let (conversion, size) = match *rest.split_off_first()? {
            b'p' => (b'p', 8),
            long @ (b'D' | b'U' | b'O') => (long.to_ascii_lowercase(), 8),
            other => (other, size),
        };
        Some(Self {
            span: percent..format.len() - rest.len(),
            is_plain,
            position,
            flags,
            width,
            precision,
            size,
            conversion,
        })
    }
}

pub fn take(rest: &mut &[u8], byte: u8) -> bool {
    rest.first() == Some(&byte) && rest.split_off_first().is_some()
}

pub fn take_number(rest: &mut &[u8]) -> Option<i32> {
    let mut number = None;
    while let [digit @ b'0'..=b'9', after @ ..] = *rest {
        number = Some(number.unwrap_or(0_i32).saturating_mul(10).saturating_add((digit - b'0').into()));
        *rest = after;
    }
    number
}

/// The size in bytes that the length modifiers give an integer.
pub fn take_size(rest: &mut &[u8]) -> u8 {
    let mut size = 4;
    while let [modifier @ (b'h' | b'l' | b'q' | b'L' | b'j' | b'z' | b't'), after @ ..] = *rest {
        size = if *modifier == b'h' { (size / 2).max(1) } else { 8 };
        *rest = after;
    }
    size
}

fn take_position(rest: &mut &[u8]) -> Option<u32> {
    let mut after = *rest;
    let number = take_number(&mut after).filter(|_| take(&mut after, b'$'))?;
    *rest = after;
    Some(number.unsigned_abs().saturating_sub(1))
}

fn take_flags(rest: &mut &[u8]) -> Flags {
    let mut flags = Flags::default();
    loop {
        match rest.first() {
            Some(b'-') => flags.left = true,
            Some(b'0') => flags.zero = true,
            Some(b'#') => flags.alternate = true,
            Some(b'+') => flags.positive_sign = Some(b'+'),
            Some(b' ') => flags.positive_sign = flags.positive_sign.or(Some(b' ')),
            Some(b'\'') => {}
            _ => return flags,
        }
        *rest = &rest[1..];
    }
}

fn take_count(rest: &mut &[u8]) -> Option<Count> {
    if take(rest, b'*') { Some(Count::Argument(take_position(rest))) } else { take_number(rest).map(Count::Given) }
}
