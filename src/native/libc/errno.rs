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
    pub const INTERRUPTED: Self = Self(4);
    pub const INPUT_OUTPUT: Self = Self(5);
    pub const BAD_DESCRIPTOR: Self = Self(9);
    pub const NO_MEMORY: Self = Self(12);
    pub const DENIED: Self = Self(13);
    pub const BAD_ADDRESS: Self = Self(14);
    pub const BUSY: Self = Self(16);
    pub const EXISTS: Self = Self(17);
    pub const CROSSES_DEVICES: Self = Self(18);
    pub const NOT_A_DIRECTORY: Self = Self(20);
    pub const IS_A_DIRECTORY: Self = Self(21);
    pub const INVALID: Self = Self(22);
    pub const TOO_MANY_FILES: Self = Self(24);
    pub const FILE_TOO_LARGE: Self = Self(27);
    pub const NO_SPACE: Self = Self(28);
    pub const ILLEGAL_SEEK: Self = Self(29);
    pub const READ_ONLY: Self = Self(30);
    pub const BROKEN_PIPE: Self = Self(32);
    pub const RANGE: Self = Self(34);
    pub const UNSUPPORTED: Self = Self(45);
    pub const NAME_TOO_LONG: Self = Self(63);
    pub const NOT_EMPTY: Self = Self(66);
    pub const OVERFLOW: Self = Self(84);
}

impl From<io::Error> for Errno {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound => Self::NOT_FOUND,
            ErrorKind::Interrupted => Self::INTERRUPTED,
            ErrorKind::OutOfMemory => Self::NO_MEMORY,
            ErrorKind::PermissionDenied => Self::DENIED,
            ErrorKind::ResourceBusy => Self::BUSY,
            ErrorKind::AlreadyExists => Self::EXISTS,
            ErrorKind::CrossesDevices => Self::CROSSES_DEVICES,
            ErrorKind::NotADirectory => Self::NOT_A_DIRECTORY,
            ErrorKind::IsADirectory => Self::IS_A_DIRECTORY,
            ErrorKind::InvalidInput => Self::INVALID,
            ErrorKind::FileTooLarge => Self::FILE_TOO_LARGE,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::NO_SPACE,
            ErrorKind::NotSeekable => Self::ILLEGAL_SEEK,
            ErrorKind::ReadOnlyFilesystem => Self::READ_ONLY,
            ErrorKind::BrokenPipe => Self::BROKEN_PIPE,
            ErrorKind::Unsupported => Self::UNSUPPORTED,
            ErrorKind::InvalidFilename => Self::NAME_TOO_LONG,
            ErrorKind::DirectoryNotEmpty => Self::NOT_EMPTY,
            _ => Self::INPUT_OUTPUT,
        }
    }
}

/// Each thread has an `errno` of its own.
#[derive(Default)]
struct Locations(FxHashMap<ThreadId, Address>);

fn location(vm: &mut Vm) -> Result<Address> {
    let thread = vm.current_thread();
    if let Some(&known) = vm.state::<Locations>().0.get(&thread) {
        return Ok(known);
    }
    let location = vm.memory.allocate(Region::Global, size_of::<i32>() as u64)?;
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
