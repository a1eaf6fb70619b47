//! Reaching into things: `*p`, `&x`, `a[i]`, `s.field` and `p->field`.

use std::rc::Rc;

use mobjc_grammar::ast::{self, BinaryOp, Ident};

use super::{Guard, Lvalue, Operand, Value};
use crate::diagnostics::{Diagnostic, Span};
use crate::sema::Sema;
use crate::sema::context::Evaluation;
use crate::sema::report::{Failure, Outcome, fail, valid};
use crate::sema::repr::repr;
use crate::sema::scope::Entity;
use crate::sema::tree::{Expr, ExprKind, Place, PlaceKind};
use crate::types::{Field, Lifetime, Qualifiers, Type, TypeKind};

impl Sema {
    pub(super) fn dereference(&mut self, pointer: Value, span: Span) -> Outcome<Lvalue> {
        let Some(ty) = pointer.ty.target() else {
            return fail(error!(span, "`*` needs a pointer, and this is a `{}`", pointer.ty));
        };
        Ok(Lvalue::new(self.place(PlaceKind::Deref(pointer.expr), &ty, span), ty))
    }

    pub(super) fn address_of(&mut self, operand: Operand, span: Span) -> Outcome<Value> {
        let problem = match operand {
            Operand::Function(..) => return self.read(operand),
            Operand::Place(lvalue) if lvalue.place.bits.is_some() => "a bit-field",
            Operand::Place(lvalue) if !matches!(lvalue.guard, Guard::Temporary) => {
                let ty = lvalue.ty.pointer_to();
                return Ok(Value::new(self.address(lvalue.place, span), Type::VOID.pointer_to()).converted(&ty));
            }
            Operand::Property(_) => "a property",
            Operand::Place(_) | Operand::Value(_) => "a temporary value",
        };
        fail(error!(span, "{problem} has no address").help("copy it to a variable, and take the address of that"))
    }

    pub(super) fn index(&mut self, base: &ast::Expr, index: &ast::Expr, span: Span) -> Outcome<Operand> {
        let (base, index) = (self.value(base), self.value(index));
        let (base, index) = self.both(base, index)?;
        if base.ty.object().is_some() {
            return self.subscript(base, index, span);
        }
        let (pointer, offset) =
            if index.ty.pointee().is_some() && base.ty.is_integer() { (&index, &base) } else { (&base, &index) };
        if pointer.ty.pointee().is_none() {
            return fail(
                error!(base.span(), "a `{}` has no elements", base.ty).here("an array or a pointer is needed here"),
            );
        }
        if !offset.ty.is_integer() {
            return fail(index.hint_unboxing(error!(index.span(), "an index must be an integer, not `{}`", index.ty)));
        }
        let text = base.as_c_string_literal().filter(|_| base.ty.is_like(&Type::CHAR.pointer_to()));
        let letter = text.and_then(|text| text.get(usize::try_from(index.as_integer()?).ok()?).copied());
        let known = letter.map(|letter| Rc::new(Value::integer(letter.into(), Type::CHAR, span).expr));
        let element = self.binary(BinaryOp::Add, base, index, span)?;
        Ok(Lvalue { known, ..self.dereference(element, span)? }.into())
    }

    pub(super) fn member(&mut self, base: &ast::Expr, name: &Ident, span: Span) -> Outcome<Operand> {
        if let Some(receiver) = self.named_receiver(base) {
            return Ok(self.dot_syntax(receiver?, name, span));
        }
        self.refuse_scoped_enumerator(base, name)?;
        let whole = match self.operand(base)? {
            Operand::Place(lvalue) if lvalue.ty.is_record() => *lvalue,
            Operand::Place(lvalue) if lvalue.ty.interface().is_some() => {
                let object = self.address_of(Operand::Place(lvalue), base.span)?;
                return self.ivar_of(object, name, span).map(Operand::from);
            }
            other => {
                let value = self.read(other)?;
                if value.ty.is_retainable() {
                    let receiver = self.receiver(value)?;
                    return Ok(self.dot_syntax(receiver, name, span));
                }
                if value.ty.pointee().is_some_and(Type::is_record) {
                    let error = error!(name.span, "`{}` is a pointer, so its fields are reached with `->`", value.ty);
                    return fail(error.help(format!("write `->{}`", name.name)));
                }
                let place = self.place(PlaceKind::Temporary(value.expr), &value.ty, base.span);
                Lvalue { guard: Guard::Temporary, ..Lvalue::new(place, value.ty) }
            }
        };
        self.field(whole, name, span).map(Operand::from)
    }

    /// Explains `Direction.Up`.
    fn refuse_scoped_enumerator(&mut self, base: &ast::Expr, name: &Ident) -> Outcome<()> {
        let ast::ExprKind::Name(word) = &base.kind else { return Ok(()) };
        let is_enum = matches!(self.find(word), Some(Entity::Typedef(ty)) if matches!(ty.kind(), TypeKind::Enum(_)));
        if !is_enum || self.own_ivar(&Ident { name: word.clone(), span: base.span }).is_some() {
            return Ok(());
        }
        let error = error!(base.span.to(name.span), "an enum's constant is written by its whole name, with no dot");
        let joined = format!("{word}{}", name.name);
        let meant = [joined.as_str(), &name.name].into_iter().find(|meant| self.find(meant).is_some());
        fail(Diagnostic { help: meant.map(|meant| format!("write `{meant}`")), ..error })
    }

    pub(super) fn arrow(&mut self, base: &ast::Expr, name: &Ident, span: Span) -> Outcome<Operand> {
        let pointer = self.value(base)?;
        if pointer.ty.object().is_some() {
            return self.ivar_of(pointer, name, span).map(Operand::from);
        }
        if pointer.ty.pointee().is_none() {
            let error = error!(name.span, "`->` needs a pointer, and this is a `{}`", pointer.ty);
            return fail(if pointer.ty.is_record() { error.help(format!("write `.{}`", name.name)) } else { error });
        }
        let whole = self.dereference(pointer, span)?;
        self.field(whole, name, span).map(Operand::from)
    }

    fn field(&mut self, whole: Lvalue, name: &Ident, span: Span) -> Outcome<Lvalue> {
        let field = self.field_of(&whole.ty, name)?;
        let ty = field.ty.clone().qualified(Qualifiers { lifetime: Lifetime::None, ..whole.ty.qualifiers });
        let known = whole.known.filter(|_| self.cx.evaluation == Evaluation::AtLoadTime);
        let known = known.and_then(|known| known_field(&known, &field));
        let place = self.place(PlaceKind::Member(Box::new(whole.place), field.offset), &ty, span);
        Ok(Lvalue { place: Place { bits: field.bits, ..place }, ty, guard: whole.guard, known })
    }

    pub(in crate::sema) fn field_of(&self, ty: &Type, name: &Ident) -> Outcome<Field> {
        let ty = ty.unqualified();
        let Some(record) = ty.record() else {
            let error = error!(name.span, "a `{ty}` has no fields, so there is no `{}` in it", name.name);
            let wants_length = ty.pointee().is_some() && matches!(&*name.name, "length" | "count" | "size");
            let help = "a C array does not keep its length: use `sizeof a / sizeof a[0]`, or `strlen` for text";
            return fail(if wants_length { error.help(help) } else { error });
        };
        let Some(body) = record.body() else {
            return fail(error!(name.span, "`{ty}` is not defined, so its fields are not known"));
        };
        match body.member(&name.name) {
            Some(field) => valid(&field.ty).map(|()| field),
            None if self.pass.reports.was_skipped(&name.name) => Err(Failure::REPORTED),
            None => {
                let error = error!(name.span, "`{ty}` has no field named `{}`", name.name);
                fail(self.suggest(error, &name.name, || body.member_names().cloned().collect()))
            }
        }
    }
}

/// The value that a constant initialiser gave to a field.
fn known_field(whole: &Expr, field: &Field) -> Option<Rc<Expr>> {
    let ExprKind::Aggregate(parts) = &whole.kind else { return None };
    let part = parts.iter().rfind(|part| part.offset == field.offset && part.bits.is_none())?;
    (part.value.repr == repr(&field.ty)).then(|| Rc::new(part.value.clone()))
}
