//! Whatever a function pointer can point at, and how a site of given types calls it.

use std::rc::Rc;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::assembler::Assembler;
use super::dispatch::{Code, Finish, Role, Target};
use super::dispatcher::Dispatcher;
use super::faults::{from_library, library_bug};
use super::{Native, Result, Vm, adapter, fault};
use crate::bytecode::{Body, Callee, Function, Instr, Ownership, Reg, Signature};
use crate::diagnostics::Name;
use crate::memory::{Address, Region};

/// Leaves an adapter room for both sets of arguments among its registers.
const MAX_SLOTS: usize = 30_000;

/// An interned signature, with the number of registers that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SignatureId {
    index: u32,
    pub parameter_slots: u16,
    pub result_slots: u16,
}

impl SignatureId {
    pub(super) fn index(self) -> usize {
        self.index as usize
    }

    /// The size of the frame for a call of these types to a function of this many `registers`.
    pub(super) fn room(self, registers: u16) -> u16 {
        registers.max(self.parameter_slots).max(self.result_slots)
    }

    pub(super) fn to_bits(self) -> u64 {
        u64::from(self.index) << 32 | u64::from(self.parameter_slots) << 16 | u64::from(self.result_slots)
    }

    pub(super) fn from_bits(bits: u64) -> Self {
        Self { index: (bits >> 32) as u32, parameter_slots: (bits >> 16) as u16, result_slots: bits as u16 }
    }
}

#[derive(Clone)]
pub(super) enum Routine {
    Compiled(Rc<Function>, Role),
    Linked(Code),
    /// A library function that has not been needed yet.
    Unfetched(Name),
    Native(&'static Native, Rc<Signature>),
    /// Takes any arguments, and decides by the first two where they go.
    Dispatcher(Dispatcher),
}

/// Rust code that takes its arguments from a window and leaves its result there.
pub type Closure = Rc<dyn Fn(&mut Vm, &mut [u64]) -> Result<()>>;

/// Likewise, for calls of any types: it is told those of the site.
type SiteClosure = dyn Fn(&mut Vm, SignatureId, &mut [u64]) -> Result<()>;

#[derive(Default)]
pub(super) struct Routines {
    closures: Vec<Rc<SiteClosure>>,
    all: Vec<Routine>,
    signatures: IndexSet<Rc<Signature>, FxBuildHasher>,
    targets: FxHashMap<(Address, SignatureId), Target>,
}

impl Routines {
    pub fn signature_at(&self, index: usize) -> Option<&Signature> {
        self.signatures.get_index(index).map(Rc::as_ref)
    }
}

impl Vm {
    pub fn intern(&mut self, signature: &Signature) -> Result<SignatureId> {
        let (parameters, result) = (signature.parameter_slots(), signature.result.slots());
        if parameters.max(result) > MAX_SLOTS {
            return Err(fault(format!("signature mismatch: a call is past the limit of {} bytes", MAX_SLOTS * 8)));
        }
        let signatures = &mut self.routines.signatures;
        let index = signatures.get_index_of(signature);
        let index = index.unwrap_or_else(|| signatures.insert_full(Rc::new(signature.clone())).0);
        Ok(SignatureId { index: index as u32, parameter_slots: parameters as u16, result_slots: result as u16 })
    }

    pub fn signature(&self, id: SignatureId) -> Rc<Signature> {
        self.routines.signatures[id.index()].clone()
    }

    pub(super) fn new_routine(&mut self, routine: Routine) -> Result<Address> {
        let address = self.memory.allocate_handle(Region::Function, self.routines.all.len())?;
        self.routines.all.push(routine);
        Ok(address)
    }

    pub(super) fn new_function(&mut self, function: Rc<Function>) -> Result<Address> {
        let role = if self.library.contains(function.span) { Role::Library } else { Role::Program };
        self.new_routine(Routine::Compiled(function, role))
    }

    /// Binds the library's declaration of `name` to its body in Rust.
    pub(super) fn native_routine(&self, name: &str, mut signature: Signature) -> Result<Routine> {
        let native = self.builtins.native(name).ok_or_else(|| library_bug(format!("`{name}` has no body")))?;
        if !native.suits(&signature) {
            return Err(library_bug(format!("the body of `{name}` does not have its declared types")));
        }
        if signature.ownership != Ownership::Retained {
            signature.ownership = if native.shape.returns_owned { Ownership::Owned } else { Ownership::Unowned };
        }
        Ok(Routine::Native(native, Rc::new(signature)))
    }

    /// The routine at `address`, fetched and linked.
    pub(super) fn routine(&mut self, address: Address) -> Result<Routine> {
        let index = self.memory.handle_index(address, Region::Function).ok_or_else(|| self.not_a_function(address))?;
        loop {
            self.routines.all[index] = match self.routines.all[index].clone() {
                Routine::Unfetched(name) => self.fetch_function(&name)?,
                Routine::Compiled(function, role) => Routine::Linked(self.link(function, role)?),
                ready => return Ok(ready),
            };
        }
    }

    fn fetch_function(&mut self, name: &str) -> Result<Routine> {
        if let Some(dispatcher) = Dispatcher::named(name) {
            return Ok(Routine::Dispatcher(dispatcher));
        }
        match from_library(self.library.function(name))? {
            Some(Body::Compiled(function)) => Ok(Routine::Compiled(function, Role::Library)),
            Some(Body::Native(signature)) => self.native_routine(name, signature),
            _ => Err(library_bug(format!("there is no function `{name}`"))),
        }
    }

    /// The compiled types of the function at `address`; `None` for `objc_msgSend` and its kin.
    pub fn signature_of(&mut self, address: Address) -> Result<Option<Signature>> {
        Ok(match self.routine(address)? {
            Routine::Linked(code) => Some(code.function.signature.clone()),
            Routine::Native(_, signature) => Some(Signature::clone(&signature)),
            _ => None,
        })
    }

    /// `None` for a native.
    pub fn bytecode_of(&mut self, address: Address) -> Result<Option<Rc<Function>>> {
        Ok(if let Routine::Linked(code) = self.routine(address)? { Some(code.function.clone()) } else { None })
    }

    /// A function pointer that runs `body`; see `SiteClosure`.
    pub fn closure_imp(
        &mut self,
        body: impl Fn(&mut Vm, SignatureId, &mut [u64]) -> Result<()> + 'static,
    ) -> Result<Address> {
        let index = self.routines.closures.len() as u32;
        self.routines.closures.push(Rc::new(body));
        self.new_routine(Routine::Dispatcher(Dispatcher::Closure(index)))
    }

    /// A function with the name and types of `model` that runs `closure`.
    pub fn closure_function(&mut self, model: &Function, closure: Closure) -> Result<Rc<Function>> {
        let address = self.closure_imp(move |vm, _, window| closure(vm, window))?;
        let slots = model.signature.parameter_slots();
        let mut code = Assembler::new(model.name.clone(), model.signature.clone());
        let callee = code.registers(1);
        let dst = code.registers(model.signature.result.slots());
        let window = code.window(slots);
        code.copy(window, Reg(0), slots);
        code.emit(Instr::Immediate { dst: callee, bits: address.0 });
        let site = code.site(Callee::Indirect, model.signature.clone());
        code.emit(Instr::CallPointer { dst, window, argument: window, callee, site });
        code.ret(dst);
        Ok(code.finish())
    }

    pub(super) fn call_closure(&mut self, index: u32, site: SignatureId, window: &mut [u64]) -> Result<()> {
        self.routines.closures[index as usize].clone()(self, site, window)
    }

    /// The name of the function at `address`, as a backtrace would show it.
    pub fn function_name(&self, address: Address) -> Option<Name> {
        Some(match &self.routines.all[self.memory.handle_index(address, Region::Function)?] {
            Routine::Compiled(function, _) => function.name.clone(),
            Routine::Linked(code) => code.function.name.clone(),
            Routine::Unfetched(name) => name.clone(),
            Routine::Native(native, _) => Name::new_static(native.name),
            Routine::Dispatcher(dispatcher) => Name::new_static(dispatcher.name()),
        })
    }

    /// How a site of the types `site` calls the function at `address`.
    pub(super) fn target(&mut self, address: Address, site: SignatureId) -> Result<Target> {
        if let Some(&target) = self.routines.targets.get(&(address, site)) {
            return Ok(target);
        }
        let caller = self.signature(site);
        let target = match self.routine(address)? {
            Routine::Linked(code) => {
                let callee = &code.function.signature;
                let fits = adapter::fits(&caller, callee) && adapter::result_fits(&caller, callee);
                if fits { code.target() } else { self.adapt(&caller, callee, code.target(), &code.function.name)? }
            }
            Routine::Native(native, callee) => match Finish::between(&caller, &callee) {
                Some(finish) if adapter::fits(&caller, &callee) => Target::Native(finish, native),
                _ => self.adapt(&caller, &callee, Target::Native(Finish::plain(&callee), native), native.name)?,
            },
            Routine::Dispatcher(dispatcher) => Target::Dispatch(dispatcher),
            Routine::Compiled(..) | Routine::Unfetched(_) => return Err(self.not_a_function(address)),
        };
        self.routines.targets.insert((address, site), target);
        Ok(target)
    }
}
