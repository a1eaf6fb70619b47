//! Methods, ivars, properties and protocols.

use super::{ClassId, PropertyId, ProtocolId, Runtime, Selector};
use crate::bytecode::{IvarDefinition, MethodRequirement};
use crate::diagnostics::Name;
use crate::memory::{Address, Id};

/// Where a method came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MethodSource {
    /// The library, with the IMP that it had there.
    Library(Address),
    Class,
    Category(Name),
    /// `class_addMethod` and its kin.
    Added,
    /// An accessor of a category property, which a receiver's resolver and forwarding may overrule.
    Synthesized,
}

impl MethodSource {
    /// For a method in the `@implementation` of this category, or of the class itself.
    pub fn of(category: Option<&Name>) -> Self {
        category.cloned().map_or(Self::Class, Self::Category)
    }
}

#[derive(Clone, Debug)]
pub struct Method {
    /// A metaclass, for a class method.
    pub class: ClassId,
    pub selector: Selector,
    /// Whatever the program has set; it is checked when it is called.
    pub imp: Address,
    pub encoding: Name,
    pub source: MethodSource,
}

impl Method {
    /// Whether it is the library's, and has not been swizzled.
    pub fn is_pristine(&self) -> bool {
        self.source == MethodSource::Library(self.imp)
    }

    pub fn is_synthesized(&self) -> bool {
        self.source == MethodSource::Synthesized
    }
}

#[derive(Clone, Debug)]
pub struct Ivar {
    pub class: ClassId,
    pub offset: u32,
    pub definition: IvarDefinition,
}

#[derive(Clone, Debug)]
pub struct Property {
    pub name: Name,
    pub attributes: Name,
    /// The category that declares it.
    pub category: Option<Name>,
}

#[derive(Clone, Debug)]
pub struct Protocol {
    pub name: Name,
    pub object: Id,
    pub protocols: Vec<ProtocolId>,
    pub methods: Vec<MethodRequirement>,
    pub properties: Vec<ProtocolProperty>,
}

#[derive(Clone, Copy, Debug)]
pub struct ProtocolProperty {
    pub id: PropertyId,
    pub is_class_property: bool,
}

impl Runtime {
    /// `-[Person greet]`, for a method of `class` or a message to its instances.
    pub fn method_title(&self, class: ClassId, selector: Selector) -> String {
        let sign = if self[class].is_metaclass { '+' } else { '-' };
        format!("{sign}[{} {}]", self[class].name, self.selector_name(selector))
    }
}
