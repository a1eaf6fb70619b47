//! The exceptions that collections raise, in Apple's words.

use std::fmt::Display;

use crate::memory::Id;
use crate::native::strings::{self, Range};
use crate::runtime::{Origin, Selector};
pub(super) use crate::vm::{INVALID_ARGUMENT, OUT_OF_RANGE};
use crate::vm::{Result, Unwind, Vm};

crate::natives! {
    "_MOBJCCheckIndex" => |vm: &mut Vm, receiver: Id, selector: Selector, index: usize, count: usize| {
        if index < count { Ok(()) } else { Err(Message(receiver, selector).bad_index(vm, index, count)) }
    },
    "_MOBJCCheckRange" => |vm: &mut Vm, receiver: Id, selector: Selector, range: Range, count: usize| {
        Message(receiver, selector).check_range(vm, range, count).map(drop)
    },
    "_MOBJCCheckArgument" => |vm: &mut Vm, receiver: Id, selector: Selector, argument: Id, role: Id| {
        let Some(role) = argument.is_nil().then(|| strings::text(vm, role)) else { return Ok(()) };
        Message(receiver, selector).check_argument(vm, argument, &role?)
    },
    "_MOBJCRefuse" => |vm: &mut Vm, receiver: Id, selector: Selector, name: Id, detail: Id| -> Result<()> {
        let (name, detail) = (strings::text(vm, name)?, strings::text(vm, detail)?);
        Err(Message(receiver, selector).refuse(vm, &name, detail))
    },
    "_MOBJCMissingPrimitive" => |vm: &mut Vm, receiver: Id, selector: Selector| -> Result<()> {
        Err(Message(receiver, selector).missing_primitive(vm))
    },
}

/// The receiver and selector of a call that may be refused.
#[derive(Clone, Copy)]
pub struct Message(pub Id, pub Selector);

impl Message {
    /// Names the method by the library's class that has it, though a subclass may have passed the call on.
    fn title(self, vm: &mut Vm) -> Result<String> {
        let own = vm.class_of(self.0)?;
        let builtin = vm.runtime.ancestry(own).find(|&class| vm.runtime[class].origin == Origin::Library);
        let method = vm.lookup(builtin.unwrap_or(own), self.1)?;
        Ok(vm.runtime.method_title(method.map_or(own, |method| vm.runtime[method].class), self.1).to_string())
    }

    #[cold]
    pub fn refuse(self, vm: &mut Vm, name: &str, detail: impl Display) -> Box<Unwind> {
        match self.title(vm) {
            Ok(title) => vm.raise(name, format!("*** {title}: {detail}")),
            Err(error) => error,
        }
    }

    #[cold]
    pub fn bad_index(self, vm: &mut Vm, index: usize, count: usize) -> Box<Unwind> {
        self.refuse(vm, OUT_OF_RANGE, format!("index {index} beyond {}", bounds(count)))
    }

    #[cold]
    pub fn missing_primitive(self, vm: &mut Vm) -> Box<Unwind> {
        match vm.class_of(self.0).map(|class| vm.runtime.method_title(class, self.1)) {
            Ok(own) => {
                self.refuse(vm, INVALID_ARGUMENT, format!("method only defined for abstract class.  Define {own}!"))
            }
            Err(error) => error,
        }
    }

    #[inline]
    pub fn check_range(self, vm: &mut Vm, range: Range, count: usize) -> Result<std::ops::Range<usize>> {
        let refuse = || self.refuse(vm, OUT_OF_RANGE, format!("range {range} extends beyond {}", bounds(count)));
        range.within(count).ok_or_else(refuse)
    }

    /// `role` is what the argument is called: "key", say.
    #[inline(always)]
    pub fn check_argument(self, vm: &mut Vm, argument: Id, role: &str) -> Result<()> {
        if argument.is_nil() { Err(self.nil_argument(vm, role)) } else { Ok(()) }
    }

    #[cold]
    fn nil_argument(self, vm: &mut Vm, role: &str) -> Box<Unwind> {
        self.refuse(vm, INVALID_ARGUMENT, format!("{role} cannot be nil"))
    }
}

fn bounds(count: usize) -> String {
    count.checked_sub(1).map_or_else(|| "bounds for empty array".into(), |last| format!("bounds [0 .. {last}]"))
}

/// The error for a collection that has no storage: it was never initialised, or has died in a call-back.
#[cold]
pub fn no_storage(vm: &mut Vm, collection: Id) -> Box<Unwind> {
    match vm.class_of(collection) {
        Ok(class) => {
            let reason = format!("*** method sent to an uninitialized {} object", vm.runtime[class].name);
            vm.raise(INVALID_ARGUMENT, reason)
        }
        Err(dead) => dead,
    }
}
