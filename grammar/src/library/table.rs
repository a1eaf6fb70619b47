//! A sorted table of byte strings that is searched where it lies, with nothing to load.
//!
//! The layout is the number of rows, then each row's key offset and value offset, then all keys and values in turn. A
//! row ends where the next begins, so one more offset closes the last. Numbers are little-endian `u32`.

use std::collections::BTreeMap;

#[derive(Clone, Copy)]
pub(super) struct Table(pub &'static [u8]);

impl Table {
    pub fn write(rows: &BTreeMap<String, Vec<u8>>) -> Vec<u8> {
        let parts = || rows.iter().flat_map(|(key, value)| [key.as_bytes(), value]);
        let mut bytes = (rows.len() as u32).to_le_bytes().to_vec();
        let mut offset = 4 * (2 * rows.len() + 2);
        for part in parts().chain([&[][..]]) {
            bytes.extend((offset as u32).to_le_bytes());
            offset += part.len();
        }
        bytes.extend(parts().flatten());
        bytes
    }

    fn number(self, index: usize) -> usize {
        self.0.as_chunks().0.get(index).map_or(0, |&bytes| u32::from_le_bytes(bytes) as usize)
    }

    fn part(self, index: usize) -> &'static [u8] {
        &self.0[self.number(index + 1)..self.number(index + 2)]
    }

    /// The rows from the first whose key is not below `key`.
    fn rows_from(self, key: &[u8]) -> impl Iterator<Item = (&'static [u8], &'static [u8])> + use<> {
        let (mut low, mut high) = (0, self.number(0));
        while low < high {
            let middle = low.midpoint(high);
            if self.part(2 * middle) < key { low = middle + 1 } else { high = middle }
        }
        (low..self.number(0)).map(move |row| (self.part(2 * row), self.part(2 * row + 1)))
    }

    pub fn get(self, key: &str) -> Option<&'static [u8]> {
        let (found, value) = self.rows_from(key.as_bytes()).next()?;
        (found == key.as_bytes()).then_some(value)
    }

    /// What follows `prefix` in each key that starts with it.
    pub fn keys_after(self, prefix: String) -> impl Iterator<Item = &'static str> {
        self.rows_from(prefix.as_bytes())
            .map_while(move |(key, _)| str::from_utf8(key.strip_prefix(prefix.as_bytes())?).ok())
    }
}
