//! `@property`: what it declares, and how the runtime describes it.

use std::rc::Rc;

use mobjc_grammar::ast::{self, Ident, PropertyFlag, Side};

use super::hierarchy::Question;
use super::{MemberKey, Method, Owner};
use crate::bytecode::{PropertyDefinition, Storage, SynthesizableProperty};
use crate::diagnostics::{Name, Span};
use crate::sema::Sema;
use crate::sema::declaration::{Attributes, by_pointer};
use crate::sema::report::{Outcome, fail, valid};
use crate::sema::repr::{repr, strong_offsets};
use crate::types::{Detail, FunctionType, Lifetime, Type};

/// The flags that say how a value is held. `assign` comes last, since it adds nothing to the one before it.
const OWNERSHIP_FLAGS: [(PropertyFlag, &str, Storage); 6] = [
    (PropertyFlag::Copy, "copy", Storage::Copy),
    (PropertyFlag::Weak, "weak", Storage::Weak),
    (PropertyFlag::Retain, "retain", Storage::Strong),
    (PropertyFlag::Strong, "strong", Storage::Strong),
    (PropertyFlag::UnsafeUnretained, "unsafe_unretained", Storage::Assign),
    (PropertyFlag::Assign, "assign", Storage::Assign),
];

pub(in crate::sema) struct Property {
    pub name: Name,
    pub span: Span,
    pub side: Side,
    /// Unqualified.
    pub ty: Type,
    pub storage: Storage,
    pub getter: Rc<Method>,
    /// `None` if it is `readonly`.
    pub setter: Option<Rc<Method>>,
    pub setter_name: Name,
    pub is_optional: bool,
    pub place: Placement,
    written: Written,
}

/// The sort of `@interface` that declares something. A protocol counts as `Main`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::sema) enum Placement {
    Main,
    Extension,
    Category,
}

/// How the runtime's description says that a property is implemented.
#[derive(Clone, Copy)]
pub(in crate::sema) enum Implemented<'a> {
    /// With this ivar.
    Synthesized(&'a Name),
    Dynamic,
    /// By hand, or not in this class.
    Otherwise,
}

/// The attributes as they are spelt, which show in the runtime's description.
#[derive(Clone, Default)]
struct Written {
    ownership: Option<PropertyFlag>,
    is_nonatomic: bool,
    getter: Option<Name>,
    setter: Option<Name>,
}

impl Property {
    pub fn accessors(&self) -> impl Iterator<Item = &Rc<Method>> {
        std::iter::once(&self.getter).chain(&self.setter)
    }

    pub fn key(&self) -> MemberKey {
        self.getter.owner.member(self.side, &self.name)
    }

    pub fn definition(&self, implemented: Implemented) -> PropertyDefinition {
        let Written { ownership, is_nonatomic, getter, setter } = &self.written;
        let storage = match self.storage {
            Storage::Weak => "W",
            _ if self.setter.is_none() && !matches!(ownership, Some(PropertyFlag::Copy | PropertyFlag::Retain)) => "",
            Storage::Assign => "",
            Storage::Copy => "C",
            Storage::Strong => "&",
        };
        let flag = |letter: &str, is_set: bool| if is_set { letter.to_owned() } else { String::new() };
        let named = |letter: char, name: Option<&Name>| name.map(|name| format!("{letter}{name}")).unwrap_or_default();
        let parts = [
            format!("T{}", self.ty.encode_with(Detail::Property)),
            flag("R", self.setter.is_none()),
            storage.to_owned(),
            flag("D", matches!(implemented, Implemented::Dynamic)),
            flag("N", *is_nonatomic),
            named('G', getter.as_ref()),
            named('S', setter.as_ref()),
            named('V', if let Implemented::Synthesized(ivar) = implemented { Some(ivar) } else { None }),
        ];
        let attributes = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(",").into();
        PropertyDefinition { name: self.name.clone(), is_class_property: self.side == Side::Class, attributes }
    }

    pub(super) fn synthesizable(&self) -> SynthesizableProperty {
        SynthesizableProperty {
            name: self.name.clone(),
            is_class_property: self.side == Side::Class,
            getter: self.getter.selector.clone(),
            setter: self.setter.as_ref().map(|setter| setter.selector.clone()),
            kind: repr(&self.ty).kind(),
            storage: self.storage,
            returns_retained: self.getter.ty.returns_retained,
            strong_offsets: strong_offsets(&self.ty),
            encoding: self.ty.encode().into(),
        }
    }
}

impl Sema {
    /// An extension's declaration takes what it leaves unsaid from the `earlier` one that it refines.
    pub(in crate::sema) fn property(
        &mut self,
        owner: &Owner,
        declared: &ast::Property,
        place: Placement,
        earlier: Option<&Property>,
    ) -> Property {
        let ty = self.type_of_declarator(&declared.specifiers, &declared.declarator);
        let ty = self.recover(property_type(ty, declared.name.span)).unwrap_or(Type::ERROR);
        let ownership = self.recover(written_ownership(declared, &ty)).flatten();
        let inherited = earlier.map(|earlier| earlier.written.clone()).unwrap_or_default();
        let written = Written {
            ownership: ownership.or(inherited.ownership),
            is_nonatomic: declared.has(PropertyFlag::NonAtomic) || inherited.is_nonatomic,
            getter: declared.getter.clone().or(inherited.getter),
            setter: declared.setter.clone().or(inherited.setter),
        };
        let storage = self.property_storage(&ty, written.ownership);
        let (ty, span, side) = (ty.unqualified(), declared.name.span, declared.side());
        let accessor = |name: Name, ty: FunctionType| {
            let attributes = Attributes::of(&declared.specifiers, &declared.declarator);
            let method = Method::accessor(owner.clone(), side, &Ident { name, span }, ty, attributes);
            Rc::new(Method { is_optional: declared.is_optional, ..method })
        };
        let getter_name = written.getter.clone().unwrap_or_else(|| declared.name.name.clone());
        let setter_name = written.setter.clone().unwrap_or_else(|| declared.setter_selector());
        let is_writable =
            !declared.has(PropertyFlag::ReadOnly) || earlier.is_some_and(|earlier| earlier.setter.is_some());
        Property {
            name: declared.name.name.clone(),
            span,
            side,
            storage,
            getter: accessor(getter_name, FunctionType::new(ty.clone(), Vec::new())),
            setter: is_writable.then(|| accessor(setter_name.clone(), FunctionType::new(Type::VOID, vec![ty.clone()]))),
            setter_name,
            ty,
            is_optional: declared.is_optional,
            place,
            written,
        }
    }

    fn property_storage(&self, ty: &Type, flag: Option<PropertyFlag>) -> Storage {
        let written =
            OWNERSHIP_FLAGS.into_iter().find(|&(candidate, ..)| Some(candidate) == flag).map(|(.., storage)| storage);
        let implied = match ty.lifetime() {
            Lifetime::Weak => Storage::Weak,
            Lifetime::None | Lifetime::Strong if self.uses_arc() => Storage::Strong,
            _ => Storage::Assign,
        };
        match written.unwrap_or(implied) {
            _ if !ty.is_retainable() => Storage::Assign,
            Storage::Strong if ty.is_block() && flag != Some(PropertyFlag::Retain) => Storage::Copy,
            storage => storage,
        }
    }

    pub(super) fn file_property(&mut self, property: &Rc<Property>) {
        self.pass.shortcuts.forget(&Question::Property(property.side, property.name.clone()));
        *self.classes.property_counts.edit(property.name.clone()) += 1;
        self.classes.properties.insert(property.key(), property.clone());
        property.accessors().for_each(|accessor| self.file_method(accessor));
    }
}

fn property_type(ty: Type, span: Span) -> Outcome<Type> {
    by_pointer(&ty, span)?;
    if ty.is_array() {
        fail(error!(span, "a property cannot be a C array").help("use a pointer, a struct or an `NSArray`"))
    } else if ty.is_void() || ty.is_function() {
        fail(error!(span, "a property cannot have type `{ty}`"))
    } else {
        Ok(ty)
    }
}

fn written_ownership(declared: &ast::Property, ty: &Type) -> Outcome<Option<PropertyFlag>> {
    valid(ty)?;
    let place = |wanted| declared.flags.iter().find(|(flag, _)| *flag == wanted).map(|&(_, span)| span);
    let exclusive =
        |span, first: &str, second: &str| fail(error!(span, "a property cannot be both `{first}` and `{second}`"));
    if let (Some(_), Some(span)) = (place(PropertyFlag::ReadOnly), place(PropertyFlag::ReadWrite)) {
        return exclusive(span, "readonly", "readwrite");
    }
    if let (Some(_), Some(span)) = (place(PropertyFlag::Atomic), place(PropertyFlag::NonAtomic)) {
        return exclusive(span, "atomic", "nonatomic");
    }
    let mut written =
        OWNERSHIP_FLAGS.into_iter().filter_map(|(flag, word, storage)| Some((flag, word, storage, place(flag)?)));
    let Some((flag, word, storage, span)) = written.next() else { return Ok(None) };
    if let Some((_, other, _, span)) = written.find(|&(_, _, other, _)| other != storage) {
        return exclusive(span, word, other);
    }
    // A Core Foundation or dispatch type may be counted, although its type does not say so.
    if storage != Storage::Assign && !ty.is_retainable() && (ty.pointee().is_none() || ty.alias().is_none()) {
        let error = error!(span, "only an object can be `{word}`, and this property is a `{}`", ty.unqualified());
        return fail(error.help(format!("write `assign`, or leave `{word}` out")));
    }
    Ok(Some(flag))
}
