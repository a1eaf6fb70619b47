//! How values are represented, and the variables that hold them.

use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::rc::Rc;

use crate::bytecode::{Kind, Scalar, Symbol};
use crate::diagnostics::{Name, Span};

/// All that code generation needs to know of a type.
#[derive(Clone, Debug, PartialEq)]
pub enum Repr {
    Void,
    Scalar(Scalar),
    /// A C pointer or `SEL`.
    Pointer,
    /// An object or class.
    Object,
    Block,
    /// A struct, union or array.
    Aggregate(Rc<Aggregate>),
}

#[derive(Debug, PartialEq)]
pub struct Aggregate {
    pub size: u64,
    /// The offsets of the references that it owns under ARC, in the order of their release.
    pub strong_offsets: Vec<u64>,
}

impl Repr {
    pub const INT: Self = Self::Scalar(Scalar::I32);

    pub fn aggregate(size: u64, strong_offsets: Vec<u64>) -> Self {
        Self::Aggregate(Rc::new(Aggregate { size, strong_offsets }))
    }

    pub fn size(&self) -> u64 {
        match self {
            Self::Aggregate(aggregate) => aggregate.size,
            _ => self.kind().size().into(),
        }
    }

    /// The arithmetic type that it computes as: `U64` for anything but a number.
    pub fn scalar(&self) -> Scalar {
        match self {
            Self::Scalar(scalar) => *scalar,
            _ => Scalar::U64,
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Void => Kind::Void,
            Self::Scalar(scalar) => Kind::Scalar(*scalar),
            Self::Pointer => Kind::Pointer,
            Self::Object | Self::Block => Kind::Object,
            Self::Aggregate(aggregate) => Kind::Struct(aggregate.size.try_into().unwrap_or(u32::MAX)),
        }
    }

    pub fn is_retainable(&self) -> bool {
        matches!(self, Self::Object | Self::Block)
    }

    pub fn is_aggregate(&self) -> bool {
        matches!(self, Self::Aggregate(_))
    }

    pub fn strong_offsets(&self) -> &[u64] {
        match self {
            Self::Aggregate(aggregate) => &aggregate.strong_offsets,
            _ => &[],
        }
    }
}

/// How a place holds an object or block. An aggregate is `Plain`: its [`Repr`] says what it owns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Holding {
    /// Not an object, `__unsafe_unretained`, or under manual counting.
    #[default]
    Plain,
    Strong,
    Weak,
    Autoreleasing,
}

/// A local variable or parameter. Clones are the same variable, and blocks name outer ones directly.
#[derive(Clone, Debug)]
pub struct Local(Rc<Variable>);

#[derive(Debug)]
pub struct Variable {
    pub name: Name,
    pub span: Span,
    pub repr: Repr,
    /// For a variable-length array, that of each element.
    pub holding: Holding,
    /// Declared `__block`.
    pub is_shared: bool,
    /// A parameter that arrives with a reference to give up: `ns_consumed`, or `self` in `init` under ARC.
    pub is_consumed: bool,
    /// The function of `__attribute__((cleanup))`.
    pub cleanup: Option<Symbol>,
    /// For a top-level variable of a script or the REPL, the global that functions know it by.
    /// Top-level statements and their blocks name it as a local, in later REPL entries too.
    pub global: Option<Symbol>,
}

impl Variable {
    /// A variable with no attributes.
    pub fn new(name: Name, span: Span, repr: Repr, holding: Holding) -> Self {
        Self { name, span, repr, holding, is_shared: false, is_consumed: false, cleanup: None, global: None }
    }
}

impl From<Variable> for Local {
    fn from(variable: Variable) -> Self {
        Self(Rc::new(variable))
    }
}

impl Deref for Local {
    type Target = Variable;

    fn deref(&self) -> &Variable {
        &self.0
    }
}

impl PartialEq for Local {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Local {}

impl Hash for Local {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Rc::as_ptr(&self.0).hash(state);
    }
}
