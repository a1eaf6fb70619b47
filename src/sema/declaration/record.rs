//! Struct and union specifiers, and the tags that they share with enums.

use std::rc::Rc;

use mobjc_grammar::ast::{self, Ident, RecordMember, TypeSpecifier};
use rustc_hash::FxHashMap;

use super::{Attributes, by_pointer};
use crate::diagnostics::{Diagnostic, Name, Span};
use crate::sema::Sema;
use crate::sema::report::{Outcome, fail, valid};
use crate::sema::scope::redefinition;
use crate::types::{FieldPlan, Length, Lifetime, Packing, Record, Type, TypeKind};

impl Sema {
    /// A declaration without names. `struct S;` starts a new struct even if an outer scope has one.
    pub(super) fn declare_tag_alone(&mut self, specifiers: &ast::Specifiers) {
        if let TypeSpecifier::Record(record) = &specifiers.ty
            && let (Some(tag), None) = (&record.tag, &record.members)
            && !self.at_file_scope()
            && self.innermost().tags.get(&tag.name).is_none()
        {
            self.new_record(record);
        }
        self.specified_type(specifiers);
    }

    pub(super) fn find_tag(&mut self, tag: &str) -> Option<(Type, Span)> {
        let file = (!self.cx.in_library).then_some(&self.file);
        let declared = self.cx.scopes.iter().rev().chain(file).find_map(|scope| scope.tags.get(tag));
        declared.cloned().or_else(|| self.import_tag(tag))
    }

    pub(super) fn bind_tag(&mut self, tag: Option<&Ident>, ty: &Type) {
        if let Some(tag) = tag {
            self.innermost().tags.insert(tag.name.clone(), (ty.clone(), tag.span));
        }
    }

    pub(super) fn record_type(&mut self, written: &ast::Record) -> Outcome<Type> {
        let earlier = written.tag.as_ref().and_then(|tag| match written.members {
            Some(_) => self.innermost().tags.get(&tag.name).cloned(),
            None => self.find_tag(&tag.name),
        });
        let record = match earlier.zip(written.tag.as_ref()) {
            None => self.new_record(written),
            Some(((ty, span), tag)) => match ty.record().filter(|record| record.is_union == written.is_union) {
                Some(record) if written.members.is_none() || record.body().is_none() => record.clone(),
                Some(record) if self.cx.in_library => return Ok(TypeKind::Record(record.clone()).into()),
                _ if written.members.is_some() && self.may_redefine() => self.new_record(written),
                Some(_) => return fail(redefinition(tag, span)),
                None => return fail(other_kind_of_tag(tag, &ty, span)),
            },
        };
        let ty = Type::from(TypeKind::Record(record.clone()));
        if let Some(members) = &written.members {
            record.is_transparent.set(Attributes::list(&written.attributes).has("transparent_union"));
            let fields = self.record_fields(members, written.is_union);
            let packing = self.packing(Attributes::list(&written.attributes));
            if !self.cx.in_library && record.body().is_some() {
                return fail(error!(written.span, "`{ty}` is defined inside itself"));
            }
            record
                .define(fields, Packing { max_align: written.pack.filter(|&pack| pack > 0).map(u64::from), ..packing });
            if self.cx.in_library { &mut self.imported.records } else { &mut self.records }.push(record.clone());
            self.within_size_limit(&ty, written.span).inspect_err(|_| record.define(Vec::new(), packing))?;
        }
        Ok(ty)
    }

    fn new_record(&mut self, written: &ast::Record) -> Rc<Record> {
        let record = Record::new(written.tag.as_ref().map(|tag| tag.name.clone()), written.is_union);
        self.bind_tag(written.tag.as_ref(), &TypeKind::Record(record.clone()).into());
        record
    }

    fn record_fields(&mut self, members: &[RecordMember], is_union: bool) -> Vec<FieldPlan> {
        let mut fields = Vec::new();
        for member in members {
            match member {
                RecordMember::Fields(line) => fields.extend(self.fields(line)),
                RecordMember::StaticAssert(assertion) => {
                    let outcome = self.static_assert(assertion);
                    self.recover(outcome);
                }
            }
        }
        let mut seen = FxHashMap::<Name, Span>::default();
        let count = fields.len();
        for (position, (field, span)) in fields.iter_mut().enumerate() {
            if let Some(name) = &field.name
                && let Some(earlier) = seen.insert(name.clone(), *span)
            {
                self.report(redefinition(&Ident { name: name.clone(), span: *span }, earlier));
            }
            if matches!(field.ty.kind(), TypeKind::Array(_, Length::Unknown)) && position + 1 < count && !is_union {
                self.report(error!(*span, "only the last field of a struct can be an array without a length"));
            }
            // Nothing says which member of a union is live, so none can be released.
            if is_union && field.ty.lifetime() == Lifetime::Strong {
                field.ty = field.ty.clone().with_lifetime(Lifetime::Unretained);
            }
        }
        fields.into_iter().map(|(field, _)| field).collect()
    }

    /// One line of a struct, a union or an ivar list.
    pub(in crate::sema) fn fields(&mut self, line: &ast::Fields) -> Vec<(FieldPlan, Span)> {
        let base = self.specified_type(&line.specifiers);
        if line.declarators.is_empty() {
            let is_anonymous = matches!(&line.specifiers.ty, TypeSpecifier::Record(record) if record.tag.is_none());
            let field = FieldPlan { name: None, ty: base, width: None, packing: Packing::default() };
            return is_anonymous.then_some((field, line.span)).into_iter().collect();
        }
        let fields = line.declarators.iter().map(|ast::FieldDeclarator { declarator, bit_width }| {
            let span = declarator.name.as_ref().map_or(line.span, |name| name.span);
            let name = declarator.name.as_ref().map(|name| name.name.clone());
            let ty = self.declared_type(base.clone(), &line.specifiers, declarator);
            let ty = self.type_or_error(field_type(ty, span));
            let width = bit_width.as_ref().and_then(|width| {
                let width = self.bit_width(width, &ty, name.is_some());
                self.recover(width)
            });
            let packing = self.packing(Attributes::of(&line.specifiers, declarator));
            (FieldPlan { name, ty: self.owning(ty), width, packing }, span)
        });
        fields.collect()
    }

    fn bit_width(&mut self, written: &ast::Expr, ty: &Type, is_named: bool) -> Outcome<u8> {
        let width = self.integer_constant(written)?;
        valid(ty)?;
        let Some(kind) = ty.int_kind() else {
            return fail(error!(written.span, "a bit-field must have an integer type, not `{ty}`"));
        };
        let (least, most) = (u8::from(is_named), if ty.is_bool() { 1 } else { kind.bits() as u8 });
        let width = u8::try_from(width).ok().filter(|width| (least..=most).contains(width));
        width.ok_or_else(|| error!(written.span, "a bit-field of type `{ty}` can have {least} to {most} bits").into())
    }
}

fn field_type(ty: Type, span: Span) -> Outcome<Type> {
    by_pointer(&ty, span)?;
    if ty.is_variable_length() {
        fail(error!(span, "the length of an array field must be a constant"))
    } else if ty.is_function() {
        fail(error!(span, "a field cannot be a function").help("declare a pointer to one, as in `int (*name)(int)`"))
    } else if !ty.is_complete() && !ty.is_array() {
        fail(error!(span, "a field cannot have type `{ty}`, whose size is not known here").help("use a pointer to it"))
    } else {
        Ok(ty)
    }
}

pub(super) fn other_kind_of_tag(tag: &Ident, earlier: &Type, span: Span) -> Diagnostic {
    error!(tag.span, "`{}` is already the name of `{earlier}`", tag.name).label(span, "declared here")
}
