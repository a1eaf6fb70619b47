//! How values cross a call.

use std::fmt;

use super::Scalar;

/// What a call needs to know about a value's type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Void,
    Scalar(Scalar),
    /// A C pointer or `SEL`.
    Pointer,
    /// An object, class or block.
    Object,
    /// A struct or union of this many bytes.
    Struct(u32),
}

impl Kind {
    pub const fn size(self) -> u32 {
        match self {
            Self::Void => 0,
            Self::Scalar(scalar) => scalar.size(),
            Self::Pointer | Self::Object => 8,
            Self::Struct(size) => size,
        }
    }

    /// The number of registers that hold a value of this kind.
    pub const fn slots(self) -> usize {
        self.size().div_ceil(8) as usize
    }
}

/// With its article, for reports.
impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Void => "nothing",
            Self::Scalar(Scalar::F32) => "a float",
            Self::Scalar(Scalar::F64) => "a double",
            Self::Scalar(_) => "an integer",
            Self::Pointer => "a pointer",
            Self::Object => "an object",
            Self::Struct(size) => return write!(formatter, "a struct of {size} bytes"),
        })
    }
}

/// Who owns an object that a call returns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ownership {
    /// The caller gets no reference: manual code, and every result that is not an object.
    #[default]
    Unowned,
    /// The caller gets a reference that the source does not show: ARC's ordinary return. Where only
    /// one side of a call says `Owned`, the VM retains or autoreleases to make up for it.
    Owned,
    /// The caller gets a reference by the source's own rules: `alloc`, `copy`, `init`, `new` and
    /// `ns_returns_retained`, with or without ARC.
    Retained,
}

impl Ownership {
    /// Whether `selector` is in one of the families whose result is `Retained`.
    pub fn is_retained_by_name(selector: &str) -> bool {
        ["alloc", "copy", "init", "mutableCopy", "new"].iter().any(|family| is_in_family(selector, family))
    }
}

/// Clang's rule: after any underscores comes the family's word, and then no lower-case letter.
pub fn is_in_family(selector: &str, family: &str) -> bool {
    let rest = selector.trim_start_matches('_').strip_prefix(family);
    rest.is_some_and(|rest| !rest.starts_with(|next: char| next.is_ascii_lowercase()))
}

/// The types of a function, or those that one call site passes and expects.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Signature {
    /// With `self` and `_cmd`, or the block itself. A site lists every argument that it passes.
    pub parameters: Vec<Kind>,
    pub result: Kind,
    pub ownership: Ownership,
    /// A function finds a `va_list` in the register after its parameters. A site went through a
    /// prototype with `...` or none, so its `float` arguments may have been promoted.
    pub variadic: bool,
}

impl Signature {
    /// A signature without `...` whose result is unowned.
    pub fn new(parameters: impl Into<Vec<Kind>>, result: Kind) -> Self {
        Self { parameters: parameters.into(), result, ownership: Ownership::Unowned, variadic: false }
    }

    /// The number of registers that the listed parameters fill.
    pub fn parameter_slots(&self) -> usize {
        self.parameters.iter().map(|kind| kind.slots()).sum()
    }

    /// The number of registers that a function finds filled: its parameters, and its `va_list` if it has one.
    pub fn incoming_slots(&self) -> usize {
        self.parameter_slots() + usize::from(self.variadic)
    }
}
