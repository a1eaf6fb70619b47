//! Where an `NSInvocation` keeps its result and arguments. They lie in one row of words, as they do in registers.

use std::ops::Range;

use crate::bytecode::{Kind, Signature};
use crate::vm::{SignatureId, Vm};

/// Positions count the result first, then the arguments.
pub const RESULT: usize = 0;
pub const TARGET: usize = 1;
pub const SELECTOR: usize = 2;

/// The room for one value.
pub struct Place {
    pub kind: Kind,
    pub words: Range<usize>,
}

/// Worked out once, and shared by all invocations with the same types.
pub struct Frame {
    /// A call with exactly these types.
    pub call: SignatureId,
    places: Vec<Place>,
}

impl Frame {
    pub fn new(vm: &Vm, call: SignatureId) -> Self {
        let Signature { result, parameters, .. } = &*vm.signature(call);
        let mut end = 0;
        let places = std::iter::once(result).chain(parameters).map(|&kind| {
            let start = end;
            end += kind.slots();
            Place { kind, words: start..end }
        });
        Self { call, places: places.collect() }
    }

    /// Past the last argument there is room for nothing.
    #[inline]
    pub fn place(&self, position: usize) -> &Place {
        self.places.get(position).unwrap_or(&Place { kind: Kind::Void, words: 0..0 })
    }

    /// The words of all the arguments. The row ends with them.
    #[inline]
    pub fn arguments(&self) -> Range<usize> {
        let start = usize::from(self.call.result_slots);
        start..start + usize::from(self.call.parameter_slots)
    }
}
