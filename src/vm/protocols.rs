//! Builds the runtime's protocols from their definitions, each when it is first asked for.

use super::faults::from_library;
use super::{Owned, Result, Vm};
use crate::bytecode::ProtocolDefinition;
use crate::diagnostics::Name;
use crate::memory::ClassId;
use crate::runtime::{Protocol, ProtocolId, ProtocolProperty};

impl Vm {
    /// The protocols that `class` itself adopts, as `class_copyProtocolList` orders them.
    pub fn protocol_list(&mut self, class: ClassId) -> Result<Vec<ProtocolId>> {
        let mut protocols: Vec<_> = self.runtime[class].added_protocols.iter().rev().copied().collect();
        for name in self.runtime[class].protocols.clone() {
            protocols.extend(self.protocol_named(&name)?);
        }
        Ok(protocols)
    }

    pub fn protocol_named(&mut self, name: &str) -> Result<Option<ProtocolId>> {
        if let Some(&protocol) = self.runtime.protocols_by_name.get(name) {
            return Ok(Some(protocol));
        }
        let definition = match self.symbols.unused_protocols.swap_remove(name) {
            None => from_library(self.library.protocol(name))?,
            own => own,
        };
        definition.map(|definition| self.build_protocol(definition)).transpose()
    }

    /// The name of every protocol, the program's first.
    pub fn protocol_names(&mut self) -> Vec<Name> {
        let own = self.symbols.unused_protocols.keys().chain(self.runtime.protocols_by_name.keys()).cloned();
        own.chain(self.library.protocol_names()).collect::<indexmap::IndexSet<_>>().into_iter().collect()
    }

    /// An empty protocol with its object, not yet known by name.
    pub fn new_protocol(&mut self, name: Name) -> Result<ProtocolId> {
        let class = self.builtin_class("Protocol")?;
        let Owned(object) = self.instantiate(class, 0)?;
        self.memory.make_immortal(object);
        let empty = Protocol { name, object, protocols: Vec::new(), methods: Vec::new(), properties: Vec::new() };
        let protocol = self.runtime.new_protocol(empty);
        self.memory.set_data(object, protocol)?;
        Ok(protocol)
    }

    fn build_protocol(&mut self, definition: ProtocolDefinition) -> Result<ProtocolId> {
        let protocol = self.new_protocol(definition.name.clone())?;
        self.runtime.protocols_by_name.insert(definition.name, protocol);
        self.runtime[protocol].methods = definition.methods;
        for property in definition.properties {
            let is_class_property = property.is_class_property;
            let id = self.new_property(property, None);
            self.runtime[protocol].properties.push(ProtocolProperty { id, is_class_property });
        }
        for name in &definition.protocols {
            let inherited = self.nested(|vm| vm.protocol_named(name))?;
            self.runtime[protocol].protocols.extend(inherited);
        }
        Ok(protocol)
    }
}
