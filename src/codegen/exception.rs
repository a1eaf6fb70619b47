//! `@try`, `@throw` and `@synchronized`.
//!
//! A `@finally` is compiled once, as a subroutine. Each way out of the `@try` leaves its own number
//! in a register and jumps there, and a jump table at the end of the `@finally` leads back.

use super::branch::When;
use super::cleanup::{Cleanup, Destination, Scope};
use super::generator::{Generator, slots};
use super::ownership::Want;
use crate::bytecode::{Constant, Instr, JumpTable, Kind, Label, Linkage, Reg, Symbol, TableId};
use crate::sema::tree::{Catch, Expr, Node, Stmt, Try};

/// Outside every table, so that the way back is to fall through.
const FALL_THROUGH: u64 = u64::MAX;

#[derive(Clone, Copy, Debug)]
pub struct Finally {
    entry: Label,
    ways_back: TableId,
    way_back: Reg,
    /// Keeps the exception in flight from those that the `@finally` catches itself.
    exception: Reg,
    /// Owns the result of a `return` in flight, since the `@finally` may leave another way. Otherwise zero.
    result: Reg,
}

fn library(name: &str) -> Symbol {
    Symbol { name: name.into(), linkage: Linkage::Library }
}

impl Generator<'_, '_> {
    pub fn try_statement(&mut self, attempt: &Try) {
        let Some(body) = &attempt.finally else { return self.try_catch(attempt) };
        let finally = Finally {
            entry: self.new_label(),
            ways_back: self.add_table(JumpTable { low: 0, targets: Vec::new() }),
            way_back: self.scratch(),
            exception: self.scratch(),
            result: self.reserve(slots(&self.source.result)),
        };
        self.zero(finally.result, slots(&self.source.result));
        self.zero(finally.exception, usize::from(!self.source.uses_arc));
        self.push_cleanup(Cleanup::Finally(finally));
        self.try_catch(attempt);
        self.cleanups.pop();
        self.emit(Instr::Immediate { dst: finally.way_back, bits: FALL_THROUGH });
        self.bind(finally.entry);
        let protection = self.protect(finally.result, &self.source.result);
        self.scoped(|this| {
            this.protect_from_pools(finally.exception);
            this.nested(body);
        });
        self.withdraw_cleanups(&protection);
        self.emit(Instr::Switch { src: finally.way_back, table: finally.ways_back });
    }

    /// Only a pool keeps an exception alive, and manual code can drain that pool while it handles the exception.
    fn protect_from_pools(&mut self, exception: Reg) {
        if !self.source.uses_arc {
            self.emit(Instr::Retain { dst: exception, src: exception });
            self.push_cleanup(Cleanup::Call(library("objc_autorelease"), exception, Kind::Object));
        }
    }

    /// Runs a `@finally` and comes back.
    pub fn detour(&mut self, finally: Finally, destination: Option<Destination>) {
        let (value, kept, count) = match destination {
            Some(Destination::Return) => (self.result, finally.result, slots(&self.source.result)),
            other => (self.exception, finally.exception, usize::from(other == Some(Destination::Unwind))),
        };
        let back = self.new_label();
        let ways_back = &mut self.function.tables[finally.ways_back.index()].targets;
        let bits = ways_back.len() as u64;
        ways_back.push(back);
        self.copy(kept, value, count);
        self.emit(Instr::Immediate { dst: finally.way_back, bits });
        self.jump(finally.entry);
        self.bind(back);
        self.copy(value, kept, count);
    }

    fn try_catch(&mut self, attempt: &Try) {
        if attempt.catches.is_empty() {
            return self.nested(&attempt.body);
        }
        let (clauses, end) = (self.new_label(), self.new_label());
        self.push_cleanup(Cleanup::Catch(clauses));
        self.nested(&attempt.body);
        self.cleanups.pop();
        self.jump(end);

        self.bind(clauses);
        for catch in &attempt.catches {
            let next = self.new_label();
            self.scoped(|this| this.catch_clause(catch, next));
            self.jump(end);
            self.bind(next);
        }
        self.leave(Scope::ROOT, Destination::Unwind);
        self.bind(end);
    }

    fn catch_clause(&mut self, catch: &Catch, mismatch: Label) {
        let caught = self.scratch();
        if let Some(class) = &catch.class {
            let constant = self.constant_id(&Constant::Class(class.clone()));
            self.emit(Instr::Constant { dst: caught, constant, offset: 0 });
            self.emit(Instr::IsKindOf { dst: caught, object: self.exception, class: caught });
            self.jump_on(caught, When::False, mismatch);
        }
        self.copy(caught, self.exception, 1);
        self.protect_from_pools(caught);
        if let Some(variable) = &catch.variable {
            let register = self.scratch();
            self.copy(register, caught, 1);
            self.adopt(variable, register);
        }
        let outer = self.jumps.caught.replace(caught);
        self.nested(&catch.body);
        self.jumps.caught = outer;
    }

    pub fn throw(&mut self, value: Option<&Expr>) {
        let Some(value) = value else {
            return self.emit(Instr::Rethrow { src: self.jumps.caught.unwrap_or(self.exception) });
        };
        self.full_expression(Node::Expr(value), |this| {
            let src = this.operand(value, Want::Peek);
            this.emit(Instr::Throw { src });
        });
    }

    pub fn synchronized(&mut self, lock: &Expr, body: &Stmt) {
        let object = self.hold(lock);
        self.call_procedure(&library("objc_sync_enter"), object, Kind::Object);
        self.push_cleanup(Cleanup::Call(library("objc_sync_exit"), object, Kind::Object));
        self.nested(body);
    }
}
