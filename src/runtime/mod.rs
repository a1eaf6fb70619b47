//! The Objective-C runtime's data: selectors, classes, methods, protocols, and the storage of collections.
//!
//! It holds and searches; the VM loads into it, sends the messages and keeps its caches in step.

mod class;
mod list;
mod members;
mod selector;
mod strong_fields;
mod synthesized;
mod table;

use std::ops::{Index, IndexMut};

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

pub use class::{BlockHeader, Class, KnownHooks, Origin};
pub use list::List;
pub use members::{Ivar, Method, MethodSource, Property, Protocol, ProtocolProperty};
pub use selector::Selector;
pub use synthesized::CategoryProperty;
pub use table::{Digest, Draft, Entry, INTEGER_HASH_FACTOR, Policy, Table};

use crate::diagnostics::Name;
pub use crate::memory::ClassId;
use crate::memory::{FIRST_CLASS, HostData};

#[derive(Default)]
pub struct Runtime {
    selectors: selector::Selectors,
    classes: Vec<Class>,
    methods: Vec<Method>,
    ivars: Vec<Ivar>,
    properties: Vec<Property>,
    protocols: Vec<Protocol>,
    category_properties: Vec<CategoryProperty>,
    /// The category properties that have an accessor of this name.
    accessor_owners: FxHashMap<(ClassId, Selector), CategoryPropertyId>,
    category_properties_by_name: FxHashMap<(ClassId, Name), CategoryPropertyId>,
    /// The program's classes, in the order in which they were defined.
    pub program_classes: IndexMap<Name, ClassId, FxBuildHasher>,
    /// The library's classes that have been used so far.
    pub library_classes: FxHashMap<Name, ClassId>,
    pub protocols_by_name: IndexMap<Name, ProtocolId, FxBuildHasher>,
}

macro_rules! tables {
    ($($id:ident: $item:ident in $table:ident, $add:ident;)*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $id(pub u32);

        impl Runtime {
            pub fn $add(&mut self, item: $item) -> $id {
                self.$table.push(item);
                $id(self.$table.len() as u32 - 1)
            }
        }

        tables!(@index $id, $item, $table, 0);
    )*};
    (@index $id:ident, $item:ident, $table:ident, $first:expr) => {
        impl Index<$id> for Runtime {
            type Output = $item;

            #[inline(always)]
            fn index(&self, id: $id) -> &$item {
                &self.$table[(id.0 - $first) as usize]
            }
        }

        impl IndexMut<$id> for Runtime {
            #[inline(always)]
            fn index_mut(&mut self, id: $id) -> &mut $item {
                &mut self.$table[(id.0 - $first) as usize]
            }
        }
    };
}

tables! {
    MethodId: Method in methods, new_method;
    IvarId: Ivar in ivars, new_ivar;
    PropertyId: Property in properties, new_property;
    ProtocolId: Protocol in protocols, new_protocol;
    CategoryPropertyId: CategoryProperty in category_properties, new_category_property;
}
tables!(@index ClassId, Class, classes, FIRST_CLASS);

/// A class object knows its class by its host data, and a protocol object its protocol.
impl HostData for ClassId {}
impl HostData for ProtocolId {}
