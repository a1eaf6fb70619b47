//! Reading and writing values by key and by key path.

use smallvec::{SmallVec, smallvec};

use super::accessor::{self, Accessor, Direction, FIRST_ARGUMENT, Route};
use super::key::Key;
use super::notifying::{is_announced, unobserved_class};
use crate::bytecode::{Kind, Storage};
use crate::memory::{Address, ClassId, Id};
use crate::native::numbers::{Number, box_value, builtin_number, new_number, unbox_value};
use crate::native::objc::{name_in, objects, stated_class};
use crate::runtime::{CategoryPropertyId, IvarId};
use crate::vm::{Cmd, INVALID_ARGUMENT, Owned, Result, Vm};

crate::natives! {
    "-[NSObject valueForKey:]" => value_for_key,
    "-[NSObject setValue:forKey:]" => set_value_for_key,
    "-[NSObject valueForKeyPath:]" => value_for_path,
    "-[NSObject setValue:forKeyPath:]" => set_value_for_path,
    "_MOBJCSelectorForKey" => |vm: &mut Vm, pattern: Id, key: Id| {
        let pattern = name_in(vm, pattern)?;
        Key::of(vm, key)?.selector(vm, &pattern)
    },
    "_MOBJCSetValueUnannounced" => |vm: &mut Vm, object: Id, value: Id, string: Id| {
        let (class, key) = (vm.class_of(object)?, Key::of(vm, string)?);
        let class = unobserved_class(vm, class);
        set(vm, object, class, value, key)
    },
    "_MOBJCIsKeptInIvar" => |vm: &mut Vm, object: Id, string: Id| {
        let (class, key) = (vm.class_of(object)?, Key::of(vm, string)?);
        let setter = accessor::find(vm, object, class, key, Direction::Set)?;
        Ok(setter.is_some_and(|setter| matches!(setter.route, Route::Ivar(_) | Route::Stored(_))))
    },
    "_MOBJCStoredValue" => |vm: &mut Vm, object: Id, string: Id| {
        let (class, key) = (vm.class_of(object)?, Key::of(vm, string)?);
        match accessor::find(vm, object, class, key, Direction::Set)?.as_deref() {
            Some(ivar @ Accessor { route: Route::Ivar(_), .. }) => read(vm, object, ivar, key),
            _ => value(vm, object, key),
        }
    },
}

type Words = SmallVec<[u64; 4]>;

/// Sends `-valueForKey:`.
#[inline]
pub fn value(vm: &mut Vm, object: Id, key: Key) -> Result<Owned> {
    vm.send(object, "valueForKey:", (key.string(),))
}

/// Sends `-valueForKeyPath:`.
#[inline]
pub fn value_at(vm: &mut Vm, object: Id, path: Key) -> Result<Owned> {
    vm.send(object, "valueForKeyPath:", (path.string(),))
}

#[inline]
fn required_key(vm: &mut Vm, this: Id, Cmd(method): Cmd, string: Id, verb: &str) -> Result<Key> {
    if string.is_nil() {
        let class = stated_class(vm, this)?;
        let reason = format!("*** {}: attempt to {verb} a value for a nil key", vm.runtime.method_title(class, method));
        return Err(vm.raise(INVALID_ARGUMENT, reason));
    }
    Key::of(vm, string)
}

fn value_for_key(vm: &mut Vm, this: Id, method: Cmd, string: Id) -> Result<Owned> {
    let (class, key) = (vm.class_of(this)?, required_key(vm, this, method, string, "retrieve")?);
    match accessor::find(vm, this, class, key, Direction::Get)? {
        Some(getter) => read(vm, this, &getter, key),
        None => vm.send(this, "valueForUndefinedKey:", (string,)),
    }
}

fn set_value_for_key(vm: &mut Vm, this: Id, method: Cmd, value: Id, string: Id) -> Result<()> {
    let (class, key) = (vm.class_of(this)?, required_key(vm, this, method, string, "set")?);
    set(vm, this, class, value, key)
}

fn value_for_path(vm: &mut Vm, this: Id, path: Id) -> Result<Owned> {
    let (first, Some(rest)) = Key::of(vm, path)?.split(vm)? else { return vm.send(this, "valueForKey:", (path,)) };
    let Owned(next) = value(vm, this, first)?;
    vm.consuming(next, |vm| value_at(vm, next, rest))
}

fn set_value_for_path(vm: &mut Vm, this: Id, new: Id, path: Id) -> Result<()> {
    let (first, Some(rest)) = Key::of(vm, path)?.split(vm)? else {
        return vm.send(this, "setValue:forKey:", (new, path));
    };
    let (Owned(next), rest) = (value(vm, this, first)?, rest.string());
    vm.consuming(next, |vm| vm.send(next, "setValue:forKeyPath:", (new, rest)))
}

#[inline]
fn boxed(vm: &mut Vm, accessor: &Accessor, words: &[u64]) -> Result<Owned> {
    match accessor.kind {
        Kind::Void => Ok(Owned(Id::NIL)),
        Kind::Scalar(scalar) => new_number(vm, Number::from_bits(scalar, words[0])),
        _ => box_value(vm, &accessor.encoding, words),
    }
}

#[inline]
fn unboxed(vm: &mut Vm, accessor: &Accessor, value: Id) -> Result<Words> {
    let mut words = match (accessor.kind, builtin_number(&vm.memory, value)) {
        (Kind::Object, _) => smallvec![value.0],
        (Kind::Scalar(scalar), Some(number)) => smallvec![number.to_bits(scalar)],
        _ => Words::from_vec(unbox_value(vm, value, &accessor.encoding)?),
    };
    words.resize(accessor.kind.slots(), 0);
    Ok(words)
}

fn ivar_address(vm: &Vm, object: Id, ivar: IvarId) -> Address {
    object.address().plus(vm.runtime[ivar].offset.into())
}

fn read_ivar(vm: &Vm, object: Id, ivar: IvarId, kind: Kind) -> Result<Words> {
    let (address, size) = (ivar_address(vm, object, ivar), kind.size().into());
    // An ivar that the program added may claim any size, so it is checked before room is made for it.
    vm.memory.bytes(address, size)?;
    let mut words: Words = smallvec![0; kind.slots()];
    vm.memory.read_words(address, size, &mut words)?;
    if let Kind::Scalar(scalar) = kind {
        words[0] = scalar.wrap(words[0]);
    }
    Ok(words)
}

#[inline]
fn read(vm: &mut Vm, object: Id, getter: &Accessor, key: Key) -> Result<Owned> {
    match getter.route {
        Route::Method { selector, imp, call } => {
            let mut window = Vm::window_for(call);
            (window[0], window[1]) = (object.0, selector.0);
            vm.call_window(imp, call, &mut window)?;
            if getter.kind == Kind::Object { Ok(Owned(Id(window[0]))) } else { boxed(vm, getter, &window) }
        }
        Route::Ivar(ivar) if getter.kind == Kind::Object => {
            objects::get_ivar(vm, object, Some(ivar)).and_then(|held| vm.retain(held)).map(Owned)
        }
        Route::Ivar(ivar) => read_ivar(vm, object, ivar, getter.kind).and_then(|words| boxed(vm, getter, &words)),
        Route::Stored(_) => value(vm, object, key),
        Route::Collection(proxy) => {
            let class = vm.builtin_class_object(proxy)?;
            vm.send(class, "collectionForKey:ofObject:", (key.string(), object))
        }
    }
}

#[inline]
fn set(vm: &mut Vm, object: Id, class: ClassId, value: Id, key: Key) -> Result<()> {
    let Some(setter) = accessor::find(vm, object, class, key, Direction::Set)? else {
        return vm.send(object, "setValue:forUndefinedKey:", (value, key.string()));
    };
    if value.is_nil() && setter.kind != Kind::Object {
        return vm.send(object, "setNilValueForKey:", (key.string(),));
    }
    let words = unboxed(vm, &setter, value)?;
    // No setter announces a direct write, so that is done here.
    if matches!(setter.route, Route::Method { .. }) || !is_announced(vm, class, key) {
        return write(vm, object, &setter, &words);
    }
    let string = key.string();
    vm.send::<(), _>(object, "willChangeValueForKey:", (string,))?;
    write(vm, object, &setter, &words)?;
    vm.send(object, "didChangeValueForKey:", (string,))
}

#[inline]
fn write(vm: &mut Vm, object: Id, setter: &Accessor, words: &[u64]) -> Result<()> {
    match setter.route {
        Route::Method { selector, imp, call } => {
            let mut window = Vm::window_for(call);
            (window[0], window[1]) = (object.0, selector.0);
            window[FIRST_ARGUMENT..][..words.len()].copy_from_slice(words);
            vm.call_window(imp, call, &mut window)
        }
        Route::Ivar(ivar) if setter.kind == Kind::Object => {
            objects::set_ivar(vm, object, Some(ivar), Id(words[0]), Storage::Strong)
        }
        Route::Ivar(ivar) => {
            Ok(vm.memory.write_words(ivar_address(vm, object, ivar), setter.kind.size().into(), words)?)
        }
        Route::Stored(property) => store(vm, object, property, words),
        Route::Collection(_) => Ok(()),
    }
}

fn store(vm: &mut Vm, object: Id, property: CategoryPropertyId, words: &[u64]) -> Result<()> {
    if vm.runtime[property].declaration.storage != Storage::Copy {
        return vm.set_stored_value(object, property, Some(words));
    }
    let Owned(copy) = vm.send(Id(words[0]), "copy", ())?;
    vm.consuming(copy, |vm| vm.set_stored_value(object, property, Some(&[copy.0])))
}
