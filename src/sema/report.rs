//! How mistakes travel: a check fails with a [`Failure`], and the nearest statement or declaration records it.

use rustc_hash::FxHashSet;

use super::Sema;
use crate::diagnostics::{Diagnostic, Name, Severity, Span, closest};
use crate::types::{Type, TypeKind};

/// An error at a span, with a formatted headline.
macro_rules! error {
    ($span:expr, $($headline:tt)*) => { $crate::diagnostics::Diagnostic::error($span, format!($($headline)*)) };
}

/// A warning at a span, with a formatted headline.
macro_rules! warning {
    ($span:expr, $($headline:tt)*) => { $crate::diagnostics::Diagnostic::warning($span, format!($($headline)*)) };
}

/// Each suggestion searches every name, so a file full of mistakes gets only the first ones.
const MAX_SUGGESTIONS: usize = 50;

pub(super) type Outcome<T> = Result<T, Failure>;

/// Why a check gave up. It holds nothing if the cause has been reported already.
pub(super) struct Failure(Option<Box<Diagnostic>>);

impl Failure {
    pub const REPORTED: Self = Self(None);
}

impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(Some(Box::new(diagnostic)))
    }
}

pub(super) fn fail<T>(diagnostic: Diagnostic) -> Outcome<T> {
    Err(diagnostic.into())
}

/// Fails silently if the type comes from a declaration that had a mistake.
pub(super) fn valid(ty: &Type) -> Outcome<()> {
    if ty.is_error() { Err(Failure::REPORTED) } else { Ok(()) }
}

/// "1 argument", "2 arguments".
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A type in backquotes, with the meaning of its `typedef` if that is a plain number.
pub(super) fn explained(ty: &Type) -> String {
    match (ty.alias(), ty.kind()) {
        (Some(_), TypeKind::Int(_) | TypeKind::Float(_)) => format!("`{ty}` (`{}`)", Type::from(ty.kind().clone())),
        _ => format!("`{ty}`"),
    }
}

/// Reports are written with "a" before each quoted type. This makes it "an" where the name begins with a vowel sound.
fn with_articles(mut report: Diagnostic) -> Diagnostic {
    let labels = report.labels.iter_mut().map(|(_, text)| text);
    for text in labels.chain([&mut report.headline]).chain(&mut report.help) {
        let articles = text.rmatch_indices("a `").map(|(at, _)| at).filter(|&at| at == 0 || text[..at].ends_with(' '));
        for at in articles.filter(|&at| begins_with_vowel_sound(&text[at + 3..])).collect::<Vec<_>>() {
            text.insert(at + 1, 'n');
        }
    }
    report
}

fn begins_with_vowel_sound(name: &str) -> bool {
    match name.trim_start_matches('_').as_bytes() {
        [b'S', b'E', b'L', ..] | [b'F', b'I', b'L', ..] => false,
        [letter, b'A'..=b'Z', ..] => b"AEFHILMNORSX".contains(letter),
        [b'u' | b'U', b'n', next, ..] => *next != b'i',
        [letter, ..] => b"aeioAEIO".contains(letter),
        [] => false,
    }
}

#[derive(Default)]
pub(super) struct Reports {
    /// Each warning has the name of the flag that turns it off.
    all: Vec<(Diagnostic, Option<&'static str>)>,
    /// Grows with every failure, even one that is not worth a report.
    errors: usize,
    /// Words from text that the parser skipped, which may have declared them.
    skipped: FxHashSet<Name>,
    /// The names already reported as undeclared in the current function.
    undeclared: FxHashSet<Name>,
}

impl Reports {
    pub fn new(skipped: FxHashSet<Name>) -> Self {
        Self { skipped, ..Self::default() }
    }

    pub fn errors(&self) -> usize {
        self.errors
    }

    pub fn was_skipped(&self, name: &str) -> bool {
        name.split(':').next().is_some_and(|word| self.skipped.contains(word))
    }

    /// Whether it is worth saying that `name` is undeclared. It is so only once in a function.
    pub fn is_news(&mut self, name: &Name) -> bool {
        !self.was_skipped(name) && self.undeclared.insert(name.clone())
    }

    /// From now on, nothing that is missing because of a mistake in the declaration of `name` is reported.
    pub fn excuse(&mut self, name: Name) {
        self.skipped.insert(name);
    }

    pub fn start_function(&mut self) {
        self.undeclared.clear();
    }

    /// The reports in source order, less repeats from one macro and the warnings that a pragma turns off.
    pub fn finish(self, is_ignored: impl Fn(&str, Span) -> bool) -> Vec<Diagnostic> {
        let place = |diagnostic: &Diagnostic| diagnostic.labels.first().map(|label| label.0).unwrap_or_default();
        let wanted =
            self.all.into_iter().filter(|(report, flag)| !flag.is_some_and(|flag| is_ignored(flag, place(report))));
        let mut reports: Vec<_> = wanted.map(|(report, _)| with_articles(report)).collect();
        reports.sort_by_key(|report| place(report).start);
        reports.dedup();
        reports
    }
}

impl Sema {
    pub(super) fn report(&mut self, error: Diagnostic) {
        self.pass.reports.errors += 1;
        self.pass.reports.all.push((error, None));
    }

    /// `flag` is clang's name for the warning, which `#pragma clang diagnostic ignored` uses.
    pub(super) fn warn(&mut self, flag: &'static str, warning: Diagnostic) {
        if !self.cx.in_library {
            self.pass.reports.all.push((Diagnostic { severity: Severity::Warning, ..warning }, Some(flag)));
        }
    }

    /// Records a failure, so that checking can go on.
    pub(super) fn recover<T>(&mut self, outcome: Outcome<T>) -> Option<T> {
        self.pass.reports.errors += usize::from(outcome.is_err());
        outcome.map_err(|failure| failure.0.map(|error| self.report(*error))).ok()
    }

    /// In code that counts by hand, the failure is only a warning.
    pub(super) fn fail_under_arc(&mut self, flag: &'static str, failure: Failure) -> Outcome<()> {
        if self.uses_arc() {
            return Err(failure);
        }
        failure.0.into_iter().for_each(|error| self.warn(flag, *error));
        Ok(())
    }

    /// Both results, or a failure after reporting each of theirs.
    pub(super) fn both<A, B>(&mut self, first: Outcome<A>, second: Outcome<B>) -> Outcome<(A, B)> {
        let first = self.recover(first);
        first.zip(self.recover(second)).ok_or(Failure::REPORTED)
    }

    /// Checks every item, even after one has failed.
    pub(super) fn each<I, T>(
        &mut self,
        items: impl IntoIterator<Item = I>,
        mut check: impl FnMut(&mut Self, I) -> Outcome<T>,
    ) -> Outcome<Vec<T>> {
        let mut results = Some(Vec::new());
        for item in items {
            let outcome = check(self, item);
            match (self.recover(outcome), &mut results) {
                (Some(result), Some(results)) => results.push(result),
                _ => results = None,
            }
        }
        results.ok_or(Failure::REPORTED)
    }

    pub(super) fn may_suggest(&self) -> bool {
        self.pass.reports.all.len() <= MAX_SUGGESTIONS
    }

    pub(super) fn nearest(&self, name: &str, candidates: impl FnOnce() -> Vec<Name>) -> Option<Name> {
        self.may_suggest().then(|| closest(name, candidates()))?
    }

    /// Adds "did you mean" to an error, if one of the candidates is a near miss for `name`.
    pub(super) fn suggest(&self, error: Diagnostic, name: &str, candidates: impl FnOnce() -> Vec<Name>) -> Diagnostic {
        match self.nearest(name, candidates) {
            Some(near) => error.help(format!("did you mean `{near}`?")),
            None => error,
        }
    }
}
