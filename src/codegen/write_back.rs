//! Out-parameters under ARC, such as `&error`. The callee writes to a cell, which is assigned to the variable afterwards.

use super::branch::When;
use super::call::{Argument, Invocation};
use super::generator::{Generator, slots};
use super::ownership::Want;
use super::place::{Location, Spot};
use super::usage::written_back_local;
use crate::bytecode::{Access, Instr, Kind, Reg};
use crate::sema::tree::{Expr, ExprKind, Holding, Repr};

struct WriteBack<'a> {
    variable: Location<'a>,
    /// The cell's address, or null if the variable's was.
    cell: Reg,
    may_be_null: bool,
}

impl<'t> Generator<'t, '_> {
    pub fn call_with_write_back(&mut self, invocation: Invocation<'_, 't>, arguments: &[Expr], dst: Reg) {
        // The temporaries of the arguments end with the cells, a little before the full expression does.
        self.scoped(|this| {
            let count = slots(invocation.result);
            let result = this.reserve(count);
            this.push_memory_mark();
            let mut write_backs = Vec::new();
            let prepare = |argument| match argument {
                &Expr { kind: ExprKind::WriteBack(ref address, holding), .. } => {
                    let write_back = this.prepare_write_back(address, holding);
                    let cell = write_back.cell;
                    write_backs.push(write_back);
                    Argument::Ready(cell, Kind::Pointer)
                }
                _ => Argument::Pending(argument),
            };
            let arguments: Vec<_> = arguments.iter().map(prepare).collect();
            this.invoke(invocation, &arguments, result);
            for WriteBack { variable, cell, may_be_null } in write_backs {
                this.unless_null(may_be_null.then_some(cell), |this| {
                    let value = this.scratch();
                    this.emit_load(Access::Word, value, cell.into());
                    this.store(&variable, value, Want::Peek);
                });
            }
            this.copy(dst, result, count);
        });
    }

    fn prepare_write_back<'e>(&mut self, address: &'e Expr, holding: Holding) -> WriteBack<'e> {
        let cell = self.scratch();
        let (variable, pointer) = match written_back_local(address) {
            Some(place) => (self.locate(place), None),
            None => {
                let pointer = self.scratch();
                self.evaluate_into(address, Want::Peek, pointer);
                self.zero(cell, 1);
                let spot = Spot::Memory(pointer.into());
                (Location { spot, repr: &Repr::Object, holding, bits: None }, Some(pointer))
            }
        };
        self.unless_null(pointer, |this| {
            this.emit(Instr::NewLocal { dst: cell, size: 8 });
            let spare = this.scratch();
            let src = this.load(&variable, Want::Peek, spare);
            this.emit_store(Access::Word, src, cell.into());
            if variable.holding == Holding::Weak {
                this.emit(Instr::Autorelease { src });
            }
        });
        WriteBack { variable, cell, may_be_null: pointer.is_some() }
    }

    fn unless_null(&mut self, pointer: Option<Reg>, generate: impl FnOnce(&mut Self)) {
        let end = self.new_label();
        pointer.into_iter().for_each(|pointer| self.jump_on(pointer, When::False, end));
        self.with_scratch(generate);
        self.bind(end);
    }
}
