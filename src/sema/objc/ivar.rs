//! Instance variables. Their offsets are left to the runtime, so a superclass may have some that this unit cannot see.

use std::rc::Rc;

use mobjc_grammar::ast::{self, Ident, Visibility};

use super::Class;
use crate::bytecode::{IvarDefinition, IvarName, Storage};
use crate::diagnostics::{Diagnostic, Name, Span};
use crate::sema::expression::{Lvalue, Value};
use crate::sema::report::{Failure, Outcome, fail, valid};
use crate::sema::repr::strong_offsets;
use crate::sema::scope::redefinition;
use crate::sema::tree::{BitField, Expr, Place, PlaceKind};
use crate::sema::{OrderedMap, Sema};
use crate::types::{Detail, Lifetime, Type};

pub(in crate::sema) type Ivars = OrderedMap<Name, Rc<Ivar>>;

pub(in crate::sema) struct Ivar {
    pub class: Name,
    pub name: Name,
    pub span: Span,
    pub ty: Type,
    /// A bit-field has the bytes of its type to itself.
    pub width: Option<u8>,
    /// What an `aligned` attribute asks for.
    pub min_align: Option<u64>,
    pub visibility: Visibility,
    pub source: IvarSource,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::sema) enum IvarSource {
    Interface,
    Extension,
    Implementation,
    Synthesized,
}

impl Ivar {
    /// The ivars of `class` in clang's order: the synthesised ones last, and of those the smallest first.
    pub fn definitions<'a>(class: &Class, ivars: impl Iterator<Item = &'a Rc<Self>>) -> Vec<IvarDefinition> {
        let mut ivars: Vec<_> = ivars.filter(|ivar| class.superclass.is_some() || ivar.name != "isa").collect();
        ivars.sort_by_key(|ivar| (ivar.source == IvarSource::Synthesized).then(|| ivar.ty.size()));
        ivars.into_iter().map(|ivar| ivar.definition()).collect()
    }

    fn definition(&self) -> IvarDefinition {
        let encoding = self.width.map_or_else(|| self.ty.encode_with(Detail::Ivar), |width| format!("b{width}"));
        IvarDefinition {
            name: self.name.clone(),
            encoding: encoding.into(),
            size: self.ty.size().try_into().unwrap_or(u32::MAX),
            alignment: self.ty.align().max(self.min_align.unwrap_or(1)).try_into().unwrap_or(u32::MAX),
            storage: match self.ty.qualifiers.lifetime {
                Lifetime::Strong => Storage::Strong,
                Lifetime::Weak => Storage::Weak,
                _ => Storage::Assign,
            },
            strong_offsets: strong_offsets(&self.ty),
        }
    }
}

impl Sema {
    pub(in crate::sema) fn checked_ivars(
        &mut self,
        class: &Name,
        lines: &[ast::Ivars],
        source: IvarSource,
    ) -> Vec<Rc<Ivar>> {
        let mut ivars = Vec::new();
        for line in lines {
            let usual = if source == IvarSource::Interface { Visibility::Protected } else { Visibility::Private };
            let visibility = line.visibility.unwrap_or(usual);
            ivars.extend(self.fields(&line.fields).into_iter().filter_map(|(field, span)| {
                Some(Rc::new(Ivar {
                    class: class.clone(),
                    name: field.name?,
                    span,
                    ty: field.ty,
                    width: field.width,
                    min_align: field.packing.min_align,
                    visibility,
                    source,
                }))
            }));
        }
        ivars
    }

    pub(super) fn declare_ivars(&mut self, class: &Name, lines: &[ast::Ivars], source: IvarSource) {
        for ivar in self.checked_ivars(class, lines, source) {
            self.refuse_inherited_name(&ivar);
            let name = Ident { name: ivar.name.clone(), span: ivar.span };
            match self.classes.ivars.get(class).and_then(|ivars| ivars.get(&name.name)) {
                // Old code repeats the ivars of the `@interface` in the `@implementation`.
                Some(earlier) if source == IvarSource::Implementation && earlier.source == IvarSource::Interface => {}
                Some(earlier) if !self.is_interactive() => self.report(redefinition(&name, earlier.span)),
                _ => {
                    self.classes.ivar_names.insert(name.name.clone(), ());
                    self.classes.ivars.edit(class.clone()).insert(name.name, ivar);
                }
            }
        }
    }

    fn refuse_inherited_name(&mut self, Ivar { class, name, span, .. }: &Ivar) {
        let superclass = self.program_class(class).and_then(|class| class.superclass_name()).cloned();
        if let Some(inherited) = superclass.and_then(|superclass| self.find_ivar(&superclass, name))
            && inherited.source == IvarSource::Interface
            && inherited.visibility != Visibility::Private
            && name != "isa"
        {
            let error = error!(*span, "`{class}` already inherits an ivar `{name}` from `{}`", inherited.class);
            self.report(error.label(inherited.span, "declared here"));
        }
    }

    /// The library's ivars are its own business, except for `isa`.
    fn find_ivar(&mut self, class: &Name, name: &Name) -> Option<Rc<Ivar>> {
        if self.cx.in_library
            || name == "isa" && self.program_ancestry(class).last().is_none_or(|top| top.superclass.is_some())
        {
            return self.search_classes(class, |sema, class| sema.import_layout(&class.name).ivars.get(name).cloned());
        }
        self.classes.ivar_names.get(name)?;
        self.program_ancestry(class).find_map(|class| self.classes.ivars.get(&class.name)?.get(name)).cloned()
    }

    pub(in crate::sema) fn ivar_names(&self, class: &str) -> Vec<Name> {
        let lists = self.program_ancestry(class).filter_map(|class| self.classes.ivars.get(&class.name));
        lists.flat_map(|ivars| ivars.keys().cloned()).collect()
    }

    /// The ivar of `self` that a bare name means in a method, if it means one.
    pub(in crate::sema) fn own_ivar(&mut self, name: &Ident) -> Option<Outcome<Lvalue>> {
        let method = self.cx.method.as_ref()?;
        let (class, is_class_method) = (method.class.clone(), method.is_class_method);
        let ivar = self.find_ivar(&class, &name.name)?;
        let access = match is_class_method {
            true => {
                let error = error!(name.span, "`{}` is an ivar, and a class method has no instance", name.name);
                fail(error.help("make this an instance method with `-`, or use a `static` variable"))
            }
            false => self.check_access(&ivar, name.span),
        };
        if access.is_err() && self.find(&name.name).is_some() {
            return None;
        }
        let receiver = self.current_self(name.span)?;
        Some(access.and_then(|()| self.ivar_place(receiver.expr, &ivar, name.span)))
    }

    /// `object->name`
    pub(in crate::sema) fn ivar_of(&mut self, object: Value, name: &Ident, span: Span) -> Outcome<Lvalue> {
        let class = object.ty.object().and_then(|object| object.class_name()).cloned();
        let Some(class) = class.or_else(|| (name.name == "isa").then(|| "NSObject".into())) else {
            let error = error!(name.span, "the ivars of a `{}` are not known", object.ty);
            return fail(error.help("cast it to a pointer to its class"));
        };
        if self.class(&class).is_none() {
            return Err(self.only_named(&class, "to reach its ivars", name.span));
        }
        let ivar = self.find_ivar(&class, &name.name).ok_or_else(|| self.no_such_ivar(&class, name))?;
        if name.name != "isa" {
            self.check_access(&ivar, name.span)?;
        }
        self.ivar_place(object.expr, &ivar, span)
    }

    fn no_such_ivar(&self, class: &Name, name: &Ident) -> Failure {
        if self.pass.reports.was_skipped(&name.name) || self.pass.reports.was_skipped(class) {
            return Failure::REPORTED;
        }
        let error = error!(name.span, "`{class}` has no ivar named `{}`", name.name);
        match self.declares_property(class, &name.name) {
            true => error.help(format!("it is a property: write `.{}`", name.name)),
            false => self.suggest(error, &name.name, || self.ivar_names(class)),
        }
        .into()
    }

    fn check_access(&mut self, ivar: &Ivar, span: Span) -> Outcome<()> {
        let (word, is_allowed) = match (ivar.visibility, self.cx.class.clone()) {
            // Whoever is at the REPL is there to look inside things.
            _ if self.cx.in_library || self.is_interactive() => return Ok(()),
            (Visibility::Public | Visibility::Package, _) => return Ok(()),
            (Visibility::Private, inside) => ("private", inside.is_some_and(|class| class == ivar.class)),
            (Visibility::Protected, inside) => {
                ("protected", inside.is_some_and(|class| self.is_subclass(&class, &ivar.class)))
            }
        };
        if is_allowed { Ok(()) } else { fail(self.inaccessible(ivar, word, span)) }
    }

    fn inaccessible(&self, ivar: &Ivar, word: &str, span: Span) -> Diagnostic {
        let error =
            error!(span, "the ivar `{}` of `{}` is {word}", ivar.name, ivar.class).label(ivar.span, "declared here");
        let property = ivar.name.trim_start_matches('_');
        match self.declares_property(&ivar.class, property) {
            true => error.help(format!("use the property `{property}`")),
            false => error.help("add a property for it, or declare it after `@public`"),
        }
    }

    pub(super) fn ivar_place(&self, object: Expr, ivar: &Ivar, span: Span) -> Outcome<Lvalue> {
        valid(&ivar.ty)?;
        let name = IvarName { class: ivar.class.clone(), ivar: ivar.name.clone() };
        let bits = ivar.width.map(|width| BitField { shift: 0, width, unit: ivar.ty.size() as u8 });
        Ok(Lvalue::new(Place { bits, ..self.place(PlaceKind::Ivar(object, name), &ivar.ty, span) }, ivar.ty.clone()))
    }
}
