//! `@implementation`, for classes and categories.
//!
//! As in clang, every declaration in it is seen before any body is checked, so a method can use a method, function or
//! synthesised ivar that comes later.

use std::rc::Rc;

use mobjc_grammar::ast::{self, Ident, Item, Member, Side};
use rustc_hash::{FxHashMap, FxHashSet};

use super::message::is_manual_counting;
use super::method::MethodHead;
use super::synthesis::Backings;
use super::{Class, Ivar, IvarSource, Method, Owner, Placement, Property, Section};
use crate::bytecode::{CategoryDefinition, ClassDefinition, Members};
use crate::diagnostics::{Name, Span};
use crate::sema::declaration::Head;
use crate::sema::report::{Outcome, fail};
use crate::sema::repr::repr;
use crate::sema::scope::redefinition;
use crate::sema::tree::{self, WithMethods};
use crate::sema::{OrderedMap, Sema};
use crate::types::{ObjectType, Type};

/// What is known of the `@implementation` that is being checked.
pub(super) struct OpenImplementation {
    pub class: Rc<Class>,
    /// Empty for the class itself.
    pub category: Name,
    pub span: Span,
    pub section: Section,
    /// Where each method is defined.
    pub defined: FxHashMap<(Side, Name), Span>,
    pub backings: Backings,
}

impl OpenImplementation {
    fn new(class: Rc<Class>, category: Name, span: Span, section: Section) -> Self {
        Self { class, category, span, section, defined: FxHashMap::default(), backings: Backings::default() }
    }

    pub fn defines(&self, method: &Method) -> bool {
        self.defined.contains_key(&(method.side, method.selector.clone()))
    }

    /// The declarations that count, since an extension may declare a property again.
    pub fn properties(&self) -> Vec<Rc<Property>> {
        let declared = self.section.members.properties.iter().map(|property| (property.key(), property.clone()));
        declared.collect::<OrderedMap<_, _>>().into_values().collect()
    }
}

/// A definition whose body is still to be checked.
enum Pending<'a> {
    Method(Box<MethodHead>, &'a ast::Block),
    Function(Box<Head>, &'a ast::FunctionDefinition),
}

impl Sema {
    pub(in crate::sema) fn define_implementation(&mut self, written: &ast::Implementation) -> Outcome<()> {
        let mut open = self.open_implementation(written)?;
        let class = open.class.name.clone();
        self.cx.class = Some(class.clone());
        let pending: Vec<_> =
            written.members.iter().filter_map(|member| self.declare_definition(&mut open, member)).collect();
        if open.category.is_empty() {
            self.synthesize_remaining_properties(&mut open);
        }
        let mut methods = Vec::new();
        for definition in pending {
            match definition {
                Pending::Method(head, body) => methods.push(self.method_body(&class, &open.category, *head, body)),
                Pending::Function(head, definition) => self.define_function(*head, definition),
            }
        }
        methods.extend(self.synthesized_accessors(&open));
        self.cx.class = None;
        self.warn_of_missing_definitions(&open);
        self.close_implementation(open, methods);
        Ok(())
    }

    fn open_implementation(&mut self, written: &ast::Implementation) -> Outcome<OpenImplementation> {
        let (name, span) = (&written.name, written.name.span);
        let category = written.category.as_ref().map(|category| category.name.clone()).unwrap_or_default();
        let class = match &written.category {
            Some(_) => self.defined_class(name, "to add a category to it")?,
            None => self.implemented_class(written)?,
        };
        let key = (class.name.clone(), category.clone());
        match self.pass.implementations.insert(key.clone(), span) {
            Some(_) if self.is_interactive() => {
                self.pass.unit.classes.retain(|earlier| !category.is_empty() || earlier.definition.name != class.name);
            }
            Some(earlier) => {
                let title =
                    if category.is_empty() { class.name.to_string() } else { format!("{} ({category})", class.name) };
                let error = error!(span, "`{title}` has two implementations");
                return fail(error.here("the second is here").label(earlier, "the first is here"));
            }
            None => {}
        }
        let stale = self.classes.sections.edit(key.clone()).private_methods.take();
        for method in stale.iter().flatten() {
            self.classes.methods.remove(method);
            self.pass.shortcuts.forget_all();
        }
        let section = self.classes.sections.edit(key).clone();
        if category.is_empty() {
            let ivars = self.classes.ivars.edit(class.name.clone());
            ivars.retain(|_, ivar| matches!(ivar.source, IvarSource::Interface | IvarSource::Extension));
            self.declare_ivars(&class.name, &written.ivars, IvarSource::Implementation);
        } else {
            self.refuse_category_ivars(&written.ivars);
        }
        Ok(OpenImplementation::new(class, category, span, section))
    }

    fn implemented_class(&mut self, written: &ast::Implementation) -> Outcome<Rc<Class>> {
        let name = &written.name;
        let Some(class) = self.class(&name.name) else { return self.class_without_interface(written) };
        if class.span.is_library() && !self.pass.reports.was_skipped(&name.name) {
            let error = error!(name.span, "the library already implements `{}`", name.name);
            return fail(
                error.help(format!("to add methods, write a category: `@implementation {} (Extras)`", name.name)),
            );
        }
        if let Some(superclass) =
            written.superclass.as_ref().filter(|written| class.superclass_name() != Some(&written.name))
        {
            let error = error!(superclass.span, "the `@interface` of `{}` gives it another superclass", name.name);
            self.report(error.label(class.span, "declared here"));
        }
        Ok(class)
    }

    fn class_without_interface(&mut self, written: &ast::Implementation) -> Outcome<Rc<Class>> {
        let name = &written.name;
        if !self.pass.reports.was_skipped(&name.name) && written.superclass.is_none() {
            let warning = warning!(name.span, "`{}` has no `@interface`, so it has no superclass either", name.name);
            let warning = self.suggest(warning, &name.name, || {
                self.classes.interfaces.iter().map(|(name, _)| name.clone()).collect()
            });
            self.warn("-Wobjc-root-class", warning);
        }
        self.declare_interface(&written.implied_interface())?;
        self.pass.accidental_roots.remove(&name.name);
        self.defined_class(name, "to implement it")
    }

    fn declare_definition<'a>(&mut self, open: &mut OpenImplementation, member: &'a Member) -> Option<Pending<'a>> {
        let outcome = match member {
            Member::MethodDefinition(definition) => {
                let head = self.declare_defined_method(open, &definition.declaration);
                return Some(Pending::Method(Box::new(head), &definition.body));
            }
            Member::Item(Item::Function(definition)) => {
                let head = self.declare_defined_function(definition);
                return self.recover(head).map(|head| Pending::Function(Box::new(head), definition));
            }
            Member::Item(item) => {
                self.check_item(item);
                Ok(())
            }
            Member::Synthesize(directive) => self.synthesize(open, directive),
            Member::Dynamic(directive) => self.leave_dynamic(open, directive),
            Member::Method(_) | Member::Property(_) => Ok(()),
        };
        self.recover(outcome);
        None
    }

    fn declare_defined_method(
        &mut self,
        open: &mut OpenImplementation,
        written: &ast::MethodDeclaration,
    ) -> MethodHead {
        let class = &open.class.name;
        let mut head = self.method_head(&Owner::Class(class.clone()), written);
        let Ident { name: selector, span } = &written.selector;
        if let Some(earlier) = open.defined.insert((written.side, selector.clone()), *span) {
            self.report(redefinition(&Ident { name: head.method.signed_name().into(), span: *span }, earlier));
        }
        if self.uses_arc() && written.side == Side::Instance && is_manual_counting(selector) {
            let error = error!(*span, "under ARC, a class cannot implement `{selector}`");
            self.report(error.help("remove the method, or run this file with `-fno-objc-arc`"));
        }
        let object = ObjectType::instance_of(class.clone());
        let declared = self.find_method(&object, written.side, selector);
        if let Some(declared) = &declared {
            head.inherit(declared);
        }
        match declared.filter(|declared| declared.owner == head.method.owner || have_same_shape(declared, &head.method))
        {
            Some(declared) => self.warn_of_other_types(&declared, &head.method),
            None => {
                let method = Rc::new(head.method.clone());
                self.file_method(&method);
                open.section.private_methods.get_or_insert_default().push(method.key());
            }
        }
        head
    }

    fn warn_of_other_types(&mut self, declared: &Method, defined: &Method) {
        if !have_same_shape(declared, defined) && !declared.span.is_library() {
            let types = |method: &Method| Type::from(method.ty.clone());
            let warning = warning!(
                defined.span,
                "`{}` is defined with other types than it is declared with",
                defined.signed_name()
            );
            let warning = warning
                .here(format!("`{}` here", types(defined)))
                .label(declared.span, format!("`{}` here", types(declared)));
            let is_result = repr(&declared.ty.result) != repr(&defined.ty.result);
            self.warn(if is_result { "-Wmismatched-return-types" } else { "-Wmismatched-parameter-types" }, warning);
        }
    }

    fn close_implementation(&mut self, open: OpenImplementation, methods: Vec<tree::Method>) {
        let (mut own, adopted) = (open.properties(), self.protocol_properties(&open.section.protocols));
        own.sort_by_key(|property| (property.place != Placement::Extension, property.span.start));
        let mut seen = FxHashSet::default();
        let listed: Vec<_> =
            own.iter().chain(&adopted).filter(|property| seen.insert((property.side, &property.name))).collect();
        let properties = listed.iter().map(|property| open.backings.definition(property)).collect();
        let members = Members { methods: Vec::new(), properties, protocols: open.section.protocols.clone() };

        let OpenImplementation { class, category, span, section, .. } = open;
        self.classes.sections.edit((class.name.clone(), category.clone())).private_methods =
            Some(section.private_methods.unwrap_or_default());
        if category.is_empty() {
            let superclass = class.superclass_name().cloned();
            superclass.iter().for_each(|superclass| self.note_class_use(superclass, class.span));
            let ivars = self.classes.ivars.get(&class.name).into_iter().flat_map(|ivars| ivars.values());
            let ivars = Ivar::definitions(&class, ivars);
            let definition = ClassDefinition { name: class.name.clone(), span, superclass, ivars, members };
            self.pass.unit.classes.push(WithMethods { definition, methods });
        } else {
            self.note_class_use(&class.name, span);
            let synthesizable = listed
                .iter()
                .filter(|property| !property.is_optional)
                .map(|property| property.synthesizable())
                .collect();
            let definition =
                CategoryDefinition { class: class.name.clone(), name: category, span, members, synthesizable };
            self.pass.unit.categories.push(WithMethods { definition, methods });
        }
    }

    /// A script may leave out the `@implementation` of a category that only needs its properties synthesised.
    pub(in crate::sema) fn imply_category_implementations(&mut self) {
        for (key, span) in std::mem::take(&mut self.pass.categories) {
            let section =
                self.classes.sections.get(&key).filter(|_| !self.pass.implementations.contains_key(&key)).cloned();
            let Some((section, class)) = section.zip(self.class(&key.0)) else { continue };
            if section.members.properties.is_empty() && section.protocols.is_empty() {
                continue;
            }
            // Under its own name it would replace the methods that an earlier REPL entry gave the category.
            let has_methods = section.private_methods.is_some();
            let category = if has_methods { format!("{} properties", key.1).into() } else { key.1.clone() };
            self.close_implementation(OpenImplementation::new(class, category, span, section), Vec::new());
            if !has_methods {
                self.classes.sections.edit(key).private_methods = None;
            }
        }
    }
}

/// Whether a call made for the one suits the other.
pub(super) fn have_same_shape(first: &Method, second: &Method) -> bool {
    let (first, second) = (&first.ty, &second.ty);
    let mut pairs = first.parameters.iter().zip(&second.parameters).chain([(&first.result, &second.result)]);
    pairs.all(|(ours, theirs)| {
        let are_integers = ours.is_integer() && theirs.is_integer() && ours.size() == theirs.size();
        ours.is_error() || theirs.is_error() || are_integers || repr(ours).kind() == repr(theirs).kind()
    })
}
