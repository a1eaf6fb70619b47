//! What the front end hands to the VM: typed register code and the definitions around it.
//!
//! A register is an untagged 64-bit slot. An integer is kept sign- or zero-extended by its own
//! type, a `float` or `double` as its raw bits, and a struct as its raw bytes in consecutive
//! registers. Everything is named symbolically; the VM resolves names on a function's first call.

mod disassemble;
mod function;
mod instruction;
mod library;
mod liveness;
mod module;
mod operand;
mod scalar;
mod signature;
mod verify;

pub use disassemble::disassemble;
pub use function::*;
pub use instruction::*;
pub use library::LibrarySource;
pub use liveness::{Live, Liveness};
pub use module::*;
pub use operand::*;
pub use scalar::*;
pub use signature::*;
pub use verify::{Malformed, verify};
