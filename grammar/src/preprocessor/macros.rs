//! Macro definitions: reading them, and finding the one that a word names.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::builtin::Computed;
use super::predefined::{self, Condition};
use super::{Fallible, Preprocessor};
use crate::token::{Kind, Spellings, Symbol, Token, split_parenthesized};
use crate::{Diagnostic, HeaderSet, Span, UnitKind, lexer};

#[derive(Default)]
pub(super) struct Macro {
    /// `None` for a macro that is used without parentheses.
    pub parameter_count: Option<usize>,
    /// Whether the last parameter takes all the remaining arguments.
    pub is_variadic: bool,
    pub body: Vec<Piece>,
    /// For `__LINE__` and its kind, which have no body.
    pub computed: Option<Computed>,
    /// From the name to the end of the body.
    pub span: Span,
}

pub(super) enum Piece {
    Token(Token),
    Parameter {
        index: usize,
        after_space: bool,
    },
    /// `#parameter`
    Quoted {
        index: usize,
        after_space: bool,
    },
    /// `##`
    Paste,
    /// `__VA_OPT__(...)`
    IfVariadic {
        inner: Vec<Piece>,
        after_space: bool,
    },
}

/// A macro that no `#define` of the unit made.
pub(super) struct BuiltInMacro {
    library: Option<(HeaderSet, Arc<Macro>)>,
    predefined: Option<(Condition, Arc<Macro>)>,
}

impl Preprocessor<'_> {
    pub(super) fn find_macro(&mut self, name: Symbol) -> Option<Arc<Macro>> {
        if let Some(definition) = self.state.macros.get(&name) {
            return definition.clone();
        }
        let frontend = &mut *self.frontend;
        let load = || BuiltInMacro::load(name, frontend.library, &mut frontend.spellings);
        let found = frontend.caches.macros.entry(name).or_insert_with(load).as_ref()?;
        let imported = found.library.as_ref().filter(|(headers, _)| headers.intersects(self.state.settings.visible));
        let predefined = found.predefined.as_ref().filter(|(condition, _)| match condition {
            Condition::Always => true,
            Condition::ObjectiveC => self.kind != UnitKind::C,
        });
        imported.map(|found| found.1.clone()).or_else(|| predefined.map(|found| found.1.clone()))
    }

    /// Obeys `#define`, given the rest of its line.
    pub(super) fn define(&mut self, name: Token, rest: &[Token]) {
        match Macro::read(name, rest, &mut self.frontend.spellings) {
            Ok(definition) => self.state.macros.set(name.text, Some(Arc::new(definition))),
            Err(diagnostic) => self.report(*diagnostic),
        }
    }
}

impl BuiltInMacro {
    fn load(name: Symbol, library: crate::Library, spellings: &mut Spellings) -> Option<Self> {
        let name = spellings[name].clone();
        let mut read = |definition: &str| {
            let tokens = lexer::lex(definition, 0, &[], spellings);
            let (&name, rest) = tokens.split_first()?;
            Macro::read(name, rest, spellings).ok().map(Arc::new)
        };
        let library = library.macro_definition(&name).and_then(|found| Some((found.headers, read(found.item)?)));
        let predefined = match Computed::named(&name) {
            Some(computed) => Some((Condition::Always, Arc::new(Macro::computed(computed)))),
            None => {
                predefined::body(&name).and_then(|(condition, body)| Some((condition, read(&format!("{name}{body}"))?)))
            }
        };
        (library.is_some() || predefined.is_some()).then_some(Self { library, predefined })
    }
}

impl Macro {
    fn computed(computed: Computed) -> Self {
        let parameter_count = computed.takes_argument().then_some(1);
        Self { parameter_count, is_variadic: parameter_count.is_some(), computed: Some(computed), ..Self::default() }
    }

    fn read(name: Token, mut rest: &[Token], spellings: &mut Spellings) -> Fallible<Self> {
        let mut definition = Self { span: name.span.to(rest.last().unwrap_or(&name).span), ..Self::default() };
        let mut parameters = None;
        if let [open @ Token { kind: Kind::OpenParen, after_space: false, .. }, tail @ ..] = rest {
            let close = tail.iter().position(|token| token.kind == Kind::CloseParen);
            let close = close.ok_or_else(|| Diagnostic::error(open.span, "this `(` is never closed"))?;
            parameters = Some(read_parameters(&tail[..close], open.span, spellings)?);
            definition.is_variadic = tail[..close].last().is_some_and(|last| last.kind == Kind::Ellipsis);
            rest = &tail[close + 1..];
        }
        let optional = definition.is_variadic.then(|| spellings.intern("__VA_OPT__"));
        definition.parameter_count = parameters.as_ref().map(Parameters::len);
        definition.body = read_body(rest, parameters.as_ref(), optional)?;
        Ok(definition)
    }
}

/// The position of each parameter, by its name.
type Parameters = FxHashMap<Symbol, usize>;

/// Reads what stands between the parentheses, the first of which is at `open`.
fn read_parameters(list: &[Token], open: Span, spellings: &mut Spellings) -> Fallible<Parameters> {
    let (mut parameters, mut follows_ellipsis) = (Parameters::default(), false);
    for written in list.split(|token| token.kind == Kind::Comma).filter(|_| !list.is_empty()) {
        let kinds: Vec<Kind> = written.iter().map(|token| token.kind).collect();
        let parameter = match kinds[..] {
            [Kind::Word] | [Kind::Word, Kind::Ellipsis] => Some(written[0].text),
            [Kind::Ellipsis] => Some(spellings.intern("__VA_ARGS__")),
            _ => None,
        };
        let is_new = parameter.is_some_and(|name| parameters.insert(name, parameters.len()).is_none());
        if !is_new || follows_ellipsis {
            let headline = "a macro's parameters must be different names, with `...` only at the end";
            return Err(Diagnostic::error(written.first().map_or(open, |first| first.span), headline).into());
        }
        follows_ellipsis = kinds.ends_with(&[Kind::Ellipsis]);
    }
    Ok(parameters)
}

/// `optional` is the word `__VA_OPT__`, where it has its meaning.
fn read_body(mut tokens: &[Token], parameters: Option<&Parameters>, optional: Option<Symbol>) -> Fallible<Vec<Piece>> {
    if let Some(paste) = [tokens.first(), tokens.last()].into_iter().flatten().find(|end| end.kind == Kind::HashHash) {
        return Err(Diagnostic::error(paste.span, "`##` needs something to join on both sides").into());
    }
    let index_of = |token: &Token| parameters?.get(&token.text).copied();
    let mut body = Vec::with_capacity(tokens.len());
    while let Some(&token) = tokens.split_off_first() {
        let after_space = token.after_space;
        body.push(match token.kind {
            Kind::HashHash => Piece::Paste,
            Kind::Hash if parameters.is_some() => match tokens.split_off_first().and_then(index_of) {
                Some(index) => Piece::Quoted { index, after_space },
                None => return Err(Diagnostic::error(token.span, "`#` must be followed by a parameter's name").into()),
            },
            Kind::Word if Some(token.text) == optional => {
                let Some((inner, after)) = split_parenthesized(tokens) else {
                    return Err(Diagnostic::error(token.span, "`__VA_OPT__` must be followed by `(...)`").into());
                };
                tokens = after;
                Piece::IfVariadic { inner: read_body(inner, parameters, None)?, after_space }
            }
            _ => index_of(&token).map_or(Piece::Token(token), |index| Piece::Parameter { index, after_space }),
        });
    }
    Ok(body)
}
