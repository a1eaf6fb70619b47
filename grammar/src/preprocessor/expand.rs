//! Macro expansion.
//!
//! A macro is switched off while its own expansion is on the stack, and a word that names it meanwhile is marked inert
//! for good, which is what ends recursion. An argument is expanded by itself before it is filled in, unless `#` or `##`
//! applies to it.

use super::macros::{Macro, Piece};
use super::{Fallible, Preprocessor, too_many_tokens};
use crate::ast::MAX_DEPTH;
use crate::token::{Kind, Symbol, Token};
use crate::{Diagnostic, Span, lexer, limits, literal};

pub(super) struct Expansion {
    tokens: std::vec::IntoIter<Token>,
    /// `None` for tokens that are expanded by themselves, so that reading stops at their end.
    of_macro: Option<Symbol>,
}

/// One use of a macro.
struct Invocation<'a> {
    definition: &'a Macro,
    arguments: Vec<Vec<Token>>,
    /// Each argument after expansion, once that has been needed.
    expanded: Vec<Option<Vec<Token>>>,
    span: Span,
}

impl Invocation<'_> {
    fn is_variadic_at(&self, index: usize) -> bool {
        self.definition.is_variadic && Some(index + 1) == self.definition.parameter_count
    }
}

impl Preprocessor<'_> {
    /// The next token, as written.
    pub(super) fn next_unexpanded(&mut self) -> Fallible<Option<Token>> {
        if let Some(token) = self.unread.take() {
            return Ok(Some(token));
        }
        while let Some(expansion) = self.expansions.last_mut() {
            if let Some(mut token) = expansion.tokens.next() {
                token.is_inert |= self.is_expanding.get(token.text.index()) == Some(&true);
                return Ok(Some(token));
            }
            let Some(name) = expansion.of_macro else { return Ok(None) };
            self.is_expanding[name.index()] = false;
            self.expansions.pop();
        }
        self.next_from_file()
    }

    /// The next token that is no macro.
    pub(super) fn next_expanded(&mut self) -> Fallible<Option<Token>> {
        loop {
            let Some(token) = self.next_unexpanded()? else { return Ok(None) };
            if token.kind != Kind::Word || token.is_inert {
                return Ok(Some(token));
            }
            if self.in_condition && self.text(token) == "defined" {
                return self.defined_operator(token).map(Some);
            }
            match self.find_macro(token.text) {
                Some(definition) if self.expand(token, &definition)? => {}
                _ => return Ok(Some(token)),
            }
        }
    }

    /// Expands `tokens` as if nothing came after them.
    pub(super) fn expand_alone(&mut self, tokens: Vec<Token>) -> Fallible<Vec<Token>> {
        let Some(word) = tokens.iter().find(|token| token.kind == Kind::Word) else { return Ok(tokens) };
        if self.argument_depth >= MAX_DEPTH as usize {
            return Err(limits::too_deep(word.span).into());
        }
        self.argument_depth += 1;
        let mut expanded = Vec::with_capacity(tokens.len());
        self.expansions.push(Expansion { tokens: tokens.into_iter(), of_macro: None });
        while let Some(token) = self.next_expanded()? {
            if expanded.len() >= limits::TOKENS {
                return Err(too_many_tokens(token.span));
            }
            expanded.push(token);
        }
        self.expansions.pop();
        self.argument_depth -= 1;
        Ok(expanded)
    }

    /// Pushes the expansion of a macro, unless it takes arguments and none follow.
    fn expand(&mut self, name: Token, definition: &Macro) -> Fallible<bool> {
        let mut invocation = Invocation { definition, arguments: Vec::new(), expanded: Vec::new(), span: name.span };
        if let Some(count) = definition.parameter_count {
            self.unread = self.next_unexpanded()?;
            let Some(open) = self.unread.take_if(|next| next.kind == Kind::OpenParen) else { return Ok(false) };
            self.read_arguments(name, open, &mut invocation)?;
            if !self.fit_arguments(name, count, &mut invocation) {
                self.unread = Some(Token::new(Kind::Poison, name.text, invocation.span));
                return Ok(true);
            }
        }
        let mut tokens = match definition.computed {
            Some(computed) => {
                let argument = invocation.arguments.pop().unwrap_or_default();
                self.compute(computed, argument, invocation.span)?.into_iter().collect()
            }
            None => self.substitute(&definition.body, &mut invocation)?,
        };
        self.charge(tokens.len() + 1, invocation.span)?;
        if let Some(first) = tokens.first_mut() {
            (first.after_space, first.starts_line) = (name.after_space, name.starts_line);
        }
        if self.is_expanding.len() <= name.text.index() {
            self.is_expanding.resize(name.text.index() + 1, false);
        }
        self.is_expanding[name.text.index()] = true;
        self.expansions.push(Expansion { tokens: tokens.into_iter(), of_macro: Some(name.text) });
        Ok(true)
    }

    fn read_arguments(&mut self, name: Token, open: Token, invocation: &mut Invocation) -> Fallible {
        let (mut argument, mut depth) = (Vec::new(), 0);
        loop {
            let Some(token) = self.next_unexpanded()? else {
                let diagnostic = Diagnostic::error(open.span, "this `(` is never closed")
                    .here(format!("the arguments of the macro `{}` start here", self.text(name)));
                return Err(if self.expansions.is_empty() { self.ends_early(diagnostic) } else { diagnostic.into() });
            };
            self.charge(1, name.span)?;
            let takes_the_rest = invocation.is_variadic_at(invocation.arguments.len());
            match token.kind {
                Kind::CloseParen if depth == 0 => {
                    invocation.arguments.push(argument);
                    invocation.span = name.span.to(token.span);
                    return Ok(());
                }
                Kind::Comma if depth == 0 && !takes_the_rest => {
                    invocation.arguments.push(std::mem::take(&mut argument));
                    continue;
                }
                Kind::OpenParen if depth == limits::NESTED_BRACKETS => {
                    return Err(limits::too_many_brackets(token.span).into());
                }
                Kind::OpenParen => depth += 1,
                Kind::CloseParen => depth -= 1,
                _ => {}
            }
            argument.push(token);
        }
    }

    /// Makes one argument for each parameter, or reports that there are too few or too many.
    fn fit_arguments(&mut self, name: Token, count: usize, invocation: &mut Invocation) -> bool {
        let (arguments, is_variadic) = (&mut invocation.arguments, invocation.definition.is_variadic);
        if count == 0 {
            arguments.pop_if(|only| only.is_empty());
        } else if is_variadic && arguments.len() + 1 == count {
            arguments.push(Vec::new());
        }
        invocation.expanded.resize(count, None);
        if arguments.len() == count {
            return true;
        }
        let wanted = count - usize::from(is_variadic);
        let (at_least, plural) = (if is_variadic { "at least " } else { "" }, if wanted == 1 { "" } else { "s" });
        let headline = format!("the macro `{}` takes {at_least}{wanted} argument{plural}", self.text(name));
        let mut diagnostic =
            Diagnostic::error(invocation.span, headline).here(format!("it is given {}", arguments.len()));
        let opens = |token: &Token| matches!(token.kind, Kind::OpenBracket | Kind::OpenBrace);
        if arguments.len() > count && arguments.iter().flatten().any(opens) {
            diagnostic =
                diagnostic.help("a comma inside `[]` or `{}` also ends an argument; put `()` around that argument");
        }
        self.report(diagnostic);
        false
    }

    /// Fills the arguments into `body`.
    fn substitute(&mut self, body: &[Piece], invocation: &mut Invocation) -> Fallible<Vec<Token>> {
        let span = invocation.span;
        let mut result: Vec<Token> = Vec::with_capacity(body.len());
        // Where the left side of a `##` starts, which tells whether it is empty.
        let mut operand_start = 0;
        let mut follows_paste = false;
        for (position, piece) in body.iter().enumerate() {
            let start = result.len();
            let mut is_joined = std::mem::take(&mut follows_paste);
            match *piece {
                Piece::Paste => {
                    follows_paste = true;
                    continue;
                }
                Piece::Token(token) => result.push(Token { span, ..token }),
                Piece::Quoted { index, after_space } => {
                    result.push(Token { after_space, ..self.stringify(&invocation.arguments[index], span)? });
                }
                Piece::Parameter { index, after_space } => {
                    let is_raw = is_joined || matches!(body.get(position + 1), Some(Piece::Paste));
                    let argument =
                        if is_raw { &invocation.arguments[index] } else { self.argument(index, invocation)? };
                    result.extend_from_slice(argument);
                    let follows_comma = start > operand_start && result[start - 1].kind == Kind::Comma;
                    if is_joined && follows_comma && invocation.is_variadic_at(index) {
                        // In GNU's `, ## __VA_ARGS__` nothing is joined, and the comma goes if nothing follows it.
                        is_joined = false;
                        if result.len() == start {
                            result.pop();
                        }
                    } else if let Some(first) = result.get_mut(start) {
                        first.after_space = after_space;
                    }
                }
                Piece::IfVariadic { ref inner, after_space } => {
                    if !self.argument(invocation.arguments.len() - 1, invocation)?.is_empty() {
                        result.append(&mut self.substitute(inner, invocation)?);
                        result[start..].iter_mut().take(1).for_each(|first| first.after_space = after_space);
                    }
                }
            }
            if !is_joined {
                operand_start = start;
            } else if operand_start < start && start < result.len() {
                let right = result.remove(start);
                result[start - 1] = self.paste(result[start - 1], right, span)?;
            }
            if result.len() > limits::TOKENS {
                return Err(too_many_tokens(span));
            }
        }
        Ok(result)
    }

    fn argument<'i>(&mut self, index: usize, invocation: &'i mut Invocation) -> Fallible<&'i [Token]> {
        let expanded = match invocation.expanded[index].take() {
            Some(expanded) => expanded,
            None => self.expand_alone(invocation.arguments[index].clone())?,
        };
        Ok(invocation.expanded[index].insert(expanded))
    }

    fn stringify(&mut self, tokens: &[Token], span: Span) -> Fallible<Token> {
        self.charge(tokens.iter().map(|&token| self.text(token).len()).sum(), span)?;
        let text = literal::quote(&self.spell(tokens));
        Ok(self.make(Kind::String, &text, span))
    }

    fn paste(&mut self, left: Token, right: Token, span: Span) -> Fallible<Token> {
        let text = [self.text(left), self.text(right)].concat();
        self.charge(text.len(), span)?;
        let kind = lexer::single_token(&text).unwrap_or_else(|| {
            self.report(Diagnostic::error(span, format!("`##` makes `{text}`, which is not a single token")));
            Kind::Poison
        });
        Ok(Token { after_space: left.after_space, ..self.make(kind, &text, span) })
    }
}
