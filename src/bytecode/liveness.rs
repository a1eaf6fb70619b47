//! Which registers hold a value that may still be read. Where that is too costly to tell, they all do.

use std::ops::BitOr;

use super::{Function, Instr, Label, Reg};

const WORDS: usize = 4;
/// Each pass carries what it has found across one more backward jump.
const MOST_PASSES: usize = 12;

/// A set of registers. Those too high for a bit are always in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Live([u64; WORDS]);

impl Live {
    const ALL: Self = Self([u64::MAX; WORDS]);

    pub fn contains(self, register: Reg) -> bool {
        self.0.get(register.index() / 64).is_none_or(|word| word >> (register.index() % 64) & 1 != 0)
    }

    fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & !other.0[index]))
    }
}

impl BitOr for Live {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }
}

impl FromIterator<Reg> for Live {
    fn from_iter<I: IntoIterator<Item = Reg>>(registers: I) -> Self {
        let mut set = Self::default();
        for index in registers.into_iter().map(Reg::index).filter(|&index| index < 64 * WORDS) {
            set.0[index / 64] |= 1 << (index % 64);
        }
        set
    }
}

/// What is live around one instruction. Both sets cover its landing pad.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Liveness {
    pub before: Live,
    pub after: Live,
}

impl Function {
    /// For each instruction. The function must be verified, and have no `PackArguments`.
    pub fn liveness(&self) -> Vec<Liveness> {
        let effects: Vec<_> = (0..self.code.len()).map(|index| self.read_and_replaced(index)).collect();
        let mut all = vec![Liveness::default(); self.code.len()];
        for _ in 0..MOST_PASSES {
            let mut has_changed = false;
            for (index, &(read, replaced)) in effects.iter().enumerate().rev() {
                let (label, at) = (Label(index as u32), |label: Label| all[label.index()].before);
                let at_pad = self.handler_at(label).map_or(Live::default(), |handler| at(handler.pad));
                let after = self.successors(label).map(at).fold(at_pad, Live::bitor);
                let left_alone = match self.code.get(index + 1) {
                    // The inlined method may run instead, and that finds the result's register as it was.
                    Some(&Instr::SkipInlined { target, .. }) => at(target).without(replaced) | at(label.after(2)),
                    _ => after.without(replaced),
                };
                let found = Liveness { before: left_alone | read | at_pad, after };
                has_changed |= std::mem::replace(&mut all[index], found) != found;
            }
            if !has_changed {
                return all;
            }
        }
        vec![Liveness { before: Live::ALL, after: Live::ALL }; self.code.len()]
    }

    pub fn has_loop(&self) -> bool {
        (0..self.code.len() as u32).map(Label).any(|label| self.successors(label).any(|next| next <= label))
    }

    /// Where the instruction at `label` can lead, unless it throws.
    fn successors(&self, label: Label) -> impl Iterator<Item = Label> {
        let instr = self.code[label.index()];
        let cases = if let Instr::Switch { table, .. } = instr { &self.tables[table.index()].targets[..] } else { &[] };
        cases.iter().copied().chain(instr.target()).chain((!instr.is_terminator()).then(|| label.after(1)))
    }

    /// The registers that an instruction reads, and those that it is sure to write.
    fn read_and_replaced(&self, index: usize) -> (Live, Live) {
        let (instr, written) = (self.code[index], self.code[index].written());
        let signature = instr.site().map(|site| &self.sites[site.index()].signature);
        let count = match signature {
            Some(signature) => signature.result.slots() as u16,
            None => written.end.0 - written.start.0,
        };
        let read = instr.read(signature.map_or(0, |signature| signature.parameter_slots() as u16));
        (read.collect(), (written.start.0..written.start.0 + count).map(Reg).collect())
    }
}
