//! The methods that turn strings into bytes and back: C strings, data and percent escapes.

use super::codec::{BYTE_ORDER_MARK, Encoding, Loss, UTF8, decode, encode};
use super::creation::{initialize, manufacture};
use super::exceptions::{Call, INVALID_ARGUMENT};
use super::{Range, character_set, new_string, read, text};
use crate::memory::{Address, Id};
use crate::native::data::new_data;
use crate::vm::{Owned, Result, Vm};

crate::natives! {
    "+[NSString stringWithUTF8String:]" => with_utf8_string,
    "-[NSString initWithBytes:length:encoding:]" => init_with_bytes,
    "-[NSString UTF8String]" => |vm: &mut Vm, this: Id| c_string(vm, this, UTF8),
    "-[NSString cStringUsingEncoding:]" => c_string,
    "-[NSString dataUsingEncoding:]" => |vm: &mut Vm, this: Id, encoding: u64| data(vm, this, encoding, Loss::Refused),
    "-[NSString dataUsingEncoding:allowLossyConversion:]" =>
        |vm: &mut Vm, this: Id, encoding: u64, is_lossy: bool| data(vm, this, encoding, Loss::allowed_if(is_lossy)),
    "-[NSString lengthOfBytesUsingEncoding:]" => |vm: &mut Vm, this: Id, encoding: u64| {
        read(vm, this, |units| encode(units, encoding, Loss::Refused).map_or(0, |bytes| bytes.len()))
    },
    "_MOBJCEncodeWhatFits" => encode_what_fits,
    "_MOBJCPercentEncode" => percent_encode,
    "_MOBJCPercentDecode" => percent_decode,
}

fn with_utf8_string(vm: &mut Vm, class: Id, bytes: Address) -> Result<Owned> {
    if bytes.is_null() {
        return Err(Call::starred(class, "stringWithUTF8String:").raise(vm, INVALID_ARGUMENT, "NULL cString"));
    }
    decode(vm.memory.c_string(bytes)?, UTF8).map_or(Ok(Owned(Id::NIL)), |text| manufacture(vm, class, text))
}

fn init_with_bytes(vm: &mut Vm, this: Id, bytes: Address, length: u64, encoding: u64) -> Result<Owned> {
    match decode(vm.memory.bytes(bytes, length)?, encoding) {
        Some(text) => initialize(vm, this, text),
        None => vm.release(this).map(|()| Owned(Id::NIL)),
    }
}

fn c_string(vm: &mut Vm, this: Id, encoding: u64) -> Result<Address> {
    let Some(mut bytes) = read(vm, this, |units| encode(units, encoding, Loss::Refused))? else {
        return Ok(Address::NULL);
    };
    let terminator = if let Some(Encoding::Wide { width, .. }) = Encoding::numbered(encoding) { width } else { 1 };
    bytes.resize(bytes.len() + terminator, 0);
    // Programs keep a literal's C string for good, as a Mac lets them.
    let is_literal = vm.memory.retain_count(this).is_none();
    if is_literal { vm.literal(&bytes) } else { vm.pooled_bytes(&bytes) }
}

fn data(vm: &mut Vm, this: Id, encoding: u64, loss: Loss) -> Result<Owned> {
    let Some(mut bytes) = read(vm, this, |units| encode(units, encoding, loss))? else { return Ok(Owned(Id::NIL)) };
    if let Some(Encoding::Wide { width, is_big_endian: None }) = Encoding::numbered(encoding) {
        bytes.splice(0..0, BYTE_ORDER_MARK.to_le_bytes().into_iter().take(width));
    }
    new_data(vm, &bytes)
}

/// Encodes whole characters of `range` while they fit. Returns how many units that took, and how many bytes.
fn encode_what_fits(
    vm: &mut Vm,
    string: Id,
    range: Range,
    encoding: u64,
    is_lossy: bool,
    buffer: Address,
    capacity: usize,
) -> Result<Range> {
    let call = Call::starred(string, "getBytes:maxLength:usedLength:encoding:options:range:remainingRange:");
    let indices = call.indices(vm, range)?;
    let Some(encoding) = Encoding::numbered(encoding) else { return Ok(Range::default()) };
    let (loss, mut bytes, mut taken) = (Loss::allowed_if(is_lossy), Vec::new(), Range::default());
    read(vm, string, |units| {
        for (code, indices) in units.slice(indices).code_points() {
            if !encoding.push_or_approximate(code, loss, &mut bytes) || !buffer.is_null() && bytes.len() > capacity {
                break;
            }
            taken = Range { location: indices.end, length: bytes.len() };
        }
    })?;
    if !buffer.is_null() {
        vm.memory.write(buffer, &bytes[..taken.length])?;
    }
    Ok(taken)
}

/// Only ASCII characters can be `allowed`.
fn percent_encode(vm: &mut Vm, string: Id, allowed: Id, encoding: u64) -> Result<Owned> {
    let Some(bytes) = read(vm, string, |units| encode(units, encoding, Loss::Refused))? else {
        return Ok(Owned(Id::NIL));
    };
    let (allowed, mut escaped) = (character_set::members(vm, allowed)?, String::with_capacity(bytes.len()));
    for byte in bytes {
        match byte.is_ascii() && allowed.contains(byte.into()) {
            true => escaped.push(byte.into()),
            false => escaped.push_str(percent_encoding::percent_encode_byte(byte)),
        }
    }
    new_string(vm, &escaped)
}

/// Nil if an escape is malformed, or what the escapes spell.
fn percent_decode(vm: &mut Vm, string: Id, encoding: u64) -> Result<Owned> {
    let escaped = text(vm, string)?;
    let starts_with_byte = |rest: &str| rest.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    let bytes: Vec<u8> = percent_encoding::percent_decode_str(&escaped).collect();
    match decode(&bytes, encoding).filter(|_| escaped.split('%').skip(1).all(starts_with_byte)) {
        Some(text) => super::new_text(vm, text),
        None => Ok(Owned(Id::NIL)),
    }
}
