//! What an instruction does, as far as hot code cares, going by what it has done so far.

use super::Shapes;
use super::facts::Facts;
use super::place::Place;
use crate::bytecode::{Access, Instr, Operator, Reg};
use crate::memory::SMALL_WORDS;
use crate::vm::Native;
use crate::vm::assembler::ARGUMENT;
use crate::vm::dispatch::code::Code;
use crate::vm::dispatch::handlers::form::Form;
use crate::vm::dispatch::handlers::quick::{Effect, QuickMethod};
use crate::vm::dispatch::handlers::shortcuts::{Direction, Shortcut};
use crate::vm::dispatch::handlers::{Walked, walked_by};
use crate::vm::dispatch::site::{Cached, Finish, Habit, Target};

/// Each case takes a jump and a stub in every version of a switch.
const MOST_CASES: usize = 512;
/// A larger one never has spare memory at hand.
const LARGEST_QUIET_LOCAL: u32 = 8 * SMALL_WORDS as u32;

#[derive(Clone, Copy)]
pub enum Plan {
    /// It has not run, so there is nothing to go by.
    Unseen,
    Loud,
    /// It has the effect of this instruction. An ivar's access is given as a plain one.
    Quiet(Instr),
    /// The send of an accessor, which does what this load or store does.
    Access(Instr, Shapes),
    Quick(&'static QuickMethod, Finish, Shapes),
    /// The call of a native function that only reads.
    Reading(&'static Native),
    /// A send whose method's code follows it.
    Expanded(Guard),
    /// A call that has always reached this function.
    Call(Code, Guard),
    /// The return from an inlined call, with the instruction that delivers its result.
    Return(Option<Instr>),
}

/// What must hold of the receiver, block or function pointer for a call to go where it has gone before.
#[derive(Clone, Copy)]
pub enum Guard {
    None,
    NotNil,
    Shapes(Shapes),
    /// It is a block with this function.
    Block(u64),
    Equals(u64),
}

impl Plan {
    /// A call's plan covers just the receivers or the block that are `known`, if it has met them all.
    pub fn of(place: &Place, known: &Facts) -> Self {
        use Instr::*;
        let (op, instr) = (place.op(), place.instr());
        let for_ivar = |access: &dyn Fn(i32) -> Instr| {
            i32::try_from(op.link.get() as i64).map_or(Self::Loud, |offset| Self::Quiet(access(offset)))
        };
        match instr {
            _ if op.is_unresolved() => Self::Unseen,
            _ if instr.site().is_some() => Self::of_call(place, known),
            _ if instr.is_return() => {
                place.inlined().map_or(Self::Loud, |call| Self::Return(delivery(instr, call.dst)))
            }
            _ if place.is_inlined() && needs_frame(place) => Self::Loud,

            LoadIvar { access, dst, object: address, .. } => for_ivar(&|offset| Load { access, dst, address, offset }),
            StoreIvar { access, src, object: address, .. } => {
                for_ivar(&|offset| Store { access, src, address, offset })
            }
            AddToIvar { subtract, scalar, src, object: address, .. } => {
                for_ivar(&|offset| AddTo { subtract, scalar, src, address, offset })
            }

            StoreGlobal { access, .. } if access.counts_references() => Self::Loud,
            NewLocal { size, .. } if size > LARGEST_QUIET_LOCAL => Self::Loud,
            LoadSide { .. } | StoreSide { .. } | PackArguments { .. } => Self::Loud,
            Autorelease { .. } | PopPool { .. } | NewStackBlock { .. } | NewCollection { .. } => Self::Loud,
            Switch { table, .. } if place.code.function.tables[table.index()].targets.len() > MOST_CASES => Self::Loud,
            ForInNext { .. } if walked_by(op) == Walked::Others => Self::Loud,
            Throw { .. } | Rethrow { .. } | IsKindOf { .. } => Self::Loud,
            _ => Self::Quiet(instr),
        }
    }

    fn of_call(place: &Place, known: &Facts) -> Self {
        let (form, mut callees) = (Form::of(place.op()), place.op().site().callees());
        let subject = subject_of(place.instr());
        if form == Form::Block && !callees.is_empty() && place.calls_steady_block() {
            let function =
                subject.and_then(|block| known.guess(block)).unwrap_or(place.op().site().current().get().key);
            callees.retain(|callee| callee.key == function);
            if callees.is_empty() {
                return Self::Loud;
            }
        }
        if let Some(shapes) = subject.and_then(|receiver| known.shapes(receiver))
            && form == Form::Send
            && callees.iter().filter(|callee| shapes.contains(callee.key as u32)).count() == shapes.count()
        {
            callees.retain(|callee| shapes.contains(callee.key as u32));
        }
        let Some(first) = callees.first() else { return Self::Unseen };
        let guard = match form {
            _ if !callees.iter().all(|other| other.is_like(first)) => None,
            Form::Direct => Some(Guard::None),
            Form::Super => Some(Guard::NotNil),
            Form::Send => Shapes::of(callees.iter().map(|callee| callee.key as u32)).map(Guard::Shapes),
            Form::Block => Some(Guard::Block(first.key)).filter(|_| callees.len() == 1),
            Form::Pointer => Some(Guard::Equals(first.key)).filter(|_| callees.len() == 1),
        };
        guard.and_then(|guard| Self::of_callee(place.instr(), first, guard)).unwrap_or(Self::Loud)
    }

    fn of_callee(call: Instr, callee: &Cached, guard: Guard) -> Option<Self> {
        Some(match (callee.habit, callee.target, guard, call) {
            (Habit::Call, Target::Compiled { entry, .. }, ..) => Self::Call(entry.owner, guard),
            (Habit::Reading, Target::Native(_, native), ..) => Self::Reading(native),
            (Habit::Inlined, ..) => Self::Expanded(guard),
            (Habit::Accessor(shortcut), _, Guard::Shapes(shapes), _) => {
                Self::Access(access_by(call, shortcut, callee.field)?, shapes)
            }
            (Habit::Quick(method), Target::Native(finish, _), Guard::Shapes(shapes), _) => {
                Self::Quick(method, finish, shapes)
            }
            (
                Habit::Quick(method),
                Target::Native(Finish::Word, _),
                Guard::NotNil,
                Instr::Send { dst, receiver, .. },
            ) if method.effect == Effect::Identity => Self::Quiet(Instr::Move { dst, src: receiver }),
            _ => return None,
        })
    }

    pub fn may_release(self) -> bool {
        match self {
            Self::Quiet(Instr::Release { .. } | Instr::Assign { .. }) => true,
            Self::Quiet(instr) | Self::Access(instr, _) => {
                instr.written().is_empty() && matches!(access_of(instr), Some(Access::Strong | Access::Owned))
            }
            Self::Quick(method, ..) => method.effect < Effect::Instantiating,
            _ => false,
        }
    }

    /// For how many classes of receiver it is made.
    pub fn class_count(self) -> usize {
        match self {
            Self::Access(_, shapes) | Self::Quick(.., shapes) => shapes.count(),
            Self::Expanded(Guard::Shapes(shapes)) | Self::Call(_, Guard::Shapes(shapes)) => shapes.count(),
            _ => 0,
        }
    }
}

/// Whether it could fault, which takes a frame to report.
fn needs_frame(place: &Place) -> bool {
    use Instr::*;
    let instr = place.op().instr;
    matches!(instr, CopyBytes { .. } | ZeroBytes { .. } | NewLocalSized { .. } | NewBlock { .. } | NewBox { .. })
        || matches!(instr, BinaryImm { operator: Operator::Div | Operator::Rem, bits: 0, .. })
}

fn delivery(exit: Instr, dst: Reg) -> Option<Instr> {
    match exit {
        Instr::Return { src } => Some(Instr::Move { dst, src }),
        Instr::ReturnImm { bits } => Some(Instr::Immediate { dst, bits }),
        Instr::ReturnMany { src, count } => Some(Instr::MoveMany { dst, src, count }),
        _ => None,
    }
}

fn access_by(send: Instr, shortcut: Shortcut, field: u32) -> Option<Instr> {
    use Instr::*;
    let Send { dst, window, argument: src, receiver: address, .. } = send else { return None };
    let offset = field.try_into().ok()?;
    Some(match shortcut {
        Shortcut::Ivar(Direction::Get, access) => Load { access, dst, address, offset },
        Shortcut::Ivar(Direction::Set, access) => Store { access, src, address, offset },
        Shortcut::Side(Direction::Get, access) => LoadSide { access, dst, object: address, slot: field },
        Shortcut::Side(Direction::Set, access) => StoreSide { access, src, object: address, slot: field },
        Shortcut::GetWords(words) => LoadBytes { dst, address, offset, size: 8 * words },
        Shortcut::SetWords(words) if src.index() == window.index() + ARGUMENT.index() => {
            StoreBytes { src, address, offset, size: 8 * words }
        }
        Shortcut::SetWords(_) => return None,
    })
}

/// The receiver, block or function pointer of a call.
pub fn subject_of(instr: Instr) -> Option<Reg> {
    use Instr::*;
    match instr {
        Send { receiver: subject, .. } | CallBlock { block: subject, .. } | CallPointer { callee: subject, .. } => {
            Some(subject)
        }
        _ => None,
    }
}

/// The register through which a load or store reaches memory.
pub fn pointer_of(instr: Instr) -> Option<Reg> {
    use Instr::*;
    match instr {
        Load { address, .. } | Store { address, .. } | AddTo { address, .. } => Some(address),
        LoadIndexed { address, .. } | StoreIndexed { address, .. } | AddToIndexed { address, .. } => Some(address),
        LoadBytes { address, .. } | StoreBytes { address, .. } => Some(address),
        LoadSide { object, .. } | StoreSide { object, .. } => Some(object),
        _ => None,
    }
}

/// How a load or store of one value treats it.
pub fn access_of(instr: Instr) -> Option<Access> {
    use Instr::*;
    match instr {
        Load { access, .. } | LoadIndexed { access, .. } | LoadSide { access, .. } => Some(access),
        Store { access, .. } | StoreIndexed { access, .. } | StoreSide { access, .. } => Some(access),
        _ => None,
    }
}
