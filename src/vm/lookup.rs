//! Finding a method along the superclass chain, and keeping what was found true.

use rustc_hash::FxHashMap;

use super::dispatch::OpRef;
use super::faults::from_library;
use super::plain_classes::PlainClasses;
use super::{Hook, Result, Vm};
use crate::diagnostics::Name;
use crate::memory::{Address, ClassId, Id};
use crate::runtime::{Method, MethodId, MethodSource, Origin, Selector};

/// How far the search for a class's method has come.
#[derive(Clone, Copy)]
pub(super) enum Outcome {
    Found(MethodId),
    /// The resolver has been asked, and added nothing.
    Unresolved,
}

/// Everything remembered about one selector, so that a change to it costs only this.
#[derive(Default)]
pub(super) struct SelectorCache {
    pub outcomes: FxHashMap<ClassId, Outcome>,
    pub filled_sites: Vec<OpRef>,
}

impl SelectorCache {
    fn forget(self) {
        self.filled_sites.into_iter().for_each(OpRef::empty_site);
    }
}

#[derive(Default)]
pub(super) struct Lookups {
    pub by_selector: FxHashMap<Selector, SelectorCache>,
    /// Counts the changes to any method.
    pub epoch: u32,
    /// Counts the changes to the methods that `Hook` names.
    pub hook_epoch: u32,
    pub plain: PlainClasses,
    /// A bit for each `Hook` that some built-in object may no longer keep.
    pub tampered_hooks: u16,
    /// The program's replacement for all of forwarding.
    pub forward_handler: Option<Address>,
    /// The searches that are waiting for a resolver or for forwarding to answer.
    pub deciding: Vec<(ClassId, Selector)>,
    tagged_class: Option<ClassId>,
}

impl Lookups {
    pub fn note_change(&mut self) {
        self.epoch = self.epoch.wrapping_add(1);
    }

    fn note_change_of_hook(&mut self) {
        self.hook_epoch += 1;
        self.plain.forget();
    }
}

impl Vm {
    /// The class of a live object, as `object_getClass` gives it.
    #[inline]
    pub fn class_of(&mut self, object: Id) -> Result<ClassId> {
        match self.memory.class_of(object) {
            Some(class) => Ok(self.runtime.visible(class)),
            None => self.known_class_of(object).map_or_else(|| self.class_of_other(object), Ok),
        }
    }

    /// The class that decides what an object answers, if that takes no call to find.
    #[inline(always)]
    pub fn known_class_of(&self, object: Id) -> Option<ClassId> {
        if object.is_tagged() { self.lookups.tagged_class } else { self.memory.class_of(object) }
    }

    #[cold]
    fn class_of_other(&mut self, object: Id) -> Result<ClassId> {
        if !object.is_tagged() {
            return Err(self.not_an_object("using", object));
        }
        let class = self.builtin_class("__NSCFNumber")?;
        Ok(*self.lookups.tagged_class.insert(class))
    }

    pub(super) fn receiver_class(&mut self, receiver: Id, selector: Selector) -> Result<ClassId> {
        if self.memory.class_of(receiver).is_none() && !receiver.is_tagged() {
            return Err(self.not_a_receiver(receiver, selector));
        }
        let class = self.class_of(receiver)?;
        if self.runtime[class].origin == Origin::Disposed {
            let name = &self.runtime[class].name;
            return Err(super::fault(format!(
                "deallocated class: {name} has been disposed of, yet it or an instance is used"
            )));
        }
        Ok(class)
    }

    /// The class that a `Class` value stands for.
    #[inline]
    pub fn as_class(&self, object: Id) -> Option<ClassId> {
        self.memory.data::<ClassId>(object).copied()
    }

    /// Whether `object` is an instance of `class` or a subclass, without asking it. False for nil.
    pub fn is_kind_of(&mut self, object: Id, class: ClassId) -> Result<bool> {
        Ok(!object.is_nil() && self.class_of(object).map(|own| self.runtime.inherits(own, class))?)
    }

    /// The method that `class` itself has for `selector`.
    pub fn own_method(&mut self, class: ClassId, selector: Selector) -> Result<Option<MethodId>> {
        match self.runtime[class].loaded_method(selector) {
            None => self.library_method(class, selector),
            found => Ok(found),
        }
    }

    fn library_method(&mut self, id: ClassId, selector: Selector) -> Result<Option<MethodId>> {
        let class = &self.runtime[id];
        if class.origin != Origin::Library || class.library_methods.contains_key(&selector) {
            return Ok(class.library_methods.get(&selector).copied());
        }
        let fetched = self.library.method(&class.name, class.is_metaclass, &self.runtime.selector_name(selector));
        let Some(definition) = from_library(fetched)? else { return Ok(None) };
        let imp = self.method_imp(id, selector, definition.body)?;
        let source = MethodSource::Library(imp);
        let method =
            self.runtime.new_method(Method { class: id, selector, imp, encoding: definition.encoding, source });
        self.runtime[id].library_methods.insert(selector, method);
        Ok(Some(method))
    }

    /// The method of `class` or its nearest ancestor, leaving out synthesised accessors.
    /// Nothing is resolved: for that, see `find_method`.
    pub fn lookup(&mut self, class: ClassId, selector: Selector) -> Result<Option<MethodId>> {
        let mut next = Some(class);
        while let Some(class) = next {
            match self.own_method(class, selector)? {
                Some(method) if !self.runtime[method].is_synthesized() => return Ok(Some(method)),
                _ => next = self.runtime[class].superclass,
            }
        }
        Ok(None)
    }

    /// All the methods of `class` itself, in the order of `class_copyMethodList`.
    pub fn method_list(&mut self, class: ClassId) -> Result<Vec<MethodId>> {
        let mut methods: Vec<_> = self.runtime[class].methods.iter().rev().copied().collect();
        for name in self.library_selectors(class) {
            let selector = self.selector(&name)?;
            methods.extend(self.library_method(class, selector)?);
        }
        Ok(methods)
    }

    fn library_selectors(&mut self, class: ClassId) -> Vec<Name> {
        let class = &self.runtime[class];
        if class.origin == Origin::Library {
            self.library.selectors(&class.name, class.is_metaclass)
        } else {
            Vec::new()
        }
    }

    /// The name of every method that instances of `class` have.
    pub fn selector_names(&mut self, class: ClassId) -> Vec<Name> {
        let mut names = Vec::new();
        for class in self.runtime.ancestry(class).collect::<Vec<_>>() {
            let loaded = self.runtime[class].methods.iter();
            names.extend(loaded.map(|&method| self.runtime.selector_name(self.runtime[method].selector)));
            names.extend(self.library_selectors(class));
        }
        names
    }

    /// Adds `method` in front of any of its name, with effect at once.
    pub fn add_method(&mut self, method: Method) -> Result<MethodId> {
        self.memory.reserve(size_of::<Method>() as u64)?;
        let (class, selector) = (method.class, method.selector);
        let is_news = matches!(method.source, MethodSource::Added | MethodSource::Synthesized);
        let id = self.runtime.attach_method(method);
        if is_news {
            self.trace_change(class, Some(selector), |vm| format!("new method {}", vm.method_origin(id)));
            self.note_counting(class, selector);
        }
        self.note_override(class, selector);
        self.forget_selector(selector);
        Ok(id)
    }

    /// Swizzles `method`, with effect at once, and returns its previous IMP.
    pub fn set_implementation(&mut self, method: MethodId, imp: Address) -> Address {
        let (class, selector) = (self.runtime[method].class, self.runtime[method].selector);
        self.trace_change(class, Some(selector), |vm| {
            format!("{} is swizzled to {}", vm.runtime.method_title(class, selector), vm.imp_name(imp))
        });
        self.note_counting(class, selector);
        self.note_override(class, selector);
        self.forget_selector(selector);
        std::mem::replace(&mut self.runtime[method].imp, imp)
    }

    /// Changes whenever any method does. A built-in that remembers a lookup keeps this beside it.
    #[inline]
    pub fn method_epoch(&self) -> u32 {
        self.lookups.epoch
    }

    pub(super) fn forget_selector(&mut self, selector: Selector) {
        let name = self.runtime.selector_name(selector);
        // What a class resolves or forwards decides where its other selectors go.
        if name.starts_with("resolve") || Hook::Forwarding.selectors().contains(&name.as_str()) {
            return self.forget_lookups();
        }
        self.lookups.note_change();
        if Hook::is_watching(&name) {
            self.lookups.note_change_of_hook();
        }
        self.discard_hot_code_about(selector);
        self.lookups.by_selector.remove(&selector).into_iter().for_each(SelectorCache::forget);
    }

    /// Forgets every lookup, as after a change of superclass.
    pub fn forget_lookups(&mut self) {
        self.lookups.note_change();
        self.lookups.note_change_of_hook();
        self.discard_hot_code();
        std::mem::take(&mut self.lookups.by_selector).into_values().for_each(SelectorCache::forget);
    }
}
