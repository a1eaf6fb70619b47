//! Initialisers. A braced list becomes a flat list of parts, each a value at an offset.
//!
//! A cursor walks the object in declaration order. It is a stack of the aggregates that it is inside: a value that
//! does not fit an aggregate whole steps into it (C lets inner braces be left out), and a designator moves the cursor.

use mobjc_grammar::ast::{self, Designator, Initializer};

use crate::diagnostics::Span;
use crate::sema::Sema;
use crate::sema::context::Evaluation;
use crate::sema::expression::{Purpose, Value};
use crate::sema::report::{Failure, Outcome, fail, valid};
use crate::sema::repr::repr;
use crate::sema::tree::{Expr, ExprKind, Part, Repr};
use crate::types::{BitField, Length, Type, TypeKind};

/// How many elements the range designators of one value may cover.
const MAX_REPEATS: u64 = 1 << 22;

/// A place within the object.
#[derive(Clone)]
struct Slot {
    ty: Type,
    offset: u64,
    bits: Option<BitField>,
}

/// An aggregate that the cursor is inside, and which of its members is next.
struct Level {
    aggregate: Slot,
    next: u64,
}

impl Level {
    fn new(aggregate: Slot) -> Self {
        Self { aggregate, next: 0 }
    }

    fn current(&mut self) -> Option<Slot> {
        let Slot { ty, offset, .. } = &self.aggregate;
        if let TypeKind::Array(element, length) = ty.kind() {
            let offset = offset.checked_add(self.next.checked_mul(element.size())?)?;
            let is_inside = !matches!(length, Length::Fixed(length) if self.next >= *length);
            return is_inside.then(|| Slot { ty: Type::clone(element), offset, bits: None });
        }
        let body = ty.record()?.body()?;
        let rest = body.fields.get(usize::try_from(self.next).ok()?..)?;
        let skipped = rest.iter().position(|field| !field.is_padding())?;
        self.next += skipped as u64;
        let field = &rest[skipped];
        Some(Slot { ty: field.ty.clone(), offset: offset + field.offset, bits: field.bits })
    }

    fn advance(&mut self) {
        let is_union = self.aggregate.ty.record().is_some_and(|record| record.is_union);
        self.next = if is_union { u64::MAX } else { self.next.saturating_add(1) };
    }
}

struct Cursor {
    outermost: Level,
    inner: Vec<Level>,
}

impl Cursor {
    fn level(&mut self) -> &mut Level {
        self.inner.last_mut().unwrap_or(&mut self.outermost)
    }

    /// The next place to fill, leaving the inner aggregates that are full.
    fn current(&mut self) -> Option<Slot> {
        loop {
            if let Some(slot) = self.level().current() {
                return Some(slot);
            }
            self.inner.pop()?;
            self.level().advance();
        }
    }

    fn enter(&mut self) {
        let aggregate = self.level().current();
        self.inner.extend(aggregate.map(Level::new));
    }
}

impl Sema {
    /// The initial value for a variable of type `ty`. An array without a length gets one.
    pub(in crate::sema) fn initializer(&mut self, ty: &mut Type, initializer: &Initializer) -> Outcome<Expr> {
        match initializer {
            Initializer::List(list) => self.braced_initializer(ty, list),
            Initializer::Expr(expr) => {
                let value = self.value(expr)?;
                if is_string_for(ty, &value) {
                    return Ok(self.string_initializer(ty, &value));
                }
                if ty.is_array() {
                    let error = error!(expr.span, "an array needs its elements in braces, not a `{}`", value.ty);
                    return fail(error.help("to copy another array, use `memcpy`"));
                }
                self.coerce(value, ty, Purpose::Initializing)
            }
        }
    }

    pub(in crate::sema) fn braced_initializer(&mut self, ty: &mut Type, list: &ast::InitializerList) -> Outcome<Expr> {
        valid(ty)?;
        let first = list.items.first().filter(|first| first.designators.is_empty()).map(|first| &first.value);
        if let Some(only @ Initializer::Expr(string)) = first.filter(|_| list.items.len() == 1)
            && matches!(string.without_parens().kind, ast::ExprKind::String(_) | ast::ExprKind::Encode(_))
            && ty.element().is_some_and(Type::is_integer)
        {
            return self.initializer(ty, only);
        }
        if ty.is_array() || ty.is_record() {
            return self.aggregate_initializer(ty, list);
        }
        match first {
            None if list.items.is_empty() => Ok(Expr::new(ExprKind::Bits(0), repr(ty), list.span)),
            None => fail(error!(list.span, "`{ty}` has no fields or elements to designate")),
            Some(_) if list.items.len() > 1 && ty.is_retainable() => {
                let error = error!(list.span, "braces do not make an object of type `{ty}`");
                fail(error.help("write `@[a, b]` for an array, or `@{key: value}` for a dictionary"))
            }
            Some(first) => {
                if let Some(extra) = list.items.get(1) {
                    self.warn_of_excess(ty, &extra.value);
                }
                self.initializer(ty, first)
            }
        }
    }

    fn aggregate_initializer(&mut self, ty: &mut Type, list: &ast::InitializerList) -> Outcome<Expr> {
        let mut cursor =
            Cursor { outermost: Level::new(Slot { ty: ty.clone(), offset: 0, bits: None }), inner: Vec::new() };
        let (mut parts, mut count, mut is_full) = (Vec::new(), 0, false);
        self.each(&list.items, |sema, item| {
            let repeats = sema.designate(&mut cursor, &item.designators)?;
            let Some(slot) = cursor.current() else {
                if !std::mem::replace(&mut is_full, true) {
                    sema.warn_of_excess(ty, &item.value);
                }
                return Ok(());
            };
            count = count.max(cursor.outermost.next.saturating_add(1));
            let part = sema.part(&mut cursor, slot, &item.value);
            cursor.level().advance();
            let part = part?;
            parts.extend(repeats.iter().map(|back| Part { offset: part.offset - back, ..part.clone() }));
            parts.push(part);
            Ok(())
        })?;
        if let TypeKind::Array(element, Length::Unknown) = ty.kind() {
            *ty = Type::clone(element).array_of(Length::Fixed(count));
            self.within_size_limit(ty, list.span).inspect_err(|_| *ty = Type::ERROR)?;
        }
        let repr = self.filled_repr(ty, &parts, list.span)?;
        Ok(Expr::new(ExprKind::Aggregate(parts), repr, list.span))
    }

    /// A static struct may fill the open array at its end, and so be larger than its type.
    fn filled_repr(&self, ty: &Type, parts: &[Part], span: Span) -> Outcome<Repr> {
        let whole_parts = parts.iter().filter(|part| part.bits.is_none());
        let extent = whole_parts.map(|part| part.offset.saturating_add(part.value.repr.size())).max();
        match extent.filter(|&extent| extent > ty.size()) {
            None => Ok(repr(ty)),
            Some(extent) if self.cx.evaluation == Evaluation::AtLoadTime => {
                Ok(Repr::aggregate(extent, ty.release_order()))
            }
            Some(_) => fail(error!(span, "only a static variable can fill the open array at the end of `{ty}`")),
        }
    }

    /// Fills the slot at the cursor, or the first slot inside it that can take the value.
    fn part(&mut self, cursor: &mut Cursor, mut slot: Slot, initializer: &Initializer) -> Outcome<Part> {
        let value = match initializer {
            Initializer::List(list) => self.braced_initializer(&mut slot.ty, list)?,
            Initializer::Expr(expr) => {
                let value = self.value(expr)?;
                while !is_string_for(&slot.ty, &value)
                    && (slot.ty.is_array() || slot.ty.is_record() && !slot.ty.is_like(&value.ty))
                {
                    cursor.enter();
                    slot = cursor
                        .level()
                        .current()
                        .ok_or_else(|| error!(expr.span, "`{}` has no room for a value", slot.ty))?;
                }
                if slot.ty.is_array() {
                    self.string_initializer(&mut slot.ty, &value)
                } else {
                    self.coerce(value, &slot.ty, Purpose::Initializing)?
                }
            }
        };
        Ok(Part { offset: slot.offset, bits: slot.bits, holding: self.holding(&slot.ty), value })
    }

    /// Moves the cursor. For ranges it goes to the last element, and the result says how far back the others lie.
    fn designate(&mut self, cursor: &mut Cursor, designators: &[Designator]) -> Outcome<Vec<u64>> {
        let mut repeats = Vec::new();
        for (position, designator) in designators.iter().enumerate() {
            if position == 0 {
                cursor.inner.clear()
            } else {
                cursor.enter()
            }
            let (first, last) = match designator {
                Designator::Field(name) => {
                    self.designate_field(cursor, name)?;
                    continue;
                }
                Designator::Index(index) => (index, index),
                Designator::Range(first, last) => (first, last),
            };
            let array = cursor.level().aggregate.ty.clone();
            let (low, high) = (self.element_index(&array, first)?, self.element_index(&array, last)?);
            let others = high.checked_sub(low).ok_or_else(|| error!(first.span, "this range is empty"))?;
            if (others + 1).saturating_mul(repeats.len() as u64 + 1) > MAX_REPEATS {
                return fail(error!(first.span, "this range is past the limit of {MAX_REPEATS} elements"));
            }
            let size = array.element().map_or(0, Type::size);
            let so_far: Vec<u64> = repeats.iter().copied().chain([0]).collect();
            repeats.extend(so_far.iter().flat_map(|back| (1..=others).rev().map(move |step| back + step * size)));
            cursor.level().next = high;
        }
        Ok(repeats)
    }

    fn designate_field(&mut self, cursor: &mut Cursor, name: &ast::Ident) -> Outcome<()> {
        self.field_of(&cursor.level().aggregate.ty, name)?;
        loop {
            let level = cursor.level();
            let body = level.aggregate.ty.record().and_then(|record| record.body()).ok_or(Failure::REPORTED)?;
            let position = body.position(&name.name).ok_or(Failure::REPORTED)?;
            level.next = position as u64;
            if body.fields[position].name.is_some() {
                return Ok(());
            }
            cursor.enter();
        }
    }

    fn element_index(&mut self, array: &Type, written: &ast::Expr) -> Outcome<u64> {
        let index = self.integer_constant(written)?;
        let length = match array.kind() {
            TypeKind::Array(_, Length::Fixed(length)) => *length,
            TypeKind::Array(element, _) => u64::from(u32::MAX) / element.size().max(1),
            _ => return fail(error!(written.span, "`{array}` is not an array, so it has no element {index}")),
        };
        let inside = u64::try_from(index).ok().filter(|&index| index < length);
        inside.ok_or_else(|| error!(written.span, "`{array}` has no element {index}").into())
    }

    fn string_initializer(&mut self, ty: &mut Type, string: &Value) -> Expr {
        let bytes = string.as_c_string_literal().cloned().unwrap_or_default();
        let unit = ty.element().map_or(1, Type::size);
        if let TypeKind::Array(element, Length::Unknown) = ty.kind() {
            *ty = Type::clone(element).array_of(Length::Fixed(bytes.len() as u64 / unit));
        }
        if bytes.len() as u64 > ty.size() + unit {
            self.warn("-Wexcess-initializers", warning!(string.span(), "this string is too long for `{ty}`"));
        }
        Expr::new(ExprKind::Data(bytes), repr(ty), string.span())
    }

    fn warn_of_excess(&mut self, ty: &Type, extra: &Initializer) {
        let warning = warning!(span_of(extra), "there are more values than `{ty}` has room for");
        self.warn("-Wexcess-initializers", warning.here("this and any after it are ignored"));
    }
}

fn span_of(initializer: &Initializer) -> Span {
    match initializer {
        Initializer::Expr(expr) => expr.span,
        Initializer::List(list) => list.span,
    }
}

/// Whether `value` is a string literal and `ty` an array of its kind of character.
fn is_string_for(ty: &Type, value: &Value) -> bool {
    let characters = ty.element().filter(|element| element.is_integer()).zip(value.ty.pointee());
    value.is_c_string_literal() && characters.is_some_and(|(ours, theirs)| ours.size() == theirs.size())
}
