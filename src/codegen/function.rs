//! A function's beginning and end: its signature, its parameters and its ways of returning.

use super::block::Environment;
use super::cleanup::{Cleanup, Destination, Scope};
use super::generator::{Generator, slots};
use super::ownership::{Want, peel};
use super::usage::Usage;
use super::{Codegen, TopLevel};
use crate::bytecode::{self, Instr, Kind, Ownership, Reg, Signature, verify};
use crate::diagnostics::Diagnostic;
use crate::sema::tree::{Expr, Function, Node, Repr};

#[derive(Clone, Copy)]
pub enum Role<'a> {
    Function,
    Block(&'a Environment),
    TopLevel(TopLevel),
}

/// Who owns a result, as code with or without ARC sees it.
pub fn ownership(result: &Repr, returns_retained: bool, uses_arc: bool) -> Ownership {
    match (result.is_retainable(), returns_retained, uses_arc) {
        (true, true, _) => Ownership::Retained,
        (true, false, true) => Ownership::Owned,
        _ => Ownership::Unowned,
    }
}

/// For a block, without the block itself.
pub fn signature(function: &Function) -> Signature {
    Signature {
        parameters: function.parameters.iter().map(|local| local.repr.kind()).collect(),
        result: function.result.kind(),
        ownership: ownership(&function.result, function.returns_retained, function.uses_arc),
        variadic: function.is_variadic,
    }
}

impl Codegen<'_> {
    pub(super) fn generate(&mut self, source: &Function, usage: &Usage, role: Role) -> bytecode::Function {
        for definition in &source.statics {
            let global = self.global(definition);
            self.statics.push(global);
        }
        let mut signature = signature(source);
        if matches!(role, Role::Block(_)) {
            signature.parameters.insert(0, Kind::Object);
        }
        let function = bytecode::Function::new(source.name.clone(), source.span, signature);
        let mut generator = Generator::new(self, usage, source, function);
        generator.body(role);
        generator.finish()
    }
}

impl Generator<'_, '_> {
    fn body(&mut self, role: Role) {
        let source = self.source;
        let parameters = self.reserve_fixed_registers(role);
        self.open(role);

        // Memory is marked as late as possible, so that an early `return` has none to free.
        let is_unstructured = self.usage.is_unstructured(source);
        let first_with_memory = source.body.iter().position(|stmt| self.needs_memory(Node::Stmt(stmt)));
        let marks_at_once = source.parameters.iter().any(|local| self.lives_in_memory(local))
            || is_unstructured && first_with_memory.is_some();
        if marks_at_once {
            self.push_memory_mark();
        }
        for (local, register) in source.parameters.iter().zip(parameters) {
            self.adopt(local, register);
        }
        let is_hoisting = is_unstructured && self.begin_hoisting(&source.body);
        for (index, stmt) in source.body.iter().enumerate() {
            if !marks_at_once && first_with_memory == Some(index) {
                self.push_memory_mark();
            }
            if !self.try_declare_alias(stmt, source.body[index + 1..].iter().map(Node::Stmt)) {
                self.stmt(stmt);
            }
        }
        self.span = source.end;
        self.return_value(None);
        if is_hoisting {
            self.end_hoisting();
        }
    }

    /// Lays out the bottom of the frame, and says where the declared parameters arrive.
    fn reserve_fixed_registers(&mut self, role: Role) -> Vec<Reg> {
        let source = self.source;
        let (own_block, variadic_arguments) = (matches!(role, Role::Block(_)), source.is_variadic);
        self.reserve(own_block.into());
        let parameters = source.parameters.iter().map(|local| self.reserve(slots(&local.repr))).collect();
        self.reserve(variadic_arguments.into());
        self.result = self.reserve(slots(&source.result));
        self.exception = self.scratch();
        parameters
    }

    /// Sets up what lies around the parameters and the body.
    fn open(&mut self, role: Role) {
        if let Some(class) = &self.source.deallocates {
            self.push_cleanup(Cleanup::SuperDealloc(class.clone()));
        }
        match role {
            Role::Block(environment) => self.open_environment(environment),
            Role::TopLevel(TopLevel::Script) => self.push_pool(),
            Role::TopLevel(TopLevel::Entry) => self.cleanups.spares_globals = true,
            Role::Function => {}
        }
    }

    fn finish(mut self) -> bytecode::Function {
        self.resolve_gotos();
        self.emit_shared_exits();
        self.function.registers = self.peak.try_into().unwrap_or_else(|_| {
            let headline = format!("`{}` is past the limit of {} registers", self.source.name, u16::MAX);
            let help = "split the function, or pass large structs by pointer";
            self.error(Diagnostic::error(self.source.span, headline).help(help));
            u16::MAX
        });
        self.assembler.finish(&mut self.function, self.exception);
        if cfg!(debug_assertions) && self.codegen.errors.is_empty() {
            // The VM verifies only what runs. This way the tests verify all that they compile.
            verify(&self.function).expect("the generator keeps the verifier's rules");
        }
        self.function
    }

    pub fn return_value(&mut self, value: Option<&Expr>) {
        if let Some(&expansion) = self.inlining.open.last() {
            return self.deliver(expansion, value);
        }
        let top = self.top;
        let count = slots(&self.source.result);
        let is_direct = self.can_leave_inline(Scope::ROOT) && !self.passes_finally();
        let mut moved = None;
        let mut src = self.result;
        match value {
            Some(value) if count == 0 => self.discard_full(value),
            Some(value) => {
                moved = self.dying_variable(value, Scope::ROOT).filter(|_| is_direct);
                src = moved.unwrap_or_else(|| {
                    let dst = if is_direct { self.result } else { self.reserve(count) };
                    self.produce_full(value, Want::Own, dst)
                });
            }
            None => self.zero(src, count),
        }
        if is_direct {
            self.run_cleanups_except(Scope::ROOT, moved);
            self.emit_return(src);
        } else {
            self.copy(self.result, src, count);
            self.leave(Scope::ROOT, Destination::Return);
        }
        self.top = top;
    }

    /// The register that `value` reads, if leaving for `scope` releases it. A `return` hands that reference over instead.
    pub fn dying_variable(&self, value: &Expr, scope: Scope) -> Option<Reg> {
        let variable = self.register_of(peel(value).as_place()?)?;
        (slots(&value.repr) == 1 && self.will_release(variable, scope)).then_some(variable)
    }

    pub fn emit_return(&mut self, src: Reg) {
        self.emit(match slots(&self.source.result) {
            0 => Instr::ReturnVoid {},
            1 => Instr::Return { src },
            count => Instr::ReturnMany { src, count: count as u16 },
        });
    }
}
