//! Listing, describing and adding ivars.

use rustc_hash::FxHashMap;

use super::handles::{Handle, class_at, handle_list, handle_or_null, literal_or_null, name_at};
use crate::bytecode::{IvarDefinition, Storage};
use crate::diagnostics::Name;
use crate::memory::{Address, ClassId, Hold, Id};
use crate::runtime::{Ivar, IvarId, Origin};
use crate::vm::{Result, Vm};

crate::natives! {
    "class_getInstanceVariable" => |vm: &mut Vm, class: Id, name: Address| named(vm, class_at(vm, class)?, name),
    "class_getClassVariable" => |vm: &mut Vm, class: Id, name: Address| {
        named(vm, class_at(vm, class)?.and_then(|_| vm.memory.class_of(class)), name)
    },
    "class_copyIvarList" => copy_list,
    "class_addIvar" => add,
    "class_getIvarLayout" => |vm: &mut Vm, class: Id| layout(vm, class, Hold::Strong),
    "class_getWeakIvarLayout" => |vm: &mut Vm, class: Id| layout(vm, class, Hold::Weak),
    "class_setIvarLayout" => |vm: &mut Vm, class: Id, layout: Address| set_layout(vm, class, layout, Hold::Strong),
    "class_setWeakIvarLayout" => |vm: &mut Vm, class: Id, layout: Address| set_layout(vm, class, layout, Hold::Weak),
    "ivar_getName" => |vm: &mut Vm, ivar: Address| {
        literal_or_null(vm, IvarId::at(vm, ivar)?.map(|ivar| vm.runtime[ivar].definition.name.clone()))
    },
    "ivar_getTypeEncoding" => |vm: &mut Vm, ivar: Address| {
        literal_or_null(vm, IvarId::at(vm, ivar)?.map(|ivar| vm.runtime[ivar].definition.encoding.clone()))
    },
    "ivar_getOffset" => |vm: &mut Vm, ivar: Address| {
        Ok(IvarId::at(vm, ivar)?.map_or(0, |ivar| i64::from(vm.runtime[ivar].offset)))
    },
}

/// The `isa` ivar of each root class that has been asked for one.
#[derive(Default)]
struct IsaIvars(FxHashMap<ClassId, IvarId>);

/// The layouts that the program has set.
#[derive(Default)]
struct GivenLayouts {
    strong: FxHashMap<ClassId, Address>,
    weak: FxHashMap<ClassId, Address>,
}

fn given_layouts(vm: &mut Vm, hold: Hold) -> &mut FxHashMap<ClassId, Address> {
    let GivenLayouts { strong, weak } = vm.state();
    if hold == Hold::Weak { weak } else { strong }
}

fn unmanaged(name: Name, encoding: Name, size: u32, alignment: u32) -> IvarDefinition {
    IvarDefinition { name, encoding, size, alignment, storage: Storage::Assign, strong_offsets: Vec::new() }
}

/// The `isa` that a compiled root class declares, which its layout takes for granted.
fn isa_ivar(vm: &mut Vm, class: ClassId) -> Option<IvarId> {
    if vm.runtime[class].superclass.is_some() || !matches!(vm.runtime[class].origin, Origin::Program | Origin::Library)
    {
        return None;
    }
    let known = vm.state::<IsaIvars>().0.get(&class).copied();
    let definition = unmanaged("isa".into(), "#".into(), 8, 8);
    let ivar = known.unwrap_or_else(|| vm.runtime.new_ivar(Ivar { class, offset: 0, definition }));
    vm.state::<IsaIvars>().0.insert(class, ivar);
    Some(ivar)
}

/// The ivar of `class` or a superclass.
pub fn find(vm: &mut Vm, class: ClassId, name: &str) -> Option<IvarId> {
    match vm.runtime.find_ivar(class, name) {
        None if name == "isa" => vm.runtime.ancestry(class).last().and_then(|root| isa_ivar(vm, root)),
        found => found,
    }
}

fn named(vm: &mut Vm, class: Option<ClassId>, name: Address) -> Result<Address> {
    let ivar = class.zip(name_at(vm, name)?).and_then(|(class, name)| find(vm, class, &name));
    handle_or_null(vm, ivar)
}

fn copy_list(vm: &mut Vm, class: Id, count: Address) -> Result<Address> {
    let mut ivars = Vec::new();
    if let Some(class) = class_at(vm, class)? {
        ivars.extend(isa_ivar(vm, class));
        ivars.extend(vm.runtime[class].ivars.values());
    }
    handle_list(vm, ivars, count)
}

fn add(vm: &mut Vm, class: Id, name: Address, size: u64, log2_alignment: u8, encoding: Address) -> Result<bool> {
    let is_open = |&id: &ClassId| vm.runtime[id].origin == Origin::UnderConstruction && !vm.runtime[id].is_metaclass;
    let Some(class) = class_at(vm, class)?.filter(is_open) else { return Ok(false) };
    let (name, encoding) = (name_at(vm, name)?.unwrap_or_default(), name_at(vm, encoding)?.unwrap_or_default());
    let (Ok(size), Some(alignment)) = (u32::try_from(size), 1_u32.checked_shl(log2_alignment.into())) else {
        return Ok(false);
    };
    if !name.is_empty() && vm.runtime[class].ivars.contains_key(&name) {
        return Ok(false);
    }
    vm.memory.reserve(size_of::<Ivar>() as u64)?;
    Ok(vm.runtime.add_ivar(class, unmanaged(name, encoding, size, alignment)).is_some())
}

/// Apple's map of a class's own words: each byte skips as many as its high half says, and marks its low half's worth.
fn encode_layout(marked_words: impl Iterator<Item = u32>) -> Vec<u8> {
    let (mut bytes, mut next) = (Vec::<u8>::new(), 0);
    for word in marked_words {
        let skipped = word.saturating_sub(next);
        match bytes.last_mut() {
            Some(last) if skipped == 0 && *last & 0xF < 0xF => *last += 1,
            _ => {
                let whole_bytes = skipped.saturating_sub(1) / 0xF;
                bytes.extend(std::iter::repeat_n(0xF0, whole_bytes as usize));
                bytes.push(((skipped - 0xF * whole_bytes) as u8) << 4 | 1);
            }
        }
        next = word + 1;
    }
    bytes
}

fn layout(vm: &mut Vm, class: Id, hold: Hold) -> Result<Address> {
    let Some(class) = class_at(vm, class)? else { return Ok(Address::NULL) };
    if let Some(&layout) = given_layouts(vm, hold).get(&class) {
        return Ok(layout);
    }
    let ivars = vm.runtime[class].ivars.values().map(|&ivar| &vm.runtime[ivar]);
    let start = ivars.clone().next().map_or(0, |first| first.offset.div_ceil(8));
    let offsets = ivars.flat_map(|Ivar { offset, definition, .. }| {
        let inner: &[u32] = match hold {
            Hold::Weak if definition.storage == Storage::Weak => &[0],
            Hold::Weak => &[],
            Hold::Strong => &definition.strong_offsets,
        };
        inner.iter().map(move |inner| offset + inner)
    });
    let bytes = encode_layout(offsets.map(|offset| (offset / 8).saturating_sub(start)));
    if bytes.is_empty() { Ok(Address::NULL) } else { vm.literal(&[&bytes[..], &[0]].concat()) }
}

/// As on a Mac, the layout is only kept: it does not put the ivars under ARC.
fn set_layout(vm: &mut Vm, class: Id, layout: Address, hold: Hold) -> Result<()> {
    if let Some(class) = class_at(vm, class)?.filter(|&class| vm.runtime[class].origin == Origin::UnderConstruction) {
        let copy = if layout.is_null() { layout } else { vm.literal(&[vm.memory.c_string(layout)?, &[0]].concat())? };
        given_layouts(vm, hold).insert(class, copy);
    }
    Ok(())
}
