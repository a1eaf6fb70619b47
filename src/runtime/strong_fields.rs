//! The places in an instance that own an object.

use std::ops::Deref;

use crate::bytecode::StrongField;
use crate::memory::StrongWords;

/// Inherited ones first.
#[derive(Clone, Debug)]
pub struct StrongFields {
    all: Vec<StrongField>,
    /// A bit for each word that is one of them, as long as `as_words` has an answer.
    words: Option<u64>,
}

impl Default for StrongFields {
    fn default() -> Self {
        Self { all: Vec::new(), words: Some(0) }
    }
}

impl Deref for StrongFields {
    type Target = [StrongField];

    fn deref(&self) -> &[StrongField] {
        &self.all
    }
}

impl Extend<StrongField> for StrongFields {
    fn extend<I: IntoIterator<Item = StrongField>>(&mut self, fields: I) {
        for field in fields {
            let bit = 1u64.checked_shl(field.offset / 8).filter(|_| field.offset.is_multiple_of(8));
            self.words = self.words.zip(bit).filter(|(words, bit)| words < bit).map(|(words, bit)| words | bit);
            self.all.push(field);
        }
    }
}

impl StrongFields {
    /// `None` unless they are in order among the first 64 words.
    pub fn as_words(&self) -> Option<StrongWords> {
        self.words.map(StrongWords)
    }
}
