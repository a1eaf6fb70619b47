//! Which handler runs which instruction. A handler's constant parameters make a copy of it for each
//! operator and type, so that none of them is decided while the program runs.

mod access;
mod arithmetic;
pub(super) mod calls;
mod control;
pub(super) mod form;
pub(super) mod guarded;
mod objects;
pub(super) mod pinned;
pub(super) mod quick;
pub(super) mod shortcuts;
mod specialise;

pub(super) use arithmetic::reciprocal;
pub(super) use control::exit;

use self::specialise::specialise;
use super::carry::Carried;
use super::code::OpRef;
use super::cursor::HandlerFn;
use super::turns;
use crate::bytecode::{Instr, Scalar};

/// Registers are extended, so all integers but `U64` compare and convert as `I64`.
fn widest(scalar: Scalar) -> Scalar {
    if scalar.is_float() || scalar == Scalar::U64 { scalar } else { Scalar::I64 }
}

const F64: usize = Scalar::F64 as usize;

/// Whether it is `array[index]`: its scale is the element's size, and its offset zero.
fn is_plain_subscript(instr: Instr) -> bool {
    matches!(instr, Instr::LoadIndexed { access, scale, offset: 0, .. } | Instr::StoreIndexed { access, scale, offset: 0, .. }
        if scale == access.size() as i32)
}

/// Whether a struct of `size` bytes has handlers of its own.
fn is_few_words(size: u32) -> bool {
    size.is_multiple_of(8) && (2..=4).contains(&(size / 8))
}

/// Whether the instruction uses a name, which is resolved when it first runs.
pub(super) fn needs_resolving(instr: Instr) -> bool {
    use Instr::*;
    matches!(instr, Constant { .. } | LoadGlobal { .. } | StoreGlobal { .. } | PackArguments { .. })
        || matches!(instr, LoadIvar { .. } | StoreIvar { .. } | AddToIvar { .. } | IvarAddress { .. })
        || matches!(instr, NewBlock { .. } | NewStackBlock { .. } | NewBox { .. })
}

/// What a for-in loop has walked, as its handler shows. A wrong answer costs only speed.
#[derive(PartialEq)]
pub(super) enum Walked {
    Arrays,
    Tables,
    Others,
}

pub(super) fn walked_by(next: OpRef) -> Walked {
    match next.handler.get() {
        handler if std::ptr::fn_addr_eq(handler, objects::for_in_next_key as HandlerFn) => Walked::Tables,
        handler if std::ptr::fn_addr_eq(handler, objects::for_in_next_of_any as HandlerFn) => Walked::Others,
        _ => Walked::Arrays,
    }
}

/// The handler that an instruction begins with.
pub(super) fn initial(instr: Instr) -> HandlerFn {
    match instr {
        _ if needs_resolving(instr) => control::resolve,
        _ if turns::are_counted(instr) => turns::counting_jump,
        _ => select(instr, Carried::default()),
    }
}

pub(super) fn select(instr: Instr, carried: Carried) -> HandlerFn {
    use Instr::*;
    match instr {
        Move { .. }
        | MoveMany { .. }
        | ZeroMany { .. }
        | Immediate { .. }
        | Constant { .. }
        | Binary { .. }
        | BinaryImm { .. }
        | MulAdd { .. }
        | Unary { .. }
        | Convert { .. }
        | Compare { .. }
        | CompareImm { .. }
        | Select { .. }
        | AddScaled { .. }
        | Extract { .. }
        | Insert { .. } => arithmetic::select(instr, carried),

        Jump { .. } | SkipInlined { .. } => control::jump,
        JumpIf { comparison, scalar: Scalar::F64, left, right, .. } => specialise!(
            control::jump_if::<C, F64, F>,
            C = comparison => comparisons,
            F = (carried, [left, right]) => {0x20, 0x02}
        ),
        JumpIf { comparison, scalar, left, right, .. } => specialise!(
            control::jump_if::<C, S, F>,
            C = comparison => comparisons,
            S = widest(scalar) => widest_but_double,
            F = (carried, [left, right]) => {0x10, 0x01}
        ),
        JumpUnless { comparison, scalar, left, right, .. } => specialise!(
            control::jump_unless::<C, S, F>,
            C = comparison => comparisons,
            S = scalar => [Scalar::F32; Scalar::F64],
            F = (carried, [left, right]) => {0x20, 0x02}
        ),
        JumpIfImm { comparison, scalar, left, .. } => specialise!(
            control::jump_if_imm::<C, S, F>,
            C = comparison => comparisons,
            S = widest(scalar) => [Scalar::I64; Scalar::U64],
            F = (carried, [left]) => {1}
        ),
        Loop { comparison, scalar, counter, .. } => specialise!(
            control::step_loop::<C, S, F>,
            C = comparison => comparisons,
            S = scalar => promoted_integers,
            F = (carried, [counter]) => {1}
        ),
        Switch { .. } => control::switch,

        Load { access, address, .. } => {
            specialise!(access::load::<A, F>, A = access => accesses, F = (carried, [address]) => {1})
        }
        LoadIndexed { access, address, index, .. } => specialise!(
            access::load_indexed::<A, P, F>,
            A = access => accesses,
            P = is_plain_subscript(instr) => flags,
            F = (carried, [address, index]) => {0x10, 0x01}
        ),
        Store { access, .. } => specialise!(access::store::<A>, A = access => accesses),
        StoreIndexed { access, .. } => {
            specialise!(access::store_indexed::<A, P>, A = access => accesses, P = is_plain_subscript(instr) => flags)
        }
        LoadGlobal { access, .. } => specialise!(access::load_global::<A>, A = access => accesses),
        StoreGlobal { access, .. } => specialise!(access::store_global::<A>, A = access => accesses),
        LoadIvar { access, .. } => specialise!(access::load_ivar::<A>, A = access => accesses),
        StoreIvar { access, .. } => specialise!(access::store_ivar::<A>, A = access => accesses),
        AddTo { subtract, scalar, .. } => {
            specialise!(access::add_to::<O, S>, O = subtract => flags, S = scalar => promoted)
        }
        AddToIndexed { subtract, scalar, .. } => {
            specialise!(access::add_to_indexed::<O, S>, O = subtract => flags, S = scalar => promoted)
        }
        AddToIvar { subtract, scalar, .. } => {
            specialise!(access::add_to_ivar::<O, S>, O = subtract => flags, S = scalar => promoted)
        }
        IvarAddress { .. } => access::ivar_address,
        LoadSide { access, .. } => specialise!(access::load_side::<A>, A = access => word_accesses),
        StoreSide { access, .. } => specialise!(access::store_side::<A>, A = access => word_accesses),
        LoadBytes { size, .. } if is_few_words(size) => specialise!(access::load_words::<N>, N = size / 8 => [2, 3; 4]),
        StoreBytes { size, .. } if is_few_words(size) => {
            specialise!(access::store_words::<N>, N = size / 8 => [2, 3; 4])
        }
        LoadBytes { .. } => access::load_bytes,
        StoreBytes { .. } => access::store_bytes,
        CopyBytes { .. } => access::copy_bytes,
        ZeroBytes { .. } => access::zero_bytes,

        MarkLocals { .. } => access::mark_locals,
        NewLocal { .. } => access::new_local,
        NewLocalSized { .. } => access::new_local_sized,
        PackArguments { .. } => access::pack_arguments,
        FreeLocals { .. } => access::free_locals,

        Call { .. } | CallPointer { .. } | CallBlock { .. } | Send { .. } => calls::miss,
        Return { src } => specialise!(control::return_one::<F>, F = (carried, [src]) => {1, 2}),
        ReturnImm { .. } => control::return_imm,
        ReturnMany { count, .. } => specialise!(control::return_many::<N>, N = count => lengths),
        ReturnVoid {} => control::return_void,

        Retain { .. } => objects::retain,
        Release { .. } => objects::release,
        Assign { .. } => objects::assign,
        Autorelease { .. } => objects::autorelease,
        MakeWeak { .. } => objects::make_weak,
        LoadWeak { .. } => objects::load_weak,
        PushPool { .. } => objects::push_pool,
        PopPool { .. } => objects::pop_pool,
        NewBlock { .. } | NewBox { .. } => objects::new_hidden,
        NewStackBlock { .. } => objects::new_stack_block,
        CopyBlock { .. } => objects::copy_block,
        NewCollection { .. } => objects::new_collection,
        ForInStart { .. } => objects::for_in_start,
        ForInNext { .. } => objects::for_in_next,
        Throw { .. } => objects::throw,
        Rethrow { .. } => objects::rethrow,
        IsKindOf { .. } => objects::is_kind_of,
        Expect { .. } => guarded::expect,
        MakeFrame { .. } => calls::make_frame,
        CallNative { .. } => calls::read_natively,
    }
}
