//! The storage of `NSData`. It lies in program memory, since `bytes` and `mutableBytes` point into it.

use smallvec::SmallVec;

use crate::memory::{Address, HostData, Id, Region};
use crate::native::strings::Range;
use crate::vm::{Owned, Result, Vm};

const IMMUTABLE_CLASS: &str = "NSConcreteData";
const MUTABLE_CLASS: &str = "NSConcreteMutableData";

crate::natives! {
    "-[NSData length]" => |vm: &mut Vm, data: Id| Ok(stored(vm, data).length),
    "-[NSData bytes]" => inner_pointer,
    "-[NSMutableData mutableBytes]" => inner_pointer,
    "-[NSData _setBytes:length:]" => set_bytes,
    "-[NSData _discardStorage]" => |vm: &mut Vm, data: Id| {
        vm.memory.free(stored(vm, data).block());
        Ok(())
    },
    "-[NSMutableData setLength:]" => |vm: &mut Vm, data: Id, length: u64| resize(vm, data, length).map(drop),
    "-[NSMutableData appendBytes:length:]" => append,
    "-[NSMutableData appendData:]" => |vm: &mut Vm, data: Id, other: Id| {
        let (start, length) = span(vm, other)?;
        append(vm, data, start, length)
    },
    "-[NSMutableData _spliceRange:bytes:length:]" => splice,
}

/// Up to this many bytes after an edit are moved, which keeps `bytes` where it was, as on a Mac.
/// With more, those before the edit move if they are fewer, so that a long buffer can serve as a queue.
const MOST_BYTES_MOVED: u64 = 16 * 1024;

/// The contents lie in a heap block, which may have spare room at either end.
#[derive(Clone, Copy, Default)]
struct Buffer {
    start: Address,
    length: u64,
    /// From `start` to the end of the block.
    capacity: u64,
    /// From the beginning of the block to `start`.
    headroom: u64,
}

impl HostData for Buffer {}

impl Buffer {
    fn block(self) -> Address {
        self.start.plus(self.headroom.wrapping_neg())
    }

    /// The same contents in a new block.
    fn moved(self, vm: &mut Vm, headroom: u64, capacity: u64) -> Result<Self> {
        let start = vm.memory.allocate(Region::Heap, headroom.saturating_add(capacity))?.plus(headroom);
        vm.memory.copy(start, self.start, self.length)?;
        vm.memory.free(self.block());
        Ok(Self { start, capacity, headroom, ..self })
    }

    /// New bytes are zero.
    fn resized_at_back(self, vm: &mut Vm, length: u64) -> Result<Self> {
        if length <= self.capacity {
            vm.memory.bytes_mut(self.start.plus(self.length), length.saturating_sub(self.length))?.fill(0);
            return Ok(Self { length, ..self });
        }
        // Near the memory limit there may be no room to spare.
        let roomy = self.moved(vm, 0, length.max(2 * self.capacity)).or_else(|_| self.moved(vm, 0, length))?;
        Ok(Self { length, ..roomy })
    }

    /// The first `kept` bytes follow the new start. What comes after them is for the caller to fill.
    fn resized_at_front(mut self, vm: &mut Vm, length: u64, kept: u64) -> Result<Self> {
        let growth = length.saturating_sub(self.length);
        if growth > self.headroom {
            self = self.moved(vm, length, self.capacity).or_else(|_| self.moved(vm, growth, self.capacity))?;
        }
        let headroom = self.headroom + self.length - length;
        let (start, capacity) = (self.block().plus(headroom), self.headroom + self.capacity - headroom);
        vm.memory.copy(start, self.start, kept)?;
        Ok(Self { start, length, capacity, headroom })
    }
}

/// An immutable `NSData` with a copy of `bytes`.
pub fn new_data(vm: &mut Vm, bytes: &[u8]) -> Result<Owned> {
    let data = vm.new_builtin(IMMUTABLE_CLASS, Buffer::default())?;
    let start = resize(vm, data.0, bytes.len() as u64)?;
    vm.memory.write(start, bytes)?;
    Ok(data)
}

/// A copy of the contents of any `NSData`; nothing for nil.
pub fn bytes_of(vm: &mut Vm, data: Id) -> Result<Vec<u8>> {
    contents(vm, data).map(<[u8]>::to_vec)
}

/// The contents of any `NSData`; nothing for nil.
pub(super) fn contents(vm: &mut Vm, data: Id) -> Result<&[u8]> {
    let (start, length) = span(vm, data)?;
    Ok(vm.memory.bytes(start, length)?)
}

/// Where the contents of any `NSData` lie, and their length.
pub(super) fn span(vm: &mut Vm, data: Id) -> Result<(Address, u64)> {
    match vm.memory.data::<Buffer>(data) {
        Some(buffer) => Ok((buffer.start, buffer.length)),
        None => Ok((vm.send(data, "bytes", ())?, vm.send(data, "length", ())?)),
    }
}

fn stored(vm: &Vm, data: Id) -> Buffer {
    vm.memory.data(data).copied().unwrap_or_default()
}

fn inner_pointer(vm: &mut Vm, data: Id) -> Result<Address> {
    vm.keep_until_drained(data)?;
    Ok(stored(vm, data).start)
}

/// Also gives what `+alloc` made its concrete class.
fn set_bytes(vm: &mut Vm, data: Id, bytes: Address, length: u64) -> Result<()> {
    let class = vm.class_of(data)?;
    for (public, concrete) in [("NSData", IMMUTABLE_CLASS), ("NSMutableData", MUTABLE_CLASS)] {
        if class == vm.builtin_class(public)? {
            let concrete = vm.builtin_class(concrete)?;
            vm.set_class(data, concrete)?;
        }
    }
    let start = resize(vm, data, length)?;
    Ok(vm.memory.copy(start, bytes, length)?)
}

/// New bytes are zero. Returns where the contents now start.
fn resize(vm: &mut Vm, data: Id, length: u64) -> Result<Address> {
    let resized = stored(vm, data).resized_at_back(vm, length)?;
    store(vm, data, resized)
}

/// Returns where the contents start.
fn store(vm: &mut Vm, data: Id, new: Buffer) -> Result<Address> {
    match vm.memory.data_mut(data) {
        Some(buffer) => *buffer = new,
        None => vm.memory.set_data(data, new)?,
    }
    Ok(new.start)
}

/// Like `resize`, for any `NSMutableData`.
fn resize_any(vm: &mut Vm, data: Id, length: u64) -> Result<Address> {
    if vm.memory.data::<Buffer>(data).is_some() {
        return resize(vm, data, length);
    }
    vm.send::<(), _>(data, "setLength:", (length,))?;
    vm.send(data, "mutableBytes", ())
}

fn append(vm: &mut Vm, data: Id, bytes: Address, length: u64) -> Result<()> {
    let end = span(vm, data)?.1 as usize;
    splice(vm, data, Range { location: end, length: 0 }, bytes, length)
}

/// Replaces the part of `range` that lies inside the data. NULL stands for zeros.
fn splice(vm: &mut Vm, data: Id, range: Range, bytes: Address, length: u64) -> Result<()> {
    // The bytes may be the data's own, which are about to move.
    let source = SmallVec::<[u8; 64]>::from_slice(vm.memory.bytes(bytes, if bytes.is_null() { 0 } else { length })?);
    let old_length = span(vm, data)?.1;
    let head = old_length.min(range.location as u64);
    let tail = (old_length - head).saturating_sub(range.length as u64);
    let new_length = length.saturating_add(head + tail);
    let start = match vm.memory.data::<Buffer>(data).copied() {
        Some(buffer) if tail > head.max(MOST_BYTES_MOVED) => {
            let resized = buffer.resized_at_front(vm, new_length, head)?;
            store(vm, data, resized)?
        }
        _ => move_tail(vm, data, tail, old_length, new_length)?,
    };
    let gap = vm.memory.bytes_mut(start.plus(head), length)?;
    if bytes.is_null() {
        gap.fill(0);
    } else {
        gap.copy_from_slice(&source);
    }
    Ok(())
}

/// Changes the length of any `NSMutableData`, whose last `tail` bytes stay its last. Returns where the contents start.
fn move_tail(vm: &mut Vm, data: Id, tail: u64, old_length: u64, new_length: u64) -> Result<Address> {
    let start = resize_any(vm, data, old_length.max(new_length))?;
    if new_length != old_length {
        vm.memory.copy(start.plus(new_length - tail), start.plus(old_length - tail), tail)?;
    }
    if new_length < old_length { resize_any(vm, data, new_length) } else { Ok(start) }
}
