//! The root classes, the runtime's C interface, and messages as objects.

mod associations;
mod blocks;
pub(super) mod class_pairs;
mod classes;
mod core_foundation;
mod counting;
pub mod encoding;
mod forwarding;
mod foundation;
mod frame;
mod handles;
mod invocation;
pub(super) mod ivars;
mod log;
mod messaging;
mod method_signature;
pub(super) mod methods;
pub(super) mod objects;
mod properties;
mod protocols;
mod root;

pub use forwarding::{are_interchangeable, forward_invocation};
pub use foundation::name_in;
pub use log::log_line;
pub use root::stated_class;
pub use root::{evident_class, evident_kinship};

use crate::vm::Native;

pub const TABLES: &[&[Native]] = &[
    root::NATIVES,
    messaging::NATIVES,
    foundation::NATIVES,
    log::NATIVES,
    core_foundation::NATIVES,
    counting::NATIVES,
    blocks::NATIVES,
    associations::NATIVES,
    objects::NATIVES,
    classes::NATIVES,
    class_pairs::NATIVES,
    ivars::NATIVES,
    methods::NATIVES,
    properties::NATIVES,
    protocols::NATIVES,
    method_signature::NATIVES,
    invocation::NATIVES,
];
