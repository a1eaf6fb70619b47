//! What to say about a method or property that the receiver does not have.

use mobjc_grammar::ast::Ident;
use mobjc_grammar::ast::Side;
use mobjc_grammar::library;

use super::Owner;
use super::receiver::Addressee;
use crate::diagnostics::{Diagnostic, Name};
use crate::sema::Sema;
use crate::sema::report::Failure;
use crate::sema::undeclared::import_hint;
use crate::types::ObjectType;

/// What other languages call a method, and the selectors that may be meant.
const COUNTERPARTS: [(&[&str], &[&str]); 10] = [
    (&["length", "size", "count"], &["count", "length"]),
    (&["push:", "append:"], &["addObject:", "appendString:", "stringByAppendingString:", "arrayByAddingObject:"]),
    (&["pop"], &["removeLastObject"]),
    (&["clear"], &["removeAllObjects"]),
    (&["get:", "charAt:"], &["objectAtIndex:", "objectForKey:", "characterAtIndex:"]),
    (&["equals:"], &["isEqualToString:", "isEqual:"]),
    (&["toString"], &["stringValue", "description"]),
    (&["toUpperCase", "toUpper"], &["uppercaseString"]),
    (&["toLowerCase", "toLower"], &["lowercaseString"]),
    (&["split:"], &["componentsSeparatedByString:"]),
];

/// The candidate that someone means who writes `name` as another language has it: `size`, `getAge` or `add:`.
fn counterpart(name: &str, candidates: &[Name]) -> Option<Name> {
    let listed = COUNTERPARTS.iter().filter(|(foreign, _)| foreign.contains(&name)).flat_map(|(_, meant)| *meant);
    let listed = listed.map(Name::new).find(|meant| candidates.contains(meant));
    let without_get =
        || candidates.iter().find(|it| name.strip_prefix("get").is_some_and(|rest| it.eq_ignore_ascii_case(rest)));
    let spelt_out = || {
        let word =
            Some(name.trim_end_matches(':')).filter(|word| word.bytes().all(|letter| letter.is_ascii_lowercase()))?;
        let goes_on = |it: &&Name| it.strip_prefix(word).is_some_and(|rest| rest.starts_with(char::is_uppercase));
        let takes_as_many = |it: &&Name| it.matches(':').count() == name.matches(':').count();
        candidates.iter().filter(goes_on).filter(takes_as_many).min_by_key(|it| (it.len(), *it))
    };
    listed.or_else(|| without_get().or_else(spelt_out).cloned())
}

impl Sema {
    /// Whether a syntax error may have hidden the member, or the class has had a mistake of its own.
    pub(super) fn may_be_hidden(&self, to: &Addressee, name: &str) -> bool {
        let reports = &self.pass.reports;
        let is_damaged = |class: &Name| {
            reports.was_skipped(class) || self.program_ancestry(class).any(|class| reports.was_skipped(&class.name))
        };
        let sender = to.receiver.as_super.as_ref().map(|sender| &sender.class);
        reports.was_skipped(name) || sender.or(to.object.class_name()).is_some_and(is_damaged)
    }

    pub(super) fn no_such_method(&mut self, to: &Addressee, selector: &Ident) -> Failure {
        let Ident { name, span } = selector;
        if self.may_be_hidden(to, name) {
            return Failure::REPORTED;
        }
        let error = match to.is_open && to.object.class_name().is_none() {
            true => error!(*span, "no class or protocol declares a method `{name}`"),
            false => error!(*span, "`{}` has no method `{}{name}`", to.describe(), to.side.sign()),
        };
        let error = self.explain_missing_method(error, to, name);
        if error.help.is_some() || !self.may_suggest() {
            return error.into();
        }
        let candidates = match to.object.class_name() {
            None if to.is_open => self.all_selectors(to.side),
            _ => self.selectors_of(&to.object, to.side),
        };
        let first_part = |selector: &Name| selector.split(':').next().map(Name::from);
        let namesakes = candidates.iter().filter(|candidate| first_part(candidate) == first_part(name));
        let namesake = namesakes.min_by_key(|candidate| (strsim::osa_distance(candidate, name), *candidate)).cloned();
        match counterpart(name, &candidates).or_else(|| self.nearest(name, || candidates)).or(namesake) {
            Some(near) => error.help(format!("did you mean `{near}`?")),
            None => self.point_to_declarer(error, to, name),
        }
        .into()
    }

    pub(super) fn no_such_property(&mut self, to: &Addressee, name: &Ident) -> Diagnostic {
        let Ident { name, span } = name;
        if to.is_open && to.object.class_name().is_none() {
            let error = error!(*span, "dot syntax needs to know the class, and this is only an `id`");
            return error.help(format!("cast it to its class, or write `[object {name}]`"));
        }
        let property = if to.side == Side::Class { "class property" } else { "property" };
        let error = error!(*span, "`{}` has no {property} named `{name}`", to.describe());
        if to
            .object
            .class_name()
            .is_some_and(|class| to.side == Side::Instance && self.ivar_names(class).contains(name))
        {
            return error.help(format!("`{name}` is an ivar: write `->{name}`, or declare a `@property`"));
        }
        let error = self.explain_missing_method(error, to, name);
        if error.help.is_some() || !self.may_suggest() {
            return error;
        }
        let mut candidates = self.properties_of(&to.object, to.side);
        let (with_arguments, without): (Vec<_>, _) =
            self.selectors_of(&to.object, to.side).into_iter().partition(|selector| selector.ends_with(':'));
        if let Some(selector) = with_arguments.iter().filter(|selector| selector.split(':').next() == Some(name)).min()
        {
            return error.help(format!("a method with arguments is sent in brackets: `[receiver {selector}...]`"));
        }
        candidates.extend(without);
        match counterpart(name, &candidates) {
            Some(word) => error.help(format!("did you mean `{word}`?")),
            None => self.suggest(error, name, || candidates),
        }
    }

    /// Adds advice for the usual reasons why a method that exists is not found.
    pub(super) fn explain_missing_method(&mut self, error: Diagnostic, to: &Addressee, selector: &Name) -> Diagnostic {
        let Some(class) = to.object.class_name().cloned() else { return error };
        if self.find_method(&to.object, to.side.other(), selector).is_some() {
            return error.help(match to.side {
                Side::Class
                    if self
                        .cx
                        .method
                        .as_ref()
                        .is_some_and(|method| method.is_class_method && method.class == class) =>
                {
                    format!("`-{selector}` is for instances, and in a `+` method `self` is the class")
                }
                Side::Class => format!("`-{selector}` is for instances: make one with `[{class} new]`"),
                Side::Instance => format!("`+{selector}` is a class method: send it to `{class}`"),
            });
        }
        let library = self.library;
        let unimported = self.search_classes(&class, |_, class| {
            library.header_name(library.method(library::Owner::Class(&class.name), to.side, selector)?.headers)
        });
        if let Some(header) = unimported {
            return error.help(import_hint(header));
        }
        let mutable = class.strip_prefix("NS").map(|rest| format!("NSMutable{rest}"));
        if let Some(mutable) =
            mutable.filter(|mutable| self.find_method(&ObjectType::instance_of(mutable), to.side, selector).is_some())
        {
            return error
                .help(format!("an `{class}` cannot be changed: use an `{mutable}`, such as `mutableCopy` gives"));
        }
        match self.root_class(&class).and_then(|root| self.program_class(&root)) {
            Some(root) => error
                .label(root.span, "this class has no superclass")
                .help(format!("declare it as `@interface {} : NSObject`", root.name)),
            None => error,
        }
    }

    fn point_to_declarer(&mut self, error: Diagnostic, to: &Addressee, selector: &Name) -> Diagnostic {
        let declared = self.classes.signatures.get(&(to.side, selector.clone())).and_then(|methods| methods.first());
        match declared.map(|method| &method.owner) {
            Some(Owner::Class(class)) => {
                error.help(format!("`{class}` has one; if that is what the receiver is, cast it to `{class} *`"))
            }
            Some(Owner::Protocol(protocol)) => {
                error.help(format!("the protocol `{protocol}` has one, but the receiver's type does not adopt it"))
            }
            None if to.object.class_name().is_none_or(|class| self.program_class(class).is_some()) => {
                error.help("declare it in an `@interface` above this")
            }
            None => error.help("if Apple's class has this method, mobjc's library does not"),
        }
    }
}
