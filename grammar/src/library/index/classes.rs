//! Files the library's classes and protocols, each merged from all its parts, and their members one by one.

use rustc_hash::FxHashMap;

use super::{Index, Rows, Section};
use crate::ast::{
    Ident, Implementation, Interface, Item, Ivars, Member, MethodDeclaration, Property, Protocol, Side, Visibility,
};
use crate::library::{Declared, LibraryClass, LibraryProperty, Owner};
use crate::{Diagnostic, Span};

/// A member's owner, side and name.
type MemberKey<'a> = (Owner<'a>, Side, &'a str);

/// The order in which items are filed: each kind after the kinds that it adds to.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Turn {
    Declaration,
    Category,
    Implementation,
    CategoryImplementation,
}

#[derive(Default)]
pub struct Classes<'a> {
    classes: FxHashMap<&'a str, Declared<LibraryClass>>,
    protocols: FxHashMap<&'a str, &'a Protocol>,
    methods: FxHashMap<MemberKey<'a>, Declared<&'a MethodDeclaration>>,
    properties: FxHashMap<MemberKey<'a>, Vec<Declared<LibraryProperty>>>,
    bodies: FxHashMap<MemberKey<'a>, Span>,
}

/// The C declarations that stand among the members of `item`.
pub fn inner_items(item: &Item) -> impl Iterator<Item = &Item> {
    let members = match item {
        Item::Interface(interface) => &interface.members[..],
        Item::Implementation(implementation) => &implementation.members,
        Item::Protocol(protocol) => &protocol.members,
        _ => &[],
    };
    members.iter().filter_map(|member| if let Member::Item(item) = member { Some(item) } else { None })
}

impl<'a> Classes<'a> {
    /// The order of the items in the files does not matter.
    pub fn add_all(&mut self, items: &'a [Item], index: &mut Index) {
        let mut items: Vec<_> = items.iter().collect();
        items.sort_by_key(|item| match item {
            Item::Interface(interface) if interface.category.is_some() => Turn::Category,
            Item::Implementation(implementation) if implementation.category.is_some() => Turn::CategoryImplementation,
            Item::Implementation(_) => Turn::Implementation,
            _ => Turn::Declaration,
        });
        for item in items {
            match item {
                Item::Protocol(protocol) => self.add_protocol(protocol, index),
                Item::Interface(interface) => match &interface.category {
                    None => self.add_class(interface, index),
                    Some(category) => self.add_category(interface, category, index),
                },
                Item::Implementation(implementation) => self.add_implementation(implementation, index),
                _ => {}
            }
        }
    }

    pub fn finish(self, rows: &mut Rows) {
        self.classes.iter().for_each(|(name, class)| rows.put(Section::Class.key(name), class));
        for (&(owner, side, selector), method) in &self.methods {
            rows.put(Section::Method.member_key(owner, side, selector), method);
            rows.put(Section::owners_key(side, selector, owner), &());
        }
        for (&(owner, side, name), versions) in &self.properties {
            rows.put(Section::Property.member_key(owner, side, name), versions);
            for selector in versions.iter().flat_map(|version| version.item.property.accessors()) {
                rows.put(Section::Accessor.member_key(owner, side, &selector), &name);
                rows.put(Section::owners_key(side, &selector, owner), &());
            }
        }
    }

    fn add_protocol(&mut self, protocol: &'a Protocol, index: &mut Index) {
        let Protocol { name, protocols, members, span } = protocol;
        if let Some(first) = self.protocols.insert(&name.name, protocol) {
            index.defined_twice(name, first.name.span);
        }
        let item = Protocol { name: name.clone(), protocols: protocols.clone(), members: Vec::new(), span: *span };
        index.rows.put(Section::Protocol.key(&name.name), &Declared { item, headers: index.headers.at(name.span) });
        self.declare_members(Owner::Protocol(&name.name), members, None, index);
    }

    fn add_class(&mut self, interface: &'a Interface, index: &mut Index) {
        let name = &interface.name;
        let head = Interface { members: Vec::new(), ..interface.clone() };
        let item = LibraryClass { interface: head, has_implementation: false };
        if let Some(first) = self.classes.insert(&name.name, Declared { item, headers: index.headers.at(name.span) }) {
            index.defined_twice(name, first.item.interface.name.span);
        }
        self.declare_members(Owner::Class(&name.name), &interface.members, None, index);
    }

    fn add_category(&mut self, interface: &'a Interface, category: &Ident, index: &mut Index) {
        let Some(LibraryClass { interface: class, .. }) = self.class(&interface.name, index) else { return };
        let mut parameters = interface.type_parameters.iter().zip(&class.type_parameters);
        if let Some((renamed, _)) = parameters.find(|(ours, theirs)| ours.name.name != theirs.name.name) {
            let headline = "a category in the library must name its type parameters as its class does";
            index.errors.push(Diagnostic::error(renamed.name.span, headline));
        }
        for protocol in &interface.protocols {
            if class.protocols.iter().all(|adopted| adopted.name != protocol.name) {
                class.protocols.push(protocol.clone());
            }
        }
        class.ivars.extend(private_by_default(&interface.ivars));
        self.declare_members(Owner::Class(&interface.name.name), &interface.members, Some(category), index);
    }

    fn add_implementation(&mut self, implementation: &'a Implementation, index: &mut Index) {
        let Implementation { name, category, ivars, members, .. } = implementation;
        if category.is_none() {
            self.classes.entry(&name.name).or_insert_with(|| {
                let item = LibraryClass { interface: implementation.implied_interface(), has_implementation: false };
                Declared { item, headers: index.headers.at(name.span) }
            });
        }
        let Some(class) = self.class(name, index) else { return };
        if category.is_none() && std::mem::replace(&mut class.has_implementation, true) {
            index.defined_twice(name, class.interface.name.span);
        }
        class.interface.ivars.extend(private_by_default(ivars));
        let owner = Owner::Class(&name.name);
        for member in members {
            match member {
                Member::MethodDefinition(definition) => {
                    let MethodDeclaration { side, selector, .. } = &definition.declaration;
                    if let Some(first) = self.bodies.insert((owner, *side, &selector.name), selector.span) {
                        index.defined_twice(selector, first);
                    }
                    index.rows.put(Section::Body.member_key(owner, *side, &selector.name), definition);
                    self.declare_method(owner, &definition.declaration, index);
                }
                Member::Synthesize(synthesize) => {
                    let ivar = &synthesize.ivar.as_ref().unwrap_or(&synthesize.property).name;
                    for version in self.own_property(&name.name, &synthesize.property, index) {
                        version.item.ivar = Some(ivar.clone());
                    }
                }
                Member::Dynamic(dynamic) => {
                    let versions = self.properties.get_mut(&(owner, dynamic.side, &*dynamic.property.name));
                    versions.into_iter().flatten().for_each(|version| version.item.is_dynamic = true);
                }
                Member::Method(_) | Member::Property(_) | Member::Item(_) => {}
            }
        }
    }

    fn class(&mut self, name: &Ident, index: &mut Index) -> Option<&mut LibraryClass> {
        let class = self.classes.get_mut(&*name.name).map(|class| &mut class.item);
        if class.is_none() {
            index.errors.push(Diagnostic::error(name.span, format!("the class `{}` has no `@interface`", name.name)));
        }
        class
    }

    fn declare_members(&mut self, owner: Owner<'a>, members: &'a [Member], category: Option<&Ident>, index: &Index) {
        for member in members {
            match member {
                Member::Method(method) => self.declare_method(owner, method, index),
                Member::Property(property) => self.declare_property(owner, property, category, index),
                _ => {}
            }
        }
    }

    fn declare_method(&mut self, owner: Owner<'a>, method: &'a MethodDeclaration, index: &Index) {
        let headers = index.headers.at(method.selector.span);
        let key = (owner, method.side, &*method.selector.name);
        let first = self.methods.entry(key).or_insert(Declared { item: method, headers });
        first.headers = first.headers.union(headers);
    }

    fn declare_property(&mut self, owner: Owner<'a>, property: &'a Property, category: Option<&Ident>, index: &Index) {
        let in_category = category.is_some_and(|category| !category.name.is_empty());
        let item = LibraryProperty { property: property.clone(), in_category, ivar: None, is_dynamic: false };
        let key = (owner, property.side(), &*property.name.name);
        self.properties.entry(key).or_default().push(Declared { item, headers: index.headers.at(property.name.span) });
    }

    /// The declarations of the property that `@synthesize` names. One from a protocol becomes the class's own.
    fn own_property(
        &mut self,
        class: &'a str,
        name: &'a Ident,
        index: &mut Index,
    ) -> &mut Vec<Declared<LibraryProperty>> {
        let key = (Owner::Class(class), Side::Instance, &*name.name);
        if !self.properties.contains_key(&key) {
            match self.adopted_property(&self.classes[class].item.interface.protocols, &name.name) {
                Some(property) => self.declare_property(key.0, property, None, index),
                None => index.errors.push(Diagnostic::error(name.span, format!("`{class}` declares no such property"))),
            }
        }
        self.properties.entry(key).or_default()
    }

    fn adopted_property(&self, protocols: &[Ident], name: &str) -> Option<&'a Property> {
        protocols.iter().filter_map(|protocol| self.protocols.get(&*protocol.name)).find_map(|protocol| {
            let own = protocol.members.iter().find_map(|member| match member {
                Member::Property(property) if property.name.name == name => Some(&**property),
                _ => None,
            });
            own.or_else(|| self.adopted_property(&protocol.protocols, name))
        })
    }
}

fn private_by_default(ivars: &[Ivars]) -> impl Iterator<Item = Ivars> {
    ivars.iter().map(|it| Ivars { visibility: it.visibility.or(Some(Visibility::Private)), fields: it.fields.clone() })
}
