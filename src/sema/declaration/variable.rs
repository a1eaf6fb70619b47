//! Variables: locals, globals, static locals, and the top-level variables of a script, which are a bit of both.

use std::rc::Rc;

use mobjc_grammar::ast::{self, Ident, Storage};

use super::{Declared, by_pointer};
use crate::bytecode::{Linkage, Symbol};
use crate::diagnostics::{Diagnostic, Span};
use crate::sema::Sema;
use crate::sema::context::Evaluation;
use crate::sema::expression::Purpose;
use crate::sema::objc::is_constant_literal;
use crate::sema::report::{Outcome, fail};
use crate::sema::scope::{Binding, Entity, Variable, redefinition};
use crate::sema::tree::{Expr, ExprKind, GlobalDefinition, Local, Place, PlaceKind, Repr, Stmt, StmtKind};
use crate::sema::undeclared::Wanted;
use crate::types::{Length, Lifetime, Type, TypeKind};

impl Sema {
    pub(super) fn declare_variable(&mut self, mut declared: Declared, out: &mut Vec<Stmt>) -> Outcome<()> {
        let ty = self.variable_type(&declared);
        declared.ty = self.type_or_error(ty);
        let is_automatic =
            !matches!(declared.storage, Some(Storage::Static | Storage::Extern)) && !declared.is_thread_local;
        // A script's variable that a header has promised to others is an ordinary global.
        let is_promised = self.at_file_scope()
            && self.earlier_global(&declared.name.name).is_some_and(|(symbol, _)| symbol.linkage == Linkage::External);
        if is_automatic && !self.cx.bodies.is_empty() && !is_promised {
            self.declare_local(declared, out)
        } else if self.at_file_scope() || declared.storage == Some(Storage::Extern) {
            self.declare_global(declared)
        } else {
            self.declare_static_local(declared)
        }
    }

    fn variable_type(&self, declared: &Declared) -> Outcome<Type> {
        let Declared { name, ty, .. } = declared;
        by_pointer(ty, name.span)?;
        let may_be_incomplete = declared.storage == Some(Storage::Extern) && declared.initializer.is_none();
        if !ty.is_complete() && !ty.is_array() && !may_be_incomplete {
            return fail(error!(name.span, "`{}` cannot have type `{ty}`, whose size is not known", name.name));
        }
        if self.uses_arc()
            && let Some(target) = ty.pointee().filter(|target| target.is_retainable() && !target.is_class())
            && target.lifetime() == Lifetime::None
            && !target.is_const()
        {
            let error = error!(name.span, "`{}` does not say how the `{target}` that it points to is owned", name.name);
            return fail(
                error.help("write `__strong`, `__autoreleasing` or `__unsafe_unretained` before the last `*`"),
            );
        }
        Ok(self.owning(ty.clone()))
    }

    fn declare_local(&mut self, mut declared: Declared, out: &mut Vec<Stmt>) -> Outcome<()> {
        let name = declared.name;
        let has_open_length = matches!(declared.ty.kind(), TypeKind::Array(_, Length::Unknown));
        // Its type is settled by its initialiser, which therefore cannot mention it.
        let early = has_open_length.then(|| self.initial_value(&mut declared));
        let local = self.new_local(&declared);
        let mut variable = Variable {
            place: Place::local(&local, name.span),
            ty: declared.ty.clone(),
            depth: self.cx.bodies.len(),
            known: None,
            is_thread_local: false,
        };
        self.bind_new(name, Entity::Variable(Rc::new(variable.clone())));
        self.protect_local(&local, &declared.ty);
        let value = early.unwrap_or_else(|| self.initial_value(&mut declared))?;
        variable.known = known_value(&declared.ty, value.as_ref()).filter(|_| declared.ty.is_scalar());
        if variable.known.is_some() {
            self.bind(name, Entity::Variable(Rc::new(variable)));
        }
        let kind = if declared.ty.is_variable_length() {
            StmtKind::DeclareArray(local, self.size_of(&declared.ty, name.span))
        } else {
            StmtKind::Declare(local, value)
        };
        out.push(Stmt { kind, span: name.span });
        Ok(())
    }

    fn new_local(&mut self, declared: &Declared) -> Local {
        let name = declared.name;
        let mut variable = self.plain_variable(name.name.clone(), &declared.ty, name.span);
        variable.is_shared = declared.is_shared;
        if declared.is_shared && declared.ty.is_variable_length() {
            self.report(error!(name.span, "a variable-length array cannot be `__block`"));
        }
        if let Some(function) = declared.attributes.find("cleanup").and_then(|cleanup| cleanup.arguments.first()) {
            let symbol = self.cleanup_function(function);
            variable.cleanup = self.recover(symbol);
        }
        if self.at_file_scope() {
            variable.global = Some(self.top_level_symbol(name, &declared.ty));
        }
        variable.into()
    }

    /// In the REPL, functions that use a variable go on using it when it is declared again with the same type.
    fn top_level_symbol(&mut self, name: &Ident, ty: &Type) -> Symbol {
        if let Some(Binding { entity: Entity::Variable(earlier), .. }) = self.file.names.get(&name.name)
            && earlier.ty.is_like(ty)
            && earlier.ty.lifetime() == ty.lifetime()
            && let Some(symbol) = earlier.local().and_then(|local| local.global.clone())
        {
            return symbol;
        }
        self.fresh_symbol(&name.name)
    }

    fn cleanup_function(&mut self, written: &ast::Expr) -> Outcome<Symbol> {
        if let ast::ExprKind::Name(name) = &written.kind
            && let Entity::Function(function) =
                self.resolve(&Ident { name: name.clone(), span: written.span }, Wanted::Function)?
            && function
                .ty
                .function()
                .is_some_and(|function| matches!(&function.parameters[..], [only] if only.is_pointer()))
        {
            self.note_use(&function.symbol, written.span);
            return Ok(function.symbol.clone());
        }
        fail(error!(written.span, "`cleanup` needs a function that takes one pointer"))
    }

    /// Checks the initialiser, which may complete the variable's type.
    fn initial_value(&mut self, declared: &mut Declared) -> Outcome<Option<Expr>> {
        let name = declared.name;
        if let Some(value) = declared.deduced.take() {
            return self.coerce(value, &declared.ty, Purpose::Initializing).map(Some);
        }
        let value = match declared.initializer {
            Some(_) if declared.ty.is_variable_length() => {
                let error = error!(name.span, "a variable-length array cannot have an initial value");
                return fail(error.help("make its length a constant, or fill it afterwards"));
            }
            Some(initializer) => self.initializer(&mut declared.ty, initializer).map(Some),
            None if declared.ty.is_complete() => Ok(None),
            None => fail(error!(name.span, "the array `{}` needs a length or an initial value", name.name)),
        };
        if !declared.ty.is_complete() {
            declared.ty = Type::ERROR;
        }
        value
    }

    fn earlier_global(&self, name: &str) -> Option<(Symbol, Rc<Variable>)> {
        let Entity::Variable(variable) = &self.find_at_file_scope(name)?.entity else { return None };
        if let PlaceKind::Global(symbol) = &variable.place.kind {
            Some((symbol.clone(), variable.clone()))
        } else {
            None
        }
    }

    fn declare_global(&mut self, mut declared: Declared) -> Outcome<()> {
        let name = declared.name;
        let earlier = self.earlier_global(&name.name).filter(|(_, earlier)| earlier.ty.is_like(&declared.ty));
        let is_same_global = |rival: &Binding| match &rival.entity {
            Entity::Variable(rival) => rival.local().is_none() && rival.ty.is_like(&declared.ty),
            _ => false,
        };
        if earlier.is_none()
            && let Some(rival) = self.rival(&name.name).filter(|rival| !is_same_global(rival))
        {
            self.report(conflict(name, &declared.ty, &rival));
        }
        let mut known = None;
        let symbol = match earlier {
            Some((symbol, earlier)) => {
                known = earlier.known.clone().filter(|_| declared.initializer.is_none());
                if !declared.ty.is_complete() {
                    declared.ty = earlier.ty.clone();
                }
                symbol
            }
            None => self.file_symbol(name, declared.storage),
        };
        self.bind_global(&declared, &symbol, known);
        let is_wanted = !self.cx.in_library || declared.ty.is_const() || self.imported.defines_globals;
        if declared.initializer.is_none() && declared.storage == Some(Storage::Extern)
            || !is_wanted && declared.ty.is_complete()
        {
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

    /// The symbol of a function or variable at file scope.
    pub(super) fn file_symbol(&self, name: &Ident, storage: Option<Storage>) -> Symbol {
        let linkage = match storage {
            _ if self.cx.in_library => Linkage::Library,
            Some(Storage::Static) => Linkage::Internal(0),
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

    fn declare_static_local(&mut self, mut declared: Declared) -> Outcome<()> {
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
        self.bind(
            declared.name,
            Entity::Variable(Rc::new(Variable {
                place,
                ty: declared.ty.clone(),
                depth: 0,
                known,
                is_thread_local: declared.is_thread_local,
            })),
        );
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
        if self.cx.evaluation != Evaluation::Never && matches!(symbol.linkage, Linkage::External | Linkage::Internal(0))
        {
            self.pass.symbol_uses.entry(symbol.clone()).or_insert(span);
        }
    }
}

/// A block is left out, since each mention of it would be another block.
fn known_value(ty: &Type, value: Option<&Expr>) -> Option<Rc<Expr>> {
    let is_fixed = ty.is_const() && !ty.qualifiers.is_volatile;
    let value = value.filter(|value| is_fixed && value.is_constant() && !matches!(value.kind, ExprKind::Block(_)));
    value.map(|value| Rc::new(value.clone()))
}

fn first_non_constant(value: &Expr) -> Option<Span> {
    match &value.kind {
        ExprKind::Aggregate(parts) => parts.iter().find_map(|part| first_non_constant(&part.value)),
        _ => (!value.is_constant()).then_some(value.span),
    }
}

/// The error for a declaration that disagrees with an earlier one.
pub(super) fn conflict(name: &Ident, ty: &Type, earlier: &Binding) -> Diagnostic {
    let earlier_type = match &earlier.entity {
        Entity::Function(function) => &function.ty,
        Entity::Variable(variable) if variable.local().is_none() => &variable.ty,
        _ => return redefinition(name, earlier.span),
    };
    error!(name.span, "`{}` is declared with two different types", name.name)
        .here(format!("`{ty}` here"))
        .label(earlier.span, format!("`{earlier_type}` before"))
}
