//! Pairs of instructions that one can replace.

use crate::bytecode::{Access, Comparison, Instr, Operator, Scalar};

/// `dst = value; return dst;`
pub fn direct_return(first: Instr, second: Instr) -> Option<Instr> {
    let Instr::Return { src: returned } = second else { return None };
    match first {
        Instr::Move { dst, src } if dst == returned => Some(Instr::Return { src }),
        Instr::Immediate { dst, bits } if dst == returned => Some(Instr::ReturnImm { bits }),
        _ => None,
    }
}

/// `retaining` as it would be if it took over the reference that `release` gives up.
pub fn handed_over(mut retaining: Instr, release: Instr) -> Option<Instr> {
    use Instr::*;
    let Release { src: released } = release else { return None };
    match &mut retaining {
        &mut Retain { dst, src } if src == released && dst != src => Some(Move { dst, src }),
        Store { access, src, .. }
        | StoreIndexed { access, src, .. }
        | StoreGlobal { access, src, .. }
        | StoreIvar { access, src, .. }
            if *access == Access::Strong && *src == released =>
        {
            *access = Access::Owned;
            Some(retaining)
        }
        _ => None,
    }
}

/// `counter += step; if (counter < limit) goto target`
pub fn counted_loop(first: Instr, second: Instr) -> Option<Instr> {
    let Instr::BinaryImm { operator, scalar, dst: counter, left: old, bits } = first else { return None };
    let Instr::JumpIf { comparison, scalar: compared_as, left, right, target } = second else { return None };
    let amount = if scalar.size() == 4 { bits as i32 } else { i32::try_from(bits as i64).ok()? };
    let step = match operator {
        Operator::Add => amount,
        Operator::Sub => amount.checked_neg()?,
        _ => return None,
    };
    let (comparison, limit) = match (left == counter, right == counter) {
        (true, false) => (comparison, right),
        (false, true) => (comparison.swapped(), left),
        _ => return None,
    };
    // Registers are extended to 64 bits, so all integers but `U64` compare alike.
    let compares_alike = matches!(comparison, Comparison::Eq | Comparison::Ne)
        || (scalar == Scalar::U64) == (compared_as == Scalar::U64);
    let fits = counter == old && compares_alike && !scalar.is_float() && !compared_as.is_float();
    fits.then_some(Instr::Loop { comparison, scalar, counter, limit, step, target })
}

/// A branch over a jump, which is at `index`, is the opposite branch.
pub fn inverted(branch: Instr, jump: Instr, index: usize) -> Option<Instr> {
    let Instr::Jump { target } = jump else { return None };
    if branch.target()?.index() != index + 1 {
        return None;
    }
    branch.opposite(target)
}
