//! Objective-C: classes, categories and protocols, and the expressions that send messages.
//!
//! Members are filed flat, by owner and name, and those of a category under its class. The library's members are
//! fetched one at a time into the same shapes, so a lookup does not care who declared what.

mod adoption;
mod category;
mod completeness;
mod dot_syntax;
mod hierarchy;
mod implementation;
mod interface;
mod ivar;
mod literal;
mod lookup;
mod message;
mod method;
mod missing;
mod property;
mod protocol;
mod receiver;
mod subtyping;
mod synthesis;

use std::rc::Rc;

pub(super) use dot_syntax::PropertyAccess;
pub(super) use hierarchy::Shortcuts;
pub(super) use ivar::{Ivar, IvarSource, Ivars};
pub(super) use literal::is_constant_literal;
pub(super) use method::Method;
pub(super) use property::{Implemented, Placement, Property};
pub(super) use synthesis::Backing;

use mobjc_grammar::ast::Side;

use super::table::{Table, Undo};
use crate::diagnostics::{Name, Span};
use crate::types::{ObjectType, Type};

/// What the program has declared.
#[derive(Default)]
pub(super) struct Classes {
    interfaces: Table<Name, Rc<Class>>,
    /// `None` for one that is only promised by `@protocol Name;`.
    protocols: Table<Name, Option<Rc<Protocol>>>,
    /// By class and category. A class's own section has no name, and its extensions add to it.
    sections: Table<(Name, Name), Section>,
    /// The protocols that extensions and categories add to a class.
    adopted: Table<Name, Vec<Name>>,
    ivars: Table<Name, Ivars>,
    /// The name of every ivar, which spares most names a search of the hierarchy.
    ivar_names: Table<Name, ()>,
    methods: Table<MemberKey, Rc<Method>>,
    properties: Table<MemberKey, Rc<Property>>,
    /// How many declarations there are of a property with each name.
    property_counts: Table<Name, usize>,
    /// The different signatures of each selector. Messages to `id` choose from these.
    signatures: Table<(Side, Name), Vec<Rc<Method>>>,
}

impl Classes {
    pub fn declares_protocol(&self, name: &str) -> bool {
        self.protocols.get(name).is_some()
    }
    pub fn mark(&mut self) {
        self.tables().into_iter().for_each(|table| table.mark());
    }

    pub fn roll_back(&mut self) {
        self.tables().into_iter().for_each(|table| table.roll_back());
    }

    fn tables(&mut self) -> [&mut dyn Undo; 10] {
        let Self {
            interfaces,
            protocols,
            sections,
            adopted,
            ivars,
            ivar_names,
            methods,
            properties,
            property_counts,
            signatures,
        } = self;
        [interfaces, protocols, sections, adopted, ivars, ivar_names, methods, properties, property_counts, signatures]
    }
}

/// What declares methods and properties.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Owner {
    /// A class, or any category of it.
    Class(Name),
    Protocol(Name),
}

impl Owner {
    pub fn member(&self, side: Side, name: &Name) -> MemberKey {
        MemberKey { owner: self.clone(), side, name: name.clone() }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct MemberKey {
    pub owner: Owner,
    pub side: Side,
    /// A selector, or the name of a property.
    pub name: Name,
}

/// The head of a class's `@interface`.
pub(super) struct Class {
    pub name: Name,
    pub span: Span,
    /// Its type arguments may mention this class's parameters.
    pub superclass: Option<ObjectType>,
    pub type_parameters: Vec<(Name, Type)>,
    pub protocols: Vec<Name>,
}

impl Class {
    pub fn superclass_name(&self) -> Option<&Name> {
        self.superclass.as_ref()?.class_name()
    }
}

pub(super) struct Protocol {
    pub span: Span,
    pub inherited: Vec<Name>,
    pub members: Declarations,
}

/// The methods and properties between one or more heads and their `@end`, in order. Accessors are left implied.
#[derive(Clone, Default)]
pub(super) struct Declarations {
    pub methods: Vec<Rc<Method>>,
    pub properties: Vec<Rc<Property>>,
}

/// A class with its extensions, or one category.
#[derive(Clone, Default)]
struct Section {
    protocols: Vec<Name>,
    members: Declarations,
    /// The methods that only its `@implementation` declares, once it has one.
    private_methods: Option<Vec<MemberKey>>,
}

/// `-[Person greet]`, or with a category `-[Person(Manners) greet]`.
pub(super) fn method_title(class: &str, category: &str, side: Side, selector: &str) -> Name {
    match category {
        "" => format!("{}[{class} {selector}]", side.sign()),
        _ => format!("{}[{class}({category}) {selector}]", side.sign()),
    }
    .into()
}
