//! What the runtime's C functions take and return: classes, opaque handles, names and `malloc`ed lists.

use rustc_hash::FxHashMap;

use crate::bytecode::Access;
use crate::diagnostics::Name;
use crate::memory::{Address, ClassId, Id, Region};
use crate::runtime::{IvarId, MethodId, Origin, PropertyId, ProtocolId, Selector};
use crate::vm::{Result, Unwind, Vm, fault};

/// A member of a class, which programs hold by an opaque pointer.
pub trait Handle: Copy {
    const REGION: Region;
    const TYPE_NAME: &str;

    fn index(self) -> u32;
    fn from_index(index: u32) -> Self;

    /// The same pointer every time.
    fn handle(self, vm: &mut Vm) -> Result<Address> {
        let key = (Self::REGION as u32, self.index());
        if let Some(&known) = vm.state::<Handles>().0.get(&key) {
            return Ok(known);
        }
        let handle = vm.memory.allocate_handle(Self::REGION, self.index() as usize)?;
        vm.state::<Handles>().0.insert(key, handle);
        Ok(handle)
    }

    /// `None` for NULL.
    fn at(vm: &Vm, handle: Address) -> Result<Option<Self>> {
        match vm.memory.handle_index(handle, Self::REGION) {
            None if !handle.is_null() => Err(fault(format!("invalid pointer: {handle} is no {}", Self::TYPE_NAME))),
            index => Ok(index.map(|index| Self::from_index(index as u32))),
        }
    }
}

/// The pointers that have been given out, by region and index.
#[derive(Default)]
struct Handles(FxHashMap<(u32, u32), Address>);

macro_rules! handles {
    ($($id:ident: $region:ident, $name:literal;)*) => {$(
        impl Handle for $id {
            const REGION: Region = Region::$region;
            const TYPE_NAME: &str = $name;

            fn index(self) -> u32 {
                self.0
            }

            fn from_index(index: u32) -> Self {
                Self(index)
            }
        }
    )*};
}

handles! {
    MethodId: Method, "Method";
    IvarId: Ivar, "Ivar";
    PropertyId: Property, "objc_property_t";
}

pub fn handle_or_null(vm: &mut Vm, member: Option<impl Handle>) -> Result<Address> {
    member.map_or(Ok(Address::NULL), |member| member.handle(vm))
}

/// `None` for Nil.
#[inline]
pub fn class_at(vm: &Vm, class: Id) -> Result<Option<ClassId>> {
    if class.is_nil() { Ok(None) } else { required_class(vm, class).map(Some) }
}

#[inline]
pub fn required_class(vm: &Vm, class: Id) -> Result<ClassId> {
    match vm.as_class(class) {
        Some(id) if vm.runtime[id].origin != Origin::Disposed => Ok(id),
        Some(id) => Err(fault(format!("deallocated class: {} is used after its disposal", vm.runtime[id].name))),
        None => Err(wrong_object(vm, class, "class")),
    }
}

pub fn class_or_nil(vm: &Vm, class: Option<ClassId>) -> Id {
    class.map_or(Id::NIL, |class| vm.runtime[class].object)
}

/// `None` for nil.
pub fn protocol_at(vm: &Vm, protocol: Id) -> Result<Option<ProtocolId>> {
    match vm.memory.data::<ProtocolId>(protocol) {
        None if !protocol.is_nil() => Err(wrong_object(vm, protocol, "protocol")),
        found => Ok(found.copied()),
    }
}

/// The fault for `object`, which was passed as a `wanted` and is none.
#[cold]
pub fn wrong_object(vm: &Vm, object: Id, wanted: &str) -> Box<Unwind> {
    match vm.memory.allocation_at(object.address()).filter(|_| vm.memory.class_of(object).is_some()) {
        Some((contents, _)) => fault(format!("invalid pointer: {} is no {wanted}", vm.describe_contents(contents))),
        None => vm.not_an_object(&format!("expecting a {wanted} and finding"), object),
    }
}

/// `None` for NULL.
pub fn checked_selector(vm: &Vm, selector: Selector) -> Result<Option<Selector>> {
    if selector.0 != 0 && !vm.runtime.is_selector(selector) {
        return Err(fault(format!("invalid pointer: {} is no selector", selector.address()))
            .note("`sel_registerName` makes a selector of a C string"));
    }
    Ok(Some(selector).filter(|_| selector.0 != 0))
}

/// `None` for NULL.
pub fn name_at(vm: &Vm, text: Address) -> Result<Option<Name>> {
    Ok(if text.is_null() { None } else { Some(vm.memory.c_text(text)?.into()) })
}

pub fn literal_or_null(vm: &mut Vm, text: Option<Name>) -> Result<Address> {
    text.map_or(Ok(Address::NULL), |text| vm.c_literal(&text))
}

/// A C string for the caller to free.
pub fn heap_text(vm: &mut Vm, text: Option<&str>) -> Result<Address> {
    let Some(text) = text else { return Ok(Address::NULL) };
    let copy = vm.memory.allocate(Region::Heap, text.len() as u64 + 1)?;
    vm.memory.write(copy, text.as_bytes())?;
    Ok(copy)
}

pub fn report_count(vm: &mut Vm, out: Address, count: usize) -> Result<()> {
    if !out.is_null() {
        vm.memory.store(Access::U32, out, count as u64)?;
    }
    Ok(())
}

/// A list for the caller to free, ended by a zeroed item; NULL if it would be empty.
pub fn heap_list<const WORDS: usize>(vm: &mut Vm, items: &[[u64; WORDS]], count: Address) -> Result<Address> {
    report_count(vm, count, items.len())?;
    if items.is_empty() {
        return Ok(Address::NULL);
    }
    let size = size_of_val(items) as u64;
    let list = vm.memory.allocate(Region::Heap, size + 8 * WORDS as u64)?;
    vm.memory.write_words(list, size, items.as_flattened())?;
    Ok(list)
}

pub fn handle_list(vm: &mut Vm, members: Vec<impl Handle>, count: Address) -> Result<Address> {
    let handles = members.into_iter().map(|member| Ok([member.handle(vm)?.0])).collect::<Result<Vec<_>>>()?;
    heap_list(vm, &handles, count)
}
