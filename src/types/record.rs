//! Structs and unions, and their layout.
//!
//! Fields are placed in order at a running bit offset. A bit-field shares bytes with its neighbours unless it would
//! cross a boundary of its declared type; packing removes that rule along with the padding.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use mobjc_grammar::Name;
use rustc_hash::FxHashMap;

use super::Type;

pub struct Record {
    pub tag: Option<Name>,
    pub is_union: bool,
    /// A union parameter that takes a value of any of its members' types.
    pub is_transparent: Cell<bool>,
    body: RefCell<Option<Rc<RecordBody>>>,
}

#[derive(Debug)]
pub struct RecordBody {
    /// Unnamed bit-fields and anonymous members are included.
    pub fields: Vec<Field>,
    pub size: u64,
    pub align: u64,
    pub holds_strong: bool,
    /// For each member's name, the field that is it or the anonymous field that contains it.
    by_name: FxHashMap<Name, usize>,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub name: Option<Name>,
    pub ty: Type,
    /// For a bit-field, the offset of the bytes that hold it.
    pub offset: u64,
    pub bits: Option<BitField>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BitField {
    /// The position of the lowest bit within the little-endian bytes.
    pub shift: u8,
    pub width: u8,
    /// How many bytes to access: 1, 2, 4 or 8, unless a packed record is too small for that.
    pub unit: u8,
}

/// A field as it is declared.
pub struct FieldPlan {
    pub name: Option<Name>,
    pub ty: Type,
    pub width: Option<u8>,
    pub packing: Packing,
}

/// What attributes and `#pragma pack` ask of a record or a field.
#[derive(Clone, Copy, Debug, Default)]
pub struct Packing {
    pub is_packed: bool,
    pub min_align: Option<u64>,
    pub max_align: Option<u64>,
}

impl Record {
    pub fn new(tag: Option<Name>, is_union: bool) -> Rc<Self> {
        Rc::new(Self { tag, is_union, is_transparent: Cell::new(false), body: RefCell::new(None) })
    }

    pub fn body(&self) -> Option<Rc<RecordBody>> {
        self.body.borrow().clone()
    }

    /// Makes the record incomplete again, which also frees one that points to itself.
    pub fn undefine(&self) {
        self.body.take();
    }

    pub fn define(&self, plans: Vec<FieldPlan>, packing: Packing) {
        let (mut end, mut align) = (0u128, packing.min_align.unwrap_or(1));
        let mut starts = Vec::with_capacity(plans.len());
        for plan in &plans {
            let field_align = plan.align(packing);
            let start = plan.place(if self.is_union { 0 } else { end }, field_align, packing);
            end = end.max(start + plan.width.map_or(u128::from(plan.ty.size()) * 8, u128::from));
            if plan.name.is_some() || plan.width.is_none() {
                align = align.max(field_align);
            }
            starts.push(start);
        }
        let size = saturate(end.div_ceil(8).next_multiple_of(align.into()));
        let fields: Vec<_> = plans.into_iter().zip(starts).map(|(plan, start)| plan.into_field(start, size)).collect();
        let holds_strong = fields.iter().any(|field| field.ty.holds_strong());
        let by_name = fields.iter().enumerate().rev();
        let by_name =
            by_name.flat_map(|(index, field)| field.member_names().into_iter().map(move |name| (name, index)));
        let by_name = by_name.collect();
        self.body.replace(Some(Rc::new(RecordBody { fields, size, align, holds_strong, by_name })));
    }
}

/// Shows no fields, since they may lead back to the record.
impl std::fmt::Debug for Record {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_tuple("Record").field(&self.tag).finish()
    }
}

impl RecordBody {
    /// The position of the field with this name, or of the anonymous field that has such a member.
    pub fn position(&self, name: &str) -> Option<usize> {
        self.by_name.get(name).copied()
    }

    /// A member by name, looking inside anonymous members, with its offset from the start of this record.
    pub fn member(&self, name: &str) -> Option<Field> {
        let field = &self.fields[self.position(name)?];
        if field.name.is_some() {
            return Some(field.clone());
        }
        let inner = field.ty.record()?.body()?.member(name)?;
        Some(Field { offset: field.offset.saturating_add(inner.offset), ..inner })
    }

    pub fn member_names(&self) -> impl Iterator<Item = &Name> {
        self.by_name.keys()
    }
}

impl Field {
    /// Whether this is an unnamed bit-field, which only takes up room.
    pub fn is_padding(&self) -> bool {
        self.name.is_none() && self.bits.is_some()
    }

    fn member_names(&self) -> Vec<Name> {
        match (&self.name, self.ty.record().and_then(|record| record.body())) {
            (Some(name), _) => vec![name.clone()],
            (None, Some(body)) => body.member_names().cloned().collect(),
            (None, None) => Vec::new(),
        }
    }
}

impl FieldPlan {
    fn align(&self, record: Packing) -> u64 {
        if self.width == Some(0) {
            return self.ty.align();
        }
        // For a bit-field, `#pragma pack` overrules the attribute.
        let is_overruled = self.width.is_some() && record.max_align.is_some();
        let natural = if (record.is_packed || self.packing.is_packed) && !is_overruled { 1 } else { self.ty.align() };
        natural.max(self.packing.min_align.unwrap_or(1)).min(record.max_align.unwrap_or(u64::MAX))
    }

    /// The bit at which the field starts, given the first free one.
    fn place(&self, free: u128, align: u64, record: Packing) -> u128 {
        let unit = u128::from(align) * 8;
        let Some(width @ 1..) = self.width else { return free.next_multiple_of(unit) };
        let is_packed = record.is_packed || self.packing.is_packed || record.max_align.is_some();
        let crosses = !is_packed && free % unit + u128::from(width) > u128::from(self.ty.size()) * 8;
        if crosses || self.packing.min_align.is_some() { free.next_multiple_of(unit) } else { free }
    }

    fn into_field(self, start: u128, record_size: u64) -> Field {
        let first = saturate(start / 8);
        let Some(width) = self.width else { return Field { name: self.name, ty: self.ty, offset: first, bits: None } };
        let needed = ((start % 8) as u64 + u64::from(width)).div_ceil(8);
        let bytes = if needed.next_power_of_two() <= record_size.min(8) { needed.next_power_of_two() } else { needed };
        let offset = first.min(record_size.saturating_sub(bytes));
        let shift = (start - u128::from(offset) * 8) as u8;
        Field { name: self.name, ty: self.ty, offset, bits: Some(BitField { shift, width, unit: bytes as u8 }) }
    }
}

fn saturate(bytes: u128) -> u64 {
    u64::try_from(bytes).unwrap_or(u64::MAX)
}
