//! Will- and did-change: noting old values, and telling observers.

use std::collections::BTreeMap;
use std::rc::Rc;

use smallvec::SmallVec;

use super::coding::value_at;
use super::key::Key;
use super::observation::{NEW, OLD, Observation, PRIOR, Role, triggered};
use crate::memory::{Address, Id};
use crate::native::collections::{Mutability, new_dictionary};
use crate::native::numbers::new_number;
use crate::vm::{Owned, Result, Vm};

crate::natives! {
    "-[NSObject willChangeValueForKey:]" => |vm: &mut Vm, this: Id, key: Id| will_change(vm, this, key, Extent::Whole),
    "-[NSObject didChangeValueForKey:]" => did_change,
    "-[NSObject willChange:valuesAtIndexes:forKey:]" => |vm: &mut Vm, this: Id, kind: u64, indexes: Id, key: Id| {
        will_change(vm, this, key, Extent::Indexes(kind, indexes))
    },
    "-[NSObject didChange:valuesAtIndexes:forKey:]" => |vm: &mut Vm, this: Id, _: u64, _: Id, key: Id| {
        did_change(vm, this, key)
    },
    "-[NSObject willChangeValueForKey:withSetMutation:usingObjects:]" => will_change_members,
    "-[NSObject didChangeValueForKey:withSetMutation:usingObjects:]" => did_change,
}

/// `NSKeyValueChange`.
#[derive(Clone, Copy)]
pub enum ChangeKind {
    Setting = 1,
    Insertion,
    Removal,
    Replacement,
}

/// `NSKeyValueSetMutationKind`, short of replacing the whole set.
#[derive(Clone, Copy)]
pub enum SetMutation {
    Union = 1,
    Minus,
    Intersect,
}

/// How much of a value changes.
#[derive(Clone, Copy)]
enum Extent {
    Whole,
    /// With the `NSKeyValueChange`.
    Indexes(u64, Id),
    /// With the `NSKeyValueSetMutationKind`.
    Members(u64, Id),
}

/// What one observer is to be told. It owns its objects, and nil stands for an absent entry.
#[derive(Default)]
struct Change {
    kind: u64,
    old: Id,
    new: Id,
    indexes: Id,
}

/// When an observer is told of a change.
#[derive(Clone, Copy)]
enum Moment {
    Before,
    After,
}

struct Pending {
    observation: Rc<Observation>,
    change: Change,
    role: Role,
}

type Batch = SmallVec<[Pending; 1]>;

/// For each key of each object, the changes that have begun and not ended, outermost first.
#[derive(Default)]
struct Begun(BTreeMap<(Id, Key), SmallVec<[Batch; 1]>>);

/// The library's constants that a change dictionary is made of.
#[derive(Clone, Copy)]
struct Constants {
    /// The keys for the kind, the new and old values, the indexes and the prior flag.
    keys: [Id; 5],
    null: Id,
}

#[inline]
fn constants(vm: &mut Vm) -> Result<Constants> {
    if let Some(known) = *vm.state::<Option<Constants>>() {
        return Ok(known);
    }
    let mut keys = [Id::NIL; 5];
    for (key, name) in keys.iter_mut().zip(["Kind", "New", "Old", "Indexes", "NotificationIsPrior"]) {
        let variable: Address = vm.library_global(&format!("NSKeyValueChange{name}Key"))?;
        *key = Id(vm.memory.word(variable)?);
    }
    let null = vm.builtin_class_object("NSNull").and_then(|class| vm.send(class, "null", ()))?;
    Ok(*vm.state::<Option<Constants>>().insert(Constants { keys, null }))
}

impl Observation {
    fn wants(&self, option: u64) -> bool {
        self.options & option != 0
    }

    /// The value now, or its elements at `indexes` unless that is nil, retained. `NSNull` stands for nil.
    #[inline]
    fn current(&self, vm: &mut Vm, indexes: Id) -> Result<Id> {
        let Owned(mut value) = value_at(vm, self.object, self.path)?;
        if !indexes.is_nil() {
            Owned(value) = vm.consuming(value, |vm| vm.send(value, "objectsAtIndexes:", (indexes,)))?;
        }
        if value.is_nil() { constants(vm).and_then(|known| vm.retain(known.null)) } else { Ok(value) }
    }

    /// What can be said before the change.
    #[inline]
    fn begin(&self, vm: &mut Vm, extent: Extent) -> Result<Change> {
        let mut change = match extent {
            Extent::Whole => Change { kind: ChangeKind::Setting as u64, ..Change::default() },
            Extent::Indexes(kind, indexes) => {
                Change { kind, indexes: vm.send::<Owned, _>(indexes, "copy", ())?.0, ..Change::default() }
            }
            Extent::Members(mutation, objects) => return self.begin_in_set(vm, mutation, objects),
        };
        if self.wants(OLD) && change.kind != ChangeKind::Insertion as u64 {
            change.old = self.current(vm, change.indexes)?;
        }
        Ok(change)
    }

    /// Only the members that really come or go are reported.
    fn begin_in_set(&self, vm: &mut Vm, mutation: u64, objects: Id) -> Result<Change> {
        let kind = match mutation {
            _ if mutation == SetMutation::Union as u64 => ChangeKind::Insertion,
            _ if mutation <= SetMutation::Intersect as u64 => ChangeKind::Removal,
            _ => ChangeKind::Replacement,
        };
        let Owned(members) = value_at(vm, self.object, self.path)?;
        vm.consuming(members, |vm| {
            let mut ask = |option, function| match self.wants(option) {
                true => vm.call_library(function, (members, mutation, objects)).map(|Owned(set)| set),
                false => Ok(Id::NIL),
            };
            let (old, new) = (ask(OLD, "_MOBJCLeavingMembers")?, ask(NEW, "_MOBJCArrivingMembers")?);
            Ok(Change { kind: kind as u64, old, new, indexes: Id::NIL })
        })
    }

    #[inline]
    fn finish(&self, vm: &mut Vm, change: &mut Change) -> Result<()> {
        if self.wants(NEW) && change.new.is_nil() && change.kind != ChangeKind::Removal as u64 {
            change.new = self.current(vm, change.indexes)?;
        }
        self.report(vm, change, Moment::After)
    }

    #[inline]
    fn report(&self, vm: &mut Vm, change: &Change, moment: Moment) -> Result<()> {
        let Owned(kind) = new_number(vm, change.kind as i64)?;
        let (new, prior) = match moment {
            Moment::Before => (Id::NIL, new_number(vm, true)?.0),
            Moment::After => (change.new, Id::NIL),
        };
        let entries = constants(vm)?.keys.into_iter().zip([kind, new, change.old, change.indexes, prior]);
        let Owned(details) = new_dictionary(vm, entries.filter(|(_, value)| !value.is_nil()), Mutability::Immutable)?;
        vm.release(kind)?;
        let arguments = (self.path.string(), self.object, details, self.context);
        vm.consuming(details, |vm| vm.send(self.observer, "observeValueForKeyPath:ofObject:change:context:", arguments))
    }
}

impl Change {
    #[inline]
    fn release(self, vm: &mut Vm) -> Result<()> {
        [self.old, self.new, self.indexes].into_iter().try_for_each(|object| vm.release(object))
    }
}

pub fn report_initial(vm: &mut Vm, observation: &Observation) -> Result<()> {
    let mut change = Change { kind: ChangeKind::Setting as u64, ..Change::default() };
    observation.finish(vm, &mut change).and_then(|()| change.release(vm))
}

fn will_change(vm: &mut Vm, object: Id, key: Id, extent: Extent) -> Result<()> {
    let (key, mut batch) = (Key::of(vm, key)?, Batch::new());
    for (observation, role) in triggered(vm, object, key) {
        if observation.is_removed.get() {
            continue;
        }
        let change = observation.begin(vm, if role == Role::End { extent } else { Extent::Whole })?;
        if observation.wants(PRIOR) {
            observation.report(vm, &change, Moment::Before)?;
        }
        batch.push(Pending { observation, change, role });
    }
    if !batch.is_empty() {
        vm.state::<Begun>().0.entry((object, key)).or_default().push(batch);
    }
    Ok(())
}

fn will_change_members(vm: &mut Vm, object: Id, key: Id, mutation: u64, objects: Id) -> Result<()> {
    will_change(vm, object, key, Extent::Members(mutation, objects))
}

/// Without a will-change before it, this tells nobody. The latest observer hears first, as on a Mac.
fn did_change(vm: &mut Vm, object: Id, key: Id) -> Result<()> {
    let place = (object, Key::of(vm, key)?);
    let begun = &mut vm.state::<Begun>().0;
    let Some(batches) = begun.get_mut(&place) else { return Ok(()) };
    let batch = batches.pop().unwrap_or_default();
    if batches.is_empty() {
        begun.remove(&place);
    }
    for Pending { observation, mut change, role } in batch.into_iter().rev() {
        if role != Role::End && !observation.is_removed.get() {
            observation.refresh(vm)?;
        }
        if !observation.is_removed.get() {
            observation.finish(vm, &mut change)?;
        }
        change.release(vm)?;
    }
    Ok(())
}

/// Drops the changes of a dead object that never ended.
pub fn abandon(vm: &mut Vm, object: Id) -> Result<()> {
    let begun = &mut vm.state::<Begun>().0;
    let unfinished: Vec<_> = begun.extract_if((object, Key::FIRST)..=(object, Key::LAST), |_, _| true).collect();
    unfinished.into_iter().flat_map(|(_, batches)| batches).flatten().try_for_each(|pending| pending.change.release(vm))
}
