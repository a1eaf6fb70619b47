//! What a translation unit, a REPL entry or a piece of the library defines.
//!
//! Symbols are not linked yet. `Internal` numbers need only tell apart the statics of one name in one
//! unit. `External` and `Library` mean the same here: the program's definition, or else the library's.

use super::{Expr, Local, Repr, Stmt};
use crate::bytecode::{self, CategoryDefinition, ClassDefinition, DeclaredCategory, ProtocolDefinition, Symbol};
use crate::diagnostics::{Name, Span};

#[derive(Debug, Default)]
pub struct Unit {
    pub functions: Vec<FunctionDefinition>,
    /// One for each symbol. The top-level variables of a script or REPL entry are not listed.
    pub globals: Vec<GlobalDefinition>,
    pub classes: Vec<WithMethods<ClassDefinition>>,
    pub categories: Vec<WithMethods<CategoryDefinition>>,
    pub declared_categories: Vec<DeclaredCategory>,
    pub protocols: Vec<ProtocolDefinition>,
    /// Functions to run before `main`, in order.
    pub constructors: Vec<Symbol>,
    /// Functions to run at exit, last first.
    pub destructors: Vec<Symbol>,
    /// The top-level statements and variables of a script or REPL entry, without a pool around them.
    pub top_level: Option<Function>,
}

#[derive(Debug)]
pub struct FunctionDefinition {
    pub symbol: Symbol,
    /// Another unit may define it too: `inline` and `__attribute__((weak))`.
    pub is_weak: bool,
    pub function: Function,
}

#[derive(Debug)]
pub struct GlobalDefinition {
    pub symbol: Symbol,
    pub span: Span,
    pub size: u64,
    /// Another unit may define it too: `__attribute__((weak))`, or it has no initialiser.
    pub is_weak: bool,
    /// [`Expr::is_constant`] holds for it.
    pub initializer: Option<Expr>,
}

/// A class or category. The list of methods in `definition` is empty until these are compiled.
#[derive(Debug)]
pub struct WithMethods<T> {
    pub definition: T,
    pub methods: Vec<Method>,
}

#[derive(Debug)]
pub struct Method {
    pub selector: Name,
    pub is_class_method: bool,
    /// The type string, such as `v24@0:8@16`.
    pub encoding: Name,
    pub body: Body,
}

#[derive(Debug)]
pub enum Body {
    Source(Function),
    /// A synthesised accessor or a native, which has no code to compile.
    Described(bytecode::Body),
}

/// The body of a function, method or block. Running off its end returns zero.
#[derive(Debug)]
pub struct Function {
    /// As a backtrace shows it: `main`, `-[Person greet]`, `block in main`.
    pub name: Name,
    /// Its name in the source, or a block's `^`.
    pub span: Span,
    /// Its closing brace, where its variables are released.
    pub end: Span,
    /// A method's begin with `self` and `_cmd`. Under ARC `self` is `Strong`.
    pub parameters: Vec<Local>,
    pub is_variadic: bool,
    pub result: Repr,
    /// By its family or `ns_returns_retained`, with or without ARC.
    pub returns_retained: bool,
    pub uses_arc: bool,
    /// For `-dealloc` under ARC in a class with a superclass, that class: it ends with `[super dealloc]`.
    pub deallocates: Option<Name>,
    /// Its static locals. A block may list its own or leave them to the function around it.
    pub statics: Vec<GlobalDefinition>,
    pub body: Vec<Stmt>,
}

impl Function {
    /// A function under ARC that takes nothing and returns nothing.
    pub fn procedure(name: Name, span: Span, body: Vec<Stmt>) -> Self {
        Self {
            name,
            span,
            end: span,
            parameters: Vec::new(),
            is_variadic: false,
            result: Repr::Void,
            returns_retained: false,
            uses_arc: true,
            deallocates: None,
            statics: Vec::new(),
            body,
        }
    }
}
