//! `errno`, with Apple's numbers whatever the host's are.

use std::io::{self, ErrorKind};

use rustc_hash::FxHashMap;

use crate::bytecode::Access;
use crate::memory::{Address, Region};
use crate::vm::{Result, ThreadId, Vm};

crate::natives! {
    "__error" => location,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Errno(pub i32);

impl Errno {
    pub const NOT_FOUND: Self = Self(2);
    pub const BAD_DESCRIPTOR: Self = Self(9);
    pub const NO_MEMORY: Self = Self(12);
    pub const DENIED: Self = Self(13);
    pub const BAD_ADDRESS: Self = Self(14);
    pub const NOT_A_DIRECTORY: Self = Self(20);
    pub const INVALID: Self = Self(22);
    pub const TOO_MANY_FILES: Self = Self(24);
    pub const ILLEGAL_SEEK: Self = Self(29);
    pub const BROKEN_PIPE: Self = Self(32);
    pub const RANGE: Self = Self(34);
    pub const OVERFLOW: Self = Self(84);
}

impl From<io::Error> for Errno {
    fn from(error: io::Error) -> Self {
        Self(match error.kind() {
            ErrorKind::NotFound => 2,
            ErrorKind::Interrupted => 4,
            ErrorKind::OutOfMemory => 12,
            ErrorKind::PermissionDenied => 13,
            ErrorKind::ResourceBusy => 16,
            ErrorKind::AlreadyExists => 17,
            ErrorKind::CrossesDevices => 18,
            ErrorKind::NotADirectory => 20,
            ErrorKind::IsADirectory => 21,
            ErrorKind::InvalidInput => 22,
            ErrorKind::FileTooLarge => 27,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => 28,
            ErrorKind::NotSeekable => 29,
            ErrorKind::ReadOnlyFilesystem => 30,
            ErrorKind::BrokenPipe => 32,
            ErrorKind::Unsupported => 45,
            ErrorKind::InvalidFilename => 63,
            ErrorKind::DirectoryNotEmpty => 66,
            _ => 5,
        })
    }
}

#[derive(Default)]
struct Locations(FxHashMap<ThreadId, Address>);

fn location(vm: &mut Vm) -> Result<Address> {
    let thread = vm.current_thread();
    if let Some(&known) = vm.state::<Locations>().0.get(&thread) {
        return Ok(known);
    }
    let location = vm.memory.allocate(Region::Global, 4)?;
    vm.state::<Locations>().0.insert(thread, location);
    Ok(location)
}

/// Sets `errno` and returns `failure`.
#[cold]
pub fn fail<T>(vm: &mut Vm, error: impl Into<Errno>, failure: T) -> Result<T> {
    let location = location(vm)?;
    vm.memory.store(Access::I32, location, error.into().0 as u64)?;
    Ok(failure)
}

/// The value of `outcome`, or `failure` with `errno` set.
pub fn or<T>(vm: &mut Vm, outcome: std::result::Result<T, impl Into<Errno>>, failure: T) -> Result<T> {
    outcome.or_else(|error| fail(vm, error, failure))
}

/// C's usual answer: 0, or -1 with `errno` set.
pub fn status(vm: &mut Vm, outcome: std::result::Result<(), impl Into<Errno>>) -> Result<i32> {
    or(vm, outcome.map(|()| 0), -1)
}
