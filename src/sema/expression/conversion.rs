//! The conversions that happen without a cast: in assignments, initialisers, arguments and `return`.

use super::Value;
use super::cast::is_borrowed_from_core_foundation;
use crate::diagnostics::Name;
use crate::sema::Sema;
use crate::sema::report::{Outcome, fail, valid};
use crate::sema::tree::{Expr, ExprKind, Holding, Part};
use crate::types::{FunctionType, Lifetime, Type, TypeKind};

/// Why a value has to have a certain type.
#[derive(Clone, Copy)]
pub(in crate::sema) enum Purpose<'a> {
    Initializing,
    Assigning,
    Returning,
    /// In `@[...]` or `@{...}`.
    Collecting,
    /// To this function or method.
    Passing(&'a Name),
}

/// How well a value suits a type.
pub(super) enum Fit {
    Good,
    /// It is allowed, with the warning that has this flag.
    Doubtful(&'static str),
    Bad,
}

impl Fit {
    fn of_pointers(are_compatible: bool) -> Self {
        if are_compatible { Self::Good } else { Self::Doubtful("-Wincompatible-pointer-types") }
    }
}

impl Sema {
    pub(in crate::sema) fn coerce(&mut self, value: Value, to: &Type, purpose: Purpose) -> Outcome<Expr> {
        valid(to)?;
        if let (Purpose::Passing(_), Some(variable)) = (purpose, self.written_back(&value.ty, to)) {
            let (holding, span) = (self.holding(variable), value.span());
            return Ok(Value::of(ExprKind::WriteBack(Box::new(value.expr), holding), to.clone(), span).expr);
        }
        let is_transparent =
            matches!(purpose, Purpose::Passing(_)) && to.record().is_some_and(|record| record.is_transparent.get());
        if let Some(union) = is_transparent.then(|| self.union_holding(&value, to)).flatten() {
            return Ok(union);
        }
        match self.fit(&value, to) {
            Fit::Good => self.warn_of_changed_constant(&value, to),
            Fit::Doubtful(flag) => self.warn(flag, self.mismatch(&value, to, purpose)),
            Fit::Bad => return fail(self.mismatch(&value, to, purpose)),
        }
        Ok(value.converted(to).expr)
    }

    pub(in crate::sema) fn can_coerce(&mut self, value: &Value, to: &Type) -> bool {
        self.written_back(&value.ty, to).is_some() || matches!(self.fit(value, to), Fit::Good)
    }

    /// A union of type `to` whose first member that suits `value` holds it.
    pub(super) fn union_holding(&mut self, value: &Value, to: &Type) -> Option<Expr> {
        let body = to.record().filter(|record| record.is_union)?.body()?;
        let exact = body.fields.iter().find(|field| field.ty.is_like(&value.ty));
        let field = exact.or_else(|| body.fields.iter().find(|field| self.can_coerce(value, &field.ty)))?;
        let part = Part {
            offset: 0,
            bits: field.bits,
            holding: Holding::Plain,
            value: value.clone().converted(&field.ty).expr,
        };
        Some(Value::of(ExprKind::Aggregate(vec![part]), to.clone(), value.span()).expr)
    }

    /// The type of the variable, when `&variable` is given for an `__autoreleasing` out-parameter.
    fn written_back<'a>(&self, from: &'a Type, to: &Type) -> Option<&'a Type> {
        let (variable, parameter) = (from.pointee()?, to.pointee()?);
        let is_owner = variable.is_retainable() && matches!(variable.lifetime(), Lifetime::Strong | Lifetime::Weak);
        (self.uses_arc() && is_owner && parameter.lifetime() == Lifetime::Autoreleasing).then_some(variable)
    }

    fn fit(&mut self, value: &Value, to: &Type) -> Fit {
        use TypeKind::*;
        let from = &value.ty;
        match (from.kind(), to.kind()) {
            _ if from.is_arithmetic() && to.is_arithmetic() => Fit::Good,
            _ if to.is_pointer() && value.is_null() || to.is_bool() && from.is_pointer() => Fit::Good,
            _ if to.is_integer() && value.is_null() => Fit::Doubtful("-Wint-conversion"),
            // Clang only warned until version 16, and much code that was written before relies on it.
            (Pointer(_), _) if to.is_integer() => Fit::Doubtful("-Wint-conversion"),
            (_, Pointer(_)) if from.is_integer() => Fit::Doubtful("-Wint-conversion"),
            (Record(_), Record(_)) | (Selector, Selector) if from.is_like(to) => Fit::Good,
            (Pointer(from), Pointer(to)) => self.pointee_fit(from, to),
            (Object(from), Object(to)) => Fit::of_pointers(self.is_assignable_object(from, to)),
            (Block(from), Block(to)) if are_interchangeable(from, to) => Fit::Good,
            (Block(_), Object(object)) | (Object(object), Block(_))
                if object.class_name().is_none_or(|class| class == "NSObject") =>
            {
                Fit::Good
            }
            (Pointer(_), Object(_)) | (Object(_), Pointer(_))
                if from.is_counted_pointer() || to.is_counted_pointer() =>
            {
                Fit::Good
            }
            (Pointer(_), Object(_)) if is_borrowed_from_core_foundation(value) => Fit::Good,
            (Pointer(target), Selector) | (Selector, Pointer(target)) => Fit::of_pointers(target.is_void()),
            (Object(_), Pointer(target)) if target.is_void() && value.is_lasting_object() => Fit::Good,
            (Pointer(target), Object(_) | Block(_)) | (Object(_) | Block(_), Pointer(target)) if !self.uses_arc() => {
                let is_runtime_struct =
                    target.record().and_then(|it| it.tag.as_ref()).is_some_and(|tag| tag.starts_with("objc_"));
                Fit::of_pointers(target.is_void() || is_runtime_struct)
            }
            // Code that counts by hand dates from when this was only a warning.
            (Object(_), Int(_)) | (Int(_), Object(_)) if !self.uses_arc() => Fit::Doubtful("-Wint-conversion"),
            _ => Fit::Bad,
        }
    }

    fn pointee_fit(&mut self, from: &Type, to: &Type) -> Fit {
        let lifetimes = [from.lifetime(), to.lifetime()];
        let is_read_only = to.is_const() && !lifetimes.contains(&Lifetime::Weak);
        if self.uses_arc() && lifetimes[0] != lifetimes[1] && !lifetimes.contains(&Lifetime::None) && !is_read_only {
            return Fit::Bad;
        }
        let is_alike = match (from.kind(), to.kind()) {
            (TypeKind::Void, _) | (_, TypeKind::Void) => true,
            (TypeKind::Object(_), TypeKind::Object(_)) => true,
            (TypeKind::Function(from), TypeKind::Function(to)) => are_interchangeable(from, to),
            (TypeKind::Pointer(from), TypeKind::Pointer(to)) => from.is_like(to),
            // Only the sign differs, or `long` stands for `long long`.
            _ if from.is_integer() && to.is_integer() => from.size() == to.size(),
            _ => from.is_like(to),
        };
        match is_alike {
            false if from.is_function() => Fit::Doubtful("-Wincompatible-function-pointer-types"),
            true if from.is_const() && !to.is_const() => {
                Fit::Doubtful("-Wincompatible-pointer-types-discards-qualifiers")
            }
            _ => Fit::of_pointers(is_alike),
        }
    }

    fn warn_of_changed_constant(&mut self, value: &Value, to: &Type) {
        let Some((number, kind)) = value.as_integer().zip(to.int_kind().filter(|_| !to.is_bool())) else { return };
        // Any pattern of the right number of bits is fine, whatever its sign.
        if number >= 1 << kind.bits() || number < -(1 << kind.bits()) {
            let becomes = kind.value_of(kind.wrap(number as i64));
            let warning =
                warning!(value.span(), "{number} does not fit in a `{}`, and becomes {becomes}", to.unqualified());
            self.warn("-Wconstant-conversion", warning);
        }
    }
}

/// Whether calling one as the other is safe. Object types may differ, and so may the signs of integers.
fn are_interchangeable(from: &FunctionType, to: &FunctionType) -> bool {
    let agree = |ours: &Type, theirs: &Type| {
        ours.is_like(theirs)
            || ours.is_retainable() && theirs.is_retainable()
            || ours.is_integer() && theirs.is_integer() && ours.size() == theirs.size()
            || ours
                .pointee()
                .zip(theirs.pointee())
                .is_some_and(|(ours, theirs)| ours.is_retainable() && theirs.is_retainable())
    };
    let same_parameters = || {
        from.variadic == to.variadic
            && from.parameters.len() == to.parameters.len()
            && from.parameters.iter().zip(&to.parameters).all(|(ours, theirs)| agree(ours, theirs))
    };
    agree(&from.result, &to.result) && (!from.prototyped || !to.prototyped || same_parameters())
}
