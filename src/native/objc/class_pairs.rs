//! Making classes while the program runs, and disposing of them.

use rustc_hash::FxHashMap;

use super::handles::{class_at, class_or_nil, required_class};
use super::log::log_line;
use crate::diagnostics::Name;
use crate::memory::{Address, ClassId, Id, Region};
use crate::runtime::{Method, MethodSource, Origin};
use crate::vm::{Result, Vm};

crate::natives! {
    "objc_allocateClassPair" => |vm: &mut Vm, superclass: Id, name: Address, extra_bytes: u64| {
        let class = allocate(vm, class_at(vm, superclass)?, vm.memory.c_text(name)?.into(), extra_bytes)?;
        Ok(class_or_nil(vm, class))
    },
    "objc_registerClassPair" => |vm: &mut Vm, class: Id| {
        register(vm, required_class(vm, class)?)
    },
    "objc_disposeClassPair" => dispose,
    "objc_duplicateClass" => duplicate,
}

/// The room that was asked for beside a class object.
#[derive(Default)]
struct ExtraBytes(FxHashMap<ClassId, Address>);

/// What `object_getIndexedIvars` gives for a class.
pub fn extra_bytes(vm: &mut Vm, class: ClassId) -> Address {
    let end = vm.runtime[class].object.address().plus(vm.runtime[vm.runtime[class].partner].instance_size());
    vm.state::<ExtraBytes>().0.get(&class).copied().unwrap_or(end)
}

/// `None` if the name is taken, or the superclass cannot have subclasses yet.
pub fn allocate(vm: &mut Vm, superclass: Option<ClassId>, name: Name, extra_bytes: u64) -> Result<Option<ClassId>> {
    let is_unfit =
        |above: ClassId| vm.runtime[above].is_metaclass || vm.runtime[above].origin == Origin::UnderConstruction;
    if superclass.is_some_and(is_unfit) || vm.class_named(&name)?.is_some() {
        return Ok(None);
    }
    let class = vm.runtime.new_class_pair(&mut vm.memory, name, superclass, Origin::UnderConstruction)?;
    for side in [class, vm.runtime[class].partner].into_iter().filter(|_| extra_bytes > 0) {
        let bytes = vm.memory.allocate(Region::Global, extra_bytes)?;
        vm.state::<ExtraBytes>().0.insert(side, bytes);
    }
    Ok(Some(class))
}

fn set_origin(vm: &mut Vm, class: ClassId, origin: Origin) {
    let metaclass = vm.runtime[class].partner;
    (vm.runtime[class].origin, vm.runtime[metaclass].origin) = (origin, origin);
}

/// The runtime's complaint about a call that it ignores.
fn complain(vm: &mut Vm, function: &str, class: ClassId) -> Result<()> {
    let problem = match vm.runtime[class].origin {
        _ if vm.runtime[class].is_metaclass => "is a metaclass, not a class",
        Origin::Constructed => "was already registered",
        _ => "was not allocated with objc_allocateClassPair",
    };
    log_line(vm, &format!("{function}: class '{}' {problem}!", vm.runtime[class].name))
}

pub fn register(vm: &mut Vm, class: ClassId) -> Result<()> {
    if vm.runtime[class].origin != Origin::UnderConstruction || vm.runtime[class].is_metaclass {
        return complain(vm, "objc_registerClassPair", class);
    }
    set_origin(vm, class, Origin::Constructed);
    let name = vm.runtime[class].name.clone();
    vm.runtime.program_classes.entry(name).or_insert(class);
    Ok(())
}

fn dispose(vm: &mut Vm, class: Id) -> Result<()> {
    let class = required_class(vm, class)?;
    let is_made = matches!(vm.runtime[class].origin, Origin::UnderConstruction | Origin::Constructed);
    if !is_made || vm.runtime[class].is_metaclass {
        return complain(vm, "objc_disposeClassPair", class);
    }
    for side in [class, vm.runtime[class].partner] {
        vm.remove_associations(vm.runtime[side].object)?;
    }
    set_origin(vm, class, Origin::Disposed);
    let name = vm.runtime[class].name.clone();
    if vm.runtime.program_classes.get(&name) == Some(&class) {
        vm.runtime.program_classes.swap_remove(&name);
    }
    vm.forget_lookups();
    Ok(())
}

fn duplicate(vm: &mut Vm, original: Id, name: Address, extra_bytes: u64) -> Result<Id> {
    let (original, name) = (required_class(vm, original)?, vm.memory.c_text(name)?.into());
    let Some(copy) = allocate(vm, vm.runtime[original].superclass, name, extra_bytes)? else { return Ok(Id::NIL) };
    for (from, to) in [(original, copy), (vm.runtime[original].partner, vm.runtime[copy].partner)] {
        for method in vm.method_list(from)?.into_iter().rev() {
            vm.add_method(Method { class: to, source: MethodSource::Added, ..vm.runtime[method].clone() })?;
        }
        let properties = vm.property_list(from)?.into_iter().rev().collect();
        let from = vm.runtime[from].clone();
        let to = &mut vm.runtime[to];
        (to.ivars, to.ivars_end, to.strong_fields) = (from.ivars, from.ivars_end, from.strong_fields);
        (to.properties, to.protocols, to.added_protocols) = (properties, from.protocols, from.added_protocols);
    }
    register(vm, copy)?;
    Ok(vm.runtime[copy].object)
}
