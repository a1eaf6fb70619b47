//! Builds the objects of JSON or a property list as they are read.

use rustc_hash::FxHashMap;

use super::buffer::new_data;
use super::tree::refuse;
use crate::memory::{Address, Id};
use crate::native::collections::{Mutability, adopt_array, new_dictionary};
use crate::native::strings::{new_mutable_text, new_string};
use crate::vm::{Owned, Result, Vm};

// The options for reading, which the two formats share.
const MUTABLE_CONTAINERS: u64 = 1;
const MUTABLE_LEAVES: u64 = 2;

/// It works bottom up, on a stack that owns them, so that nothing leaks when the input turns out bad.
pub(super) struct Builder<'a> {
    pub vm: &'a mut Vm,
    stack: Vec<Id>,
    /// Records mostly share their keys.
    keys: FxHashMap<Box<str>, Id>,
    containers: Mutability,
    has_mutable_leaves: bool,
}

impl<'a> Builder<'a> {
    pub fn new(vm: &'a mut Vm, options: u64) -> Self {
        let containers = if options & MUTABLE_CONTAINERS == 0 { Mutability::Immutable } else { Mutability::Mutable };
        let has_mutable_leaves = options & MUTABLE_LEAVES != 0;
        Self { vm, stack: Vec::new(), keys: FxHashMap::default(), containers, has_mutable_leaves }
    }

    /// Where a container's contents begin, to give to `close_array` or `close_dictionary`.
    pub fn mark(&self) -> usize {
        self.stack.len()
    }

    pub fn push(&mut self, make: impl FnOnce(&mut Vm) -> Result<Owned>) -> Result<()> {
        make(self.vm).map(|Owned(object)| self.stack.push(object))
    }

    pub fn push_string(&mut self, text: &str) -> Result<()> {
        let is_mutable = self.has_mutable_leaves;
        self.push(|vm| if is_mutable { new_mutable_text(vm, text.into()) } else { new_string(vm, text) })
    }

    pub fn push_data(&mut self, bytes: &[u8]) -> Result<()> {
        let Owned(data) = new_data(self.vm, bytes)?;
        let copy = if self.has_mutable_leaves { "mutableCopy" } else { "copy" };
        self.push(|vm| vm.consuming(data, |vm| vm.send(data, copy, ())))
    }

    pub fn push_key(&mut self, text: &str) -> Result<()> {
        let key = match self.keys.get(text) {
            Some(&known) => known,
            None => *self.keys.entry(text.into()).or_insert(new_string(self.vm, text)?.0),
        };
        self.push(|vm| vm.retain(key).map(Owned))
    }

    pub fn close_array(&mut self, mark: usize) -> Result<()> {
        let (items, mutability) = (self.stack.split_off(mark), self.containers);
        self.push(|vm| adopt_array(vm, items, mutability))
    }

    /// Keys and values alternate on the stack.
    pub fn close_dictionary(&mut self, mark: usize) -> Result<()> {
        let pairs = self.stack[mark..].as_chunks().0.iter().map(|&[key, value]| (key, value));
        let Owned(dictionary) = new_dictionary(self.vm, pairs, self.containers)?;
        self.stack.drain(mark..).try_for_each(|object| self.vm.release(object))?;
        self.stack.push(dictionary);
        Ok(())
    }

    /// The finished object, or what `refuse` gives if `flaw` says that the input was bad.
    pub fn finish(mut self, flaw: Option<&str>, problem: Address) -> Result<Owned> {
        let root = match flaw {
            Some(text) => refuse(self.vm, problem, text)?,
            None => Owned(self.stack.pop().unwrap_or(Id::NIL)),
        };
        self.stack.into_iter().chain(self.keys.into_values()).try_for_each(|object| self.vm.release(object))?;
        Ok(root)
    }
}
