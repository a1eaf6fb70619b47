//! Walking up from a class through its ancestors.
//!
//! A generated hierarchy can be thousands of classes deep. So a long walk leaves signposts to where it ended, which
//! the next walk with the same question follows.

use std::rc::Rc;

use mobjc_grammar::ast::Side;
use rustc_hash::FxHashMap;

use super::Class;
use super::adoption::Adoption;
use crate::diagnostics::Name;
use crate::sema::Sema;

/// How many classes lie between one signpost and the next.
const SIGNPOST_SPACING: usize = 32;

/// What a walk looks for.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::sema) enum Question {
    Method(Side, Name),
    Property(Side, Name),
    Ancestor(Name),
    Root,
    Conformance(Name),
}

/// What earlier walks have found out. Whatever changes an answer must have it forgotten.
#[derive(Default)]
pub(in crate::sema) struct Shortcuts {
    /// For each question and class, the next class that is worth asking.
    signposts: FxHashMap<Question, FxHashMap<Name, Rc<Class>>>,
    pub(super) adoptions: FxHashMap<Name, Rc<Adoption>>,
}

impl Shortcuts {
    pub(super) fn forget(&mut self, question: &Question) {
        self.signposts.remove(question);
    }

    pub(super) fn forget_all(&mut self) {
        *self = Self::default();
    }
}

impl Sema {
    /// The class of this name, if its `@interface` has been seen.
    pub(in crate::sema) fn class(&mut self, name: &Name) -> Option<Rc<Class>> {
        self.program_class(name).cloned().or_else(|| self.import_class(name))
    }

    pub(super) fn program_class(&self, name: &str) -> Option<&Rc<Class>> {
        self.classes.interfaces.get(name).filter(|_| !self.cx.in_library)
    }

    /// A class of the program, then those of its ancestors that are the program's too.
    pub(super) fn program_ancestry<'a>(&'a self, class: &str) -> impl Iterator<Item = &'a Rc<Class>> + use<'a> {
        std::iter::successors(self.program_class(class), |class| self.program_class(class.superclass_name()?))
    }

    /// Asks a class and then each ancestor, until one has an answer.
    pub(super) fn search_classes<T>(
        &mut self,
        class: &Name,
        ask: impl FnMut(&mut Self, &Rc<Class>) -> Option<T>,
    ) -> Option<T> {
        self.walk(None, class, ask)
    }

    /// The same, passing over the classes that are known to have no answer to `question`.
    pub(super) fn walk<T>(
        &mut self,
        question: Option<&Question>,
        class: &Name,
        mut ask: impl FnMut(&mut Self, &Rc<Class>) -> Option<T>,
    ) -> Option<T> {
        let (mut class, mut passed, mut steps) = (self.class(class)?, Vec::new(), 0);
        let first = class.name.clone();
        let answer = loop {
            if let Some(further) =
                question.and_then(|question| self.pass.shortcuts.signposts.get(question)?.get(&class.name))
            {
                class = further.clone();
            }
            let answer = ask(self, &class);
            let Some(parent) =
                class.superclass_name().filter(|_| answer.is_none()).and_then(|parent| self.class(parent))
            else {
                break answer;
            };
            steps += 1;
            if steps % SIGNPOST_SPACING == 0 {
                passed.push(class.name.clone());
            }
            class = parent;
        };
        if let Some(question) = question.filter(|_| !passed.is_empty()) {
            let signposts = self.pass.shortcuts.signposts.entry(question.clone()).or_default();
            signposts.extend(passed.into_iter().chain([first]).map(|name| (name, class.clone())));
        }
        answer
    }

    pub(super) fn is_subclass(&mut self, class: &Name, ancestor: &Name) -> bool {
        let question = Question::Ancestor(ancestor.clone());
        class == ancestor
            || self.walk(Some(&question), class, |_, class| (class.name == *ancestor).then_some(())).is_some()
    }

    /// The class at the top of this one's hierarchy, whose instance methods classes have too.
    pub(super) fn root_class(&mut self, class: &Name) -> Option<Name> {
        self.walk(Some(&Question::Root), class, |_, class| class.superclass.is_none().then(|| class.name.clone()))
    }
}
