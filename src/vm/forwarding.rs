//! What becomes of a message that found no method, in order:
//!
//! 1. `-forwardingTargetForSelector:` may name another receiver.
//! 2. `-methodSignatureForSelector:` may give a signature, for `-forwardInvocation:`.
//! 3. A category property's accessors may be synthesised.
//! 4. `-doesNotRecognizeSelector:` raises.

use super::dispatch::Target;
use super::dispatcher::RECEIVER;
use super::{Result, SignatureId, Vm};
use crate::memory::{Address, Id};
use crate::runtime::Selector;

/// How a receiver offers to handle a message.
pub(super) enum Claim {
    Target(Id),
    Signature(Id),
}

impl Vm {
    pub fn set_forward_handler(&mut self, handler: Address) {
        self.lookups.forward_handler = Some(handler).filter(|handler| !handler.is_null());
    }

    /// The next callee, or `None` if `window` holds the result.
    pub(super) fn forward(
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
        let claim = match property {
            Some(_) => self.claim_from_synthesis(receiver, selector)?,
            None => self.claim(receiver, selector, |_, _| Ok(true))?,
        };
        match (claim, property) {
            (Some(Claim::Target(other)), _) => {
                window[RECEIVER] = other.0;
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

    /// Like `claim`, where synthesis stands by. Then a target counts only if it responds.
    pub(super) fn claim_from_synthesis(&mut self, receiver: Id, selector: Selector) -> Result<Option<Claim>> {
        let (class, responds) =
            (self.class_of(receiver)?, |vm: &mut Self, target| vm.send(target, "respondsToSelector:", (selector,)));
        self.deciding(class, selector, |vm| vm.claim(receiver, selector, responds))
    }

    /// Asks `receiver` how it would forward.
    fn claim(
        &mut self,
        receiver: Id,
        selector: Selector,
        accepts_target: impl FnOnce(&mut Self, Id) -> Result<bool>,
    ) -> Result<Option<Claim>> {
        let target = self.send_if_implemented(receiver, "forwardingTargetForSelector:", selector)?.unwrap_or(Id::NIL);
        self.trace_step(selector, |vm| format!("-forwardingTargetForSelector: gave {}", vm.brief(target)));
        if !target.is_nil() && target != receiver && accepts_target(self, target)? {
            return Ok(Some(Claim::Target(target)));
        }
        let signature = self.send_if_implemented(receiver, "methodSignatureForSelector:", selector)?.and_then(Id::some);
        let answer = if signature.is_some() { "a signature" } else { "nil" };
        self.trace_step(selector, |_| format!("-methodSignatureForSelector: gave {answer}"));
        Ok(signature.map(Claim::Signature))
    }
}
