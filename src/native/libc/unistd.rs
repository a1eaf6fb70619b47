//! Input and output on descriptors.

use std::io::SeekFrom;

use super::descriptor::{
    Channel, Descriptor, Descriptors, Outcome, STANDARD_ERROR, STANDARD_INPUT, STANDARD_OUTPUT, with,
};
use super::errno::{self, Errno};
use super::{paths, pipe};
use crate::host::{OpenFile, OpenMode};
use crate::memory::Address;
use crate::vm::{Result, VaList, Vm};

const O_WRONLY: i32 = 0x1;
const O_RDWR: i32 = 0x2;
const O_APPEND: i32 = 0x8;
const O_CREAT: i32 = 0x200;
const O_TRUNC: i32 = 0x400;
const O_EXCL: i32 = 0x800;
const DEFAULT_PERMISSIONS: u16 = 0o666;

const SEEK_SET: i32 = 0;
const SEEK_CUR: i32 = 1;
const SEEK_END: i32 = 2;

crate::natives! {
    "open" => open,
    "close" => close,
    "read" => read,
    "write" => write,
    "lseek" => lseek,
    "ftruncate" => |vm: &mut Vm, number: i32, size: u64| with_file(vm, number, |file| file.set_size(size)),
    "fsync" => |vm: &mut Vm, number: i32| with_file(vm, number, |file| file.synchronize()),
    "fstat" => fstat,
    "isatty" => isatty,
    "_MOBJCIsStandardStream" => |vm: &mut Vm, path: Address| Ok(standard_stream(vm, path).is_some()),
    "dup" => dup,
    "dup2" => |vm: &mut Vm, number: i32, target: i32| {
        // The target may be the last inlet of a pipe.
        pipe::wake_readers(vm);
        with_table(vm, |table| table.get(number).and_then(|shared| table.set(target, Some(shared))).map(|()| target))
    },
}

fn with_table(vm: &mut Vm, job: impl FnOnce(&mut Descriptors) -> Outcome<i32>) -> Result<i32> {
    let outcome = job(vm.state());
    errno::or(vm, outcome, -1)
}

fn with_file(vm: &mut Vm, number: i32, job: impl FnOnce(&mut dyn OpenFile) -> std::io::Result<()>) -> Result<i32> {
    with(vm, number, -1, |_, descriptor| Ok(descriptor.file().and_then(|file| Ok(job(file)?)).map(|()| 0)))
}

/// The descriptor that a path such as `/dev/stdout` stands for, on every host.
fn standard_stream(vm: &Vm, path: Address) -> Option<i32> {
    match vm.memory.c_string(path).ok()? {
        b"/dev/stdin" | b"/dev/fd/0" => Some(STANDARD_INPUT),
        b"/dev/stdout" | b"/dev/fd/1" => Some(STANDARD_OUTPUT),
        b"/dev/stderr" | b"/dev/fd/2" => Some(STANDARD_ERROR),
        _ => None,
    }
}

fn dup(vm: &mut Vm, number: i32) -> Result<i32> {
    with_table(vm, |table| table.get(number).and_then(|shared| table.add(shared)))
}

fn open(vm: &mut Vm, path: Address, flags: i32, mut rest: VaList) -> Result<i32> {
    if let Some(number) = standard_stream(vm, path) {
        return dup(vm, number);
    }
    let has = |flag| flags & flag != 0;
    let mode = OpenMode {
        read: !has(O_WRONLY),
        write: has(O_WRONLY | O_RDWR),
        append: has(O_APPEND),
        truncate: has(O_TRUNC),
        create: has(O_CREAT),
        exclusive: has(O_EXCL),
        permissions: vm.next_argument(&mut rest)?.map_or(DEFAULT_PERMISSIONS, |(bits, _)| bits as u16),
    };
    let file = paths::attempt(vm, path, |files, path| files.open(path, mode))?;
    with_table(vm, |table| table.add(Descriptor::shared(Channel::File(file?, mode))))
}

fn close(vm: &mut Vm, number: i32) -> Result<i32> {
    with(vm, number, -1, |vm, descriptor| {
        let flushed = descriptor.flush(&mut *vm.host);
        Ok(vm.state::<Descriptors>().set(number, None).and(flushed).map(|()| 0))
    })
}

fn read(vm: &mut Vm, number: i32, buffer: Address, size: usize) -> Result<isize> {
    with(vm, number, -1, |vm, descriptor| {
        let is_regular = |descriptor: &mut Descriptor| descriptor.position().is_ok();
        let mut count = 0;
        // A file gives all that is asked for; a terminal or a pipe, what it has.
        while count < size && (count == 0 || is_regular(descriptor)) {
            if descriptor.unread().is_empty() {
                match descriptor.read_more(vm, size - count)? {
                    Ok(0) => break,
                    Ok(_) => {}
                    Err(error) => return Ok(Err(error)),
                }
            }
            let length = descriptor.unread().len().min(size - count);
            vm.memory.write(buffer.plus(count as u64), &descriptor.unread()[..length])?;
            descriptor.take(length);
            count += length;
        }
        Ok(Ok(count as isize))
    })
}

fn write(vm: &mut Vm, number: i32, bytes: Address, size: u64) -> Result<i64> {
    with(vm, number, -1, |vm, descriptor| {
        let written = descriptor.write(&mut *vm.host, vm.memory.bytes(bytes, size)?);
        Ok(written.and_then(|()| descriptor.flush(&mut *vm.host)).map(|()| size as i64))
    })
}

fn lseek(vm: &mut Vm, number: i32, offset: i64, whence: i32) -> Result<u64> {
    let target = match whence {
        SEEK_SET if offset >= 0 => SeekFrom::Start(offset.cast_unsigned()),
        SEEK_CUR => SeekFrom::Current(offset),
        SEEK_END => SeekFrom::End(offset),
        _ => return errno::fail(vm, Errno::INVALID, u64::MAX),
    };
    with(vm, number, u64::MAX, |_, descriptor| Ok(descriptor.seek(target)))
}

fn fstat(vm: &mut Vm, number: i32, result: Address) -> Result<i32> {
    let metadata =
        vm.state::<Descriptors>().get(number).and_then(|shared| Ok(shared.borrow_mut().file()?.metadata()?));
    paths::store_metadata(vm, metadata, result)
}

fn isatty(vm: &mut Vm, number: i32) -> Result<i32> {
    with(vm, number, 0, |vm, descriptor| {
        let is_terminal = match descriptor.channel {
            Channel::StandardInput => vm.host.is_terminal(None),
            Channel::Standard(stream) => vm.host.is_terminal(Some(stream)),
            Channel::File(..) | Channel::Inlet(_) | Channel::Outlet(_) => false,
        };
        Ok(Ok(is_terminal.into()))
    })
}
