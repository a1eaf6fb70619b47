//! Reference counts, pools, blocks, for-in and exceptions.

use crate::bytecode::Access;
use crate::bytecode::Instr::*;
use crate::memory::{ClassId, Id};
use crate::vm::Literal;
use crate::vm::dispatch::code::OpRef;
use crate::vm::dispatch::cursor::{Cursor, fallible_handlers, handlers};
use crate::vm::enumeration::Enumeration;

handlers! {
    fn retain(vm, at, Retain { dst, src }) {
        at.loaded(vm, Access::Strong, dst, at.get(src))
    }

    fn release(vm, at, Release { src }) {
        at.release_and_next(vm, at.object(src))
    }

    fn assign(vm, at, Assign { dst, src }) {
        let old = at.object(dst);
        at.set(dst, at.get(src));
        at.release_and_next(vm, old)
    }

    fn make_weak(vm, at, MakeWeak { dst, src }) {
        let bits = at.to_store(vm, Access::Weak, src);
        at.set_and_next(vm, dst, bits)
    }

    fn load_weak(vm, at, LoadWeak { dst, src }) {
        at.loaded(vm, Access::Weak, dst, at.get(src))
    }

    fn copy_block(vm, at, CopyBlock { dst, src }) {
        match vm.class_of_copy(at.object(src)) {
            Some(_) => at.hand_to(vm, copy_stack_block),
            None => at.loaded(vm, Access::Strong, dst, at.get(src)),
        }
    }

    fn push_pool(vm, at, PushPool { dst }) {
        let mark = vm.push_pool();
        at.set_and_next(vm, dst, mark)
    }

    fn for_in_next(vm, at, ForInNext { dst, state, .. }) {
        let Some(element) = vm.next_in_list(at.registers.from(state).view()) else {
            return at.hand_to(vm, for_in_next_beyond);
        };
        at.set(dst, element.0);
        at.jump_if(vm, true)
    }

    /// For a loop that has met a dictionary or set, which hot code then expects too.
    fn for_in_next_key(vm, at, ForInNext { dst, state, .. }) {
        let Some(key) = vm.next_in_table(at.registers.from(state).view()) else { return at.hand_to(vm, for_in_next) };
        at.set(dst, key.0);
        at.jump_if(vm, true)
    }

    #[inline(never)]
    fn for_in_next_beyond(vm, at, ForInNext { dst, state, .. }) {
        if let Some(key) = vm.next_in_table(at.registers.from(state).view()) {
            at.op.owner.at(at.op.label).handler.set(for_in_next_key);
            at.set(dst, key.0);
            return at.jump_if(vm, true);
        }
        let state = at.registers.from(state).view();
        if vm.is_in_unchanged_list(state) || vm.is_through_table(state) {
            return at.set_and_next(vm, dst, 0);
        }
        if state.is_by_message() {
            at.op.owner.at(at.op.label).handler.set(for_in_next_of_any);
        }
        at.hand_to(vm, for_in_next_by_message)
    }

    /// For a loop that has had to send messages.
    fn for_in_next_of_any(vm, at, ForInNext { state, .. }) {
        match at.registers.from(state).view::<Enumeration>().is_by_message() {
            true => at.hand_to(vm, for_in_next_by_message),
            false => at.hand_to(vm, for_in_next),
        }
    }

    #[inline(never)]
    fn for_in_next_by_message(vm, at, ForInNext { dst, state, .. }) {
        at.divert(vm, |vm| {
            let mut enumeration: Enumeration = *at.registers.from(state).view();
            let element = vm.next_element(&mut enumeration)?;
            *at.registers.from(state).view() = enumeration;
            at.set(dst, element.unwrap_or(Id::NIL).0);
            // SAFETY: linking puts the target of every jump there.
            let op = if element.is_some() { unsafe { OpRef::from_bits(at.link()) } } else { at.op.following() };
            Cursor { op, ..at }.save(vm);
            Ok(())
        })
    }

    #[cold]
    fn throw(vm, at, Throw { src }) {
        at.divert(vm, |vm| Err(vm.throw(at.object(src))))
    }

    #[cold]
    fn rethrow(vm, at, Rethrow { src }) {
        at.divert(vm, |vm| Err(vm.rethrow(at.object(src))))
    }
}

fallible_handlers! {
    fn autorelease(vm, at, Autorelease { src }) {
        vm.autorelease(at.object(src))?;
    }

    fn pop_pool(vm, at, PopPool { mark }) {
        vm.pop_pool(at.get(mark))?;
    }

    fn new_hidden(vm, at, (NewBlock { dst, .. } | NewBox { dst, .. })) {
        at.set(dst, vm.new_hidden(ClassId(at.link() as u32))?.0);
    }

    fn new_stack_block(vm, at, NewStackBlock { dst, .. }) {
        let block = vm.new_hidden(ClassId(at.link() as u32))?;
        vm.memory.make_immortal(block);
        vm.thread.locals.push(block.address());
        at.set(dst, block.0);
    }

    #[inline(never)]
    fn copy_stack_block(vm, at, CopyBlock { dst, src }) {
        at.set(dst, vm.copy_block(at.object(src))?.0.0);
    }

    fn new_collection(vm, at, NewCollection { is_dictionary, dst, objects, count }) {
        let literal = if is_dictionary { Literal::Dictionary } else { Literal::Array };
        at.set(dst, vm.new_collection(literal, at.registers.from(objects).objects(count.into()))?.0.0);
    }

    fn for_in_start(vm, at, ForInStart { state, collection }) {
        let enumeration = vm.start_enumeration(at.object(collection))?;
        *at.registers.from(state).view() = enumeration;
    }

    fn is_kind_of(vm, at, IsKindOf { dst, object, class }) {
        let class = vm.as_class(at.object(class));
        at.set(dst, class.map_or(Ok(false), |class| vm.is_kind_of(at.object(object), class))?.into());
    }
}
