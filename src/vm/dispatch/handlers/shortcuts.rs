//! Sends of plain accessors: a guarded load or store, with no frame.

use super::access::store_in_side;
use super::calls::{Entrances, find_callee, found, hits};
use super::form::Form;
use super::specialise;
use crate::bytecode::Access;
use crate::bytecode::Instr::Send;
use crate::memory::SideWord;

const SEND: usize = Form::Send as usize;

#[derive(Clone, Copy, PartialEq)]
pub enum Shortcut {
    Ivar(Direction, Access),
    Side(Direction, Access),
    /// The getter of a struct of this many words.
    GetWords(u32),
    SetWords(u32),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Get,
    Set,
}

impl Shortcut {
    /// The sizes of struct that have one, in words: those of `CGPoint`, `NSRange` and `CGRect`.
    pub const STRUCT_WORDS: std::ops::RangeInclusive<u32> = 2..=4;

    pub fn entrances(self) -> Entrances {
        use Direction::*;
        match self {
            Self::Ivar(Get, access) => specialise!(Entrances::to::<SEND, GetIvar<A>>(), A = access => accesses),
            Self::Ivar(Set, access) => specialise!(Entrances::to::<SEND, SetIvar<A>>(), A = access => accesses),
            Self::Side(Get, access) => specialise!(Entrances::to::<SEND, GetSide<A>>(), A = access => word_accesses),
            Self::Side(Set, access) => specialise!(Entrances::to::<SEND, SetSide<A>>(), A = access => word_accesses),
            Self::GetWords(words) => specialise!(Entrances::to::<SEND, GetWords<N>>(), N = words => [2, 3; 4]),
            Self::SetWords(words) => specialise!(Entrances::to::<SEND, SetWords<N>>(), N = words => [2, 3; 4]),
        }
    }
}

hits! {
    GetIvar<const A>(vm, at, cached, Send { dst, receiver, .. }) {
        let access = Access::ALL[A];
        match vm.memory.field(at.object(receiver), cached.get().field, access.size()) {
            // SAFETY: just checked.
            Some(place) => at.loaded(vm, access, dst, unsafe { place.read(access) }),
            None => at.hand_to(vm, find_callee),
        }
    }

    SetIvar<const A>(vm, at, cached, Send { argument, receiver, .. }) {
        let access = Access::ALL[A];
        let Some(place) = vm.memory.field(at.object(receiver), cached.get().field, access.size()) else {
            return at.hand_to(vm, find_callee);
        };
        let new = at.to_store(vm, access, argument);
        // SAFETY: just checked, and objects are writable.
        at.stored(vm, access, new, unsafe { place.replace(access, new) })
    }

    GetWords<const N>(vm, at, cached, Send { dst, receiver, .. }) {
        let Some(place) = vm.memory.field(at.object(receiver), cached.get().field, 8 * N as u32) else {
            return at.hand_to(vm, find_callee);
        };
        // SAFETY: just checked.
        unsafe { place.read_words(at.registers.from(dst).slice(N)) };
        at.next(vm)
    }

    SetWords<const N>(vm, at, cached, Send { receiver, .. }) {
        let Some(place) = vm.memory.field(at.object(receiver), cached.get().field, 8 * N as u32) else {
            return at.hand_to(vm, find_callee);
        };
        // SAFETY: just checked, and objects are writable.
        unsafe { place.write_words(Form::Send.fill_window(at).above(2).slice(N)) };
        at.next(vm)
    }

    GetSide<const A>(vm, at, cached, Send { dst, receiver, .. }) {
        match vm.memory.side_word(at.object(receiver), cached.get().field) {
            Some(&mut SideWord { bits, .. }) => at.loaded(vm, Access::ALL[A], dst, bits),
            None => found::<GetMissingSide<A>>(vm, at.op, at.registers, at.fuel, cached),
        }
    }

    GetMissingSide<const A>(vm, at, cached, Send { dst, receiver, .. }) {
        let bits = vm.side_bits(at.object(receiver), cached.get().field);
        at.loaded(vm, Access::ALL[A], dst, bits)
    }

    SetSide<const A>(vm, at, cached, Send { argument, receiver, .. }) {
        let bits = at.to_store(vm, Access::ALL[A], argument);
        let Some(word) = vm.memory.side_word(at.object(receiver), cached.get().field) else {
            return found::<SetMissingSide<A>>(vm, at.op, at.registers, at.fuel, cached);
        };
        let old = std::mem::replace(word, SideWord { bits, is_set: true });
        at.stored(vm, Access::ALL[A], bits, old.bits)
    }

    SetMissingSide<const A>(vm, at, cached, Send { argument, receiver, .. }) {
        store_in_side(vm, at, Access::ALL[A], argument, at.object(receiver), cached.get().field)
    }
}
