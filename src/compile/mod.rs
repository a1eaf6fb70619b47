//! The front end from outside: source text goes in, and modules or diagnostics come out.
//!
//! Each unit is parsed and checked on its own. The units are then matched up as a linker would, so
//! that a missing or doubled definition is an error before anything runs, and only then compiled.

mod library;
mod link;
mod repl;

use std::path::{Path, PathBuf};

pub use mobjc_grammar::Files;
use mobjc_grammar::{Counting, Frontend, Library, Unit, UnitKind};
use rustc_hash::FxHashSet;

pub use library::LibraryCompiler;

use crate::bytecode::Module;
use crate::codegen::{Codegen, Linker, TopLevel};
use crate::diagnostics::{Diagnostic, Severity, SourceMap};
use crate::sema::{Checked, Sema};
use crate::types::Type;
use repl::Session;

/// The standard library, as the build script has parsed and indexed it.
pub const LIBRARY: Library = Library::new(include_bytes!(concat!(env!("OUT_DIR"), "/library.bin")));

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub preprocessing: mobjc_grammar::Options,
    /// `-fno-objc-arc`
    pub manual_counting: bool,
    /// `-fno-objc-arc=PATH`: files and folders.
    pub manual_counting_paths: Vec<PathBuf>,
}

/// A translation unit.
#[derive(Clone, Debug)]
pub enum Source {
    /// Its extension says whether it is C, Objective-C or a script.
    File {
        path: PathBuf,
        bytes: Vec<u8>,
    },
    Script {
        name: String,
        bytes: Vec<u8>,
    },
}

impl Source {
    fn parts(&self) -> (&Path, &[u8], UnitKind) {
        match self {
            Self::File { path, bytes } => (path, bytes, kind_of(path)),
            Self::Script { name, bytes } => (Path::new(name), bytes, UnitKind::Script),
        }
    }
}

/// What became of a program or a REPL entry.
#[derive(Debug, Default)]
pub struct Compiled {
    /// Empty if there was an error.
    pub modules: Vec<Module>,
    pub diagnostics: Vec<Diagnostic>,
    /// The type of the expression that ends a REPL entry, whose value the module's entry function returns.
    pub result: Option<Type>,
}

impl Compiled {
    pub fn failed(&self) -> bool {
        self.diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Error)
    }

    fn add_module(&mut self, module: Result<Module, Vec<Diagnostic>>) {
        match module {
            Ok(module) => self.modules.push(module),
            Err(errors) => self.diagnostics.extend(errors),
        }
    }
}

pub struct Compiler {
    frontend: Frontend,
    linker: Linker,
    counting: Counting,
    manual_counting_paths: Vec<PathBuf>,
    session: Option<Box<Session>>,
}

impl Compiler {
    pub fn new(Options { preprocessing, manual_counting, manual_counting_paths }: Options) -> Self {
        let frontend = Frontend::new(LIBRARY, preprocessing);
        let counting = if manual_counting { Counting::Manual } else { Counting::Automatic };
        Self { frontend, linker: Linker::default(), counting, manual_counting_paths, session: None }
    }

    pub fn sources(&self) -> &SourceMap {
        self.frontend.sources()
    }

    /// Compiles a whole program. Without `needs_main` it may be a part of one, whose other parts define what it lacks.
    pub fn program(&mut self, sources: &[Source], needs_main: bool, files: &mut dyn Files) -> Compiled {
        let mut compiled = Compiled::default();
        let mut units = Vec::new();
        for source in sources {
            let (path, bytes, kind) = source.parts();
            let counting = if kind == UnitKind::C { Counting::Manual } else { self.counting_in(path) };
            let (mut unit, mut sema) = (Unit::new(kind, counting), Sema::new(LIBRARY, kind, counting));
            units.extend(self.check(&mut unit, &mut sema, path, bytes, files, &mut compiled));
        }
        // A mistake in a header is found by each unit that includes it.
        let mut seen = FxHashSet::default();
        compiled.diagnostics.retain(|it| seen.insert((it.labels.first().map(|label| label.0), it.headline.clone())));
        if compiled.failed() {
            return compiled;
        }

        let has_script = sources.iter().any(|source| source.parts().2 == UnitKind::Script);
        let demands = link::Demands { definitions: needs_main, main: needs_main && !has_script };
        compiled.diagnostics.extend(link::link(&mut units, &mut self.linker, demands));
        if compiled.failed() {
            return compiled;
        }
        for checked in units {
            self.linker.begin_unit();
            compiled.add_module(Codegen::new(&mut self.linker).unit(&checked.unit, TopLevel::Script));
        }
        if compiled.failed() {
            compiled.modules.clear();
        }
        compiled
    }

    fn counting_in(&self, path: &Path) -> Counting {
        let plain = |path: &Path| std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let is_named = self.manual_counting_paths.iter().any(|manual| plain(path).starts_with(plain(manual)));
        if is_named { Counting::Manual } else { self.counting }
    }

    /// Parses and checks more of `unit`. `None` if it was not fit to be checked.
    fn check(
        &mut self,
        unit: &mut Unit,
        sema: &mut Sema,
        path: &Path,
        bytes: &[u8],
        files: &mut dyn Files,
        compiled: &mut Compiled,
    ) -> Option<Checked> {
        let mut parsed = self.frontend.parse(unit, path, bytes, files);
        let mut checked = (!parsed.is_abandoned).then(|| sema.check(&parsed, unit));
        let mut diagnostics = std::mem::take(&mut parsed.diagnostics);
        diagnostics.extend(checked.iter_mut().flat_map(|checked| checked.diagnostics.drain(..)));
        diagnostics.sort_by_key(|diagnostic| diagnostic.labels.first().map(|(span, _)| span.start));
        diagnostics.iter_mut().for_each(|diagnostic| self.frontend.point_to_macro(unit, diagnostic));
        compiled.diagnostics.extend(diagnostics);
        checked
    }
}

fn kind_of(path: &Path) -> UnitKind {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("c") => UnitKind::C,
        Some("m" | "mm" | "h") => UnitKind::ObjectiveC,
        _ => UnitKind::Script,
    }
}
