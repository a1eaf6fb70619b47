//! Pipes between the threads of one program. They lie in the interpreter, so the host never sees them.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use super::descriptor::{Channel, Descriptor, Descriptors, Outcome};
use super::errno::{self, Errno};
use crate::bytecode::Access;
use crate::memory::Address;
use crate::vm::{Result, Vm};

/// A writer never waits for room, so this is far more than a Mac's pipe holds.
const CAPACITY: usize = 64 << 20;

/// What the readers of every pipe wait on. It is the address of nothing.
const ANY_PIPE: u64 = u64::MAX;

crate::natives! {
    "pipe" => pipe,
    "_MOBJCAwaitInput" => await_input,
}

type Bytes = RefCell<VecDeque<u8>>;

/// The end that is written. Each end holds the other's part weakly, and so learns when that is closed.
pub(super) struct Inlet(Rc<Weak<Bytes>>);

/// The end that is read.
#[derive(Clone)]
pub(super) struct Outlet {
    bytes: Rc<Bytes>,
    inlet: Weak<Weak<Bytes>>,
}

impl Inlet {
    pub fn write(&self, bytes: &[u8]) -> Outcome<()> {
        let held = self.0.upgrade().ok_or(Errno::BROKEN_PIPE)?;
        if held.borrow().len() + bytes.len() > CAPACITY {
            return Err(Errno::NO_SPACE);
        }
        held.borrow_mut().extend(bytes);
        Ok(())
    }
}

impl Outlet {
    /// Lets other threads run until there is something to read or the inlet is closed.
    pub fn wait(&self, vm: &mut Vm) -> Result<()> {
        while self.bytes.borrow().is_empty() && self.inlet.strong_count() > 0 {
            vm.wait(ANY_PIPE, None, "a pipe to be written to or closed")?;
        }
        Ok(())
    }

    pub fn read(&self, input: &mut Vec<u8>, limit: usize) {
        let mut bytes = self.bytes.borrow_mut();
        let count = bytes.len().min(limit);
        input.extend(bytes.drain(..count));
    }
}

/// Makes waiting readers look again, after an inlet may have been written to or closed.
pub(super) fn wake_readers(vm: &mut Vm) {
    vm.wake(ANY_PIPE, usize::MAX);
}

fn pipe(vm: &mut Vm, numbers: Address) -> Result<i32> {
    let bytes = Rc::default();
    let inlet = Rc::new(Rc::downgrade(&bytes));
    let ends = [Channel::Outlet(Outlet { bytes, inlet: Rc::downgrade(&inlet) }), Channel::Inlet(Inlet(inlet))];
    for (end, offset) in ends.into_iter().zip([0, size_of::<i32>() as u64]) {
        match vm.state::<Descriptors>().add(Descriptor::shared(end)) {
            Ok(number) => _ = vm.memory.store(Access::I32, numbers.plus(offset), number as u64)?,
            Err(error) => return errno::fail(vm, error, -1),
        }
    }
    Ok(0)
}

/// Returns once a read of descriptor `number` would not have to wait for another thread.
fn await_input(vm: &mut Vm, number: i32) -> Result<()> {
    let Ok(shared) = vm.state::<Descriptors>().get(number) else { return Ok(()) };
    let outlet = match &*shared.borrow() {
        descriptor @ Descriptor { channel: Channel::Outlet(outlet), .. } if descriptor.unread().is_empty() => {
            outlet.clone()
        }
        _ => return Ok(()),
    };
    outlet.wait(vm)
}
