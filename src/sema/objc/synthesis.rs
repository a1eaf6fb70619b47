//! `@synthesize`, `@dynamic`, and the ivars and accessors that a class's properties get without either.

use std::rc::Rc;

use mobjc_grammar::ast::{self, Ident, Visibility};

use super::implementation::OpenImplementation;
use super::{Class, Ivar, IvarSource, Method, Owner, Placement, Property, method_title};
use crate::bytecode::{self, Accessor, PropertyDefinition, Storage};
use crate::diagnostics::{Name, Span};
use crate::sema::expression::Value;
use crate::sema::report::{Failure, Outcome, fail};
use crate::sema::repr::repr;
use crate::sema::tree::{self, Place, Stmt, StmtKind};
use crate::sema::{OrderedMap, Sema};
use crate::types::{Lifetime, ObjectType};

/// A property and the ivar that holds its value.
#[derive(Clone)]
pub(in crate::sema) struct Backing {
    pub property: Rc<Property>,
    pub ivar: Rc<Ivar>,
}

/// The properties that an `@implementation` has dealt with, by whether they are the class's. `@dynamic` gives `None`.
#[derive(Default)]
pub(super) struct Backings(OrderedMap<(bool, Name), Option<Backing>>);

impl Backings {
    pub fn covers(&self, property: &Property) -> bool {
        self.0.contains_key(&(property.is_class, property.name.clone()))
    }

    pub fn definition(&self, property: &Property) -> PropertyDefinition {
        match self.0.get(&(property.is_class, property.name.clone())) {
            Some(Some(backing)) => property.definition(Some(&backing.ivar.name), false),
            entry => property.definition(None, entry.is_some()),
        }
    }
}

impl Property {
    /// The ivar that it gets if the class has none of this name.
    pub fn new_ivar(&self, class: &Name, name: Name, span: Span, uses_arc: bool) -> Rc<Ivar> {
        let lifetime = match self.storage {
            Storage::Weak => Lifetime::Weak,
            _ if !uses_arc || !self.ty.is_retainable() => Lifetime::None,
            Storage::Assign => Lifetime::Unretained,
            Storage::Strong | Storage::Copy => Lifetime::Strong,
        };
        let ty = self.ty.substituted(&|_| None).with_lifetime(lifetime);
        let (visibility, source) = (Visibility::Private, IvarSource::Synthesized);
        Rc::new(Ivar { class: class.clone(), name, span, ty, width: None, min_align: None, visibility, source })
    }
}

impl Sema {
    pub(super) fn synthesize(&mut self, open: &mut OpenImplementation, directive: &ast::Synthesize) -> Outcome<()> {
        let ivar = directive.ivar.as_ref().unwrap_or(&directive.property);
        let property = match open.category.is_empty() {
            true => self.property_to_implement(open, &directive.property, false),
            false => {
                let error = error!(directive.property.span, "`@synthesize` cannot be used in a category");
                fail(error.help("remove it: a category's property gets its storage and accessors without it"))
            }
        };
        let property = property.inspect_err(|_| self.pass.reports.excuse(ivar.name.clone()))?;
        self.back(open, property, ivar)
    }

    pub(super) fn leave_dynamic(&mut self, open: &mut OpenImplementation, directive: &ast::Dynamic) -> Outcome<()> {
        let property = self.property_to_implement(open, &directive.property, directive.is_class)?;
        open.backings.0.insert((property.is_class, property.name.clone()), None);
        Ok(())
    }

    fn property_to_implement(
        &mut self,
        open: &OpenImplementation,
        name: &Ident,
        is_class: bool,
    ) -> Outcome<Rc<Property>> {
        let (class, object) = (&open.class.name, ObjectType::instance_of(open.class.name.clone()));
        let property = self.find_property(&object, is_class, &name.name);
        match property.or_else(|| self.find_property(&object, true, &name.name)) {
            Some(property) if open.backings.covers(&property) => {
                fail(error!(name.span, "`{}` already has a `@synthesize` or `@dynamic`", name.name))
            }
            Some(property) => Ok(property),
            None if self.pass.reports.was_skipped(&name.name) || self.pass.reports.was_skipped(class) => {
                Err(Failure::REPORTED)
            }
            None => {
                let candidates = self.properties_of(&object, is_class);
                fail(self.suggest(
                    error!(name.span, "`{class}` has no property named `{}`", name.name),
                    &name.name,
                    || candidates,
                ))
            }
        }
    }

    fn back(&mut self, open: &mut OpenImplementation, property: Rc<Property>, name: &Ident) -> Outcome<()> {
        let key = (property.is_class, property.name.clone());
        open.backings.0.insert(key.clone(), None);
        if property.is_class {
            let error = error!(name.span, "a class property cannot be synthesised");
            return fail(error.help("write its accessors, and keep its value in a `static` variable"));
        }
        let (class, uses_arc) = (&open.class.name, self.uses_arc());
        self.classes.ivar_names.insert(name.name.clone(), ());
        let ivars = self.classes.ivars.edit(class.clone());
        let ivar = ivars
            .entry(name.name.clone())
            .or_insert_with(|| property.new_ivar(class, name.name.clone(), name.span, uses_arc))
            .clone();
        let (ours, theirs) = (&property.ty, &ivar.ty);
        let is_alike = ours.is_like(theirs)
            || ours.is_arithmetic() && theirs.is_arithmetic()
            || ours.is_pointer() && repr(ours).kind() == repr(theirs).kind();
        if !is_alike {
            let error = error!(
                name.span,
                "the property `{}` is a `{ours}`, but its ivar is a `{}`",
                property.name,
                theirs.unqualified()
            );
            return fail(error.label(ivar.span, "the ivar is declared here"));
        }
        if property.setter.is_some()
            && matches!(property.storage, Storage::Strong | Storage::Copy)
            && theirs.lifetime() == Lifetime::Weak
        {
            let error =
                error!(name.span, "the property `{}` keeps its value alive, but its ivar is `__weak`", property.name);
            return fail(error.label(ivar.span, "declared here").help("declare the property `weak`"));
        }
        if property.storage == Storage::Weak && theirs.lifetime() == Lifetime::Strong {
            let error = error!(name.span, "the property `{}` is `weak`, but its ivar is not", property.name);
            return fail(
                error
                    .label(ivar.span, "declared here")
                    .help("declare the ivar `__weak`, or leave it to be synthesised"),
            );
        }
        open.backings.0.insert(key, Some(Backing { property, ivar }));
        Ok(())
    }

    /// A property gets no ivar if all its accessors are written by hand, or if it only restates a superclass's.
    pub(super) fn synthesize_remaining_properties(&mut self, open: &mut OpenImplementation) {
        for property in open.properties() {
            let is_written = property.accessors().all(|accessor| open.defines(accessor));
            if property.is_class
                || is_written
                || open.backings.covers(&property)
                || self.is_inherited(&open.class, &property.name)
            {
                continue;
            }
            let name = Ident { name: format!("_{}", property.name).into(), span: property.span };
            let outcome = self.back(open, property, &name);
            self.recover(outcome);
        }
    }

    /// Whether an ancestor of `class` has to implement a property of this name. One in a category does not count.
    pub(in crate::sema) fn is_inherited(&mut self, class: &Class, name: &Name) -> bool {
        let Some(superclass) = &class.superclass else { return false };
        let is_unique =
            self.classes.property_counts.get(name) == Some(&1) && self.library.owners(false, name).next().is_none();
        if is_unique {
            return false;
        }
        let found = self.search(superclass, |sema, owner| {
            let property = sema.own_property(&owner.member(false, name))?;
            let is_binding = match owner {
                Owner::Class(_) => property.place != Placement::Category,
                Owner::Protocol(_) => !property.is_optional || property.span.is_library(),
            };
            is_binding.then_some(())
        });
        found.is_some()
    }

    pub(super) fn synthesized_accessors(&mut self, open: &OpenImplementation) -> Vec<tree::Method> {
        let mut methods = Vec::new();
        for backing in open.backings.0.values().flatten() {
            let missing = backing.property.accessors().filter(|accessor| !open.defines(accessor));
            methods.extend(missing.filter_map(|accessor| self.accessor(backing, accessor).ok()));
        }
        methods
    }

    /// The getter or setter of a backed property. The runtime makes the usual ones from a description.
    pub(in crate::sema) fn accessor(&mut self, backing: &Backing, method: &Method) -> Outcome<tree::Method> {
        let Backing { property, ivar } = backing;
        let kind = repr(&property.ty).kind();
        let owns_parts = ivar.ty.is_record() && ivar.ty.holds_strong();
        if owns_parts || ivar.width.is_some() || method.ty.returns_retained || kind != repr(&ivar.ty).kind() {
            return Ok(method.with_body(tree::Body::Source(self.compiled_accessor(backing, method)?)));
        }
        let storage = match (ivar.ty.lifetime(), property.storage) {
            (Lifetime::Weak, _) => Storage::Weak,
            (Lifetime::Unretained, _) => Storage::Assign,
            (Lifetime::Strong, Storage::Assign) => Storage::Strong,
            (Lifetime::Strong, _) if property.ty.is_block() => Storage::Copy,
            (_, storage) => storage,
        };
        let accessor = Accessor { ivar: ivar.name.clone(), kind, storage };
        let is_getter = method.ty.parameters.is_empty();
        Ok(method.with_body(tree::Body::Described(if is_getter {
            bytecode::Body::Getter(accessor)
        } else {
            bytecode::Body::Setter(accessor)
        })))
    }

    fn compiled_accessor(&mut self, backing: &Backing, method: &Method) -> Outcome<tree::Function> {
        let (Backing { property, ivar }, span) = (backing, method.span);
        let mut parameters: Vec<_> =
            self.implicit_parameters(&ivar.class, method).map(|parameter| parameter.local).into();
        let home = self.ivar_place(Place::local(&parameters[0], span).read(), ivar, span)?.place;
        let kind = if method.ty.parameters.is_empty() {
            StmtKind::Return(Some(Value::new(home.read(), ivar.ty.unqualified()).converted(&property.ty).expr))
        } else {
            let value = self.parameter(None, property.ty.clone(), false, span).local;
            let read = Value::new(Place::local(&value, span).read(), property.ty.clone());
            parameters.push(value);
            StmtKind::Expr(home.assign(read.converted(&ivar.ty).expr, span))
        };
        Ok(tree::Function {
            parameters,
            result: repr(&method.ty.result),
            returns_retained: method.ty.returns_retained,
            uses_arc: self.uses_arc(),
            ..tree::Function::procedure(
                method_title(&ivar.class, "", false, &method.selector),
                span,
                vec![Stmt { kind, span }],
            )
        })
    }
}
