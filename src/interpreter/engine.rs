//! Joins the front end to the VM, and turns the failures of both into reports.

use std::cell::RefCell;
use std::rc::Rc;

use super::headers::{Headers, Pasted};
use super::value::Dropped;
use super::{Error, Options};
use crate::bytecode::Module;
use crate::compile::{Compiled, Compiler, LibraryCompiler, Source};
use crate::diagnostics::{Diagnostic, Failure, Frame, Severity, SourceMap, Span, render_diagnostic, render_failure};
use crate::host::{Host, Stream};
use crate::native::Natives;
use crate::vm::{self, Builtins, Cause, ThreadId, Unwind, Vm};
use crate::watch;

/// All of an interpreter but the stack that it works on.
pub(super) struct Engine {
    /// Shared with the tracer, which looks up lines while the program runs.
    pub compiler: Rc<RefCell<Compiler>>,
    pub vm: Box<Vm>,
    options: Options,
    /// How many there have been, which names the next.
    pub entries: usize,
    pub pasted_headers: Pasted,
    pub dropped_objects: Dropped,
}

/// `file:line`, for a span in the program's own source.
fn place(sources: &SourceMap, span: Span) -> Option<String> {
    let location = sources.locate(span).filter(|_| !span.is_library())?;
    Some(format!("{}:{}", location.file, location.line))
}

impl Engine {
    pub fn new(options: Options, host: Box<dyn Host>) -> Self {
        let library = LibraryCompiler::new(Box::new(|name| Natives.native(name).is_some()));
        Self {
            compiler: Rc::new(RefCell::new(Compiler::new(options.for_compiler()))),
            vm: Vm::new(options.for_vm(), host, Box::new(library), &Natives),
            options,
            entries: 0,
            pasted_headers: Pasted::default(),
            dropped_objects: Dropped::default(),
        }
    }

    /// A function that gives `file:line`, also for source that is compiled later.
    pub fn place_finder(&self) -> impl Fn(Span) -> Option<String> + use<> {
        let compiler = self.compiler.clone();
        move |span| place(compiler.borrow().sources(), span)
    }

    pub fn headers(&self) -> Headers<'_> {
        Headers { pasted: &self.pasted_headers, host: &*self.vm.host, options: &self.options }
    }

    pub fn compile(&mut self, sources: &[Source], needs_main: bool) -> Result<Vec<Module>, Error> {
        let Compiled { modules, diagnostics, .. } =
            self.compiler.borrow_mut().program(sources, needs_main, &mut self.headers());
        self.report(&diagnostics).map(|()| modules)
    }

    /// Fails if any is an error. Otherwise prints the warnings.
    pub fn report(&mut self, diagnostics: &[Diagnostic]) -> Result<(), Error> {
        let compiler = self.compiler.borrow();
        let render = |diagnostic| render_diagnostic(compiler.sources(), diagnostic, self.options.colour);
        let report: String = diagnostics.iter().map(render).collect();
        let errors = diagnostics.iter().filter(|diagnostic| diagnostic.severity == Severity::Error);
        let headlines: Vec<_> = errors.map(|error| error.headline.clone()).collect();
        if !headlines.is_empty() {
            return Err(Error::Source { headlines, report });
        }
        drop(compiler);
        self.print_report(&report);
        Ok(())
    }

    fn print_report(&mut self, text: &str) {
        // There is nowhere left to report that a report could not be written.
        let _ = self.vm.host.write(Stream::Error, text.as_bytes());
    }

    /// Runs program code, under a fresh time limit.
    pub fn execute<T>(&mut self, job: impl FnOnce(&mut Vm) -> vm::Result<T>) -> Result<T, Error> {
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

    pub fn report_leaks(&mut self) {
        if self.options.leaks {
            let report = watch::leaks(&self.vm, &self.place_finder());
            self.print_report(&report);
        }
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
    let shows_no_own_code = failure.backtrace.iter().all(|frame| frame.span.is_library());
    if shows_no_own_code && let Some((_, frames)) = waiting.first() {
        failure.backtrace.clone_from(frames);
    }
}
