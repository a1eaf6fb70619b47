//! The exception for a message that nobody understands, and the hints in its report.

use super::{Cause, INVALID_ARGUMENT, Result, Unwind, Vm};
use crate::bytecode::DeclaredCategory;
use crate::diagnostics::closest;
use crate::memory::{ClassId, Id};
use crate::runtime::Selector;

/// The latest message that nobody understood, for the report if its exception is not caught.
#[derive(Default)]
struct Unrecognized(Option<(Id, ClassId, Selector)>);

#[derive(Default)]
struct DeclaredCategories(Vec<DeclaredCategory>);

impl Vm {
    pub(super) fn note_declared_categories(&mut self, declared: &[DeclaredCategory]) {
        self.state::<DeclaredCategories>().0.extend_from_slice(declared);
    }

    fn unimplemented_category(&mut self, class: ClassId, selector: Selector) -> Option<String> {
        let method = (self.runtime.selector_name(selector), self.runtime[class].is_metaclass);
        let mut declaring = self.state::<DeclaredCategories>().0.clone();
        declaring.retain(|category| category.selectors.contains(&method));
        let runtime = &self.runtime;
        let mut classes =
            runtime.ancestry(class).map(|id| &runtime[if runtime[id].is_metaclass { runtime[id].partner } else { id }]);
        let DeclaredCategory { class, name, .. } = classes.find_map(|class| {
            declaring.iter().find(|category| category.class == class.name && !class.categories.contains(&category.name))
        })?;
        Some(format!(
            "`{}` is declared in the category {class} ({name}), but no `@implementation {class} ({name})` is among the \
             files that are run. For a property, an empty one is enough",
            method.0
        ))
    }

    /// The exception of `-doesNotRecognizeSelector:`, in Apple's words.
    pub fn unrecognized_selector(&mut self, receiver: Id, selector: Selector) -> Box<Unwind> {
        let class = match self.receiver_class(receiver, selector) {
            Ok(class) => class,
            Err(error) => return error,
        };
        let title = self.runtime.method_title(class, selector);
        let noun = if self.runtime[class].is_metaclass { "class" } else { "instance" };
        let error = self.raise(INVALID_ARGUMENT, format!("{title}: unrecognized selector sent to {noun} {receiver}"));
        if let Cause::Exception(exception) = error.cause {
            self.state::<Unrecognized>().0 = Some((exception, class, selector));
        }
        error
    }

    /// Why `exception`'s selector was not recognized, if that is what it is about.
    pub(super) fn unrecognized_notes(&mut self, exception: Id) -> Result<Vec<String>> {
        let Some((_, class, selector)) = self.state::<Unrecognized>().0.filter(|last| last.0 == exception) else {
            return Ok(Vec::new());
        };
        if let Some(reason) = self.why_not_synthesized(class, selector)? {
            return Ok(vec![reason]);
        }
        if let Some(reason) = self.unimplemented_category(class, selector) {
            return Ok(vec![reason]);
        }
        let other_side = self.runtime[class].partner;
        if self.lookup(other_side, selector)?.is_some() {
            let (title, kind) =
                (self.runtime.method_title(other_side, selector), self.runtime[other_side].is_metaclass);
            return Ok(vec![format!("there is {} method, {title}", if kind { "a class" } else { "an instance" })]);
        }
        let names = self.selector_names(class);
        let near = closest(&self.runtime.selector_name(selector), names.iter().map(|name| name.as_str()));
        Ok(near.map(|name| format!("did you mean `{name}`?")).into_iter().collect())
    }
}
