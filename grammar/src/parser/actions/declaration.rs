//! Builds declarators, declarations and functions.

use rustc_hash::FxHashMap;

use crate::Diagnostic;
use crate::ast::*;
use crate::parser::names::Role;
use crate::parser::{Halt, Parser};

impl Parser<'_> {
    /// A declaration whose declarators are still to come.
    pub fn declaration(&self, l: usize, specifiers: Specifiers, r: usize) -> Box<Declaration> {
        Box::new(Declaration { specifiers, declarators: Vec::new(), span: self.span(l, r) })
    }

    pub fn declare(&self, mut declaration: Box<Declaration>, declarator: Declarator) -> Box<Declaration> {
        let role = if declaration.specifiers.storage == Some(Storage::Typedef) { Role::Type } else { Role::Value };
        if let Some(name) = &declarator.name {
            self.names.borrow_mut().declare(&name.name, role);
        }
        if declaration.declarators.is_empty() {
            declaration.declarators.reserve_exact(1);
        }
        declaration.declarators.push(InitDeclarator { declarator, initializer: None });
        declaration
    }

    pub fn end_declaration(&self, mut declaration: Box<Declaration>, semicolon: usize) -> Box<Declaration> {
        declaration.span = declaration.span.to(self.lexemes[semicolon].span);
        declaration
    }

    pub fn declared_name(&self, at: usize) -> Box<Declarator> {
        Box::new(Declarator { name: Some(self.ident(at)), attributes: self.claim([at]), ..Declarator::default() })
    }

    pub fn declarator(&self, l: usize, mut outward: Box<Declarator>, r: usize) -> Box<Declarator> {
        outward.derivations.reverse();
        outward.attributes.extend(self.claim([l, r]));
        outward.span = self.span(l, r);
        if outward.derivations.len() > MAX_DEPTH as usize {
            self.halt.set(Some(Halt::TooDeep(outward.span)));
        }
        outward
    }

    pub fn type_name(&self, l: usize, specifiers: Specifiers, declarator: Declarator, r: usize) -> TypeName {
        TypeName { specifiers, declarator, span: self.span(l, r) }
    }

    /// A type with neither qualifiers nor a declarator.
    pub fn bare_type(&self, l: usize, ty: TypeSpecifier, r: usize) -> TypeName {
        self.type_name(l, Specifiers::of(ty, self.span(l, r)), Declarator::default(), r)
    }

    pub fn static_assert(&self, l: usize, condition: Expr, message: Option<Expr>, r: usize) -> Box<StaticAssert> {
        let message = message.and_then(|message| match message.kind {
            ExprKind::String(StringLiteral::Bytes(bytes)) => Some(String::from_utf8_lossy(&bytes).into_owned()),
            _ => None,
        });
        Box::new(StaticAssert { condition, message, span: self.span(l, r) })
    }

    /// Has the next block declare `parameters`.
    pub(super) fn expect_body(&self, parameters: &Parameters) {
        self.names.borrow_mut().set_parameters(parameters.list.iter().flat_map(|parameter| &parameter.declarator.name));
    }

    /// A function whose body is still to come.
    pub fn function_head(
        &self,
        Declaration { specifiers, mut declarators, span }: Declaration,
    ) -> Box<FunctionDefinition> {
        let mut declarator = declarators.pop().map(|last| last.declarator).unwrap_or_default();
        match declarator.parameters() {
            Some(parameters) if declarators.is_empty() => self.expect_body(parameters),
            _ => {
                let name = declarator.name.as_ref().map_or("", |name| &name.name);
                let diagnostic =
                    Diagnostic::error(declarator.span, format!("`{name}` has a body but is not a function"));
                self.report(diagnostic.help("a function has `()` after its name, and an initialiser starts with `=`"));
                declarator.derivations.push(Derivation::Function(Parameters::default()));
                self.parsed.borrow_mut().is_abandoned = true;
            }
        }
        Box::new(FunctionDefinition { specifiers, declarator, body: Block::default(), span })
    }

    /// Rewrites `int f(a, b) char *b;` as `int f(int a, char *b)`.
    pub fn old_style_head(
        &self,
        mut head: Declaration,
        names: Vec<Ident>,
        types: Vec<Declaration>,
    ) -> Box<FunctionDefinition> {
        let mut declared = FxHashMap::default();
        for Declaration { specifiers, declarators, span } in types {
            for InitDeclarator { declarator, .. } in declarators {
                let name = declarator.name.as_ref().map(|name| name.name.clone());
                declared.insert(name, Parameter { specifiers: specifiers.clone(), declarator, span });
            }
        }
        let list = names.into_iter().map(|name| {
            declared.remove(&Some(name.name.clone())).unwrap_or_else(|| Parameter {
                specifiers: Specifiers::of(TypeSpecifier::Basic(BasicType::Int), name.span),
                span: name.span,
                declarator: Declarator { span: name.span, name: Some(name), ..Declarator::default() },
            })
        });
        if let Some(function) = head.declarators.last_mut() {
            function.declarator.derivations.push(Derivation::Function(parameters(list.collect())));
        }
        self.function_head(head)
    }
}

/// Adds the next derivation outwards from the name.
pub fn derived(inner: Option<Box<Declarator>>, derivation: Derivation) -> Box<Declarator> {
    let mut declarator = inner.unwrap_or_default();
    declarator.derivations.push(derivation);
    declarator
}

pub fn parameters(mut list: Vec<Parameter>) -> Parameters {
    if let [TypeName { specifiers, declarator: Declarator { name: None, derivations, .. }, .. }] = &list[..]
        && specifiers.ty == TypeSpecifier::Basic(BasicType::Void)
        && derivations.is_empty()
    {
        list.clear();
    }
    Parameters { list, is_variadic: false, has_prototype: true }
}

pub fn initialized(mut declaration: Box<Declaration>, initializer: Initializer) -> Box<Declaration> {
    if let Some(last) = declaration.declarators.last_mut() {
        last.initializer = Some(initializer);
    }
    declaration
}

pub fn bit_field(declarator: Option<Box<Declarator>>, width: Expr) -> Box<FieldDeclarator> {
    let declarator =
        declarator.map_or_else(|| Declarator { span: width.span, ..Declarator::default() }, |named| *named);
    Box::new(FieldDeclarator { declarator, bit_width: Some(width) })
}

pub fn with_body(mut function: Box<FunctionDefinition>, body: Block) -> Box<FunctionDefinition> {
    function.span = function.span.to(body.span);
    function.body = body;
    function
}
