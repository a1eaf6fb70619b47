//! Declared properties and their attribute strings.

use super::handles::{Handle, class_at, handle_list, handle_or_null, heap_list, heap_text, literal_or_null, name_at};
use crate::diagnostics::Name;
use crate::memory::{Address, ClassId, Id};
use crate::runtime::{Property, PropertyId};
use crate::vm::{Result, Vm};

crate::natives! {
    "class_getProperty" => |vm: &mut Vm, class: Id, name: Address| {
        let wanted = class_at(vm, class)?.zip(name_at(vm, name)?);
        let property = wanted.map(|(class, name)| find(vm, class, &name)).transpose()?;
        handle_or_null(vm, property.flatten())
    },
    "class_copyPropertyList" => |vm: &mut Vm, class: Id, count: Address| {
        let properties = class_at(vm, class)?.map(|class| vm.property_list(class)).transpose()?;
        handle_list(vm, properties.unwrap_or_default(), count)
    },
    "class_addProperty" => add,
    "class_replaceProperty" => replace,
    "property_getName" => |vm: &mut Vm, property: Address| {
        literal_or_null(vm, PropertyId::at(vm, property)?.map(|property| vm.runtime[property].name.clone()))
    },
    "property_getAttributes" => |vm: &mut Vm, property: Address| literal_or_null(vm, attributes_of(vm, property)?),
    "property_copyAttributeList" => copy_attribute_list,
    "property_copyAttributeValue" => |vm: &mut Vm, property: Address, wanted: Address| {
        let (attributes, wanted) = (attributes_of(vm, property)?.unwrap_or_default(), name_at(vm, wanted)?);
        heap_text(vm, split(&attributes).find(|(name, _)| Some(*name) == wanted.as_deref()).map(|(_, value)| value))
    },
}

fn find(vm: &mut Vm, class: ClassId, name: &str) -> Result<Option<PropertyId>> {
    let ancestry: Vec<_> = vm.runtime.ancestry(class).collect();
    ancestry.into_iter().find_map(|class| vm.own_property(class, name).transpose()).transpose()
}

/// Joins an array of `objc_property_attribute_t` into an attribute string.
pub fn read_attributes(vm: &Vm, list: Address, count: u32) -> Result<Name> {
    /// Pointers to a name and a value.
    const ATTRIBUTE_SIZE: u64 = 16;
    let mut parts = Vec::new();
    for pair in (0..u64::from(count)).map(|index| list.plus(ATTRIBUTE_SIZE * index)) {
        if let Some(value) = name_at(vm, Address(vm.memory.word(pair.plus(8))?))? {
            let name = vm.memory.c_text(Address(vm.memory.word(pair)?))?;
            parts.push(if name.len() > 1 { format!("\"{name}\"{value}") } else { format!("{name}{value}") });
        }
    }
    Ok(parts.join(",").into())
}

/// The names and values in an attribute string. A name is one letter, or quoted.
fn split(attributes: &str) -> impl Iterator<Item = (&str, &str)> {
    attributes.split(',').filter_map(|part| match part.strip_prefix('"') {
        Some(quoted) => Some(quoted.split_once('"').unwrap_or((quoted, ""))),
        None => part.chars().next().map(|letter| part.split_at(letter.len_utf8())),
    })
}

pub fn new_property(vm: &mut Vm, name: Name, attributes: Name) -> Result<PropertyId> {
    vm.memory.reserve((size_of::<Property>() + name.len() + attributes.len()) as u64)?;
    Ok(vm.runtime.new_property(Property { name, attributes, category: None }))
}

/// Returns the property that the class has already, if it has one.
fn add_unless_present(vm: &mut Vm, class: ClassId, name: Name, attributes: Name) -> Result<Option<PropertyId>> {
    let present = find(vm, class, &name)?;
    if present.is_none() {
        let property = new_property(vm, name.clone(), attributes)?;
        vm.runtime[class].added_properties.insert(name, property);
    }
    Ok(present)
}

fn add(vm: &mut Vm, class: Id, name: Address, list: Address, count: u32) -> Result<bool> {
    let Some((class, name)) = class_at(vm, class)?.zip(name_at(vm, name)?) else { return Ok(false) };
    Ok(add_unless_present(vm, class, name, read_attributes(vm, list, count)?)?.is_none())
}

fn replace(vm: &mut Vm, class: Id, name: Address, list: Address, count: u32) -> Result<()> {
    let Some((class, name)) = class_at(vm, class)?.zip(name_at(vm, name)?) else { return Ok(()) };
    let attributes = read_attributes(vm, list, count)?;
    if let Some(present) = add_unless_present(vm, class, name, attributes.clone())? {
        vm.runtime[present].attributes = attributes;
    }
    Ok(())
}

fn attributes_of(vm: &Vm, property: Address) -> Result<Option<Name>> {
    Ok(PropertyId::at(vm, property)?.map(|property| vm.runtime[property].attributes.clone()))
}

fn copy_attribute_list(vm: &mut Vm, property: Address, count: Address) -> Result<Address> {
    let attributes = attributes_of(vm, property)?.unwrap_or_default();
    let pairs = split(&attributes).map(|(name, value)| Ok([vm.c_literal(name)?.0, vm.c_literal(value)?.0]));
    let pairs = pairs.collect::<Result<Vec<_>>>()?;
    heap_list(vm, &pairs, count)
}
