//! The root classes' methods about messages: asking after them, performing them and refusing them.

use rustc_hash::FxHashMap;

use super::handles::{checked_selector, required_class};
use super::root::stated_class;
use super::{method_signature, methods, protocols};
use crate::bytecode::{Kind, Signature};
use crate::memory::{Address, ClassId, Id};
use crate::runtime::Selector;
use crate::vm::{Asker, Result, SignatureId, Vm};

crate::natives! {
    "objc_setForwardHandler" => |vm: &mut Vm, handler: Address| {
        vm.set_forward_handler(handler);
        Ok(())
    },

    "-[NSObject respondsToSelector:]" => responds,
    "+[NSObject instancesRespondToSelector:]" => methods::class_responds,
    "-[NSObject methodForSelector:]" => method_for,
    "+[NSObject instanceMethodForSelector:]" => instance_method_for,
    "-[NSObject performSelector:]" => perform,
    "-[NSObject performSelector:withObject:]" => perform_with_one,
    "-[NSObject performSelector:withObject:withObject:]" => perform_with_two,
    "+[NSObject resolveClassMethod:]" => |_: &mut Vm| Ok(false),
    "+[NSObject resolveInstanceMethod:]" => |_: &mut Vm| Ok(false),
    "-[NSObject forwardingTargetForSelector:]" => |_: &mut Vm| Ok(Id::NIL),
    "+[NSObject forwardingTargetForSelector:]" => |_: &mut Vm| Ok(Id::NIL),
    "-[NSObject methodSignatureForSelector:]" => signature_for,
    "+[NSObject methodSignatureForSelector:]" => signature_for,
    "+[NSObject instanceMethodSignatureForSelector:]" => instance_signature_for,
    "-[NSObject doesNotRecognizeSelector:]" => refuse,
    "+[NSObject doesNotRecognizeSelector:]" => refuse,

    "+[NSProxy respondsToSelector:]" => responds,
    "+[NSProxy instancesRespondToSelector:]" => methods::class_responds,
    "+[NSProxy instanceMethodForSelector:]" => instance_method_for,
    "-[NSProxy performSelector:]" => perform,
    "-[NSProxy performSelector:withObject:]" => perform_with_one,
    "-[NSProxy performSelector:withObject:withObject:]" => perform_with_two,
    "+[NSProxy resolveClassMethod:]" => |_: &mut Vm| Ok(false),
    "+[NSProxy resolveInstanceMethod:]" => |_: &mut Vm| Ok(false),
    "+[NSProxy methodSignatureForSelector:]" => signature_for,
    "+[NSProxy instanceMethodSignatureForSelector:]" => instance_signature_for,
    "+[NSProxy doesNotRecognizeSelector:]" => refuse,
}

fn refuse(vm: &mut Vm, this: Id, selector: Selector) -> Result<()> {
    Err(vm.unrecognized_selector(this, selector))
}

fn responds(vm: &mut Vm, this: Id, selector: Selector) -> Result<bool> {
    let Some(selector) = checked_selector(vm, selector)? else { return Ok(false) };
    let class = stated_class(vm, this)?;
    vm.responds(this, class, selector)
}

/// `selector`, unless it is NULL, which `receiver` is asked to refuse.
#[inline]
fn required_selector(vm: &mut Vm, receiver: Id, selector: Selector) -> Result<Selector> {
    if selector.0 == 0 {
        vm.send::<(), _>(receiver, "doesNotRecognizeSelector:", (selector,))?;
    }
    Ok(selector)
}

fn method_for(vm: &mut Vm, this: Id, selector: Selector) -> Result<Address> {
    let (class, selector) = (vm.class_of(this)?, required_selector(vm, this, selector)?);
    methods::implementation(vm, class, selector, Asker::Receiver(this))
}

fn instance_method_for(vm: &mut Vm, class: Id, selector: Selector) -> Result<Address> {
    let selector = required_selector(vm, class, selector)?;
    methods::implementation(vm, required_class(vm, class)?, selector, Asker::Class)
}

/// By the number of arguments.
#[derive(Default)]
struct PerformSignatures([Option<SignatureId>; 3]);

/// Sends as an uncast `objc_msgSend` does, so that the method may return anything.
#[inline]
fn perform_with(vm: &mut Vm, this: Id, selector: Selector, objects: &[u64]) -> Result<Id> {
    let signature = match vm.state::<PerformSignatures>().0[objects.len()] {
        Some(known) => known,
        None => {
            let parameters = &[Kind::Object, Kind::Pointer, Kind::Object, Kind::Object][..2 + objects.len()];
            let new = vm.intern(&Signature { variadic: true, ..Signature::new(parameters, Kind::Object) })?;
            *vm.state::<PerformSignatures>().0[objects.len()].insert(new)
        }
    };
    let mut window = Vm::window_for(signature);
    (window[0], window[1]) = (this.0, required_selector(vm, this, selector)?.0);
    window[2..][..objects.len()].copy_from_slice(objects);
    if !this.is_nil() {
        vm.send_window(signature, &mut window)?;
    }
    Ok(Id(window[0]))
}

fn perform(vm: &mut Vm, this: Id, selector: Selector) -> Result<Id> {
    perform_with(vm, this, selector, &[])
}

fn perform_with_one(vm: &mut Vm, this: Id, selector: Selector, object: Id) -> Result<Id> {
    perform_with(vm, this, selector, &[object.0])
}

fn perform_with_two(vm: &mut Vm, this: Id, selector: Selector, first: Id, second: Id) -> Result<Id> {
    perform_with(vm, this, selector, &[first.0, second.0])
}

fn signature_for(vm: &mut Vm, this: Id, selector: Selector) -> Result<Id> {
    let class = vm.class_of(this)?;
    find_signature(vm, class, selector, Asker::Receiver(this))
}

fn instance_signature_for(vm: &mut Vm, class: Id, selector: Selector) -> Result<Id> {
    find_signature(vm, required_class(vm, class)?, selector, Asker::Class)
}

/// The signatures of the methods that have been asked about, with the method epoch of the time.
/// A proxy asks at each message.
#[derive(Default)]
struct FoundSignatures(FxHashMap<(ClassId, Selector), (u32, Id)>);

#[inline]
fn find_signature(vm: &mut Vm, class: ClassId, selector: Selector, asker: Asker) -> Result<Id> {
    let now = vm.method_epoch();
    match vm.state::<FoundSignatures>().0.get(&(class, selector)) {
        Some(&(epoch, known)) if epoch == now => Ok(known),
        _ => search_for_signature(vm, class, selector, asker),
    }
}

/// A method that an adopted protocol lists has a signature even where it is not implemented.
fn search_for_signature(vm: &mut Vm, class: ClassId, selector: Selector, asker: Asker) -> Result<Id> {
    let Some(selector) = checked_selector(vm, selector)? else { return Ok(Id::NIL) };
    if vm.runtime.category_property(class, selector).is_some() {
        // A protocol's signature would pass for a wish to forward the accessor, and keep it from being synthesised.
        let method = vm.find_method(class, selector, asker)?;
        return method.map_or(Ok(Id::NIL), |method| method_signature::of_method(vm, method));
    }
    if let Some(method) = vm.find_method(class, selector, Asker::Introspection)? {
        let found = (vm.method_epoch(), method_signature::of_method(vm, method)?);
        vm.state::<FoundSignatures>().0.insert((class, selector), found);
        return Ok(found.1);
    }
    let promised = protocols::promised_types(vm, class, selector)?.filter(|types| !types.is_empty());
    promised.map_or(Ok(Id::NIL), |types| method_signature::with_types(vm, &types))
}
