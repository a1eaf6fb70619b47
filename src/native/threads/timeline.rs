//! Objects that fall due at a time: the timers of dispatch and of each run loop.

use std::collections::BTreeMap;
use std::time::Instant;

use super::deadline::Deadline;
use crate::bytecode::Kind;
use crate::memory::{Hold, HostData, Id, MemoryError};
use crate::vm::{Owned, Result, Value, Vm};

crate::natives! {
    "+[_MOBJCTimeline timeline]" => |vm: &mut Vm| vm.new_builtin("_MOBJCTimeline", Timeline::default()),
    "-[_MOBJCTimeline add:at:]" => add,
    "-[_MOBJCTimeline cancel:]" => cancel,
    "-[_MOBJCTimeline nextTime]" => next_time,
    "-[_MOBJCTimeline count]" => |vm: &mut Vm, this: Id| Ok(timeline(vm, this)?.entries.len()),
    "-[_MOBJCTimeline takeDue]" => take_due,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Appointment {
    time: Deadline,
    serial: u64,
}

impl Value for Appointment {
    const KIND: Kind = Kind::Struct(16);

    fn read(slots: &[u64]) -> Self {
        Self { time: Deadline(slots[0]), serial: slots[1] }
    }

    fn write(self, slots: &mut [u64]) {
        slots[..2].copy_from_slice(&[self.time.0, self.serial]);
    }
}

#[derive(Default)]
struct Timeline {
    /// Each with the host's time before which it must not be taken, should the scheduler's clock run ahead.
    entries: BTreeMap<Appointment, (Id, Option<Instant>)>,
    serial: u64,
}

const ENTRY_BYTES: usize = 64;

impl HostData for Timeline {
    fn heap_bytes(&self) -> usize {
        self.entries.len() * ENTRY_BYTES
    }

    fn visit(&self, visit: &mut dyn FnMut(Id, Hold)) {
        self.entries.values().for_each(|&(object, _)| visit(object, Hold::Strong));
    }
}

fn timeline(vm: &mut Vm, this: Id) -> Result<&mut Timeline> {
    Ok(vm.memory.data_mut(this).ok_or(MemoryError::NotAnObject(this))?)
}

fn add(vm: &mut Vm, this: Id, object: Id, time: Deadline) -> Result<Appointment> {
    vm.memory.charge(ENTRY_BYTES as u64)?;
    let entry = (vm.retain(object)?, time.time_left(vm).and_then(|left| vm.host.steady_clock().checked_add(left)));
    let timeline = timeline(vm, this)?;
    timeline.serial += 1;
    let appointment = Appointment { time, serial: timeline.serial };
    timeline.entries.insert(appointment, entry);
    Ok(appointment)
}

fn cancel(vm: &mut Vm, this: Id, appointment: Appointment) -> Result<()> {
    timeline(vm, this)?.entries.remove(&appointment).map_or(Ok(()), |(object, _)| vm.release(object))
}

fn next_time(vm: &mut Vm, this: Id) -> Result<Deadline> {
    Ok(timeline(vm, this)?.entries.first_key_value().map_or(Deadline::FOREVER, |(first, _)| first.time))
}

fn take_due(vm: &mut Vm, this: Id) -> Result<Owned> {
    let is_due = next_time(vm, this)?.has_come(vm);
    let entries = &mut timeline(vm, this)?.entries;
    let Some((_, (object, earliest))) = is_due.then(|| entries.pop_first()).flatten() else {
        return Ok(Owned(Id::NIL));
    };
    earliest.map_or(Ok(()), |earliest| vm.await_host_time(earliest))?;
    Ok(Owned(object))
}
