//! Warns of what an `@implementation` promises and does not define.

use mobjc_grammar::ast::Side;
use rustc_hash::FxHashSet;

use super::implementation::OpenImplementation;
use super::{Method, Owner};
use crate::diagnostics::{Diagnostic, Name};
use crate::sema::Sema;
use crate::types::ObjectType;

/// A class with one of these answers messages that it has no method for.
const CATCH_ALLS: [(Side, &str); 4] = [
    (Side::Instance, "forwardInvocation:"),
    (Side::Instance, "forwardingTargetForSelector:"),
    (Side::Class, "resolveInstanceMethod:"),
    (Side::Class, "resolveClassMethod:"),
];

impl Sema {
    pub(super) fn warn_of_missing_definitions(&mut self, open: &OpenImplementation) {
        self.warn_of_accidental_root(open);
        if self.may_answer_anything(open) || self.pass.reports.was_skipped(&open.class.name) {
            return;
        }
        let (properties, implied) = (open.properties(), self.implied_accessors(open));
        let is_missing = |sema: &mut Self, method: &Method| {
            let is_implied = implied.contains(&(method.side, method.selector.clone()));
            let is_needed = !method.is_optional && !method.traits.is_unavailable;
            is_needed && !is_implied && !open.defines(method) && !sema.is_provided_elsewhere(open, method)
        };
        for method in &open.section.members.methods {
            if is_missing(self, method) {
                self.warn("-Wincomplete-implementation", self.missing(open, method, "declares"));
            }
        }
        for property in properties.iter().filter(|property| property.side == Side::Class) {
            if let Some(accessor) = property.accessors().find(|accessor| is_missing(self, accessor)) {
                let help = "a class property's accessors are written by hand";
                self.warn("-Wobjc-property-implementation", self.missing(open, accessor, "declares").help(help));
            }
        }
        for name in self.with_inherited(&open.section.protocols) {
            let Some(protocol) = self.protocol(&name) else { continue };
            let mut unmet: Vec<_> = protocol.requirements().filter(|method| is_missing(self, method)).collect();
            // One report covers both accessors of a property.
            unmet.dedup_by_key(|method| method.span);
            unmet.into_iter().for_each(|method| self.warn_of_unmet_requirement(open, &name, method));
        }
    }

    /// A class that has class methods or an `isa` of its own is taken to be a root on purpose.
    fn warn_of_accidental_root(&mut self, open: &OpenImplementation) {
        let class = &open.class.name;
        if self.pass.accidental_roots.remove(class)
            && !open.defined.keys().any(|(side, _)| *side == Side::Class)
            && !self.ivar_names(class).contains(&"isa".into())
        {
            let warning = warning!(open.class.span, "`{class}` has no superclass, so it cannot even be sent `alloc`");
            self.warn("-Wobjc-root-class", warning.help(format!("declare it as `@interface {class} : NSObject`")));
        }
    }

    fn may_answer_anything(&mut self, open: &OpenImplementation) -> bool {
        let class = &open.class.name;
        if CATCH_ALLS.into_iter().any(|(side, selector)| open.defined.contains_key(&(side, selector.into()))) {
            self.pass.catch_all_classes.insert(class.clone());
        }
        let known = &self.pass.catch_all_classes;
        known.contains(class)
            || !known.is_empty() && self.program_ancestry(class).any(|class| known.contains(&class.name))
    }

    /// The accessors that `@synthesize`, `@dynamic` or a category's synthesis takes care of.
    fn implied_accessors(&mut self, open: &OpenImplementation) -> FxHashSet<(Side, Name)> {
        let mut properties = [open.properties(), self.protocol_properties(&open.section.protocols)].concat();
        properties.retain(|property| open.backings.covers(property) || !open.category.is_empty());
        let accessors = properties.iter().flat_map(|property| property.accessors());
        accessors.map(|accessor| (accessor.side, accessor.selector.clone())).collect()
    }

    fn warn_of_unmet_requirement(&mut self, open: &OpenImplementation, protocol: &Name, method: &Method) {
        let warning = self.missing(open, method, &format!("adopts `{protocol}`, which requires"));
        if method.is_accessor {
            let help = "a protocol's property needs a `@synthesize`";
            self.warn("-Wobjc-protocol-property-synthesis", warning.help(help));
        } else {
            self.warn("-Wprotocol", warning);
        }
    }

    /// Whether a superclass, or another part of the same class, is answerable for `method`.
    fn is_provided_elsewhere(&mut self, open: &OpenImplementation, method: &Method) -> bool {
        let (side, selector) = (method.side, &method.selector);
        let own = self.own_method(&Owner::Class(open.class.name.clone()).member(side, selector));
        let root = self.root_class(&open.class.name).filter(|_| side == Side::Class).map(ObjectType::instance_of);
        let superclass = open.class.superclass.as_ref();
        self.pass.reports.was_skipped(selector)
            || own.is_some_and(|own| own.span != method.span)
            || superclass.is_some_and(|superclass| self.find_method(superclass, side, selector).is_some())
            || root.is_some_and(|root| self.find_method(&root, Side::Instance, selector).is_some())
    }

    fn missing(&self, open: &OpenImplementation, method: &Method, promise: &str) -> Diagnostic {
        let (class, name) = (&open.class.name, method.signed_name());
        let mut warning = warning!(open.span, "`{class}` {promise} `{name}`, but does not implement it");
        if !method.span.is_library() {
            warning = warning.label(method.span, "declared here");
        }
        let undeclared = open.section.private_methods.iter().flatten();
        let candidates = || undeclared.map(|key| format!("{}{}", key.side.sign(), key.name).into()).collect();
        match self.nearest(&name, candidates) {
            Some(near) => warning.help(format!("it implements `{near}`; is one of the two misspelt?")),
            None => warning,
        }
    }
}
