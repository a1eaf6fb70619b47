//! Asking about a type: what sort it is, what it is made of, and how much room it takes.

use std::rc::Rc;

use mobjc_grammar::Name;

use super::{
    FloatKind, FunctionType, IntKind, Length, Lifetime, ObjectBase, ObjectType, POINTER_SIZE, Record, Type, TypeKind,
};

impl Type {
    pub fn kind(&self) -> &TypeKind {
        &self.kind
    }

    pub fn alias(&self) -> Option<&Name> {
        self.alias.as_ref().map(|alias| &alias.name)
    }

    pub fn is_error(&self) -> bool {
        matches!(self.kind, TypeKind::Error)
    }

    pub fn is_void(&self) -> bool {
        matches!(self.kind, TypeKind::Void)
    }

    pub fn is_bool(&self) -> bool {
        self.int_kind() == Some(IntKind::Bool)
    }

    pub fn is_integer(&self) -> bool {
        self.int_kind().is_some()
    }

    pub fn is_float(&self) -> bool {
        matches!(self.kind, TypeKind::Float(_))
    }

    pub fn is_arithmetic(&self) -> bool {
        self.is_integer() || self.is_float()
    }

    /// Whether this is an address of any sort: a C pointer, an object, a block or a selector.
    pub fn is_pointer(&self) -> bool {
        matches!(self.kind, TypeKind::Pointer(_) | TypeKind::Block(_) | TypeKind::Object(_) | TypeKind::Selector)
    }

    pub fn is_scalar(&self) -> bool {
        self.is_arithmetic() || self.is_pointer()
    }

    /// Whether this is an object or a block.
    pub fn is_retainable(&self) -> bool {
        matches!(self.kind, TypeKind::Object(_) | TypeKind::Block(_))
    }

    pub fn is_block(&self) -> bool {
        matches!(self.kind, TypeKind::Block(_))
    }

    pub fn is_class(&self) -> bool {
        self.object().is_some_and(|object| object.base == ObjectBase::Class)
    }

    /// Whether this is a C pointer that has the attribute `NSObject`.
    pub fn is_counted_pointer(&self) -> bool {
        self.object().is_some_and(|object| object.c_pointer.is_some())
    }

    /// Core Foundation names its types `...Ref`, and they point to objects.
    pub fn is_core_foundation(&self) -> bool {
        self.alias().is_some_and(|name| name.ends_with("Ref"))
    }

    pub fn is_record(&self) -> bool {
        matches!(self.kind, TypeKind::Record(_))
    }

    pub fn is_array(&self) -> bool {
        matches!(self.kind, TypeKind::Array(..))
    }

    pub fn is_function(&self) -> bool {
        matches!(self.kind, TypeKind::Function(_))
    }

    /// Whether this is an array whose size is known only at run time.
    pub fn is_variable_length(&self) -> bool {
        match &self.kind {
            TypeKind::Array(element, length) => matches!(length, Length::Variable(_)) || element.is_variable_length(),
            _ => false,
        }
    }

    /// Whether a variable can have this type.
    pub fn is_complete(&self) -> bool {
        match &self.kind {
            TypeKind::Void | TypeKind::Function(_) | TypeKind::Interface(_) => false,
            TypeKind::Array(_, length) => *length != Length::Unknown,
            TypeKind::Record(record) => record.body().is_some(),
            _ => true,
        }
    }

    pub fn int_kind(&self) -> Option<IntKind> {
        match &self.kind {
            TypeKind::Int(kind) => Some(*kind),
            TypeKind::Enum(enumeration) => Some(enumeration.underlying.get()),
            _ => None,
        }
    }

    pub fn float_kind(&self) -> Option<FloatKind> {
        if let TypeKind::Float(kind) = self.kind { Some(kind) } else { None }
    }

    pub fn object(&self) -> Option<&ObjectType> {
        if let TypeKind::Object(object) = &self.kind { Some(object) } else { None }
    }

    pub fn interface(&self) -> Option<&ObjectType> {
        if let TypeKind::Interface(object) = &self.kind { Some(object) } else { None }
    }

    pub fn record(&self) -> Option<&Rc<Record>> {
        if let TypeKind::Record(record) = &self.kind { Some(record) } else { None }
    }

    pub fn pointee(&self) -> Option<&Type> {
        if let TypeKind::Pointer(pointee) = &self.kind { Some(pointee) } else { None }
    }

    /// What `*` gives for a C pointer, or for an object of a named class.
    pub fn target(&self) -> Option<Type> {
        match &self.kind {
            TypeKind::Object(object) if object.class_name().is_some() => {
                Some(TypeKind::Interface(object.clone()).into())
            }
            _ => self.pointee().cloned(),
        }
    }

    pub fn element(&self) -> Option<&Type> {
        if let TypeKind::Array(element, _) = &self.kind { Some(element) } else { None }
    }

    /// The type itself, or what an array of arrays is made of.
    pub fn innermost_element(&self) -> &Type {
        self.element().map_or(self, Type::innermost_element)
    }

    /// The signature of a function, a pointer to one, or a block.
    pub fn function(&self) -> Option<&Rc<FunctionType>> {
        match &self.kind {
            TypeKind::Function(function) | TypeKind::Block(function) => Some(function),
            TypeKind::Pointer(pointee) if pointee.is_function() => pointee.function(),
            _ => None,
        }
    }

    pub fn lifetime(&self) -> Lifetime {
        self.innermost_element().qualifiers.lifetime
    }

    pub fn is_const(&self) -> bool {
        self.innermost_element().qualifiers.is_const
    }

    /// The size in bytes: zero if it is not known before the program runs, and 1 for `void` and functions, as in GNU C.
    pub fn size(&self) -> u64 {
        match &self.kind {
            TypeKind::Error | TypeKind::Void | TypeKind::Function(_) => 1,
            TypeKind::Int(kind) => kind.size(),
            TypeKind::Enum(enumeration) => enumeration.underlying.get().size(),
            TypeKind::Float(kind) => kind.size(),
            TypeKind::Pointer(_) | TypeKind::Block(_) | TypeKind::Object(_) | TypeKind::Selector => POINTER_SIZE,
            TypeKind::Array(element, Length::Fixed(length)) => element.size().saturating_mul(*length),
            TypeKind::Array(..) | TypeKind::Interface(_) => 0,
            TypeKind::Record(record) => record.body().map_or(0, |body| body.size),
        }
    }

    pub fn align(&self) -> u64 {
        if let Some(align) = self.alias.as_ref().and_then(|alias| alias.align) {
            return align;
        }
        match &self.kind {
            TypeKind::Array(element, _) => element.align(),
            TypeKind::Record(record) => record.body().map_or(1, |body| body.align),
            _ => self.size().max(1),
        }
    }

    /// What remains of `budget` after one is spent on each type that this one is written with.
    pub fn parts_left(&self, budget: usize) -> Option<usize> {
        let spend = |budget, part: &Type| part.parts_left(budget);
        let budget = budget.checked_sub(1)?;
        match &self.kind {
            TypeKind::Pointer(inner) | TypeKind::Array(inner, _) => inner.parts_left(budget),
            TypeKind::Block(function) | TypeKind::Function(function) => {
                function.parameters.iter().chain([&function.result]).try_fold(budget, spend)
            }
            TypeKind::Object(object) | TypeKind::Interface(object) => object.arguments.iter().try_fold(budget, spend),
            _ => Some(budget),
        }
    }

    /// Whether a value of this type is or contains a strong reference.
    pub fn holds_strong(&self) -> bool {
        let element = self.innermost_element();
        let body = element.record().and_then(|record| record.body());
        element.lifetime() == Lifetime::Strong || body.is_some_and(|body| body.holds_strong)
    }

    /// Where the strong references lie in a value of this type, in rising order.
    pub fn strong_offsets(&self) -> Vec<u64> {
        let mut offsets = Vec::new();
        self.collect_strong_offsets(0, &mut offsets);
        offsets
    }

    /// The same in the order of their release, which is clang's: an array from its end, a struct from its start.
    pub fn release_order(&self) -> Vec<u64> {
        let mut offsets = self.strong_offsets();
        let element_size = self.innermost_element().size().max(1);
        offsets.sort_by_key(|offset| std::cmp::Reverse(offset / element_size));
        offsets
    }

    fn collect_strong_offsets(&self, base: u64, offsets: &mut Vec<u64>) {
        if !self.holds_strong() {
            return;
        }
        match &self.kind {
            TypeKind::Array(element, Length::Fixed(length)) => {
                (0..*length).for_each(|index| element.collect_strong_offsets(base + index * element.size(), offsets));
            }
            TypeKind::Array(..) => {}
            TypeKind::Record(record) => {
                for field in record.body().iter().flat_map(|body| &body.fields) {
                    field.ty.collect_strong_offsets(base + field.offset, offsets);
                }
            }
            _ => offsets.push(base),
        }
    }
}
