//! The public interface. This file has what is done with a whole program, and the others add to `Interpreter`.

mod captured;
mod completion;
mod embedding;
mod engine;
mod entries;
mod error;
mod headers;
mod inspection;
mod listing;
mod options;
pub(crate) mod project;
mod show;
mod value;
mod xctest;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use corosensei::stack::DefaultStack;

pub use captured::CapturedOutput;
pub use completion::Completions;
pub use error::Error;
pub use options::Options;
pub use project::Project;
pub use value::{Object, Value};
pub use xctest::{TestCase, TestOutcome};

use self::engine::Engine;
use crate::compile::Source;
use crate::host::Host;
use crate::vm::Tracer;
use crate::watch::{self, GraphFormat};

/// Room for the deepest source and the deepest call-backs that the limits allow. Only what is used takes memory.
const STACK_SIZE: usize = 256 << 20;

/// One Objective-C world: its classes, objects and source. Several can live in one process.
///
/// Use either [`run`](Self::run), once, for a whole program, or [`evaluate`](Self::evaluate) as often as you like.
pub struct Interpreter {
    engine: Engine,
    stack: DefaultStack,
}

impl Interpreter {
    /// It reaches the outside world only through `host`.
    pub fn new(options: Options, host: impl Host + 'static) -> Result<Self, Error> {
        let stack =
            DefaultStack::new(STACK_SIZE).map_err(|error| Error::Usage(format!("no room for a stack: {error}")))?;
        let trace = options.trace.clone();
        let mut interpreter = Self { engine: Engine::new(options, Box::new(host)), stack };
        interpreter.set_trace(trace.as_deref())?;
        Ok(interpreter)
    }

    /// Does `job` on the interpreter's own stack, and flushes the output.
    fn work<T>(&mut self, job: impl FnOnce(&mut Engine) -> Result<T, Error>) -> Result<T, Error> {
        let outcome = corosensei::on_stack(&mut self.stack, || job(&mut self.engine));
        // A program reports its own failed writes, at the latest when it exits.
        let _ = self.engine.vm.host.flush();
        outcome
    }

    /// Compiles and runs a program, and returns its exit status. Warnings go to the host's standard error.
    pub fn run(&mut self, sources: &[Source]) -> Result<i32, Error> {
        let outcome = self.work(|engine| {
            let modules = engine.compile(sources, true)?;
            let main = modules.iter().find_map(|module| module.entry.clone());
            engine.execute(|vm| {
                vm.load(&modules)?;
                main.map_or(Ok(0), |main| vm.run_main(&main))
            })
        });
        match outcome {
            Ok(status) => self.finish(status),
            Err(Error::Exit(status)) => {
                self.engine.report_leaks();
                Ok(status)
            }
            Err(error) => Err(error),
        }
    }

    /// Ends as `exit(status)` does: runs the `atexit` handlers and flushes open files. Returns the final status.
    pub fn finish(&mut self, status: i32) -> Result<i32, Error> {
        let outcome = self.work(|engine| engine.execute(|vm| vm.call_library::<(), _>("exit", (status,))));
        let Err(Error::Exit(status)) = outcome else { return outcome.map(|()| status) };
        self.engine.report_leaks();
        Ok(status)
    }

    /// Reports errors and warnings, and runs nothing.
    pub fn check(&mut self, sources: &[Source]) -> Result<(), Error> {
        self.work(|engine| engine.compile(sources, false).map(drop))
    }

    /// A program's bytecode beside its source lines.
    pub fn disassemble(&mut self, sources: &[Source]) -> Result<String, Error> {
        self.work(|engine| engine.compile(sources, false).map(|modules| engine.listing(&modules)))
    }

    /// A picture of a program's classes, metaclasses and categories. Nothing runs.
    pub fn graph(&mut self, sources: &[Source], format: GraphFormat) -> Result<String, Error> {
        self.work(|engine| {
            let modules = engine.compile(sources, false)?;
            Ok(watch::graph(&modules, &mut *engine.vm.library, format))
        })
    }

    /// Explains on standard error the messages whose class or selector matches `pattern`; `None` stops that.
    pub fn set_trace(&mut self, pattern: Option<&str>) -> Result<(), Error> {
        let place = Box::new(self.engine.place_finder());
        let tracer = pattern.map(|pattern| Tracer::new(pattern, place)).transpose();
        self.engine.vm.set_tracer(tracer.map_err(|error| Error::Usage(format!("in the trace pattern: {error}")))?);
        Ok(())
    }

    /// Setting this flag, from any thread, stops the running code with [`Error::Interrupted`].
    pub fn interrupt_flag(&self) -> Arc<AtomicBool> {
        self.engine.vm.settings.interrupt.clone()
    }

    /// Uses `flag` from now on in the place of [`interrupt_flag`](Self::interrupt_flag).
    pub fn set_interrupt_flag(&mut self, flag: Arc<AtomicBool>) {
        self.engine.vm.settings.interrupt = flag;
    }
}
