//! Finding one string in another, and splitting and replacing where it is found.

use memchr::memmem;

use super::exceptions::Call;
use super::folding::{Options, is_diacritic};
use super::object::{length, new_copy};
use super::{Indices, Range, StringData, Text, Units, editing, new_text, read_both, regex};
use crate::memory::Id;
use crate::native::collections::{Mutability, adopt_array};
use crate::vm::{Owned, Result, Vm};

crate::natives! {
    "-[NSString containsString:]" => |vm: &mut Vm, this: Id, sought: Id| {
        range_in_whole(vm, this, sought, 0).map(|found| found != Range::NOT_FOUND)
    },
    "-[NSString rangeOfString:]" => |vm: &mut Vm, this: Id, sought: Id| range_in_whole(vm, this, sought, 0),
    "-[NSString rangeOfString:options:]" => range_in_whole,
    "-[NSString rangeOfString:options:range:]" => range_of,
    "-[NSString rangeOfString:options:range:locale:]" => range_of,
    "-[NSString componentsSeparatedByString:]" => components,
    "-[NSString stringByReplacingOccurrencesOfString:withString:]" => |vm: &mut Vm, this: Id, target: Id, with: Id| {
        let whole = Range { location: 0, length: length(vm, this)? };
        by_replacing(vm, this, target, with, 0, whole)
    },
    "-[NSString stringByReplacingOccurrencesOfString:withString:options:range:]" => by_replacing,
    "-[NSMutableString replaceOccurrencesOfString:withString:options:range:]" => replace_occurrences,
}

const FIND: &str = "rangeOfString:options:range:locale:";

/// Up to this length, to prepare a search would take longer than a simple one.
const SHORT_HAYSTACK: usize = 256;

/// A string to look for.
struct Needle<'a> {
    units: Units<'a>,
    options: Options,
    /// Made when a search first needs it.
    folded: std::cell::OnceCell<Vec<u32>>,
}

impl<'a> Needle<'a> {
    #[inline]
    fn new(units: Units<'a>, options: Options) -> Self {
        Self { units, options, folded: Default::default() }
    }

    /// The empty string is never found.
    #[inline]
    fn find(&self, haystack: Units) -> Option<Indices> {
        let (Units::Ascii(haystack), Units::Ascii(needle @ [_, ..])) = (haystack, self.units) else {
            return self.find_folded(haystack);
        };
        let start = match (self.options.0 & (Options::CASE | Options::ANCHORED | Options::BACKWARDS), needle) {
            (0, &[byte]) => memchr::memchr(byte, haystack),
            (0, [first, ..]) if haystack.len() <= SHORT_HAYSTACK => {
                memchr::memchr_iter(*first, haystack).find(|&start| haystack[start..].starts_with(needle))
            }
            (0, _) => memmem::find(haystack, needle),
            (Options::BACKWARDS, _) => memmem::rfind(haystack, needle),
            (Options::ANCHORED, _) => haystack.starts_with(needle).then_some(0),
            (Options::CASE, _) => haystack.windows(needle.len()).position(|part| part.eq_ignore_ascii_case(needle)),
            _ => return self.find_folded(Units::Ascii(haystack)),
        }?;
        Some(start..start + needle.len())
    }

    #[inline(never)]
    fn find_folded(&self, haystack: Units) -> Option<Indices> {
        let needle = self.folded.get_or_init(|| self.options.fold_all(self.units).collect());
        let first = *needle.first()?;
        let try_at = |(code, indices): (u32, Indices)| {
            (self.options.fold(code).first() == Some(&first)).then_some(())?;
            Some(indices.start..indices.start + self.length_of_match(haystack.starting_at(indices.start), needle)?)
        };
        match (self.options.has(Options::BACKWARDS), self.options.has(Options::ANCHORED)) {
            (false, false) => {
                let may_begin =
                    |&(_, unit): &(usize, u16)| self.options.fold_simply(unit.into()).is_none_or(|code| code == first);
                let mut candidates = haystack.iter().enumerate().filter(may_begin);
                candidates.find_map(|(start, _)| try_at((haystack.code_point_at(start)?.0, start..start)))
            }
            (false, true) => haystack.code_points().next().and_then(try_at),
            (true, false) => haystack.code_points_backwards().find_map(try_at),
            (true, true) => {
                let mut covered = 0;
                let start = haystack.code_points_backwards().find(|&(code, _)| {
                    covered += self.options.fold(code).len();
                    covered >= needle.len()
                });
                start.and_then(try_at).filter(|found| found.end == haystack.len())
            }
        }
    }

    /// How many units at the start of `haystack` fold to `needle`.
    fn length_of_match(&self, haystack: Units, mut needle: &[u32]) -> Option<usize> {
        for (code, indices) in haystack.code_points() {
            let folded = self.options.fold(code);
            if needle.is_empty() && !folded.is_empty() {
                let splits_a_letter = is_diacritic(code) && !self.options.has(Options::LITERAL);
                return (!splits_a_letter).then_some(indices.start);
            }
            needle = needle.strip_prefix(&folded[..])?;
        }
        needle.is_empty().then_some(haystack.len())
    }

    /// Every occurrence that overlaps no other, from the first to the last.
    #[inline]
    fn find_all(&self, haystack: Units, mut within: Indices) -> Vec<Indices> {
        if let (Units::Ascii(bytes), Units::Ascii(&[byte]), 0) =
            (haystack.slice(within.clone()), self.units, self.options.0)
        {
            return positions_of(byte, bytes).map(|offset| within.start + offset..within.start + offset + 1).collect();
        }
        let (mut all, is_backwards) = (Vec::new(), self.options.has(Options::BACKWARDS));
        while let Some(found) = self.find(haystack.slice(within.clone())) {
            let found = within.start + found.start..within.start + found.end;
            within = if is_backwards { within.start..found.start } else { found.end..within.end };
            all.push(found);
            if self.options.has(Options::ANCHORED) {
                break;
            }
        }
        if is_backwards {
            all.reverse();
        }
        all
    }
}

/// Compares a block of bytes at once and then reads off the hits, which beats a search for each when they are many.
fn positions_of(sought: u8, bytes: &[u8]) -> impl Iterator<Item = usize> {
    bytes.chunks(u64::BITS as usize).enumerate().flat_map(move |(block, bytes)| {
        let (words, rest) = bytes.as_chunks();
        let in_rest = rest.iter().rfold(0_u64, |hits, &byte| hits << 1 | u64::from(byte == sought));
        let mut hits =
            words.iter().rfold(in_rest, |hits, &word| hits << 8 | matches_in(u64::from_le_bytes(word), sought));
        std::iter::from_fn(move || {
            let first = (hits != 0).then_some(hits.trailing_zeros() as usize)?;
            hits &= hits - 1;
            Some(block * u64::BITS as usize + first)
        })
    })
}

/// A bit for each of eight ASCII bytes that is `sought`.
#[inline(always)]
fn matches_in(word: u64, sought: u8) -> u64 {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    const GATHER: u64 = 0x0102_0408_1020_4080;
    // A byte that differs carries into its top bit.
    let differing = ((word ^ (ONES * u64::from(sought))) + ONES * 0x7F) >> 7;
    (!differing & ONES).wrapping_mul(GATHER) >> 56
}

fn range_in_whole(vm: &mut Vm, this: Id, sought: Id, options: u64) -> Result<Range> {
    let whole = Range { location: 0, length: length(vm, this)? };
    range_of(vm, this, sought, options, whole)
}

fn range_of(vm: &mut Vm, this: Id, sought: Id, options: u64, range: Range) -> Result<Range> {
    let (call, options) = (Call::starred(this, FIND), Options(options));
    call.require(vm, sought)?;
    let within = call.indices(vm, range)?;
    if options.has(Options::REGULAR_EXPRESSION) {
        return regex::range_of(vm, this, sought, options, within).map(Range::from);
    }
    let found = read_both(vm, this, sought, |own, sought| Needle::new(sought, options).find(own.slice(within)))?;
    Ok(found.map(|found| range.location + found.start..range.location + found.end).into())
}

fn components(vm: &mut Vm, this: Id, separator: Id) -> Result<Owned> {
    Call::starred(this, "componentsSeparatedByString:").require(vm, separator)?;
    let separators = read_both(vm, this, separator, |own, separator| {
        Needle::new(separator, Options::NONE).find_all(own, 0..own.len())
    })?;
    split(vm, this, separators)
}

/// An array of what lies around and between `separators`.
pub(super) fn split(vm: &mut Vm, string: Id, separators: Vec<Indices>) -> Result<Owned> {
    let text = super::contents(vm, string)?;
    let (units, mut start) = (text.units(), 0);
    let mut pieces = Vec::with_capacity(separators.len() + 1);
    for separator in separators.into_iter().chain(std::iter::once(units.len()..units.len())) {
        pieces.push(new_copy(vm, units.slice(start..separator.start))?.0);
        start = separator.end;
    }
    adopt_array(vm, pieces, Mutability::Mutable)
}

/// The receiver's contents with the replacements made, and how many there were.
fn replaced(vm: &mut Vm, call: Call, target: Id, with: Id, options: Options, range: Range) -> Result<(Text, usize)> {
    call.require(vm, target)?;
    call.require(vm, with)?;
    let (this, within) = (call.receiver, call.indices(vm, range)?);
    if options.has(Options::REGULAR_EXPRESSION) {
        return regex::replace_pattern(vm, this, target, with, options, within);
    }
    let found = read_both(vm, this, target, |own, target| Needle::new(target, options).find_all(own, within))?;
    let growth = found.len().saturating_mul(length(vm, with)?);
    vm.memory.charge(growth as u64)?;
    let count = found.len();
    read_both(vm, this, with, |own, with| (Text::edited(own, found.into_iter().map(|found| (found, with))), count))
}

/// Whether `this` is immutable and all in `range`, and plainly lacks even the first character of `target`.
#[inline(always)]
fn is_unaffected(vm: &Vm, this: Id, target: Id, range: Range) -> bool {
    let own = vm.memory.data::<StringData>(this).filter(|own| !own.is_mutable).map(StringData::units);
    let target = vm.memory.data::<StringData>(target).map(StringData::units);
    let (Some(Units::Ascii(own)), Some(Units::Ascii([first, ..]))) = (own, target) else { return false };
    range == Range { location: 0, length: own.len() } && !own.contains(first)
}

fn by_replacing(vm: &mut Vm, this: Id, target: Id, with: Id, options: u64, range: Range) -> Result<Owned> {
    if options == 0 && vm.memory.data::<StringData>(with).is_some() && is_unaffected(vm, this, target, range) {
        return vm.retain(this).map(Owned);
    }
    let call = Call::starred(this, "stringByReplacingOccurrencesOfString:withString:options:range:");
    let (text, _) = replaced(vm, call, target, with, Options(options), range)?;
    new_text(vm, text)
}

fn replace_occurrences(vm: &mut Vm, this: Id, target: Id, with: Id, options: u64, range: Range) -> Result<usize> {
    let call = Call::plain(this, "replaceOccurrencesOfString:withString:options:range:");
    let ((text, count), length) = (replaced(vm, call, target, with, Options(options), range)?, length(vm, this)?);
    editing::replace(vm, call, 0..length, text).map(|()| count)
}
