//! Labels, `goto`, `break` and `continue`.
//!
//! Some regions must be entered at their start, because leaving them undoes what happened there: the scope of a strong
//! variable, a `@try`, a pool. A clock ticks at each region and jump, so a jump is legal when its tick lies within the
//! innermost region around its label.

use mobjc_grammar::ast::{self, Ident};

use super::switch::OpenSwitch;
use crate::diagnostics::{Diagnostic, Name, Span};
use crate::sema::expression::Value;
use crate::sema::report::{Failure, Outcome, fail};
use crate::sema::scope::redefinition;
use crate::sema::tree::{Case, Holding, LabelId, Local, Stmt, StmtKind, Switch};
use crate::sema::{OrderedMap, Sema};
use crate::types::Type;

/// The control flow of one function or block.
#[derive(Default)]
pub(in crate::sema) struct Jumps {
    clock: u32,
    regions: Vec<Region>,
    /// The indexes of the regions around the current position, innermost last.
    open: Vec<usize>,
    labels: OrderedMap<Name, Label>,
    /// Each with its tick.
    gotos: Vec<(Ident, u32)>,
    /// Whether a `goto *` has been seen. It can reach only the labels whose address was taken before it.
    has_computed_goto: bool,
    pub(super) enclosures: Vec<Enclosure>,
    /// A statement was skipped after a syntax error, so a label or `return` may be missing.
    pub is_unknown: bool,
}

struct Region {
    ticks: std::ops::Range<u32>,
    span: Span,
    what: String,
}

struct Label {
    id: LabelId,
    /// Where it stands, and the innermost region around it.
    place: Option<(Span, Option<usize>)>,
    has_address: bool,
}

/// A statement that gives meaning to some of those inside it.
pub(super) enum Enclosure {
    Loop,
    Switch(OpenSwitch),
    Catch,
}

impl Jumps {
    pub fn open_regions(&self) -> usize {
        self.open.len()
    }

    pub fn close_regions(&mut self, keep: usize) {
        let now = self.tick();
        self.open.drain(keep..).for_each(|region| self.regions[region].ticks.end = now);
    }

    pub(super) fn tick(&mut self) -> u32 {
        self.clock += 1;
        self.clock
    }

    pub(super) fn new_label(&mut self) -> LabelId {
        LabelId(self.tick())
    }

    fn named_label(&mut self, name: &Name) -> &mut Label {
        let id = self.new_label();
        self.labels.entry(name.clone()).or_insert(Label { id, place: None, has_address: false })
    }

    /// The error for a jump made at `tick` to the current position, if that would enter a region.
    pub(super) fn check_jump_here(&self, tick: u32, error: impl FnOnce() -> Diagnostic) -> Outcome<()> {
        self.check_jump(tick, self.open.last().copied(), error)
    }

    fn check_jump(&self, tick: u32, region: Option<usize>, error: impl FnOnce() -> Diagnostic) -> Outcome<()> {
        match region.map(|region| &self.regions[region]).filter(|region| !region.ticks.contains(&tick)) {
            Some(region) => {
                fail(error().label(region.span, format!("the jump would skip the start of {}", region.what)))
            }
            None => Ok(()),
        }
    }
}

impl Sema {
    pub(super) fn open_jumps(&mut self) -> Outcome<&mut Jumps> {
        self.jumps().ok_or(Failure::REPORTED)
    }

    /// From here to the end of the scope, no jump may come in from outside.
    pub(in crate::sema) fn protect(&mut self, span: Span, what: impl Into<String>) {
        if let Some(jumps) = self.jumps() {
            let ticks = jumps.tick()..u32::MAX;
            jumps.open.push(jumps.regions.len());
            jumps.regions.push(Region { ticks, span, what: what.into() });
        }
    }

    pub(in crate::sema) fn protect_local(&mut self, local: &Local, ty: &Type) {
        let needs_ending =
            matches!(local.holding, Holding::Strong | Holding::Weak) || ty.holds_strong() || local.cleanup.is_some();
        if needs_ending || local.is_shared || ty.is_variable_length() {
            self.protect(local.span, format!("`{}`", local.name));
        }
    }

    pub(super) fn protected_block(&mut self, block: &ast::Block, what: &str) -> Stmt {
        self.scoped(|sema| {
            sema.protect(block.span.first_byte(), what);
            sema.block(block)
        })
    }

    pub(super) fn enclosed<T>(
        &mut self,
        enclosure: Enclosure,
        check: impl FnOnce(&mut Self) -> T,
    ) -> (T, Option<Enclosure>) {
        if let Some(jumps) = self.jumps() {
            jumps.enclosures.push(enclosure);
        }
        let result = check(self);
        (result, self.jumps().and_then(|jumps| jumps.enclosures.pop()))
    }

    pub(super) fn break_statement(&mut self, span: Span) -> Outcome<StmtKind> {
        let is_inside = self.open_jumps()?.enclosures.iter().any(|enclosure| !matches!(enclosure, Enclosure::Catch));
        if is_inside {
            Ok(StmtKind::Break)
        } else {
            fail(self.stray_jump("`break` is not inside a loop or a `switch`", span))
        }
    }

    pub(super) fn continue_statement(&mut self, span: Span) -> Outcome<StmtKind> {
        let is_inside = self.open_jumps()?.enclosures.iter().any(|enclosure| matches!(enclosure, Enclosure::Loop));
        if is_inside { Ok(StmtKind::Continue) } else { fail(self.stray_jump("`continue` is not inside a loop", span)) }
    }

    fn stray_jump(&self, headline: &str, span: Span) -> Diagnostic {
        let error = Diagnostic::error(span, headline);
        if self.cx.bodies.len() > 1 {
            error.help("a block is left with `return`; an enumeration stops after `*stop = YES`")
        } else {
            error
        }
    }

    pub(super) fn label(&mut self, name: &Ident) -> Outcome<StmtKind> {
        let jumps = self.open_jumps()?;
        let region = jumps.open.last().copied();
        let label = jumps.named_label(&name.name);
        match label.place.replace((name.span, region)) {
            Some((earlier, _)) => fail(redefinition(name, earlier)),
            None => Ok(StmtKind::Label(label.id)),
        }
    }

    pub(super) fn goto(&mut self, name: &Ident) -> Outcome<StmtKind> {
        let jumps = self.open_jumps()?;
        let tick = jumps.tick();
        jumps.gotos.push((name.clone(), tick));
        Ok(StmtKind::Goto(jumps.named_label(&name.name).id))
    }

    /// `&&label` is the label's number.
    pub(in crate::sema) fn label_address(&mut self, name: &Name, span: Span) -> Outcome<Value> {
        let jumps =
            self.jumps().ok_or_else(|| error!(span, "a label's address can only be taken inside a function"))?;
        let is_late = jumps.has_computed_goto;
        let label = jumps.named_label(name);
        if !std::mem::replace(&mut label.has_address, true) && is_late {
            return fail(error!(span, "the address of `{name}` must first be taken before any `goto *`"));
        }
        Ok(Value::integer(label.id.0.into(), Type::SIZE, span).converted(&Type::VOID.pointer_to()))
    }

    /// `goto *address` is a `switch` over the labels' numbers.
    pub(super) fn computed_goto(&mut self, address: &ast::Expr) -> Outcome<StmtKind> {
        let (span, value) = (address.span, self.value(address)?);
        if value.ty.pointee().is_none() {
            return fail(error!(span, "`goto *` needs the address of a label, not a `{}`", value.ty));
        }
        let jumps = self.open_jumps()?;
        jumps.has_computed_goto = true;
        let targets: Vec<_> = jumps
            .labels
            .iter()
            .filter(|(_, label)| label.has_address)
            .map(|(name, label)| (name.clone(), label.id))
            .collect();
        let (mut cases, mut body) = (Vec::new(), Vec::new());
        for (name, LabelId(number)) in targets {
            let label = self.open_jumps()?.new_label();
            cases.push(Case { low: number.into(), high: number.into(), label });
            body.extend([StmtKind::Label(label), self.goto(&Ident { name, span })?].map(|kind| Stmt { kind, span }));
        }
        let body = Stmt { kind: StmtKind::Scope(body), span };
        Ok(StmtKind::Switch(Box::new(Switch { value: value.converted(&Type::SIZE).expr, cases, default: None, body })))
    }

    /// Reports the jumps of a finished body that lead nowhere, or into a region.
    pub(in crate::sema) fn check_gotos(&mut self, jumps: &Jumps) {
        for (name, tick) in &jumps.gotos {
            let outcome = match jumps.labels.get(&name.name).and_then(|label| label.place) {
                Some((_, region)) => {
                    jumps.check_jump(*tick, region, || error!(name.span, "this `goto` cannot reach `{}`", name.name))
                }
                None if jumps.is_unknown => Ok(()),
                None => {
                    let placed = jumps.labels.iter().filter(|(_, label)| label.place.is_some());
                    let error = error!(name.span, "there is no label `{}` in this function", name.name);
                    fail(self.suggest(error, &name.name, || placed.map(|(name, _)| name.clone()).collect()))
                }
            };
            self.recover(outcome);
        }
    }
}
