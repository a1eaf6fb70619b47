//! Builds statements, and the items of a file.

use super::unboxed;
use crate::Diagnostic;
use crate::ast::*;
use crate::parser::Parser;

/// What is in the parentheses after `for`.
pub enum ForHead {
    Counted { start: Stmt, condition: Option<Expr>, step: Option<Expr> },
    In(ForInElement, Expr),
}

impl ForHead {
    pub fn with_body(self, body: Stmt) -> StmtKind {
        match self {
            Self::Counted { start, condition, step } => StmtKind::For(Box::new(For { start, condition, step, body })),
            Self::In(element, collection) => StmtKind::ForIn(Box::new(ForIn { element, collection, body })),
        }
    }
}

pub fn try_statement(body: Block, catches: Vec<Box<Catch>>, finally: Option<Block>) -> StmtKind {
    StmtKind::Try(Box::new(Try { body, catches: unboxed(catches), finally }))
}

impl Parser<'_> {
    pub fn stmt(&self, l: usize, kind: StmtKind, r: usize) -> Stmt {
        Stmt { kind: if self.nest(l) { kind } else { StmtKind::Invalid }, span: self.span(l, r) }
    }

    pub fn caught(&self, parameter: Box<Parameter>) -> Box<Parameter> {
        self.names.borrow_mut().set_parameters(parameter.declarator.name.iter());
        parameter
    }

    pub fn nested_function(&self, function: &FunctionDefinition) -> Stmt {
        let diagnostic = Diagnostic::error(function.declarator.span, "a function cannot be defined inside another");
        self.report(diagnostic.help("move it to the top level, or use a block"));
        self.parsed.borrow_mut().skipped_names.extend(function.declarator.name.iter().map(|name| name.name.clone()));
        Stmt { kind: StmtKind::Invalid, span: function.span }
    }

    pub fn top_level(&self, statement: Stmt) -> Option<Item> {
        match statement.kind {
            StmtKind::Declaration(declaration) => Some(Item::Declaration(declaration)),
            StmtKind::StaticAssert(assertion) => Some(Item::StaticAssert(assertion)),
            StmtKind::Empty | StmtKind::Invalid => None,
            _ if self.kind.is_script() => Some(Item::Statement(statement.into())),
            _ => {
                self.report_stray_statement(&statement);
                None
            }
        }
    }

    /// Reports only the first of a unit, since the rest have the same cause.
    fn report_stray_statement(&self, statement: &Stmt) {
        const HEADLINE: &str = "this statement is outside any function";
        if self.parsed.borrow().diagnostics.iter().all(|earlier| earlier.headline != HEADLINE) {
            let follows_prototype = self.parsed.borrow().items.last().is_some_and(Item::is_prototype);
            let help = match statement.kind {
                StmtKind::Block(_) if follows_prototype => {
                    "if it is the body of the function above, remove the `;` before it"
                }
                _ => "move it into `main`, or name the file `.mobjc` to run it as a script",
            };
            self.report(Diagnostic::error(statement.span, HEADLINE).help(help));
        }
    }

    pub fn finish_item(&self, item: Option<Item>, r: usize) {
        self.parsed.borrow_mut().items.extend(item);
        self.depths.borrow_mut().clear();
        self.commit(r);
    }
}
