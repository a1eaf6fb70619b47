//! All the hot code of a VM.

use std::ptr::NonNull;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Shapes;
use super::facts::{Fact, Facts};
use super::foresight::Foresight;
use super::place::Place;
use super::segment::{Line, Link, Segment};
use crate::bytecode::{Instr, Label};
use crate::runtime::Selector;
use crate::vm::assembler::SELF;
use crate::vm::dispatch::code::{Code, Op, OpRef, free_ops, leak_ops};
use crate::vm::dispatch::handlers::guarded;
use crate::vm::dispatch::site::CallSite;

/// A place with this many versions makes do with the best of them.
const VERSION_LIMIT: usize = 8;

/// How many hot instructions `code` may have.
fn size_limit(code: Code) -> usize {
    let length = code.function.code.len();
    4096 + (24 * length).min(8192 + length)
}

/// Where a segment begins, and what is known there.
#[derive(Clone)]
pub struct Start {
    pub place: Place,
    pub facts: Facts,
    pub attempt: Attempt,
}

/// Whether the first instruction of a segment may be specialised.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Attempt {
    First,
    /// A form of it for this many classes or blocks has just given up, so only one for more is worth trying.
    Failed {
        cases: usize,
    },
    /// Like `Failed`, for a send whose receiver was nil.
    FailedForNil {
        cases: usize,
    },
    /// Like `Failed`, for the call of a block with this function, after so many others.
    FailedForBlock {
        function: u64,
        earlier: usize,
    },
    RuledOut,
}

/// What hot code does until a program turns out to be able to tell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Liberties {
    /// A class with its own `-retain` could tell.
    pub owing_retains: bool,
    /// Other threads could, since they get their turn only in the program's own frames.
    pub inlining_into_library: bool,
}

impl Default for Liberties {
    fn default() -> Self {
        Self { owing_retains: true, inlining_into_library: true }
    }
}

/// The versions that count towards one limit. Each block that a loop calls has a limit of its own.
type Key = (Place, Attempt, Option<u64>);

impl Start {
    pub fn new(place: Place, facts: Facts) -> Self {
        Self { place, facts, attempt: Attempt::First }
    }

    fn key(&self) -> Key {
        (self.place.clone(), self.attempt, self.facts.guesses().map(|(_, function)| function).max())
    }

    /// Forgets what will be of no use, so that more ways into a place can share a version.
    fn prune(&mut self, foresight: &mut Foresight) {
        let (place, known) = (&self.place, self.facts.clone());
        self.facts.drop_unwritten(|register, _| !place.needs(register) && !known.holds(register, Fact::Owed));
        let known = self.facts.clone();
        let copies = |register| known.with_dependants(register).into_iter();
        self.facts.keep(|register, fact| match fact {
            Fact::Shaped(_) | Fact::Pinned(_) => copies(register).any(|it| foresight.is_followed(place, it)),
            Fact::Uncounted => {
                known.unwritten(register).is_some() || copies(register).any(|it| foresight.is_released(place, it))
            }
            Fact::Invokes(_) => copies(register).any(|it| place.needs(it)),
            Fact::Owed => true,
        });
        self.facts.carried = self.facts.carried.keeping(|register| place.instr().names(register));
    }
}

/// A jump that still leads to a stub.
#[derive(Clone)]
pub struct Exit {
    pub start: Start,
    pub source: OpRef,
    pub was_taken: bool,
}

#[derive(Default)]
pub struct Versions {
    by_place: FxHashMap<Key, Vec<(Facts, OpRef)>>,
    /// By the first instruction of each segment.
    starts: FxHashMap<OpRef, Start>,
    /// By stub.
    exits: FxHashMap<OpRef, Exit>,
    /// The instructions in use, by function.
    sizes: FxHashMap<Code, usize>,
    /// The selectors whose methods it takes for granted.
    pub(super) assumed: FxHashSet<Selector>,
    liberties: Liberties,
    /// For a method, by the class of its receiver.
    entrances: FxHashMap<(Code, u32), OpRef>,

    /// Discarded ones stay, since a frame may still return to them.
    segments: Vec<NonNull<[Op]>>,
    first_in_use: usize,
    /// See `Segment::way_in`. Only those that differ from their instruction's label are listed.
    ways_in: FxHashMap<OpRef, Label>,
    #[expect(clippy::vec_box, reason = "instructions point at them")]
    sites: Vec<Box<CallSite>>,
    discards: u64,
    /// How often the fuel must run out before code may turn hot again.
    wait: u64,
}

impl Versions {
    pub(super) fn entrance(&mut self, code: Code) -> OpRef {
        if code.entrance.get().is_none() {
            code.entrance.set(Some(self.version(Start::new(Place::new(code, Label(0)), Facts::default()))));
        }
        code.way_in()
    }

    /// For a method whose receiver has the class `shape`.
    pub(super) fn entrance_for(&mut self, code: Code, shape: u32) -> OpRef {
        if let Some(&entrance) = self.entrances.get(&(code, shape)) {
            return entrance;
        }
        self.entrance(code);
        let mut facts = Facts::default();
        facts.learn(SELF, Fact::Shaped(Shapes::only(shape)));
        let entrance = self.version(Start::new(Place::new(code, Label(0)), facts));
        *self.entrances.entry((code, shape)).or_insert(entrance)
    }

    pub(super) fn restrict(&mut self, change: impl FnOnce(&mut Liberties)) {
        let before = self.liberties;
        change(&mut self.liberties);
        if self.liberties != before {
            self.discard();
        }
    }

    /// The code for `start`, which is made now if there is none.
    pub(super) fn version(&mut self, mut start: Start) -> OpRef {
        let mut foresight = Foresight::default();
        start.prune(&mut foresight);
        let mut segment = Segment::new(&start, foresight, self.liberties);
        // The rest of the room is for the function's own code.
        segment.may_inline = self.size_at(&start.place) < size_limit(start.place.outermost().code) / 2;
        match self.substitute(&start) {
            Some((assumed, op)) if start.facts.put_off_no_more_than(&assumed) => return op,
            Some((assumed, op)) => segment.bridge(&assumed, op),
            None if !start.facts.unwritten.is_empty() && self.versions_of(&start).len() >= VERSION_LIMIT => {
                segment.write_where(|_, _| true);
                let op = self.version(Start { facts: segment.facts.clone(), ..start.clone() });
                segment.bridge(&segment.facts.clone(), op);
            }
            None if self.is_full(&start.place) => segment.rewrite_one(),
            None => segment.rewrite_all(),
        }
        self.assumed.extend(segment.selectors);
        self.add(start, segment.lines)
    }

    fn is_full(&self, place: &Place) -> bool {
        self.size_at(place) > size_limit(place.outermost().code)
    }

    fn size_at(&self, place: &Place) -> usize {
        self.sizes.get(&place.outermost().code).copied().unwrap_or(0)
    }

    fn versions_of(&self, start: &Start) -> &[(Facts, OpRef)] {
        self.by_place.get(&start.key()).map_or(&[], Vec::as_slice)
    }

    /// The existing code to use for `start`, with the facts that it assumes.
    fn substitute(&self, start: &Start) -> Option<(Facts, OpRef)> {
        let existing = self.versions_of(start);
        let usable = existing.iter().filter(|(assumed, _)| start.facts.cover(assumed));
        let best = usable.max_by_key(|(assumed, _)| assumed.count()).cloned();
        if self.is_full(&start.place) {
            return best.or_else(|| (!start.place.is_inlined()).then(|| (Facts::default(), start.place.op())));
        }
        best.filter(|(assumed, _)| assumed.count() == start.facts.count() || existing.len() >= VERSION_LIMIT)
    }

    /// Links a segment, followed by a stub for each of its exits.
    fn add(&mut self, start: Start, lines: Vec<Line>) -> OpRef {
        let code = start.place.outermost().code;
        let ops =
            lines.iter().map(|line| Op { shapes: line.shapes, ..Op::new(code, line.instr, line.label, line.handler) });
        let stubs = lines.iter().filter_map(|line| match &line.link {
            Link::Exit(Start { place, .. }) => {
                let Place { code, label, .. } = *place.outermost();
                Some(Op::new(code, Instr::Jump { target: label }, label, guarded::stub))
            }
            _ => None,
        });
        let segment = leak_ops(ops.chain(stubs));
        self.segments.push(segment);
        *self.sizes.entry(code).or_default() += segment.len();

        let mut next_stub = lines.len();
        let first = OpRef::first_in(segment);
        for (source, line) in OpRef::all_in(segment).zip(lines) {
            self.ways_in.extend(line.way_in.filter(|&label| label != line.label).map(|label| (source, label)));
            match line.link {
                Link::Bits(bits) => source.link.set(bits),
                Link::Site(site) => {
                    source.set_site(&site);
                    self.sites.push(site);
                }
                Link::Exit(start) => {
                    let stub = first.after(next_stub);
                    next_stub += 1;
                    source.link.set(stub.to_bits());
                    self.exits.insert(stub, Exit { start, source, was_taken: false });
                }
            }
        }
        self.by_place.entry(start.key()).or_default().push((start.facts.clone(), first));
        self.starts.insert(first, start);
        first
    }

    /// What is assumed at `op`, if it is the target of a jump in hot code.
    pub(super) fn start_of(&self, op: OpRef) -> Option<&Start> {
        self.starts.get(&op).or_else(|| self.exits.get(&op).map(|exit| &exit.start))
    }

    /// The ordinary instruction to go on with in the place of `op`, which has been discarded.
    pub(in crate::vm::dispatch) fn way_out(&self, op: OpRef) -> OpRef {
        op.owner.at(self.ways_in.get(&op).copied().unwrap_or(op.label))
    }

    /// The exit as it was before this.
    pub(super) fn take_exit(&mut self, stub: OpRef) -> Exit {
        let exit = self.exits.get_mut(&stub).expect("a stub is discarded with its exit");
        Exit { was_taken: std::mem::replace(&mut exit.was_taken, true), ..exit.clone() }
    }

    /// Makes every hot instruction a jump to the ordinary one. Whatever asks for this is loud, so no facts are lost.
    /// A call whose cache is emptied later gets its handler back. That is harmless, since no other call has been left
    /// out between it and the loud instruction before it.
    pub(super) fn discard(&mut self) {
        let in_use = &self.segments[self.first_in_use..];
        if in_use.is_empty() {
            return;
        }
        in_use.iter().copied().flat_map(OpRef::all_in).for_each(|op| op.handler.set(guarded::discarded));
        self.sizes.drain().for_each(|(code, _)| code.entrance.set(None));
        (self.by_place, self.starts, self.exits, self.assumed, self.entrances) = Default::default();
        self.first_in_use = self.segments.len();
        // A program that keeps changing methods must not keep making code.
        self.discards += 1;
        self.wait = self.discards.pow(2);
    }

    pub(super) fn wait_less(&mut self) {
        self.wait = self.wait.saturating_sub(1);
    }

    pub(super) fn has_waited(&self) -> bool {
        self.wait == 0
    }
}

impl Drop for Versions {
    fn drop(&mut self) {
        // SAFETY: the VM that could run them is going.
        self.segments.drain(..).for_each(|segment| unsafe { free_ops(segment) });
    }
}
