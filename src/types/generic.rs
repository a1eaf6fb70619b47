//! Replacing `instancetype` and type parameters with what they stand for at one use.

use std::rc::Rc;

use super::{FunctionType, ObjectType, Placeholder, Type, TypeKind};

/// What each placeholder stands for. One with no meaning becomes its bound.
pub type Meanings<'a> = &'a dyn Fn(Placeholder) -> Option<Type>;

impl Type {
    pub fn has_placeholder(&self) -> bool {
        match &self.kind {
            TypeKind::Object(object) => {
                object.stands_for.is_some() || object.arguments.iter().any(Type::has_placeholder)
            }
            TypeKind::Pointer(inner) | TypeKind::Array(inner, _) => inner.has_placeholder(),
            TypeKind::Block(function) | TypeKind::Function(function) => function.has_placeholder(),
            _ => false,
        }
    }

    pub fn substituted(&self, meanings: Meanings) -> Type {
        let ty: Type = match &self.kind {
            _ if !self.has_placeholder() => return self.clone(),
            TypeKind::Object(object) => match object.stands_for.and_then(meanings) {
                Some(meaning) => match meaning.object().filter(|_| object.is_kind_of) {
                    Some(meaning) => ObjectType { is_kind_of: true, ..meaning.clone() }.into(),
                    None => meaning,
                },
                None => object.substituted(meanings).into(),
            },
            TypeKind::Pointer(target) => target.substituted(meanings).pointer_to(),
            TypeKind::Array(element, length) => element.substituted(meanings).array_of(*length),
            TypeKind::Block(function) => TypeKind::Block(Rc::new(function.substituted(meanings))).into(),
            TypeKind::Function(function) => function.substituted(meanings).into(),
            _ => self.clone(),
        };
        ty.qualified(self.qualifiers)
    }
}

impl ObjectType {
    /// Its bound, with the placeholders in its arguments replaced.
    pub fn substituted(&self, meanings: Meanings) -> Self {
        let arguments = self.arguments.iter().map(|argument| argument.substituted(meanings)).collect();
        Self { arguments, stands_for: None, ..self.clone() }
    }
}

impl FunctionType {
    pub fn has_placeholder(&self) -> bool {
        self.result.has_placeholder() || self.parameters.iter().any(Type::has_placeholder)
    }

    pub fn substituted(&self, meanings: Meanings) -> Self {
        let parameters = self.parameters.iter().map(|parameter| parameter.substituted(meanings)).collect();
        Self { result: self.result.substituted(meanings), parameters, consumed: self.consumed.clone(), ..*self }
    }
}
