//! `@protocol`.

use std::rc::Rc;

use mobjc_grammar::ast::{self, Ident, Side};

use super::{Implemented, Method, Owner, Placement, Property, Protocol};
use crate::bytecode::{MethodRequirement, ProtocolDefinition};
use crate::diagnostics::Name;
use crate::sema::report::{Failure, Outcome, fail};
use crate::sema::scope::redefinition;
use crate::sema::undeclared::import_hint;
use crate::sema::{OrderedMap, Sema};

impl Protocol {
    /// Its methods, and then the accessors of its properties that those do not cover.
    pub(super) fn requirements(&self) -> impl Iterator<Item = &Rc<Method>> {
        let accessors = self.members.properties.iter().flat_map(|property| property.accessors());
        let mut unique = OrderedMap::default();
        for method in self.members.methods.iter().chain(accessors) {
            unique.entry((method.side, &method.selector)).or_insert(method);
        }
        unique.into_values()
    }

    pub fn definition(&self, name: Name) -> ProtocolDefinition {
        let methods = self.requirements().map(|method| MethodRequirement {
            selector: method.selector.clone(),
            is_class_method: method.side == Side::Class,
            is_required: !method.is_optional,
            encoding: method.encoding(),
        });
        let properties = self.members.properties.iter().map(|property| property.definition(Implemented::Otherwise));
        ProtocolDefinition {
            name,
            protocols: self.inherited.clone(),
            methods: methods.collect(),
            properties: properties.collect(),
        }
    }
}

impl Sema {
    pub(super) fn program_protocol(&self, name: &str) -> Option<&Rc<Protocol>> {
        self.classes.protocols.get(name)?.as_ref().filter(|_| !self.cx.in_library)
    }

    /// A protocol with all its members.
    pub(super) fn protocol(&mut self, name: &Name) -> Option<Rc<Protocol>> {
        self.program_protocol(name).cloned().or_else(|| self.import_protocol(name))
    }

    /// The properties of these protocols and of those that they inherit.
    pub(super) fn protocol_properties(&mut self, protocols: &[Name]) -> Vec<Rc<Property>> {
        let all = self.with_inherited(protocols).into_iter().filter_map(|name| self.protocol(&name));
        all.flat_map(|protocol| protocol.members.properties.clone()).collect()
    }

    pub(in crate::sema) fn declare_protocol_name(&mut self, name: &Ident) {
        self.classes.protocols.edit(name.name.clone());
    }

    pub(in crate::sema) fn declare_protocol(&mut self, written: &ast::Protocol) {
        let name = &written.name;
        if let Some(earlier) = self.program_protocol(&name.name).cloned() {
            if !self.is_interactive() {
                return self
                    .warn("-Wduplicate-protocol", redefinition(name, earlier.span).help("the second is ignored"));
            }
            self.forget_members(&earlier.members);
        }
        let inherited = self.protocol_names(&written.protocols);
        // Classes may have adopted it when it was only promised.
        if self.classes.protocols.get(&name.name).is_some() {
            self.pass.shortcuts.forget_all();
        }
        self.declare_protocol_name(name);
        let members = self.declare_members(&Owner::Protocol(name.name.clone()), &written.members, Placement::Main);
        let protocol = Protocol { span: name.span, inherited, members };
        self.pass.unit.protocols.push(protocol.definition(name.name.clone()));
        self.classes.protocols.insert(name.name.clone(), Some(Rc::new(protocol)));
    }

    /// The names in `<A, B>`, less those that are reported as unknown.
    pub(in crate::sema) fn protocol_names(&mut self, written: &[Ident]) -> Vec<Name> {
        let known = written.iter().filter(|name| {
            let outcome = self.require_protocol(name);
            self.recover(outcome).is_some()
        });
        known.map(|name| name.name.clone()).collect()
    }

    pub(super) fn require_protocol(&mut self, name: &Ident) -> Outcome<()> {
        if self.cx.in_library
            || self.classes.protocols.get(&name.name).is_some()
            || self.import_protocol_parents(&name.name).is_some()
        {
            return Ok(());
        }
        if !self.pass.reports.is_news(&name.name) {
            return Err(Failure::REPORTED);
        }
        let error = error!(name.span, "there is no protocol named `{}`", name.name);
        if let Some(header) =
            self.library.protocol(&name.name).and_then(|found| self.library.header_name(found.headers))
        {
            return fail(error.help(import_hint(header)));
        }
        let declared = self.classes.protocols.iter().map(|(name, _)| name.clone());
        let error =
            self.suggest(error, &name.name, || declared.chain(self.library.protocols().map(Name::from)).collect());
        fail(match error.help {
            Some(_) => error,
            None => error.help(format!("declare it above this, or promise it with `@protocol {};`", name.name)),
        })
    }
}
