//! `objc_msgSend` and its kin: functions that take any arguments and pass them on.

use super::dispatch::Target;
use super::faults::stack_overflow;
use super::{Result, SignatureId, Vm, fault};
use crate::memory::{Address, Id, Region};
use crate::runtime::{MethodId, Selector};

/// Where a window has the receiver and the selector.
pub(super) const RECEIVER: usize = 0;
const SELECTOR: usize = 1;

/// More hops than this without reaching a method can only be a circle.
const MAX_HOPS: usize = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dispatcher {
    Message,
    Super,
    Method,
    Forward,
    /// An embedder's or a built-in's closure, by its index.
    Closure(u32),
}

impl Dispatcher {
    pub fn name(self) -> &'static str {
        match self {
            Self::Message => "objc_msgSend",
            Self::Super => "objc_msgSendSuper",
            Self::Method => "method_invoke",
            Self::Forward => "_objc_msgForward",
            Self::Closure(_) => "a closure",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        let name = name.strip_suffix("_stret").or(name.strip_suffix("_fpret")).unwrap_or(name);
        [Self::Message, Self::Super, Self::Method, Self::Forward].into_iter().find(|known| known.name() == name)
    }
}

impl Vm {
    /// Follows dispatchers until `window` has a real callee, or `None` if it holds the result already.
    pub(super) fn settle(
        &mut self,
        mut target: Target,
        site: SignatureId,
        window: &mut [u64],
    ) -> Result<Option<Target>> {
        for _ in 0..MAX_HOPS {
            let Target::Dispatch(dispatcher) = target else { return Ok(Some(target)) };
            let Some(next) = self.hop(dispatcher, site, window)? else { return Ok(None) };
            target = next;
        }
        let name = self.runtime.selector_name(Selector(window[SELECTOR]));
        Err(stack_overflow(&format!("`{name}` is forwarded in a circle")))
    }

    #[inline(always)]
    fn hop(&mut self, dispatcher: Dispatcher, site: SignatureId, window: &mut [u64]) -> Result<Option<Target>> {
        let (receiver, selector) = (Id(window[RECEIVER]), Selector(window[SELECTOR]));
        match dispatcher {
            Dispatcher::Closure(index) => self.call_closure(index, site, window).map(|()| None),
            Dispatcher::Super => self.hop_to_super(site, window),
            Dispatcher::Method => self.hop_to_method(site, window).map(Some),
            _ if receiver.is_nil() => Ok(answer_for_nil(window)),
            Dispatcher::Message => {
                self.trace_resend(receiver, selector)?;
                self.message_target(receiver, selector, site).map(Some)
            }
            Dispatcher::Forward => self.forward(receiver, selector, site, window),
        }
    }

    /// In the receiver's place is the address of a `struct objc_super`.
    fn hop_to_super(&mut self, site: SignatureId, window: &mut [u64]) -> Result<Option<Target>> {
        let objc_super = Address(window[RECEIVER]);
        let (receiver, superclass) = (Id(self.memory.word(objc_super)?), Id(self.memory.word(objc_super.plus(8))?));
        if receiver.is_nil() {
            return Ok(answer_for_nil(window));
        }
        window[RECEIVER] = receiver.0;
        let class = self.as_class(superclass).ok_or_else(|| fault("invalid pointer: `super_class` is no class"))?;
        self.target_from(class, Selector(window[SELECTOR]), site).map(Some)
    }

    /// In the selector's place is a `Method`.
    fn hop_to_method(&mut self, site: SignatureId, window: &mut [u64]) -> Result<Target> {
        let index = self.memory.handle_index(Address(window[SELECTOR]), Region::Method);
        let method = MethodId(index.ok_or_else(|| fault("invalid pointer: this is no Method"))? as u32);
        window[SELECTOR] = self.runtime[method].selector.0;
        self.target(self.runtime[method].imp, site)
    }
}

fn answer_for_nil(window: &mut [u64]) -> Option<Target> {
    window.fill(0);
    None
}
