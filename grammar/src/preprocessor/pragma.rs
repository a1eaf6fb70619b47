//! The pragmas that have an effect: `once`, `pack`, `push_macro`, `pop_macro` and `clang diagnostic`.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Preprocessor;
use super::include::Inclusion;
use super::macros::Macro;
use crate::token::{Kind, Symbol, Token};
use crate::{Name, Span, literal};

/// Warnings by their flags, such as `-Wformat`.
type Warnings = Arc<Vec<Name>>;

#[derive(Clone, Default)]
pub(super) struct Pragmas {
    pub pack: Option<Symbol>,
    pushed_packs: Vec<Option<Symbol>>,
    ignored: Warnings,
    pushed_ignored: Vec<Warnings>,
    pushed_macros: Vec<(Symbol, Option<Arc<Macro>>)>,
}

/// The warnings that are off from each position on. Every file has an entry at its start.
#[derive(Default)]
pub(crate) struct IgnoredWarnings(BTreeMap<u32, Warnings>);

impl IgnoredWarnings {
    pub fn contains(&self, warning: &str, span: Span) -> bool {
        // A flag also covers its sub-flags, as `-Wformat` does `-Wformat-extra-args`.
        let covers = |flag: &Name| {
            let rest = warning.strip_prefix(&**flag);
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
                || flag == "-Weverything"
                || flag == "-Wall"
        };
        self.0.range(..=span.start).next_back().is_some_and(|(_, ignored)| ignored.iter().any(covers))
    }
}

impl Preprocessor<'_> {
    pub(super) fn pragma(&mut self, operands: &[Token], span: Span) {
        let words: Vec<Name> = operands.iter().take(4).map(|&token| self.text(token).into()).collect();
        match words.iter().map(|word| &**word).collect::<Vec<_>>()[..] {
            ["once"] => {
                if let Some(open) = self.open_files.last() {
                    self.state.included.set(open.file.path.clone(), Inclusion::Once);
                }
            }
            ["pack", "(", action, ..] => {
                let pragmas = &mut self.state.settings.pragmas;
                match action {
                    "push" => pragmas.pushed_packs.push(pragmas.pack),
                    "pop" => pragmas.pack = pragmas.pushed_packs.pop().flatten(),
                    ")" => pragmas.pack = None,
                    _ => {}
                }
                let alignment = operands.iter().find(|token| token.kind == Kind::Number);
                pragmas.pack = alignment.map(|number| number.text).or(pragmas.pack);
            }
            [action @ ("push_macro" | "pop_macro"), "(", name, ")"] => {
                let name = self.frontend.spellings.intern(literal::split_prefix(name).1);
                let current = self.find_macro(name);
                let pushed = &mut self.state.settings.pragmas.pushed_macros;
                if action == "push_macro" {
                    pushed.push((name, current));
                } else if let Some(position) = pushed.iter().rposition(|saved| saved.0 == name) {
                    self.state.macros.set(name, pushed.remove(position).1);
                }
            }
            ["clang" | "GCC", "diagnostic", action, ref flag @ ..] => {
                self.diagnostic_pragma(action, flag.first().map_or("", |flag| literal::split_prefix(flag).1), span);
            }
            _ => {}
        }
    }

    fn diagnostic_pragma(&mut self, action: &str, flag: &str, span: Span) {
        let pragmas = &mut self.state.settings.pragmas;
        match action {
            "push" => pragmas.pushed_ignored.push(pragmas.ignored.clone()),
            "pop" => pragmas.ignored = pragmas.pushed_ignored.pop().unwrap_or_default(),
            _ => {
                let others = pragmas.ignored.iter().filter(|ignored| *ignored != flag).cloned();
                pragmas.ignored = Arc::new(others.chain((action == "ignored").then(|| flag.into())).collect());
            }
        }
        // A macro that pushes, ignores and pops has one span for all three, and its arguments lie inside that.
        self.note_ignored_warnings(if action == "pop" { span.end } else { span.start });
    }

    pub(super) fn note_ignored_warnings(&mut self, position: u32) {
        self.state.ignored_warnings.0.insert(position, self.state.settings.pragmas.ignored.clone());
    }
}
