//! The types of C and Objective-C on `arm64-apple-macos`.
//!
//! A [`Type`] is self-contained: it knows its size, layout and encoding with no table beside it. Classes and protocols
//! appear by name only, since what is known about them differs from one translation unit to the next.

mod compatible;
mod display;
mod encoding;
mod generic;
mod number;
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

/// Making types.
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

    pub fn constant(self) -> Self {
        self.qualified(Qualifiers { is_const: true, ..Qualifiers::default() })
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

/// Asking about types.
impl Type {
    pub fn kind(&self) -> &TypeKind {
        &self.kind
    }

    pub fn alias(&self) -> Option<&Name> {
        self.alias.as_ref().map(|alias| &alias.name)
    }

    pub fn is_error(&self) -> bool {
        matches!(self.kind, TypeKind::Error)
    }

    pub fn is_void(&self) -> bool {
        matches!(self.kind, TypeKind::Void)
    }

    pub fn is_bool(&self) -> bool {
        self.int_kind() == Some(IntKind::Bool)
    }

    pub fn is_integer(&self) -> bool {
        self.int_kind().is_some()
    }

    pub fn is_float(&self) -> bool {
        matches!(self.kind, TypeKind::Float(_))
    }

    pub fn is_arithmetic(&self) -> bool {
        self.is_integer() || self.is_float()
    }

    /// Whether this is an address of any sort: a C pointer, an object, a block or a selector.
    pub fn is_pointer(&self) -> bool {
        matches!(self.kind, TypeKind::Pointer(_) | TypeKind::Block(_) | TypeKind::Object(_) | TypeKind::Selector)
    }

    pub fn is_scalar(&self) -> bool {
        self.is_arithmetic() || self.is_pointer()
    }

    /// Whether this is an object or a block.
    pub fn is_retainable(&self) -> bool {
        matches!(self.kind, TypeKind::Object(_) | TypeKind::Block(_))
    }

    pub fn is_block(&self) -> bool {
        matches!(self.kind, TypeKind::Block(_))
    }

    pub fn is_class(&self) -> bool {
        self.object().is_some_and(|object| object.base == ObjectBase::Class)
    }

    pub fn is_record(&self) -> bool {
        matches!(self.kind, TypeKind::Record(_))
    }

    pub fn is_array(&self) -> bool {
        matches!(self.kind, TypeKind::Array(..))
    }

    pub fn is_function(&self) -> bool {
        matches!(self.kind, TypeKind::Function(_))
    }

    /// Whether this is an array whose size is known only at run time.
    pub fn is_variable_length(&self) -> bool {
        match &self.kind {
            TypeKind::Array(element, length) => matches!(length, Length::Variable(_)) || element.is_variable_length(),
            _ => false,
        }
    }

    /// Whether a variable can have this type.
    pub fn is_complete(&self) -> bool {
        match &self.kind {
            TypeKind::Void | TypeKind::Function(_) | TypeKind::Interface(_) => false,
            TypeKind::Array(_, length) => *length != Length::Unknown,
            TypeKind::Record(record) => record.body().is_some(),
            _ => true,
        }
    }

    pub fn int_kind(&self) -> Option<IntKind> {
        match &self.kind {
            TypeKind::Int(kind) => Some(*kind),
            TypeKind::Enum(enumeration) => Some(enumeration.underlying.get()),
            _ => None,
        }
    }

    pub fn float_kind(&self) -> Option<FloatKind> {
        if let TypeKind::Float(kind) = self.kind { Some(kind) } else { None }
    }

    pub fn object(&self) -> Option<&ObjectType> {
        if let TypeKind::Object(object) = &self.kind { Some(object) } else { None }
    }

    pub fn interface(&self) -> Option<&ObjectType> {
        if let TypeKind::Interface(object) = &self.kind { Some(object) } else { None }
    }

    pub fn record(&self) -> Option<&Rc<Record>> {
        if let TypeKind::Record(record) = &self.kind { Some(record) } else { None }
    }

    pub fn pointee(&self) -> Option<&Type> {
        if let TypeKind::Pointer(pointee) = &self.kind { Some(pointee) } else { None }
    }

    /// What `*` gives for a C pointer, or for an object of a named class.
    pub fn target(&self) -> Option<Type> {
        match &self.kind {
            TypeKind::Object(object) if object.class_name().is_some() => {
                Some(TypeKind::Interface(object.clone()).into())
            }
            _ => self.pointee().cloned(),
        }
    }

    pub fn element(&self) -> Option<&Type> {
        if let TypeKind::Array(element, _) = &self.kind { Some(element) } else { None }
    }

    /// The type itself, or what an array of arrays is made of.
    pub fn innermost_element(&self) -> &Type {
        self.element().map_or(self, Type::innermost_element)
    }

    /// The signature of a function, a pointer to one, or a block.
    pub fn function(&self) -> Option<&Rc<FunctionType>> {
        match &self.kind {
            TypeKind::Function(function) | TypeKind::Block(function) => Some(function),
            TypeKind::Pointer(pointee) if pointee.is_function() => pointee.function(),
            _ => None,
        }
    }

    pub fn lifetime(&self) -> Lifetime {
        self.innermost_element().qualifiers.lifetime
    }

    pub fn is_const(&self) -> bool {
        self.innermost_element().qualifiers.is_const
    }

    /// The size in bytes: zero if it is not known before the program runs, and 1 for `void` and functions, as in GNU C.
    pub fn size(&self) -> u64 {
        match &self.kind {
            TypeKind::Error | TypeKind::Void | TypeKind::Function(_) => 1,
            TypeKind::Int(kind) => kind.size(),
            TypeKind::Enum(enumeration) => enumeration.underlying.get().size(),
            TypeKind::Float(kind) => kind.size(),
            TypeKind::Pointer(_) | TypeKind::Block(_) | TypeKind::Object(_) | TypeKind::Selector => POINTER_SIZE,
            TypeKind::Array(element, Length::Fixed(length)) => element.size().saturating_mul(*length),
            TypeKind::Array(..) | TypeKind::Interface(_) => 0,
            TypeKind::Record(record) => record.body().map_or(0, |body| body.size),
        }
    }

    pub fn align(&self) -> u64 {
        if let Some(align) = self.alias.as_ref().and_then(|alias| alias.align) {
            return align;
        }
        match &self.kind {
            TypeKind::Array(element, _) => element.align(),
            TypeKind::Record(record) => record.body().map_or(1, |body| body.align),
            _ => self.size().max(1),
        }
    }

    /// What remains of `budget` after one is spent on each type that this one is written with.
    pub fn parts_left(&self, budget: usize) -> Option<usize> {
        let spend = |budget, part: &Type| part.parts_left(budget);
        let budget = budget.checked_sub(1)?;
        match &self.kind {
            TypeKind::Pointer(inner) | TypeKind::Array(inner, _) => inner.parts_left(budget),
            TypeKind::Block(function) | TypeKind::Function(function) => {
                function.parameters.iter().chain([&function.result]).try_fold(budget, spend)
            }
            TypeKind::Object(object) | TypeKind::Interface(object) => object.arguments.iter().try_fold(budget, spend),
            _ => Some(budget),
        }
    }

    /// Whether a value of this type is or contains a strong reference.
    pub fn holds_strong(&self) -> bool {
        let element = self.innermost_element();
        let body = element.record().and_then(|record| record.body());
        element.lifetime() == Lifetime::Strong || body.is_some_and(|body| body.holds_strong)
    }

    /// Where the strong references lie in a value of this type, in rising order.
    pub fn strong_offsets(&self) -> Vec<u64> {
        let mut offsets = Vec::new();
        self.collect_strong_offsets(0, &mut offsets);
        offsets
    }

    fn collect_strong_offsets(&self, base: u64, offsets: &mut Vec<u64>) {
        if !self.holds_strong() {
            return;
        }
        match &self.kind {
            TypeKind::Array(element, Length::Fixed(length)) => {
                (0..*length).for_each(|index| element.collect_strong_offsets(base + index * element.size(), offsets));
            }
            TypeKind::Array(..) => {}
            TypeKind::Record(record) => {
                for field in record.body().iter().flat_map(|body| &body.fields) {
                    field.ty.collect_strong_offsets(base + field.offset, offsets);
                }
            }
            _ => offsets.push(base),
        }
    }
}
