//! NSInvocation: a message as an object.

use std::rc::Rc;

use smallvec::{SmallVec, smallvec};

use super::frame::{Frame, RESULT, SELECTOR, TARGET};
use super::handles::{required_class, wrong_object};
use super::method_signature::{MethodTypes, Part, types_in};
use crate::bytecode::Kind;
use crate::memory::{Address, Hold, HostData, Id, MemoryError};
use crate::runtime::Selector;
use crate::vm::{Cmd, INVALID_ARGUMENT, Owned, Result, Unwind, Vm};

crate::natives! {
    "+[NSInvocation invocationWithMethodSignature:]" => with_signature,
    "-[NSInvocation methodSignature]" => |vm: &mut Vm, this: Id| Ok(contents(vm, this)?.types.object),
    "-[NSInvocation argumentsRetained]" => |vm: &mut Vm, this: Id| Ok(contents(vm, this)?.retains_arguments),
    "-[NSInvocation retainArguments]" => retain_arguments,
    "-[NSInvocation target]" => |vm: &mut Vm, this: Id| Ok(Id(contents(vm, this)?.word(TARGET))),
    "-[NSInvocation setTarget:]" => set_target,
    "-[NSInvocation selector]" => |vm: &mut Vm, this: Id| Ok(Selector(contents(vm, this)?.word(SELECTOR))),
    "-[NSInvocation setSelector:]" => |vm: &mut Vm, this: Id, selector: Selector| {
        contents_mut(vm, this).map(|invocation| invocation.set(SELECTOR, &[selector.0]))
    },
    "-[NSInvocation getArgument:atIndex:]" => |vm: &mut Vm, this: Id, Cmd(method): Cmd, out: Address, index: i64| {
        position_of(vm, this, index, method).and_then(|position| copy_out(vm, this, position, out, method))
    },
    "-[NSInvocation setArgument:atIndex:]" => |vm: &mut Vm, this: Id, Cmd(method): Cmd, value: Address, index: i64| {
        position_of(vm, this, index, method).and_then(|position| copy_in(vm, this, position, value, method))
    },
    "-[NSInvocation getReturnValue:]" => |vm: &mut Vm, this: Id, Cmd(method): Cmd, out: Address| {
        copy_out(vm, this, RESULT, out, method)
    },
    "-[NSInvocation setReturnValue:]" => |vm: &mut Vm, this: Id, Cmd(method): Cmd, value: Address| {
        copy_in(vm, this, RESULT, value, method)
    },
    "-[NSInvocation invoke]" => |vm: &mut Vm, this: Id| invoke(vm, this, None),
    "-[NSInvocation invokeWithTarget:]" => |vm: &mut Vm, this: Id, target: Id| {
        set_target(vm, this, target).and_then(|()| invoke(vm, this, None))
    },
    "-[NSInvocation invokeUsingIMP:]" => |vm: &mut Vm, this: Id, imp: Address| invoke(vm, this, Some(imp)),
}

/// Enough for a result, the target, the selector and three arguments.
const USUAL_WORDS: usize = 6;

pub struct Invocation {
    types: Rc<MethodTypes>,
    /// A forwarded message may have other types here than `types` says.
    frame: Rc<Frame>,
    words: SmallVec<[u64; USUAL_WORDS]>,
    /// The objects that it keeps alive, by position.
    held: Vec<Id>,
    retains_arguments: bool,
    /// The sender of a forwarded message needs what is put into it to outlive `-forwardInvocation:`.
    is_forwarded: bool,
}

impl HostData for Invocation {
    fn heap_bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.words)
    }

    fn visit(&self, visit: &mut dyn FnMut(Id, Hold)) {
        self.held.iter().for_each(|&object| visit(object, Hold::Strong));
    }
}

impl Invocation {
    #[inline]
    fn new(types: Rc<MethodTypes>, frame: Rc<Frame>) -> Self {
        let words = match frame.arguments().end {
            count @ ..=USUAL_WORDS => SmallVec::from_buf_and_len([0; USUAL_WORDS], count),
            count => smallvec![0; count],
        };
        Self { types, frame, words, held: Vec::new(), retains_arguments: false, is_forwarded: false }
    }

    /// For a message whose first arguments, from the receiver on, are `sent`.
    #[inline]
    pub fn forwarded(types: Rc<MethodTypes>, frame: Rc<Frame>, sent: &[u64]) -> Self {
        let start = frame.arguments().start;
        let mut invocation = Self { is_forwarded: true, ..Self::new(types, frame) };
        invocation.words[start..][..sent.len()].copy_from_slice(sent);
        invocation
    }

    fn declared(&self, position: usize) -> Option<&Part> {
        if position == RESULT { Some(&self.types.result) } else { self.types.arguments.get(position - 1) }
    }

    #[inline]
    fn kind(&self, position: usize) -> Kind {
        self.frame.place(position).kind
    }

    /// How many bytes the program's own variable has. A packed struct is smaller than its encoding says.
    fn size(&self, position: usize) -> u32 {
        match (self.declared(position).map_or(Kind::Void, |part| part.kind), self.kind(position)) {
            (Kind::Struct(declared), Kind::Struct(sent)) => declared.min(sent),
            (declared, _) => declared.size(),
        }
    }

    #[inline]
    pub fn get(&self, position: usize) -> &[u64] {
        &self.words[self.frame.place(position).words.clone()]
    }

    #[inline]
    pub fn word(&self, position: usize) -> u64 {
        self.get(position).first().copied().unwrap_or(0)
    }

    /// Takes as much of `value` as there is room for.
    #[inline]
    pub fn set(&mut self, position: usize, value: &[u64]) {
        let place = self.frame.place(position);
        match (place.kind, &mut self.words[place.words.clone()], value) {
            (Kind::Scalar(scalar), [word], &[bits, ..]) => *word = scalar.wrap(bits),
            (_, [word], &[bits, ..]) => *word = bits,
            (_, words, _) => words.iter_mut().zip(value).for_each(|(word, &bits)| *word = bits),
        }
    }
}

#[inline]
pub fn contents(vm: &Vm, this: Id) -> Result<&Invocation> {
    vm.memory.data(this).ok_or_else(|| wrong_object(vm, this, "usable invocation"))
}

#[inline]
fn contents_mut(vm: &mut Vm, this: Id) -> Result<&mut Invocation> {
    contents(vm, this)?;
    vm.memory.data_mut(this).ok_or_else(|| MemoryError::NotAnObject(this).into())
}

fn with_signature(vm: &mut Vm, class: Id, signature: Id) -> Result<Owned> {
    if signature.is_nil() {
        let reason = "+[NSInvocation _invocationWithMethodSignature:frame:]: method signature argument cannot be nil";
        return Err(vm.raise(INVALID_ARGUMENT, reason));
    }
    let types = types_in(vm, signature)?;
    let object = vm.instantiate(required_class(vm, class)?, 0)?;
    let invocation = Invocation::new(types.clone(), types.frame.clone());
    vm.memory.set_data(object.0, invocation)?;
    Ok(object)
}

fn misuse(vm: &mut Vm, method: Selector, problem: &str) -> Box<Unwind> {
    vm.raise(INVALID_ARGUMENT, format!("-[NSInvocation {}]: {problem}", vm.runtime.selector_name(method)))
}

/// Index -1 stands for the result.
fn position_of(vm: &mut Vm, this: Id, index: i64, method: Selector) -> Result<usize> {
    let last = contents(vm, this)?.types.arguments.len() as i64 - 1;
    if !(-1..=last).contains(&index) {
        return Err(misuse(vm, method, &format!("index ({index}) out of bounds [-1, {last}]")));
    }
    Ok((index + 1) as usize)
}

/// The number of bytes to copy at `buffer`.
fn checked_size(vm: &mut Vm, this: Id, position: usize, buffer: Address, method: Selector) -> Result<u64> {
    let size = contents(vm, this)?.size(position);
    if size > 0 && buffer.is_null() {
        return Err(misuse(vm, method, "NULL address argument"));
    }
    Ok(size.into())
}

fn copy_out(vm: &mut Vm, this: Id, position: usize, out: Address, method: Selector) -> Result<()> {
    let size = checked_size(vm, this, position, out, method)?;
    let mut words = SmallVec::<[u64; 4]>::from_slice(contents(vm, this)?.get(position));
    words.resize(size.div_ceil(8) as usize, 0);
    Ok(vm.memory.write_words(out, size, &words)?)
}

fn copy_in(vm: &mut Vm, this: Id, position: usize, value: Address, method: Selector) -> Result<()> {
    let size = checked_size(vm, this, position, value, method)?;
    let mut words: SmallVec<[u64; 4]> = smallvec![0; size.div_ceil(8) as usize];
    vm.memory.read_words(value, size, &mut words)?;
    let invocation = contents_mut(vm, this)?;
    invocation.set(position, &words);
    let is_kept = invocation.is_forwarded && invocation.kind(position) == Kind::Object;
    if is_kept || invocation.retains_arguments { hold(vm, this, position) } else { Ok(()) }
}

#[inline]
fn set_target(vm: &mut Vm, this: Id, target: Id) -> Result<()> {
    let invocation = contents_mut(vm, this)?;
    invocation.set(TARGET, &[target.0]);
    if invocation.retains_arguments { hold(vm, this, TARGET) } else { Ok(()) }
}

/// Retains the object at `position`, or puts a copy in place of a block or C string.
fn hold(vm: &mut Vm, this: Id, position: usize) -> Result<()> {
    let invocation = contents(vm, this)?;
    let (Some(part), bits) = (invocation.declared(position), invocation.word(position)) else { return Ok(()) };
    let (holder, bits) = match invocation.kind(position) {
        Kind::Object => vm.copy_block(Id(bits)).map(|Owned(held)| (held, held.0))?,
        Kind::Pointer if part.is_c_string() && bits != 0 => {
            let (text, class) = (vm.memory.c_string(Address(bits))?.to_vec(), vm.builtin_class("NSObject")?);
            let Owned(holder) = vm.instantiate(class, text.len() as u64 + 1)?;
            let copy = holder.address().plus(vm.runtime[class].instance_size());
            vm.memory.write(copy, &text)?;
            (holder, copy.0)
        }
        _ => return Ok(()),
    };
    let invocation = contents_mut(vm, this)?;
    invocation.set(position, &[bits]);
    invocation.held.resize(invocation.held.len().max(position + 1), Id::NIL);
    // The program may still have the value that it is replacing in an unretained variable.
    let replaced = std::mem::replace(&mut invocation.held[position], holder);
    vm.autorelease(replaced).map(drop)
}

/// Leaves what a forwarded invocation kept to the pool, since the receiver may store the invocation.
pub fn end_forwarding(vm: &mut Vm, this: Id) -> Result<()> {
    let invocation = contents_mut(vm, this)?;
    invocation.is_forwarded = false;
    if invocation.held.is_empty() {
        return Ok(());
    }
    let (mut held, is_retained) = (std::mem::take(&mut invocation.held), invocation.retains_arguments);
    if is_retained {
        invocation.held.clone_from(&held);
        held.truncate(RESULT + 1);
        held.iter().try_for_each(|&result| vm.retain(result).map(drop))?;
    }
    held.into_iter().try_for_each(|object| vm.autorelease(object).map(drop))
}

fn retain_arguments(vm: &mut Vm, this: Id) -> Result<()> {
    let invocation = contents_mut(vm, this)?;
    if std::mem::replace(&mut invocation.retains_arguments, true) {
        return Ok(());
    }
    (RESULT..=invocation.types.arguments.len()).try_for_each(|position| hold(vm, this, position))
}

/// An invocation whose signature is a block's calls its target; any other sends it the selector.
fn invoke(vm: &mut Vm, this: Id, imp: Option<Address>) -> Result<()> {
    let invocation = contents(vm, this)?;
    let (call, target) = (invocation.frame.call, Id(invocation.word(TARGET)));
    let mut window = Vm::window_for(call);
    if !target.is_nil() {
        window[..call.parameter_slots.into()].copy_from_slice(&invocation.words[invocation.frame.arguments()]);
        match imp {
            Some(imp) => vm.call_window(imp, call, &mut window)?,
            None if invocation.types.is_of_block => vm.call_window(vm.block_function(target)?, call, &mut window)?,
            None => vm.send_window(call, &mut window)?,
        }
    }
    // The call may have released the invocation, as a timer's does when it invalidates itself.
    let Some(invocation) = vm.memory.data_mut::<Invocation>(this) else { return Ok(()) };
    invocation.set(RESULT, &window);
    if invocation.retains_arguments { hold(vm, this, RESULT) } else { Ok(()) }
}
