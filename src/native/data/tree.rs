//! What JSON and property lists share: telling objects apart to write them, and building them as they are read.

use rustc_hash::FxHashMap;

use crate::memory::{Address, Id};
use crate::native::collections::{Mutability, adopt_array, new_dictionary};
use crate::native::numbers::{Number, builtin_number, number_of};
use crate::native::strings::{StringData, new_mutable_text, new_string};
use crate::vm::{Owned, Result, Unwind, Vm};

/// How deep arrays and dictionaries may nest, as on Apple's systems. It also ends a cycle.
pub(super) const MAX_DEPTH: usize = 512;
pub(super) const TOO_DEEP: &str = "Too many nested arrays or dictionaries";

const MUTABLE_CONTAINERS: u64 = 1;
const MUTABLE_LEAVES: u64 = 2;

crate::natives! {
    "_MOBJCIsBuiltInImmutableString" => |vm: &mut Vm, string: Id| {
        Ok(vm.memory.data::<StringData>(string).is_some_and(|data| !data.is_mutable))
    },
}

#[derive(Clone, Copy)]
pub(super) enum Node {
    String,
    Number(Number),
    Decimal,
    Array,
    Dictionary,
    Null,
    Data,
    Date,
    Other,
}

pub(super) fn classify(vm: &mut Vm, object: Id) -> Result<Node> {
    if let Some(number) = builtin_number(&vm.memory, object) {
        return Ok(Node::Number(number));
    }
    if vm.memory.data::<StringData>(object).is_some() {
        return Ok(Node::String);
    }
    if object.is_nil() {
        return Ok(Node::Other);
    }
    let classes = [
        ("NSDictionary", Node::Dictionary),
        ("NSArray", Node::Array),
        ("NSNull", Node::Null),
        ("NSString", Node::String),
        ("NSData", Node::Data),
        ("NSDate", Node::Date),
        ("NSDecimalNumber", Node::Decimal),
    ];
    for (name, node) in classes {
        let class = vm.builtin_class(name)?;
        if vm.is_kind_of(object, class)? {
            return Ok(node);
        }
    }
    Ok(number_of(vm, object)?.map_or(Node::Other, Node::Number))
}

pub(super) fn class_name(vm: &mut Vm, object: Id) -> Result<String> {
    if object.is_nil() {
        return Ok("nil".to_owned());
    }
    vm.class_of(object).map(|class| vm.runtime[class].name.to_string())
}

/// Why an object cannot be written.
pub(super) enum Stop {
    Invalid(String),
    Unwind(Box<Unwind>),
}

impl<E: Into<Box<Unwind>>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Unwind(error.into())
    }
}

/// Gives nil, and leaves `text` in the `NSString **` at `problem`.
pub(super) fn refuse(vm: &mut Vm, problem: Address, text: &str) -> Result<Owned> {
    let Owned(text) = new_string(vm, text)?;
    let text = vm.autorelease(text)?;
    vm.memory.set_word(problem, text.0)?;
    Ok(Owned(Id::NIL))
}

/// Builds objects bottom up, on a stack that owns them, so that nothing leaks when the input turns out bad.
pub(super) struct Builder<'a> {
    pub vm: &'a mut Vm,
    stack: Vec<Id>,
    /// Records mostly share their keys.
    keys: FxHashMap<Box<str>, Id>,
    containers: Mutability,
    pub has_mutable_leaves: bool,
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
