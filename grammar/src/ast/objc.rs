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
        pub side: Side,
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
        pub side: Side,
    }
}

choices! {
    /// Whether a method or property belongs to the instances of a class (`-`) or to the class itself (`+`).
    pub enum Side {
        Instance,
        Class,
    }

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

impl Side {
    pub const BOTH: [Self; 2] = [Self::Instance, Self::Class];

    pub fn class_if(is_of_class: bool) -> Self {
        if is_of_class { Self::Class } else { Self::Instance }
    }

    pub fn other(self) -> Self {
        Self::class_if(self == Self::Instance)
    }

    pub fn sign(self) -> &'static str {
        match self {
            Self::Instance => "-",
            Self::Class => "+",
        }
    }
}

impl Interface {
    /// One with nothing but its name.
    pub fn named(name: Ident) -> Self {
        let (category, type_parameters, superclass, protocols, ivars, members, attributes) = Default::default();
        Self { span: name.span, name, category, type_parameters, superclass, protocols, ivars, members, attributes }
    }
}

impl Implementation {
    /// What `@implementation Name : Superclass` declares when it stands alone.
    pub fn implied_interface(&self) -> Interface {
        let superclass = self.superclass.clone().map(NamedType::plain);
        Interface { superclass, span: self.span, ..Interface::named(self.name.clone()) }
    }
}

impl Property {
    pub fn side(&self) -> Side {
        Side::class_if(self.has(PropertyFlag::Class))
    }

    /// The selector of its getter, and of its setter unless it is `readonly`.
    pub fn accessors(&self) -> impl Iterator<Item = Name> + use<> {
        let setter = (!self.has(PropertyFlag::ReadOnly)).then(|| self.setter_selector());
        std::iter::once(self.getter_selector()).chain(setter)
    }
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
