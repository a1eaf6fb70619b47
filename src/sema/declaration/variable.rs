//! What all variables share, and the locals. The top-level variables of a script are locals that have a symbol too.

use std::rc::Rc;

use mobjc_grammar::ast::{self, Ident, Storage};

use super::{Declared, by_pointer};
use crate::bytecode::{Linkage, Symbol};
use crate::diagnostics::Diagnostic;
use crate::sema::Sema;
use crate::sema::expression::Purpose;
use crate::sema::report::{Outcome, fail};
use crate::sema::scope::{Binding, Entity, Variable, redefinition};
use crate::sema::tree::{Expr, ExprKind, Local, Place, Stmt, StmtKind};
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
            let remedy = "write `__strong`, `__autoreleasing` or `__unsafe_unretained` before the last `*`";
            return fail(match target.object().filter(|object| object.class_name().is_none()) {
                Some(_) => error.help(format!("`id` is a pointer already, so remove the `*`; or else {remedy}")),
                None => error.help(remedy),
            });
        }
        Ok(self.owning(ty.clone()))
    }

    fn declare_local(&mut self, mut declared: Declared, out: &mut Vec<Stmt>) -> Outcome<()> {
        let name = declared.name;
        let has_open_length = matches!(declared.ty.kind(), TypeKind::Array(_, Length::Unknown));
        // Its type is settled by its initialiser, which therefore cannot mention it.
        let early = has_open_length.then(|| self.initial_value(&mut declared));
        let local = self.new_local(&declared);
        let mut variable = Variable::new(Place::local(&local, name.span), declared.ty.clone(), self.cx.bodies.len());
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
    pub(super) fn initial_value(&mut self, declared: &mut Declared) -> Outcome<Option<Expr>> {
        let name = declared.name;
        if let Some(value) = declared.deduced.take() {
            return self.coerce(value, &declared.ty, Purpose::Initializing).map(Some);
        }
        let value = match declared.initializer {
            // Fresh memory reads as zero, which is all that `= {}` asks for.
            Some(ast::Initializer::List(list)) if list.items.is_empty() && declared.ty.is_variable_length() => Ok(None),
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
}

/// A block is left out, since each mention of it would be another block.
pub(super) fn known_value(ty: &Type, value: Option<&Expr>) -> Option<Rc<Expr>> {
    let is_fixed = ty.is_const() && !ty.qualifiers.is_volatile;
    let value = value.filter(|value| is_fixed && value.is_constant() && !matches!(value.kind, ExprKind::Block(_)));
    value.map(|value| Rc::new(value.clone()))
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
