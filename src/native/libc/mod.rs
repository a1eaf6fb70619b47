//! The C library, as Apple's behaves. What is neither hot nor needs the host is in `stdlib/src/libc`.

mod bits;
mod calendar;
mod clocks;
mod conversions;
mod ctype;
mod descriptor;
pub mod errno;
pub mod format;
mod heap;
mod math;
mod paths;
mod pipe;
mod print;
mod process;
mod random;
mod scan;
mod sort;
mod stdio;
mod string;
mod unistd;
mod wildcards;

pub use print::write_standard;
pub use process::time_zone;

use crate::vm::Native;

pub const TABLES: &[&[Native]] = &[
    print::NATIVES,
    heap::NATIVES,
    string::NATIVES,
    math::NATIVES,
    ctype::NATIVES,
    conversions::NATIVES,
    bits::NATIVES,
    sort::NATIVES,
    random::NATIVES,
    stdio::NATIVES,
    scan::NATIVES,
    unistd::NATIVES,
    pipe::NATIVES,
    paths::NATIVES,
    wildcards::NATIVES,
    clocks::NATIVES,
    calendar::NATIVES,
    process::NATIVES,
    errno::NATIVES,
];

/// Whether `native` changes nothing. Those of `<math.h>` that take a pointer write through it.
pub fn only_reads(native: &Native) -> bool {
    let is_in = |table: &[Native]| table.iter().any(|listed| listed.name == native.name);
    matches!(native.name, "strlen" | "strcmp" | "strncmp" | "strchr" | "memcmp")
        || !native.shape.takes_pointer() && (is_in(math::NATIVES) || is_in(ctype::NATIVES))
}
