//! What the library's index holds, and the keys that it is filed under.

use serde::{Deserialize, Serialize};

use crate::Name;
use crate::ast::{Interface, MethodDeclaration, Property, Protocol, Side};

/// A set of the library's headers. It says what a unit has imported, or where something is declared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeaderSet([u64; 4]);

impl HeaderSet {
    /// What the library's own code sees: every header, and the private declarations of its source files.
    pub const ALL: Self = Self([u64::MAX; 4]);
    /// The number that stands for all the source files; headers have the lower ones.
    pub(crate) const PRIVATE: u8 = u8::MAX;

    pub(crate) fn of(header: u8) -> Self {
        let mut words = [0; 4];
        words[usize::from(header / 64)] = 1 << (header % 64);
        Self(words)
    }

    pub fn union(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    pub fn intersects(self, other: Self) -> bool {
        self.0.iter().zip(other.0).any(|(&ours, theirs)| ours & theirs != 0)
    }

    /// Whether something declared in these is in no header at all.
    pub fn is_private(self) -> bool {
        self == Self::of(Self::PRIVATE)
    }
}

/// One whole C declaration, which may declare several names, tags and enumerators.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct DeclarationId(pub(super) u32);

/// What an ordinary identifier means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Meaning {
    Typedef(DeclarationId),
    /// A function's definition counts as a prototype too.
    Function(DeclarationId),
    Variable(DeclarationId),
    Enumerator(DeclarationId),
    /// [`Library::class`](super::Library::class) has nothing for one that only `@class` names.
    Class,
}

/// Something, and the headers that declare it. A unit sees it when they intersect its visible headers.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Declared<T> {
    pub item: T,
    pub headers: HeaderSet,
}

impl<T> Declared<T> {
    pub fn visible_in(self, visible: HeaderSet) -> Option<T> {
        self.headers.intersects(visible).then_some(self.item)
    }
}

/// A class with its categories, extensions and implementation merged in.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LibraryClass {
    /// Has all the protocols and ivars, and no members.
    pub interface: Interface,
    /// Whether the class itself, not just a category, has an `@implementation`.
    pub has_implementation: bool,
}

/// Has no members.
pub type LibraryProtocol = Protocol;

/// A method as first declared, or the head of its definition if nothing declares it.
pub type LibraryMethod = MethodDeclaration;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LibraryProperty {
    pub property: Property,
    /// Whether a category declares it, rather than the class or an extension.
    pub in_category: bool,
    /// The ivar that `@synthesize` gives it.
    pub ivar: Option<Name>,
    pub is_dynamic: bool,
}

/// What declares methods and properties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Owner<'a> {
    /// A class, or any category of it.
    Class(&'a str),
    Protocol(&'a str),
}

/// The first letter of a key, which says what the value is.
#[derive(Clone, Copy)]
#[repr(u8)]
pub(super) enum Section {
    Accessor = b'a',
    Body = b'b',
    Class = b'c',
    Declaration = b'd',
    Function = b'f',
    Header = b'h',
    Method = b'm',
    Name = b'n',
    Owners = b'o',
    Property = b'p',
    Protocol = b'r',
    Sources = b's',
    Tag = b't',
    Variable = b'v',
    Macro = b'x',
}

impl Section {
    pub fn key(self, name: &str) -> String {
        self.join(&[name])
    }

    /// Keys of one owner are neighbours, so that its members can be listed.
    pub fn member_key(self, owner: Owner, side: Side, name: &str) -> String {
        match owner {
            Owner::Class(class) => self.join(&[class, " ", side.sign(), name]),
            Owner::Protocol(protocol) => self.join(&["<", protocol, " ", side.sign(), name]),
        }
    }

    /// Keys of one selector are neighbours, so that its owners can be listed.
    pub fn owners_key(side: Side, selector: &str, owner: Owner) -> String {
        match owner {
            Owner::Class(class) => Self::Owners.join(&[side.sign(), selector, " ", class]),
            Owner::Protocol(protocol) => Self::Owners.join(&[side.sign(), selector, " <", protocol]),
        }
    }

    fn join(self, parts: &[&str]) -> String {
        let mut key = String::with_capacity(64);
        key.push(char::from(self as u8));
        key.extend(parts.iter().copied());
        key
    }
}
