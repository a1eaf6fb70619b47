//! Checks the library's definitions one at a time, as a running program first needs them.

use mobjc_grammar::ast::Side;
use mobjc_grammar::{Counting, HeaderSet, Library, UnitKind};

use super::members::NativeTest;
use crate::bytecode::{
    self, ClassDefinition, Kind, Members, Ownership, PropertyDefinition, ProtocolDefinition, Signature,
};
use crate::diagnostics::{Diagnostic, Name};
use crate::sema::Sema;
use crate::sema::objc::{Implemented, Ivar, Owner};
use crate::sema::repr::repr;
use crate::sema::scope::Entity;
use crate::sema::tree::{Body, GlobalDefinition, Method};
use crate::types::{FunctionType, ObjectType};

/// `None` if the library has no such thing. Errors are mistakes in the library's own source.
type Fetched<T> = Result<Option<T>, Vec<Diagnostic>>;

pub struct LibrarySema(Sema);

impl LibrarySema {
    /// `is_native` says whether a name such as `-[NSString length]` has a body in Rust.
    pub fn new(library: Library, is_native: NativeTest) -> Self {
        let mut sema = Sema::new(library, UnitKind::ObjectiveC, Counting::Automatic);
        sema.visible = HeaderSet::ALL;
        sema.imported.members.is_native = Some(is_native);
        Self(sema)
    }

    fn check<T>(&mut self, check: impl FnOnce(&mut Sema) -> T) -> Result<T, Vec<Diagnostic>> {
        let result = self.0.in_library(check);
        let errors = std::mem::take(&mut self.0.pass.reports).finish(|_, _| true);
        if errors.is_empty() { Ok(result) } else { Err(errors) }
    }

    pub fn function(&mut self, name: &str) -> Fetched<Body> {
        self.check(|sema| {
            let Entity::Function(declared) = sema.import(name)? else { return None };
            let Some(definition) = sema.library.function(name) else {
                return Some(native(&[], declared.ty.function()?));
            };
            let head = sema.declare_defined_function(&definition);
            let head = sema.recover(head)?;
            Some(Body::Source(sema.function_body(head, &definition)))
        })
    }

    pub fn global(&mut self, name: &str) -> Fetched<GlobalDefinition> {
        self.check(|sema| {
            if !sema.imported.globals.contains_key(name) {
                let id = sema.library.variable(name)?;
                sema.imported.defines_globals = true;
                sema.import_declaration(id);
                sema.imported.defines_globals = false;
            }
            sema.imported.globals.remove(name)
        })
    }

    /// A class with its ivars and protocols, but no methods or properties.
    pub fn class(&mut self, name: &str) -> Fetched<ClassDefinition> {
        self.check(|sema| {
            let class = sema.import_class(&name.into())?;
            let superclass = class.superclass_name().cloned();
            let layout = sema.import_layout(&class.name);
            let ivars = Ivar::definitions(&class, layout.ivars.values());
            let members = Members { protocols: class.protocols.clone(), ..Members::default() };
            Some(ClassDefinition { name: class.name.clone(), span: class.span, superclass, ivars, members })
        })
    }

    /// A method of this very class: written in the library, native, or a synthesised accessor.
    pub fn method(&mut self, class: &str, side: Side, selector: &str) -> Fetched<Method> {
        let (class, selector) = (Name::from(class), Name::from(selector));
        let owner = Owner::Class(class.clone());
        self.check(|sema| {
            let declaration =
                |sema: &mut Sema| sema.find_method(&ObjectType::instance_of(class.clone()), side, &selector);
            if let Some(definition) = sema.library.method_body(&class, side, &selector) {
                return Some(sema.inside(&owner, |sema| {
                    let mut head = sema.method_head(&owner, &definition.declaration);
                    declaration(sema).inspect(|declared| head.inherit(declared));
                    sema.method_body(&class, "", head, &definition.body)
                }));
            }
            if !sema.is_native_method(&class, side, &selector) {
                let key = owner.member(side, &selector);
                let declared = sema.import_method(&key)?;
                if let Some(backing) = sema.import_backing(&class, &key) {
                    return sema.accessor(&backing, &declared).ok();
                }
                // A class may restate what it inherits. Anything else without a body is reported as a missing native.
                let superclass = sema.import_class(&class)?.superclass.clone();
                if superclass.is_some_and(|superclass| sema.find_method(&superclass, side, &selector).is_some()) {
                    return None;
                }
            }
            let declared = declaration(sema)?;
            Some(declared.with_body(native(&[Kind::Object, Kind::Pointer], &declared.ty)))
        })
    }

    /// The selectors that this very class declares or defines.
    pub fn selectors(&mut self, class: &str, side: Side) -> Vec<Name> {
        let (own, library) = (Owner::Class(class.into()), self.0.library);
        let mut selectors = Vec::new();
        // A native may override what only an ancestor or a protocol declares.
        self.0.search(&ObjectType::instance_of(class), |sema, owner| {
            let declared = library.methods(owner.in_index(), side).chain(library.accessors(owner.in_index(), side));
            selectors.extend(
                declared.filter(|name| *owner == own || sema.is_native_method(class, side, name)).map(Name::from),
            );
            None::<()>
        });
        selectors.sort();
        selectors.dedup();
        selectors
    }

    pub fn properties(&mut self, class: &str) -> Result<Vec<PropertyDefinition>, Vec<Diagnostic>> {
        self.check(|sema| {
            let (owner, layout) = (Owner::Class(class.into()), sema.import_layout(&class.into()));
            let mut properties = Vec::new();
            for side in Side::BOTH {
                let names = sema.library_property_names(&owner, side);
                properties.extend(names.iter().filter_map(|name| sema.import_property(&owner.member(side, name))));
            }
            properties.sort_by_key(|property| property.span.start);
            let implemented = |name: &Name| {
                layout.backings.get(name).map_or(Implemented::Otherwise, |it| Implemented::Synthesized(&it.ivar.name))
            };
            properties.iter().map(|property| property.definition(implemented(&property.name))).collect()
        })
    }

    pub fn protocol(&mut self, name: &str) -> Fetched<ProtocolDefinition> {
        self.check(|sema| Some(sema.import_protocol(&name.into())?.definition(name.into())))
    }
}

fn native(implicit: &[Kind], ty: &FunctionType) -> Body {
    Body::Described(bytecode::Body::Native(Signature {
        parameters: implicit
            .iter()
            .copied()
            .chain(ty.parameters.iter().map(|parameter| repr(parameter).kind()))
            .collect(),
        result: repr(&ty.result).kind(),
        ownership: if ty.returns_retained { Ownership::Retained } else { Ownership::Unowned },
        variadic: ty.variadic,
    }))
}
