//! `@synthesize`, `@dynamic`, and the ivars and accessors that a class's properties get without either.

use std::rc::Rc;

use mobjc_grammar::Counting;
use mobjc_grammar::ast::{self, Ident, Side, Visibility};

use super::implementation::OpenImplementation;
use super::{Class, Implemented, Ivar, IvarSource, Method, Owner, Placement, Property, method_title};
use crate::bytecode::{self, Accessor, PropertyDefinition, Storage};
use crate::diagnostics::{Name, Span};
use crate::sema::declaration::Argument;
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

/// The properties that an `@implementation` has dealt with. `@dynamic` gives `None`.
#[derive(Default)]
pub(super) struct Backings(OrderedMap<(Side, Name), Option<Backing>>);

impl Backings {
    pub fn covers(&self, property: &Property) -> bool {
        self.0.contains_key(&(property.side, property.name.clone()))
    }

    pub fn definition(&self, property: &Property) -> PropertyDefinition {
        property.definition(match self.0.get(&(property.side, property.name.clone())) {
            Some(Some(backing)) => Implemented::Synthesized(&backing.ivar.name),
            Some(None) => Implemented::Dynamic,
            None => Implemented::Otherwise,
        })
    }
}

impl Property {
    /// The ivar that it gets if the class has none of this name.
    pub fn new_ivar(&self, class: &Name, name: Name, span: Span, counting: Counting) -> Rc<Ivar> {
        let lifetime = match self.storage {
            Storage::Weak => Lifetime::Weak,
            _ if counting == Counting::Manual || !self.ty.is_retainable() => Lifetime::None,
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
            true => self.property_to_implement(open, &directive.property, Side::Instance),
            false => {
                let error = error!(directive.property.span, "`@synthesize` cannot be used in a category");
                fail(error.help("remove it: a category's property gets its storage and accessors without it"))
            }
        };
        let property = property.inspect_err(|_| self.pass.reports.excuse(ivar.name.clone()))?;
        self.back(open, property, ivar)
    }

    pub(super) fn leave_dynamic(&mut self, open: &mut OpenImplementation, directive: &ast::Dynamic) -> Outcome<()> {
        let property = self.property_to_implement(open, &directive.property, directive.side)?;
        open.backings.0.insert((property.side, property.name.clone()), None);
        Ok(())
    }

    fn property_to_implement(&mut self, open: &OpenImplementation, name: &Ident, side: Side) -> Outcome<Rc<Property>> {
        let (class, object) = (&open.class.name, ObjectType::instance_of(open.class.name.clone()));
        let property = self.find_property(&object, side, &name.name);
        match property.or_else(|| self.find_property(&object, Side::Class, &name.name)) {
            Some(property) if open.backings.covers(&property) => {
                fail(error!(name.span, "`{}` already has a `@synthesize` or `@dynamic`", name.name))
            }
            Some(property) => Ok(property),
            None if self.pass.reports.was_skipped(&name.name) || self.pass.reports.was_skipped(class) => {
                Err(Failure::REPORTED)
            }
            None => {
                let candidates = self.properties_of(&object, side);
                fail(self.suggest(
                    error!(name.span, "`{class}` has no property named `{}`", name.name),
                    &name.name,
                    || candidates,
                ))
            }
        }
    }

    fn back(&mut self, open: &mut OpenImplementation, property: Rc<Property>, name: &Ident) -> Outcome<()> {
        let key = (property.side, property.name.clone());
        open.backings.0.insert(key.clone(), None);
        if property.side == Side::Class {
            let error = error!(name.span, "a class property cannot be synthesised");
            return fail(error.help("write its accessors, and keep its value in a `static` variable"));
        }
        let (class, counting) = (&open.class.name, self.counting());
        self.classes.ivar_names.insert(name.name.clone(), ());
        let ivars = self.classes.ivars.edit(class.clone());
        let ivar = ivars
            .entry(name.name.clone())
            .or_insert_with(|| property.new_ivar(class, name.name.clone(), name.span, counting))
            .clone();
        check_ivar_suits(&property, &ivar, name.span)?;
        open.backings.0.insert(key, Some(Backing { property, ivar }));
        Ok(())
    }

    /// A property gets no ivar if all its accessors are written by hand, or if it only restates a superclass's.
    pub(super) fn synthesize_remaining_properties(&mut self, open: &mut OpenImplementation) {
        for property in open.properties() {
            let is_written = property.accessors().all(|accessor| open.defines(accessor));
            if property.side == Side::Class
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
        let is_unique = self.classes.property_counts.get(name) == Some(&1)
            && self.library.owners(Side::Instance, name).next().is_none();
        if is_unique {
            return false;
        }
        let found = self.search(superclass, |sema, owner| {
            let property = sema.own_property(&owner.member(Side::Instance, name))?;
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
            let value = self.parameter(None, property.ty.clone(), Argument::Borrowed, span).local;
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
                method_title(&ivar.class, "", Side::Instance, &method.selector),
                span,
                vec![Stmt { kind, span }],
            )
        })
    }
}

/// Refuses an ivar that cannot hold the value of `property` as that promises.
fn check_ivar_suits(property: &Property, ivar: &Ivar, span: Span) -> Outcome<()> {
    let (name, ours, theirs) = (&property.name, &property.ty, ivar.ty.unqualified());
    let is_alike = ours.is_like(&theirs)
        || ours.is_arithmetic() && theirs.is_arithmetic()
        || ours.is_pointer() && repr(ours).kind() == repr(&theirs).kind();
    match (property.storage, ivar.ty.lifetime()) {
        _ if !is_alike => {
            let error = error!(span, "the property `{name}` is a `{ours}`, but its ivar is a `{theirs}`");
            fail(error.label(ivar.span, "the ivar is declared here"))
        }
        (Storage::Strong | Storage::Copy, Lifetime::Weak) if property.setter.is_some() => {
            let error = error!(span, "the property `{name}` keeps its value alive, but its ivar is `__weak`");
            fail(error.label(ivar.span, "declared here").help("declare the property `weak`"))
        }
        (Storage::Weak, Lifetime::Strong) => {
            let error = error!(span, "the property `{name}` is `weak`, but its ivar is not");
            let help = "declare the ivar `__weak`, or leave it to be synthesised";
            fail(error.label(ivar.span, "declared here").help(help))
        }
        _ => Ok(()),
    }
}
