//! Where in the program the checker is: the open scopes, the function and blocks around it, the class.

use super::Sema;
use super::scope::Namespace;
use super::statement::Jumps;
use super::tree::{Expr, GlobalDefinition, Local, Stmt};
use crate::diagnostics::Name;
use crate::types::Type;

/// It is set aside while a library declaration is checked, which must see none of it.
#[derive(Default)]
pub(super) struct Context {
    pub in_library: bool,
    /// Block and prototype scopes, innermost last.
    pub scopes: Vec<Namespace>,
    /// The function, then each block literal within it.
    pub bodies: Vec<Body>,
    /// The class whose `@implementation` is open.
    pub class: Option<Name>,
    pub method: Option<MethodContext>,
    /// The type parameters of the `@interface` that is open.
    pub type_parameters: Vec<(Name, Type)>,
    pub evaluation: Evaluation,
    pub lengths: PendingLengths,
}

/// When the expression being checked will be computed.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Evaluation {
    #[default]
    AtRunTime,
    /// In the initialiser of a global or static variable.
    AtLoadTime,
    /// In `sizeof` or `typeof`.
    Never,
}

/// What the variable-length array types just written need at run time.
#[derive(Default)]
pub(super) struct PendingLengths {
    /// Their hidden variables, to be declared before the current statement.
    pub declarations: Vec<Stmt>,
    /// The assignments to those, to be run before the type is used.
    pub assignments: Vec<Expr>,
}

#[derive(Clone)]
pub(super) struct MethodContext {
    pub class: Name,
    pub is_class_method: bool,
    pub is_initializer: bool,
    /// The parameter `self`, which ivars and `super` refer to even if another variable takes its name.
    pub receiver: Local,
    pub receiver_type: Type,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum BodyKind {
    Function,
    Block,
    /// The statements of a script or REPL entry.
    TopLevel,
}

/// A function, method or block whose statements are being checked.
pub(super) struct Body {
    pub kind: BodyKind,
    /// The value of `__func__`.
    pub name: Name,
    /// The value of `__PRETTY_FUNCTION__`, if that is not its name.
    pub function_type: Option<Type>,
    /// `None` in a block until its first `return` settles it.
    pub result: Option<Type>,
    pub infers_result: bool,
    pub is_variadic: bool,
    pub captures: bool,
    pub blocks: u32,
    pub statics: Vec<GlobalDefinition>,
    pub jumps: Jumps,
}

impl Body {
    pub fn new(kind: BodyKind, name: Name, result: Option<Type>) -> Self {
        Self {
            kind,
            name,
            function_type: None,
            result,
            infers_result: false,
            is_variadic: false,
            captures: false,
            blocks: 0,
            statics: Vec::new(),
            jumps: Jumps::default(),
        }
    }
}

impl Sema {
    /// Checks something in a scope of its own.
    pub(super) fn scoped<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        self.cx.scopes.push(Namespace::default());
        let open = self.jumps().map(|jumps| jumps.open_regions());
        let result = check(self);
        if let Some((jumps, open)) = self.jumps().zip(open) {
            jumps.close_regions(open);
        }
        self.cx.scopes.pop();
        result
    }

    pub(super) fn evaluated<T>(&mut self, evaluation: Evaluation, check: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.cx.evaluation, evaluation);
        let result = check(self);
        self.cx.evaluation = outer;
        result
    }

    pub(super) fn jumps(&mut self) -> Option<&mut Jumps> {
        self.cx.bodies.last_mut().map(|body| &mut body.jumps)
    }

    /// Whether the statements being checked are a script's own, or those of a block among them.
    pub(super) fn in_top_level_code(&self) -> bool {
        self.cx.bodies.first().is_some_and(|body| body.kind == BodyKind::TopLevel)
    }
}
