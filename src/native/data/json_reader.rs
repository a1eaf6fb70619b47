//! JSON text to objects.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::buffer::bytes_of;
use super::builder::Builder;
use super::tree::{MAX_DEPTH, TOO_DEEP};
use crate::memory::{Address, Id};
use crate::native::numbers::{Number, new_number};
use crate::vm::{self, Owned, Unwind, Vm};

crate::natives! {
    "_MOBJCReadJSON" => read,
}

fn read(vm: &mut Vm, data: Id, options: u64, problem: Address) -> vm::Result<Owned> {
    let text = bytes_of(vm, data)?;
    let mut parser = serde_json_lenient::Deserializer::from_slice(&text);
    parser.disable_recursion_limit();
    parser.set_ignore_trailing_commas(true);
    parser.set_allow_comments(false);
    let mut reader = Reader { builder: Builder::new(vm, options), depth: 0, expects_key: false, stopped: None };
    let flaw = reader.deserialize(&mut parser).and_then(|()| parser.end()).err();
    match reader.stopped {
        Some(unwind) => Err(unwind),
        None => reader.builder.finish(flaw.map(|error| describe(&error)).as_deref(), problem),
    }
}

/// A sentence that ends as Apple's do.
fn describe(error: &serde_json_lenient::Error) -> String {
    let text = error.to_string();
    let mut cause =
        text.rsplit_once(" at line ").map_or(&*text, |parts| parts.0).replace("EOF", "unexpected end of file");
    cause.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    format!("{cause} around line {}, column {}.", error.line(), error.column().saturating_sub(1))
}

/// Each value that it visits ends up on the builder's stack.
struct Reader<'a> {
    builder: Builder<'a>,
    depth: usize,
    expects_key: bool,
    /// A fault, which cannot travel inside the parser's own errors.
    stopped: Option<Box<Unwind>>,
}

impl Reader<'_> {
    fn build<E: Error>(&mut self, step: impl FnOnce(&mut Builder) -> vm::Result<()>) -> Result<(), E> {
        step(&mut self.builder).map_err(|unwind| {
            self.stopped = Some(unwind);
            E::custom("stopped")
        })
    }

    fn number<E: Error>(&mut self, number: impl Into<Number>) -> Result<(), E> {
        self.build(|builder| builder.push(|vm| new_number(vm, number)))
    }

    /// Calls `next` until it says that the container has ended, and returns where the contents begin.
    fn contents<E: Error>(&mut self, mut next: impl FnMut(&mut Self) -> Result<bool, E>) -> Result<usize, E> {
        if self.depth == MAX_DEPTH {
            return Err(E::custom(TOO_DEEP));
        }
        let mark = self.builder.mark();
        self.depth += 1;
        while next(self)? {}
        self.depth -= 1;
        Ok(mark)
    }
}

impl<'de> DeserializeSeed<'de> for &mut Reader<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Reader<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a JSON value")
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        self.build(|builder| {
            let class = builder.vm.builtin_class_object("NSNull")?;
            builder.push(|vm| vm.send(class, "null", ()))
        })
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<(), E> {
        self.number(value)
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<(), E> {
        self.number(value)
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<(), E> {
        self.number(value)
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<(), E> {
        self.number(value)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        let is_key = self.expects_key;
        self.build(|builder| if is_key { builder.push_key(text) } else { builder.push_string(text) })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let mark = self.contents(|reader| Ok::<_, A::Error>(items.next_element_seed(reader)?.is_some()))?;
        self.build(|builder| builder.close_array(mark))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        let mark = self.contents(|reader| {
            reader.expects_key = true;
            let key = entries.next_key_seed(&mut *reader)?;
            reader.expects_key = false;
            key.map_or(Ok(false), |()| entries.next_value_seed(reader).map(|()| true))
        })?;
        self.build(|builder| builder.close_dictionary(mark))
    }
}
