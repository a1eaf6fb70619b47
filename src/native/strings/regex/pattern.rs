//! Compiled patterns, and matching them against UTF-16.

use std::cell::OnceCell;
use std::rc::Rc;

use fancy_regex::RegexOptionsBuilder;
use rustc_hash::FxHashMap;

use super::dialect::{Dollar, translate};
use super::engine::{Engine, Groups, Search};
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

pub(super) struct Pattern {
    source: String,
    options: u64,
    engine: Engine,
    /// The form for text that ends in a line break.
    before_final_break: OnceCell<Option<Engine>>,
}

impl HostData for Rc<Pattern> {}

/// Compiling costs far more than matching, and programs tend to spell a pattern out at each use.
#[derive(Default)]
struct Cache(FxHashMap<(String, u64), Rc<Pattern>>);

fn build(source: &str, options: u64, dollar: Dollar) -> Option<Engine> {
    let has = |option| options & option != 0;
    let spelling = match has(IGNORE_METACHARACTERS) {
        true => fancy_regex::escape(source).into_owned(),
        false => translate(source, dollar),
    };
    let mut builder = RegexOptionsBuilder::new();
    builder
        .case_insensitive(has(CASE_INSENSITIVE))
        .ignore_whitespace(has(ALLOW_COMMENTS) && !has(IGNORE_METACHARACTERS))
        .dot_matches_new_line(has(DOT_MATCHES_LINE_SEPARATORS))
        .multi_line(has(ANCHORS_MATCH_LINES))
        .crlf(!has(UNIX_LINE_SEPARATORS));
    Engine::new(spelling, builder)
}

impl Pattern {
    /// `None` if `source` is empty or malformed.
    pub fn compile(vm: &mut Vm, source: String, options: u64) -> Option<Rc<Self>> {
        let (Cache(cache), key) = (vm.state(), (source, options));
        if let Some(known) = cache.get(&key) {
            return Some(known.clone());
        }
        let engine = build(&key.0, options, Dollar::AtEnd).filter(|_| !key.0.is_empty())?;
        let pattern = Rc::new(Self { source: key.0.clone(), options, engine, before_final_break: OnceCell::new() });
        if cache.len() == MAX_CACHED {
            cache.clear();
        }
        cache.insert(key, pattern.clone());
        Some(pattern)
    }

    /// Counts the whole match as one.
    pub fn group_count(&self) -> usize {
        self.engine.brief.captures_len()
    }

    pub fn group_named(&self, name: &str) -> Option<usize> {
        self.engine.brief.capture_names().position(|candidate| candidate == Some(name))
    }

    fn engine_for(&self, text: &str) -> &Engine {
        let other_form = (text.ends_with('\n') && self.source.contains('$')).then(|| {
            self.before_final_break.get_or_init(|| build(&self.source, self.options, Dollar::AlsoBeforeFinalBreak))
        });
        other_form.and_then(Option::as_ref).unwrap_or(&self.engine)
    }

    /// The first `limit` matches in the units `within` of `string`.
    pub fn matches(&self, vm: &mut Vm, string: Id, within: Indices, options: u64, limit: usize) -> Result<Vec<Groups>> {
        let length = length(vm, string)?;
        let sees_around = options & (TRANSPARENT_BOUNDS | WITHOUT_ANCHORING_BOUNDS) != 0;
        let subject = Subject::of(vm, string, if sees_around { 0..length } else { within.clone() })?;
        let start = subject.byte_at(within.start);
        let end = if within.end == length { subject.text.len() } else { subject.byte_at(within.end) };
        let visible = if sees_around { 0..subject.text.len() } else { start..end };
        let origin = visible.start;
        let in_units = |bytes: Indices| subject.unit_at(origin + bytes.start)..subject.unit_at(origin + bytes.end);

        let mut search = Search {
            text: subject.text.clone(),
            visible,
            sought: start - origin..end - origin,
            position: start - origin,
            is_anchored: options & ANCHORED != 0,
        };
        let (engine, mut all) = (self.engine_for(search.visible_text()), Vec::new());
        while all.len() < limit && search.position <= search.sought.end {
            let Some(found) = engine.find(vm, &search)? else { break };
            let Some(Some(whole)) = found.first() else { break };
            search.position = position_after(whole, &search);
            all.push(found.into_iter().map(|group| group.map(in_units)).collect());
        }
        Ok(all)
    }
}

/// Where the search goes on. After an empty match that is one character later.
fn position_after(found: &Indices, search: &Search) -> usize {
    match found.end {
        end if end > found.start.max(search.position) => end,
        end => search.visible_text().ceil_char_boundary(end.max(search.position) + 1).max(end + 1),
    }
}
