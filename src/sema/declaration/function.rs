//! Declaring functions, and checking the body of a function, method or block.

use std::rc::Rc;

use mobjc_grammar::ast::{self, Derivation, Ident, Storage};

use super::declarator::returning_retained;
use super::variable::conflict;
use super::{Attributes, Declared, Format, FormatKind, Parameter, Traits, function_type, refuse_initializer};
use crate::diagnostics::{Name, Span};
use crate::sema::Sema;
use crate::sema::context::{Body, BodyKind, Evaluation, PendingLengths};
use crate::sema::report::{Failure, Outcome};
use crate::sema::repr::repr;
use crate::sema::scope::{Binding, Entity, Function, redefinition};
use crate::sema::tree::{self, FunctionDefinition, Stmt};
use crate::types::{FunctionType, Type};

/// A function whose definition has been declared, and whose body is still to be checked.
pub(in crate::sema) struct Head {
    function: Rc<Function>,
    name: Ident,
    ty: FunctionType,
    parameters: Vec<Parameter>,
    lengths: PendingLengths,
}

/// The parts of a function, method or block.
pub(in crate::sema) struct Definition<'a> {
    /// As a backtrace shows it.
    pub name: Name,
    pub span: Span,
    pub state: Body,
    pub parameters: Vec<Parameter>,
    /// What the types of the parameters need.
    pub lengths: PendingLengths,
    pub returns_retained: bool,
    pub body: &'a ast::Block,
}

impl Function {
    /// Each function of one name has its type in its symbol.
    fn join_overloads(&mut self, earlier: Option<Binding>) {
        let Some(ty) = self.ty.function() else { return };
        let parameters = ty.parameters.iter().map(|parameter| Type::from(parameter.kind().clone()).to_string());
        let parameters: Vec<_> = parameters.chain(ty.variadic.then(|| "...".into())).collect();
        self.symbol.name = format!("{}({})", self.symbol.name, parameters.join(", ")).into();
        if let Some(Binding { entity: Entity::Function(earlier), .. }) = earlier {
            let others =
                earlier.overloads.iter().chain([&earlier]).filter(|other| other.symbol.name != self.symbol.name);
            self.overloads = others.cloned().collect();
        }
    }
}

impl Sema {
    pub(super) fn declare_function(
        &mut self,
        declared: Declared,
        written: Option<&ast::Parameters>,
    ) -> Outcome<Rc<Function>> {
        let name = declared.name;
        let mut function = Function {
            symbol: self.file_symbol(name, declared.storage),
            ty: declared.ty,
            traits: Traits::new(declared.attributes),
            overloads: Vec::new(),
        };
        if let Some(written) = written.filter(|written| written.is_variadic) {
            let last = written.list.last().and_then(|last| last.declarator.name.as_ref());
            self.infer_format(&mut function.traits, &name.name, last, written.list.len());
        }
        let file = if self.cx.in_library { &self.imported.namespace } else { &self.file };
        match file.names.get(&name.name).cloned() {
            earlier if declared.attributes.has("overloadable") => function.join_overloads(earlier),
            Some(Binding { entity: Entity::Function(earlier), .. }) if earlier.ty.is_like(&function.ty) => {
                function.symbol = earlier.symbol.clone();
                function.traits.inherit(&earlier.traits);
                if function.ty.function().is_some_and(|later| !later.prototyped) {
                    function.ty = earlier.ty.clone();
                } else if earlier.ty.function().is_some_and(|earlier| earlier.returns_retained) {
                    function.ty = returning_retained(function.ty);
                }
            }
            _ => {
                if let Some(rival) = self.rival(&name.name).filter(
                    |rival| !matches!(&rival.entity, Entity::Function(earlier) if earlier.ty.is_like(&function.ty)),
                ) {
                    self.report(conflict(name, &function.ty, &rival));
                }
            }
        }
        let function = Rc::new(function);
        self.bind(name, Entity::Function(function.clone()));
        refuse_initializer(name, declared.initializer, "a function").map(|()| function)
    }

    /// In the library, a parameter called `format` just before the `...` is one, attribute or not.
    pub(in crate::sema) fn infer_format(&self, traits: &mut Traits, name: &str, last: Option<&Ident>, count: usize) {
        if self.cx.in_library && traits.format.is_none() && last.is_some_and(|last| last.name == "format") {
            let kind = if name.ends_with("scanf") { FormatKind::Scan } else { FormatKind::Print };
            traits.format = Some(Format { kind, position: count - 1 });
        }
    }

    pub(in crate::sema) fn declare_defined_function(&mut self, definition: &ast::FunctionDefinition) -> Outcome<Head> {
        let ast::FunctionDefinition { specifiers, declarator, .. } = definition;
        let (Some(name), Some((Derivation::Function(written), outer))) =
            (&declarator.name, declarator.derivations.split_last())
        else {
            return Err(Failure::REPORTED);
        };
        let base = self.specified_type(specifiers);
        let result = self.derived_type(base, outer, declarator.span);
        let result = self.result_type(result, name.span);
        let parameters = self.parameters(written);
        let lengths = std::mem::take(&mut self.cx.lengths);
        let attributes = Attributes::of(specifiers, declarator);
        let mut ty = function_type(result, &parameters, written);
        ty.returns_retained = attributes.has("ns_returns_retained") && ty.result.is_retainable();
        let storage = specifiers.storage.filter(|&storage| storage == Storage::Static);
        let declared = Declared {
            name,
            ty: ty.clone().into(),
            storage,
            attributes,
            is_shared: false,
            is_thread_local: false,
            initializer: None,
            deduced: None,
        };
        let function = self.declare_function(declared, Some(written))?;
        ty.returns_retained = function.ty.function().is_some_and(|merged| merged.returns_retained);
        Ok(Head { function, name: name.clone(), ty, parameters, lengths })
    }

    pub(in crate::sema) fn define_function(&mut self, head: Head, definition: &ast::FunctionDefinition) {
        let (declared, name) = (head.function.clone(), head.name.clone());
        let symbol = declared.symbol.clone();
        if let Some(earlier) = self.pass.functions.insert(symbol.clone(), name.span) {
            if self.is_interactive() {
                self.pass.unit.functions.retain(|function| function.symbol != symbol);
            } else {
                self.report(redefinition(&name, earlier));
            }
        }
        let function = self.function_body(head, definition);
        self.pass.constructors.extend(declared.traits.runs_first.map(|priority| (priority, symbol.clone())));
        self.pass.destructors.extend(declared.traits.runs_last.map(|priority| (priority, symbol.clone())));
        let is_weak = declared.traits.is_weak || definition.specifiers.is_inline;
        self.pass.unit.functions.push(FunctionDefinition { symbol, is_weak, function });
    }

    pub(in crate::sema) fn function_body(
        &mut self,
        head: Head,
        definition: &ast::FunctionDefinition,
    ) -> tree::Function {
        let Head { name, ty, parameters, lengths, .. } = head;
        let mut state = Body::new(BodyKind::Function, name.name.clone(), Some(ty.result.clone()));
        state.is_variadic = ty.variadic;
        let returns_retained = ty.returns_retained;
        state.function_type = Some(ty.into());
        let (Ident { name, span }, body) = (name, &definition.body);
        let (function, _) =
            self.check_body(Definition { name, span, state, parameters, lengths, returns_retained, body });
        function
    }

    fn refuse_undefined_record(&mut self, ty: &Type, span: Span) {
        if ty.is_record() && !ty.is_complete() {
            self.report(error!(span, "`{ty}` is not defined, so it cannot be passed by value"));
        }
    }

    /// Gives the checked function, and what was learnt about it on the way.
    pub(in crate::sema) fn check_body(&mut self, definition: Definition) -> (tree::Function, Body) {
        let Definition { name, span, state, parameters, lengths, returns_retained, body } = definition;
        if state.kind == BodyKind::Function {
            self.pass.reports.start_function();
        }
        let errors_before = self.pass.reports.errors();
        parameters.iter().for_each(|parameter| self.refuse_undefined_record(&parameter.ty, parameter.local.span));
        state.result.iter().for_each(|result| self.refuse_undefined_record(result, span));
        let outer_lengths = std::mem::take(&mut self.cx.lengths);
        let mut statements = lengths.declarations;
        statements.extend(lengths.assignments.into_iter().map(Stmt::from));
        self.cx.bodies.push(state);
        self.evaluated(Evaluation::AtRunTime, |sema| {
            sema.scoped(|sema| {
                parameters.iter().for_each(|parameter| sema.bind_parameter(parameter, sema.cx.bodies.len()));
                sema.check_statements(&body.statements, &mut statements);
            });
        });
        self.cx.lengths = outer_lengths;
        let mut state = self.cx.bodies.pop().unwrap_or_else(|| Body::new(BodyKind::Function, name.clone(), None));
        self.check_gotos(&state.jumps);
        let result = state.result.get_or_insert(Type::VOID).clone();
        let end = body.span.last_byte();
        if self.pass.reports.errors() == errors_before && name != "main" && !state.jumps.is_unknown {
            self.warn_of_missing_return(&name, &result, &statements, end);
        }
        let function = tree::Function {
            name,
            span,
            end,
            parameters: parameters.into_iter().map(|parameter| parameter.local).collect(),
            is_variadic: state.is_variadic,
            result: repr(&result),
            returns_retained,
            uses_arc: self.uses_arc(),
            deallocates: None,
            statics: std::mem::take(&mut state.statics),
            body: statements,
        };
        (function, state)
    }
}
