//! Protocols: conformance, what they list, and making new ones.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::handles::{checked_selector, class_at, handle_list, handle_or_null, heap_list, name_at, protocol_at};
use super::log::log_line;
use super::properties::{new_property, read_attributes};
use crate::bytecode::{Kind, MethodRequirement};
use crate::diagnostics::Name;
use crate::memory::{Address, ClassId, Id};
use crate::runtime::{PropertyId, ProtocolId, ProtocolProperty, Selector};
use crate::vm::{Result, Value, Vm};

crate::natives! {
    "class_conformsToProtocol" => |vm: &mut Vm, class: Id, protocol: Id| {
        let pair = class_at(vm, class)?.zip(protocol_at(vm, protocol)?);
        pair.map_or(Ok(false), |(class, protocol)| adopts(vm, class, protocol))
    },
    "class_addProtocol" => add_to_class,
    "class_copyProtocolList" => |vm: &mut Vm, class: Id, count: Address| {
        let protocols = class_at(vm, class)?.map(|class| vm.protocol_list(class)).transpose()?;
        object_list(vm, protocols.unwrap_or_default(), count)
    },
    "objc_getProtocol" => |vm: &mut Vm, name: Address| name_at(vm, name)?.map_or(Ok(Id::NIL), |name| named(vm, &name)),
    "objc_copyProtocolList" => |vm: &mut Vm, count: Address| {
        let objects = vm.protocol_names().iter().map(|name| Ok([named(vm, name)?.0])).collect::<Result<Vec<_>>>()?;
        heap_list(vm, &objects, count)
    },

    "protocol_getName" => |vm: &mut Vm, protocol: Id| {
        let name = protocol_at(vm, protocol)?.map_or("nil".into(), |protocol| vm.runtime[protocol].name.clone());
        vm.c_literal(&name)
    },
    "protocol_isEqual" => |_: &mut Vm, protocol: Id, other: Id| Ok(protocol == other),
    "protocol_conformsToProtocol" => |vm: &mut Vm, protocol: Id, other: Id| {
        let inherited = with_ancestors(vm, protocol_at(vm, protocol)?);
        Ok(protocol_at(vm, other)?.is_some_and(|other| inherited.contains(&other)))
    },
    "protocol_copyProtocolList" => |vm: &mut Vm, protocol: Id, count: Address| {
        let protocols = protocol_at(vm, protocol)?.map(|protocol| vm.runtime[protocol].protocols.clone());
        object_list(vm, protocols.unwrap_or_default(), count)
    },
    "protocol_getMethodDescription" => method_description,
    "protocol_copyMethodDescriptionList" => copy_method_descriptions,
    "protocol_getProperty" => property,
    "protocol_copyPropertyList" => |vm: &mut Vm, protocol: Id, count: Address| {
        copy_properties(vm, protocol, count, true, true)
    },
    "protocol_copyPropertyList2" => copy_properties,

    "objc_allocateProtocol" => allocate,
    "objc_registerProtocol" => |vm: &mut Vm, protocol: Id| {
        if let Some(protocol) = unregistered(vm, protocol, "objc_registerProtocol")? {
            let name = vm.runtime[protocol].name.clone();
            vm.runtime.protocols_by_name.entry(name).or_insert(protocol);
        }
        Ok(())
    },
    "protocol_addProtocol" => add_protocol,
    "protocol_addMethodDescription" => add_method,
    "protocol_addProperty" => add_property,
}

type Protocols = IndexSet<ProtocolId, FxBuildHasher>;

/// `struct objc_method_description`.
#[derive(Default)]
struct MethodDescription([u64; 2]);

impl Value for MethodDescription {
    const KIND: Kind = Kind::Struct(16);

    fn read(slots: &[u64]) -> Self {
        Self([slots[0], slots[1]])
    }

    fn write(self, slots: &mut [u64]) {
        slots[..2].copy_from_slice(&self.0);
    }
}

pub fn named(vm: &mut Vm, name: &str) -> Result<Id> {
    Ok(vm.protocol_named(name)?.map_or(Id::NIL, |protocol| vm.runtime[protocol].object))
}

/// `protocols`, then all that they inherit.
fn with_ancestors(vm: &Vm, protocols: impl IntoIterator<Item = ProtocolId>) -> Protocols {
    let (mut all, mut next) = (Protocols::from_iter(protocols), 0);
    while let Some(&protocol) = all.get_index(next) {
        all.extend(&vm.runtime[protocol].protocols);
        next += 1;
    }
    all
}

/// Every protocol that instances of `class` conform to.
fn of_ancestry(vm: &mut Vm, class: ClassId) -> Result<Protocols> {
    let (mut adopted, mut next) = (Vec::new(), Some(class));
    while let Some(class) = next {
        adopted.extend(vm.protocol_list(class)?);
        next = vm.runtime[class].superclass;
    }
    Ok(with_ancestors(vm, adopted))
}

/// What `conforms` has answered, with the method epoch of the time.
#[derive(Default)]
struct Conformances(FxHashMap<(ClassId, ProtocolId), (u32, bool)>);

/// Whether `class` or an ancestor adopts `protocol`.
pub fn conforms(vm: &mut Vm, class: ClassId, protocol: ProtocolId) -> Result<bool> {
    let now = vm.method_epoch();
    if let Some(&(_, known)) = vm.state::<Conformances>().0.get(&(class, protocol)).filter(|(epoch, _)| *epoch == now) {
        return Ok(known);
    }
    let answer = of_ancestry(vm, class)?.contains(&protocol);
    vm.state::<Conformances>().0.insert((class, protocol), (now, answer));
    Ok(answer)
}

fn adopts(vm: &mut Vm, class: ClassId, protocol: ProtocolId) -> Result<bool> {
    vm.protocol_list(class).map(|own| with_ancestors(vm, own).contains(&protocol))
}

fn requirements(vm: &Vm, protocols: Protocols) -> impl Iterator<Item = &MethodRequirement> {
    protocols.into_iter().flat_map(|protocol| &vm.runtime[protocol].methods)
}

/// The types that a protocol of `class`, which may be a metaclass, gives `selector`.
pub fn promised_types(vm: &mut Vm, class: ClassId, selector: Selector) -> Result<Option<Name>> {
    let is_class_method = vm.runtime[class].is_metaclass;
    let protocols = of_ancestry(vm, if is_class_method { vm.runtime[class].partner } else { class })?;
    let wanted = (&vm.runtime.selector_name(selector), is_class_method);
    let found = requirements(vm, protocols).find(|method| (&method.selector, method.is_class_method) == wanted);
    Ok(found.map(|method| method.encoding.clone()))
}

fn object_list(vm: &mut Vm, protocols: Vec<ProtocolId>, count: Address) -> Result<Address> {
    let objects: Vec<_> = protocols.into_iter().map(|protocol| [vm.runtime[protocol].object.0]).collect();
    heap_list(vm, &objects, count)
}

fn add_to_class(vm: &mut Vm, class: Id, protocol: Id) -> Result<bool> {
    let Some((class, protocol)) = class_at(vm, class)?.zip(protocol_at(vm, protocol)?) else { return Ok(false) };
    let is_new = !adopts(vm, class, protocol)?;
    vm.runtime[class].added_protocols.extend(is_new.then_some(protocol));
    *vm.state() = Conformances::default();
    Ok(is_new)
}

fn describe(vm: &mut Vm, method: &MethodRequirement) -> Result<[u64; 2]> {
    Ok([vm.selector(&method.selector)?.0, vm.c_literal(&method.encoding)?.0])
}

fn is_in_list(method: &MethodRequirement, is_required: bool, is_instance_method: bool) -> bool {
    method.is_required == is_required && method.is_class_method != is_instance_method
}

fn method_description(
    vm: &mut Vm,
    protocol: Id,
    selector: Selector,
    is_required: bool,
    is_instance_method: bool,
) -> Result<MethodDescription> {
    let name = vm.runtime.selector_name(selector);
    let found = requirements(vm, with_ancestors(vm, protocol_at(vm, protocol)?))
        .find(|method| method.selector == name && is_in_list(method, is_required, is_instance_method))
        .cloned();
    found.map_or(Ok(MethodDescription::default()), |method| describe(vm, &method).map(MethodDescription))
}

fn copy_method_descriptions(
    vm: &mut Vm,
    protocol: Id,
    is_required: bool,
    is_instance_method: bool,
    count: Address,
) -> Result<Address> {
    let methods = protocol_at(vm, protocol)?.map(|protocol| vm.runtime[protocol].methods.clone()).unwrap_or_default();
    let listed = methods.iter().filter(|method| is_in_list(method, is_required, is_instance_method));
    let descriptions = listed.map(|method| describe(vm, method)).collect::<Result<Vec<_>>>()?;
    heap_list(vm, &descriptions, count)
}

/// Apple's runtime files optional properties with the required ones.
fn properties(vm: &Vm, protocols: Protocols, is_required: bool, is_instance_property: bool) -> Vec<PropertyId> {
    let all = protocols.into_iter().flat_map(|protocol| &vm.runtime[protocol].properties);
    let listed = all.filter(|property| is_required && property.is_class_property != is_instance_property);
    listed.map(|property| property.id).collect()
}

fn property(vm: &mut Vm, protocol: Id, name: Address, is_required: bool, is_instance: bool) -> Result<Address> {
    let (protocols, name) = (with_ancestors(vm, protocol_at(vm, protocol)?), name_at(vm, name)?);
    let mut listed = properties(vm, protocols, is_required, is_instance).into_iter();
    let found = listed.find(|&property| Some(&vm.runtime[property].name) == name.as_ref());
    handle_or_null(vm, found)
}

fn copy_properties(vm: &mut Vm, protocol: Id, count: Address, is_required: bool, is_instance: bool) -> Result<Address> {
    let listed = properties(vm, protocol_at(vm, protocol)?.into_iter().collect(), is_required, is_instance);
    handle_list(vm, listed, count)
}

fn allocate(vm: &mut Vm, name: Address) -> Result<Id> {
    let name = vm.memory.c_text(name)?;
    if vm.protocol_named(&name)?.is_some() {
        return Ok(Id::NIL);
    }
    vm.new_protocol(name.into()).map(|protocol| vm.runtime[protocol].object)
}

fn is_registered(vm: &Vm, protocol: ProtocolId) -> bool {
    vm.runtime.protocols_by_name.get(&vm.runtime[protocol].name) == Some(&protocol)
}

/// The protocol that `function` is to change, unless it is too late for that.
fn unregistered(vm: &mut Vm, protocol: Id, function: &str) -> Result<Option<ProtocolId>> {
    match protocol_at(vm, protocol)? {
        Some(protocol) if is_registered(vm, protocol) => {
            log_line(vm, &format!("{function}: protocol '{}' is not under construction!", vm.runtime[protocol].name))?;
            Ok(None)
        }
        open => Ok(open),
    }
}

fn add_protocol(vm: &mut Vm, protocol: Id, addition: Id) -> Result<()> {
    if protocol.is_nil() || addition.is_nil() {
        return Ok(());
    }
    match unregistered(vm, protocol, "protocol_addProtocol")?.zip(protocol_at(vm, addition)?) {
        Some((protocol, addition)) if is_registered(vm, addition) => vm.runtime[protocol].protocols.push(addition),
        Some((_, addition)) => {
            let name = &vm.runtime[addition].name;
            log_line(vm, &format!("protocol_addProtocol: added protocol '{name}' is still under construction!"))?;
        }
        None => {}
    }
    Ok(())
}

fn add_method(
    vm: &mut Vm,
    protocol: Id,
    selector: Selector,
    types: Address,
    is_required: bool,
    is_instance_method: bool,
) -> Result<()> {
    let protocol = unregistered(vm, protocol, "protocol_addMethodDescription")?;
    if let Some((protocol, selector)) = protocol.zip(checked_selector(vm, selector)?) {
        vm.memory.reserve(size_of::<MethodRequirement>() as u64)?;
        let (selector, encoding) = (vm.runtime.selector_name(selector), name_at(vm, types)?.unwrap_or_default());
        let method = MethodRequirement { selector, is_class_method: !is_instance_method, is_required, encoding };
        vm.runtime[protocol].methods.push(method);
    }
    Ok(())
}

fn add_property(
    vm: &mut Vm,
    protocol: Id,
    name: Address,
    attributes: Address,
    count: u32,
    is_required: bool,
    is_instance_property: bool,
) -> Result<()> {
    let protocol = unregistered(vm, protocol, "protocol_addProperty")?.filter(|_| is_required);
    if let Some((protocol, name)) = protocol.zip(name_at(vm, name)?) {
        let id = new_property(vm, name, read_attributes(vm, attributes, count)?)?;
        vm.runtime[protocol].properties.push(ProtocolProperty { id, is_class_property: !is_instance_property });
    }
    Ok(())
}
