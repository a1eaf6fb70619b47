//! `--trace`: explains each message that the program's own code sends.
//!
//! While it is on, those sends are never cached at their sites, so each comes by here. While it is
//! off, nothing on a cached path knows of it.

use glob::{Pattern, PatternError};

use super::dispatch::Role;
use super::lookup::Outcome;
use super::{Result, Vm};
use crate::diagnostics::Span;
use crate::host::Stream;
use crate::memory::{Address, ClassId, Id};
use crate::runtime::{MethodId, MethodSource, Selector};

/// Deeper calls are indented no further.
const DEEPEST_INDENT: usize = 40;
/// How many frames are searched for the program's own, so that a line costs little however deep the stack is.
const FRAMES_SEARCHED: usize = 8 * DEEPEST_INDENT;
/// The indent of a step under its message.
const STEP: &str = "  ";

pub struct Tracer {
    /// For classes and selectors. Without any, everything is traced.
    patterns: Vec<Pattern>,
    place: Box<dyn Fn(Span) -> Option<String>>,
    /// The traced sends that may still be under way, each with its call depth.
    open: Vec<(u32, Selector)>,
}

impl Tracer {
    /// `pattern` lists names, which may hold `*`, with commas between them.
    pub fn new(pattern: &str, place: Box<dyn Fn(Span) -> Option<String>>) -> std::result::Result<Self, PatternError> {
        let patterns = pattern.split(',').map(str::trim).filter(|name| !name.is_empty()).map(Pattern::new);
        Ok(Self { patterns: patterns.collect::<std::result::Result<_, _>>()?, place, open: Vec::new() })
    }
}

impl Vm {
    pub fn set_tracer(&mut self, tracer: Option<Tracer>) {
        self.tracer = tracer;
        self.forget_lookups();
    }

    fn is_selected(&self, class: Option<ClassId>, selector: Option<Selector>) -> bool {
        let Some(tracer) = &self.tracer else { return false };
        let classes = class
            .into_iter()
            .flat_map(|class| self.runtime.ancestry(class))
            .map(|class| self.runtime[class].name.clone());
        let mut names = classes.chain(selector.map(|selector| self.runtime.selector_name(selector)));
        tracer.patterns.is_empty() || names.any(|name| tracer.patterns.iter().any(|pattern| pattern.matches(&name)))
    }

    fn write_trace(&mut self, text: &str) {
        let own = self.thread.calls().take(FRAMES_SEARCHED).filter(|op| op.code().role == Role::Program);
        let indent = "    ".repeat(own.take(DEEPEST_INDENT).count().saturating_sub(1));
        // A trace that cannot be written must not change what the program does.
        let _ = self.host.write(Stream::Error, format!("{indent}{text}\n").as_bytes());
    }

    /// Begins the account of a send from the program's code. The search starts at `class`; nil has none.
    #[cold]
    pub(super) fn trace_send(&mut self, receiver: Id, class: Option<ClassId>, selector: Selector) -> Result<()> {
        let (depth, is_selected) = (self.thread.depth(), self.is_selected(class, Some(selector)));
        let (Some(op), Some(tracer)) = (self.thread.calls().next(), &mut self.tracer) else { return Ok(()) };
        tracer.open.retain(|&(open, _)| open < depth);
        if !is_selected || op.code().role != Role::Program {
            return Ok(());
        }
        tracer.open.push((depth, selector));
        let place = (tracer.place)(op.span()).unwrap_or_default();
        let name = self.runtime.selector_name(selector);
        let Some(class) = class else {
            self.write_trace(&format!("[nil {name}] gives zero  ({place})"));
            return Ok(());
        };
        let to_super = if self.class_of(receiver)? == class { "" } else { "super " };
        let shown = self.brief(receiver);
        self.write_trace(&format!("[{shown} {to_super}{name}]  ({place})"));
        let search = self.describe_search(class, selector)?;
        self.write_trace(&format!("{STEP}{search}"));
        Ok(())
    }

    /// Likewise for a message that the runtime passes on.
    #[inline]
    pub(super) fn trace_resend(&mut self, receiver: Id, selector: Selector) -> Result<()> {
        if self.tracer.is_none() {
            return Ok(());
        }
        self.receiver_class(receiver, selector).and_then(|class| self.trace_send(receiver, Some(class), selector))
    }

    fn describe_search(&mut self, class: ClassId, selector: Selector) -> Result<String> {
        if let Some(&Outcome::Found(method)) =
            self.lookups.by_selector.get(&selector).and_then(|cache| cache.outcomes.get(&class))
        {
            return Ok(format!("cache hit: {}", self.method_origin(method)));
        }
        let found = self.lookup(class, selector)?;
        let beyond = found.and_then(|method| self.runtime[self.runtime[method].class].superclass);
        let searched = self.runtime.ancestry(class).take_while(|&class| Some(class) != beyond).map(|class| {
            let class = &self.runtime[class];
            if class.is_metaclass { format!("{} (meta)", class.name) } else { class.name.to_string() }
        });
        let result = found.map_or("not found".to_owned(), |method| format!("found {}", self.method_origin(method)));
        Ok(format!("searched {}: {result}", searched.collect::<Vec<_>>().join(", ")))
    }

    /// Adds a step to the account of the send of `selector`, if one is being given.
    #[inline]
    pub(super) fn trace_step(&mut self, selector: Selector, step: impl FnOnce(&mut Self) -> String) {
        let depth = self.thread.depth();
        if self.tracer.as_ref().is_some_and(|tracer| tracer.open.contains(&(depth, selector))) {
            let text = step(self);
            self.write_trace(&format!("{STEP}{text}"));
        }
    }

    /// Reports a change to the runtime.
    #[inline]
    pub(super) fn trace_change(
        &mut self,
        class: ClassId,
        selector: Option<Selector>,
        change: impl FnOnce(&mut Self) -> String,
    ) {
        if self.is_selected(Some(class), selector) {
            let text = change(self);
            self.write_trace(&format!("{STEP}* {text}"));
        }
    }

    /// `<Dog 0x…>` or a class's name, without sending a message.
    pub fn brief(&mut self, object: Id) -> String {
        match (self.as_class(object), self.class_of(object)) {
            (Some(class), _) => self.runtime[class].name.to_string(),
            (_, Ok(class)) => format!("<{} {object}>", self.runtime[class].name),
            _ if object.is_nil() => "nil".to_owned(),
            _ => object.to_string(),
        }
    }

    /// `-[Dog(Tricks) sit]`, and what became of it.
    pub(super) fn method_origin(&self, id: MethodId) -> String {
        let method = &self.runtime[id];
        let title = self.runtime.method_title(method.class, method.selector);
        let code = self.imp_name(method.imp);
        let is_swizzled = !code.ends_with(&format!(" {}]", self.runtime.selector_name(method.selector)));
        match &method.source {
            MethodSource::Added => format!("{title}, added at run time: {code}"),
            _ if is_swizzled => format!("{title}, swizzled to {code}"),
            MethodSource::Category(category) => title.replacen(' ', &format!("({category}) "), 1),
            MethodSource::Synthesized => format!("{title}, synthesised"),
            MethodSource::Library(_) | MethodSource::Class => title,
        }
    }

    pub(super) fn imp_name(&self, imp: Address) -> String {
        self.function_name(imp).map_or(imp.to_string(), |name| name.to_string())
    }
}
