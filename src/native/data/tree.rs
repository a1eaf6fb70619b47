//! What JSON and property lists share: the kinds of object that they hold, and how a bad one is refused.

use crate::memory::{Address, Id};
use crate::native::numbers::{Number, builtin_number, number_of};
use crate::native::strings::{StringData, new_string};
use crate::vm::{Owned, Result, Unwind, Vm};

/// How deep arrays and dictionaries may nest, as on Apple's systems. It also ends a cycle.
pub(super) const MAX_DEPTH: usize = 512;
pub(super) const TOO_DEEP: &str = "Too many nested arrays or dictionaries";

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

/// Why reading or writing ends early.
pub(super) enum Stop {
    /// What the program is told.
    Invalid(String),
    Unwind(Box<Unwind>),
}

impl<E: Into<Box<Unwind>>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Unwind(error.into())
    }
}

pub(super) type Outcome<T> = std::result::Result<T, Stop>;

pub(super) fn invalid<T>(text: impl ToString) -> Outcome<T> {
    Err(Stop::Invalid(text.to_string()))
}

/// Gives nil, and leaves `text` in the `NSString **` at `problem`.
pub(super) fn refuse(vm: &mut Vm, problem: Address, text: &str) -> Result<Owned> {
    let Owned(text) = new_string(vm, text)?;
    let text = vm.autorelease(text)?;
    vm.memory.set_word(problem, text.0)?;
    Ok(Owned(Id::NIL))
}
