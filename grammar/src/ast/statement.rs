//! Statements.

use super::{Declaration, Expr, Ident, Parameter, StaticAssert};
use crate::Span;

nodes! {
    pub struct Stmt {
        pub kind: StmtKind,
        pub span: Span,
    }

    /// `{ ... }`
    #[derive(Default)]
    pub struct Block {
        pub statements: Vec<Stmt>,
        pub span: Span,
    }

    /// Labels are statements of their own, standing before what they label. Where the grammar wants a single statement,
    /// as in `if (a) again: b();`, the labels and that statement arrive wrapped in a block.
    pub enum StmtKind {
        Empty,
        Expr(Expr),
        Declaration(Box<Declaration>),
        StaticAssert(Box<StaticAssert>),
        Block(Block),
        /// `if`, any number of `else if`, and `else`.
        If { arms: Vec<IfArm>, otherwise: Option<Box<Stmt>> },
        Switch { value: Box<Expr>, body: Box<Stmt> },
        While { condition: Box<Expr>, body: Box<Stmt> },
        DoWhile { body: Box<Stmt>, condition: Box<Expr> },
        For(Box<For>),
        ForIn(Box<ForIn>),
        Label(Ident),
        /// `case first:`, or `case first ... last:`.
        Case { first: Box<Expr>, last: Option<Box<Expr>> },
        Default,
        Goto(Ident),
        /// `goto *address;`
        ComputedGoto(Expr),
        Break,
        Continue,
        Return(Option<Expr>),
        Try(Box<Try>),
        /// `None` throws again what was caught.
        Throw(Option<Expr>),
        Synchronized { lock: Box<Expr>, body: Block },
        AutoreleasePool(Block),
        /// Skipped after a syntax error. It may have been a `return`.
        Invalid,
    }

    pub struct IfArm {
        pub condition: Expr,
        pub body: Stmt,
    }

    pub struct For {
        /// A declaration, an expression or empty.
        pub start: Stmt,
        pub condition: Option<Expr>,
        pub step: Option<Expr>,
        pub body: Stmt,
    }

    pub struct ForIn {
        pub element: ForInElement,
        pub collection: Expr,
        pub body: Stmt,
    }

    pub enum ForInElement {
        /// One declarator, without an initialiser.
        Declaration(Declaration),
        Expr(Expr),
    }

    pub struct Try {
        pub body: Block,
        pub catches: Vec<Catch>,
        pub finally: Option<Block>,
    }

    pub struct Catch {
        /// `None` for `@catch (...)`.
        pub parameter: Option<Parameter>,
        pub body: Block,
        pub span: Span,
    }
}
