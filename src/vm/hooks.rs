//! The guard of every fast path that skips a send: has the class overridden the method?

use super::{Result, Vm};
use crate::memory::{ClassId, Id};
use crate::runtime::{KnownHooks, Origin, Selector};

macro_rules! hooks {
    ($($(#[$doc:meta])* $name:ident: $selectors:expr,)*) => {
        /// A group of methods that some fast path stands in for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Hook { $($(#[$doc])* $name),* }

        impl Hook {
            const ALL: &[Self] = &[$(Self::$name),*];

            pub(super) fn selectors(self) -> &'static [&'static str] {
                match self { $(Self::$name => &$selectors),* }
            }
        }
    };
}

hooks! {
    Dealloc: ["dealloc"],
    Counting: ["retain", "release"],
    /// Ask it of the metaclass.
    Allocation: ["allocWithZone:"],
    Forwarding: ["forwardingTargetForSelector:", "methodSignatureForSelector:"],
    Enumeration: ["countByEnumeratingWithState:objects:count:"],
    Stepping: ["nextObject", "count", "objectAtIndex:"],
    Equality: ["isEqual:", "hash"],
    /// Like `Equality`, for objects that are equal only to themselves.
    Identity: ["isEqual:", "hash"],
    Copying: ["copy", "copyWithZone:"],
    Description: ["description"],
    LocalizedDescription: ["descriptionWithLocale:"],
    Comparison: ["compare:"],
    Insertion: ["insertObject:atIndex:"],
    Unboxing: ["getValue:", "getValue:size:"],
    Class: ["class"],
    /// By `Literal`. Ask it of the metaclass.
    Literals: ["arrayWithObjects:count:", "dictionaryWithObjects:forKeys:count:"],
}

const _: () = assert!(Hook::ALL.len() <= u16::BITS as usize);

impl Hook {
    /// Whether the fast path does what the root class does, so that any library subclass counts too.
    fn stands_for_root(self) -> bool {
        matches!(
            self,
            Self::Dealloc | Self::Counting | Self::Allocation | Self::Forwarding | Self::Class | Self::Identity
        )
    }

    pub(super) fn is_watching(selector: &str) -> bool {
        Self::ALL.iter().any(|hook| hook.selectors().contains(&selector))
    }
}

impl Vm {
    /// Whether instances of `class` answer the hook's selectors with anything but the library's own code.
    #[inline(always)]
    pub fn overrides(&mut self, class: ClassId, hook: Hook) -> Result<bool> {
        let KnownHooks { epoch, kept, overridden } = self.runtime[class].hooks;
        match epoch == self.lookups.hook_epoch {
            true if kept & 1 << hook as u16 != 0 => Ok(false),
            true if overridden & 1 << hook as u16 != 0 => Ok(true),
            _ => self.examine_hook(class, hook),
        }
    }

    /// Whether `overrides` has already said no. It calls nothing.
    #[inline(always)]
    pub fn is_known_to_keep(&self, class: ClassId, hook: Hook) -> bool {
        let KnownHooks { epoch, kept, .. } = self.runtime[class].hooks;
        epoch == self.lookups.hook_epoch && kept & 1 << hook as u16 != 0
    }

    /// Like `is_known_to_keep`, for a tagged pointer or an object with a built-in class's host data.
    #[inline(always)]
    pub fn built_in_keeps(&self, object: Id, hook: Hook) -> bool {
        !self.may_have_replaced(hook) || {
            std::hint::cold_path();
            matches!(self.known_class_of(object), Some(class) if self.is_known_to_keep(class, hook))
        }
    }

    /// Whether the hook's methods could be the program's for any built-in object.
    #[inline(always)]
    pub fn may_have_replaced(&self, hook: Hook) -> bool {
        self.lookups.tampered_hooks & 1 << hook as u16 != 0
    }

    /// From now on each class must be asked about every hook.
    pub fn distrust_built_ins(&mut self) {
        self.lookups.tampered_hooks = u16::MAX;
    }

    /// Takes note that the program has given `class` a method for `selector`.
    pub(super) fn note_override(&mut self, class: ClassId, selector: Selector) {
        if self.runtime[class].origin == Origin::Library {
            let name = self.runtime.selector_name(selector);
            let hooks = Hook::ALL.iter().copied().filter(|hook| hook.selectors().contains(&name.as_str()));
            hooks.for_each(|hook| self.lookups.tampered_hooks |= 1 << hook as u16);
        }
    }

    /// An object decides at birth whether it is counted by message, so a later `retain` or `release` must tell the living.
    pub(super) fn note_counting(&mut self, class: ClassId, selector: Selector) {
        let is_counting = Hook::Counting.selectors().contains(&self.runtime.selector_name(selector).as_str());
        if !is_counting || self.runtime[class].origin == Origin::UnderConstruction {
            return;
        }
        let is_affected = |&object: &Id| {
            self.memory.retain_count(object).is_some()
                && self.memory.class_of(object).is_some_and(|own| self.runtime.inherits(own, class))
        };
        let living: Vec<_> = self.memory.allocations().map(|(address, _)| Id(address.0)).filter(is_affected).collect();
        living.into_iter().for_each(|object| self.count_by_message(object));
    }

    #[cold]
    fn examine_hook(&mut self, class: ClassId, hook: Hook) -> Result<bool> {
        let mut is_overridden = false;
        for name in hook.selectors() {
            let selector = self.selector(name)?;
            let method = self.lookup(class, selector)?;
            is_overridden |= method.is_none() && hook == Hook::Identity;
            if let Some(method) = method {
                let (method, runtime) = (&self.runtime[method], &self.runtime);
                let owner = &runtime[method.class];
                let owner = if owner.is_metaclass { &runtime[owner.partner] } else { owner };
                is_overridden |= !method.is_pristine() || hook.stands_for_root() && owner.superclass.is_some();
            }
        }
        let hooks = &mut self.runtime[class].hooks;
        if hooks.epoch != self.lookups.hook_epoch {
            *hooks = KnownHooks { epoch: self.lookups.hook_epoch, ..KnownHooks::default() };
        }
        hooks.kept |= u16::from(!is_overridden) << hook as u16;
        hooks.overridden |= u16::from(is_overridden) << hook as u16;
        Ok(is_overridden)
    }
}
