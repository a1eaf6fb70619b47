//! C declarations: specifiers give a base type, and each declarator derives a name's type from it.

use super::{Attribute, Block, Expr, Ident};
use crate::Span;

nodes! {
    /// `static int a = 1, *b;`
    pub struct Declaration {
        pub specifiers: Specifiers,
        /// Empty in `struct S { ... };`.
        pub declarators: Vec<InitDeclarator>,
        pub span: Span,
    }

    pub struct InitDeclarator {
        pub declarator: Declarator,
        pub initializer: Option<Initializer>,
    }

    /// A function with its body. An old-style (K&R) definition arrives rewritten as a prototype.
    pub struct FunctionDefinition {
        pub specifiers: Specifiers,
        /// Has a name, and its last derivation is the [`Derivation::Function`] that names the parameters.
        pub declarator: Declarator,
        pub body: Block,
        pub span: Span,
    }

    /// `_Static_assert(condition, "message");`
    pub struct StaticAssert {
        pub condition: Expr,
        pub message: Option<String>,
        pub span: Span,
    }

    /// Everything before the first declarator.
    pub struct Specifiers {
        pub storage: Option<Storage>,
        pub is_thread_local: bool,
        pub is_inline: bool,
        pub qualifiers: Qualifiers,
        pub ty: TypeSpecifier,
        /// `_Noreturn` arrives as `noreturn`, `_Alignas(n)` as `aligned(n)`, `_Alignas(T)` as `aligned(_Alignof(T))`.
        pub attributes: Vec<Attribute>,
        pub span: Span,
    }

    pub enum TypeSpecifier {
        Basic(BasicType),
        Named(Box<NamedType>),
        Record(Box<Record>),
        Enum(Box<Enum>),
        /// `typeof(expression)`
        TypeOfExpr(Box<Expr>),
        /// `typeof(type)`
        TypeOf(Box<TypeName>),
        /// `_Atomic(type)`
        Atomic(Box<TypeName>),
        /// `__auto_type`
        Auto,
    }

    /// A typedef, class or type parameter, or one of `id`, `Class`, `SEL`, `instancetype` and `__builtin_va_list`.
    /// An undeclared name arrives here too when it can only be meant as a type.
    pub struct NamedType {
        pub name: Ident,
        /// `NSArray<NSString *>`
        pub arguments: Vec<TypeName>,
        /// `id<NSCopying>`
        pub protocols: Vec<Ident>,
    }

    /// A struct or union.
    pub struct Record {
        pub is_union: bool,
        pub tag: Option<Ident>,
        /// `None` without braces.
        pub members: Option<Vec<RecordMember>>,
        pub attributes: Vec<Attribute>,
        /// The `#pragma pack` in force.
        pub pack: Option<u32>,
        pub span: Span,
    }

    pub enum RecordMember {
        Fields(Fields),
        StaticAssert(StaticAssert),
    }

    /// One line of a struct, a union or an ivar list.
    pub struct Fields {
        pub specifiers: Specifiers,
        /// Empty for an anonymous struct or union.
        pub declarators: Vec<FieldDeclarator>,
        pub span: Span,
    }

    pub struct FieldDeclarator {
        /// Nameless in `int : 3`.
        pub declarator: Declarator,
        pub bit_width: Option<Expr>,
    }

    pub struct Enum {
        pub tag: Option<Ident>,
        /// `enum Tag : NSInteger`, with or without enumerators.
        pub underlying: Option<TypeName>,
        /// `None` without braces.
        pub enumerators: Option<Vec<Enumerator>>,
        pub attributes: Vec<Attribute>,
        pub span: Span,
    }

    pub struct Enumerator {
        pub name: Ident,
        pub value: Option<Expr>,
    }

    #[derive(Default)]
    pub struct Declarator {
        /// `None` in type names and unnamed parameters.
        pub name: Option<Ident>,
        /// Applied in order to the specifiers' type: `int *a[3]` has `[Pointer, Array]`, `int (*a)[3]` the reverse.
        pub derivations: Vec<Derivation>,
        pub attributes: Vec<Attribute>,
        pub span: Span,
    }

    pub enum Derivation {
        Pointer(Qualifiers),
        /// `^`
        Block(Qualifiers),
        /// `None` for `[]` and `[*]`.
        Array(Option<Box<Expr>>),
        Function(Parameters),
    }

    #[derive(Default)]
    pub struct Parameters {
        /// Empty for `(void)` and `()`.
        pub list: Vec<Parameter>,
        pub is_variadic: bool,
        /// False for `()`, which says nothing about the parameters.
        pub has_prototype: bool,
    }

    /// A type without a name, as in a cast.
    pub struct TypeName {
        pub specifiers: Specifiers,
        pub declarator: Declarator,
        pub span: Span,
    }

    pub enum Initializer {
        Expr(Expr),
        List(InitializerList),
    }

    pub struct InitializerList {
        pub items: Vec<InitializerItem>,
        pub span: Span,
    }

    pub struct InitializerItem {
        pub designators: Vec<Designator>,
        pub value: Initializer,
    }

    pub enum Designator {
        Field(Ident),
        Index(Expr),
        /// `[first ... last]`
        Range(Expr, Expr),
    }
}

/// A parameter is a type name whose declarator may have a name.
pub type Parameter = TypeName;

choices! {
    pub enum Storage {
        Typedef,
        Extern,
        Static,
        Auto,
        Register,
    }

    /// A combination of type keywords, such as `unsigned long int`.
    pub enum BasicType {
        Void,
        Bool,
        Char,
        SignedChar,
        UnsignedChar,
        Short,
        UnsignedShort,
        Int,
        UnsignedInt,
        Long,
        UnsignedLong,
        LongLong,
        UnsignedLongLong,
        Float,
        Double,
        LongDouble,
    }

    pub enum Qualifier {
        Const,
        Volatile,
        Atomic,
        Strong,
        Weak,
        UnsafeUnretained,
        Autoreleasing,
        /// `__block`, which people write among the specifiers or after any `*` or `^`.
        Block,
        KindOf,
        Bridge,
        BridgeRetained,
        BridgeTransfer,
        In,
        Out,
        InOut,
        ByCopy,
        ByRef,
        OneWay,
    }

    /// A set of [`Qualifier`]s.
    #[derive(Default)]
    pub struct Qualifiers(u32);
}

impl Qualifiers {
    pub fn has(self, qualifier: Qualifier) -> bool {
        self.0 & (1 << qualifier as u32) != 0
    }

    pub fn with(self, qualifier: Qualifier) -> Self {
        Self(self.0 | (1 << qualifier as u32))
    }
}

impl NamedType {
    /// A name with nothing in angle brackets after it.
    pub fn plain(name: Ident) -> Self {
        Self { name, arguments: Vec::new(), protocols: Vec::new() }
    }
}

impl Declarator {
    /// The parameters, if this declares a function directly.
    pub fn parameters(&self) -> Option<&Parameters> {
        match self.derivations.last() {
            Some(Derivation::Function(parameters)) => Some(parameters),
            _ => None,
        }
    }
}
