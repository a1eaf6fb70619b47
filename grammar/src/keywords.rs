//! The reserved words, with all of their spellings.

use crate::ast::{Qualifier, Storage, Visibility};
use crate::token::Kind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keyword {
    /// One for which the grammar has a token of its own.
    Token(Kind),
    Basic(BasicWord),
    Qualifier(Qualifier),
    Storage(Storage),
    Inline,
    ThreadLocal,
    NoReturn,
    Attribute,
    Asm,
    Available,
    /// Means nothing at run time, and is dropped.
    Ignored,
    /// Belongs to the named feature, which mobjc lacks.
    Unsupported(&'static str),
}

/// One word of a type such as `unsigned long int`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BasicWord {
    Void,
    Bool,
    Char,
    Short,
    Int,
    Long,
    Float,
    Double,
    Signed,
    Unsigned,
}

pub fn keyword(word: &str) -> Option<Keyword> {
    let specifier = || basic_word(word).map(Keyword::Basic).or_else(|| qualifier(word).map(Keyword::Qualifier));
    Some(match word {
        "typedef" => Keyword::Storage(Storage::Typedef),
        "extern" | "__private_extern__" => Keyword::Storage(Storage::Extern),
        "static" => Keyword::Storage(Storage::Static),
        "auto" => Keyword::Storage(Storage::Auto),
        "register" => Keyword::Storage(Storage::Register),
        "inline" | "__inline" | "__inline__" => Keyword::Inline,
        "_Thread_local" | "__thread" => Keyword::ThreadLocal,
        "_Noreturn" => Keyword::NoReturn,
        "__attribute__" | "__attribute" => Keyword::Attribute,
        "__builtin_available" => Keyword::Available,
        "asm" | "__asm" | "__asm__" => Keyword::Asm,
        "restrict" | "__restrict" | "__restrict__" | "__extension__" | "__covariant" | "__contravariant"
        | "_Nullable" | "_Nonnull" | "_Null_unspecified" | "_Nullable_result" | "__nullable" | "__nonnull"
        | "__null_unspecified" | "__cdecl" => Keyword::Ignored,
        "_Complex" | "__complex__" | "_Imaginary" | "__real__" | "__imag__" => Keyword::Unsupported("complex numbers"),
        "__int128" | "__int128_t" | "__uint128_t" | "_BitInt" => Keyword::Unsupported("integers wider than 64 bits"),
        "__label__" => Keyword::Unsupported("local labels"),
        "_Float16" | "__fp16" => Keyword::Unsupported("16-bit floating-point numbers"),
        _ => return token(word).map(Keyword::Token).or_else(specifier),
    })
}

fn token(word: &str) -> Option<Kind> {
    Some(match word {
        "struct" | "union" => Kind::Struct,
        "enum" => Kind::Enum,
        "typeof" | "__typeof" | "__typeof__" => Kind::TypeOf,
        "__auto_type" => Kind::AutoType,
        "_Alignas" => Kind::AlignAs,
        "_Static_assert" => Kind::StaticAssert,
        "if" => Kind::If,
        "else" => Kind::Else,
        "switch" => Kind::Switch,
        "case" => Kind::Case,
        "default" => Kind::Default,
        "while" => Kind::While,
        "do" => Kind::Do,
        "for" => Kind::For,
        "goto" => Kind::Goto,
        "break" => Kind::Break,
        "continue" => Kind::Continue,
        "return" => Kind::Return,
        "sizeof" => Kind::SizeOf,
        "_Alignof" | "__alignof" | "__alignof__" => Kind::AlignOf,
        "_Generic" => Kind::Generic,
        "__builtin_va_arg" => Kind::VaArg,
        "__builtin_offsetof" => Kind::OffsetOf,
        "__builtin_types_compatible_p" => Kind::TypesCompatible,
        "__builtin_choose_expr" => Kind::Choose,
        "__objc_yes" | "__objc_no" => Kind::Bool,
        _ => return None,
    })
}

pub fn basic_word(word: &str) -> Option<BasicWord> {
    Some(match word {
        "void" => BasicWord::Void,
        "_Bool" => BasicWord::Bool,
        "char" => BasicWord::Char,
        "short" => BasicWord::Short,
        "int" => BasicWord::Int,
        "long" => BasicWord::Long,
        "float" => BasicWord::Float,
        "double" => BasicWord::Double,
        "signed" | "__signed" | "__signed__" => BasicWord::Signed,
        "unsigned" => BasicWord::Unsigned,
        _ => return None,
    })
}

fn qualifier(word: &str) -> Option<Qualifier> {
    Some(match word {
        "const" | "__const" | "__const__" => Qualifier::Const,
        "volatile" | "__volatile" | "__volatile__" => Qualifier::Volatile,
        "_Atomic" => Qualifier::Atomic,
        "__strong" => Qualifier::Strong,
        "__weak" => Qualifier::Weak,
        "__unsafe_unretained" => Qualifier::UnsafeUnretained,
        "__autoreleasing" => Qualifier::Autoreleasing,
        "__block" => Qualifier::Block,
        "__kindof" => Qualifier::KindOf,
        "__bridge" => Qualifier::Bridge,
        "__bridge_retained" | "__bridge_retain" => Qualifier::BridgeRetained,
        "__bridge_transfer" => Qualifier::BridgeTransfer,
        _ => return None,
    })
}

/// A word that is reserved only at the start of a method's result or parameter type.
pub fn method_keyword(word: &str) -> Option<Keyword> {
    Some(Keyword::Qualifier(match word {
        "in" => Qualifier::In,
        "out" => Qualifier::Out,
        "inout" => Qualifier::InOut,
        "bycopy" => Qualifier::ByCopy,
        "byref" => Qualifier::ByRef,
        "oneway" => Qualifier::OneWay,
        "nullable" | "nonnull" | "null_unspecified" | "null_resettable" => return Some(Keyword::Ignored),
        _ => return None,
    }))
}

/// The words that may follow `@`.
pub const DIRECTIVES: [(&str, Kind); 23] = [
    ("selector", Kind::AtSelector),
    ("property", Kind::AtProperty),
    ("end", Kind::AtEnd),
    ("interface", Kind::AtInterface),
    ("implementation", Kind::AtImplementation),
    ("protocol", Kind::AtProtocol),
    ("class", Kind::AtClass),
    ("compatibility_alias", Kind::AtAlias),
    ("synthesize", Kind::AtSynthesize),
    ("dynamic", Kind::AtDynamic),
    ("private", Kind::AtVisibility),
    ("protected", Kind::AtVisibility),
    ("public", Kind::AtVisibility),
    ("package", Kind::AtVisibility),
    ("optional", Kind::AtRequirement),
    ("required", Kind::AtRequirement),
    ("encode", Kind::AtEncode),
    ("try", Kind::AtTry),
    ("catch", Kind::AtCatch),
    ("finally", Kind::AtFinally),
    ("throw", Kind::AtThrow),
    ("synchronized", Kind::AtSynchronized),
    ("autoreleasepool", Kind::AtAutoreleasePool),
];

pub fn visibility(word: &str) -> Visibility {
    match word {
        "private" => Visibility::Private,
        "public" => Visibility::Public,
        "package" => Visibility::Package,
        _ => Visibility::Protected,
    }
}
