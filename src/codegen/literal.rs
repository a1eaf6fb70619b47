//! `@[...]` and `@{...}`. The objects are gathered in registers, or if there are many, in a C array that is
//! passed to a class method.

use super::address::Address;
use super::call::{Argument, Invocation, Via};
use super::cleanup::Cleanup;
use super::generator::{Generator, nth};
use super::ownership::Want;
use crate::bytecode::{Access, Callee, Constant, Instr, Kind, Reg, Scalar};
use crate::sema::tree::{Expr, Node, Repr};

const MOST_IN_REGISTERS: usize = 64;

impl Generator<'_, '_> {
    pub fn array_literal(&mut self, elements: &[Expr], dst: Reg) {
        let cells: Vec<_> = (0..).zip(elements).collect();
        self.scoped(|this| {
            if cells.len() <= MOST_IN_REGISTERS {
                let (objects, count) = (this.fill_registers(&cells), cells.len() as u16);
                return this.emit_literal(Instr::NewCollection { is_dictionary: false, dst, objects, count }, dst);
            }
            let objects = this.fill_buffer(&cells);
            this.make_collection("NSArray", "arrayWithObjects:count:", &[objects], elements.len(), dst);
        });
    }

    pub fn dictionary_literal(&mut self, entries: &[(Expr, Expr)], dst: Reg) {
        let count = entries.len();
        // Keys and values are evaluated by turns, but all the values lie before the keys.
        let cells = (0..).zip(entries).flat_map(|(index, (key, value))| [(count as u64 + index, key), (index, value)]);
        let cells: Vec<_> = cells.collect();
        self.scoped(|this| {
            if cells.len() <= MOST_IN_REGISTERS {
                let (objects, count) = (this.fill_registers(&cells), cells.len() as u16);
                return this.emit_literal(Instr::NewCollection { is_dictionary: true, dst, objects, count }, dst);
            }
            let values = this.fill_buffer(&cells);
            let keys = this.displaced(values.into(), count as i64 * 8);
            let keys = this.pointer_to(keys);
            this.make_collection("NSDictionary", "dictionaryWithObjects:forKeys:count:", &[values, keys], count, dst);
        });
    }

    fn emit_literal(&mut self, new: Instr, dst: Reg) {
        self.emit(new);
        if !self.source.uses_arc {
            self.emit(Instr::Autorelease { src: dst });
        }
    }

    /// How long a literal's object must live: until the collection has it.
    fn want_for_element(&self, object: &Expr) -> Want {
        let may_die = self.is_managed(&object.repr) && object.as_truth().is_none() && self.unchanging(object).is_none();
        if may_die { Want::Own } else { Want::Peek }
    }

    /// Evaluates each object into its numbered register, for the rest of the scope.
    fn fill_registers(&mut self, cells: &[(u64, &Expr)]) -> Reg {
        let first = self.reserve(cells.len());
        for &(cell, object) in cells {
            let (want, dst) = (self.want_for_element(object), nth(first, cell as usize));
            self.full_expression(Node::Expr(object), |this| this.evaluate_into(object, want, dst));
            if want == Want::Own {
                self.push_cleanup(Cleanup::Release(dst));
            }
        }
        first
    }

    /// Evaluates each object into its numbered cell of an array that lasts to the end of the scope.
    fn fill_buffer(&mut self, cells: &[(u64, &Expr)]) -> Reg {
        self.push_memory_mark();
        let buffer = self.new_memory(cells.len() as u64 * 8);
        let owned = cells.iter().filter(|(_, object)| self.want_for_element(object) == Want::Own);
        let mut owned: Vec<u64> = owned.map(|(cell, _)| cell * 8).collect();
        if !owned.is_empty() {
            owned.sort_unstable();
            self.push_cleanup(Cleanup::ReleaseMemory(buffer.into(), owned.into()));
        }
        for &(cell, object) in cells {
            let want = self.want_for_element(object);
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
