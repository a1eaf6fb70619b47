//! The loads and stores of hot code. `W` is the `Way` to the memory; every access still checks its bounds.

use super::quick::Effect;
use super::{is_few_words, is_plain_subscript, specialise};
use crate::bytecode::Instr::{self, *};
use crate::bytecode::{Access, Operator, Reg, Scalar};
use crate::memory::{Id, Place, SideWord};
use crate::vm::Vm;
use crate::vm::blocks::INVOKE_OFFSET;
use crate::vm::dispatch::carry::{Carried, UNFED};
use crate::vm::dispatch::code::OpRef;
use crate::vm::dispatch::cursor::{Cursor, HandlerFn, Step, handlers};
use crate::vm::dispatch::pins::{View, Way};
use crate::vm::dispatch::thread::Registers;

const WORD: usize = Access::Word as usize;
const PINNED: usize = Way::Pinned as usize;
/// Whether an indexed access is a plain subscript.
const PLAIN: usize = true as usize;
const SCALED: usize = false as usize;

/// `None` if the instruction has no such handler.
pub fn select(instr: Instr, way: Way, carried: Carried) -> Option<HandlerFn> {
    let is_plain = is_plain_subscript(instr);
    Some(match instr {
        Load { access, address, offset: 0.., .. } => {
            specialise!(load::<A, W, F>, A = access => accesses, W = way => ways, F = (carried, [address]) => {1})
        }
        Store { access: Access::Word, src, offset: 0.., .. } => {
            specialise!(store::<WORD, W, F>, W = way => ways, F = (carried, [src]) => {1, 2})
        }
        Store { access, offset: 0.., .. } => specialise!(store::<A, W, UNFED>, A = access => accesses, W = way => ways),
        AddTo { subtract, scalar, src, offset: 0.., .. } => specialise!(
            add_to::<O, S, W, F>,
            O = subtract => flags,
            S = scalar => promoted,
            W = way => pointer_ways,
            F = (carried, [src]) => {1, 2}
        ),
        LoadIndexed { access, index, .. } => specialise!(
            load_indexed::<A, P, W, F>,
            A = access => accesses,
            P = is_plain => flags,
            W = way => pointer_ways,
            F = (carried, [index]) => {1}
        ),
        StoreIndexed { access, index, src, .. } if is_plain && way == Way::Pinned => specialise!(
            store_indexed::<A, PLAIN, PINNED, F>,
            A = access => accesses,
            F = (carried, [index, src]) => {0x10, 0x01, 0x02}
        ),
        StoreIndexed { access, .. } => {
            specialise!(store_indexed::<A, SCALED, W, UNFED>, A = access => accesses, W = way => pointer_ways)
        }
        AddToIndexed { subtract, scalar, .. } => specialise!(
            add_to_indexed::<O, S, W>,
            O = subtract => flags,
            S = scalar => promoted,
            W = way => pointer_ways
        ),
        LoadBytes { size, offset: 0.., .. } if is_few_words(size) => {
            specialise!(load_words::<N, W>, N = size / 8 => [2, 3; 4], W = way => ways)
        }
        StoreBytes { size, offset: 0.., .. } if is_few_words(size) => {
            specialise!(store_words::<N, W>, N = size / 8 => [2, 3; 4], W = way => ways)
        }
        LoadSide { access, .. } => specialise!(load_side::<A, W>, A = access => word_accesses, W = way => ways),
        StoreSide { access, src, .. } => specialise!(
            store_side::<A, W, F>,
            A = access => word_accesses,
            W = way => ways,
            F = (carried, [src]) => {1, 2}
        ),
        _ => return None,
    })
}

pub fn select_guard(way: Way, receiver: Reg, carried: Carried) -> HandlerFn {
    specialise!(guard::<W, F>, W = way => [Way::Instance; Way::AnyInstance], F = (carried, [receiver]) => {1})
}

pub fn select_block_guard(way: Way, block: Reg, carried: Carried) -> HandlerFn {
    specialise!(guard_block::<W, F>, W = way => pointer_ways, F = (carried, [block]) => {1})
}

/// For the send of `-count` or of `-objectAtIndex:`.
pub fn select_for_array(effect: Effect, way: Way, [array, index]: [Reg; 2], carried: Carried) -> HandlerFn {
    match effect {
        Effect::Count => specialise!(count::<W>, W = way => ways),
        _ => specialise!(element::<W, F>, W = way => ways, F = (carried, [array, index]) => {0x01, 0x10}),
    }
}

/// A receiver is pinned for writing even by a load, since objects are writable.
#[inline(always)]
fn view_for_load(way: Way) -> View {
    if way == Way::Pointer { View::Readable } else { View::Writable }
}

impl Cursor {
    #[inline(always)]
    fn operand<const F: usize>(self, register: Reg) -> (Reg, u64) {
        (register, self.read::<F, _>([register])[0])
    }

    /// The `size` bytes at `offset`, which is not negative.
    #[inline(always)]
    fn field<const W: usize>(self, vm: &mut Vm, view: View, base: (Reg, u64), offset: i32, size: u32) -> Option<Place> {
        Way::ALL[W].reach(vm, self, base, view)?.field(offset as u32, size)
    }

    /// The `size` bytes at `address + index * scale + offset`. If `IS_PLAIN`, that is a plain subscript.
    #[inline(always)]
    fn indexed<const IS_PLAIN: usize, const W: usize>(
        self,
        vm: &mut Vm,
        view: View,
        (address, index, scale, offset): (Reg, u64, i32, i32),
        size: u32,
    ) -> Option<Place> {
        let extent = Way::ALL[W].reach(vm, self, self.operand::<UNFED>(address), view)?;
        match IS_PLAIN {
            PLAIN => extent.element(index, size),
            _ => extent.place(index.wrapping_mul(scale as u64).wrapping_add(offset as u64), size),
        }
    }

    /// Finishes a load that has read `bits`. For `Owned` the retain is owed, so it only makes sure that one would work.
    #[inline(always)]
    pub(super) fn take(self, vm: &mut Vm, access: Access, dst: Reg, bits: u64) -> Step {
        let bits = if access == Access::Weak { vm.memory.load_weak(Id(bits)).0 } else { bits };
        let is_done = match access {
            Access::Strong | Access::Weak => vm.memory.try_retain(Id(bits)),
            Access::Owned => vm.memory.is_plainly_counted(Id(bits)),
            _ => true,
        };
        if is_done { self.set_and_next(vm, dst, bits) } else { self.give_up(vm) }
    }

    #[inline(always)]
    fn load_from(self, vm: &mut Vm, access: Access, dst: Reg, place: Option<Place>) -> Step {
        let Some(place) = place else { return self.give_up(vm) };
        // SAFETY: the place was checked for this access, in memory that is still pinned.
        self.take(vm, access, dst, unsafe { place.read(access) })
    }

    #[inline(always)]
    fn store_at(self, vm: &mut Vm, access: Access, bits: u64, place: Option<Place>) -> Step {
        let Some(place) = place else { return self.give_up(vm) };
        if access == Access::Strong && !vm.memory.try_retain(Id(bits)) {
            return self.give_up(vm);
        }
        let new = if access == Access::Weak { vm.memory.make_weak(Id(bits)).0 } else { bits };
        // SAFETY: the place was checked for writing this, in memory that is still pinned.
        let old = Id(unsafe { place.replace(access, new) });
        match access {
            Access::Strong | Access::Owned if old.is_nil() || vm.memory.try_release(old) => self.next(vm),
            Access::Strong => take_back::<true>(vm, self.op, self.registers, self.fuel, place, old),
            Access::Owned => take_back::<false>(vm, self.op, self.registers, self.fuel, place, old),
            _ => self.next(vm),
        }
    }

    #[inline(always)]
    fn update_at(self, vm: &mut Vm, operator: Operator, scalar: Scalar, operand: u64, place: Option<Place>) -> Step {
        let Some(place) = place else { return self.give_up(vm) };
        // SAFETY: as for `store_at`.
        unsafe { place.update(scalar, operator, operand) };
        self.next(vm)
    }

    #[inline(always)]
    fn side_word<'a, const W: usize>(self, vm: &mut Vm, object: Reg, slot: u32) -> Option<&'a mut SideWord> {
        // SAFETY: this view is of side words, which are still pinned.
        unsafe {
            Way::ALL[W].reach(vm, self, self.operand::<UNFED>(object), View::Side)?.slice().get_mut(slot as usize)
        }
    }

    #[inline(always)]
    pub(super) fn items<'a>(self, vm: &mut Vm, way: Way, array: (Reg, u64)) -> Option<&'a [Id]> {
        // SAFETY: this view is of objects, which are still pinned.
        unsafe { Some(way.reach(vm, self, array, View::Items)?.slice()) }
    }
}

/// Undoes a store whose `old` value cannot be released quietly. To store first leaves the handler fewer values to keep.
#[cold]
#[inline(never)]
fn take_back<const WAS_RETAINED: bool>(
    vm: &mut Vm,
    op: OpRef,
    registers: Registers,
    fuel: i64,
    place: Place,
    old: Id,
) -> Step {
    // SAFETY: it has just been written.
    let new = Id(unsafe { place.replace(Access::Word, old.0) });
    if WAS_RETAINED {
        vm.memory.try_release(new);
    }
    Cursor::new(op, registers, fuel).give_up(vm)
}

/// Counts the references for a store of `new` in the place of `old`, and gives the bits to store.
#[inline(always)]
fn exchange(vm: &mut Vm, access: Access, old: u64, new: u64) -> Option<u64> {
    match access {
        Access::Strong => vm.memory.try_exchange(Id(old), Id(new)).then_some(new),
        Access::Owned => (old == 0 || vm.memory.try_release(Id(old))).then_some(new),
        Access::Weak => Some(vm.memory.make_weak(Id(new)).0),
        _ => Some(new),
    }
}

handlers! {
    fn guard<const W: usize, const F: usize>(vm, at, Expect { src, .. }) {
        let is_expected = Way::ALL[W].reach(vm, at, at.operand::<F>(src), View::Writable).is_some();
        at.go_on_if(vm, is_expected)
    }

    fn guard_block<const W: usize, const F: usize>(vm, at, Expect { src, bits }) {
        let invoke = at.field::<W>(vm, View::Readable, at.operand::<F>(src), INVOKE_OFFSET as i32, 8);
        // SAFETY: just checked.
        at.go_on_if(vm, invoke.is_some_and(|place| unsafe { place.read(Access::Word) } == bits))
    }

    fn load<const A: usize, const W: usize, const F: usize>(vm, at, Load { dst, address, offset, .. }) {
        let (access, view) = (Access::ALL[A], view_for_load(Way::ALL[W]));
        let place = at.field::<W>(vm, view, at.operand::<F>(address), offset, access.size());
        at.load_from(vm, access, dst, place)
    }

    fn store<const A: usize, const W: usize, const F: usize>(vm, at, Store { src, address, offset, .. }) {
        let place = at.field::<W>(vm, View::Writable, at.operand::<UNFED>(address), offset, Access::ALL[A].size());
        at.store_at(vm, Access::ALL[A], at.operand::<F>(src).1, place)
    }

    fn add_to<const O: usize, const S: usize, const W: usize, const F: usize>(vm, at, AddTo { src, address, offset, .. }) {
        let place = at.field::<W>(vm, View::Writable, at.operand::<UNFED>(address), offset, Scalar::ALL[S].size());
        at.update_at(vm, Operator::ALL[O], Scalar::ALL[S], at.operand::<F>(src).1, place)
    }

    fn load_indexed<const A: usize, const P: usize, const W: usize, const F: usize>(
        vm, at, LoadIndexed { dst, address, index, scale, offset, .. }
    ) {
        let (access, [index]) = (Access::ALL[A], at.read::<F, _>([index]));
        let place = at.indexed::<P, W>(vm, View::Readable, (address, index, scale, offset), access.size());
        at.load_from(vm, access, dst, place)
    }

    fn store_indexed<const A: usize, const P: usize, const W: usize, const F: usize>(
        vm, at, StoreIndexed { src, address, index, scale, offset, .. }
    ) {
        let (access, [index, bits]) = (Access::ALL[A], at.read::<F, _>([index, src]));
        let place = at.indexed::<P, W>(vm, View::Writable, (address, index, scale, offset), access.size());
        at.store_at(vm, access, bits, place)
    }

    fn add_to_indexed<const O: usize, const S: usize, const W: usize>(
        vm, at, AddToIndexed { src, address, index, scale, offset, .. }
    ) {
        let element = (address, at.get(index), scale.into(), offset);
        let place = at.indexed::<SCALED, W>(vm, View::Writable, element, Scalar::ALL[S].size());
        at.update_at(vm, Operator::ALL[O], Scalar::ALL[S], at.get(src), place)
    }

    fn load_words<const N: usize, const W: usize>(vm, at, LoadBytes { dst, address, offset, .. }) {
        let place = at.field::<W>(vm, view_for_load(Way::ALL[W]), at.operand::<UNFED>(address), offset, 8 * N as u32);
        let Some(place) = place else { return at.give_up(vm) };
        // SAFETY: just checked.
        unsafe { place.read_words(at.registers.from(dst).slice(N)) };
        at.emptied().next(vm)
    }

    fn store_words<const N: usize, const W: usize>(vm, at, StoreBytes { src, address, offset, .. }) {
        let place = at.field::<W>(vm, View::Writable, at.operand::<UNFED>(address), offset, 8 * N as u32);
        let Some(place) = place else { return at.give_up(vm) };
        // SAFETY: just checked.
        unsafe { place.write_words(at.registers.from(src).slice(N)) };
        at.emptied().next(vm)
    }

    fn load_side<const A: usize, const W: usize>(vm, at, LoadSide { dst, object, slot, .. }) {
        let Some(word) = at.side_word::<W>(vm, object, slot) else { return at.give_up(vm) };
        at.take(vm, Access::ALL[A], dst, word.bits)
    }

    fn store_side<const A: usize, const W: usize, const F: usize>(vm, at, StoreSide { src, object, slot, .. }) {
        let Some(word) = at.side_word::<W>(vm, object, slot) else { return at.give_up(vm) };
        let Some(bits) = exchange(vm, Access::ALL[A], word.bits, at.operand::<F>(src).1) else { return at.give_up(vm) };
        *word = SideWord { bits, is_set: true };
        at.next(vm)
    }

    fn count<const W: usize>(vm, at, Send { dst, receiver, .. }) {
        let Some(items) = at.items(vm, Way::ALL[W], at.operand::<UNFED>(receiver)) else { return at.give_up(vm) };
        at.set_and_next(vm, dst, items.len() as u64)
    }

    fn element<const W: usize, const F: usize>(vm, at, Send { dst, receiver, argument, .. }) {
        let [array, index] = at.read::<F, _>([receiver, argument]);
        match at.items(vm, Way::ALL[W], (receiver, array)).and_then(|items| items.get(index as usize)) {
            Some(object) => at.set_and_next(vm, dst, object.0),
            None => at.give_up(vm),
        }
    }
}
