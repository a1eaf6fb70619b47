//! The library's classes and protocols, fetched a member at a time.

use std::rc::Rc;

use mobjc_grammar::Counting;
use mobjc_grammar::ast::Side;
use mobjc_grammar::library::{self, LibraryProperty};
use rustc_hash::FxHashMap;

use crate::diagnostics::Name;
use crate::sema::Sema;
use crate::sema::objc::{
    Backing, Class, Declarations, IvarSource, Ivars, MemberKey, Method, Owner, Placement, Property, Protocol,
    method_title,
};

const COMMON_CLASSES: [&str; 5] = ["NSArray", "NSDictionary", "NSMutableArray", "NSNumber", "NSString"];

/// Says whether a name such as `-[NSString length]` has a body in Rust.
pub(super) type NativeTest = Box<dyn Fn(&str) -> bool>;

/// Answers so far, misses included. They hold for one set of visible headers.
#[derive(Default)]
pub(in crate::sema) struct ImportedMembers {
    classes: FxHashMap<Name, Rc<Class>>,
    protocol_parents: FxHashMap<Name, Option<Rc<[Name]>>>,
    protocols: FxHashMap<Name, Rc<Protocol>>,
    methods: FxHashMap<MemberKey, Option<Rc<Method>>>,
    properties: FxHashMap<MemberKey, Option<Rc<Property>>>,
    by_selector: FxHashMap<(Side, Name), Vec<Rc<Method>>>,
    layouts: FxHashMap<Name, Rc<Layout>>,
    /// Only the checker of the library's own bodies has it, and only that needs to know about synthesis.
    pub(super) is_native: Option<NativeTest>,
}

/// The ivars of a library class, and the properties that they back, by name.
#[derive(Default)]
pub(in crate::sema) struct Layout {
    pub ivars: Ivars,
    pub backings: FxHashMap<Name, Backing>,
}

impl Owner {
    pub(super) fn in_index(&self) -> library::Owner<'_> {
        match self {
            Self::Class(name) => library::Owner::Class(name),
            Self::Protocol(name) => library::Owner::Protocol(name),
        }
    }
}

impl Sema {
    pub(in crate::sema) fn import_class(&mut self, name: &Name) -> Option<Rc<Class>> {
        if let Some(class) = self.imported.members.classes.get(name) {
            return Some(class.clone());
        }
        let found = self.library.class(name)?.visible_in(self.visible())?;
        let class = Rc::new(self.in_library(|sema| sema.class_head(&found.interface)));
        self.imported.members.classes.insert(name.clone(), class.clone());
        Some(class)
    }

    /// The protocols that a library protocol inherits from, if there is one of this name.
    pub(in crate::sema) fn import_protocol_parents(&mut self, name: &Name) -> Option<Rc<[Name]>> {
        let parents = self.imported.members.protocol_parents.entry(name.clone()).or_insert_with(|| {
            let protocol = self.library.protocol(name)?.visible_in(self.visible)?;
            Some(protocol.protocols.into_iter().map(|parent| parent.name).collect())
        });
        parents.clone()
    }

    pub(in crate::sema) fn import_protocol(&mut self, name: &Name) -> Option<Rc<Protocol>> {
        if let Some(protocol) = self.imported.members.protocols.get(name) {
            return Some(protocol.clone());
        }
        let inherited = self.import_protocol_parents(name)?.to_vec();
        let (owner, library, mut members) = (Owner::Protocol(name.clone()), self.library, Declarations::default());
        for side in Side::BOTH {
            let key = |name: &str| owner.member(side, &name.into());
            members
                .methods
                .extend(library.methods(owner.in_index(), side).filter_map(|name| self.import_method(&key(name))));
            members
                .properties
                .extend(library.properties(owner.in_index(), side).filter_map(|name| self.import_property(&key(name))));
        }
        members.methods.sort_by_key(|method| method.span.start);
        members.properties.sort_by_key(|property| property.span.start);
        let protocol = Rc::new(Protocol { span: Default::default(), inherited, members });
        self.imported.members.protocols.insert(name.clone(), protocol.clone());
        Some(protocol)
    }

    /// Checks a member of `owner`, with the type parameters of its class in scope.
    pub(super) fn inside<T>(&mut self, owner: &Owner, check: impl FnOnce(&mut Self) -> T) -> T {
        self.in_library(|sema| {
            if let Owner::Class(name) = owner {
                sema.cx.type_parameters =
                    sema.import_class(name).map(|class| class.type_parameters.clone()).unwrap_or_default();
                sema.cx.class = Some(name.clone());
            }
            check(sema)
        })
    }

    pub(in crate::sema) fn import_method(&mut self, key: &MemberKey) -> Option<Rc<Method>> {
        if let Some(known) = self.imported.members.methods.get(key) {
            return known.clone();
        }
        let MemberKey { owner, side, name } = key;
        let written =
            self.library.method(owner.in_index(), *side, name).and_then(|found| found.visible_in(self.visible));
        let method = match written {
            Some(written) => Some(Rc::new(self.inside(owner, |sema| sema.method_head(owner, &written).method))),
            None => self
                .import_property_of(key)
                .and_then(|property| property.accessors().find(|accessor| accessor.selector == *name).cloned()),
        };
        self.imported.members.methods.insert(key.clone(), method.clone());
        method
    }

    /// The property that has this accessor.
    fn import_property_of(&mut self, accessor: &MemberKey) -> Option<Rc<Property>> {
        let found = self.library.accessor(accessor.owner.in_index(), accessor.side, &accessor.name, self.visible)?;
        self.import_property(&accessor.owner.member(accessor.side, &found.property.name.name))
    }

    pub(in crate::sema) fn import_property(&mut self, key: &MemberKey) -> Option<Rc<Property>> {
        if let Some(known) = self.imported.members.properties.get(key) {
            return known.clone();
        }
        let property = self.library.property(key.owner.in_index(), key.side, &key.name, self.visible).map(|found| {
            let place = if found.in_category { Placement::Category } else { Placement::Main };
            Rc::new(self.inside(&key.owner, |sema| sema.property(&key.owner, &found.property, place, None)))
        });
        self.imported.members.properties.insert(key.clone(), property.clone());
        property
    }

    pub(in crate::sema) fn import_methods_named(&mut self, side: Side, selector: &Name) -> Vec<Rc<Method>> {
        let key = (side, selector.clone());
        if let Some(known) = self.imported.members.by_selector.get(&key) {
            return known.clone();
        }
        let owners = self.library.owners(side, selector).map(|owner| match owner {
            library::Owner::Class(name) => Owner::Class(name.into()),
            library::Owner::Protocol(name) => Owner::Protocol(name.into()),
        });
        let mut methods: Vec<_> =
            owners.filter_map(|owner| self.import_method(&owner.member(side, selector))).collect();
        // Where they disagree, the classes that programs most often hold as `id` are the best guess.
        let is_common =
            |owner: &Owner| matches!(owner, Owner::Class(class) if COMMON_CLASSES.contains(&class.as_str()));
        methods.sort_by_key(|method| !is_common(&method.owner));
        self.imported.members.by_selector.insert(key, methods.clone());
        methods
    }

    pub(in crate::sema) fn library_selectors(&self, owner: &Owner, side: Side) -> Vec<Name> {
        let (library, owner) = (self.library, owner.in_index());
        let is_visible =
            |name: &&str| library.method(owner, side, name).is_some_and(|found| found.headers.intersects(self.visible));
        let accessors =
            library.accessors(owner, side).filter(|name| library.accessor(owner, side, name, self.visible).is_some());
        library.methods(owner, side).filter(is_visible).chain(accessors).map(Name::from).collect()
    }

    pub(in crate::sema) fn library_property_names(&self, owner: &Owner, side: Side) -> Vec<Name> {
        let (library, owner) = (self.library, owner.in_index());
        let is_visible = |name: &&str| library.property(owner, side, name, self.visible).is_some();
        library.properties(owner, side).filter(is_visible).map(Name::from).collect()
    }

    pub(in crate::sema) fn import_layout(&mut self, class: &Name) -> Rc<Layout> {
        if let Some(layout) = self.imported.members.layouts.get(class) {
            return layout.clone();
        }
        let layout = Rc::new(self.inside(&Owner::Class(class.clone()), |sema| sema.lay_out(class)).unwrap_or_default());
        self.imported.members.layouts.insert(class.clone(), layout.clone());
        layout
    }

    /// The ivar of `class` that this accessor is synthesised for.
    pub(super) fn import_backing(&mut self, class: &Name, accessor: &MemberKey) -> Option<Backing> {
        let property = self.import_property_of(accessor).filter(|property| property.side == Side::Instance)?;
        self.import_layout(class).backings.get(&property.name).cloned()
    }

    fn lay_out(&mut self, name: &Name) -> Option<Layout> {
        let (found, class) = (self.library.class(name)?.item, self.import_class(name)?);
        let written = self.checked_ivars(name, &found.interface.ivars, IvarSource::Interface);
        let mut layout =
            Layout { ivars: written.into_iter().map(|ivar| (ivar.name.clone(), ivar)).collect(), ..Layout::default() };
        let (library, owner) = (self.library, Owner::Class(name.clone()));
        for property in library.properties(owner.in_index(), Side::Instance).filter(|_| found.has_implementation) {
            let Some(declared) = library.property(owner.in_index(), Side::Instance, property, self.visible) else {
                continue;
            };
            let mut is_implied =
                || self.lacks_accessor(name, &declared) && !self.is_inherited(&class, &property.into());
            let Some(ivar) = declared.ivar.clone().or_else(|| is_implied().then(|| format!("_{property}").into()))
            else {
                continue;
            };
            let property = self.import_property(&owner.member(Side::Instance, &property.into()))?;
            let ivar = layout
                .ivars
                .entry(ivar.clone())
                .or_insert_with(|| property.new_ivar(name, ivar, property.span, Counting::Automatic))
                .clone();
            layout.backings.insert(property.name.clone(), Backing { property, ivar });
        }
        Some(layout)
    }

    fn lacks_accessor(&self, class: &str, declared: &LibraryProperty) -> bool {
        let is_written = |selector: Name| {
            self.library.has_method_body(class, Side::Instance, &selector)
                || self.is_native_method(class, Side::Instance, &selector)
        };
        !declared.in_category && !declared.is_dynamic && !declared.property.accessors().all(is_written)
    }

    pub(super) fn is_native_method(&self, class: &str, side: Side, selector: &str) -> bool {
        let is_native = self.imported.members.is_native.as_ref();
        is_native.is_some_and(|is_native| is_native(&method_title(class, "", side, selector)))
    }
}
