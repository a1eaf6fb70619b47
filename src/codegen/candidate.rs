//! Decides which functions and methods of a unit are worth inlining.

use rustc_hash::{FxHashMap, FxHashSet};

use super::aggregate::REGISTER_LIMIT;
use super::ownership::is_counted;
use super::usage::{Usage, spilled_value};
use crate::bytecode::Symbol;
use crate::sema::tree::*;

/// The most nodes that an inlined function may have.
const SIZE_LIMIT: usize = 96;

pub struct Candidate<'t> {
    pub function: &'t Function,
    pub usage: Usage,
    pub size: usize,
    /// Whether it has no objects to release, so that it can jump away from any point.
    pub is_plain: bool,
}

pub struct Candidates<'t> {
    functions: FxHashMap<&'t Symbol, Candidate<'t>>,
    /// By selector. With two methods of one name, there is no telling which a message will reach.
    methods: FxHashMap<&'t str, Option<Candidate<'t>>>,
    classes: FxHashSet<&'t str>,
}

impl<'t> Candidates<'t> {
    pub fn of(unit: &'t Unit) -> Self {
        let functions = unit.functions.iter().filter_map(|FunctionDefinition { symbol, function, .. }| {
            let is_own_target = |target: &Target| matches!(target, Target::Function(callee) if callee == symbol);
            Some((symbol, Candidate::of(function, is_own_target)?))
        });
        let in_categories = unit.categories.iter().flat_map(|category| &category.methods);
        let mut methods = FxHashMap::default();
        for method in unit.classes.iter().flat_map(|class| &class.methods).chain(in_categories) {
            methods
                .entry(&*method.selector)
                .and_modify(|first| *first = None)
                .or_insert_with(|| Candidate::of_method(method));
        }
        let classes = unit.classes.iter().map(|class| &*class.definition.name).collect();
        Self { functions: functions.collect(), methods, classes }
    }

    pub fn for_call(&self, call: &Call) -> Option<&Candidate<'t>> {
        match &call.target {
            Target::Function(symbol) => self.functions.get(symbol),
            Target::Method { receiver, selector, .. } => self.for_message(receiver, selector),
            Target::Pointer(_) | Target::Block(_) => None,
        }
    }

    /// The method that a message will most likely reach.
    pub fn for_message(&self, receiver: &Receiver, selector: &str) -> Option<&Candidate<'t>> {
        let is_own_class = self.classes.contains(receiver.declared_class.as_deref()?);
        self.methods.get(selector)?.as_ref().filter(|_| is_own_class)
    }
}

impl<'t> Candidate<'t> {
    fn of_method(method: &'t Method) -> Option<Self> {
        let function = match &method.body {
            Body::Source(function) if !is_plain_accessor(function) => function,
            _ => return None,
        };
        let is_own_target =
            |target: &Target| matches!(target, Target::Method { selector, .. } if *selector == method.selector);
        // An inlined method is not given `_cmd`.
        Self::of(function, is_own_target)
            .filter(|it| function.parameters.get(1).is_some_and(|cmd| !it.usage.facts(cmd).is_used))
    }

    fn of(function: &'t Function, is_own_target: impl Fn(&Target) -> bool) -> Option<Self> {
        let mut locals: Vec<&Local> = function.parameters.iter().collect();
        let (mut size, mut has_objects) = (0, false);
        let is_unfit = function.body.iter().any(|stmt| {
            Node::Stmt(stmt).contains(&mut |node| {
                match node {
                    Node::Stmt(Stmt { kind: StmtKind::Declare(local, _), .. }) => locals.push(local),
                    Node::Expr(expr) => has_objects |= is_counted(&expr.repr),
                    _ => {}
                }
                size += 1;
                let is_recursive =
                    matches!(node, Node::Expr(Expr { kind: ExprKind::Call(call), .. }) if is_own_target(&call.target));
                size > SIZE_LIMIT || needs_own_frame(node) || is_recursive
            })
        });
        let is_special = function.is_variadic || function.returns_retained || function.deallocates.is_some();
        if is_unfit || is_special || !function.statics.is_empty() {
            return None;
        }
        let usage = Usage::of(function);
        let is_simple = |local: &&Local| {
            let is_aligned = local.repr.strong_offsets().iter().all(|offset| offset % 8 == 0);
            !usage.facts(local).is_addressed && !local.is_consumed && local.repr.size() <= REGISTER_LIMIT && is_aligned
        };
        let is_plain = !has_objects && !locals.iter().any(|local| is_counted(&local.repr));
        locals.iter().all(is_simple).then_some(Self { function, usage, size, is_plain })
    }
}

/// The VM has a quicker way with these.
fn is_plain_accessor(method: &Function) -> bool {
    let place = match &method.body[..] {
        [Stmt { kind: StmtKind::Return(Some(value)), .. }] => value.as_place(),
        [Stmt { kind: StmtKind::Expr(Expr { kind: ExprKind::Assign(place, value), .. }), .. }] => {
            value.as_place().and_then(Place::as_local).and(Some(&**place))
        }
        _ => None,
    };
    place.is_some_and(|place| matches!(place.kind, PlaceKind::Ivar(..)))
}

/// Anything but straight-line code and `if`, and whatever makes memory that lasts until the function returns.
fn needs_own_frame(node: Node) -> bool {
    match node {
        Node::Stmt(stmt) => !matches!(
            stmt.kind,
            StmtKind::Expr(_) | StmtKind::Declare(..) | StmtKind::Scope(_) | StmtKind::If(..) | StmtKind::Return(_)
        ),
        Node::Expr(expr) => {
            spilled_value(expr).is_some() || matches!(expr.kind, ExprKind::Block(_) | ExprKind::Alloca(_))
        }
        Node::Place(_) => false,
    }
}
