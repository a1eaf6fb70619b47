//! Property lists: reading the XML, binary and OpenStep forms, and writing the first two.
//!
//! An archive's reference to one of its objects is the dictionary `{CF$UID = n}`, as in Apple's XML form.

use std::io::Cursor;
use std::time::SystemTime;

use jiff::{SignedDuration, Timestamp};
use plist::stream::{AsciiReader, BinaryReader, Event, OwnedEvent, XmlReader};
use plist::{Integer, Uid, Value};

use super::buffer::{bytes_of, new_data};
use super::builder::Builder;
use super::tree::{MAX_DEPTH, Node, Outcome, Stop, TOO_DEEP, class_name, classify, invalid, refuse};
use crate::memory::{Address, Id};
use crate::native::collections::{elements, entries};
use crate::native::numbers::{Number, new_number};
use crate::native::strings;
use crate::vm::{Owned, Result, Vm};

// `NSPropertyListFormat`.
const OPEN_STEP: u64 = 1;
const XML: u64 = 100;
const BINARY: u64 = 200;

const REFERENCE_KEY: &str = "CF$UID";

crate::natives! {
    "_MOBJCReadPropertyList" => read,
    "_MOBJCWritePropertyList" => write,
}

type Events<'a> = dyn Iterator<Item = std::result::Result<OwnedEvent, plist::Error>> + 'a;

fn read(vm: &mut Vm, data: Id, options: u64, format_found: Address, problem: Address) -> Result<Owned> {
    let bytes = bytes_of(vm, data)?;
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).trim_ascii_start();
    let (format, mut events): (_, Box<Events>) = match text {
        _ if bytes.starts_with(b"bplist") => (BINARY, Box::new(BinaryReader::new(Cursor::new(&bytes)))),
        [b'<', b'?' | b'!' | b'p', ..] => (XML, Box::new(XmlReader::new(text))),
        _ => (OPEN_STEP, Box::new(AsciiReader::new(text))),
    };
    vm.memory.set_word(format_found, format)?;
    let mut reader = Reader { builder: Builder::new(vm, options), events: &mut events, format };
    match reader.document() {
        Ok(()) => reader.builder.finish(None, problem),
        Err(Stop::Invalid(text)) => reader.builder.finish(Some(&text), problem),
        Err(Stop::Unwind(unwind)) => Err(unwind),
    }
}

struct Reader<'a> {
    builder: Builder<'a>,
    events: &'a mut Events<'a>,
    format: u64,
}

impl Reader<'_> {
    fn document(&mut self) -> Outcome<()> {
        let first = self.next()?;
        self.value(first, 0)?;
        match self.events.next() {
            None => Ok(()),
            Some(Ok(_)) => invalid("There is more after the end of the property list"),
            Some(Err(error)) => invalid(error),
        }
    }

    fn next(&mut self) -> Outcome<OwnedEvent> {
        match self.events.next() {
            None => invalid("Unexpected end of file"),
            // The OpenStep form has only strings.
            Some(Ok(Event::Integer(digits))) if self.format == OPEN_STEP => {
                Ok(Event::String(digits.to_string().into()))
            }
            Some(event) => event.or_else(invalid),
        }
    }

    fn value(&mut self, event: OwnedEvent, depth: usize) -> Outcome<()> {
        let mark = self.builder.mark();
        match event {
            Event::StartArray(_) | Event::StartDictionary(_) if depth == MAX_DEPTH => return invalid(TOO_DEEP),
            Event::StartArray(_) => {
                while let Some(item) = self.next_inside()? {
                    self.value(item, depth + 1)?;
                }
                self.builder.close_array(mark)?;
            }
            Event::StartDictionary(_) => {
                while let Some(key) = self.next_inside()? {
                    let Event::String(key) = key else { return invalid("A dictionary's key is not a string") };
                    self.builder.push_key(&key)?;
                    let value = self.next()?;
                    self.value(value, depth + 1)?;
                }
                self.builder.close_dictionary(mark)?;
            }
            Event::Uid(reference) => {
                self.builder.push_key(REFERENCE_KEY)?;
                self.builder.push(|vm| new_number(vm, reference.get()))?;
                self.builder.close_dictionary(mark)?;
            }
            Event::String(text) => self.builder.push_string(&text)?,
            Event::Boolean(truth) => self.builder.push(|vm| new_number(vm, truth))?,
            Event::Integer(integer) => self.builder.push(|vm| new_number(vm, number_from(integer)))?,
            Event::Real(real) => self.builder.push(|vm| new_number(vm, real))?,
            Event::Data(bytes) => self.builder.push_data(&bytes)?,
            Event::Date(date) => self.builder.push(|vm| new_date(vm, date.into()))?,
            _ => return invalid("A value is missing"),
        }
        Ok(())
    }

    /// `None` at the end of an array or dictionary.
    fn next_inside(&mut self) -> Outcome<Option<OwnedEvent>> {
        self.builder.vm.check_for_stop()?;
        Ok(Some(self.next()?).filter(|event| !matches!(event, Event::EndCollection)))
    }
}

fn number_from(integer: Integer) -> Number {
    integer.as_signed().map_or_else(|| integer.as_unsigned().unwrap_or(0).into(), Number::from)
}

fn new_date(vm: &mut Vm, time: SystemTime) -> Result<Owned> {
    let seconds = SignedDuration::system_until(SystemTime::UNIX_EPOCH, time).unwrap_or_default().as_secs_f64();
    let class = vm.builtin_class_object("NSDate")?;
    vm.send(class, "dateWithTimeIntervalSince1970:", (seconds,))
}

fn write(vm: &mut Vm, root: Id, format: u64, problem: Address) -> Result<Owned> {
    let mut bytes = Vec::new();
    let written = to_value(vm, root, format, 0).and_then(|value| match format {
        BINARY => value.to_writer_binary(&mut bytes).or_else(invalid),
        XML => value.to_writer_xml(&mut bytes).map(|()| bytes.push(b'\n')).or_else(invalid),
        _ => invalid("Only the XML and binary formats can be written"),
    });
    match written {
        Ok(()) => new_data(vm, &bytes),
        Err(Stop::Invalid(text)) => refuse(vm, problem, &text),
        Err(Stop::Unwind(unwind)) => Err(unwind),
    }
}

fn to_value(vm: &mut Vm, object: Id, format: u64, depth: usize) -> Outcome<Value> {
    Ok(match classify(vm, object)? {
        Node::Array | Node::Dictionary if depth == MAX_DEPTH => return invalid(TOO_DEEP),
        Node::Array => {
            let items = elements(vm, object)?.into_iter().map(|item| to_value(vm, item, format, depth + 1));
            Value::Array(items.collect::<Outcome<_>>()?)
        }
        Node::Dictionary => dictionary_to_value(vm, object, format, depth)?,
        Node::String => Value::String(strings::text(vm, object)?),
        Node::Number(Number::Bool(truth)) => truth.into(),
        Node::Number(Number::Unsigned(large)) => large.into(),
        Node::Number(number) if number.is_float() => number.as_f64().into(),
        Node::Number(number) => number.as_i64().into(),
        Node::Decimal => vm.send::<f64, _>(object, "doubleValue", ())?.into(),
        Node::Data => Value::Data(bytes_of(vm, object)?),
        Node::Date => date_to_value(vm.send(object, "timeIntervalSince1970", ())?, format)?,
        Node::Null | Node::Other => {
            return invalid(format!("Property lists cannot contain objects of type '{}'", class_name(vm, object)?));
        }
    })
}

/// The XML form has only whole seconds.
fn date_to_value(since_1970: f64, format: u64) -> Outcome<Value> {
    let seconds = SignedDuration::try_from_secs_f64(if format == XML { since_1970.floor() } else { since_1970 });
    match seconds.ok().and_then(|seconds| SystemTime::try_from(Timestamp::from_duration(seconds).ok()?).ok()) {
        Some(instant) => Ok(Value::Date(instant.into())),
        None => invalid("A date is out of range"),
    }
}

fn dictionary_to_value(vm: &mut Vm, object: Id, format: u64, depth: usize) -> Outcome<Value> {
    let mut pairs = Vec::new();
    for (key, value) in entries(vm, object)? {
        let Value::String(key) = to_value(vm, key, format, depth + 1)? else {
            return invalid("Property list dictionaries may only have keys that are strings");
        };
        pairs.push((key, to_value(vm, value, format, depth + 1)?));
    }
    if let (BINARY, [(key, index)]) = (format, &*pairs)
        && let (REFERENCE_KEY, Some(index)) = (key.as_str(), index.as_unsigned_integer())
    {
        return Ok(Value::Uid(Uid::new(index)));
    }
    if format == XML {
        pairs.sort_by(|left, right| left.0.cmp(&right.0));
    }
    Ok(Value::Dictionary(pairs.into_iter().collect()))
}
