//! What hot code knows about its registers at one point.

use std::mem::discriminant;

use super::Shapes;
use crate::bytecode::Reg;
use crate::vm::dispatch::carry::Carried;
use crate::vm::dispatch::pins::View;
use crate::vm::dispatch::thread::Registers;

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
    /// It holds a block that a loop calls, whose function is probably this. Zero if it is not worth guessing.
    Invokes(u64),
}

impl Fact {
    /// Whether it still holds after other code has run.
    pub fn is_lasting(self) -> bool {
        matches!(self, Self::Uncounted | Self::Invokes(_))
    }
}

/// What a register should hold, though nothing has put it there. The source is a register that has been written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Constant(u64),
    Copy(Reg),
    /// The address of an ivar: its object and offset.
    Offset(Reg, i32),
}

impl Value {
    pub fn source(self) -> Option<Reg> {
        match self {
            Self::Constant(_) => None,
            Self::Copy(source) | Self::Offset(source, _) => Some(source),
        }
    }
}

/// Every exit has a copy of the facts, so they must be few.
const MOST: usize = 24;

#[derive(Clone, Debug, Default)]
pub struct Facts {
    known: Vec<(Reg, Fact)>,
    /// Oldest first. The shape and pin of an unwritten copy are those of its source.
    pub unwritten: Vec<(Reg, Value)>,
    pub carried: Carried,
}

impl Facts {
    pub fn count(&self) -> usize {
        self.known.len() + self.unwritten.len() + self.carried.count()
    }

    /// Whether something loud would cost nothing.
    pub fn are_expendable(&self) -> bool {
        self.known.iter().all(|(_, fact)| fact.is_lasting())
    }

    pub fn have_room(&self) -> bool {
        self.known.len() < MOST
    }

    pub fn holds(&self, register: Reg, fact: Fact) -> bool {
        self.known.contains(&(register, fact))
    }

    /// Whether code that was made for `assumed` can run here, once the retains and writes that it expects are made.
    pub fn cover(&self, assumed: &Self) -> bool {
        let is_written_first = |register| self.unwritten(register) != assumed.unwritten(register);
        self.carried.keeping(|register| !is_written_first(register)).covers(assumed.carried)
            && assumed.known.iter().all(|&(register, fact)| self.holds(register, fact))
            && assumed.unwritten.iter().all(|deferred| self.unwritten.contains(deferred))
    }

    /// Whether `assumed` has every retain and write that is put off here.
    pub fn put_off_no_more_than(&self, assumed: &Self) -> bool {
        self.owed().all(|register| assumed.holds(register, Fact::Owed))
            && self.unwritten.iter().all(|deferred| assumed.unwritten.contains(deferred))
    }

    pub fn unwritten(&self, register: Reg) -> Option<Value> {
        self.unwritten.iter().find(|(deferred, _)| *deferred == register).map(|&(_, value)| value)
    }

    /// What `register` should hold, in a frame of which these facts are true.
    pub fn read(&self, register: Reg, frame: Registers) -> u64 {
        match self.unwritten(register).unwrap_or(Value::Copy(register)) {
            Value::Constant(bits) => bits,
            Value::Copy(source) => frame.get(source),
            Value::Offset(object, offset) => frame.get(object).wrapping_add(offset as u64),
        }
    }

    /// The register from which to read the value of `register`.
    pub fn origin(&self, register: Reg) -> Reg {
        if let Some(Value::Copy(source)) = self.unwritten(register) { source } else { register }
    }

    /// `register`, and the unwritten ones that are made from it.
    pub fn with_dependants(&self, register: Reg) -> Vec<Reg> {
        let dependants = self.unwritten.iter().filter(|(_, value)| value.source() == Some(register));
        std::iter::once(register).chain(dependants.map(|&(dependant, _)| dependant)).collect()
    }

    pub fn is_uncounted(&self, register: Reg) -> bool {
        self.holds(register, Fact::Uncounted) || self.holds(self.origin(register), Fact::Uncounted)
    }

    pub fn shapes(&self, register: Reg) -> Option<Shapes> {
        let register = self.origin(register);
        self.known.iter().find_map(|&(known, fact)| match fact {
            Fact::Shaped(shapes) if known == register => Some(shapes),
            _ => None,
        })
    }

    /// The blocks' functions that are guessed, each with its register.
    pub fn guesses(&self) -> impl Iterator<Item = (Reg, u64)> {
        self.known.iter().filter_map(|&(register, fact)| match fact {
            Fact::Invokes(function) => Some((register, function)),
            _ => None,
        })
    }

    pub fn guess(&self, block: Reg) -> Option<u64> {
        self.guesses().find(|&(register, _)| register == self.origin(block)).map(|(_, function)| function)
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

    /// Gives up the unwritten registers that `is_dropped` picks, with what is known of the value that they never got.
    pub fn drop_unwritten(&mut self, is_dropped: impl Fn(Reg, Value) -> bool) {
        for (dropped, _) in self.unwritten.extract_if(.., |&mut (register, value)| is_dropped(register, value)) {
            self.known.retain(|&(register, _)| register != dropped);
        }
    }

    /// Moves all that is known of `from` to `to`, of which nothing is.
    pub fn rename(&mut self, from: Reg, to: Reg) {
        self.known.iter_mut().filter(|(register, _)| *register == from).for_each(|(register, _)| *register = to);
    }

    pub fn keep(&mut self, mut is_kept: impl FnMut(Reg, Fact) -> bool) {
        self.known.retain(|&(register, fact)| is_kept(register, fact));
    }
}
