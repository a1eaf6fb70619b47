//! `switch`, whose `case` labels may stand anywhere in its body.

use std::collections::BTreeMap;

use mobjc_grammar::ast;

use super::jumps::Enclosure;
use crate::diagnostics::Span;
use crate::sema::Sema;
use crate::sema::report::{Failure, Outcome, fail};
use crate::sema::tree::{Case, LabelId, StmtKind, Switch};
use crate::types::IntKind;

/// The last tick of a region that has not ended yet.
const INSIDE_EVERY_OPEN_REGION: u32 = u32::MAX - 1;

pub(super) struct OpenSwitch {
    /// `None` if its value has a mistake.
    kind: Option<IntKind>,
    tick: u32,
    /// By first value: the last value, the label and where it is.
    cases: BTreeMap<i128, (i128, LabelId, Span)>,
    default: Option<(LabelId, Span)>,
}

impl Sema {
    pub(super) fn switch(&mut self, written: &ast::Expr, body: &ast::Stmt) -> Outcome<StmtKind> {
        let value = self.integer(written, "the value of a `switch`");
        let kind = value.as_ref().ok().and_then(|value| value.ty.int_kind());
        let open = OpenSwitch { kind, tick: self.open_jumps()?.tick(), cases: BTreeMap::new(), default: None };
        let (body, Some(Enclosure::Switch(open))) =
            self.enclosed(Enclosure::Switch(open), |sema| sema.substatement(body))
        else {
            return Err(Failure::REPORTED);
        };
        let cases =
            open.cases.into_iter().map(|(low, (high, label, _))| Case { low: low as u64, high: high as u64, label });
        let default = open.default.map(|(label, _)| label);
        Ok(StmtKind::Switch(Box::new(Switch { value: value?.expr, cases: cases.collect(), default, body })))
    }

    pub(super) fn case(&mut self, first: &ast::Expr, last: Option<&ast::Expr>, span: Span) -> Outcome<StmtKind> {
        let kind = self.switch_label("case", span)?.1.kind.ok_or(Failure::REPORTED)?;
        let converted = |value: i128| kind.value_of(kind.wrap(value as i64));
        let low = converted(self.integer_constant(first)?);
        let high = last.map_or(Ok(low), |last| self.integer_constant(last).map(converted))?;
        let (label, switch) = self.switch_label("case", span)?;
        if low <= high {
            if let Some((_, &(_, _, earlier))) =
                switch.cases.range(..=high).next_back().filter(|(_, (end, ..))| *end >= low)
            {
                return fail(
                    error!(first.span, "this `switch` has two cases for {low}").label(earlier, "the first is here"),
                );
            }
            switch.cases.insert(low, (high, label, first.span));
        }
        Ok(StmtKind::Label(label))
    }

    pub(super) fn default_case(&mut self, span: Span) -> Outcome<StmtKind> {
        let (label, switch) = self.switch_label("default", span)?;
        match switch.default.replace((label, span)) {
            Some((_, earlier)) => {
                fail(error!(span, "this `switch` has two `default` labels").label(earlier, "the first is here"))
            }
            None => Ok(StmtKind::Label(label)),
        }
    }

    /// A new label at this position, and the `switch` that jumps to it.
    fn switch_label(&mut self, keyword: &str, span: Span) -> Outcome<(LabelId, &mut OpenSwitch)> {
        let jumps = self.open_jumps()?;
        let label = jumps.new_label();
        let Some(tick) = innermost_switch(&mut jumps.enclosures).map(|switch| switch.tick) else {
            return fail(error!(span, "`{keyword}` is not inside a `switch`"));
        };
        let error = || {
            error!(span, "the `switch` cannot jump to this `{keyword}`")
                .help("put the statements of the case before it in braces")
        };
        let reachable = jumps.check_jump_here(tick, error);
        let switch = innermost_switch(&mut jumps.enclosures).ok_or(Failure::REPORTED)?;
        // One report covers the cases that follow too.
        if reachable.is_err() {
            switch.tick = INSIDE_EVERY_OPEN_REGION;
        }
        reachable.map(|()| (label, switch))
    }
}

fn innermost_switch(enclosures: &mut [Enclosure]) -> Option<&mut OpenSwitch> {
    enclosures
        .iter_mut()
        .rev()
        .find_map(|enclosure| if let Enclosure::Switch(switch) = enclosure { Some(switch) } else { None })
}
