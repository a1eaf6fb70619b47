//! Reading from streams, and their state. Opening and closing them is in `stdlib/src/libc/stdio.m`.

use super::descriptor::{self, Descriptor, Descriptors, EOF, STANDARD_INPUT, number_in, with_stream};
use super::errno::{self, Errno};
use super::heap;
use super::string::write_c_string;
use crate::memory::Address;
use crate::vm::{Result, Vm};

const FULLY_BUFFERED: i32 = 0;

crate::natives! {
    "getchar" => |vm: &mut Vm| next_byte(vm, STANDARD_INPUT),
    "getc" => fgetc,
    "fgetc" => fgetc,
    "ungetc" => ungetc,
    "fgets" => fgets,
    "getdelim" => getdelim,
    "fread" => fread,
    "fflush" => fflush,
    "feof" => |vm: &mut Vm, stream: Address| ask(vm, stream, |descriptor| descriptor.is_at_end.into()),
    "ferror" => |vm: &mut Vm, stream: Address| ask(vm, stream, |descriptor| descriptor.has_failed.into()),
    "clearerr" => |vm: &mut Vm, stream: Address| {
        change(vm, stream, |descriptor| (descriptor.is_at_end, descriptor.has_failed) = (false, false)).map(drop)
    },
    "fpurge" => |vm: &mut Vm, stream: Address| change(vm, stream, Descriptor::discard_input),
    "setvbuf" => |vm: &mut Vm, stream: Address, _buffer: Address, mode: i32| {
        change(vm, stream, |descriptor| descriptor.is_unbuffered = mode != FULLY_BUFFERED)
    },
    "ftello" => |vm: &mut Vm, stream: Address| {
        with_stream(vm, stream, u64::MAX, |_, descriptor| Ok(descriptor.position()))
    },
}

fn ask(vm: &mut Vm, stream: Address, job: impl FnOnce(&mut Descriptor) -> i32) -> Result<i32> {
    with_stream(vm, stream, EOF, |_, descriptor| Ok(Ok(job(descriptor))))
}

/// Gives 0, or `EOF` if the stream is not open.
fn change(vm: &mut Vm, stream: Address, job: impl FnOnce(&mut Descriptor)) -> Result<i32> {
    ask(vm, stream, |descriptor| {
        job(descriptor);
        0
    })
}

fn next_byte(vm: &mut Vm, number: i32) -> Result<i32> {
    descriptor::with(vm, number, EOF, |vm, descriptor| {
        let next = descriptor.peek(vm)?.first().copied();
        descriptor.take(next.iter().len());
        Ok(Ok(next.map_or(EOF, i32::from)))
    })
}

fn fgetc(vm: &mut Vm, stream: Address) -> Result<i32> {
    next_byte(vm, number_in(vm, stream)?)
}

fn ungetc(vm: &mut Vm, character: i32, stream: Address) -> Result<i32> {
    if character == EOF {
        return Ok(EOF);
    }
    let byte = character as u8;
    ask(vm, stream, |descriptor| {
        descriptor.put_back(byte);
        byte.into()
    })
}

/// Hands `store` each piece, with its offset, of the next `limit` bytes or those up to and with `delimiter`.
/// `store` answers whether it found the memory for it.
fn read_pieces(
    vm: &mut Vm,
    stream: Address,
    limit: u64,
    delimiter: Option<u8>,
    mut store: impl FnMut(&mut Vm, u64, &[u8]) -> Result<bool>,
) -> Result<u64> {
    with_stream(vm, stream, 0, |vm, descriptor| {
        let mut count = 0;
        while count < limit {
            let unread = descriptor.peek(vm)?;
            let unread = &unread[..(limit - count).min(unread.len() as u64) as usize];
            let end = delimiter.and_then(|delimiter| memchr::memchr(delimiter, unread));
            let length = end.map_or(unread.len(), |end| end + 1);
            if length == 0 {
                break;
            }
            if !store(vm, count, &unread[..length])? {
                return Ok(Err(Errno::NO_MEMORY));
            }
            descriptor.take(length);
            count += length as u64;
            if end.is_some() {
                break;
            }
        }
        Ok(Ok(count))
    })
}

fn read_into(vm: &mut Vm, stream: Address, buffer: Address, limit: u64, delimiter: Option<u8>) -> Result<u64> {
    read_pieces(vm, stream, limit, delimiter, |vm, offset, piece| {
        vm.memory.write(buffer.plus(offset), piece)?;
        Ok(true)
    })
}

fn fgets(vm: &mut Vm, buffer: Address, size: i32, stream: Address) -> Result<Address> {
    let Ok(room) = u64::try_from(i64::from(size) - 1) else { return errno::fail(vm, Errno::INVALID, Address::NULL) };
    let count = read_into(vm, stream, buffer, room, Some(b'\n'))?;
    if count == 0 && room > 0 {
        return Ok(Address::NULL);
    }
    vm.memory.write(buffer.plus(count), &[0])?;
    Ok(buffer)
}

fn getdelim(vm: &mut Vm, line: Address, capacity: Address, delimiter: u8, stream: Address) -> Result<i64> {
    let count = read_pieces(vm, stream, u64::MAX, Some(delimiter), |vm, offset, piece| {
        let (mut block, needed) = (Address(vm.memory.word(line)?), offset + piece.len() as u64 + 1);
        if block.is_null() || vm.memory.word(capacity)? < needed {
            block = heap::realloc(vm, block, needed.next_power_of_two())?;
            if block.is_null() {
                return Ok(false);
            }
            vm.memory.set_word(line, block.0)?;
            vm.memory.set_word(capacity, needed.next_power_of_two())?;
        }
        write_c_string(&mut vm.memory, block.plus(offset), piece).map(|()| true)
    })?;
    Ok(if count == 0 { -1 } else { count as i64 })
}

fn fread(vm: &mut Vm, items: Address, size: u64, count: u64, stream: Address) -> Result<u64> {
    Ok(read_into(vm, stream, items, size.saturating_mul(count), None)?.checked_div(size).unwrap_or(0))
}

fn fflush(vm: &mut Vm, stream: Address) -> Result<i32> {
    if !stream.is_null() {
        return with_stream(vm, stream, EOF, |vm, descriptor| Ok(descriptor.flush(&mut *vm.host).map(|()| 0)));
    }
    let all = vm.state::<Descriptors>().all();
    let outcomes: Vec<_> = all.iter().map(|descriptor| descriptor.borrow_mut().flush(&mut *vm.host)).collect();
    errno::status(vm, outcomes.into_iter().collect::<descriptor::Outcome<()>>())
}
