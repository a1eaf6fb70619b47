//! The attributes that change what a program does or what is reported about it. All others are ignored.

use mobjc_grammar::ast::{self, Attribute, ExprKind, find_attribute};

use crate::diagnostics::{Name, Span};
use crate::sema::Sema;
use crate::sema::report::{Outcome, fail};
use crate::types::Packing;

/// What `aligned` means without a number.
const LARGEST_NATURAL_ALIGNMENT: u64 = 16;
const MAX_ALIGNMENT: i128 = 1 << 28;

/// The attributes of one declared thing, which may be written in two places.
#[derive(Clone, Copy, Default)]
pub(in crate::sema) struct Attributes<'a>(pub [&'a [Attribute]; 2]);

impl<'a> Attributes<'a> {
    pub fn of(specifiers: &'a ast::Specifiers, declarator: &'a ast::Declarator) -> Self {
        Self([&specifiers.attributes, &declarator.attributes])
    }

    pub fn list(attributes: &'a [Attribute]) -> Self {
        Self([attributes, &[]])
    }

    pub fn find(self, name: &str) -> Option<&'a Attribute> {
        self.0.iter().find_map(|list| find_attribute(list, name))
    }

    pub fn has(self, name: &str) -> bool {
        self.find(name).is_some()
    }

    /// The bare word that is an attribute's first argument.
    pub fn word(self, name: &str) -> Option<&'a Name> {
        if let ExprKind::Name(word) = &self.find(name)?.arguments.first()?.kind { Some(word) } else { None }
    }

    /// The string literal that is an attribute's first argument.
    pub fn text(self, name: &str) -> Option<Name> {
        match &self.find(name)?.arguments.first()?.kind {
            ExprKind::String(ast::StringLiteral::Bytes(bytes)) => Some(String::from_utf8_lossy(bytes).into()),
            _ => None,
        }
    }

    /// The integer literal that is an attribute's argument at `position`.
    pub fn number(self, name: &str, position: usize) -> Option<u64> {
        let argument = self.find(name)?.arguments.get(position)?;
        if let ExprKind::Integer(number, _) = argument.without_parens().kind { Some(number) } else { None }
    }
}

/// What the callers of a function or method need to know besides its type.
#[derive(Clone, Default)]
pub(in crate::sema) struct Traits {
    pub format: Option<Format>,
    pub never_returns: bool,
    /// Its variable arguments must end with nil.
    pub needs_sentinel: bool,
    /// Its result points into the receiver.
    pub returns_inner_pointer: bool,
    pub is_unavailable: bool,
    pub why_unavailable: Option<Name>,
    /// For a constructor or destructor, its priority.
    pub runs_first: Option<u64>,
    pub runs_last: Option<u64>,
    pub is_weak: bool,
}

#[derive(Clone, Copy)]
pub(in crate::sema) struct Format {
    pub kind: FormatKind,
    /// Which parameter is the format.
    pub position: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::sema) enum FormatKind {
    Print,
    Scan,
}

impl Traits {
    pub fn new(attributes: Attributes) -> Self {
        let priority = |name| attributes.has(name).then(|| attributes.number(name, 0).unwrap_or(u64::MAX));
        let kind = attributes.word("format").and_then(|word| match word.trim_matches('_') {
            "printf" | "NSString" => Some(FormatKind::Print),
            "scanf" => Some(FormatKind::Scan),
            _ => None,
        });
        let position = attributes.number("format", 1).and_then(|number| usize::try_from(number).ok()?.checked_sub(1));
        Self {
            format: kind.zip(position).map(|(kind, position)| Format { kind, position }),
            never_returns: attributes.has("noreturn"),
            needs_sentinel: attributes.has("sentinel") && attributes.number("sentinel", 0).unwrap_or(0) == 0,
            returns_inner_pointer: attributes.has("objc_returns_inner_pointer"),
            is_unavailable: attributes.has("unavailable"),
            why_unavailable: attributes.text("unavailable"),
            runs_first: priority("constructor"),
            runs_last: priority("destructor"),
            is_weak: attributes.has("weak"),
        }
    }

    /// Adds what an earlier declaration said.
    pub fn inherit(&mut self, earlier: &Self) {
        self.format = self.format.or(earlier.format);
        self.never_returns |= earlier.never_returns;
        self.needs_sentinel |= earlier.needs_sentinel;
        self.returns_inner_pointer |= earlier.returns_inner_pointer;
        self.runs_first = self.runs_first.or(earlier.runs_first);
        self.runs_last = self.runs_last.or(earlier.runs_last);
        self.is_weak |= earlier.is_weak;
    }

    pub fn require_available(&self, name: &str, span: Span) -> Outcome<()> {
        match &self.why_unavailable {
            _ if !self.is_unavailable => Ok(()),
            Some(reason) => fail(error!(span, "`{name}` is unavailable: {reason}")),
            None => fail(error!(span, "`{name}` is marked unavailable")),
        }
    }
}

impl Sema {
    pub(super) fn requested_alignment(&mut self, attributes: Attributes) -> Option<u64> {
        let Some(argument) = attributes.find("aligned")?.arguments.first() else {
            return Some(LARGEST_NATURAL_ALIGNMENT);
        };
        let alignment = self.integer_constant(argument).and_then(|bytes| match bytes {
            0..=MAX_ALIGNMENT if bytes.count_ones() <= 1 => Ok(bytes as u64),
            _ => fail(error!(argument.span, "an alignment must be a power of two, up to {MAX_ALIGNMENT}")),
        });
        self.recover(alignment).filter(|&bytes| bytes != 0)
    }

    pub(super) fn packing(&mut self, attributes: Attributes) -> Packing {
        Packing {
            is_packed: attributes.has("packed"),
            min_align: self.requested_alignment(attributes),
            max_align: None,
        }
    }
}
