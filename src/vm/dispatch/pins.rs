//! Pins: where the memory behind a register lies, kept by hot code from one access to the next.

use super::cursor::Cursor;
use crate::bytecode::Reg;
use crate::memory::{Extent, Id};
use crate::runtime::List;
use crate::vm::Vm;

/// What a pin covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// The bytes from a pointer to the end of its allocation.
    Readable,
    Writable,
    /// The elements of a built-in array.
    Items,
    /// Likewise, unchanged since a for-in loop over them began.
    Enumerated,
    /// The `SideWord`s of an object.
    Side,
}

/// How an instruction finds its memory.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Pinned,
    /// It checks a pointer and pins it.
    Pointer,
    /// It checks that the receiver has the instruction's one class, and pins it.
    Instance,
    /// Likewise for any of its classes.
    AnyInstance,
    /// Like `Instance`, with no pin.
    InstanceOnce,
}

impl Way {
    pub const ALL: [Self; 5] = [Self::Pinned, Self::Pointer, Self::Instance, Self::AnyInstance, Self::InstanceOnce];

    #[inline(always)]
    pub fn pins(self) -> bool {
        !matches!(self, Self::Pinned | Self::InstanceOnce)
    }

    /// The memory behind `register`, which holds `bits`. It stays valid until something loud runs.
    #[inline(always)]
    pub fn reach(self, vm: &mut Vm, at: Cursor, (register, bits): (Reg, u64), view: View) -> Option<Extent> {
        let (pins, index) = (&mut vm.core.pins, Pins::index(register));
        if self == Self::Pinned {
            return Some(Extent { start: pins.starts[index], size: pins.sizes[index] });
        }
        let (memory, object) = (&mut vm.memory, Id(bits));
        let is_expected = match self {
            Self::Pinned | Self::Pointer => true,
            Self::Instance | Self::InstanceOnce => memory.shape_in_table(object)? == at.op.shapes.lowest,
            Self::AnyInstance => at.op.shapes.contains(memory.shape_in_table(object)?),
        };
        let extent = match view {
            _ if !is_expected => return None,
            View::Readable => memory.readable_from(object.address())?,
            View::Writable if self == Self::Pointer => memory.writable_from(object.address())?,
            View::Writable => memory.extent_of(object)?,
            View::Items | View::Enumerated => Extent::of(memory.data_mut::<List>(object)?.items_mut()),
            View::Side => Extent::of(memory.side_words(object)?),
        };
        if self.pins() {
            (pins.starts[index], pins.sizes[index]) = (extent.start, extent.size);
        }
        Some(extent)
    }
}

const COUNT: usize = 1 << u8::BITS;

/// Two arrays, so that a register's number indexes each without arithmetic.
pub struct Pins {
    starts: [*mut u8; COUNT],
    sizes: [u64; COUNT],
}

impl Pins {
    pub const EMPTY: Self = Self { starts: [std::ptr::null_mut(); COUNT], sizes: [0; COUNT] };

    /// Registers that lie far apart share a pin.
    #[inline(always)]
    pub fn index(register: Reg) -> usize {
        register.index() % COUNT
    }
}
