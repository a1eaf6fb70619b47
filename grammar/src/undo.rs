//! A map that can go back to how it was, for scopes, failed parses and failed REPL entries.

use std::borrow::Borrow;
use std::hash::Hash;

use rustc_hash::FxHashMap;

pub struct UndoMap<K, V> {
    entries: FxHashMap<K, V>,
    /// Each key that was set, with the value that it had before.
    log: Vec<(K, Option<V>)>,
}

/// A moment to go back to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mark(usize);

impl<K, V> Default for UndoMap<K, V> {
    fn default() -> Self {
        Self { entries: FxHashMap::default(), log: Vec::new() }
    }
}

impl<K: Clone + Eq + Hash, V> UndoMap<K, V> {
    pub fn get<Q: Eq + Hash + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        self.entries.get(key)
    }

    pub fn set(&mut self, key: K, value: V) {
        self.log.push((key.clone(), self.entries.insert(key, value)));
    }

    pub fn mark(&self) -> Mark {
        Mark(self.log.len())
    }

    /// The current entries whose keys have been set since `mark`.
    pub fn since(&self, mark: Mark) -> impl Iterator<Item = (&K, &V)> {
        self.log.iter().skip(mark.0).filter_map(|(key, _)| self.entries.get_key_value(key))
    }

    pub fn undo_to(&mut self, mark: Mark) {
        for (key, before) in self.log.drain(mark.0.min(self.log.len())..).rev() {
            match before {
                Some(value) => self.entries.insert(key, value),
                None => self.entries.remove(&key),
            };
        }
    }

    /// Every key with each value that it has had, the current one last.
    pub fn history(&self) -> impl Iterator<Item = (&K, &V)> {
        self.log.iter().filter_map(|(key, before)| Some((key, before.as_ref()?))).chain(&self.entries)
    }
}
