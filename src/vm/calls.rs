//! Rust calling the program: messages, blocks and functions, with typed or untyped arguments.

use std::marker::PhantomData;

use smallvec::{SmallVec, smallvec};

use super::dispatch::Target;
use super::native::NATIVE_SLOTS;
use super::{Arguments, Asker, Hook, Result, SignatureId, Value, Vm, fault};
use crate::bytecode::{Kind, Linkage, Ownership, Signature, Symbol};
use crate::memory::{Address, ClassId, Id, TypeTag};
use crate::runtime::Selector;

/// A call's arguments, and afterwards its result.
pub type Window = SmallVec<[u64; NATIVE_SLOTS]>;

/// A small direct-mapped cache: a miss only costs the full lookup.
struct Recent<K, V>(Box<[Option<(K, V)>; 256]>);

impl<K: Copy + PartialEq, V: Copy> Recent<K, V> {
    #[inline(always)]
    fn index(hash: u64) -> usize {
        (hash.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 56) as usize
    }

    #[inline(always)]
    fn get(&self, hash: u64, key: K) -> Option<V> {
        self.0[Self::index(hash)].filter(|entry| entry.0 == key).map(|entry| entry.1)
    }

    fn insert(&mut self, hash: u64, key: K, value: V) -> V {
        self.0[Self::index(hash)] = Some((key, value));
        value
    }
}

impl<K: Copy, V: Copy> Default for Recent<K, V> {
    fn default() -> Self {
        Self(Box::new([None; 256]))
    }
}

/// A `&'static str` by its address and length, which is quicker to compare than its text.
type StaticName = (usize, usize);

/// A shape, a selector and the lookups' epoch.
type Question = (u32, Selector, u32);

/// What Rust callers have instead of inline caches.
#[derive(Default)]
pub(super) struct HostCalls {
    selectors: Recent<StaticName, (Selector, bool)>,
    classes: Recent<StaticName, ClassId>,
    /// With the index of the signature.
    messages: Recent<(Question, usize), Target>,
    /// The same for `send`, whose types are known by their tag, so that one look finds all that it needs.
    sends: Recent<(SelectorKey, TypeTag, u64), Callable>,
    /// Whether there is a method, without resolving.
    implemented: Recent<Question, bool>,
    /// What `-respondsToSelector:` is sure to answer again.
    responses: Recent<Question, bool>,
}

/// A selector's bits, or a `StaticName`.
type SelectorKey = (u64, usize);

#[derive(Clone, Copy)]
struct Callable {
    selector: Selector,
    signature: SignatureId,
    target: Target,
}

/// A selector, or its name.
pub trait IntoSelector: Copy {
    fn key(self) -> SelectorKey;

    /// Also tells whether its family returns a reference.
    fn into_selector(self, vm: &mut Vm) -> Result<(Selector, bool)>;
}

impl IntoSelector for Selector {
    #[inline(always)]
    fn key(self) -> SelectorKey {
        (self.0, usize::MAX)
    }

    fn into_selector(self, vm: &mut Vm) -> Result<(Selector, bool)> {
        Ok((self, Ownership::is_retained_by_name(&vm.runtime.selector_name(self))))
    }
}

impl IntoSelector for &'static str {
    #[inline(always)]
    fn key(self) -> SelectorKey {
        (self.as_ptr().addr() as u64, self.len())
    }

    #[inline]
    fn into_selector(self, vm: &mut Vm) -> Result<(Selector, bool)> {
        let key = (self.as_ptr().addr(), self.len());
        if let Some(known) = vm.host_calls.selectors.get(key.0 as u64, key) {
            return Ok(known);
        }
        let found = vm.selector(self)?.into_selector(vm)?;
        Ok(vm.host_calls.selectors.insert(key.0 as u64, key, found))
    }
}

/// For calls of these Rust types: the signature, and the same for a selector that returns a reference anyway.
struct Signatures<Types>(Option<[SignatureId; 2]>, PhantomData<Types>);

impl<Types> Default for Signatures<Types> {
    fn default() -> Self {
        Self(None, PhantomData)
    }
}

struct Message;
struct BlockCall;

/// A block or function that has been looked up once, for many calls. The caller keeps a block alive.
pub struct Prepared<R, A> {
    /// A block is its own first argument.
    block: Option<Id>,
    target: Target,
    signature: SignatureId,
    types: PhantomData<fn(A) -> R>,
}

impl<R: Value, A: Arguments> Prepared<R, A> {
    #[inline(always)]
    fn fill(&self, window: &mut [u64], arguments: A) {
        let Some(block) = self.block else { return arguments.write(window) };
        window[0] = block.0;
        arguments.write(&mut window[1..]);
    }

    #[inline]
    pub fn call(&self, vm: &mut Vm, arguments: A) -> Result<R> {
        let mut window = [0; NATIVE_SLOTS];
        self.fill(&mut window, arguments);
        vm.call_target(self.target, self.signature, &mut window)?;
        Ok(R::read(&window))
    }

    /// Lends `body` a function that makes the call, always in one frame. `body` stops at the first failure.
    pub fn repeatedly<T>(
        &self,
        vm: &mut Vm,
        body: impl FnOnce(&mut dyn FnMut(A) -> Result<R>) -> Result<T>,
    ) -> Result<T> {
        let Target::Compiled { entry, registers } = self.target else {
            return body(&mut |arguments| self.call(vm, arguments));
        };
        vm.nested(|vm| {
            vm.enter(entry, self.signature.room(registers), |frame| {
                body(&mut |arguments| frame.call(|window| self.fill(window, arguments)))
            })
        })
    }
}

impl Vm {
    pub fn selector(&mut self, name: &str) -> Result<Selector> {
        Ok(self.runtime.register_selector(&mut self.memory, name)?)
    }

    /// The library's class of this name, which must exist.
    #[inline]
    pub fn builtin_class(&mut self, name: &'static str) -> Result<ClassId> {
        let key = (name.as_ptr().addr(), name.len());
        if let Some(class) = self.host_calls.classes.get(key.0 as u64, key) {
            return Ok(class);
        }
        let class = self.required_library_class(name)?;
        Ok(self.host_calls.classes.insert(key.0 as u64, key, class))
    }

    /// The `Class` of the library's class of this name, to send messages to.
    pub fn builtin_class_object(&mut self, name: &'static str) -> Result<Id> {
        self.builtin_class(name).map(|class| self.runtime[class].object)
    }

    #[inline]
    fn typed_signature<Form: 'static, A: Arguments, R: Value>(
        &mut self,
        implicit: &[Kind],
    ) -> Result<[SignatureId; 2]> {
        if let Signatures(Some(known), _) = *self.state::<Signatures<(Form, A, R)>>() {
            return Ok(known);
        }
        let new = self.new_typed_signature([implicit, A::KINDS], R::KIND, R::IS_OWNED)?;
        Ok(*self.state::<Signatures<(Form, A, R)>>().0.insert(new))
    }

    #[cold]
    fn new_typed_signature(
        &mut self,
        parameters: [&[Kind]; 2],
        result: Kind,
        is_owned: bool,
    ) -> Result<[SignatureId; 2]> {
        let plain = Signature::new(parameters.concat(), result);
        let mut with = |ownership| self.intern(&Signature { ownership, ..plain.clone() });
        Ok(match is_owned {
            true => [with(Ownership::Owned)?, with(Ownership::Retained)?],
            false => [with(Ownership::Unowned)?; 2],
        })
    }

    /// Sends a message. Ask for `Owned` to get one reference, whatever the selector's family, or for
    /// `Id` to get an object that may be autoreleased. As in manual code, `init` takes over `receiver`.
    #[inline]
    pub fn send<R: Value, A: Arguments>(
        &mut self,
        receiver: Id,
        selector: impl IntoSelector,
        arguments: A,
    ) -> Result<R> {
        let mut window = [0; NATIVE_SLOTS];
        if !receiver.is_nil() {
            let (shape, name) = (self.memory.shape(receiver), selector.key());
            let key = (name, TypeTag::of::<(A, R)>(), u64::from(shape) << 32 | u64::from(self.lookups.epoch));
            let hash = name.0 ^ u64::from(shape) << 20;
            let Callable { selector, signature, target } = match self.host_calls.sends.get(hash, key) {
                Some(known) => known,
                None => self.learn_send::<R, A>(receiver, selector, hash, key)?,
            };
            (window[0], window[1]) = (receiver.0, selector.0);
            arguments.write(&mut window[2..]);
            self.call_target(target, signature, &mut window)?;
        }
        Ok(R::read(&window))
    }

    #[cold]
    fn learn_send<R: Value, A: Arguments>(
        &mut self,
        receiver: Id,
        selector: impl IntoSelector,
        hash: u64,
        key: (SelectorKey, TypeTag, u64),
    ) -> Result<Callable> {
        let (selector, is_retained) = selector.into_selector(self)?;
        let signature =
            self.typed_signature::<Message, A, R>(&[Kind::Object, Kind::Pointer])?[usize::from(is_retained)];
        let found = Callable { selector, signature, target: self.message_target(receiver, selector, signature)? };
        // If the search has changed a method, the key's epoch has passed and nothing will find this.
        Ok(if self.may_cache() { self.host_calls.sends.insert(hash, key, found) } else { found })
    }

    #[inline]
    pub fn call_block<R: Value, A: Arguments>(&mut self, block: Id, arguments: A) -> Result<R> {
        self.prepare_block(block)?.call(self, arguments)
    }

    #[inline]
    pub fn prepare_block<R: Value, A: Arguments>(&mut self, block: Id) -> Result<Prepared<R, A>> {
        let [signature, _] = self.typed_signature::<BlockCall, A, R>(&[Kind::Object])?;
        let target = self.target(self.block_function(block)?, signature)?;
        Ok(Prepared { block: Some(block), target, signature, types: PhantomData })
    }

    #[inline]
    pub fn prepare_function<R: Value, A: Arguments>(&mut self, function: Address) -> Result<Prepared<R, A>> {
        let [signature, _] = self.typed_signature::<(), A, R>(&[])?;
        Ok(Prepared { block: None, target: self.target(function, signature)?, signature, types: PhantomData })
    }

    /// Calls a function pointer or an IMP.
    pub fn call<R: Value, A: Arguments>(&mut self, function: Address, arguments: A) -> Result<R> {
        self.prepare_function(function)?.call(self, arguments)
    }

    /// Calls a function of the library, which may be private to it.
    pub fn call_library<R: Value, A: Arguments>(&mut self, name: &str, arguments: A) -> Result<R> {
        let function = self.library_function(name)?;
        self.call(function, arguments)
    }

    pub fn library_function(&mut self, name: &str) -> Result<Address> {
        self.function_address(&Symbol { name: name.into(), linkage: Linkage::Library })
    }

    /// A zeroed window with room for a call of `signature`.
    #[inline(always)]
    pub fn window_for(signature: SignatureId) -> Window {
        match usize::from(signature.parameter_slots.max(signature.result_slots)) {
            ..=NATIVE_SLOTS => Window::from_buf([0; NATIVE_SLOTS]),
            slots => smallvec![0; slots],
        }
    }

    /// Calls `function` with the arguments in `window`, from `window_for`, and leaves the result there.
    pub fn call_window(&mut self, function: Address, signature: SignatureId, window: &mut [u64]) -> Result<()> {
        let target = self.target(function, signature)?;
        self.call_target(target, signature, window)
    }

    /// Like `call_window`, for the message whose receiver, not nil, and selector begin `window`.
    pub fn send_window(&mut self, signature: SignatureId, window: &mut [u64]) -> Result<()> {
        let target = self.message_target(Id(window[0]), Selector(window[1]), signature)?;
        self.call_target(target, signature, window)
    }

    /// Whether `receiver` has a method for `selector`, short of resolving one.
    #[inline]
    pub(super) fn implements(&mut self, receiver: Id, selector: Selector) -> Result<bool> {
        let (hash, key) = self.question(receiver, selector);
        if let Some(known) = self.host_calls.implemented.get(hash, key) {
            return Ok(known);
        }
        let method = self.class_of(receiver).and_then(|class| self.lookup(class, selector))?;
        Ok(self.host_calls.implemented.insert(hash, key, method.is_some()))
    }

    /// The hash and key under which an answer about `selector` holds for `receiver` and its like.
    #[inline(always)]
    fn question(&self, receiver: Id, selector: Selector) -> (u64, Question) {
        let shape = self.memory.shape(receiver);
        (selector.0 ^ u64::from(shape) << 20, (shape, selector, self.lookups.epoch))
    }

    /// Whether `receiver`, which says that it is of `class`, has a method for `selector` after resolution and synthesis.
    pub fn responds(&mut self, receiver: Id, class: ClassId, selector: Selector) -> Result<bool> {
        let (hash, key) = self.question(receiver, selector);
        let responds = self.find_method(class, selector, Asker::Receiver(receiver))?.is_some();
        // Its own `-class` or forwarding could answer differently for each receiver.
        let own = self.class_of(receiver)?;
        let is_lasting = (self.runtime[own].is_metaclass || !self.overrides(own, Hook::Class)?)
            && (responds || self.runtime.category_property(class, selector).is_none());
        Ok(if is_lasting && self.may_cache() {
            self.host_calls.responses.insert(hash, key, responds)
        } else {
            responds
        })
    }

    /// What `responds` gives, if that takes no call.
    #[inline(always)]
    pub fn known_response(&self, receiver: Id, selector: Selector) -> Option<bool> {
        let (hash, key) = self.question(receiver, selector);
        self.host_calls.responses.get(hash, key).filter(|_| self.may_cache())
    }

    /// Where a message to `receiver`, which is not nil, goes.
    #[inline]
    pub(super) fn message_target(
        &mut self,
        receiver: Id,
        selector: Selector,
        signature: SignatureId,
    ) -> Result<Target> {
        self.known_target(receiver, selector, signature)
            .map_or_else(|| self.learn_target(receiver, selector, signature), Ok)
    }

    /// What `message_target` gives, if that takes no call.
    #[inline(always)]
    pub(super) fn known_target(&self, receiver: Id, selector: Selector, signature: SignatureId) -> Option<Target> {
        let (hash, question) = self.question(receiver, selector);
        self.host_calls.messages.get(hash ^ signature.index() as u64, (question, signature.index()))
    }

    #[cold]
    fn learn_target(&mut self, receiver: Id, selector: Selector, signature: SignatureId) -> Result<Target> {
        let (hash, question) = self.question(receiver, selector);
        let class = self.receiver_class(receiver, selector)?;
        let target = self.target_from(class, selector, signature)?;
        if self.may_cache() {
            self.host_calls.messages.insert(hash ^ signature.index() as u64, (question, signature.index()), target);
        }
        Ok(target)
    }

    /// Where a message goes when the search starts at `class`.
    pub(super) fn target_from(&mut self, class: ClassId, selector: Selector, signature: SignatureId) -> Result<Target> {
        self.imp_from(class, selector)?.map_or(Ok(Target::FORWARD), |imp| self.target(imp, signature))
    }

    /// The IMP that a message gets when the search starts at `class`, or `None` if it is to be forwarded.
    pub(super) fn imp_from(&mut self, class: ClassId, selector: Selector) -> Result<Option<Address>> {
        if !self.runtime.is_selector(selector) {
            let words = if selector.0 == 0 { "null pointer" } else { "invalid pointer" };
            return Err(fault(format!("{words}: sending {}, which is no selector", selector.address())));
        }
        self.initialize(class)?;
        let imp = self.find_method(class, selector, Asker::Send)?.map(|method| self.runtime[method].imp);
        // A method that was added with a NULL IMP only hides the inherited one.
        Ok(imp.filter(|imp| !imp.is_null()))
    }
}
