//! Linking: bytecode to threaded code. Names are resolved later, as each instruction first runs.

use std::rc::Rc;

use super::carry::Carried;
use super::code::{Code, OpRef, Role};
use super::handlers;
use super::site::{CallSite, Target};
use crate::bytecode::{Callee, Function, Instr, Kind, LINK_REGISTERS, Label, Reg, Signature, SiteId, verify};
use crate::diagnostics::Span;
use crate::memory::Address;
use crate::runtime::Selector;
use crate::vm::blocks::BlockKind;
use crate::vm::{Result, Vm, fault};

/// Stands in as the caller when Rust calls a function: a call that is never run, then the way out.
pub(super) fn entry_code() -> Code {
    let mut function = Function::new("entry".into(), Span::default(), Signature::new([], Kind::Void));
    function.code = vec![
        Instr::Call { dst: Reg(0), window: Reg(LINK_REGISTERS), argument: Reg(0), site: SiteId(0) },
        Instr::ReturnVoid {},
    ];
    Code::new(Rc::new(function), Role::Glue, Box::default(), |_| handlers::exit)
}

impl Vm {
    pub(in crate::vm) fn link(&mut self, function: Rc<Function>, role: Role) -> Result<Code> {
        verify(&function).map_err(|malformed| fault("internal error: malformed bytecode").note(malformed.0))?;
        self.define_globals(&function.statics, role)?;
        let sites = function.sites.iter().map(|site| {
            let selector = match &site.callee {
                Callee::Message(selector) | Callee::ClassMessage(selector) | Callee::Super { selector, .. } => {
                    self.selector(selector)?
                }
                Callee::Function(_) | Callee::Indirect => Selector::default(),
            };
            Ok(CallSite::new(selector, self.intern(&site.signature)?))
        });
        let sites = sites.collect::<Result<_>>()?;
        let code = Code::new(function, role, sites, handlers::initial);
        self.core.linked.push(code);

        for op in OpRef::all_in(code.ops) {
            let instr = op.instr;
            let link = match instr {
                Instr::Switch { table, .. } => {
                    std::ptr::from_ref(&code.function.tables[table.index()]).expose_provenance() as u64
                }
                Instr::BinaryImm { .. } => handlers::reciprocal(instr).unwrap_or(0),
                _ => instr.target().map_or(0, |label| code.at(label).to_bits()),
            };
            op.link.set(link);
            instr.site().into_iter().for_each(|site| op.set_site(&code.sites[site.index()]));
        }
        Ok(code)
    }

    /// Links an adapter, whose instruction at `call` always goes to `target`.
    pub(in crate::vm) fn link_adapter(
        &mut self,
        function: Rc<Function>,
        call: Label,
        target: Target,
    ) -> Result<Target> {
        let code = self.link(function, Role::Glue)?;
        code.at(call).bind_site(target);
        Ok(code.target())
    }

    /// Resolves the name that `op` uses, and gives it its real handler.
    pub(super) fn resolve(&mut self, op: OpRef) -> Result<()> {
        use Instr::*;
        let (function, role) = (&op.owner.function, op.owner.role);
        let link = match op.instr {
            Constant { constant, offset, .. } => {
                self.constant(&function.constants[constant.index()], role)?.wrapping_add(offset as u64)
            }
            LoadGlobal { access, global, offset, .. } | StoreGlobal { access, global, offset, .. } => {
                let address = Address(self.constant(&function.constants[global.index()], role)?).plus(offset as u64);
                let is_store = matches!(op.instr, StoreGlobal { .. });
                self.memory.global_place(address, access, is_store)?.0.expose_provenance() as u64
            }
            LoadIvar { ivar, offset, .. }
            | StoreIvar { ivar, offset, .. }
            | AddToIvar { ivar, offset, .. }
            | IvarAddress { ivar, offset, .. } => {
                u64::from(self.ivar_offset(&function.ivars[ivar.index()], role)?).wrapping_add(offset as u64)
            }
            NewBlock { block, .. } => self.block_class(&function.blocks[block.index()], BlockKind::Heap)?.0.into(),
            NewStackBlock { block, .. } => {
                self.block_class(&function.blocks[block.index()], BlockKind::Stack)?.0.into()
            }
            NewBox { layout, .. } => self.box_class(&function.boxes[layout.index()])?.0.into(),
            PackArguments { first, .. } => self.variadic_tail(&function.signature, first.into())?.to_bits(),
            _ => return Ok(()),
        };
        op.link.set(link);
        op.handler.set(handlers::select(op.instr, Carried::default()));
        if !matches!(op.instr, NewBlock { .. } | NewStackBlock { .. } | NewBox { .. }) {
            self.note_resolved(op);
        }
        Ok(())
    }

    pub(super) fn note_resolved(&mut self, op: OpRef) {
        if self.settings.is_interactive && op.owner.role == Role::Program {
            self.core.resolved.push(op);
        }
    }

    /// Makes the program resolve its names again, since one has been given a new meaning.
    pub(in crate::vm) fn relink(&mut self) {
        for op in self.core.resolved.drain(..) {
            if handlers::needs_resolving(op.instr) {
                op.handler.set(handlers::initial(op.instr));
                op.link.set(0);
            } else {
                op.empty_site();
            }
        }
        self.forget_lookups();
    }
}

impl OpRef {
    pub(super) fn is_unresolved(self) -> bool {
        handlers::needs_resolving(self.instr) && self.link.get() == 0
    }
}
