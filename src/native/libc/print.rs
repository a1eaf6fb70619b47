//! The `printf` family, and the other ways of writing to a stream.

use smallvec::SmallVec;

use super::descriptor::{self, Descriptor, EOF, Outcome, STANDARD_ERROR, STANDARD_OUTPUT, number_in};
use super::format::{Dialect, format};
use super::heap;
use super::string::write_c_string;
use crate::host::{Host, Stream};
use crate::memory::Address;
use crate::vm::{Result, VaList, Vm};

crate::natives! {
    "printf" => printf,
    "vprintf" => printf,
    "fprintf" => fprintf,
    "vfprintf" => fprintf,
    "dprintf" => dprintf,
    "vdprintf" => dprintf,
    "sprintf" => sprintf,
    "vsprintf" => sprintf,
    "snprintf" => snprintf,
    "vsnprintf" => snprintf,
    "asprintf" => asprintf,
    "vasprintf" => asprintf,
    "putchar" => |vm: &mut Vm, byte: u8| put(vm, STANDARD_OUTPUT, &[byte], byte.into()),
    "putc" => fputc,
    "fputc" => fputc,
    "puts" => puts,
    "fputs" => fputs,
    "fwrite" => fwrite,
}

/// Writes to a standard stream, or to wherever the program has redirected it.
pub fn write_standard(vm: &mut Vm, stream: Stream, bytes: &[u8]) -> Result<()> {
    put(vm, if stream == Stream::Error { STANDARD_ERROR } else { STANDARD_OUTPUT }, bytes, 0).map(drop)
}

fn write(descriptor: &mut Descriptor, host: &mut dyn Host, bytes: &[u8]) -> Outcome<()> {
    descriptor.write(host, bytes).inspect_err(|_| descriptor.has_failed = true)
}

/// Returns `success` or `EOF`.
fn put(vm: &mut Vm, number: i32, bytes: &[u8], success: i32) -> Result<i32> {
    descriptor::with(vm, number, EOF, |vm, descriptor| Ok(write(descriptor, &mut *vm.host, bytes).map(|()| success)))
}

fn formatted(vm: &mut Vm, template: Address, arguments: VaList) -> Result<Vec<u8>> {
    let template = SmallVec::<[u8; 128]>::from_slice(vm.memory.c_string(template)?);
    let mut text = Vec::with_capacity(template.len() + 64);
    format(vm, &template, arguments, Dialect::C, &mut text).map(|()| text)
}

fn print(vm: &mut Vm, number: i32, template: Address, arguments: VaList) -> Result<i32> {
    let text = formatted(vm, template, arguments)?;
    put(vm, number, &text, text.len() as i32)
}

fn printf(vm: &mut Vm, template: Address, arguments: VaList) -> Result<i32> {
    print(vm, STANDARD_OUTPUT, template, arguments)
}

fn fprintf(vm: &mut Vm, stream: Address, template: Address, arguments: VaList) -> Result<i32> {
    print(vm, number_in(vm, stream)?, template, arguments)
}

fn dprintf(vm: &mut Vm, number: i32, template: Address, arguments: VaList) -> Result<i32> {
    let count = print(vm, number, template, arguments)?;
    descriptor::with(vm, number, EOF, |vm, descriptor| Ok(descriptor.flush(&mut *vm.host).map(|()| count)))
}

fn sprintf(vm: &mut Vm, buffer: Address, template: Address, arguments: VaList) -> Result<i32> {
    snprintf(vm, buffer, usize::MAX, template, arguments)
}

fn snprintf(vm: &mut Vm, buffer: Address, size: usize, template: Address, arguments: VaList) -> Result<i32> {
    let text = formatted(vm, template, arguments)?;
    if let Some(room) = size.checked_sub(1) {
        write_c_string(&mut vm.memory, buffer, &text[..room.min(text.len())])?;
    }
    Ok(text.len() as i32)
}

fn asprintf(vm: &mut Vm, result: Address, template: Address, arguments: VaList) -> Result<i32> {
    let text = formatted(vm, template, arguments)?;
    let block = heap::duplicate(vm, &text)?;
    vm.memory.set_word(result, block.0)?;
    Ok(if block.is_null() { EOF } else { text.len() as i32 })
}

fn fputc(vm: &mut Vm, byte: u8, stream: Address) -> Result<i32> {
    put(vm, number_in(vm, stream)?, &[byte], byte.into())
}

fn puts(vm: &mut Vm, text: Address) -> Result<i32> {
    let text = if text.is_null() { b"(null)" } else { vm.memory.c_string(text)? };
    let line = [text, b"\n"].concat();
    put(vm, STANDARD_OUTPUT, &line, b'\n'.into())
}

fn fputs(vm: &mut Vm, text: Address, stream: Address) -> Result<i32> {
    descriptor::with_stream(vm, stream, EOF, |vm, descriptor| {
        let text = vm.memory.c_string(text)?;
        Ok(write(descriptor, &mut *vm.host, text).map(|()| text.len() as i32))
    })
}

fn fwrite(vm: &mut Vm, items: Address, size: u64, count: u64, stream: Address) -> Result<u64> {
    descriptor::with_stream(vm, stream, 0, |vm, descriptor| {
        let bytes = vm.memory.bytes(items, size.saturating_mul(count))?;
        Ok(write(descriptor, &mut *vm.host, bytes).map(|()| if size == 0 { 0 } else { count }))
    })
}
