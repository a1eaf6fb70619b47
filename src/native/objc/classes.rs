//! Finding and describing classes.

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use super::handles::{class_at, class_or_nil, heap_list, literal_or_null, name_at, protocol_at, required_class};
use super::protocols;
use crate::diagnostics::Name;
use crate::memory::{Address, ClassId, Id};
use crate::runtime::Origin;
use crate::vm::{Result, Vm, fault};

/// `OBJC_DYNAMIC_CLASSES`.
const DYNAMIC_CLASSES: u64 = u64::MAX;
const RUNTIME_IMAGE: &str = "/usr/lib/libobjc.A.dylib";
const FOUNDATION_IMAGE: &str = "/System/Library/Frameworks/Foundation.framework/Versions/C/Foundation";

crate::natives! {
    "objc_getClass" => look_up,
    "objc_lookUpClass" => look_up,
    "objc_getRequiredClass" => |vm: &mut Vm, name: Address| match look_up(vm, name)?.some() {
        Some(class) => Ok(class),
        None => Err(fault(format!("link error: class '{}' not found", vm.memory.c_text(name)?))),
    },
    "objc_getMetaClass" => |vm: &mut Vm, name: Address| {
        look_up(vm, name).map(|class| class_or_nil(vm, vm.memory.class_of(class)))
    },
    "objc_getClassList" => fill_list,
    "objc_copyClassList" => |vm: &mut Vm, count: Address| {
        let objects: Vec<_> = all(vm)?.into_iter().map(|class| [vm.runtime[class].object.0]).collect();
        heap_list(vm, &objects, count)
    },
    "objc_enumerateClasses" => enumerate,
    "class_getName" => name,
    "class_getImageName" => |vm: &mut Vm, class: Id| {
        literal_or_null(vm, class_at(vm, class)?.and_then(|class| image(vm, class)))
    },
    "objc_copyImageNames" => |vm: &mut Vm, count: Address| {
        name_list(vm, vec![program_image(vm), FOUNDATION_IMAGE.into(), RUNTIME_IMAGE.into()], count)
    },
    "objc_copyClassNamesForImage" => names_in_image,
    "class_isMetaClass" => |vm: &mut Vm, class: Id| {
        Ok(class_at(vm, class)?.is_some_and(|class| vm.runtime[class].is_metaclass))
    },
    "class_getSuperclass" => |vm: &mut Vm, class: Id| {
        Ok(class_or_nil(vm, class_at(vm, class)?.and_then(|class| vm.runtime[class].superclass)))
    },
    "class_setSuperclass" => set_superclass,
    "class_getInstanceSize" => |vm: &mut Vm, class: Id| {
        Ok(class_at(vm, class)?.map_or(0, |class| vm.runtime[class].instance_size()))
    },
    "class_getVersion" => version,
    "class_setVersion" => |vm: &mut Vm, class: Id, version: i32| {
        let entry = class_at(vm, class)?.map(|class| (class, version));
        vm.state::<Versions>().0.extend(entry);
        Ok(())
    },
}

#[derive(Default)]
struct Versions(FxHashMap<ClassId, i32>);

fn version(vm: &mut Vm, class: Id) -> Result<i32> {
    /// What Apple's runtime gives every metaclass.
    const OF_METACLASSES: i32 = 7;
    let Some(class) = class_at(vm, class)? else { return Ok(0) };
    let unset = if vm.runtime[class].is_metaclass { OF_METACLASSES } else { 0 };
    Ok(vm.state::<Versions>().0.get(&class).copied().unwrap_or(unset))
}

pub fn name(vm: &mut Vm, class: Id) -> Result<Address> {
    let name = class_at(vm, class)?.map_or(Name::new_static("nil"), |class| vm.runtime[class].name.clone());
    vm.c_literal(&name)
}

fn look_up(vm: &mut Vm, name: Address) -> Result<Id> {
    let class = name_at(vm, name)?.map(|name| vm.class_named(&name)).transpose()?;
    Ok(class_or_nil(vm, class.flatten()))
}

/// Every registered class, the program's first.
fn all(vm: &mut Vm) -> Result<IndexSet<ClassId>> {
    let mut classes: IndexSet<_> = vm.runtime.program_classes.values().copied().collect();
    for name in vm.library.class_names() {
        classes.extend(vm.class_named(&name)?);
    }
    Ok(classes)
}

fn fill_list(vm: &mut Vm, buffer: Address, capacity: i32) -> Result<i32> {
    let classes = all(vm)?;
    let room = if buffer.is_null() { 0 } else { usize::try_from(capacity).unwrap_or(0) };
    for (index, &class) in classes.iter().take(room).enumerate() {
        vm.memory.set_word(buffer.plus(8 * index as u64), vm.runtime[class].object.0)?;
    }
    Ok(classes.len() as i32)
}

fn enumerate(vm: &mut Vm, image: Address, prefix: Address, protocol: Id, ancestor: Id, block: Id) -> Result<()> {
    let origin = if image.0 == DYNAMIC_CLASSES { Origin::Constructed } else { Origin::Program };
    let prefix = name_at(vm, prefix)?.unwrap_or_default();
    let (protocol, ancestor) = (protocol_at(vm, protocol)?, class_at(vm, ancestor)?);
    let classes: Vec<_> = vm.runtime.program_classes.values().copied().collect();
    vm.with_local(1, |vm, stop| {
        for class in classes {
            let is_wanted = vm.runtime[class].origin == origin
                && vm.runtime[class].name.starts_with(prefix.as_str())
                && ancestor.is_none_or(|ancestor| class != ancestor && vm.runtime.inherits(class, ancestor))
                && protocol.map_or(Ok(true), |protocol| protocols::conforms(vm, class, protocol))?;
            if is_wanted && vm.memory.bytes(stop, 1)? == [0] {
                vm.call_block::<(), _>(block, (vm.runtime[class].object, stop))?;
            }
        }
        Ok(())
    })
}

fn program_image(vm: &Vm) -> Name {
    vm.settings.arguments.first().map(Name::new).unwrap_or_default()
}

/// The file that a Mac would have loaded `class` from. One made at run time has none.
fn image(vm: &Vm, class: ClassId) -> Option<Name> {
    match (vm.runtime[class].origin, vm.runtime[class].name.as_str()) {
        (Origin::Program, _) => Some(program_image(vm)),
        (Origin::Library, "NSObject" | "Protocol") => Some(RUNTIME_IMAGE.into()),
        (Origin::Library, _) => Some(FOUNDATION_IMAGE.into()),
        _ => None,
    }
}

fn name_list(vm: &mut Vm, names: Vec<Name>, count: Address) -> Result<Address> {
    let names = names.iter().map(|name| Ok([vm.c_literal(name)?.0])).collect::<Result<Vec<_>>>()?;
    heap_list(vm, &names, count)
}

fn names_in_image(vm: &mut Vm, wanted: Address, count: Address) -> Result<Address> {
    let wanted = name_at(vm, wanted)?;
    let classes = all(vm)?.into_iter().filter(|&class| wanted.is_some() && image(vm, class) == wanted);
    let names = classes.map(|class| vm.runtime[class].name.clone()).collect();
    name_list(vm, names, count)
}

/// The class keeps its layout, as on a Mac.
fn set_superclass(vm: &mut Vm, class: Id, superclass: Id) -> Result<Id> {
    let (class, superclass) = (required_class(vm, class)?, required_class(vm, superclass)?);
    let (own, new) = (&vm.runtime[class], &vm.runtime[superclass]);
    if own.is_metaclass || new.is_metaclass || own.superclass.is_none() || vm.runtime.inherits(superclass, class) {
        return Err(fault(format!("invalid pointer: {} cannot be the superclass of {}", new.name, own.name))
            .note("neither may be a metaclass, a root class stays one, and no class can descend from itself"));
    }
    let old = class_or_nil(vm, own.superclass);
    for (below, above) in [(class, superclass), (own.partner, new.partner)] {
        vm.runtime[below].superclass = Some(above);
        vm.memory.set_word(vm.runtime[below].object.address().plus(8), vm.runtime[above].object.0)?;
    }
    vm.distrust_built_ins();
    vm.forget_lookups();
    Ok(old)
}
