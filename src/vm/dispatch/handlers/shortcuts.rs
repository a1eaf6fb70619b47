//! Sends of plain accessors: a guarded load or store, with no frame.

use super::access::store_in_side;
use super::calls::miss;
use super::specialise;
use crate::bytecode::Access;
use crate::bytecode::Instr::Send;
use crate::memory::SideWord;
use crate::vm::dispatch::cursor::{HandlerFn, handlers};

#[derive(Clone, Copy)]
pub enum Shortcut {
    GetIvar,
    SetIvar,
    GetSide,
    SetSide,
}

pub fn select(shortcut: Shortcut, access: Access) -> HandlerFn {
    match shortcut {
        Shortcut::GetIvar => specialise!(A = access, ten, get_ivar::<A>),
        Shortcut::SetIvar => specialise!(A = access, ten, set_ivar::<A>),
        Shortcut::GetSide => specialise!(A = access, [7 8 9, 6], get_side::<A>),
        Shortcut::SetSide => specialise!(A = access, [7 8 9, 6], set_side::<A>),
    }
}

handlers! {
    fn get_ivar<const A: usize>(vm, at, Send { dst, receiver, .. }) {
        let (cached, access) = (at.op.site().current.get(), Access::ALL[A]);
        match vm.memory.field(at.object(receiver), cached.key as u32, cached.field, access) {
            // SAFETY: just checked.
            Some(place) => at.loaded(vm, access, dst, unsafe { place.read(access) }),
            None => at.hand_to(vm, miss),
        }
    }

    fn set_ivar<const A: usize>(vm, at, Send { argument, receiver, .. }) {
        let (cached, access) = (at.op.site().current.get(), Access::ALL[A]);
        let Some(place) = vm.memory.field(at.object(receiver), cached.key as u32, cached.field, access) else {
            return at.hand_to(vm, miss);
        };
        let new = at.to_store(vm, access, argument);
        // SAFETY: just checked, and objects are writable.
        at.stored(vm, access, new, unsafe { place.replace(access, new) })
    }

    fn get_side<const A: usize>(vm, at, Send { dst, receiver, .. }) {
        let cached = at.op.site().current.get();
        match vm.memory.side_word(at.object(receiver), cached.key as u32, cached.field) {
            Some(&mut SideWord { bits, .. }) => at.loaded(vm, Access::ALL[A], dst, bits),
            None => at.hand_to(vm, get_missing_side::<A>),
        }
    }

    #[inline(never)]
    fn get_missing_side<const A: usize>(vm, at, Send { dst, receiver, .. }) {
        let cached = at.op.site().current.get();
        if u64::from(vm.memory.shape(at.object(receiver))) != cached.key {
            return at.hand_to(vm, miss);
        }
        let bits = vm.side_bits(at.object(receiver), cached.field);
        at.loaded(vm, Access::ALL[A], dst, bits)
    }

    fn set_side<const A: usize>(vm, at, Send { argument, receiver, .. }) {
        let (cached, bits) = (at.op.site().current.get(), at.to_store(vm, Access::ALL[A], argument));
        let Some(word) = vm.memory.side_word(at.object(receiver), cached.key as u32, cached.field) else {
            return at.hand_to(vm, set_missing_side::<A>);
        };
        let old = std::mem::replace(word, SideWord { bits, is_set: true });
        at.stored(vm, Access::ALL[A], bits, old.bits)
    }

    #[inline(never)]
    fn set_missing_side<const A: usize>(vm, at, Send { argument, receiver, .. }) {
        let cached = at.op.site().current.get();
        if u64::from(vm.memory.shape(at.object(receiver))) != cached.key {
            return at.hand_to(vm, miss);
        }
        store_in_side(vm, at, Access::ALL[A], argument, at.object(receiver), cached.field)
    }
}
