//! Inline caches.
//!
//! A call instruction starts with the `miss` handler. That finds the callee, stores it in the site
//! under a key (the receiver's class, or the function's address) and gives the instruction a handler
//! for just that kind of callee. A site that meets several keys gets a small table of them. When a
//! method changes, the sites of its selector are emptied, so a hit checks nothing but the key.

use std::cell::{Cell, RefCell};

use super::code::{Code, OpRef, Role};
use super::cursor::{Cursor, HandlerFn};
use super::handlers::calls::{self, Entrances};
use super::handlers::form::Form;
use super::handlers::quick::{QuickMethod, arguments_at};
use super::handlers::shortcuts::Shortcut;
use crate::bytecode::{Callee, Instr, Kind, Ownership, Signature};
use crate::memory::{Address, ClassId, Id};
use crate::runtime::Selector;
use crate::vm::dispatcher::Dispatcher;
use crate::vm::{Native, Result, SignatureId, Vm, adapter};

const MAX_TABLE: usize = 256;

/// A callee, ready for one signature. It is two words; with a one-byte tag, a copy would stall on its odd pieces.
#[derive(Clone, Copy)]
#[repr(u32)]
pub enum Target {
    Compiled { registers: u16, entry: OpRef },
    Native(Finish, &'static Native),
    Dispatch(Dispatcher),
}

impl Target {
    pub const FORWARD: Self = Self::Dispatch(Dispatcher::Forward);
}

/// What to do with a native's result.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    Discard,
    Word,
    Retain,
    Wide,
}

impl Finish {
    /// For a site that expects exactly what `callee` returns.
    pub fn plain(callee: &Signature) -> Self {
        match callee.result.slots() {
            0 => Self::Discard,
            1 => Self::Word,
            _ => Self::Wide,
        }
    }

    /// `None` if it takes an adapter.
    pub fn between(site: &Signature, callee: &Signature) -> Option<Self> {
        match (site.ownership == Ownership::Owned, callee.ownership == Ownership::Owned) {
            (_, false) if site.result == Kind::Void => Some(Self::Discard),
            _ if !adapter::result_kind_fits(site, callee) => None,
            (false, true) => None,
            (true, false) => Some(Self::Retain),
            _ => Some(Self::plain(callee)),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Cached {
    pub key: u64,
    pub entrances: Entrances,
    pub target: Target,
    /// For an accessor that runs without a frame, its ivar's offset or its side slot.
    pub field: u32,
    pub habit: Habit,
}

impl Cached {
    /// Whether the same code serves both.
    pub fn is_like(&self, other: &Self) -> bool {
        let function = |cached: &Self| match (cached.habit, cached.target) {
            (Habit::Call, Target::Compiled { entry, .. }) => Some(entry.owner),
            _ => None,
        };
        (self.habit, self.field, function(self)) == (other.habit, other.field, function(other))
    }
}

/// How a send gets its work done.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Habit {
    Call,
    Accessor(Shortcut),
    /// The method's code follows the send.
    Inlined,
    Quick(&'static QuickMethod),
    /// A native function that only reads.
    Reading,
}

/// An entry of a site, to be read before anything runs that could change the site.
#[derive(Clone, Copy)]
pub(super) struct CachedRef(*const Cached);

impl CachedRef {
    #[inline(always)]
    pub fn get(self) -> Cached {
        // SAFETY: as above.
        unsafe { self.0.read() }
    }
}

const EMPTY: Cached =
    Cached { key: u64::MAX, entrances: Entrances::NONE, target: Target::FORWARD, field: 0, habit: Habit::Call };
/// The key of an adapter's call, which has one target for good.
const BOUND: u64 = u64::MAX - 1;

pub(super) struct CallSite {
    current: Cell<Cached>,
    pub selector: Selector,
    pub signature: SignatureId,
    /// Empty, or a power of two long.
    table: RefCell<Box<[Cached]>>,
    /// Whether its entries need different handlers.
    is_mixed: Cell<bool>,
}

#[inline(always)]
fn table_index(key: u64, length: usize) -> usize {
    // Classes are numbered in steps of two, those of blocks in steps of one, and an address differs in its top bits.
    (key ^ key >> 1 ^ key >> 38) as usize & length.wrapping_sub(1)
}

impl CallSite {
    pub fn new(selector: Selector, signature: SignatureId) -> Self {
        Self { current: Cell::new(EMPTY), selector, signature, table: RefCell::default(), is_mixed: Cell::new(false) }
    }

    #[inline(always)]
    pub fn current(&self) -> CachedRef {
        CachedRef(self.current.as_ptr())
    }

    #[inline(always)]
    pub fn find(&self, key: u64) -> Option<CachedRef> {
        // SAFETY: the table changes only in `remember` and `empty_site`, and handlers call neither while they use this.
        let table = unsafe { &*self.table.as_ptr() };
        table.get(table_index(key, table.len())).filter(|cached| cached.key == key).map(|cached| CachedRef(cached))
    }

    /// Every callee that it holds.
    pub fn callees(&self) -> Vec<Cached> {
        let table = self.table.borrow();
        let all = if table.is_empty() { &[self.current.get()][..] } else { &table };
        all.iter().filter(|cached| cached.key != EMPTY.key).copied().collect()
    }

    /// Makes its calls of `callee` begin at `entry`.
    pub fn redirect(&self, callee: Code, entry: OpRef) {
        let redirected = |cached: Cached| match cached.target {
            Target::Compiled { entry: old, registers } if old.owner == callee => {
                Cached { target: Target::Compiled { entry, registers }, ..cached }
            }
            _ => cached,
        };
        self.current.update(redirected);
        self.table.borrow_mut().iter_mut().for_each(|cached| *cached = redirected(*cached));
    }

    pub fn bound_target(&self) -> Option<Target> {
        Some(self.current.get()).filter(|cached| cached.key == BOUND).map(|cached| cached.target)
    }

    /// Returns the handler that suits what the site now holds.
    fn remember(&self, cached: Cached, form: Form) -> HandlerFn {
        let previous = self.current.replace(cached);
        let mut table = self.table.borrow_mut();
        if table.is_empty() && [EMPTY.key, cached.key].contains(&previous.key) {
            return cached.entrances.alone;
        }
        self.is_mixed.set(self.is_mixed.get() || !previous.entrances.is_like(cached.entrances));
        let is_taken = |table: &[Cached]| {
            table
                .get(table_index(cached.key, table.len()))
                .is_none_or(|there| ![EMPTY.key, cached.key].contains(&there.key))
        };
        while is_taken(&table) && table.len() < MAX_TABLE {
            let mut larger = vec![EMPTY; (2 * table.len()).max(8)];
            for &entry in table.iter().chain([&previous]).filter(|entry| entry.key != EMPTY.key) {
                let index = table_index(entry.key, larger.len());
                larger[index] = entry;
            }
            *table = larger.into();
        }
        let index = table_index(cached.key, table.len());
        table[index] = cached;
        if self.is_mixed.get() { calls::select_polymorphic(form) } else { cached.entrances.among_its_like }
    }
}

impl OpRef {
    /// Only for a call instruction.
    #[inline(always)]
    pub(super) fn site<'a>(self) -> &'a CallSite {
        // SAFETY: linking puts the address of every call's site there.
        unsafe { &*std::ptr::with_exposed_provenance(self.link.get() as usize) }
    }

    /// `site` must last as long as the instruction.
    pub(super) fn set_site(self, site: &CallSite) {
        self.link.set(std::ptr::from_ref(site).expose_provenance() as u64);
    }

    pub(super) fn callee(&self) -> &Callee {
        self.instr.site().map_or(&Callee::Indirect, |site| &self.owner.function.sites[site.index()].callee)
    }

    /// Whether the code of `target` follows this send.
    fn has_inlined(self, target: Target) -> bool {
        let (Instr::SkipInlined { call, .. }, Target::Compiled { entry, .. }) = (self.following().instr, target) else {
            return false;
        };
        let (inlined, found) = (&self.owner.function.inlined[call.index()], &entry.owner);
        found.role == Role::Program
            && inlined.definition == found.function.span
            && inlined.function == found.function.name
    }

    /// Only for a call instruction.
    pub fn empty_site(self) {
        self.site().current.set(EMPTY);
        self.site().table.take();
        self.site().is_mixed.set(false);
        self.handler.set(calls::miss);
    }

    /// Makes a call go to `target` whatever its callee operand says.
    pub(super) fn bind_site(self, target: Target) {
        let entrances = calls::select(Form::Direct, target);
        self.site().current.set(Cached { key: BOUND, entrances, target, ..EMPTY });
        self.handler.set(entrances.alone);
    }
}

impl Vm {
    /// Finds the callee of the call at `at`, whose receiver is not nil, and caches it.
    pub(super) fn fill_site(&mut self, at: Cursor) -> Result<Target> {
        let (op, site, form) = (at.op, at.op.site(), Form::of(at.op));
        let (key, function) = match (op.instr, op.callee()) {
            (_, Callee::Function(symbol)) => (0, Some(self.function_address(symbol)?)),
            (Instr::CallPointer { callee, .. }, _) => (at.get(callee), Some(Address(at.get(callee)))),
            (Instr::CallBlock { block, .. }, _) => {
                self.block_function(at.object(block)).map(|invoke| (invoke.0, Some(invoke)))?
            }
            (Instr::Send { receiver, .. }, Callee::Super { class, is_class_method, .. }) => {
                self.receiver_class(at.object(receiver), site.selector)?;
                let class = self.linked_class(class, op.owner.role)?;
                let class = if *is_class_method { self.runtime[class].partner } else { class };
                let above = self.runtime[class].superclass;
                let imp = above.map(|above| self.imp_for_send(at.object(receiver), above, site.selector));
                (0, imp.transpose()?.flatten())
            }
            (Instr::Send { receiver, .. }, _) => {
                let (key, class) =
                    (self.memory.shape(at.object(receiver)), self.receiver_class(at.object(receiver), site.selector)?);
                (key.into(), self.imp_for_send(at.object(receiver), class, site.selector)?)
            }
            _ => (0, None),
        };
        let target = function.map_or(Ok(Target::FORWARD), |function| self.target(function, site.signature))?;
        let target = if op.is_hot() { self.heated(target, (form == Form::Send).then_some(key as u32)) } else { target };
        let mut cached = Cached { key, entrances: calls::select(form, target), target, ..EMPTY };

        if matches!(form, Form::Send | Form::Super) {
            if !self.may_cache() || self.tracer.is_some() && op.owner.role == Role::Program {
                return Ok(target);
            }
            if let (Form::Send, Some(imp)) = (form, function)
                && let Some((shortcut, field)) = self.shortcut(imp, site.signature)?
            {
                let habit = Habit::Accessor(shortcut);
                cached = Cached { entrances: shortcut.entrances(), field, habit, ..cached };
            } else if op.has_inlined(target) {
                (cached.entrances, cached.habit) = (calls::select_inlined(form), Habit::Inlined);
            } else if let Target::Native(finish, native) = target
                && let Some(quick) = self.builtins.quick_method(native.name, arguments_at(at))
                && let Some(entrances) = quick.entrances(form, finish)
            {
                (cached.entrances, cached.habit) = (entrances, Habit::Quick(quick));
            }
            if site.current.get().key == EMPTY.key {
                self.lookups.by_selector.entry(site.selector).or_default().filled_sites.push(op);
            }
        } else if form == Form::Direct {
            if matches!(target, Target::Native(Finish::Word, native) if self.builtins.only_reads(native)) {
                cached.habit = Habit::Reading;
            }
            self.note_resolved(op);
        }
        op.handler.set(site.remember(cached, form));
        Ok(target)
    }

    fn imp_for_send(&mut self, receiver: Id, start: ClassId, selector: Selector) -> Result<Option<Address>> {
        if self.tracer.is_some() {
            // So that what `+initialize` sends is not told in the middle of this message.
            self.initialize(start)?;
            self.trace_send(receiver, Some(start), selector)?;
        }
        self.imp_from(start, selector)
    }
}
