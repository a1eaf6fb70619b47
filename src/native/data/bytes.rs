//! Comparing, searching and spelling out the contents of an `NSData`.

use std::hash::BuildHasher;

use base64::Engine;
use base64::engine::general_purpose::{GeneralPurpose, PAD};
use memchr::memmem;
use rustc_hash::FxBuildHasher;

use super::buffer::{contents, new_data, span};
use crate::memory::Id;
use crate::native::strings::{Range, new_string};
use crate::vm::{Owned, Result, Vm};

const BASE64: GeneralPurpose =
    GeneralPurpose::new(&base64::alphabet::STANDARD, PAD.with_decode_allow_trailing_bits(true));

// `NSDataBase64EncodingOptions`.
const LINES_OF_64: u64 = 1;
const LINES_OF_76: u64 = 2;
const ENDS_WITH_RETURN: u64 = 16;
const ENDS_WITH_LINE_FEED: u64 = 32;

crate::natives! {
    "-[NSData isEqualToData:]" => |vm: &mut Vm, data: Id, other: Id| {
        both(vm, data, other).map(|(mine, theirs)| !other.is_nil() && mine == theirs)
    },
    "-[NSData hash]" => |vm: &mut Vm, data: Id| Ok(FxBuildHasher.hash_one(contents(vm, data)?)),
    "-[NSData _rangeOfData:backwards:range:]" => find,
    "-[NSData _hexadecimalInRange:]" => hexadecimal,
    "-[NSData base64EncodedDataWithOptions:]" => encode_base64,
    "-[NSData _base64DecodedIgnoringUnknown:]" => decode_base64,
}

fn both(vm: &mut Vm, first: Id, second: Id) -> Result<(&[u8], &[u8])> {
    let (first, second) = (span(vm, first)?, span(vm, second)?);
    Ok((vm.memory.bytes(first.0, first.1)?, vm.memory.bytes(second.0, second.1)?))
}

fn part(bytes: &[u8], range: Range) -> &[u8] {
    range.within(bytes.len()).map_or(&[], |indices| &bytes[indices])
}

fn find(vm: &mut Vm, data: Id, wanted: Id, is_backwards: bool, range: Range) -> Result<Range> {
    let (all, wanted) = both(vm, data, wanted)?;
    let search = if is_backwards { memmem::rfind } else { memmem::find };
    let offset = search(part(all, range), wanted).filter(|_| !wanted.is_empty());
    Ok(offset.map_or(Range::NOT_FOUND, |offset| Range { location: range.location + offset, length: wanted.len() }))
}

/// In groups of four bytes.
fn hexadecimal(vm: &mut Vm, data: Id, range: Range) -> Result<Owned> {
    // A byte takes two digits, and at most one space.
    vm.memory.charge((range.length as u64).saturating_mul(3))?;
    let mut text = String::new();
    for (index, byte) in part(contents(vm, data)?, range).iter().enumerate() {
        text.extend((index > 0 && index % 4 == 0).then_some(' '));
        text.extend([byte >> 4, byte & 0xf].into_iter().filter_map(|digit| char::from_digit(digit.into(), 16)));
    }
    new_string(vm, &text)
}

fn encode_base64(vm: &mut Vm, data: Id, options: u64) -> Result<Owned> {
    let text = BASE64.encode(contents(vm, data)?);
    let width = match options & (LINES_OF_64 | LINES_OF_76) {
        LINES_OF_64 => 64,
        LINES_OF_76 => 76,
        _ => return new_data(vm, text.as_bytes()),
    };
    let line_end: &[u8] = match options & (ENDS_WITH_RETURN | ENDS_WITH_LINE_FEED) {
        ENDS_WITH_RETURN => b"\r",
        ENDS_WITH_LINE_FEED => b"\n",
        _ => b"\r\n",
    };
    new_data(vm, &text.as_bytes().chunks(width).collect::<Vec<_>>().join(line_end))
}

fn decode_base64(vm: &mut Vm, data: Id, ignores_unknown: bool) -> Result<Owned> {
    let is_known = |byte: &u8| byte.is_ascii_alphanumeric() || b"+/=".contains(byte);
    let text: Vec<_> = contents(vm, data)?.iter().copied().filter(|byte| !ignores_unknown || is_known(byte)).collect();
    BASE64.decode(text).map_or(Ok(Owned(Id::NIL)), |bytes| new_data(vm, &bytes))
}
