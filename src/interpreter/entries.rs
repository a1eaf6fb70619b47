//! Source that arrives piece by piece, as in the REPL. Each entry sees all those before it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::project::read_source;
use super::{Engine, Error, Interpreter, show};
use crate::bytecode::{Kind, Module, Ownership};
use crate::memory::Id;
use crate::types::Type;
use crate::vm::{self, Vm, Window};

/// A compiled entry, with the type of the expression that ends it.
pub(super) struct Entry {
    pub modules: Vec<Module>,
    pub result: Option<Type>,
}

/// The value of an entry's last expression, as registers hold it.
pub(super) struct Evaluated<'a> {
    pub ty: &'a Type,
    pub kind: Kind,
    pub words: &'a [u64],
}

impl Engine {
    fn next_entry_name(&mut self) -> PathBuf {
        self.entries += 1;
        format!("<entry {}>", self.entries).into()
    }

    pub(super) fn compile_entry(&mut self, name: &Path, bytes: &[u8]) -> Result<Entry, Error> {
        self.vm.settings.is_interactive = true;
        let mut compiled = self.compiler.borrow_mut().entry(name, bytes, &mut self.headers());
        if let Some(conflict) = compiled.modules.iter().find_map(|module| self.vm.redefinition_conflict(module)) {
            self.compiler.borrow_mut().roll_back();
            compiled.diagnostics.push(conflict);
        }
        self.report(&compiled.diagnostics)?;
        Ok(Entry { modules: compiled.modules, result: compiled.result })
    }

    /// Compiles `source` only to learn about it: it defines nothing, and draws no warning.
    pub(super) fn rehearse(&mut self, source: &str) -> Result<Entry, Error> {
        let compiled = self.compiler.borrow_mut().entry(Path::new("<entry>"), source.as_bytes(), &mut self.headers());
        if compiled.failed() {
            self.report(&compiled.diagnostics)?;
        }
        self.compiler.borrow_mut().roll_back();
        Ok(Entry { modules: compiled.modules, result: compiled.result })
    }

    /// Loads and runs `entry` in a pool, and lets `consume` borrow its value.
    pub(super) fn run_entry<T>(
        &mut self,
        entry: &Entry,
        consume: impl FnOnce(&mut Vm, Evaluated) -> vm::Result<T>,
    ) -> Result<Option<T>, Error> {
        self.execute(|vm| {
            vm.load(&entry.modules)?;
            let Some(function) = entry.modules.iter().find_map(|module| module.entry.as_ref()) else { return Ok(None) };
            let (address, signature) = (vm.load_entry(function)?, vm.intern(&function.signature)?);
            let outcome = vm.in_pool(|vm| {
                let mut words: Window = Vm::window_for(signature);
                vm.call_window(address, signature, &mut words)?;
                let Some(ty) = entry.result.as_ref().filter(|ty| !ty.is_void()) else { return Ok(None) };
                if function.signature.ownership != Ownership::Unowned {
                    vm.autorelease(Id(words[0]))?;
                }
                consume(vm, Evaluated { ty, kind: function.signature.result, words: &words }).map(Some)
            })?;
            let mut functions = entry.modules.iter().flat_map(|module| &module.functions);
            if let Some((_, main)) = functions.find(|(symbol, _)| symbol.name == "main") {
                vm.run_main(main)?;
            }
            run_due_work(vm)?;
            Ok(outcome)
        })
    }

    /// Compiles and runs `source` as the next entry.
    pub(super) fn enter<T>(
        &mut self,
        source: &str,
        consume: impl FnOnce(&mut Vm, Evaluated) -> vm::Result<T>,
    ) -> Result<Option<T>, Error> {
        let name = self.next_entry_name();
        self.pasted_headers.note(source);
        let entry = self.compile_entry(&name, source.as_bytes())?;
        self.run_entry(&entry, consume)
    }
}

/// Gives the other threads, the main queue and the main run loop their turns, and waits for nothing.
fn run_due_work(vm: &mut Vm) -> vm::Result<()> {
    // Enough for work to hop between queues, while work that never ends still gives the prompt back.
    const MOST_ROUNDS: usize = 16;
    for _ in 0..MOST_ROUNDS {
        let others_ran = vm.yield_now()?;
        let main_ran: bool = vm.in_pool(|vm| vm.call_library("_MOBJCTurnMainLoop", ()))?;
        if !others_ran && !main_ran {
            break;
        }
    }
    Ok(())
}

impl Interpreter {
    /// Like [`evaluate`](Self::evaluate), but gives the value as the REPL prints it.
    pub fn evaluate_to_text(&mut self, source: &str) -> Result<Option<String>, Error> {
        self.work(|engine| engine.enter(source, |vm, value| show::show(vm, value.ty, value.words)))
    }

    /// Tells the program that `idle` has passed since it last ran, and runs the timers and blocks that fell due.
    pub fn catch_up(&mut self, idle: Duration) -> Result<(), Error> {
        self.engine.vm.pass_time(idle);
        self.work(|engine| engine.execute(run_due_work))
    }

    /// Evaluates the contents of a file.
    pub fn load(&mut self, path: impl AsRef<Path>) -> Result<(), Error> {
        self.work(|engine| {
            let entry = engine.compile_entry(path.as_ref(), &read_source(path.as_ref())?)?;
            engine.run_entry(&entry, |_, _| Ok(())).map(drop)
        })
    }

    /// Whether `source` stops in the middle of something, so that a REPL should read on.
    pub fn is_incomplete(&mut self, source: &str) -> bool {
        self.engine.pasted_headers.note(source);
        self.work(|engine| Ok(engine.compiler.borrow_mut().is_incomplete(source, &mut engine.headers())))
            .unwrap_or(false)
    }
}
