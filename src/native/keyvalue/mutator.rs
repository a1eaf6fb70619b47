//! The methods that change the value of a key, and the messages that announce each.

use super::accessor::FIRST_ARGUMENT;
use super::changes::{ChangeKind, SetMutation};
use crate::memory::Id;
use crate::native::collections::{Mutability, new_set};
use crate::vm::{Owned, Result, Vm};

/// What a mutator does, and which of its arguments says where or with what.
#[derive(Clone, Copy)]
pub enum Mutator {
    Setter,
    AtIndex(ChangeKind, usize),
    AtIndexes(ChangeKind, usize),
    Member(SetMutation),
    Members(SetMutation),
}

/// `%` stands for the capitalised key.
pub const TO_MANY_MUTATORS: [(&str, Mutator); 11] = [
    ("insertObject:in%AtIndex:", Mutator::AtIndex(ChangeKind::Insertion, 1)),
    ("insert%:atIndexes:", Mutator::AtIndexes(ChangeKind::Insertion, 1)),
    ("removeObjectFrom%AtIndex:", Mutator::AtIndex(ChangeKind::Removal, 0)),
    ("remove%AtIndexes:", Mutator::AtIndexes(ChangeKind::Removal, 0)),
    ("replaceObjectIn%AtIndex:withObject:", Mutator::AtIndex(ChangeKind::Replacement, 0)),
    ("replace%AtIndexes:with%:", Mutator::AtIndexes(ChangeKind::Replacement, 0)),
    ("add%Object:", Mutator::Member(SetMutation::Union)),
    ("add%:", Mutator::Members(SetMutation::Union)),
    ("remove%Object:", Mutator::Member(SetMutation::Minus)),
    ("remove%:", Mutator::Members(SetMutation::Minus)),
    ("intersect%:", Mutator::Members(SetMutation::Intersect)),
];

/// The selectors for a change of a whole value, of an array's elements, and of a set's members.
struct Announcements {
    whole: &'static str,
    ordered: &'static str,
    unordered: &'static str,
}

const WILL_CHANGE: Announcements = Announcements {
    whole: "willChangeValueForKey:",
    ordered: "willChange:valuesAtIndexes:forKey:",
    unordered: "willChangeValueForKey:withSetMutation:usingObjects:",
};

const DID_CHANGE: Announcements = Announcements {
    whole: "didChangeValueForKey:",
    ordered: "didChange:valuesAtIndexes:forKey:",
    unordered: "didChangeValueForKey:withSetMutation:usingObjects:",
};

impl Mutator {
    /// Runs `mutate` between the will- and did-change messages that suit the arguments in `window`.
    #[inline]
    pub fn announcing(
        self,
        vm: &mut Vm,
        key: Id,
        window: &mut [u64],
        mutate: impl FnOnce(&mut Vm, &mut [u64]) -> Result<()>,
    ) -> Result<()> {
        let (object, Owned(detail)) = (Id(window[0]), self.detail(vm, &window[FIRST_ARGUMENT..])?);
        vm.consuming(detail, |vm| {
            self.send(vm, &WILL_CHANGE, object, key, detail)?;
            mutate(vm, window)?;
            self.send(vm, &DID_CHANGE, object, key, detail)
        })
    }

    /// The indexes or members that change.
    #[inline]
    fn detail(self, vm: &mut Vm, arguments: &[u64]) -> Result<Owned> {
        match self {
            Self::Setter => Ok(Owned(Id::NIL)),
            Self::AtIndex(_, argument) => {
                let class = vm.builtin_class_object("NSIndexSet")?;
                vm.send(class, "indexSetWithIndex:", (arguments[argument],))
            }
            Self::AtIndexes(_, argument) => vm.retain(Id(arguments[argument])).map(Owned),
            Self::Member(_) => new_set(vm, Id(arguments[0]).some(), Mutability::Immutable),
            Self::Members(_) => vm.retain(Id(arguments[0])).map(Owned),
        }
    }

    #[inline]
    fn send(self, vm: &mut Vm, selectors: &Announcements, object: Id, key: Id, detail: Id) -> Result<()> {
        match self {
            Self::Setter => vm.send(object, selectors.whole, (key,)),
            Self::AtIndex(kind, _) | Self::AtIndexes(kind, _) => {
                vm.send(object, selectors.ordered, (kind as u64, detail, key))
            }
            Self::Member(mutation) | Self::Members(mutation) => {
                vm.send(object, selectors.unordered, (key, mutation as u64, detail))
            }
        }
    }
}
