//! Bytecode beside its source lines.

use std::rc::Rc;

use super::Engine;
use crate::bytecode::{Body, Function, Module, disassemble};

/// In characters.
const LONGEST_SOURCE_LINE: usize = 120;

fn functions_in(module: &Module) -> impl Iterator<Item = &Rc<Function>> {
    let of_classes = module.classes.iter().map(|class| &class.members);
    let members = of_classes.chain(module.categories.iter().map(|category| &category.members));
    let methods = members.flat_map(|members| &members.methods).filter_map(|method| match &method.body {
        Body::Compiled(function) => Some(function),
        _ => None,
    });
    module.functions.iter().map(|(_, function)| function).chain(&module.entry).chain(methods)
}

impl Engine {
    /// Every function and method, in the order of the source.
    pub(super) fn listing(&self, modules: &[Module]) -> String {
        let mut functions: Vec<_> = modules.iter().flat_map(functions_in).collect();
        functions.sort_by_key(|function| function.span.start);
        functions.dedup_by(|a, b| Rc::ptr_eq(a, b));
        functions.into_iter().map(|function| self.function_listing(function)).collect::<Vec<_>>().join("\n")
    }

    pub(super) fn function_listing(&self, function: &Function) -> String {
        let compiler = self.compiler.borrow();
        disassemble(function, &|span| {
            let file = compiler.sources().file(span).filter(|_| !span.is_library())?;
            let number = file.line_number(span.start);
            let line: String = file.line(number).trim().chars().take(LONGEST_SOURCE_LINE).collect();
            Some(format!("{}:{number}  {line}", file.name))
        })
    }
}
