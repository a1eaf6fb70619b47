//! The syntax tree: what the source says, before any name or type is checked.
//!
//! Literals are already decoded and long chains (operators, `else if`, `?:`, labels) are flat, so no tree is more than
//! [`MAX_DEPTH`] nodes deep. Nullability and `restrict` mean nothing at run time and are not kept. The `Invalid`
//! nodes stand for text whose mistake has been reported already.

/// Gives each node the same derives.
macro_rules! nodes {
    ($($node:item)*) => {
        $(#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)] $node)*
    };
}

/// Gives each small `Copy` enum the same derives.
macro_rules! choices {
    ($($choice:item)*) => {
        $(#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)] $choice)*
    };
}

mod declaration;
mod expression;
mod objc;
mod statement;

pub use declaration::*;
pub use expression::*;
pub use objc::*;
pub use statement::*;

use crate::{Name, Span};

/// The deepest nesting of expressions and statements that the parser lets through.
pub const MAX_DEPTH: u32 = 2000;

nodes! {
    /// A name and where it is written.
    pub struct Ident {
        pub name: Name,
        pub span: Span,
    }

    /// One thing at the top level of a file.
    pub enum Item {
        Declaration(Box<Declaration>),
        StaticAssert(Box<StaticAssert>),
        Function(Box<FunctionDefinition>),
        Interface(Box<Interface>),
        Implementation(Box<Implementation>),
        Protocol(Box<Protocol>),
        /// `@class A, B;`
        ForwardClasses(Vec<Ident>),
        /// `@protocol A, B;`
        ForwardProtocols(Vec<Ident>),
        /// `@compatibility_alias alias class;`
        ClassAlias(Box<ClassAlias>),
        /// Only in scripts and the REPL. Never a declaration or an empty statement.
        Statement(Box<Stmt>),
    }

    /// One entry of `__attribute__((...))`.
    pub struct Attribute {
        /// Without the optional underscores: `packed` for `__packed__`.
        pub name: Name,
        /// A bare word is an [`ExprKind::Name`]. Arguments that are no expressions (`introduced=10.0`) are left out.
        pub arguments: Vec<Expr>,
        pub span: Span,
    }
}

impl Item {
    /// Whether it ends by declaring a function, so that a body could have followed.
    pub fn is_prototype(&self) -> bool {
        let Self::Declaration(declaration) = self else { return false };
        declaration.specifiers.storage != Some(Storage::Typedef)
            && declaration.declarators.last().is_some_and(|last| last.declarator.parameters().is_some())
    }
}

/// Finds the attribute called `name`.
pub fn find_attribute<'a>(attributes: &'a [Attribute], name: &str) -> Option<&'a Attribute> {
    attributes.iter().find(|attribute| attribute.name == name)
}
