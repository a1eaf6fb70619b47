//! String objects: making the built-in ones, and reading any, a program's own subclass included.

use std::cell::Cell;
use std::cmp::Ordering;

use super::units::ascii_digest;
use super::{Indices, Text, Units, short};
use crate::memory::{HostData, Id};
use crate::vm::{Frequent, Hook, Owned, Result, Vm};

pub(super) const ORDINARY_CLASS: &str = Frequent::String.name();
pub(super) const LITERAL_CLASS: &str = "__NSCFConstantString";

/// The host data of every built-in string.
pub struct StringData {
    text: Text,
    /// Zero until it is asked for.
    digest: Cell<u32>,
    pub is_mutable: bool,
}

impl HostData for StringData {
    fn is_leaf() -> bool {
        true
    }

    fn heap_bytes(&self) -> usize {
        self.text.heap_bytes()
    }
}

impl StringData {
    #[inline(always)]
    pub(super) fn new(text: Text, is_mutable: bool) -> Self {
        Self { text, digest: Cell::new(0), is_mutable }
    }

    #[inline(always)]
    pub fn units(&self) -> Units<'_> {
        self.text.units()
    }

    /// What `-hash` answers. It is computed once.
    #[inline]
    pub fn hash(&self) -> u64 {
        self.quick_hash().unwrap_or_else(|| self.remember(self.units().digest()))
    }

    /// `None` if it takes a call, as it does the first time for a long string.
    #[inline(always)]
    pub fn quick_hash(&self) -> Option<u64> {
        match self.digest.get() {
            0 => Some(self.remember(ascii_digest(self.text.as_short()?.as_bytes()))),
            digest => Some(spread(digest)),
        }
    }

    #[inline(always)]
    fn remember(&self, digest: u32) -> u64 {
        self.digest.set(digest);
        spread(digest)
    }

    #[inline(always)]
    pub fn text_mut(&mut self) -> &mut Text {
        self.digest.set(0);
        &mut self.text
    }
}

#[inline(always)]
fn spread(digest: u32) -> u64 {
    u64::from(digest).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

/// The common case of `-appendString:`, which calls nothing.
#[inline(always)]
pub fn append_in_place(vm: &mut Vm, string: Id, more: Id) -> Option<()> {
    let more = *vm.memory.data::<StringData>(more)?.text.as_short()?;
    vm.memory.data_mut::<StringData>(string).filter(|data| data.is_mutable)?.text_mut().append_in_place(more)
}

/// The common case of `-copy`, which calls nothing.
#[inline(always)]
pub fn copy_by_retaining(vm: &mut Vm, string: Id) -> Option<Id> {
    let is_own_copy = !vm.memory.data::<StringData>(string)?.is_mutable && vm.built_in_keeps(string, Hook::Copying);
    (is_own_copy && vm.memory.try_retain(string)).then_some(string)
}

/// Whether two built-in strings are equal, if that takes no call.
#[inline(always)]
pub fn evident_equality(vm: &Vm, first: Id, second: Id) -> Option<bool> {
    if first == second {
        return Some(true);
    }
    let (first, second) = (&vm.memory.data::<StringData>(first)?.text, &vm.memory.data::<StringData>(second)?.text);
    match (first.as_short(), second.as_short()) {
        (Some(first), Some(second)) => Some(first == second),
        _ => (first.units().len() != second.units().len()).then_some(false),
    }
}

/// Likewise for whether `string` has the short `affix` at the index that `start` works out from their lengths.
#[inline(always)]
pub fn evident_affix(vm: &Vm, string: Id, affix: Id, start: impl FnOnce(usize, usize) -> usize) -> Option<bool> {
    let affix = vm.memory.data::<StringData>(affix)?.text.as_short()?.as_bytes();
    let Units::Ascii(whole) = vm.memory.data::<StringData>(string)?.units() else { return None };
    let part = whole.get(start(whole.len(), affix.len())..).filter(|part| part.len() >= affix.len());
    Some(!affix.is_empty() && part.is_some_and(|part| part.iter().zip(affix).all(|(own, wanted)| own == wanted)))
}

/// Likewise for their order.
#[inline(always)]
pub fn evident_order(vm: &Vm, first: Id, second: Id) -> Option<Ordering> {
    let short = |string| vm.memory.data::<StringData>(string)?.text.as_short();
    Some(short(first)?.order(short(second)?))
}

/// An immutable string.
#[inline]
pub fn new_string(vm: &mut Vm, text: &str) -> Result<Owned> {
    if text.is_ascii() { new_copy(vm, Units::Ascii(text.as_bytes())) } else { new_text(vm, text.into()) }
}

/// An immutable string.
#[inline]
pub fn new_text(vm: &mut Vm, mut text: Text) -> Result<Owned> {
    take_text(vm, &mut text)
}

/// Like `new_text`. The hot paths build their text in place and lend it, since to move one that was
/// written a moment ago stalls the processor for longer than the rest takes.
#[inline(always)]
pub fn take_text(vm: &mut Vm, text: &mut Text) -> Result<Owned> {
    match text.heap_bytes() {
        0 => new_copy(vm, text.units()),
        _ => new_from_heap(vm, text),
    }
}

fn new_from_heap(vm: &mut Vm, text: &mut Text) -> Result<Owned> {
    match short::key(text.units()) {
        Some(key) => short::string(vm, key, text.units()),
        None => adopt_text(vm, text, false),
    }
}

/// An immutable string.
#[inline]
pub(super) fn new_copy(vm: &mut Vm, units: Units) -> Result<Owned> {
    match short::key(units) {
        Some(key) => short::string(vm, key, units),
        None => new_instance(vm, Frequent::String, units),
    }
}

/// An immutable string of `class`, with `units` written straight into it.
pub(super) fn new_instance(vm: &mut Vm, class: Frequent, units: Units) -> Result<Owned> {
    let mut heap_bytes = 0;
    let fill = |data: &mut StringData| {
        data.text.append(units);
        heap_bytes = data.heap_bytes();
    };
    let string = vm.new_frequent(class, || StringData::new(Text::default(), false), fill)?;
    if heap_bytes > 0 {
        vm.memory.charge(heap_bytes as u64)?;
    }
    Ok(string)
}

#[inline]
pub fn new_mutable_text(vm: &mut Vm, mut text: Text) -> Result<Owned> {
    adopt_text(vm, &mut text, true)
}

#[inline(always)]
fn adopt_text(vm: &mut Vm, text: &mut Text, is_mutable: bool) -> Result<Owned> {
    vm.memory.charge(text.heap_bytes() as u64)?;
    vm.new_frequent(Frequent::String, || StringData::new(std::mem::take(text), is_mutable), |_| {})
}

pub fn constant_string(vm: &mut Vm, units: &[u16]) -> Result<Id> {
    Ok(vm.new_builtin(LITERAL_CLASS, StringData::new(Units::Wide(units).into(), false))?.0)
}

/// Shows `look` the contents of any string. Nil is empty.
#[inline(always)]
pub fn read<T>(vm: &mut Vm, string: Id, look: impl FnOnce(Units) -> T) -> Result<T> {
    let copy;
    let units = match vm.memory.data::<StringData>(string) {
        Some(data) => data.units(),
        None => {
            copy = through_primitives(vm, string)?;
            copy.units()
        }
    };
    Ok(look(units))
}

/// Like `read`, for two strings at once.
#[inline(always)]
pub fn read_both<T>(vm: &mut Vm, first: Id, second: Id, look: impl FnOnce(Units, Units) -> T) -> Result<T> {
    let copies;
    let (first, second) = match (vm.memory.data::<StringData>(first), vm.memory.data::<StringData>(second)) {
        (Some(first), Some(second)) => (first.units(), second.units()),
        _ => {
            copies = (contents(vm, first)?, contents(vm, second)?);
            (copies.0.units(), copies.1.units())
        }
    };
    Ok(look(first, second))
}

#[cold]
fn through_primitives(vm: &mut Vm, string: Id) -> Result<Text> {
    let length: usize = vm.send(string, "length", ())?;
    vm.memory.charge((length as u64).saturating_mul(2))?;
    let units = (0..length).map(|index| vm.send(string, "characterAtIndex:", (index,)));
    Ok(Units::Wide(&units.collect::<Result<Vec<u16>>>()?).into())
}

/// A copy of the contents of any string.
#[inline]
pub fn contents(vm: &mut Vm, string: Id) -> Result<Text> {
    match vm.memory.data::<StringData>(string) {
        Some(data) => Ok(data.text.clone()),
        None => through_primitives(vm, string),
    }
}

/// The length of any string.
#[inline(always)]
pub(super) fn length(vm: &mut Vm, string: Id) -> Result<usize> {
    match vm.memory.data::<StringData>(string) {
        Some(data) => Ok(data.units().len()),
        None => ask_for_length(vm, string),
    }
}

#[cold]
fn ask_for_length(vm: &mut Vm, string: Id) -> Result<usize> {
    vm.send(string, "length", ())
}

/// An immutable string of the units at `indices`.
#[inline]
pub(super) fn substring(vm: &mut Vm, string: Id, indices: Indices) -> Result<Owned> {
    let known = vm.memory.data::<StringData>(string).and_then(|data| short::key(data.units().slice(indices.clone())));
    if let Some(shared) = known.and_then(|key| short::shared(vm, key)) {
        return Ok(shared);
    }
    let mut text = Text::default();
    read(vm, string, |units| text.append(units.slice(indices)))?;
    take_text(vm, &mut text)
}

/// An immutable string of what `change` makes of another's contents.
#[inline]
pub(super) fn derive(vm: &mut Vm, string: Id, change: impl FnOnce(Units) -> Text) -> Result<Owned> {
    read(vm, string, change).and_then(|text| new_text(vm, text))
}

/// The contents of any string, with lone surrogates replaced. Nil is empty.
pub fn text(vm: &mut Vm, string: Id) -> Result<String> {
    read(vm, string, |units| units.to_str().into_owned())
}

/// Shows `look` what `%@` prints for `object`.
#[inline(always)]
pub fn read_description<T>(vm: &mut Vm, object: Id, look: impl FnOnce(Units) -> T) -> Result<T> {
    match vm.memory.data::<StringData>(object) {
        Some(data) if vm.built_in_keeps(object, Hook::Description) => Ok(look(data.units())),
        _ => ask_for_description(vm, object, look),
    }
}

#[inline(never)]
fn ask_for_description<T>(vm: &mut Vm, object: Id, look: impl FnOnce(Units) -> T) -> Result<T> {
    if let Some(class) = vm.memory.class_of(object)
        && vm.memory.data::<StringData>(object).is_some()
        && !vm.overrides(class, Hook::Description)?
    {
        return read(vm, object, look);
    }
    let class = object.some().and_then(|object| vm.class_of(object).ok());
    let Owned(described) = match class {
        Some(class) if vm.overrides(class, Hook::LocalizedDescription)? => {
            vm.send(object, "descriptionWithLocale:", (Id::NIL,))?
        }
        _ => vm.send(object, "description", ())?,
    };
    let seen = if described.is_nil() { look(Units::Ascii(b"(null)")) } else { read(vm, described, look)? };
    vm.release(described).map(|()| seen)
}

/// What `%@` prints for `object`.
pub fn description(vm: &mut Vm, object: Id) -> Result<String> {
    read_description(vm, object, |units| units.to_str().into_owned())
}
