//! NSMethodSignature: a method's type string, read once and shared.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::encoding;
use super::handles::{name_at, wrong_object};
use crate::bytecode::{Kind, Signature};
use crate::diagnostics::Name;
use crate::memory::{Address, HostData, Id};
use crate::vm::{Owned, Result, SignatureId, Vm};

/// The registers that Apple's arm64 frame always has room for, in bytes.
const REGISTER_AREA: u64 = 224;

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
        Ok(REGISTER_AREA + sizes.skip(8).sum::<u64>())
    },
    "-[NSMethodSignature isOneway]" => |vm: &mut Vm, this: Id| Ok(types_in(vm, this)?.result.encoding.starts_with('V')),
}

/// An argument or a result.
pub struct Part {
    pub encoding: Name,
    pub kind: Kind,
}

impl Part {
    pub fn is_block(&self) -> bool {
        encoding::unqualified(&self.encoding).starts_with("@?")
    }

    pub fn is_c_string(&self) -> bool {
        encoding::unqualified(&self.encoding) == "*"
    }
}

pub struct MethodTypes {
    /// The immortal `NSMethodSignature`.
    pub object: Id,
    pub result: Part,
    pub arguments: Vec<Part>,
    /// A call with exactly these types.
    pub call: SignatureId,
}

impl HostData for Rc<MethodTypes> {}

#[derive(Default)]
struct Known(FxHashMap<Name, Id>);

#[inline]
pub fn types_in(vm: &Vm, signature: Id) -> Result<Rc<MethodTypes>> {
    vm.memory.data::<Rc<MethodTypes>>(signature).cloned().ok_or_else(|| wrong_object(vm, signature, "method signature"))
}

/// The one signature of this type string.
#[inline]
pub fn with_types(vm: &mut Vm, types: &Name) -> Result<Id> {
    match vm.state::<Known>().0.get(types) {
        Some(&known) => Ok(known),
        None => new_signature(vm, types),
    }
}

#[cold]
fn new_signature(vm: &mut Vm, types: &Name) -> Result<Id> {
    let part = |text: &str| Some(Part { encoding: text.into(), kind: encoding::parameter_kind(text)? });
    let parts: Option<Vec<_>> = encoding::method_types(types).map(part).collect();
    let Some(mut arguments) = parts.filter(|parts| !parts.is_empty()) else {
        let problem = match types.is_empty() {
            true => "type signature is empty.".to_owned(),
            false => format!("unsupported type encoding in '{types}'"),
        };
        let reason = format!("+[NSMethodSignature signatureWithObjCTypes:]: {problem}");
        return Err(vm.raise("NSInvalidArgumentException", reason));
    };
    let result = arguments.remove(0);
    let call = vm.intern(&Signature::new(arguments.iter().map(|part| part.kind).collect::<Vec<_>>(), result.kind))?;
    vm.memory.reserve((size_of::<MethodTypes>() + size_of_val(&*arguments) + types.len()) as u64)?;

    let class = vm.builtin_class("NSMethodSignature")?;
    let Owned(object) = vm.instantiate(class, 0)?;
    vm.memory.set_data(object, Rc::new(MethodTypes { object, result, arguments, call }))?;
    vm.memory.make_immortal(object);
    vm.state::<Known>().0.insert(types.clone(), object);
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
            Err(vm.raise("NSInvalidArgumentException", reason))
        }
    }
}
