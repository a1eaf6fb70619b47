//! Checks on a string method's arguments, and the exceptions that Apple raises for bad ones.

use super::object::length;
use super::{Indices, Range};
use crate::memory::Id;
pub(super) use crate::vm::{INVALID_ARGUMENT, OUT_OF_RANGE};
use crate::vm::{Result, Unwind, Vm};

/// A message, as an exception's reason names it.
#[derive(Clone, Copy)]
pub(super) struct Call {
    pub receiver: Id,
    selector: &'static str,
    prefix: &'static str,
}

impl Call {
    #[inline(always)]
    pub fn plain(receiver: Id, selector: &'static str) -> Self {
        Self { receiver, selector, prefix: "" }
    }

    /// Apple begins about half of its reasons with three stars.
    #[inline(always)]
    pub fn starred(receiver: Id, selector: &'static str) -> Self {
        Self { receiver, selector, prefix: "*** " }
    }

    #[cold]
    pub fn raise(self, vm: &mut Vm, name: &str, problem: &str) -> Box<Unwind> {
        let sign = if vm.as_class(self.receiver).is_some() { '+' } else { '-' };
        self.raise_with(vm, name, |class| format!("{}{sign}[{class} {}]: {problem}", self.prefix, self.selector))
    }

    /// For a primitive that a subclass has left out.
    #[cold]
    pub fn abstract_method(self, vm: &mut Vm) -> Box<Unwind> {
        let selector = self.selector;
        self.raise_with(vm, INVALID_ARGUMENT, |class| {
            format!("*** -{selector} only defined for abstract class.  Define -[{class} {selector}]!")
        })
    }

    #[cold]
    pub fn abstract_initializer(self, vm: &mut Vm) -> Box<Unwind> {
        self.raise_with(vm, INVALID_ARGUMENT, |class| {
            let method = format!("*** initialization method -{}", self.selector);
            format!("{method} cannot be sent to an abstract object of class {class}: Create a concrete instance!")
        })
    }

    #[cold]
    pub fn immutable(self, vm: &mut Vm) -> Box<Unwind> {
        vm.raise(INVALID_ARGUMENT, format!("Attempt to mutate immutable object with {}", self.selector))
    }

    fn raise_with(self, vm: &mut Vm, name: &str, reason: impl FnOnce(&str) -> String) -> Box<Unwind> {
        match vm.class_of(self.receiver) {
            Ok(class) => {
                let reason = reason(&vm.runtime[class].name);
                vm.raise(name, reason)
            }
            Err(dead) => dead,
        }
    }

    #[inline(always)]
    pub fn require(self, vm: &mut Vm, argument: Id) -> Result<()> {
        if argument.is_nil() { Err(self.raise(vm, INVALID_ARGUMENT, "nil argument")) } else { Ok(()) }
    }

    /// `range`, which must lie inside the receiver.
    #[inline(always)]
    pub fn indices(self, vm: &mut Vm, range: Range) -> Result<Indices> {
        let length = length(vm, self.receiver)?;
        range.within(length).ok_or_else(|| self.out_of_bounds(vm, &format!("Range {range}"), length))
    }

    /// Like `indices`, for the methods whose reason gives no figures.
    #[inline(always)]
    pub fn indices_tersely(self, vm: &mut Vm, range: Range) -> Result<Indices> {
        range.within(length(vm, self.receiver)?).ok_or_else(|| self.out_of_bounds_tersely(vm))
    }

    #[cold]
    pub fn out_of_bounds(self, vm: &mut Vm, what: &str, length: usize) -> Box<Unwind> {
        self.raise(vm, OUT_OF_RANGE, &format!("{what} out of bounds; string length {length}"))
    }

    #[cold]
    pub fn out_of_bounds_tersely(self, vm: &mut Vm) -> Box<Unwind> {
        self.raise(vm, OUT_OF_RANGE, "Range or index out of bounds")
    }
}
