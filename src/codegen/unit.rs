//! Compiles the definitions of a translation unit, a REPL entry or the library.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::Linker;
use super::candidate::Candidates;
use super::function::Role;
use super::usage::Usage;
use crate::bytecode::{self, Constant, Global, Linkage, MethodDefinition, Module, Symbol};
use crate::diagnostics::{Diagnostic, Span};
use crate::sema::tree::{Body, Function, Method, StmtKind, Unit};

/// What the top-level statements of a unit are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TopLevel {
    /// The implicit `main` of a script, which has a pool and releases its variables.
    Script,
    /// A REPL entry, whose variables outlive it.
    Entry,
}

/// What the functions of one module share while they are compiled.
pub struct Codegen<'a> {
    linker: &'a mut Linker,
    /// `None` where functions are compiled one at a time, or may be replaced.
    pub(super) candidates: Option<&'a Candidates<'a>>,
    pub(super) errors: Vec<Diagnostic>,
    /// The static locals of the function being compiled and of its blocks.
    pub(super) statics: Vec<Global>,
    literals: Vec<(Span, Constant)>,
    /// The globals that the code so far refers to, as the tree names them.
    mentioned: FxHashSet<Symbol>,
}

impl<'a> Codegen<'a> {
    pub fn new(linker: &'a mut Linker) -> Self {
        Self {
            linker,
            candidates: None,
            errors: Vec::new(),
            statics: Vec::new(),
            literals: Vec::new(),
            mentioned: FxHashSet::default(),
        }
    }

    /// Gives `compiled` back, unless something was wrong with it.
    pub fn finish<T>(self, compiled: T) -> Result<T, Vec<Diagnostic>> {
        if self.errors.is_empty() { Ok(compiled) } else { Err(self.errors) }
    }

    pub fn unit(self, unit: &Unit, top_level: TopLevel) -> Result<Module, Vec<Diagnostic>> {
        let candidates = (top_level == TopLevel::Script).then(|| Candidates::of(unit));
        Codegen { candidates: candidates.as_ref(), ..self }.module(unit, top_level)
    }

    fn module(mut self, unit: &Unit, top_level: TopLevel) -> Result<Module, Vec<Diagnostic>> {
        let mut module = Module { protocols: unit.protocols.clone(), ..Module::default() };
        module.globals = unit.globals.iter().map(|global| self.global(global)).collect();
        for definition in &unit.functions {
            let symbol = self.symbol(&definition.symbol);
            let function = self.function(&definition.function);
            if symbol.name == "main" && symbol.linkage == Linkage::External && top_level == TopLevel::Script {
                module.entry = Some(function.clone());
            }
            module.functions.push((symbol, function));
        }
        for class in &unit.classes {
            let mut definition = class.definition.clone();
            definition.members.methods.extend(class.methods.iter().map(|method| self.method(method)));
            module.classes.push(definition);
        }
        for category in &unit.categories {
            let mut definition = category.definition.clone();
            definition.members.methods.extend(category.methods.iter().map(|method| self.method(method)));
            module.categories.push(definition);
        }
        module.declared_categories = unit.declared_categories.clone();
        module.constructors = unit.constructors.iter().map(|symbol| self.symbol(symbol)).collect();
        module.destructors = unit.destructors.iter().map(|symbol| self.symbol(symbol)).collect();
        if let Some(function) = &unit.top_level {
            module.entry = Some(self.top_level(function, top_level, &mut module.globals));
        }
        module.globals.append(&mut self.statics);
        self.literals.sort_by_key(|(span, _)| span.start);
        module.literals = self.literals.drain(..).map(|(_, literal)| literal).collect();
        self.finish(module)
    }

    pub fn method(&mut self, method: &Method) -> MethodDefinition {
        let (selector, encoding) = (method.selector.clone(), method.encoding.clone());
        MethodDefinition { selector, is_class_method: method.is_class_method, encoding, body: self.body(&method.body) }
    }

    pub fn body(&mut self, body: &Body) -> bytecode::Body {
        match body {
            Body::Source(function) => bytecode::Body::Compiled(self.function(function)),
            Body::Described(body) => body.clone(),
        }
    }

    fn function(&mut self, function: &Function) -> Rc<bytecode::Function> {
        let outer_statics = std::mem::take(&mut self.statics);
        let mut compiled = self.generate(function, &Usage::of(function), Role::Function);
        compiled.statics = std::mem::replace(&mut self.statics, outer_statics);
        Rc::new(compiled)
    }

    /// Comes last, when it is known which variables the functions use. The others stay in registers.
    fn top_level(&mut self, function: &Function, kind: TopLevel, globals: &mut Vec<Global>) -> Rc<bytecode::Function> {
        let usage = Usage::of_top_level(function, &|symbol| kind == TopLevel::Entry || self.mentioned.contains(symbol));
        for stmt in &function.body {
            if let StmtKind::Declare(local, _) = &stmt.kind
                && let Some(symbol) = usage.global_of(local)
            {
                let (symbol, size) = (self.symbol(symbol), local.repr.size());
                globals.push(Global { symbol, span: local.span, size, bytes: Vec::new(), relocations: Vec::new() });
            }
        }
        Rc::new(self.generate(function, &usage, Role::TopLevel(kind)))
    }

    pub(super) fn symbol(&mut self, symbol: &Symbol) -> Symbol {
        self.linker.symbol(symbol)
    }

    /// Links a constant that the source mentions at `span`.
    pub(super) fn constant(&mut self, constant: &Constant, span: Span) -> Constant {
        match constant {
            Constant::Bytes(_) | Constant::String(_) => self.literals.push((span, constant.clone())),
            Constant::Global(symbol) => _ = self.mentioned.insert(symbol.clone()),
            _ => {}
        }
        self.linker.constant(constant)
    }
}
