//! Small integer functions, and those of the compiler's built-ins that are plain calls.

use crate::memory::Address;
use crate::vm::{Result, Vm};

/// Makes the `int`, `long` and `long long` forms of each function that counts bits.
macro_rules! counting {
    ($($name:literal => $method:ident,)* ; $($others:tt)*) => {
        crate::natives! {
            $(
                $name => |_: &mut Vm, bits: u32| Ok(bits.$method()),
                concat!($name, "l") => |_: &mut Vm, bits: u64| Ok(bits.$method()),
                concat!($name, "ll") => |_: &mut Vm, bits: u64| Ok(bits.$method()),
            )*
            $($others)*
        }
    };
}

counting! {
    "__builtin_clz" => leading_zeros,
    "__builtin_ctz" => trailing_zeros,
    "__builtin_popcount" => count_ones,
    ;
    "__builtin_bswap16" => |_: &mut Vm, bits: u16| Ok(bits.swap_bytes()),
    "__builtin_bswap32" => |_: &mut Vm, bits: u32| Ok(bits.swap_bytes()),
    "__builtin_bswap64" => |_: &mut Vm, bits: u64| Ok(bits.swap_bytes()),
    "__builtin_bitreverse32" => |_: &mut Vm, bits: u32| Ok(bits.reverse_bits()),
    "__builtin_bitreverse64" => |_: &mut Vm, bits: u64| Ok(bits.reverse_bits()),
    "__builtin_checked_arithmetic" => checked_arithmetic,
    "abs" => |_: &mut Vm, value: i32| Ok(value.wrapping_abs()),
    "labs" => labs,
    "llabs" => labs,
    "imaxabs" => labs,
}

fn labs(_: &mut Vm, value: i64) -> Result<i64> {
    Ok(value.wrapping_abs())
}

/// Stands for `__builtin_add_overflow` and its kin: stores the wrapped result, and tells whether it is not the true one.
#[expect(clippy::too_many_arguments, reason = "the compiler spells out each operand's type")]
fn checked_arithmetic(
    vm: &mut Vm,
    operator: u8,
    left: u64,
    left_is_signed: bool,
    right: u64,
    right_is_signed: bool,
    result: Address,
    size: u8,
    result_is_signed: bool,
) -> Result<bool> {
    let exact = |bits: u64, is_signed| if is_signed { bits.cast_signed().into() } else { i128::from(bits) };
    let (left, right) = (exact(left, left_is_signed), exact(right, right_is_signed));
    let (value, overflowed) = match operator {
        b'+' => left.overflowing_add(right),
        b'-' => left.overflowing_sub(right),
        _ => left.overflowing_mul(right),
    };
    let size = size.clamp(1, 8);
    vm.memory.write_words(result, size.into(), &[value as u64])?;
    let unused = 128 - 8 * u32::from(size);
    let kept = if result_is_signed { value << unused >> unused } else { value & (u128::MAX >> unused).cast_signed() };
    Ok(overflowed || kept != value)
}
