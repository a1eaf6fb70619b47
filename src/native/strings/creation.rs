//! Making strings: factories, initialisers, copies and formats.

use super::exceptions::{Call, INVALID_ARGUMENT};
use super::formats::with_formatted;
use super::object::{LITERAL_CLASS, ORDINARY_CLASS, new_copy, take_text};
use super::{StringData, Text, Units, contents, new_mutable_text, new_text, read, read_both, short};
use crate::memory::{Address, ClassId, Id, Region};
use crate::vm::{Hook, Owned, Result, VaList, Vm};

crate::natives! {
    "+[NSString allocWithZone:]" => allocate,
    "+[NSString string]" => empty,
    "+[NSString stringWithFormat:]" => with_format,
    "+[NSString stringWithString:]" => with_string,
    "+[NSString stringWithCharacters:length:]" => |vm: &mut Vm, class: Id, start: Address, length: u64| {
        let text = characters(vm, start, length)?;
        manufacture(vm, class, text)
    },
    "-[NSString init]" => init,
    "-[NSString initWithString:]" => init_with_string,
    "-[NSString initWithFormat:]" => init_with_format,
    "-[NSString initWithFormat:arguments:]" => init_with_format,
    "-[NSString initWithCharacters:length:]" => |vm: &mut Vm, this: Id, start: Address, length: u64| {
        let text = characters(vm, start, length)?;
        initialize(vm, this, text)
    },
    "-[NSString initWithCharactersNoCopy:length:freeWhenDone:]" => init_without_copying,
    "-[NSString copy]" => copy,
    "-[NSString copyWithZone:]" => immutable_copy,
    "-[NSString mutableCopyWithZone:]" => |vm: &mut Vm, this: Id| {
        let text = contents(vm, this)?;
        new_mutable_text(vm, text)
    },
    "-[NSString stringByAppendingString:]" => by_appending,
    "-[NSString stringByAppendingFormat:]" => by_appending_format,
    "-[NSString stringByPaddingToLength:withString:startingAtIndex:]" => by_padding,
}

/// The initialiser that all others end in, which is the one for a subclass to override.
const DESIGNATED: &str = "initWithCharactersNoCopy:length:freeWhenDone:";

/// The classes of what `+alloc` gives, immutable and mutable.
const PLACEHOLDERS: [&str; 2] = ["NSPlaceholderString", "NSPlaceholderMutableString"];

/// The one instance of each.
#[derive(Default)]
struct Placeholders([Id; 2]);

/// Whether the strings that `class` makes are mutable. `None` for a program's own subclass.
#[inline(always)]
fn mutability_of(vm: &mut Vm, class: ClassId) -> Result<Option<bool>> {
    const CLUSTER: [(&str, bool); 7] = [
        ("NSString", false),
        ("NSMutableString", true),
        (PLACEHOLDERS[0], false),
        (PLACEHOLDERS[1], true),
        (ORDINARY_CLASS, true),
        (LITERAL_CLASS, false),
        (short::CLASS, false),
    ];
    for (name, is_mutable) in CLUSTER {
        if vm.builtin_class(name)? == class {
            return Ok(Some(is_mutable));
        }
    }
    Ok(None)
}

/// Like `mutability_of`, for the receiver of a factory method.
#[inline(always)]
fn product_of(vm: &mut Vm, class: Id) -> Result<Option<bool>> {
    let Some(class) = vm.as_class(class) else { return Ok(None) };
    mutability_of(vm, class)
}

fn allocate(vm: &mut Vm, class: Id) -> Result<Owned> {
    let class = vm.as_class(class).ok_or_else(|| vm.not_an_object("allocating an instance of", class))?;
    let Some(which) = mutability_of(vm, class)?.map(usize::from) else { return vm.instantiate(class, 0) };
    if vm.state::<Placeholders>().0[which].is_nil() {
        let Owned(placeholder) = vm.builtin_class(PLACEHOLDERS[which]).and_then(|class| vm.instantiate(class, 0))?;
        vm.memory.make_immortal(placeholder);
        vm.state::<Placeholders>().0[which] = placeholder;
    }
    Ok(Owned(vm.state::<Placeholders>().0[which]))
}

/// What a factory method sent to `class` returns.
#[inline]
pub(super) fn manufacture(vm: &mut Vm, class: Id, text: Text) -> Result<Owned> {
    match product_of(vm, class)? {
        Some(false) => new_text(vm, text),
        Some(true) => new_mutable_text(vm, text),
        None => {
            let (Owned(blank), Owned(string)) = (vm.send(class, "alloc", ())?, new_text(vm, text)?);
            let made = vm.send(blank, "initWithString:", (string,))?;
            vm.release(string).map(|()| made)
        }
    }
}

/// The concrete string that takes the place of what `+alloc` gave. `None` for a subclass, which has its own storage.
fn make_concrete(vm: &mut Vm, blank: Id, text: &mut Text) -> Result<Option<Owned>> {
    // A string that is sent `init` again keeps its contents.
    if vm.memory.data::<StringData>(blank).is_some() {
        return Ok(Some(Owned(blank)));
    }
    let class = vm.class_of(blank)?;
    let Some(is_mutable) = mutability_of(vm, class)? else { return Ok(None) };
    vm.release(blank)?;
    let make = if is_mutable { new_mutable_text } else { new_text };
    make(vm, std::mem::take(text)).map(Some)
}

/// What an initialiser returns.
pub(super) fn initialize(vm: &mut Vm, this: Id, mut text: Text) -> Result<Owned> {
    if let Some(string) = make_concrete(vm, this, &mut text)? {
        return Ok(string);
    }
    let bytes: Vec<u8> = text.units().iter().flat_map(u16::to_le_bytes).collect();
    let buffer = vm.memory.allocate(Region::Heap, bytes.len() as u64)?;
    vm.memory.write(buffer, &bytes)?;
    vm.send(this, DESIGNATED, (buffer, text.units().len(), true))
}

fn empty(vm: &mut Vm, class: Id) -> Result<Owned> {
    if product_of(vm, class)?.is_some() {
        return manufacture(vm, class, Text::default());
    }
    let Owned(blank) = vm.send(class, "alloc", ())?;
    vm.send(blank, "init", ())
}

fn init(vm: &mut Vm, this: Id) -> Result<Owned> {
    make_concrete(vm, this, &mut Text::default()).map(|string| string.unwrap_or(Owned(this)))
}

fn characters(vm: &mut Vm, start: Address, length: u64) -> Result<Text> {
    let pairs = vm.memory.bytes(start, length.saturating_mul(2))?.as_chunks().0;
    let units: smallvec::SmallVec<[u16; 32]> = pairs.iter().map(|&pair| u16::from_le_bytes(pair)).collect();
    Ok(Units::Wide(&units).into())
}

fn init_without_copying(vm: &mut Vm, this: Id, start: Address, length: u64, frees: bool) -> Result<Owned> {
    let mut text = characters(vm, start, length)?;
    let string = make_concrete(vm, this, &mut text)?;
    let string = string.ok_or_else(|| Call::plain(this, DESIGNATED).abstract_initializer(vm))?;
    if frees && !start.is_null() {
        vm.memory.free_heap(start)?;
    }
    Ok(string)
}

/// On a Mac the factories call the initialisers, so it is always the placeholder that complains.
#[inline(always)]
pub(super) fn require_for_placeholder(vm: &mut Vm, selector: &str, argument: Id) -> Result<()> {
    match argument.is_nil() {
        true => Err(vm.raise(INVALID_ARGUMENT, format!("*** -[NSPlaceholderString {selector}]: nil argument"))),
        false => Ok(()),
    }
}

fn with_string(vm: &mut Vm, class: Id, string: Id) -> Result<Owned> {
    require_for_placeholder(vm, "initWithString:", string)?;
    match product_of(vm, class)? {
        Some(false) => immutable_copy(vm, string),
        _ => contents(vm, string).and_then(|text| manufacture(vm, class, text)),
    }
}

fn init_with_string(vm: &mut Vm, this: Id, string: Id) -> Result<Owned> {
    require_for_placeholder(vm, "initWithString:", string)?;
    if vm.class_of(this)? == vm.builtin_class(PLACEHOLDERS[0])? {
        return immutable_copy(vm, string);
    }
    let text = contents(vm, string)?;
    initialize(vm, this, text)
}

fn with_format(vm: &mut Vm, class: Id, template: Id, arguments: VaList) -> Result<Owned> {
    with_formatted(vm, template, arguments, |vm, units| match product_of(vm, class)? {
        Some(false) => new_copy(vm, units),
        _ => manufacture(vm, class, units.into()),
    })
}

fn init_with_format(vm: &mut Vm, this: Id, template: Id, arguments: VaList) -> Result<Owned> {
    with_formatted(vm, template, arguments, |vm, units| initialize(vm, this, units.into()))
}

fn copy(vm: &mut Vm, this: Id) -> Result<Owned> {
    let class = vm.class_of(this)?;
    match vm.overrides(class, Hook::Copying)? {
        true => vm.send(this, "copyWithZone:", (Address::NULL,)),
        false => immutable_copy(vm, this),
    }
}

#[inline]
fn immutable_copy(vm: &mut Vm, string: Id) -> Result<Owned> {
    match vm.memory.data::<StringData>(string) {
        Some(data) if !data.is_mutable => vm.retain(string).map(Owned),
        _ => contents(vm, string).and_then(|text| new_text(vm, text)),
    }
}

fn by_appending(vm: &mut Vm, this: Id, other: Id) -> Result<Owned> {
    Call::starred(this, "stringByAppendingString:").require(vm, other)?;
    let mut joined = Text::default();
    read_both(vm, this, other, |head, tail| joined.set_joined(head, tail))?;
    take_text(vm, &mut joined)
}

fn by_appending_format(vm: &mut Vm, this: Id, template: Id, arguments: VaList) -> Result<Owned> {
    let mut joined = Text::default();
    with_formatted(vm, template, arguments, |vm, tail| read(vm, this, |head| joined.set_joined(head, tail)))?;
    take_text(vm, &mut joined)
}

fn by_padding(vm: &mut Vm, this: Id, length: usize, pad: Id, index: usize) -> Result<Owned> {
    let call = Call::starred(this, "stringByPaddingToLength:withString:startingAtIndex:");
    vm.memory.charge((length as u64).saturating_mul(2))?;
    let mut text = Text::default();
    let is_padded = read_both(vm, this, pad, |own, pad| {
        text.append(own.slice(0..length.min(own.len())));
        let mut start = index;
        while let missing @ 1.. = length - text.units().len() {
            let piece = pad.slice(start..pad.len().min(start.saturating_add(missing)));
            if piece.is_empty() {
                return false;
            }
            text.append(piece);
            start = 0;
        }
        true
    })?;
    if is_padded { take_text(vm, &mut text) } else { Err(call.raise(vm, INVALID_ARGUMENT, "out of range padIndex")) }
}
