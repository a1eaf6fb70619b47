//! Open files and standard streams, with their buffers. A `FILE` holds nothing but a descriptor's number.

use std::cell::RefCell;
use std::io::SeekFrom;
use std::rc::Rc;

use super::errno::{self, Errno};
use super::pipe::{self, Inlet, Outlet};
use crate::bytecode::Access;
use crate::host::{Host, OpenFile, OpenMode, Stream};
use crate::memory::Address;
use crate::vm::{Cause, Result, Vm};

pub(super) const EOF: i32 = -1;
pub(super) const STANDARD_INPUT: i32 = 0;
pub(super) const STANDARD_OUTPUT: i32 = 1;
pub(super) const STANDARD_ERROR: i32 = 2;

const BUFFER_SIZE: usize = 16 * 1024;
const MAX_OPEN: usize = 10_240;

pub(super) enum Channel {
    StandardInput,
    Standard(Stream),
    File(Box<dyn OpenFile>, OpenMode),
    Inlet(Inlet),
    Outlet(Outlet),
}

pub(super) struct Descriptor {
    pub channel: Channel,
    /// What was read from the channel. The program has taken the first `taken` bytes.
    input: Vec<u8>,
    taken: usize,
    /// What is yet to be written to a file. The host buffers the standard streams.
    output: Vec<u8>,
    pub is_unbuffered: bool,
    pub is_at_end: bool,
    pub has_failed: bool,
}

pub(super) type Outcome<T> = std::result::Result<T, Errno>;

/// Descriptors that `dup` made share one.
pub(super) type Shared = Rc<RefCell<Descriptor>>;

impl Descriptor {
    fn new(channel: Channel) -> Self {
        let (input, output) = (Vec::new(), Vec::new());
        Self { channel, input, taken: 0, output, is_unbuffered: false, is_at_end: false, has_failed: false }
    }

    pub fn shared(channel: Channel) -> Shared {
        Rc::new(RefCell::new(Self::new(channel)))
    }

    pub fn write(&mut self, host: &mut dyn Host, bytes: &[u8]) -> Outcome<()> {
        match &self.channel {
            Channel::Standard(stream) => host.write(*stream, bytes)?,
            Channel::Inlet(inlet) => inlet.write(bytes)?,
            Channel::File(_, mode) if mode.write => {
                if !self.input.is_empty() {
                    self.seek(SeekFrom::Current(0))?;
                }
                if self.output.len() + bytes.len() > BUFFER_SIZE {
                    return Ok(self.file()?.write_all(bytes)?);
                }
                self.output.extend_from_slice(bytes);
            }
            _ => return Err(Errno::BAD_DESCRIPTOR),
        }
        if self.is_unbuffered { self.flush(host) } else { Ok(()) }
    }

    pub fn flush(&mut self, host: &mut dyn Host) -> Outcome<()> {
        match self.channel {
            Channel::StandardInput | Channel::Inlet(_) | Channel::Outlet(_) => Ok(()),
            Channel::Standard(_) => Ok(host.flush()?),
            Channel::File(..) => self.file().map(drop),
        }
    }

    /// The file, with all output written.
    pub fn file(&mut self) -> Outcome<&mut dyn OpenFile> {
        let Channel::File(file, _) = &mut self.channel else { return Err(Errno::ILLEGAL_SEEK) };
        let written = file.write_all(&self.output);
        self.output.clear();
        Ok(written.map(|()| &mut **file)?)
    }

    pub fn seek(&mut self, target: SeekFrom) -> Outcome<u64> {
        let target = match target {
            SeekFrom::Current(offset) => SeekFrom::Current(offset.saturating_sub(self.unread().len() as i64)),
            absolute => absolute,
        };
        let position = self.file()?.seek(target)?;
        self.discard_input();
        self.is_at_end = false;
        Ok(position)
    }

    pub fn position(&mut self) -> Outcome<u64> {
        Ok(self.file()?.stream_position()?.saturating_sub(self.unread().len() as u64))
    }

    pub fn unread(&self) -> &[u8] {
        &self.input[self.taken..]
    }

    pub fn take(&mut self, count: usize) {
        self.taken += count;
    }

    pub fn put_back(&mut self, byte: u8) {
        match self.taken.checked_sub(1) {
            Some(place) => (self.input[place], self.taken) = (byte, place),
            None => self.input.insert(0, byte),
        }
        self.is_at_end = false;
    }

    pub fn discard_input(&mut self) {
        self.input.clear();
        self.taken = 0;
    }

    /// Adds to what is unread, from a file at most `limit` bytes, and says how many it added.
    pub fn read_more(&mut self, vm: &mut Vm, limit: usize) -> Result<Outcome<usize>> {
        if let Channel::Outlet(outlet) = &self.channel {
            outlet.wait(vm)?;
        }
        loop {
            vm.check_for_stop()?;
            match self.read_once(&mut *vm.host, limit) {
                Err(Errno::INTERRUPTED) => {}
                outcome => return Ok(outcome),
            }
        }
    }

    fn read_once(&mut self, host: &mut dyn Host, limit: usize) -> Outcome<usize> {
        self.input.drain(..std::mem::take(&mut self.taken));
        let before = self.input.len();
        match &self.channel {
            Channel::StandardInput => host.read_line(&mut self.input)?,
            Channel::Outlet(outlet) => outlet.read(&mut self.input, limit),
            Channel::File(_, mode) if mode.read => {
                let mut chunk = [0; BUFFER_SIZE];
                let count = self.file()?.read(&mut chunk[..limit.min(BUFFER_SIZE)])?;
                self.input.extend_from_slice(&chunk[..count]);
            }
            _ => return Err(Errno::BAD_DESCRIPTOR),
        }
        Ok(self.input.len() - before)
    }

    /// Reads ahead as a stream does. False at the end and after an error, which are noted.
    pub fn fill(&mut self, vm: &mut Vm) -> Result<bool> {
        match self.read_more(vm, BUFFER_SIZE)? {
            Ok(count) => Ok(count > 0),
            Err(error) => {
                self.has_failed = true;
                errno::fail(vm, error, false)
            }
        }
    }

    /// What is unread, which is nothing only at the end or after an error.
    #[inline]
    pub fn peek(&mut self, vm: &mut Vm) -> Result<&[u8]> {
        if self.unread().is_empty() && !self.fill(vm)? {
            self.is_at_end = !self.has_failed;
        }
        Ok(self.unread())
    }
}

impl Drop for Descriptor {
    fn drop(&mut self) {
        // Only `close` and `fflush` have anyone to tell of a failure.
        let _ = self.file();
    }
}

/// The open descriptors, by number.
pub(super) struct Descriptors(Vec<Option<Shared>>);

impl Default for Descriptors {
    fn default() -> Self {
        let standard = [Channel::StandardInput, Channel::Standard(Stream::Output), Channel::Standard(Stream::Error)];
        Self(standard.map(|channel| Some(Descriptor::shared(channel))).into())
    }
}

impl Descriptors {
    #[inline]
    pub fn get(&self, number: i32) -> Outcome<Shared> {
        self.0.get(number as usize).cloned().flatten().ok_or(Errno::BAD_DESCRIPTOR)
    }

    /// Gives `descriptor` the lowest free number.
    pub fn add(&mut self, descriptor: Shared) -> Outcome<i32> {
        let number = self.0.iter().position(Option::is_none).unwrap_or(self.0.len()) as i32;
        self.set(number, Some(descriptor)).map(|()| number).map_err(|_| Errno::TOO_MANY_FILES)
    }

    pub fn set(&mut self, number: i32, descriptor: Option<Shared>) -> Outcome<()> {
        let index = usize::try_from(number).ok().filter(|&index| index < MAX_OPEN).ok_or(Errno::BAD_DESCRIPTOR)?;
        self.0.resize(self.0.len().max(index + 1), None);
        self.0[index] = descriptor;
        Ok(())
    }

    pub fn all(&self) -> Vec<Shared> {
        self.0.iter().flatten().cloned().collect()
    }
}

/// The descriptor's number in a `FILE`.
#[inline]
pub(super) fn number_in(vm: &Vm, stream: Address) -> Result<i32> {
    Ok(vm.memory.load(Access::I32, stream)? as i32)
}

/// Does `job` on descriptor `number`. If that is not open or the job goes wrong, sets `errno` and returns `failure`.
#[inline]
pub(super) fn with<T>(
    vm: &mut Vm,
    number: i32,
    failure: T,
    job: impl FnOnce(&mut Vm, &mut Descriptor) -> Result<Outcome<T>>,
) -> Result<T> {
    let outcome = match vm.state::<Descriptors>().get(number) {
        Ok(shared) if matches!(shared.borrow().channel, Channel::Inlet(_) | Channel::Outlet(_)) => {
            let outcome = with_pipe(vm, &shared, job)?;
            return errno::or(vm, outcome, failure);
        }
        Ok(shared) => job(vm, &mut shared.borrow_mut())?,
        Err(error) => Err(error),
    };
    match outcome {
        // Whoever read the output has all they want, as `head` does.
        Err(Errno::BROKEN_PIPE) => Err(Cause::Exit(0).into()),
        outcome => errno::or(vm, outcome, failure),
    }
}

/// A reader may wait while other threads use `shared`, so it takes the descriptor out and leaves a stand-in.
#[cold]
fn with_pipe<T>(vm: &mut Vm, shared: &Shared, job: impl FnOnce(&mut Vm, &mut Descriptor) -> Result<T>) -> Result<T> {
    let mut descriptor = shared.borrow_mut();
    let Channel::Outlet(outlet) = &descriptor.channel else {
        pipe::wake_readers(vm);
        return job(vm, &mut descriptor);
    };
    let stand_in = Descriptor::new(Channel::Outlet(outlet.clone()));
    let mut taken = std::mem::replace(&mut *descriptor, stand_in);
    drop(descriptor);
    let outcome = job(vm, &mut taken);
    taken.input.extend_from_slice(shared.borrow().unread());
    shared.replace(taken);
    outcome
}

/// Like `with`, for a `FILE`.
#[inline]
pub(super) fn with_stream<T>(
    vm: &mut Vm,
    stream: Address,
    failure: T,
    job: impl FnOnce(&mut Vm, &mut Descriptor) -> Result<Outcome<T>>,
) -> Result<T> {
    with(vm, number_in(vm, stream)?, failure, job)
}
