//! Expressions, of C and of Objective-C.

use super::{Attribute, Block, Designator, Ident, InitializerList, Parameters, TypeName};
use crate::{Name, Span};

nodes! {
    pub struct Expr {
        pub kind: ExprKind,
        pub span: Span,
    }

    pub enum ExprKind {
        /// Also `self`, `super`, `_cmd`, `__func__`, other `__builtin_` functions, and the class in `NSDate.date`.
        Name(Name),
        /// With the type that C's rules give the literal.
        Integer(u64, IntegerType),
        /// A `float` literal is already rounded to `float`.
        Float(f64, FloatType),
        /// A plain one has type `int`, and is sign-extended.
        Character(i64, Encoding),
        /// `__objc_yes`, `__objc_no`, and `@available(...)`, which is true.
        Bool(bool),
        /// Adjacent literals joined.
        String(StringLiteral),
        /// `(expression)`
        Paren(Box<Expr>),
        Unary(UnaryOp, Box<Expr>),
        /// Operators of one precedence, applied from left to right: `a - b + c`.
        Binary(Box<Expr>, Vec<Operation>),
        /// `target = value`, or with an operator `target += value`.
        Assign { operator: Option<BinaryOp>, target: Box<Expr>, value: Box<Expr> },
        /// `a ? b : c ? d : otherwise`
        Conditional { arms: Vec<ConditionalArm>, otherwise: Box<Expr> },
        /// Two or more.
        Comma(Vec<Expr>),
        /// `__bridge` and its kin are among the qualifiers of the type's specifiers.
        Cast(Box<TypeName>, Box<Expr>),
        CompoundLiteral(Box<TypeName>, Box<InitializerList>),
        Call(Box<Expr>, Vec<Expr>),
        /// `base[index]`, on pointers and on objects.
        Index(Box<Expr>, Box<Expr>),
        /// `base.name`: a field or a property.
        Member(Box<Expr>, Box<Ident>),
        /// `base->name`
        Arrow(Box<Expr>, Box<Ident>),
        SizeOf(Box<TypeOrExpr>),
        AlignOf(Box<TypeOrExpr>),
        /// `({ ... })`
        Statements(Box<Block>),
        /// `_Generic(control, ...)`
        Generic(Box<Expr>, Vec<GenericArm>),
        /// `__builtin_va_arg(list, type)`
        VaArg(Box<Expr>, Box<TypeName>),
        /// `__builtin_offsetof(type, a.b[1])`; no designator is a range.
        OffsetOf(Box<TypeName>, Vec<Designator>),
        /// `__builtin_types_compatible_p(a, b)`
        TypesCompatible(Box<TypeName>, Box<TypeName>),
        /// `__builtin_choose_expr(condition, then, otherwise)`
        Choose(Box<[Expr; 3]>),
        /// `&&label`
        LabelAddress(Name),
        Message(Box<Message>),
        Block(Box<BlockLiteral>),
        /// `@"text"`
        ObjcString(String),
        /// `@(expression)`, and `@1`, `@-1.5`, `@'a'`, `@YES`. Only the first form holds a [`ExprKind::Paren`].
        Boxed(Box<Expr>),
        /// `@[a, b]`
        Array(Vec<Expr>),
        /// `@{key: value}`
        Dictionary(Vec<(Expr, Expr)>),
        /// `@selector(a:b:)`
        Selector(Name),
        /// `@protocol(Name)`
        Protocol(Name),
        /// `@encode(type)`
        Encode(Box<TypeName>),
        Invalid,
    }

    /// The code units of a string, without the final zero.
    pub enum StringLiteral {
        /// `"..."` and `u8"..."`
        Bytes(Vec<u8>),
        /// `u"..."`, `U"..."` and `L"..."`
        Wide(Encoding, Box<[u32]>),
    }

    /// One step of an operator chain.
    pub struct Operation {
        pub operator: BinaryOp,
        pub operator_span: Span,
        pub operand: Expr,
    }

    pub struct ConditionalArm {
        pub condition: Expr,
        /// `None` in `a ?: b`.
        pub value: Option<Expr>,
    }

    pub enum TypeOrExpr {
        Type(TypeName),
        Expr(Expr),
    }

    pub struct GenericArm {
        /// `None` for `default`.
        pub ty: Option<TypeName>,
        pub value: Expr,
    }

    /// `[receiver selector:argument]`
    pub struct Message {
        /// A type for `[NSArray new]`, `[NSArray<id> new]` and `[typeof(x) new]`; `super` is an [`ExprKind::Name`].
        pub receiver: TypeOrExpr,
        /// The whole selector, placed at its first part.
        pub selector: Ident,
        /// One for each colon, then the variadic ones.
        pub arguments: Vec<Expr>,
    }

    /// `^int (int a) { ... }`
    pub struct BlockLiteral {
        /// `None` when it is to be inferred.
        pub result: Option<TypeName>,
        pub parameters: Parameters,
        pub attributes: Vec<Attribute>,
        pub body: Block,
    }
}

choices! {
    pub enum IntegerType {
        Int,
        UnsignedInt,
        Long,
        UnsignedLong,
        LongLong,
        UnsignedLongLong,
    }

    pub enum FloatType {
        Float,
        Double,
        LongDouble,
    }

    /// The prefix of a character or string literal.
    pub enum Encoding {
        Plain,
        /// `u`: `unsigned short`
        Utf16,
        /// `U`: `unsigned int`
        Utf32,
        /// `L`: `int`
        Wide,
    }

    pub enum UnaryOp {
        Plus,
        Negate,
        Not,
        Complement,
        Dereference,
        AddressOf,
        PreIncrement,
        PreDecrement,
        PostIncrement,
        PostDecrement,
    }

    pub enum BinaryOp {
        Multiply,
        Divide,
        Remainder,
        Add,
        Subtract,
        ShiftLeft,
        ShiftRight,
        Less,
        Greater,
        LessEqual,
        GreaterEqual,
        Equal,
        NotEqual,
        BitAnd,
        BitXor,
        BitOr,
        And,
        Or,
    }
}

impl BinaryOp {
    /// Higher binds tighter.
    pub fn precedence(self) -> u8 {
        use BinaryOp::*;
        match self {
            Multiply | Divide | Remainder => 10,
            Add | Subtract => 9,
            ShiftLeft | ShiftRight => 8,
            Less | Greater | LessEqual | GreaterEqual => 7,
            Equal | NotEqual => 6,
            BitAnd => 5,
            BitXor => 4,
            BitOr => 3,
            And => 2,
            Or => 1,
        }
    }

    /// The operator that `text` spells.
    pub fn spelled(text: &str) -> Option<Self> {
        use BinaryOp::*;
        let arithmetic = [Add, Subtract, Multiply, Divide, Remainder, ShiftLeft, ShiftRight, BitAnd, BitXor, BitOr];
        let logical = [Equal, NotEqual, Less, Greater, LessEqual, GreaterEqual, And, Or];
        arithmetic.into_iter().chain(logical).find(|operator| operator.spelling() == text)
    }

    pub fn spelling(self) -> &'static str {
        use BinaryOp::*;
        match self {
            Multiply => "*",
            Divide => "/",
            Remainder => "%",
            Add => "+",
            Subtract => "-",
            ShiftLeft => "<<",
            ShiftRight => ">>",
            Less => "<",
            Greater => ">",
            LessEqual => "<=",
            GreaterEqual => ">=",
            Equal => "==",
            NotEqual => "!=",
            BitAnd => "&",
            BitXor => "^",
            BitOr => "|",
            And => "&&",
            Or => "||",
        }
    }
}

impl Expr {
    /// The expression inside any parentheses.
    pub fn without_parens(&self) -> &Expr {
        let mut expr = self;
        while let ExprKind::Paren(inner) = &expr.kind {
            expr = inner;
        }
        expr
    }
}
