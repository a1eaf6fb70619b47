//! The `@interface` of a class, the members that any `@interface` declares, and the declarations that only name a class.

use std::rc::Rc;

use mobjc_grammar::ast::{self, Ident, Member};

use rustc_hash::FxHashSet;

use super::implementation::have_same_shape;
use super::{Class, Declarations, IvarSource, Method, Owner, Placement, Property};
use crate::diagnostics::{Name, Span};
use crate::sema::context::Evaluation;
use crate::sema::report::{Failure, Outcome, counted, fail};
use crate::sema::scope::{Entity, redefinition};
use crate::sema::undeclared::{Wanted, import_hint};
use crate::sema::{OrderedMap, Sema};
use crate::types::{ObjectType, Placeholder, Type, TypeKind};

impl Sema {
    /// `@class Name;`
    pub(in crate::sema) fn declare_class_name(&mut self, name: &Ident) {
        match self.rival(&name.name) {
            Some(earlier) => match &earlier.entity {
                Entity::Class(_) => {}
                Entity::Typedef(ty) if matches!(ty.kind(), TypeKind::Interface(_)) => {}
                _ => self.report(redefinition(name, earlier.span)),
            },
            None => self.bind(name, Entity::Class(name.name.clone())),
        }
    }

    pub(in crate::sema) fn declare_class_alias(&mut self, alias: &ast::ClassAlias) -> Outcome<()> {
        let class = self.class_called(&alias.class)?;
        self.bind(&alias.alias, Entity::Class(class));
        Ok(())
    }

    /// The class that a name means, through any alias or `typedef`.
    fn class_called(&mut self, name: &Ident) -> Outcome<Name> {
        let class = match self.resolve(name, Wanted::Class)? {
            Entity::Class(class) => Some(class),
            Entity::Typedef(ty) => ty.interface().and_then(ObjectType::class_name).cloned(),
            _ => None,
        };
        class.ok_or_else(|| error!(name.span, "`{}` is not a class", name.name).into())
    }

    /// A class whose `@interface` is needed for `purpose`.
    pub(super) fn defined_class(&mut self, name: &Ident, purpose: &str) -> Outcome<Rc<Class>> {
        let class = self.class_called(name)?;
        self.class(&class).ok_or_else(|| self.only_named(&class, purpose, name.span))
    }

    pub(super) fn only_named(&mut self, class: &Name, purpose: &str, span: Span) -> Failure {
        if self.uses_arc() && !self.pass.reports.is_news(class) {
            return Failure::REPORTED;
        }
        let mut error = error!(span, "`{class}` has no `@interface` here, which is needed {purpose}");
        if let Some(binding) = self.find_at_file_scope(class) {
            error = error.label(binding.span, "`@class` gives only its name");
        }
        match self.library.class(class).and_then(|found| self.library.header_name(found.headers)) {
            Some(header) => error.help(import_hint(header)),
            None => error.help("import its header, or move its `@interface` above this"),
        }
        .into()
    }

    /// Remembers that the program needs an implementation of `class`.
    pub(in crate::sema) fn note_class_use(&mut self, class: &Name, span: Span) {
        if !self.cx.in_library && self.cx.evaluation != Evaluation::Never {
            self.pass.class_uses.entry(class.clone()).or_insert(span);
        }
    }

    pub(in crate::sema) fn declare_interface(&mut self, written: &ast::Interface) -> Outcome<()> {
        let outcome = match &written.category {
            None => self.declare_class(written),
            Some(category) => self.declare_category(written, category),
        };
        self.cx.type_parameters.clear();
        outcome
    }

    fn declare_class(&mut self, written: &ast::Interface) -> Outcome<()> {
        let name = &written.name;
        match self.class(&name.name) {
            Some(earlier) if earlier.span.is_library() => {
                self.pass.reports.excuse(name.name.clone());
                let error = error!(name.span, "`{}` is already a class of the library", name.name);
                return fail(error.help(format!(
                    "choose another name, or add to it with a category: `@interface {} (Extras)`",
                    name.name
                )));
            }
            Some(earlier) if !self.is_interactive() => {
                self.pass.reports.excuse(name.name.clone());
                return fail(
                    redefinition(name, earlier.span).help("to add to a class, use an extension or a category"),
                );
            }
            Some(_) => self.forget_section(&name.name, &Name::default()),
            None => {}
        }
        self.declare_class_name(name);
        if written.superclass.is_none() && ast::find_attribute(&written.attributes, "objc_root_class").is_none() {
            self.pass.accidental_roots.insert(name.name.clone());
        }
        let class = self.class_head(written);
        let protocols = class.protocols.clone();
        self.classes.interfaces.insert(name.name.clone(), Rc::new(class));
        self.classes.ivars.remove(&name.name);
        self.pass.shortcuts.adoptions.remove(&name.name);
        self.declare_ivars(&name.name, &written.ivars, IvarSource::Interface);
        self.fill_section(&name.name, &Name::default(), protocols, &written.members, Placement::Main);
        Ok(())
    }

    /// Checks the first line of a class's `@interface`, and leaves its type parameters in scope.
    pub(in crate::sema) fn class_head(&mut self, written: &ast::Interface) -> Class {
        let name = &written.name;
        self.cx.type_parameters = self.type_parameters(&written.type_parameters, &[]);
        let superclass = written.superclass.as_ref().map(|superclass| self.superclass(name, superclass));
        // With `NSObject` in place of a mistaken superclass, the rest of the class can still be checked.
        let superclass = superclass.map(|superclass| {
            self.recover(superclass).unwrap_or_else(|| {
                self.pass.reports.excuse(name.name.clone());
                ObjectType::instance_of("NSObject")
            })
        });
        Class {
            name: name.name.clone(),
            span: name.span,
            superclass: superclass.filter(|superclass| superclass.class_name() != Some(&name.name)),
            type_parameters: self.cx.type_parameters.clone(),
            protocols: self.protocol_names(&written.protocols),
        }
    }

    fn superclass(&mut self, class: &Ident, written: &ast::NamedType) -> Outcome<ObjectType> {
        let span = written.name.span;
        if written.name.name == class.name {
            return fail(error!(span, "`{}` cannot be its own superclass", class.name));
        }
        let parent = self.defined_class(&written.name, "to subclass it")?;
        if self.program_class(&class.name).is_some() && self.is_subclass(&parent.name, &class.name) {
            return fail(error!(
                span,
                "`{}` is a subclass of `{}`, so it cannot be its superclass", parent.name, class.name
            ));
        }
        let ty = self.named_type(written)?;
        ty.interface().cloned().ok_or(Failure::REPORTED)
    }

    /// A category may repeat its class's parameters under other names, and without their bounds.
    pub(super) fn type_parameters(
        &mut self,
        written: &[ast::TypeParameter],
        of_class: &[(Name, Type)],
    ) -> Vec<(Name, Type)> {
        let parameters = written.iter().enumerate().map(|(position, parameter)| {
            let bound = parameter.bound.as_ref().map(|bound| self.type_name(bound));
            let bound = bound.or_else(|| of_class.get(position).map(|(_, bound)| bound.clone()));
            let bound = bound.as_ref().and_then(Type::object).cloned().unwrap_or_default();
            (
                parameter.name.name.clone(),
                ObjectType { stands_for: Some(Placeholder::Parameter(position)), ..bound }.into(),
            )
        });
        parameters.collect()
    }

    /// Refuses `NSArray<A, B>`.
    pub(in crate::sema) fn check_type_arguments(&mut self, ty: &Type, written: &ast::NamedType) -> Outcome<()> {
        let name = ty
            .interface()
            .and_then(ObjectType::class_name)
            .filter(|_| !self.cx.in_library && !written.arguments.is_empty());
        let is_checkable = |class: &Rc<Class>| !class.span.is_library() || !class.type_parameters.is_empty();
        match name.and_then(|name| self.class(name)).filter(is_checkable) {
            Some(class) if class.type_parameters.len() != written.arguments.len() => fail(error!(
                written.name.span,
                "`{}` takes {}",
                class.name,
                counted(class.type_parameters.len(), "type argument")
            )),
            _ => Ok(()),
        }
    }

    /// As in clang, what an extension adds comes first in the runtime's lists.
    pub(super) fn fill_section(
        &mut self,
        class: &Name,
        category: &Name,
        mut protocols: Vec<Name>,
        members: &[Member],
        place: Placement,
    ) {
        let mut added = self.declare_members(&Owner::Class(class.clone()), members, place);
        let section = self.classes.sections.edit((class.clone(), category.clone()));
        let known: FxHashSet<_> = section.protocols.iter().collect();
        protocols.retain(|protocol| !known.contains(protocol));
        section.protocols.splice(0..0, protocols);
        section.members.methods.append(&mut added.methods);
        section.members.properties.append(&mut added.properties);
    }

    pub(super) fn declare_members(&mut self, owner: &Owner, members: &[Member], place: Placement) -> Declarations {
        let (mut methods, mut properties) = (OrderedMap::default(), OrderedMap::default());
        for member in members {
            match member {
                Member::Method(written) => {
                    let method = Rc::new(self.method_head(owner, written).method);
                    self.file_method(&method);
                    if let Some(earlier) = methods.insert(method.key(), method.clone()) {
                        self.refuse_overload(&earlier, &method);
                    }
                }
                Member::Property(written) => {
                    let property = self.declare_property(owner, written, place);
                    if let Some(earlier) = properties.insert(property.key(), property) {
                        self.report(redefinition(&written.name, earlier.span));
                    }
                }
                Member::Item(item) => self.check_item(item),
                Member::MethodDefinition(_) | Member::Synthesize(_) | Member::Dynamic(_) => {}
            }
        }
        Declarations { methods: methods.into_values().collect(), properties: properties.into_values().collect() }
    }

    fn refuse_overload(&mut self, earlier: &Method, method: &Method) {
        if !have_same_shape(earlier, method) {
            let error = error!(method.span, "`{}` is declared twice, with different types", method.signed_name());
            let help = "methods cannot be overloaded: give each its own name";
            self.report(error.label(earlier.span, "first declared here").help(help));
        }
    }

    fn declare_property(&mut self, owner: &Owner, written: &ast::Property, place: Placement) -> Rc<Property> {
        let Ident { name, span } = &written.name;
        let key = owner.member(written.side(), name);
        let earlier = (place == Placement::Extension).then(|| self.own_property(&key)).flatten();
        let property = Rc::new(self.property(owner, written, place, earlier.as_deref()));
        if let Some(earlier) = earlier.filter(|earlier| !have_same_shape(&earlier.getter, &property.getter)) {
            let error = error!(*span, "the property `{name}` is declared again as a `{}`", property.ty);
            self.report(error.label(earlier.span, format!("it is a `{}` here", earlier.ty)));
        }
        self.file_property(&property);
        property
    }

    /// Makes way for an `@interface` that the REPL is given again.
    pub(super) fn forget_section(&mut self, class: &Name, category: &Name) {
        let section = self.classes.sections.edit((class.clone(), category.clone()));
        section.protocols.clear();
        let members = std::mem::take(&mut section.members);
        self.forget_members(&members);
    }

    pub(super) fn forget_members(&mut self, members: &Declarations) {
        self.pass.shortcuts.forget_all();
        let accessors = members.properties.iter().flat_map(|property| property.accessors());
        members.methods.iter().chain(accessors).for_each(|method| self.classes.methods.remove(&method.key()));
        members.properties.iter().for_each(|property| self.classes.properties.remove(&property.key()));
    }
}
