//! What has to happen when a scope is left, and the code that does it.
//!
//! Each cleanup points at the one that was innermost before it, so they form a tree, and a scope is
//! a node. A jump runs the cleanups between its own scope and its target's. A few are copied in
//! line. Longer runs and all landing pads are shared: one stub for each cleanup and destination,
//! which goes on to its parent's, so the code stays linear in the size of the function.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::address::Address;
use super::assembler::Pad;
use super::exception::Finally;
use super::generator::Generator;
use crate::bytecode::{Access, Instr, Kind, Label, Reg, Symbol};
use crate::diagnostics::Name;

/// The most cleanups that a jump runs in line.
const INLINE_LIMIT: usize = 12;

#[derive(Clone, Debug)]
pub enum Cleanup {
    Release(Reg),
    /// Registers of which any may be nil, last first.
    ReleaseMany(Vec<Reg>),
    /// The references at these offsets from an address.
    ReleaseMemory(Address, Rc<[u64]>),
    /// A variable-length array of references.
    ReleaseArray {
        address: Reg,
        size: Reg,
    },
    FreeLocals(Reg),
    PopPool(Reg),
    /// A function of one argument.
    Call(Symbol, Reg, Kind),
    /// `[super dealloc]` from this class.
    SuperDealloc(Name),
    /// The `@catch` clauses at this label.
    Catch(Label),
    Finally(Finally),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Scope(usize);

impl Scope {
    pub const ROOT: Self = Self(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Destination {
    Label(Label),
    /// With the value in `Generator::result`.
    Return,
    /// Onward with the exception in `Generator::exception`.
    Unwind,
}

#[derive(Clone, Default)]
struct Entry {
    action: Option<Cleanup>,
    parent: Scope,
    depth: usize,
    /// The registers from here up are free when it runs.
    top: usize,
    /// The nearest scope, this one included, that has work to do when an exception passes.
    unwinding: Scope,
    is_in_try: bool,
    is_in_finally: bool,
}

struct SharedExit {
    label: Label,
    from: Scope,
    to: Scope,
    destination: Destination,
}

pub struct Cleanups {
    entries: Vec<Entry>,
    pub current: Scope,
    /// Whether variables that live in globals are left alone at the end, as in the REPL.
    pub spares_globals: bool,
    exits: FxHashMap<(Scope, Destination), Label>,
    unwritten_exits: Vec<SharedExit>,
}

impl Default for Cleanups {
    fn default() -> Self {
        let (exits, unwritten_exits) = Default::default();
        Self { entries: vec![Entry::default()], current: Scope::ROOT, spares_globals: false, exits, unwritten_exits }
    }
}

impl Cleanups {
    fn entry(&self, scope: Scope) -> &Entry {
        &self.entries[scope.0]
    }

    /// `scope` and those around it, without the root.
    fn outward(&self, scope: Scope) -> impl Iterator<Item = Scope> {
        let scopes = std::iter::successors(Some(scope), |&scope| Some(self.entry(scope).parent));
        scopes.take_while(|&scope| scope != Scope::ROOT)
    }

    /// The current scope and those around it, as far as they lie inside `outer`.
    pub fn inside(&self, outer: Scope) -> impl Iterator<Item = Scope> {
        self.outward(self.current).take_while(move |&scope| scope != outer)
    }

    pub fn encloses(&self, outer: Scope, inner: Scope) -> bool {
        outer == Scope::ROOT || self.outward(inner).take_while(|scope| scope.0 >= outer.0).any(|scope| scope == outer)
    }

    /// Forgets the innermost cleanup without running it.
    pub fn pop(&mut self) {
        self.current = self.entry(self.current).parent;
    }

    pub fn innermost(&self) -> Option<&Cleanup> {
        self.entry(self.current).action.as_ref()
    }

    /// Adds to a `ReleaseMany`.
    pub fn also_release(&mut self, scope: Scope, register: Reg) {
        if let Some(Cleanup::ReleaseMany(registers)) = &mut self.entries[scope.0].action {
            registers.push(register);
        }
    }
}

impl Generator<'_, '_> {
    pub fn push_cleanup(&mut self, action: Cleanup) {
        let cleanups = &mut self.cleanups;
        let (scope, parent) = (Scope(cleanups.entries.len()), cleanups.entry(cleanups.current));
        let skips_exceptions = matches!(action, Cleanup::PopPool(_) | Cleanup::SuperDealloc(_));
        let entry = Entry {
            parent: cleanups.current,
            depth: parent.depth + 1,
            top: self.top,
            unwinding: if skips_exceptions { parent.unwinding } else { scope },
            is_in_try: parent.is_in_try || matches!(action, Cleanup::Catch(_) | Cleanup::Finally(_)),
            is_in_finally: parent.is_in_finally || matches!(action, Cleanup::Finally(_)),
            action: Some(action),
        };
        cleanups.entries.push(entry);
        cleanups.current = scope;
    }

    /// Goes on with all the current cleanups but those of `scopes`.
    pub fn withdraw_cleanups(&mut self, scopes: &[Scope]) {
        let Some(&outermost) = scopes.iter().min_by_key(|scope| scope.0) else { return };
        let kept: Vec<Scope> = self.cleanups.inside(outermost).filter(|scope| !scopes.contains(scope)).collect();
        self.cleanups.current = self.cleanups.entry(outermost).parent;
        for scope in kept.into_iter().rev() {
            if let Some(action) = self.cleanups.entry(scope).action.clone() {
                self.push_cleanup(action);
            }
        }
    }

    pub fn push_memory_mark(&mut self) {
        let dst = self.scratch();
        self.emit(Instr::MarkLocals { dst });
        self.push_cleanup(Cleanup::FreeLocals(dst));
    }

    pub fn push_pool(&mut self) {
        let dst = self.scratch();
        self.emit(Instr::PushPool { dst });
        self.push_cleanup(Cleanup::PopPool(dst));
    }

    /// Runs the cleanups that `generate` pushes when it is done, and frees its registers.
    pub fn scoped<T>(&mut self, generate: impl FnOnce(&mut Self) -> T) -> T {
        let (scope, top) = (self.cleanups.current, self.top);
        let result = generate(self);
        self.close(scope);
        self.top = top;
        result
    }

    /// Runs the cleanups inside `scope` and goes on in it.
    pub fn close(&mut self, scope: Scope) {
        self.run_cleanups_except(scope, None);
        self.cleanups.current = scope;
    }

    /// Runs the cleanups inside `to` ahead of a jump, but for the release of `moved`.
    pub fn run_cleanups_except(&mut self, to: Scope, moved: Option<Reg>) {
        let from = self.cleanups.current;
        while self.cleanups.current != to && self.cleanups.current != Scope::ROOT {
            match self.cleanups.innermost() {
                Some(&Cleanup::Release(register)) if moved == Some(register) => self.cleanups.pop(),
                _ => self.run_innermost(None),
            }
        }
        self.cleanups.current = from;
    }

    pub fn can_leave_inline(&self, to: Scope) -> bool {
        self.cleanups.entry(self.cleanups.current).depth <= self.cleanups.entry(to).depth + INLINE_LIMIT
    }

    pub fn passes_finally(&self) -> bool {
        self.cleanups.entry(self.cleanups.current).is_in_finally
    }

    pub fn will_release(&self, register: Reg, to: Scope) -> bool {
        let mut actions = self.cleanups.inside(to).map(|scope| &self.cleanups.entry(scope).action);
        actions.any(|action| matches!(action, Some(Cleanup::Release(released)) if *released == register))
    }

    /// Goes to `destination`, which lies in the scope `to`.
    pub fn leave(&mut self, to: Scope, destination: Destination) {
        if matches!(destination, Destination::Label(_)) && self.can_leave_inline(to) {
            self.run_cleanups_except(to, None);
            self.arrive(destination);
        } else {
            let exit = self.shared_exit(self.cleanups.current, to, destination);
            self.jump(exit);
        }
    }

    fn arrive(&mut self, destination: Destination) {
        match destination {
            Destination::Label(target) => self.jump(target),
            Destination::Return => self.emit_return(self.result),
            Destination::Unwind => self.emit(Instr::Rethrow { src: self.exception }),
        }
    }

    /// The landing pad for `instr`, if it can throw and there is anything to do about it.
    pub fn pad_for(&mut self, instr: Instr) -> Option<Pad> {
        use Instr::*;
        let &Entry { unwinding, is_in_try, .. } = self.cleanups.entry(self.cleanups.current);
        let can_throw = match instr {
            Call { .. } | CallPointer { .. } | CallBlock { .. } | Send { .. } => true,
            Throw { .. } | Rethrow { .. } | ForInStart { .. } | ForInNext { .. } | NewCollection { .. } => true,
            // Only a `-dealloc` that throws: worth catching, but not a pad after every variable.
            Release { .. } | Assign { .. } | PopPool { .. } => is_in_try,
            Store { access, .. }
            | StoreIndexed { access, .. }
            | StoreGlobal { access, .. }
            | StoreIvar { access, .. } => is_in_try && matches!(access, Access::Strong | Access::Owned),
            _ => false,
        };
        (can_throw && unwinding != Scope::ROOT)
            .then(|| Pad { label: self.shared_exit(unwinding, Scope::ROOT, Destination::Unwind), catches: is_in_try })
    }

    /// The label of code that runs the cleanups from `from` to `to` and goes to `destination`.
    pub fn shared_exit(&mut self, from: Scope, to: Scope, destination: Destination) -> Label {
        let from = if destination == Destination::Unwind { self.cleanups.entry(from).unwinding } else { from };
        *self.cleanups.exits.entry((from, destination)).or_insert_with(|| {
            let label = self.assembler.new_label();
            self.cleanups.unwritten_exits.push(SharedExit { label, from, to, destination });
            label
        })
    }

    pub fn emit_shared_exits(&mut self) {
        while let Some(SharedExit { label, from, to, destination }) = self.cleanups.unwritten_exits.pop() {
            self.bind(label);
            self.cleanups.current = from;
            if from == to || from == Scope::ROOT {
                self.arrive(destination);
                continue;
            }
            self.top = self.cleanups.entry(from).top;
            self.run_innermost(Some(destination));
            let rest = self.shared_exit(self.cleanups.current, to, destination);
            self.jump(rest);
        }
    }

    /// `destination` is given if a value is on its way there, which a `@finally` must keep.
    fn run_innermost(&mut self, destination: Option<Destination>) {
        let Some(action) = self.cleanups.innermost().cloned() else { return };
        self.cleanups.pop();
        self.with_scratch(|this| match action {
            Cleanup::Release(src) => this.emit(Instr::Release { src }),
            Cleanup::ReleaseMany(registers) => {
                registers.into_iter().rev().for_each(|src| this.emit(Instr::Release { src }))
            }
            Cleanup::ReleaseMemory(address, offsets) => this.release_memory(address, &offsets),
            Cleanup::ReleaseArray { address, size } => this.release_array(address, size),
            Cleanup::FreeLocals(mark) => this.emit(Instr::FreeLocals { mark }),
            Cleanup::PopPool(mark) => this.emit(Instr::PopPool { mark }),
            Cleanup::Call(function, argument, kind) => this.call_procedure(&function, argument, kind),
            Cleanup::SuperDealloc(class) => this.send_super_dealloc(class),
            Cleanup::Catch(clauses) if destination == Some(Destination::Unwind) => this.jump(clauses),
            Cleanup::Catch(_) => {}
            Cleanup::Finally(finally) => this.detour(finally, destination),
        });
    }
}
