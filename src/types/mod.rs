//! The types of C and Objective-C on `arm64-apple-macos`.
//!
//! A [`Type`] is self-contained: it knows its size, layout and encoding with no table beside it. Classes and protocols
//! appear by name only, since what is known about them differs from one translation unit to the next.

mod compatible;
mod display;
mod encoding;
mod generic;
mod number;
mod query;
mod record;

use std::rc::Rc;

use mobjc_grammar::Name;

pub use encoding::{Detail, Passing};
pub use number::{Enum, FloatKind, IntKind};
pub use record::{BitField, Field, FieldPlan, Packing, Record, RecordBody};

pub const POINTER_SIZE: u64 = 8;

#[derive(Clone, Debug)]
pub struct Type {
    kind: TypeKind,
    pub qualifiers: Qualifiers,
    alias: Option<Rc<Alias>>,
}

#[derive(Clone, Debug)]
pub enum TypeKind {
    /// The type of something already reported. It fits everywhere, so that one mistake gives one error.
    Error,
    Void,
    Int(IntKind),
    Enum(Rc<Enum>),
    Float(FloatKind),
    Pointer(Rc<Type>),
    Block(Rc<FunctionType>),
    /// `id`, `Class` or `NSString *`.
    Object(Rc<ObjectType>),
    /// `NSString` before its `*`. No value has this type.
    Interface(Rc<ObjectType>),
    Selector,
    Array(Rc<Type>, Length),
    Function(Rc<FunctionType>),
    Record(Rc<Record>),
}

/// The `typedef` through which a type was named.
#[derive(Debug)]
struct Alias {
    name: Name,
    align: Option<u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Qualifiers {
    pub is_const: bool,
    pub is_volatile: bool,
    pub lifetime: Lifetime,
}

/// How a variable holds on to an object under ARC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lifetime {
    /// Not an object, or counted by hand.
    #[default]
    None,
    Strong,
    Weak,
    Autoreleasing,
    Unretained,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    Fixed(u64),
    Unknown,
    Variable(VlaId),
}

/// Names the hidden local that holds the length of a variable-length array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VlaId(pub u32);

#[derive(Clone, Debug)]
pub struct FunctionType {
    pub result: Type,
    pub parameters: Vec<Type>,
    pub variadic: bool,
    /// False for `f()`, which says nothing about the parameters.
    pub prototyped: bool,
    pub returns_retained: bool,
    /// Which parameters are `ns_consumed`. Missing entries are false.
    pub consumed: Vec<bool>,
}

impl FunctionType {
    pub fn new(result: Type, parameters: Vec<Type>) -> Self {
        Self { result, parameters, variadic: false, prototyped: true, returns_retained: false, consumed: Vec::new() }
    }

    pub fn consumes(&self, parameter: usize) -> bool {
        self.consumed.get(parameter).copied().unwrap_or(false)
    }
}

#[derive(Clone, Debug, Default)]
pub struct ObjectType {
    pub base: ObjectBase,
    pub protocols: Vec<Name>,
    /// The arguments of a generic class.
    pub arguments: Vec<Type>,
    pub is_kind_of: bool,
    pub stands_for: Option<Placeholder>,
    /// The C pointer that `__attribute__((NSObject))` has made an object of. The two still mix without a bridge.
    pub c_pointer: Option<Type>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum ObjectBase {
    #[default]
    Id,
    Class,
    Instance(Name),
}

/// An object type in a method's declaration that depends on the receiver. Until then it acts as its bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placeholder {
    Instancetype,
    /// A type parameter of the declaring class, by position.
    Parameter(usize),
}

impl ObjectType {
    pub fn instance_of(class: impl Into<Name>) -> Self {
        Self { base: ObjectBase::Instance(class.into()), ..Self::default() }
    }

    pub fn class_name(&self) -> Option<&Name> {
        match &self.base {
            ObjectBase::Instance(name) => Some(name),
            ObjectBase::Id | ObjectBase::Class => None,
        }
    }
}

impl From<TypeKind> for Type {
    fn from(kind: TypeKind) -> Self {
        Self::plain(kind)
    }
}

impl From<IntKind> for Type {
    fn from(kind: IntKind) -> Self {
        Self::plain(TypeKind::Int(kind))
    }
}

impl From<ObjectType> for Type {
    fn from(object: ObjectType) -> Self {
        Self::plain(TypeKind::Object(Rc::new(object)))
    }
}

impl From<FunctionType> for Type {
    fn from(function: FunctionType) -> Self {
        Self::plain(TypeKind::Function(Rc::new(function)))
    }
}

impl Type {
    pub const ERROR: Self = Self::plain(TypeKind::Error);
    pub const VOID: Self = Self::plain(TypeKind::Void);
    pub const BOOL: Self = Self::plain(TypeKind::Int(IntKind::Bool));
    pub const CHAR: Self = Self::plain(TypeKind::Int(IntKind::Char));
    pub const INT: Self = Self::plain(TypeKind::Int(IntKind::Int));
    pub const LONG: Self = Self::plain(TypeKind::Int(IntKind::Long));
    pub const SIZE: Self = Self::plain(TypeKind::Int(IntKind::UnsignedLong));
    pub const DOUBLE: Self = Self::plain(TypeKind::Float(FloatKind::Double));
    pub const SELECTOR: Self = Self::plain(TypeKind::Selector);

    const fn plain(kind: TypeKind) -> Self {
        let qualifiers = Qualifiers { is_const: false, is_volatile: false, lifetime: Lifetime::None };
        Self { kind, qualifiers, alias: None }
    }

    pub fn id() -> Self {
        ObjectType::default().into()
    }

    pub fn class() -> Self {
        ObjectType { base: ObjectBase::Class, ..ObjectType::default() }.into()
    }

    pub fn instance_of(class: impl Into<Name>) -> Self {
        ObjectType::instance_of(class).into()
    }

    pub fn pointer_to(self) -> Self {
        match self.kind {
            TypeKind::Error => self,
            TypeKind::Interface(object) => {
                Self::plain(TypeKind::Object(object)).with_lifetime(self.qualifiers.lifetime)
            }
            _ => Self::plain(TypeKind::Pointer(Rc::new(self))),
        }
    }

    pub fn array_of(self, length: Length) -> Self {
        if self.is_error() { self } else { Self::plain(TypeKind::Array(Rc::new(self), length)) }
    }

    /// The same type under a `typedef`'s name, which may raise its alignment.
    pub fn named(mut self, name: Name, align: Option<u64>) -> Self {
        let align = align.or(self.alias.and_then(|alias| alias.align));
        self.alias = Some(Rc::new(Alias { name, align }));
        self
    }

    /// Adds qualifiers. Those of an array belong to its elements.
    pub fn qualified(mut self, added: Qualifiers) -> Self {
        if added == Qualifiers::default() {
            return self;
        }
        if let TypeKind::Array(element, _) = &mut self.kind {
            *element = Rc::new(Type::clone(element).qualified(added));
            return self;
        }
        self.qualifiers.is_const |= added.is_const;
        self.qualifiers.is_volatile |= added.is_volatile;
        if added.lifetime != Lifetime::None {
            self.qualifiers.lifetime = added.lifetime;
        }
        self
    }

    /// What `__attribute__((NSObject))` makes of a C pointer.
    pub fn counted_as_object(self) -> Self {
        let object = ObjectType { c_pointer: Some(self.unqualified()), ..ObjectType::default() };
        Self { kind: TypeKind::Object(Rc::new(object)), ..self }
    }

    pub fn with_lifetime(self, lifetime: Lifetime) -> Self {
        self.qualified(Qualifiers { lifetime, ..Qualifiers::default() })
    }

    pub fn unqualified(&self) -> Self {
        Self { qualifiers: Qualifiers::default(), ..self.clone() }
    }

    /// The type of a value read from something of this type: arrays and functions become pointers.
    pub fn decayed(&self) -> Self {
        match &self.kind {
            TypeKind::Array(element, _) => Self::plain(TypeKind::Pointer(element.clone())),
            TypeKind::Function(_) => self.clone().pointer_to(),
            _ => self.unqualified(),
        }
    }
}
