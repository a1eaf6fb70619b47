//! Loads, stores and locals in memory.

use crate::bytecode::Instr::*;
use crate::bytecode::{Access, Operator, Reg, Scalar};
use crate::memory::{Address, Id, Place, Region, SideWord};
use crate::vm::dispatch::carry::UNFED;
use crate::vm::dispatch::cursor::{Cursor, Step, fallible_handlers, handlers};
use crate::vm::{SignatureId, Vm};

#[inline(always)]
fn indexed([address, index]: [u64; 2], scale: i32, offset: i32) -> Address {
    Address(address).plus(offset as u64).plus(index.wrapping_mul(scale as u64))
}

/// Like `indexed`, for a handler that may be made for a plain subscript.
#[inline(always)]
fn element<const A: usize, const IS_PLAIN: usize>(operands: [u64; 2], scale: i32, offset: i32) -> Address {
    if IS_PLAIN == 1 { indexed(operands, Access::ALL[A].size() as i32, 0) } else { indexed(operands, scale, offset) }
}

#[inline(always)]
fn global(at: Cursor) -> Place {
    Place(std::ptr::with_exposed_provenance_mut(at.link() as usize))
}

/// Stores in side storage, making room if the object has none yet.
#[inline(always)]
pub(super) fn store_in_side(vm: &mut Vm, at: Cursor, access: Access, src: Reg, object: Id, slot: u32) -> Step {
    let bits = at.to_store(vm, access, src);
    at.save(vm);
    match vm.replace_side_word(object, slot, SideWord { bits, is_set: true }) {
        Ok(old) => at.stored(vm, access, bits, old),
        Err(unwind) => at.fail(vm, unwind),
    }
}

handlers! {
    fn load<const A: usize, const F: usize>(vm, at, Load { dst, address, offset, .. }) {
        let [address] = at.read::<F, _>([address]);
        at.load(vm, Access::ALL[A], dst, Address(address).plus(offset as u64))
    }

    fn store<const A: usize>(vm, at, Store { src, address, offset, .. }) {
        at.store(vm, Access::ALL[A], src, at.address(address, offset))
    }

    fn load_indexed<const A: usize, const P: usize, const F: usize>(vm, at, LoadIndexed { dst, address, index, scale, offset, .. }) {
        at.load(vm, Access::ALL[A], dst, element::<A, P>(at.read::<F, _>([address, index]), scale, offset))
    }

    fn store_indexed<const A: usize, const P: usize>(vm, at, StoreIndexed { src, address, index, scale, offset, .. }) {
        at.store(vm, Access::ALL[A], src, element::<A, P>(at.read::<UNFED, _>([address, index]), scale, offset))
    }

    fn load_global<const A: usize>(vm, at, LoadGlobal { dst, .. }) {
        // SAFETY: the place was checked for this access, and globals are never freed.
        at.loaded(vm, Access::ALL[A], dst, unsafe { global(at).read(Access::ALL[A]) })
    }

    fn store_global<const A: usize>(vm, at, StoreGlobal { src, .. }) {
        let new = at.to_store(vm, Access::ALL[A], src);
        // SAFETY: the place was checked for this access, and globals are never freed.
        at.stored(vm, Access::ALL[A], new, unsafe { global(at).replace(Access::ALL[A], new) })
    }

    fn load_ivar<const A: usize>(vm, at, LoadIvar { dst, object, .. }) {
        at.load(vm, Access::ALL[A], dst, at.address(object, 0).plus(at.link()))
    }

    fn store_ivar<const A: usize>(vm, at, StoreIvar { src, object, .. }) {
        at.store(vm, Access::ALL[A], src, at.address(object, 0).plus(at.link()))
    }

    fn add_to<const O: usize, const S: usize>(vm, at, AddTo { src, address, offset, .. }) {
        at.update(vm, Operator::ALL[O], Scalar::ALL[S], src, at.address(address, offset))
    }

    fn add_to_indexed<const O: usize, const S: usize>(vm, at, AddToIndexed { src, address, index, scale, offset, .. }) {
        at.update(vm, Operator::ALL[O], Scalar::ALL[S], src, indexed(at.read::<UNFED, _>([address, index]), scale.into(), offset))
    }

    fn add_to_ivar<const O: usize, const S: usize>(vm, at, AddToIvar { src, object, .. }) {
        at.update(vm, Operator::ALL[O], Scalar::ALL[S], src, at.address(object, 0).plus(at.link()))
    }

    fn ivar_address(vm, at, IvarAddress { dst, object, .. }) {
        at.set_and_next(vm, dst, at.get(object).wrapping_add(at.link()))
    }

    fn load_side<const A: usize>(vm, at, LoadSide { dst, object, slot, .. }) {
        let bits = vm.side_bits(at.object(object), slot);
        at.loaded(vm, Access::ALL[A], dst, bits)
    }

    fn store_side<const A: usize>(vm, at, StoreSide { src, object, slot, .. }) {
        store_in_side(vm, at, Access::ALL[A], src, at.object(object), slot)
    }

    fn load_words<const N: usize>(vm, at, LoadBytes { dst, address, offset, .. }) {
        match vm.memory.read_words(at.address(address, offset), 8 * N as u64, at.registers.from(dst).slice(N)) {
            Ok(()) => at.emptied().next(vm),
            Err(_) => at.hand_to(vm, load_bytes),
        }
    }

    fn store_words<const N: usize>(vm, at, StoreBytes { src, address, offset, .. }) {
        match vm.memory.write_words(at.address(address, offset), 8 * N as u64, at.registers.from(src).slice(N)) {
            Ok(()) => at.emptied().next(vm),
            Err(_) => at.hand_to(vm, store_bytes),
        }
    }

    fn new_local(vm, at, NewLocal { dst, size }) {
        match vm.try_new_local(size) {
            Some(local) => at.set_and_next(vm, dst, local.0),
            None => at.hand_to(vm, new_local_slowly),
        }
    }

    fn free_locals(vm, at, FreeLocals { mark }) {
        if vm.try_free_locals(at.get(mark)) { at.emptied().next(vm) } else { at.hand_to(vm, free_locals_slowly) }
    }

    fn mark_locals(vm, at, MarkLocals { dst }) {
        let mark = vm.thread.locals.len() as u64;
        at.set_and_next(vm, dst, mark)
    }
}

fallible_handlers! {
    #[inline(never)]
    fn load_bytes(vm, at, LoadBytes { dst, address, offset, size }) {
        let words = at.registers.from(dst).slice(size.div_ceil(8) as usize);
        vm.memory.read_words(at.address(address, offset), size.into(), words)?;
    }

    #[inline(never)]
    fn store_bytes(vm, at, StoreBytes { src, address, offset, size }) {
        let words = at.registers.from(src).slice(size.div_ceil(8) as usize);
        vm.memory.write_words(at.address(address, offset), size.into(), words)?;
    }

    fn copy_bytes(vm, at, CopyBytes { to, from, size }) {
        vm.memory.copy(at.address(to, 0), at.address(from, 0), size.into())?;
    }

    fn zero_bytes(vm, at, ZeroBytes { address, size }) {
        vm.memory.bytes_mut(at.address(address, 0), size.into())?.fill(0);
    }

    #[inline(never)]
    fn new_local_slowly(vm, at, NewLocal { dst, size }) {
        at.set(dst, vm.new_local(Region::Local, size.into())?.0);
    }

    fn new_local_sized(vm, at, NewLocalSized { dst, size }) {
        at.set(dst, vm.new_local(Region::Local, at.get(size))?.0);
    }

    fn pack_arguments(vm, at, PackArguments { dst, src, .. }) {
        let tail = SignatureId::from_bits(at.link());
        let words = at.registers.from(src).slice(tail.parameter_slots.into());
        at.set(dst, vm.pack_arguments(tail, words)?.0);
    }

    #[inline(never)]
    fn free_locals_slowly(vm, at, FreeLocals { mark }) {
        vm.free_locals(at.get(mark));
    }
}
