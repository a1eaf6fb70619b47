//! How object types relate: inheritance, conformance, and type arguments seen from a subclass.

use rustc_hash::FxHashSet;

use super::Owner;
use super::hierarchy::Question;
use crate::diagnostics::Name;
use crate::sema::Sema;
use crate::types::{ObjectBase, ObjectType, Placeholder, Type};

impl Sema {
    fn conforms(&mut self, object: &ObjectType, protocol: &Name) -> bool {
        let question = Question::Conformance(protocol.clone());
        self.search_for(Some(&question), object, |_, owner| {
            matches!(owner, Owner::Protocol(name) if name == protocol).then_some(())
        })
        .is_some()
    }

    /// Whether the one can stand for the other without a warning. What is not known gets the benefit of the doubt.
    pub(in crate::sema) fn is_assignable_object(&mut self, from: &ObjectType, to: &ObjectType) -> bool {
        match (&from.base, &to.base) {
            (ObjectBase::Id, _) | (ObjectBase::Class, ObjectBase::Id | ObjectBase::Class) => true,
            (ObjectBase::Class, ObjectBase::Instance(_)) | (ObjectBase::Instance(_), ObjectBase::Class) => false,
            (ObjectBase::Instance(class), _) if self.class(class).is_none() => true,
            (ObjectBase::Instance(_), ObjectBase::Id) => self.meets_protocols(from, to),
            (ObjectBase::Instance(ours), ObjectBase::Instance(theirs)) if self.is_subclass(ours, theirs) => {
                self.meets_protocols(from, to) && self.have_related_arguments(from, to, theirs)
            }
            (ObjectBase::Instance(ours), ObjectBase::Instance(theirs)) => {
                (from.is_kind_of || to.is_kind_of) && self.is_subclass(theirs, ours)
            }
        }
    }

    fn meets_protocols(&mut self, from: &ObjectType, to: &ObjectType) -> bool {
        from.is_kind_of || to.protocols.iter().all(|protocol| self.conforms(from, protocol))
    }

    /// Variance is not kept, so an argument may be narrower or wider.
    fn have_related_arguments(&mut self, from: &ObjectType, to: &ObjectType, class: &Name) -> bool {
        if to.arguments.is_empty() {
            return true;
        }
        let arguments = self.type_arguments_for(from, class);
        let mut pairs =
            arguments.iter().zip(&to.arguments).filter_map(|(ours, theirs)| ours.object().zip(theirs.object()));
        pairs.all(|(ours, theirs)| match ours.class_name().zip(theirs.class_name()) {
            Some((ours, theirs)) => {
                self.class(ours).is_none() || self.is_subclass(ours, theirs) || self.is_subclass(theirs, ours)
            }
            None => true,
        })
    }

    /// The type of `a ? b : c` for two objects or blocks: their nearest common class, or else `id`.
    pub(in crate::sema) fn common_object_type(&mut self, first: &Type, second: &Type) -> Type {
        let Some((ours, theirs)) = first.object().zip(second.object()) else { return Type::id() };
        if ours.base == theirs.base {
            let is_alike = ours.protocols == theirs.protocols
                && ours.arguments.len() == theirs.arguments.len()
                && ours.arguments.iter().zip(&theirs.arguments).all(|(ours, theirs)| ours.is_like(theirs));
            let protocols =
                ours.protocols.iter().filter(|protocol| theirs.protocols.contains(protocol)).cloned().collect();
            return if is_alike {
                first.clone()
            } else {
                ObjectType { base: ours.base.clone(), protocols, ..ObjectType::default() }.into()
            };
        }
        let Some((our_class, their_class)) = ours.class_name().zip(theirs.class_name()) else { return Type::id() };
        let mut ancestors = FxHashSet::default();
        self.search_classes(our_class, |_, class| (!ancestors.insert(class.name.clone())).then_some(()));
        let common =
            self.search_classes(their_class, |_, class| ancestors.contains(&class.name).then(|| class.name.clone()));
        let Some(common) = common else { return Type::id() };
        // Either side may conform to what the result is wanted for, which `__kindof` leaves open.
        let is_kind_of = ours.is_kind_of || theirs.is_kind_of || common != *our_class && common != *their_class;
        ObjectType { is_kind_of, ..ObjectType::instance_of(common) }.into()
    }

    /// The type arguments that `object` gives to `ancestor`. There are none if it leaves them open.
    pub(super) fn type_arguments_for(&mut self, object: &ObjectType, ancestor: &Name) -> Vec<Type> {
        let mut arguments = object.arguments.clone();
        let found = object.class_name().and_then(|class| {
            self.search_classes(class, |_, class| {
                if class.name == *ancestor {
                    return Some(());
                }
                let meaning = |placeholder| argument_for(placeholder, &arguments);
                arguments = class
                    .superclass
                    .iter()
                    .flat_map(|parent| &parent.arguments)
                    .map(|ty| ty.substituted(&meaning))
                    .collect();
                None
            })
        });
        found.map(|()| arguments).unwrap_or_default()
    }
}

pub(super) fn argument_for(placeholder: Placeholder, arguments: &[Type]) -> Option<Type> {
    if let Placeholder::Parameter(position) = placeholder { arguments.get(position).cloned() } else { None }
}
