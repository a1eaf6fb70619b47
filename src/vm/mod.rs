//! The virtual machine: it loads modules, runs bytecode and sends messages.
//!
//! | To see | Read |
//! |---|---|
//! | instructions run, and inline caches | `dispatch` |
//! | a message find its method | `lookup`, then `resolution`, `forwarding` and `synthesis` |
//! | a call whose types differ from the callee's | `adapter` |
//! | Rust call the program, and be called | `calls`, `native` |
//! | objects live and die | `lifetime`, `pools`, `death`, `plain_classes` |
//! | a module become classes and functions | `loader`, then `classes`, `protocols`, `constants` and `routine` |
//! | threads take turns, and a run be stopped | `scheduler`, `jobs` |

mod accessors;
mod adapter;
mod arguments;
mod assembler;
mod blocks;
mod calls;
mod classes;
mod constants;
mod death;
mod dispatch;
mod dispatcher;
mod enumeration;
mod enumerators;
mod exceptions;
mod faults;
mod forwarding;
mod hooks;
mod initialize;
mod jobs;
mod lifetime;
mod literals;
mod loader;
mod lookup;
mod native;
mod plain_classes;
mod pools;
mod protocols;
mod redefinition;
mod resolution;
mod routine;
mod scheduler;
mod side_storage;
mod synthesis;
mod trace;
mod unrecognized;
mod unwind;
mod value;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use arguments::VaList;
pub use calls::{IntoSelector, Prepared, Window};
pub use dispatch::{Effect, Quick, QuickMethod};
pub use exceptions::{INVALID_ARGUMENT, OUT_OF_RANGE};
pub use hooks::Hook;
pub use literals::Literal;
pub use native::{Native, NativeFunction};
pub use plain_classes::Frequent;
pub use resolution::Asker;
pub use routine::{Closure, SignatureId};
pub use scheduler::ThreadId;
pub use trace::Tracer;
pub use unwind::{Cause, Result, Unwind, fault};
pub use value::{Arguments, Cmd, Owned, Value};

use crate::bytecode::LibrarySource;
use crate::host::Host;
use crate::memory::{Id, Memory, Singletons};
use crate::runtime::Runtime;

/// The few things that the VM needs from the built-ins above it.
pub trait Builtins {
    /// The Rust body of `strlen` or `-[NSString length]`.
    fn native(&self, name: &str) -> Option<&'static Native>;
    /// The common case of such a method, if a send can do it in line. It may be one for such `arguments`.
    fn quick_method(&self, name: &str, arguments: [u64; 2]) -> Option<&'static QuickMethod>;
    /// Whether a function changes nothing and runs none of the program's code, even if it fails.
    fn only_reads(&self, native: &Native) -> bool;
    /// The object of a string literal. The VM makes it immortal.
    fn constant_string(&self, vm: &mut Vm, units: &[u16]) -> Result<Id>;
    fn new_string(&self, vm: &mut Vm, text: &str) -> Result<Owned>;
    /// None of `objects` is nil.
    fn new_collection(&self, vm: &mut Vm, literal: Literal, objects: &[Id]) -> Result<Owned>;
    fn text(&self, vm: &mut Vm, string: Id) -> Result<String>;
    /// Wraps a message in an `NSInvocation` of `method_signature` and sends `-forwardInvocation:`.
    /// `window` holds the arguments as `site` describes them, and receives the result likewise.
    fn forward_invocation(
        &self,
        vm: &mut Vm,
        method_signature: Id,
        site: SignatureId,
        window: &mut [u64],
    ) -> Result<()>;
}

#[derive(Clone, Debug)]
pub struct Settings {
    pub synthesis: bool,
    pub max_memory: u64,
    /// Whether a category that is loaded again replaces its earlier form, as in the REPL.
    pub is_interactive: bool,
    /// For each piece of work: a program, a REPL entry, an embedder's call.
    pub timeout: Option<Duration>,
    /// The program's `argv`.
    pub arguments: Vec<String>,
    /// Set it from any thread to stop the running code.
    pub interrupt: Arc<AtomicBool>,
}

pub struct Vm {
    pub memory: Memory,
    pub runtime: Runtime,
    pub host: Box<dyn Host>,
    pub settings: Settings,
    pub library: Box<dyn LibrarySource>,
    builtins: &'static dyn Builtins,
    /// The running thread. The others are in `scheduler`.
    thread: dispatch::Thread,
    scheduler: scheduler::Scheduler,
    job: jobs::Job,
    core: dispatch::Core,
    routines: routine::Routines,
    symbols: constants::Symbols,
    lookups: lookup::Lookups,
    initializing: initialize::Initializing,
    host_calls: calls::HostCalls,
    tracer: Option<Tracer>,
    states: Singletons,
}

impl Vm {
    /// Boxed, since waiting threads hold its address.
    pub fn new(
        settings: Settings,
        host: Box<dyn Host>,
        library: Box<dyn LibrarySource>,
        builtins: &'static dyn Builtins,
    ) -> Box<Self> {
        let core = dispatch::Core::new();
        Box::new(Self {
            memory: Memory::new(settings.max_memory),
            runtime: Runtime::default(),
            host,
            settings,
            library,
            builtins,
            thread: core.new_thread(ThreadId::MAIN),
            scheduler: scheduler::Scheduler::default(),
            job: jobs::Job::default(),
            core,
            routines: routine::Routines::default(),
            symbols: constants::Symbols::default(),
            lookups: lookup::Lookups::default(),
            initializing: initialize::Initializing::default(),
            host_calls: calls::HostCalls::default(),
            tracer: None,
            states: Singletons::default(),
        })
    }

    /// This VM's one `T`: where built-ins keep what C would keep in a global.
    #[inline(always)]
    pub fn state<T: Default + 'static>(&mut self) -> &mut T {
        self.states.get()
    }

    /// Like `state`, if finding it takes no call.
    #[inline(always)]
    pub fn recent_state<T: 'static>(&self) -> Option<&T> {
        self.states.recent()
    }
}
