//! Who points at whom.

use crate::bytecode::Storage;
use crate::diagnostics::Name;
use crate::memory::{Address, ClassId, Hold, Id};
use crate::runtime::{Origin, Selector};
use crate::vm::Vm;

/// How an object holds another.
#[derive(Clone, Debug)]
pub enum Link {
    Ivar(Name),
    Capture(Name),
    Element,
    Association(Option<Name>),
}

/// The references that `object` is known to own.
pub fn owned(vm: &Vm, object: Id, class: ClassId) -> Vec<(Id, Link)> {
    let (runtime, extra) = (&vm.runtime, vm.memory.extra(object));
    let named = if runtime[class].origin == Origin::Hidden { Link::Capture } else { Link::Ivar };
    let mut held: Vec<_> = (runtime[class].strong_fields.iter())
        .filter_map(|field| {
            Some((Id(vm.memory.word(object.address().plus(field.offset.into())).ok()?), named(field.name.clone())))
        })
        .collect();
    if let Some(data) = vm.memory.host_data(object) {
        data.visit(&mut |element, hold| held.extend((hold == Hold::Strong).then_some((element, Link::Element))));
    }
    if !extra.side.is_empty() {
        for property in runtime.category_properties(class).map(|id| &runtime[id]) {
            let slots = property.strong_words().into_iter().filter_map(|word| Some(property.first_slot()? + word));
            let words = slots.filter_map(|slot| extra.side.get(slot as usize));
            held.extend(words.map(|word| (Id(word.bits), Link::Ivar(property.declaration.name.clone()))));
        }
    }
    for (key, association) in extra.associations().filter(|(_, association)| association.is_strong) {
        let key = Some(Selector(key)).filter(|&key| runtime.is_selector(key));
        held.push((association.value, Link::Association(key.map(|key| runtime.selector_name(key)))));
    }
    held.retain(|(object, _)| vm.memory.class_of(*object).is_some());
    held
}

/// The other words of `object` that could be pointers: C pointers, and the ivars of manual code.
pub fn unaccounted(vm: &Vm, object: Id, class: ClassId) -> Vec<(Address, Link)> {
    let runtime = &vm.runtime;
    let ivars = || runtime.ancestry(class).flat_map(|class| runtime[class].ivars.values()).map(|&ivar| &runtime[ivar]);
    let words = (0_u32..).step_by(8).zip(vm.memory.words(object.address())).skip(1);
    let pointers = words.filter(|&(_, word)| vm.memory.allocation_around(Address(word)).is_some());
    let unowned =
        pointers.filter(|&(offset, _)| runtime[class].strong_fields.iter().all(|field| field.offset != offset));
    let links = unowned.filter_map(|(offset, word)| {
        match ivars().filter(|ivar| ivar.offset <= offset).max_by_key(|ivar| ivar.offset) {
            Some(ivar) if ivar.definition.storage == Storage::Weak => None,
            Some(ivar) => Some((Address(word), Link::Ivar(ivar.definition.name.clone()))),
            None => Some((Address(word), Link::Element)),
        }
    });
    links.collect()
}
