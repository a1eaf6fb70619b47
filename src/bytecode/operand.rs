//! The operands of instructions.

use super::{Access, Comparison, Operator, Scalar, UnaryOperator};

macro_rules! indexes {
    ($($(#[$doc:meta])* $name:ident($int:ty);)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub $int);

        impl $name {
            #[inline(always)]
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

indexes! {
    /// A register of the running function. Parameters come first.
    Reg(u16);
    /// The index of an instruction.
    Label(u32);
    /// An index into `Function::constants`.
    ConstantId(u32);
    /// An index into `Function::sites`. No two instructions share one.
    SiteId(u32);
    /// An index into `Function::ivars`.
    IvarId(u32);
    /// An index into `Function::blocks`.
    BlockId(u32);
    /// An index into `Function::boxes`.
    BoxId(u32);
    /// An index into `Function::tables`.
    TableId(u32);
    /// An index into `Function::inlined`.
    InlinedId(u32);
}

impl Label {
    pub const fn after(self, count: u32) -> Self {
        Self(self.0 + count)
    }
}

macro_rules! operands {
    ($($variant:ident($ty:ty)),* $(,)?) => {
        /// Any operand, for code that treats all instructions alike.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Operand { $($variant($ty)),* }

        $(impl From<$ty> for Operand {
            fn from(value: $ty) -> Self {
                Self::$variant(value)
            }
        })*
    };
}

operands! {
    Reg(Reg), Label(Label), Constant(ConstantId), Site(SiteId), Ivar(IvarId), Block(BlockId), Box(BoxId),
    Table(TableId), Inlined(InlinedId), Scalar(Scalar), Access(Access), Operator(Operator), Unary(UnaryOperator),
    Comparison(Comparison), Flag(bool), U8(u8), U16(u16), U32(u32), I32(i32), Bits(u64),
}
