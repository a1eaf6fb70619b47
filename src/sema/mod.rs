//! Syntax tree to typed tree: names, types, conversions and the meaning of Objective-C's sugar.
//!
//! One [`Sema`] checks one translation unit from top to bottom. The library is its outermost scope, and a library
//! declaration is checked only when it is first mentioned. A mistake abandons the expression or declaration that holds
//! it, and whatever depends on that fails silently, so each mistake is reported once.

#[macro_use]
mod report;

mod completion;
mod context;
mod declaration;
mod expression;
mod library;
mod likely_bugs;
mod objc;
mod repr;
mod scope;
mod statement;
mod table;
mod top_level;
pub mod tree;
mod undeclared;

use std::rc::Rc;

use indexmap::IndexMap;
use mobjc_grammar::{Counting, HeaderSet, Library, Parsed, UnitKind};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

pub use library::LibrarySema;

use crate::bytecode::{Linkage, Symbol};
use crate::diagnostics::{Diagnostic, Name, Span};
use crate::types::{Record, Type};
use context::Context;
use library::Imported;
use objc::{Classes, Shortcuts};
use report::Reports;
use scope::Namespace;

type OrderedMap<K, V> = IndexMap<K, V, FxBuildHasher>;

/// The linkage of what is `static` at file scope. Any other static has a number of its own.
const FILE_STATIC: Linkage = Linkage::Internal(0);

/// The checker of one translation unit. In the REPL it lives on from entry to entry.
pub struct Sema {
    library: Library,
    kind: UnitKind,
    program_counting: Counting,
    visible: HeaderSet,
    /// What the program declares at file scope.
    file: Namespace,
    classes: Classes,
    imported: Imported,
    cx: Context,
    /// Every struct and union that the program has defined, in order.
    records: Vec<Rc<Record>>,
    /// The hidden variables that variable-length array types refer to.
    lengths: Vec<tree::Local>,
    /// The functions that have been called and are known never to return.
    dead_ends: FxHashSet<Symbol>,
    /// The number of the latest fresh symbol.
    serial: u32,
    pass: Pass,
}

/// What one call of [`Sema::check`] gathers.
#[derive(Default)]
struct Pass {
    unit: tree::Unit,
    globals: OrderedMap<Symbol, tree::GlobalDefinition>,
    /// The functions and classes defined so far, and where.
    functions: OrderedMap<Symbol, Span>,
    implementations: OrderedMap<(Name, Name), Span>,
    /// The categories declared so far, by class and name.
    categories: OrderedMap<(Name, Name), Span>,
    /// Each with its priority.
    constructors: Vec<(u64, Symbol)>,
    destructors: Vec<(u64, Symbol)>,
    /// The classes that resolve or forward the messages that they have no method for.
    catch_all_classes: FxHashSet<Name>,
    /// The classes without a superclass that do not say so on purpose.
    accidental_roots: FxHashSet<Name>,
    /// The assignments of constant object literals to static variables, which run before any constructor.
    literal_assignments: Vec<tree::Stmt>,
    /// Where each name at the top level is declared, to explain a use that comes too early.
    outline: FxHashMap<Name, Span>,
    symbol_uses: OrderedMap<Symbol, Span>,
    class_uses: OrderedMap<Name, Span>,
    shortcuts: Shortcuts,
    reports: Reports,
    /// How many records the earlier REPL entries have defined.
    records_before: usize,
}

/// A checked translation unit or REPL entry. The unit may be compiled only if no diagnostic is an error.
pub struct Checked {
    pub unit: tree::Unit,
    pub diagnostics: Vec<Diagnostic>,
    /// The first use of each function and global that the program itself declares with external linkage.
    pub symbol_uses: Vec<(Symbol, Span)>,
    /// The first use of each class that the program itself declares.
    pub class_uses: Vec<(Name, Span)>,
    /// The type of the expression that ends a REPL entry. The top-level function returns its value.
    pub result: Option<Type>,
}

impl Sema {
    pub fn new(library: Library, kind: UnitKind, counting: Counting) -> Self {
        Self {
            library,
            kind,
            program_counting: counting,
            visible: HeaderSet::default(),
            file: Namespace::default(),
            classes: Classes::default(),
            imported: Imported::default(),
            cx: Context::default(),
            records: Vec::new(),
            lengths: Vec::new(),
            dead_ends: FxHashSet::default(),
            serial: 0,
            pass: Pass::default(),
        }
    }

    /// Checks what was last parsed into `source`.
    pub fn check(&mut self, parsed: &Parsed, source: &mobjc_grammar::Unit) -> Checked {
        if std::mem::replace(&mut self.visible, source.visible_headers()) != self.visible {
            self.imported.members = Default::default();
        }
        if self.is_interactive() {
            self.file.mark();
            self.classes.mark();
        }
        let records_before = self.records.len();
        self.pass = Pass { records_before, reports: Reports::new(parsed.skipped_names.clone()), ..Pass::default() };
        let result = self.check_items(parsed);
        let pass = std::mem::replace(&mut self.pass, Pass { records_before, ..Pass::default() });
        Checked {
            unit: tree::Unit {
                globals: pass.globals.into_values().collect(),
                constructors: by_priority(pass.constructors),
                destructors: by_priority(pass.destructors),
                ..pass.unit
            },
            diagnostics: pass.reports.finish(|warning, span| source.ignores(warning, span)),
            symbol_uses: pass.symbol_uses.into_iter().filter(|(used, _)| used.linkage == Linkage::External).collect(),
            class_uses: pass.class_uses.into_iter().collect(),
            result,
        }
    }

    /// Forgets all that the last REPL entry declared.
    pub fn roll_back(&mut self) {
        self.file.roll_back();
        self.classes.roll_back();
        self.records.drain(self.pass.records_before..).for_each(|record| record.undefine());
    }

    fn is_interactive(&self) -> bool {
        self.kind == UnitKind::Repl
    }

    fn counting(&self) -> Counting {
        if self.cx.in_library { Counting::Automatic } else { self.program_counting }
    }

    fn uses_arc(&self) -> bool {
        self.counting() == Counting::Automatic
    }

    /// A symbol that nothing else in this unit has.
    fn fresh_symbol(&mut self, name: &str) -> Symbol {
        self.serial += 1;
        Symbol { name: name.into(), linkage: Linkage::Internal(self.serial) }
    }
}

/// A struct that points to itself would otherwise never be freed.
impl Drop for Sema {
    fn drop(&mut self) {
        self.records.iter().chain(&self.imported.records).for_each(|record| record.undefine());
    }
}

fn by_priority(mut functions: Vec<(u64, Symbol)>) -> Vec<Symbol> {
    functions.sort_by_key(|&(priority, _)| priority);
    functions.into_iter().map(|(_, symbol)| symbol).collect()
}
