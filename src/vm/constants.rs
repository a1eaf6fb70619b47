//! Turns the names in bytecode into addresses.

use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::dispatch::Role;
use super::faults::from_library;
use super::routine::Routine;
use super::{Result, Vm, fault};
use crate::bytecode::{BlockDefinition, Constant, Global, IvarName, Linkage, ProtocolDefinition, Symbol};
use crate::diagnostics::Name;
use crate::memory::{Address, ClassId, Id, Region};

#[derive(Default)]
pub(super) struct Symbols {
    pub functions: FxHashMap<Symbol, Address>,
    globals: FxHashMap<Symbol, Address>,
    /// The program's protocols that nothing has asked for yet.
    pub unused_protocols: IndexMap<Name, ProtocolDefinition, FxBuildHasher>,
    bytes: FxHashMap<Rc<[u8]>, Address>,
    strings: FxHashMap<Rc<[u16]>, Id>,
    /// By the definition's address, which holding it keeps unique.
    blocks: FxHashMap<usize, (Rc<BlockDefinition>, Id)>,
}

fn undefined(what: &str, name: &str) -> Box<super::Unwind> {
    fault(format!("the {what} `{name}` is declared, but has not been defined"))
}

impl Vm {
    pub(super) fn constant(&mut self, constant: &Constant, user: Role) -> Result<u64> {
        Ok(match constant {
            Constant::Bytes(bytes) => self.literal(bytes)?.0,
            Constant::String(units) => self.string_literal(units)?.0,
            Constant::Selector(name) => self.selector(name)?.0,
            Constant::Class(name) => self.linked_class(name, user).map(|class| self.runtime[class].object.0)?,
            Constant::Protocol(name) => {
                let protocol = self.protocol_named(name)?.ok_or_else(|| undefined("protocol", name))?;
                self.runtime[protocol].object.0
            }
            Constant::Function(symbol) => self.function_address(symbol)?.0,
            Constant::Global(symbol) => self.global_address(symbol)?.0,
            Constant::Block(definition) => self.block_literal(definition)?.0,
        })
    }

    /// Read-only bytes that last for ever. Equal ones share an address.
    pub fn literal(&mut self, bytes: &[u8]) -> Result<Address> {
        if let Some(&address) = self.symbols.bytes.get(bytes) {
            return Ok(address);
        }
        let address = self.memory.allocate_lasting(Region::Literal, bytes)?;
        self.symbols.bytes.insert(bytes.into(), address);
        Ok(address)
    }

    /// `text` as a read-only C string that lasts for ever, as the runtime's getters return them.
    pub fn c_literal(&mut self, text: &str) -> Result<Address> {
        self.literal(&[text.as_bytes(), &[0]].concat())
    }

    fn string_literal(&mut self, units: &Rc<[u16]>) -> Result<Id> {
        if let Some(&string) = self.symbols.strings.get(units) {
            return Ok(string);
        }
        let before = self.memory.set_rising_addresses(true);
        let string = self.builtins.constant_string(self, units);
        self.memory.set_rising_addresses(before);
        let string = string?;
        self.memory.make_immortal(string);
        self.symbols.strings.insert(units.clone(), string);
        Ok(string)
    }

    fn block_literal(&mut self, definition: &Rc<BlockDefinition>) -> Result<Id> {
        let key = Rc::as_ptr(definition).addr();
        if let Some(&(_, block)) = self.symbols.blocks.get(&key) {
            return Ok(block);
        }
        let block = self.global_block(definition)?;
        self.symbols.blocks.insert(key, (definition.clone(), block));
        Ok(block)
    }

    /// The class that code in the role `user` means by `name`.
    pub(super) fn linked_class(&mut self, name: &str, user: Role) -> Result<ClassId> {
        let library = if user == Role::Library { self.library_class(name)? } else { None };
        match library {
            Some(class) => Ok(class),
            None => self.class_named(name)?.ok_or_else(|| undefined("class", name)),
        }
    }

    pub(super) fn ivar_offset(&mut self, name: &IvarName, user: Role) -> Result<u32> {
        let class = self.linked_class(&name.class, user)?;
        match self.runtime.find_ivar(class, &name.ivar) {
            Some(ivar) => Ok(self.runtime[ivar].offset),
            None if name.ivar == "isa" => Ok(0),
            None => Err(undefined("ivar", &name.ivar)),
        }
    }

    pub fn function_address(&mut self, symbol: &Symbol) -> Result<Address> {
        if let Some(&address) = self.symbols.functions.get(symbol) {
            return Ok(address);
        }
        if symbol.linkage != Linkage::Library {
            return Err(undefined("function", &symbol.name));
        }
        let address = self.new_routine(Routine::Unfetched(symbol.name.clone()))?;
        self.symbols.functions.insert(symbol.clone(), address);
        Ok(address)
    }

    pub fn global_address(&mut self, symbol: &Symbol) -> Result<Address> {
        if !self.symbols.globals.contains_key(symbol)
            && symbol.linkage == Linkage::Library
            && let Some(global) = from_library(self.library.global(&symbol.name))?
        {
            self.define_globals(&[Global { symbol: symbol.clone(), ..global }], Role::Library)?;
        }
        self.symbols.globals.get(symbol).copied().ok_or_else(|| undefined("variable", &symbol.name))
    }

    /// The address of a global variable of the library.
    pub fn library_global(&mut self, name: &str) -> Result<Address> {
        self.global_address(&Symbol { name: name.into(), linkage: Linkage::Library })
    }

    /// All are made before any is filled in, since they may point at each other.
    pub(super) fn define_globals<'a>(
        &mut self,
        globals: impl IntoIterator<Item = &'a Global, IntoIter: Clone>,
        user: Role,
    ) -> Result<()> {
        let globals = globals.into_iter();
        for global in globals.clone() {
            let address = self.memory.allocate(Region::Global, global.size)?;
            self.memory.write(address, &global.bytes)?;
            if self.symbols.globals.insert(global.symbol.clone(), address).is_some() {
                self.relink();
            }
        }
        for global in globals {
            let address = self.global_address(&global.symbol)?;
            for relocation in &global.relocations {
                let target = self.constant(&relocation.target, user)?.wrapping_add_signed(relocation.addend);
                self.memory.set_word(address.plus(relocation.offset), target)?;
            }
        }
        Ok(())
    }
}
