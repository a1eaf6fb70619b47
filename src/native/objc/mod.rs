//! NSObject and the runtime's C interface.

use crate::vm::Native;

pub mod encoding;

pub const TABLES: &[&[Native]] = &[];

use crate::memory::Id;
use crate::vm::{Result, SignatureId, Vm, fault};

pub fn forward_invocation(_: &mut Vm, _: Id, _: SignatureId, _: &mut [u64]) -> Result<()> {
    Err(fault("NSInvocation is not provided"))
}
