//! Builds classes, categories and protocols. The grammar reads all three alike, and what is out of place is told here.

use super::split_parts;
use crate::ast::*;
use crate::parser::Parser;
use crate::parser::names::Role;
use crate::token::Kind;
use crate::{Diagnostic, Span, closest};

/// Something before `@end`.
pub enum Line {
    Member(Member),
    Members(Vec<Member>),
    /// The location of `@optional` or `@required`.
    Requirement(usize),
}

pub enum IvarLine {
    Visibility(Visibility),
    Fields(Option<Box<Fields>>),
}

/// What may stand in the parentheses of a property, besides its accessors' names. Some have no effect at run time.
const PROPERTY_FLAGS: [(&str, Option<PropertyFlag>); 16] = [
    ("nonatomic", Some(PropertyFlag::NonAtomic)),
    ("strong", Some(PropertyFlag::Strong)),
    ("copy", Some(PropertyFlag::Copy)),
    ("readonly", Some(PropertyFlag::ReadOnly)),
    ("assign", Some(PropertyFlag::Assign)),
    ("weak", Some(PropertyFlag::Weak)),
    ("readwrite", Some(PropertyFlag::ReadWrite)),
    ("retain", Some(PropertyFlag::Retain)),
    ("unsafe_unretained", Some(PropertyFlag::UnsafeUnretained)),
    ("atomic", Some(PropertyFlag::Atomic)),
    ("class", Some(PropertyFlag::Class)),
    ("nullable", None),
    ("nonnull", None),
    ("null_resettable", None),
    ("null_unspecified", None),
    ("direct", None),
];

impl Parser<'_> {
    pub fn declare_class(&self, name: Ident) -> Ident {
        self.names.borrow_mut().declare(&name.name, Role::Type);
        name
    }

    pub fn declare_protocol(&self, name: Ident) -> Ident {
        self.names.borrow_mut().declare(&name.name, Role::Protocol);
        name
    }

    /// With neither `:` nor `(` after them, the names in angle brackets are protocols.
    pub fn root_class(&self, name: Ident, angled: Vec<TypeParameter>) -> Box<Interface> {
        adopting(Interface::named(name).into(), Some(angled.into_iter().map(|protocol| protocol.name).collect()))
    }

    pub fn generic_class(&self, name: Ident, type_parameters: Vec<TypeParameter>) -> Box<Interface> {
        self.names.borrow_mut().set_type_parameters(type_parameters.iter().map(|parameter| &parameter.name));
        Box::new(Interface { type_parameters, ..Interface::named(name) })
    }

    pub fn leave_container(&self, lines: Vec<Line>) -> Vec<Line> {
        self.names.borrow_mut().set_type_parameters(std::iter::empty());
        lines
    }

    pub fn container(&self, l: usize, head: Interface, ivars: Option<Vec<Ivars>>, lines: Vec<Line>, r: usize) -> Item {
        let (span, members, ivars) = (self.span(l, r), self.members(self.kind(l), lines), ivars.unwrap_or_default());
        match self.kind(l) {
            Kind::AtInterface => {
                Item::Interface(Interface { ivars, members, attributes: self.claim([l]), span, ..head }.into())
            }
            Kind::AtImplementation => {
                let Interface { name, category, superclass, .. } = head;
                let superclass = superclass.map(|superclass| superclass.name);
                Item::Implementation(Implementation { name, category, superclass, ivars, members, span }.into())
            }
            _ => {
                if let Some(first) = ivars.first() {
                    self.report(Diagnostic::error(first.fields.span, "a protocol cannot have instance variables"));
                }
                Item::Protocol(Protocol { name: head.name, protocols: head.protocols, members, span }.into())
            }
        }
    }

    fn members(&self, container: Kind, lines: Vec<Line>) -> Vec<Member> {
        let (mut members, mut is_optional) = (Vec::with_capacity(lines.len()), false);
        for line in lines {
            let start = members.len();
            match line {
                Line::Member(member) => members.push(member),
                Line::Members(several) => members.extend(several),
                Line::Requirement(at) if container == Kind::AtProtocol => is_optional = self.text(at) == "optional",
                Line::Requirement(at) => {
                    let headline = format!("`@{}` belongs in a `@protocol`", self.text(at));
                    self.report(Diagnostic::error(self.lexemes[at].span, headline));
                }
            }
            for member in &mut members[start..] {
                match member {
                    Member::Method(method) => method.is_optional = is_optional,
                    Member::Property(property) => property.is_optional = is_optional,
                    _ => {}
                }
            }
        }
        members.retain(|member| {
            let Some(mistake) = misplaced(member, container == Kind::AtImplementation) else { return true };
            self.report(mistake);
            self.parsed.borrow_mut().is_abandoned = true;
            false
        });
        members
    }

    /// The head of a method whose selector starts at `at`.
    pub fn method(
        &self,
        l: usize,
        result: Option<Box<TypeName>>,
        at: usize,
        selector: Ident,
        r: usize,
    ) -> Box<MethodDeclaration> {
        Box::new(MethodDeclaration {
            side: Side::class_if(self.text(l) == "+"),
            is_optional: false,
            result: result.map(|result| *result),
            selector,
            parameters: Vec::new(),
            is_variadic: false,
            attributes: self.claim([at, r]),
            span: self.span(l, r),
        })
    }

    pub fn keyword_method(
        &self,
        l: usize,
        result: Option<Box<TypeName>>,
        at: usize,
        parts: Vec<Box<(Ident, MethodParameter)>>,
        is_variadic: bool,
        r: usize,
    ) -> Box<MethodDeclaration> {
        let (selector, parameters) = split_parts(parts);
        self.names.borrow_mut().set_parameters(parameters.iter().map(|parameter| &parameter.name));
        let mut method = self.method(l, result, at, selector, r);
        (method.parameters, method.is_variadic) = (parameters, is_variadic);
        method
    }

    pub fn method_declaration(&self, head: Box<MethodDeclaration>) -> Line {
        self.names.borrow_mut().set_parameters(std::iter::empty());
        Line::Member(Member::Method(head))
    }

    pub fn properties(
        &self,
        l: usize,
        written: Vec<(usize, usize)>,
        specifiers: &Specifiers,
        declarators: Vec<Declarator>,
        r: usize,
    ) -> Line {
        let (mut flags, mut getter, mut setter) = (Vec::new(), None, None);
        for (from, to) in written {
            let (word, span) = (&**self.text(from), self.span(from, to));
            let selector = (to > from + 1).then(|| self.joined(from + 2, to));
            let colons = selector.as_ref().map(|selector| selector.matches(':').count());
            match (word, colons, PROPERTY_FLAGS.iter().find(|flag| flag.0 == word)) {
                ("getter", Some(0), _) => getter = selector,
                ("setter", Some(1), _) => setter = selector,
                (_, None, Some((_, flag))) => flags.extend(flag.map(|flag| (flag, span))),
                _ => self.report(unknown_flag(word, span)),
            }
        }
        let properties = declarators.into_iter().filter_map(|declarator| {
            Some(Member::Property(Box::new(Property {
                name: declarator.name.clone()?,
                flags: flags.clone(),
                getter: getter.clone(),
                setter: setter.clone(),
                is_optional: false,
                specifiers: specifiers.clone(),
                declarator,
                span: self.span(l, r),
            })))
        });
        Line::Members(properties.collect())
    }
}

fn unknown_flag(word: &str, span: Span) -> Diagnostic {
    match word {
        "getter" => Diagnostic::error(span, "a getter is named without a colon, as in `getter=isOpen`"),
        "setter" => Diagnostic::error(span, "a setter is named with one colon, as in `setter=setOpen:`"),
        _ => {
            let diagnostic = Diagnostic::error(span, format!("`{word}` is not an attribute of properties"));
            match closest(word, PROPERTY_FLAGS.map(|flag| flag.0).into_iter().chain(["getter", "setter"])) {
                Some(meant) => diagnostic.help(format!("did you mean `{meant}`?")),
                None => {
                    diagnostic.help("the usual ones are `nonatomic`, `strong`, `weak`, `copy`, `assign` and `readonly`")
                }
            }
        }
    }
}

fn misplaced(member: &Member, in_implementation: bool) -> Option<Diagnostic> {
    Some(match (member, in_implementation) {
        (Member::Method(method), true) => Diagnostic::error(method.span, "this method has no body")
            .help("an `@implementation` defines methods; declarations belong in the `@interface`"),
        (Member::Property(property), true) => {
            Diagnostic::error(property.span, "a property belongs in the `@interface`")
                .help("to keep it private, declare it in an extension: `@interface Name () ... @end`")
        }
        (Member::MethodDefinition(method), false) => {
            Diagnostic::error(method.declaration.span, "a method's body belongs in the `@implementation`")
                .help("end the declaration with `;` here")
        }
        (Member::Synthesize(synthesize), false) => {
            Diagnostic::error(synthesize.property.span, "`@synthesize` belongs in the `@implementation`")
        }
        (Member::Dynamic(dynamic), false) => {
            Diagnostic::error(dynamic.property.span, "`@dynamic` belongs in the `@implementation`")
        }
        _ => return None,
    })
}

pub fn adopting(mut head: Box<Interface>, protocols: Option<Vec<Ident>>) -> Box<Interface> {
    head.protocols = protocols.unwrap_or_default();
    head
}

pub fn inheriting(mut head: Box<Interface>, mut superclass: NamedType) -> Box<Interface> {
    head.protocols = std::mem::take(&mut superclass.protocols);
    head.superclass = Some(superclass);
    head
}

pub fn ivars(lines: Vec<IvarLine>) -> Vec<Ivars> {
    let (mut ivars, mut visibility) = (Vec::new(), None);
    for line in lines {
        match line {
            IvarLine::Visibility(changed) => visibility = Some(changed),
            IvarLine::Fields(fields) => ivars.extend(fields.map(|fields| Ivars { visibility, fields: *fields })),
        }
    }
    ivars
}

pub fn method_definition(declaration: MethodDeclaration, body: Block) -> Line {
    Line::Member(Member::MethodDefinition(Box::new(MethodDefinition { declaration, body })))
}

pub fn dynamic(properties: Vec<Ident>, side: Side) -> Line {
    Line::Members(properties.into_iter().map(|property| Member::Dynamic(Dynamic { property, side }.into())).collect())
}
