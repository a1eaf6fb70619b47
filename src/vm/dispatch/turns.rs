//! Which way a branch has gone the first times that it ran, so that hot code can be laid out along the likely one.

use std::cell::Cell;

use super::carry::Carried;
use super::code::OpRef;
use super::cursor::handlers;
use crate::bytecode::Instr::{self, *};

/// How often it has jumped, and how often it has gone on. The counting stops when either is full.
#[derive(Default)]
pub struct Turns(Cell<[u8; 2]>);

impl Turns {
    /// Whether it jumps in more than this many eighths of the cases, with the benefit of a little doubt.
    pub fn jumps_over(&self, eighths: u32) -> bool {
        let [jumps, others] = self.0.get().map(u32::from);
        8 * (jumps + 1) > eighths * (jumps + others + 2)
    }
}

pub fn are_counted(instr: Instr) -> bool {
    matches!(instr, JumpIf { .. } | JumpUnless { .. } | JumpIfImm { .. })
}

fn count(op: OpRef, is_taken: bool) {
    let Turns(counts) = op.owner.turns_at(op.label);
    let mut both = counts.get();
    both[usize::from(!is_taken)] += 1;
    counts.set(both);
    if both.contains(&u8::MAX) {
        op.handler.set(super::handlers::select(op.instr, Carried::default()));
    }
}

handlers! {
    fn counting_jump(vm, at) {
        let is_taken = match at.op.instr {
            JumpIf { comparison, scalar, left, right, .. } => comparison.holds(scalar, at.get(left), at.get(right)),
            JumpUnless { comparison, scalar, left, right, .. } => !comparison.holds(scalar, at.get(left), at.get(right)),
            JumpIfImm { comparison, scalar, left, value, .. } => comparison.holds(scalar, at.get(left), value as u64),
            _ => unreachable!("only these are counted"),
        };
        count(at.op, is_taken);
        at.jump_if(vm, is_taken)
    }
}
