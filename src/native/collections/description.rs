//! The parts of a collection's description: quoted text, and nested collections.

use std::fmt::Write;

use crate::memory::Id;
use crate::native::strings::{self, Units};
use crate::vm::{Owned, Vm};

crate::natives! {
    "_MOBJCQuotedIfNeeded" => |vm: &mut Vm, string: Id| {
        let text = strings::read(vm, string, quoted_if_needed)?;
        strings::new_string(vm, &text)
    },
    // As a call-back, it stops a collection that contains itself before the indentation fills the memory.
    "_MOBJCDescribeNested" => |vm: &mut Vm, collection: Id, locale: Id, level: u64| {
        vm.send::<Owned, _>(collection, "descriptionWithLocale:indent:", (locale, level))
    },
}

fn quoted_if_needed(units: Units) -> String {
    let is_plain = |unit| u8::try_from(unit).is_ok_and(|byte| byte.is_ascii_alphanumeric());
    if !units.is_empty() && units.iter().all(is_plain) {
        return units.to_str().into_owned();
    }
    let mut text = String::from('"');
    for unit in units.iter() {
        match u8::try_from(unit).ok().filter(u8::is_ascii) {
            Some(byte @ (b'"' | b'\\')) => text.extend(['\\', byte.into()]),
            // From the bell to the form feed, each has a letter.
            Some(byte @ 7..=12) => text.extend(['\\', b"abtnvf"[usize::from(byte - 7)].into()]),
            Some(byte) => text.push(byte.into()),
            None => drop(write!(text, "\\U{unit:04x}")),
        }
    }
    text + "\""
}
