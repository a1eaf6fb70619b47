//! NSMethodSignature: a method's type string, read once and shared.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::encoding;
use super::frame::Frame;
use super::handles::{name_at, wrong_object};
use crate::bytecode::{Kind, Signature};
use crate::diagnostics::Name;
use crate::memory::{Address, HostData, Id};
use crate::runtime::{MethodId, MethodSource};
use crate::vm::{INVALID_ARGUMENT, Owned, Result, SignatureId, Vm};

/// The registers that Apple's arm64 frame always has room for, in bytes.
const REGISTER_AREA: u64 = 224;
const ARGUMENTS_IN_REGISTERS: usize = 8;

crate::natives! {
    "+[NSMethodSignature signatureWithObjCTypes:]" => |vm: &mut Vm, _: Id, types: Address| {
        let types = name_at(vm, types)?.unwrap_or_default();
        with_types(vm, &types)
    },
    "-[NSMethodSignature numberOfArguments]" => |vm: &mut Vm, this: Id| Ok(types_in(vm, this)?.arguments.len()),
    "-[NSMethodSignature getArgumentTypeAtIndex:]" => argument_type,
    "-[NSMethodSignature methodReturnType]" => |vm: &mut Vm, this: Id| {
        vm.c_literal(&types_in(vm, this)?.result.encoding)
    },
    "-[NSMethodSignature methodReturnLength]" => |vm: &mut Vm, this: Id| {
        Ok(u64::from(types_in(vm, this)?.result.kind.size()))
    },
    "-[NSMethodSignature frameLength]" => |vm: &mut Vm, this: Id| {
        let types = types_in(vm, this)?;
        let sizes = types.arguments.iter().map(|argument| u64::from(argument.kind.size()).next_multiple_of(8));
        Ok(REGISTER_AREA + sizes.skip(ARGUMENTS_IN_REGISTERS).sum::<u64>())
    },
    "-[NSMethodSignature isOneway]" => |vm: &mut Vm, this: Id| Ok(types_in(vm, this)?.result.encoding.starts_with('V')),
}

/// An argument or a result.
pub struct Part {
    pub encoding: Name,
    pub kind: Kind,
}

impl Part {
    pub fn is_c_string(&self) -> bool {
        encoding::unqualified(&self.encoding) == "*"
    }
}

pub struct MethodTypes {
    /// The immortal `NSMethodSignature`.
    pub object: Id,
    pub result: Part,
    pub arguments: Vec<Part>,
    /// Whether the first argument is a block, and so no selector follows it.
    pub is_of_block: bool,
    pub frame: Rc<Frame>,
}

impl HostData for Rc<MethodTypes> {}

/// The signatures that exist, by type string and by the compiled types that they were corrected with.
#[derive(Default)]
struct Known(FxHashMap<(Name, Option<SignatureId>), Id>);

#[inline]
pub fn types_in(vm: &Vm, signature: Id) -> Result<Rc<MethodTypes>> {
    vm.memory.data::<Rc<MethodTypes>>(signature).cloned().ok_or_else(|| wrong_object(vm, signature, "method signature"))
}

/// The one signature of this type string.
pub fn with_types(vm: &mut Vm, types: &Name) -> Result<Id> {
    shared_signature(vm, types, None)
}

/// Nil if the method has no type string.
pub fn of_method(vm: &mut Vm, method: MethodId) -> Result<Id> {
    let (types, imp) = (vm.runtime[method].encoding.clone(), vm.runtime[method].imp);
    if types.is_empty() {
        return Ok(Id::NIL);
    }
    let is_compiled = matches!(vm.runtime[method].source, MethodSource::Class | MethodSource::Category(_));
    let compiled = if is_compiled && types.contains(['{', '(']) { vm.signature_of(imp)? } else { None };
    let compiled = compiled.map(|compiled| vm.intern(&compiled)).transpose()?;
    shared_signature(vm, &types, compiled)
}

fn shared_signature(vm: &mut Vm, types: &Name, compiled: Option<SignatureId>) -> Result<Id> {
    let key = (types.clone(), compiled);
    if let Some(&known) = vm.state::<Known>().0.get(&key) {
        return Ok(known);
    }
    let mut parts = read_parts(vm, types)?;
    if let Some(compiled) = compiled {
        correct_struct_sizes(&mut parts, &vm.signature(compiled));
    }
    vm.memory.reserve((size_of::<MethodTypes>() + size_of_val(&*parts) + types.len()) as u64)?;
    let result = parts.remove(0);
    let object = new_signature(vm, result, parts)?;
    vm.state::<Known>().0.insert(key, object);
    Ok(object)
}

/// The result, and then the arguments.
fn read_parts(vm: &mut Vm, types: &Name) -> Result<Vec<Part>> {
    let part = |text: &str| Some(Part { encoding: text.into(), kind: encoding::parameter_kind(text)? });
    let parts: Option<Vec<_>> = encoding::method_types(types).map(part).collect();
    parts.filter(|parts| !parts.is_empty()).ok_or_else(|| {
        let problem = match types.is_empty() {
            true => "type signature is empty.".to_owned(),
            false => format!("unsupported type encoding in '{types}'"),
        };
        vm.raise(INVALID_ARGUMENT, format!("+[NSMethodSignature signatureWithObjCTypes:]: {problem}"))
    })
}

/// An encoding does not tell that a struct is packed, nor how wide the types of its bit-fields are.
fn correct_struct_sizes(parts: &mut [Part], compiled: &Signature) {
    for (part, &real) in parts.iter_mut().zip(std::iter::once(&compiled.result).chain(&compiled.parameters)) {
        if let (Kind::Struct(_), Kind::Struct(_)) = (part.kind, real) {
            part.kind = real;
        }
    }
}

fn new_signature(vm: &mut Vm, result: Part, arguments: Vec<Part>) -> Result<Id> {
    let call = vm.intern(&Signature::new(arguments.iter().map(|part| part.kind).collect::<Vec<_>>(), result.kind))?;
    let frame = Rc::new(Frame::new(vm, call));
    let is_of_block = arguments.first().is_some_and(|first| encoding::unqualified(&first.encoding).starts_with("@?"));

    let class = vm.builtin_class("NSMethodSignature")?;
    let Owned(object) = vm.instantiate(class, 0)?;
    vm.memory.set_data(object, Rc::new(MethodTypes { object, result, arguments, is_of_block, frame }))?;
    vm.memory.make_immortal(object);
    Ok(object)
}

fn argument_type(vm: &mut Vm, this: Id, index: usize) -> Result<Address> {
    let types = types_in(vm, this)?;
    match types.arguments.get(index) {
        Some(argument) => vm.c_literal(&argument.encoding),
        None => {
            let (index, last) = (index as i64, types.arguments.len() as i64 - 1);
            let reason =
                format!("-[NSMethodSignature getArgumentTypeAtIndex:]: index ({index}) out of bounds [0, {last}]");
            Err(vm.raise(INVALID_ARGUMENT, reason))
        }
    }
}
