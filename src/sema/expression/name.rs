//! Identifiers in expressions. In a method, an ivar hides a global and a local hides an ivar.

use mobjc_grammar::ast::Ident;

use super::{Guard, Lvalue, Operand, Value, c_string};
use crate::diagnostics::Span;
use crate::sema::Sema;
use crate::sema::context::Evaluation;
use crate::sema::report::{Outcome, fail, valid};
use crate::sema::scope::{Entity, Variable};
use crate::sema::tree::{Local, Place, PlaceKind};
use crate::sema::undeclared::Wanted;
use crate::types::Type;

impl Sema {
    pub(in crate::sema) fn name(&mut self, name: &Ident, wanted: Wanted) -> Outcome<Operand> {
        let span = name.span;
        if self.find_local(&name.name).is_none() {
            if let Some(text) = self.predefined_name(&name.name) {
                return Ok(c_string(&text, span));
            }
            if let Some(ivar) = self.own_ivar(name) {
                return ivar.map(Operand::from);
            }
            if name.name == "super" && self.cx.method.is_some() {
                return fail(error!(span, "`super` can only receive messages").help("as a value, use `self`"));
            }
        }
        match self.resolve(name, wanted)? {
            Entity::Enumerator(bits, ty) => Ok(Operand::Value(Value::integer(bits as u64, ty, span))),
            Entity::Variable(variable) => self.variable(&variable, span).map(Operand::from),
            Entity::Function(function) => {
                function.traits.require_available(&name.name, span)?;
                if function.overloads.is_empty() {
                    self.note_use(&function.symbol, span);
                }
                Ok(Operand::Function(function, span))
            }
            Entity::Typedef(_) => fail(error!(span, "`{}` is a type, and a value is needed here", name.name)),
            Entity::Class(class) => {
                let error = error!(span, "`{class}` is the name of a class, and a value is needed here");
                fail(
                    error.help(format!(
                        "write `[{class} class]` for the class itself, or `[{class} new]` for an instance"
                    )),
                )
            }
        }
    }

    fn variable(&mut self, variable: &Variable, span: Span) -> Outcome<Lvalue> {
        valid(&variable.ty)?;
        let place = Place { span, ..variable.place.clone() };
        let mut lvalue = Lvalue { known: variable.known.clone(), ..Lvalue::new(place, variable.ty.clone()) };
        let Some(local) = variable.local() else {
            if let (PlaceKind::Global(symbol), None) = (&variable.place.kind, &variable.known) {
                self.note_use(symbol, span);
            }
            return if variable.is_thread_local { self.own_threads_copy(lvalue, span) } else { Ok(lvalue) };
        };
        if self.is_seen_as_global(local) {
            if variable.ty.is_variable_length() {
                let error = error!(span, "the variable-length array `{}` cannot be used inside a function", local.name);
                return fail(error.help("pass it as an argument, or make its length a constant"));
            }
            lvalue.place = self.local_place(local, span);
        } else if variable.depth < self.cx.bodies.len() && self.cx.evaluation != Evaluation::Never {
            lvalue.guard = self.capture(variable, local, span)?;
        }
        let is_fixed = self.uses_arc()
            && self.cx.method.as_ref().is_some_and(|method| method.receiver == *local && !method.is_initializer);
        if is_fixed {
            lvalue.guard = Guard::FixedSelf;
        }
        Ok(lvalue)
    }

    fn own_threads_copy(&mut self, initial: Lvalue, span: Span) -> Outcome<Lvalue> {
        let address = Value::new(initial.place.address(span), Type::VOID.pointer_to());
        let copy = self.call_library(
            "_MOBJCThreadLocal",
            vec![address, Value::integer(initial.ty.size(), Type::SIZE, span)],
            span,
        )?;
        self.dereference(copy.converted(&initial.ty.pointer_to()), span)
    }

    /// A script's top-level variable is a local to the statements around it, and a global to everything else.
    fn is_seen_as_global(&self, local: &Local) -> bool {
        local.global.is_some() && (!self.in_top_level_code() || self.cx.evaluation == Evaluation::AtLoadTime)
    }

    pub(super) fn local_place(&self, local: &Local, span: Span) -> Place {
        let place = Place::local(local, span);
        match &local.global {
            Some(symbol) if self.is_seen_as_global(local) => Place { kind: PlaceKind::Global(symbol.clone()), ..place },
            _ => place,
        }
    }

    fn capture(&mut self, variable: &Variable, local: &Local, span: Span) -> Outcome<Guard> {
        if variable.ty.is_array() {
            let error =
                error!(span, "a block cannot capture the array `{}`", local.name).label(local.span, "declared here");
            return fail(error.help("capture a pointer to it instead, or make it `static`"));
        }
        self.cx.bodies[variable.depth..].iter_mut().for_each(|block| block.captures = true);
        Ok(if local.is_shared { Guard::None } else { Guard::Captured(local.name.clone(), local.span) })
    }

    fn predefined_name(&self, name: &str) -> Option<String> {
        let is_pretty = match name {
            "__func__" | "__FUNCTION__" => false,
            "__PRETTY_FUNCTION__" => true,
            _ => return None,
        };
        let body = self.cx.bodies.last();
        Some(body.map_or_else(String::new, |body| match &body.function_type {
            Some(ty) if is_pretty => ty.declare(&body.name),
            _ => body.name.to_string(),
        }))
    }
}
