//! The `scanf` family.

use smallvec::SmallVec;

use super::conversions::{BASE_BY_PREFIX, Prefix, Signedness, float_prefix, integer_prefix};
use super::ctype::is_space;
use super::descriptor::{self, Descriptor, EOF, STANDARD_INPUT, number_in};
use super::format::specifier::{take, take_number, take_size};
use crate::bytecode::Kind;
use crate::memory::Address;
use crate::vm::{Result, VaList, Vm, fault};

/// A stream is read ahead this far to find the end of a number.
const LONGEST_NUMBER: usize = 512;

/// A format, or what one conversion stores. Both are mostly short.
type Bytes = SmallVec<[u8; 32]>;

crate::natives! {
    "scanf" => scanf,
    "vscanf" => scanf,
    "fscanf" => fscanf,
    "vfscanf" => fscanf,
    "sscanf" => sscanf,
    "vsscanf" => sscanf,
}

fn scanf(vm: &mut Vm, format: Address, targets: VaList) -> Result<i32> {
    scan_descriptor(vm, STANDARD_INPUT, format, targets)
}

fn fscanf(vm: &mut Vm, stream: Address, format: Address, targets: VaList) -> Result<i32> {
    scan_descriptor(vm, number_in(vm, stream)?, format, targets)
}

fn scan_descriptor(vm: &mut Vm, number: i32, format: Address, targets: VaList) -> Result<i32> {
    descriptor::with(vm, number, EOF, |vm, descriptor| scan(vm, Source::Stream(descriptor), format, targets).map(Ok))
}

fn sscanf(vm: &mut Vm, text: Address, format: Address, targets: VaList) -> Result<i32> {
    scan(vm, Source::Text(text), format, targets)
}

fn scan(vm: &mut Vm, source: Source, format: Address, targets: VaList) -> Result<i32> {
    let format = Bytes::from_slice(vm.memory.c_string(format)?);
    let mut scanner = Scanner { vm, source, targets, consumed: 0, assigned: 0 };
    let mut rest = format.as_slice();
    while let Some(&first) = rest.split_off_first() {
        let is_matched = match first {
            b'%' => scanner.convert(&mut rest)?,
            _ if is_space(&first) => scanner.skip_space().map(|()| true)?,
            _ => scanner.next_if(|byte| byte == first)?.is_some(),
        };
        if !is_matched {
            return Ok(if scanner.assigned == 0 && scanner.peek()?.is_none() { EOF } else { scanner.assigned });
        }
    }
    Ok(scanner.assigned)
}

enum Source<'a> {
    Text(Address),
    Stream(&'a mut Descriptor),
}

struct Scanner<'a> {
    vm: &'a mut Vm,
    source: Source<'a>,
    targets: VaList,
    consumed: u64,
    assigned: i32,
}

impl Scanner<'_> {
    fn peek(&mut self) -> Result<Option<u8>> {
        Ok(match &mut self.source {
            Source::Text(text) => Some(self.vm.memory.bytes(text.plus(self.consumed), 1)?[0]).filter(|&byte| byte != 0),
            Source::Stream(descriptor) => descriptor.peek(self.vm)?.first().copied(),
        })
    }

    fn advance(&mut self, count: usize) {
        self.consumed += count as u64;
        if let Source::Stream(descriptor) = &mut self.source {
            descriptor.take(count);
        }
    }

    fn next_if(&mut self, belongs: impl Fn(u8) -> bool) -> Result<Option<u8>> {
        Ok(self.peek()?.filter(|&byte| belongs(byte)).inspect(|_| self.advance(1)))
    }

    fn skip_space(&mut self) -> Result<()> {
        while self.next_if(|byte| is_space(&byte))?.is_some() {}
        Ok(())
    }

    fn number<T>(&mut self, width: usize, read: impl FnOnce(&[u8]) -> Option<Prefix<T>>) -> Result<Option<T>> {
        let ahead = match &mut self.source {
            Source::Text(text) => self.vm.memory.rest(text.plus(self.consumed))?,
            Source::Stream(descriptor) => {
                let is_enough = |unread: &[u8]| unread.len() >= LONGEST_NUMBER || unread.iter().any(is_space);
                while !is_enough(descriptor.unread()) && descriptor.fill(self.vm)? {}
                descriptor.unread()
            }
        };
        let Some(found) = read(&ahead[..width.min(ahead.len())]) else { return Ok(None) };
        self.advance(found.length);
        // C has looked at the next byte by now, and so has seen any end of the file.
        self.peek().map(|_| Some(found.value))
    }

    fn run_of(&mut self, width: usize, belongs: impl Fn(u8) -> bool) -> Result<Option<Bytes>> {
        let mut run = Bytes::new();
        while run.len() < width
            && let Some(byte) = self.next_if(&belongs)?
        {
            self.vm.memory.charge(1)?;
            run.push(byte);
        }
        Ok(Some(run).filter(|run| !run.is_empty()))
    }

    fn string(&mut self, width: usize, belongs: impl Fn(u8) -> bool) -> Result<Option<Bytes>> {
        let mut string = self.run_of(width, belongs)?;
        string.iter_mut().for_each(|string| string.push(0));
        Ok(string)
    }

    fn integer(&mut self, width: usize, size: usize, base: u32, signedness: Signedness) -> Result<Option<Bytes>> {
        let value = self.number(width, |text| integer_prefix(text, base, signedness))?;
        Ok(value.map(|value| low_bytes(value, size)))
    }

    fn float(&mut self, width: usize, size: usize) -> Result<Option<Bytes>> {
        Ok(self.number(width, float_prefix)?.map(|value| match size == size_of::<f64>() {
            true => Bytes::from_slice(&value.to_le_bytes()),
            false => Bytes::from_slice(&(value as f32).to_le_bytes()),
        }))
    }

    /// Carries out the specifier that `format` begins with, after its `%`, and tells whether the input matched.
    fn convert(&mut self, format: &mut &[u8]) -> Result<bool> {
        let whole = *format;
        let is_suppressed = take(format, b'*');
        let given_width = take_number(format).filter(|&width| width > 0).map(|width| width as usize);
        let (width, size) = (given_width.unwrap_or(usize::MAX), usize::from(take_size(format)));
        let Some(&conversion) = format.split_off_first() else { return Ok(false) };
        if !matches!(conversion, b'c' | b'[' | b'n') {
            self.skip_space()?;
        }
        let stored = match conversion {
            b'%' => return Ok(self.next_if(|byte| byte == b'%')?.is_some()),
            b'n' => Some(low_bytes(self.consumed, size)),
            b'c' => self.run_of(given_width.unwrap_or(1), |_| true)?,
            b's' => self.string(width, |byte| !is_space(&byte))?,
            b'[' => {
                let set = take_set(format);
                self.string(width, |byte| set[usize::from(byte)])?
            }
            b'a' | b'e' | b'f' | b'g' | b'A' | b'E' | b'F' | b'G' => self.float(width, size)?,
            b'd' => self.integer(width, size, 10, Signedness::Signed)?,
            b'i' => self.integer(width, size, BASE_BY_PREFIX, Signedness::Signed)?,
            b'u' => self.integer(width, size, 10, Signedness::Unsigned)?,
            b'o' => self.integer(width, size, 8, Signedness::Unsigned)?,
            b'x' | b'X' => self.integer(width, size, 16, Signedness::Unsigned)?,
            b'p' => self.integer(width, size_of::<Address>(), 16, Signedness::Unsigned)?,
            _ => None,
        };
        let Some(bytes) = stored else { return Ok(false) };
        if !is_suppressed {
            let target = self.target(&whole[..whole.len() - format.len()])?;
            self.vm.memory.write(target, &bytes)?;
            self.assigned += i32::from(conversion != b'n');
        }
        Ok(true)
    }

    fn target(&mut self, specifier: &[u8]) -> Result<Address> {
        let problem = match self.vm.next_argument(&mut self.targets)? {
            Some((_, Some(Kind::Scalar(_)))) => "is given a number; is an `&` missing?",
            Some((_, Some(Kind::Object))) => "is given an object",
            Some((bits, _)) => return Ok(Address(bits)),
            None => "has no argument",
        };
        let specifier = String::from_utf8_lossy(specifier);
        Err(fault(format!("signature mismatch: `%{specifier}` in the format needs a pointer, but {problem}")))
    }
}

fn low_bytes(value: u64, size: usize) -> Bytes {
    Bytes::from_slice(&value.to_le_bytes()[..size])
}

/// Reads the rest of `[^a-z]`, and tells for each byte whether it belongs.
fn take_set(format: &mut &[u8]) -> [bool; 256] {
    let is_inverted = take(format, b'^');
    // A `]` that comes first is a member.
    let length = format.iter().skip(1).position(|&byte| byte == b']').map_or(format.len(), |end| end + 1);
    let mut members = &format[..length];
    *format = format.get(length + 1..).unwrap_or_default();
    let mut set = [is_inverted; 256];
    loop {
        let (range, rest) = match *members {
            [low, b'-', high, ref rest @ ..] if low <= high => (low..=high, rest),
            [only, ref rest @ ..] => (only..=only, rest),
            [] => return set,
        };
        range.for_each(|byte| set[usize::from(byte)] = !is_inverted);
        members = rest;
    }
}
