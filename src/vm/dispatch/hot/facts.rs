//! What hot code knows about its registers at one point.

use std::mem::discriminant;

use super::Shapes;
use crate::bytecode::Reg;
use crate::vm::dispatch::carry::Carried;
use crate::vm::dispatch::pins::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    /// It holds a live object of one of these classes.
    Shaped(Shapes),
    /// Its pin says where this view of it lies in the host's memory.
    Pinned(View),
    /// It should own a reference, but the retain is owed, in the hope that the release comes first.
    /// The object's count cannot reach zero meanwhile, since no specialised instruction lets one do so.
    Owed,
    /// It holds nil or a tagged number, which need no counting.
    Uncounted,
}

/// Every exit has a copy of the facts, so they must be few.
const MOST: usize = 24;

#[derive(Clone, Debug, Default)]
pub struct Facts {
    known: Vec<(Reg, Fact)>,
    pub carried: Carried,
}

impl Facts {
    pub fn count(&self) -> usize {
        self.known.len() + self.carried.count()
    }

    /// Whether something loud would cost nothing.
    pub fn are_expendable(&self) -> bool {
        self.known.is_empty()
    }

    pub fn have_room(&self) -> bool {
        self.known.len() < MOST
    }

    pub fn holds(&self, register: Reg, fact: Fact) -> bool {
        self.known.contains(&(register, fact))
    }

    /// Whether code that was made for `assumed` can run here, once the retains that it does not owe are made.
    pub fn cover(&self, assumed: &Self) -> bool {
        self.carried.covers(assumed.carried) && assumed.known.iter().all(|&(register, fact)| self.holds(register, fact))
    }

    pub fn shapes(&self, register: Reg) -> Option<Shapes> {
        self.known.iter().find_map(|&(known, fact)| match fact {
            Fact::Shaped(shapes) if known == register => Some(shapes),
            _ => None,
        })
    }

    pub fn owed(&self) -> impl Iterator<Item = Reg> {
        self.known.iter().filter(|(_, fact)| *fact == Fact::Owed).map(|&(register, _)| register)
    }

    /// Adds `fact`, in place of any of its kind.
    pub fn learn(&mut self, register: Reg, fact: Fact) {
        self.keep(|other, old| other != register || discriminant(&fact) != discriminant(&old));
        // A debt is never forgotten, so whoever makes one asks `have_room` first.
        if self.have_room() || fact == Fact::Owed {
            self.known.push((register, fact));
        }
    }

    /// Removes `fact`, and says whether it held.
    pub fn take(&mut self, register: Reg, fact: Fact) -> bool {
        self.known.extract_if(.., |known| *known == (register, fact)).count() > 0
    }

    pub fn keep(&mut self, mut is_kept: impl FnMut(Reg, Fact) -> bool) {
        self.known.retain(|&(register, fact)| is_kept(register, fact));
    }
}
