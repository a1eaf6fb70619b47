//! `switch`: a jump table where the cases are dense, a binary search where they are not.

use super::generator::Generator;
use super::ownership::Want;
use super::usage::switch_body;
use crate::bytecode::{Comparison, Instr, JumpTable, Label, Reg, Scalar, TableId};
use crate::sema::tree::Switch;

/// A table may have this many entries for each case, and always the minimum.
const ENTRIES_PER_CASE: u64 = 8;
const MINIMUM_ENTRIES: u64 = 128;

#[derive(Clone, Copy)]
struct Arm {
    low: u64,
    high: u64,
    target: Label,
}

#[derive(Clone, Copy)]
struct Search {
    value: Reg,
    scalar: Scalar,
    default: Label,
}

impl Generator<'_, '_> {
    pub fn switch(&mut self, switch: &Switch) {
        // A `case` can lie past a declaration.
        if self.hoisted.is_none() {
            switch_body(switch).iter().for_each(|stmt| self.allocate_early(stmt));
        }
        let end = self.new_exit();
        self.with_scratch(|this| {
            let (dst, scalar) = (this.scratch(), switch.value.repr.scalar());
            let value = this.produce_full(&switch.value, Want::Peek, dst);
            let default = switch.default.map_or(end.label, |label| this.way_to(label));
            let cases = switch.cases.iter().filter(|case| Comparison::Le.holds(scalar, case.low, case.high));
            let mut arms: Vec<Arm> =
                cases.map(|case| Arm { low: case.low, high: case.high, target: this.way_to(case.label) }).collect();
            arms.sort_by_key(|arm| if scalar == Scalar::U64 { i128::from(arm.low) } else { (arm.low as i64).into() });
            this.dispatch(Search { value, scalar, default }, &arms);
        });
        let outer = self.jumps.on_break.replace(end);
        self.nested(&switch.body);
        self.jumps.on_break = outer;
        self.bind(end.label);
    }

    pub fn add_table(&mut self, table: JumpTable) -> TableId {
        self.function.tables.push(table);
        TableId(self.function.tables.len() as u32 - 1)
    }

    fn dispatch(&mut self, search: Search, arms: &[Arm]) {
        let Search { value, scalar, default } = search;
        let (Some(first), Some(last)) = (arms.first(), arms.last()) else { return self.jump(default) };
        let width = last.high.wrapping_sub(first.low);
        if arms.len() <= 2 && arms.iter().all(|arm| arm.low == arm.high) && (width == 0 || width >= MINIMUM_ENTRIES) {
            arms.iter().for_each(|arm| self.jump_if_bits(Comparison::Eq, scalar, value, arm.low, arm.target));
        } else if width < MINIMUM_ENTRIES.max(arms.len() as u64 * ENTRIES_PER_CASE) {
            let mut targets = vec![default; width as usize + 1];
            for arm in arms {
                let entries = arm.low.wrapping_sub(first.low) as usize..=arm.high.wrapping_sub(first.low) as usize;
                targets.get_mut(entries).unwrap_or_default().fill(arm.target);
            }
            let table = self.add_table(JumpTable { low: first.low, targets });
            self.emit(Instr::Switch { src: value, table });
        } else if let [range] = arms {
            self.jump_if_bits(Comparison::Lt, scalar, value, range.low, default);
            self.jump_if_bits(Comparison::Le, scalar, value, range.high, range.target);
        } else {
            let (lower, upper) = arms.split_at(arms.len() / 2);
            let in_upper = self.new_label();
            self.jump_if_bits(Comparison::Ge, scalar, value, upper[0].low, in_upper);
            self.dispatch(search, lower);
            self.bind(in_upper);
            return self.dispatch(search, upper);
        }
        self.jump(default);
    }
}
