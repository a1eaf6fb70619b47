//! Classes, categories and protocols.

use super::{Attribute, Block, Declarator, Fields, Ident, Item, NamedType, Specifiers, TypeName};
use crate::{Name, Span};

nodes! {
    /// `@interface`: a class, a category or an extension.
    pub struct Interface {
        pub name: Ident,
        /// `Some` for a category; its name is empty for an extension.
        pub category: Option<Ident>,
        pub type_parameters: Vec<TypeParameter>,
        /// With its type arguments; the protocols after it are in `protocols`.
        pub superclass: Option<NamedType>,
        pub protocols: Vec<Ident>,
        pub ivars: Vec<Ivars>,
        pub members: Vec<Member>,
        pub attributes: Vec<Attribute>,
        pub span: Span,
    }

    /// `@implementation`: a class or a category.
    pub struct Implementation {
        pub name: Ident,
        pub category: Option<Ident>,
        pub superclass: Option<Ident>,
        pub ivars: Vec<Ivars>,
        pub members: Vec<Member>,
        pub span: Span,
    }

    pub struct Protocol {
        pub name: Ident,
        pub protocols: Vec<Ident>,
        pub members: Vec<Member>,
        pub span: Span,
    }

    pub struct ClassAlias {
        pub alias: Ident,
        pub class: Ident,
    }

    /// `T`, or `T : id<NSCopying>`.
    pub struct TypeParameter {
        pub name: Ident,
        pub bound: Option<TypeName>,
    }

    pub struct Ivars {
        /// `None` before the first `@private`, `@protected`, `@public` or `@package`.
        pub visibility: Option<Visibility>,
        pub fields: Fields,
    }

    /// Something before `@end`. Definitions, `@synthesize` and `@dynamic` occur only in an `@implementation`; method
    /// declarations and properties only outside one.
    pub enum Member {
        Method(Box<MethodDeclaration>),
        MethodDefinition(Box<MethodDefinition>),
        Property(Box<Property>),
        Synthesize(Box<Synthesize>),
        Dynamic(Box<Dynamic>),
        /// A C declaration or function, or `@class`. It has file scope.
        Item(Item),
    }

    pub struct MethodDeclaration {
        pub is_class: bool,
        /// Under `@optional`.
        pub is_optional: bool,
        /// `None` means `id`.
        pub result: Option<TypeName>,
        /// The whole selector, placed at its first part.
        pub selector: Ident,
        pub parameters: Vec<MethodParameter>,
        pub is_variadic: bool,
        pub attributes: Vec<Attribute>,
        pub span: Span,
    }

    pub struct MethodParameter {
        /// `None` means `id`.
        pub ty: Option<TypeName>,
        pub name: Ident,
        /// Those between the type and the name.
        pub attributes: Vec<Attribute>,
    }

    pub struct MethodDefinition {
        pub declaration: MethodDeclaration,
        pub body: Block,
    }

    /// One property; `@property int a, b;` gives two.
    pub struct Property {
        pub name: Ident,
        /// What is in the parentheses, less nullability and the accessors' names.
        pub flags: Vec<(PropertyFlag, Span)>,
        pub getter: Option<Name>,
        /// With its colon.
        pub setter: Option<Name>,
        /// Under `@optional`.
        pub is_optional: bool,
        pub specifiers: Specifiers,
        pub declarator: Declarator,
        pub span: Span,
    }

    /// `@synthesize property = ivar;`, one for each property listed.
    pub struct Synthesize {
        pub property: Ident,
        pub ivar: Option<Ident>,
    }

    /// `@dynamic property;` or `@dynamic (class) property;`, one for each property listed.
    pub struct Dynamic {
        pub property: Ident,
        pub is_class: bool,
    }
}

choices! {
    pub enum Visibility {
        Private,
        Protected,
        Public,
        Package,
    }

    pub enum PropertyFlag {
        ReadOnly,
        ReadWrite,
        Assign,
        Retain,
        Strong,
        Copy,
        Weak,
        UnsafeUnretained,
        Atomic,
        NonAtomic,
        Class,
    }
}

impl Property {
    pub fn has(&self, flag: PropertyFlag) -> bool {
        self.flags.iter().any(|&(written, _)| written == flag)
    }

    pub fn getter_selector(&self) -> Name {
        self.getter.clone().unwrap_or_else(|| self.name.name.clone())
    }

    /// The setter's selector, whether or not the property is `readonly`.
    pub fn setter_selector(&self) -> Name {
        self.setter.clone().unwrap_or_else(|| default_setter(&self.name.name))
    }
}

/// `setName:` for `name`.
pub fn default_setter(property: &str) -> Name {
    let mut letters = property.chars();
    let initial = letters.next().map(|letter| letter.to_ascii_uppercase());
    "set".chars().chain(initial).chain(letters).chain([':']).collect()
}
