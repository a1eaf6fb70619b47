//! Compiles the whole standard library, which a program only does piece by piece.
//!
//! Every declaration must have a body or a native that suits it, and every body must verify.

use std::collections::{BTreeMap, BTreeSet};

use mobjc::bytecode::{Body, Callee, Constant, Function, LibrarySource, verify};
use mobjc::compile::{LIBRARY, LibraryCompiler};
use mobjc::native;
use mobjc::vm::Native;
use mobjc_grammar::ast::{Side, find_attribute};
use mobjc_grammar::library::{DeclarationId, Meaning, Owner};

const STACK_SIZE: usize = 64 << 20;

struct Audit {
    compiler: LibraryCompiler,
    /// The natives that no declaration has claimed yet.
    unclaimed: BTreeMap<&'static str, &'static Native>,
    problems: BTreeSet<String>,
}

impl Audit {
    fn new() -> Self {
        let (mut unclaimed, mut problems) = (BTreeMap::new(), BTreeSet::new());
        for native in native::all() {
            if unclaimed.insert(native.name, native).is_some() {
                problems.insert(format!("{}: there are two natives of this name", native.name));
            }
        }
        let names: BTreeSet<&str> = unclaimed.keys().copied().collect();
        Self { compiler: LibraryCompiler::new(Box::new(move |name| names.contains(name))), unclaimed, problems }
    }

    fn report(&mut self, name: &str, problem: &str) {
        self.problems.insert(format!("{name}: {problem}"));
    }

    fn require<T>(&mut self, name: &str, answer: Result<Option<T>, String>) -> Option<T> {
        match answer {
            Ok(Some(found)) => return Some(found),
            Ok(None) => self.report(name, "is declared but not defined"),
            Err(report) => _ = self.problems.insert(report),
        }
        None
    }

    fn c_names(&mut self) {
        for name in LIBRARY.names() {
            match LIBRARY.name(name).map(|declared| declared.item) {
                Some(Meaning::Function(declaration)) if is_unavailable(declaration) || is_dispatcher(name) => {}
                Some(Meaning::Function(_)) => {
                    let answer = self.compiler.function(name);
                    self.require(name, answer).into_iter().for_each(|body| self.body(name, &body));
                }
                Some(Meaning::Variable(_)) => {
                    let answer = self.compiler.global(name);
                    let relocations = self.require(name, answer).into_iter().flat_map(|global| global.relocations);
                    relocations.for_each(|relocation| self.constant(name, &relocation.target));
                }
                _ => {}
            }
        }
    }

    fn class(&mut self, class: &str) {
        let definition = self.compiler.class(class);
        self.require(class, definition);
        let properties = self.compiler.properties(class);
        self.require(class, properties.map(Some));
        for (is_class, sign) in [(false, '-'), (true, '+')] {
            let mut selectors: BTreeSet<_> = self.compiler.selectors(class, is_class).into_iter().collect();
            selectors.extend(LIBRARY.methods(Owner::Class(class), Side::class_if(is_class)).map(Into::into));
            for selector in selectors {
                let name = format!("{sign}[{class} {selector}]");
                match self.compiler.method(class, is_class, &selector) {
                    Ok(None) if self.is_inherited(class, is_class, &selector) => {}
                    answer => self.require(&name, answer).into_iter().for_each(|method| self.body(&name, &method.body)),
                }
            }
        }
    }

    /// Whether an ancestor has the body of a method that `class` only declares again.
    fn is_inherited(&mut self, class: &str, is_class: bool, selector: &str) -> bool {
        let superclass = LIBRARY.class(class).and_then(|class| class.item.interface.superclass);
        superclass.is_some_and(|superclass| {
            let name = &superclass.name.name;
            !matches!(self.compiler.method(name, is_class, selector), Ok(None))
                || self.is_inherited(name, is_class, selector)
        })
    }

    fn body(&mut self, name: &str, body: &Body) {
        match (body, self.unclaimed.remove(name)) {
            (Body::Native(_), None) => self.report(name, "has neither a body nor a native"),
            (Body::Native(signature), Some(native)) if !native.suits(signature) => {
                self.report(name, &format!("the native does not suit the declared {signature:?}"));
            }
            (Body::Native(_), Some(_)) | (Body::Getter(_) | Body::Setter(_), None) => {}
            (Body::Compiled(function), None) => self.function(function),
            (_, Some(_)) => self.report(name, "has both a body and a native"),
        }
    }

    fn function(&mut self, function: &Function) {
        if let Err(malformed) = verify(function) {
            self.problems.insert(malformed.0);
        }
        function.blocks.iter().for_each(|block| self.function(&block.function));
        function.constants.iter().for_each(|constant| self.constant(&function.name, constant));
        for site in &function.sites {
            if let Callee::Function(symbol) = &site.callee
                && LIBRARY.name(&symbol.name).is_none()
            {
                self.report(&function.name, &format!("calls `{}`, which the library lacks", symbol.name));
            }
        }
    }

    fn constant(&mut self, user: &str, constant: &Constant) {
        match constant {
            Constant::Block(block) => self.function(&block.function),
            Constant::Class(class) if LIBRARY.class(class).is_none() => {
                self.report(user, &format!("uses the class `{class}`, which the library lacks"));
            }
            _ => {}
        }
    }

    fn run(mut self) -> BTreeSet<String> {
        self.c_names();
        LIBRARY.classes().for_each(|class| self.class(class));
        for protocol in LIBRARY.protocols() {
            let answer = self.compiler.protocol(protocol);
            self.require(protocol, answer);
        }
        for name in std::mem::take(&mut self.unclaimed).into_keys() {
            self.report(name, "this native has no declaration that compiles");
        }
        self.problems
    }
}

/// Such a function is declared only so that its use gets a clear error.
fn is_unavailable(id: DeclarationId) -> bool {
    let declarators = LIBRARY.declaration(id).into_iter().flat_map(|declaration| declaration.declarators);
    declarators.into_iter().any(|item| find_attribute(&item.declarator.attributes, "unavailable").is_some())
}

/// The VM itself provides the functions that pass any arguments on.
fn is_dispatcher(name: &str) -> bool {
    ["objc_msgSend", "_objc_msgForward", "method_invoke"].iter().any(|family| name.starts_with(family))
}

#[test]
fn every_declaration_has_a_sound_body() {
    let audit = std::thread::Builder::new().stack_size(STACK_SIZE).spawn(|| Audit::new().run());
    let problems = audit.expect("a thread can start").join().expect("the compiler does not panic");
    problems.iter().for_each(|problem| println!("{}", problem.trim_end()));
    assert!(problems.is_empty(), "the library has {} problems", problems.len());
}
