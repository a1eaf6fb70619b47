//! What becomes of a message that found no method, in order:
//!
//! 1. `-forwardingTargetForSelector:` may name another receiver.
//! 2. `-methodSignatureForSelector:` may give a signature, for `-forwardInvocation:`.
//! 3. A category property's accessors may be synthesised.
//! 4. `-doesNotRecognizeSelector:` raises.

use super::dispatch::Target;
use super::faults::stack_overflow;
use super::{Result, SignatureId, Unwind, Vm, fault};
use crate::diagnostics::closest;
use crate::memory::{Address, ClassId, Id, Region};
use crate::runtime::{MethodId, Selector};

/// More hops than this without reaching a method can only be a circle.
const MAX_HOPS: usize = 2_000;

/// The runtime's functions that pass any arguments on.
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

/// How a receiver offers to handle a message.
pub(super) enum Claim {
    Target(Id),
    Signature(Id),
}

/// The latest message that nobody understood, for the report if its exception is not caught.
#[derive(Default)]
struct Unrecognized(Option<(Id, ClassId, Selector)>);

impl Vm {
    pub fn set_forward_handler(&mut self, handler: Address) {
        self.lookups.forward_handler = Some(handler).filter(|handler| !handler.is_null());
    }

    /// Follows dispatchers until `window` has a real callee, or `None` if it holds the result already.
    pub(super) fn settle(
        &mut self,
        mut target: Target,
        site: SignatureId,
        window: &mut [u64],
    ) -> Result<Option<Target>> {
        for _ in 0..MAX_HOPS {
            let Target::Dispatch(dispatcher) = target else { return Ok(Some(target)) };
            if let Dispatcher::Closure(index) = dispatcher {
                return self.call_closure(index, site, window).map(|()| None);
            }
            let mut superclass = Id::NIL;
            if dispatcher == Dispatcher::Super {
                let objc_super = Address(window[0]);
                (window[0], superclass) = (self.memory.word(objc_super)?, Id(self.memory.word(objc_super.plus(8))?));
            }
            let (receiver, selector) = (Id(window[0]), Selector(window[1]));
            if receiver.is_nil() && dispatcher != Dispatcher::Method {
                window.fill(0);
                return Ok(None);
            }
            target = match dispatcher {
                Dispatcher::Message => {
                    self.trace_resend(receiver, selector)?;
                    self.message_target(receiver, selector, site)?
                }
                Dispatcher::Super => {
                    let class =
                        self.as_class(superclass).ok_or_else(|| fault("invalid pointer: `super_class` is no class"))?;
                    self.target_from(class, selector, site)?
                }
                Dispatcher::Method => {
                    let index = self.memory.handle_index(selector.address(), Region::Method);
                    let method = MethodId(index.ok_or_else(|| fault("invalid pointer: this is no Method"))? as u32);
                    window[1] = self.runtime[method].selector.0;
                    self.target(self.runtime[method].imp, site)?
                }
                Dispatcher::Forward | Dispatcher::Closure(_) => match self.forward(receiver, selector, site, window)? {
                    Some(next) => next,
                    None => return Ok(None),
                },
            };
        }
        Err(stack_overflow(&format!("`{}` is forwarded in a circle", self.runtime.selector_name(Selector(window[1])))))
    }

    fn forward(
        &mut self,
        receiver: Id,
        selector: Selector,
        site: SignatureId,
        window: &mut [u64],
    ) -> Result<Option<Target>> {
        if let Some(handler) = self.lookups.forward_handler {
            return self.target(handler, site).map(Some);
        }
        let class = self.receiver_class(receiver, selector)?;
        let property = self.synthesis_candidate(class, selector)?;
        match (self.claim(receiver, selector, property.is_some())?, property) {
            (Some(Claim::Target(other)), _) => {
                window[0] = other.0;
                self.trace_resend(other, selector)?;
                self.message_target(other, selector, site).map(Some)
            }
            (Some(Claim::Signature(signature)), _) => {
                self.trace_step(selector, |_| "sending -forwardInvocation:".to_owned());
                self.builtins.forward_invocation(self, signature, site, window).map(|()| None)
            }
            (None, Some(property)) => {
                let method = self.synthesize_for(class, property, selector)?;
                self.target(self.runtime[method].imp, site).map(Some)
            }
            (None, None) => {
                self.trace_step(selector, |_| "sending -doesNotRecognizeSelector:".to_owned());
                self.send_if_implemented::<()>(receiver, "doesNotRecognizeSelector:", selector)?;
                // Apple's runtime stops the program if that method returns.
                Err(self.unrecognized_selector(receiver, selector))
            }
        }
    }

    #[inline]
    fn trace_resend(&mut self, receiver: Id, selector: Selector) -> Result<()> {
        if self.tracer.is_none() {
            return Ok(());
        }
        self.receiver_class(receiver, selector).and_then(|class| self.trace_send(receiver, Some(class), selector))
    }

    /// Asks `receiver` how it would forward. If synthesis stands by, a target counts only if it responds.
    pub(super) fn claim(&mut self, receiver: Id, selector: Selector, has_rival: bool) -> Result<Option<Claim>> {
        let ask = |vm: &mut Self| {
            let target = vm.send_if_implemented::<Id>(receiver, "forwardingTargetForSelector:", selector)?;
            vm.trace_step(selector, |vm| {
                format!("-forwardingTargetForSelector: gave {}", vm.brief(target.unwrap_or(Id::NIL)))
            });
            if let Some(target) = target.and_then(Id::some).filter(|&target| target != receiver)
                && (!has_rival || vm.send(target, "respondsToSelector:", (selector,))?)
            {
                return Ok(Some(Claim::Target(target)));
            }
            let signature = vm.send_if_implemented::<Id>(receiver, "methodSignatureForSelector:", selector)?;
            let signature = signature.and_then(Id::some);
            let answer = if signature.is_some() { "a signature" } else { "nil" };
            vm.trace_step(selector, |_| format!("-methodSignatureForSelector: gave {answer}"));
            Ok(signature.map(Claim::Signature))
        };
        if !has_rival {
            return ask(self);
        }
        let class = self.class_of(receiver)?;
        self.deciding(class, selector, ask)
    }

    /// The exception of `-doesNotRecognizeSelector:`, in Apple's words.
    pub fn unrecognized_selector(&mut self, receiver: Id, selector: Selector) -> Box<Unwind> {
        let class = match self.receiver_class(receiver, selector) {
            Ok(class) => class,
            Err(error) => return error,
        };
        let title = self.runtime.method_title(class, selector);
        let noun = if self.runtime[class].is_metaclass { "class" } else { "instance" };
        let error = self
            .raise("NSInvalidArgumentException", format!("{title}: unrecognized selector sent to {noun} {receiver}"));
        if let super::Cause::Exception(exception) = error.cause {
            self.state::<Unrecognized>().0 = Some((exception, class, selector));
        }
        error
    }

    /// Why `exception`'s selector was not recognized, if that is what it is about.
    pub(super) fn unrecognized_notes(&mut self, exception: Id) -> Result<Vec<String>> {
        let Some((_, class, selector)) = self.state::<Unrecognized>().0.filter(|last| last.0 == exception) else {
            return Ok(Vec::new());
        };
        if let Some(reason) = self.why_not_synthesized(class, selector)? {
            return Ok(vec![reason]);
        }
        let other_side = self.runtime[class].partner;
        if self.lookup(other_side, selector)?.is_some() {
            let (title, kind) =
                (self.runtime.method_title(other_side, selector), self.runtime[other_side].is_metaclass);
            return Ok(vec![format!("there is {} method, {title}", if kind { "a class" } else { "an instance" })]);
        }
        let names = self.selector_names(class);
        let near = closest(&self.runtime.selector_name(selector), names.iter().map(|name| name.as_str()));
        Ok(near.map(|name| format!("did you mean `{name}`?")).into_iter().collect())
    }
}
