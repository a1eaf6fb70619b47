//! `@[...]` and `@{...}`. Each stands for a message, which is sent only if the program could tell.

use super::{Hook, Owned, Result, Vm};
use crate::memory::Id;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Literal {
    Array,
    /// Its objects are all the values, then all the keys.
    Dictionary,
}

impl Vm {
    #[inline(always)]
    pub(super) fn new_collection(&mut self, literal: Literal, objects: &[Id]) -> Result<Owned> {
        match self.lookups.plain.literals[literal as usize] && objects.iter().all(|object| !object.is_nil()) {
            true => self.builtins.new_collection(self, literal, objects),
            false => self.new_unusual_collection(literal, objects),
        }
    }

    #[cold]
    fn new_unusual_collection(&mut self, literal: Literal, objects: &[Id]) -> Result<Owned> {
        let class = self.builtin_class(if literal == Literal::Array { "NSArray" } else { "NSDictionary" })?;
        let (class_object, metaclass) = (self.runtime[class].object, self.runtime[class].partner);
        let is_routine = self.runtime[class].is_initialized && self.tracer.is_none();
        if is_routine && objects.iter().all(|object| !object.is_nil()) && !self.overrides(metaclass, Hook::Literals)? {
            self.lookups.plain.literals[literal as usize] = true;
            return self.builtins.new_collection(self, literal, objects);
        }
        let name = Hook::Literals.selectors()[literal as usize];
        if self.tracer.is_some() {
            self.initialize(metaclass)?;
            self.selector(name).and_then(|selector| self.trace_send(class_object, Some(metaclass), selector))?;
        }
        let (size, words) = (size_of_val(objects) as u64, objects.iter().map(|object| object.0).collect::<Vec<_>>());
        self.with_local(size, |vm, buffer| {
            vm.memory.write_words(buffer, size, &words)?;
            match literal {
                Literal::Array => vm.send(class_object, name, (buffer, objects.len())),
                Literal::Dictionary => vm.send(class_object, name, (buffer, buffer.plus(size / 2), objects.len() / 2)),
            }
        })
    }
}
