//! Selectors and methods: finding, listing, adding and swizzling them.

use super::encoding;
use super::frame::{RESULT, TARGET};
use super::handles::{
    Handle, checked_selector, class_at, handle_list, handle_or_null, heap_text, literal_or_null, name_at,
};
use crate::diagnostics::Name;
use crate::memory::{Address, ClassId, Id};
use crate::runtime::{Method, MethodId, MethodSource, Origin, Selector};
use crate::vm::{Asker, Result, Vm};

crate::natives! {
    "sel_getName" => |vm: &mut Vm, selector: Selector| match checked_selector(vm, selector)? {
        Some(selector) => Ok(selector.address()),
        None => vm.c_literal(&vm.runtime.selector_name(selector)),
    },
    "sel_registerName" => register_selector,
    "sel_getUid" => register_selector,
    "sel_isMapped" => |vm: &mut Vm, selector: Selector| Ok(vm.runtime.is_selector(selector)),
    "sel_isEqual" => |_: &mut Vm, first: Selector, second: Selector| Ok(first == second),

    "class_getInstanceMethod" => |vm: &mut Vm, class: Id, selector: Selector| find(vm, class_at(vm, class)?, selector),
    "class_getClassMethod" => find_class_method,
    "class_getMethodImplementation" => class_implementation,
    "class_getMethodImplementation_stret" => class_implementation,
    "class_lookupMethod" => class_implementation,
    "class_respondsToSelector" => class_responds,
    "class_respondsToMethod" => class_responds,
    "class_copyMethodList" => copy_list,
    "class_addMethod" => add,
    "class_replaceMethod" => replace,
    "_objc_flush_caches" => |vm: &mut Vm| {
        vm.forget_lookups();
        Ok(())
    },

    "method_getName" => |vm: &mut Vm, method: Address| {
        Ok(MethodId::at(vm, method)?.map_or(Selector(0), |method| vm.runtime[method].selector))
    },
    "method_getImplementation" => |vm: &mut Vm, method: Address| {
        Ok(MethodId::at(vm, method)?.map_or(Address::NULL, |method| vm.runtime[method].imp))
    },
    "method_setImplementation" => |vm: &mut Vm, method: Address, imp: Address| {
        let method = MethodId::at(vm, method)?.filter(|_| !imp.is_null());
        Ok(method.map_or(Address::NULL, |method| vm.set_implementation(method, imp)))
    },
    "method_exchangeImplementations" => exchange,
    "method_getTypeEncoding" => |vm: &mut Vm, method: Address| literal_or_null(vm, types_of(vm, method)?),
    "method_getNumberOfArguments" => |vm: &mut Vm, method: Address| {
        Ok(types_of(vm, method)?.map_or(0, |types| encoding::method_types(&types).skip(1).count() as u32))
    },
    "method_copyReturnType" => |vm: &mut Vm, method: Address| copy_type(vm, method, RESULT),
    "method_copyArgumentType" => |vm: &mut Vm, method: Address, index: u32| copy_type(vm, method, TARGET + index as usize),
    "method_getReturnType" => |vm: &mut Vm, method: Address, buffer: Address, capacity: u64| {
        write_type(vm, method, RESULT, buffer, capacity)
    },
    "method_getArgumentType" => |vm: &mut Vm, method: Address, index: u32, buffer: Address, capacity: u64| {
        write_type(vm, method, TARGET + index as usize, buffer, capacity)
    },
    "method_getDescription" => description,
}

fn register_selector(vm: &mut Vm, name: Address) -> Result<Selector> {
    name_at(vm, name)?.map_or(Ok(Selector(0)), |name| vm.selector(&name))
}

fn find(vm: &mut Vm, class: Option<ClassId>, selector: Selector) -> Result<Address> {
    let Some((class, selector)) = class.zip(checked_selector(vm, selector)?) else { return Ok(Address::NULL) };
    if vm.runtime.selector_name(selector) == DESTRUCTOR {
        add_destructor(vm, class)?;
    }
    let method = vm.find_method(class, selector, Asker::Introspection)?;
    handle_or_null(vm, method)
}

fn find_class_method(vm: &mut Vm, class: Id, selector: Selector) -> Result<Address> {
    let metaclass = |class: ClassId| match vm.runtime[class].is_metaclass {
        true => class,
        false => vm.runtime.metaclass(&vm.memory, class),
    };
    find(vm, class_at(vm, class)?.map(metaclass), selector)
}

/// What a message would call: the method's IMP, or else the forwarder.
pub fn implementation(vm: &mut Vm, class: ClassId, selector: Selector, asker: Asker) -> Result<Address> {
    let Some(selector) = checked_selector(vm, selector)? else { return Ok(Address::NULL) };
    vm.initialize(class)?;
    let imp = vm.find_method(class, selector, asker)?.map(|method| vm.runtime[method].imp);
    imp.filter(|imp| !imp.is_null()).map_or_else(|| vm.library_function("_objc_msgForward"), Ok)
}

fn class_implementation(vm: &mut Vm, class: Id, selector: Selector) -> Result<Address> {
    class_at(vm, class)?.map_or(Ok(Address::NULL), |class| implementation(vm, class, selector, Asker::Class))
}

pub fn class_responds(vm: &mut Vm, class: Id, selector: Selector) -> Result<bool> {
    let Some((class, selector)) = class_at(vm, class)?.zip(checked_selector(vm, selector)?) else { return Ok(false) };
    Ok(vm.find_method(class, selector, Asker::Class)?.is_some())
}

const DESTRUCTOR: &str = ".cxx_destruct";

/// Clang gives a class whose ivars ARC releases this method. The VM needs none, so it is added when someone looks.
fn add_destructor(vm: &mut Vm, class: ClassId) -> Result<()> {
    let selector = vm.selector(DESTRUCTOR)?;
    let is_lacking = vm.runtime[class].origin == Origin::Program && vm.runtime[class].loaded_method(selector).is_none();
    if is_lacking && vm.runtime[class].has_managed_ivars {
        let imp = vm.library_function("_MOBJCDestructIvars")?;
        vm.add_method(Method { class, selector, imp, encoding: "v16@0:8".into(), source: MethodSource::Class })?;
        // It is listed last.
        vm.runtime[class].methods.rotate_right(1);
    }
    Ok(())
}

fn copy_list(vm: &mut Vm, class: Id, count: Address) -> Result<Address> {
    let methods = match class_at(vm, class)? {
        Some(class) => add_destructor(vm, class).and_then(|()| vm.method_list(class))?,
        None => Vec::new(),
    };
    handle_list(vm, methods, count)
}

/// Returns the method that the class has already, if it has one.
fn add_unless_present(
    vm: &mut Vm,
    class: ClassId,
    selector: Selector,
    imp: Address,
    types: Address,
) -> Result<Option<MethodId>> {
    let present = vm.own_method(class, selector)?;
    if present.is_none() {
        let encoding = name_at(vm, types)?.unwrap_or_default();
        vm.add_method(Method { class, selector, imp, encoding, source: MethodSource::Added })?;
    }
    Ok(present)
}

fn add(vm: &mut Vm, class: Id, selector: Selector, imp: Address, types: Address) -> Result<bool> {
    let Some((class, selector)) = class_at(vm, class)?.zip(checked_selector(vm, selector)?) else { return Ok(false) };
    Ok(add_unless_present(vm, class, selector, imp, types)?.is_none())
}

fn replace(vm: &mut Vm, class: Id, selector: Selector, imp: Address, types: Address) -> Result<Address> {
    let Some((class, selector)) = class_at(vm, class)?.zip(checked_selector(vm, selector)?) else {
        return Ok(Address::NULL);
    };
    let present = add_unless_present(vm, class, selector, imp, types)?.filter(|_| !imp.is_null());
    Ok(present.map_or(Address::NULL, |method| vm.set_implementation(method, imp)))
}

fn exchange(vm: &mut Vm, first: Address, second: Address) -> Result<()> {
    if let Some((first, second)) = MethodId::at(vm, first)?.zip(MethodId::at(vm, second)?) {
        let imp = vm.set_implementation(first, vm.runtime[second].imp);
        vm.set_implementation(second, imp);
    }
    Ok(())
}

fn types_of(vm: &Vm, method: Address) -> Result<Option<Name>> {
    Ok(MethodId::at(vm, method)?.map(|method| vm.runtime[method].encoding.clone()))
}

fn copy_type(vm: &mut Vm, method: Address, position: usize) -> Result<Address> {
    let types = types_of(vm, method)?.unwrap_or_default();
    heap_text(vm, encoding::method_types(&types).nth(position))
}

/// Fills `buffer` as `strncpy` would.
fn write_type(vm: &mut Vm, method: Address, position: usize, buffer: Address, capacity: u64) -> Result<()> {
    let types = types_of(vm, method)?.unwrap_or_default();
    let found = encoding::method_types(&types).nth(position).unwrap_or_default();
    if !buffer.is_null() {
        let padded = found.bytes().chain(std::iter::repeat(0));
        vm.memory.bytes_mut(buffer, capacity)?.iter_mut().zip(padded).for_each(|(place, byte)| *place = byte);
    }
    Ok(())
}

fn description(vm: &mut Vm, method: Address) -> Result<Address> {
    let Some(method) = MethodId::at(vm, method)? else { return Ok(Address::NULL) };
    let types = vm.c_literal(&vm.runtime[method].encoding.clone())?;
    vm.literal([vm.runtime[method].selector.0, types.0].map(u64::to_le_bytes).as_flattened())
}
