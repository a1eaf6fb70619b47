//! `+initialize`: sent once to each class before its first message, while other threads wait.

use super::{Result, ThreadId, Vm};
use crate::memory::ClassId;

/// The classes whose `+initialize` is running, and on which thread.
#[derive(Default)]
pub(super) struct Initializing(Vec<(ClassId, ThreadId)>);

impl Vm {
    /// Sends `+initialize` to the class and its ancestors, where it has not been sent.
    pub fn initialize(&mut self, class: ClassId) -> Result<()> {
        let class = if self.runtime[class].is_metaclass { self.runtime[class].partner } else { class };
        self.await_initializers(class)?;
        let waiting: Vec<_> = self.runtime.ancestry(class).take_while(|&id| !self.runtime[id].is_initialized).collect();
        for class in waiting.into_iter().rev() {
            if std::mem::replace(&mut self.runtime[class].is_initialized, true) {
                self.await_initializers(class)?;
                continue;
            }
            self.initializing.0.push((class, self.current_thread()));
            let outcome = self.send_initialize(class);
            self.initializing.0.retain(|&(other, _)| other != class);
            self.wake(self.initialization_key(class), usize::MAX);
            outcome?;
        }
        Ok(())
    }

    fn send_initialize(&mut self, class: ClassId) -> Result<()> {
        let selector = self.selector("initialize")?;
        let Some(method) = self.lookup(self.runtime[class].partner, selector)? else { return Ok(()) };
        self.call(self.runtime[method].imp, (self.runtime[class].object, selector))
    }

    /// Not the class's own address, which `@synchronized` may be using.
    fn initialization_key(&self, class: ClassId) -> u64 {
        self.runtime[class].object.0 + 1
    }

    fn await_initializers(&mut self, class: ClassId) -> Result<()> {
        while let Some(&(busy, _)) = self.initializing.0.iter().find(|&&(busy, thread)| {
            thread != self.current_thread() && self.runtime.ancestry(class).any(|above| above == busy)
        }) {
            let reason = format!("+[{} initialize] to return", self.runtime[busy].name);
            self.wait(self.initialization_key(busy), None, reason)?;
        }
        Ok(())
    }

    /// Before a switch: what this thread has cached would let the others past a class that is not ready.
    pub(super) fn hide_unfinished_classes(&mut self) {
        if self.initializing.0.iter().any(|&(_, thread)| thread == self.current_thread()) {
            self.forget_lookups();
        }
    }
}
