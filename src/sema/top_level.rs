//! The items of a file in order. A script's statements and variables gather into an implicit `main`.

use mobjc_grammar::ast::{self, Item, Storage};
use mobjc_grammar::{Parsed, UnitKind};

use super::context::{Body, BodyKind};
use super::expression::{Operand, Value};
use super::repr::repr;
use super::tree::{Expr, Function, FunctionDefinition, Holding, Place, PlaceKind, Repr, Stmt, StmtKind};
use super::{FILE_STATIC, Sema};
use crate::bytecode::Symbol;
use crate::types::Type;

/// In bytes.
const LARGEST_SHOWN_ARRAY: u64 = 4096;

impl Sema {
    /// Gives the type of the expression that ends a REPL entry.
    pub(super) fn check_items(&mut self, parsed: &Parsed) -> Option<Type> {
        self.pass.outline =
            parsed.items.iter().rev().flat_map(declared_names).map(|name| (name.name.clone(), name.span)).collect();
        let result = if self.has_implicit_main(&parsed.items) {
            self.check_script(parsed)
        } else {
            parsed.items.iter().for_each(|item| self.check_item(item));
            None
        };
        self.list_unimplemented_categories();
        if self.kind.is_script() {
            self.imply_category_implementations();
        }
        self.report_undefined_statics();
        self.define_literal_constructor();
        result
    }

    /// Checks an item that is not part of an implicit `main`.
    pub(super) fn check_item(&mut self, item: &Item) {
        let outcome = match item {
            Item::Declaration(declaration) => return self.declare(declaration, &mut Vec::new()),
            Item::StaticAssert(assertion) => self.static_assert(assertion),
            Item::Function(definition) => {
                self.declare_defined_function(definition).map(|head| self.define_function(head, definition))
            }
            Item::Interface(interface) => self.declare_interface(interface),
            Item::Implementation(implementation) => self.define_implementation(implementation),
            Item::Protocol(protocol) => return self.declare_protocol(protocol),
            Item::ForwardClasses(names) => return names.iter().for_each(|name| self.declare_class_name(name)),
            Item::ForwardProtocols(names) => return names.iter().for_each(|name| self.declare_protocol_name(name)),
            Item::ClassAlias(alias) => self.declare_class_alias(alias),
            Item::Statement(_) => return,
        };
        self.recover(outcome);
    }

    fn has_implicit_main(&mut self, items: &[Item]) -> bool {
        if self.kind != UnitKind::Script {
            return self.is_interactive();
        }
        let main = items.iter().find_map(|item| match item {
            Item::Function(function) => function.declarator.name.as_ref().filter(|name| name.name == "main"),
            _ => None,
        });
        let statement = items.iter().find_map(|item| match item {
            Item::Statement(statement) if !matches!(statement.kind, ast::StmtKind::Invalid) => Some(statement.span),
            _ => None,
        });
        if let Some((main, statement)) = main.zip(statement) {
            let error = error!(statement, "a script cannot have both `main` and statements at the top level");
            let error = error.here("this statement is outside any function").label(main.span, "`main` is defined here");
            self.report(error.help("move the statement into `main`, or remove `main`"));
        }
        main.is_none() || statement.is_some()
    }

    fn check_script(&mut self, parsed: &Parsed) -> Option<Type> {
        let (items, shown) = match parsed.items.split_last() {
            Some((Item::Statement(last), rest)) if parsed.ends_without_semicolon && self.is_interactive() => {
                if let ast::StmtKind::Expr(shown) = &last.kind {
                    (rest, Some(shown))
                } else {
                    (&parsed.items[..], None)
                }
            }
            _ => (&parsed.items[..], None),
        };
        for pair in items.array_windows() {
            if let [Item::Statement(first), Item::Statement(next)] = pair {
                self.warn_of_empty_loop(first, next);
            }
        }
        let mut statements = Vec::new();
        self.cx.bodies.push(Body::new(BodyKind::TopLevel, "main".into(), Some(Type::INT)));
        for item in items {
            match item {
                Item::Statement(statement) => self.check_statement(statement, &mut statements),
                Item::Declaration(declaration) if declares_locals(declaration) => {
                    self.with_lengths(&mut statements, |sema, out| sema.declare(declaration, out));
                }
                _ => {
                    let main = std::mem::take(&mut self.cx.bodies);
                    self.check_item(item);
                    self.cx.bodies = main;
                }
            }
        }
        let result = shown.and_then(|shown| self.return_shown_value(shown, &mut statements));
        let body = self.cx.bodies.pop()?;
        self.check_gotos(&body.jumps);
        let span = statements.first().map(|first| first.span).unwrap_or_default();
        let end = statements.last().map_or(span, |last| last.span.last_byte());
        self.pass.unit.top_level = Some(Function {
            end,
            result: result.as_ref().map_or(if self.is_interactive() { Repr::Void } else { Repr::INT }, repr),
            uses_arc: self.uses_arc(),
            statics: body.statics,
            ..Function::procedure(body.name, span, statements)
        });
        result
    }

    fn return_shown_value(&mut self, shown: &ast::Expr, statements: &mut Vec<Stmt>) -> Option<Type> {
        self.with_lengths(statements, |sema, out| {
            let value = sema.operand(shown).and_then(|operand| match operand {
                Operand::Place(array) if is_shown_whole(&array.ty) => Ok(Value::new(array.place.read(), array.ty)),
                other => sema.read(other),
            });
            let value = sema.recover(value)?;
            out.push(Stmt { kind: StmtKind::Return(Some(value.expr)), span: shown.span });
            Some(value.ty)
        })
    }

    /// Has a static variable take `literal`, and keep it for ever, before the program starts.
    pub(super) fn assign_at_start(&mut self, variable: &Symbol, literal: Expr) {
        let span = literal.span;
        let place = Place::new(PlaceKind::Global(variable.clone()), Repr::Object, Holding::Strong, span);
        self.pass.literal_assignments.push(place.assign(literal, span).into());
    }

    fn define_literal_constructor(&mut self) {
        let body = std::mem::take(&mut self.pass.literal_assignments);
        let Some(span) = body.first().map(|first| first.span) else { return };
        let symbol = self.fresh_symbol("constant literals");
        let function = Function::procedure(symbol.name.clone(), span, body);
        self.pass.constructors.insert(0, (0, symbol.clone()));
        self.pass.unit.functions.push(FunctionDefinition { symbol, is_weak: false, function });
    }

    /// In the REPL a later entry may still define one.
    fn report_undefined_statics(&mut self) {
        let pass = &self.pass;
        let is_undefined = |symbol| !pass.functions.contains_key(symbol) && !pass.globals.contains_key(symbol);
        let statics = pass.symbol_uses.iter().filter(|(symbol, _)| symbol.linkage == FILE_STATIC);
        let errors: Vec<_> = statics
            .filter(|(symbol, _)| !self.is_interactive() && is_undefined(*symbol))
            .filter(|(symbol, _)| !pass.reports.was_skipped(&symbol.name))
            .map(|(symbol, span)| error!(*span, "`{}` is declared `static` but never defined", symbol.name))
            .collect();
        errors.into_iter().for_each(|error| self.report(error));
    }
}

/// A short array is shown by its elements, unless it is text.
fn is_shown_whole(ty: &Type) -> bool {
    ty.element().is_some_and(|element| !element.is_like(&Type::CHAR)) && (1..=LARGEST_SHOWN_ARRAY).contains(&ty.size())
}

fn declared_names(item: &Item) -> Vec<&ast::Ident> {
    match item {
        Item::Declaration(declaration) => {
            declaration.declarators.iter().filter_map(|each| each.declarator.name.as_ref()).collect()
        }
        Item::Function(function) => function.declarator.name.iter().collect(),
        Item::Interface(interface) if interface.category.is_none() => vec![&interface.name],
        Item::Protocol(protocol) => vec![&protocol.name],
        _ => Vec::new(),
    }
}

fn declares_locals(declaration: &ast::Declaration) -> bool {
    !declaration.specifiers.is_thread_local
        && !matches!(declaration.specifiers.storage, Some(Storage::Static | Storage::Extern))
}
