//! Picks one of a generic handler's copies by values that are known only when code is linked.

/// `specialise!(handler::<A, B>, A = value => set, B = ...)` is the handler whose constants equal the values.
///
/// A set is a name from below, or `[first, second; last]`, where `last` also stands for any other value.
/// `F = (carried, operands) => {feedings}` picks the first of the feedings that is right; see `carry`.
macro_rules! specialise {
    ($handler:expr) => { $handler };
    ($handler:expr, $constant:ident = ($carried:expr, $operands:expr) => two_doubles) => {
        specialise!($handler, $constant = ($carried, $operands) => {0x22, 0x12, 0x21, 0x02, 0x20, 0x01, 0x10})
    };
    ($handler:expr, $constant:ident = ($carried:expr, $operands:expr) => three_doubles) => {
        specialise!($handler, $constant = ($carried, $operands) => {
            0x022, 0x120, 0x102, 0x210, 0x201, 0x021, 0x012, 0x020, 0x002, 0x200, 0x010, 0x001, 0x100
        })
    };
    ($handler:expr, $constant:ident = ($carried:expr, $operands:expr) => {$($feeding:literal),*}) => {
        specialise!($handler, $constant = $carried.feeding(&$operands, &[$($feeding),*]) => [$($feeding),*; 0])
    };
    ($handler:expr, $constant:ident = $value:expr => [$($member:expr),*; $last:expr] $(, $($rest:tt)*)?) => {
        specialise!(@match $constant = $value, [$($member),*; $last], specialise!($handler $(, $($rest)*)?))
    };
    ($handler:expr, $constant:ident = $value:expr => $set:ident $(, $($rest:tt)*)?) => {
        specialise!(@$set $constant = $value, specialise!($handler $(, $($rest)*)?))
    };
    (@match $constant:ident = $value:expr, [$($member:expr),*; $last:expr], $body:expr) => {
        match $value as usize {
            $(value if value == $member as usize => {
                const $constant: usize = $member as usize;
                $body
            })*
            _ => {
                const $constant: usize = $last as usize;
                $body
            }
        }
    };
    (@of $($path:ident)::+ [$($member:ident),*; $last:ident], $constant:ident = $value:expr, $body:expr) => {{
        use $($path)::+ as Set;
        specialise!(@match $constant = $value, [$(Set::$member),*; Set::$last], $body)
    }};

    (@flags $constant:ident = $value:expr, $body:expr) => { specialise!(@match $constant = $value, [false; true], $body) };
    // Short runs of registers get straight-line code; 0 stands for any length.
    (@lengths $constant:ident = $value:expr, $body:expr) => { specialise!(@match $constant = $value, [2, 3, 4; 0], $body) };
    (@accesses $($rest:tt)*) => {
        specialise!(@of crate::bytecode::Access [I8, U8, I16, U16, I32, U32, Strong, Owned, Weak; Word], $($rest)*)
    };
    (@word_accesses $($rest:tt)*) => {
        specialise!(@of crate::bytecode::Access [Strong, Owned, Weak; Word], $($rest)*)
    };
    (@comparisons $($rest:tt)*) => {
        specialise!(@of crate::bytecode::Comparison [Eq, Ne, Lt, Le, Gt; Ge], $($rest)*)
    };
    (@operators $($rest:tt)*) => {
        specialise!(@of crate::bytecode::Operator [Add, Sub, Mul, Div, Rem, And, Or, Xor, Shl; Shr], $($rest)*)
    };
    (@float_operators $($rest:tt)*) => {
        specialise!(@of crate::bytecode::Operator [Add, Sub, Mul; Div], $($rest)*)
    };
    (@unary_operators $($rest:tt)*) => {
        specialise!(@of crate::bytecode::UnaryOperator [Neg, Not, Sqrt, Abs, Floor; Ceil], $($rest)*)
    };
    (@scalars $($rest:tt)*) => {
        specialise!(@of crate::bytecode::Scalar [I32, U32, I64, U64, F32, F64, Bool, I8, U8, I16; U16], $($rest)*)
    };
    (@promoted $($rest:tt)*) => {
        specialise!(@of crate::bytecode::Scalar [I32, U32, I64, U64, F32; F64], $($rest)*)
    };
    (@promoted_but_double $($rest:tt)*) => {
        specialise!(@of crate::bytecode::Scalar [I32, U32, I64, U64; F32], $($rest)*)
    };
    (@promoted_integers $($rest:tt)*) => {
        specialise!(@of crate::bytecode::Scalar [I32, U32, I64; U64], $($rest)*)
    };
    (@widest $($rest:tt)*) => {
        specialise!(@of crate::bytecode::Scalar [I64, U64, F32; F64], $($rest)*)
    };
    (@widest_but_double $($rest:tt)*) => {
        specialise!(@of crate::bytecode::Scalar [I64, U64; F32], $($rest)*)
    };
    (@forms $($rest:tt)*) => {
        specialise!(@of crate::vm::dispatch::handlers::form::Form [Direct, Pointer, Block, Send; Super], $($rest)*)
    };
    (@ways $($rest:tt)*) => {
        specialise!(@of crate::vm::dispatch::pins::Way [Pinned, Pointer, Instance, AnyInstance; InstanceOnce], $($rest)*)
    };
    (@pointer_ways $($rest:tt)*) => {
        specialise!(@of crate::vm::dispatch::pins::Way [Pinned; Pointer], $($rest)*)
    };
}

pub(super) use specialise;
