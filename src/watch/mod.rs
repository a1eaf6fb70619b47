//! Ways to look at the runtime: outlines of classes and objects, leaks, and the class graph.

mod graph;
mod leaks;
mod outline;
mod references;

pub use graph::{GraphFormat, graph};
pub use leaks::leaks;
pub use outline::{method_titled, outline_class, outline_object};
