//! Puts off moves and constants until their register is needed. Mostly it never is, since readers take the source.

use super::facts::{Fact, Value};
use super::reuse::Content;
use super::segment::Segment;
use crate::bytecode::{Instr, Operator, Reg, Scalar};
use crate::vm::dispatch::carry::Carried;
use crate::vm::dispatch::handlers::{self, guarded};

const MOST_UNWRITTEN: usize = 12;

impl Segment {
    /// Gives `dst` its value, without an instruction.
    pub fn defer(&mut self, dst: Reg, value: Value) {
        self.pay_where(|register| register == dst);
        let is_there = match value {
            Value::Constant(bits) => self.written_constant(dst) == Some(bits),
            _ => value == Value::Copy(dst),
        };
        self.facts.drop_unwritten(|register, _| register == dst);
        if is_there {
            return;
        }
        self.write_dependants(|source| source == dst, true);
        self.facts.drop_unwritten(|_, value| value.source() == Some(dst));
        self.facts.keep(|register, _| register != dst);
        if self.facts.unwritten.len() == MOST_UNWRITTEN {
            let unwritten = self.facts.unwritten.iter().map(|&(register, _)| register);
            let wanted: Vec<_> = unwritten.filter(|&register| self.is_wanted(register, true)).collect();
            self.facts.drop_unwritten(|register, _| !wanted.contains(&register));
        }
        self.facts.unwritten.push((dst, value));
        let oldest = Some(self.facts.unwritten[0].0).filter(|_| self.facts.unwritten.len() > MOST_UNWRITTEN);
        self.write_where(|register, value| value.source() == Some(register) || Some(register) == oldest);
    }

    pub fn copy_value(&mut self, dst: Reg, src: Reg) {
        if dst != src {
            let (is_uncounted, shapes) = (self.facts.is_uncounted(src), self.facts.shapes(src));
            self.defer(dst, self.facts.unwritten(src).unwrap_or(Value::Copy(src)));
            if let Some(shapes) = shapes.filter(|_| self.facts.origin(dst) == dst) {
                self.facts.learn(dst, Fact::Shaped(shapes));
            }
            if is_uncounted {
                self.facts.learn(dst, Fact::Uncounted);
            }
        }
    }

    /// Does `dst = src` by letting the last line write there at once, if `src` is its result and has no other use.
    pub fn try_redirect_result(&mut self, dst: Reg, src: Reg) -> bool {
        let is_in_the_way = |&(register, value): &(Reg, Value)| {
            register == src || value.source().is_some_and(|it| it == dst || it == src) && self.is_wanted(register, true)
        };
        let is_possible = self.last_result == Some(src)
            && dst != src
            && !self.place.needs_afterwards(src)
            && !self.facts.holds(dst, Fact::Owed)
            && !self.facts.unwritten.iter().any(is_in_the_way);
        let Some(line) = self.lines.last_mut().filter(|_| is_possible) else { return false };
        line.instr = line.instr.writing_to(dst);
        let instr = line.instr;
        self.forget_register(dst);
        self.facts.drop_unwritten(|_, value| value.source() == Some(src));
        self.facts.rename(src, dst);
        self.facts.carried = self.facts.carried.keeping(|register| register != src).after(instr);
        self.move_contents(src, dst);
        self.last_result = Some(dst);
        true
    }

    /// `instr` as it is to be emitted: it reads sources in the place of copies, and the rest has been written.
    pub fn ready(&mut self, instr: Instr) -> Instr {
        self.ready_below(instr, Reg(u16::MAX))
    }

    /// Where to read the value of `register`.
    pub fn ready_register(&mut self, register: Reg) -> Reg {
        let origin = self.facts.origin(register);
        self.write_where(|unwritten, _| unwritten == origin);
        origin
    }

    /// Like `ready`, with no source from `limit` on.
    pub fn ready_below(&mut self, instr: Instr, limit: Reg) -> Instr {
        let instr = instr.reading_from(|first, count| {
            let origin = self.facts.origin(first);
            let is_in_order = |index| self.facts.origin(Reg(first.0 + index)).0.checked_sub(index) == Some(origin.0);
            let is_usable = origin.0.saturating_add(count) <= limit.0 && (0..count).all(is_in_order);
            if is_usable { origin } else { first }
        });
        let read: Vec<_> = instr.read(self.place.parameters()).collect();
        self.write_where(|register, _| read.contains(&register));
        instr
    }

    /// Due before a register changes: writes those that are made from it, if they are wanted.
    pub fn write_dependants(&mut self, is_changed: impl Fn(Reg) -> bool, may_read_more: bool) {
        let is_due = |&(register, value): &(Reg, Value)| {
            value.source().is_some_and(&is_changed) && self.is_wanted(register, may_read_more)
        };
        let due: Vec<_> = self.facts.unwritten.iter().copied().filter(is_due).collect();
        self.write_where(|register, value| due.contains(&(register, value)));
    }

    /// Whether `register` may be read after the present instruction, or by it if it `may_read_more`.
    fn is_wanted(&self, register: Reg, may_read_more: bool) -> bool {
        let is_in_window = self.place.instr().window().is_some_and(|window| register >= window);
        self.facts.holds(register, Fact::Owed)
            || self.place.needs_afterwards(register)
            || may_read_more && (is_in_window || self.place.needs(register))
    }

    /// Writes these registers, neighbours together. The carry stays, so a handler that has been chosen is still right.
    pub fn write_where(&mut self, is_due: impl Fn(Reg, Value) -> bool) {
        let mut due: Vec<_> = self.facts.unwritten.extract_if(.., |&mut (dst, value)| is_due(dst, value)).collect();
        due.sort_by_key(|&(dst, _)| dst);
        let continues = |&(before, first): &(Reg, Value), &(dst, second): &(Reg, Value)| match (first, second) {
            _ if dst.0 - before.0 != 1 => false,
            (Value::Copy(first), Value::Copy(second)) => second.index() == first.index() + 1,
            _ => first == Value::Constant(0) && second == first,
        };
        for run in due.chunk_by(continues) {
            let instr = writing(run[0].0, run[0].1, run.len() as u16);
            let handler = guarded::select_write(instr, self.facts.carried);
            self.emit_aside(instr, handler.unwrap_or_else(|| handlers::select(instr, Carried::default())));
            run.iter().for_each(|&(dst, value)| self.note_written(dst, value));
        }
    }

    fn note_written(&mut self, dst: Reg, value: Value) {
        self.facts.carried = self.facts.carried.keeping(|register| register != dst);
        self.forget_contents_of(dst);
        match value {
            Value::Constant(bits) => self.contents.push((dst, Content::Constant(bits))),
            Value::Copy(src) => {
                self.facts.shapes(src).into_iter().for_each(|shapes| self.facts.learn(dst, Fact::Shaped(shapes)));
            }
            Value::Offset(..) => {}
        }
    }
}

fn writing(dst: Reg, value: Value, count: u16) -> Instr {
    match (value, count) {
        (Value::Constant(bits), 1) => Instr::Immediate { dst, bits },
        (Value::Constant(_), _) => Instr::ZeroMany { dst, count },
        (Value::Copy(src), 1) => Instr::Move { dst, src },
        (Value::Copy(src), _) => Instr::MoveMany { dst, src, count },
        (Value::Offset(left, offset), _) => {
            Instr::BinaryImm { operator: Operator::Add, scalar: Scalar::U64, dst, left, bits: offset as u64 }
        }
    }
}
