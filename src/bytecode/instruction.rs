//! The instruction set. The disassembler and the verifier's checks of each operand derive from this list.
//!
//! A call's arguments lie in consecutive registers from `window`, where the callee's frame begins.
//! The call overwrites everything from `LINK_REGISTERS` below it. The instruction itself fills in the
//! receiver and selector (or the block) and then copies `argument` to the next register, so the
//! first argument needs no `Move`; if it is in place already or absent, name any register that
//! leaves the window right. The result goes to `dst` and, for a struct, the registers after it.
//!
//! An instruction reads all its operands before it writes any, so any two may be the same register.

use std::any::Any;
use std::ops::Range;

use smallvec::SmallVec;

use super::operand::*;
use super::{Access, Comparison, Operator, Scalar, UnaryOperator};

/// The registers below a window, in which a call keeps its way back.
pub const LINK_REGISTERS: u16 = 2;

/// The registers that a for-in loop keeps from `state`. The last holds an owned object or nil,
/// which the loop must release when it is left.
pub const FOR_IN_REGISTERS: u16 = 5;

macro_rules! instructions {
    ($($(#[$doc:meta])* $name:ident { $($field:ident: $ty:ty),* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[repr(u8)]
        pub enum Instr { $($(#[$doc])* $name { $($field: $ty),* }),* }

        impl Instr {
            pub const NAMES: &[&str] = &[$(stringify!($name)),*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$name { .. } => stringify!($name)),* }
            }

            /// The same with other registers. `rename` is told the name of each operand.
            pub fn renamed(mut self, rename: impl Fn(&'static str, Reg) -> Reg) -> Self {
                let visit = |name, operand: &mut dyn Any| operand.downcast_mut().map(|it| *it = rename(name, *it));
                match &mut self { $(Self::$name { $($field),* } => { $(visit(stringify!($field), $field);)* })* }
                self
            }

            /// Calls `visit` with each operand and its name.
            pub fn for_each_operand(self, mut visit: impl FnMut(&'static str, Operand)) {
                match self { $(Self::$name { $($field),* } => { $(visit(stringify!($field), $field.into());)* })* }
            }
        }
    };
}

instructions! {
    /// `dst = src`
    Move { dst: Reg, src: Reg }
    /// Copies `count` registers; the ranges may overlap.
    MoveMany { dst: Reg, src: Reg, count: u16 }
    /// Clears `count` registers.
    ZeroMany { dst: Reg, count: u16 }
    /// `dst = bits`
    Immediate { dst: Reg, bits: u64 }
    /// `dst = constant + offset`
    Constant { dst: Reg, constant: ConstantId, offset: i32 }

    /// `dst = left operator right`, in a promoted type.
    Binary { operator: Operator, scalar: Scalar, dst: Reg, left: Reg, right: Reg }
    /// `dst = left operator bits`
    BinaryImm { operator: Operator, scalar: Scalar, dst: Reg, left: Reg, bits: u64 }
    /// `dst = addend + left * right`, or `-` if `subtract`, rounding twice as two instructions would.
    MulAdd { subtract: bool, scalar: Scalar, dst: Reg, addend: Reg, left: Reg, right: Reg }
    /// `dst = operator src`, in a promoted type.
    Unary { operator: UnaryOperator, scalar: Scalar, dst: Reg, src: Reg }
    /// `dst = (to)src`
    Convert { from: Scalar, to: Scalar, dst: Reg, src: Reg }
    /// `dst = left comparison right`, as 0 or 1.
    Compare { comparison: Comparison, scalar: Scalar, dst: Reg, left: Reg, right: Reg }
    /// `dst = left comparison bits`, as 0 or 1.
    CompareImm { comparison: Comparison, scalar: Scalar, dst: Reg, left: Reg, bits: u64 }
    /// `dst = left comparison right ? then : otherwise`
    Select { comparison: Comparison, scalar: Scalar, dst: Reg, left: Reg, right: Reg, then: Reg, otherwise: Reg }
    /// `dst = address + index * scale`
    AddScaled { dst: Reg, address: Reg, index: Reg, scale: i32 }
    /// `dst` = the `width` bits of `src` from bit `shift`, extended.
    Extract { signed: bool, dst: Reg, src: Reg, shift: u8, width: u8 }
    /// Replaces the `width` bits of `dst` from bit `shift` with the low bits of `src`.
    Insert { dst: Reg, src: Reg, shift: u8, width: u8 }

    /// `goto target`
    Jump { target: Label }
    /// `if (left comparison right) goto target`
    JumpIf { comparison: Comparison, scalar: Scalar, left: Reg, right: Reg, target: Label }
    /// `if (!(left comparison right)) goto target`, for floats, where a NaN makes that differ.
    JumpUnless { comparison: Comparison, scalar: Scalar, left: Reg, right: Reg, target: Label }
    /// `if (left comparison value) goto target`, for integers; `value` is sign-extended.
    JumpIfImm { comparison: Comparison, scalar: Scalar, left: Reg, value: i32, target: Label }
    /// `if ((counter += step) comparison limit) goto target`, for integers of a promoted type.
    Loop { comparison: Comparison, scalar: Scalar, counter: Reg, limit: Reg, step: i32, target: Label }
    /// Jumps through `table` by `src`, or goes on if `src` is outside it.
    Switch { src: Reg, table: TableId }

    /// `dst = *(address + offset)`
    Load { access: Access, dst: Reg, address: Reg, offset: i32 }
    /// `*(address + offset) = src`
    Store { access: Access, src: Reg, address: Reg, offset: i32 }
    /// `dst = *(address + index * scale + offset)`
    LoadIndexed { access: Access, dst: Reg, address: Reg, index: Reg, scale: i32, offset: i32 }
    /// `*(address + index * scale + offset) = src`
    StoreIndexed { access: Access, src: Reg, address: Reg, index: Reg, scale: i32, offset: i32 }
    /// `dst = *(global + offset)`, with the bounds checked once, when the function is linked.
    LoadGlobal { access: Access, dst: Reg, global: ConstantId, offset: i32 }
    /// `*(global + offset) = src`, likewise.
    StoreGlobal { access: Access, src: Reg, global: ConstantId, offset: i32 }
    /// `dst = *(&object->ivar + offset)`
    LoadIvar { access: Access, dst: Reg, object: Reg, ivar: IvarId, offset: i32 }
    /// `*(&object->ivar + offset) = src`
    StoreIvar { access: Access, src: Reg, object: Reg, ivar: IvarId, offset: i32 }
    /// `*(address + offset) += src`, or `-=` if `subtract`, in a promoted type.
    AddTo { subtract: bool, scalar: Scalar, src: Reg, address: Reg, offset: i32 }
    /// Likewise for `*(address + index * scale + offset)`.
    AddToIndexed { subtract: bool, scalar: Scalar, src: Reg, address: Reg, index: Reg, scale: u16, offset: i32 }
    /// Likewise for `*(&object->ivar + offset)`.
    AddToIvar { subtract: bool, scalar: Scalar, src: Reg, object: Reg, ivar: IvarId, offset: i32 }
    /// `dst = &object->ivar + offset`
    IvarAddress { dst: Reg, object: Reg, ivar: IvarId, offset: i32 }
    /// `dst` = the word at `slot` in the side storage of `object`. Only the VM writes this instruction.
    LoadSide { access: Access, dst: Reg, object: Reg, slot: u32 }
    /// Sets the word at `slot` in the side storage of `object`. Only the VM writes this instruction.
    StoreSide { access: Access, src: Reg, object: Reg, slot: u32 }
    /// Reads `size` bytes into the registers from `dst`, padding the last with zeros.
    LoadBytes { dst: Reg, address: Reg, offset: i32, size: u32 }
    /// Writes `size` bytes from the registers from `src`.
    StoreBytes { src: Reg, address: Reg, offset: i32, size: u32 }
    /// `memmove(to, from, size)`
    CopyBytes { to: Reg, from: Reg, size: u32 }
    /// `memset(address, 0, size)`
    ZeroBytes { address: Reg, size: u32 }

    /// `dst` = how many locals are in memory, for `FreeLocals`.
    MarkLocals { dst: Reg }
    /// `dst` = the address of `size` fresh zero bytes, which last until `FreeLocals`.
    NewLocal { dst: Reg, size: u32 }
    /// As `NewLocal`, for a variable-length array or `alloca`.
    NewLocalSized { dst: Reg, size: Reg }
    /// As `NewLocal`, for a `va_list` of this function's parameters from number `first`, which is in `src`. Only the
    /// VM writes it.
    PackArguments { dst: Reg, src: Reg, first: u16 }
    /// Frees the locals made since `mark`. Due on every way out of the function, exceptions included.
    FreeLocals { mark: Reg }

    /// Calls the site's function.
    Call { dst: Reg, window: Reg, argument: Reg, site: SiteId }
    /// Calls the function at the address in `callee`.
    CallPointer { dst: Reg, window: Reg, argument: Reg, callee: Reg, site: SiteId }
    /// Calls `block`, which is also passed as the first parameter.
    CallBlock { dst: Reg, window: Reg, argument: Reg, block: Reg, site: SiteId }
    /// Sends the site's message, which may be one to `super`. A nil receiver gives zero.
    Send { dst: Reg, window: Reg, argument: Reg, receiver: Reg, site: SiteId }
    /// `goto target`, past the code of an inlined method. The `Send` before it may skip this and run that code instead.
    SkipInlined { call: InlinedId, target: Label }
    /// Returns one register.
    Return { src: Reg }
    /// Returns a constant.
    ReturnImm { bits: u64 }
    /// Returns a struct of `count` registers.
    ReturnMany { src: Reg, count: u16 }
    /// Returns from a function whose result has no registers.
    ReturnVoid {}

    /// `dst = src`, retained.
    Retain { dst: Reg, src: Reg }
    /// Releases `src`, which may be nil. The register keeps its bits.
    Release { src: Reg }
    /// Moves the owned `src` into the strong variable `dst` and releases what that held.
    Assign { dst: Reg, src: Reg }
    /// Hands one reference to `src` over to the innermost pool.
    Autorelease { src: Reg }
    /// `dst` = the bits to keep in a weak variable for `src`: nil if it is dying.
    MakeWeak { dst: Reg, src: Reg }
    /// `dst` = the object of the weak bits `src`, retained, or nil.
    LoadWeak { dst: Reg, src: Reg }
    /// Begins an autorelease pool.
    PushPool { dst: Reg }
    /// Drains the pool `mark` and any inside it. Not due when an exception passes.
    PopPool { mark: Reg }

    /// `dst` = an owned heap block. The caller stores its captures, owned where the layout says so.
    NewBlock { dst: Reg, block: BlockId }
    /// `dst` = a block for manual code, made like `NewLocal`. It owns nothing until it is copied.
    NewStackBlock { dst: Reg, block: BlockId }
    /// `dst` = an owned heap block for `src`: a copy of a stack block, otherwise `src` retained.
    CopyBlock { dst: Reg, src: Reg }
    /// `dst` = an owned, zeroed box for a `__block` variable, which lies at `BOX_VALUE_OFFSET`.
    NewBox { dst: Reg, layout: BoxId }

    /// `dst` = an owned `@[...]` of the `count` objects from `objects`, or an `@{...}` of their values, then their keys.
    NewCollection { is_dictionary: bool, dst: Reg, objects: Reg, count: u16 }

    /// Begins a for-in loop over `collection`, which the loop keeps alive.
    ForInStart { state: Reg, collection: Reg }
    /// If there is another element: `dst` = it, not retained, and `goto target`. Otherwise `dst` = nil.
    ForInNext { dst: Reg, state: Reg, target: Label }

    /// Throws `src`. The pool keeps an exception alive, so neither thrower nor landing pad owns it.
    Throw { src: Reg }
    /// Throws `src` onward from a landing pad or `@throw;`, keeping the first backtrace.
    Rethrow { src: Reg }
    /// `dst` = whether `object` is an instance of the class in `class`, or of a subclass. False for nil.
    IsKindOf { dst: Reg, object: Reg, class: Reg }

    /// A check of `src` in the VM's hot code, whose handler says what `bits` mean. The verifier refuses it.
    Expect { src: Reg, bits: u64 }
    /// Likewise: turns an inlined call into a real one, with a frame of this many `registers`.
    MakeFrame { dst: Reg, window: Reg, registers: u16 }
    /// Likewise: a `Call` of the native at this address, which changes nothing.
    CallNative { dst: Reg, window: Reg, argument: Reg, native: u64 }
}

impl Instr {
    /// Whether the next instruction never runs straight after this one.
    pub fn is_terminator(self) -> bool {
        use Instr::*;
        matches!(self, Jump { .. } | Throw { .. } | Rethrow { .. }) || self.is_return()
    }

    pub fn is_return(self) -> bool {
        matches!(self, Self::Return { .. } | Self::ReturnImm { .. } | Self::ReturnMany { .. } | Self::ReturnVoid {})
    }

    /// For a conditional jump: one to `target` that is taken just when this one is not.
    pub fn opposite(self, target: Label) -> Option<Self> {
        use Instr::*;
        Some(match self {
            JumpIf { comparison, scalar, left, right, .. } if scalar.is_float() => {
                JumpUnless { comparison, scalar, left, right, target }
            }
            JumpIf { comparison, scalar, left, right, .. } => {
                JumpIf { comparison: comparison.negated(), scalar, left, right, target }
            }
            JumpUnless { comparison, scalar, left, right, .. } => JumpIf { comparison, scalar, left, right, target },
            JumpIfImm { comparison, scalar, left, value, .. } => {
                JumpIfImm { comparison: comparison.negated(), scalar, left, value, target }
            }
            Loop { comparison, scalar, counter, limit, step, .. } => {
                Loop { comparison: comparison.negated(), scalar, counter, limit, step, target }
            }
            _ => return None,
        })
    }

    pub fn site(self) -> Option<SiteId> {
        use Instr::*;
        match self {
            Call { site, .. } | CallPointer { site, .. } | CallBlock { site, .. } | Send { site, .. } => Some(site),
            _ => None,
        }
    }

    pub fn window(self) -> Option<Reg> {
        use Instr::*;
        match self {
            Call { window, .. } | CallPointer { window, .. } | CallBlock { window, .. } | Send { window, .. } => {
                Some(window)
            }
            _ => None,
        }
    }

    pub fn names(self, register: Reg) -> bool {
        let mut is_named = false;
        self.for_each_operand(|_, operand| is_named |= operand == Operand::Reg(register));
        is_named
    }

    /// The same with its result in `dst`.
    pub fn writing_to(self, dst: Reg) -> Self {
        self.renamed(|name, register| if name == "dst" { dst } else { register })
    }

    /// The same with other registers for what it only reads. `rename` gets the first of a run and its length.
    pub fn reading_from(self, rename: impl Fn(Reg, u16) -> Reg) -> Self {
        self.renamed(|name, first| self.run_read_at(name).map_or(first, |count| rename(first, count)))
    }

    /// How many registers it reads from the one that the operand `name` gives, unless it also writes them.
    fn run_read_at(self, name: &str) -> Option<u16> {
        use Instr::*;
        match (name, self) {
            ("dst" | "window" | "state" | "counter", _) => None,
            (_, MoveMany { count, .. } | ReturnMany { count, .. } | NewCollection { count, .. }) => Some(count),
            ("src", StoreBytes { size, .. }) => Some(size.div_ceil(8) as u16),
            _ => Some(1),
        }
    }

    /// The registers that it reads. A call passes this many `parameters`.
    pub fn read(self, parameters: u16) -> impl Iterator<Item = Reg> {
        use Instr::*;
        let passed = |window: Reg, argument: Reg, implicit: u16| {
            let rest = parameters.min(implicit + 1);
            [(argument, u16::from(parameters > implicit)), (Reg(window.0 + rest), parameters - rest)]
        };
        let mut runs = SmallVec::<[(Reg, u16); 4]>::new();
        match self {
            Call { window, argument, .. } | CallPointer { window, argument, .. } => {
                runs.extend(passed(window, argument, 0));
            }
            CallBlock { window, argument, .. } => runs.extend(passed(window, argument, 1)),
            Send { window, argument, .. } => runs.extend(passed(window, argument, 2)),
            ForInNext { state, .. } => runs.push((state, FOR_IN_REGISTERS)),
            Loop { counter: updated, .. } | Assign { dst: updated, .. } | Insert { dst: updated, .. } => {
                runs.push((updated, 1));
            }
            _ => {}
        }
        self.for_each_operand(|name, operand| match operand {
            Operand::Reg(first) if name != "argument" => {
                runs.extend(self.run_read_at(name).map(|count| (first, count)))
            }
            _ => {}
        });
        runs.into_iter().flat_map(|(first, count)| (first.0..first.0 + count).map(Reg))
    }

    /// The registers that it may change. Of a call that is only the first of its result, and of
    /// `ForInNext` only the element.
    pub fn written(self) -> Range<Reg> {
        use Instr::*;
        let (first, count) = match self {
            MoveMany { dst, count, .. } | ZeroMany { dst, count } => (dst, count),
            LoadBytes { dst, size, .. } => (dst, size.div_ceil(8) as u16),
            Loop { counter, .. } => (counter, 1),
            ForInStart { state, .. } => (state, FOR_IN_REGISTERS),
            _ => {
                let mut written = (Reg(0), 0);
                self.for_each_operand(|name, operand| {
                    if let ("dst", Operand::Reg(dst)) = (name, operand) {
                        written = (dst, 1);
                    }
                });
                written
            }
        };
        first..Reg(first.0 + count)
    }

    /// The label that this instruction may jump to.
    pub fn target(mut self) -> Option<Label> {
        self.target_mut().copied()
    }

    pub fn target_mut(&mut self) -> Option<&mut Label> {
        use Instr::*;
        match self {
            Jump { target }
            | JumpIf { target, .. }
            | JumpUnless { target, .. }
            | JumpIfImm { target, .. }
            | Loop { target, .. }
            | SkipInlined { target, .. }
            | ForInNext { target, .. } => Some(target),
            _ => None,
        }
    }
}

const _: () = assert!(size_of::<Instr>() == 16);
