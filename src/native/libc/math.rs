//! `<math.h>`. As on Apple's systems, nothing here sets `errno`.

use std::num::FpCategory;

use crate::bytecode::Access;
use crate::memory::Address;
use crate::vm::{Result, Vm};

/// Makes `name` and `namef` of each `f64` function. Rounding the wider result serves `float` well.
macro_rules! math {
    (
        unary { $($unary:literal => $of_one:expr,)* }
        binary { $($binary:literal => $of_two:expr,)* }
        integral { $($integral:literal => $rounding:expr,)* }
        $($others:tt)*
    ) => {
        crate::natives! {
            $(
                $unary => |_: &mut Vm, x: f64| Ok($of_one(x)),
                concat!($unary, "f") => |_: &mut Vm, x: f32| Ok($of_one(f64::from(x)) as f32),
            )*
            $(
                $binary => |_: &mut Vm, x: f64, y: f64| Ok($of_two(x, y)),
                concat!($binary, "f") => |_: &mut Vm, x: f32, y: f32| Ok($of_two(f64::from(x), f64::from(y)) as f32),
            )*
            $(
                $integral => |_: &mut Vm, x: f64| Ok($rounding(x) as i64),
                concat!($integral, "f") => |_: &mut Vm, x: f32| Ok($rounding(f64::from(x)) as i64),
            )*
            $($others)*
        }
    };
}

math! {
    unary {
        "acos" => f64::acos,
        "acosh" => libm::acosh,
        "asin" => f64::asin,
        "asinh" => libm::asinh,
        "atan" => f64::atan,
        "atanh" => libm::atanh,
        "cbrt" => libm::cbrt,
        "ceil" => f64::ceil,
        "cos" => f64::cos,
        "cosh" => f64::cosh,
        "erf" => libm::erf,
        "erfc" => libm::erfc,
        "exp" => f64::exp,
        "exp2" => f64::exp2,
        "expm1" => f64::exp_m1,
        "fabs" => f64::abs,
        "floor" => f64::floor,
        "lgamma" => libm::lgamma,
        "log" => f64::ln,
        "log10" => f64::log10,
        "log1p" => f64::ln_1p,
        "log2" => f64::log2,
        "logb" => logb,
        "nearbyint" => f64::round_ties_even,
        "rint" => f64::round_ties_even,
        "round" => f64::round,
        "sin" => f64::sin,
        "sinh" => f64::sinh,
        "sqrt" => f64::sqrt,
        "tan" => f64::tan,
        "tanh" => f64::tanh,
        "tgamma" => libm::tgamma,
        "trunc" => f64::trunc,
    }
    binary {
        "atan2" => f64::atan2,
        "copysign" => f64::copysign,
        "fdim" => libm::fdim,
        "fmax" => f64::max,
        "fmin" => f64::min,
        "fmod" => libm::fmod,
        "hypot" => f64::hypot,
        "pow" => power,
        "remainder" => libm::remainder,
    }
    integral {
        "lround" => f64::round,
        "llround" => f64::round,
        "lrint" => f64::round_ties_even,
        "llrint" => f64::round_ties_even,
    }
    "nextafter" => |_: &mut Vm, x: f64, y: f64| Ok(libm::nextafter(x, y)),
    "nextafterf" => |_: &mut Vm, x: f32, y: f32| Ok(libm::nextafterf(x, y)),
    "fma" => |_: &mut Vm, x: f64, y: f64, z: f64| Ok(x.mul_add(y, z)),
    "fmaf" => |_: &mut Vm, x: f32, y: f32, z: f32| Ok(x.mul_add(y, z)),
    "ldexp" => |_: &mut Vm, x: f64, exponent: i32| Ok(libm::ldexp(x, exponent)),
    "ldexpf" => |_: &mut Vm, x: f32, exponent: i32| Ok(libm::ldexpf(x, exponent)),
    "scalbn" => |_: &mut Vm, x: f64, exponent: i32| Ok(libm::scalbn(x, exponent)),
    "scalbnf" => |_: &mut Vm, x: f32, exponent: i32| Ok(libm::scalbnf(x, exponent)),
    "ilogb" => |_: &mut Vm, x: f64| Ok(libm::ilogb(x)),
    "ilogbf" => |_: &mut Vm, x: f32| Ok(libm::ilogbf(x)),
    "frexp" => frexp,
    "frexpf" => |vm: &mut Vm, x: f32, exponent: Address| Ok(frexp(vm, x.into(), exponent)? as f32),
    "remquo" => |vm: &mut Vm, x: f64, y: f64, quotient_out: Address| {
        let (remainder, quotient) = libm::remquo(x, y);
        vm.memory.store(Access::I32, quotient_out, quotient as u64)?;
        Ok(remainder)
    },
    "modf" => |vm: &mut Vm, x: f64, whole: Address| {
        vm.memory.write(whole, &x.trunc().to_le_bytes())?;
        Ok(libm::modf(x).0)
    },
    "modff" => |vm: &mut Vm, x: f32, whole: Address| {
        vm.memory.write(whole, &x.trunc().to_le_bytes())?;
        Ok(libm::modff(x).0)
    },
    "nan" => |_: &mut Vm| Ok(f64::NAN),
    "nanf" => |_: &mut Vm| Ok(f32::NAN),
    "__fpclassifyd" => |_: &mut Vm, x: f64| Ok(class_number(x.classify())),
    "__fpclassifyf" => |_: &mut Vm, x: f32| Ok(class_number(x.classify())),
    "__signbitd" => |_: &mut Vm, x: f64| Ok(i32::from(x.is_sign_negative())),
    "__isunordered" => |_: &mut Vm, x: f64, y: f64| Ok(i32::from(x.is_nan() || y.is_nan())),
}

fn logb(x: f64) -> f64 {
    if x == 0.0 || !x.is_finite() { x.abs().log2() } else { libm::ilogb(x).into() }
}

fn frexp(vm: &mut Vm, x: f64, exponent_out: Address) -> Result<f64> {
    let (fraction, exponent) = libm::frexp(x);
    vm.memory.store(Access::I32, exponent_out, exponent as u64)?;
    Ok(fraction)
}

/// The values of `FP_NAN` and its kin.
fn class_number(class: FpCategory) -> i32 {
    match class {
        FpCategory::Nan => 1,
        FpCategory::Infinite => 2,
        FpCategory::Zero => 3,
        FpCategory::Normal => 4,
        FpCategory::Subnormal => 5,
    }
}

/// Most powers are squares, for which clang too just multiplies.
fn power(base: f64, exponent: f64) -> f64 {
    if exponent == 2.0 { base * base } else { base.powf(exponent) }
}
