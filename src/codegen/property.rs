//! Properties and subscripts as places: each read is a getter's message, and each write a setter's.

use super::call::{Argument, Invocation, Via, message};
use super::generator::Generator;
use super::ownership::Want;
use crate::bytecode::Reg;
use crate::diagnostics::Name;
use crate::sema::tree::{Accessors, Expr, Node, Repr};

/// A property or subscript whose receiver and index have been evaluated.
#[derive(Clone, Copy)]
pub struct Messages<'a> {
    accessors: &'a Accessors,
    receiver: Reg,
    index: Option<Argument<'a>>,
}

impl<'t> Generator<'t, '_> {
    /// Evaluates the receiver and index of a property or subscript, ahead of the `value` to assign.
    pub fn messages<'p>(&mut self, accessors: &'p Accessors, value: Option<&Expr>) -> Messages<'p> {
        let later = accessors.index.iter().chain(value).map(Node::Expr);
        let receiver = self.early_operand(&accessors.receiver.object, Want::Peek, later);
        let index = accessors.index.as_ref().map(|index| match index.as_truth() {
            Some(_) => Argument::Pending(index),
            None => Argument::Ready(self.early_operand(index, Want::Keep, value.map(Node::Expr)), index.repr.kind()),
        });
        Messages { accessors, receiver, index }
    }

    pub fn send_getter(&mut self, Messages { accessors, receiver, index }: Messages, result: &Repr, dst: Reg) {
        let mut getter = self.accessor(accessors, receiver, &accessors.getter, result);
        getter.returns_retained = accessors.getter_returns_retained;
        self.invoke(getter, index.as_slice(), dst);
    }

    pub fn send_setter(&mut self, Messages { accessors, receiver, index }: Messages, repr: &Repr, value: Reg) {
        let setter = self.accessor(accessors, receiver, &accessors.setter, &Repr::Void);
        let arguments: Vec<_> = [Argument::Ready(value, repr.kind())].into_iter().chain(index).collect();
        self.invoke(setter, &arguments, self.exception);
    }

    fn accessor<'r>(
        &self,
        accessors: &Accessors,
        receiver: Reg,
        selector: &Name,
        result: &'r Repr,
    ) -> Invocation<'r, 't> {
        let mut invocation = Invocation::new(Via::Send(receiver), message(&accessors.receiver, selector), result);
        invocation.likely_method = self.likely_method(&accessors.receiver, selector);
        invocation
    }
}
