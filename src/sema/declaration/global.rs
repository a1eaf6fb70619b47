//! Variables that last as long as the program: globals and static locals.

use std::rc::Rc;

use mobjc_grammar::ast::{Ident, Storage};

use super::Declared;
use super::variable::{conflict, known_value};
use crate::bytecode::{Linkage, Symbol};
use crate::diagnostics::Span;
use crate::sema::context::Evaluation;
use crate::sema::objc::is_constant_literal;
use crate::sema::report::{Outcome, fail};
use crate::sema::scope::{Binding, Entity, Variable, redefinition};
use crate::sema::tree::{Expr, ExprKind, GlobalDefinition, PlaceKind, Repr};
use crate::sema::{FILE_STATIC, Sema};
use crate::types::{Length, Type, TypeKind};

impl Sema {
    pub(super) fn declare_global(&mut self, mut declared: Declared) -> Outcome<()> {
        let (name, symbol) = (declared.name, self.merge_global(&mut declared));
        let is_definition = declared.initializer.is_some() || declared.storage != Some(Storage::Extern);
        // A mention of a library variable needs only its type, unless its value can be folded.
        let is_wanted = !self.cx.in_library
            || self.imported.defines_globals
            || declared.ty.is_const()
            || !declared.ty.is_complete();
        if !is_definition || !is_wanted {
            return Ok(());
        }
        if let (TypeKind::Array(element, Length::Unknown), None) = (declared.ty.kind(), declared.initializer) {
            declared.ty = Type::clone(element).array_of(Length::Fixed(1));
        }
        let mut definition = self
            .static_definition(&mut declared, symbol)
            .inspect_err(|_| self.pass.reports.excuse(name.name.clone()))?;
        definition.is_weak = definition.initializer.is_none() || declared.attributes.has("weak");
        self.define_global(definition)
    }

    /// Binds a global's name. An earlier declaration gives it its symbol, and the length of an array.
    fn merge_global(&mut self, declared: &mut Declared) -> Symbol {
        let name = declared.name;
        if let Some((symbol, earlier)) = self.earlier_global(&name.name).filter(|(_, it)| it.ty.is_like(&declared.ty)) {
            if !declared.ty.is_complete() {
                declared.ty = earlier.ty.clone();
            }
            self.bind_global(declared, &symbol, earlier.known.clone().filter(|_| declared.initializer.is_none()));
            return symbol;
        }
        let is_same_global = |rival: &Binding| match &rival.entity {
            Entity::Variable(rival) => rival.local().is_none() && rival.ty.is_like(&declared.ty),
            _ => false,
        };
        if let Some(rival) = self.rival(&name.name).filter(|rival| !is_same_global(rival)) {
            self.report(conflict(name, &declared.ty, &rival));
        }
        let symbol = self.file_symbol(name, declared.storage);
        self.bind_global(declared, &symbol, None);
        symbol
    }

    pub(super) fn earlier_global(&self, name: &str) -> Option<(Symbol, Rc<Variable>)> {
        let Entity::Variable(variable) = &self.find_at_file_scope(name)?.entity else { return None };
        if let PlaceKind::Global(symbol) = &variable.place.kind {
            Some((symbol.clone(), variable.clone()))
        } else {
            None
        }
    }

    /// The symbol of a function or variable at file scope.
    pub(super) fn file_symbol(&self, name: &Ident, storage: Option<Storage>) -> Symbol {
        let linkage = match storage {
            _ if self.cx.in_library => Linkage::Library,
            Some(Storage::Static) => FILE_STATIC,
            _ => Linkage::External,
        };
        Symbol { name: name.name.clone(), linkage }
    }

    fn define_global(&mut self, definition: GlobalDefinition) -> Outcome<()> {
        if definition.symbol.linkage == Linkage::Library {
            self.imported.globals.insert(definition.symbol.name.clone(), definition);
            return Ok(());
        }
        match self.pass.globals.get(&definition.symbol).filter(|earlier| earlier.initializer.is_some()) {
            Some(_) if definition.initializer.is_none() => {}
            Some(earlier) if !self.is_interactive() => {
                return fail(redefinition(
                    &Ident { name: definition.symbol.name, span: definition.span },
                    earlier.span,
                ));
            }
            _ => drop(self.pass.globals.insert(definition.symbol.clone(), definition)),
        }
        Ok(())
    }

    pub(super) fn declare_static_local(&mut self, mut declared: Declared) -> Outcome<()> {
        if let Some(rival) = self.rival(&declared.name.name) {
            self.report(redefinition(declared.name, rival.span));
        }
        let symbol = self.fresh_symbol(&declared.name.name);
        self.bind_global(&declared, &symbol, None);
        let assignments = self.pass.literal_assignments.len();
        let definition = self.static_definition(&mut declared, symbol)?;
        // One that is assigned at the start has to exist before its function is first called.
        if self.pass.literal_assignments.len() > assignments {
            return self.define_global(definition);
        }
        self.define_static(definition);
        Ok(())
    }

    /// Defines something that only the current function, or else this unit, can name.
    pub(in crate::sema) fn define_static(&mut self, definition: GlobalDefinition) {
        match self.cx.bodies.first_mut() {
            Some(body) => body.statics.push(definition),
            None => drop(self.pass.globals.insert(definition.symbol.clone(), definition)),
        }
    }

    fn bind_global(&mut self, declared: &Declared, symbol: &Symbol, known: Option<Rc<Expr>>) {
        let place = self.place(PlaceKind::Global(symbol.clone()), &declared.ty, declared.name.span);
        let variable = Variable {
            known,
            is_thread_local: declared.is_thread_local,
            ..Variable::new(place, declared.ty.clone(), 0)
        };
        self.bind(declared.name, Entity::Variable(Rc::new(variable)));
    }

    fn static_definition(&mut self, declared: &mut Declared, symbol: Symbol) -> Outcome<GlobalDefinition> {
        let span = declared.name.span;
        if declared.is_shared {
            self.report(
                error!(span, "only a local variable can be `__block`").help("blocks can change this one anyway"),
            );
        }
        if declared.ty.is_variable_length() {
            return fail(error!(span, "the length of a static array must be a constant"));
        }
        let value = self.evaluated(Evaluation::AtLoadTime, |sema| sema.initial_value(declared));
        let known = value.as_ref().ok().and_then(|value| known_value(&declared.ty, value.as_ref()));
        if declared.initializer.is_some() {
            self.bind_global(declared, &symbol, known.filter(|_| !declared.attributes.has("weak")));
        }
        let mut initializer = value?;
        if let Some(literal) =
            initializer.take_if(|value| !self.cx.in_library && !value.is_constant() && is_constant_literal(value))
        {
            self.assign_at_start(&symbol, literal);
            initializer = Some(Expr::new(ExprKind::Bits(0), Repr::Object, span));
        }
        if let Some(span) = initializer.as_ref().and_then(first_non_constant) {
            let error = error!(span, "the initial value of a global or static variable must be a constant");
            let help = "assign it when the program runs: in a function, in `+initialize` or with `dispatch_once`";
            return fail(error.here("this is computed at run time").help(help));
        }
        let size = initializer.as_ref().map_or(0, |value| value.repr.size()).max(declared.ty.size());
        Ok(GlobalDefinition { symbol, span, size, is_weak: false, initializer })
    }

    /// Remembers that the program needs a definition of `symbol`.
    pub(in crate::sema) fn note_use(&mut self, symbol: &Symbol, span: Span) {
        if self.cx.evaluation != Evaluation::Never && matches!(symbol.linkage, Linkage::External | FILE_STATIC) {
            self.pass.symbol_uses.entry(symbol.clone()).or_insert(span);
        }
    }
}

fn first_non_constant(value: &Expr) -> Option<Span> {
    match &value.kind {
        ExprKind::Aggregate(parts) => parts.iter().find_map(|part| first_non_constant(&part.value)),
        _ => (!value.is_constant()).then_some(value.span),
    }
}
