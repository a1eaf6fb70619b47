//! The protocols that a class adopts, indexed so that a lookup need not ask each of them.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Class;
use super::hierarchy::Question;
use crate::diagnostics::Name;
use crate::sema::Sema;

#[derive(Default)]
pub(super) struct Adoption {
    /// Those that the class names and all that they inherit, in the order of lookup.
    pub protocols: Vec<Name>,
    /// The position of the first protocol that is known to have an answer.
    first_answers: FxHashMap<Question, usize>,
    /// The positions of the library's protocols, whose members are fetched only when they are asked for.
    unindexed: Vec<usize>,
}

impl Adoption {
    /// The protocols that may have the first answer to `question`, in order.
    pub fn worth_asking(&self, question: &Question) -> impl Iterator<Item = &Name> {
        let first = self.first_answers.get(question).copied();
        let earlier =
            self.unindexed.iter().copied().take_while(move |&position| first.is_none_or(|first| position < first));
        earlier.chain(first).map(|position| &self.protocols[position])
    }
}

impl Sema {
    /// What `class` itself adopts, in its `@interface`, extensions and categories.
    pub(super) fn adoption(&mut self, class: &Class) -> Rc<Adoption> {
        if let Some(known) = self.pass.shortcuts.adoptions.get(&class.name) {
            return known.clone();
        }
        let added = self.classes.adopted.get(&class.name).into_iter().flatten();
        let named: Vec<_> = class.protocols.iter().chain(added).cloned().collect();
        let protocols = self.with_inherited(&named);
        let mut adoption = Adoption::default();
        for (position, name) in protocols.iter().enumerate() {
            let mut answered = vec![Question::Conformance(name.clone())];
            match self.program_protocol(name) {
                Some(protocol) => {
                    answered.extend(protocol.requirements().map(|it| Question::Method(it.side, it.selector.clone())));
                    answered.extend(
                        protocol.members.properties.iter().map(|it| Question::Property(it.side, it.name.clone())),
                    );
                }
                None => adoption.unindexed.push(position),
            }
            for question in answered {
                adoption.first_answers.entry(question).or_insert(position);
            }
        }
        let adoption = Rc::new(Adoption { protocols, ..adoption });
        self.pass.shortcuts.adoptions.insert(class.name.clone(), adoption.clone());
        adoption
    }

    /// Each of these protocols followed by those that it inherits, once each.
    pub(super) fn with_inherited(&mut self, protocols: &[Name]) -> Vec<Name> {
        let (mut all, mut seen) = (Vec::new(), FxHashSet::default());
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
            all.push(name);
        }
        all
    }
}
