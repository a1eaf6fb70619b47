//! `NSCharacterSet`, and the string methods that take one.

use std::rc::Rc;

use regex_syntax::hir::{Class, ClassUnicode, ClassUnicodeRange, HirKind};
use unicode_normalization::char::decompose_canonical;

use super::exceptions::{Call, INVALID_ARGUMENT};
use super::folding::Options;
use super::object::{length, substring};
use super::{Indices, Range, Units, read, search, text};
use crate::memory::{HostData, Id};
use crate::vm::{Owned, Result, Vm};

crate::natives! {
    "-[NSCharacterSet characterIsMember:]" => |vm: &mut Vm, this: Id, unit: u16| Ok(stored(vm, this).contains(unit.into())),
    "-[NSCharacterSet longCharacterIsMember:]" => |vm: &mut Vm, this: Id, code: u32| Ok(stored(vm, this).contains(code)),
    "-[NSCharacterSet isSupersetOfSet:]" => is_superset,
    "-[NSCharacterSet hash]" => |vm: &mut Vm, this: Id| {
        members(vm, this).map(|set| (set.ascii ^ set.ascii >> 64) as u64 ^ set.class.ranges().len() as u64)
    },
    "_MOBJCCharactersOfClass" => |vm: &mut Vm, this: Id, class: Id| {
        let class = parse_class(&text(vm, class)?);
        store(vm, this, Members::new(class, false))
    },
    "_MOBJCDecomposableCharacters" => decomposable,
    "_MOBJCCharactersInRange" => in_range,
    "_MOBJCCharactersInString" => in_string,
    "_MOBJCCopyCharacters" => |vm: &mut Vm, this: Id, other: Id| members(vm, other).and_then(|set| store(vm, this, set)),
    "_MOBJCInvertCharacters" => invert,
    "-[NSMutableCharacterSet formUnionWithCharacterSet:]" =>
        |vm: &mut Vm, this: Id, other: Id| combine(vm, this, other, ClassUnicode::union, |own, other| own || other),
    "-[NSMutableCharacterSet formIntersectionWithCharacterSet:]" =>
        |vm: &mut Vm, this: Id, other: Id| combine(vm, this, other, ClassUnicode::intersect, |own, other| own && other),
    "-[NSString rangeOfCharacterFromSet:]" => |vm: &mut Vm, this: Id, set: Id| range_in_whole(vm, this, set, 0),
    "-[NSString rangeOfCharacterFromSet:options:]" => range_in_whole,
    "-[NSString rangeOfCharacterFromSet:options:range:]" => range_of_member,
    "-[NSString stringByTrimmingCharactersInSet:]" => trimmed,
    "-[NSString componentsSeparatedByCharactersInSet:]" => components,
    "_MOBJCEndOfRun" => end_of_run,
}

const SURROGATES: std::ops::Range<u32> = 0xD800..0xE000;

pub(super) struct Members {
    class: ClassUnicode,
    /// A bit for each ASCII member, which spares most look-ups the search.
    ascii: u128,
    /// Halves of pairs are no `char`s. They are members all together, as in an inverted set, or not at all.
    has_surrogates: bool,
}

impl Members {
    fn new(class: ClassUnicode, has_surrogates: bool) -> Rc<Self> {
        let members = class.iter().flat_map(|range| u32::from(range.start())..=range.end().into());
        let ascii = members.take_while(|&code| code < 128).fold(0, |bits, code| bits | 1 << code);
        Rc::new(Self { class, ascii, has_surrogates })
    }

    #[inline]
    pub fn contains(&self, code: u32) -> bool {
        match char::from_u32(code) {
            Some(..='\x7F') => self.ascii >> code & 1 != 0,
            Some(character) => {
                let ranges = self.class.ranges();
                let candidate = ranges.get(ranges.partition_point(|range| range.end() < character));
                candidate.is_some_and(|range| range.start() <= character)
            }
            None => self.has_surrogates && SURROGATES.contains(&code),
        }
    }

    /// Where the run at the start of `units` ends, of members or of others.
    fn end_of_run(&self, units: Units, is_member: bool) -> usize {
        let stranger = units.code_points().find(|&(code, _)| self.contains(code) != is_member);
        stranger.map_or(units.len(), |(_, indices)| indices.start)
    }
}

impl HostData for Rc<Members> {
    fn heap_bytes(&self) -> usize {
        size_of_val(self.class.ranges())
    }
}

/// A set that has been given no members is empty.
#[inline]
fn stored(vm: &Vm, set: Id) -> Rc<Members> {
    vm.memory.data::<Rc<Members>>(set).cloned().unwrap_or_else(|| Members::new(ClassUnicode::empty(), false))
}

/// The members of any character set. One with no storage may be a subclass, and is asked about each unit.
#[inline]
pub(super) fn members(vm: &mut Vm, set: Id) -> Result<Rc<Members>> {
    if let Some(members) = vm.memory.data::<Rc<Members>>(set) {
        return Ok(members.clone());
    }
    let mut found = Vec::new();
    for character in '\0'..='\u{FFFF}' {
        if vm.send(set, "characterIsMember:", (character as u16,))? {
            found.push(character);
        }
    }
    Ok(Members::new(class_of(found), false))
}

fn store(vm: &mut Vm, set: Id, members: Rc<Members>) -> Result<()> {
    Ok(vm.memory.set_data(set, members)?)
}

fn class_of(characters: impl IntoIterator<Item = char>) -> ClassUnicode {
    ClassUnicode::new(characters.into_iter().map(|character| ClassUnicodeRange::new(character, character)))
}

/// The characters that a regular expression's class, such as `[\p{L}\p{M}]`, matches.
fn parse_class(pattern: &str) -> ClassUnicode {
    match regex_syntax::parse(pattern).map(|parsed| parsed.into_kind()) {
        Ok(HirKind::Class(Class::Unicode(class))) => class,
        _ => ClassUnicode::empty(),
    }
}

fn decomposable(vm: &mut Vm, this: Id) -> Result<()> {
    let decomposes = |&character: &char| {
        let mut differs = false;
        decompose_canonical(character, |part| differs |= part != character);
        differs
    };
    store(vm, this, Members::new(class_of(('\0'..='\u{2FFFF}').filter(decomposes)), false))
}

fn in_range(vm: &mut Vm, this: Id, range: Range) -> Result<()> {
    let Some(Indices { start, end }) = range.within(char::MAX as usize + 1) else {
        return Err(vm.raise(INVALID_ARGUMENT, format!("The range {range} is outside Unicode")));
    };
    let codes = start as u32..end as u32;
    let (first, last) = (codes.clone().find_map(char::from_u32), codes.clone().rev().find_map(char::from_u32));
    let class = ClassUnicode::new(first.zip(last).map(|(first, last)| ClassUnicodeRange::new(first, last)));
    store(vm, this, Members::new(class, codes.contains(&SURROGATES.start)))
}

fn in_string(vm: &mut Vm, this: Id, string: Id) -> Result<()> {
    let class = read(vm, string, |units| class_of(units.code_points().filter_map(|(code, _)| char::from_u32(code))))?;
    store(vm, this, Members::new(class, false))
}

fn invert(vm: &mut Vm, this: Id) -> Result<()> {
    let own = stored(vm, this);
    let mut class = own.class.clone();
    class.negate();
    store(vm, this, Members::new(class, !own.has_surrogates))
}

fn combine(
    vm: &mut Vm,
    this: Id,
    other: Id,
    merge: fn(&mut ClassUnicode, &ClassUnicode),
    is_kept: fn(bool, bool) -> bool,
) -> Result<()> {
    let (own, other) = (stored(vm, this), members(vm, other)?);
    let mut class = own.class.clone();
    merge(&mut class, &other.class);
    store(vm, this, Members::new(class, is_kept(own.has_surrogates, other.has_surrogates)))
}

fn is_superset(vm: &mut Vm, this: Id, other: Id) -> Result<bool> {
    let (own, other) = (members(vm, this)?, members(vm, other)?);
    let mut missing = other.class.clone();
    missing.difference(&own.class);
    Ok(missing.ranges().is_empty() && own.has_surrogates >= other.has_surrogates)
}

#[inline]
fn argument(vm: &mut Vm, call: Call, set: Id) -> Result<Rc<Members>> {
    call.require(vm, set)?;
    members(vm, set)
}

fn range_in_whole(vm: &mut Vm, this: Id, set: Id, options: u64) -> Result<Range> {
    let whole = Range { location: 0, length: length(vm, this)? };
    range_of_member(vm, this, set, options, whole)
}

fn range_of_member(vm: &mut Vm, this: Id, set: Id, options: u64, range: Range) -> Result<Range> {
    let (call, options) = (Call::starred(this, "rangeOfCharacterFromSet:options:range:"), Options(options));
    let (set, indices) = (argument(vm, call, set)?, call.indices(vm, range)?);
    let tries = if options.has(Options::ANCHORED) { 1 } else { usize::MAX };
    let is_member = |(code, _): &(u32, Indices)| set.contains(*code);
    let found = read(vm, this, |units| match options.has(Options::BACKWARDS) {
        true => units.slice(indices).code_points_backwards().take(tries).find(is_member),
        false => units.slice(indices).code_points().take(tries).find(is_member),
    })?;
    Ok(found.map(|(_, found)| range.location + found.start..range.location + found.end).into())
}

fn trimmed(vm: &mut Vm, this: Id, set: Id) -> Result<Owned> {
    let set = argument(vm, Call::starred(this, "stringByTrimmingCharactersInSet:"), set)?;
    let kept = read(vm, this, |units| {
        let start = set.end_of_run(units, true);
        let last = units.starting_at(start).code_points_backwards().find(|&(code, _)| !set.contains(code));
        start..start + last.map_or(0, |(_, indices)| indices.end)
    })?;
    substring(vm, this, kept)
}

fn components(vm: &mut Vm, this: Id, set: Id) -> Result<Owned> {
    let set = argument(vm, Call::starred(this, "componentsSeparatedByCharactersInSet:"), set)?;
    let separator = |(code, indices)| set.contains(code).then_some(indices);
    let separators = read(vm, this, |units| units.code_points().filter_map(separator).collect())?;
    search::split(vm, this, separators)
}

/// A nil set has no members.
fn end_of_run(vm: &mut Vm, string: Id, start: usize, set: Id, is_member: bool) -> Result<usize> {
    if set.is_nil() {
        return if is_member { Ok(start) } else { length(vm, string) };
    }
    let set = members(vm, set)?;
    read(vm, string, |units| start + set.end_of_run(units.starting_at(start), is_member))
}
