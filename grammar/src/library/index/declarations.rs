//! Files the library's C declarations under each name, tag and enumerator that they declare.

use std::mem::discriminant;

use rustc_hash::FxHashMap;

use super::{Index, Rows, Section};
use crate::ast::{
    Declaration, FunctionDefinition, Ident, InitDeclarator, Item, RecordMember, Specifiers, Storage, TypeSpecifier,
};
use crate::library::{DeclarationId, Declared, Meaning};
use crate::{Diagnostic, Name, Span};

#[derive(Default)]
pub struct Declarations {
    /// Each with the place of its first declaration.
    names: FxHashMap<Name, (Declared<Meaning>, Span)>,
    /// Where each tag, function and variable is defined, by its key.
    definitions: FxHashMap<String, Span>,
    count: u32,
}

impl Declarations {
    pub fn add(&mut self, item: &Item, index: &mut Index) {
        match item {
            Item::Declaration(declaration) => self.add_declaration(declaration, index),
            Item::Function(function) => self.add_function(function, index),
            Item::Interface(interface) if interface.category.is_none() => {
                self.declare(&interface.name, Meaning::Class, index);
            }
            Item::Implementation(class) => self.declare(&class.name, Meaning::Class, index),
            Item::ForwardClasses(names) => names.iter().for_each(|name| self.declare(name, Meaning::Class, index)),
            Item::Interface(_) | Item::Protocol(_) | Item::ForwardProtocols(_) => {}
            Item::StaticAssert(assertion) => index.errors.push(not_indexed(assertion.span)),
            Item::ClassAlias(alias) => index.errors.push(not_indexed(alias.alias.span)),
            Item::Statement(statement) => index.errors.push(not_indexed(statement.span)),
        }
    }

    pub fn finish(self, rows: &mut Rows) {
        self.names.iter().for_each(|(name, (declared, _))| rows.put(Section::Name.key(name), declared));
    }

    fn add_function(&mut self, function: &FunctionDefinition, index: &mut Index) {
        let FunctionDefinition { specifiers, declarator, span, .. } = function;
        let Some(name) = &declarator.name else { return };
        let declarators = vec![InitDeclarator { declarator: declarator.clone(), initializer: None }];
        self.add_declaration(&Declaration { specifiers: specifiers.clone(), declarators, span: *span }, index);
        self.define(Section::Function, name, function, index);
    }

    fn add_declaration(&mut self, declaration: &Declaration, index: &mut Index) {
        let id = DeclarationId(self.count);
        self.count += 1;
        index.rows.put(Section::Declaration.key(&id.0.to_string()), declaration);
        self.add_types(&declaration.specifiers, id, index);
        for InitDeclarator { declarator, initializer } in &declaration.declarators {
            let Some(name) = &declarator.name else { continue };
            match declaration.specifiers.storage {
                Some(Storage::Typedef) => self.declare(name, Meaning::Typedef(id), index),
                _ if declarator.parameters().is_some() => self.declare(name, Meaning::Function(id), index),
                storage => {
                    self.declare(name, Meaning::Variable(id), index);
                    if storage != Some(Storage::Extern) || initializer.is_some() {
                        self.define(Section::Variable, name, &id, index);
                    }
                }
            }
        }
    }

    /// Files the structs, unions and enums whose bodies are written in `specifiers`.
    fn add_types(&mut self, specifiers: &Specifiers, id: DeclarationId, index: &mut Index) {
        let tag = match &specifiers.ty {
            TypeSpecifier::Record(record) => {
                let Some(members) = &record.members else { return };
                for member in members {
                    if let RecordMember::Fields(fields) = member {
                        self.add_types(&fields.specifiers, id, index);
                    }
                }
                &record.tag
            }
            TypeSpecifier::Enum(enumeration) => {
                let Some(enumerators) = &enumeration.enumerators else { return };
                enumerators.iter().for_each(|it| self.declare(&it.name, Meaning::Enumerator(id), index));
                &enumeration.tag
            }
            _ => return,
        };
        if let Some(tag) = tag {
            self.define(Section::Tag, tag, &Declared { item: id, headers: index.headers.at(tag.span) }, index);
        }
    }

    /// The first declaration of a name counts. A later one only makes it visible from one more header.
    fn declare(&mut self, name: &Ident, item: Meaning, index: &mut Index) {
        let headers = index.headers.at(name.span);
        let Some((first, first_span)) = self.names.get_mut(&name.name) else {
            self.names.insert(name.name.clone(), (Declared { item, headers }, name.span));
            return;
        };
        let may_repeat = match item {
            Meaning::Enumerator(_) => false,
            Meaning::Typedef(_) => !headers.is_private(),
            Meaning::Function(_) | Meaning::Variable(_) | Meaning::Class => true,
        };
        if !may_repeat || discriminant(&item) != discriminant(&first.item) {
            index.defined_twice(name, *first_span);
        }
        first.headers = first.headers.union(headers);
    }

    fn define(&mut self, section: Section, name: &Ident, value: &impl serde::Serialize, index: &mut Index) {
        let key = section.key(&name.name);
        if let Some(first) = self.definitions.insert(key.clone(), name.span) {
            index.defined_twice(name, first);
        }
        index.rows.put(key, value);
    }
}

fn not_indexed(span: Span) -> Diagnostic {
    Diagnostic::error(span, "the library can hold only declarations and definitions")
}
