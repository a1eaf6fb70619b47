//! `<string.h>`. Each function reads no further than C's would, so it faults only where C overruns.

use memchr::{memchr, memmem, memrchr};

use super::heap;
use crate::memory::{Address, Memory};
use crate::vm::{Result, Vm};

crate::natives! {
    "memcpy" => memmove,
    "memmove" => memmove,
    "memset" => memset,
    "memcmp" => memcmp,
    "bcmp" => memcmp,
    "memchr" => |vm: &mut Vm, bytes: Address, byte: u8, size: usize| {
        let before = until(&vm.memory, bytes, byte, size)?.len();
        Ok(found(bytes, (before < size).then_some(before)))
    },
    "memmem" => |vm: &mut Vm, bytes: Address, size: u64, wanted: Address, wanted_size: u64| {
        Ok(found(bytes, memmem::find(vm.memory.bytes(bytes, size)?, vm.memory.bytes(wanted, wanted_size)?)))
    },
    "bcopy" => |vm: &mut Vm, from: Address, to: Address, size: u64| memmove(vm, to, from, size).map(drop),
    "bzero" => |vm: &mut Vm, to: Address, size: u64| memset(vm, to, 0, size).map(drop),
    "strlen" => strlen,
    "strnlen" => |vm: &mut Vm, text: Address, limit: usize| Ok(bounded(&vm.memory, text, limit)?.len()),
    "strcpy" => |vm: &mut Vm, to: Address, from: Address| stpcpy(vm, to, from).map(|_| to),
    "stpcpy" => stpcpy,
    "strncpy" => strncpy,
    "strlcpy" => strlcpy,
    "strcat" => strcat,
    "strncat" => strncat,
    "strlcat" => strlcat,
    "strdup" => |vm: &mut Vm, text: Address| strndup(vm, text, usize::MAX),
    "strndup" => strndup,
    "strcmp" => strcmp,
    "strcoll" => strcmp,
    "strncmp" => |vm: &mut Vm, left: Address, right: Address, limit: usize| compare(vm, left, right, limit, |byte| *byte),
    "strcasecmp" => |vm: &mut Vm, left: Address, right: Address| strncasecmp(vm, left, right, usize::MAX),
    "strncasecmp" => strncasecmp,
    "strchr" => strchr,
    "strrchr" => |vm: &mut Vm, text: Address, byte: u8| {
        let size = strlen(vm, text)? + 1;
        Ok(found(text, memrchr(byte, vm.memory.bytes(text, size)?)))
    },
    "strstr" => |vm: &mut Vm, text: Address, wanted: Address| strnstr(vm, text, wanted, usize::MAX),
    "strnstr" => strnstr,
    "strcasestr" => strcasestr,
    "strspn" => |vm: &mut Vm, text: Address, set: Address| span(vm, text, set, <[u8]>::contains),
    "strcspn" => |vm: &mut Vm, text: Address, set: Address| span(vm, text, set, |set, byte| !set.contains(byte)),
}

/// The bytes at `address` before the first `stop`, or the first `limit` of them.
fn until(memory: &Memory, address: Address, stop: u8, limit: usize) -> Result<&[u8]> {
    let rest = if limit == 0 { &[] } else { memory.rest(address)? };
    let length = memchr(stop, &rest[..limit.min(rest.len())]).unwrap_or(limit);
    prefix(memory, address, rest, length)
}

/// The first `length` bytes of `rest`, which lies at `address`, or the fault of reading on past its end.
fn prefix<'a>(memory: &Memory, address: Address, rest: &'a [u8], length: usize) -> Result<&'a [u8]> {
    if length > rest.len() {
        memory.bytes(address.plus(rest.len() as u64), 1)?;
    }
    Ok(&rest[..length.min(rest.len())])
}

/// The C string at `text`, which needs no terminator if it has `limit` bytes.
pub(super) fn bounded(memory: &Memory, text: Address, limit: usize) -> Result<&[u8]> {
    until(memory, text, 0, limit)
}

/// Writes `text` and a terminator.
pub(super) fn write_c_string(memory: &mut Memory, to: Address, text: &[u8]) -> Result<()> {
    let target = memory.bytes_mut(to, text.len() as u64 + 1)?;
    target[..text.len()].copy_from_slice(text);
    target[text.len()] = 0;
    Ok(())
}

fn found(start: Address, offset: Option<usize>) -> Address {
    offset.map_or(Address::NULL, |offset| start.plus(offset as u64))
}

fn memmove(vm: &mut Vm, to: Address, from: Address, size: u64) -> Result<Address> {
    vm.memory.copy(to, from, size)?;
    Ok(to)
}

fn memset(vm: &mut Vm, to: Address, byte: u8, size: u64) -> Result<Address> {
    vm.memory.bytes_mut(to, size)?.fill(byte);
    Ok(to)
}

fn memcmp(vm: &mut Vm, left: Address, right: Address, size: u64) -> Result<i32> {
    let (left, right) = (vm.memory.bytes(left, size)?, vm.memory.bytes(right, size)?);
    if left == right {
        return Ok(0);
    }
    let different = left.iter().zip(right).find(|(left, right)| left != right);
    Ok(different.map_or(0, |(&left, &right)| i32::from(left) - i32::from(right)))
}

fn strlen(vm: &mut Vm, text: Address) -> Result<u64> {
    Ok(vm.memory.c_string(text)?.len() as u64)
}

/// Copies `length` bytes and ends them, and returns where the terminator is.
fn copy_terminated(vm: &mut Vm, to: Address, from: Address, length: u64) -> Result<Address> {
    vm.memory.bytes_mut(to, length + 1)?;
    vm.memory.copy(to, from, length)?;
    vm.memory.write(to.plus(length), &[0])?;
    Ok(to.plus(length))
}

fn stpcpy(vm: &mut Vm, to: Address, from: Address) -> Result<Address> {
    let length = strlen(vm, from)?;
    vm.memory.copy(to, from, length + 1)?;
    Ok(to.plus(length))
}

fn strncpy(vm: &mut Vm, to: Address, from: Address, size: usize) -> Result<Address> {
    let length = bounded(&vm.memory, from, size)?.len();
    vm.memory.bytes_mut(to, size as u64)?[length..].fill(0);
    memmove(vm, to, from, length as u64)
}

fn strlcpy(vm: &mut Vm, to: Address, from: Address, size: u64) -> Result<u64> {
    let length = strlen(vm, from)?;
    if size > 0 {
        copy_terminated(vm, to, from, length.min(size - 1))?;
    }
    Ok(length)
}

fn strcat(vm: &mut Vm, to: Address, from: Address) -> Result<Address> {
    let end = to.plus(strlen(vm, to)?);
    stpcpy(vm, end, from).map(|_| to)
}

fn strncat(vm: &mut Vm, to: Address, from: Address, limit: usize) -> Result<Address> {
    let (end, length) = (to.plus(strlen(vm, to)?), bounded(&vm.memory, from, limit)?.len());
    copy_terminated(vm, end, from, length as u64).map(|_| to)
}

fn strlcat(vm: &mut Vm, to: Address, from: Address, size: usize) -> Result<u64> {
    let used = bounded(&vm.memory, to, size)?.len() as u64;
    Ok(used + strlcpy(vm, to.plus(used), from, size as u64 - used)?)
}

fn strndup(vm: &mut Vm, text: Address, limit: usize) -> Result<Address> {
    let length = bounded(&vm.memory, text, limit)?.len() as u64;
    let copy = heap::malloc(vm, length + 1)?;
    if copy.is_null() { Ok(copy) } else { memmove(vm, copy, text, length) }
}

fn compare(vm: &Vm, left: Address, right: Address, limit: usize, fold: impl Fn(&u8) -> u8) -> Result<i32> {
    if limit == 0 {
        return Ok(0);
    }
    let (lefts, rights) = (vm.memory.rest(left)?, vm.memory.rest(right)?);
    let mut pairs = lefts[..limit.min(lefts.len())].iter().zip(rights).map(|(left, right)| (fold(left), fold(right)));
    if let Some((left, right)) = pairs.find(|&(left, right)| left != right || left == 0) {
        return Ok(i32::from(left) - i32::from(right));
    }
    let (shorter, rest) = if lefts.len() < rights.len() { (left, lefts) } else { (right, rights) };
    prefix(&vm.memory, shorter, rest, limit).map(|_| 0)
}

fn strcmp(vm: &mut Vm, left: Address, right: Address) -> Result<i32> {
    compare(vm, left, right, usize::MAX, |byte| *byte)
}

fn strncasecmp(vm: &mut Vm, left: Address, right: Address, limit: usize) -> Result<i32> {
    compare(vm, left, right, limit, u8::to_ascii_lowercase)
}

fn strchr(vm: &mut Vm, text: Address, byte: u8) -> Result<Address> {
    let rest = vm.memory.rest(text)?;
    let end = memchr::memchr2(byte, 0, rest).unwrap_or(rest.len());
    let is_found = prefix(&vm.memory, text, rest, end + 1)?.last() == Some(&byte);
    Ok(found(text, is_found.then_some(end)))
}

/// Looks at ever longer prefixes, so that finding each match in a long text does not measure it each time.
fn strnstr(vm: &mut Vm, text: Address, wanted: Address, limit: usize) -> Result<Address> {
    const FIRST_WINDOW: usize = 256;
    let wanted = vm.memory.c_string(wanted)?;
    let mut window = limit.min(FIRST_WINDOW).min(vm.memory.rest(text)?.len());
    loop {
        let seen = bounded(&vm.memory, text, window)?;
        match memmem::find(seen, wanted) {
            None if seen.len() == window && window < limit => window = limit.min(window.saturating_mul(4)),
            offset => return Ok(found(text, offset)),
        }
    }
}

fn strcasestr(vm: &mut Vm, text: Address, wanted: Address) -> Result<Address> {
    let [haystack, needle] = [text, wanted].map(|text| vm.memory.c_string(text).map(<[u8]>::to_ascii_lowercase));
    Ok(found(text, memmem::find(&haystack?, &needle?)))
}

/// How many bytes at the start of `text` pass a test against `set`.
fn span(vm: &mut Vm, text: Address, set: Address, passes: impl Fn(&[u8], &u8) -> bool) -> Result<usize> {
    let (rest, set) = (vm.memory.rest(text)?, vm.memory.c_string(set)?);
    let length = rest.iter().take_while(|&byte| *byte != 0 && passes(set, byte)).count();
    prefix(&vm.memory, text, rest, length + 1).map(|_| length)
}
