//! Who observes what.
//!
//! An observation of a key path is broken down into triggers: each key along the path on the object
//! that has it now, and each key that one of those depends on. A change of any trigger is a change of
//! the path, after which the triggers are worked out again.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::key::Key;
use super::{changes, coding, notifying};
use crate::memory::{Address, Id};
use crate::native::collections::{Mutability, elements, new_array};
use crate::native::objc::stated_class;
use crate::vm::{INVALID_ARGUMENT, OUT_OF_RANGE, Owned, Result, Vm};

// `NSKeyValueObservingOptions`.
pub const NEW: u64 = 1;
pub const OLD: u64 = 2;
const INITIAL: u64 = 4;
pub const PRIOR: u64 = 8;

/// Roughly what an observation and its entries in the registry take on the host.
const OBSERVATION_SIZE: u64 = 512;

crate::natives! {
    "-[NSObject addObserver:forKeyPath:options:context:]" => add,
    "-[NSObject removeObserver:forKeyPath:]" => |vm: &mut Vm, this: Id, observer: Id, path: Id| {
        remove(vm, this, observer, path, None)
    },
    "-[NSObject removeObserver:forKeyPath:context:]" => remove_with_context,
    "_MOBJCPathsAndObservers" => paths_and_observers,
}

/// What a trigger is to its observation. Where it is both, the later counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// A key on the way, or one that the path depends on. Its change replaces the whole value.
    Indirect,
    /// The end of the observed path itself, whose to-many changes are passed on as such.
    End,
}

type Triggers = IndexMap<(Id, Key), Role, FxBuildHasher>;

pub struct Observation {
    /// Rises with the order of registration.
    number: u64,
    /// Neither the object nor its observer is retained.
    pub object: Id,
    pub observer: Id,
    pub path: Key,
    pub options: u64,
    pub context: Address,
    triggers: RefCell<Triggers>,
    pub is_removed: Cell<bool>,
}

/// The observed object, its observer and the path.
type Registration = (Id, Id, Key);

/// Each key ends in the observation's number, so that those which are otherwise alike stay in order.
#[derive(Default)]
struct Registry {
    count: u64,
    by_registration: BTreeMap<(Registration, u64), Rc<Observation>>,
    by_context: BTreeSet<(Registration, Address, u64)>,
    by_trigger: BTreeMap<(Id, Key, u64), (Rc<Observation>, Role)>,
}

impl Registry {
    fn of_object(&self, object: Id) -> Vec<Rc<Observation>> {
        let range = ((object, Id::NIL, Key::FIRST), 0)..=((object, Id(u64::MAX), Key::LAST), u64::MAX);
        let mut all: Vec<_> = self.by_registration.range(range).map(|(_, observation)| observation.clone()).collect();
        all.sort_by_key(|observation| observation.number);
        all
    }

    fn triggers_on(&self, object: Id) -> impl Iterator<Item = (Id, Key, u64)> {
        self.by_trigger.range((object, Key::FIRST, 0)..=(object, Key::LAST, u64::MAX)).map(|(&trigger, _)| trigger)
    }

    /// The latest of those that match.
    fn find(&self, registration: Registration, context: Option<Address>) -> Option<Rc<Observation>> {
        let (first, last) = match context {
            Some(context) => {
                let matching = self.by_context.range((registration, context, 0)..=(registration, context, u64::MAX));
                matching.map(|&(.., number)| (number, number)).next_back()?
            }
            None => (0, u64::MAX),
        };
        self.by_registration
            .range((registration, first)..=(registration, last))
            .next_back()
            .map(|(_, found)| found.clone())
    }
}

/// The observations that a change of `key` sets off, oldest first.
#[inline]
pub fn triggered(vm: &mut Vm, object: Id, key: Key) -> SmallVec<[(Rc<Observation>, Role); 2]> {
    let found = vm.state::<Registry>().by_trigger.range((object, key, 0)..=(object, key, u64::MAX));
    found.map(|(_, entry)| entry.clone()).collect()
}

/// The key paths of `object` that are observed, each with its observer, oldest first.
pub fn observers(vm: &mut Vm, object: Id) -> Result<Vec<(String, Id)>> {
    let all = vm.state::<Registry>().of_object(object);
    all.iter().map(|observation| Ok((observation.path.name(vm)?.into(), observation.observer))).collect()
}

/// Paths and live observers, in turn.
fn paths_and_observers(vm: &mut Vm, object: Id) -> Result<Owned> {
    let mut all = vm.state::<Registry>().of_object(object);
    all.retain(|observation| !vm.memory.load_weak(observation.observer).is_nil());
    let items = all.iter().flat_map(|observation| [observation.path.string(), observation.observer]).collect();
    new_array(vm, items, Mutability::Immutable)
}

fn add(vm: &mut Vm, object: Id, observer: Id, path: Id, options: u64, context: Address) -> Result<()> {
    let path = Key::of(vm, path)?;
    require_observable(vm, object, path)?;
    let triggers = find_triggers(vm, object, path)?;
    vm.memory.reserve(OBSERVATION_SIZE)?;
    let registry = vm.state::<Registry>();
    registry.count += 1;
    let number = registry.count;
    let observation = Rc::new(Observation {
        number,
        object,
        observer,
        path,
        options,
        context,
        triggers: RefCell::default(),
        is_removed: Cell::new(false),
    });
    registry.by_registration.insert(((object, observer, path), number), observation.clone());
    registry.by_context.insert(((object, observer, path), context, number));
    observation.set_triggers(vm, triggers)?;
    if options & INITIAL != 0 { changes::report_initial(vm, &observation) } else { Ok(()) }
}

fn remove_with_context(vm: &mut Vm, object: Id, observer: Id, path: Id, context: Address) -> Result<()> {
    remove(vm, object, observer, path, Some(context))
}

fn remove(vm: &mut Vm, object: Id, observer: Id, path: Id, context: Option<Address>) -> Result<()> {
    let path = Key::of(vm, path)?;
    if let Some(observation) = vm.state::<Registry>().find((object, observer, path), context) {
        return observation.remove(vm);
    }
    let mut brief = |object: Id| -> Result<String> {
        let class = object.some().map(|object| stated_class(vm, object)).transpose()?;
        Ok(format!("<{} {object}>", class.map_or("(null)", |class| &vm.runtime[class].name)))
    };
    let (observer, object, path) = (brief(observer)?, brief(object)?, path.name(vm)?);
    let reason = format!(
        "Cannot remove an observer {observer} for the key path \"{path}\" from {object} \
         because it is not registered as an observer."
    );
    Err(vm.raise(OUT_OF_RANGE, reason))
}

/// Drops what is known of an object that has died while it was observed.
pub fn forget_object(vm: &mut Vm, object: Id) -> Result<()> {
    vm.state::<Registry>().of_object(object).iter().try_for_each(|observation| observation.remove(vm))?;
    let registry = vm.state::<Registry>();
    for trigger in registry.triggers_on(object).collect::<Vec<_>>() {
        registry.by_trigger.remove(&trigger);
    }
    changes::abandon(vm, object)
}

impl Observation {
    fn remove(self: &Rc<Self>, vm: &mut Vm) -> Result<()> {
        let (registry, registration) = (vm.state::<Registry>(), (self.object, self.observer, self.path));
        registry.by_registration.remove(&(registration, self.number));
        registry.by_context.remove(&(registration, self.context, self.number));
        if !self.is_removed.replace(true) {
            vm.memory.unreserve(OBSERVATION_SIZE);
        }
        self.set_triggers(vm, Triggers::default())
    }

    /// Follows the objects that are along the path now.
    #[inline]
    pub fn refresh(self: &Rc<Self>, vm: &mut Vm) -> Result<()> {
        let triggers = find_triggers(vm, self.object, self.path)?;
        if self.is_removed.get() { Ok(()) } else { self.set_triggers(vm, triggers) }
    }

    fn set_triggers(self: &Rc<Self>, vm: &mut Vm, new: Triggers) -> Result<()> {
        let old = self.triggers.replace(new.clone());
        let by_trigger = &mut vm.state::<Registry>().by_trigger;
        for &(object, key) in old.keys() {
            by_trigger.remove(&(object, key, self.number));
        }
        for (&(object, key), &role) in &new {
            by_trigger.insert((object, key, self.number), (self.clone(), role));
        }
        for &(object, key) in new.keys().filter(|&trigger| !old.contains_key(trigger)) {
            notifying::announce(vm, object, key)?;
        }
        for &(object, _) in old.keys() {
            if vm.state::<Registry>().triggers_on(object).next().is_none() {
                notifying::restore(vm, object)?;
            }
        }
        Ok(())
    }
}

/// Raises for a collection, whose keys belong to its elements.
fn require_observable(vm: &mut Vm, object: Id, path: Key) -> Result<()> {
    let class = vm.class_of(object)?;
    for name in ["NSArray", "NSSet", "NSOrderedSet"] {
        if vm.builtin_class(name).map(|collection| vm.runtime.inherits(class, collection))? {
            let (path, name) = (path.name(vm)?, &vm.runtime[class].name);
            let method = "addObserver:forKeyPath:options:context:";
            let reason = format!("[<{name} {object}> {method}] is not supported. Key path: {path}");
            return Err(vm.raise(INVALID_ARGUMENT, reason));
        }
    }
    Ok(())
}

/// A proxy passes key-value coding on, so its `self` key gives the object that really changes.
fn behind_proxy(vm: &mut Vm, Owned(object): Owned) -> Result<Owned> {
    let proxies = vm.builtin_class("NSProxy")?;
    if !vm.is_kind_of(object, proxies)? {
        return Ok(Owned(object));
    }
    let itself = Key::named(vm, "self".into())?;
    vm.consuming(object, |vm| coding::value(vm, object, itself))
}

fn find_triggers(vm: &mut Vm, object: Id, path: Key) -> Result<Triggers> {
    let mut triggers = Triggers::default();
    collect_triggers(vm, object, path, Role::End, &mut triggers)?;
    Ok(triggers)
}

/// `last_role` is that of the last key of `path`.
fn collect_triggers(vm: &mut Vm, object: Id, path: Key, last_role: Role, triggers: &mut Triggers) -> Result<()> {
    let (key, rest) = path.split(vm)?;
    let is_new = !triggers.contains_key(&(object, key));
    let role = if rest.is_none() { last_role } else { Role::Indirect };
    triggers.entry((object, key)).and_modify(|known| *known = role.max(*known)).or_insert(role);
    if is_new {
        let (class, string) = (stated_class(vm, object)?, key.string());
        let Owned(paths) = vm.send(vm.runtime[class].object, "keyPathsForValuesAffectingValueForKey:", (string,))?;
        vm.consuming(paths, |vm| {
            elements(vm, paths)?.into_iter().try_for_each(|path| {
                Key::of(vm, path)
                    .and_then(|path| vm.nested(|vm| collect_triggers(vm, object, path, Role::Indirect, triggers)))
            })
        })?;
    }
    let Some(rest) = rest else { return Ok(()) };
    // An operator's result changes with the collection before it.
    if rest.name(vm)?.starts_with('@') {
        return Ok(());
    }
    let Owned(next) = coding::value(vm, object, key).and_then(|next| behind_proxy(vm, next))?;
    vm.consuming(next, |vm| {
        if next.is_nil() {
            return Ok(());
        }
        require_observable(vm, next, rest)?;
        vm.nested(|vm| collect_triggers(vm, next, rest, last_role, triggers))
    })
}
