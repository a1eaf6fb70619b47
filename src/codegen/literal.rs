//! `@[...]` and `@{...}`: as in clang, the objects go in a C array that is passed to a class method.

use super::address::Address;
use super::call::{Argument, Invocation, Via};
use super::cleanup::Cleanup;
use super::generator::Generator;
use super::ownership::Want;
use crate::bytecode::{Access, Callee, Constant, Kind, Reg, Scalar};
use crate::sema::tree::{Expr, Node, Repr};

impl Generator<'_, '_> {
    pub fn array_literal(&mut self, elements: &[Expr], dst: Reg) {
        self.scoped(|this| {
            let objects = this.fill_buffer(&(0..).zip(elements).collect::<Vec<_>>());
            this.make_collection("NSArray", "arrayWithObjects:count:", &[objects], elements.len(), dst);
        });
    }

    pub fn dictionary_literal(&mut self, entries: &[(Expr, Expr)], dst: Reg) {
        self.scoped(|this| {
            let count = entries.len();
            let cells =
                (0..).zip(entries).flat_map(|(index, (key, value))| [(count as u64 + index, key), (index, value)]);
            let values = this.fill_buffer(&cells.collect::<Vec<_>>());
            let keys = this.displaced(values.into(), count as i64 * 8);
            let keys = this.pointer_to(keys);
            this.make_collection("NSDictionary", "dictionaryWithObjects:forKeys:count:", &[values, keys], count, dst);
        });
    }

    /// Evaluates each object into its numbered cell of an array that lasts to the end of the scope.
    fn fill_buffer(&mut self, cells: &[(u64, &Expr)]) -> Reg {
        self.push_memory_mark();
        let buffer = self.new_memory(cells.len() as u64 * 8);
        let needs_reference = |this: &Self, object: &Expr| {
            this.is_managed(&object.repr) && object.as_truth().is_none() && this.unchanging(object).is_none()
        };
        let owned = cells.iter().filter(|(_, object)| needs_reference(self, object));
        let mut owned: Vec<u64> = owned.map(|(cell, _)| cell * 8).collect();
        if !owned.is_empty() {
            owned.sort_unstable();
            self.push_cleanup(Cleanup::ReleaseMemory(buffer.into(), owned.into()));
        }
        for &(cell, object) in cells {
            let want = if needs_reference(self, object) { Want::Own } else { Want::Peek };
            self.full_expression(Node::Expr(object), |this| {
                let src = this.operand(object, want);
                let address = this.displaced(Address::from(buffer), cell as i64 * 8);
                this.emit_store(Access::Word, src, address);
            });
        }
        buffer
    }

    fn make_collection(&mut self, class: &str, selector: &str, arrays: &[Reg], count: usize, dst: Reg) {
        let class = Expr::constant(Constant::Class(class.into()), Repr::Object, self.span);
        let receiver = self.operand(&class, Want::Peek);
        let count = Expr::integer(count as u64, Scalar::U64, self.span);
        let arrays = arrays.iter().map(|&array| Argument::Ready(array, Kind::Pointer));
        let arguments: Vec<_> = arrays.chain([Argument::Pending(&count)]).collect();
        let invocation = Invocation::new(Via::Send(receiver), Callee::Message(selector.into()), &Repr::Object);
        self.invoke(invocation, &arguments, dst);
    }
}
