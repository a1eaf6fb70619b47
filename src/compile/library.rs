//! Compiles the standard library a piece at a time, as the VM asks for it.

use mobjc_grammar::ast::Side;

use super::LIBRARY;
use crate::bytecode::{
    Body, ClassDefinition, Global, LibrarySource, MethodDefinition, PropertyDefinition, ProtocolDefinition,
};
use crate::codegen::{Codegen, Linker};
use crate::diagnostics::{Diagnostic, Name, SourceMap, Span, render_diagnostic};
use crate::sema::LibrarySema;

pub struct LibraryCompiler {
    sema: LibrarySema,
    linker: Linker,
}

impl LibraryCompiler {
    /// `is_native` says whether a name such as `-[NSString length]` has a body in Rust.
    pub fn new(is_native: Box<dyn Fn(&str) -> bool>) -> Self {
        Self { sema: LibrarySema::new(LIBRARY, is_native), linker: Linker::for_library() }
    }

    fn compile<T, U>(
        &mut self,
        checked: Result<Option<T>, Vec<Diagnostic>>,
        generate: impl FnOnce(&mut Codegen, T) -> U,
    ) -> Result<Option<U>, String> {
        let mut codegen = Codegen::new(&mut self.linker);
        let compiled = checked.map_err(render)?.map(|checked| generate(&mut codegen, checked));
        codegen.finish(compiled).map_err(render)
    }
}

fn render(errors: Vec<Diagnostic>) -> String {
    let sources = SourceMap::new(LIBRARY);
    errors.iter().map(|error| render_diagnostic(&sources, error, false)).collect()
}

impl LibrarySource for LibraryCompiler {
    fn function(&mut self, name: &str) -> Result<Option<Body>, String> {
        let checked = self.sema.function(name);
        self.compile(checked, |codegen, body| codegen.body(&body))
    }

    fn global(&mut self, name: &str) -> Result<Option<Global>, String> {
        let checked = self.sema.global(name);
        self.compile(checked, |codegen, global| codegen.global(&global))
    }

    fn class(&mut self, name: &str) -> Result<Option<ClassDefinition>, String> {
        self.sema.class(name).map_err(render)
    }

    fn method(
        &mut self,
        class: &str,
        is_class_method: bool,
        selector: &str,
    ) -> Result<Option<MethodDefinition>, String> {
        let checked = self.sema.method(class, Side::class_if(is_class_method), selector);
        self.compile(checked, |codegen, method| codegen.method(&method))
    }

    fn selectors(&mut self, class: &str, is_class_method: bool) -> Vec<Name> {
        self.sema.selectors(class, Side::class_if(is_class_method))
    }

    fn properties(&mut self, class: &str) -> Result<Vec<PropertyDefinition>, String> {
        self.sema.properties(class).map_err(render)
    }

    fn protocol(&mut self, name: &str) -> Result<Option<ProtocolDefinition>, String> {
        self.sema.protocol(name).map_err(render)
    }

    fn class_names(&mut self) -> Vec<Name> {
        LIBRARY.classes().map(Name::from).collect()
    }

    fn protocol_names(&mut self) -> Vec<Name> {
        LIBRARY.protocols().map(Name::from).collect()
    }

    fn contains(&self, span: Span) -> bool {
        span.is_library()
    }
}
