//! The storage of `NSIndexSet`: disjoint ranges, so that its cost does not depend on their lengths.

use std::ops;

use rangemap::RangeSet;

use super::misuse::{Message, OUT_OF_RANGE};
use super::storage::with;
use crate::memory::{HostData, Id};
use crate::native::strings::{NOT_FOUND, Range};
use crate::runtime::Selector;
use crate::vm::{Cmd, Result, Vm};

/// A range with its share of a tree's node.
const RANGE_BYTES: usize = 32;

crate::natives! {
    "_MOBJCIndexesSetUp" => |vm: &mut Vm, set: Id, source: Id| {
        let indexes = vm.memory.data::<Indexes>(source).cloned().unwrap_or_default();
        Ok(vm.memory.set_data(set, indexes)?)
    },
    "_MOBJCIndexesAdd" => |vm: &mut Vm, set: Id, cmd: Selector, range: Range| add(vm, set, range, Cmd(cmd)),
    "_MOBJCFirstRun" => |vm: &mut Vm, set: Id, range: Range| {
        with(vm, set, |indexes: &mut Indexes| indexes.runs(range).next().map_or(Range::NOT_FOUND, Range::from))
    },
    "_MOBJCLastRun" => |vm: &mut Vm, set: Id, range: Range| {
        with(vm, set, |indexes: &mut Indexes| indexes.runs(range).next_back().map_or(Range::NOT_FOUND, Range::from))
    },
    "-[NSIndexSet count]" => |vm: &mut Vm, set: Id| with(vm, set, |indexes: &mut Indexes| indexes.count),
    "-[NSIndexSet countOfIndexesInRange:]" => |vm: &mut Vm, set: Id, range: Range| {
        with(vm, set, |indexes: &mut Indexes| indexes.count_in(range))
    },
    "-[NSIndexSet isEqualToIndexSet:]" => |vm: &mut Vm, set: Id, other: Id| {
        Ok(vm.memory.data::<Indexes>(set) == vm.memory.data::<Indexes>(other))
    },
    "-[NSMutableIndexSet addIndexesInRange:]" => add,
    "-[NSMutableIndexSet removeIndexesInRange:]" => |vm: &mut Vm, set: Id, range: Range| {
        vm.memory.charge(RANGE_BYTES as u64)?;
        with(vm, set, |indexes: &mut Indexes| indexes.remove(range))
    },
}

#[derive(Clone, Default, PartialEq)]
struct Indexes {
    ranges: RangeSet<usize>,
    count: usize,
}

impl HostData for Indexes {
    fn heap_bytes(&self) -> usize {
        self.ranges.len() * RANGE_BYTES
    }
}

impl Indexes {
    /// The longest runs of members within `range`, in order.
    fn runs(&self, range: Range) -> impl DoubleEndedIterator<Item = ops::Range<usize>> {
        let (start, end) = (range.location, range.location.saturating_add(range.length));
        let touched = (start < end).then(|| self.ranges.overlapping(start..end));
        touched.into_iter().flatten().map(move |run| run.start.max(start)..run.end.min(end))
    }

    fn count_in(&self, range: Range) -> usize {
        self.runs(range).map(|run| run.len()).sum()
    }

    fn remove(&mut self, range: Range) {
        let removed = self.count_in(range);
        if removed > 0 {
            self.count -= removed;
            self.ranges.remove(range.location..range.location.saturating_add(range.length));
        }
    }
}

fn add(vm: &mut Vm, set: Id, range: Range, Cmd(cmd): Cmd) -> Result<()> {
    if range.length == 0 {
        return Ok(());
    }
    let Some(indices) = range.within(NOT_FOUND) else {
        let detail = format!("Range {range} exceeds maximum index value of NSNotFound - 1");
        return Err(Message(set, cmd).refuse(vm, OUT_OF_RANGE, detail));
    };
    vm.memory.charge(RANGE_BYTES as u64)?;
    with(vm, set, |indexes: &mut Indexes| {
        indexes.count += range.length - indexes.count_in(range);
        indexes.ranges.insert(indices);
    })
}

/// The runs of an `NSIndexSet`, in order.
pub fn ranges(vm: &mut Vm, set: Id) -> Result<Vec<ops::Range<usize>>> {
    with(vm, set, |indexes: &mut Indexes| indexes.ranges.iter().cloned().collect())
}
