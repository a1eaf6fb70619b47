//! Guesses what will happen before anything loud does. A wrong guess costs only time.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::facts::Facts;
use super::place::Place;
use super::plan::{Plan, pointer_of, subject_of};
use crate::bytecode::{Instr, Label, Reg};
use crate::vm::assembler::SELF;
use crate::vm::dispatch::handlers::quick::Effect;
use crate::vm::dispatch::site::Habit;

/// After looking at this many instructions, hope for the best.
const REACH: usize = 64;

/// The effect of a quiet instruction, and where it can lead. `None` for a loud one.
type Step<Next> = Option<(Instr, Vec<Next>)>;

#[derive(Default)]
pub struct Foresight {
    /// A place has its step once it has been explored. Steps lead to indices, which are quicker to compare.
    places: IndexMap<Place, Option<Step<usize>>, FxBuildHasher>,
    /// For each place: the latest search that came by, and the register that it followed.
    last_visits: Vec<(u32, Option<Reg>)>,
    searches: u32,
}

impl Foresight {
    /// Whether the object that `register` holds at `from` may be released.
    pub fn is_released(&mut self, from: &Place, register: Reg) -> bool {
        self.finds(from, Some(register), |_, instr, register| {
            matches!(instr, Instr::Release { src: it } | Instr::Assign { dst: it, .. } if Some(it) == register)
        })
    }

    /// Whether it may be called, or memory be reached through it.
    pub fn is_followed(&mut self, from: &Place, register: Reg) -> bool {
        self.finds(from, Some(register), |_, instr, register| match instr {
            Instr::ForInNext { state: it, .. } | Instr::IvarAddress { object: it, .. } => Some(it) == register,
            _ => pointer_of(instr).or(subject_of(instr)) == register,
        })
    }

    /// Whether the inlined call that begins at `entry` may return.
    pub fn returns(&mut self, entry: &Place) -> bool {
        self.finds(entry, None, |place, _, _| place.op().instr.is_return() && place.at(entry.label) == *entry)
    }

    /// Searches the paths along which the value of `register`, if one is given, stays in some register.
    fn finds(
        &mut self,
        from: &Place,
        register: Option<Reg>,
        is_sought: impl Fn(&Place, Instr, Option<Reg>) -> bool,
    ) -> bool {
        let (mut pending, mut steps) = (vec![(self.index_of(from.clone()), register)], 0);
        self.searches += 1;
        while let Some((index, register)) = pending.pop() {
            self.last_visits.resize(self.places.len(), (0, None));
            let visit = (self.searches, register);
            if std::mem::replace(&mut self.last_visits[index], visit) == visit {
                continue;
            }
            steps += 1;
            self.explore(index);
            if let Some((place, Some(Some((instr, next))))) = self.places.get_index(index) {
                if is_sought(place, *instr, register) || steps > REACH {
                    return true;
                }
                if let Instr::Move { dst, src } | Instr::Assign { dst, src } = *instr
                    && Some(src) == register
                {
                    pending.extend(next.iter().map(|&next| (next, Some(dst))));
                }
                if register.is_none_or(|register| !instr.written().contains(&register)) {
                    pending.extend(next.iter().map(|&next| (next, register)));
                }
            }
        }
        false
    }

    fn index_of(&mut self, place: Place) -> usize {
        let entry = self.places.entry(place);
        let index = entry.index();
        entry.or_default();
        index
    }

    fn explore(&mut self, index: usize) {
        if let Some((place, None)) = self.places.get_index(index) {
            let step = step(place).map(|(instr, next)| (instr, next.into_iter().map(|it| self.index_of(it)).collect()));
            self.places[index] = Some(step);
        }
    }
}

/// Whether it is a send that has met several methods, though here its receiver's class may be known: that of an
/// inlined method's `self`, or of what has just been allocated.
fn may_know_receiver(place: &Place) -> bool {
    let Instr::Send { receiver, .. } = place.op().instr else { return false };
    let follows_alloc = || {
        let before = place.label.0.checked_sub(1).map(|index| place.code.at(Label(index)));
        let callees = before.filter(|op| op.instr.site().is_some()).map(|op| op.site().callees()).unwrap_or_default();
        callees.iter().any(|it| matches!(it.habit, Habit::Quick(method) if method.effect == Effect::Instantiating))
    };
    place.is_inlined() && place.op().site().callees().len() > 1 && (receiver == SELF || follows_alloc())
}

fn step(place: &Place) -> Step<Place> {
    let own = place.instr();
    Some(match Plan::of(place, &Facts::default()) {
        Plan::Loud if may_know_receiver(place) => (own, vec![place.after(1)]),
        Plan::Unseen | Plan::Loud => return None,
        Plan::Access(instr, _) => (instr, vec![place.after(1)]),
        Plan::Quick(..) | Plan::Reading(_) => (own, vec![place.after(1)]),
        Plan::Expanded(_) => (own, vec![place.after(2)]),
        Plan::Call(callee, _) => (own, vec![place.enter(callee)?]),
        Plan::Return(delivery) => (delivery.unwrap_or(own), vec![place.inlined()?.call.after(1)]),
        Plan::Quiet(instr) => {
            let cases = match instr {
                Instr::Switch { table, .. } => &place.code.function.tables[table.index()].targets[..],
                _ => &[],
            };
            let goes_on = !matches!(instr, Instr::Jump { .. } | Instr::SkipInlined { .. });
            let labels = cases.iter().take(REACH).copied().chain(instr.target());
            (instr, labels.chain(goes_on.then(|| place.label.after(1))).map(|label| place.at(label)).collect())
        }
    })
}
