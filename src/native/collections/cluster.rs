//! Class clusters: public abstract classes, whose instances belong to private concrete ones.

use crate::memory::{Address, ClassId, HostData, Id};
use crate::vm::{Owned, Result, Vm};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mutability {
    Immutable,
    Mutable,
}

/// The names of a cluster's classes, by `Mutability`.
pub struct Cluster {
    public: [&'static str; 2],
    concrete: [&'static str; 2],
}

pub static ARRAYS: Cluster = Cluster { public: ["NSArray", "NSMutableArray"], concrete: ["__NSArrayI", "__NSArrayM"] };
pub static SETS: Cluster = Cluster { public: ["NSSet", "NSMutableSet"], concrete: ["__NSSetI", "__NSSetM"] };
pub static DICTIONARIES: Cluster =
    Cluster { public: ["NSDictionary", "NSMutableDictionary"], concrete: ["__NSDictionaryI", "__NSDictionaryM"] };

impl Cluster {
    #[inline]
    pub fn instantiate(&self, vm: &mut Vm, mutability: Mutability, storage: impl HostData) -> Result<Owned> {
        vm.new_builtin(self.concrete[mutability as usize], storage)
    }

    /// `None` for a program's own subclass.
    #[inline]
    fn mutability_of(&self, vm: &mut Vm, class: ClassId) -> Result<Option<Mutability>> {
        for names in [&self.public, &self.concrete] {
            for mutability in [Mutability::Immutable, Mutability::Mutable] {
                if vm.builtin_class(names[mutability as usize])? == class {
                    return Ok(Some(mutability));
                }
            }
        }
        Ok(None)
    }

    /// What a factory method sent to `class` is to make, or `None` if the subclass's initialiser decides.
    #[inline]
    pub fn product_of(&self, vm: &mut Vm, class: Id) -> Result<Option<Mutability>> {
        vm.as_class(class).map_or(Ok(None), |class| self.mutability_of(vm, class))
    }

    /// Turns what `+alloc` gave into an empty concrete instance. False for a subclass, which has its own storage.
    pub fn make_concrete<Storage: HostData + Default>(&self, vm: &mut Vm, object: Id) -> Result<bool> {
        let class = vm.class_of(object)?;
        let Some(mutability) = self.mutability_of(vm, class)? else { return Ok(false) };
        let concrete = vm.builtin_class(self.concrete[mutability as usize])?;
        vm.set_class(object, concrete)?;
        if vm.memory.data::<Storage>(object).is_none() {
            vm.memory.set_data(object, Storage::default())?;
        }
        Ok(true)
    }
}

/// Every mutable collection's first ivar mirrors its count of changes, for `NSFastEnumeration` to point at.
#[inline(always)]
pub fn mutations_ivar(collection: Id) -> Address {
    collection.address().plus(8)
}

#[inline(always)]
pub fn publish_mutations(vm: &mut Vm, collection: Id, mutations: u64) {
    // An immutable collection has no such ivar, and changes only while it is being filled.
    let _ = vm.memory.set_word(mutations_ivar(collection), mutations);
}
