//! Throwing, and the report when nothing catches.

use super::dispatch::{OpRef, Role};
use super::unwind::Prospect;
use super::{Cause, Owned, Result, Unwind, Vm};
use crate::diagnostics::{Failure, Frame, Span};
use crate::memory::Id;

/// The names of the exceptions that built-ins raise most.
pub const INVALID_ARGUMENT: &str = "NSInvalidArgumentException";
pub const OUT_OF_RANGE: &str = "NSRangeException";

/// An exception remembers this many frames, so that throwing from deep down stays cheap.
const EXCEPTION_TRAIL: usize = 256;
/// How many exceptions can be on their way at once and keep their backtraces.
const IN_FLIGHT: usize = 8;

impl Vm {
    /// Throws `object`, which the pool keeps alive.
    pub fn throw(&mut self, object: Id) -> Box<Unwind> {
        match self.retain(object).and_then(|object| self.autorelease(object)) {
            Ok(object) => Cause::Exception(object).into(),
            Err(error) => error,
        }
    }

    /// Throws a new `NSException`.
    #[cold]
    pub fn raise(&mut self, name: &str, reason: impl AsRef<str>) -> Box<Unwind> {
        self.new_exception(name, reason.as_ref()).map_or_else(|error| error, |object| Cause::Exception(object).into())
    }

    fn new_exception(&mut self, name: &str, reason: &str) -> Result<Id> {
        let Owned(name) = self.builtins.new_string(self, name)?;
        let Owned(reason) = self.builtins.new_string(self, reason)?;
        let arguments = (self.autorelease(name)?, self.autorelease(reason)?, Id::NIL);
        let class = self.builtin_class_object("NSException")?;
        self.send(class, "exceptionWithName:reason:userInfo:", arguments)
    }

    /// Takes up again the exception that a landing pad received.
    pub(super) fn rethrow(&mut self, object: Id) -> Box<Unwind> {
        let landed = self.landed_index(object).and_then(|index| self.thread.landed.remove(index));
        landed.unwrap_or_else(|| Cause::Exception(object).into())
    }

    pub(super) fn keep_for_rethrow(&mut self, unwind: Box<Unwind>) {
        if self.thread.landed.len() == IN_FLIGHT {
            self.thread.landed.pop_front();
        }
        self.thread.landed.push_back(unwind);
    }

    /// Records where `unwind` began, and looks ahead for a `@catch`. Call it while the frames are intact.
    pub(super) fn locate(&mut self, unwind: &mut Unwind) {
        if let Cause::Memory(error) = unwind.cause {
            unwind.cause = self.explain(error).cause;
        }
        let is_exception = matches!(unwind.cause, Cause::Exception(_));
        if unwind.prospect == Prospect::Unknown {
            let catches = |op: OpRef| op.handler().is_some_and(|handler| handler.catches);
            let is_caught = is_exception && self.thread.calls().any(catches);
            unwind.prospect = if is_caught { Prospect::Caught } else { Prospect::Uncaught };
        }
        let length = if unwind.prospect == Prospect::Caught { EXCEPTION_TRAIL } else { usize::MAX };
        unwind.trail.get_or_insert_with(|| self.thread.calls().take(length).collect());
    }

    /// The calls in progress, innermost first.
    pub fn backtrace(&self) -> Vec<Frame> {
        frames(self.thread.calls())
    }

    /// Where `exception` was thrown, if it was caught lately.
    pub fn throw_site(&self, exception: Id) -> Option<Vec<Frame>> {
        let unwind = &self.thread.landed[self.landed_index(exception)?];
        Some(frames(unwind.trail.iter().flatten().copied()))
    }

    fn landed_index(&self, exception: Id) -> Option<usize> {
        self.thread
            .landed
            .iter()
            .rposition(|unwind| matches!(unwind.cause, Cause::Exception(thrown) if thrown == exception))
    }

    /// The report for what stopped the program; `None` for an exit or an interruption.
    pub fn failure(&mut self, unwind: &Unwind) -> Option<Failure> {
        let (headline, notes) = match &unwind.cause {
            Cause::Exception(object) => self.describe_uncaught(*object),
            Cause::Fault { headline, notes } => (headline.clone(), notes.clone()),
            Cause::Memory(error) => return self.failure(&self.explain(*error)),
            Cause::Exit(_) | Cause::Interrupted => return None,
        };
        let native = unwind.native.clone().map(|function| Frame { function, span: Span::default() });
        let backtrace = native.into_iter().chain(frames(unwind.trail.iter().flatten().copied())).collect();
        Some(Failure { headline, notes, backtrace })
    }

    fn describe_uncaught(&mut self, exception: Id) -> (String, Vec<String>) {
        let described = self.call_library::<Id, _>("_MOBJCDescribeUncaught", (exception,));
        let text = described.and_then(|text| self.builtins.text(self, text));
        let text = text.unwrap_or_else(|_| format!("{exception}, which cannot describe itself"));
        (format!("uncaught exception {text}"), self.unrecognized_notes(exception).unwrap_or_default())
    }
}

/// The backtrace of `calls`, in which an inlined function has a frame and the VM's glue has none.
pub(super) fn frames(calls: impl Iterator<Item = OpRef>) -> Vec<Frame> {
    let shown = calls.filter(|op| op.code().role != Role::Glue);
    let mut frames = Vec::new();
    for op in shown {
        let code = op.code();
        frames.extend(code.function.places_at(op.label()).map(|(name, span)| Frame { function: name.clone(), span }));
    }
    frames
}
