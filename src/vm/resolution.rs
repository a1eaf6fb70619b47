//! The tries that a class gets before a message is forwarded: lookup, then its resolver.

use super::lookup::Outcome;
use super::{Hook, Result, Vm};
use crate::memory::{ClassId, Id};
use crate::runtime::{MethodId, Selector};

/// Who wants a method. That decides whether forwarding can be asked before a property is synthesised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asker {
    /// A message, which goes on to forwarding if there is no method.
    Send,
    /// `respondsToSelector:`, `methodForSelector:` or key-value coding, on this object.
    Receiver(Id),
    /// `class_respondsToSelector` or `class_getMethodImplementation`, which have no receiver.
    Class,
    /// `class_getInstanceMethod`, which also asks the resolver again each time, as Apple's does.
    Introspection,
}

impl Vm {
    /// The method that instances of `class` have for `selector`, after resolution and synthesis.
    pub fn find_method(&mut self, class: ClassId, selector: Selector, asker: Asker) -> Result<Option<MethodId>> {
        if self.lookups.deciding.contains(&(class, selector)) {
            return self.lookup(class, selector);
        }
        match self.lookups.by_selector.get(&selector).and_then(|cache| cache.outcomes.get(&class)) {
            Some(&Outcome::Found(method)) => return Ok(Some(method)),
            Some(Outcome::Unresolved) if asker != Asker::Introspection => {}
            _ => {
                let mut method = self.lookup(class, selector)?;
                if method.is_none() {
                    method = self.deciding(class, selector, |vm| vm.ask_resolver(class, selector))?;
                }
                self.remember(class, selector, method.map_or(Outcome::Unresolved, Outcome::Found));
                if method.is_some() {
                    return Ok(method);
                }
            }
        }

        let Some(property) = self.synthesis_candidate(class, selector)? else { return Ok(None) };
        if self.overrides(class, Hook::Forwarding)? {
            match asker {
                Asker::Send => return Ok(None),
                Asker::Receiver(receiver) if self.claim_from_synthesis(receiver, selector)?.is_some() => {
                    return Ok(None);
                }
                Asker::Receiver(_) => {}
                Asker::Class | Asker::Introspection => return self.synthesize(property, selector).map(Some),
            }
        }
        self.synthesize_for(class, property, selector).map(Some)
    }

    pub(super) fn remember(&mut self, class: ClassId, selector: Selector, outcome: Outcome) {
        self.lookups.by_selector.entry(selector).or_default().outcomes.insert(class, outcome);
    }

    /// Runs `ask`, during which this search finds only what has been written or added.
    pub(super) fn deciding<T>(&mut self, class: ClassId, selector: Selector, ask: impl FnOnce(&mut Self) -> T) -> T {
        self.lookups.deciding.push((class, selector));
        let answer = ask(self);
        let deciding = &mut self.lookups.deciding;
        if let Some(index) = deciding.iter().rposition(|&search| search == (class, selector)) {
            deciding.remove(index);
        }
        answer
    }

    /// Whether what a search finds now will hold until a method changes.
    #[inline(always)]
    pub(super) fn may_cache(&self) -> bool {
        self.lookups.deciding.is_empty()
    }

    fn ask_resolver(&mut self, class: ClassId, selector: Selector) -> Result<Option<MethodId>> {
        let question = if self.runtime[class].is_metaclass { "Class" } else { "Instance" };
        self.trace_step(selector, |_| format!("asking +resolve{question}Method:"));
        let method = self.send_resolvers(class, selector)?;
        self.trace_step(selector, |vm| match method {
            Some(method) => format!("resolved: {}", vm.method_origin(method)),
            None => "not resolved".to_owned(),
        });
        Ok(method)
    }

    fn send_resolvers(&mut self, class: ClassId, selector: Selector) -> Result<Option<MethodId>> {
        if self.runtime[class].is_metaclass {
            let class_object = self.runtime[self.runtime[class].partner].object;
            self.send_if_implemented::<bool>(class_object, "resolveClassMethod:", selector)?;
            if let Some(method) = self.lookup(class, selector)? {
                return Ok(Some(method));
            }
        }
        // A class is an instance of its metaclass, so Apple's runtime makes this try for it too.
        self.send_if_implemented::<bool>(self.runtime[class].object, "resolveInstanceMethod:", selector)?;
        self.lookup(class, selector)
    }

    /// Sends one of the runtime's own questions, which a root class need not understand.
    #[inline]
    pub(super) fn send_if_implemented<R: super::Value>(
        &mut self,
        receiver: Id,
        question: &'static str,
        about: Selector,
    ) -> Result<Option<R>> {
        let (selector, _) = super::IntoSelector::into_selector(question, self)?;
        if !self.implements(receiver, selector)? {
            return Ok(None);
        }
        self.send(receiver, question, (about,)).map(Some)
    }
}
