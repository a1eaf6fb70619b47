//! The REPL's one translation unit, which grows by an entry at a time and forgets those that fail.

use std::path::Path;

use mobjc_grammar::ast::Item;
use mobjc_grammar::{Unit, UnitKind};

use super::{Compiled, Compiler, Files, LIBRARY, link};
use crate::bytecode::{Linkage, Symbol};
use crate::codegen::{Codegen, TopLevel};
use crate::diagnostics::Name;
use crate::sema::{Checked, Sema};

pub struct Session {
    unit: Unit,
    sema: Sema,
    /// The names that the last entry bound, each with what it meant before.
    rebound: Vec<(Name, Option<Linkage>)>,
}

impl Compiler {
    /// Compiles one entry. A function that it only declares may be defined by a later one.
    pub fn entry(&mut self, name: &Path, bytes: &[u8], files: &mut dyn Files) -> Compiled {
        let (mut session, mut compiled) = (self.take_session(), Compiled::default());
        session.rebound.clear();
        let checked = self.check(&mut session.unit, &mut session.sema, name, bytes, files, &mut compiled);
        let was_checked = checked.is_some();
        if let Some(checked) = checked.filter(|_| !compiled.failed()) {
            self.bind_names(&checked, &mut session);
            compiled.result = checked.result;
            compiled.add_module(Codegen::new(&mut self.linker).unit(&checked.unit, TopLevel::Entry));
        }
        if !was_checked {
            session.unit.undo_last_parse();
        }
        self.session = Some(session);
        if was_checked && compiled.failed() {
            self.roll_back();
        }
        compiled
    }

    /// Forgets the last entry.
    pub fn roll_back(&mut self) {
        let Some(session) = &mut self.session else { return };
        session.unit.undo_last_parse();
        session.sema.roll_back();
        for (name, before) in session.rebound.drain(..).rev() {
            self.linker.rebind(name, before);
        }
    }

    /// Whether `text` is the beginning of an entry, and needs more lines.
    pub fn is_incomplete(&mut self, text: &str, files: &mut dyn Files) -> bool {
        let mut session = self.take_session();
        let parsed = self.frontend.parse(&mut session.unit, Path::new("<entry>"), text.as_bytes(), files);
        session.unit.undo_last_parse();
        self.session = Some(session);
        // After `struct Point` or `NS_ENUM(NSInteger, Colour)` comes a body, and after that perhaps a name.
        let ends_in_type = matches!(parsed.items.last(), Some(Item::Declaration(last)) if last.declarators.is_empty());
        parsed.is_incomplete || parsed.ends_without_semicolon && ends_in_type
    }

    /// The symbol of the function that an entry would call by this name.
    pub fn symbol(&self, name: &str) -> Option<Symbol> {
        let in_library = || link::is_in_library(name).then(|| Symbol { name: name.into(), linkage: Linkage::Library });
        self.linker.find(name).or_else(in_library)
    }

    /// The checker, which knows all that the entries so far have declared.
    pub fn sema(&mut self) -> &mut Sema {
        let session = self.take_session();
        &mut self.session.insert(session).sema
    }

    fn take_session(&mut self) -> Box<Session> {
        self.session.take().unwrap_or_else(|| {
            self.linker.begin_unit();
            let (kind, counting) = (UnitKind::Repl, self.counting);
            let (unit, sema) = (Unit::new(kind, counting), Sema::new(LIBRARY, kind, counting));
            Box::new(Session { unit, sema, rebound: Vec::new() })
        })
    }

    fn bind_names(&mut self, checked: &Checked, session: &mut Session) {
        let used = checked.symbol_uses.iter().map(|(symbol, _)| &symbol.name);
        let from_library: Vec<_> =
            used.filter(|name| !self.linker.is_bound(name) && link::is_in_library(name)).collect();
        let defined = link::external_definitions(&checked.unit).map(|(name, ..)| (name, Linkage::External));
        for (name, linkage) in from_library.into_iter().map(|name| (name, Linkage::Library)).chain(defined) {
            session.rebound.push((name.clone(), self.linker.rebind(name.clone(), Some(linkage))));
        }
    }
}
