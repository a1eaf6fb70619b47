//! The definitions that a program, a REPL entry or the library hands to the runtime.

use std::rc::Rc;

use super::{Constant, Function, Kind, Signature, Symbol};
use crate::diagnostics::{Name, Span};

/// A translation unit or a REPL entry. Defining a symbol, class or category again replaces it.
#[derive(Clone, Debug, Default)]
pub struct Module {
    pub functions: Vec<(Symbol, Rc<Function>)>,
    pub globals: Vec<Global>,
    pub classes: Vec<ClassDefinition>,
    pub categories: Vec<CategoryDefinition>,
    /// The categories that it declares and does not implement, though another module may.
    pub declared_categories: Vec<DeclaredCategory>,
    /// Several modules may define one protocol; the first wins.
    pub protocols: Vec<ProtocolDefinition>,
    /// String literals (`Bytes` and `String`) in order of first appearance, which gets them rising addresses.
    pub literals: Vec<Constant>,
    /// Functions to run after `+load`, in order.
    pub constructors: Vec<Symbol>,
    /// Functions to run at exit, last first.
    pub destructors: Vec<Symbol>,
    /// `main`, a script's implicit `main` with its pool, or the statements of a REPL entry.
    pub entry: Option<Rc<Function>>,
}

#[derive(Clone, Debug)]
pub struct Global {
    pub symbol: Symbol,
    pub span: Span,
    pub size: u64,
    /// Its first bytes; the rest are zero.
    pub bytes: Vec<u8>,
    pub relocations: Vec<Relocation>,
}

/// A pointer in a global's initial value.
#[derive(Clone, Debug)]
pub struct Relocation {
    pub offset: u64,
    pub target: Constant,
    pub addend: i64,
}

#[derive(Clone, Debug)]
pub struct ClassDefinition {
    pub name: Name,
    pub span: Span,
    pub superclass: Option<Name>,
    /// In order, from every `@interface`, extension and `@implementation`, then the synthesised ones.
    /// A root class's `isa` is left out.
    pub ivars: Vec<IvarDefinition>,
    pub members: Members,
}

#[derive(Clone, Debug)]
pub struct CategoryDefinition {
    pub class: Name,
    pub name: Name,
    pub span: Span,
    pub members: Members,
    /// What it declares or takes from the required part of its protocols: the candidates for synthesis.
    pub synthesizable: Vec<SynthesizableProperty>,
}

/// A category's `@interface`, to explain a message that finds no method.
#[derive(Clone, Debug)]
pub struct DeclaredCategory {
    pub class: Name,
    pub name: Name,
    /// Those of its methods and accessors, each with whether it is a class method's.
    pub selectors: Vec<(Name, bool)>,
}

/// What a class or category adds to the runtime's lists, in source order.
#[derive(Clone, Debug, Default)]
pub struct Members {
    pub methods: Vec<MethodDefinition>,
    pub properties: Vec<PropertyDefinition>,
    pub protocols: Vec<Name>,
}

#[derive(Clone, Debug)]
pub struct IvarDefinition {
    pub name: Name,
    pub encoding: Name,
    pub size: u32,
    pub alignment: u32,
    /// How the ivar itself holds an object: `Strong` or `Weak` under ARC, otherwise `Assign`.
    pub storage: Storage,
    /// The offsets within it of the references to release when the object dies.
    pub strong_offsets: Vec<u32>,
}

#[derive(Clone, Debug)]
pub struct MethodDefinition {
    pub selector: Name,
    pub is_class_method: bool,
    /// The type string, such as `v24@0:8@16`.
    pub encoding: Name,
    pub body: Body,
}

#[derive(Clone, Debug)]
pub enum Body {
    Compiled(Rc<Function>),
    /// The library declares it without a body, so it is written in Rust.
    Native(Signature),
    Getter(Accessor),
    Setter(Accessor),
}

/// A synthesised accessor of an ivar of the method's own class. Where that is not enough (a struct
/// that holds objects, a bit-field, a getter in the `new` family), the front end compiles a body.
#[derive(Clone, Debug)]
pub struct Accessor {
    pub ivar: Name,
    pub kind: Kind,
    pub storage: Storage,
}

/// How a property holds its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    Assign,
    Strong,
    /// Also for a strong block, which may have come from the stack.
    Copy,
    Weak,
}

#[derive(Clone, Debug)]
pub struct PropertyDefinition {
    pub name: Name,
    pub is_class_property: bool,
    /// As `property_getAttributes` gives them.
    pub attributes: Name,
}

#[derive(Clone, Debug)]
pub struct SynthesizableProperty {
    pub name: Name,
    pub is_class_property: bool,
    pub getter: Name,
    /// `None` if it is `readonly`.
    pub setter: Option<Name>,
    pub kind: Kind,
    pub storage: Storage,
    /// Whether the getter's name, such as `newItem` or `copyText`, gives its caller a reference.
    pub returns_retained: bool,
    /// For a struct, the offsets of the strong references in it.
    pub strong_offsets: Vec<u32>,
    /// `@encode` of its type.
    pub encoding: Name,
}

#[derive(Clone, Debug)]
pub struct ProtocolDefinition {
    pub name: Name,
    pub protocols: Vec<Name>,
    pub methods: Vec<MethodRequirement>,
    pub properties: Vec<PropertyDefinition>,
}

#[derive(Clone, Debug)]
pub struct MethodRequirement {
    pub selector: Name,
    pub is_class_method: bool,
    pub is_required: bool,
    pub encoding: Name,
}
