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

pub(super) use arithmetic::reciprocal;
pub(super) use control::exit;

use super::carry::Carried;
use super::cursor::HandlerFn;
use crate::bytecode::{Instr, Scalar};

/// Evaluates `$body` with `$constant` as a constant that equals `$value`, one of the listed numbers.
/// Any other value gets the last of them.
macro_rules! specialise {
    ($constant:ident = $value:expr, [$($number:literal)*, $last:literal], $body:expr) => {
        match $value as usize {
            $($number => {
                const $constant: usize = $number;
                $body
            })*
            _ => {
                const $constant: usize = $last;
                $body
            }
        }
    };
    ($constant:ident = $value:expr, ten, $body:expr) => { specialise!($constant = $value, [0 1 2 3 4 5 6 7 8, 9], $body) };
    ($constant:ident = $value:expr, six, $body:expr) => { specialise!($constant = $value, [0 1 2 3 4, 5], $body) };
    ($constant:ident = $value:expr, five, $body:expr) => { specialise!($constant = $value, [0 1 2 3, 4], $body) };
    ($constant:ident = $value:expr, two, $body:expr) => { specialise!($constant = $value, [0, 1], $body) };
    ($constant:ident = $value:expr, integer, $body:expr) => { specialise!($constant = $value, [0 1 2, 3], $body) };
    ($constant:ident = $value:expr, widest, $body:expr) => {
        specialise!($constant = widest($value), [2 3 4, 5], $body)
    };
    // Short runs of registers get straight-line code; 0 stands for any length.
    ($constant:ident = $value:expr, length, $body:expr) => { specialise!($constant = $value, [2 3 4, 0], $body) };
}

/// Like `specialise!`, for the best of the listed ways to feed `$operands` from what is `$carried`.
macro_rules! fed {
    ($constant:ident = $carried:expr, $operands:expr, [$($feeding:literal)*], $body:expr) => {
        specialise!($constant = $carried.feeding(&$operands, &[$($feeding),*]), [$($feeding)*, 0], $body)
    };
    ($constant:ident = $carried:expr, $operands:expr, two_doubles, $body:expr) => {
        fed!($constant = $carried, $operands, [0x22 0x12 0x21 0x02 0x20 0x01 0x10], $body)
    };
}

use {fed, specialise};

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

/// Whether the instruction uses a name, which is resolved when it first runs.
pub(super) fn needs_resolving(instr: Instr) -> bool {
    use Instr::*;
    matches!(instr, Constant { .. } | LoadGlobal { .. } | StoreGlobal { .. } | PackArguments { .. })
        || matches!(instr, LoadIvar { .. } | StoreIvar { .. } | AddToIvar { .. } | IvarAddress { .. })
        || matches!(instr, NewBlock { .. } | NewStackBlock { .. } | NewBox { .. })
}

/// The handler that an instruction has until it first runs.
pub(super) fn initial(instr: Instr) -> HandlerFn {
    if needs_resolving(instr) { control::resolve } else { select(instr, Carried::default()) }
}

pub(super) fn select(instr: Instr, carried: Carried) -> HandlerFn {
    use Instr::*;
    let whole_words = |size: u32| if size.is_multiple_of(8) { size / 8 } else { 0 };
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
        JumpIf { comparison, scalar: Scalar::F64, left, right, .. } => {
            specialise!(
                C = comparison,
                six,
                fed!(F = carried, [left, right], [0x20 0x02], control::jump_if::<C, F64, F>)
            )
        }
        JumpIf { comparison, scalar, left, right, .. } => specialise!(
            C = comparison,
            six,
            specialise!(S = widest(scalar), [2 3, 4], fed!(F = carried, [left, right], [0x10 0x01], control::jump_if::<C, S, F>))
        ),
        JumpUnless { comparison, scalar, left, right, .. } => specialise!(
            C = comparison,
            six,
            specialise!(
                S = scalar,
                [4, 5],
                fed!(F = carried, [left, right], [0x20 0x02], control::jump_unless::<C, S, F>)
            )
        ),
        JumpIfImm { comparison, scalar, left, .. } => specialise!(
            C = comparison,
            six,
            specialise!(S = widest(scalar), [2, 3], fed!(F = carried, [left], [1], control::jump_if_imm::<C, S, F>))
        ),
        Loop { comparison, scalar, counter, .. } => specialise!(
            C = comparison,
            six,
            specialise!(S = scalar, integer, fed!(F = carried, [counter], [1], control::step_loop::<C, S, F>))
        ),
        Switch { .. } => control::switch,

        Load { access, address, .. } => {
            specialise!(A = access, ten, fed!(F = carried, [address], [1], access::load::<A, F>))
        }
        LoadIndexed { access, address, index, .. } => specialise!(
            A = access,
            ten,
            specialise!(
                P = is_plain_subscript(instr),
                two,
                fed!(F = carried, [address, index], [0x10 0x01], access::load_indexed::<A, P, F>)
            )
        ),
        Store { access, .. } => specialise!(A = access, ten, access::store::<A>),
        StoreIndexed { access, .. } => {
            specialise!(A = access, ten, specialise!(P = is_plain_subscript(instr), two, access::store_indexed::<A, P>))
        }
        LoadGlobal { access, .. } => specialise!(A = access, ten, access::load_global::<A>),
        StoreGlobal { access, .. } => specialise!(A = access, ten, access::store_global::<A>),
        LoadIvar { access, .. } => specialise!(A = access, ten, access::load_ivar::<A>),
        StoreIvar { access, .. } => specialise!(A = access, ten, access::store_ivar::<A>),
        AddTo { subtract, scalar, .. } => {
            specialise!(O = subtract, two, specialise!(S = scalar, six, access::add_to::<O, S>))
        }
        AddToIndexed { subtract, scalar, .. } => {
            specialise!(O = subtract, two, specialise!(S = scalar, six, access::add_to_indexed::<O, S>))
        }
        AddToIvar { subtract, scalar, .. } => {
            specialise!(O = subtract, two, specialise!(S = scalar, six, access::add_to_ivar::<O, S>))
        }
        IvarAddress { .. } => access::ivar_address,
        LoadSide { access, .. } => specialise!(A = access, [7 8 9, 6], access::load_side::<A>),
        StoreSide { access, .. } => specialise!(A = access, [7 8 9, 6], access::store_side::<A>),
        LoadBytes { size, .. } => specialise!(N = whole_words(size), length, access::load_bytes::<N>),
        StoreBytes { size, .. } => specialise!(N = whole_words(size), length, access::store_bytes::<N>),
        CopyBytes { .. } => access::copy_bytes,
        ZeroBytes { .. } => access::zero_bytes,

        MarkLocals { .. } => access::mark_locals,
        NewLocal { .. } => access::new_local,
        NewLocalSized { .. } => access::new_local_sized,
        PackArguments { .. } => access::pack_arguments,
        FreeLocals { .. } => access::free_locals,

        Call { .. } | CallPointer { .. } | CallBlock { .. } | Send { .. } => calls::miss,
        Return { src } => fed!(F = carried, [src], [1 2], control::return_one::<F>),
        ReturnImm { .. } => control::return_imm,
        ReturnMany { count, .. } => specialise!(N = count, length, control::return_many::<N>),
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
    }
}

/// The length that a handler was specialised for, or else the instruction's.
#[inline(always)]
fn length<const N: usize>(any: impl Into<u64>) -> usize {
    if N == 0 { any.into() as usize } else { N }
}
