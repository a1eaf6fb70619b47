//! Improves finished code: follows jumps to jumps, drops what cannot run, and fuses neighbours.

use super::assembler::Line;
use crate::bytecode::{Comparison, Instr, JumpTable, Label, Operator, Scalar};

/// Each round can open chances for the next, but hardly ever after these.
const ROUNDS: usize = 4;
/// A longer run of jumps is probably a circle.
const HOPS: usize = 8;

/// Instructions whose labels are indexes into `lines`.
pub struct Code<'a> {
    pub lines: Vec<Line>,
    pub tables: &'a mut [JumpTable],
}

impl Code<'_> {
    pub fn tidy(&mut self) {
        for _ in 0..ROUNDS {
            let length = self.lines.len();
            self.thread_jumps();
            self.keep(&self.reachable());
            let survivors = self.fuse();
            self.keep(&survivors);
            if self.lines.len() == length {
                break;
            }
        }
    }

    pub fn retarget(&mut self, mut map: impl FnMut(Label) -> Label) {
        let in_lines = self.lines.iter_mut().flat_map(|Line { instr, pad, .. }| {
            instr.target_mut().into_iter().chain(pad.as_mut().map(|pad| &mut pad.label))
        });
        let in_tables = self.tables.iter_mut().flat_map(|table| &mut table.targets);
        in_lines.chain(in_tables).for_each(|label| *label = map(*label));
    }

    fn thread_jumps(&mut self) {
        let instrs: Vec<Instr> = self.lines.iter().map(|line| line.instr).collect();
        self.retarget(|label| {
            (0..HOPS).fold(label, |label, _| match instrs.get(label.index()) {
                Some(Instr::Jump { target }) => *target,
                _ => label,
            })
        });
        for line in &mut self.lines {
            if let Instr::Jump { target } = line.instr
                && let Some(&exit @ (Instr::Return { .. } | Instr::ReturnMany { .. } | Instr::ReturnVoid {})) =
                    instrs.get(target.index())
            {
                line.instr = exit;
            }
        }
    }

    fn reachable(&self) -> Vec<bool> {
        let mut reached = vec![false; self.lines.len()];
        let mut pending = vec![0];
        while let Some(index) = pending.pop() {
            if reached.get_mut(index).is_none_or(|reached| std::mem::replace(reached, true)) {
                continue;
            }
            let Line { mut instr, pad, .. } = self.lines[index];
            pending.extend(pad.map(|pad| pad.label.index()));
            pending.extend(instr.target_mut().map(|target| target.index()));
            if let Instr::Switch { table, .. } = instr {
                pending.extend(self.tables[table.index()].targets.iter().map(|target| target.index()));
            }
            if !instr.is_terminator() {
                pending.push(index + 1);
            }
        }
        reached
    }

    /// Removes the other lines. A jump to one of them goes to the next that is kept.
    fn keep(&mut self, kept: &[bool]) {
        if !kept.contains(&false) {
            return;
        }
        let mut count = 0;
        let positions: Vec<u32> = kept.iter().map(|&kept| (count, count += u32::from(kept)).0).collect();
        let mut kept = kept.iter();
        self.lines.retain(|_| kept.next() == Some(&true));
        // The table of a dropped `Switch` may point past the end.
        self.retarget(|label| Label(positions[label.index()].min(count - 1)));
    }

    /// Rewrites lines in place, and says which are still needed.
    fn fuse(&mut self) -> Vec<bool> {
        let mut is_target = vec![false; self.lines.len()];
        self.retarget(|label| {
            is_target[label.index()] = true;
            label
        });
        let mut kept = vec![true; self.lines.len()];
        for next in 1..self.lines.len() {
            let (index, second) = (next - 1, self.lines[next].instr);
            let first = &mut self.lines[index].instr;
            if !kept[index] {
                continue;
            }
            if *first == (Instr::Jump { target: Label(next as u32) }) {
                kept[index] = false;
            } else if let (Instr::Move { dst, src }, Instr::Return { src: returned }) = (*first, second)
                && dst == returned
            {
                *first = Instr::Return { src };
                kept[next] = is_target[next];
            } else if !is_target[next]
                && let Some(fused) = counted_loop(*first, second).or_else(|| inverted(*first, second, next))
            {
                *first = fused;
                kept[next] = false;
            }
        }
        kept
    }
}

/// `counter += step; if (counter < limit) goto target`
fn counted_loop(first: Instr, second: Instr) -> Option<Instr> {
    let Instr::BinaryImm { operator, scalar, dst: counter, left: old, bits } = first else { return None };
    let Instr::JumpIf { comparison, scalar: compared_as, left, right, target } = second else { return None };
    let amount = if scalar.size() == 4 { bits as i32 } else { i32::try_from(bits as i64).ok()? };
    let step = match operator {
        Operator::Add => amount,
        Operator::Sub => amount.checked_neg()?,
        _ => return None,
    };
    let (comparison, limit) = match (left == counter, right == counter) {
        (true, false) => (comparison, right),
        (false, true) => (comparison.swapped(), left),
        _ => return None,
    };
    // Registers are extended to 64 bits, so all integers but `U64` compare alike.
    let compares_alike = matches!(comparison, Comparison::Eq | Comparison::Ne)
        || (scalar == Scalar::U64) == (compared_as == Scalar::U64);
    let fits = counter == old && compares_alike && !scalar.is_float() && !compared_as.is_float();
    fits.then_some(Instr::Loop { comparison, scalar, counter, limit, step, target })
}

/// A branch over a jump, which is at `index`, is the opposite branch.
fn inverted(branch: Instr, jump: Instr, index: usize) -> Option<Instr> {
    let Instr::Jump { target } = jump else { return None };
    if { branch }.target_mut()?.index() != index + 1 {
        return None;
    }
    Some(match branch {
        Instr::JumpIf { comparison, scalar, left, right, .. } if scalar.is_float() => {
            Instr::JumpUnless { comparison, scalar, left, right, target }
        }
        Instr::JumpIf { comparison, scalar, left, right, .. } => {
            Instr::JumpIf { comparison: comparison.negated(), scalar, left, right, target }
        }
        Instr::JumpUnless { comparison, scalar, left, right, .. } => {
            Instr::JumpIf { comparison, scalar, left, right, target }
        }
        Instr::JumpIfImm { comparison, scalar, left, value, .. } => {
            Instr::JumpIfImm { comparison: comparison.negated(), scalar, left, value, target }
        }
        _ => return None,
    })
}
