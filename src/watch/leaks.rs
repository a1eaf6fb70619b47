//! `--leaks`: the objects that are alive but that nothing can reach, and the cycles that keep them so.
//!
//! The runtime knows most strong references exactly. Any other word that looks like a pointer, in a
//! global or a `malloc` block for instance, counts only if its object has more references than the
//! known ones explain; so a weak or unretained pointer does not hide a leak.

use std::fmt::Write;

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::references::{Link, owned, unaccounted};
use crate::diagnostics::Span;
use crate::memory::{Address, ClassId, Contents, Id, Region};
use crate::runtime::Origin;
use crate::vm::Vm;

/// The most edges of one cycle, and the most kinds of cycle, that are shown.
const MOST_EDGES: usize = 12;
const MOST_CYCLES: usize = 50;

type Place<'a> = &'a dyn Fn(Span) -> Option<String>;

struct Heap<'a> {
    vm: &'a Vm,
    place: Place<'a>,
    objects: IndexMap<Id, ClassId>,
    /// For each object, how many others are known to own it.
    known_references: FxHashMap<Id, u64>,
}

pub fn leaks(vm: &Vm, place: Place) -> String {
    let heap = Heap::new(vm, place);
    let reachable = heap.reachable();
    let leaked: Vec<Id> =
        heap.objects.keys().copied().filter(|object| !reachable.contains(&object.address())).collect();
    if leaked.is_empty() {
        return "No leaks.\n".to_owned();
    }
    let mut report = format!("Leaked {} object{}:\n", leaked.len(), if leaked.len() == 1 { "" } else { "s" });
    for (name, count) in tally(leaked.iter().map(|&object| heap.name(object))) {
        let _ = writeln!(report, "{count:6}  {name}");
    }
    let cycles = tally(heap.cycles(&leaked, &reachable).into_iter());
    for (cycle, count) in cycles.iter().take(MOST_CYCLES) {
        let times = if *count > 1 { format!(" ({count} times)") } else { String::new() };
        let _ = writeln!(report, "Retain cycle{times}: {cycle}");
    }
    if cycles.len() > MOST_CYCLES {
        let _ = writeln!(report, "... and {} more kinds of cycle", cycles.len() - MOST_CYCLES);
    }
    report
}

/// The most frequent first, and otherwise in order of appearance.
fn tally(names: impl Iterator<Item = String>) -> IndexMap<String, usize> {
    let mut counts = IndexMap::new();
    names.for_each(|name| *counts.entry(name).or_default() += 1);
    counts.sort_by(|_, a: &usize, _, b| b.cmp(a));
    counts
}

impl<'a> Heap<'a> {
    fn new(vm: &'a Vm, place: Place<'a>) -> Self {
        let object = |(address, contents): (Address, Contents)| match contents {
            Contents::Object(class) => Some((Id(address.0), class)),
            Contents::Bytes(_) => None,
        };
        let objects: IndexMap<_, _> = vm.memory.allocations().filter_map(object).collect();
        let mut known_references = FxHashMap::default();
        for (held, _) in objects.iter().flat_map(|(&object, &class)| owned(vm, object, class)) {
            *known_references.entry(held).or_default() += 1;
        }
        Self { vm, place, objects, known_references }
    }

    /// The allocation that a mere word keeps alive, if it could.
    fn kept_by_word(&self, word: Address) -> Option<Address> {
        let (start, ..) = self.vm.memory.allocation_around(word)?;
        let known = self.known_references.get(&Id(start.0)).copied().unwrap_or(0);
        self.vm.memory.retain_count(Id(start.0)).is_none_or(|count| count > known).then_some(start)
    }

    fn links(&self, object: Id) -> Vec<(Address, Link)> {
        let Some(&class) = self.objects.get(&object) else {
            let words = self.vm.memory.words(object.address()).filter_map(|word| self.kept_by_word(Address(word)));
            return words.map(|target| (target, Link::Element)).collect();
        };
        let others = unaccounted(self.vm, object, class)
            .into_iter()
            .filter_map(|(word, link)| Some((self.kept_by_word(word)?, link)));
        owned(self.vm, object, class).into_iter().map(|(held, link)| (held.address(), link)).chain(others).collect()
    }

    fn reachable(&self) -> FxHashSet<Address> {
        let memory = &self.vm.memory;
        let is_root = |&(address, contents): &(Address, Contents)| match contents {
            Contents::Object(_) => memory.retain_count(Id(address.0)).is_none(),
            Contents::Bytes(region) => region == Region::Global,
        };
        let mut waiting: Vec<Address> = memory.allocations().filter(is_root).map(|(address, _)| address).collect();
        let of_tagged = memory.tagged_with_extras().map(|number| memory.extra(number)).flat_map(|extra| {
            let associated = extra.associations().map(|(_, association)| association.value.0);
            extra.side.iter().map(|word| word.bits).chain(associated)
        });
        let words = self.vm.register_words().into_iter().chain(of_tagged);
        waiting.extend(words.filter_map(|word| self.kept_by_word(Address(word))));

        let mut reached = FxHashSet::default();
        while let Some(address) = waiting.pop() {
            if reached.insert(address) {
                waiting.extend(self.links(Id(address.0)).into_iter().map(|(target, _)| target));
            }
        }
        reached
    }

    /// One cycle for each edge that leads a depth-first search back into its own path.
    fn cycles(&self, leaked: &[Id], reachable: &FxHashSet<Address>) -> Vec<String> {
        let (mut cycles, mut seen) = (Vec::new(), FxHashSet::default());
        // Each object on the path, with the links still to follow. The last is the one being followed.
        let mut path: IndexMap<Id, Vec<(Address, Link)>> = IndexMap::new();
        let links =
            |object| self.links(object).into_iter().rev().filter(|(target, _)| !reachable.contains(target)).collect();
        for &root in leaked {
            if seen.insert(root) {
                path.insert(root, links(root));
            }
            while let Some((_, waiting)) = path.last() {
                let target = waiting.last().map(|(target, _)| Id(target.0));
                match target {
                    Some(target) if seen.insert(target) => {
                        path.insert(target, links(target));
                        continue;
                    }
                    Some(target) => {
                        cycles.extend(path.get_index_of(&target).map(|first| self.describe_cycle(&path[first..])))
                    }
                    None => drop(path.pop()),
                }
                path.last_mut().and_then(|(_, waiting)| waiting.pop());
            }
        }
        cycles
    }

    fn describe_cycle(&self, cycle: &indexmap::map::Slice<Id, Vec<(Address, Link)>>) -> String {
        let edges = cycle.iter().take(MOST_EDGES).filter_map(|(&object, waiting)| Some((object, &waiting.last()?.1)));
        let mut edges: Vec<_> = edges.collect();
        let length = cycle.len();
        if length <= MOST_EDGES {
            // Start at the program's own class, which is where a reader looks first.
            let is_own = |object| {
                self.objects.get(object).is_some_and(|&class| self.vm.runtime[class].origin == Origin::Program)
            };
            let first = edges.iter().position(|(object, _)| is_own(object)).unwrap_or(0);
            edges.rotate_left(first);
        }
        let described = edges.into_iter().map(|(object, link)| match (self.name(object), link) {
            (name, Link::Ivar(ivar)) => format!("{name}.{ivar}"),
            (name, Link::Capture(variable)) if name.starts_with("block") => format!("{name} captures {variable}"),
            (_, Link::Capture(variable)) => format!("__block {variable}"),
            (name, Link::Element) => format!("an element of {name}"),
            (name, Link::Association(Some(key))) => format!("{name}'s associated object @selector({key})"),
            (name, Link::Association(None)) => format!("an associated object of {name}"),
        });
        let more = (length > MOST_EDGES).then(|| format!("... {} more", length - MOST_EDGES));
        described.chain(more).collect::<Vec<_>>().join(" -> ")
    }

    fn name(&self, object: Id) -> String {
        let Some(class) = self.objects.get(&object).map(|&class| &self.vm.runtime[class]) else {
            return "a heap block".to_owned();
        };
        match class.block.map(|_| (self.place)(class.span)) {
            Some(Some(place)) => format!("block at {place}"),
            _ => class.name.to_string(),
        }
    }
}
