//! The `@interface` of a category or an extension, which adds to a class that is declared elsewhere.

use mobjc_grammar::ast::{self, Ident, Side};

use super::{IvarSource, Placement, Section};
use crate::bytecode::DeclaredCategory;
use crate::diagnostics::{Name, Span};
use crate::sema::Sema;
use crate::sema::report::Outcome;

impl Sema {
    pub(super) fn declare_category(&mut self, written: &ast::Interface, category: &Ident) -> Outcome<()> {
        let class = self.defined_class(&written.name, "to add a category to it")?;
        let place = if category.name.is_empty() { Placement::Extension } else { Placement::Category };
        self.cx.type_parameters = self.type_parameters(&written.type_parameters, &class.type_parameters);
        if place == Placement::Extension {
            self.refuse_late_extension(&class.name, written.name.span);
            self.declare_ivars(&class.name, &written.ivars, IvarSource::Extension);
        } else {
            self.refuse_category_ivars(&written.ivars);
            if self.is_interactive() {
                self.forget_section(&class.name, &category.name);
            }
            self.pass.categories.insert((class.name.clone(), category.name.clone()), written.name.span);
        }
        let protocols = self.protocol_names(&written.protocols);
        let adopted = self.classes.adopted.edit(class.name.clone());
        if !protocols.is_empty() {
            adopted.extend(protocols.iter().cloned());
            self.pass.shortcuts.forget_all();
        }
        self.fill_section(&class.name, &category.name, protocols, &written.members, place);
        Ok(())
    }

    pub(in crate::sema) fn list_unimplemented_categories(&mut self) {
        for key in self.pass.categories.keys().filter(|&key| !self.pass.implementations.contains_key(key)) {
            let Some(Section { members, .. }) = self.classes.sections.get(key) else { continue };
            let accessors = members.properties.iter().flat_map(|it| std::iter::once(&it.getter).chain(&it.setter));
            let selectors =
                members.methods.iter().chain(accessors).map(|it| (it.selector.clone(), it.side == Side::Class));
            let (class, name) = key.clone();
            self.pass.unit.declared_categories.push(DeclaredCategory { class, name, selectors: selectors.collect() });
        }
    }

    fn refuse_late_extension(&mut self, class: &Name, span: Span) {
        let implemented = self.pass.implementations.get(&(class.clone(), Name::default()));
        if let Some(&implementation) = implemented.filter(|_| !self.is_interactive()) {
            let error = error!(span, "this extension comes after the `@implementation` of `{class}`");
            let help = "move it above that, or make it a named category";
            self.report(error.label(implementation, "implemented here").help(help));
        }
    }

    pub(super) fn refuse_category_ivars(&mut self, ivars: &[ast::Ivars]) {
        if let Some(first) = ivars.first() {
            let names = ivars
                .iter()
                .flat_map(|line| &line.fields.declarators)
                .filter_map(|field| field.declarator.name.as_ref());
            names.for_each(|name| self.pass.reports.excuse(name.name.clone()));
            let error = error!(first.fields.span, "a category cannot add ivars");
            self.report(error.help("declare a `@property` instead; it gets storage of its own"));
        }
    }
}
