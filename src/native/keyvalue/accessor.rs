//! Apple's search for the way to read or write a key, remembered until some method changes.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::key::Key;
use super::notifying::unobserved_class;
use crate::bytecode::{Kind, Ownership, Signature};
use crate::diagnostics::Name;
use crate::memory::{Address, ClassId, Id};
use crate::native::objc::{are_interchangeable, encoding, ivars};
use crate::runtime::{CategoryPropertyId, IvarId, MethodId, Selector};
use crate::vm::{Asker, Result, SignatureId, Vm};

/// A method's own arguments come after `self` and `_cmd`.
pub const FIRST_ARGUMENT: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Direction {
    Get,
    Set,
}

#[derive(Clone, Copy)]
pub enum Route {
    Method {
        selector: Selector,
        imp: Address,
        call: SignatureId,
    },
    Ivar(IvarId),
    /// The storage of a synthesised category property that has no setter.
    Stored(CategoryPropertyId),
    /// `countOfKey` and its kin, behind an instance of this proxy class.
    Collection(&'static str),
}

pub struct Accessor {
    pub route: Route,
    pub encoding: Name,
    pub kind: Kind,
}

/// What was found, with the method epoch of the search.
type Finding = (u32, Option<Rc<Accessor>>);

#[derive(Default)]
struct Findings(FxHashMap<(ClassId, Key, Direction), Finding>);

/// How `object`, seen as an instance of `class`, reads or writes `key`. `None` for an undefined key.
#[inline]
pub fn find(vm: &mut Vm, object: Id, class: ClassId, key: Key, direction: Direction) -> Result<Option<Rc<Accessor>>> {
    let now = vm.method_epoch();
    match vm.state::<Findings>().0.get(&(class, key, direction)) {
        Some((epoch, found)) if *epoch == now => Ok(found.clone()),
        _ => search(vm, object, class, key, direction),
    }
}

#[cold]
fn search(vm: &mut Vm, object: Id, class: ClassId, key: Key, direction: Direction) -> Result<Option<Rc<Accessor>>> {
    let search = Search { object, class, name: key.name(vm)?, capitalized: key.capitalized(vm)? };
    let mut found = if direction == Direction::Get { search.getter(vm)? } else { search.setter(vm)? };
    if found.is_none() {
        found = search.ivar(vm)?;
    }
    let finding = (vm.method_epoch(), found.map(Rc::new));
    vm.state::<Findings>().0.insert((class, key, direction), finding.clone());
    Ok(finding.1)
}

/// A Mac boxes no pointer or selector.
fn can_be_boxed(accessor: &Accessor) -> bool {
    accessor.kind != Kind::Pointer
}

struct Search {
    object: Id,
    class: ClassId,
    name: Name,
    capitalized: String,
}

impl Search {
    fn getter(&self, vm: &mut Vm) -> Result<Option<Accessor>> {
        let (name, key) = (&self.name, &self.capitalized);
        let names =
            [format!("get{key}"), name.to_string(), format!("is{key}"), format!("_get{key}"), format!("_{name}")];
        if let Some(found) = self.first_method(vm, &names, Direction::Get)? {
            return Ok(Some(found));
        }
        if let Some(property) = vm.synthesized_property_named(self.object, name)? {
            return self.method(vm, vm.runtime[property].getter, Direction::Get);
        }
        let proxy = self.collection_proxy(vm)?;
        Ok(proxy.map(|proxy| Accessor { route: Route::Collection(proxy), encoding: "@".into(), kind: Kind::Object }))
    }

    /// The class of the collection that `countOfKey` and its kin make up, if the object has them.
    fn collection_proxy(&self, vm: &mut Vm) -> Result<Option<&'static str>> {
        let (name, key) = (&self.name, &self.capitalized);
        let mut has = |method: String| self.has_method(vm, &method);
        Ok(if !has(format!("countOf{key}"))? {
            None
        } else if has(format!("objectIn{key}AtIndex:"))? || has(format!("{name}AtIndexes:"))? {
            Some("NSKeyValueArray")
        } else if has(format!("enumeratorOf{key}"))? && has(format!("memberOf{key}:"))? {
            Some("NSKeyValueSet")
        } else {
            None
        })
    }

    fn setter(&self, vm: &mut Vm) -> Result<Option<Accessor>> {
        let key = &self.capitalized;
        let names = [format!("set{key}:"), format!("_set{key}:"), format!("setIs{key}:")];
        if let Some(found) = self.first_method(vm, &names, Direction::Set)? {
            return Ok(Some(found));
        }
        let Some(id) = vm.synthesized_property_named(self.object, &self.name)? else { return Ok(None) };
        let property = &vm.runtime[id];
        let (encoding, kind) = (property.declaration.encoding.clone(), property.declaration.kind);
        match property.setter {
            Some(setter) => self.method(vm, setter, Direction::Set),
            None => Ok(Some(Accessor { route: Route::Stored(id), encoding, kind })),
        }
    }

    fn ivar(&self, vm: &mut Vm) -> Result<Option<Accessor>> {
        let (name, key) = (&self.name, &self.capitalized);
        if !vm.send(vm.runtime[self.class].object, "accessInstanceVariablesDirectly", ())? {
            return Ok(None);
        }
        let names = [format!("_{name}"), format!("_is{key}"), name.to_string(), format!("is{key}")];
        let found = names.iter().find_map(|name| ivars::find(vm, self.class, name)).and_then(|ivar| {
            let encoding = vm.runtime[ivar].definition.encoding.clone();
            Some(Accessor { route: Route::Ivar(ivar), kind: encoding::layout(&encoding)?.kind, encoding })
        });
        Ok(found.filter(can_be_boxed))
    }

    fn has_method(&self, vm: &mut Vm, name: &str) -> Result<bool> {
        let selector = vm.selector(name)?;
        Ok(vm.find_method(self.class, selector, Asker::Receiver(self.object))?.is_some())
    }

    fn first_method(&self, vm: &mut Vm, names: &[String], direction: Direction) -> Result<Option<Accessor>> {
        let find =
            |name: &String| vm.selector(name).and_then(|selector| self.method(vm, selector, direction)).transpose();
        names.iter().find_map(find).transpose()
    }

    fn method(&self, vm: &mut Vm, selector: Selector, direction: Direction) -> Result<Option<Accessor>> {
        let Some(method) = vm.find_method(self.class, selector, Asker::Receiver(self.object))? else { return Ok(None) };
        // A notifying setter takes whatever it is given, so the types are those of the one that it wraps.
        let unobserved = unobserved_class(vm, self.class);
        let model = vm.find_method(unobserved, selector, Asker::Receiver(self.object))?.unwrap_or(method);
        let (encoding, kind) = value_type(vm, model, direction)?;

        let mut signature = Signature::new([Kind::Object, Kind::Pointer], Kind::Void);
        match direction {
            Direction::Get => signature.result = kind,
            Direction::Set => signature.parameters.push(kind),
        }
        if signature.result == Kind::Object {
            let is_retained = Ownership::is_retained_by_name(&vm.runtime.selector_name(selector));
            signature.ownership = if is_retained { Ownership::Retained } else { Ownership::Owned };
        }
        let route = Route::Method { selector, imp: vm.runtime[method].imp, call: vm.intern(&signature)? };
        let accessor = Accessor { route, encoding, kind };
        Ok(Some(accessor).filter(|accessor| can_be_boxed(accessor) || vm.runtime[model].is_synthesized()))
    }
}

/// The type that an accessor was registered with, unless its code plainly takes or gives another.
fn value_type(vm: &mut Vm, method: MethodId, direction: Direction) -> Result<(Name, Kind)> {
    let signature = vm.signature_of(vm.runtime[method].imp)?;
    let mut types = encoding::method_types(&vm.runtime[method].encoding);
    let (registered, compiled) = match direction {
        Direction::Get => (types.next(), signature.map(|signature| signature.result)),
        Direction::Set => (
            types.nth(1 + FIRST_ARGUMENT),
            signature.and_then(|signature| signature.parameters.get(FIRST_ARGUMENT).copied()),
        ),
    };
    let registered = registered.and_then(|text| Some((Name::new(text), encoding::parameter_kind(text)?)));
    let agrees = |registered: Kind, compiled: Kind| {
        are_interchangeable(registered, compiled)
            && (registered != Kind::Object || compiled.size() == Kind::Object.size())
    };
    Ok(match (registered.filter(|(_, kind)| *kind != Kind::Void), compiled) {
        (Some((_, kind)), Some(compiled)) if !agrees(kind, compiled) => (encoding::of_kind(compiled).into(), compiled),
        (Some(registered), _) => registered,
        (None, Some(compiled)) if compiled != Kind::Pointer => (encoding::of_kind(compiled).into(), compiled),
        (None, _) => ("@".into(), Kind::Object),
    })
}
