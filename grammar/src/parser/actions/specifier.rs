//! Builds the specifiers that start a declaration, with any struct, union or enum among them.

use std::ops::Range;

use super::unboxed;
use crate::Diagnostic;
use crate::ast::*;
use crate::keywords::{self, BasicWord, Keyword};
use crate::parser::Parser;
use crate::parser::names::Role;
use crate::token::Kind;

pub enum Specifier {
    /// The location of a word such as `static`, `const` or `long`.
    Keyword(usize),
    AlignAs(Box<Attribute>),
}

impl Parser<'_> {
    /// The type starts at `at`. Without `ty` it is made of the words among `lists`.
    pub fn specifiers(
        &self,
        l: usize,
        lists: [Option<Vec<Specifier>>; 2],
        at: usize,
        ty: Option<TypeSpecifier>,
        r: usize,
    ) -> Box<Specifiers> {
        let ty = ty.unwrap_or_else(|| TypeSpecifier::Basic(self.basic_type(at..r)));
        let mut specifiers = Box::new(Specifiers::of(ty, self.span(l, r)));
        for specifier in lists.into_iter().flatten().flatten() {
            match specifier {
                Specifier::Keyword(at) => self.specify(&mut specifiers, at),
                Specifier::AlignAs(attribute) => specifiers.attributes.push(*attribute),
            }
        }
        specifiers.attributes.extend(self.claim([at, r]));
        specifiers
    }

    fn specify(&self, specifiers: &mut Specifiers, at: usize) {
        specifiers.attributes.extend(self.claim([at]));
        let span = self.lexemes[at].span;
        match self.keyword(at) {
            Some(Keyword::Qualifier(qualifier)) => specifiers.qualifiers = specifiers.qualifiers.with(qualifier),
            Some(Keyword::Storage(storage)) if specifiers.storage.is_some_and(|earlier| earlier != storage) => {
                self.report(Diagnostic::error(span, format!("`{}` contradicts the word before it", self.text(at))));
            }
            Some(Keyword::Storage(storage)) => specifiers.storage = Some(storage),
            Some(Keyword::Inline) => specifiers.is_inline = true,
            Some(Keyword::ThreadLocal) => specifiers.is_thread_local = true,
            Some(Keyword::NoReturn) => {
                specifiers.attributes.push(Attribute { name: "noreturn".into(), arguments: Vec::new(), span });
            }
            _ => {}
        }
    }

    fn keyword(&self, at: usize) -> Option<Keyword> {
        keywords::keyword(self.text(at)).or_else(|| keywords::method_keyword(self.text(at)))
    }

    pub fn qualified(&self, qualifiers: Qualifiers, at: usize) -> Qualifiers {
        match self.keyword(at) {
            Some(Keyword::Qualifier(qualifier)) => qualifiers.with(qualifier),
            _ => qualifiers,
        }
    }

    /// The type that the words such as `unsigned` and `long` in `range` make together.
    pub fn basic_type(&self, range: Range<usize>) -> BasicType {
        let outside_brackets = range.clone().take_while(|&at| self.kind(at) != Kind::AlignAs);
        let mut words: Vec<BasicWord> = outside_brackets.filter_map(|at| keywords::basic_word(self.text(at))).collect();
        words.sort_unstable();
        words.dedup_by(|a, b| a == b && matches!(a, BasicWord::Signed | BasicWord::Unsigned));
        combine(&words).unwrap_or_else(|| {
            let span = self.span(range.start, range.end);
            self.report(Diagnostic::error(span, "these words do not make a type together"));
            BasicType::Int
        })
    }

    pub fn align_as(&self, l: usize, of: Box<TypeOrExpr>, r: usize) -> Specifier {
        let alignment = match *of {
            TypeOrExpr::Expr(alignment) => alignment,
            TypeOrExpr::Type(_) => self.expr(l, ExprKind::AlignOf(of), r),
        };
        Specifier::AlignAs(
            Attribute { name: "aligned".into(), arguments: vec![alignment], span: self.span(l, r) }.into(),
        )
    }

    pub fn named_type(&self, l: usize, name: Ident, angled: Vec<Vec<Box<TypeName>>>) -> Box<NamedType> {
        let mut named = Box::new(NamedType::plain(name));
        if !angled.is_empty() {
            self.nest(l);
        }
        let takes_arguments = !matches!(&*named.name.name, "id" | "Class");
        for ty in angled.into_iter().flat_map(unboxed) {
            match lone_name(&ty) {
                Some(lone) if !takes_arguments || self.names.borrow_mut().is_protocol(&lone.name) => {
                    named.protocols.push(lone.clone());
                }
                _ => named.arguments.push(ty),
            }
        }
        named
    }

    pub fn record(
        &self,
        l: usize,
        tag: Option<Ident>,
        members: Option<Vec<Option<Box<RecordMember>>>>,
        r: usize,
    ) -> TypeSpecifier {
        self.nest(l);
        let is_packed = self.kind(l + 1) == Kind::Pack;
        TypeSpecifier::Record(Box::new(Record {
            is_union: self.text(l) == "union",
            tag,
            attributes: self.tag_attributes(l + usize::from(is_packed), r),
            members: members.map(|members| members.into_iter().flatten().map(|member| *member).collect()),
            pack: is_packed.then(|| self.text(l + 1).parse().ok()).flatten(),
            span: self.span(l, r),
        }))
    }

    pub fn enumeration(
        &self,
        l: usize,
        tag: Option<Ident>,
        underlying: Option<Box<TypeName>>,
        enumerators: Option<Vec<Enumerator>>,
        r: usize,
    ) -> TypeSpecifier {
        let (underlying, attributes) = (underlying.map(|ty| *ty), self.tag_attributes(l, r));
        TypeSpecifier::Enum(Box::new(Enum { tag, underlying, enumerators, attributes, span: self.span(l, r) }))
    }

    /// Those after the keyword, and those after the closing brace.
    fn tag_attributes(&self, keyword: usize, r: usize) -> Vec<Attribute> {
        self.claim([keyword + 1].into_iter().chain((self.kind(r - 1) == Kind::CloseBody).then_some(r)))
    }

    pub fn enumerator(&self, name: Ident, value: Option<Expr>) -> Box<Enumerator> {
        self.names.borrow_mut().declare(&name.name, Role::Value);
        Box::new(Enumerator { name, value })
    }
}

impl Specifiers {
    pub(crate) fn of(ty: TypeSpecifier, span: crate::Span) -> Self {
        let (storage, is_thread_local, is_inline, qualifiers, attributes) = Default::default();
        Self { storage, is_thread_local, is_inline, qualifiers, ty, attributes, span }
    }
}

/// The name that is all there is to `ty`.
fn lone_name(ty: &TypeName) -> Option<&Ident> {
    let TypeSpecifier::Named(named) = &ty.specifiers.ty else { return None };
    let is_lone = named.arguments.is_empty() && named.protocols.is_empty() && ty.declarator.derivations.is_empty();
    is_lone.then_some(&named.name)
}

/// `words` are sorted.
fn combine(words: &[BasicWord]) -> Option<BasicType> {
    use {BasicType as Type, BasicWord::*};
    let (sign, size) = match words {
        [size @ .., sign @ (Signed | Unsigned)] => (Some(*sign), size),
        _ => (None, words),
    };
    let (signed, unsigned) = match (sign, size) {
        (None, [Void]) => return Some(Type::Void),
        (None, [Bool]) => return Some(Type::Bool),
        (None, [Char]) => return Some(Type::Char),
        (None, [Float]) => return Some(Type::Float),
        (None, [Double]) => return Some(Type::Double),
        (None, [Long, Double]) => return Some(Type::LongDouble),
        (_, [Char]) => (Type::SignedChar, Type::UnsignedChar),
        (_, [Short] | [Short, Int]) => (Type::Short, Type::UnsignedShort),
        (_, [] | [Int]) => (Type::Int, Type::UnsignedInt),
        (_, [Long] | [Int, Long]) => (Type::Long, Type::UnsignedLong),
        (_, [Long, Long] | [Int, Long, Long]) => (Type::LongLong, Type::UnsignedLongLong),
        _ => return None,
    };
    Some(if sign == Some(Unsigned) { unsigned } else { signed })
}

pub fn type_of(operand: TypeOrExpr) -> TypeSpecifier {
    match operand {
        TypeOrExpr::Type(ty) => TypeSpecifier::TypeOf(ty.into()),
        TypeOrExpr::Expr(expr) => TypeSpecifier::TypeOfExpr(expr.into()),
    }
}
