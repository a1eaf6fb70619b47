//! Objective-C's statements: fast enumeration, exceptions and `@synchronized`.

use mobjc_grammar::ast::{self, ForInElement};

use super::jumps::Enclosure;
use crate::diagnostics::Span;
use crate::sema::Sema;
use crate::sema::declaration::Argument;
use crate::sema::expression::Access;
use crate::sema::report::{Failure, Outcome, fail, valid};
use crate::sema::scope::Entity;
use crate::sema::tree::{Catch, Element, Expr, ForIn, StmtKind, Try};
use crate::types::Type;

impl Sema {
    pub(super) fn for_in(&mut self, parts: &ast::ForIn, span: Span) -> Outcome<StmtKind> {
        let collection = self.object(&parts.collection, "the collection of a `for`-`in` loop");
        self.protect(span.first_byte(), "this loop");
        let element = self.loop_element(&parts.element);
        let body = self.enclosed(Enclosure::Loop, |sema| sema.substatement(&parts.body)).0;
        let (collection, element) = self.both(collection, element)?;
        Ok(StmtKind::ForIn(Box::new(ForIn { element, collection, body })))
    }

    fn loop_element(&mut self, written: &ForInElement) -> Outcome<Element> {
        let (element, ty, span) = match written {
            ForInElement::Expr(expr) => {
                let operand = self.operand(expr)?;
                let target = self.assignable(operand, Access::Write, expr.span)?;
                (Element::Existing(target.place), target.ty, expr.span)
            }
            ForInElement::Declaration(declaration) => {
                self.declare(&with_id_for_auto(declaration), &mut Vec::new());
                let name = declaration
                    .declarators
                    .first()
                    .and_then(|first| first.declarator.name.as_ref())
                    .ok_or(Failure::REPORTED)?;
                match &self.find(&name.name) {
                    Some(Entity::Variable(variable)) if let Some(local) = variable.local() => {
                        (Element::Declared(local.clone()), variable.ty.clone(), name.span)
                    }
                    _ => return fail(error!(name.span, "the element of a `for`-`in` loop must be a local variable")),
                }
            }
        };
        valid(&ty)?;
        if !ty.is_retainable() {
            let error = error!(span, "a collection holds objects, so this cannot be a `{ty}`");
            return fail(if ty.is_arithmetic() {
                error.help("numbers in a collection are `NSNumber *`")
            } else {
                error
            });
        }
        Ok(element)
    }

    /// An expression that has to be an object. `role` names it in the report.
    fn object(&mut self, expr: &ast::Expr, role: &str) -> Outcome<Expr> {
        let value = self.value(expr)?;
        let is_nil = value.is_null() && value.ty.is_pointer();
        if !value.ty.is_retainable() && !is_nil {
            return fail(error!(expr.span, "{role} must be an object, not a `{}`", value.ty));
        }
        Ok(value.converted(&Type::id()).expr)
    }

    pub(super) fn try_statement(&mut self, parts: &ast::Try) -> Outcome<StmtKind> {
        let body = self.protected_block(&parts.body, "`@try`");
        let catches = self.each(&parts.catches, |sema, catch| sema.scoped(|sema| sema.catch(catch)));
        let finally = parts.finally.as_ref().map(|finally| self.protected_block(finally, "`@finally`"));
        Ok(StmtKind::Try(Box::new(Try { body, catches: catches?, finally })))
    }

    fn catch(&mut self, catch: &ast::Catch) -> Outcome<Catch> {
        let parameter = catch.parameter.as_ref().map(|written| {
            let ty = self.type_name(written);
            let parameter = self.parameter(written.declarator.name.clone(), ty, Argument::Borrowed, written.span);
            self.bind_parameter(&parameter, self.cx.bodies.len());
            (parameter, written.span)
        });
        let body = self.enclosed(Enclosure::Catch, |sema| sema.protected_block(&catch.body, "`@catch`")).0;
        let Some((parameter, span)) = parameter else { return Ok(Catch { class: None, variable: None, body }) };
        valid(&parameter.ty)?;
        let Some(object) = parameter.ty.object() else {
            return fail(
                error!(span, "`@catch` needs an object type, not `{}`", parameter.ty)
                    .help("write `NSException *` or `id`"),
            );
        };
        let class = object.class_name().cloned();
        if let Some(class) = &class {
            self.note_class_use(class, span);
        }
        Ok(Catch { class, variable: parameter.name.map(|_| parameter.local), body })
    }

    pub(super) fn throw(&mut self, value: Option<&ast::Expr>, span: Span) -> Outcome<StmtKind> {
        if value.is_none()
            && !self.open_jumps()?.enclosures.iter().any(|enclosure| matches!(enclosure, Enclosure::Catch))
        {
            return fail(error!(span, "`@throw` without an object can only be used inside `@catch`"));
        }
        Ok(StmtKind::Throw(value.map(|value| self.object(value, "what is thrown")).transpose()?))
    }

    pub(super) fn synchronized(&mut self, lock: &ast::Expr, body: &ast::Block) -> Outcome<StmtKind> {
        let lock = self.object(lock, "the lock of `@synchronized`");
        let body = self.protected_block(body, "`@synchronized`");
        Ok(StmtKind::Synchronized(lock?, Box::new(body)))
    }
}

/// All that `__auto_type` can know of a collection's element is that it is an object.
fn with_id_for_auto(declaration: &ast::Declaration) -> ast::Declaration {
    let mut declaration = declaration.clone();
    if declaration.specifiers.ty == ast::TypeSpecifier::Auto {
        let id = ast::Ident { name: "id".into(), span: declaration.specifiers.span };
        declaration.specifiers.ty = ast::TypeSpecifier::Named(ast::NamedType::plain(id).into());
    }
    declaration
}
