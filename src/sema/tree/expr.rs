//! Expressions, which give values, and places, which hold them.

use std::rc::Rc;

use super::{BitField, Function, Holding, Local, Repr, Stmt};
use crate::bytecode::{Comparison, Constant, IvarName, Operator, Scalar, Symbol, UnaryOperator};
use crate::diagnostics::{Name, Span};

/// A value. Wherever one is a condition it may be any number, pointer or object, and is tested against zero.
#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub repr: Repr,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    /// A number, null or nil, as a register holds it.
    Bits(u64),
    /// A literal, selector, class or protocol, or the address of a function or global, plus a byte offset.
    Constant(Constant, i64),
    /// A braced initialiser: zero but for these parts, of which later ones override earlier ones.
    Aggregate(Vec<Part>),
    /// A string that initialises an array: these bytes, cut or padded with zeros to the aggregate's size.
    Data(Rc<[u8]>),

    Read(Box<Place>),
    /// Also an array's decay.
    AddressOf(Box<Place>),
    /// The value has been converted to the place's type, and is the result.
    Assign(Box<Place>, Box<Expr>),
    Update(Box<Update>),

    /// A first operand, then steps that each take the result so far as their left operand.
    Chain(Box<Expr>, Vec<Step>),
    /// `!`
    Not(Box<Expr>),
    /// A run of `&&` or of `||`.
    Logical(Connective, Vec<Expr>),
    /// The value of the first arm whose condition holds, or else the last expression.
    Conditional(Vec<(Expr, Expr)>, Box<Expr>),
    /// `a ?: b`, both converted to the result's type.
    OrElse(Box<Expr>, Box<Expr>),
    /// The comma operator. The last gives the value.
    Sequence(Vec<Expr>),
    /// `({ statements; value; })`
    Statements(Vec<Stmt>, Option<Box<Expr>>),

    Call(Box<Call>),
    Block(Rc<BlockLiteral>),
    /// `@[...]`
    Array(Vec<Expr>),
    /// `@{...}`: each key and value.
    Dictionary(Vec<(Expr, Expr)>),

    /// The operand with a reference that the program now owes: `__bridge_retained`, or an `ns_consumed` argument.
    GiveAway(Box<Expr>),
    /// The operand, whose reference ARC takes over: `__bridge_transfer`.
    TakeOver(Box<Expr>),
    /// An argument that points at a strong or weak variable (or is null), for an `__autoreleasing` out-parameter.
    WriteBack(Box<Expr>, Holding),

    /// The `va_list` of the running function, which `va_start` assigns.
    VariadicArguments,
    /// `va_arg`: takes a value from the `va_list` in this place.
    NextArgument(Box<Place>),
    /// `alloca` of this many bytes.
    Alloca(Box<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connective {
    And,
    Or,
}

/// One member or element of a braced initialiser. Its value may itself be an aggregate.
#[derive(Clone, Debug)]
pub struct Part {
    pub offset: u64,
    pub bits: Option<BitField>,
    pub holding: Holding,
    pub value: Expr,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub kind: StepKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum StepKind {
    Binary(Operator, Scalar, Expr),
    Compare(Comparison, Scalar, Expr),
    Unary(UnaryOperator, Scalar),
    /// From the first representation to the second.
    Convert(Repr, Repr),
    /// Adds an integer of any type, times this many bytes, to a pointer.
    Offset(Expr, i64),
}

/// A compound assignment, `++` or `--`: `place = (its type)((scalar)place operator operand)`.
#[derive(Clone, Debug)]
pub struct Update {
    pub place: Place,
    pub operator: Operator,
    /// The promoted type to compute in; `U64` for a pointer.
    pub scalar: Scalar,
    /// Converted to `scalar`, unless it is a shift count. For a pointer, already multiplied into bytes.
    pub operand: Expr,
    /// Whether the result is the value from before, as for `x++`.
    pub is_postfix: bool,
}

/// A call or a send. Its result has the [`Repr`] of the expression.
#[derive(Clone, Debug)]
pub struct Call {
    pub target: Target,
    /// Converted or promoted, without the receiver, selector or block.
    pub arguments: Vec<Expr>,
    /// Through a prototype with `...`, or none.
    pub is_variadic: bool,
    /// By its family or `ns_returns_retained`, with or without ARC.
    pub returns_retained: bool,
}

#[derive(Clone, Debug)]
pub enum Target {
    Function(Symbol),
    Pointer(Expr),
    Block(Expr),
    /// `consumes_receiver` is for the `init` family and `ns_consumes_self`.
    Method {
        receiver: Receiver,
        selector: Name,
        consumes_receiver: bool,
    },
}

#[derive(Clone, Debug)]
pub struct Receiver {
    /// For `super`, this reads `self`.
    pub object: Expr,
    pub as_super: Option<Super>,
    /// The class that its type names. It may turn out to be another.
    pub declared_class: Option<Name>,
}

/// The method from which `super` is sent a message.
#[derive(Clone, Debug)]
pub struct Super {
    pub class: Name,
    pub is_class_method: bool,
}

#[derive(Debug)]
pub struct BlockLiteral {
    /// Its parameters do not include the block itself.
    pub function: Function,
    /// The descriptor's signature, such as `v16@?0@"NSString"8`.
    pub encoding: Name,
}

/// Something that can be read and assigned.
#[derive(Clone, Debug)]
pub struct Place {
    pub kind: PlaceKind,
    pub repr: Repr,
    pub holding: Holding,
    /// Only for a `Member` or `Ivar`.
    pub bits: Option<BitField>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum PlaceKind {
    Local(Local),
    /// A global or a static local.
    Global(Symbol),
    /// `*pointer`, which is also how `pointer->member` and `array[index]` begin.
    Deref(Expr),
    /// The member at this byte offset in a struct or union.
    Member(Box<Place>, u64),
    Ivar(Expr, IvarName),
    /// A compound literal in a function, or a struct value whose member is wanted.
    Temporary(Expr),
    /// Dot syntax or a subscript on an object. It has no address and no members.
    Accessors(Box<Accessors>),
}

/// The messages behind `receiver.name` and `receiver[index]`. Both carry the [`Repr`] of the place.
#[derive(Clone, Debug)]
pub struct Accessors {
    pub receiver: Receiver,
    /// The getter's argument and the setter's second.
    pub index: Option<Expr>,
    pub getter: Name,
    pub getter_returns_retained: bool,
    pub setter: Name,
}
