//! Methods: their signatures, the ownership that their names imply, and their bodies.

use std::rc::Rc;

use mobjc_grammar::ast::{self, Ident, Qualifier, Side};

use super::hierarchy::Question;
use super::{MemberKey, Owner, method_title};
use crate::bytecode::is_in_family;
use crate::diagnostics::{Name, Span};
use crate::sema::Sema;
use crate::sema::context::{Body, BodyKind, MethodContext};
use crate::sema::declaration::{Argument, Attributes, Definition, Parameter, Traits};
use crate::sema::tree::{self, ExprKind, Node, Target};
use crate::types::{Detail, FunctionType, ObjectBase, ObjectType, Placeholder, Type};

/// A message to `id` chooses among this many signatures of its selector, at most.
const MAX_SIGNATURES: usize = 16;

#[derive(Clone)]
pub(in crate::sema) struct Method {
    pub owner: Owner,
    pub selector: Name,
    pub side: Side,
    pub span: Span,
    /// Without `self` and `_cmd`.
    pub ty: FunctionType,
    pub traits: Traits,
    /// For the `init` family and `ns_consumes_self`.
    pub consumes_receiver: bool,
    pub is_optional: bool,
    /// Implied by a property.
    pub is_accessor: bool,
    /// The letters of `in`, `oneway` and their like, for its result and then each parameter.
    pub passing: Vec<String>,
}

impl Method {
    /// A method whose ownership follows from its name and these attributes.
    pub fn new(owner: Owner, side: Side, selector: &Ident, mut ty: FunctionType, attributes: Attributes) -> Self {
        let name = attributes.word("objc_method_family").unwrap_or(&selector.name);
        let is_in = |family| is_in_family(name, family);
        let is_initializer = side == Side::Instance && is_in("init") && ty.result.object().is_some();
        let is_owning = is_initializer || ["alloc", "copy", "mutableCopy", "new"].into_iter().any(is_in);
        let is_disowned = attributes.has("ns_returns_not_retained") || attributes.has("ns_returns_autoreleased");
        ty.returns_retained =
            ty.result.is_retainable() && (is_owning && !is_disowned || attributes.has("ns_returns_retained"));

        // Code from before `instancetype` says `id`, or the class's own name, for these.
        let gives_receiver = match side {
            Side::Class => is_in("alloc") || is_in("new"),
            Side::Instance => is_initializer || matches!(name.as_str(), "self" | "retain" | "autorelease"),
        };
        let is_vague = |result: &&ObjectType| match &result.base {
            ObjectBase::Instance(class) => owner == Owner::Class(class.clone()),
            base => *base == ObjectBase::Id && result.protocols.is_empty(),
        };
        if let Some(result) = ty.result.object().filter(|result| gives_receiver && is_vague(result)) {
            ty.result = ObjectType { stands_for: Some(Placeholder::Instancetype), ..result.clone() }.into();
        }
        Self {
            owner,
            selector: selector.name.clone(),
            side,
            span: selector.span,
            ty,
            traits: Traits::new(attributes),
            consumes_receiver: is_initializer || attributes.has("ns_consumes_self"),
            is_optional: false,
            is_accessor: false,
            passing: Vec::new(),
        }
    }

    /// A getter or setter. Whatever its name, it leaves its receiver alone and gives the property's own type.
    pub fn accessor(owner: Owner, side: Side, selector: &Ident, ty: FunctionType, attributes: Attributes) -> Self {
        let by_name = Self::new(owner, side, selector, ty.clone(), attributes);
        let returns_retained = by_name.ty.returns_retained && !by_name.consumes_receiver;
        Self { ty: FunctionType { returns_retained, ..ty }, consumes_receiver: false, is_accessor: true, ..by_name }
    }

    pub fn key(&self) -> MemberKey {
        self.owner.member(self.side, &self.selector)
    }

    /// `-greet` or `+new`.
    pub fn signed_name(&self) -> String {
        format!("{}{}", self.side.sign(), self.selector)
    }

    pub fn encoding(&self) -> Name {
        self.ty.encode_method(Detail::Plain, &self.passing).into()
    }

    pub fn with_body(&self, body: tree::Body) -> tree::Method {
        tree::Method {
            selector: self.selector.clone(),
            is_class_method: self.side == Side::Class,
            encoding: self.encoding(),
            body,
        }
    }
}

/// A method's first line, with its parameters as variables.
pub(in crate::sema) struct MethodHead {
    pub method: Method,
    parameters: Vec<Parameter>,
}

impl MethodHead {
    /// A definition need not repeat what its declaration says about ownership.
    pub fn inherit(&mut self, declared: &Method) {
        if declared.ty.result.is_retainable() && self.method.ty.result.is_retainable() {
            self.method.ty.returns_retained = declared.ty.returns_retained;
            self.method.consumes_receiver = declared.consumes_receiver;
        }
    }
}

impl Sema {
    pub(in crate::sema) fn method_head(&mut self, owner: &Owner, written: &ast::MethodDeclaration) -> MethodHead {
        let result = written.result.as_ref().map_or_else(Type::id, |result| {
            let ty = self.type_name(result);
            self.result_type(ty, result.span)
        });
        let parameters = written.parameters.iter().map(|parameter| {
            let ty = parameter.ty.as_ref().map_or_else(Type::id, |ty| self.type_name(ty));
            let in_type =
                parameter.ty.as_ref().map(|ty| Attributes::of(&ty.specifiers, &ty.declarator)).unwrap_or_default();
            let is_consumed = in_type.has("ns_consumed") || Attributes::list(&parameter.attributes).has("ns_consumed");
            let span = parameter.ty.as_ref().map_or(parameter.name.span, |ty| ty.span);
            self.parameter(Some(parameter.name.clone()), ty, Argument::consumed_if(is_consumed), span)
        });
        let parameters: Vec<_> = parameters.collect();
        let ty = FunctionType {
            variadic: written.is_variadic,
            consumed: parameters.iter().map(|parameter| parameter.local.is_consumed).collect(),
            ..FunctionType::new(result, parameters.iter().map(|parameter| parameter.ty.unqualified()).collect())
        };
        let on_result = written.result.as_ref().map_or(&[][..], |result| &result.specifiers.attributes);
        let mut method = Method::new(
            owner.clone(),
            written.side,
            &written.selector,
            ty,
            Attributes([&written.attributes, on_result]),
        );
        method.is_optional = written.is_optional;
        let types = std::iter::once(&written.result).chain(written.parameters.iter().map(|parameter| &parameter.ty));
        method.passing = types.map(|ty| ty.as_ref().map(passing_letters).unwrap_or_default()).collect();
        if written.is_variadic && !method.selector.starts_with("predicate") {
            let last = written.parameters.last().map(|last| &last.name);
            self.infer_format(&mut method.traits, &method.selector, last, parameters.len());
        }
        MethodHead { method, parameters }
    }

    /// Files a method under its owner. An accessor never displaces a method that was written out.
    pub(super) fn file_method(&mut self, method: &Rc<Method>) {
        let key = method.key();
        self.pass.shortcuts.forget(&Question::Method(method.side, method.selector.clone()));
        if !method.is_accessor || self.classes.methods.get(&key).is_none_or(|earlier| earlier.is_accessor) {
            self.classes.methods.insert(key, method.clone());
        }
        self.file_signature(method);
    }

    pub(super) fn file_signature(&mut self, method: &Rc<Method>) {
        let is_interactive = self.is_interactive();
        let known = self.classes.signatures.edit((method.side, method.selector.clone()));
        known.retain(|earlier| !is_interactive || earlier.owner != method.owner);
        if known.len() < MAX_SIGNATURES && !known.iter().any(|earlier| earlier.ty.is_compatible(&method.ty)) {
            known.push(method.clone());
        }
    }

    /// `self` and `_cmd`.
    pub(super) fn implicit_parameters(&mut self, class: &Name, method: &Method) -> [Parameter; 2] {
        let span = method.span;
        let receiver_type = if method.side == Side::Class { Type::class() } else { Type::instance_of(class.clone()) };
        let named = |name: &str| Some(Ident { name: name.into(), span });
        let receiver = Argument::consumed_if(method.consumes_receiver && method.side == Side::Instance);
        [
            self.parameter(named("self"), receiver_type, receiver, span),
            self.parameter(named("_cmd"), Type::SELECTOR, Argument::Borrowed, span),
        ]
    }

    pub(in crate::sema) fn method_body(
        &mut self,
        class: &Name,
        category: &str,
        head: MethodHead,
        body: &ast::Block,
    ) -> tree::Method {
        let MethodHead { method, parameters } = head;
        let implicit = self.implicit_parameters(class, &method);
        self.cx.method = Some(MethodContext {
            class: class.clone(),
            is_class_method: method.side == Side::Class,
            is_initializer: method.consumes_receiver,
            receiver: implicit[0].local.clone(),
            receiver_type: implicit[0].ty.unqualified(),
        });
        let name = method_title(class, category, method.side, &method.selector);
        let state = Body {
            is_variadic: method.ty.variadic,
            ..Body::new(BodyKind::Function, name.clone(), Some(method.ty.result.clone()))
        };
        let (mut function, _) = self.check_body(Definition {
            name,
            span: method.span,
            state,
            parameters: implicit.into_iter().chain(parameters).collect(),
            lengths: Default::default(),
            returns_retained: method.ty.returns_retained,
            body,
        });
        self.cx.method = None;
        // Any other method may be swizzled, and then sends its own selector to reach the original.
        if !self.cx.in_library && self.own_method(&method.key()).is_some_and(|declared| declared.is_accessor) {
            self.warn_of_endless_recursion(&method.selector, &function);
        }
        if method.side == Side::Instance && method.selector == "dealloc" {
            self.finish_dealloc(class, &mut function);
        }
        method.with_body(tree::Body::Source(function))
    }

    /// Sees to it that a `-dealloc` reaches that of the superclass.
    fn finish_dealloc(&mut self, class: &Name, function: &mut tree::Function) {
        if self.class(class).is_none_or(|class| class.superclass.is_none()) {
            return;
        }
        if self.uses_arc() {
            function.deallocates = Some(class.clone());
        } else if !function.body.iter().any(|statement| Node::Stmt(statement).contains(&mut is_dealloc_message)) {
            let warning = warning!(function.end, "this `dealloc` never frees the object");
            self.warn("-Wobjc-missing-super-calls", warning.help("without ARC, end it with `[super dealloc];`"));
        }
    }
}

fn is_dealloc_message(node: Node) -> bool {
    let Node::Expr(tree::Expr { kind: ExprKind::Call(call), .. }) = node else { return false };
    matches!(&call.target, Target::Method { selector, .. } if selector == "dealloc")
}

/// The letters that `in`, `oneway` and their like put in a type string.
fn passing_letters(ty: &ast::TypeName) -> String {
    use Qualifier::*;
    let letters = [(In, 'n'), (InOut, 'N'), (Out, 'o'), (ByCopy, 'O'), (ByRef, 'R'), (OneWay, 'V')];
    letters
        .into_iter()
        .filter(|&(qualifier, _)| ty.specifiers.qualifiers.has(qualifier))
        .map(|(_, letter)| letter)
        .collect()
}
