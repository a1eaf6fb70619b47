//! Loads compiled modules, and runs `+load`, constructors and `main`.

use std::rc::Rc;

use indexmap::IndexMap;

use super::dispatch::Role;
use super::side_storage::UNWRITTEN_GETTER;
use super::{Result, Vm};
use crate::bytecode::{CategoryDefinition, ClassDefinition, Function, Members, Module};
use crate::diagnostics::Name;
use crate::memory::{Address, ClassId, Id, Region};
use crate::runtime::{CategoryProperty, Method, MethodSource, Origin};

/// A `+load` to call: its IMP and class.
type LoadMethod = (Address, Id);

impl Vm {
    /// Defines everything in `modules`, then runs each `+load` and constructor.
    pub fn load(&mut self, modules: &[Module]) -> Result<()> {
        modules.iter().try_for_each(|module| self.define_functions_and_protocols(module))?;
        let mut load_methods = self.load_classes(modules)?;
        for category in modules.iter().flat_map(|module| &module.categories) {
            load_methods.extend(self.load_category(category)?);
        }
        modules.iter().for_each(|module| self.note_declared_categories(&module.declared_categories));
        for literal in modules.iter().flat_map(|module| &module.literals) {
            self.constant(literal, Role::Program)?;
        }
        self.define_globals(modules.iter().flat_map(|module| &module.globals), Role::Program)?;

        let selector = self.selector("load")?;
        self.in_pool(|vm| load_methods.into_iter().try_for_each(|(imp, class)| vm.call(imp, (class, selector))))?;
        modules.iter().try_for_each(|module| self.run_constructors(module))
    }

    fn define_functions_and_protocols(&mut self, module: &Module) -> Result<()> {
        for (symbol, function) in &module.functions {
            let address = self.new_function(function.clone())?;
            if self.symbols.functions.insert(symbol.clone(), address).is_some() {
                self.relink();
            }
        }
        for protocol in &module.protocols {
            self.symbols.unused_protocols.entry(protocol.name.clone()).or_insert_with(|| protocol.clone());
        }
        Ok(())
    }

    /// Also registers the destructors, to run at exit.
    fn run_constructors(&mut self, module: &Module) -> Result<()> {
        for symbol in &module.constructors {
            let constructor = self.function_address(symbol)?;
            self.call::<(), _>(constructor, ())?;
        }
        for symbol in &module.destructors {
            let destructor = self.function_address(symbol)?;
            self.call_library::<(), _>("atexit", (destructor,))?;
        }
        Ok(())
    }

    /// The address of a module's entry, to call.
    pub fn load_entry(&mut self, entry: &Rc<Function>) -> Result<Address> {
        self.new_function(entry.clone())
    }

    /// Calls `main` with the program's arguments, and returns its result.
    pub fn run_main(&mut self, main: &Rc<Function>) -> Result<i32> {
        let arguments = self.settings.arguments.clone();
        // Two NULLs follow: one ends `argv`, and the other is an empty `envp`.
        let argv = self.memory.allocate(Region::Global, 8 * (arguments.len() as u64 + 2))?;
        for (index, argument) in arguments.iter().enumerate() {
            let text = self.memory.allocate_lasting(Region::Global, &[argument.as_bytes(), &[0]].concat())?;
            self.memory.set_word(argv.plus(8 * index as u64), text.0)?;
        }
        let main = self.load_entry(main)?;
        self.call(main, (arguments.len() as i32, argv, argv.plus(8 * (arguments.len() as u64 + 1))))
    }

    /// Loads superclasses before their subclasses, and otherwise in source order.
    fn load_classes(&mut self, modules: &[Module]) -> Result<Vec<LoadMethod>> {
        let definitions = modules.iter().flat_map(|module| &module.classes);
        let mut waiting: IndexMap<&Name, &ClassDefinition> =
            definitions.clone().map(|class| (&class.name, class)).collect();
        let mut load_methods = Vec::new();
        for definition in definitions {
            let mut next = |name: &Name| waiting.swap_remove(name);
            let first = next(&definition.name);
            let chain: Vec<_> = std::iter::successors(first, |class| next(class.superclass.as_ref()?)).collect();
            for class in chain.into_iter().rev() {
                load_methods.extend(self.load_class(class)?);
            }
        }
        Ok(load_methods)
    }

    fn load_class(&mut self, definition: &ClassDefinition) -> Result<Option<LoadMethod>> {
        let superclass =
            definition.superclass.as_ref().map(|name| self.linked_class(name, Role::Program)).transpose()?;
        let earlier = self.runtime.program_classes.get(&definition.name).copied();
        let class = match earlier.filter(|&class| self.runtime[class].superclass == superclass) {
            Some(class) => {
                if !self.has_same_ivars(class, definition) {
                    self.lay_out(class, definition)?;
                }
                self.unload(class, None);
                class
            }
            None => self.build_class(definition, superclass, Origin::Program)?,
        };
        self.runtime.program_classes.insert(definition.name.clone(), class);
        let load = self.attach(class, &definition.members, None)?;
        if earlier.is_some() {
            [class, self.runtime[class].partner].into_iter().for_each(|side| self.runtime.rank_methods(side));
            self.relink();
        }
        Ok(load)
    }

    fn load_category(&mut self, definition: &CategoryDefinition) -> Result<Option<LoadMethod>> {
        let (class, name) = (self.linked_class(&definition.class, Role::Program)?, &definition.name);
        if !self.runtime[class].categories.insert(name.clone()) && self.settings.is_interactive {
            self.unload(class, Some(name));
        }
        let load = self.attach(class, &definition.members, Some(name))?;
        for declaration in &definition.synthesizable {
            let owner = if declaration.is_class_property { self.runtime[class].partner } else { class };
            let setter = declaration.setter.as_ref().map(|setter| self.selector(setter)).transpose()?;
            let accessors = (self.selector(&declaration.getter)?, setter);
            let property = CategoryProperty::new(owner, name.clone(), accessors, declaration.clone());
            if self.runtime[owner].loaded_method(property.getter).is_none() {
                self.memory.set_handle_index(property.getter.address(), UNWRITTEN_GETTER);
            }
            property.accessors().for_each(|selector| self.forget_selector(selector));
            self.runtime.declare_category_property(property);
        }
        Ok(load)
    }

    /// Adds the members of a class or category, in front of those that are there.
    fn attach(&mut self, class: ClassId, members: &Members, category: Option<&Name>) -> Result<Option<LoadMethod>> {
        let side = |vm: &Self, is_class_side| if is_class_side { vm.runtime[class].partner } else { class };
        let mut load = None;
        for method in members.methods.iter().rev() {
            let owner = side(self, method.is_class_method);
            let selector = self.selector(&method.selector)?;
            let imp = self.method_imp(owner, selector, method.body.clone())?;
            let (encoding, source) = (method.encoding.clone(), MethodSource::of(category));
            self.add_method(Method { class: owner, selector, imp, encoding, source })?;
            if method.is_class_method && method.selector == "load" {
                load = Some((imp, self.runtime[class].object));
            }
        }
        for property in members.properties.iter().rev() {
            let owner = side(self, property.is_class_property);
            let id = self.new_property(property.clone(), category.cloned());
            self.runtime[owner].properties.push(id);
        }
        let protocols = &mut self.runtime[class].protocols;
        protocols.retain(|name| !members.protocols.contains(name));
        protocols.splice(0..0, members.protocols.iter().cloned());
        // Built-ins remember conformance as they do lookups.
        self.lookups.note_change();
        Ok(load)
    }
}
