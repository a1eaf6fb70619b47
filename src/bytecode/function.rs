//! A compiled function and the tables that its instructions refer to.

use std::rc::Rc;

use super::{Global, InlinedId, Instr, Label, Reg, Signature};
use crate::diagnostics::{Name, Span};

/// Captures follow Apple's block header: `isa`, flags, a reserved word, `invoke` and the descriptor.
pub const BLOCK_HEADER_SIZE: u32 = 32;
/// Where a `__block` variable lies in its box.
pub const BOX_VALUE_OFFSET: u32 = 8;

/// The name by which a function or global variable is linked.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Symbol {
    pub name: Name,
    pub linkage: Linkage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Linkage {
    /// Defined by the program, for all its translation units.
    External,
    /// Defined by the library, which is asked for it on first use.
    Library,
    /// A `static`. The number tells apart those of one name; the compiler chooses it.
    Internal(u32),
}

/// A value that is known once the program is loaded.
#[derive(Clone, Debug)]
pub enum Constant {
    /// The address of these read-only bytes, which include the terminator. Equal literals share it.
    Bytes(Rc<[u8]>),
    /// An immortal `NSString` of these UTF-16 units.
    String(Rc<[u16]>),
    Selector(Name),
    /// The class of this name. Library code sees the library's class even if the program has its own.
    Class(Name),
    Protocol(Name),
    Function(Symbol),
    /// The address of a global variable.
    Global(Symbol),
    /// An immortal block that captures nothing.
    Block(Rc<BlockDefinition>),
}

/// One call or send.
#[derive(Clone, Debug)]
pub struct Site {
    pub callee: Callee,
    pub signature: Signature,
}

#[derive(Clone, Debug)]
pub enum Callee {
    /// For `Call`.
    Function(Symbol),
    /// For `CallPointer` and `CallBlock`.
    Indirect,
    /// For `Send`: the selector.
    Message(Name),
    /// Likewise, where the receiver is a class that is named in the source.
    ClassMessage(Name),
    /// For `Send`: a message to `super` from a method of `class`.
    Super { selector: Name, class: Name, is_class_method: bool },
}

/// An ivar, by the class that declares it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct IvarName {
    pub class: Name,
    pub ivar: Name,
}

/// A place in an object, block or box that owns an object.
#[derive(Clone, Debug)]
pub struct StrongField {
    pub offset: u32,
    /// The variable that it belongs to, for reports about retain cycles.
    pub name: Name,
}

/// The size of a block or box, header included, and what the runtime releases when it dies.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub size: u32,
    /// Objects, blocks and boxes, in the order of declaration; they are released last first.
    pub strong: Vec<StrongField>,
}

#[derive(Clone, Debug)]
pub struct BlockDefinition {
    /// Its first parameter is the block.
    pub function: Rc<Function>,
    pub layout: Layout,
    /// The descriptor's signature, such as `v16@?0@"NSString"8`.
    pub encoding: Name,
}

/// The targets of a `Switch` for the values from `low`.
#[derive(Clone, Debug)]
pub struct JumpTable {
    pub low: u64,
    pub targets: Vec<Label>,
}

/// Where to go on when an instruction in `start..end` throws.
#[derive(Clone, Copy, Debug)]
pub struct Handler {
    pub start: Label,
    pub end: Label,
    pub pad: Label,
    /// Receives the exception.
    pub exception: Reg,
    /// Whether the pad leads to a `@catch` or `@finally`. If no frame has one, nothing unwinds.
    pub catches: bool,
}

/// A call that was replaced by the callee's code.
#[derive(Clone, Debug)]
pub struct InlinedCall {
    pub function: Name,
    /// The function's own span, which tells it from others of its name.
    pub definition: Span,
    /// Where the call is written.
    pub span: Span,
    /// The inlined call whose code has this one.
    pub caller: Option<InlinedId>,
}

#[derive(Clone, Debug)]
pub struct Function {
    /// As a backtrace shows it: `main`, `-[Person greet]`, `block in main`.
    pub name: Name,
    pub span: Span,
    pub signature: Signature,
    /// Covers the parameters and every call's window. Registers start with unspecified bits.
    pub registers: u16,
    pub code: Vec<Instr>,
    /// The source of each instruction.
    pub spans: Vec<Span>,
    /// The inlined call that each instruction belongs to. Empty if there are none.
    pub origins: Vec<Option<InlinedId>>,
    pub inlined: Vec<InlinedCall>,
    pub constants: Vec<Constant>,
    pub sites: Vec<Site>,
    pub ivars: Vec<IvarName>,
    pub blocks: Vec<Rc<BlockDefinition>>,
    pub boxes: Vec<Layout>,
    pub tables: Vec<JumpTable>,
    /// Sorted, and not overlapping.
    pub handlers: Vec<Handler>,
    /// Its static locals and those of its blocks, defined when it is first called.
    pub statics: Vec<Global>,
}

impl Function {
    /// A function without code, with registers for its parameters.
    pub fn new(name: Name, span: Span, signature: Signature) -> Self {
        let registers = signature.incoming_slots();
        Self {
            name,
            span,
            signature,
            registers: registers.try_into().unwrap_or(u16::MAX),
            code: Vec::new(),
            spans: Vec::new(),
            origins: Vec::new(),
            inlined: Vec::new(),
            constants: Vec::new(),
            sites: Vec::new(),
            ivars: Vec::new(),
            blocks: Vec::new(),
            boxes: Vec::new(),
            tables: Vec::new(),
            handlers: Vec::new(),
            statics: Vec::new(),
        }
    }

    /// The functions that the instruction at `label` is in, each with the place that it has reached. Innermost first.
    pub fn places_at(&self, label: Label) -> impl Iterator<Item = (&Name, Span)> {
        let call = |id: Option<InlinedId>| self.inlined.get(id?.index());
        let innermost = call(self.origins.get(label.index()).copied().flatten());
        let calls = std::iter::successors(innermost, move |inner| call(inner.caller));
        let names = calls.clone().map(|call| &call.function).chain([&self.name]);
        names.zip(std::iter::once(self.spans[label.index()]).chain(calls.map(|call| call.span)))
    }

    /// The handler that covers the instruction at `label`.
    pub fn handler_at(&self, label: Label) -> Option<&Handler> {
        let first_to_end_later = self.handlers.partition_point(|handler| handler.end <= label);
        self.handlers.get(first_to_end_later).filter(|handler| handler.start <= label)
    }
}
