//! Changing a mutable string, in its own storage or through a subclass's one primitive.

use super::exceptions::Call;
use super::formats::with_formatted;
use super::object::length;
use super::{Indices, Range, StringData, Text, Units, contents, new_text, read, read_both};
use crate::memory::Id;
use crate::vm::{Owned, Result, VaList, Vm};

crate::natives! {
    "-[NSMutableString replaceCharactersInRange:withString:]" => replace_characters,
    "-[NSMutableString appendString:]" => append_string,
    "-[NSMutableString appendFormat:]" => append_format,
    "-[NSMutableString insertString:atIndex:]" => insert_string,
    "-[NSMutableString deleteCharactersInRange:]" => delete_characters,
    "-[NSMutableString setString:]" => set_string,
    "-[NSString stringByReplacingCharactersInRange:withString:]" => by_replacing_characters,
}

const PRIMITIVE: &str = "replaceCharactersInRange:withString:";

/// Applies `change` to the receiver's own storage. False for a subclass, which has none.
#[inline(always)]
fn change_storage(vm: &mut Vm, call: Call, change: impl FnOnce(&mut Text)) -> Result<bool> {
    let text = match vm.memory.data_mut::<StringData>(call.receiver) {
        Some(data) if data.is_mutable => data.text_mut(),
        Some(_) => return Err(call.immutable(vm)),
        None => return Ok(false),
    };
    let before = text.heap_bytes();
    change(text);
    if let growth @ 1.. = text.heap_bytes().saturating_sub(before) {
        vm.memory.charge(growth as u64)?;
    }
    Ok(true)
}

#[cold]
fn send_primitive(vm: &mut Vm, this: Id, indices: Indices, with: Text) -> Result<()> {
    let Owned(with) = new_text(vm, with)?;
    vm.send::<(), _>(this, PRIMITIVE, (Range::from(indices), with))?;
    vm.release(with)
}

/// `indices` must lie inside the receiver.
pub(super) fn replace(vm: &mut Vm, call: Call, indices: Indices, with: Text) -> Result<()> {
    match change_storage(vm, call, |text| text.replace(indices.clone(), with.units()))? {
        true => Ok(()),
        false => send_primitive(vm, call.receiver, indices, with),
    }
}

#[inline(always)]
fn append(vm: &mut Vm, call: Call, more: Units) -> Result<()> {
    if change_storage(vm, call, |text| text.append(more))? {
        return Ok(());
    }
    let end = length(vm, call.receiver)?;
    send_primitive(vm, call.receiver, end..end, more.into())
}

#[inline(always)]
fn argument(vm: &mut Vm, call: Call, string: Id) -> Result<Text> {
    call.require(vm, string)?;
    contents(vm, string)
}

fn replace_characters(vm: &mut Vm, this: Id, range: Range, with: Id) -> Result<()> {
    let call = Call::plain(this, PRIMITIVE);
    let (with, indices) = (argument(vm, call, with)?, call.indices_tersely(vm, range)?);
    match change_storage(vm, call, |text| text.replace(indices, with.units()))? {
        true => Ok(()),
        false => Err(call.abstract_method(vm)),
    }
}

#[inline(always)]
fn append_string(vm: &mut Vm, this: Id, more: Id) -> Result<()> {
    let call = Call::plain(this, "appendString:");
    let mut copy = Text::default();
    call.require(vm, more)?;
    read(vm, more, |units| copy.append(units))?;
    append(vm, call, copy.units())
}

fn append_format(vm: &mut Vm, this: Id, template: Id, arguments: VaList) -> Result<()> {
    let call = Call::plain(this, "appendFormat:");
    call.require(vm, template)?;
    with_formatted(vm, template, arguments, |vm, more| append(vm, call, more))
}

fn insert_string(vm: &mut Vm, this: Id, string: Id, location: usize) -> Result<()> {
    let call = Call::plain(this, "insertString:atIndex:");
    let (string, indices) = (argument(vm, call, string)?, call.indices_tersely(vm, Range { location, length: 0 })?);
    replace(vm, call, indices, string)
}

fn delete_characters(vm: &mut Vm, this: Id, range: Range) -> Result<()> {
    let call = Call::plain(this, "deleteCharactersInRange:");
    let indices = call.indices(vm, range)?;
    replace(vm, call, indices, Text::default())
}

fn set_string(vm: &mut Vm, this: Id, string: Id) -> Result<()> {
    let call = Call::plain(this, "setString:");
    let (string, length) = (argument(vm, call, string)?, length(vm, this)?);
    replace(vm, call, 0..length, string)
}

fn by_replacing_characters(vm: &mut Vm, this: Id, range: Range, with: Id) -> Result<Owned> {
    let call = Call::plain(this, PRIMITIVE);
    call.require(vm, with)?;
    let indices = call.indices_tersely(vm, range)?;
    let edited = read_both(vm, this, with, |own, with| Text::edited(own, [(indices, with)]))?;
    new_text(vm, edited)
}
