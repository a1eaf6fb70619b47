//! Which handler runs which instruction. A handler's constant parameters make a copy of it for each
//! operator and type, so that none of them is decided while the program runs.

mod access;
mod arithmetic;
pub(super) mod calls;
pub(super) mod chains;
mod control;
pub(super) mod form;
mod objects;
pub(super) mod quick;
pub(super) mod shortcuts;

pub(super) use arithmetic::reciprocal;
pub(super) use control::exit;

use super::cursor::HandlerFn;
use crate::bytecode::{Access, Instr, Scalar};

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
    ($constant:ident = $value:expr, integer, $body:expr) => { specialise!($constant = $value, [0 1 2, 3], $body) };
    ($constant:ident = $value:expr, widest, $body:expr) => {
        specialise!($constant = widest($value), [2 3 4, 5], $body)
    };
    // Short runs of registers get straight-line code; 0 stands for any length.
    ($constant:ident = $value:expr, length, $body:expr) => { specialise!($constant = $value, [2 3 4, 0], $body) };
}

use specialise;

/// Registers are extended, so all integers but `U64` compare and convert as `I64`.
fn widest(scalar: Scalar) -> Scalar {
    if scalar.is_float() || scalar == Scalar::U64 { scalar } else { Scalar::I64 }
}

/// The handler that an instruction has until it first runs.
pub(super) fn initial(instr: Instr) -> HandlerFn {
    use Instr::*;
    match instr {
        Constant { .. }
        | LoadGlobal { .. }
        | StoreGlobal { .. }
        | LoadIvar { .. }
        | StoreIvar { .. }
        | AddToIvar { .. }
        | IvarAddress { .. } => control::resolve,
        NewBlock { .. } | NewStackBlock { .. } | NewBox { .. } | PackArguments { .. } => control::resolve,
        _ => select(instr),
    }
}

pub(super) fn select(instr: Instr) -> HandlerFn {
    use Instr::*;
    let whole_words = |size: u32| if size.is_multiple_of(8) { size / 8 } else { 0 };
    let is_plain = |access: Access, scale, offset| (scale, offset) == (access.size() as i32, 0);
    match instr {
        Move { .. } => arithmetic::move_one,
        MoveMany { count, .. } => specialise!(N = count, length, arithmetic::move_many::<N>),
        ZeroMany { count, .. } => specialise!(N = count, length, arithmetic::zero_many::<N>),
        Immediate { .. } => arithmetic::immediate,
        Constant { .. } => arithmetic::constant,

        Binary { operator, scalar, .. } => {
            specialise!(O = operator, ten, specialise!(S = scalar, six, arithmetic::binary::<O, S>))
        }
        BinaryImm { operator, .. } if arithmetic::reciprocal(instr).is_some() => {
            specialise!(O = operator, [3, 4], arithmetic::divide_by_constant::<O>)
        }
        BinaryImm { operator, scalar, .. } => {
            specialise!(O = operator, ten, specialise!(S = scalar, six, arithmetic::binary_imm::<O, S>))
        }
        MulAdd { subtract, scalar, .. } => {
            specialise!(O = subtract, [0, 1], specialise!(S = scalar, six, arithmetic::mul_add::<O, S>))
        }
        Unary { operator, scalar, .. } => {
            specialise!(O = operator, six, specialise!(S = scalar, six, arithmetic::unary::<O, S>))
        }
        Convert { from, to, .. } => {
            specialise!(F = from, widest, specialise!(T = to, [0 1 2 3 4 5 6 7 8 9, 10], arithmetic::convert::<F, T>))
        }
        Compare { comparison, scalar, .. } => {
            specialise!(C = comparison, six, specialise!(S = scalar, widest, arithmetic::compare::<C, S>))
        }
        CompareImm { comparison, scalar, .. } => {
            specialise!(C = comparison, six, specialise!(S = scalar, widest, arithmetic::compare_imm::<C, S>))
        }
        Select { comparison, scalar, .. } => {
            specialise!(C = comparison, six, specialise!(S = scalar, widest, arithmetic::select::<C, S>))
        }
        AddScaled { .. } => arithmetic::add_scaled,
        Extract { signed, .. } => specialise!(S = signed, [0, 1], arithmetic::extract::<S>),
        Insert { .. } => arithmetic::insert,

        Jump { .. } | SkipInlined { .. } => control::jump,
        JumpIf { comparison, scalar, .. } => {
            specialise!(C = comparison, six, specialise!(S = scalar, widest, control::jump_if::<C, S>))
        }
        JumpUnless { comparison, scalar, .. } => {
            specialise!(C = comparison, six, specialise!(S = scalar, [4, 5], control::jump_unless::<C, S>))
        }
        JumpIfImm { comparison, scalar, .. } => {
            specialise!(C = comparison, six, specialise!(S = widest(scalar), [2, 3], control::jump_if_imm::<C, S>))
        }
        Loop { comparison, scalar, .. } => {
            specialise!(C = comparison, six, specialise!(S = scalar, integer, control::step_loop::<C, S>))
        }
        Switch { .. } => control::switch,

        Load { access, .. } => specialise!(A = access, ten, access::load::<A>),
        Store { access, .. } => specialise!(A = access, ten, access::store::<A>),
        LoadIndexed { access, scale, offset, .. } => {
            specialise!(
                A = access,
                ten,
                specialise!(P = is_plain(access, scale, offset), [0, 1], access::load_indexed::<A, P>)
            )
        }
        StoreIndexed { access, scale, offset, .. } => {
            specialise!(
                A = access,
                ten,
                specialise!(P = is_plain(access, scale, offset), [0, 1], access::store_indexed::<A, P>)
            )
        }
        LoadGlobal { access, .. } => specialise!(A = access, ten, access::load_global::<A>),
        StoreGlobal { access, .. } => specialise!(A = access, ten, access::store_global::<A>),
        LoadIvar { access, .. } => specialise!(A = access, ten, access::load_ivar::<A>),
        StoreIvar { access, .. } => specialise!(A = access, ten, access::store_ivar::<A>),
        AddTo { subtract, scalar, .. } => {
            specialise!(O = subtract, [0, 1], specialise!(S = scalar, six, access::add_to::<O, S>))
        }
        AddToIndexed { subtract, scalar, .. } => {
            specialise!(O = subtract, [0, 1], specialise!(S = scalar, six, access::add_to_indexed::<O, S>))
        }
        AddToIvar { subtract, scalar, .. } => {
            specialise!(O = subtract, [0, 1], specialise!(S = scalar, six, access::add_to_ivar::<O, S>))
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
        Return { .. } => control::return_one,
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
        ForInStart { .. } => objects::for_in_start,
        ForInNext { .. } => objects::for_in_next,
        Throw { .. } => objects::throw,
        Rethrow { .. } => objects::rethrow,
        IsKindOf { .. } => objects::is_kind_of,
    }
}

/// The length that a handler was specialised for, or else the instruction's.
#[inline(always)]
fn length<const N: usize>(any: impl Into<u64>) -> usize {
    if N == 0 { any.into() as usize } else { N }
}
