//! Where each variable lives, and its birth and death.
//!
//! A variable is in registers unless its address is taken or it is large (then in memory), a block
//! shares it (in a box), or it is a top-level variable that functions use (in a global).

use super::address::{Address, Base};
use super::aggregate::REGISTER_LIMIT;
use super::assign::Before;
use super::block::strong_fields;
use super::cleanup::Cleanup;
use super::generator::{Generator, slots};
use super::ownership::{Want, peel};
use super::place::{Location, Spot};
use super::term::Term;
use super::usage::spilled_value;
use crate::bytecode::{BOX_VALUE_OFFSET, BoxId, Constant, Instr, Kind, Layout, Reg};
use crate::diagnostics::Diagnostic;
use crate::sema::tree::{Element, Expr, ExprKind, Holding, Local, Node, Place, PlaceKind, Stmt, StmtKind};

#[derive(Clone, Copy, Debug)]
pub enum Storage {
    Registers(Reg),
    /// At the address in this register.
    Memory(Reg),
    /// In the box in this register.
    Boxed(Reg),
    /// At this offset in the running block.
    Captured(i32),
}

impl Generator<'_, '_> {
    pub fn is_boxed(&self, local: &Local) -> bool {
        local.is_shared && self.usage.facts(local).is_captured
    }

    pub fn lives_in_memory(&self, local: &Local) -> bool {
        let is_misaligned = local.repr.strong_offsets().iter().any(|offset| offset % 8 != 0);
        (self.usage.facts(local).is_addressed || local.repr.size() > REGISTER_LIMIT || is_misaligned)
            && !self.is_boxed(local)
            && self.usage.global_of(local).is_none()
    }

    /// Whether `node` makes memory that has to be freed when the function returns.
    pub fn needs_memory(&self, node: Node) -> bool {
        node.contains(&mut |node| match node {
            Node::Stmt(stmt) => declared_by(stmt).any(|local| self.lives_in_memory(local)),
            Node::Expr(expr) => {
                matches!(expr.kind, ExprKind::Alloca(_))
                    || spilled_value(expr).is_some()
                    || self.usage.is_stack_block(expr)
            }
            Node::Place(_) => false,
        })
    }

    /// Whether only this function's own assignments can change `place`.
    pub fn is_private(&self, place: &Place) -> bool {
        match &place.root().kind {
            PlaceKind::Local(local) => {
                matches!(self.variables.get(local), Some(Storage::Registers(_) | Storage::Captured(_)))
            }
            kind => matches!(kind, PlaceKind::Temporary(_)),
        }
    }

    /// The register of the variable that `expr` reads, if nothing ever changes it or lets its object die.
    pub fn unchanging(&self, expr: &Expr) -> Option<Reg> {
        self.holder_of(expr).and_then(|(register, is_assigned)| (!is_assigned).then_some(register))
    }

    /// The register of the variable that `expr` reads, if it keeps its object alive, and whether it is ever assigned.
    fn holder_of(&self, expr: &Expr) -> Option<(Reg, bool)> {
        let place = Term::from(expr).as_expr()?.as_place()?;
        let is_steady = !self.is_managed(&expr.repr) || place.holding == Holding::Strong && place.repr == expr.repr;
        let is_assigned = self.usage.facts(place.root().as_local()?).is_assigned;
        Some((self.register_of(place).filter(|_| is_steady && place.holding != Holding::Weak)?, is_assigned))
    }

    pub fn spot_of(&mut self, local: &Local) -> Spot<'static> {
        Spot::Memory(match (self.variables.get(local), self.usage.global_of(local)) {
            (Some(&Storage::Registers(first)), _) => return Spot::Whole(first),
            (Some(&Storage::Memory(address)), _) => address.into(),
            (Some(&Storage::Boxed(shared)), _) => {
                Address { base: Base::Pointer(shared), offset: BOX_VALUE_OFFSET as i32 }
            }
            (Some(&Storage::Captured(offset)), _) => Address { base: Base::Pointer(Reg(0)), offset },
            (None, Some(symbol)) => Base::Global(self.constant_id(&Constant::Global(symbol.clone()))).into(),
            (None, None) => {
                self.error(Diagnostic::error(self.span, format!("`{}` cannot be used here", local.name)));
                return Spot::Whole(self.result);
            }
        })
    }

    pub fn location_of<'l>(&mut self, local: &'l Local) -> Location<'l> {
        let holding = if local.repr.is_aggregate() { Holding::Plain } else { local.holding };
        Location { spot: self.spot_of(local), repr: &local.repr, holding, bits: None }
    }

    /// Makes memory for the variables that `stmt` declares, ahead of a loop or a jump.
    pub fn allocate_early(&mut self, stmt: &Stmt) {
        for local in declared_by(stmt) {
            if self.lives_in_memory(local) {
                self.allocate(local);
            }
        }
    }

    /// Finds a home for a variable, and says what it holds.
    fn allocate(&mut self, local: &Local) -> Before {
        if self.usage.global_of(local).is_some() || matches!(self.variables.get(local), Some(Storage::Memory(_))) {
            return Before::Anything;
        }
        let storage = if self.is_boxed(local) {
            let (dst, layout) = (self.scratch(), BoxId(self.function.boxes.len() as u32));
            let size = self.byte_count(local.repr.size() + u64::from(BOX_VALUE_OFFSET));
            let strong = strong_fields(local, BOX_VALUE_OFFSET, local.holding == Holding::Strong);
            self.function.boxes.push(Layout { size, strong });
            self.emit(Instr::NewBox { dst, layout });
            self.push_cleanup(Cleanup::Release(dst));
            Storage::Boxed(dst)
        } else if self.lives_in_memory(local) {
            Storage::Memory(self.at(local.span, |this| this.new_memory(local.repr.size())))
        } else {
            Storage::Registers(self.reserve(slots(&local.repr)))
        };
        self.variables.insert(local.clone(), storage);
        if matches!(storage, Storage::Registers(_)) { Before::Anything } else { Before::Zeros }
    }

    /// Whether `local` keeps its first value, in registers, and holds it in the ordinary way.
    fn is_fixed(&self, local: &Local) -> bool {
        !self.usage.facts(local).is_assigned
            && !local.is_shared
            && matches!(local.holding, Holding::Plain | Holding::Strong)
            && self.usage.global_of(local).is_none()
            && !self.lives_in_memory(local)
    }

    /// If `stmt` declares a copy of a variable and neither changes in `rest`, its scope, lets the two share a register.
    pub fn try_declare_alias<'e>(&mut self, stmt: &Stmt, rest: impl IntoIterator<Item = Node<'e>>) -> bool {
        let StmtKind::Declare(local, Some(value)) = &stmt.kind else { return false };
        let Some((original, is_assigned)) = self.holder_of(value).filter(|_| self.is_fixed(local)) else {
            return false;
        };
        let may_differ = is_assigned && (self.usage.is_unstructured(self.source) || self.may_overwrite(original, rest));
        if !may_differ {
            self.variables.insert(local.clone(), Storage::Registers(original));
        }
        !may_differ
    }

    pub fn declare(&mut self, local: &Local, initializer: Option<&Expr>) {
        let facts = self.usage.facts(local);
        let mut before = self.allocate(local);
        let location = self.location_of(local);
        if before == Before::Anything && (initializer.is_none() || facts.is_self_referring) {
            before = self.clear(&location);
        }
        if let Some(value) = initializer {
            // The initialiser may itself put an object there.
            if facts.is_self_referring && facts.is_assigned && location.holding == Holding::Strong {
                self.schedule_death(local, &location);
                return self.discard_full(&Place::local(local, local.span).assign(value.clone(), value.span));
            }
            self.full_expression(Node::Expr(value), |this| this.initialize(&location, value, before));
        }
        let is_immortal = initializer.is_none_or(|value| peel(value).as_truth().is_some());
        if !(is_immortal && self.is_fixed(local)) {
            self.schedule_death(local, &location);
        }
    }

    /// Zeroes a variable, unless it is large and has no objects. Such memory is zero only in a loop's first round.
    fn clear(&mut self, location: &Location) -> Before {
        match location.spot {
            Spot::Whole(first) => self.zero(first, slots(location.repr)),
            Spot::Memory(address) if location.repr.size() <= REGISTER_LIMIT || self.is_managed(location.repr) => {
                self.zero_bytes(address, location.repr.size());
            }
            _ => return Before::Anything,
        }
        Before::Zeros
    }

    /// Makes a variable of the value in `register`: a parameter, an element of a for-in loop or a caught exception.
    pub fn adopt(&mut self, local: &Local, register: Reg) {
        let in_place = !self.is_boxed(local) && !self.lives_in_memory(local);
        if in_place {
            self.variables.insert(local.clone(), Storage::Registers(register));
        } else {
            self.allocate(local);
        }
        let location = self.location_of(local);
        let owns = self.want_for(location.repr, location.holding) == Want::Own;
        let is_consumed = local.is_consumed && self.is_managed(&local.repr);
        // Whoever supplied the value keeps it alive, so a variable that never changes needs no reference.
        let borrows =
            in_place && !is_consumed && !self.usage.facts(local).is_assigned && local.holding != Holding::Weak;
        if borrows {
            return;
        }
        if owns && !is_consumed {
            self.retain(register, register, &local.repr);
        }
        self.with_scratch(|this| this.overwrite(&location, register));
        self.schedule_death(local, &location);
    }

    fn schedule_death(&mut self, local: &Local, location: &Location) {
        if self.cleanups.spares_globals && self.usage.global_of(local).is_some() {
            return;
        }
        let owns = self.is_managed(&local.repr) && (location.holding == Holding::Strong || local.repr.is_aggregate());
        match location.spot {
            Spot::Whole(first) if owns => self.release_later(first, &local.repr),
            Spot::Memory(address) if owns && !self.is_boxed(local) => {
                let offsets = if local.repr.is_aggregate() { local.repr.strong_offsets() } else { &[0] };
                self.push_cleanup(Cleanup::ReleaseMemory(address, offsets.into()));
            }
            _ => {}
        }
        if let (Some(function), Spot::Memory(address)) = (&local.cleanup, location.spot) {
            let pointer = self.pointer_to(address);
            self.push_cleanup(Cleanup::Call(function.clone(), pointer, Kind::Pointer));
        }
    }

    /// A new register with the address of `size` zero bytes.
    pub fn new_memory(&mut self, size: u64) -> Reg {
        let (dst, size) = (self.scratch(), self.byte_count(size));
        self.emit(Instr::NewLocal { dst, size });
        dst
    }

    pub fn declare_array(&mut self, local: &Local, bytes: &Expr) {
        let (address, size) = (self.scratch(), self.scratch());
        self.full_expression(Node::Expr(bytes), |this| this.evaluate_into(bytes, Want::Peek, size));
        self.push_memory_mark();
        self.emit(Instr::NewLocalSized { dst: address, size });
        self.variables.insert(local.clone(), Storage::Memory(address));
        if local.holding == Holding::Strong {
            self.push_cleanup(Cleanup::ReleaseArray { address, size });
        }
        if let Some(function) = &local.cleanup {
            self.push_cleanup(Cleanup::Call(function.clone(), address, Kind::Pointer));
        }
    }
}

/// The variables of a fixed size that `stmt` itself declares.
fn declared_by(stmt: &Stmt) -> impl Iterator<Item = &Local> {
    let (local, catches) = match &stmt.kind {
        StmtKind::Declare(local, _) => (Some(local), &[][..]),
        StmtKind::ForIn(each) if let Element::Declared(local) = &each.element => (Some(local), &[][..]),
        StmtKind::Try(attempt) => (None, &attempt.catches[..]),
        _ => (None, &[][..]),
    };
    local.into_iter().chain(catches.iter().flat_map(|catch| &catch.variable))
}
