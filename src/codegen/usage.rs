//! Finds out, before any code is made, how a function and its blocks use each variable.

use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::bytecode::Symbol;
use crate::sema::tree::*;

/// A mention in a loop counts as this many.
const LOOP_WEIGHT: u32 = 8;

#[derive(Clone, Copy, Debug, Default)]
pub struct Facts {
    pub is_used: bool,
    pub is_addressed: bool,
    /// After its declaration.
    pub is_assigned: bool,
    pub is_captured: bool,
    /// Its own initialiser mentions it.
    pub is_self_referring: bool,
    /// It is a top-level variable that has to live in its global.
    is_global: bool,
    is_being_initialized: bool,
    /// How many blocks lie around its declaration.
    depth: usize,
}

/// The variables that a block captures, in order of first mention, and how much it uses each.
pub type Captures = IndexMap<Local, u32, FxBuildHasher>;

#[derive(Default)]
pub struct Usage {
    facts: FxHashMap<Local, Facts>,
    captures: FxHashMap<*const BlockLiteral, Captures>,
    allocating_loops: FxHashSet<*const Stmt>,
    unstructured: FxHashSet<*const Function>,
}

impl Usage {
    pub fn of(function: &Function) -> Self {
        Self::of_top_level(function, &|_| false)
    }

    /// `needs_global` says whether the top-level variable with this symbol is used from elsewhere.
    pub fn of_top_level(function: &Function, needs_global: &dyn Fn(&Symbol) -> bool) -> Self {
        let mut survey =
            Survey { usage: Self::default(), needs_global, open_blocks: Vec::new(), current: Tally::default() };
        survey.function(function);
        survey.usage
    }

    pub fn facts(&self, local: &Local) -> Facts {
        self.facts.get(local).copied().unwrap_or_default()
    }

    pub fn global_of<'a>(&self, local: &'a Local) -> Option<&'a Symbol> {
        local.global.as_ref().filter(|_| self.facts(local).is_global)
    }

    /// `None` if the block captures nothing.
    pub fn captures(&self, block: &Rc<BlockLiteral>) -> Option<&Captures> {
        self.captures.get(&Rc::as_ptr(block))
    }

    /// Whether each round of this loop makes blocks on the stack.
    pub fn allocates(&self, repeat: &Stmt) -> bool {
        self.allocating_loops.contains(&(repeat as *const Stmt))
    }

    /// Whether a jump can enter a scope anywhere but at a `case` directly inside its `switch`.
    pub fn is_unstructured(&self, function: &Function) -> bool {
        self.unstructured.contains(&(function as *const Function))
    }

    /// Whether `expr` makes a block whose memory lasts to the end of the function or the loop's round.
    pub fn is_stack_block(&self, expr: &Expr) -> bool {
        matches!(&expr.kind, ExprKind::Block(block) if !block.function.uses_arc && self.captures(block).is_some())
    }
}

/// The compound literal or other value that needs memory because `expr` takes its address.
pub fn spilled_value(expr: &Expr) -> Option<&Expr> {
    match &expr.kind {
        ExprKind::AddressOf(place) if let PlaceKind::Temporary(value) = &place.root().kind => Some(value),
        _ => None,
    }
}

/// The place that `expr` itself writes to.
pub fn written_place(expr: &Expr) -> Option<&Place> {
    match &expr.kind {
        ExprKind::Assign(place, _) | ExprKind::NextArgument(place) => Some(place),
        ExprKind::Update(update) => Some(&update.place),
        _ => None,
    }
}

/// As `written_place`, but also for a write-back and for the variable of a for-in loop.
pub fn assigned_place(node: Node<'_>) -> Option<&Place> {
    match node {
        Node::Expr(Expr { kind: ExprKind::WriteBack(address, _), .. }) => written_back_local(address),
        Node::Expr(expr) => written_place(expr),
        Node::Stmt(Stmt { kind: StmtKind::ForIn(each), .. }) if let Element::Existing(place) = &each.element => {
            Some(place)
        }
        _ => None,
    }
}

/// The variable of an argument such as `&error`, which write-back reaches without its address.
pub fn written_back_local(address: &Expr) -> Option<&Place> {
    match &address.kind {
        ExprKind::AddressOf(place) if place.as_local().is_some() => Some(place),
        _ => None,
    }
}

/// The statements directly inside `switch`.
pub fn switch_body(switch: &Switch) -> &[Stmt] {
    match &switch.body.kind {
        StmtKind::Scope(stmts) => stmts,
        _ => &[],
    }
}

/// Counts for the function or block being surveyed.
#[derive(Default)]
struct Tally {
    loop_depth: u32,
    allocations: usize,
    labels: usize,
    plain_cases: usize,
    has_goto: bool,
}

struct Survey<'a> {
    usage: Usage,
    needs_global: &'a dyn Fn(&Symbol) -> bool,
    open_blocks: Vec<Captures>,
    current: Tally,
}

impl Survey<'_> {
    fn function(&mut self, function: &Function) {
        let outer = std::mem::take(&mut self.current);
        function.parameters.iter().for_each(|parameter| self.declare(parameter));
        function.body.iter().for_each(|stmt| self.stmt(stmt));
        let tally = std::mem::replace(&mut self.current, outer);
        if tally.has_goto || tally.labels > tally.plain_cases {
            self.usage.unstructured.insert(function);
        }
    }

    fn facts(&mut self, local: &Local) -> &mut Facts {
        self.usage.facts.entry(local.clone()).or_insert_with(|| Facts {
            is_global: local.global.as_ref().is_some_and(self.needs_global),
            is_addressed: local.cleanup.is_some(),
            ..Facts::default()
        })
    }

    fn declare(&mut self, local: &Local) {
        self.facts(local).depth = self.open_blocks.len();
    }

    fn mention(&mut self, local: &Local) {
        let (depth, weight) = (self.open_blocks.len(), if self.current.loop_depth > 0 { LOOP_WEIGHT } else { 1 });
        let facts = self.facts(local);
        facts.is_used = true;
        facts.is_self_referring |= facts.is_being_initialized;
        if facts.depth >= depth || facts.is_global && local.is_shared {
            return;
        }
        facts.is_captured = true;
        let declared = facts.depth;
        for captures in &mut self.open_blocks[declared..] {
            let uses = captures.entry(local.clone()).or_default();
            *uses = uses.saturating_add(weight);
        }
    }

    fn assign(&mut self, place: &Place) {
        if let Some(local) = place.root().as_local() {
            self.facts(local).is_assigned = true;
        }
    }

    fn children(&mut self, node: Node) {
        node.for_each_child(|child| match child {
            Node::Expr(expr) => self.expr(expr),
            Node::Stmt(stmt) => self.stmt(stmt),
            Node::Place(Place { kind: PlaceKind::Local(local), .. }) => self.mention(local),
            Node::Place(_) => self.children(child),
        });
    }

    fn expr(&mut self, mut expr: &Expr) {
        if let Some(place) = written_place(expr) {
            self.assign(place);
        }
        match &expr.kind {
            ExprKind::AddressOf(place) => {
                if let Some(local) = place.root().as_local() {
                    let facts = self.facts(local);
                    (facts.is_addressed, facts.is_assigned) = (true, true);
                }
            }
            ExprKind::WriteBack(address, _) => {
                if let Some(place) = written_back_local(address) {
                    self.assign(place);
                    expr = address;
                }
            }
            ExprKind::Block(block) => {
                self.open_blocks.push(Captures::default());
                self.function(&block.function);
                if let Some(captures) = self.open_blocks.pop().filter(|captures| !captures.is_empty()) {
                    self.usage.captures.insert(Rc::as_ptr(block), captures);
                }
            }
            _ => {}
        }
        self.current.allocations += usize::from(self.usage.is_stack_block(expr));
        self.children(Node::Expr(expr));
    }

    fn stmt(&mut self, stmt: &Stmt) {
        match &stmt.kind {
            StmtKind::Declare(local, _) | StmtKind::DeclareArray(local, _) => {
                self.declare(local);
                self.facts(local).is_being_initialized = true;
                self.children(Node::Stmt(stmt));
                self.facts(local).is_being_initialized = false;
                return;
            }
            StmtKind::ForIn(each) => {
                match &each.element {
                    Element::Declared(local) => self.declare(local),
                    Element::Existing(place) => self.assign(place),
                }
                return self.repeated(stmt);
            }
            StmtKind::Loop(_) => return self.repeated(stmt),
            StmtKind::Try(attempt) => {
                attempt.catches.iter().flat_map(|catch| &catch.variable).for_each(|local| self.declare(local));
            }
            StmtKind::Switch(switch) => {
                let labels = switch_body(switch).iter().filter(|stmt| matches!(stmt.kind, StmtKind::Label(_)));
                self.current.plain_cases += labels.count();
            }
            StmtKind::Label(_) => self.current.labels += 1,
            StmtKind::Goto(_) => self.current.has_goto = true,
            _ => {}
        }
        self.children(Node::Stmt(stmt));
    }

    fn repeated(&mut self, stmt: &Stmt) {
        let allocations = self.current.allocations;
        self.current.loop_depth += 1;
        self.children(Node::Stmt(stmt));
        self.current.loop_depth -= 1;
        if self.current.allocations > allocations {
            self.usage.allocating_loops.insert(stmt);
        }
    }
}
