//! Foundation's functions over the runtime: names as strings, sizes of encoded types, and call stacks.

use super::handles::{checked_selector, class_at, class_or_nil, protocol_at};
use super::{encoding, protocols};
use crate::diagnostics::{Frame, Name};
use crate::memory::{Address, Id};
use crate::native::collections::{Mutability, adopt_array};
use crate::native::strings::{self, new_string};
use crate::runtime::Selector;
use crate::vm::{INVALID_ARGUMENT, Owned, Result, Vm};

crate::natives! {
    "NSStringFromSelector" => |vm: &mut Vm, selector: Selector| {
        string_or_nil(vm, checked_selector(vm, selector)?.map(|selector| vm.runtime.selector_name(selector)))
    },
    "NSStringFromClass" => |vm: &mut Vm, class: Id| {
        string_or_nil(vm, class_at(vm, class)?.map(|class| vm.runtime[class].name.clone()))
    },
    "NSStringFromProtocol" => |vm: &mut Vm, protocol: Id| {
        string_or_nil(vm, protocol_at(vm, protocol)?.map(|protocol| vm.runtime[protocol].name.clone()))
    },
    "NSSelectorFromString" => |vm: &mut Vm, name: Id| {
        if name.is_nil() { Ok(Selector(0)) } else { name_in(vm, name).and_then(|name| vm.selector(&name)) }
    },
    "NSClassFromString" => |vm: &mut Vm, name: Id| {
        name_in(vm, name).and_then(|name| vm.class_named(&name)).map(|class| class_or_nil(vm, class))
    },
    "NSProtocolFromString" => |vm: &mut Vm, name: Id| name_in(vm, name).and_then(|name| protocols::named(vm, &name)),
    "NSGetSizeAndAlignment" => size_and_alignment,
    "_MOBJCThrowSite" => |vm: &mut Vm, exception: Id| {
        vm.throw_site(exception).map_or(Ok(Owned(Id::NIL)), |frames| symbols(vm, frames))
    },
    "+[NSThread callStackSymbols]" => |vm: &mut Vm| symbols(vm, vm.backtrace()),
}

/// The text of a string that names something. Nil is empty.
pub fn name_in(vm: &mut Vm, string: Id) -> Result<Name> {
    strings::read(vm, string, |units| Name::new(units.to_str()))
}

fn string_or_nil(vm: &mut Vm, name: Option<Name>) -> Result<Owned> {
    name.map_or(Ok(Owned(Id::NIL)), |name| new_string(vm, &name))
}

fn size_and_alignment(vm: &mut Vm, types: Address, size: Address, alignment: Address) -> Result<Address> {
    let text = vm.memory.c_text(types)?;
    let Some((layout, rest)) = encoding::parse(&text) else {
        let first = text.chars().next().unwrap_or(' ');
        let reason =
            format!("NSGetSizeAndAlignment(): unsupported type encoding spec '{first}' at '{text}' in '{text}'");
        return Err(vm.raise(INVALID_ARGUMENT, reason));
    };
    for (out, value) in [(size, layout.size), (alignment, layout.alignment)] {
        if !out.is_null() {
            vm.memory.set_word(out, value.into())?;
        }
    }
    Ok(types.plus((text.len() - rest.len()) as u64))
}

fn symbols(vm: &mut Vm, frames: Vec<Frame>) -> Result<Owned> {
    let line = |(depth, name): (usize, Name)| new_string(vm, &format!("{depth:<4}{:<36}{name}", "mobjc"));
    let lines = frames.into_iter().map(|frame| frame.function).enumerate().map(line);
    let lines = lines.map(|line| line.map(|Owned(line)| line)).collect::<Result<_>>()?;
    adopt_array(vm, lines, Mutability::Immutable)
}
