//! Objects to JSON text, laid out as Apple lays it out.

use std::io::Write;

use super::buffer::new_data;
use super::tree::{MAX_DEPTH, Node, Outcome, Stop, TOO_DEEP, class_name, classify, invalid, refuse};
use crate::memory::{Address, Id};
use crate::native::collections::{elements, entries};
use crate::native::libc::format::push_general;
use crate::native::numbers::Number;
use crate::native::strings;
use crate::vm::{Owned, Result, Vm};

const PRETTY_PRINTED: u64 = 1;
const SORTED_KEYS: u64 = 2;
const WITHOUT_ESCAPING_SLASHES: u64 = 8;

/// Enough for any `double` to be read back as itself.
const SIGNIFICANT_DIGITS: usize = 17;

crate::natives! {
    "_MOBJCWriteJSON" => write,
}

fn write(vm: &mut Vm, root: Id, options: u64, problem: Address) -> Result<Owned> {
    let mut writer = Writer { vm, options, out: Vec::new(), charged: 0 };
    match writer.value(root, 0) {
        Ok(()) => new_data(writer.vm, &writer.out),
        Err(Stop::Invalid(text)) => refuse(vm, problem, &text),
        Err(Stop::Unwind(unwind)) => Err(unwind),
    }
}

struct Writer<'a> {
    vm: &'a mut Vm,
    options: u64,
    out: Vec<u8>,
    /// How much of `out` the memory limit knows about.
    charged: usize,
}

impl Writer<'_> {
    fn has(&self, option: u64) -> bool {
        self.options & option != 0
    }

    fn value(&mut self, object: Id, depth: usize) -> Outcome<()> {
        if self.out.capacity() > self.charged {
            self.charged = self.out.capacity();
            self.vm.memory.charge(self.charged as u64)?;
        }
        match classify(self.vm, object)? {
            Node::String => self.string(object)?,
            Node::Number(number) => self.number(number)?,
            Node::Decimal => match strings::description(self.vm, object)? {
                digits if digits == "NaN" => self.number(f64::NAN.into())?,
                digits => self.out.extend(digits.bytes()),
            },
            Node::Null => self.out.extend(b"null"),
            Node::Array => {
                let items = elements(self.vm, object)?;
                self.container(b"[]", items, depth, |writer, item| writer.value(item, depth + 1))?;
            }
            Node::Dictionary => self.dictionary(object, depth)?,
            Node::Data | Node::Date | Node::Other => {
                return invalid(format!("Invalid type in JSON write ({})", class_name(self.vm, object)?));
            }
        }
        Ok(())
    }

    fn dictionary(&mut self, dictionary: Id, depth: usize) -> Outcome<()> {
        let mut pairs = entries(self.vm, dictionary)?;
        for &(key, _) in &pairs {
            if !matches!(classify(self.vm, key)?, Node::String) {
                return invalid("Invalid (non-string) key in JSON dictionary");
            }
        }
        if self.has(SORTED_KEYS) && pairs.len() > 1 {
            let keys = self.vm.call_library("_MOBJCSortedJSONKeys", (dictionary,))?;
            let keys = elements(self.vm, keys)?.into_iter();
            pairs =
                keys.map(|key| Ok((key, self.vm.send(dictionary, "objectForKey:", (key,))?))).collect::<Result<_>>()?;
        }
        self.container(b"{}", pairs, depth, |writer, (key, value)| {
            writer.string(key)?;
            writer.out.extend_from_slice(if writer.has(PRETTY_PRINTED) { b" : " } else { b":" });
            writer.value(value, depth + 1)
        })
    }

    fn container<T>(
        &mut self,
        brackets: &[u8; 2],
        items: Vec<T>,
        depth: usize,
        write_item: impl Fn(&mut Self, T) -> Outcome<()>,
    ) -> Outcome<()> {
        if depth == MAX_DEPTH {
            return invalid(TOO_DEEP);
        }
        self.out.push(brackets[0]);
        // Apple leaves a blank line in an empty one.
        if items.is_empty() {
            self.new_line(0);
        }
        for (index, item) in items.into_iter().enumerate() {
            self.out.extend((index > 0).then_some(b','));
            self.new_line(depth + 1);
            write_item(self, item)?;
        }
        self.new_line(depth);
        self.out.push(brackets[1]);
        Ok(())
    }

    fn new_line(&mut self, depth: usize) {
        if self.has(PRETTY_PRINTED) {
            self.out.push(b'\n');
            self.out.resize(self.out.len() + 2 * depth, b' ');
        }
    }

    fn number(&mut self, number: Number) -> Outcome<()> {
        let value = number.as_f64();
        if !value.is_finite() {
            let kind = if value.is_nan() { "NaN" } else { "infinite" };
            return invalid(format!("Invalid number value ({kind}) in JSON write"));
        }
        match number {
            Number::Bool(truth) => push_json(&truth, &mut self.out),
            Number::Unsigned(large) => push_json(&large, &mut self.out),
            _ if number.is_float() => push_general(value, SIGNIFICANT_DIGITS, &mut self.out),
            _ => push_json(&number.as_i64(), &mut self.out),
        }
        Ok(())
    }

    fn string(&mut self, string: Id) -> Result<()> {
        let (start, escapes_slashes) = (self.out.len(), !self.has(WITHOUT_ESCAPING_SLASHES));
        strings::read(self.vm, string, |units| push_json(&units.to_str(), &mut self.out))?;
        if escapes_slashes && self.out[start..].contains(&b'/') {
            let plain = self.out.split_off(start);
            self.out.extend(plain.split(|&byte| byte == b'/').collect::<Vec<_>>().join(&br"\/"[..]));
        }
        Ok(())
    }
}

fn push_json(value: &impl serde::Serialize, out: impl Write) {
    serde_json_lenient::to_writer(out, value).expect("a scalar can always be written to a vector");
}
