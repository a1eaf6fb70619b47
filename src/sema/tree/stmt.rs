//! Statements.

use super::{Expr, Local, Place};
use crate::diagnostics::{Name, Span};

/// A label or `case`, numbered in any way that tells apart those of one function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LabelId(pub u32);

#[derive(Clone, Debug)]
pub struct Stmt {
    pub kind: StmtKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum StmtKind {
    Expr(Expr),
    /// A variable, with an initialiser of its own type. It lasts to the end of the enclosing list of statements.
    Declare(Local, Option<Expr>),
    /// A variable-length array of this many bytes. Its `Repr` is an aggregate of size zero.
    DeclareArray(Local, Expr),
    /// A scope. A `for` is a scope that holds its first clause and then the loop.
    Scope(Vec<Stmt>),
    /// Runs the first arm whose condition holds, or else the last statement.
    If(Vec<(Expr, Stmt)>, Option<Box<Stmt>>),
    Loop(Box<Loop>),
    ForIn(Box<ForIn>),
    Switch(Box<Switch>),
    /// Marks the position before the next statement of its list, for a `goto` or a `case`.
    Label(LabelId),
    Goto(LabelId),
    Break,
    Continue,
    /// The value has been converted to the function's result, even if that is `void`.
    Return(Option<Expr>),
    Try(Box<Try>),
    /// Without a value, throws again what the innermost `@catch` caught.
    Throw(Option<Expr>),
    Synchronized(Expr, Box<Stmt>),
    Pool(Box<Stmt>),
}

/// `for`, `while` or `do`.
#[derive(Clone, Debug)]
pub struct Loop {
    pub condition: Option<Expr>,
    pub step: Option<Expr>,
    pub body: Stmt,
    /// False for `do`.
    pub tests_first: bool,
}

#[derive(Clone, Debug)]
pub struct ForIn {
    pub element: Element,
    pub collection: Expr,
    pub body: Stmt,
}

#[derive(Clone, Debug)]
pub enum Element {
    /// The loop's own variable, which needs no `Declare`.
    Declared(Local),
    Existing(Place),
}

#[derive(Clone, Debug)]
pub struct Switch {
    /// A promoted integer.
    pub value: Expr,
    /// In any order, and not overlapping.
    pub cases: Vec<Case>,
    pub default: Option<LabelId>,
    pub body: Stmt,
}

/// The values `low..=high`, converted to the type of the switch.
#[derive(Clone, Copy, Debug)]
pub struct Case {
    pub low: u64,
    pub high: u64,
    pub label: LabelId,
}

#[derive(Clone, Debug)]
pub struct Try {
    pub body: Stmt,
    pub catches: Vec<Catch>,
    pub finally: Option<Stmt>,
}

#[derive(Clone, Debug)]
pub struct Catch {
    /// `None` for `id` and `...`.
    pub class: Option<Name>,
    /// It needs no `Declare`.
    pub variable: Option<Local>,
    pub body: Stmt,
}
