//! A map whose latest changes can be undone, so that a REPL entry with a mistake declares nothing.

use std::borrow::Borrow;
use std::hash::Hash;

use rustc_hash::FxHashMap;

pub(super) struct Table<K, V> {
    entries: FxHashMap<K, V>,
    /// What each changed key held at the last mark. Without a mark nothing is kept.
    saved: Option<FxHashMap<K, Option<V>>>,
}

impl<K, V> Default for Table<K, V> {
    fn default() -> Self {
        Self { entries: FxHashMap::default(), saved: None }
    }
}

impl<K: Hash + Eq + Clone, V: Clone> Table<K, V> {
    pub fn get<Q: Hash + Eq + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        self.entries.get(key)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&K, &V)> {
        self.entries.iter()
    }

    pub fn insert(&mut self, key: K, value: V) {
        self.save(&key);
        self.entries.insert(key, value);
    }

    pub fn edit(&mut self, key: K) -> &mut V
    where
        V: Default,
    {
        self.save(&key);
        self.entries.entry(key).or_default()
    }

    pub fn remove(&mut self, key: &K) {
        self.save(key);
        self.entries.remove(key);
    }

    fn save(&mut self, key: &K) {
        if let Some(saved) = &mut self.saved {
            saved.entry(key.clone()).or_insert_with(|| self.entries.get(key).cloned());
        }
    }
}

pub(super) trait Undo {
    fn mark(&mut self);
    /// Returns to the last mark.
    fn roll_back(&mut self);
}

impl<K: Hash + Eq, V> Undo for Table<K, V> {
    fn mark(&mut self) {
        self.saved = Some(FxHashMap::default());
    }

    fn roll_back(&mut self) {
        for (key, value) in self.saved.take().into_iter().flatten() {
            match value {
                Some(value) => self.entries.insert(key, value),
                None => self.entries.remove(&key),
            };
        }
    }
}
