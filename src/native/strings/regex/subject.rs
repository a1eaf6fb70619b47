//! The text that a pattern is matched against: UTF-8, with a way to and from the string's own indices.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use crate::memory::Id;
use crate::native::strings::{Indices, StringData, Units, read};
use crate::vm::{Result, Vm};

/// A shorter string is quick enough to convert for each search.
const SHORTEST_KEPT: usize = 256;

pub(super) struct Subject {
    pub text: Arc<str>,
    is_ascii: bool,
    /// The byte and the unit that were last asked about. The next is found by walking from there.
    cursor: Cell<(usize, usize)>,
}

/// The last long immutable string that was searched, by address and hash. A tokeniser searches the rest of
/// the same one again and again.
#[derive(Default)]
struct Kept(Option<((Id, u64), Rc<Subject>)>);

impl Subject {
    /// Covers at least the `needed` units of `string`.
    pub fn of(vm: &mut Vm, string: Id, needed: Indices) -> Result<Rc<Self>> {
        let data =
            vm.memory.data::<StringData>(string).filter(|data| !data.is_mutable && needed.len() >= SHORTEST_KEPT);
        let Some(key) = data.map(|data| (string, data.hash())) else {
            return read(vm, string, |units| Self::new(units.slice(needed.clone()), needed.start));
        };
        if let Kept(Some((known, subject))) = vm.state()
            && *known == key
        {
            return Ok(subject.clone());
        }
        let subject = read(vm, string, |units| Self::new(units, 0))?;
        *vm.state() = Kept(Some((key, subject.clone())));
        Ok(subject)
    }

    fn new(units: Units, first_unit: usize) -> Rc<Self> {
        let text = Arc::<str>::from(units.to_str());
        Rc::new(Self { is_ascii: text.len() == units.len(), text, cursor: Cell::new((0, first_unit)) })
    }

    pub fn unit_at(&self, byte: usize) -> usize {
        let (from, unit) = self.cursor.get();
        let between = self.text.get(byte.min(from)..byte.max(from)).unwrap_or_default();
        let distance = if self.is_ascii { between.len() } else { between.encode_utf16().count() };
        let unit = if byte < from { unit - distance } else { unit + distance };
        self.cursor.set((byte, unit));
        unit
    }

    /// A unit in the middle of a character stands for the start of it.
    pub fn byte_at(&self, sought: usize) -> usize {
        let (mut byte, mut unit) = self.cursor.get();
        if self.is_ascii {
            return byte + sought - unit;
        }
        while let Some(next) = self.text[byte..].chars().next().filter(|_| unit < sought) {
            (byte, unit) = (byte + next.len_utf8(), unit + next.len_utf16());
        }
        while let Some(previous) = self.text[..byte].chars().next_back().filter(|_| unit > sought) {
            (byte, unit) = (byte - previous.len_utf8(), unit - previous.len_utf16());
        }
        self.cursor.set((byte, unit));
        byte
    }
}
