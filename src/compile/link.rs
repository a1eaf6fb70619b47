//! Matches what the units of a program use with what they, or else the library, define.

use mobjc_grammar::library::Meaning;
use rustc_hash::FxHashMap;

use super::LIBRARY;
use crate::bytecode::{Linkage, Symbol};
use crate::codegen::Linker;
use crate::diagnostics::{Diagnostic, Name, Span, closest};
use crate::sema::Checked;
use crate::sema::tree::{StmtKind, Unit};

/// What a program must have to be complete.
#[derive(Clone, Copy)]
pub struct Demands {
    pub definitions: bool,
    pub main: bool,
}

/// The definition that counts.
#[derive(Clone, Copy)]
struct Winner {
    unit: usize,
    span: Span,
    is_weak: bool,
}

/// Tells `linker` where each name is defined, and drops the weak definitions that give way to others.
pub fn link(units: &mut [Checked], linker: &mut Linker, demands: Demands) -> Vec<Diagnostic> {
    let mut errors = Vec::new();
    let defined = Definitions::gather(units, &mut errors);
    defined.symbols.keys().for_each(|name| linker.bind(name.clone(), Linkage::External));
    for (index, checked) in units.iter_mut().enumerate() {
        let counts =
            |symbol: &Symbol| is_static(symbol) || defined.symbols.get(&symbol.name).is_none_or(|it| it.unit == index);
        checked.unit.functions.retain(|function| counts(&function.symbol));
        checked.unit.globals.retain(|global| counts(&global.symbol));
        for (name, _) in defined.symbols_lacked_by(checked).filter(|(name, _)| is_in_library(name)) {
            linker.bind(name.clone(), Linkage::Library);
        }
        if demands.definitions {
            errors.extend(defined.undefined_in(checked));
        }
    }
    errors.extend(check_entry(units, &defined.symbols, demands));
    errors
}

/// What the units define between them.
#[derive(Default)]
struct Definitions {
    symbols: FxHashMap<Name, Winner>,
    classes: FxHashMap<Name, Winner>,
}

impl Definitions {
    fn gather(units: &[Checked], errors: &mut Vec<Diagnostic>) -> Self {
        let mut defined = Self::default();
        for (unit, checked) in units.iter().enumerate() {
            for (name, span, is_weak) in external_definitions(&checked.unit) {
                let help = "make one of them `static`, or declare it with `extern` and define it in one file only";
                let error = define(&mut defined.symbols, name, Winner { unit, span, is_weak });
                errors.extend(error.map(|error| error.help(help)));
            }
            for class in &checked.unit.classes {
                let winner = Winner { unit, span: class.definition.span, is_weak: false };
                errors.extend(define(&mut defined.classes, &class.definition.name, winner));
            }
        }
        defined
    }

    fn symbols_lacked_by<'a>(&self, checked: &'a Checked) -> impl Iterator<Item = (&'a Name, Span)> {
        let uses = checked.symbol_uses.iter().map(|(symbol, span)| (&symbol.name, *span));
        uses.filter(|(name, _)| !self.symbols.contains_key(*name))
    }

    /// An error for each thing that a unit uses and that neither the program nor the library defines.
    fn undefined_in(&self, checked: &Checked) -> impl Iterator<Item = Diagnostic> {
        let symbols = self.symbols_lacked_by(checked).filter(|(name, _)| !is_in_library(name)).map(|(name, span)| {
            let error = Diagnostic::error(span, format!("`{name}` is declared but never defined"));
            with_suggestion(error, name, &self.symbols, "its definition")
        });
        let is_undefined = |name| !self.classes.contains_key(name) && LIBRARY.class(name).is_none();
        symbols.chain(checked.class_uses.iter().filter(move |(name, _)| is_undefined(name)).map(|(name, span)| {
            let error = Diagnostic::error(*span, format!("class `{name}` has no `@implementation`"));
            with_suggestion(error, name, &self.classes, "its `@implementation`")
        }))
    }
}

/// The functions and variables of `unit` that other units can see, each with whether it is weak.
pub fn external_definitions(unit: &Unit) -> impl Iterator<Item = (&Name, Span, bool)> {
    let functions = unit.functions.iter().map(|it| (&it.symbol, it.function.span, it.is_weak));
    let globals = unit.globals.iter().map(|it| (&it.symbol, it.span, it.is_weak));
    let top_level = unit.top_level.iter().flat_map(|main| &main.body).filter_map(|stmt| match &stmt.kind {
        StmtKind::Declare(local, _) => Some((local.global.as_ref()?, local.span, false)),
        _ => None,
    });
    let all = functions.chain(globals).chain(top_level);
    all.filter(|(symbol, ..)| !is_static(symbol)).map(|(symbol, span, is_weak)| (&symbol.name, span, is_weak))
}

/// Whether a program can reach this name by declaring it itself, as in `double sqrt(double);`.
pub fn is_in_library(name: &str) -> bool {
    LIBRARY.name(name).is_some_and(|declared| {
        matches!(declared.item, Meaning::Function(_) | Meaning::Variable(_)) && !declared.headers.is_private()
    })
}

fn is_static(symbol: &Symbol) -> bool {
    matches!(symbol.linkage, Linkage::Internal(_))
}

fn define(defined: &mut FxHashMap<Name, Winner>, name: &Name, new: Winner) -> Option<Diagnostic> {
    let Some(old) = defined.get_mut(name) else {
        defined.insert(name.clone(), new);
        return None;
    };
    if old.is_weak && !new.is_weak {
        *old = new;
    } else if !new.is_weak {
        let error = Diagnostic::error(new.span, format!("`{name}` is defined twice"));
        return Some(match old.span == new.span {
            true => error.here("more than one file includes this definition"),
            false => error.here("defined again here").label(old.span, "first defined here"),
        });
    }
    None
}

fn with_suggestion(error: Diagnostic, name: &str, defined: &FxHashMap<Name, Winner>, missing: &str) -> Diagnostic {
    error.here("used here").help(match closest(name, defined.keys()) {
        Some(similar) => format!("the program defines `{similar}`; is one of the two misspelt?"),
        None => format!("write {missing}, or give the file that has it too: `mobjc run FILE...`"),
    })
}

/// A program starts in exactly one place.
fn check_entry(units: &[Checked], symbols: &FxHashMap<Name, Winner>, demands: Demands) -> Option<Diagnostic> {
    let scripts = units.iter().filter_map(|checked| checked.unit.top_level.as_ref()?.body.first());
    let mut starts = symbols.get("main").map(|main| main.span).into_iter().chain(scripts.map(|first| first.span));
    match (starts.next(), starts.next()) {
        (Some(first), Some(second)) => {
            let error = Diagnostic::error(second, "the program has two places to start");
            Some(error.here("top-level statements start here").label(first, "and so does this"))
        }
        (None, _) if demands.main => {
            let last_definition = units.iter().rev().find_map(|checked| {
                let function = checked.unit.functions.last().map(|it| it.function.end);
                function.or(checked.unit.classes.last().map(|it| it.definition.span))
            });
            let similar = closest("main", symbols.keys()).and_then(|name| symbols.get(name));
            let span = similar.map(|it| it.span).or(last_definition).unwrap_or_default();
            let help = "add `int main(void) { ... }`, or name the file `.mobjc` to run statements at its top level";
            Some(Diagnostic::error(span, "the program has no `main` function").help(help))
        }
        _ => None,
    }
}
