//! The host stacks of threads, so that a thread can wait anywhere, even inside a built-in.

use std::ptr::NonNull;

use corosensei::stack::DefaultStack;
use corosensei::{Coroutine, CoroutineResult, Yielder};

use crate::vm::{Result, Vm};

/// Room for the deepest call-backs that are allowed. Only what is used takes memory.
const STACK_SIZE: usize = if cfg!(debug_assertions) { 64 << 20 } else { 16 << 20 };

/// The VM is handed over at every switch, since only the running thread may use it.
type Baton = NonNull<Vm>;

#[derive(Clone, Copy)]
pub(super) struct Suspender(NonNull<Yielder<Baton, Baton>>);

pub struct FiberStack(DefaultStack);

impl FiberStack {
    pub fn new() -> Option<Self> {
        DefaultStack::new(STACK_SIZE).ok().map(Self)
    }
}

pub struct Fiber(Coroutine<Baton, Baton, Result<()>>);

impl Fiber {
    pub fn new(stack: FiberStack, body: impl FnOnce(&mut Vm) -> Result<()> + 'static) -> Self {
        Self(Coroutine::with_stack(stack.0, |yielder, mut baton: Baton| {
            // SAFETY: the resumer's borrow is paused while this runs, and a VM with threads is boxed, so it never moves.
            let vm = unsafe { baton.as_mut() };
            vm.thread.suspender = Some(Suspender(NonNull::from(yielder)));
            body(vm)
        }))
    }

    /// Runs it until it waits, or until it ends with the result.
    pub fn resume(&mut self, vm: &mut Vm) -> Option<Result<()>> {
        match self.0.resume(NonNull::from(vm)) {
            CoroutineResult::Yield(_) => None,
            CoroutineResult::Return(outcome) => Some(outcome),
        }
    }

    /// Only once it has ended.
    pub fn into_stack(self) -> FiberStack {
        FiberStack(self.0.into_stack())
    }
}

impl Vm {
    /// Returns to the main thread until this one is resumed. The main thread itself gets `false`.
    pub(in crate::vm) fn suspend(&mut self) -> bool {
        let Some(Suspender(yielder)) = self.thread.suspender else { return false };
        // SAFETY: the yielder lives on the running fiber's own stack.
        unsafe { yielder.as_ref() }.suspend(NonNull::from(self));
        true
    }
}
