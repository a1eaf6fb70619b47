//! Classes and metaclasses.

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::strong_fields::StrongFields;
use super::{ClassId, Ivar, IvarId, Method, MethodId, MethodSource, PropertyId, ProtocolId, Runtime, Selector};
use crate::bytecode::{IvarDefinition, Layout, Storage, StrongField};
use crate::diagnostics::{Name, Span};
use crate::memory::{Address, FIRST_CLASS, Id, Memory, MemoryError};

/// Apple's `objc_class` has five words, of which programs read the first two.
const CLASS_OBJECT_SIZE: u64 = 40;
const ISA_SIZE: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Program,
    /// Its methods and properties are fetched from the library as they are needed.
    Library,
    /// From `objc_allocateClassPair`, and not yet registered.
    UnderConstruction,
    Constructed,
    Disposed,
    /// The layout of one block literal or `__block` variable. Programs see its superclass instead.
    Hidden,
}

/// The words of Apple's block header after `isa`.
#[derive(Clone, Copy, Debug)]
pub struct BlockHeader {
    pub flags: u64,
    pub invoke: Address,
    pub descriptor: Address,
    /// For a stack block, the hidden class of its copies.
    pub copy_class: Option<ClassId>,
}

#[derive(Clone, Debug)]
pub struct Class {
    pub name: Name,
    pub span: Span,
    /// The `Class` that programs hold.
    pub object: Id,
    pub superclass: Option<ClassId>,
    pub is_metaclass: bool,
    /// The metaclass of a class, and the class of a metaclass.
    pub partner: ClassId,
    pub origin: Origin,
    /// Set as `+initialize` begins.
    pub is_initialized: bool,
    /// Where the last ivar ends. A subclass's ivars follow at once, as on Apple's systems.
    pub ivars_end: u32,
    pub ivars: IndexMap<Name, IvarId, FxBuildHasher>,
    /// Whether ARC looks after any of them.
    pub has_managed_ivars: bool,
    pub strong_fields: StrongFields,
    /// Every method, those that others hide included, in the reverse of `class_copyMethodList`'s order.
    pub methods: Vec<MethodId>,
    /// The methods fetched from the library so far. Those above hide them.
    pub library_methods: IndexMap<Selector, MethodId, FxBuildHasher>,
    winning_methods: FxHashMap<Selector, MethodId>,
    /// In the reverse of their listed order, like `methods`. A library class's own are fetched on demand.
    pub properties: Vec<PropertyId>,
    pub has_library_properties: bool,
    /// From `class_addProperty`, which a program may call very often.
    pub added_properties: IndexMap<Name, PropertyId, FxBuildHasher>,
    /// By name, so that the library's are loaded only when someone asks.
    pub protocols: Vec<Name>,
    pub added_protocols: Vec<ProtocolId>,
    pub categories: IndexSet<Name, FxBuildHasher>,
    /// The side slots that hold strong references, for this class's own category properties.
    pub strong_side_slots: Vec<u32>,
    /// Where this class's side slots end, and where the last of any subclass does.
    pub(super) side_slots_end: u32,
    pub(super) side_slots_end_below: u32,
    pub block: Option<BlockHeader>,
    /// Whether its instances get host data from their initialiser, so that `+alloc` had better leave room.
    pub expects_data: bool,
    pub hooks: KnownHooks,
}

/// What the VM has found out about a class's overridden methods, with a bit for each `vm::Hook`.
#[derive(Clone, Copy, Debug, Default)]
pub struct KnownHooks {
    /// When it was found out.
    pub epoch: u32,
    pub kept: u16,
    pub overridden: u16,
}

impl Class {
    fn new(name: Name, superclass: Option<ClassId>, partner: ClassId, origin: Origin) -> Self {
        Self {
            name,
            span: Span::default(),
            object: Id::NIL,
            superclass,
            is_metaclass: false,
            partner,
            origin,
            is_initialized: false,
            ivars_end: ISA_SIZE,
            ivars: IndexMap::default(),
            has_managed_ivars: false,
            strong_fields: StrongFields::default(),
            methods: Vec::new(),
            library_methods: IndexMap::default(),
            winning_methods: FxHashMap::default(),
            properties: Vec::new(),
            has_library_properties: false,
            added_properties: IndexMap::default(),
            protocols: Vec::new(),
            added_protocols: Vec::new(),
            categories: IndexSet::default(),
            strong_side_slots: Vec::new(),
            side_slots_end: 0,
            side_slots_end_below: 0,
            block: None,
            expects_data: false,
            hooks: KnownHooks::default(),
        }
    }

    #[inline(always)]
    pub fn instance_size(&self) -> u64 {
        u64::from(self.ivars_end).next_multiple_of(8)
    }

    /// This class's own method, as far as it has been loaded.
    pub fn loaded_method(&self, selector: Selector) -> Option<MethodId> {
        self.winning_methods.get(&selector).or_else(|| self.library_methods.get(&selector)).copied()
    }
}

impl Runtime {
    fn next_class_id(&self) -> ClassId {
        ClassId(FIRST_CLASS + self.classes.len() as u32)
    }

    /// Makes a class and its metaclass, with their objects, and returns the class.
    pub fn new_class_pair(
        &mut self,
        memory: &mut Memory,
        name: Name,
        superclass: Option<ClassId>,
        origin: Origin,
    ) -> Result<ClassId, MemoryError> {
        memory.reserve(2 * size_of::<Class>() as u64)?;
        let class = self.next_class_id();
        let metaclass = ClassId(class.0 + 1);
        // The root metaclass is its own class, and its superclass is the root class.
        let meta_superclass = superclass.map_or(class, |superclass| self.metaclass(memory, superclass));
        self.classes.push(Class::new(name.clone(), superclass, metaclass, origin));
        self.classes.push(Class { is_metaclass: true, ..Class::new(name, Some(meta_superclass), class, origin) });
        self.clear_ivars(class);
        self[metaclass].ivars_end = CLASS_OBJECT_SIZE as u32;

        let root_metaclass = superclass.and_then(|above| memory.class_of(self[self[above].partner].object));
        let pairs = [(class, metaclass), (metaclass, root_metaclass.unwrap_or(metaclass))];
        for (id, isa) in pairs {
            let object = memory.allocate_object(isa, Id::NIL, CLASS_OBJECT_SIZE)?;
            memory.make_immortal(object);
            memory.set_data(object, id)?;
            self[id].object = object;
        }
        for (id, isa) in pairs {
            let superclass = self[id].superclass.map_or(Id::NIL, |superclass| self[superclass].object);
            memory.write_words(self[id].object.address(), 16, &[self[isa].object.0, superclass.0])?;
        }
        Ok(class)
    }

    /// Where the class methods of `class` are sought: its partner, unless `object_setClass` has given it another.
    #[inline]
    pub fn metaclass(&self, memory: &Memory, class: ClassId) -> ClassId {
        let own = &self[class];
        memory.class_of(own.object).filter(|&isa| isa != own.partner && self[isa].is_metaclass).unwrap_or(own.partner)
    }

    /// Makes a class that only gives `layout` to instances of `shown_as`.
    pub fn new_hidden_class(&mut self, name: Name, shown_as: ClassId, layout: &Layout) -> ClassId {
        let id = self.next_class_id();
        let mut class = Class::new(name, Some(shown_as), self[shown_as].partner, Origin::Hidden);
        (class.object, class.ivars_end) = (self[shown_as].object, layout.size);
        class.strong_fields.extend(layout.strong.iter().cloned());
        self.classes.push(class);
        id
    }

    /// The class that programs see for instances of `class`.
    #[inline(always)]
    pub fn visible(&self, class: ClassId) -> ClassId {
        if self[class].origin == Origin::Hidden { self[class].superclass.unwrap_or(class) } else { class }
    }

    /// `class`, then its superclasses.
    pub fn ancestry(&self, class: ClassId) -> impl Iterator<Item = ClassId> {
        std::iter::successors(Some(class), |&class| self[class].superclass)
    }

    pub fn inherits(&self, class: ClassId, ancestor: ClassId) -> bool {
        self.ancestry(class).any(|class| class == ancestor)
    }

    /// Every class and metaclass that has been loaded, hidden ones too.
    pub fn class_ids(&self) -> impl Iterator<Item = ClassId> + use<> {
        (FIRST_CLASS..self.next_class_id().0).map(ClassId)
    }

    /// Leaves `class` with only the ivars that it inherits.
    pub fn clear_ivars(&mut self, class: ClassId) {
        let above = self[class].superclass.map(|above| (self[above].ivars_end, self[above].strong_fields.clone()));
        (self[class].ivars_end, self[class].strong_fields) = above.unwrap_or((ISA_SIZE, StrongFields::default()));
        self[class].ivars.clear();
        self[class].has_managed_ivars = false;
    }

    /// Lays out an ivar after the others. `None` if the instances would be too large.
    pub fn add_ivar(&mut self, class: ClassId, definition: IvarDefinition) -> Option<IvarId> {
        let offset = self[class].ivars_end.checked_next_multiple_of(definition.alignment.max(1))?;
        self[class].ivars_end = offset.checked_add(definition.size)?;
        self[class].has_managed_ivars |= definition.storage != Storage::Assign || !definition.strong_offsets.is_empty();
        let name = definition.name.clone();
        let field = |inner: &u32| StrongField { offset: offset.saturating_add(*inner), name: name.clone() };
        self[class].strong_fields.extend(definition.strong_offsets.iter().map(field));
        let id = self.new_ivar(Ivar { class, offset, definition });
        self[class].ivars.insert(name, id);
        Some(id)
    }

    /// The ivar of `class` or a superclass.
    pub fn find_ivar(&self, class: ClassId, name: &str) -> Option<IvarId> {
        self.ancestry(class).find_map(|class| self[class].ivars.get(name).copied())
    }

    /// Adds a method in front of any of its name. The caller must invalidate the caches.
    pub fn attach_method(&mut self, method: Method) -> MethodId {
        let (class, selector) = (method.class, method.selector);
        let id = self.new_method(method);
        self[class].methods.push(id);
        self[class].winning_methods.insert(selector, id);
        id
    }

    /// Drops the methods that came from `source`, for an `@implementation` that is entered again.
    pub fn detach_methods(&mut self, class: ClassId, source: &MethodSource) {
        let mut methods = std::mem::take(&mut self[class].methods);
        methods.retain(|&id| self[id].source != *source);
        self[class].methods = methods;
        self.rank_methods(class);
    }

    /// Puts the class's own methods behind all others, so that categories win.
    pub fn rank_methods(&mut self, class: ClassId) {
        let mut methods = std::mem::take(&mut self[class].methods);
        methods.sort_by_key(|&id| match self[id].source {
            MethodSource::Synthesized => 0,
            MethodSource::Class => 1,
            _ => 2,
        });
        self[class].winning_methods = methods.iter().map(|&id| (self[id].selector, id)).collect();
        self[class].methods = methods;
    }
}
