//! The names that a formatter has for months, weekdays and the like. They are asked for at each use, since a
//! program may set them.

use super::fields::{Fields, Unit};
use super::pattern::{ABBREVIATED, FULL, Field};
use crate::memory::Id;
use crate::native::collections::elements;
use crate::native::strings::{self, Units};
use crate::vm::{Result, Vm};

/// The strings for the values of `field`, in order. They last until the pool drains.
fn symbols(vm: &mut Vm, formatter: Id, field: Field) -> Result<Vec<Id>> {
    match field.symbols() {
        Some(property) => vm.send(formatter, property, ()).and_then(|array| elements(vm, array)),
        None if field.is_half_day() => {
            Ok(vec![vm.send(formatter, "AMSymbol", ())?, vm.send(formatter, "PMSymbol", ())?])
        }
        None => Ok(Vec::new()),
    }
}

/// Adds the name of the value that `field` has in `fields`, if there is one.
pub fn write(vm: &mut Vm, formatter: Id, field: Field, fields: &Fields, out: &mut String) -> Result<()> {
    let index = field.unit().map_or(fields[Unit::Hour] / 12, |unit| fields[unit] - field.first_value());
    vm.in_pool(|vm| match symbols(vm, formatter, field)?.get(index as usize) {
        Some(&name) => strings::read(vm, name, |name| out.push_str(&name.to_str())),
        None => Ok(()),
    })
}

/// The index of the longest name that `text` begins with, and the rest of the text.
/// Full and abbreviated names are both accepted, whatever the field's width.
pub fn read<'text>(vm: &mut Vm, formatter: Id, field: Field, text: &'text str) -> Result<Option<(usize, &'text str)>> {
    let mut forms = Vec::from([FULL, ABBREVIATED, field.width].map(|width| Field { width, ..field }));
    forms.dedup_by_key(|form| form.symbols());
    vm.in_pool(|vm| {
        let mut longest: Option<(usize, &str)> = None;
        for form in forms {
            for (index, name) in symbols(vm, formatter, form)?.into_iter().enumerate() {
                if let Some(rest) = strings::read(vm, name, |name| strip_name(text, name))?
                    && longest.is_none_or(|(_, shortest_rest)| rest.len() < shortest_rest.len())
                {
                    longest = Some((index, rest));
                }
            }
        }
        Ok(longest)
    })
}

/// What follows `name`, in any letter case, at the start of `text`.
fn strip_name<'text>(text: &'text str, name: Units) -> Option<&'text str> {
    let name = name.to_str();
    let (start, rest) = text.split_at_checked(name.len())?;
    let is_same = start.eq_ignore_ascii_case(&name) || !name.is_ascii() && start.to_lowercase() == name.to_lowercase();
    is_same.then_some(rest)
}
