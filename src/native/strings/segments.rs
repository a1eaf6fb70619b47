//! Dividing a string into composed characters, words, sentences, lines and paragraphs.

use unicode_segmentation::UnicodeSegmentation;

use super::exceptions::{Call, INVALID_ARGUMENT};
use super::object::{length, new_copy};
use super::{Indices, Range, Units, contents, read};
use crate::memory::{Address, Id};
use crate::vm::{Result, Vm};

crate::natives! {
    "-[NSString rangeOfComposedCharacterSequenceAtIndex:]" => composed_character_at,
    "-[NSString enumerateSubstringsInRange:options:usingBlock:]" => enumerate,
    "-[NSString getLineStart:end:contentsEnd:forRange:]" =>
        |vm: &mut Vm, this: Id, start: Address, end: Address, contents_end: Address, range: Range| {
            let call = Call::starred(this, "getLineStart:end:contentsEnd:forRange:");
            get_bounds(vm, call, ends_line, [start, end, contents_end], range)
        },
    "-[NSString getParagraphStart:end:contentsEnd:forRange:]" =>
        |vm: &mut Vm, this: Id, start: Address, end: Address, contents_end: Address, range: Range| {
            let call = Call::starred(this, "getParagraphStart:end:contentsEnd:forRange:");
            get_bounds(vm, call, ends_paragraph, [start, end, contents_end], range)
        },
}

/// `NSStringEnumerationOptions`. The low byte says what to divide by.
const BY_LINES: u8 = 0;
const BY_PARAGRAPHS: u8 = 1;
const BY_WORDS: u8 = 3;
const BY_SENTENCES: u8 = 4;
const REVERSE: u64 = 1 << 8;
const SUBSTRING_NOT_REQUIRED: u64 = 1 << 9;

/// No composed character in real text has more units than this.
const LONGEST_CHARACTER: usize = 32;
/// Nothing below this code point joins its neighbours.
const FIRST_COMBINING: u16 = 0x300;
const CR_LF: Units = Units::Ascii(b"\r\n");

type Terminator = fn(u16) -> bool;

fn ends_paragraph(unit: u16) -> bool {
    matches!(unit, 0x0A | 0x0D | 0x2029)
}

fn ends_line(unit: u16) -> bool {
    ends_paragraph(unit) || matches!(unit, 0x85 | 0x2028)
}

/// The terminator of the line that holds `index`, which is empty if the text ends first.
fn terminator_from(units: Units, index: usize, is_end: Terminator) -> Indices {
    match units.starting_at(index).iter().position(is_end).map(|offset| index + offset) {
        None => units.len()..units.len(),
        Some(at) if units.slice(at..at + 2) == CR_LF => at..at + 2,
        Some(at) if at > 0 && units.slice(at - 1..at + 1) == CR_LF => at - 1..at + 1,
        Some(at) => at..at + 1,
    }
}

fn get_bounds(vm: &mut Vm, call: Call, is_end: Terminator, outputs: [Address; 3], range: Range) -> Result<()> {
    let indices = call.indices(vm, range)?;
    let bounds = read(vm, call.receiver, |units| {
        let first = indices.start.min(terminator_from(units, indices.start, is_end).start);
        let start = first - units.slice(0..first).iter().rev().position(is_end).unwrap_or(first);
        let terminator = terminator_from(units, indices.clone().last().unwrap_or(indices.start), is_end);
        [start, terminator.end, terminator.start]
    })?;
    for (output, bound) in outputs.into_iter().zip(bounds).filter(|(output, _)| !output.is_null()) {
        vm.memory.set_word(output, bound as u64)?;
    }
    Ok(())
}

fn lines(units: Units, is_end: Terminator) -> Vec<Indices> {
    let (mut lines, mut start) = (Vec::new(), 0);
    while start < units.len() {
        let terminator = terminator_from(units, start, is_end);
        lines.push(start..terminator.start);
        start = terminator.end;
    }
    lines
}

/// The units that each of `pieces`, given by byte offset into `text`, covers.
fn in_units<'a>(text: &'a str, pieces: impl Iterator<Item = (usize, &'a str)>) -> impl Iterator<Item = Indices> {
    let (mut byte, mut unit) = (0, 0);
    pieces.map(move |(offset, piece)| {
        let start = unit + text[byte..offset].encode_utf16().count();
        (byte, unit) = (offset + piece.len(), start + piece.encode_utf16().count());
        start..unit
    })
}

fn composed_character_around(units: Units, index: usize) -> Indices {
    if units.slice(index.saturating_sub(1)..units.len().min(index + 2)).iter().all(|unit| unit < FIRST_COMBINING) {
        return index..index + 1;
    }
    let mut start = index.saturating_sub(LONGEST_CHARACTER);
    // Flags are pairs of letters, so only the start of a run of them shows where each one begins.
    while start > 0 && matches!(units.get(start), Some(0xD83C | 0xDDE6..=0xDDFF)) {
        start -= 1;
    }
    let text = units.slice(start..units.len().min(index + LONGEST_CHARACTER)).to_str();
    let found = in_units(&text, text.grapheme_indices(true)).find(|found| start + found.end > index);
    found.map_or(index..index + 1, |found| start + found.start..start + found.end)
}

fn composed_character_at(vm: &mut Vm, this: Id, index: usize) -> Result<Range> {
    let found = read(vm, this, |units| (index < units.len()).then(|| composed_character_around(units, index)))?;
    found.map(Range::from).ok_or_else(|| vm.raise(INVALID_ARGUMENT, format!("The index {index} is invalid")))
}

fn segments(units: Units, options: u64) -> Vec<Indices> {
    match options as u8 {
        BY_LINES => lines(units, ends_line),
        BY_PARAGRAPHS => lines(units, ends_paragraph),
        BY_WORDS => words(&units.to_str()),
        BY_SENTENCES => sentences(&units.to_str()),
        _ => composed_characters(units),
    }
}

fn words(text: &str) -> Vec<Indices> {
    in_units(text, text.unicode_word_indices()).collect()
}

fn sentences(text: &str) -> Vec<Indices> {
    in_units(text, text.split_sentence_bound_indices()).collect()
}

fn composed_characters(units: Units) -> Vec<Indices> {
    // A carriage return joins a line feed after it.
    if units.iter().all(|unit| unit < FIRST_COMBINING && unit != u16::from(b'\r')) {
        return (0..units.len()).map(|index| index..index + 1).collect();
    }
    let text = units.to_str();
    in_units(&text, text.grapheme_indices(true)).collect()
}

fn enumerate(vm: &mut Vm, this: Id, range: Range, options: u64, block: Id) -> Result<()> {
    let indices = Call::starred(this, "enumerateSubstringsInRange:options:usingBlock:").indices(vm, range)?;
    let text = contents(vm, this)?;
    let units = text.units().slice(indices);
    let (segments, is_reversed) = (segments(units, options), options & REVERSE != 0);
    vm.with_local(1, |vm, stop| {
        for step in 0..segments.len() {
            let index = if is_reversed { segments.len() - 1 - step } else { step };
            let segment = segments[index].clone();
            let enclosing_start = if index == 0 { 0 } else { segment.start };
            let enclosing = enclosing_start..segments.get(index + 1).map_or(units.len(), |next| next.start);
            // The block may edit the segment that it is given, which moves those after it.
            let growth = if is_reversed { 0 } else { length(vm, this)?.wrapping_sub(text.units().len()) };
            let placed = |part: Indices| Range {
                location: (range.location + part.start).wrapping_add(growth),
                length: part.len(),
            };
            let substring = match options & SUBSTRING_NOT_REQUIRED {
                0 => new_copy(vm, units.slice(segment.clone()))?.0,
                _ => Id::NIL,
            };
            vm.call_block::<(), _>(block, (substring, placed(segment), placed(enclosing), stop))?;
            vm.release(substring)?;
            if vm.memory.bytes(stop, 1)? != [0] {
                break;
            }
        }
        Ok(())
    })
}
