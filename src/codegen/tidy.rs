//! Improves finished code: follows jumps to jumps, drops what cannot run, fuses neighbours and copies short tails.

use super::assembler::Line;
use super::fuse::{counted_loop, direct_return, handed_over, inverted};
use crate::bytecode::{Instr, JumpTable, Label};

/// Each round can open chances for the next, but hardly ever after these.
const ROUNDS: usize = 4;
/// A longer run of jumps is probably a circle.
const HOPS: usize = 8;
/// The most instructions that are copied to save a jump to them.
const TAIL_LIMIT: usize = 4;
/// How far back to look for the constant that a branch tests.
const CONSTANT_REACH: usize = 16;

/// Instructions whose labels are indexes into `lines`.
pub struct Code<'a> {
    pub lines: Vec<Line>,
    pub tables: &'a mut [JumpTable],
}

impl Code<'_> {
    pub fn tidy(&mut self) {
        self.shrink();
        if self.copy_tails() {
            self.shrink();
        }
    }

    fn shrink(&mut self) {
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
                && let Some(&exit) = instrs.get(target.index()).filter(|exit| exit.is_return())
            {
                line.instr = exit;
            }
        }
    }

    /// Replaces jumps with copies of the short runs that they lead to, and says whether there were any.
    fn copy_tails(&mut self) -> bool {
        let (mut lines, mut positions) = (Vec::with_capacity(self.lines.len()), Vec::with_capacity(self.lines.len()));
        for line in &self.lines {
            positions.push(lines.len() as u32);
            match line.instr {
                Instr::Jump { target } if let Some(tail) = self.tail_at(target.index()) => {
                    lines.extend(tail);
                    lines.push(Line { instr: Instr::Jump { target: Label(target.0 + tail.len() as u32) }, ..*line });
                    lines.pop_if(|_| tail.last().is_some_and(|last| last.instr.is_terminator()));
                }
                _ => lines.push(*line),
            }
        }
        let has_grown = std::mem::replace(&mut self.lines, lines).len() < self.lines.len();
        self.retarget(|label| Label(positions[label.index()]));
        has_grown
    }

    /// The lines from `start`, if they soon come to one that most likely jumps: a return, a `Switch` or a loop's end.
    fn tail_at(&self, start: usize) -> Option<&[Line]> {
        for (index, &Line { instr, .. }) in self.lines.iter().enumerate().skip(start).take(TAIL_LIMIT) {
            let goes_back = instr.target().map(|target| target.index() <= index);
            match instr {
                // No two instructions may share a spot.
                Instr::Call { .. } | Instr::CallPointer { .. } | Instr::CallBlock { .. } | Instr::Send { .. } => break,
                Instr::Jump { .. } | Instr::Throw { .. } | Instr::Rethrow { .. } => break,
                _ if goes_back == Some(true) || instr.is_return() || matches!(instr, Instr::Switch { .. }) => {
                    return Some(&self.lines[start..=index]);
                }
                _ => {}
            }
        }
        None
    }

    fn reachable(&self) -> Vec<bool> {
        let mut reached = vec![false; self.lines.len()];
        let mut pending = vec![0];
        while let Some(index) = pending.pop() {
            if reached.get_mut(index).is_none_or(|reached| std::mem::replace(reached, true)) {
                continue;
            }
            let Line { instr, pad, .. } = self.lines[index];
            pending.extend(pad.map(|pad| pad.label.index()));
            pending.extend(instr.target().map(|target| target.index()));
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
        let (mut positions, mut count) = (Vec::with_capacity(kept.len()), 0);
        for &is_kept in kept {
            positions.push(count);
            count += u32::from(is_kept);
        }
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
            if self.is_never_taken(next, &is_target) || self.cancel_release(next, &is_target) {
                kept[next] = false;
                continue;
            }
            let first = &mut self.lines[index].instr;
            if !kept[index] {
                continue;
            }
            if *first == (Instr::Jump { target: Label(next as u32) }) {
                kept[index] = false;
            } else if let Some(fused) = direct_return(*first, second) {
                *first = fused;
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

    /// Lets the retain before the release at `index` take over that reference, as when a variable is stored and dies.
    fn cancel_release(&mut self, index: usize, is_target: &[bool]) -> bool {
        let start = match self.lines[..index] {
            [
                ..,
                Line { instr: Instr::Retain { dst, src }, .. },
                Line { instr: Instr::Assign { dst: variable, src: assigned }, .. },
            ] if assigned == dst && variable != src => index - 2,
            _ => index - 1,
        };
        // A landing pad would still release it.
        let is_straight = !is_target[start + 1..=index].contains(&true)
            && self.lines[start..index].iter().all(|line| line.pad.is_none());
        let replacement = handed_over(self.lines[start].instr, self.lines[index].instr).filter(|_| is_straight);
        replacement.map(|instr| self.lines[start].instr = instr).is_some()
    }

    /// Whether the line at `index` tests a constant that was just loaded, as before a loop, and will not jump.
    fn is_never_taken(&self, index: usize, is_target: &[bool]) -> bool {
        let Instr::JumpIfImm { comparison, scalar, left, value, .. } = self.lines[index].instr else { return false };
        for earlier in (0..index).rev().take(CONSTANT_REACH).take_while(|earlier| !is_target[earlier + 1]) {
            match self.lines[earlier].instr {
                Instr::Immediate { dst, bits } if dst == left => return !comparison.holds(scalar, bits, value as u64),
                Instr::Immediate { dst, .. } | Instr::Constant { dst, .. } if dst != left => {}
                _ => break,
            }
        }
        false
    }
}
