//! What could come next in a half-typed entry.

use super::{Engine, Interpreter};
use crate::diagnostics::Name;
use crate::types::Type;

const AT_KEYWORDS: &[&str] = &[
    "autoreleasepool",
    "catch",
    "class",
    "dynamic",
    "encode",
    "end",
    "finally",
    "implementation",
    "import",
    "interface",
    "optional",
    "private",
    "property",
    "protocol",
    "public",
    "required",
    "selector",
    "synchronized",
    "synthesize",
    "throw",
    "try",
];

/// Words that could replace the text from byte `start` to the end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Completions {
    pub start: usize,
    pub words: Vec<String>,
}

fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The operand that ends `text`: names, dots and balanced brackets.
fn last_operand(text: &str) -> &str {
    let mut depth = 0_usize;
    for (index, character) in text.char_indices().rev() {
        match character {
            ')' | ']' => depth += 1,
            '(' | '[' if depth > 0 => depth -= 1,
            '>' if text[..index].ends_with('-') => {}
            '-' if text[index + 1..].starts_with('>') => {}
            '.' | '@' | '"' => {}
            _ if depth > 0 || is_word(character) => {}
            _ => return &text[index + character.len_utf8()..],
        }
    }
    text
}

/// What follows the innermost `[` that `text` leaves open.
fn open_message(text: &str) -> Option<&str> {
    let mut depth = 0_usize;
    for (index, character) in text.char_indices().rev() {
        match character {
            ')' | ']' | '}' => depth += 1,
            '[' if depth == 0 => return Some(&text[index + 1..]),
            '(' | '[' | '{' => depth = depth.checked_sub(1)?,
            _ => {}
        }
    }
    None
}

/// The class of `name`, if it is `self` or a variable that the unfinished `text` declares as `Class *name`.
fn declared_class<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    if name == "self" {
        return text.rsplit_once("@implementation")?.1.trim_start().split(|next| !is_word(next)).next();
    }
    text.rmatch_indices(name).filter(|(at, _)| !text[at + name.len()..].starts_with(is_word)).find_map(|(at, _)| {
        let specifiers = text[..at].trim_end_matches([' ', ')']).strip_suffix('*')?.trim_end();
        let class =
            specifiers.strip_suffix('>').map_or(Some(specifiers), |generic| Some(generic.rsplit_once('<')?.0))?;
        // A product, such as `2 * name`, is no declaration.
        class.rsplit(|next| !is_word(next)).next().filter(|class| class.starts_with(char::is_uppercase))
    })
}

impl Engine {
    /// `text` is the entry so far, whose own variables the checker has not seen.
    fn static_type(&mut self, expression: &str, text: &str) -> Option<Type> {
        let name = expression.trim_start_matches('[').split(|next| !is_word(next)).next()?;
        let class = Some(name).filter(|name| !name.is_empty()).and_then(|name| declared_class(text, name));
        let stand_in = class.map(|class| expression.replacen(name, &format!("(({class} *)0)"), 1));
        stand_in.as_deref().into_iter().chain([expression]).find_map(|source| self.rehearse(source).ok()?.result)
    }

    /// What can be said to `receiver`, with a dot or in a message.
    fn members(&mut self, receiver: &str, is_dot: bool, text: &str) -> Option<Vec<Name>> {
        let class_side = self.compiler.borrow_mut().sema().class_side_names(receiver, is_dot);
        class_side.or_else(|| {
            let ty = self.static_type(receiver, text)?;
            let mut compiler = self.compiler.borrow_mut();
            Some(if is_dot { compiler.sema().member_names(&ty) } else { compiler.sema().selector_names(&ty) })
        })
    }

    /// The next part of each selector that could go on from the parts in `message`.
    fn selector_parts(&mut self, message: &str, text: &str) -> Option<Vec<Name>> {
        let message = message.strip_suffix(char::is_whitespace)?.trim();
        let receiver = message.split_once(':').map_or(message, |(head, _)| head.trim_end_matches(is_word).trim());
        let parts = message.split_inclusive(':').filter_map(|part| part.strip_suffix(':'));
        let written: String = parts.map(|part| format!("{}:", &part[part.trim_end_matches(is_word).len()..])).collect();
        let selectors = self.members(receiver, false, text).filter(|_| !message.ends_with(':'))?;
        let rest = selectors.iter().filter_map(|selector| selector.strip_prefix(written.as_str()));
        Some(rest.filter_map(|rest| rest.split_inclusive(':').next()).map(Name::new).collect())
    }

    fn candidates(&mut self, before: &str) -> Vec<Name> {
        if before.ends_with('@') {
            return AT_KEYWORDS.iter().copied().map(Name::new_static).collect();
        }
        if let Some(receiver) = before.strip_suffix('.').or(before.strip_suffix("->")) {
            return self.members(last_operand(receiver), true, before).unwrap_or_default();
        }
        let parts = open_message(before).and_then(|message| self.selector_parts(message, before));
        parts.unwrap_or_else(|| {
            let typed = before.split(|next| !is_word(next)).filter(|word| word.starts_with(char::is_alphabetic));
            self.compiler.borrow_mut().sema().visible_names().into_iter().chain(typed.map(Name::new)).collect()
        })
    }
}

impl Interpreter {
    /// Completes the word that ends `text`: a name, or a property or selector for the receiver's type.
    pub fn complete(&mut self, text: &str) -> Completions {
        let before = text.trim_end_matches(is_word);
        let typed = &text[before.len()..];
        let candidates = self.work(|engine| Ok(engine.candidates(before))).unwrap_or_default();
        let is_wanted = |name: &&Name| name.starts_with(typed) && (!typed.is_empty() || !name.starts_with('_'));
        let mut words: Vec<_> = candidates.iter().filter(is_wanted).map(Name::to_string).collect();
        words.sort();
        words.dedup();
        Completions { start: before.len(), words }
    }
}
