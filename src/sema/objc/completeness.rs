//! Warns of what an `@implementation` promises and does not define.

use std::rc::Rc;

use super::implementation::OpenImplementation;
use super::{Method, Owner, Property, sign};
use crate::diagnostics::{Diagnostic, Name};
use crate::sema::Sema;
use crate::types::ObjectType;

/// A class with one of these answers messages that it has no method for.
const CATCH_ALLS: [(bool, &str); 4] = [
    (false, "forwardInvocation:"),
    (false, "forwardingTargetForSelector:"),
    (true, "resolveInstanceMethod:"),
    (true, "resolveClassMethod:"),
];

impl Sema {
    pub(super) fn warn_of_missing_definitions(&mut self, open: &OpenImplementation) {
        let class = &open.class.name;
        if self.pass.accidental_roots.remove(class)
            && !open.defined.keys().any(|(is_class, _)| *is_class)
            && !self.ivar_names(class).contains(&"isa".into())
        {
            let warning = warning!(open.class.span, "`{class}` has no superclass, so it cannot even be sent `alloc`");
            self.warn("-Wobjc-root-class", warning.help(format!("declare it as `@interface {class} : NSObject`")));
        }
        if CATCH_ALLS.into_iter().any(|(is_class, selector)| open.defined.contains_key(&(is_class, selector.into()))) {
            self.pass.catch_all_classes.insert(class.clone());
        }
        let has_catch_all = |class: &Name| self.pass.catch_all_classes.contains(class);
        let may_answer_all = !self.pass.catch_all_classes.is_empty()
            && (has_catch_all(class) || self.program_ancestry(class).any(|class| has_catch_all(&class.name)));
        if may_answer_all || self.pass.reports.was_skipped(class) {
            return;
        }
        let properties = open.properties();
        let adopted = self.protocol_properties(&open.section.protocols);
        let is_handled = |property: &&Rc<Property>| open.backings.covers(property) || !open.category.is_empty();
        let implied: rustc_hash::FxHashSet<_> = properties
            .iter()
            .chain(&adopted)
            .filter(is_handled)
            .flat_map(|property| property.accessors())
            .map(|accessor| (accessor.is_class, &accessor.selector))
            .collect();
        let is_absent =
            |method: &&Rc<Method>| !open.defines(method) && !implied.contains(&(method.is_class, &method.selector));

        for method in open.section.members.methods.iter().filter(is_absent) {
            if !method.traits.is_unavailable && !self.is_provided_elsewhere(open, method) {
                let warning = self.missing(open, method, "declares");
                self.warn("-Wincomplete-implementation", warning);
            }
        }
        for property in properties.iter().filter(|property| property.is_class) {
            if let Some(accessor) =
                property.accessors().filter(is_absent).find(|accessor| !self.is_provided_elsewhere(open, accessor))
            {
                let warning =
                    self.missing(open, accessor, "declares").help("a class property's accessors are written by hand");
                self.warn("-Wobjc-property-implementation", warning);
            }
        }
        for name in self.with_inherited(&open.section.protocols) {
            let Some(protocol) = self.protocol(&name) else { continue };
            let mut last_reported = None;
            for method in protocol.requirements().filter(|method| !method.is_optional).filter(is_absent) {
                if !self.is_provided_elsewhere(open, method) && last_reported.replace(method.span) != Some(method.span)
                {
                    self.warn_of_unmet_requirement(open, &name, method);
                }
            }
        }
    }

    fn warn_of_unmet_requirement(&mut self, open: &OpenImplementation, protocol: &Name, method: &Method) {
        let warning = self.missing(open, method, &format!("adopts `{protocol}`, which requires"));
        match method.is_accessor {
            true => self.warn(
                "-Wobjc-protocol-property-synthesis",
                warning.help("a protocol's property needs a `@synthesize`"),
            ),
            false => self.warn("-Wprotocol", warning),
        }
    }

    /// Whether a superclass, or another part of the same class, is answerable for `method`.
    fn is_provided_elsewhere(&mut self, open: &OpenImplementation, method: &Method) -> bool {
        let (is_class, selector) = (method.is_class, &method.selector);
        let own = self.own_method(&Owner::Class(open.class.name.clone()).member(is_class, selector));
        let root = self.root_class(&open.class.name).filter(|_| is_class).map(ObjectType::instance_of);
        self.pass.reports.was_skipped(selector)
            || own.is_some_and(|own| own.span != method.span)
            || open
                .class
                .superclass
                .as_ref()
                .is_some_and(|superclass| self.find_method(superclass, is_class, selector).is_some())
            || root.is_some_and(|root| self.find_method(&root, false, selector).is_some())
    }

    fn missing(&self, open: &OpenImplementation, method: &Method, promise: &str) -> Diagnostic {
        let mut warning = warning!(
            open.span,
            "`{}` {promise} `{}`, but does not implement it",
            open.class.name,
            method.signed_name()
        );
        if !method.span.is_library() {
            warning = warning.label(method.span, "declared here");
        }
        let undeclared = open.section.private_methods.iter().flatten();
        let mut near = self.may_suggest().then(|| undeclared.clone().find(|key| key.name == method.selector)).flatten();
        if let Some(name) = self.nearest(&method.selector, || undeclared.clone().map(|key| key.name.clone()).collect())
        {
            near = near.or(undeclared.clone().find(|key| key.name == name));
        }
        match near {
            Some(near) => warning.help(format!(
                "it implements `{}{}`; is one of the two misspelt?",
                sign(near.is_class),
                near.name
            )),
            None => warning,
        }
    }
}
