//! Compiled patterns, and matching them against UTF-16.

use std::cell::OnceCell;
use std::rc::Rc;

use fancy_regex::{Regex, RegexBuilder, RegexInput};
use rustc_hash::FxHashMap;

use super::dialect::translate;
use super::subject::Subject;
use crate::memory::{HostData, Id};
use crate::native::strings::Indices;
use crate::native::strings::object::length;
use crate::vm::{Result, Vm};

// `NSRegularExpressionOptions`.
pub(super) const CASE_INSENSITIVE: u64 = 1;
const ALLOW_COMMENTS: u64 = 1 << 1;
const IGNORE_METACHARACTERS: u64 = 1 << 2;
const DOT_MATCHES_LINE_SEPARATORS: u64 = 1 << 3;
const ANCHORS_MATCH_LINES: u64 = 1 << 4;
const UNIX_LINE_SEPARATORS: u64 = 1 << 5;

// `NSMatchingOptions`.
pub(super) const ANCHORED: u64 = 1 << 2;
const TRANSPARENT_BOUNDS: u64 = 1 << 3;
const WITHOUT_ANCHORING_BOUNDS: u64 = 1 << 4;

const MAX_CACHED: usize = 256;
/// A search that backtracks more often than this finds nothing, as when ICU runs out of stack.
const MAX_BACKTRACKS: usize = 100_000_000;
/// Unicode's `\w` is large, and `\w{1,64}` holds as many copies of it.
const MAX_COMPILED_BYTES: usize = 64 << 20;

/// The units that the whole match and each group cover.
pub(super) type Groups = Vec<Option<Indices>>;

pub(super) struct Pattern {
    source: String,
    options: u64,
    regex: Regex,
    /// The form for text that ends in a line break.
    before_final_break: OnceCell<Option<Regex>>,
}

impl HostData for Rc<Pattern> {}

/// Compiling costs far more than matching, and programs tend to spell a pattern out at each use.
#[derive(Default)]
struct Cache(FxHashMap<(String, u64), Rc<Pattern>>);

fn build(source: &str, options: u64, sees_final_break: bool) -> Option<Regex> {
    let has = |option| options & option != 0;
    let spelling = match has(IGNORE_METACHARACTERS) {
        true => fancy_regex::escape(source).into_owned(),
        false => translate(source, sees_final_break),
    };
    RegexBuilder::new(&spelling)
        .case_insensitive(has(CASE_INSENSITIVE))
        .ignore_whitespace(has(ALLOW_COMMENTS) && !has(IGNORE_METACHARACTERS))
        .dot_matches_new_line(has(DOT_MATCHES_LINE_SEPARATORS))
        .multi_line(has(ANCHORS_MATCH_LINES))
        .crlf(!has(UNIX_LINE_SEPARATORS))
        .backtrack_limit(MAX_BACKTRACKS)
        .delegate_size_limit(MAX_COMPILED_BYTES)
        .build()
        .ok()
}

impl Pattern {
    /// `None` if `source` is empty or malformed.
    pub fn compile(vm: &mut Vm, source: String, options: u64) -> Option<Rc<Self>> {
        let (Cache(cache), key) = (vm.state(), (source, options));
        if let Some(known) = cache.get(&key) {
            return Some(known.clone());
        }
        let regex = build(&key.0, options, false).filter(|_| !key.0.is_empty())?;
        let pattern = Rc::new(Self { source: key.0.clone(), options, regex, before_final_break: OnceCell::new() });
        if cache.len() == MAX_CACHED {
            cache.clear();
        }
        cache.insert(key, pattern.clone());
        Some(pattern)
    }

    /// Counts the whole match as one.
    pub fn group_count(&self) -> usize {
        self.regex.captures_len()
    }

    pub fn group_named(&self, name: &str) -> Option<usize> {
        self.regex.capture_names().position(|candidate| candidate == Some(name))
    }

    fn regex_for(&self, text: &str) -> &Regex {
        let other_form = (text.ends_with('\n') && self.source.contains('$'))
            .then(|| self.before_final_break.get_or_init(|| build(&self.source, self.options, true)));
        other_form.and_then(Option::as_ref).unwrap_or(&self.regex)
    }

    /// The first `limit` matches in the units `within` of `string`.
    pub fn matches(&self, vm: &mut Vm, string: Id, within: Indices, options: u64, limit: usize) -> Result<Vec<Groups>> {
        let (length, sees_around) =
            (length(vm, string)?, options & (TRANSPARENT_BOUNDS | WITHOUT_ANCHORING_BOUNDS) != 0);
        let subject = Subject::of(vm, string, if sees_around { 0..length } else { within.clone() })?;
        let start = subject.byte_at(within.start);
        let end = if within.end == length { subject.text.len() } else { subject.byte_at(within.end) };
        let visible = if sees_around { 0..subject.text.len() } else { start..end };
        let (text, sought) = (&subject.text[visible.clone()], start - visible.start..end - visible.start);
        let in_units =
            |bytes: Indices| subject.unit_at(visible.start + bytes.start)..subject.unit_at(visible.start + bytes.end);

        let (regex, mut position, mut all) = (self.regex_for(text), sought.start, Vec::new());
        while all.len() < limit && position <= sought.end {
            let input =
                RegexInput::new(text).range(sought.clone()).from_pos(position).anchored(options & ANCHORED != 0);
            let Some(found) = find(regex, input) else { break };
            let Some(Some(whole)) = found.first() else { break };
            position = match whole.end {
                end if end > whole.start.max(position) => end,
                end => text.ceil_char_boundary(end.max(position) + 1).max(end + 1),
            };
            all.push(found.into_iter().map(|group| group.map(in_units)).collect());
        }
        Ok(all)
    }
}

/// The next match's groups, in bytes.
fn find(regex: &Regex, input: RegexInput<str>) -> Option<Groups> {
    if regex.captures_len() == 1 {
        return Some(vec![Some(regex.find_input(input).ok()??.range())]);
    }
    Some(regex.captures_input(input).ok()??.iter().map(|group| group.map(|group| group.range())).collect())
}
