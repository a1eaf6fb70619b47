//! Joins the front end to the VM.

mod captured;
mod completion;
mod embedding;
mod entries;
mod error;
mod headers;
mod options;
pub(crate) mod project;
mod show;
mod value;
mod xctest;

use std::cell::RefCell;
use std::rc::Rc;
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

use crate::bytecode::{Body, Function, Module, disassemble};
use crate::compile::{Compiled, Compiler, LibraryCompiler, Source};
use crate::diagnostics::{Diagnostic, Failure, Frame, Severity, SourceMap, Span, render_diagnostic, render_failure};
use crate::host::{Host, Stream};
use crate::native::Natives;
use crate::vm::{self, Builtins, Cause, Settings, ThreadId, Tracer, Unwind, Vm};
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

/// All of an interpreter but the stack that it works on.
struct Engine {
    /// Shared with the tracer, which looks up lines while the program runs.
    compiler: Rc<RefCell<Compiler>>,
    vm: Box<Vm>,
    options: Options,
    entries: usize,
    pasted_headers: headers::Pasted,
    dropped_objects: value::Dropped,
}

impl Interpreter {
    pub fn new(options: Options, host: impl Host + 'static) -> Result<Self, Error> {
        let stack =
            DefaultStack::new(STACK_SIZE).map_err(|error| Error::Usage(format!("no room for a stack: {error}")))?;
        let settings = Settings {
            synthesis: options.synthesis,
            max_memory: options.max_memory,
            is_interactive: false,
            timeout: options.timeout,
            arguments: options.arguments.clone(),
            interrupt: Arc::default(),
        };
        let compiler = Rc::new(RefCell::new(Compiler::new(options.for_compiler())));
        let library = LibraryCompiler::new(Box::new(|name| Natives.native(name).is_some()));
        let vm = Vm::new(settings, Box::new(host), Box::new(library), &Natives);
        let trace = options.trace.clone();
        let (pasted_headers, dropped_objects) = Default::default();
        let engine = Engine { compiler, vm, options, entries: 0, pasted_headers, dropped_objects };
        let mut interpreter = Self { engine, stack };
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
        let compiler = self.engine.compiler.clone();
        let place = Box::new(move |span| place(compiler.borrow().sources(), span));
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

/// `file:line`, for a span in the program's own source.
fn place(sources: &SourceMap, span: Span) -> Option<String> {
    let location = sources.locate(span).filter(|_| !span.is_library())?;
    Some(format!("{}:{}", location.file, location.line))
}

impl Engine {
    fn compile(&mut self, sources: &[Source], needs_main: bool) -> Result<Vec<Module>, Error> {
        let Compiled { modules, diagnostics, .. } =
            self.compiler.borrow_mut().program(sources, needs_main, &mut self.headers());
        self.report(&diagnostics).map(|()| modules)
    }

    /// Fails if any is an error. Otherwise prints the warnings.
    fn report(&mut self, diagnostics: &[Diagnostic]) -> Result<(), Error> {
        let compiler = self.compiler.borrow();
        let render = |diagnostic| render_diagnostic(compiler.sources(), diagnostic, self.options.colour);
        let report: String = diagnostics.iter().map(render).collect();
        let errors = diagnostics.iter().filter(|diagnostic| diagnostic.severity == Severity::Error);
        let headlines: Vec<_> = errors.map(|error| error.headline.clone()).collect();
        if !headlines.is_empty() {
            return Err(Error::Source { headlines, report });
        }
        drop(compiler);
        self.print(Stream::Error, &report);
        Ok(())
    }

    fn print(&mut self, stream: Stream, text: &str) {
        // There is nowhere left to report that a report could not be written.
        let _ = self.vm.host.write(stream, text.as_bytes());
    }

    /// Runs program code, under a fresh time limit.
    fn execute<T>(&mut self, job: impl FnOnce(&mut Vm) -> vm::Result<T>) -> Result<T, Error> {
        self.vm.begin_job();
        let dropped = self.dropped_objects.take();
        let released = dropped.into_iter().try_for_each(|object| self.vm.release(object));
        released.and_then(|()| self.vm.recover()).and_then(|()| job(&mut self.vm)).map_err(|unwind| {
            self.vm.note_failure(ThreadId::MAIN);
            self.error(&unwind)
        })
    }

    fn error(&mut self, unwind: &Unwind) -> Error {
        let Some(mut failure) = self.vm.failure(unwind) else {
            return if let Cause::Exit(status) = unwind.cause { Error::Exit(status) } else { Error::Interrupted };
        };
        let compiler = self.compiler.borrow();
        add_waiting_threads(&mut failure, &unwind.waiting, compiler.sources());
        let report = render_failure(compiler.sources(), &failure, self.options.colour);
        Error::Failure { headline: failure.headline, report }
    }

    fn report_leaks(&mut self) {
        if !self.options.leaks {
            return;
        }
        let compiler = self.compiler.clone();
        let report = watch::leaks(&self.vm, &|span| place(compiler.borrow().sources(), span));
        self.print(Stream::Error, &report);
    }

    fn listing(&self, modules: &[Module]) -> String {
        let mut functions: Vec<&Rc<Function>> = Vec::new();
        for module in modules {
            functions.extend(module.functions.iter().map(|(_, function)| function).chain(&module.entry));
            let members = module.classes.iter().map(|class| &class.members);
            let methods =
                members.chain(module.categories.iter().map(|category| &category.members)).flat_map(|all| &all.methods);
            functions.extend(
                methods.filter_map(|method| if let Body::Compiled(body) = &method.body { Some(body) } else { None }),
            );
        }
        functions.sort_by_key(|function| function.span.start);
        functions.dedup_by(|a, b| Rc::ptr_eq(a, b));
        functions.into_iter().map(|function| self.function_listing(function)).collect::<Vec<_>>().join("\n")
    }

    fn function_listing(&self, function: &Function) -> String {
        let compiler = self.compiler.borrow();
        disassemble(function, &|span| {
            let file = compiler.sources().file(span).filter(|_| !span.is_library())?;
            let number = file.line_number(span.start);
            let line: String = file.line(number).trim().chars().take(120).collect();
            Some(format!("{}:{number}  {line}", file.name))
        })
    }
}

/// Says where each thread of a deadlock waits.
fn add_waiting_threads(failure: &mut Failure, waiting: &[(String, Vec<Frame>)], sources: &SourceMap) {
    const MOST_SHOWN: usize = 20;
    for (what, frames) in waiting.iter().take(MOST_SHOWN) {
        let own =
            frames.iter().find_map(|frame| Some(format!(", in {} at {}", frame.function, place(sources, frame.span)?)));
        failure.notes.push(format!("{what}{}", own.unwrap_or_default()));
    }
    if waiting.len() > MOST_SHOWN {
        failure.notes.push(format!("{} more threads are waiting", waiting.len() - MOST_SHOWN));
    }
    if let Some((_, frames)) = waiting.first().filter(|_| failure.backtrace.iter().all(|frame| frame.span.is_library()))
    {
        failure.backtrace.clone_from(frames);
    }
}
