//! The `NSKVONotifying_` subclass that an observed object moves to, whose mutators announce their changes.

use rustc_hash::{FxHashMap, FxHashSet};

use super::accessor::{self, Direction, FIRST_ARGUMENT, Route};
use super::key::Key;
use super::mutator::{Mutator, TO_MANY_MUTATORS};
use super::observation;
use crate::memory::{ClassId, Id};
use crate::native::objc::{class_pairs, encoding, log_line, methods};
use crate::runtime::{Method, MethodSource, Origin, Selector};
use crate::vm::{Asker, Result, SignatureId, ThreadId, Vm};

#[derive(Default)]
struct Subclasses {
    /// `None` where the program has taken the name.
    by_original: FxHashMap<ClassId, Option<ClassId>>,
    originals: FxHashMap<ClassId, ClassId>,
    /// The keys that each subclass announces.
    keys: FxHashSet<(ClassId, Key)>,
}

/// A dictionary's mutators, each with the argument that is the key.
const DICTIONARY_MUTATORS: [(&str, usize); 3] =
    [("setObject:forKey:", 1), ("setObject:forKeyedSubscript:", 1), ("removeObjectForKey:", 0)];

/// The class that `class` stands in for, if it is a notifying one; otherwise itself.
pub fn unobserved_class(vm: &mut Vm, class: ClassId) -> ClassId {
    vm.state::<Subclasses>().originals.get(&class).copied().unwrap_or(class)
}

pub fn is_announced(vm: &mut Vm, class: ClassId, key: Key) -> bool {
    vm.state::<Subclasses>().keys.contains(&(class, key))
}

/// Makes `object` announce its changes of `key`, unless its class does that by hand.
pub fn announce(vm: &mut Vm, object: Id, key: Key) -> Result<()> {
    // Classes, blocks and tagged numbers cannot change their class.
    let is_ordinary = |&class: &ClassId| !vm.runtime[class].is_metaclass && vm.runtime[class].origin != Origin::Hidden;
    let Some(isa) = vm.memory.class_of(object).filter(is_ordinary) else { return Ok(()) };
    let (original, string) = (unobserved_class(vm, isa), key.string());
    if !vm.send(vm.runtime[original].object, "automaticallyNotifiesObserversForKey:", (string,))? {
        return Ok(());
    }
    let Some(subclass) = subclass_of(vm, original)? else { return Ok(()) };
    if vm.state::<Subclasses>().keys.insert((subclass, key)) {
        wrap_mutators(vm, object, subclass, original, key)?;
    }
    vm.set_class(object, subclass)
}

/// Moves `object`, which nobody observes any more, back to its own class.
pub fn restore(vm: &mut Vm, object: Id) -> Result<()> {
    let Some(isa) = vm.memory.class_of(object) else { return Ok(()) };
    let original = unobserved_class(vm, isa);
    if original == isa { Ok(()) } else { vm.set_class(object, original) }
}

fn subclass_of(vm: &mut Vm, original: ClassId) -> Result<Option<ClassId>> {
    if let Some(&known) = vm.state::<Subclasses>().by_original.get(&original) {
        return Ok(known);
    }
    let name = format!("NSKVONotifying_{}", vm.runtime[original].name);
    let made = class_pairs::allocate(vm, Some(original), name.as_str().into(), 0)?;
    vm.state::<Subclasses>().by_original.insert(original, made);
    let Some(subclass) = made else {
        let outcome = "automatic key-value observing will not work for this class";
        return log_line(vm, &format!("KVO failed to allocate class pair for name {name}, {outcome}")).map(|()| None);
    };
    vm.state::<Subclasses>().originals.insert(subclass, original);
    class_pairs::register(vm, subclass)?;
    add_standard_methods(vm, subclass, original)?;
    let dictionary = vm.builtin_class("NSMutableDictionary")?;
    if vm.runtime.inherits(original, dictionary) {
        wrap_dictionary_mutators(vm, subclass, original)?;
    }
    Ok(made)
}

/// What every notifying class has, on a Mac too. Its `-class` hides it.
fn add_standard_methods(vm: &mut Vm, subclass: ClassId, original: ClassId) -> Result<()> {
    add_method(vm, subclass, "_isKVOA", "B16@0:8", |_, _, window| {
        window[0] = true.into();
        Ok(())
    })?;
    let dealloc = vm.selector("dealloc")?;
    add_method(vm, subclass, "dealloc", "v16@0:8", move |vm, site, window| {
        let object = Id(window[0]);
        call_original(vm, original, dealloc, site, window).and_then(|()| observation::forget_object(vm, object))
    })?;
    add_method(vm, subclass, "class", "#16@0:8", move |vm, _, window| {
        window[0] = vm.send::<Id, _>(vm.runtime[original].object, "class", ())?.0;
        Ok(())
    })
}

fn add_method(
    vm: &mut Vm,
    class: ClassId,
    name: &str,
    types: &str,
    body: impl Fn(&mut Vm, SignatureId, &mut [u64]) -> Result<()> + 'static,
) -> Result<()> {
    let (selector, imp) = (vm.selector(name)?, vm.closure_imp(body)?);
    vm.add_method(Method { class, selector, imp, encoding: types.into(), source: MethodSource::Added }).map(drop)
}

/// Looked up at each call, so that swizzling the original class still counts.
#[inline]
fn call_original(
    vm: &mut Vm,
    original: ClassId,
    selector: Selector,
    site: SignatureId,
    window: &mut [u64],
) -> Result<()> {
    let imp = methods::implementation(vm, original, selector, Asker::Receiver(Id(window[0])))?;
    window[1] = selector.0;
    vm.call_window(imp, site, window)
}

/// Overrides the method of this name, if `original` has one and `subclass` has not done so yet.
fn wrap(
    vm: &mut Vm,
    subclass: ClassId,
    original: ClassId,
    selector: Selector,
    body: impl Fn(&mut Vm, SignatureId, &mut [u64]) -> Result<()> + 'static,
) -> Result<()> {
    let model = vm.find_method(original, selector, Asker::Class)?;
    let Some(model) = model.filter(|_| vm.runtime[subclass].loaded_method(selector).is_none()) else { return Ok(()) };
    let (name, types) = (vm.runtime.selector_name(selector), vm.runtime[model].encoding.clone());
    add_method(vm, subclass, &name, &types, body)
}

fn wrap_mutators(vm: &mut Vm, object: Id, subclass: ClassId, original: ClassId, key: Key) -> Result<()> {
    let mut mutators = Vec::new();
    let setter = accessor::find(vm, object, original, key, Direction::Set)?;
    // A Mac leaves alone a setter whose type string has no argument, so such setters announce their own changes.
    if let Some(Route::Method { selector, .. }) = setter.map(|setter| setter.route)
        && let Some(method) = vm.find_method(original, selector, Asker::Class)?
        && encoding::method_types(&vm.runtime[method].encoding).skip(1).count() > FIRST_ARGUMENT
    {
        mutators.push((selector, Mutator::Setter));
    }
    for (pattern, mutator) in TO_MANY_MUTATORS {
        let selector = key.selector(vm, pattern)?;
        mutators.extend(vm.lookup(original, selector)?.map(|_| (selector, mutator)));
    }
    mutators.into_iter().try_for_each(|(selector, mutator)| {
        wrap(vm, subclass, original, selector, move |vm, site, window| {
            mutator
                .announcing(vm, key.string(), window, |vm, window| call_original(vm, original, selector, site, window))
        })
    })
}

fn wrap_dictionary_mutators(vm: &mut Vm, subclass: ClassId, original: ClassId) -> Result<()> {
    /// One mutator may use another, and the change is still one.
    #[derive(Default)]
    struct Changing(FxHashSet<(ThreadId, Id, Id)>);

    let strings = vm.builtin_class("NSString")?;
    DICTIONARY_MUTATORS.into_iter().try_for_each(|(name, key_index)| {
        let selector = vm.selector(name)?;
        wrap(vm, subclass, original, selector, move |vm, site, window| {
            let (dictionary, key) = (Id(window[0]), Id(window[FIRST_ARGUMENT + key_index]));
            let change = (vm.current_thread(), dictionary, key);
            if vm.state::<Changing>().0.contains(&change) || !vm.is_kind_of(key, strings)? {
                return call_original(vm, original, selector, site, window);
            }
            // The dictionary may hold the key's last reference.
            vm.retain(key)?;
            vm.consuming(key, |vm| {
                Mutator::Setter.announcing(vm, key, window, |vm, window| {
                    vm.state::<Changing>().0.insert(change);
                    let outcome = call_original(vm, original, selector, site, window);
                    vm.state::<Changing>().0.remove(&change);
                    outcome
                })
            })
        })
    })
}
