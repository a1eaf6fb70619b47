//! Finding the declaration of a method or property, given the static type of the receiver.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::hierarchy::Question;
use super::{Class, MemberKey, Method, Owner, Property};
use crate::diagnostics::Name;
use crate::sema::Sema;
use crate::types::ObjectType;

impl Sema {
    /// Asks everything that can declare a member for this type, nearest first.
    pub(in crate::sema) fn search<T>(
        &mut self,
        object: &ObjectType,
        ask: impl FnMut(&mut Self, &Owner) -> Option<T>,
    ) -> Option<T> {
        self.search_for(None, object, ask)
    }

    fn search_for<T>(
        &mut self,
        question: Option<&Question>,
        object: &ObjectType,
        mut ask: impl FnMut(&mut Self, &Owner) -> Option<T>,
    ) -> Option<T> {
        let in_classes = object.class_name().and_then(|class| {
            self.walk(question, class, |sema, class| {
                ask(sema, &Owner::Class(class.name.clone())).or_else(|| {
                    let added = sema.classes.adopted.get(&class.name).into_iter().flatten();
                    let adopted: Vec<_> = class.protocols.iter().chain(added).cloned().collect();
                    sema.search_protocols(&adopted, &mut ask)
                })
            })
        });
        in_classes.or_else(|| self.search_protocols(&object.protocols, &mut ask))
    }

    /// Asks each of these protocols and then those that it inherits, once each.
    fn search_protocols<T>(
        &mut self,
        protocols: &[Name],
        ask: &mut impl FnMut(&mut Self, &Owner) -> Option<T>,
    ) -> Option<T> {
        let mut seen = FxHashSet::default();
        let mut waiting: Vec<_> = protocols.iter().rev().cloned().collect();
        while let Some(name) = waiting.pop() {
            if !seen.insert(name.clone()) {
                continue;
            }
            match self.program_protocol(&name) {
                Some(protocol) => waiting.extend(protocol.inherited.iter().rev().cloned()),
                None => waiting.extend(
                    self.import_protocol_parents(&name).iter().flat_map(|parents| parents.iter().rev()).cloned(),
                ),
            }
            if let Some(answer) = ask(self, &Owner::Protocol(name)) {
                return Some(answer);
            }
        }
        None
    }

    pub(super) fn with_inherited(&mut self, protocols: &[Name]) -> Vec<Name> {
        let mut all = Vec::new();
        self.search_protocols(protocols, &mut |_, (Owner::Protocol(name) | Owner::Class(name))| {
            all.push(name.clone());
            None::<()>
        });
        all
    }

    /// A class or protocol of the program hides the library's of the same name, with all its members.
    pub(in crate::sema) fn is_library_owner(&self, owner: &Owner) -> bool {
        match owner {
            Owner::Class(name) => self.program_class(name).is_none(),
            Owner::Protocol(name) => self.program_protocol(name).is_none(),
        }
    }

    pub(super) fn own_method(&mut self, key: &MemberKey) -> Option<Rc<Method>> {
        let declared = self.classes.methods.get(key).cloned();
        declared.or_else(|| self.is_library_owner(&key.owner).then(|| self.import_method(key))?)
    }

    pub(super) fn own_property(&mut self, key: &MemberKey) -> Option<Rc<Property>> {
        let declared = self.classes.properties.get(key).cloned();
        declared.or_else(|| self.is_library_owner(&key.owner).then(|| self.import_property(key))?)
    }

    pub(in crate::sema) fn find_method(
        &mut self,
        object: &ObjectType,
        is_class: bool,
        selector: &Name,
    ) -> Option<Rc<Method>> {
        // Most private methods have a name of their own, which need not be looked for all the way up.
        let is_known = self.classes.signatures.get(&(is_class, selector.clone())).is_some();
        if !is_known && self.library.owners(is_class, selector).next().is_none() {
            return None;
        }
        let question = Question::Method(is_class, selector.clone());
        self.search_for(Some(&question), object, |sema, owner| sema.own_method(&owner.member(is_class, selector)))
    }

    pub(super) fn find_property(&mut self, object: &ObjectType, is_class: bool, name: &Name) -> Option<Rc<Property>> {
        let question = Question::Property(is_class, name.clone());
        self.search_for(Some(&question), object, |sema, owner| sema.own_property(&owner.member(is_class, name)))
    }

    /// Every method with this selector, whoever declares it: the program's first.
    pub(super) fn methods_named(&mut self, is_class: bool, selector: &Name) -> Vec<Rc<Method>> {
        let mut methods = self.classes.signatures.get(&(is_class, selector.clone())).cloned().unwrap_or_default();
        // The root class's version stands for the many that override it.
        match self.find_method(&ObjectType::instance_of("NSObject"), is_class, selector) {
            Some(universal) => methods.push(universal),
            None => methods.extend(self.import_methods_named(is_class, selector)),
        }
        methods
    }

    /// An instance property that the program itself gives to `class` or an ancestor.
    pub(in crate::sema) fn program_property(&self, class: &str, name: &str) -> Option<&Rc<Property>> {
        let key = |class: &Rc<Class>| Owner::Class(class.name.clone()).member(false, &name.into());
        self.program_ancestry(class).find_map(|class| self.classes.properties.get(&key(class)))
    }

    pub(in crate::sema) fn declares_property(&self, class: &str, name: &str) -> bool {
        self.program_property(class, name).is_some()
    }

    /// A selector that the program gives to `class`, and whose first part is `word`. It is for reports.
    pub(in crate::sema) fn method_starting(&self, class: &Name, word: &str) -> Option<Name> {
        let owner = self.may_suggest().then(|| Owner::Class(class.clone()))?;
        let own = self.classes.methods.iter().map(|(key, _)| key).filter(|key| key.owner == owner);
        own.map(|key| &key.name).filter(|selector| selector.split(':').next() == Some(word)).min().cloned()
    }

    /// The selectors that this type declares. It takes long, and is for suggestions and completion.
    pub(in crate::sema) fn selectors_of(&mut self, object: &ObjectType, is_class: bool) -> Vec<Name> {
        let owners = self.owners_of(object);
        let declared = self.classes.methods.iter().map(|(key, _)| key);
        let declared =
            declared.filter(|key| key.is_class == is_class && owners.contains(&key.owner)).map(|key| key.name.clone());
        let library = owners.iter().filter(|owner| self.is_library_owner(owner));
        declared.chain(library.flat_map(|owner| self.library_selectors(owner, is_class))).collect()
    }

    /// What can follow a dot on this type. It takes long, and is for suggestions and completion.
    pub(in crate::sema) fn properties_of(&mut self, object: &ObjectType, is_class: bool) -> Vec<Name> {
        let owners = self.owners_of(object);
        let declared = self.classes.properties.iter().map(|(key, _)| key);
        let declared =
            declared.filter(|key| key.is_class == is_class && owners.contains(&key.owner)).map(|key| key.name.clone());
        let library = owners.iter().filter(|owner| self.is_library_owner(owner));
        declared.chain(library.flat_map(|owner| self.library_property_names(owner, is_class))).collect()
    }

    /// Every selector that any visible class or protocol declares.
    pub(in crate::sema) fn all_selectors(&self, is_class: bool) -> Vec<Name> {
        let declared = self
            .classes
            .signatures
            .iter()
            .filter(|((side, _), _)| *side == is_class)
            .map(|((_, name), _)| name.clone());
        let library = self.library.selectors(is_class).filter(|selector| !selector.starts_with('_'));
        declared.chain(library.map(Name::from)).collect()
    }

    fn owners_of(&mut self, object: &ObjectType) -> FxHashSet<Owner> {
        let mut owners = FxHashSet::default();
        self.search(object, |_, owner| {
            owners.insert(owner.clone());
            None::<()>
        });
        owners
    }
}
