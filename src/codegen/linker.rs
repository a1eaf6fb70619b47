//! Gives the symbols of the typed tree their meaning in the whole program.

use rustc_hash::FxHashMap;

use crate::bytecode::{Constant, Linkage, Symbol};
use crate::diagnostics::Name;

#[derive(Debug, Default)]
pub struct Linker {
    /// The names whose definition is known to be the program's, or the library's.
    bindings: FxHashMap<Name, Linkage>,
    /// The statics of the current unit, renumbered so that no other unit's are the same.
    statics: FxHashMap<Symbol, u32>,
    next_static: u32,
}

impl Linker {
    /// A linker whose statics never meet those of a program.
    pub fn for_library() -> Self {
        Self { next_static: 1 << 31, ..Self::default() }
    }

    pub fn bind(&mut self, name: Name, linkage: Linkage) {
        self.bindings.insert(name, linkage);
    }

    /// Binds or unbinds `name`, and gives back its old binding.
    pub fn rebind(&mut self, name: Name, linkage: Option<Linkage>) -> Option<Linkage> {
        match linkage {
            Some(linkage) => self.bindings.insert(name, linkage),
            None => self.bindings.remove(&name),
        }
    }

    pub fn is_bound(&self, name: &str) -> bool {
        self.bindings.contains_key(name)
    }

    /// What `name` stands for: the current unit's first static of that name, or else its binding.
    pub fn find(&self, name: &str) -> Option<Symbol> {
        let statics = self.statics.iter().filter(|(symbol, _)| symbol.name == name).map(|(_, &number)| number);
        let linkage = statics.min().map(Linkage::Internal).or_else(|| self.bindings.get(name).copied())?;
        Some(Symbol { name: name.into(), linkage })
    }

    /// Puts the statics seen so far out of reach.
    pub fn begin_unit(&mut self) {
        self.statics.clear();
    }

    pub(super) fn symbol(&mut self, symbol: &Symbol) -> Symbol {
        let linkage = match symbol.linkage {
            Linkage::Internal(_) => Linkage::Internal(*self.statics.entry(symbol.clone()).or_insert_with(|| {
                self.next_static += 1;
                self.next_static
            })),
            declared => self.bindings.get(&symbol.name).copied().unwrap_or(declared),
        };
        Symbol { name: symbol.name.clone(), linkage }
    }

    pub(super) fn constant(&mut self, constant: &Constant) -> Constant {
        match constant {
            Constant::Function(symbol) => Constant::Function(self.symbol(symbol)),
            Constant::Global(symbol) => Constant::Global(self.symbol(symbol)),
            other => other.clone(),
        }
    }
}
