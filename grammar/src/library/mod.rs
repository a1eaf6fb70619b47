//! The standard library, parsed when mobjc is built and read one declaration at a time.
//!
//! All of `stdlib/` is parsed as one unit and filed in a sorted table, which is embedded in the binary. Opening it costs
//! nothing; each lookup is a binary search and unpacks only its own answer. Importing a header merely adds to the
//! unit's set of visible headers.

mod entries;
mod index;
mod table;

use serde::Deserialize;

use entries::Section;
pub use entries::{
    DeclarationId, Declared, HeaderSet, LibraryClass, LibraryMethod, LibraryProperty, LibraryProtocol, Meaning, Owner,
};
pub use index::write_index;
use table::Table;

use crate::ast::{Declaration, FunctionDefinition, MethodDefinition, Side};
use crate::{Name, SourceFile};

/// A handle on the index. Listings are in alphabetical order and include what is private.
#[derive(Clone, Copy)]
pub struct Library(Table);

impl Library {
    pub const EMPTY: Self = Self::new(&[]);

    pub const fn new(index: &'static [u8]) -> Self {
        Self(Table(index))
    }

    fn read<T: Deserialize<'static>>(self, key: String) -> Option<T> {
        postcard::from_bytes(self.0.get(&key)?).ok()
    }

    /// A typedef, function, variable, enumerator or class.
    pub fn name(self, name: &str) -> Option<Declared<Meaning>> {
        self.read(Section::Name.key(name))
    }

    /// The declaration that gives a struct, union or enum its body. There is none for an opaque one.
    pub fn tag(self, tag: &str) -> Option<Declared<DeclarationId>> {
        self.read(Section::Tag.key(tag))
    }

    pub fn declaration(self, id: DeclarationId) -> Option<Declaration> {
        self.read(Section::Declaration.key(&id.0.to_string()))
    }

    /// The definition of a function; one that is declared and has none is a native.
    pub fn function(self, name: &str) -> Option<FunctionDefinition> {
        self.read(Section::Function.key(name))
    }

    pub fn has_function(self, name: &str) -> bool {
        self.0.get(&Section::Function.key(name)).is_some()
    }

    /// The declaration that defines a variable: the one that is not merely `extern`.
    pub fn variable(self, name: &str) -> Option<DeclarationId> {
        self.read(Section::Variable.key(name))
    }

    pub fn class(self, name: &str) -> Option<Declared<LibraryClass>> {
        self.read(Section::Class.key(name))
    }

    pub fn protocol(self, name: &str) -> Option<Declared<LibraryProtocol>> {
        self.read(Section::Protocol.key(name))
    }

    /// A method of this very owner, not of its ancestors. An accessor counts only if it is written as a method.
    pub fn method(self, owner: Owner, side: Side, selector: &str) -> Option<Declared<LibraryMethod>> {
        self.read(Section::Method.member_key(owner, side, selector))
    }

    pub fn method_body(self, class: &str, side: Side, selector: &str) -> Option<MethodDefinition> {
        self.read(Section::Body.member_key(Owner::Class(class), side, selector))
    }

    pub fn has_method_body(self, class: &str, side: Side, selector: &str) -> bool {
        self.0.get(&Section::Body.member_key(Owner::Class(class), side, selector)).is_some()
    }

    /// The last declaration of a property that `visible` shows, since an extension may make it `readwrite`.
    pub fn property(self, owner: Owner, side: Side, name: &str, visible: HeaderSet) -> Option<LibraryProperty> {
        let versions: Vec<Declared<LibraryProperty>> = self.read(Section::Property.member_key(owner, side, name))?;
        versions.into_iter().rev().find_map(|version| version.visible_in(visible))
    }

    /// The property whose getter is `selector`, or whose setter it is if the property is not `readonly`.
    pub fn accessor(self, owner: Owner, side: Side, selector: &str, visible: HeaderSet) -> Option<LibraryProperty> {
        let name: Name = self.read(Section::Accessor.member_key(owner, side, selector))?;
        let found = self.property(owner, side, &name, visible)?;
        found.property.accessors().any(|accessor| accessor == selector).then_some(found)
    }

    /// Every class, then every protocol, that has `selector` as a method or an accessor.
    pub fn owners(self, side: Side, selector: &str) -> impl Iterator<Item = Owner<'static>> + use<> {
        let all = || self.0.keys_after(Section::owners_key(side, selector, Owner::Class("")));
        let classes = all().filter(|owner| !owner.starts_with('<')).map(Owner::Class);
        classes.chain(all().filter_map(|owner| owner.strip_prefix('<')).map(Owner::Protocol))
    }

    /// Everything that [`Self::name`] finds.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        self.0.keys_after(Section::Name.key(""))
    }

    pub fn tags(self) -> impl Iterator<Item = &'static str> {
        self.0.keys_after(Section::Tag.key(""))
    }

    pub fn classes(self) -> impl Iterator<Item = &'static str> {
        self.0.keys_after(Section::Class.key(""))
    }

    pub fn protocols(self) -> impl Iterator<Item = &'static str> {
        self.0.keys_after(Section::Protocol.key(""))
    }

    /// The selectors that [`Self::method`] finds for `owner`.
    pub fn methods(self, owner: Owner, side: Side) -> impl Iterator<Item = &'static str> + use<> {
        self.0.keys_after(Section::Method.member_key(owner, side, ""))
    }

    /// The selectors that [`Self::accessor`] finds for `owner`.
    pub fn accessors(self, owner: Owner, side: Side) -> impl Iterator<Item = &'static str> + use<> {
        self.0.keys_after(Section::Accessor.member_key(owner, side, ""))
    }

    pub fn properties(self, owner: Owner, side: Side) -> impl Iterator<Item = &'static str> + use<> {
        self.0.keys_after(Section::Property.member_key(owner, side, ""))
    }

    /// The selector of every method and accessor, once for each of its owners.
    pub fn selectors(self, side: Side) -> impl Iterator<Item = &'static str> {
        self.0.keys_after(Section::Owners.key(side.sign())).filter_map(|key| Some(key.split_once(' ')?.0))
    }

    /// What follows `#define` in the definition of a macro.
    pub(crate) fn macro_definition(self, name: &str) -> Option<Declared<&'static str>> {
        self.read(Section::Macro.key(name))
    }

    /// The names to import, such as `Foundation/NSString.h`.
    pub fn headers(self) -> impl Iterator<Item = &'static str> {
        self.0.keys_after(Section::Header.key(""))
    }

    /// What importing `header` makes visible: itself and all that it imports.
    pub fn header(self, header: &str) -> Option<HeaderSet> {
        self.read(Section::Header.key(header))
    }

    /// One of `headers` by name, to tell the user what to import.
    pub fn header_name(self, headers: HeaderSet) -> Option<&'static str> {
        let mut numbered = self.headers().zip(0..HeaderSet::PRIVATE);
        numbered.find(|&(_, number)| HeaderSet::of(number).intersects(headers)).map(|(name, _)| name)
    }

    pub(crate) fn source_files(self) -> Vec<SourceFile> {
        let files: Vec<(String, String, u32)> = self.read(Section::Sources.key("")).unwrap_or_default();
        files.into_iter().map(|(name, text, start)| SourceFile::new(name, text, start)).collect()
    }
}
