//! Class clusters: public abstract classes, whose instances belong to private concrete ones.
//!
//! Every way to make a collection ends here with a list of objects. A concrete instance is filled
//! directly; a program's subclass gets the list through its designated initialiser.

use super::keys::Probe;
use super::known_keys::draft_of_literal;
use super::misuse::{INVALID_ARGUMENT, Message};
use super::storage::{with, write_objects};
use crate::memory::{ClassId, HostData, Id};
use crate::runtime::{List, Table};
use crate::vm::{Frequent, Literal, Owned, Result, Vm};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mutability {
    Immutable,
    Mutable,
}

/// A placeholder keeps what it is to become.
impl HostData for Mutability {}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cluster {
    Arrays,
    Sets,
    /// Their list of objects has all the values, then all the keys.
    Dictionaries,
}

/// The object that gets a collection's storage. A new one shares its allocation.
#[derive(Clone, Copy)]
enum Home {
    New(Mutability),
    Allocated(Id, Mutability),
}

impl Home {
    fn mutability(self) -> Mutability {
        let (Self::New(mutability) | Self::Allocated(_, mutability)) = self;
        mutability
    }
}

/// None of `objects` is nil.
pub fn literal(vm: &mut Vm, literal: Literal, objects: &[Id]) -> Result<Owned> {
    match literal {
        Literal::Array => Cluster::Arrays.fill(vm, Home::New(Mutability::Immutable), objects),
        Literal::Dictionary => Cluster::Dictionaries.fill(vm, Home::New(Mutability::Immutable), objects),
    }
}

impl Cluster {
    #[inline(always)]
    fn public_class(self, mutability: Mutability) -> &'static str {
        [["NSArray", "NSMutableArray"], ["NSSet", "NSMutableSet"], ["NSDictionary", "NSMutableDictionary"]]
            [self as usize][mutability as usize]
    }

    #[inline(always)]
    fn concrete_class(self, mutability: Mutability) -> Frequent {
        use Frequent::*;
        [[ArrayI, ArrayM], [SetI, SetM], [DictionaryI, DictionaryM]][self as usize][mutability as usize]
    }

    fn placeholder_class(self) -> &'static str {
        ["__NSPlaceholderArray", "__NSPlaceholderSet", "__NSPlaceholderDictionary"][self as usize]
    }

    fn designated_initializer(self) -> &'static str {
        if self == Self::Dictionaries { "initWithObjects:forKeys:count:" } else { "initWithObjects:count:" }
    }

    #[inline(always)]
    pub fn instantiate(self, vm: &mut Vm, mutability: Mutability, storage: impl HostData) -> Result<Owned> {
        self.house(vm, Home::New(mutability), storage.heap_bytes(), || storage, |_| {})
    }

    /// `None` for a program's own subclass.
    #[inline(always)]
    fn mutability_of(self, vm: &mut Vm, class: ClassId) -> Result<Option<Mutability>> {
        for mutability in [Mutability::Mutable, Mutability::Immutable] {
            if vm.builtin_class(self.public_class(mutability))? == class
                || vm.builtin_class(self.concrete_class(mutability).name())? == class
            {
                return Ok(Some(mutability));
            }
        }
        Ok(None)
    }

    /// Like `mutability_of`, for the receiver of a factory method.
    #[inline(always)]
    fn product_of(self, vm: &mut Vm, class: Id) -> Result<Option<Mutability>> {
        let Some(class) = vm.as_class(class) else { return Ok(None) };
        self.mutability_of(vm, class)
    }

    /// What a factory method sent to `class` does.
    #[inline(always)]
    pub fn make(self, vm: &mut Vm, class: Id, objects: &[Id]) -> Result<Owned> {
        match self.product_of(vm, class)? {
            Some(mutability) => self.build(vm, mutability, objects),
            None => {
                let Owned(instance) = vm.send(class, "alloc", ())?;
                self.initialize_subclass(vm, instance, objects)
            }
        }
    }

    /// A concrete instance that holds `objects`.
    #[inline(always)]
    pub fn build(self, vm: &mut Vm, mutability: Mutability, objects: &[Id]) -> Result<Owned> {
        if objects.contains(&Id::NIL) {
            return self.pass_to_placeholder(vm, mutability, objects);
        }
        self.fill(vm, Home::New(mutability), objects)
    }

    /// Programs replace the initialiser of Apple's placeholder class, in order to filter out nil.
    #[cold]
    fn pass_to_placeholder(self, vm: &mut Vm, mutability: Mutability, objects: &[Id]) -> Result<Owned> {
        let Owned(placeholder) = vm.new_builtin(self.placeholder_class(), mutability)?;
        self.initialize_subclass(vm, placeholder, objects)
    }

    /// What the placeholder's own initialiser does.
    pub fn replace_placeholder(self, vm: &mut Vm, placeholder: Id, objects: &[Id]) -> Result<Owned> {
        let mutability = vm.memory.data(placeholder).copied().unwrap_or(Mutability::Immutable);
        vm.release(placeholder)?;
        self.check(vm, objects).and_then(|()| self.build(vm, mutability, objects))
    }

    /// What a convenience initialiser does.
    pub fn initialize(self, vm: &mut Vm, instance: Id, objects: &[Id]) -> Result<Owned> {
        match self.make_concrete(vm, instance)? {
            Some(mutability) if objects.contains(&Id::NIL) => {
                vm.release(instance).and_then(|()| self.pass_to_placeholder(vm, mutability, objects))
            }
            Some(mutability) => self.fill(vm, Home::Allocated(instance, mutability), objects),
            None => self.initialize_subclass(vm, instance, objects),
        }
    }

    /// What `-init` does.
    #[inline(always)]
    pub fn initialize_empty(self, vm: &mut Vm, instance: Id) -> Result<Owned> {
        self.make_concrete(vm, instance)?
            .map_or(Ok(Owned(instance)), |mutability| self.fill(vm, Home::Allocated(instance, mutability), &[]))
    }

    /// What the designated initialiser does. A mutable subclass is filled through its primitives.
    pub fn initialize_designated(self, vm: &mut Vm, instance: Id, objects: &[Id]) -> Result<Owned> {
        if self.make_concrete(vm, instance)?.is_some() {
            return self.initialize(vm, instance, objects);
        }
        self.check(vm, objects)?;
        let mutable = vm.builtin_class(self.public_class(Mutability::Mutable))?;
        if !vm.is_kind_of(instance, mutable)? {
            let message = Message(instance, vm.selector(self.designated_initializer())?);
            return if objects.is_empty() { Ok(Owned(instance)) } else { Err(message.missing_primitive(vm)) };
        }
        let (values, keys) = self.columns(objects);
        let Owned(instance) = vm.send(instance, "initWithCapacity:", (values.len(),))?;
        for (index, &value) in values.iter().enumerate() {
            match keys.get(index) {
                Some(&key) => vm.send::<(), _>(instance, "setObject:forKey:", (value, key))?,
                None => vm.send(instance, "addObject:", (value,))?,
            }
        }
        Ok(Owned(instance))
    }

    fn initialize_subclass(self, vm: &mut Vm, instance: Id, objects: &[Id]) -> Result<Owned> {
        let (count, selector) = (self.columns(objects).0.len() as u64, self.designated_initializer());
        vm.with_local(size_of_val(objects) as u64, |vm, buffer| {
            write_objects(vm, buffer, objects)?;
            match self {
                Self::Dictionaries => vm.send(instance, selector, (buffer, buffer.plus(8 * count), count)),
                _ => vm.send(instance, selector, (buffer, count)),
            }
        })
    }

    /// Gives what `+alloc` made its concrete class. `None` for a subclass, which has its own storage.
    #[inline(always)]
    fn make_concrete(self, vm: &mut Vm, instance: Id) -> Result<Option<Mutability>> {
        let class = vm.class_of(instance)?;
        let Some(mutability) = self.mutability_of(vm, class)? else { return Ok(None) };
        let concrete = vm.builtin_class(self.concrete_class(mutability).name())?;
        vm.expect_data(class);
        vm.set_class(instance, concrete).map(|()| Some(mutability))
    }

    /// The values and the keys, of which only a dictionary has any.
    fn columns(self, objects: &[Id]) -> (&[Id], &[Id]) {
        objects.split_at(if self == Self::Dictionaries { objects.len() / 2 } else { objects.len() })
    }

    fn check(self, vm: &mut Vm, objects: &[Id]) -> Result<()> {
        let Some(position) = objects.iter().position(|object| object.is_nil()) else { return Ok(()) };
        let index = position % self.columns(objects).0.len().max(1);
        let method = format!("-[{} {}]", self.placeholder_class(), self.designated_initializer());
        Err(vm.raise(INVALID_ARGUMENT, format!("*** {method}: attempt to insert nil object from objects[{index}]")))
    }

    /// The storage will have about `heap_bytes`.
    #[inline(always)]
    fn house<T: HostData>(
        self,
        vm: &mut Vm,
        home: Home,
        heap_bytes: usize,
        make: impl FnOnce() -> T,
        fill: impl FnOnce(&mut T),
    ) -> Result<Owned> {
        if heap_bytes > 0 {
            vm.memory.charge(heap_bytes as u64)?;
        }
        match home {
            Home::New(mutability) => vm.new_frequent(self.concrete_class(mutability), make, fill),
            Home::Allocated(instance, _) => {
                vm.memory.set_data(instance, make())?;
                with(vm, instance, fill).map(|()| Owned(instance))
            }
        }
    }

    #[inline(always)]
    fn fill(self, vm: &mut Vm, home: Home, objects: &[Id]) -> Result<Owned> {
        let (values, keys) = self.columns(objects);
        if self == Self::Arrays {
            vm.retain_all(values)?;
            return self.house(vm, home, List::heap_bytes_for(values), List::default, |list| list.fill(values));
        }
        if values.is_empty() {
            return self.house(vm, home, 0, Table::default, |_| {});
        }
        if let Some(draft) = draft_of_literal(vm, keys, values) {
            vm.retain_all(values)?;
            return self.house(vm, home, draft.heap_bytes(), || Table::from(draft), |_| {});
        }
        self.fill_by_probing(vm, home, values, keys)
    }

    fn fill_by_probing(self, vm: &mut Vm, home: Home, values: &[Id], keys: &[Id]) -> Result<Owned> {
        let table = Table::with_capacity(values.len());
        let Owned(instance) = self.house(vm, home, table.heap_bytes(), || table, |_| {})?;
        for (index, &value) in values.iter().enumerate() {
            match keys.get(index) {
                // As on a Mac, which of two equal keys wins depends on the class.
                Some(&key) if home.mutability() == Mutability::Immutable => {
                    Probe::new(vm, instance, key)?.add_copying_key(vm, value)?;
                }
                Some(&key) => Probe::new(vm, instance, key)?.set_copying_key(vm, value)?,
                None => Probe::new(vm, instance, value)?.add_member(vm)?,
            }
        }
        Ok(Owned(instance))
    }
}
