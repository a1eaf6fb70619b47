//! `NSValue`'s concrete class: some bytes and their type.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use crate::memory::{Address, HostData, Id, Region};
use crate::native::objc::encoding;
use crate::native::strings::Range;
use crate::vm::{Hook, INVALID_ARGUMENT, Owned, Result, Value, Vm, fault};

const PAIR_SIZE: u64 = 16;

crate::natives! {
    "+[NSValue valueWithBytes:objCType:]" => |vm: &mut Vm, _: Id, bytes: Address, encoding: Address| {
        let ty = ValueType::at(vm, encoding)?;
        let bytes = SmallVec::from_slice(vm.memory.bytes(bytes, ty.size)?);
        vm.new_builtin("NSConcreteValue", Boxed { encoding: ty.encoding, bytes })
    },
    "-[NSConcreteValue objCType]" => |vm: &mut Vm, this: Id| boxed(vm, this).map(|boxed| boxed.encoding),
    "-[NSConcreteValue getValue:]" => get,
    "-[NSConcreteValue hash]" => |vm: &mut Vm, this: Id| Ok(FxBuildHasher.hash_one(&boxed(vm, this)?.bytes)),
    "-[NSConcreteValue isEqual:]" => |vm: &mut Vm, this: Id, other: Id| match vm.memory.data::<Boxed>(other) {
        Some(other) => Ok(boxed(vm, this)? == other),
        None => Ok(false),
    },
    "_MOBJCSizeOfValue" => size_of_value,
    "_MOBJCPairInValue" => pair_in_value,
}

#[derive(PartialEq, Eq)]
struct Boxed {
    encoding: Address,
    bytes: SmallVec<[u8; 16]>,
}

impl HostData for Boxed {
    fn is_leaf() -> bool {
        true
    }

    fn heap_bytes(&self) -> usize {
        if self.bytes.spilled() { self.bytes.capacity() } else { 0 }
    }
}

#[derive(Clone, Copy)]
pub(super) struct ValueType {
    /// An interned C string, so equal types have one address.
    encoding: Address,
    pub size: u64,
}

#[derive(Default)]
struct KnownTypes(FxHashMap<Box<[u8]>, ValueType>);

/// By the address of an `@encode`, which never changes.
#[derive(Default)]
struct LiteralTypes(FxHashMap<Address, ValueType>);

impl ValueType {
    pub fn named(vm: &mut Vm, text: &[u8]) -> Result<Self> {
        if let Some(&known) = vm.state::<KnownTypes>().0.get(text) {
            return Ok(known);
        }
        let name = String::from_utf8_lossy(text);
        let Some(layout) = encoding::layout(&name) else {
            return Err(vm.raise(INVALID_ARGUMENT, format!("unsupported type encoding '{name}'")));
        };
        let ty = Self { encoding: vm.c_literal(&name)?, size: layout.size.into() };
        vm.state::<KnownTypes>().0.insert(text.into(), ty);
        Ok(ty)
    }

    fn at(vm: &mut Vm, c_string: Address) -> Result<Self> {
        let is_literal = vm.memory.handle_index(c_string, Region::Literal).is_some();
        if is_literal && let Some(&known) = vm.state::<LiteralTypes>().0.get(&c_string) {
            return Ok(known);
        }
        let text = SmallVec::<[u8; 64]>::from_slice(vm.memory.c_string(c_string)?);
        let ty = Self::named(vm, &text)?;
        vm.state::<LiteralTypes>().0.extend(is_literal.then_some((c_string, ty)));
        Ok(ty)
    }
}

/// An `NSValue` of as many of `bytes` as `encoding` has.
pub(super) fn new_value(vm: &mut Vm, encoding: &str, bytes: impl IntoIterator<Item = u8>) -> Result<Owned> {
    let ValueType { encoding, size } = ValueType::named(vm, encoding.as_bytes())?;
    vm.new_builtin("NSConcreteValue", Boxed { encoding, bytes: bytes.into_iter().take(size as usize).collect() })
}

/// How many bytes `-getValue:` of any `NSValue` writes. None for nil.
pub(super) fn size_of_value(vm: &mut Vm, value: Id) -> Result<u64> {
    match vm.memory.data::<Boxed>(value) {
        Some(boxed) => Ok(boxed.bytes.len() as u64),
        None if value.is_nil() => Ok(0),
        None => vm.send(value, "objCType", ()).and_then(|encoding| ValueType::at(vm, encoding)).map(|ty| ty.size),
    }
}

/// The two words of a range, point or size, without the local that `-getValue:` needs.
fn pair_in_value(vm: &mut Vm, value: Id, checks_size: bool) -> Result<Range> {
    let boxed = vm.memory.data::<Boxed>(value).filter(|_| !vm.may_have_replaced(Hook::Unboxing));
    if let Some(([first, second], [])) = boxed.map(|boxed| boxed.bytes.as_chunks()) {
        return Ok(Range::read(&[first, second].map(|&word| u64::from_le_bytes(word))));
    }
    vm.with_local(PAIR_SIZE, |vm, buffer| {
        match checks_size {
            true => vm.send::<(), _>(value, "getValue:size:", (buffer, PAIR_SIZE))?,
            false => vm.send(value, "getValue:", (buffer,))?,
        }
        Ok(Range::read(&[vm.memory.word(buffer)?, vm.memory.word(buffer.plus(8))?]))
    })
}

fn boxed(vm: &Vm, value: Id) -> Result<&Boxed> {
    vm.memory.data(value).ok_or_else(|| fault("invalid pointer: using an NSValue that was never initialised"))
}

fn get(vm: &mut Vm, this: Id, buffer: Address) -> Result<()> {
    let bytes = SmallVec::<[u8; 64]>::from_slice(&boxed(vm, this)?.bytes);
    Ok(vm.memory.write(buffer, &bytes)?)
}
