//! How the VM asks the front end for the parts of the standard library that a program uses.

use super::{Body, ClassDefinition, Global, MethodDefinition, PropertyDefinition, ProtocolDefinition};
use crate::diagnostics::{Name, Span};

/// The standard library, compiled a piece at a time as the VM asks. `Ok(None)` means that there is
/// no such thing, and `Err` is a rendered report of a mistake in the library's own source.
pub trait LibrarySource {
    /// A function's body, `Compiled` or `Native`.
    fn function(&mut self, name: &str) -> Result<Option<Body>, String>;
    fn global(&mut self, name: &str) -> Result<Option<Global>, String>;
    /// A class with its ivars and protocols. Its methods and properties are asked for separately.
    fn class(&mut self, name: &str) -> Result<Option<ClassDefinition>, String>;
    /// A method that this very class, or a library category on it, defines or declares. Requirements
    /// of protocols count only if the class declares them again or has a body for them.
    /// A miss must be cheap: every lookup asks each library class on the way up.
    fn method(
        &mut self,
        class: &str,
        is_class_method: bool,
        selector: &str,
    ) -> Result<Option<MethodDefinition>, String>;
    /// Every selector for which `method` answers.
    fn selectors(&mut self, class: &str, is_class_method: bool) -> Vec<Name>;
    fn properties(&mut self, class: &str) -> Result<Vec<PropertyDefinition>, String>;
    fn protocol(&mut self, name: &str) -> Result<Option<ProtocolDefinition>, String>;
    fn class_names(&mut self) -> Vec<Name>;
    fn protocol_names(&mut self) -> Vec<Name>;
    /// Whether `span` lies in the library's own source.
    fn contains(&self, span: Span) -> bool;
}
