//! Prints a value by its type, for the REPL.

use crate::bytecode::Access;
use crate::memory::{Address, Id};
use crate::native::strings;
use crate::runtime::Selector;
use crate::types::{BitField, FloatKind, IntKind, Length, Record, Type, TypeKind};
use crate::vm::{Result, Vm};

const MOST_ELEMENTS: u64 = 100;

pub(super) fn show(vm: &mut Vm, ty: &Type, words: &[u64]) -> Result<String> {
    let size = ty.size().next_multiple_of(8).max(8);
    vm.with_local(size, |vm, address| {
        vm.memory.write_words(address, size, words)?;
        show_at(vm, ty, address)
    })
}

fn show_at(vm: &mut Vm, ty: &Type, address: Address) -> Result<String> {
    if let Some(kind) = ty.int_kind() {
        return Ok(show_integer(kind, read_bits(vm, address, kind.size())?));
    }
    Ok(match ty.kind() {
        TypeKind::Float(FloatKind::Float) => {
            format!("{:?}", f32::from_bits(vm.memory.load(Access::U32, address)? as u32))
        }
        TypeKind::Float(_) => format!("{:?}", f64::from_bits(vm.memory.word(address)?)),
        TypeKind::Object(_) | TypeKind::Block(_) => {
            match vm.memory.word(address).map(|bits| vm.memory.load_weak(Id(bits)))? {
                Id::NIL => "nil".to_owned(),
                object => strings::description(vm, object)?,
            }
        }
        TypeKind::Selector => match Selector(vm.memory.word(address)?) {
            Selector(0) => "NULL".to_owned(),
            selector => format!("@selector({})", vm.runtime.selector_name(selector)),
        },
        TypeKind::Array(element, Length::Fixed(count)) => show_array(vm, element, *count, address)?,
        TypeKind::Record(record) => show_record(vm, record, address)?,
        _ => show_pointer(vm, ty, Address(vm.memory.word(address)?)),
    })
}

fn show_array(vm: &mut Vm, element: &Type, count: u64, address: Address) -> Result<String> {
    let shown = (0..MOST_ELEMENTS.min(count)).map(|index| show_at(vm, element, address.plus(index * element.size())));
    let more = (count > MOST_ELEMENTS).then(|| Ok(format!("... {} more", count - MOST_ELEMENTS)));
    Ok(format!("{{{}}}", shown.chain(more).collect::<Result<Vec<_>>>()?.join(", ")))
}

fn show_record(vm: &mut Vm, record: &Record, address: Address) -> Result<String> {
    let mut shown = Vec::new();
    for field in record.body().iter().flat_map(|body| &body.fields).filter(|field| !field.is_padding()) {
        let at = address.plus(field.offset);
        let value = match (field.bits, field.ty.int_kind()) {
            (Some(bits), Some(kind)) => show_bit_field(kind, bits, read_bits(vm, at, bits.unit.into())?),
            _ => show_at(vm, &field.ty, at)?,
        };
        shown.push(field.name.as_ref().map_or(value.clone(), |name| format!("{name} = {value}")));
    }
    Ok(format!("{{{}}}", shown.join(", ")))
}

fn read_bits(vm: &Vm, address: Address, size: u64) -> Result<u64> {
    let mut word = [0];
    vm.memory.read_words(address, size, &mut word)?;
    Ok(word[0])
}

fn show_integer(kind: IntKind, bits: u64) -> String {
    let value = kind.value_of(kind.wrap(bits as i64));
    match kind {
        IntKind::Bool => if value == 0 { "NO" } else { "YES" }.to_owned(),
        IntKind::Char => format!("'{}'", (bits as u8).escape_ascii()),
        _ => value.to_string(),
    }
}

fn show_bit_field(kind: IntKind, field: BitField, unit: u64) -> String {
    let (at_top, unused) = (unit << (64 - field.shift - field.width), 64 - field.width);
    show_integer(kind, if kind.is_signed() { (at_top as i64 >> unused) as u64 } else { at_top >> unused })
}

fn show_pointer(vm: &Vm, ty: &Type, pointer: Address) -> String {
    let is_text = ty.pointee().and_then(Type::int_kind) == Some(IntKind::Char);
    match (vm.memory.c_text(pointer), vm.function_name(pointer)) {
        _ if pointer.is_null() => "NULL".to_owned(),
        (Ok(text), _) if is_text => format!("{text:?}"),
        (_, Some(name)) => format!("({ty}) {name}"),
        _ => format!("({ty}) {pointer}"),
    }
}
