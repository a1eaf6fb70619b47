//! Type encodings: the strings of `@encode`, and those that describe methods, blocks, ivars and properties.
//!
//! The rules are clang's, oddities included: `r` for `const` only on the outermost type, and a struct's fields only
//! behind at most one pointer.

use super::{FloatKind, FunctionType, IntKind, Length, ObjectBase, ObjectType, POINTER_SIZE, Record, Type, TypeKind};

/// Past this many bytes, structs are only named. Nested ones could otherwise double the length at each level.
const LONGEST_EXPANDED: usize = 1 << 16;

/// How much an encoding tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Detail {
    /// `@encode` and method type strings.
    #[default]
    Plain,
    /// Adds class and protocol names.
    Property,
    /// Adds class, protocol and field names.
    Ivar,
    /// Adds class and protocol names, and the signatures of blocks.
    Extended,
}

/// The letters of `in`, `out`, `oneway` and their like for a method's result and then each parameter.
pub type Passing = [String];

/// Where in a type the encoder is.
#[derive(Clone, Copy, Default)]
struct Position {
    detail: Detail,
    is_outermost: bool,
    is_field: bool,
    expands_records: bool,
    expands_pointees: bool,
}

impl Type {
    /// The string of `@encode`.
    pub fn encode(&self) -> String {
        self.encode_with(Detail::Plain)
    }

    pub fn encode_with(&self, detail: Detail) -> String {
        let mut out = String::new();
        let top =
            Position { detail, is_outermost: true, is_field: false, expands_records: true, expands_pointees: true };
        self.write_encoding(top, &mut out);
        out
    }

    fn write_encoding(&self, at: Position, out: &mut String) {
        let component = Position { is_outermost: false, is_field: false, ..at };
        match &self.kind {
            TypeKind::Error | TypeKind::Function(_) => out.push('?'),
            TypeKind::Void => out.push('v'),
            TypeKind::Int(kind) => out.push(kind.code()),
            TypeKind::Enum(enumeration) if enumeration.is_fixed => out.push(enumeration.underlying.get().code()),
            TypeKind::Enum(_) => out.push('i'),
            TypeKind::Float(FloatKind::Float) => out.push('f'),
            TypeKind::Float(FloatKind::Double) => out.push('d'),
            TypeKind::Float(FloatKind::LongDouble) => out.push('D'),
            TypeKind::Selector => out.push(':'),
            TypeKind::Pointer(pointee) => self.write_pointer(pointee, at, out),
            TypeKind::Object(object) if let Some(pointer) = &object.c_pointer => pointer.write_encoding(at, out),
            TypeKind::Object(object) => object.write_encoding(at.detail, out),
            TypeKind::Interface(object) => *out += &format!("{{{}=#}}", object.class_name().map_or("?", |name| name)),
            TypeKind::Record(record) => record.write_encoding(at, out),
            TypeKind::Block(function) => {
                out.push_str("@?");
                if at.detail == Detail::Extended {
                    out.push('<');
                    function.result.write_encoding(component, out);
                    out.push_str("@?");
                    function.parameters.iter().for_each(|parameter| parameter.write_encoding(component, out));
                    out.push('>');
                }
            }
            TypeKind::Array(element, Length::Unknown) if !at.is_field => {
                out.push('^');
                element.write_encoding(component, out);
            }
            TypeKind::Array(element, length) => {
                *out += &format!("[{}", if let Length::Fixed(length) = length { *length } else { 0 });
                element.write_encoding(at.member(), out);
                out.push(']');
            }
        }
    }

    fn write_pointer(&self, pointee: &Type, at: Position, out: &mut String) {
        let target = std::iter::successors(Some(self), |ty| ty.pointee()).last().unwrap_or(self);
        if at.is_outermost && if self.alias.is_some() { self.is_const() } else { target.is_const() } {
            out.push('r');
        }
        match (&pointee.kind, pointee.record().and_then(|record| record.tag.as_deref())) {
            (TypeKind::Int(IntKind::Char | IntKind::SignedChar | IntKind::UnsignedChar), _) => out.push('*'),
            (_, Some("objc_class")) => out.push('#'),
            (_, Some("objc_object")) => out.push('@'),
            _ => {
                out.push('^');
                pointee.write_encoding(Position { expands_records: at.expands_pointees, ..Position::default() }, out);
            }
        }
    }
}

impl Position {
    /// The position of an array's element or a record's field.
    fn member(self) -> Self {
        let detail = if self.detail == Detail::Ivar { Detail::Ivar } else { Detail::Plain };
        Self { detail, expands_records: self.expands_records, ..Self::default() }
    }
}

impl Record {
    fn write_encoding(&self, at: Position, out: &mut String) {
        out.push(if self.is_union { '(' } else { '{' });
        out.push_str(self.tag.as_deref().unwrap_or("?"));
        if at.expands_records && out.len() < LONGEST_EXPANDED {
            out.push('=');
            for field in self.body().iter().flat_map(|body| &body.fields) {
                if at.detail == Detail::Ivar {
                    *out += &format!("\"{}\"", field.name.as_deref().unwrap_or(""));
                }
                match field.bits {
                    Some(bits) => *out += &format!("b{}", bits.width),
                    None => field.ty.write_encoding(Position { is_field: true, ..at.member() }, out),
                }
            }
        }
        out.push(if self.is_union { ')' } else { '}' });
    }
}

impl ObjectType {
    fn write_encoding(&self, detail: Detail, out: &mut String) {
        if self.base == ObjectBase::Class {
            return out.push('#');
        }
        out.push('@');
        if detail != Detail::Plain && (self.class_name().is_some() || !self.protocols.is_empty()) {
            out.push('"');
            out.push_str(self.class_name().map_or("", |name| name));
            out.extend(self.protocols.iter().map(|protocol| format!("<{protocol}>")));
            out.push('"');
        }
    }
}

impl FunctionType {
    /// A method's type string, such as `v24@0:8@16`. The parameters leave out `self` and `_cmd`.
    pub fn encode_method(&self, detail: Detail, passing: &Passing) -> String {
        self.encode_frame("@0:8", 2 * POINTER_SIZE, detail, passing)
    }

    /// A block's signature, such as `v16@?0@"NSString"8`.
    pub fn encode_block(&self) -> String {
        self.encode_frame("@?0", POINTER_SIZE, Detail::Extended, &[])
    }

    fn encode_frame(&self, hidden: &str, hidden_size: u64, detail: Detail, passing: &Passing) -> String {
        let encode = |index: usize, ty: &Type| {
            let text = passing.get(index).cloned().unwrap_or_default() + &ty.encode_with(detail);
            if let Some(rest) = text.strip_prefix("nr") { format!("rn{rest}") } else { text }
        };
        let mut offset = hidden_size;
        let mut parameters = String::new();
        for (index, parameter) in self.parameters.iter().enumerate() {
            parameters += &format!("{}{offset}", encode(index + 1, parameter));
            offset =
                offset.saturating_add(if parameter.is_integer() { parameter.size().max(4) } else { parameter.size() });
        }
        format!("{}{offset}{hidden}{parameters}", encode(0, &self.result))
    }
}

impl IntKind {
    fn code(self) -> char {
        match self {
            Self::Bool => 'B',
            Self::Char | Self::SignedChar => 'c',
            Self::UnsignedChar => 'C',
            Self::Short => 's',
            Self::UnsignedShort => 'S',
            Self::Int => 'i',
            Self::UnsignedInt => 'I',
            Self::Long | Self::LongLong => 'q',
            Self::UnsignedLong | Self::UnsignedLongLong => 'Q',
        }
    }
}
