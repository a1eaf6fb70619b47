//! Macro definitions: reading them, and finding the one that a word names.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::builtin::Computed;
use super::predefined::{self, Condition};
use super::{Fallible, Preprocessor};
use crate::token::{Kind, Spellings, Symbol, Token};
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
        let mut parameters = FxHashMap::default();
        if let [open @ Token { kind: Kind::OpenParen, after_space: false, .. }, tail @ ..] = rest {
            let close = tail.iter().position(|token| token.kind == Kind::CloseParen);
            let close = close.ok_or_else(|| Diagnostic::error(open.span, "this `(` is never closed"))?;
            for written in tail[..close].split(|token| token.kind == Kind::Comma).filter(|_| close > 0) {
                let kinds: Vec<Kind> = written.iter().map(|token| token.kind).collect();
                let parameter = match kinds[..] {
                    [Kind::Word] | [Kind::Word, Kind::Ellipsis] => Some(written[0].text),
                    [Kind::Ellipsis] => Some(spellings.intern("__VA_ARGS__")),
                    _ => None,
                };
                let is_new = parameter.is_some_and(|name| parameters.insert(name, parameters.len()).is_none());
                if !is_new || definition.is_variadic {
                    let headline = "a macro's parameters must be different names, with `...` only at the end";
                    return Err(Diagnostic::error(written.first().unwrap_or(open).span, headline).into());
                }
                definition.is_variadic = kinds.ends_with(&[Kind::Ellipsis]);
            }
            definition.parameter_count = Some(parameters.len());
            rest = &tail[close + 1..];
        }
        let optional = definition.is_variadic.then(|| spellings.intern("__VA_OPT__"));
        definition.body = read_body(rest, definition.parameter_count.map(|_| &parameters), optional)?;
        Ok(definition)
    }
}

/// `optional` is the word `__VA_OPT__`, where it has its meaning.
fn read_body(
    mut tokens: &[Token],
    parameters: Option<&FxHashMap<Symbol, usize>>,
    optional: Option<Symbol>,
) -> Fallible<Vec<Piece>> {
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
                let mut depth = 0;
                let close = tokens.iter().position(|token| {
                    depth += i32::from(token.kind == Kind::OpenParen) - i32::from(token.kind == Kind::CloseParen);
                    depth <= 0
                });
                let Some(close @ 1..) = close else {
                    return Err(Diagnostic::error(token.span, "`__VA_OPT__` must be followed by `(...)`").into());
                };
                let inner = read_body(&tokens[1..close], parameters, None)?;
                tokens = &tokens[close + 1..];
                Piece::IfVariadic { inner, after_space }
            }
            _ => index_of(&token).map_or(Piece::Token(token), |index| Piece::Parameter { index, after_space }),
        });
    }
    Ok(body)
}
