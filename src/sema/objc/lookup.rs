//! Finding the declaration of a method or property, given the static type of the receiver.

use std::rc::Rc;

use mobjc_grammar::ast::Side;
use rustc_hash::FxHashSet;

use super::hierarchy::Question;
use super::{Class, MemberKey, Method, Owner, Property};
use crate::diagnostics::Name;
use crate::sema::Sema;
use crate::sema::table::Table;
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

    /// The same, passing over what is known to have no answer to `question`.
    pub(super) fn search_for<T>(
        &mut self,
        question: Option<&Question>,
        object: &ObjectType,
        mut ask: impl FnMut(&mut Self, &Owner) -> Option<T>,
    ) -> Option<T> {
        let in_classes = object.class_name().and_then(|class| {
            self.walk(question, class, |sema, class| {
                ask(sema, &Owner::Class(class.name.clone())).or_else(|| {
                    let adoption = sema.adoption(class);
                    let ask = |protocol: &Name| ask(sema, &Owner::Protocol(protocol.clone()));
                    match question {
                        Some(question) => adoption.worth_asking(question).find_map(ask),
                        None => adoption.protocols.iter().find_map(ask),
                    }
                })
            })
        });
        in_classes.or_else(|| {
            self.with_inherited(&object.protocols).into_iter().find_map(|name| ask(self, &Owner::Protocol(name)))
        })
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
        side: Side,
        selector: &Name,
    ) -> Option<Rc<Method>> {
        // Most private methods have a name of their own, which need not be looked for all the way up.
        let is_known = self.classes.signatures.get(&(side, selector.clone())).is_some();
        if !is_known && self.library.owners(side, selector).next().is_none() {
            return None;
        }
        let question = Question::Method(side, selector.clone());
        self.search_for(Some(&question), object, |sema, owner| sema.own_method(&owner.member(side, selector)))
    }

    pub(super) fn find_property(&mut self, object: &ObjectType, side: Side, name: &Name) -> Option<Rc<Property>> {
        let question = Question::Property(side, name.clone());
        self.search_for(Some(&question), object, |sema, owner| sema.own_property(&owner.member(side, name)))
    }

    /// Every method with this selector, whoever declares it: the program's first.
    pub(super) fn methods_named(&mut self, side: Side, selector: &Name) -> Vec<Rc<Method>> {
        let mut methods = self.classes.signatures.get(&(side, selector.clone())).cloned().unwrap_or_default();
        // The root class's version stands for the many that override it.
        match self.find_method(&ObjectType::instance_of("NSObject"), side, selector) {
            Some(universal) => methods.push(universal),
            None => methods.extend(self.import_methods_named(side, selector)),
        }
        methods
    }

    /// An instance property that the program itself gives to `class` or an ancestor.
    pub(in crate::sema) fn program_property(&self, class: &str, name: &str) -> Option<&Rc<Property>> {
        let key = |class: &Rc<Class>| Owner::Class(class.name.clone()).member(Side::Instance, &name.into());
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
    pub(in crate::sema) fn selectors_of(&mut self, object: &ObjectType, side: Side) -> Vec<Name> {
        let owners = self.owners_of(object);
        let library = owners.iter().filter(|owner| self.is_library_owner(owner));
        let library = library.flat_map(|owner| self.library_selectors(owner, side));
        names_filed_under(&self.classes.methods, &owners, side).chain(library).collect()
    }

    /// What can follow a dot on this type. It takes long, and is for suggestions and completion.
    pub(in crate::sema) fn properties_of(&mut self, object: &ObjectType, side: Side) -> Vec<Name> {
        let owners = self.owners_of(object);
        let library = owners.iter().filter(|owner| self.is_library_owner(owner));
        let library = library.flat_map(|owner| self.library_property_names(owner, side));
        names_filed_under(&self.classes.properties, &owners, side).chain(library).collect()
    }

    /// Every selector that any visible class or protocol declares.
    pub(in crate::sema) fn all_selectors(&self, side: Side) -> Vec<Name> {
        let declared = self.classes.signatures.iter().map(|(key, _)| key);
        let declared = declared.filter(|(declared_side, _)| *declared_side == side).map(|(_, name)| name.clone());
        let library = self.library.selectors(side).filter(|selector| !selector.starts_with('_'));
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

fn names_filed_under<T: Clone>(
    members: &Table<MemberKey, T>,
    owners: &FxHashSet<Owner>,
    side: Side,
) -> impl Iterator<Item = Name> {
    let keys = members.iter().map(|(key, _)| key);
    keys.filter(move |key| key.side == side && owners.contains(&key.owner)).map(|key| key.name.clone())
}
