//! Filling in a format that is a string object. A literal is taken apart only once.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::creation::require_for_placeholder;
use super::object::LITERAL_CLASS;
use super::{Text, Units, read};
use crate::memory::Id;
use crate::native::libc::format::{self, Dialect, Template};
use crate::vm::{Result, VaList, Vm};

const LARGEST_KEPT: usize = 4096;

#[derive(Default)]
struct Formats {
    /// Those of string literals, which never change or die.
    templates: FxHashMap<Id, Rc<Template>>,
    /// What one format has used, for the next to use again.
    buffer: Option<Box<Buffer>>,
}

/// It is kept in a box, which is quicker to move.
#[derive(Default)]
struct Buffer(Vec<u8>);

/// Fills in `template`, and lends `take` the result.
#[inline(always)]
pub(super) fn with_formatted<T>(
    vm: &mut Vm,
    template: Id,
    arguments: VaList,
    take: impl FnOnce(&mut Vm, Units) -> Result<T>,
) -> Result<T> {
    let formats = vm.state::<Formats>();
    let (known, mut buffer) = (formats.templates.get(&template).cloned(), formats.buffer.take().unwrap_or_default());
    let Buffer(out) = &mut *buffer;
    match known {
        Some(known) => known.fill(vm, arguments, Dialect::Foundation, out)?,
        None => fill_unknown(vm, template, arguments, out)?,
    }
    let widened = (!out.is_ascii()).then(|| Text::from_wtf8(out));
    let taken = take(vm, widened.as_ref().map_or(Units::Ascii(out), Text::units));
    if out.len() <= LARGEST_KEPT {
        out.clear();
        vm.state::<Formats>().buffer = Some(buffer);
    }
    taken
}

#[inline(never)]
fn fill_unknown(vm: &mut Vm, template: Id, arguments: VaList, out: &mut Vec<u8>) -> Result<()> {
    require_for_placeholder(vm, "initWithFormat:locale:arguments:", template)?;
    let mut spelling = Vec::new();
    read(vm, template, |units| units.append_wtf8(&mut spelling))?;
    format::format(vm, &spelling, arguments, Dialect::Foundation, out)?;
    let is_literal = vm.memory.class_of(template) == Some(vm.builtin_class(LITERAL_CLASS)?);
    if is_literal && vm.memory.retain_count(template).is_none() {
        vm.state::<Formats>().templates.insert(template, Rc::new(Template::new(spelling)));
    }
    Ok(())
}
