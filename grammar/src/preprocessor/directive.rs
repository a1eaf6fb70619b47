//! Reading from files, and obeying the lines that start with `#`.

use std::sync::Arc;

use super::include::{Inclusion, LexedFile};
use super::{Fallible, OpenFile, Preprocessor};
use crate::token::{Kind, Spellings, Token};
use crate::{Diagnostic, Name, Span, literal};

/// An `#if` whose `#endif` is still to come.
pub(super) struct Conditional {
    span: Span,
    has_taken_branch: bool,
    has_else: bool,
}

impl Preprocessor<'_> {
    pub(super) fn open(&mut self, file: Arc<LexedFile>) {
        self.note_ignored_warnings(file.start);
        self.open_files.push(OpenFile { file, next: 0, conditionals: Vec::new(), line_shift: 0, presumed_name: None });
    }

    pub(super) fn next_from_file(&mut self) -> Fallible<Option<Token>> {
        while let Some(open) = self.open_files.last_mut() {
            let Some(&token) = open.file.tokens.get(open.next) else {
                self.close_file()?;
                continue;
            };
            open.next += 1;
            if token.kind != Kind::Hash || !token.starts_line {
                return Ok(Some(token));
            }
            let file = open.file.clone();
            let rest = &file.tokens[open.next..];
            let line = &rest[..rest.iter().position(|token| token.starts_line).unwrap_or(rest.len())];
            open.next += line.len();
            if let Some((&name, operands)) = line.split_first() {
                self.directive(name, operands, token.span.to(operands.last().unwrap_or(&name).span))?;
            }
        }
        Ok(None)
    }

    fn close_file(&mut self) -> Fallible {
        if let Some(span) = self.conditionals().and_then(|open| open.last()).map(|conditional| conditional.span) {
            return Err(self.ends_early(Diagnostic::error(span, "this `#if` has no `#endif`")));
        }
        self.open_files.pop();
        if let Some(position) =
            self.open_files.last().and_then(|open| Some(open.file.tokens.get(open.next)?.span.start))
        {
            self.note_ignored_warnings(position);
        }
        Ok(())
    }

    fn directive(&mut self, name: Token, operands: &[Token], span: Span) -> Fallible {
        let directive = Name::from(self.text(name));
        match &*directive {
            "define" => {
                if let Some(name) = self.macro_name(operands, span) {
                    self.define(name, &operands[1..]);
                }
            }
            "undef" => {
                if let Some(name) = self.macro_name(operands, span) {
                    self.state.macros.set(name.text, None);
                }
            }
            "include" => self.include(operands, span, Inclusion::Repeatable)?,
            "include_next" => self.include_next(operands, span)?,
            "import" => self.include(operands, span, Inclusion::Once)?,
            "if" | "ifdef" | "ifndef" => {
                if let Some(conditionals) = self.conditionals() {
                    conditionals.push(Conditional { span, has_taken_branch: false, has_else: false });
                }
                self.branch(&directive, operands, span)?;
            }
            "elif" | "elifdef" | "elifndef" | "else" => self.branch(&directive, operands, span)?,
            "endif" => {
                if self.conditionals().and_then(Vec::pop).is_none() {
                    self.report(Diagnostic::error(span, "this `#endif` has no `#if`"));
                }
            }
            "pragma" => self.pragma(operands, span),
            "error" => self.report(Diagnostic::error(span, format!("#error {}", self.spell(operands)))),
            "warning" => self.report(Diagnostic::warning(span, format!("#warning {}", self.spell(operands)))),
            "line" => self.renumber(operands.to_vec(), span)?,
            _ if name.kind == Kind::Number => self.renumber([&[name], operands].concat(), span)?,
            "ident" => {}
            _ => self.report(unknown_directive(&directive, name.span)),
        }
        Ok(())
    }

    fn conditionals(&mut self) -> Option<&mut Vec<Conditional>> {
        self.open_files.last_mut().map(|open| &mut open.conditionals)
    }

    fn macro_name(&mut self, operands: &[Token], span: Span) -> Option<Token> {
        let name = operands.first().copied().filter(|name| name.kind == Kind::Word);
        if name.is_none() {
            self.report(Diagnostic::error(
                operands.first().map_or(span, |token| token.span),
                "expected a macro's name",
            ));
        }
        name
    }

    /// Enters one branch of the innermost conditional, or skips to the next.
    fn branch(&mut self, directive: &str, operands: &[Token], span: Span) -> Fallible {
        let Some(mut conditional) = self.conditionals().and_then(Vec::pop) else {
            self.report(Diagnostic::error(span, format!("this `#{directive}` has no `#if`")));
            return Ok(());
        };
        if conditional.has_else {
            self.report(Diagnostic::error(span, format!("this `#{directive}` comes after `#else`")));
        }
        let is_taken = !conditional.has_taken_branch
            && match directive.trim_start_matches("el") {
                "if" => self.condition(operands, span)?,
                test @ ("ifdef" | "ifndef") => {
                    let name = self.macro_name(operands, span);
                    name.is_some_and(|name| self.find_macro(name.text).is_some()) == (test == "ifdef")
                }
                _ => true,
            };
        conditional.has_taken_branch |= is_taken;
        conditional.has_else |= directive == "else";
        let Some(open) = self.open_files.last_mut() else { return Ok(()) };
        open.conditionals.push(conditional);
        if !is_taken {
            open.next += branch_length(&open.file.tokens[open.next..], &self.frontend.spellings);
        }
        Ok(())
    }

    /// `#line` changes what `__LINE__` and `__FILE__` say. Reports keep to the real place, which they can show.
    fn renumber(&mut self, operands: Vec<Token>, span: Span) -> Fallible {
        let operands = self.expand_alone(operands)?;
        let Some(line) = operands.first().and_then(|&number| self.text(number).parse::<u32>().ok()) else {
            self.report(Diagnostic::error(span, "expected a line number after `#line`"));
            return Ok(());
        };
        let name = operands.get(1).and_then(|&name| literal::text([self.text(name)].into_iter()).ok());
        let line_shift = i64::from(line) - self.line_number(span.last_byte()) - 1;
        if let Some(open) = self.open_files.last_mut() {
            open.line_shift = line_shift;
            open.presumed_name = name.or(open.presumed_name.take());
        }
        Ok(())
    }
}

/// How many tokens come before the directive that ends this branch of a conditional.
fn branch_length(tokens: &[Token], spellings: &Spellings) -> usize {
    let mut depth = 0;
    let end = tokens.array_windows().position(|[hash, name]| {
        if hash.kind != Kind::Hash || !hash.starts_line || name.starts_line {
            return false;
        }
        match &*spellings[name.text] {
            "if" | "ifdef" | "ifndef" => depth += 1,
            "endif" if depth > 0 => depth -= 1,
            "endif" | "else" | "elif" | "elifdef" | "elifndef" => return depth == 0,
            _ => {}
        }
        false
    });
    end.unwrap_or(tokens.len())
}

fn unknown_directive(directive: &str, span: Span) -> Diagnostic {
    let known = ["define", "undef", "include", "import", "ifdef", "ifndef", "elif", "else", "endif", "pragma", "error"];
    let diagnostic = Diagnostic::error(span, format!("`#{directive}` is not a preprocessor directive"));
    match crate::closest(directive, known) {
        Some(meant) => diagnostic.help(format!("did you mean `#{meant}`?")),
        None => diagnostic.help("comments start with `//`"),
    }
}
