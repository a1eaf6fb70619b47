//! Enum specifiers. An enum without a fixed type takes the smallest usual one that holds its values.

use std::cell::Cell;
use std::rc::Rc;

use mobjc_grammar::ast;

use super::Attributes;
use super::record::other_kind_of_tag;
use crate::sema::Sema;
use crate::sema::report::{Outcome, fail};
use crate::sema::scope::Entity;
use crate::types::{Enum, IntKind, Type, TypeKind};

impl Sema {
    pub(super) fn enum_type(&mut self, written: &ast::Enum) -> Outcome<Type> {
        let fixed = written.underlying.as_ref().map(|underlying| self.underlying_kind(underlying));
        let fixed = fixed.map(|kind| self.recover(kind).unwrap_or(IntKind::Long));
        let is_mention = written.enumerators.is_none() && fixed.is_none();
        let earlier = written.tag.as_ref().and_then(|tag| {
            if is_mention { self.find_tag(&tag.name) } else { self.innermost().tags.get(&tag.name).cloned() }
        });
        let enumeration = match earlier.zip(written.tag.as_ref()) {
            Some(((ty, span), tag)) => match ty.kind() {
                TypeKind::Enum(earlier) if fixed.is_none_or(|kind| kind == earlier.underlying.get()) => earlier.clone(),
                _ if self.may_redefine() && !is_mention => self.new_enum(written, fixed),
                _ => return fail(other_kind_of_tag(tag, &ty, span)),
            },
            None => self.new_enum(written, fixed),
        };
        if let Some(enumerators) = &written.enumerators {
            self.declare_enumerators(&enumeration, enumerators, Attributes::list(&written.attributes).has("packed"));
        }
        Ok(TypeKind::Enum(enumeration).into())
    }

    fn underlying_kind(&mut self, written: &ast::TypeName) -> Outcome<IntKind> {
        let ty = self.valid_type_name(written)?;
        ty.int_kind().ok_or_else(|| error!(written.span, "an enum must be based on an integer type, not `{ty}`").into())
    }

    fn new_enum(&mut self, written: &ast::Enum, fixed: Option<IntKind>) -> Rc<Enum> {
        let tag = written.tag.as_ref().map(|tag| tag.name.clone());
        let underlying = Cell::new(fixed.unwrap_or(IntKind::UnsignedInt));
        let enumeration = Rc::new(Enum { tag, underlying, is_fixed: fixed.is_some() });
        self.bind_tag(written.tag.as_ref(), &TypeKind::Enum(enumeration.clone()).into());
        enumeration
    }

    fn declare_enumerators(&mut self, enumeration: &Rc<Enum>, enumerators: &[ast::Enumerator], is_packed: bool) {
        use IntKind::*;
        let (mut next, mut least, mut most) = (0i128, 0, 0);
        for enumerator in enumerators {
            let written = enumerator.value.as_ref().map(|value| self.integer_constant(value));
            let value = written.and_then(|value| self.recover(value)).unwrap_or(next);
            let ty: Type = if enumeration.is_fixed {
                TypeKind::Enum(enumeration.clone()).into()
            } else {
                smallest_kind(&[Int, UnsignedInt, Long], value, value).into()
            };
            let kind = ty.int_kind().unwrap_or(Int);
            let bits = kind.wrap(value as i64);
            self.bind_new(&enumerator.name, Entity::Enumerator(bits, ty));
            (next, least, most) = (kind.value_of(bits) + 1, least.min(value), most.max(value));
        }
        if !enumeration.is_fixed {
            let kinds = [UnsignedChar, SignedChar, UnsignedShort, Short, UnsignedInt, Int, UnsignedLong, Long];
            let kinds: Vec<_> = kinds.into_iter().filter(|&kind| is_packed || kind >= Int).collect();
            enumeration.underlying.set(smallest_kind(&kinds, least, most));
        }
    }
}

fn smallest_kind(kinds: &[IntKind], least: i128, most: i128) -> IntKind {
    kinds.iter().copied().find(|kind| kind.can_hold(least) && kind.can_hold(most)).unwrap_or(IntKind::UnsignedLong)
}
