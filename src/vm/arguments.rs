//! Variadic arguments. A `va_list` points at 8-byte slots, as on Apple's arm64, and their
//! allocation remembers the types that the caller passed.

use super::{Result, SignatureId, Value, Vm};
use crate::bytecode::{Kind, Signature};
use crate::memory::{Address, Id, Region};

/// The `...` of a native, or a `va_list` parameter.
#[derive(Clone, Copy, Debug)]
pub struct VaList(pub Address);

impl Value for VaList {
    const KIND: Kind = Kind::Pointer;

    fn read(slots: &[u64]) -> Self {
        Self(Address::read(slots))
    }

    fn write(self, slots: &mut [u64]) {
        self.0.write(slots);
    }
}

impl Vm {
    /// Makes a local `va_list` of `words`, whose types are the parameters of `kinds`.
    #[inline(always)]
    pub(super) fn pack_arguments(&mut self, kinds: SignatureId, words: &[u64]) -> Result<Address> {
        let list = self.memory.allocate_words(Region::Arguments, kinds.index(), words)?;
        self.thread.locals.push(list);
        Ok(list)
    }

    /// The kind of each word that `site` passes from parameter `first` on.
    pub(super) fn variadic_tail(&mut self, site: &Signature, first: usize) -> Result<SignatureId> {
        let words = site.parameters[first..].iter().flat_map(|&kind| std::iter::repeat_n(kind, kind.slots()));
        let as_words = |kind| if matches!(kind, Kind::Struct(_)) { Kind::Struct(8) } else { kind };
        self.intern(&Signature::new(words.map(as_words).collect::<Vec<_>>(), Kind::Void))
    }

    /// The next word and its kind, which is unknown in a list made by hand.
    /// `None` once the arguments have run out.
    #[inline(always)]
    pub fn next_argument(&self, list: &mut VaList) -> Result<Option<(u64, Option<Kind>)>> {
        let mut kind = None;
        if let Some((index, offset)) = self.memory.handle_around(list.0, Region::Arguments) {
            let kinds = self.routines.signature_at(index).map_or(&[][..], |kinds| &kinds.parameters);
            let Some(&passed) = kinds.get(offset as usize / 8) else { return Ok(None) };
            kind = Some(passed);
        }
        let bits = self.memory.word(list.0)?;
        list.0 = list.0.plus(8);
        Ok(Some((bits, kind)))
    }

    /// `first` and the objects after it up to nil, or to the end if nil was forgotten.
    pub fn objects_until_nil(&self, first: Id, mut rest: VaList) -> Result<Vec<Id>> {
        let (mut objects, mut next) = (Vec::new(), first);
        while !next.is_nil() {
            objects.push(next);
            next = Id(self.next_argument(&mut rest)?.map_or(0, |(bits, _)| bits));
        }
        Ok(objects)
    }
}
