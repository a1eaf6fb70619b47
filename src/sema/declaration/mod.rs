//! C's declarations: the types that they spell, and the typedefs, variables and functions that they introduce.

mod attributes;
mod declarator;
mod enumeration;
mod function;
mod global;
mod initializer;
mod record;
mod specifiers;
mod variable;

use mobjc_grammar::ast::{self, Attribute, Ident, Qualifier, Storage};

pub(super) use attributes::{Attributes, Format, FormatKind, Traits};
pub(super) use declarator::{Argument, Parameter, by_pointer, function_type};
pub(super) use function::{Definition, Head};

use super::Sema;
use super::context::Evaluation;
use super::expression::Value;
use super::report::{Outcome, fail};
use super::scope::{Entity, redefinition};
use super::tree::Stmt;
use crate::types::Type;

/// One name of a declaration, with all that the declaration says about it.
struct Declared<'a> {
    name: &'a Ident,
    ty: Type,
    storage: Option<Storage>,
    attributes: Attributes<'a>,
    /// Declared `__block`.
    is_shared: bool,
    is_thread_local: bool,
    initializer: Option<&'a ast::Initializer>,
    /// For `__auto_type`, the initialiser, which has been checked already.
    deduced: Option<Value>,
}

impl Sema {
    /// Declares each name, and adds to `out` the statements that create the locals among them.
    pub(super) fn declare(&mut self, declaration: &ast::Declaration, out: &mut Vec<Stmt>) {
        let specifiers = &declaration.specifiers;
        if declaration.declarators.is_empty() {
            return self.declare_tag_alone(specifiers);
        }
        let base = self.specified_type(specifiers);
        for ast::InitDeclarator { declarator, initializer } in &declaration.declarators {
            let Some(declared) = self.declared(base.clone(), specifiers, declarator, initializer.as_ref()) else {
                continue;
            };
            out.extend(self.cx.lengths.assignments.drain(..).map(Stmt::from));
            let outcome = if declared.storage == Some(Storage::Typedef) {
                self.declare_typedef(declared)
            } else if declared.ty.is_function() {
                self.declare_function(declared, declarator.parameters()).map(drop)
            } else {
                self.declare_variable(declared, out)
            };
            self.recover(outcome);
        }
    }

    /// `None` for a declarator without a name.
    fn declared<'a>(
        &mut self,
        mut base: Type,
        specifiers: &'a ast::Specifiers,
        declarator: &'a ast::Declarator,
        mut initializer: Option<&'a ast::Initializer>,
    ) -> Option<Declared<'a>> {
        let (name, mut deduced) = (declarator.name.as_ref()?, None);
        if specifiers.ty == ast::TypeSpecifier::Auto {
            let value = self.value_for_auto(specifiers, name, initializer);
            deduced = self.recover(value);
            match &deduced {
                Some(value) => base = self.deduced_type(specifiers, declarator, &value.ty),
                None => initializer = None,
            }
        }
        Some(Declared {
            name,
            ty: self.declared_type(base, specifiers, declarator),
            storage: specifiers.storage,
            attributes: Attributes::of(specifiers, declarator),
            is_shared: is_shared(specifiers, declarator),
            is_thread_local: specifiers.is_thread_local,
            initializer,
            deduced,
        })
    }

    fn value_for_auto(
        &mut self,
        specifiers: &ast::Specifiers,
        name: &Ident,
        initializer: Option<&ast::Initializer>,
    ) -> Outcome<Value> {
        let Some(ast::Initializer::Expr(value)) = initializer else {
            return fail(error!(name.span, "`__auto_type` needs an initial value"));
        };
        let is_static = specifiers.storage == Some(Storage::Static) || self.cx.bodies.is_empty();
        self.evaluated(if is_static { Evaluation::AtLoadTime } else { self.cx.evaluation }, |sema| sema.value(value))
    }

    fn declare_typedef(&mut self, declared: Declared) -> Outcome<()> {
        let Declared { name, ty, attributes, .. } = declared;
        if let Some(earlier) = self.rival(&name.name)
            && !matches!(&earlier.entity, Entity::Typedef(earlier) if earlier.is_like(&ty))
        {
            self.report(redefinition(name, earlier.span));
        }
        if attributes.has("transparent_union") {
            ty.record().inspect(|record| record.is_transparent.set(true));
        }
        let align = self.requested_alignment(attributes);
        self.bind(name, Entity::Typedef(ty.named(name.name.clone(), align)));
        refuse_initializer(name, declared.initializer, "a type")
    }

    pub(super) fn static_assert(&mut self, assertion: &ast::StaticAssert) -> Outcome<()> {
        if self.integer_constant(&assertion.condition)? != 0 {
            return Ok(());
        }
        let message = assertion.message.as_ref().map(|message| format!(": {message}")).unwrap_or_default();
        fail(error!(assertion.span, "static assertion failed{message}"))
    }

    fn type_or_error(&mut self, outcome: Outcome<Type>) -> Type {
        self.recover(outcome).unwrap_or(Type::ERROR)
    }
}

fn refuse_initializer(name: &Ident, initializer: Option<&ast::Initializer>, what: &str) -> Outcome<()> {
    match initializer {
        Some(_) => fail(error!(name.span, "`{}` is {what}, and only a variable can have an initial value", name.name)),
        None => Ok(()),
    }
}

fn is_shared(specifiers: &ast::Specifiers, declarator: &ast::Declarator) -> bool {
    let is_blocks = |attribute: &Attribute| attribute.name == "blocks";
    specifiers.qualifiers.has(Qualifier::Block)
        || specifiers.attributes.iter().any(is_blocks)
        || declarator.derivations.iter().any(|derivation| match derivation {
            ast::Derivation::Pointer(written) | ast::Derivation::Block(written) => written.has(Qualifier::Block),
            _ => false,
        })
}
